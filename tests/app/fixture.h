/* A session with no window, for testing the editor's models. */
#pragma once

#include "gw-session.h"
#include "support.h"

/* Runs the main loop until the condition holds. After two minutes the test fails, and names it. */
#define AWAIT(condition)                                                                           \
  do {                                                                                             \
    guint deadline = fixture_add_deadline(G_STRLOC ": " #condition);                               \
    while (!(condition))                                                                           \
      g_main_context_iteration(NULL, TRUE);                                                        \
    g_source_remove(deadline);                                                                     \
  } while (0)

guint fixture_add_deadline(const char *what);

/* g_test_init() and g_test_run(), with a scratch folder as the user's home. GLib's own isolation
 * leaks, which would hide real leaks from the sanitizer. */
void fixture_init(int *argc, char ***argv);
int fixture_run(void);
void fixture_empty_home(void);

/* With default settings, and no animation. */
GwSession *fixture_session(void);

void fixture_add(GwSession *session, const GwLevel *level);
void fixture_add_sketch(GwSession *session, const char *puzzle_id, const char *sketch);

/* A level that no search proves in the time of a test. */
GwLevel *fixture_endless_level(void);

/* The sketches, names and notes of the whole document. */
char *fixture_spell(GwSession *session);

/* Makes one random edit with the tools or in the list. */
void fixture_edit_at_random(GwSession *session, GRand *rand);

/* Stops and frees the session, and waits for its jobs. */
void fixture_end(GwSession *session);
