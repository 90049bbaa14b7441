#include "gw-feedback.h"

#include "gw-feedback-level.h"
#include "gw-feedback-page.h"
#include "gw-files.h"
#include "gw-parallel.h"
#include "gw-zip.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
  FOLDER_MODE = 0777,
  HEAD_BYTES = 1024, /* of a page, within which it has its mark */
};

typedef struct {
  const GwGrading *grading;
  GPtrArray *grades; /* those that have their report */
  GPtrArray *pages;  /* a GwStoredFile for each */
  GwProgress *progress;
  GCancellable *cancellable;
  _Atomic guint n_done;
} Work;

static gboolean
is_zip(const char *path)
{
  return g_regex_match_simple("\\.zip\\z", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean
is_page(GBytes *bytes)
{
  gsize size = 0;
  const char *text = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;

  return size > 0 && g_strstr_len(text, (gssize)MIN(size, HEAD_BYTES), GW_FEEDBACK_MARK) != NULL;
}

/* NULL if it cannot be read. */
static GBytes *
map_file(const char *path)
{
  g_autoptr(GMappedFile) file =
      g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
  return file != NULL ? g_mapped_file_get_bytes(file) : NULL;
}

/* Any other zip file may be the download, the tests or a student's work. */
static gboolean
holds_only_pages(const char *path)
{
  g_autoptr(GBytes) bytes = map_file(path);
  g_autoptr(GwZip) zip = bytes != NULL ? gw_zip_open(bytes, NULL) : NULL;

  for (GwZipEntry entry; zip != NULL && gw_zip_next(zip, &entry, NULL);) {
    if (entry.name == NULL)
      return TRUE;

    g_autoptr(GBytes) head = gw_zip_take(zip, HEAD_BYTES, NULL);
    if (!is_page(head))
      break;
  }
  /* A file chooser may have made the file already. */
  return bytes != NULL && g_bytes_get_size(bytes) == 0;
}

static gboolean
refuse_to_replace(const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);

  g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
              _("“%s” is not earlier feedback, and is left alone. Choose another name."), name);
  return FALSE;
}

gboolean
gw_feedback_check_path(const char *path, GError **error)
{
  g_autofree char *whole = g_canonicalize_filename(path, NULL);
  g_autofree char *parent = g_path_get_dirname(whole);

  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return g_access(parent, W_OK) == 0 || gw_file_fail(error, path, errno);
  return (is_zip(path) ? holds_only_pages(path) : g_file_test(path, G_FILE_TEST_IS_DIR)) ||
         refuse_to_replace(path, error);
}

static void
report_progress(const Work *work)
{
  guint n_done = work->n_done;

  gw_progress_report(work->progress, (double)n_done / MAX(work->grades->len, 1),
                     _("Wrote feedback for %1$u of %2$u"), n_done, work->grades->len);
}

static gboolean
make_page(guint index, gpointer data)
{
  Work *work = data;
  const GwGrade *grade = work->grades->pdata[index];
  g_autoptr(GwReport) shown = gw_feedback_find_level(work->grading, grade, work->cancellable);
  g_autoptr(GBytes) page = gw_feedback_make_page(work->grading, grade, shown);

  work->pages->pdata[index] = gw_stored_file_new(grade->submission->page, page);
  work->n_done++;
  report_progress(work);
  return TRUE;
}

static GwStoredFile *
copy_page(guint index, gconstpointer pages, GError **error)
{
  const GwStoredFile *page = ((const GPtrArray *)pages)->pdata[index];
  return gw_stored_file_new(page->name, page->bytes);
}

static gboolean
write_zip(const GPtrArray *pages, const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) zip = gw_zip_write(pages->len, copy_page, pages, error);

  return zip != NULL && gw_file_replace(file, zip, NULL, NULL, error);
}

/* The folder may hold students' own files and links. */
static gboolean
check_free(const char *folder, const GwStoredFile *page, GError **error)
{
  g_autofree char *path = g_build_filename(folder, page->name, NULL);
  g_autofree char *parent = g_path_get_dirname(path);
  g_autoptr(GBytes) old = map_file(path);
  GStatBuf status;

  if (strchr(page->name, '/') != NULL && g_file_test(parent, G_FILE_TEST_IS_SYMLINK))
    return refuse_to_replace(parent, error);
  return g_lstat(path, &status) != 0 || (S_ISREG(status.st_mode) && is_page(old)) ||
         refuse_to_replace(path, error);
}

static gboolean
write_folder(const GPtrArray *pages, const char *folder, GError **error)
{
  for (guint i = 0; i < pages->len; i++)
    if (!check_free(folder, pages->pdata[i], error))
      return FALSE;
  for (guint i = 0; i < pages->len; i++) {
    const GwStoredFile *page = pages->pdata[i];
    g_autoptr(GFile) file = g_file_new_build_filename(folder, page->name, NULL);
    g_autofree char *parent = g_path_get_dirname(g_file_peek_path(file));
    if (g_mkdir_with_parents(parent, FOLDER_MODE) != 0)
      return gw_file_fail(error, parent, errno);
    if (!gw_file_replace(file, page->bytes, NULL, NULL, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
gw_feedback_write(const GwGrading *grading, const char *path, GwProgress *progress,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) grades = g_ptr_array_new();
  g_autoptr(GPtrArray) pages = g_ptr_array_new();
  Work work = {grading, grades, pages, progress, cancellable};

  if (!gw_feedback_check_path(path, error))
    return FALSE;
  for (guint i = 0; i < grading->n_grades; i++)
    if (grading->grades[i].report != NULL)
      g_ptr_array_add(grades, &grading->grades[i]);
  g_ptr_array_set_size(pages, (int)grades->len);
  report_progress(&work);
  g_ptr_array_set_size(pages, (int)gw_parallel_for(grades->len, gw_limits_threads(grading->limits),
                                                   cancellable, make_page, &work));
  g_ptr_array_set_free_func(pages, gw_stored_file_free);
  return !g_cancellable_set_error_if_cancelled(cancellable, error) &&
         (is_zip(path) ? write_zip : write_folder)(pages, path, error);
}
