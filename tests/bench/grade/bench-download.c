/* Times the reading of a download from Moodle, and shows how that grows with the class. */
#include "gw-submissions.h"
#include "gw-zip.h"
#include "solutions.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  N_STUDENTS = 200,
  TARGET = 2, /* seconds */
  REPORT_BYTES = 100 << 10,
};

typedef struct {
  GBytes *report;
  GBytes *works[4];
} Samples;

static GBytes *
bytes_of(char *text)
{
  return g_bytes_new_take(text, strlen(text));
}

static GwStoredFile *
make_project_file(guint index, gconstpointer data, GError **error)
{
  static const char *const names[] = {"hw/Main.java", "hw/Board.java", "hw/report.pdf"};
  const Samples *samples = data;
  g_autoptr(GBytes) helper = bytes_of(g_strdup("class Board {}"));
  GBytes *contents[] = {samples->works[0], helper, samples->report};

  return gw_stored_file_new(names[index], contents[index]);
}

/* Each student has a report, and one of four kinds of work. */
static GwStoredFile *
make_class_file(guint index, gconstpointer data, GError **error)
{
  static const char *const names[] = {"file/hw.zip", "file/main.cpp", "file/main.py.txt",
                                      "onlinetext/onlinetext.html"};
  const Samples *samples = data;
  guint kind = index / 2 % G_N_ELEMENTS(names);
  g_autofree char *name = g_strdup_printf("Student %u_%u_assignsubmission_%s", index / 2, index / 2,
                                          index % 2 == 0 ? names[kind] : "file/report.pdf");

  return gw_stored_file_new(name, index % 2 == 0 ? samples->works[kind] : samples->report);
}

static void
write_download(const GwJudge *judge, const char *path, guint n_students)
{
  g_autofree char *python = solution_read(judge, "py", NULL);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  guint8 *noise = g_malloc(REPORT_BYTES);

  for (int i = 0; i < REPORT_BYTES; i++)
    noise[i] = g_rand_int(rand);

  Samples samples = {g_bytes_new_take(noise, REPORT_BYTES),
                     {bytes_of(solution_read(judge, "java", NULL)),
                      bytes_of(solution_read(judge, "cpp", NULL)), bytes_of(g_strdup(python)),
                      bytes_of(g_markup_printf_escaped("<pre>%s</pre>", python))}};
  samples.works[0] = gw_zip_write(3, make_project_file, &samples, NULL);

  GBytes *zip = gw_zip_write(2 * n_students, make_class_file, &samples, NULL);
  g_assert_true(
      g_file_set_contents(path, g_bytes_get_data(zip, NULL), (gssize)g_bytes_get_size(zip), NULL));
}

static void
read_download(const GwJudge *judge, const char *path, guint n_students)
{
  g_autoptr(GTimer) timer = g_timer_new();
  GPtrArray *submissions = gw_submissions_find((const char *[]){path, NULL}, judge, NULL, NULL);
  double seconds = g_timer_elapsed(timer, NULL);
  struct rusage usage;

  g_assert_cmpuint(submissions->len, ==, n_students);
  for (guint i = 0; i < n_students; i++)
    g_assert_cmpuint(((GwSubmission *)submissions->pdata[i])->programs->len, ==, 1);
  getrusage(RUSAGE_SELF, &usage);
  printf("Reading %u students: %.3f s and %ld MiB\n", n_students, seconds, usage.ru_maxrss >> 10);
}

/* In a process of its own, so that its memory is its own and goes with it. */
static void
run_apart(void (*step)(const GwJudge *, const char *, guint), const char *path, guint n_students)
{
  int status;

  if (fork() == 0) {
    step(gw_registry_find_judge("boj13460"), path, n_students);
    _exit(fflush(stdout));
  }
  g_assert_true(wait(&status) > 0 && status == 0);
}

int
main(void)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *path = g_build_filename(folder, "download.zip", NULL);

  for (guint n_students = N_STUDENTS; n_students <= 4 * N_STUDENTS; n_students *= 2) {
    run_apart(write_download, path, n_students);
    run_apart(read_download, path, n_students);
  }
  printf("Target: %d students in %d s\n", N_STUDENTS, TARGET);
  return 0;
}
