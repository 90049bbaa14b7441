/* Tries a program on one input after another, several at a time, and remembers how it fared.
 *
 * Inputs are numbered, and the failure with the lowest number is the one that counts, so the
 * results are those that one thread would get. */
#pragma once

#include "gw-progress.h"
#include "gw-test-run.h"

/* Makes input number `index`, or returns NULL to pass it over. May run on any thread. */
typedef GwInput *(*GwInputFunc)(guint index, gpointer data);

/* What a run has shown about one level. */
typedef struct {
  GwSolvedLevel *solved;
  GwSolvedLevel *previous; /* in the same input, or NULL */
  int number;              /* in that input, from 1 */
  char *wrong_output;      /* NULL if the answer was right, or it failed without one */
  gboolean failed;
} GwEvidence;

/* How one search runs the program, and when it ends. A plain value: copy it to vary it. */
typedef struct {
  GwRunLimits run;
  gint64 began;
  gint64 deadline;
  guint max_runs;            /* counting the tester's earlier ones; 0 for no limit */
  gboolean avoids_disputes;  /* passes over levels that gw_mistake_disputed_on() objects to */
  gboolean trusts_time_outs; /* else one is found only if it comes again with nothing beside it */
  const char *activity;      /* translated, for the progress; if NULL, it counts the levels */
} GwSearch;

/* The same settings with so long from now on, or for 0 with no deadline. */
GwSearch gw_search_lasting(GwSearch search, double seconds);

typedef struct {
  /* Set by the owner, once. */
  const GwJudge *judge;
  const GwProgram *program;
  GwLimits limits; /* `threads` is halved after a time-out that does not come again */
  GCancellable *cancellable;
  GwProgress *progress;
  guint32 seed;
  const GHashTable *secrets; /* canonical levels that no search may come upon; or NULL */

  /* To be read. */
  GError *error;      /* the first, after which nothing more is run */
  GArray *evidence;   /* of GwEvidence, in order */
  GHashTable *levels; /* all that have been tried */
  guint n_runs;
  guint n_passes;
  GwUsage peak;
  double fastest_pass; /* in seconds; 0 if nothing has passed */

  /* private */
  GHashTable *verdicts; /* by the text of the input */
} GwTester;

/* Makes the containers of a tester whose other fields are set or zero. */
void gw_tester_init(GwTester *tester);
void gw_tester_clear(GwTester *tester);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwTester, gw_tester_clear)

/* Whether the level is one of the secrets, turned or not. */
gboolean gw_tester_keeps_secret(const GwTester *tester, const GwLevel *level);

/* By an error, cancellation, the deadline or the number of runs. */
gboolean gw_tester_has_stopped(const GwTester *tester, const GwSearch *search);

/* A bit for each GwVerdict, and one more for a missing answer, which seldom has the same cause as
 * a wrong one. */
typedef guint GwVerdicts;
#define GW_ANY_FAILURE (~(1U << GW_VERDICT_NO_FAILURE))

GwVerdicts gw_verdict_bit(const GwTestRun *run);

/* One run, on this thread, whatever is known of the input. NULL on an error or cancellation. */
GwTestRun *gw_tester_run(GwTester *tester, GwInput *input, GwRunLimits limits);

/* Takes note of a run of the same program that was made elsewhere. */
void gw_tester_record(GwTester *tester, const GwTestRun *run);

/* The bit of the verdict that the input has had, or 0 if it has not been tried. */
GwVerdicts gw_tester_recall(const GwTester *tester, const GwInput *input);

/* The first run with one of the `wanted` verdicts among inputs `*index` to count - 1, or NULL.
 * Leaves `index` at its number. An input that has had another verdict is not run again. */
GwTestRun *gw_tester_find(GwTester *tester, const GwSearch *search, GwVerdicts wanted, guint *index,
                          guint count, GwInputFunc func, gpointer data);

/* A GwInputFunc for an array of inputs. */
GwInput *gw_input_from_array(guint index, gpointer inputs);

/* As gw_tester_find(), for all of such an array. */
GwTestRun *gw_tester_find_in(GwTester *tester, const GwSearch *search, GwVerdicts wanted,
                             const GPtrArray *inputs);

/* Whether the program has passed nothing so far, and has only those verdicts on levels of all
 * shapes. FALSE if the search ends before that is known. */
gboolean gw_tester_always_fails(GwTester *tester, const GwSearch *search, GwVerdicts verdicts);
