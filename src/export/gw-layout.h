/* What the files of a test set are called, and which files of a folder a new set may touch. */
#pragma once

#include <gio/gio.h>

typedef enum {
  GW_LAYOUT_OJ,   /* 001.in, 001.out */
  GW_LAYOUT_ICPC, /* data/secret/001.in, .ans, .png, .desc */
} GwLayout;

/* The files of one test. A layout has the first gw_layout_n_parts() of them. */
typedef enum {
  GW_PART_INPUT,
  GW_PART_ANSWER,
  GW_PART_DESCRIPTION,
  GW_PART_PICTURE, /* of the first level */
} GwPart;

guint gw_layout_n_parts(GwLayout layout);

/* Where the tests are, below the folder that the user chose; may be empty. Static. */
const char *gw_layout_subfolder(GwLayout layout);

/* The name of a file of the test at `index`, such as "001.in", and the same with its subfolder. */
char *gw_layout_name(GwLayout layout, GwPart part, guint index, guint n_tests);
char *gw_layout_path(GwLayout layout, GwPart part, guint index, guint n_tests);

/* What a new set does to the numbered files in its subfolder. Each array holds names, in order.
 *
 * The earlier set is the run of tests from number 1 that have both an input and an answer, with no
 * gap and in one width. Any other file may be the user's own, however it is named. */
typedef struct {
  GPtrArray *replaced; /* the new set needs their names */
  GPtrArray *removed;  /* the rest of the earlier set */
  GPtrArray *kept;     /* a judge may take them for tests, so the user should hear of them */
} GwFolderChanges;

/* Only looks. The folder need not exist. Blocks. */
GwFolderChanges *gw_folder_changes_find(GFile *folder, GwLayout layout, guint n_tests,
                                        GError **error);
void gw_folder_changes_free(GwFolderChanges *changes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwFolderChanges, gw_folder_changes_free)

/* Whether a file is replaced or removed, which takes the user's consent. */
gboolean gw_folder_changes_lose_files(const GwFolderChanges *changes);

/* A line for each array that has names, as things to come or as `done`. May be empty. */
char *gw_folder_changes_describe(const GwFolderChanges *changes, gboolean done);
