/* A person's program, built if need be and ready to be run any number of times, on any threads. */
#pragma once

#include "gw-judge.h"
#include "gw-process.h"

/* For a program that is built from source. A command runs as it would from a shell. */
enum {
  GW_MAX_MEMORY_MIB = 2048
};

typedef struct GwProgram GwProgram;

/* Blocks. Builds a copy of the source, with a driver if the judge calls a function. If it does not
 * compile, returns NULL with no error and sets `messages` to what the compiler said. */
GwProgram *gw_program_build(const GwJudge *judge, const char *path, char **messages,
                            GCancellable *cancellable, GError **error);

/* Since it will run elsewhere, arguments that name files in the current folder are made absolute.
 */
GwProgram *gw_program_new_command(const char *const *command, GError **error);

void gw_program_free(GwProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwProgram, gw_program_free)

/* Whether its answer is what a function returns, rather than what it prints. */
gboolean gw_program_is_function(const GwProgram *program);

/* One run in a fresh process and a fresh folder. For a function, `level` gives the arguments, and
 * the output is its result, or empty if it never returned. Fails as gw_process_run() does. */
GwProcess *gw_program_run(const GwProgram *program, const char *input, const GwLevel *level,
                          double seconds, GCancellable *cancellable, GError **error);
