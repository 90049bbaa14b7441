/* Finds the students and their programs in a learning system's download, or in any other folders,
 * zip files and source files. All that will be built is read now, but for the source files that
 * can be built where they lie. */
#pragma once

#include "gw-judge.h"
#include "gw-source.h"

#include <gio/gio.h>

typedef struct {
  char *path; /* fit to show: "class.zip/kim/hw.zip/main.py" */
  char *name; /* as its student knows it: "hw.zip/main.py" */
  GwSource *source;
  gboolean shares_headers; /* it includes some that lie among other students' files */
} GwSentProgram;

/* One row of the table: a student of a learning system, or else a program, or the lack of one. It
 * owns all its members, and is immutable. */
typedef struct {
  char *student;
  char *id;    /* the learning system's, or NULL */
  char *label; /* with such an id: the student, told from any other of that name */
  gboolean is_late;
  char *path; /* fit to show */
  char *page; /* the name for its feedback: relative, and unlike any other's */

  GPtrArray *programs; /* of GwSentProgram, the likeliest first; the best counts */
  guint n_rivals;      /* of those: the ones that are no tests or helpers */
  char *problem;       /* translated: why there is no program, or what else could not be read. It
                        * names only the student's own files. May be NULL if there is a program */
} GwSubmission;

/* Blocks. An array of GwSubmission for `paths`, which ends with NULL. The judge, which may be NULL,
 * tells whether a program is a function. Fails if a path is not there, if the only one cannot be
 * read, and if there are no submissions or too many. */
GPtrArray *gw_submissions_find(const char *const *paths, const GwJudge *judge,
                               GCancellable *cancellable, GError **error);

/* Blocks, and answers as gw_detect_judge_of_class() does. Also fails as above. */
const GwJudge *gw_submissions_detect_judge(const char *const *paths, char **reason,
                                           GCancellable *cancellable, GError **error);
