/* Between a window's levels and the testing of programs. */
#pragma once

#include "gw-session.h"

/* Shows the level that a report blames, which it adds unless the document has it. */
void gw_session_open_counter_example(GwSession *session, const GwJudge *judge,
                                     const GwReport *report);

/* Plays the report's wrong moves on the level shown, or the best line if it has none. */
void gw_session_replay_report(GwSession *session, const GwReport *report);
