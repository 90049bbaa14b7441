#include "gw-layout.h"

#include <string.h>

enum {
  MIN_WIDTH = 3,
};

const char *const gw_layout_ids[] = {
    [GW_LAYOUT_OJ] = "oj",
    [GW_LAYOUT_ICPC] = "icpc",
    [GW_LAYOUT_ICPC_PACKAGE] = "icpc-package",
    [GW_LAYOUT_QDUOJ] = "qduoj",
    NULL,
};

static const struct {
  const char *subfolder;
  const char *suffixes[GW_PART_PICTURE + 2]; /* for each part; ends with NULL */
} layouts[] = {
    [GW_LAYOUT_OJ] = {"", {".in", ".out"}},
    [GW_LAYOUT_ICPC] = {"data/secret", {".in", ".ans", ".desc", ".png"}},
    [GW_LAYOUT_ICPC_PACKAGE] = {"data/secret", {".in", ".ans", ".desc", ".png"}},
    [GW_LAYOUT_QDUOJ] = {"", {".in", ".out"}},
};

guint
gw_layout_n_parts(GwLayout layout)
{
  return g_strv_length((GStrv)layouts[layout].suffixes);
}

gboolean
gw_layout_has_statement(GwLayout layout)
{
  return layout == GW_LAYOUT_ICPC_PACKAGE || layout == GW_LAYOUT_QDUOJ;
}

const char *
gw_layout_subfolder(GwLayout layout)
{
  return layouts[layout].subfolder;
}

const char *
gw_layout_suffix(GwLayout layout, GwPart part)
{
  g_assert(part < gw_layout_n_parts(layout));
  return layouts[layout].suffixes[part];
}

/* Padded names sort as their numbers do, but QDUOJ looks for "1.in" and finds no other. */
int
gw_layout_width(GwLayout layout, guint n_tests)
{
  return layout == GW_LAYOUT_QDUOJ ? 0 : MAX(MIN_WIDTH, g_snprintf(NULL, 0, "%u", n_tests));
}

char *
gw_layout_path(GwLayout layout, GwPart part, guint index, int width)
{
  g_autofree char *name =
      g_strdup_printf("%0*u%s", width, index + 1, gw_layout_suffix(layout, part));
  return g_build_filename(layouts[layout].subfolder, name, NULL);
}

gboolean
gw_name_is_numbered(const char *name)
{
  gsize digits = strspn(name, "0123456789");

  for (gsize i = 0; digits > 0 && i < G_N_ELEMENTS(layouts); i++)
    if (g_strv_contains(layouts[i].suffixes, name + digits))
      return TRUE;
  return FALSE;
}
