/* Between a window's levels and the testing of programs. */
#pragma once

#include "gw-session.h"

/* A test for each level of the judge's puzzle, as gw_test_feed_new() takes them. */
GPtrArray *gw_session_tests_for(GwSession *session, const GwJudge *judge, gboolean shown_first);

/* Shows the level that a report blames, which it adds unless the document has it. */
void gw_session_open_counter_example(GwSession *session, const GwJudge *judge,
                                     const GwReport *report);

/* Plays the report's wrong moves on the level shown, or the best line if it has none. */
void gw_session_replay_report(GwSession *session, const GwReport *report);
