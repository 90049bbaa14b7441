/* Runs a program that may loop, flood, crash, never read, or leave children behind. */
#pragma once

#include "gw-scratch.h"

#include <gio/gio.h>

enum {
  GW_MAX_OUTPUT_MIB = 4,
  GW_MAX_FILES_MIB = 256, /* for each file, and for all those of a confined program */
  GW_MAX_PROCESSES = 64,  /* of a confined program */
  GW_MAX_THREADS = 1024,  /* likewise */
};

/* What one run may spend. Zero means no limit. */
typedef struct {
  double seconds;     /* by the clock, besides any time that it waits for a core */
  double cpu_seconds; /* of all its threads */
  gsize memory;       /* the bytes that it may have in use */
} GwRunLimits;

#define GW_RUN_LIMITS_DEFAULT ((GwRunLimits){.seconds = 5})

/* What one run has spent, in the same terms; or the most of each over several runs. */
typedef struct {
  double seconds;
  double cpu_seconds;
  gsize memory;
} GwUsage;

typedef struct {
  const char *const *argv; /* the program is named by an absolute path */
  const char *folder;      /* to run in; its input and temporary files go there too */
  const char *input;
  GwRunLimits limits;
  gboolean ignores_output; /* standard output is thrown away */
  gsize stack;             /* in bytes; 0 leaves it as it is */

  /* If it is to be confined to its folder. Both end with NULL. */
  const char *const *readable;  /* the paths that it may read besides */
  const char *const *variables; /* its environment, but for HOME and TMPDIR */
} GwProcessOptions;

typedef enum {
  GW_END_EXITED,
  GW_END_SIGNALLED,
  GW_END_TIMED_OUT,
  GW_END_OUT_OF_MEMORY,
  GW_END_FLOODED,
  GW_END_FILLED_DISK,
  GW_END_SWARMED, /* too many processes or threads */
} GwEnd;

typedef struct {
  GwEnd end;
  int code; /* the exit status or the signal */
  gboolean was_confined;
  GwUsage usage;
  GString *output;
  GString *errors; /* without its middle if it is long */
} GwProcess;

/* Blocks until the program has ended, and ends the rest of its process group. Fails if the program
 * cannot be started, if it fails for want of room on the disk, or on cancellation. */
GwProcess *gw_process_run(const GwProcessOptions *options, GCancellable *cancellable,
                          GError **error);

gboolean gw_process_succeeded(const GwProcess *process);

/* Whether it was confined, and its messages tell of a refusal. The kernel does not say. */
gboolean gw_process_was_refused(const GwProcess *process);

/* The limits of a judge, whose time holds by the clock as well. Zero leaves either at its default.
 */
GwRunLimits gw_run_limits_of_judge(double seconds, gsize memory);

/* Rounded up. */
guint gw_usage_mebibytes(const GwUsage *usage);

/* Whether the program mostly slept or waited, so that its CPU time says too little. */
gboolean gw_usage_is_idle(const GwUsage *usage);

/* Its CPU time, or if it was idle its time by the clock. */
double gw_usage_time(const GwUsage *usage);

void gw_process_free(GwProcess *process);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwProcess, gw_process_free)

/* A program's text made fit to show: valid UTF-8 with no control codes, few lines, and none long.
 */
char *gw_output_excerpt(const GString *text);
