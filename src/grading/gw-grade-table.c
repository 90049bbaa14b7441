#include "gw-grade-table.h"

#include "gw-markup.h"
#include "gw-mistakes.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_COMMONEST = 5,
  MAX_QUOTED = 20, /* characters of an answer */
};

/* The report's advice in a few words, or NULL. */
static const char *
name_advice(const GwReport *report)
{
  if (report->advice == NULL)
    return NULL;
  return report->verdict == GW_VERDICT_COMPILE_ERROR
             ? _("Is for Visual Studio only")
             : _("Needs a file that a judge does not have; graded with it supplied");
}

/* A table travels without its headings and its manual, so each cell says that it is a guess. */
static char *
name_guess(const GwReport *report)
{
  if (report->mistake == NULL)
    return NULL;

  g_autofree char *description = gw_mistake_describe_guess(report->mistake);
  /* Translators: %s is a mistake, such as "Allows an eleventh tilt". */
  return g_strdup_printf(_("A guess: %s"), description);
}

char *
gw_grade_tell_choice(const GwGrade *grade)
{
  const GwSubmission *submission = grade->submission;
  guint count = submission->n_rivals;

  if (grade->program == NULL || (count < 2 && grade->program == submission->programs->pdata[0]))
    return NULL;
  /* Translators: %2$s is a file. */
  return g_strdup_printf(
      ngettext("The best of %1$u program: %2$s", "The best of %1$u programs: %2$s", MAX(count, 2)),
      MAX(count, 2), grade->program->name);
}

/* The line of a compiler's or a program's messages that names the error. */
static char *
quote_error(const char *messages)
{
  g_autoptr(GRegex) line = g_regex_new("^.*(?:error(?:\\[\\w+])?:|Error:|undefined reference).*$",
                                       G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  return g_regex_match(line, messages, 0, &match) ? g_match_info_fetch(match, 0) : NULL;
}

static char *
quote_answer(const char *answer)
{
  g_autofree char *line = gw_one_line(answer);

  if (g_utf8_strlen(line, -1) <= MAX_QUOTED)
    return g_steal_pointer(&line);
  *g_utf8_offset_to_pointer(line, MAX_QUOTED) = '\0';
  return g_strconcat(line, "…", NULL);
}

/* In the plainest terms. */
static char *
name_failure(const GwReport *report)
{
  gboolean is_crash = report->verdict == GW_VERDICT_CRASH;
  char *error =
      (is_crash || report->verdict == GW_VERDICT_COMPILE_ERROR) && report->messages != NULL
          ? quote_error(report->messages)
          : NULL;

  if (error != NULL)
    return error;
  if (report->always_fails && !is_crash)
    return g_strdup(_("Fails on every input that was tried"));
  if (report->verdict != GW_VERDICT_WRONG_ANSWER || report->entries->len > 1)
    return g_strdup(report->explanation);

  g_autofree char *output = quote_answer(report->output);
  g_autofree char *expected = quote_answer(report->expected);
  return g_strdup_printf(_("Gives “%1$s” instead of “%2$s” on a level of %3$d×%4$d"), output,
                         expected, report->solved->level->rows, report->solved->level->cols);
}

/* `part` may be NULL. */
static void
add_part(GString *remark, const char *part)
{
  if (part != NULL && remark->len > 0)
    g_string_append(remark, g_str_has_suffix(remark->str, ".") ? " " : ". ");
  g_string_append(remark, part != NULL ? part : "");
}

char *
gw_grade_remark(const GwGrade *grade)
{
  const GwReport *report = grade->report;
  const GwObservation *observation = report->observations != NULL && report->observations->len > 0
                                         ? report->observations->pdata[0]
                                         : NULL;
  g_autofree char *choice = gw_grade_tell_choice(grade);
  g_autofree char *guess = name_guess(report);
  /* These two speak of "this level". */
  gboolean needs_failure =
      observation != NULL
          ? g_strv_contains((const char *[]){"turned", "one-tile", NULL}, observation->id)
          : guess == NULL && report->advice == NULL;
  g_autofree char *failure = needs_failure ? name_failure(report) : NULL;
  g_autofree char *unrun = grade->unrun != NULL
                               /* Translators: %1$s is a file, and %2$s the reason. */
                               ? g_strdup_printf(_("“%1$s” could not be run: %2$s"),
                                                 grade->unrun->name, grade->why_unrun)
                               : NULL;
  g_autoptr(GString) remark = g_string_new(NULL);

  add_part(remark, grade->submission->is_late ? _("Handed in late") : NULL);
  add_part(remark, unrun);
  add_part(remark, choice);
  add_part(remark, failure);
  add_part(remark, observation != NULL ? observation->sentence : NULL);
  add_part(remark, guess);
  add_part(remark, name_advice(report));
  if (grade->program != NULL && report->verdict != GW_VERDICT_NO_FAILURE)
    add_part(remark, grade->submission->problem);
  return gw_one_line(remark->str);
}

typedef struct {
  char *text; /* translated */
  guint count;
} Cause;

static void
clear_cause(gpointer cause)
{
  g_free(((Cause *)cause)->text);
}

static void
count_cause(GArray *causes, const char *text)
{
  for (guint i = 0; i < causes->len; i++) {
    if (g_str_equal(g_array_index(causes, Cause, i).text, text)) {
      g_array_index(causes, Cause, i).count++;
      return;
    }
  }
  g_array_append_vals(causes, &(Cause){g_strdup(text), 1}, 1);
}

static int
commoner_first(gconstpointer one, gconstpointer other)
{
  return (int)((const Cause *)other)->count - (int)((const Cause *)one)->count;
}

static void
count_causes(GArray *causes, const GwReport *report)
{
  g_autofree char *guess = name_guess(report);

  if (guess != NULL)
    count_cause(causes, guess);
  if (report->advice != NULL)
    count_cause(causes, name_advice(report));
}

char *
gw_grading_summarise(const GwGrading *grading)
{
  g_autoptr(GArray) causes = g_array_new(FALSE, FALSE, sizeof(Cause));
  GString *text = g_string_new(NULL);
  guint n_graded = 0;
  guint n_passed = 0;

  g_array_set_clear_func(causes, clear_cause);
  for (guint i = 0; i < grading->n_grades; i++) {
    const GwReport *report = grading->grades[i].report;
    if (report != NULL) {
      n_graded++;
      n_passed += report->verdict == GW_VERDICT_NO_FAILURE;
      count_causes(causes, report);
    }
  }
  g_array_sort(causes, commoner_first);

  g_string_printf(
      text,
      grading->grades[0].submission->id != NULL
          ? ngettext("%1$u of %2$u student passed.", "%1$u of %2$u students passed.", n_graded)
          : ngettext("%1$u of %2$u program passed.", "%1$u of %2$u programs passed.", n_graded),
      n_passed, n_graded);
  if (grading->unused_files != NULL)
    g_string_append_printf(text, " %s", grading->unused_files);
  if (grading->left_out != NULL)
    g_string_append_printf(text, " %s", grading->left_out);
  if (causes->len > 0)
    g_string_append_printf(text, " %s", _("The commonest mistakes:"));
  for (guint i = 0; i < MIN(causes->len, MAX_COMMONEST); i++) {
    const Cause *cause = &g_array_index(causes, Cause, i);
    g_string_append_printf(text, "\n%u × %s", cause->count, cause->text);
  }
  return g_string_free(text, FALSE);
}

/* Quotes do not keep a spreadsheet from evaluating a cell, and an apostrophe does. */
static void
append_text(GString *csv, const char *text)
{
  g_autoptr(GString) cell = g_string_new(text);
  char first = text[strspn(text, " ")];

  g_string_replace(cell, "\"", "\"\"", 0);
  g_string_append_printf(csv, "\"%s%s\"", first != '\0' && strchr("=+-@\t\r\n", first) ? "'" : "",
                         cell->str);
}

static void
append_row(GString *csv, const GwGrading *grading, const GwGrade *grade)
{
  const GwReport *report = grade->report;
  g_autofree char *remark =
      report != NULL ? gw_grade_remark(grade) : g_strdup(_("Grading was stopped"));
  char cpu[G_ASCII_DTOSTR_BUF_SIZE];
  char clock[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *path = gw_grading_show_path(grading, grade);

  append_text(csv, path);
  g_string_append_printf(csv, ",%s,",
                         gw_verdict_id(report != NULL ? report->verdict : GW_VERDICT_NOT_RUN));
  if (report != NULL)
    g_string_append_printf(csv, "%u,%u,", grade->n_passed, grading->n_tests);
  else
    g_string_append(csv, ",,");
  if (report != NULL && report->usage != NULL)
    g_string_append_printf(csv, "%s,%s,%u,",
                           g_ascii_formatd(cpu, sizeof cpu, "%.3f", report->peak.cpu_seconds),
                           g_ascii_formatd(clock, sizeof clock, "%.3f", report->peak.seconds),
                           gw_usage_mebibytes(&report->peak));
  else
    g_string_append(csv, ",,,");
  append_text(csv, remark);
  g_string_append_c(csv, ',');
  append_text(csv, grade->submission->student);
  g_string_append_c(csv, ',');
  if (gw_grade_has_score(grade))
    g_string_append_printf(csv, "%u", grade->score.points);
  g_string_append_c(csv, ',');
  for (guint i = 0; report != NULL && report->observations != NULL && i < report->observations->len;
       i++)
    g_string_append_printf(csv, "%s%s", i > 0 ? " " : "",
                           ((GwObservation *)report->observations->pdata[i])->id);
  /* An id has only letters and digits. */
  g_string_append_printf(csv, ",%s", grade->submission->id != NULL ? grade->submission->id : "");
  g_string_append(csv, "\r\n");
}

GBytes *
gw_grading_write_csv(const GwGrading *grading)
{
  GString *csv =
      g_string_new("\ufeffprogram,verdict,passed,total,cpu_seconds,clock_seconds,memory_mib,remark,"
                   "student,score,observations,student_id\r\n");

  for (guint i = 0; i < grading->n_grades; i++)
    append_row(csv, grading, &grading->grades[i]);
  return g_string_free_to_bytes(csv);
}
