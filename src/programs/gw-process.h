/* Runs a program that may loop, flood, crash, never read, or leave children behind. */
#pragma once

#include <gio/gio.h>

enum {
  GW_MAX_OUTPUT_MIB = 4,
};

typedef struct {
  const char *const *argv; /* the program is named by an absolute path */
  const char *folder;      /* to run in; its input and temporary files go there too */
  const char *input;
  double seconds;          /* besides any time that it waits for a core; 0 for no limit */
  gboolean ignores_output; /* standard output is thrown away */
  gsize stack;             /* in bytes; 0 leaves it as it is */
  gsize memory;            /* the bytes that the main process may have in use; 0 for no limit */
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
  double seconds;
  GString *output;
  GString *errors; /* without its middle if it is long */
} GwProcess;

/* Blocks until the program has ended, and ends the rest of its process group. Fails if the program
 * cannot be started, or on cancellation. */
GwProcess *gw_process_run(const GwProcessOptions *options, GCancellable *cancellable,
                          GError **error);

gboolean gw_process_succeeded(const GwProcess *process);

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
