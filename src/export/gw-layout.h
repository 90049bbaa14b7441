/* The ways to lay out a set of tests, each for the judges that read it. */
#pragma once

#include <glib.h>

/* Settings store these numbers. */
typedef enum {
  GW_LAYOUT_OJ,           /* 001.in, 001.out */
  GW_LAYOUT_ICPC,         /* data/secret/001.in, .ans, .desc, .png */
  GW_LAYOUT_ICPC_PACKAGE, /* those, and all else that makes a problem */
  GW_LAYOUT_QDUOJ,        /* 1.in, 1.out, and statements */
} GwLayout;

/* On the command line. Ends with NULL. */
extern const char *const gw_layout_ids[];

/* The files of one test. A layout has the first gw_layout_n_parts() of them. */
typedef enum {
  GW_PART_INPUT,
  GW_PART_ANSWER,
  GW_PART_DESCRIPTION,
  GW_PART_PICTURE, /* of the first level */
} GwPart;

guint gw_layout_n_parts(GwLayout layout);

/* Whether it has a title and samples too. */
gboolean gw_layout_has_statement(GwLayout layout);

/* Where the tests are, below the folder that the user chose; may be empty. Static. */
const char *gw_layout_subfolder(GwLayout layout);

/* Such as ".in". Static. */
const char *gw_layout_suffix(GwLayout layout, GwPart part);

/* The digits that each number has in a set of so many tests, or 0 if numbers are not padded. */
int gw_layout_width(GwLayout layout, guint n_tests);

/* Of a file of the test at `index`, such as "data/secret/001.in". */
char *gw_layout_path(GwLayout layout, GwPart part, guint index, int width);

/* Whether a file's name could be that of a test in any layout. */
gboolean gw_name_is_numbered(const char *name);
