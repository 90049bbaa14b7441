#include "gw-layout.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MIN_WIDTH = 3,
};

/* Hydro would take a folder named "checker" for testlib's. */
#define ICPC_CHECKER                                                                               \
  "output_validators/replay/checker.c", GW_FILE_CHECKER, .source = "checker-icpc.c"

static const GwLayoutFile oj_files[] = {
    {"checker/checker.c", GW_FILE_CHECKER, .source = "checker-oj.c"},
    {NULL},
};

static const GwLayoutFile icpc_files[] = {{ICPC_CHECKER}, {NULL}};

static const GwLayoutFile package_files[] = {
    {"problem.yaml", GW_FILE_ICPC_SETTINGS},
    {"problem_statement/problem.en.tex", GW_FILE_TEX},
    {"problem_statement/problem.ko.tex", GW_FILE_TEX, GW_LANGUAGE_KOREAN},
    {"input_validators/validator/validator.c", GW_FILE_PROGRAM, .source = "validator.c"},
    {ICPC_CHECKER},
    {"submissions/accepted/solution.c", GW_FILE_PROGRAM, .source = "solution.c"},
    {"domjudge-problem.ini", GW_FILE_DOMJUDGE_SETTINGS},
    {"problem.html", GW_FILE_PAGE_IN_BOTH}, /* DOMjudge takes only one statement */
    {"problem_en.md", GW_FILE_MARKDOWN},
    {"problem_ko.md", GW_FILE_MARKDOWN, GW_LANGUAGE_KOREAN},
    {"testdata/config.yaml", GW_FILE_HYDRO_SETTINGS},
    {NULL},
};

static const GwLayoutFile qduoj_files[] = {
    {"statement.en.html", GW_FILE_PAGE},
    {"statement.ko.html", GW_FILE_PAGE, GW_LANGUAGE_KOREAN},
    {"checker.c", GW_FILE_CHECKER, .source = "checker-qduoj.c"},
    {NULL},
};

const GwLayout gw_layouts[] = {
    {
        .id = "oj",
        .name = N_("online-judge-tools"),
        .summary = N_("Inputs and answers, for online-judge-tools"),
        .subfolder = "",
        .suffixes = {".in", ".out"},
        .files = oj_files,
    },
    {
        .id = "icpc",
        .name = N_("ICPC Test Data"),
        .summary = N_("The test data of an ICPC package"),
        .subfolder = "data/secret",
        .suffixes = {".in", ".ans", ".desc", ".png"},
        .files = icpc_files,
    },
    {
        .id = "icpc-package",
        .name = N_("Kattis, DOMjudge, Hydro"),
        .summary = N_("A whole problem for Kattis, DOMjudge and Hydro"),
        .subfolder = "data/secret",
        .suffixes = {".in", ".ans", ".desc", ".png"},
        .files = package_files,
        .has_statement = TRUE,
        .is_package = TRUE,
    },
    {
        .id = "qduoj",
        .name = N_("QDUOJ"),
        .summary = N_("A whole problem for QDUOJ"),
        .subfolder = "",
        .suffixes = {".in", ".out"},
        .is_unpadded = TRUE, /* it looks for "1.in", and finds no other */
        .files = qduoj_files,
        .has_statement = TRUE,
        .checker_solves = TRUE,
    },
    {NULL},
};

const GwLayout *
gw_layout_find(const char *id)
{
  for (const GwLayout *layout = gw_layouts; layout->id != NULL; layout++)
    if (g_str_equal(layout->id, id))
      return layout;
  return NULL;
}

guint
gw_layout_n_parts(const GwLayout *layout)
{
  return g_strv_length((GStrv)layout->suffixes);
}

/* Padded names sort as their numbers do. */
int
gw_layout_width(const GwLayout *layout, guint n_tests)
{
  return layout->is_unpadded ? 0 : MAX(MIN_WIDTH, g_snprintf(NULL, 0, "%u", n_tests));
}

char *
gw_layout_path(const GwLayout *layout, GwPart part, guint index, int width)
{
  g_assert(part < gw_layout_n_parts(layout));

  g_autofree char *name = g_strdup_printf("%0*u%s", width, index + 1, layout->suffixes[part]);
  return g_build_filename(layout->subfolder, name, NULL);
}

const GwLayoutFile *
gw_layout_checker(const GwLayout *layout)
{
  const GwLayoutFile *file = layout->files;

  for (; file->kind != GW_FILE_CHECKER; file++)
    g_assert(file->path != NULL);
  return file;
}

gboolean
gw_name_is_numbered(const char *name)
{
  gsize digits = strspn(name, "0123456789");

  for (const GwLayout *layout = gw_layouts; digits > 0 && layout->id != NULL; layout++)
    if (g_strv_contains(layout->suffixes, name + digits))
      return TRUE;
  return FALSE;
}
