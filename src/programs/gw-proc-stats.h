/* What /proc tells of running processes. One that has just ended counts for nothing. */
#pragma once

#include <glib.h>

/* The most that a process has had in use, in bytes. */
gsize gw_proc_peak_memory(GPid pid);

/* The longest that any of its present threads has been ready and had no core, in microseconds. */
gint64 gw_proc_waiting(GPid pid);

/* On the whole machine. */
guint gw_proc_count_threads(void);

typedef struct {
  guint processes;
  guint threads;
  gsize memory;    /* in use, besides the files that they map */
  gint64 unlinked; /* the bytes of open files that have no name */
} GwGroupStats;

/* Of a process group. Stops once it has found more than `most` processes. */
GwGroupStats gw_proc_measure_group(GPid group, guint most);
