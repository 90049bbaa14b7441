#include "cli-flatpak.h"
#include "cli-json.h"
#include "cli-output.h"
#include "cli-progress.h"
#include "cli-seed.h"
#include "cli-testing.h"
#include "gw-feedback.h"
#include "gw-file-kind.h"
#include "gw-files.h"
#include "gw-grade-table.h"

#include <glib/gi18n.h>
#include <math.h>

#define POLL_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

static char *csv_path;
static char *feedback_path;
static gboolean as_json;

static void
print_json(const GwGrading *grading, const GwGrade *grade)
{
  const GwReport *report = grade->report;
  const GwSubmission *submission = grade->submission;
  g_autoptr(GString) out = g_string_new(NULL);

  cli_json_begin(out);
  cli_json_add_text(out, "program",
                    grade->program != NULL ? grade->program->path : submission->path);
  cli_json_add_text(out, "student", submission->student);
  cli_json_add_text(out, "student_id", submission->id);
  cli_json_add_text(out, "verdict", gw_verdict_id(report->verdict));
  cli_json_add_int(out, "passed", grade->n_passed);
  cli_json_add_int(out, "total", grading->n_tests);
  cli_json_add_int(out, "score", grade->score.points);
  cli_json_begin_array(out, "observations");
  for (guint i = 0; report->observations != NULL && i < report->observations->len; i++)
    cli_json_add_text(out, NULL, ((GwObservation *)report->observations->pdata[i])->id);
  cli_json_end_array(out);
  if (report->usage != NULL) {
    cli_json_add_int(out, "cpu_ms", lround(report->peak.cpu_seconds * 1000));
    cli_json_add_int(out, "clock_ms", lround(report->peak.seconds * 1000));
    cli_json_add_int(out, "memory_mib", gw_usage_mebibytes(&report->peak));
  }
  cli_json_add_text(out, "mistake", report->mistake != NULL ? report->mistake->id : NULL);
  g_autofree char *remark = gw_grade_remark(grade);
  cli_json_add_text(out, "remark", remark[0] != '\0' ? remark : NULL);
  cli_json_add_text(out, "reason", report->explanation);
  cli_json_add_text(out, "advice", report->advice);
  cli_json_add_text(out, "input", report->input);
  cli_json_add_text(out, "expected", report->expected);
  cli_json_add_text(out, "output", report->output);
  cli_json_add_text(out, "messages", report->messages);
  cli_json_end(out);
  cli_write(out->str, out->len);
}

enum {
  COLUMN_PROGRAM,
  COLUMN_VERDICT,
  COLUMN_PASSED,
  COLUMN_SCORE,
  COLUMN_TIME,
  COLUMN_REMARK,
  N_COLUMNS
};

/* In a terminal's columns, of which a Hangul syllable takes two. */
static int
width_of(const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char(text))
    width += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
  return width;
}

static void
print_cells(const char *const *cells, const int *widths)
{
  g_autoptr(GString) line = g_string_new(NULL);

  for (int i = 0; i < N_COLUMNS; i++)
    g_string_append_printf(line, "%s%*s  ", cells[i], MAX(widths[i] - width_of(cells[i]), 0), "");
  /* A file's name may hold anything. */
  for (char *c = line->str; *c != '\0'; c++)
    if (g_ascii_iscntrl(*c))
      *c = '?';
  cli_print("%s\n", g_strchomp(line->str));
}

static void
print_head(const GwGrading *grading, int *widths)
{
  const char *const cells[] = {grading->grades[0].submission->id != NULL ? _("Student")
                                                                         : _("Program"),
                               _("Verdict"),
                               C_("tests", "Passed"),
                               _("Score"),
                               _("Slowest"),
                               _("Remark")};

  for (int i = 0; i < N_COLUMNS; i++)
    widths[i] = MAX(width_of(cells[i]), width_of("100/100"));
  for (guint i = 0; i < grading->n_grades; i++)
    widths[COLUMN_PROGRAM] = MAX(widths[COLUMN_PROGRAM], width_of(grading->grades[i].name));
  for (int verdict = 0; verdict < GW_N_VERDICTS; verdict++)
    widths[COLUMN_VERDICT] = MAX(widths[COLUMN_VERDICT], width_of(gw_verdict_title(verdict)));
  print_cells(cells, widths);
}

static void
print_row(const GwGrading *grading, const GwGrade *grade, const int *widths)
{
  const GwReport *report = grade->report;
  g_autofree char *passed = g_strdup_printf("%u/%u", grade->n_passed, grading->n_tests);
  g_autofree char *score =
      gw_grade_has_score(grade) ? g_strdup_printf("%u", grade->score.points) : g_strdup("");
  g_autofree char *time =
      report->usage != NULL ? gw_usage_describe_time(&report->peak) : g_strdup("");
  g_autofree char *remark = gw_grade_remark(grade);

  print_cells(
      (const char *[]){grade->name, gw_verdict_title(report->verdict), passed, score, time, remark},
      widths);
}

typedef struct {
  GwGrading *grading;
  GwProgress *progress;
  GCancellable *cancellable;
  GAsyncQueue *ended;
  GError *error;
} Work;

static gpointer
grade_all(gpointer data)
{
  Work *work = data;

  gw_grading_run(work->grading, work->progress, work->cancellable, &work->error);
  g_async_queue_push(work->ended, work);
  return NULL;
}

/* Each row is printed once those above it are; after an interruption, so is any other that is done.
 */
static GError *
grade_and_print(GwGrading *grading, GCancellable *cancellable)
{
  CliProgress *progress = cli_progress_new_for_job();
  g_autoptr(GAsyncQueue) ended = g_async_queue_new();
  Work work = {grading, cli_progress_job(progress), cancellable, ended};
  GThread *thread = g_thread_new("grade", grade_all, &work);
  int widths[N_COLUMNS] = {0};
  guint next = 0;

  for (gboolean has_ended = FALSE; !has_ended; cli_flush()) {
    has_ended = g_async_queue_timeout_pop(ended, POLL_INTERVAL) != NULL;
    for (; next < grading->n_grades && (has_ended || grading->grades[next].report != NULL);
         next++) {
      const GwGrade *grade = &grading->grades[next];
      if (grade->report == NULL)
        continue;
      if (!as_json && widths[0] == 0)
        print_head(grading, widths);
      if (as_json)
        print_json(grading, grade);
      else
        print_row(grading, grade, widths);
    }
  }
  g_thread_join(thread);
  cli_progress_free(progress);
  return work.error;
}

static gboolean
is_file(GFile *csv, const char *path)
{
  g_autoptr(GFile) input = g_file_new_for_path(path);
  return !gw_file_check_not_input(csv, input, NULL);
}

static gboolean
is_input(GFile *csv, const GPtrArray *submissions)
{
  for (char **path = cli_testing.levels; path != NULL && *path != NULL; path++)
    if (is_file(csv, *path))
      return TRUE;
  for (guint i = 0; i < submissions->len; i++)
    if (is_file(csv, ((GwSubmission *)submissions->pdata[i])->path))
      return TRUE;
  return FALSE;
}

/* NULL once it has said why. */
static const GwJudge *
choose_judge(const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *reason = NULL;

  if (options->judge != NULL)
    return options->judge;

  const GwJudge *judge = gw_submissions_detect_judge((const char *const *)options->files, &reason,
                                                     options->cancellable, &error);
  return cli_tell_judge(judge, reason, error) ? judge : NULL;
}

static gboolean
write_outputs(const GwGrading *grading, GFile *csv, GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) table = gw_grading_write_csv(grading);

  if (csv != NULL && !gw_file_replace(csv, table, NULL, NULL, error))
    return FALSE;
  if (feedback_path == NULL)
    return TRUE;

  CliProgress *progress = cli_progress_new_for_job();
  gboolean is_written =
      gw_feedback_write(grading, feedback_path, cli_progress_job(progress), cancellable, error);
  cli_progress_free(progress);
  return is_written;
}

static CliExit
run(const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) csv = csv_path != NULL ? g_file_new_for_path(csv_path) : NULL;
  GwRunLimits limits;

  if (!cli_flatpak_check_output(csv_path, &error) ||
      !cli_flatpak_check_output(feedback_path, &error) ||
      (csv != NULL && !gw_file_check_kind(csv, (const char *[]){"csv", "tsv", NULL}, &error)) ||
      (feedback_path != NULL && !gw_feedback_check_path(feedback_path, &error)))
    return cli_fail(error);
  if (options->files[0] == NULL)
    return cli_fail_usage("%s", _("give a zip file, folders or source files"));
  if (!cli_parse_run_limits(&limits, &error) || !gw_programs_can_run(&error))
    return cli_fail(error);

  const GwJudge *judge = choose_judge(options);
  if (judge == NULL)
    return CLI_EXIT_ERROR;

  g_autoptr(GPtrArray) submissions =
      gw_submissions_find((const char *const *)options->files, judge, options->cancellable, &error);
  if (submissions == NULL)
    return cli_fail(error);
  if (csv != NULL && is_input(csv, submissions))
    return cli_fail_usage("%s", _("--csv would replace one of the files that are to be read"));

  g_autoptr(GwGrading) grading = gw_grading_new(judge, submissions, NULL);
  CliOptions judged = *options;
  judged.judge = judge;
  grading->limits = options->limits;
  grading->run = limits;
  if (!cli_read_own_levels(&judged, &grading->levels))
    return CLI_EXIT_ERROR;
  /* With the user's own tests, the seed makes only the levels behind a guess. */
  if (!(grading->levels != NULL ? cli_parse_seed : cli_parse_own_seed)(&grading->seed, &error))
    return cli_fail(error);

  error = grade_and_print(grading, options->cancellable);
  if (error != NULL)
    return cli_fail(error);

  g_autofree char *summary = gw_grading_summarise(grading);
  cli_message("%s", summary);
  return write_outputs(grading, csv, options->cancellable, &error) ? CLI_EXIT_DONE
                                                                   : cli_fail(error);
}

static const GOptionEntry entries[] = {
    CLI_LEVELS_ENTRY(N_("Grade on this file of levels or folder of tests, not on the suite")),
    {"csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path, N_("Also write the table for a spreadsheet"),
     N_("FILE")},
    {"feedback", 0, 0, G_OPTION_ARG_FILENAME, &feedback_path,
     N_("Also write a page for each student, to hand back"), N_("DIR|NAME.zip")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print an object for each row"), NULL},
    CLI_RUN_LIMIT_ENTRIES,
    CLI_OWN_SEED_ENTRY,
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_grade_command = {
    .name = "grade",
    .arguments = N_("ZIP_DIR_OR_SOURCE…"),
    .summary = N_("Run a class’s programs on every test, and make a table"),
    .details =
        N_("A download from Moodle or Canvas gives a row a student, and anything else a row\n"
           "a program. The tests are the judge’s suite, unless --levels gives others. The\n"
           "status is 0 once the table is made, whatever the verdicts."),
    .example = "grade --csv marks.csv --feedback feedback.zip download.zip",
    .takes = CLI_TAKES_FILES | CLI_TAKES_JUDGE | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
