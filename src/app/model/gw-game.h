/* Decides which line is on the board, and puts it in the replay. Outside Play it is the best line,
 * or a branch that the user followed with best play after it. In Play it is the game so far, in
 * which the computer may take a side. Both are kept for each level while others are shown.
 *
 * Property: "side", to set. Signal: "changed", when anything else that can be read may differ. */
#pragma once

#include "gw-live-measures.h"
#include "gw-replay.h"
#include "gw-tree.h"

#define GW_TYPE_GAME (gw_game_get_type())
G_DECLARE_FINAL_TYPE(GwGame, gw_game, GW, GAME, GObject)

/* The user's side: the index of a player, or all of them. */
enum {
  GW_SIDE_BOTH = -1
};

GwGame *gw_game_new(GSettings *settings, GwDocument *document, GwResult *result,
                    GwLiveMeasures *measures, GwReplay *replay);

gboolean gw_game_is_play(GwGame *self);
/* For the session, whose view decides this. */
void gw_game_set_play(GwGame *self, gboolean play);

/* Until this is called, the user takes the side of each duel that can win. */
void gw_game_set_side(GwGame *self, int side);
gboolean gw_game_is_computer(GwGame *self, int player);
/* Whether the position shown in Play ends the game in the user's favour. */
gboolean gw_game_is_won(GwGame *self);
/* Whether the answer must not be shown: in Play, until the user has won or asked for it. */
gboolean gw_game_keeps_secret(GwGame *self);

/* These act on the position shown, and do nothing if there is none. */
void gw_game_move(GwGame *self, GwMove move);
void gw_game_note_hint(GwGame *self);
void gw_game_solve_from_here(GwGame *self);
/* Back to the user's last turn. */
void gw_game_take_back(GwGame *self);
/* Back to the best line, or to the beginning of the game. */
void gw_game_restart(GwGame *self);

/* These show any position of the level: a step of a line, or a node. */
void gw_game_go_to(GwGame *self, const GwTrace *line, int step);
void gw_game_follow(GwGame *self, const GwNode *node);

/* Replays moves from the beginning, up to the first illegal one. Without a `start`, a puzzle that
 * needs one takes that of the line shown. */
void gw_game_replay_line(GwGame *self, GwCell start, const char *line);

/* It has no moves until a line is found, and is NULL without a finished level. */
const GwTrace *gw_game_get_best_line(GwGame *self);
/* Whether the line shown outside Play is not the best line. */
gboolean gw_game_is_detour(GwGame *self);
/* Why the last request came to nothing, or NULL. */
const char *gw_game_get_refusal(GwGame *self);
