/* Tells a learning system's students apart by the names in its download. Private to grading.
 *
 *   Moodle  Full Name_ID_assignsubmission_PLUGIN/FILE, or with "_/" or "_" before the file
 *   Canvas  lastfirst_[LATE_]ID_FILEID_FILE, and lastfirst_[LATE_]ID_text.html
 *
 * See Moodle's mod/assign/classes/downloader.php and feedback/file/importziplib.php, and Canvas's
 * lib/content_zipper.rb. */
#pragma once

#include "gw-class-files.h"

/* It owns all its members. */
typedef struct {
  char *name;
  char *id;   /* empty for Moodle's default group */
  char *page; /* the name under which the system takes a page of feedback back */
  gboolean is_late;
  gboolean is_renamed; /* the system may have turned "main.py" into "main-1.py" */
  GwClassFile *folder; /* their files, under the names that they gave them */
} GwStudent;

/* Moves what belongs to such students out of the tree. An array of GwStudent, in its order. */
GPtrArray *gw_downloads_take_students(GwClassFile *top);
