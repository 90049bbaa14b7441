#include "gw-projects.h"

#include "gw-headers.h"
#include "gw-patterns.h"
#include "gw-program.h"
#include "gw-text.h"
#include "gw-zip.h"

enum {
  MAX_PARTS = 1000,
  MAX_ALIASES = 32,
  MAX_SPELLING = 200, /* bytes of a header's name */
};

#define STRING_OR_COMMENT "(?s)(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?)|//[^\\n]*+|/\\*.*?(?:\\*/|\\z)"
#define WORD "[\\w\\x80-\\xff]++"
#define FILE_WORD "[-\\w\\x80-\\xff]++"
#define TEST_NAME "(?:\\A|/)(?:test_[^/]*|[^/]*(?:_test|Test|\\.test)\\.\\w+|setup\\.py)\\z"
#define MAIN_NAME "(?i)(?:\\A|/)(?:main|solution)\\.\\w+\\z"
#define FOLDER_MODULE "(?:\\A|/)(?:__init__\\.py|index\\.js|mod\\.rs)\\z"

/* In C and C++. */
#define EXTERN_LINE "^[ \\t]*+extern\\b[^;(){}\\n]*+;"
#define GLOBAL_LINE "^(?!(?:extern|static|typedef|using)\\b)\\w[^;(){}\\n]*+[;{]"
#define VARIABLE "\\b[A-Za-z_]\\w*+(?=[ \\t]*+[\\[,;=])"

/* One file with code in it. */
typedef struct {
  const GwClassFile *file;
  const GwLanguage *language; /* C for a header */
  char *sent_name;
  char *name;
  char *text; /* without the comments, where those could mislead */
  gboolean starts;
  gboolean names_judge;
  gboolean is_used; /* by a program */

  /* A word and sets of them. NULL until they are needed. */
  char *module;
  GPtrArray *import_lines;
  GPtrArray *imports;
  GPtrArray *defines;
  GPtrArray *words;
} Part;

/* From a word to the array of the parts that it brings in. */
typedef struct {
  GHashTable *by_file;
  GHashTable *by_name;
} Index;

/* Gathers the files of one program, as a linker does. */
typedef struct {
  const Index *index;
  const Part *main;
  gboolean takes_programs;
  GPtrArray *parts;
  GHashTable *taken;
  GHashTable *imported;
  GHashTable *defined;
  GPtrArray *aliases; /* a GwStoredFile for each other spelling of a header's name; or NULL */
} Link;

static char *
read_text(const GwClassFile *file)
{
  g_autofree char *text = gw_text_decode(file->code);
  char *bare = text != NULL && (file->language == NULL || file->language->defines != NULL)
                   ? g_regex_replace(gw_pattern(STRING_OR_COMMENT), text, -1, 0, "\\1", 0, NULL)
                   : NULL;

  return bare != NULL ? bare : g_strdup(text != NULL ? text : "");
}

/* A function's definition has only modifiers and types before it on its line. */
static gboolean
starts_program(const GwClassFile *file, const char *text, const GwJudge *judge)
{
  const char *function = judge != NULL ? gw_program_function_for(judge) : NULL;

  if (file->language == NULL)
    return FALSE;
  if (function == NULL)
    return gw_matches(file->language->start, text);

  g_autofree char *pattern =
      g_strconcat("^[ \\t]*+(?!(?:return|if|elif|while|assert)\\b)[][\\w<>:,*&{ \\t]{0,120}?"
                  "[]\\w>][ \\t*&]++",
                  function, "\\s*+[(=]", NULL);
  return gw_matches(pattern, text);
}

guint
gw_projects_count_starts(const GwClassFile *file, const GwJudge *judge)
{
  g_autofree char *text = file->language != NULL ? read_text(file) : NULL;
  guint count = starts_program(file, text, judge);

  for (guint i = 0; file->children != NULL && i < file->children->len; i++)
    count += gw_projects_count_starts(file->children->pdata[i], judge);
  return count;
}

static void
part_free(gpointer data)
{
  Part *part = data;

  g_free(part->sent_name);
  g_free(part->name);
  g_free(part->text);
  g_free(part->module);
  g_clear_pointer(&part->import_lines, g_ptr_array_unref);
  g_clear_pointer(&part->imports, g_ptr_array_unref);
  g_clear_pointer(&part->defines, g_ptr_array_unref);
  g_clear_pointer(&part->words, g_ptr_array_unref);
  g_free(part);
}

static void
gather(GPtrArray *parts, const GwClassFile *folder, const char *prefix, const GwJudge *judge)
{
  const char *number = judge != NULL ? strpbrk(judge->id, "0123456789") : NULL;

  for (guint i = 0; i < folder->children->len; i++) {
    const GwClassFile *file = folder->children->pdata[i];
    g_autofree char *name = g_build_filename(prefix, file->name, NULL);

    if (file->children != NULL)
      gather(parts, file, name, judge);
    if (file->code == NULL)
      continue;

    Part *part = g_new(Part, 1);
    *part = (Part){file, file->language != NULL ? file->language : gw_language_of(".c", NULL),
                   g_strdup(name), gw_class_file_build_name(file, name), read_text(file)};
    part->starts = starts_program(file, part->text, judge);
    part->names_judge = number != NULL && strstr(name, number) != NULL;
    if (part->starts || !file->is_guess)
      g_ptr_array_add(parts, part);
    else
      part_free(part);
  }
}

/* A name stays if the plain one is taken, or if some code uses it. */
static void
restore_name(Part *part, const GPtrArray *parts)
{
  g_autofree char *plain = g_regex_replace_literal(gw_pattern("\\A[^/]*\\K-\\d++(?=\\.\\w++\\z)"),
                                                   part->name, -1, 0, "", 0, NULL);
  if (g_str_equal(plain, part->name))
    return;

  g_autofree char *stem = g_strndup(part->name, strrchr(part->name, '.') - part->name);
  for (guint i = 0; i < parts->len; i++) {
    const Part *other = parts->pdata[i];
    if (g_str_equal(other->name, plain) ||
        (other->language->imports != NULL && strstr(other->text, stem) != NULL &&
         gw_matches("\\.(?:c?js|h\\w*)\\z", plain)))
      return;
  }
  g_free(part->name);
  part->name = g_steal_pointer(&plain);
}

/* Each different match, in order. The pattern may be NULL. */
static GPtrArray *
list_matches(const char *pattern, const char *text)
{
  GPtrArray *list = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GMatchInfo) match = NULL;

  if (pattern == NULL)
    return list;
  for (g_regex_match(gw_pattern(pattern), text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *found = g_match_info_fetch(match, 0);
    if (!g_hash_table_contains(seen, found)) {
      g_hash_table_add(seen, found);
      g_ptr_array_add(list, g_steal_pointer(&found));
    }
  }
  return list;
}

/* The word by which other code would name the file. */
static char *
module_name(const Part *part)
{
  g_autofree char *folder = g_path_get_dirname(part->name);
  g_autofree char *base =
      g_path_get_basename(gw_matches(FOLDER_MODULE, part->name) ? folder : part->name);
  g_autoptr(GPtrArray) words = list_matches(FILE_WORD, base);

  return g_strdup(words->len > 0 ? words->pdata[0] : "");
}

static void
add_to_index(GHashTable *table, const char *word, Part *part)
{
  if (!g_hash_table_contains(table, word))
    g_hash_table_insert(table, g_strdup(word), g_ptr_array_new());
  g_ptr_array_add(g_hash_table_lookup(table, word), part);
}

static gboolean
is_c(const Part *part)
{
  return part->language->imports != NULL && part->language->defines != NULL;
}

/* The mark keeps them from other words, so that only an `extern` brings a variable in. */
static void
add_variables(GPtrArray *words, const char *line_pattern, const char *text)
{
  g_autoptr(GPtrArray) lines = list_matches(line_pattern, text);

  for (guint i = 0; i < lines->len; i++) {
    g_autoptr(GPtrArray) names = list_matches(VARIABLE, lines->pdata[i]);
    for (guint k = 0; k < names->len; k++)
      g_ptr_array_add(words, g_strconcat("=", names->pdata[k], NULL));
  }
}

/* What a header's name shares with its spellings on Windows: in any case, after a backslash, and in
 * a code page that neither the zip file nor the source declares. It is unlike any module's word. */
static char *
loosen(const char *name)
{
  g_autofree char *plain = g_regex_replace_literal(
      gw_pattern(".*[/\\\\]|(?:%[[:xdigit:]]{2}|[\\x80-\\xff])++"), name, -1, 0, "", 0, NULL);
  return g_ascii_strdown(plain != NULL ? plain : name, -1);
}

/* Where files are linked, a program cannot hold another, since both have a main. Java's can. */
static void
index_part(Index *index, Part *part)
{
  const GwLanguage *language = part->language;
  const char *module = part->module = module_name(part);

  part->import_lines = list_matches(language->imports, part->text);
  g_ptr_array_add(part->import_lines, NULL);
  g_autofree char *imports = g_strjoinv(" ", (GStrv)part->import_lines->pdata);
  part->imports = list_matches(FILE_WORD, imports);
  part->defines = list_matches(language->defines, part->text);
  part->words = list_matches(language->defines != NULL ? WORD : NULL, part->text);
  if (is_c(part)) {
    add_variables(part->defines, GLOBAL_LINE, part->text);
    add_variables(part->words, EXTERN_LINE, part->text);
  }

  if (part->file->language == NULL) {
    g_autofree char *loose = loosen(part->name);
    add_to_index(index->by_file, loose, part);
  }
  if (!part->starts || language->defines == NULL)
    add_to_index(index->by_file, module, part);
  if (part->starts && language->names_matter)
    add_to_index(index->by_name, module, part);
  for (guint i = 0; !part->starts && part->file->language != NULL && i < part->defines->len; i++)
    add_to_index(index->by_name, part->defines->pdata[i], part);
}

/* The length of the folders that two names share. */
static gsize
shared_length(const char *one, const char *other)
{
  gsize length = 0;

  for (gsize i = 0; one[i] != '\0' && one[i] == other[i]; i++)
    if (one[i] == '/')
      length = i + 1;
  return length;
}

static gboolean
is_nearer(const Link *link, const Part *part, const Part *other)
{
  gsize shared = shared_length(link->main->name, part->name);
  gsize others = other != NULL ? shared_length(link->main->name, other->name) : 0;

  return other == NULL || shared > others ||
         (shared == others && strchr(part->name + shared, '/') == NULL &&
          strchr(other->name + shared, '/') != NULL);
}

/* C and C++ have the same patterns, and go together. */
static gboolean
can_help(const Link *link, const Part *part)
{
  return g_str_equal(part->language->start, link->main->language->start) && !part->file->is_guess &&
         (link->takes_programs || !part->starts);
}

static void take_part(Link *link, Part *part);

/* "util" brings in the nearest util.h and the nearest util.c. */
static void
import(Link *link, const char *word)
{
  const GPtrArray *parts = g_hash_table_lookup(link->index->by_file, word);
  Part *nearest[2] = {NULL, NULL};

  if (parts == NULL || !g_hash_table_add(link->imported, (gpointer)word))
    return;
  for (guint i = 0; i < parts->len; i++) {
    Part *part = parts->pdata[i];
    Part **best = &nearest[part->file->language != NULL];
    if (part != link->main && can_help(link, part) && is_nearer(link, part, *best))
      *best = part;
  }
  take_part(link, nearest[0]);
  take_part(link, nearest[1]);
}

static const char *
base_of(const char *name)
{
  const char *slash = strrchr(name, '/');
  return slash != NULL ? slash + 1 : name;
}

/* A header that is plainly meant gets the name by which it is included, too. */
static void
import_misspelt(Link *link, const char *included)
{
  const char *spelling = base_of(included);
  g_autofree char *loose = strlen(spelling) <= MAX_SPELLING ? loosen(spelling) : NULL;
  const GPtrArray *headers = loose != NULL && gw_is_header(loose)
                                 ? g_hash_table_lookup(link->index->by_file, loose)
                                 : NULL;
  const Part *header = headers != NULL && headers->len == 1 ? headers->pdata[0] : NULL;

  if (header == NULL || g_str_equal(base_of(header->name), spelling) ||
      !g_hash_table_add(link->imported, (gpointer)spelling))
    return;

  g_autofree char *name = g_strdup_printf("%.*s%s", (int)(base_of(header->name) - header->name),
                                          header->name, spelling);
  if (link->aliases != NULL && link->aliases->len < MAX_ALIASES)
    g_ptr_array_add(link->aliases, gw_stored_file_new(name, header->file->code));
  import(link, header->module);
  take_part(link, headers->pdata[0]);
}

/* `part` may be NULL. */
static void
take_part(Link *link, Part *part)
{
  if (part == NULL || !g_hash_table_add(link->taken, part))
    return;
  g_ptr_array_add(link->parts, part);
  for (guint i = 0; i < part->defines->len; i++)
    g_hash_table_add(link->defined, part->defines->pdata[i]);
  for (guint i = 0; i < part->imports->len; i++)
    import(link, part->imports->pdata[i]);
  for (GStrv line = (GStrv)part->import_lines->pdata; is_c(part) && *line != NULL; line++)
    import_misspelt(link, *line);
}

static void
resolve(Link *link, const char *word)
{
  const GPtrArray *parts = g_hash_table_lookup(link->index->by_name, word);
  Part *nearest = NULL;

  if (parts == NULL || !g_hash_table_add(link->defined, (gpointer)word))
    return;
  for (guint i = 0; i < parts->len; i++)
    if (can_help(link, parts->pdata[i]) && is_nearer(link, parts->pdata[i], nearest))
      nearest = parts->pdata[i];
  take_part(link, nearest);
}

/* The parts of a program, from its main one on. With no index there is only that. */
static GPtrArray *
link_program(const Index *index, Part *main, gboolean takes_programs, GPtrArray *aliases)
{
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) imported = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) defined = g_hash_table_new(g_str_hash, g_str_equal);
  Link link = {index, main, takes_programs, g_ptr_array_new(), taken, imported, defined, aliases};

  if (main->words == NULL) {
    g_ptr_array_add(link.parts, main);
    return link.parts;
  }
  take_part(&link, main);
  for (guint i = 0; i < link.parts->len; i++) {
    Part *part = link.parts->pdata[i];
    part->is_used |= part != main;
    for (guint k = 0; k < part->words->len; k++)
      resolve(&link, part->words->pdata[k]);
  }
  return link.parts;
}

static gboolean
is_minor(const Part *part)
{
  return part->file->is_guess || gw_matches(TEST_NAME, part->name) ||
         (part->is_used && !gw_matches(MAIN_NAME, part->name));
}

static int
likelier_first(gconstpointer one, gconstpointer other)
{
  const Part *parts[] = {*(Part *const *)one, *(Part *const *)other};
  int ranks[2];

  for (int i = 0; i < 2; i++)
    ranks[i] = 4 * is_minor(parts[i]) + 2 * !parts[i]->names_judge +
               !gw_matches(MAIN_NAME, parts[i]->name);
  return ranks[0] - ranks[1];
}

static void
project_free(gpointer data)
{
  GwProject *project = data;

  g_free(project->sent_name);
  g_free(project->name);
  g_clear_pointer(&project->helpers, g_ptr_array_unref);
  g_free(project);
}

/* The folders that all its files are in are left out of their names. */
static GwProject *
project_new(const Index *index, Part *main, gboolean takes_programs)
{
  g_autoptr(GPtrArray) aliases = g_ptr_array_new_with_free_func(gw_stored_file_free);
  g_autoptr(GPtrArray) parts = link_program(index, main, takes_programs, aliases);
  GwProject *project = g_new(GwProject, 1);
  gsize shared = G_MAXSIZE;

  for (guint i = 0; i < parts->len; i++)
    shared = MIN(shared, shared_length(main->name, ((Part *)parts->pdata[i])->name));
  *project = (GwProject){main->file, g_strdup(main->sent_name), g_strdup(main->name + shared),
                         .is_minor = is_minor(main)};
  if (parts->len > 1)
    project->helpers = g_ptr_array_new_with_free_func(gw_stored_file_free);
  for (guint i = 1; i < parts->len; i++) {
    const Part *part = parts->pdata[i];
    g_ptr_array_add(project->helpers, gw_stored_file_new(part->name + shared, part->file->code));
  }
  for (guint i = 0; i < aliases->len; i++) {
    const GwStoredFile *alias = aliases->pdata[i];
    g_ptr_array_add(project->helpers, gw_stored_file_new(alias->name + shared, alias->bytes));
  }
  return project;
}

/* If nothing starts a program, any source may be one, so that its student hears what is wrong. */
static GPtrArray *
list_mains(const GPtrArray *parts)
{
  GPtrArray *mains = g_ptr_array_new();
  gboolean has_start = FALSE;

  for (guint i = 0; i < parts->len; i++) {
    const Part *part = parts->pdata[i];
    has_start |= part->starts && !part->file->is_guess;
  }
  for (guint i = 0; i < parts->len; i++) {
    Part *part = parts->pdata[i];
    if (part->starts ||
        (!has_start && part->file->language != NULL && !gw_matches(FOLDER_MODULE, part->name)))
      g_ptr_array_add(mains, part);
  }
  return mains;
}

static void
mark_used(const Index *index, const GPtrArray *mains)
{
  for (guint i = 0; i < mains->len; i++) {
    Part *main = mains->pdata[i];
    /* What only a test uses is no helper. */
    if (!gw_matches(TEST_NAME, main->name))
      g_ptr_array_unref(link_program(index, main, TRUE, NULL));
  }
}

/* Among several programs, which may be as many students', one that another uses keeps its place. */
static void
drop_minor(GPtrArray *mains)
{
  guint n_major = 0;

  for (guint i = 0; i < mains->len; i++)
    n_major += !is_minor(mains->pdata[i]);
  for (guint i = mains->len; i-- > 0 && mains->len > 1;) {
    const Part *part = mains->pdata[i];
    if (is_minor(part) && (n_major < 2 || !part->is_used || !part->starts))
      g_ptr_array_remove_index(mains, i);
  }
}

GPtrArray *
gw_projects_find(const GwClassFile *folder, const GwJudge *judge, GwProjectFlags flags)
{
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(part_free);
  g_autoptr(GHashTable) by_file =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GHashTable) by_name = g_hash_table_new_similar(by_file);
  Index index = {by_file, by_name};
  gboolean is_own = (flags & GW_PROJECTS_OWN) != 0;

  gather(parts, folder, "", judge);
  /* So many files are no one program's. */
  for (guint i = 0; parts->len > 1 && parts->len <= MAX_PARTS && i < parts->len; i++) {
    if ((flags & GW_PROJECTS_RENAMED) != 0)
      restore_name(parts->pdata[i], parts);
    index_part(&index, parts->pdata[i]);
  }

  g_autoptr(GPtrArray) mains = list_mains(parts);
  if (is_own) {
    g_ptr_array_sort(mains, likelier_first);
    g_ptr_array_set_size(mains, (int)MIN(mains->len, GW_MAX_TRIED));
  }
  mark_used(&index, mains);
  if (is_own)
    g_ptr_array_sort(mains, likelier_first);
  else
    drop_minor(mains);

  GPtrArray *projects = g_ptr_array_new_with_free_func(project_free);
  for (guint i = 0; i < mains->len; i++)
    g_ptr_array_add(projects, project_new(&index, mains->pdata[i], is_own || mains->len == 1));
  return projects;
}
