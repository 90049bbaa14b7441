#include "disk.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

void
disk_init(int *argc, char ***argv)
{
  g_test_init(argc, argv, NULL);
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
}

static int
remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return remove(path);
}

static void
remove_folder(gpointer data)
{
  char **folder = data;

  g_assert_cmpint(nftw(*folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), ==, 0);
  g_clear_pointer(folder, g_free);
}

const char *
disk_path(const char *name)
{
  /* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks. */
  static char *folder;
  if (folder == NULL) {
    folder = g_dir_make_tmp("gridwright-test-XXXXXX", NULL);
    g_test_queue_destroy(remove_folder, &folder);
  }

  char *path = g_build_filename(folder, name, NULL);
  g_test_queue_free(path);
  return path;
}

GFile *
disk_file(const char *name)
{
  GFile *file = g_file_new_for_path(disk_path(name));
  g_test_queue_unref(file);
  return file;
}

void
disk_write(const char *name, const char *contents)
{
  g_autofree char *folder = g_path_get_dirname(disk_path(name));

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_assert_true(g_file_set_contents(disk_path(name), contents, -1, NULL));
}

void
disk_assert_contents(const char *name, const char *contents)
{
  g_autofree char *actual = NULL;

  g_assert_true(g_file_get_contents(disk_path(name), &actual, NULL, NULL));
  g_assert_cmpstr(actual, ==, contents);
}

static int
compare_names(gconstpointer a, gconstpointer b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

void
disk_assert_listing(const char *folder, const char *names)
{
  g_autoptr(GDir) dir = g_dir_open(disk_path(folder), 0, NULL);
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);

  for (const char *name; (name = g_dir_read_name(dir)) != NULL;)
    g_ptr_array_add(found, g_strdup(name));
  g_ptr_array_sort(found, compare_names);
  g_ptr_array_add(found, NULL);

  g_autofree char *listing = g_strjoinv(" ", (GStrv)found->pdata);
  g_assert_cmpstr(listing, ==, names);
}

void
disk_limit_file_size(gsize bytes)
{
  struct rlimit limit;

  g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &limit), ==, 0);
  limit.rlim_cur = bytes > 0 ? bytes : limit.rlim_max;
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &limit), ==, 0);
}
