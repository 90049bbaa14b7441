/* Deduction against every cover of a level, found by trying all slides with no pruning. */
#include "carving.h"
#include "fullboard/fullboard.h"
#include "fullboard/solver/fullboard-deduction.h"
#include "fullboard/solver/fullboard-starts.h"
#include "fullboard/solver/fullboard-survey.h"
#include "weaving.h"

enum {
  NO_SURVEY = GW_MAX_SIDE,
};

/* A level as the solver takes it, and its covers. Each is its start and its letters. */
typedef struct {
  FullboardGrid *grid;
  GwBudget budget;
  FullboardSearch search;
  GHashTable *covers;
} Case;

static void
play_every_line(GwPosition *position, GString *line, GHashTable *covers)
{
  if (position->n_used == gw_level_count_open(position->level))
    g_hash_table_add(covers, g_strdup(line->str));
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    g_autoptr(GwPosition) after = gw_position_copy(position);
    if (!gw_position_play(after, direction, NULL))
      continue;
    play_every_line(after, g_string_append_c(line, gw_direction_letter(direction)), covers);
    g_string_truncate(line, line->len - 1);
  }
}

/* FALSE if simple counting leaves deduction nothing to do. */
static gboolean
case_init(Case *self, const GwLevel *level)
{
  g_autoptr(GwPosition) position = gw_position_new(level);
  FullboardGrid *grid = fullboard_grid_new(position);
  int *starts = g_new(int, grid->n_free);

  *self = (Case){.grid = grid,
                 .search = {grid, &self->budget, starts, fullboard_list_all_starts(grid, starts),
                            FULLBOARD_COVER_INIT},
                 .covers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  gw_budget_init(&self->budget, (GwLimits){0}, NULL);
  return grid->n_free > 1 && self->search.n_starts > 0;
}

static void
case_clear(Case *self)
{
  fullboard_cover_clear(&self->search.best);
  g_free(self->search.starts);
  fullboard_grid_free(self->grid);
  g_hash_table_unref(self->covers);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, case_clear)

static char *
name_cover(const Case *self, const FullboardCover *cover)
{
  g_autofree char *line = fullboard_cover_to_line(cover, self->grid);
  return g_strdup_printf("%d%s", fullboard_grid_cell(self->grid, cover->stops[0]), line);
}

/* Keeps the first in `best`. */
static gboolean
collect(const FullboardCover *cover, gpointer data)
{
  Case *self = data;

  g_assert_true(g_hash_table_add(self->covers, name_cover(self, cover)));
  fullboard_cover_offer(&self->search.best, cover);
  return TRUE;
}

/* Fills `covers`, and checks that the search for the first finds the first of them. */
static void
deduce(Case *self, int tile_side, int n_workers)
{
  g_autoptr(FullboardDeduction) deduction =
      fullboard_deduction_new(&self->search, n_workers, tile_side);

  g_assert_true(fullboard_deduction_run(deduction, G_MAXINT64, collect, self));
  g_auto(FullboardCover) first = self->search.best;
  self->search.best = FULLBOARD_COVER_INIT;
  g_assert_true(fullboard_deduction_run(deduction, G_MAXINT64, NULL, NULL));
  g_assert_false(fullboard_cover_precedes(&first, &self->search.best));
  g_assert_false(fullboard_cover_precedes(&self->search.best, &first));
}

static void
assert_same_covers(GHashTable *found, GHashTable *expected, const GwLevel *level)
{
  g_autofree char *sketch = gw_level_to_sketch(level);
  g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(expected, NULL);

  for (const char **name = names; *name != NULL; name++)
    if (!g_hash_table_contains(found, *name))
      g_error("%s is missed on %s", *name, sketch);
  g_assert_cmpuint(g_hash_table_size(found), ==, g_hash_table_size(expected));
}

/* Returns how many there are. */
static guint
assert_finds_every_cover(const GwLevel *level, int tile_side)
{
  g_autoptr(GHashTable) covers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) line = g_string_new(NULL);
  g_auto(Case) self;

  if (!case_init(&self, level))
    return 0;
  for (GwCell start = 0; start < gw_level_area(level); start++) {
    g_autoptr(GwPosition) position = gw_position_new(level);
    g_string_printf(line, "%d", start);
    if (gw_position_play_line(position, start, "", NULL))
      play_every_line(position, line, covers);
  }
  deduce(&self, tile_side, 1);
  assert_same_covers(self.covers, covers, level);
  return g_hash_table_size(covers);
}

static int
scaled(int quick)
{
  return g_test_thorough() ? 100 * quick : quick;
}

static void
test_every_cover(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int n_with_several = 0;

  for (int i = 0; i < scaled(500); i++) {
    g_autoptr(GwLevel) level = carving_any_level(rand, 4 + i % 7);
    n_with_several += assert_finds_every_cover(level, i % 3 == 0 ? NO_SURVEY : 1 + i % 3) > 1;
  }
  g_assert_cmpint(n_with_several, >, scaled(500) / 3);
}

static void
test_every_cut_of_a_loop(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int i = 0; i < scaled(40); i++) {
    int n_cuts = 1 + i % 4;
    g_autoptr(GwLevel) level = weaving_level(&fullboard_puzzle, rand, 7 + i % 5, n_cuts);
    g_assert_cmpuint(assert_finds_every_cover(level, 2 + i % 2), >=, n_cuts);
  }
}

/* Whether the survey by itself finds both ends. */
static gboolean
is_located(Case *self, int tile_side)
{
  FullboardHoles holes;
  Zones windows;

  fullboard_holes_init(&holes, self->grid, &self->budget);
  g_autoptr(FullboardSurvey) survey = fullboard_survey_new(&self->search, &holes, tile_side, 1);
  fullboard_holes_clear(&holes);
  return fullboard_survey_locate(survey, &windows);
}

/* On boards with room for tiles that settle something, whether or not they find the ends. */
static void
test_survey_changes_nothing(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  int n_located = 0;

  for (int i = 0; i < scaled(12); i++) {
    g_autoptr(GwLevel) level =
        weaving_level(&fullboard_puzzle, rand, i % 4 == 0 ? 30 : 62, i % 4 == 0);
    int tile_side = level->rows / 4;
    g_auto(Case) plain;
    g_auto(Case) surveyed;

    g_assert_true(case_init(&plain, level) & case_init(&surveyed, level));
    deduce(&plain, NO_SURVEY, 1);
    deduce(&surveyed, tile_side, 1 + i % 3);
    g_assert_cmpuint(g_hash_table_size(plain.covers), >, 0);
    assert_same_covers(surveyed.covers, plain.covers, level);
    n_located += is_located(&surveyed, tile_side);
  }
  g_test_message("the survey located the ends of %d levels", n_located);
  g_assert_cmpint(n_located, >, 0);
  g_assert_cmpint(n_located, <, scaled(12));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fullboard/deduction/every-cover", test_every_cover);
  g_test_add_func("/fullboard/deduction/every-cut-of-a-loop", test_every_cut_of_a_loop);
  g_test_add_func("/fullboard/deduction/survey-changes-nothing", test_survey_changes_nothing);
  return g_test_run();
}
