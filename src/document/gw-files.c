#include "gw-files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
  MAX_LINKS = 40,
  NEW_FILE_MODE = 0666,
};

static gboolean
fail_because(GError **error, GIOErrorEnum code, const char *path, const char *reason)
{
  g_autofree char *name = g_filename_display_basename(path);
  /* Translators: a file or folder, then a reason such as "No space left on device". */
  g_set_error(error, G_IO_ERROR, (int)code, _("“%1$s” cannot be written: %2$s"), name, reason);
  return FALSE;
}

gboolean
gw_file_fail(GError **error, const char *path, int errno_value)
{
  return fail_because(error, g_io_error_from_errno(errno_value), path,
                      errno_value == ENOENT ? _("Its folder does not exist")
                                            : g_strerror(errno_value));
}

gboolean
gw_file_check_not_input(GFile *output, GFile *input, GError **error)
{
  const char *paths[] = {g_file_peek_path(output), g_file_peek_path(input)};
  GStatBuf files[2];

  for (int i = 0; i < 2; i++)
    if (paths[i] == NULL || g_stat(paths[i], &files[i]) != 0)
      return TRUE;
  return files[0].st_dev != files[1].st_dev || files[0].st_ino != files[1].st_ino ||
         fail_because(error, G_IO_ERROR_EXISTS, paths[0], _("The levels were read from it"));
}

const char *
gw_file_writable_path(GFile *file, GError **error)
{
  const char *path = g_file_peek_path(file);

  if (path == NULL) {
    g_autofree char *name = g_file_get_parse_name(file);
    fail_because(error, G_IO_ERROR_NOT_SUPPORTED, name,
                 _("It is not in a local or mounted folder"));
  }
  return path;
}

int
gw_file_create(const char *path, const void *data, gsize size)
{
  FILE *file = g_fopen(path, "wxe");
  if (file == NULL)
    return errno;

  int failure = size > 0 && fwrite(data, 1, size, file) < size ? errno : 0;
  return fclose(file) != 0 && failure == 0 ? errno : failure;
}

/* Unlike realpath(), also follows a link to a file that does not exist yet. */
static char *
follow_links(const char *start)
{
  char *path = g_strdup(start);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link(path, NULL);
    if (target == NULL)
      break;
    g_autofree char *folder = g_path_get_dirname(path);
    g_free(path);
    path = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return path;
}

/* NULL if there is no such file. */
static char *
query_etag(GFile *file)
{
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info != NULL
             ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE))
             : NULL;
}

static gboolean
check_unchanged(GFile *file, const char *etag, GError **error)
{
  g_autofree char *current = etag != NULL ? query_etag(file) : NULL;
  return current == NULL || g_str_equal(current, etag) ||
         fail_because(error, G_IO_ERROR_WRONG_ETAG, g_file_peek_path(file),
                      _("Another program has changed it"));
}

/* Renaming asks nothing of the file that it replaces, so the asking is done here. */
static gboolean
check_replaceable(const char *path, const GStatBuf *old, GError **error)
{
  if (S_ISDIR(old->st_mode))
    return gw_file_fail(error, path, EISDIR);
  if (!S_ISREG(old->st_mode))
    return fail_because(error, G_IO_ERROR_NOT_REGULAR_FILE, path, _("It is not an ordinary file"));
  if ((old->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || g_access(path, W_OK) != 0)
    return fail_because(error, G_IO_ERROR_PERMISSION_DENIED, path, _("It is read-only"));
  return TRUE;
}

/* Only as far as it goes: portals and FAT have neither owners nor modes to set. */
static void
restore_permissions(const char *path, const GStatBuf *old)
{
  if (chown(path, old->st_uid, old->st_gid) != 0 && chown(path, (uid_t)-1, old->st_gid) != 0)
    g_debug("The saved file cannot keep its group: %s", g_strerror(errno));
  g_chmod(path, old->st_mode & ALLPERMS);
}

/* GLib's message names the temporary file and a system call. Only its end is the reason. */
static gboolean
fail_to_write(GError **error, const char *path, const GError *cause)
{
  const char *reason = g_strrstr(cause->message, ": ");

  if (cause->code == G_FILE_ERROR_NOENT)
    return gw_file_fail(error, path, ENOENT);
  return fail_because(error, g_io_error_from_file_error(cause->code), path,
                      reason != NULL ? reason + strlen(": ") : cause->message);
}

gboolean
gw_file_replace(GFile *file, GBytes *contents, const char *etag, char **new_etag, GError **error)
{
  if (gw_file_writable_path(file, error) == NULL)
    return FALSE;

  g_autofree char *path = follow_links(g_file_peek_path(file));
  GStatBuf old;
  gboolean exists = g_stat(path, &old) == 0;
  if (!exists && errno != ENOENT)
    return gw_file_fail(error, path, errno);
  if ((exists && !check_replaceable(path, &old, error)) || !check_unchanged(file, etag, error))
    return FALSE;

  g_autoptr(GError) cause = NULL;
  if (!g_file_set_contents_full(path, g_bytes_get_data(contents, NULL),
                                (gssize)g_bytes_get_size(contents),
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                exists ? (int)(old.st_mode & ACCESSPERMS) : NEW_FILE_MODE, &cause))
    return fail_to_write(error, path, cause);

  if (exists)
    restore_permissions(path, &old);
  if (new_etag != NULL)
    *new_etag = query_etag(file);
  return TRUE;
}
