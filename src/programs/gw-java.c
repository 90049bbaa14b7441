#include "gw-java.h"

#include <string.h>

enum {
  MAX_NESTING = 64 /* of classes */
};

/* Words and punctuation; comments and literals match too, but outside the group. One that is left
 * open matches as well, or else each later opening would be scanned to the end again. */
#define TOKEN_PATTERN                                                                              \
  "//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\".*?(?:\"\"\"|\\z)|\"(?:[^\"\\\\]++|\\\\.)*+\"?|"           \
  "'(?:[^'\\\\]++|\\\\.)*+'?|([\\w$.\\x80-\\xff]++|[{}();])"

static GPtrArray *
split_tokens(const char *source)
{
  g_autoptr(GRegex) regex = g_regex_new(TOKEN_PATTERN, G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  GPtrArray *tokens = g_ptr_array_new_with_free_func(g_free);

  for (g_regex_match(regex, source, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    if (g_match_info_get_match_count(match) > 1)
      g_ptr_array_add(tokens, g_match_info_fetch(match, 1));
  return tokens;
}

typedef struct {
  const char *package;
  const char *public_class;
  GPtrArray *scopes;   /* for each open brace, the class that it opens, or NULL */
  const char *opening; /* the class that the next brace opens */
  gboolean is_public;  /* the declaration so far says so */
  char *found;
  gboolean found_in_public;
} Reader;

static char *
binary_name(const Reader *reader, const char *class)
{
  return reader->package != NULL ? g_strconcat(reader->package, ".", class, NULL) : g_strdup(class);
}

/* The first declaration counts, unless a later one is in the public class. */
static void
note_method(Reader *reader)
{
  g_autoptr(GString) class = g_string_new(NULL);

  if (reader->scopes->len == 0 || reader->scopes->len > MAX_NESTING ||
      g_ptr_array_find(reader->scopes, NULL, NULL))
    return;

  gboolean in_public = reader->scopes->pdata[0] == reader->public_class;
  if (reader->found != NULL && (reader->found_in_public || !in_public))
    return;
  for (guint i = 0; i < reader->scopes->len; i++)
    g_string_append_printf(class, "%s%s", i > 0 ? "$" : "", (char *)reader->scopes->pdata[i]);
  g_free(reader->found);
  reader->found = binary_name(reader, class->str);
  reader->found_in_public = in_public;
}

static void
read_token(Reader *reader, const char *token, const char *next, const char *method)
{
  static const char *const kinds[] = {"class", "interface", "enum", "record", NULL};

  if (g_str_equal(token, "package")) {
    reader->package = next;
  } else if (g_str_equal(token, "public")) {
    reader->is_public = TRUE;
  } else if (g_strv_contains(kinds, token) && strchr("{}();", next[0]) == NULL) {
    reader->opening = next;
    if (reader->is_public && reader->scopes->len == 0)
      reader->public_class = next;
  } else if (g_str_equal(token, method) && next[0] == '(') {
    note_method(reader);
  } else if (token[0] == '{') {
    g_ptr_array_add(reader->scopes, (gpointer)reader->opening);
  } else if (token[0] == '}' && reader->scopes->len > 0) {
    g_ptr_array_remove_index(reader->scopes, reader->scopes->len - 1);
  }
  if (strchr("{};", token[0]) != NULL) {
    reader->opening = NULL;
    reader->is_public = FALSE;
  }
}

GwJavaNames
gw_java_find_names(const char *source, const char *method)
{
  g_autoptr(GPtrArray) tokens = split_tokens(source);
  g_autoptr(GPtrArray) scopes = g_ptr_array_new();
  Reader reader = {.scopes = scopes, .public_class = "Main"};

  for (guint i = 0; i + 1 < tokens->len; i++)
    read_token(&reader, tokens->pdata[i], tokens->pdata[i + 1], method);
  return (GwJavaNames){
      .file = g_strconcat(reader.public_class, ".java", NULL),
      .class = reader.found != NULL ? reader.found : binary_name(&reader, reader.public_class),
  };
}

void
gw_java_names_clear(GwJavaNames *names)
{
  g_clear_pointer(&names->file, g_free);
  g_clear_pointer(&names->class, g_free);
}
