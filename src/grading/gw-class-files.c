#include "gw-class-files.h"

#include "gw-budget.h"
#include "gw-error.h"
#include "gw-headers.h"
#include "gw-patterns.h"
#include "gw-text.h"
#include "gw-wrapped-code.h"
#include "gw-zip.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
  MAX_SOURCE_MIB = 1,
  MAX_NOTEBOOK_MIB = 16, /* with its pictures */
  MAX_ARCHIVE_MIB = 64,  /* within another */
  MAX_NESTING = 4,       /* of archives */
  MAX_DEPTH = 32,        /* of folders, in one archive or on the disk */
  MAX_PATH_BYTES = 1024,
};

typedef struct {
  int n_files;
  int unpacked_mib;
  int code_mib; /* which is kept in memory */
} Limits;

static const Limits student_limits = {10000, 128, 16};
static const Limits class_limits = {500000, G_MAXINT, 1024};

/* What has been read of the whole class, or of one archive in it with those inside that. */
typedef struct {
  int n_files;
  guint64 unpacked;
  guint64 kept;
} Tally;

typedef struct {
  GCancellable *cancellable;
  gboolean is_student; /* the tally is an archive's */
  int nesting;
  Tally tally;
} Reader;

/* A student's name may start with a dot. */
#define PASSED_OVER                                                                                \
  "(?i)\\A(?:\\.(?![^_]++_\\d++_assignsubmission_)|"                                               \
  "(?:__MACOSX|__pycache__|node_modules|site-packages|venv|CMakeFiles)\\z)"

/* What mail and learning systems make of a source's name. */
#define DISGUISE "(?i)(?:-\\d++| ?\\(\\d++\\))?\\.txt\\z"
#define NOTEBOOK "(?i)\\.ipynb\\z"
#define TYPED_PAGE "(?:_assignsubmission_onlinetext[^/]*/?[^/]*|_text)\\.html\\z"

static char *
undisguise(const char *name)
{
  return g_regex_replace_literal(gw_pattern(DISGUISE), name, -1, 0, "", 0, NULL);
}

char *
gw_class_file_build_name(const GwClassFile *file, const char *name)
{
  g_autofree char *bare = undisguise(name);

  if (file->language == NULL || gw_language_of(bare, NULL) == file->language)
    return g_steal_pointer(&bare);

  g_autofree char *stem =
      g_regex_replace_literal(gw_pattern("\\.[^./]*+\\z"), bare, -1, 0, "", 0, NULL);
  return g_strdup_printf("%s.%.*s", stem, (int)strcspn(file->language->suffixes, " "),
                         file->language->suffixes);
}

void
gw_class_file_free(gpointer data)
{
  GwClassFile *file = data;

  g_free(file->name);
  g_free(file->path);
  g_clear_pointer(&file->children, g_ptr_array_unref);
  g_free(file->problem);
  g_clear_pointer(&file->code, g_bytes_unref);
  g_free(file->disk_path);
  g_free(file);
}

static GwClassFile *
make_folder(GwClassFile *file)
{
  file->children = g_ptr_array_new_with_free_func(gw_class_file_free);
  return file;
}

/* macOS stores Hangul as separate letters, which other systems show that way. */
static GwClassFile *
add_child(Reader *reader, GwClassFile *folder, const char *raw_name)
{
  GwClassFile *child = g_new0(GwClassFile, 1);
  g_autofree char *name = gw_stored_name(raw_name);

  child->name = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
  child->path = g_build_filename(folder->path, name, NULL);
  g_ptr_array_add(folder->children, child);
  reader->tally.n_files++;
  return child;
}

static void
set_problem(GwClassFile *file, const GError *error)
{
  g_clear_pointer(&file->children, g_ptr_array_unref);
  /* Translators: %1$s is a file, and %2$s the reason. */
  file->problem = g_strdup_printf(_("“%1$s” could not be read: %2$s"), file->name, error->message);
}

static gboolean
fail_with_errno(GError **error)
{
  int code = errno;

  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
  return FALSE;
}

static gboolean
refuse_link(GError **error)
{
  g_set_error_literal(error, GW_ERROR, GW_ERROR_INPUT,
                      _("It is a link, and links are not followed"));
  return FALSE;
}

static gboolean
check_depth(int depth, int most, GError **error)
{
  if (depth > most)
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE, _("It is nested more than %d deep"), most);
  return depth <= most;
}

static gboolean
can_go_on(const Reader *reader, GError **error)
{
  Limits limits = reader->is_student ? student_limits : class_limits;

  if (reader->tally.n_files > limits.n_files)
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE, _("It holds more than %d files"),
                limits.n_files);
  else if (reader->tally.unpacked / GW_MIB >= (guint64)limits.unpacked_mib)
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE, _("It unpacks to more than %d MiB"),
                limits.unpacked_mib);
  else if (reader->tally.kept / GW_MIB >= (guint64)limits.code_mib)
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE, _("It holds more than %d MiB of code"),
                limits.code_mib);
  else
    return !g_cancellable_set_error_if_cancelled(reader->cancellable, error);
  return FALSE;
}

typedef enum {
  KIND_OTHER,
  KIND_SOURCE,
  KIND_TEXT,
  KIND_PAGE,
  KIND_NOTEBOOK,
  KIND_ARCHIVE,
} Kind;

static Kind
kind_of(const GwClassFile *file)
{
  g_autofree char *bare = undisguise(file->name);

  if (gw_language_of(bare, NULL) != NULL || gw_is_header(bare))
    return KIND_SOURCE;
  return gw_matches(NOTEBOOK, bare)                ? KIND_NOTEBOOK
         : gw_matches("(?i)\\.zip\\z", file->name) ? KIND_ARCHIVE
         : gw_matches(TYPED_PAGE, file->path)      ? KIND_PAGE
         : !g_str_equal(bare, file->name)          ? KIND_TEXT
                                                   : KIND_OTHER;
}

static gsize
most_bytes(Kind kind)
{
  return GW_MIB * (kind == KIND_ARCHIVE    ? MAX_ARCHIVE_MIB
                   : kind == KIND_NOTEBOOK ? MAX_NOTEBOOK_MIB
                                           : MAX_SOURCE_MIB);
}

static gboolean
check_size(Kind kind, gsize size, GError **error)
{
  if (size > most_bytes(kind))
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE, _("It is over the limit of %d MiB"),
                (int)(most_bytes(kind) / GW_MIB));
  return size <= most_bytes(kind);
}

/* Text that turns out to be no code is an attachment like any other. */
static gboolean
unwrap(GwClassFile *file, Kind kind, GBytes *bytes, GError **error)
{
  g_autofree char *text = gw_text_decode(bytes);
  g_autofree char *code = text == NULL            ? NULL
                          : kind == KIND_NOTEBOOK ? gw_code_of_notebook(text)
                          : kind == KIND_PAGE     ? gw_code_of_page(text)
                                                  : gw_code_of_text(text);

  file->is_guess = kind != KIND_NOTEBOOK;
  if (code == NULL) {
    if (!file->is_guess)
      g_set_error_literal(error, GW_ERROR, GW_ERROR_INPUT, _("The notebook is damaged"));
    return file->is_guess;
  }
  file->language = file->is_guess ? gw_language_recognise(code, NULL) : gw_language_of(".py", NULL);
  if (file->language != NULL)
    file->code = g_bytes_new(code, strlen(code));
  return TRUE;
}

static gboolean
keep_code(Reader *reader, GwClassFile *file, Kind kind, GBytes *bytes, GError **error)
{
  g_autofree char *bare = undisguise(file->name);

  if (!check_size(kind, g_bytes_get_size(bytes), kind == KIND_TEXT ? NULL : error))
    return kind == KIND_TEXT;
  if (kind == KIND_SOURCE) {
    /* A copy, since the bytes may be a mapped file's or have room to spare. */
    file->code = g_bytes_new(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    file->language = gw_language_of(bare, NULL);
  } else if (!unwrap(file, kind, bytes, error)) {
    return FALSE;
  }
  reader->tally.kept += file->code != NULL ? g_bytes_get_size(file->code) : 0;
  return TRUE;
}

static gboolean read_archive(Reader *reader, GwClassFile *file, GBytes *bytes, GError **error);

/* An archive within the class has limits of its own, so that it can cost only its own row. */
static gboolean
read_inner_archive(Reader *reader, GwClassFile *file, GBytes *bytes, GError **error)
{
  Reader own = {reader->cancellable, TRUE, reader->nesting};

  if (reader->is_student)
    return read_archive(reader, file, bytes, error);
  if (!read_archive(&own, file, bytes, error))
    return FALSE;
  reader->tally.kept += own.tally.kept;
  reader->tally.n_files += own.tally.n_files;
  return TRUE;
}

static gboolean
read_entry(Reader *reader, GwZip *zip, GwClassFile *file, GError **error)
{
  Kind kind = kind_of(file);

  if (kind == KIND_OTHER)
    return TRUE;

  g_autoptr(GBytes) bytes = gw_zip_take(zip, most_bytes(kind), error);
  /* One that fails may have been unpacked to its end. */
  reader->tally.unpacked += (bytes != NULL ? g_bytes_get_size(bytes) : most_bytes(kind));
  if (bytes == NULL)
    return FALSE;
  if (kind != KIND_ARCHIVE)
    return keep_code(reader, file, kind, bytes, error);
  return check_size(kind, g_bytes_get_size(bytes), error) &&
         read_inner_archive(reader, file, bytes, error);
}

/* The new file for an entry, in its folders, which are kept in `folders` by their paths. NULL for a
 * folder, and for what is passed over; ".." counts as hidden. What lies too deep gives a file and
 * an error. */
static GwClassFile *
place_entry(Reader *reader, GwClassFile *folder, GHashTable *folders, const GwZipEntry *entry,
            GError **error)
{
  g_autofree char *name = g_strndup(entry->name, MAX_PATH_BYTES);
  g_auto(GStrv) parts = g_strsplit_set(name, "/\\", 0);
  g_autoptr(GString) path = g_string_new(NULL);

  for (int i = 0; parts[i] != NULL; i++) {
    if (parts[i][0] == '\0' || g_str_equal(parts[i], "."))
      continue;
    if (gw_matches(PASSED_OVER, parts[i]))
      break;
    if (!check_depth(i, MAX_DEPTH, error) ||
        (parts[i + 1] == NULL && entry->type != G_FILE_TYPE_DIRECTORY))
      return add_child(reader, folder, parts[i]);

    g_string_append_printf(path, "%s/", parts[i]);
    if (!g_hash_table_contains(folders, path->str))
      g_hash_table_insert(folders, g_strdup(path->str),
                          make_folder(add_child(reader, folder, parts[i])));
    folder = g_hash_table_lookup(folders, path->str);
  }
  return NULL;
}

static gboolean
read_entries(Reader *reader, GwZip *zip, GwClassFile *top, GError **error)
{
  g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GwZipEntry entry;

  while (can_go_on(reader, error) && gw_zip_next(zip, &entry, error)) {
    if (entry.name == NULL)
      return TRUE;

    g_autoptr(GError) problem = NULL;
    GwClassFile *file = place_entry(reader, top, folders, &entry, &problem);
    if (problem != NULL || (file != NULL && !(entry.type == G_FILE_TYPE_SYMBOLIC_LINK
                                                  ? refuse_link(&problem)
                                                  : read_entry(reader, zip, file, &problem))))
      set_problem(file, problem);
  }
  return FALSE;
}

static gboolean
read_archive(Reader *reader, GwClassFile *file, GBytes *bytes, GError **error)
{
  g_autoptr(GwZip) zip =
      check_depth(reader->nesting + 1, MAX_NESTING, error) ? gw_zip_open(bytes, error) : NULL;

  file->is_archive = TRUE;
  reader->nesting++;
  gboolean is_read = zip != NULL && read_entries(reader, zip, make_folder(file), error);
  reader->nesting--;
  return is_read;
}

static gboolean
read_disk_file(Reader *reader, GwClassFile *file, const char *path, int depth, GError **error)
{
  Kind kind = kind_of(file);

  if (kind == KIND_OTHER)
    return TRUE;

  /* GLib's own message would give the whole path, which is not for a student's eyes. */
  g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, FALSE, NULL);
  if (mapped == NULL)
    return fail_with_errno(error);

  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(mapped);
  if (kind == KIND_ARCHIVE)
    return (depth == 0 ? read_archive : read_inner_archive)(reader, file, bytes, error);
  if (gw_language_of(path, NULL) != NULL)
    file->disk_path = g_strdup(path);
  return keep_code(reader, file, kind, bytes, error);
}

static gboolean
read_disk_folder(Reader *reader, GwClassFile *folder, const char *path, int depth, GError **error)
{
  g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);

  if (listing == NULL)
    return fail_with_errno(error);
  if (!check_depth(depth, MAX_DEPTH, error))
    return FALSE;
  make_folder(folder);
  for (const char *name; can_go_on(reader, error);) {
    if ((name = g_dir_read_name(listing)) == NULL)
      return TRUE;

    g_autofree char *below = g_build_filename(path, name, NULL);
    g_autoptr(GError) problem = NULL;
    GStatBuf status;
    if (gw_matches(PASSED_OVER, name) || g_lstat(below, &status) != 0 ||
        !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode) || S_ISLNK(status.st_mode)))
      continue;

    GwClassFile *child = add_child(reader, folder, name);
    if (!(S_ISLNK(status.st_mode)   ? refuse_link(&problem)
          : S_ISDIR(status.st_mode) ? read_disk_folder(reader, child, below, depth + 1, &problem)
                                    : read_disk_file(reader, child, below, depth + 1, &problem)))
      set_problem(child, problem);
  }
  return FALSE;
}

static int
compare_keys(gconstpointer one, gconstpointer other, gpointer keys)
{
  return strcmp(g_hash_table_lookup(keys, *(gconstpointer *)one),
                g_hash_table_lookup(keys, *(gconstpointer *)other));
}

static void
sort_below(GwClassFile *folder)
{
  if (folder->children == NULL)
    return;

  g_autoptr(GHashTable) keys = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint i = 0; i < folder->children->len; i++) {
    GwClassFile *child = folder->children->pdata[i];
    g_hash_table_insert(keys, child, g_utf8_collate_key_for_filename(child->name, -1));
    sort_below(child);
  }
  g_ptr_array_sort_with_data(folder->children, compare_keys, keys);
}

/* What the user names is theirs, so it may be hidden or a link. */
static gboolean
read_path(Reader *reader, GwClassFile *top, const char *path, gboolean is_alone, GError **error)
{
  g_autofree char *whole = g_canonicalize_filename(path, NULL);
  g_autofree char *name = g_path_get_basename(whole);
  GwClassFile *file = add_child(reader, top, g_strdelimit(name, "/", '_'));
  g_autoptr(GError) problem = NULL;
  GStatBuf status;

  g_free(file->path);
  file->path = g_filename_display_name(path);

  gboolean exists = g_stat(path, &status) == 0 || fail_with_errno(&problem);
  gboolean is_folder = exists && S_ISDIR(status.st_mode);
  if (exists &&
      (is_folder ? read_disk_folder(reader, file, path, 0, &problem)
                 : !S_ISREG(status.st_mode) || read_disk_file(reader, file, path, 0, &problem))) {
    sort_below(file);
    return TRUE;
  }
  if (g_cancellable_set_error_if_cancelled(reader->cancellable, error))
    return FALSE;
  if (exists && can_go_on(reader, NULL) && !(is_alone && (is_folder || file->is_archive))) {
    set_problem(file, problem);
    return TRUE;
  }
  g_set_error(error, GW_ERROR, problem->domain == GW_ERROR ? problem->code : GW_ERROR_INPUT,
              "%s: %s", file->path, problem->message);
  return FALSE;
}

GwClassFile *
gw_class_files_read(const char *const *paths, GCancellable *cancellable, GError **error)
{
  g_autoptr(GwClassFile) top = make_folder(g_new0(GwClassFile, 1));
  Reader reader = {cancellable};

  top->name = g_strdup("");
  top->path = g_strdup("");
  for (const char *const *path = paths; *path != NULL; path++)
    if (!read_path(&reader, top, *path, paths[1] == NULL, error))
      return NULL;
  return g_steal_pointer(&top);
}
