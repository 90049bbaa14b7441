#include "gw-source.h"

#include "gw-error.h"
#include "gw-language.h"
#include "gw-text.h"

#include <glib/gi18n.h>

GwSource *
gw_source_copy(const GwSource *source)
{
  GwSource *copy = g_new(GwSource, 1);

  *copy = (GwSource){g_strdup(source->path), g_strdup(source->text),
                     (const char *const *)g_strdupv((GStrv)source->command), g_strdup(source->name),
                     source->helpers != NULL ? g_ptr_array_ref(source->helpers) : NULL};
  return copy;
}

void
gw_source_free(GwSource *source)
{
  g_free((char *)source->path);
  g_free((char *)source->text);
  g_strfreev((GStrv)source->command);
  g_free((char *)source->name);
  g_clear_pointer(&source->helpers, g_ptr_array_unref);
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

/* A line that declares another encoding to Python must not outlive the decoding. */
char *
gw_source_decode(const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *text = gw_text_decode(bytes);

  if (text == NULL || *text == '\0') {
    g_autofree char *name = g_filename_display_basename(path);
    g_set_error(error, GW_ERROR, GW_ERROR_INPUT,
                text != NULL ? _("“%s” is empty")
                             : _("“%s” is not UTF-8 text; if it is source code, save it as UTF-8"),
                name);
    return NULL;
  }

  g_autoptr(GRegex) declaration =
      g_regex_new("\\A((?:.*\\n)?[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+", 0, 0, NULL);
  return g_regex_replace(declaration, text, -1, 0, "\\1utf-8", 0, error);
}

char *
gw_source_describe(const GwSource *source)
{
  if (source->path != NULL)
    return g_filename_display_basename(source->path);
  if (source->name != NULL)
    return g_path_get_basename(source->name);
  if (source->text == NULL) {
    g_autofree char *line = g_strjoinv(" ", (GStrv)source->command);
    return g_utf8_make_valid(line, -1);
  }

  const GwLanguage *language = gw_language_recognise(source->text, NULL);
  /* Translators: %s is a programming language. */
  return language != NULL ? g_strdup_printf(_("Pasted %s code"), language->name)
                          : g_strdup(_("Pasted text"));
}
