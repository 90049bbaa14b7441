/* Reads each kind of input at two sizes, one ten times the other, and fails unless time and memory
 * grow in proportion. Each reading has a process to itself, so that its peak memory is its own. */
#include "gw-load.h"
#include "gw-save.h"
#include "support.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
  GROWTH = 10,
  MAX_GROWTH = 25, /* quadratic growth would be 100, and caches account for some */
  N_RUNS = 3,
};

typedef struct Input Input;
struct Input {
  const char *name;
  GString *(*make)(const Input *input, int count);
  const char *text;
  int count; /* the smaller one */
};

/* A level as large as the judge allows. */
static GwLevel *
make_level(const GwJudge *judge)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (;;) {
    g_autoptr(GwLevel) level = support_random_level(judge->puzzle, rand, gw_judge_test_side(judge));
    if (MIN(level->rows, level->cols) == gw_judge_test_side(judge))
      return g_steal_pointer(&level);
  }
}

static GString *
make_repeats(const Input *input, int count)
{
  GString *text = g_string_sized_new(strlen(input->text) * count);
  for (int i = 0; i < count; i++)
    g_string_append(text, input->text);
  return text;
}

static GString *
make_judge_input(const Input *input, int count)
{
  const GwJudge *judge = gw_registry_find_judge(input->text);
  g_autoptr(GwLevel) level = make_level(judge);
  g_autoptr(GString) one = g_string_new(NULL);

  gw_judge_write_input(judge, one, level);
  return make_repeats(&(Input){.text = one->str}, count);
}

static GString *
make_comments(const Input *input, int count)
{
  g_autoptr(GString) one = make_judge_input(input, 1);

  g_string_replace(one, "\n", "\n * ", 0);
  g_string_append(one, "The next example\n * ");
  return make_repeats(&(Input){.text = one->str}, count);
}

static GString *
make_document(const Input *input, int count)
{
  g_autoptr(GwLevel) level = make_level(gw_registry_find_judge(input->text));
  g_autoptr(GwEntry) entry = gw_entry_new(level, "A level", "What it is for");
  g_autoptr(GPtrArray) entries = g_ptr_array_new();

  for (int i = 0; i < count; i++)
    g_ptr_array_add(entries, entry);
  g_autoptr(GBytes) bytes = gw_save_to_bytes(entries);
  return g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

static const Input inputs[] = {
    {"levels as judge input", make_judge_input, "boj13460", 10000},
    {"levels as argument lists", make_judge_input, "programmers92345", 10000},
    {"levels in a comment", make_comments, "boj13460", 10000},
    {"levels in a document", make_document, "boj13460", 10000},
    {"cells on one line", make_repeats, ".", 1000000},
    {"words on one line", make_repeats, "a.b ", 250000},
    {"levels on one line", make_repeats, "\"2 3\\n.*.\\n...\", ", 50000},
    {"lists on one line", make_repeats, "[1, 0], ", 125000},
    {"lists begun in comments", make_repeats, "1 // () ( //\n", 75000},
    {"boards between comments", make_repeats, "[[2]] //", 125000},
    {"strings of cells", make_repeats, "s=\"..X.\" ", 25000},
    {"positions named in calls", make_repeats, "v=[[1]];p=[0,0];q=[0,0];f(v,q,p);\n", 10000},
    {"tags", make_repeats, "<a>  1  ", 125000},
    {"empty lines", make_repeats, "\n", 1000000},
};

typedef struct {
  double seconds;
  double mib; /* beyond the input itself */
} Cost;

static double
cpu_seconds(void)
{
  return (double)clock() / CLOCKS_PER_SEC;
}

/* Not from getrusage(), whose peak is inherited from the parent. */
static double
peak_mib(void)
{
  g_autofree char *status = NULL;
  g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024;
}

static void
print_own_cost(const char *path)
{
  char *contents;
  gsize size;
  g_assert_true(g_file_get_contents(path, &contents, &size, NULL));

  g_autoptr(GBytes) bytes = g_bytes_new_take(contents, size);
  Cost before = {cpu_seconds(), peak_mib()};
  G_GNUC_UNUSED g_autoptr(GwReading) reading = gw_load_bytes(bytes, NULL, NULL);
  printf("%f %f", cpu_seconds() - before.seconds, peak_mib() - before.mib);
}

static Cost
measure(const char *program, const Input *input, int count)
{
  g_autofree char *path = NULL;
  GString *text = input->make(input, count);
  Cost best = {G_MAXDOUBLE};

  g_assert_true(g_close(g_file_open_tmp("bench-reader-XXXXXX", &path, NULL), NULL));
  g_assert_true(g_file_set_contents_full(path, text->str, (gssize)text->len,
                                         G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_string_free(text, TRUE);

  for (int run = 0; run < N_RUNS; run++) {
    g_autofree char *output = NULL;
    char *rest;
    int status;
    g_assert_true(g_spawn_sync(NULL, (char *[]){(char *)program, path, NULL}, NULL, G_SPAWN_DEFAULT,
                               NULL, NULL, &output, NULL, &status, NULL) &&
                  g_spawn_check_wait_status(status, NULL));
    double seconds = g_ascii_strtod(output, &rest);
    best = (Cost){MIN(best.seconds, seconds), g_ascii_strtod(rest, NULL)};
  }
  g_unlink(path);
  return best;
}

int
main(int argc, char **argv)
{
  gboolean linear = TRUE;

  if (argc == 2) {
    print_own_cost(argv[1]);
    return 0;
  }

  printf("%-34s %8s %6s   %-17s %6s\n", "", "CPU ms", "MiB", "ten times as many", "growth");
  for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
    Cost small = measure(argv[0], &inputs[i], inputs[i].count);
    Cost large = measure(argv[0], &inputs[i], inputs[i].count * GROWTH);
    printf("%8d %-25s %8.1f %6.1f   %8.1f %8.1f %5.1fx\n", inputs[i].count, inputs[i].name,
           small.seconds * 1000, small.mib, large.seconds * 1000, large.mib,
           large.seconds / small.seconds);
    linear = linear && large.seconds <= MAX_GROWTH * small.seconds &&
             large.mib <= MAX_GROWTH * MAX(small.mib, 1);
  }
  return linear ? 0 : 1;
}
