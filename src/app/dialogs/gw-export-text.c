#include "gw-export-text.h"

#include "gw-widget-util.h"

#include <glib/gi18n.h>

enum {
  MOST_NAME_CHARACTERS = 60,
};

const char *
gw_export_describe_layout(const GwLayout *layout)
{
  return layout->has_statement ? _("A whole problem") : _("Tests alone");
}

char *
gw_export_name_level(const GwTestSet *set, guint index)
{
  g_autofree char *name = gw_entry_display_name(gw_test_set_entry(set, index), index);
  return gw_one_paragraph(name, MOST_NAME_CHARACTERS);
}

char *
gw_export_describe_plan(const GwTestSet *set)
{
  guint n_levels = set->n_levels;
  guint n_files = set->plan->cases->len;
  g_autofree char *levels = g_strdup_printf(ngettext("%u level", "%u levels", n_levels), n_levels);
  GString *text = g_string_new(NULL);

  /* Translators: "12 levels in 3 input files, each with its answer". */
  g_string_printf(text,
                  ngettext("%1$s in %2$u input file, with its answer",
                           "%1$s in %2$u input files, each with its answer", n_files),
                  levels, n_files);
  if (set->judge->accepts != NULL)
    g_string_append_printf(text, "\n%s", _("A checker accepts the other right outputs too"));
  if (set->layout->has_statement)
    g_string_append_printf(text, "\n%s",
                           _("Unless you mark a sample, the statement shows an example level"));
  return g_string_free(text, FALSE);
}

/* `format` takes their number, and the first one's name and message. */
static void
append_breaches(GString *text, const GwTestSet *set, const GPtrArray *breaches, const char *format)
{
  if (breaches->len == 0)
    return;

  const GwBreach *first = breaches->pdata[0];
  g_autofree char *name = gw_export_name_level(set, first->index);
  if (text->len > 0)
    g_string_append(text, "\n\n");
  g_string_append_printf(text, format, breaches->len, name, first->finding->message);
}

char *
gw_export_describe_breaches(const GwTestSet *set)
{
  GString *text = g_string_new(NULL);

  append_breaches(text, set, set->plan->breaches,
                  /* Translators: %2$s is the name of a level, and %3$s the limit that it breaks. */
                  ngettext("%1$u level is outside the judge’s limits. %2$s: %3$s.",
                           "%1$u levels are outside the judge’s limits. %2$s: %3$s.",
                           set->plan->breaches->len));
  if (text->len > 0 && set->layout->has_statement)
    g_string_append_printf(
        text, " %s", _("The statement gives wider limits than the judge’s, to hold these levels."));
  append_breaches(text, set, set->too_hard,
                  /* Translators: %2$s is the name of a level, and %3$s the reason. */
                  ngettext("%1$u test is too hard. %2$s: %3$s.",
                           "%1$u tests are too hard. %2$s: %3$s.", set->too_hard->len));
  return g_string_free(text, text->len == 0);
}

char *
gw_export_describe_written(const GwTestSet *set, const char *place)
{
  guint n_tests = set->plan->cases->len;
  g_autofree char *advice = gw_test_set_advise(set);
  GString *text = g_string_new(NULL);

  g_string_printf(
      text, ngettext("Exported %1$u test to “%2$s”", "Exported %1$u tests to “%2$s”", n_tests),
      n_tests, place);
  /* With no question asked, this is the only word of the files that stay. */
  if (!set->is_zip && !gw_folder_changes_lose_files(set->changes)) {
    g_autofree char *kept = gw_folder_changes_describe(set->changes, TRUE);
    if (*kept != '\0')
      g_string_append_printf(text, ". %s", kept);
  }
  if (advice != NULL)
    g_string_append_printf(text, ". %s", advice);
  return g_string_free(text, FALSE);
}
