#include "gw-statement.h"

#include "gw-markup.h"
#include "gw-public-name.h"

#include <string.h>

enum {
  PICTURE_CELL_PIXELS = 32,
  MOST_PICTURE_PIXELS = 480,
  PIXELS_PER_MM = 5,
  PAGE_CHARACTERS = 70,
};

/* A package holds every language, whichever the user's is, so these are not for gettext. */
static const struct {
  const char *code;
  const char *sample;
  const char *input;
  const char *output;
} languages[] = {
    [GW_LANGUAGE_ENGLISH] = {"en", "Sample", "Input", "Output"},
    [GW_LANGUAGE_KOREAN] = {"ko", "예제", "입력", "출력"},
};

static const struct {
  const char *heading[2];
  const char *paragraph[2];
} blocks[] = {
    [GW_MARKUP_TEX] = {{"\n\\section*{", "}\n"}, {"\n", "\n"}},
    [GW_MARKUP_HTML] = {{"<h2>", "</h2>\n"}, {"<p>", "</p>\n"}},
};

static void
replace_number(GString *text, const char *name, int number)
{
  g_autofree char *digits = g_strdup_printf("%d", number);
  g_string_replace(text, name, digits, 0);
}

static GStrv
read_paragraphs(const GwExportPlan *plan, GwStatementLanguage language)
{
  g_autofree char *name = g_strdup_printf("statement.%s.txt", languages[language].code);
  g_autofree char *source = gw_package_text(plan->judge, name);
  g_autoptr(GString) text = g_string_new(g_strchomp(source));

  replace_number(text, "{min}", plan->limits.min_side);
  replace_number(text, "{max}", plan->limits.max_side);
  return g_strsplit(text->str, "\n\n", 0);
}

/* The paragraph without its conditions, or NULL if one does not hold. */
static const char *
apply_conditions(const GwExportPlan *plan, const char *paragraph)
{
  const char *const facts[] = {plan->judge->id,
                               plan->limits.has_promises ? "promises" : "no-promises", NULL};
  if (*paragraph != '[')
    return paragraph;

  const char *end = strstr(paragraph, "] ");
  g_autofree char *list = g_strndup(paragraph + 1, end - paragraph - 1);
  g_auto(GStrv) conditions = g_strsplit(list, " ", 0);
  for (GStrv condition = conditions; *condition != NULL; condition++)
    if (!g_strv_contains(facts, *condition))
      return NULL;
  return end + strlen("] ");
}

static void
append_body(GString *out, GwMarkup markup, const GwExportPlan *plan, GwStatementLanguage language)
{
  g_auto(GStrv) paragraphs = read_paragraphs(plan, language);

  for (GStrv paragraph = paragraphs + 1; *paragraph != NULL; paragraph++) {
    const char *text = apply_conditions(plan, *paragraph);
    if (text == NULL)
      continue;
    gboolean is_heading = g_str_has_prefix(text, "## ");
    const char *const *marks = is_heading ? blocks[markup].heading : blocks[markup].paragraph;
    g_string_append(out, marks[0]);
    gw_markup_append_marked(out, markup, is_heading ? text + strlen("## ") : text);
    g_string_append(out, marks[1]);
  }
}

char *
gw_statement_title(const GwStatement *statement, GwStatementLanguage language)
{
  if (*statement->title != '\0')
    return g_strdup(statement->title);

  g_auto(GStrv) paragraphs = read_paragraphs(statement->plan, language);
  return g_strdup(paragraphs[0] + strlen("# "));
}

static void
append_block(GString *out, GwMarkup markup, const char *const marks[2], const char *text)
{
  g_autofree char *line = gw_one_line(text);

  if (*line == '\0')
    return;
  g_string_append(out, marks[0]);
  gw_markup_append_text(out, markup, line);
  g_string_append(out, marks[1]);
}

/* Its heading and note. Returns how wide its picture should be. */
static int
begin_sample(GString *out, GwMarkup markup, const GwStatement *statement,
             GwStatementLanguage language, guint index)
{
  const GwTestCase *sample = statement->samples->pdata[index];
  const GwEntry *entry = sample->entries->pdata[0];
  g_autofree char *public_name = gw_entry_public_name(entry, sample->first);
  gboolean is_named = sample->entries->len == 1 && g_str_equal(public_name, entry->name);
  g_autofree char *heading = g_strdup_printf("%s %u%s%s", languages[language].sample, index + 1,
                                             is_named ? ": " : "", is_named ? entry->name : "");
  g_auto(GStrv) note =
      g_strsplit(statement->shows_notes && sample->entries->len == 1 ? entry->note : "", "\n", 0);
  int longer_side = MAX(entry->level->rows, entry->level->cols);

  append_block(out, markup, blocks[markup].heading, heading);
  for (GStrv line = note; *line != NULL; line++)
    append_block(out, markup, blocks[markup].paragraph, *line);
  return MIN(PICTURE_CELL_PIXELS * longer_side, MOST_PICTURE_PIXELS) * (entry->level->cols + 1) /
         (longer_side + 1);
}

static gboolean
has_wide_line(const GString *text)
{
  for (const char *line = text->str; *line != '\0'; line = strchr(line, '\n') + 1)
    if (strcspn(line, "\n") > PAGE_CHARACTERS)
      return TRUE;
  return FALSE;
}

static void
prepend_file(GString *out, const GwStatement *statement, const char *name)
{
  g_autofree char *text = gw_package_text(statement->plan->judge, name);
  g_string_prepend(out, text);
}

char *
gw_statement_to_tex(const GwStatement *statement, GwStatementLanguage language)
{
  g_autofree char *title = gw_statement_title(statement, language);
  GString *out = g_string_new(NULL);
  gboolean is_wide = FALSE;

  g_string_append_printf(out, "%%%% plainproblemname: %s\n", title);
  append_block(out, GW_MARKUP_TEX, (const char *[]){"\\problemname{", "}\n"}, title);
  append_body(out, GW_MARKUP_TEX, statement->plan, language);
  for (guint i = 0; i < statement->samples->len; i++) {
    const GwTestCase *sample = statement->samples->pdata[i];
    int width = begin_sample(out, GW_MARKUP_TEX, statement, language, i);
    g_string_append_printf(
        out, "\n\\begin{center}\n\\includegraphics[width=%dmm]{sample%u.png}\n\\end{center}\n",
        width / PIXELS_PER_MM, i + 1);
    is_wide = is_wide || has_wide_line(sample->input) || has_wide_line(sample->answer);
  }

  if (is_wide)
    prepend_file(out, statement, "wrap-samples.tex");
  if (!g_str_is_ascii(out->str))
    prepend_file(out, statement, "hangul.tex");
  return g_string_free(out, FALSE);
}

static void
append_sample_file(GString *out, const char *label, const GString *contents)
{
  g_string_append_printf(out, "<h3>%s</h3>\n<pre>", label);
  gw_markup_append_text(out, GW_MARKUP_HTML, contents->str);
  g_string_append(out, "</pre>\n");
}

static char *
embed_picture(const GwTestCase *sample, GError **error)
{
  g_autoptr(GBytes) png = gw_test_case_picture(sample, error);
  if (png == NULL)
    return NULL;

  g_autofree char *data = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
  return g_strconcat("data:image/png;base64,", data, NULL);
}

static char *
make_html(const GwStatement *statement, GwStatementLanguage language, gboolean embeds,
          GError **error)
{
  g_autoptr(GString) out = g_string_new(NULL);

  g_string_append_printf(out, "<div lang=\"%s\">\n", languages[language].code);
  append_body(out, GW_MARKUP_HTML, statement->plan, language);
  for (guint i = 0; i < statement->samples->len; i++) {
    const GwTestCase *sample = statement->samples->pdata[i];
    g_autofree char *source =
        embeds ? embed_picture(sample, error) : g_strdup_printf("file://sample%u.png", i + 1);
    if (source == NULL)
      return NULL;

    int width = begin_sample(out, GW_MARKUP_HTML, statement, language, i);
    g_string_append_printf(out, "<p><img alt=\"%s %u\" width=\"%d\" src=\"%s\"></p>\n",
                           languages[language].sample, i + 1, width, source);
    append_sample_file(out, languages[language].input, sample->input);
    append_sample_file(out, languages[language].output, sample->answer);
  }
  g_string_append(out, "</div>\n");
  return g_string_free(g_steal_pointer(&out), FALSE);
}

char *
gw_statement_to_markdown(const GwStatement *statement, GwStatementLanguage language)
{
  return make_html(statement, language, FALSE, NULL);
}

char *
gw_statement_to_page(const GwStatement *statement, GwStatementLanguage first, guint n_languages,
                     GError **error)
{
  g_autofree char *page_title = gw_statement_title(statement, first);
  g_autoptr(GString) out = g_string_new(NULL);

  g_string_append_printf(out, "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n",
                         languages[first].code);
  append_block(out, GW_MARKUP_HTML, (const char *[]){"<title>", "</title>\n"}, page_title);
  g_string_append(out, "<style>body { font-family: sans-serif; line-height: 1.5; max-width: 48em; "
                       "margin: 2em auto; padding: 0 1em } pre { overflow-x: auto }</style>\n");
  for (GwStatementLanguage language = first; language < first + n_languages; language++) {
    g_autofree char *title = gw_statement_title(statement, language);
    g_autofree char *body = make_html(statement, language, TRUE, error);
    if (body == NULL)
      return NULL;
    append_block(out, GW_MARKUP_HTML, (const char *[]){"<h1>", "</h1>\n"}, title);
    g_string_append(out, body);
  }
  g_string_append(out, "</html>\n");
  return g_string_free(g_steal_pointer(&out), FALSE);
}
