/* Works out which of one student's files are programs, and which of the others each one needs.
 * Private to grading. */
#pragma once

#include "gw-class-files.h"
#include "gw-judge.h"

enum {
  GW_MAX_TRIED = 10 /* of one student's programs */
};

/* A program in one or more files. It borrows its main file, and owns the rest. */
typedef struct {
  const GwClassFile *file;
  char *sent_name;    /* below the student's folder */
  char *name;         /* to build it under; as in a GwSource, and so are the helpers */
  GPtrArray *helpers; /* NULL if it needs none */
  gboolean is_minor;  /* it is more likely a test or a helper that can also be run */
} GwProject;

typedef enum {
  /* The folder is sure to be one student's, so all that can be run is worth a try. Otherwise minor
   * programs are left out, and if several are left, none may use another. */
  GW_PROJECTS_OWN = 1 << 0,
  GW_PROJECTS_RENAMED = 1 << 1, /* "util-1.py" may stand for "util.py" */
} GwProjectFlags;

/* An array of GwProject, the likeliest first. The judge may be NULL. */
GPtrArray *gw_projects_find(const GwClassFile *folder, const GwJudge *judge, GwProjectFlags flags);

/* How many files at or below this one start a program, going by their own text alone. */
guint gw_projects_count_starts(const GwClassFile *file, const GwJudge *judge);
