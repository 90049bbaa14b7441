#include "gw-feedback-page.h"

#include "gw-grade-table.h"
#include "gw-markup.h"
#include "gw-picture.h"

#include <glib/gi18n.h>

enum {
  CELL_PIXELS = 36
};

#define STYLE                                                                                      \
  ":root{color-scheme:light dark;--good:#1b7a4b;--bad:#c01c28;--shade:#8881;--line:#8884}"         \
  "@media(prefers-color-scheme:dark){:root{--good:#8ff0a4;--bad:#ff938c}}"                         \
  "body{font:1rem/1.5 system-ui,sans-serif;max-width:46rem;margin:2rem auto;padding:0 1rem;"       \
  "overflow-wrap:anywhere}"                                                                        \
  "h1{margin:0}h2{margin:2rem 0 .5rem}h3{font-size:1rem;margin:0 0 .25rem}"                        \
  ".dim{opacity:.75;margin:0}.good{color:var(--good)}.bad{color:var(--bad)}"                       \
  ".result{display:flex;justify-content:space-between;gap:1rem;font-size:1.5rem;font-weight:700;"  \
  "background:var(--shade);border-radius:12px;padding:1rem;margin:1rem 0}"                         \
  ".row{display:flex;flex-wrap:wrap;gap:1rem 2rem;margin:1rem 0}.row>div{flex:1;min-width:9rem}"   \
  "figure{margin:0;max-width:100%}img{display:block;max-width:100%}"                               \
  "pre{background:var(--shade);border-radius:8px;padding:.5rem .75rem;margin:0;overflow:auto}"     \
  "summary{cursor:pointer;opacity:.75}table{width:100%;border-collapse:collapse}"                  \
  "td{padding:.3rem 0;border-top:1px solid var(--line)}td+td{text-align:end;white-space:nowrap}"

typedef struct {
  GString *html;
  const GwGrade *grade;
} Page;

/* `open` is the tag with its attributes. Nothing is added for a NULL text. */
static void
add(Page *page, const char *open, const char *text)
{
  if (text == NULL)
    return;
  g_string_append_printf(page->html, "<%s>", open);
  gw_markup_append_text(page->html, GW_MARKUP_HTML, text);
  g_string_append_printf(page->html, "</%.*s>\n", (int)strcspn(open, " "), open);
}

/* Compilers and tracebacks name the folders of the class and of the teacher's tools. */
static char *
hide_folders(const char *text, const GwSource *source)
{
  g_autoptr(GRegex) folders = g_regex_new(
      "(?<![^\\s\"'`‘(\\[=,:])(?:…|/[\\w.+@~-]++)(?:/[^\\s/\"':]++(?=/))*+(?=/)", 0, 0, NULL);
  g_autofree char *absolute =
      source->path != NULL ? g_canonicalize_filename(source->path, NULL) : NULL;
  g_autofree char *own = absolute != NULL ? g_path_get_dirname(absolute) : NULL;
  const char *const known[] = {own, g_get_tmp_dir(), g_get_home_dir()};
  g_autoptr(GString) hidden = g_string_new(text);

  /* These may have spaces in them. */
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
    if (known[i] != NULL && strlen(known[i]) > 1 && g_utf8_validate(known[i], -1, NULL))
      g_string_replace(hidden, known[i], "…", 0);
  return g_regex_replace_literal(folders, hidden->str, -1, 0, "…", 0, NULL);
}

/* For all text that may quote the program or its compiler. */
static void
add_quoting(Page *page, const char *open, const char *text)
{
  g_autofree char *safe = text != NULL ? hide_folders(text, page->grade->program->source) : NULL;
  add(page, open, safe);
}

static void
add_block(Page *page, const char *title, const char *text)
{
  g_string_append(page->html, "<div>\n");
  add(page, "h3", title);
  add_quoting(page, "pre", text[0] != '\0' ? text : _("(nothing)"));
  g_string_append(page->html, "</div>\n");
}

static void
add_picture(Page *page, const GwLevel *level, GwCell mark)
{
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(GwCell));

  g_array_append_vals(marks, &mark, mark != GW_NOWHERE);
  g_autoptr(GBytes) svg =
      gw_picture_of_scene(&(GwScene){level, .marks = marks}, GW_PICTURE_SVG, NULL);
  /* The input beside it says the same. */
  if (svg == NULL)
    return;

  g_autofree char *data = g_base64_encode(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
  g_autofree char *name = g_strdup_printf(_("A level of %1$d×%2$d"), level->rows, level->cols);
  g_string_append(page->html, "<img alt=\"");
  gw_markup_append_text(page->html, GW_MARKUP_HTML, name);
  g_string_append_printf(page->html, "\" width=\"%d\" src=\"data:image/svg+xml;base64,%s\">\n",
                         (level->cols + 1) * CELL_PIXELS, data);
}

static void
add_messages(Page *page, const char *messages)
{
  if (messages == NULL)
    return;
  add(page, "h2", _("Messages"));
  add_quoting(page, "pre", messages);
}

static void
add_observation(Page *page, const GwObservation *observation)
{
  add_quoting(page, "p", observation->sentence);
  g_string_append(page->html, "<div class=\"row\">\n");
  for (gsize i = 0; i < G_N_ELEMENTS(observation->pair); i++) {
    const GwExhibit *exhibit = &observation->pair[i];
    g_string_append(page->html, "<div>\n");
    add_picture(page, exhibit->solved->level, observation->changed);
    add_quoting(page, exhibit->passed ? "div class=\"good\"" : "div class=\"bad\"",
                exhibit->caption);
    g_string_append(page->html, "<details>\n");
    add(page, "summary", _("Input"));
    add(page, "pre", exhibit->input);
    g_string_append(page->html, "</details>\n</div>\n");
  }
  g_string_append(page->html, "</div>\n");
}

static void
add_level(Page *page, const GwReport *shown)
{
  gboolean may_quote = !page->grade->program->shares_headers;

  add(page, "h2", _("A level that it fails on"));
  add(page, "p class=\"dim\"",
      _("It is the smallest that was found, and is not one of the tests."));
  g_string_append(page->html, "<div class=\"row\">\n");
  for (guint i = 0; i < shown->entries->len; i++) {
    g_string_append(page->html, "<figure>\n");
    add_picture(page, ((GwEntry *)shown->entries->pdata[i])->level, GW_NOWHERE);
    g_string_append(page->html, "</figure>\n");
  }
  add_block(page, _("Input"), shown->input);
  g_string_append(page->html, "</div>\n<div class=\"row\">\n");
  add_block(page, _("A right answer"), shown->expected);
  if (may_quote)
    add_block(page, _("Your program’s answer"), shown->output);
  g_string_append(page->html, "</div>\n");
  add(page, "p", shown->explanation);
  if (!may_quote)
    return;
  if (shown->wrong_line != NULL)
    add_quoting(page, "p", shown->wrong_line->caption);
  add_messages(page, shown->messages);
  if (shown->observations->len > 0)
    add(page, "h2", _("What was observed"));
  for (guint i = 0; i < shown->observations->len; i++)
    add_observation(page, shown->observations->pdata[i]);
}

static void
add_groups(Page *page, const GwScore *score)
{
  add(page, "h2", _("Score"));
  add(page, "p", _("The tests are in groups. A group’s points count if all of it passes."));
  g_string_append(page->html, "<table>\n");
  for (int group = 0; group < GW_N_PURPOSES; group++) {
    if ((score->groups >> group & 1) == 0)
      continue;

    gboolean has_passed = (score->passed_groups >> group & 1) != 0;
    double worth = gw_score_group_points(score, group);
    g_autofree char *points = g_strdup_printf("%.1f / %.1f", has_passed ? worth : 0, worth);
    g_string_append(page->html, "<tr>\n");
    add(page, "td", gw_score_group_title(group));
    add(page, has_passed ? "td class=\"good\"" : "td class=\"bad\"", points);
    g_string_append(page->html, "</tr>\n");
  }
  g_string_append(page->html, "</table>\n");
}

static void
add_head(Page *page, const GwGrading *grading)
{
  const GwGrade *grade = page->grade;
  const char *student = grade->submission->student;
  /* Translators: the title of a page. %s is a student. */
  g_autofree char *title = g_strdup_printf(_("Feedback for %s"), student);
  g_autofree char *subject = g_strjoin(" · ", grading->judge->name,
                                       grade->program != NULL ? grade->program->name : NULL, NULL);
  g_autofree char *score = g_strdup_printf("%u / 100", grade->score.points);

  g_string_append_printf(page->html,
                         "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
                         "<meta name=\"viewport\" content=\"width=device-width\">\n"
                         "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src "
                         "'none'; img-src data:; style-src 'unsafe-inline'\">\n%s\n"
                         "<style>%s</style>\n",
                         /* Translators: the code of your language, such as "ko". */
                         C_("language code", "en"), GW_FEEDBACK_MARK, STYLE);
  add(page, "title", title);
  add(page, "h1", student);
  add(page, "p class=\"dim\"", subject);
  g_string_append(page->html, "<div class=\"result\">\n");
  add(page,
      grade->report->verdict == GW_VERDICT_NO_FAILURE ? "span class=\"good\""
                                                      : "span class=\"bad\"",
      grade->report->title);
  add(page, "span", gw_grade_has_score(grade) ? score : NULL);
  g_string_append(page->html, "</div>\n");
}

static void
add_outcome(Page *page, const GwGrading *grading)
{
  const GwGrade *grade = page->grade;
  g_autofree char *choice = gw_grade_tell_choice(grade);
  g_autofree char *tally =
      g_strdup_printf(ngettext("Your program passed %1$u of %2$u test.",
                               "Your program passed %1$u of %2$u tests.", grading->n_tests),
                      grade->n_passed, grading->n_tests);
  g_autofree char *unrun =
      grade->unrun != NULL
          ? g_strdup_printf(_("“%s” could not be run, for a reason that is not in its code."),
                            grade->unrun->name)
          : NULL;

  add(page, "p", choice);
  add(page, "p", unrun);
  if (grade->n_run > 0)
    add(page, "p", tally);
  else if (grade->report->verdict == GW_VERDICT_COMPILE_ERROR)
    add(page, "p", grade->report->explanation);
  /* The reason is about the teacher's computer. */
  else if (grade->program != NULL)
    add(page, "p", _("Your program could not be run, for a reason that is not in its code."));
  add(page, "p", grade->submission->problem);
  if (grade->program != NULL && grade->program->shares_headers &&
      grade->report->verdict != GW_VERDICT_NO_FAILURE)
    add(page, "p",
        _("Its output and messages are left out, since it includes headers from a folder that "
          "the class shares."));
  else
    add(page, "p", grade->report->advice);
}

GBytes *
gw_feedback_make_page(const GwGrading *grading, const GwGrade *grade, const GwReport *shown)
{
  const GwReport *secret = grade->report;
  Page page = {g_string_new(NULL), grade};

  add_head(&page, grading);
  add_outcome(&page, grading);
  if (secret->verdict == GW_VERDICT_COMPILE_ERROR && !grade->program->shares_headers)
    add_messages(&page, secret->messages);
  if (shown != NULL)
    add_level(&page, shown);
  else if (grade->failed_input != NULL)
    add(&page, "p", _("The tests are secret, and no other level was found that it fails on."));
  if (secret->guess != NULL) {
    add(&page, "h2", _("A guess"));
    add(&page, "p", secret->guess);
  }
  if (grade->n_run > 0 && grade->score.groups != 0)
    add_groups(&page, &grade->score);
  g_string_append(page.html, "</html>\n");
  return g_string_free_to_bytes(page.html);
}
