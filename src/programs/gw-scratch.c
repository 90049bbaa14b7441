#include "gw-scratch.h"

#include <errno.h>
#include <fts.h>
#include <glib/gstdio.h>
#include <sys/statvfs.h>

enum {
  LEAST_FILE_SIZE = 1 << 14
};

GwScratch *
gw_scratch_new(GError **error)
{
  g_autofree char *path = g_dir_make_tmp("gridwright-XXXXXX", error);
  return path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
}

static FTS *
walk(const GwScratch *scratch)
{
  FTS *files =
      fts_open((char *[]){(char *)scratch, NULL}, FTS_PHYSICAL | FTS_XDEV | FTS_NOCHDIR, NULL);

  if (files == NULL)
    g_error("out of memory");
  return files;
}

/* What cannot be removed is left to the system, which clears its temporary folder in time. */
void
gw_scratch_free(GwScratch *scratch)
{
  FTS *files = walk(scratch);

  for (const FTSENT *file; (file = fts_read(files)) != NULL;) {
    if (file->fts_info == FTS_D)
      (void)g_chmod(file->fts_path, S_IRWXU);
    else
      (void)g_remove(file->fts_path);
  }
  fts_close(files);
  g_free(scratch);
}

gboolean
gw_scratch_write(const GwScratch *scratch, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename(scratch, name, NULL);
  return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, S_IRUSR | S_IWUSR,
                                  error);
}

void
gw_scratch_read(const GwScratch *scratch, const char *name, gsize most, GString *text)
{
  g_autofree char *path = g_build_filename(scratch, name, NULL);
  g_autoptr(GMappedFile) file =
      g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;

  if (file != NULL)
    g_string_append_len(text, g_mapped_file_get_contents(file),
                        (gssize)MIN(g_mapped_file_get_length(file), most));
}

gboolean
gw_scratch_exceeds(const GwScratch *scratch, gint64 bytes)
{
  FTS *files = walk(scratch);

  for (const FTSENT *file; (file = fts_read(files)) != NULL && bytes >= 0;) {
    /* A file may well have gone since its folder was listed. */
    if (file->fts_errno != 0 && file->fts_errno != ENOENT)
      bytes = -1;
    else if (file->fts_info == FTS_F || file->fts_info == FTS_D)
      bytes -= MAX(file->fts_statp->st_size, LEAST_FILE_SIZE);
  }
  fts_close(files);
  return bytes < 0;
}

guint64
gw_scratch_room(const GwScratch *scratch)
{
  struct statvfs disk;

  if (statvfs(scratch, &disk) != 0 || disk.f_blocks == 0)
    return G_MAXUINT64;
  return disk.f_files > 0 && disk.f_favail == 0 ? 0 : (guint64)disk.f_bavail * disk.f_frsize;
}
