/* Runs a fuzz target as an ordinary test: on each file of its corpus, cut at every length. */
#include "fuzz.h"

static void
test_corpus(void)
{
  const char *folder = g_test_get_filename(G_TEST_DIST, "fuzz", "corpus", FUZZ_TARGET, NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  int n_files = 0;

  g_assert_nonnull(dir);
  for (const char *name; (name = g_dir_read_name(dir)) != NULL; n_files++) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *contents = NULL;
    gsize size;

    g_test_message("%s", name);
    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    for (gsize length = 0; length <= size; length++) {
      g_autofree uint8_t *data = g_memdup2(contents, length);
      LLVMFuzzerTestOneInput(data, length);
    }
  }
  g_assert_cmpint(n_files, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fuzz/" FUZZ_TARGET, test_corpus);
  return g_test_run();
}
