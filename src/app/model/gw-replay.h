/* The line on the board and the moment of it that is shown. It has no clock of its own: the canvas
 * calls gw_replay_advance() once a frame while it is moving.
 *
 * Properties: "trace", "step", "time" and "playing"; and "speed" and "animated", to set. */
#pragma once

#include "gw-object.h"
#include "gw-trace.h"

#define GW_TYPE_REPLAY (gw_replay_get_type())
G_DECLARE_FINAL_TYPE(GwReplay, gw_replay, GW, REPLAY, GObject)

GwReplay *gw_replay_new(void);

/* NULL if there is no finished level. */
const GwTrace *gw_replay_get_trace(GwReplay *self);

/* Shows the beginning of another line. */
void gw_replay_reset(GwReplay *self, const GwTrace *trace);
/* Changes to a line that agrees with the old one up to the present step, and stays there. */
void gw_replay_reroute(GwReplay *self, const GwTrace *trace);

/* The step last reached while playing, and otherwise the one that it is at or is heading for. */
int gw_replay_get_step(GwReplay *self);
/* What to draw, in steps. */
double gw_replay_get_time(GwReplay *self);

/* Both pause. Seeking to a step nearby is animated. */
void gw_replay_seek(GwReplay *self, int step);
void gw_replay_jump(GwReplay *self, int step);

/* Playing from the end starts again. */
void gw_replay_set_playing(GwReplay *self, gboolean playing);
gboolean gw_replay_is_playing(GwReplay *self);
gboolean gw_replay_is_moving(GwReplay *self);
void gw_replay_advance(GwReplay *self, double seconds);

void gw_replay_set_speed(GwReplay *self, double speed);
/* Without animation, pieces are only ever shown at rest. */
void gw_replay_set_animated(GwReplay *self, gboolean animated);
