#include "gw-files.h"

#include <errno.h>
#include <fcntl.h>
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

/* Closes `fd` in any case. Returns 0 or an errno. */
static int
write_and_close(int fd, const char *data, gsize size, gboolean durable)
{
  int failure = 0;

  while (size > 0 && failure == 0) {
    gssize written = write(fd, data, size);
    if (written >= 0) {
      data += written;
      size -= written;
    } else if (errno != EINTR) {
      failure = errno;
    }
  }
  /* Some file systems cannot sync, and some report a full disk only now. */
  if (failure == 0 && durable && g_fsync(fd) != 0 && errno != EINVAL && errno != ENOTSUP)
    failure = errno;
  if (close(fd) != 0 && failure == 0)
    failure = errno;
  return failure;
}

int
gw_file_create(const char *path, const void *data, gsize size)
{
  int fd = g_open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
  return fd >= 0 ? write_and_close(fd, data, size, FALSE) : errno;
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
copy_permissions(int fd, const GStatBuf *old)
{
  if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
    g_debug("The saved file cannot keep its group: %s", g_strerror(errno));
  fchmod(fd, old->st_mode & ALLPERMS);
}

/* Makes a rename outlast a power cut, where the folder allows it. */
static void
sync_folder(const char *folder)
{
  int fd = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (fd >= 0)
    write_and_close(fd, NULL, 0, TRUE);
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
  if (exists && !check_replaceable(path, &old, error))
    return FALSE;

  /* The document portal grants one file, but lets a sibling be made and renamed onto it. */
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *draft = g_build_filename(folder, ".gridwright-XXXXXX", NULL);
  int fd = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, exists ? S_IRUSR | S_IWUSR : NEW_FILE_MODE);
  if (fd < 0)
    return gw_file_fail(error, path, errno);
  if (exists)
    copy_permissions(fd, &old);

  int failure =
      write_and_close(fd, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), TRUE);
  /* The tag is checked last, to leave another program the least time to slip in. */
  gboolean saved = (failure == 0 || gw_file_fail(error, path, failure)) &&
                   check_unchanged(file, etag, error) &&
                   (g_rename(draft, path) == 0 || gw_file_fail(error, path, errno));
  if (!saved) {
    g_unlink(draft);
    return FALSE;
  }

  if (new_etag != NULL)
    *new_etag = query_etag(file);
  sync_folder(folder);
  return TRUE;
}
