/* A person's program, built if need be and ready to be run any number of times, on any threads. */
#pragma once

#include "gw-judge.h"
#include "gw-process.h"
#include "gw-source.h"

/* For a program that is built from source and has no limit of its own. A command runs as it would
 * from a shell. */
enum {
  GW_MAX_MEMORY_MIB = 2048
};

/* Atomically reference-counted. */
typedef struct GwProgram GwProgram;

/* Whether sources are built and run confined, from now on and in this whole process. They are,
 * until the user says otherwise. A command is the user's own, and never is. */
void gw_programs_set_confined(gboolean confined);

/* Whether a source can be run at all: not if it must be confined and the kernel cannot. */
gboolean gw_programs_can_run(GError **error);

/* The name of the function that the judge calls, or NULL if it runs whole programs. */
const char *gw_program_function_for(const GwJudge *judge);

/* Blocks. Builds a copy of a source, with a driver if the judge calls a function. If it does not
 * compile, returns NULL with no error and sets `messages` to what the compiler said. An error is
 * never the code's fault. Since a command will run elsewhere, its arguments that name files in the
 * current folder are made absolute. */
GwProgram *gw_program_new(const GwJudge *judge, const GwSource *source, char **messages,
                          GCancellable *cancellable, GError **error);

GwProgram *gw_program_ref(GwProgram *program);
void gw_program_unref(GwProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwProgram, gw_program_unref)

/* Whether its answer is what a function returns, rather than what it prints. */
gboolean gw_program_is_function(const GwProgram *program);

/* The data files that its code names, such as input.txt. Ends with NULL. Borrowed. */
const char *const *gw_program_get_file_names(const GwProgram *program);

/* Whether a run finds the input in those files too, and may print to one. Set it before the program
 * is shared. */
void gw_program_set_supplied(GwProgram *program, gboolean is_supplied);
gboolean gw_program_is_supplied(const GwProgram *program);

/* Translated sentences on what a confined program may do, for one that was refused something. */
const char *gw_program_explain_refusal(void);

/* One run in a fresh process and a fresh folder. For a function, `level` gives the arguments, and
 * the output is its result, or empty if it never returned. Fails as gw_process_run() does. */
GwProcess *gw_program_run(const GwProgram *program, const char *input, const GwLevel *level,
                          GwRunLimits limits, GCancellable *cancellable, GError **error);
