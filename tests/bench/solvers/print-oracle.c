/* Prints the plain oracle's answer for each level on standard input. */
#include "gw-load.h"
#include "oracle.h"

int
main(void)
{
  g_autoptr(GFile) file = g_file_new_for_path("/dev/stdin");
  g_autoptr(GError) error = NULL;
  g_autoptr(GwReading) reading = gw_load_file(file, NULL, &error);

  g_assert_no_error(error);
  for (guint i = 0; i < reading->entries->len; i++) {
    const GwEntry *entry = reading->entries->pdata[i];
    g_print("%d\n", oracle_level_moves(entry->level));
  }
  return 0;
}
