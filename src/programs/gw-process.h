/* Runs a program that may loop, flood, crash, never read, or leave children behind. */
#pragma once

#include <gio/gio.h>

enum {
  GW_MAX_OUTPUT_MIB = 4,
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
} GwProcessOptions;

typedef enum {
  GW_END_EXITED,
  GW_END_SIGNALLED,
  GW_END_TIMED_OUT,
  GW_END_OUT_OF_MEMORY,
  GW_END_FLOODED,
} GwEnd;

typedef struct {
  GwEnd end;
  int code; /* the exit status or the signal */
  GwUsage usage;
  GString *output;
  GString *errors; /* without its middle if it is long */
} GwProcess;

/* Blocks until the program has ended, and ends the rest of its process group. Fails if the program
 * cannot be started, or on cancellation. */
GwProcess *gw_process_run(const GwProcessOptions *options, GCancellable *cancellable,
                          GError **error);

gboolean gw_process_succeeded(const GwProcess *process);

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

/* The path of a new private folder, which goes with all that is in it when it is freed. */
typedef char GwScratch;
GwScratch *gw_scratch_new(GError **error);
void gw_scratch_free(GwScratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwScratch, gw_scratch_free)

gboolean gw_scratch_write(const GwScratch *scratch, const char *name, const char *text,
                          GError **error);

/* A program's text made fit to show: valid UTF-8 with no control codes, few lines, and none long.
 */
char *gw_output_excerpt(const GString *text);
