/* Handouts as pages. tests/cli/test_handout.py reads their text. */
#include "gw-error.h"
#include "gw-handout.h"
#include "support.h"

/* In points: no common printer has a wider edge that it cannot print on. */
#define EDGE 18

static char *
random_text(GRand *rand, int most_words)
{
  static const char *const words[] = {"marble ", "구슬", "\n", "<b>&", "WWWWWWWWWWWWWWWW"};
  GString *text = g_string_new(NULL);

  for (int n = g_rand_int_range(rand, -most_words, most_words); n > 0; n--)
    g_string_append(text, words[g_rand_int_range(rand, 0, G_N_ELEMENTS(words))]);
  return g_string_free(text, FALSE);
}

static GPtrArray *
random_pack(GRand *rand)
{
  GPtrArray *entries = gw_entry_array_new();

  for (int n = g_rand_int_range(rand, 1, 10); n > 0; n--) {
    const GwPuzzle *puzzle = gw_registry_puzzles()[g_rand_int_range(rand, 0, 3)];
    g_autoptr(GwLevel) level =
        g_rand_int_range(rand, 0, 6) > 0
            ? support_random_level(puzzle, rand, 5)
            : gw_level_new(puzzle, g_rand_int_range(rand, 1, MIN(puzzle->max_side, 50)),
                           g_rand_int_range(rand, 1, MIN(puzzle->max_side, 30)));
    g_autofree char *name = random_text(rand, 40);
    g_autofree char *note = random_text(rand, g_rand_boolean(rand) ? 20 : 300);

    g_ptr_array_add(entries, gw_entry_new(level, name, note));
  }
  return entries;
}

static void
assert_ink_within(const GwPages *pages, int page, double width, double height)
{
  cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create(surface);
  cairo_rectangle_t ink;

  gw_pages_draw(pages, page, cr);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
  g_assert_cmpfloat(MIN(ink.x, ink.y), >=, EDGE);
  g_assert_cmpfloat(ink.x + ink.width, <=, width - EDGE);
  g_assert_cmpfloat(ink.y + ink.height, <=, height - EDGE);
  /* The footer alone would be an empty page. */
  g_assert_cmpfloat(ink.height, >, height / 2);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void
test_everything_stays_on_the_paper(void)
{
  static const double papers[][2] = {{595, 842}, {612, 792}, {842, 595}, {420, 595}};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  GwHandoutOptions options = {.with_key = TRUE, .limits = {.positions = 20000, .threads = 1}};

  for (guint round = 0; round < (g_test_thorough() ? 400 : 12); round++) {
    const double *paper = papers[round % G_N_ELEMENTS(papers)];
    g_autoptr(GPtrArray) entries = random_pack(rand);

    options.shows_notes = round % 3 > 0;
    g_autoptr(GwHandout) handout = gw_handout_new(entries, &options, NULL, NULL, NULL);
    g_autoptr(GwPages) pages = gw_handout_lay_out(handout, paper[0], paper[1]);

    g_assert_cmpint(gw_pages_count(pages), >=, 2);
    for (int page = 0; page < gw_pages_count(pages); page++)
      assert_ink_within(pages, page, paper[0], paper[1]);
  }
}

static void
test_refusals(void)
{
  g_autoptr(GwLevel) level = support_level("fullboard", "..");
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  while (entries->len < GW_MOST_HANDOUT_LEVELS)
    g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
  g_cancellable_cancel(cancellable);
  g_assert_null(gw_handout_new(entries, &(GwHandoutOptions){0}, NULL, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error(&error);

  g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
  g_assert_null(gw_handout_new(entries, &(GwHandoutOptions){0}, NULL, NULL, &error));
  g_assert_error(error, GW_ERROR, GW_ERROR_TOO_LARGE);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/handout/on-the-paper", test_everything_stays_on_the_paper);
  g_test_add_func("/handout/refusals", test_refusals);
  return g_test_run();
}
