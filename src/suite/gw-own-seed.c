#include "gw-own-seed.h"

#include "gw-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

static gboolean
fail_with_errno(GError **error)
{
  int code = errno;

  g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
  return FALSE;
}

/* The file appears whole, and link() never replaces one, so the first of several programs wins. */
static gboolean
draw_seed(const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *unique = g_uuid_string_random();
  g_autofree char *draft = g_strconcat(path, "-", unique, NULL);
  g_autoptr(GRand) rand = g_rand_new();
  g_autofree char *text = g_strdup_printf("%u\n", g_rand_int(rand));

  if (g_mkdir_with_parents(folder, 0700) != 0)
    return fail_with_errno(error);
  if (!g_file_set_contents_full(draft, text, -1,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600,
                                error))
    return FALSE;

  gboolean kept = link(draft, path) == 0 || errno == EEXIST || fail_with_errno(error);
  g_unlink(draft);
  return kept;
}

static gboolean
read_seed(const char *path, guint32 *seed, GError **error)
{
  g_autofree char *text = NULL;
  gsize length;
  guint64 number;

  if (!g_file_get_contents(path, &text, &length, error))
    return FALSE;
  if (strlen(text) != length ||
      !g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, G_MAXUINT32, &number, NULL)) {
    g_set_error(error, GW_ERROR, GW_ERROR_INPUT, _("The file does not hold a number from 0 to %u"),
                G_MAXUINT32);
    return FALSE;
  }
  *seed = number;
  return TRUE;
}

gboolean
gw_own_seed_get(guint32 *seed, GError **error)
{
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "gridwright", "seed", NULL);
  g_autoptr(GError) cause = NULL;

  if ((g_file_test(path, G_FILE_TEST_EXISTS) || draw_seed(path, &cause)) &&
      read_seed(path, seed, &cause))
    return TRUE;

  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, GW_ERROR, GW_ERROR_INPUT,
              /* Translators: the first %s is a file, and the second says what is wrong with it. */
              _("Cannot use your own seed in %s: %s. Mend or remove that file, or choose a seed "
                "(--seed)"),
              name, cause->message);
  return FALSE;
}
