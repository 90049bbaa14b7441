#include "gw-downloads.h"

#include "gw-patterns.h"

enum {
  MAX_LONE_FILES = 5
};

/* Moodle turns the underscores of a name into spaces. */
#define MOODLE                                                                                     \
  "\\A(?<folder>(?<name>[^_]++)(?:_(?<id>\\d++))?_assignsubmission_[a-z0-9]++(?:_\\z)?)"           \
  "(?:_(?<rest>.+))?\\z"

/* Canvas keeps a name's letters, digits and underscores, in lower case. */
#define CANVAS                                                                                     \
  "(?J)\\A(?:(?<late>LATE_)?(?<name>anon)_(?<id>[[:alnum:]]{5})|"                                  \
  "(?<name>[a-z0-9_%A-F\\x80-\\xff]*?)_(?<late>LATE_|late_)?(?<id>\\d++))"                         \
  "_(?:\\d++_(?<rest>.+)|(?<rest>(?:text|link)\\.html))\\z"

typedef struct {
  GPtrArray *students;
  GHashTable *by_key;
} Roll;

static void
student_free(gpointer data)
{
  GwStudent *student = data;

  g_free(student->name);
  g_free(student->id);
  g_free(student->page);
  gw_class_file_free(student->folder);
  g_free(student);
}

static GMatchInfo *
match_name(const char *pattern, const GwClassFile *file)
{
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(gw_pattern(pattern), file->name, 0, &match) ? g_steal_pointer(&match) : NULL;
}

static char *
fetch(const GMatchInfo *match, const char *group)
{
  char *text = g_match_info_fetch_named(match, group);
  return text != NULL ? text : g_strdup("");
}

static char *
identify(const GMatchInfo *match)
{
  g_autofree char *name = fetch(match, "name");
  g_autofree char *id = fetch(match, "id");
  return g_strconcat(name, "_", id, NULL);
}

/* People name files in Canvas's way too. "hw_1_2024_kim.py" and its like are not all one student's.
 */
static gboolean
is_from_canvas(const GwClassFile *folder)
{
  g_autoptr(GHashTable) students = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint n_matches = 0;

  for (guint i = 0; i < folder->children->len; i++) {
    g_autoptr(GMatchInfo) match = match_name(CANVAS, folder->children->pdata[i]);
    if (match != NULL) {
      g_hash_table_add(students, identify(match));
      n_matches++;
    }
  }
  return 2 * n_matches >= folder->children->len &&
         (g_hash_table_size(students) > 1 || n_matches <= MAX_LONE_FILES);
}

/* `canvas` is the folder of a download from Canvas, or NULL. Takes `file`. */
static void
enrol(Roll *roll, const GMatchInfo *match, const GwClassFile *canvas, GwClassFile *file)
{
  g_autofree char *identity = identify(match);
  g_autofree char *key = g_strconcat(identity, "/", canvas != NULL ? canvas->path : "", NULL);
  g_autofree char *rest = fetch(match, "rest");
  GwStudent *student = g_hash_table_lookup(roll->by_key, key);

  if (student == NULL) {
    g_autofree char *late = fetch(match, "late");
    g_autofree char *folder = fetch(match, "folder");
    student = g_new(GwStudent, 1);
    *student = (GwStudent){
        .name = fetch(match, "name"),
        .id = fetch(match, "id"),
        .page = canvas != NULL ? g_strconcat(identity, "_feedback.html", NULL)
                               : g_strconcat(folder, "/feedback.html", NULL),
        .is_late = late[0] != '\0',
        .is_renamed = canvas != NULL,
        .folder = g_new(GwClassFile, 1),
    };
    *student->folder = (GwClassFile){g_strdup(student->name), g_strdup(file->path),
                                     g_ptr_array_new_with_free_func(gw_class_file_free)};
    g_ptr_array_add(roll->students, student);
    g_hash_table_insert(roll->by_key, g_steal_pointer(&key), student);
  }

  if (rest[0] == '\0' && file->children != NULL) {
    g_ptr_array_extend_and_steal(student->folder->children, g_steal_pointer(&file->children));
    gw_class_file_free(file);
    return;
  }
  /* What is left of the name could be "..". */
  if (rest[0] != '\0' && rest[0] != '.') {
    g_free(file->name);
    file->name = g_steal_pointer(&rest);
  }
  g_ptr_array_add(student->folder->children, file);
}

/* Canvas's names count only where a class could be. Returns whether the folder is now empty. */
static gboolean
take_from(Roll *roll, GwClassFile *folder, gboolean may_be_class)
{
  const GwClassFile *canvas = may_be_class && is_from_canvas(folder) ? folder : NULL;
  gsize count;
  g_autofree gpointer *children = g_ptr_array_steal(folder->children, &count);

  for (gsize i = 0; i < count; i++) {
    GwClassFile *child = children[i];
    g_autoptr(GMatchInfo) moodle = match_name(MOODLE, child);
    g_autoptr(GMatchInfo) other = canvas != NULL ? match_name(CANVAS, child) : NULL;

    if (moodle != NULL)
      enrol(roll, moodle, NULL, child);
    else if (other != NULL)
      enrol(roll, other, canvas, child);
    else if (child->children != NULL &&
             take_from(roll, child,
                       (may_be_class && count == 1) || folder->path[0] == '\0' ||
                           g_str_has_prefix(child->name, "submissions")))
      gw_class_file_free(child);
    else
      g_ptr_array_add(folder->children, child);
  }
  return count > 0 && folder->children->len == 0;
}

GPtrArray *
gw_downloads_take_students(GwClassFile *top)
{
  g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Roll roll = {g_ptr_array_new_with_free_func(student_free), by_key};

  take_from(&roll, top, TRUE);
  return roll.students;
}
