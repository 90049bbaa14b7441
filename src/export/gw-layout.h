/* The ways to lay out a set of tests, each for the judges that read it. All that differs between
 * them is in one const table, and all pointers here but gw_layout_path()'s are static. */
#pragma once

#include <glib.h>

/* The files of one test. A layout has the first gw_layout_n_parts() of them. */
typedef enum {
  GW_PART_INPUT,
  GW_PART_ANSWER,
  GW_PART_DESCRIPTION,
  GW_PART_PICTURE, /* of the first level */
} GwPart;

typedef enum {
  GW_LANGUAGE_ENGLISH,
  GW_LANGUAGE_KOREAN,
} GwStatementLanguage;

typedef enum {
  GW_FILE_PROGRAM,
  GW_FILE_CHECKER, /* a program, for a judge with several right outputs only */
  GW_FILE_TEX,
  GW_FILE_MARKDOWN,
  GW_FILE_PAGE,
  GW_FILE_PAGE_IN_BOTH, /* languages */
  GW_FILE_ICPC_SETTINGS,
  GW_FILE_DOMJUDGE_SETTINGS,
  GW_FILE_HYDRO_SETTINGS,
} GwFileKind;

/* A file that is of no test. */
typedef struct {
  const char *path;
  GwFileKind kind;
  GwStatementLanguage language;
  const char *source; /* of a program, for gw_package_program() */
} GwLayoutFile;

typedef struct {
  const char *id;      /* on the command line and in the settings */
  const char *name;    /* N_ */
  const char *summary; /* N_: a line of --help */

  const char *subfolder; /* of the tests, below the folder that the user chose; may be empty */
  const char *suffixes[GW_PART_PICTURE + 2]; /* for each part; ends with NULL */
  const GwLayoutFile *files;                 /* ends with one that has no path */

  gboolean is_unpadded;   /* its numbers */
  gboolean has_statement; /* and so a title and samples */
  gboolean is_package;    /* of the ICPC: it has files for its samples, a solution, a strict name */
  gboolean checker_solves; /* since it is given no answer file */
} GwLayout;

/* The first is the default. Ends with one that has no id. */
extern const GwLayout gw_layouts[];

/* NULL if there is none of that id. */
const GwLayout *gw_layout_find(const char *id);

guint gw_layout_n_parts(const GwLayout *layout);

/* The digits that each number has in a set of so many tests, or 0 if numbers are not padded. */
int gw_layout_width(const GwLayout *layout, guint n_tests);

/* Of a file of the test at `index`, such as "data/secret/001.in". */
char *gw_layout_path(const GwLayout *layout, GwPart part, guint index, int width);

/* Every layout has one. */
const GwLayoutFile *gw_layout_checker(const GwLayout *layout);

/* Whether a file's name could be that of a test in any layout. */
gboolean gw_name_is_numbered(const char *name);
