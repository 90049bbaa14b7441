/* Saving a document, and every way for it to fail with the old file whole. */
#include "disk.h"
#include "reading.h"

#include "gw-error.h"
#include "gw-save.h"

#include <glib/gstdio.h>
#include <unistd.h>

static gboolean
save_with_note(const char *name, const char *note, const char *etag, char **new_etag,
               GError **error)
{
  g_autoptr(GwLevel) level = support_level("fullboard", ".*");
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  g_ptr_array_add(entries, gw_entry_new(level, NULL, note));
  return gw_save_to_file(entries, disk_file(name), etag, new_etag, error);
}

static void
assert_saves(const char *name, const char *read_from)
{
  g_assert_true(save_with_note(name, NULL, NULL, NULL, NULL));
  g_autoptr(GwReading) reading = gw_load_file(disk_file(read_from), NULL, NULL);
  assert_summary(reading, ".*");
}

static void
assert_fails(const char *name, GIOErrorEnum code, const char *reason)
{
  g_autoptr(GError) error = NULL;

  g_assert_false(save_with_note(name, NULL, NULL, NULL, &error));
  g_assert_error(error, G_IO_ERROR, (int)code);
  g_assert_nonnull(strstr(error->message, reason));
}

static void
assert_untouched(void)
{
  disk_assert_contents("old", "old");
  disk_assert_listing("", "old");
}

static int
mode_of(const char *name)
{
  GStatBuf status;
  g_assert_cmpint(g_stat(disk_path(name), &status), ==, 0);
  return (int)(status.st_mode & ALLPERMS);
}

static void
test_permissions(void)
{
  mode_t mask = umask(027);
  assert_saves("new", "new");
  g_assert_cmpint(mode_of("new"), ==, 0640);

  g_chmod(disk_path("new"), 0664);
  assert_saves("new", "new");
  g_assert_cmpint(mode_of("new"), ==, 0664);
  disk_assert_listing("", "new");
  umask(mask);
}

static void
test_longest_name(void)
{
  /* The temporary file's name is longer. */
  g_autofree char *name = g_strnfill(NAME_MAX - strlen(".XXXXXX"), 'n');
  g_autofree char *too_long = g_strnfill(NAME_MAX, 'n');

  assert_saves(name, name);
  assert_fails(too_long, G_IO_ERROR_FILENAME_TOO_LONG, g_strerror(ENAMETOOLONG));
}

static void
test_links(void)
{
  disk_write("folder/old", "old");
  g_assert_cmpint(symlink("folder/old", disk_path("link")), ==, 0);
  g_assert_cmpint(symlink("folder/new", disk_path("dangling")), ==, 0);
  g_assert_cmpint(symlink("loop", disk_path("loop")), ==, 0);

  assert_saves("link", "folder/old");
  assert_saves("dangling", "folder/new");
  assert_fails("loop", G_IO_ERROR_TOO_MANY_LINKS, "loop");
  g_assert_true(g_file_test(disk_path("link"), G_FILE_TEST_IS_SYMLINK));
}

/* Through links, which are what makes g_file_replace() write in place. */
static void
test_disk_full(void)
{
  static const char *const names[] = {"old", "hard", "soft"};

  disk_write("old", "old");
  g_assert_cmpint(link(disk_path("old"), disk_path("hard")), ==, 0);
  g_assert_cmpint(symlink("old", disk_path("soft")), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GError) error = NULL;
    disk_limit_file_size(20);
    gboolean saved = save_with_note(names[i], NULL, NULL, NULL, &error);
    disk_limit_file_size(0);

    g_assert_false(saved);
    g_assert_nonnull(strstr(error->message, g_strerror(EFBIG)));
    disk_assert_contents(names[i], "old");
  }
  disk_assert_listing("", "hard old soft");
}

static void
test_read_only(void)
{
  disk_write("old", "old");
  g_chmod(disk_path("old"), 0444);
  assert_fails("old", G_IO_ERROR_PERMISSION_DENIED, "read-only");
  assert_untouched();
}

static void
test_no_place(void)
{
  disk_write("folder/file", "");
  g_assert_cmpint(mkfifo(disk_path("pipe"), 0600), ==, 0);

  assert_fails("gone/new", G_IO_ERROR_NOT_FOUND, "folder does not exist");
  assert_fails("folder", G_IO_ERROR_IS_DIRECTORY, "folder");
  assert_fails("pipe", G_IO_ERROR_NOT_REGULAR_FILE, "ordinary file");
}

static void
test_changed_by_another_program(void)
{
  g_autofree char *etag = NULL;
  g_autofree char *next_etag = NULL;
  g_autoptr(GError) error = NULL;

  g_assert_true(save_with_note("old", NULL, NULL, &etag, NULL));
  g_autoptr(GwReading) reading = gw_load_file(disk_file("old"), NULL, NULL);
  g_assert_cmpstr(reading->etag, ==, etag);
  g_assert_true(save_with_note("old", NULL, etag, &next_etag, NULL));

  /* The clock of a file system may not have moved since the save. */
  disk_write("old", "old");
  g_assert_true(g_file_set_attribute_uint64(disk_file("old"), G_FILE_ATTRIBUTE_TIME_MODIFIED, 1,
                                            G_FILE_QUERY_INFO_NONE, NULL, NULL));
  g_assert_false(save_with_note("old", NULL, next_etag, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_untouched();

  g_unlink(disk_path("old"));
  g_assert_true(save_with_note("old", NULL, next_etag, NULL, NULL));
}

static void
test_too_large(void)
{
  g_autofree char *note = g_strnfill(GW_MAX_INPUT_BYTES, 'n');
  g_autoptr(GError) error = NULL;

  disk_write("old", "old");
  g_assert_false(save_with_note("old", note, NULL, NULL, &error));
  g_assert_error(error, GW_ERROR, GW_ERROR_TOO_LARGE);
  assert_untouched();
}

int
main(int argc, char **argv)
{
  disk_init(&argc, &argv);
  g_test_add_func("/save/permissions", test_permissions);
  g_test_add_func("/save/longest-name", test_longest_name);
  g_test_add_func("/save/links", test_links);
  g_test_add_func("/save/disk-full", test_disk_full);
  g_test_add_func("/save/read-only", test_read_only);
  g_test_add_func("/save/no-place", test_no_place);
  g_test_add_func("/save/changed-by-another-program", test_changed_by_another_program);
  g_test_add_func("/save/too-large", test_too_large);
  return g_test_run();
}
