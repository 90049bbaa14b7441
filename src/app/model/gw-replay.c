#include "gw-replay.h"

#include <math.h>

#define PLAYING_STEPS_A_SECOND 1.8
#define SEEKING_STEPS_A_SECOND 4.0
#define FARTHEST_ANIMATED_SEEK 4

struct _GwReplay {
  GwModel parent_instance;
  GwTrace *trace;
  double time;
  int target;
  gboolean playing;
  double speed;
  gboolean animated;
};

G_DEFINE_FINAL_TYPE(GwReplay, gw_replay, GW_TYPE_MODEL)

static void
gw_replay_finalize(GObject *object)
{
  g_clear_pointer(&GW_REPLAY(object)->trace, gw_trace_unref);
  G_OBJECT_CLASS(gw_replay_parent_class)->finalize(object);
}

static void
gw_replay_class_init(GwReplayClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_replay_finalize;
}

static void
gw_replay_init(GwReplay *self)
{
  self->speed = 1;
  self->animated = TRUE;
}

GwReplay *
gw_replay_new(void)
{
  return g_object_new(GW_TYPE_REPLAY, NULL);
}

const GwTrace *
gw_replay_get_trace(GwReplay *self)
{
  return self->trace;
}

static int
last_step(GwReplay *self)
{
  return self->trace != NULL ? self->trace->n_steps : 0;
}

int
gw_replay_get_step(GwReplay *self)
{
  return self->playing ? (int)self->time : self->target;
}

double
gw_replay_get_time(GwReplay *self)
{
  return self->animated ? self->time : gw_replay_get_step(self);
}

gboolean
gw_replay_is_playing(GwReplay *self)
{
  return self->playing;
}

gboolean
gw_replay_is_moving(GwReplay *self)
{
  return self->time != self->target;
}

/* Every change ends here. */
static void
move(GwReplay *self, double time, int target, gboolean playing, guint what)
{
  int old_step = gw_replay_get_step(self);
  gboolean was_moving = gw_replay_is_moving(self);
  gboolean was_playing = self->playing;

  self->target = CLAMP(target, 0, last_step(self));
  self->time = CLAMP(time, 0, last_step(self));
  self->playing = playing && gw_replay_is_moving(self);

  if (gw_replay_get_step(self) != old_step)
    what |= GW_REPLAY_STEP;
  if (gw_replay_is_moving(self) != was_moving || self->playing != was_playing)
    what |= GW_REPLAY_MOTION;
  gw_model_changed(self, what);
}

static void
set_trace(GwReplay *self, const GwTrace *trace)
{
  G_GNUC_UNUSED g_autoptr(GwTrace) old = self->trace;
  self->trace = trace != NULL ? gw_trace_ref(trace) : NULL;
}

void
gw_replay_reset(GwReplay *self, const GwTrace *trace)
{
  set_trace(self, trace);
  move(self, 0, 0, FALSE, GW_REPLAY_LINE);
}

void
gw_replay_reroute(GwReplay *self, const GwTrace *trace)
{
  int step = gw_replay_get_step(self);

  set_trace(self, trace);
  move(self, fmin(self->time, step), step, FALSE, GW_REPLAY_LINE);
}

void
gw_replay_seek(GwReplay *self, int step)
{
  gboolean glide = self->animated && fabs(step - self->time) <= FARTHEST_ANIMATED_SEEK;
  move(self, glide ? self->time : step, step, FALSE, 0);
}

void
gw_replay_jump(GwReplay *self, int step)
{
  move(self, step, step, FALSE, 0);
}

void
gw_replay_set_playing(GwReplay *self, gboolean playing)
{
  if (playing)
    move(self, gw_replay_get_step(self) == last_step(self) ? 0 : self->time, last_step(self), TRUE,
         0);
  else if (self->playing)
    gw_replay_seek(self, (int)ceil(gw_replay_get_time(self)));
}

void
gw_replay_advance(GwReplay *self, double seconds)
{
  double left = self->target - self->time;
  /* A seek that has fallen behind the keys catches up. */
  double rate = self->playing ? PLAYING_STEPS_A_SECOND * self->speed
                              : SEEKING_STEPS_A_SECOND * fmax(1, fabs(left));
  double way = rate * seconds;

  move(self, way >= fabs(left) ? self->target : self->time + copysign(way, left), self->target,
       self->playing, 0);
}

void
gw_replay_set_speed(GwReplay *self, double speed)
{
  self->speed = speed;
}

void
gw_replay_set_animated(GwReplay *self, gboolean animated)
{
  self->animated = animated;
}
