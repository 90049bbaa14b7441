/* Files for the tests of writing. Each test has a folder of its own, removed at its end. */
#pragma once

#include <gio/gio.h>

/* Call instead of g_test_init(). */
void disk_init(int *argc, char ***argv);

/* Of a file in the test's folder. Valid until the test ends. */
const char *disk_path(const char *name);
GFile *disk_file(const char *name);

/* Makes the file's folder too. */
void disk_write(const char *name, const char *contents);
void disk_assert_contents(const char *name, const char *contents);

/* The names in a folder, hidden ones too, sorted and with spaces between them. */
void disk_assert_listing(const char *folder, const char *names);

/* Makes the disk seem full to any file that would grow past `bytes`; 0 lifts that. Standard output
 * may be a file too, so print nothing meanwhile. */
void disk_limit_file_size(gsize bytes);
