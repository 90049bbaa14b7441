/* First the inputs are chosen. Then each answer looks for the one input that shares a key of its
 * name, from the strictest key to the loosest. What is over and looks like a test is told. */
#include "gw-test-folder.h"

#include "gw-error.h"
#include "gw-load.h"
#include "gw-test-files.h"
#include "gw-test-names.h"

#include <glib/gi18n.h>

enum {
  HEAD_BYTES = 2 * GW_ORDINARY_SIDE * GW_ORDINARY_SIDE, /* room for any level but a huge one */
  HUGE_HEAD_BYTES = 2 * GW_MAX_SIDE * GW_MAX_SIDE,
};

typedef enum {
  SHAPE_UNSEEN,
  SHAPE_BINARY,
  SHAPE_CODE, /* it has a parenthesis, as no answer does */
  SHAPE_TEXT,
  SHAPE_HOLDS_LEVEL, /* sound or damaged */
  SHAPE_BEGINS_WITH_LEVEL,
} Shape;

typedef struct Item Item;
struct Item {
  const GwListedFile *file;
  GwTestName name;
  Shape shape;
  gboolean is_input;
  gboolean is_answered;
  Item *input;        /* that it is the answer or the description of */
  Item *description;  /* of an input */
  GwStoredTest *test; /* of an input */
};

typedef struct {
  Item *items;
  Item *end;
  GCancellable *cancellable;
  gsize n_bytes;
  gsize n_levels;
} Set;

static Shape
find_shape(GBytes *head, GCancellable *cancellable)
{
  g_autofree char *text = gw_text_decode(head);
  if (text == NULL)
    return SHAPE_BINARY;

  g_autoptr(GwReading) reading = gw_load_bytes(head, NULL, cancellable);
  const GwReadProblem *problem = reading->problems->len > 0 ? reading->problems->pdata[0] : NULL;
  if (reading->entries->len > 0 && g_array_index(reading->lines, int, 0) == 1)
    return SHAPE_BEGINS_WITH_LEVEL;
  /* A problem with no excerpt is that there is no level. */
  if (reading->entries->len > 0 || (problem != NULL && *problem->excerpt != '\0'))
    return SHAPE_HOLDS_LEVEL;
  return strchr(text, '(') != NULL ? SHAPE_CODE : SHAPE_TEXT;
}

/* A file that cannot be read passes for text, so that it is told if its name suits a test. */
static Shape
shape_of(const Set *set, Item *item)
{
  for (gsize size = HEAD_BYTES; item->shape == SHAPE_UNSEEN; size = HUGE_HEAD_BYTES) {
    g_autoptr(GBytes) head = gw_listed_file_read(item->file, size, set->cancellable, NULL);
    Shape shape = head != NULL ? find_shape(head, set->cancellable) : SHAPE_TEXT;

    /* A huge level looks damaged when it is cut short. */
    if (shape != SHAPE_HOLDS_LEVEL || size == HUGE_HEAD_BYTES || g_bytes_get_size(head) < size)
      item->shape = shape;
  }
  return item->shape;
}

static gboolean
is_spare(const Item *item)
{
  return !item->is_input && item->input == NULL;
}

static gboolean
is_unanswered(const Item *item)
{
  return item->is_input && !item->is_answered;
}

static gboolean
is_input(const Item *item)
{
  return item->is_input;
}

static gboolean
is_spare_and_plain(const Item *item)
{
  return is_spare(item) && item->name.part == GW_NAMED_PLAIN;
}

/* From a key to the item that has it, or to NULL if several have. */
static GHashTable *
index_items(const Set *set, GwKey key, gboolean (*is_wanted)(const Item *))
{
  GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);

  for (Item *item = set->items; item < set->end; item++)
    if (is_wanted(item))
      g_hash_table_insert(index, item->name.keys[key],
                          g_hash_table_contains(index, item->name.keys[key]) ? NULL : item);
  return index;
}

static gboolean
is_named_as_answer(const Item *item)
{
  return item->name.part == GW_NAMED_ANSWER || item->name.part == GW_NAMED_LIKE_ANSWER;
}

/* Of the files so named, takes those that begin with a level. One with the stem of an input is a
 * copy or a picture of it, and is not even opened. */
static void
choose_inputs(const Set *set, GwNamed part)
{
  g_autoptr(GHashTable) taken = index_items(set, GW_KEY_STEM, is_input);

  for (Item *item = set->items; item < set->end; item++)
    if (is_spare(item) && item->name.part == part &&
        (part != GW_NAMED_OTHER || item->name.is_numbered) &&
        !g_hash_table_contains(taken, item->name.keys[GW_KEY_STEM]))
      item->is_input = shape_of(set, item) == SHAPE_BEGINS_WITH_LEVEL;
}

static void
link_answer(Item *answer, Item *input)
{
  answer->input = input;
  input->is_input = input->is_answered = TRUE;
}

/* Whether a file is an input, however damaged, if an answer is named after it. */
static gboolean
could_be_input(const Set *set, Item *item)
{
  gboolean is_named = item->name.is_numbered || item->name.is_telling;
  return shape_of(set, item) >= (is_named ? SHAPE_CODE : SHAPE_HOLDS_LEVEL);
}

/* An input that lacks an answer comes first, then one that has some, then a damaged one. */
static void
pair_answers(const Set *set, GwKey key)
{
  g_autoptr(GHashTable) unanswered = index_items(set, key, is_unanswered);
  g_autoptr(GHashTable) inputs = index_items(set, key, is_input);
  g_autoptr(GHashTable) spares = index_items(set, key, is_spare_and_plain);

  for (Item *item = set->items; item < set->end; item++) {
    const char *wanted = item->name.keys[key];
    if (!is_spare(item) || !is_named_as_answer(item) ||
        (key == GW_KEY_NUMBERS && !item->name.is_bare))
      continue;

    Item *input = g_hash_table_lookup(g_hash_table_contains(unanswered, wanted) ? unanswered
                                      : g_hash_table_contains(inputs, wanted)   ? inputs
                                                                                : spares,
                                      wanted);
    /* Binary data may be an answer in UTF-16, but with a looser name it is rather a program. */
    if (input != NULL && (input->is_input || could_be_input(set, input)) &&
        (key == GW_KEY_STEM || shape_of(set, item) != SHAPE_BINARY))
      link_answer(item, input);
  }
}

/* Beside "1.in", a "1.txt" with no level in it is the answer if nothing else is. */
static void
pair_plain_answers(const Set *set)
{
  g_autoptr(GHashTable) inputs = index_items(set, GW_KEY_STEM, is_unanswered);

  for (Item *item = set->items; item < set->end; item++) {
    Item *input = g_hash_table_lookup(inputs, item->name.keys[GW_KEY_STEM]);
    if (input != NULL && is_spare_and_plain(item) && shape_of(set, item) == SHAPE_TEXT)
      link_answer(item, input);
  }
}

static void
pair_descriptions(const Set *set)
{
  g_autoptr(GHashTable) inputs = index_items(set, GW_KEY_STEM, is_input);

  for (Item *item = set->items; item < set->end; item++) {
    Item *input = g_hash_table_lookup(inputs, item->name.keys[GW_KEY_STEM]);
    if (item->name.part == GW_NAMED_DESCRIPTION && input != NULL)
      input->description = item;
  }
}

static void
free_left(gpointer data)
{
  GwLeftFile *left = data;

  g_free(left->name);
  g_free(left);
}

/* It has no reason if the file looks like no part of a test. `unanswered` has the keys of the
 * inputs that lack an answer. */
static GwLeftFile
explain_spare(const Set *set, Item *item, GHashTable *unanswered)
{
  const GwTestName *name = &item->name;
  gboolean is_missed = g_hash_table_contains(unanswered, name->keys[GW_KEY_WORDS]);

  /* Source code and statements quote levels, and are no tests for that. */
  if (name->part == GW_NAMED_DESCRIPTION || (name->part == GW_NAMED_OTHER && !is_missed) ||
      (shape_of(set, item) == SHAPE_BINARY && !(is_missed && is_named_as_answer(item))))
    return (GwLeftFile){0};

  gboolean is_named = name->part != GW_NAMED_OTHER && (name->is_numbered || name->is_telling);
  if (name->part == GW_NAMED_ANSWER || (is_named_as_answer(item) && name->is_numbered) ||
      ((is_named || is_missed || is_named_as_answer(item)) && item->shape == SHAPE_TEXT &&
       g_hash_table_size(unanswered) > 0))
    return (GwLeftFile){.reason = _("This looks like an answer, but no input was found for it; "
                                    "name the two like “1.in” and “1.out”"),
                        .is_answer = TRUE};
  if (item->shape >= SHAPE_HOLDS_LEVEL)
    return (GwLeftFile){.reason = _("This holds a level, but was not taken for a test")};
  return (GwLeftFile){.reason =
                          is_named ? _("This is named like a test, but holds no level") : NULL};
}

static void
list_left(const Set *set, GPtrArray *files)
{
  g_autoptr(GHashTable) unanswered = index_items(set, GW_KEY_WORDS, is_unanswered);

  for (Item *item = set->items; item < set->end; item++) {
    GwLeftFile left = is_spare(item) ? explain_spare(set, item, unanswered) : (GwLeftFile){0};
    if (left.reason != NULL) {
      left.name = g_strdup(item->file->name);
      g_ptr_array_add(files, g_memdup2(&left, sizeof left));
    }
  }
}

static void
free_test(gpointer data)
{
  GwStoredTest *test = data;

  g_clear_pointer(&test->input, gw_stored_file_free);
  g_clear_pointer(&test->reading, gw_reading_free);
  g_ptr_array_unref(test->answers);
  g_free(test);
}

static GwStoredFile *
read_file(Set *set, const Item *item, GError **error)
{
  g_autoptr(GBytes) bytes = gw_listed_file_read(item->file, G_MAXSIZE, set->cancellable, error);
  if (bytes == NULL)
    return NULL;

  set->n_bytes += g_bytes_get_size(bytes);
  if (set->n_bytes > GW_MAX_INPUT_BYTES) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                        _("The tests together are over the limit of 64 MiB"));
    return NULL;
  }
  return gw_stored_file_new(item->file->name, bytes);
}

static void
name_levels(GwStoredTest *test, const GwStoredFile *description)
{
  GPtrArray *entries = test->reading->entries;
  g_autofree char *note =
      description != NULL && entries->len == 1 ? gw_text_decode(description->bytes) : NULL;

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr(GwEntry) entry = entries->pdata[i];
    g_autofree char *name = entries->len > 1 ? g_strdup_printf("%s (%u)", test->input->name, i + 1)
                                             : g_strdup(test->input->name);
    entries->pdata[i] = gw_entry_new(entry->level, name, note != NULL ? g_strchomp(note) : NULL);
  }
}

static gboolean
add_test(Set *set, Item *item, GPtrArray *tests, GError **error)
{
  GwStoredTest *test = item->test = g_new0(GwStoredTest, 1);
  GwStoredFile *description = NULL;

  g_ptr_array_add(tests, test);
  test->answers = g_ptr_array_new_with_free_func(gw_stored_file_free);
  test->input = read_file(set, item, error);
  if (test->input == NULL || (item->description != NULL &&
                              (description = read_file(set, item->description, error)) == NULL))
    return FALSE;

  test->reading = gw_load_bytes(test->input->bytes, NULL, set->cancellable);
  name_levels(test, description);
  g_clear_pointer(&description, gw_stored_file_free);
  set->n_levels += test->reading->entries->len;
  if (set->n_levels > GW_MAX_INPUT_LEVELS) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                        _("The tests together are over the limit of 1,000,000 levels"));
    return FALSE;
  }
  return !g_cancellable_set_error_if_cancelled(set->cancellable, error);
}

static gboolean
fill(GwTestFolder *folder, Set *set, GError **error)
{
  /* What is named like an answer is an input only once it has proved to be no input's answer. */
  static const GwNamed rounds[] = {GW_NAMED_PLAIN, GW_NAMED_OTHER, GW_NAMED_LIKE_ANSWER};

  for (gsize i = 0; i < G_N_ELEMENTS(rounds); i++) {
    choose_inputs(set, rounds[i]);
    for (GwKey key = 0; key < GW_N_KEYS; key++)
      pair_answers(set, key);
  }
  pair_plain_answers(set);
  pair_descriptions(set);
  list_left(set, folder->left);

  for (Item *item = set->items; item < set->end; item++)
    if (item->is_input && !add_test(set, item, folder->tests, error))
      return FALSE;
  for (const Item *item = set->items; item < set->end; item++) {
    if (item->input == NULL)
      continue;
    GwStoredFile *answer = read_file(set, item, error);
    if (answer == NULL)
      return FALSE;
    g_ptr_array_add(item->input->test->answers, answer);
  }
  return !g_cancellable_set_error_if_cancelled(set->cancellable, error);
}

static void
clear_item(gpointer item)
{
  gw_test_name_clear(&((Item *)item)->name);
}

/* `if_none` is the message for files among which there is no input. */
static GwTestFolder *
new_for_files(const GPtrArray *files, const char *if_none, GCancellable *cancellable,
              GError **error)
{
  g_autoptr(GwTestFolder) folder = g_atomic_rc_box_new(GwTestFolder);
  g_autoptr(GArray) items = g_array_sized_new(FALSE, FALSE, sizeof(Item), files->len + 1);

  folder->tests = g_ptr_array_new_with_free_func(free_test);
  folder->left = g_ptr_array_new_with_free_func(free_left);
  g_array_set_clear_func(items, clear_item);
  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled(cancellable); i++) {
    const GwListedFile *file = files->pdata[i];
    Item item = {file, gw_test_name_read(file->name)};
    item.is_input = item.name.part == GW_NAMED_INPUT;
    g_array_append_val(items, item);
  }

  Item *first = &g_array_index(items, Item, 0);
  if (!fill(folder, &(Set){first, first + items->len, cancellable}, error))
    return NULL;
  if (folder->tests->len == 0) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_INPUT, if_none);
    return NULL;
  }
  return g_steal_pointer(&folder);
}

GwTestFolder *
gw_test_folder_new_for_zip(GBytes *zip, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) files = gw_test_files_list_zip(zip, cancellable, error);
  const char *if_none =
      _("The zip file holds no tests: no file is named like “1.in” or begins with a level");

  return files != NULL ? new_for_files(files, if_none, cancellable, error) : NULL;
}

GwTestFolder *
gw_test_folder_new(GFile *file, GCancellable *cancellable, GError **error)
{
  if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_REGULAR) {
    g_autoptr(GBytes) zip =
        gw_listed_file_read(&(GwListedFile){.file = file}, G_MAXSIZE, cancellable, error);
    return zip != NULL ? gw_test_folder_new_for_zip(zip, cancellable, error) : NULL;
  }

  g_autoptr(GPtrArray) files = gw_test_files_list_folder(file, cancellable, error);
  const char *if_none =
      _("The folder holds no tests: no file is named like “1.in” or begins with a level");
  return files != NULL ? new_for_files(files, if_none, cancellable, error) : NULL;
}

gboolean
gw_test_folder_recognise(GFile *file, GCancellable *cancellable)
{
  GFileType type = g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable);
  /* To look into a pipe would use it up. */
  g_autoptr(GBytes) mark =
      type == G_FILE_TYPE_REGULAR
          ? gw_listed_file_read(&(GwListedFile){.file = file}, GW_ZIP_MARK_BYTES, cancellable, NULL)
          : NULL;

  return type == G_FILE_TYPE_DIRECTORY || (mark != NULL && gw_zip_recognise(mark));
}

GwTestFolder *
gw_test_folder_ref(GwTestFolder *folder)
{
  return g_atomic_rc_box_acquire(folder);
}

static void
clear_folder(gpointer data)
{
  GwTestFolder *folder = data;

  g_ptr_array_unref(folder->tests);
  g_ptr_array_unref(folder->left);
}

void
gw_test_folder_unref(GwTestFolder *folder)
{
  g_atomic_rc_box_release_full(folder, clear_folder);
}

GwReading *
gw_test_folder_gather(const GwTestFolder *folder)
{
  const GPtrArray *tests = folder->tests;
  GwReading *all = g_new0(GwReading, 1);

  all->entries = gw_entry_array_new();
  all->lines = g_array_new(FALSE, FALSE, sizeof(int));
  all->problems = g_ptr_array_new();
  for (guint i = 0; i < tests->len; i++) {
    const GwReading *reading = ((const GwStoredTest *)tests->pdata[i])->reading;
    for (guint j = 0; j < reading->entries->len; j++)
      g_ptr_array_add(all->entries, gw_entry_ref(reading->entries->pdata[j]));
    g_array_append_vals(all->lines, reading->lines->data, reading->lines->len);
    all->notations |= reading->notations;
  }
  return all;
}
