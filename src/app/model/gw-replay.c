#include "gw-replay.h"

#include <math.h>

#define PLAYING_STEPS_A_SECOND 1.8
#define SEEKING_STEPS_A_SECOND 4.0
#define FARTHEST_ANIMATED_SEEK 4

struct _GwReplay {
  GObject parent_instance;
  GwTrace *trace;
  double time;
  int target;
  gboolean playing;
  double speed;
  gboolean animated;
};

G_DEFINE_FINAL_TYPE(GwReplay, gw_replay, G_TYPE_OBJECT)

enum {
  PROP_TRACE = 1,
  PROP_STEP,
  PROP_TIME,
  PROP_PLAYING,
  PROP_SPEED,
  PROP_ANIMATED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
gw_replay_finalize(GObject *object)
{
  g_clear_pointer(&GW_REPLAY(object)->trace, gw_trace_unref);
  G_OBJECT_CLASS(gw_replay_parent_class)->finalize(object);
}

static void
gw_replay_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwReplay *self = GW_REPLAY(object);

  switch (id) {
  case PROP_TRACE:
    g_value_set_pointer(value, self->trace);
    break;
  case PROP_STEP:
    g_value_set_int(value, gw_replay_get_step(self));
    break;
  case PROP_TIME:
    g_value_set_double(value, gw_replay_get_time(self));
    break;
  case PROP_PLAYING:
    g_value_set_boolean(value, self->playing);
    break;
  case PROP_SPEED:
    g_value_set_double(value, self->speed);
    break;
  case PROP_ANIMATED:
    g_value_set_boolean(value, self->animated);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_replay_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwReplay *self = GW_REPLAY(object);

  switch (id) {
  case PROP_SPEED:
    gw_replay_set_speed(self, g_value_get_double(value));
    break;
  case PROP_ANIMATED:
    gw_replay_set_animated(self, g_value_get_boolean(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_replay_class_init(GwReplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_replay_get_property;
  object_class->set_property = gw_replay_set_property;
  object_class->finalize = gw_replay_finalize;

  properties[PROP_TRACE] = g_param_spec_pointer("trace", NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_STEP] = g_param_spec_int("step", NULL, NULL, 0, G_MAXINT, 0, GW_PARAM_READABLE);
  properties[PROP_TIME] =
      g_param_spec_double("time", NULL, NULL, 0, G_MAXINT, 0, GW_PARAM_READABLE);
  properties[PROP_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, GW_PARAM_READABLE);
  properties[PROP_SPEED] =
      g_param_spec_double("speed", NULL, NULL, 0.1, 1000, 1, GW_PARAM_READWRITE);
  properties[PROP_ANIMATED] =
      g_param_spec_boolean("animated", NULL, NULL, TRUE, GW_PARAM_READWRITE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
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
move(GwReplay *self, const GwTrace *trace, double time, int target, gboolean playing)
{
  g_autoptr(GwTrace) old_trace = self->trace;
  int old_step = gw_replay_get_step(self);

  g_object_freeze_notify(G_OBJECT(self));
  self->trace = trace != NULL ? gw_trace_ref(trace) : NULL;
  self->target = CLAMP(target, 0, last_step(self));
  self->time = CLAMP(time, 0, last_step(self));
  gw_object_set_flag(self, properties[PROP_PLAYING], &self->playing,
                     playing && gw_replay_is_moving(self));
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TIME]);
  if (gw_replay_get_step(self) != old_step)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STEP]);
  if (self->trace != old_trace)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TRACE]);
  g_object_thaw_notify(G_OBJECT(self));
}

void
gw_replay_reset(GwReplay *self, const GwTrace *trace)
{
  move(self, trace, 0, 0, FALSE);
}

void
gw_replay_reroute(GwReplay *self, const GwTrace *trace)
{
  int step = gw_replay_get_step(self);

  move(self, trace, fmin(self->time, step), step, FALSE);
}

void
gw_replay_seek(GwReplay *self, int step)
{
  gboolean glide = self->animated && fabs(step - self->time) <= FARTHEST_ANIMATED_SEEK;
  move(self, self->trace, glide ? self->time : step, step, FALSE);
}

void
gw_replay_jump(GwReplay *self, int step)
{
  move(self, self->trace, step, step, FALSE);
}

void
gw_replay_set_playing(GwReplay *self, gboolean playing)
{
  if (playing)
    move(self, self->trace, gw_replay_get_step(self) == last_step(self) ? 0 : self->time,
         last_step(self), TRUE);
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

  move(self, self->trace, way >= fabs(left) ? self->target : self->time + copysign(way, left),
       self->target, self->playing);
}

void
gw_replay_set_speed(GwReplay *self, double speed)
{
  if (speed == self->speed)
    return;
  self->speed = speed;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SPEED]);
}

void
gw_replay_set_animated(GwReplay *self, gboolean animated)
{
  gw_object_set_flag(self, properties[PROP_ANIMATED], &self->animated, animated);
}
