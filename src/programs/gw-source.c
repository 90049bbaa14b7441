#include "gw-source.h"

#include "gw-language.h"

#include <glib/gi18n.h>

GwSource *
gw_source_copy(const GwSource *source)
{
  GwSource *copy = g_new(GwSource, 1);

  *copy = (GwSource){g_strdup(source->path), g_strdup(source->text),
                     (const char *const *)g_strdupv((GStrv)source->command)};
  return copy;
}

void
gw_source_free(GwSource *source)
{
  g_free((char *)source->path);
  g_free((char *)source->text);
  g_strfreev((GStrv)source->command);
  g_free(source);
}

GwSource *
gw_source_new_pasted(const char *text)
{
  g_autoptr(GRegex) noise =
      g_regex_new("\\A\\s*```[^\\n]*\\n|```\\s*\\z|[\\x{200B}\\x{FEFF}]|\\r(?=\\n)", 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *bare = g_regex_replace_literal(noise, valid, -1, 0, "", 0, NULL);
  g_autoptr(GString) code = g_string_new(bare);

  g_string_replace(code, "\u00a0", " ", 0);
  return gw_source_copy(&(GwSource){.text = code->str});
}

char *
gw_source_describe(const GwSource *source)
{
  if (source->path != NULL)
    return g_filename_display_basename(source->path);
  if (source->text == NULL) {
    g_autofree char *line = g_strjoinv(" ", (GStrv)source->command);
    return g_utf8_make_valid(line, -1);
  }

  const GwLanguage *language = gw_language_recognise(source->text, NULL);
  /* Translators: %s is a programming language. */
  return language != NULL ? g_strdup_printf(_("Pasted %s code"), language->name)
                          : g_strdup(_("Pasted text"));
}
