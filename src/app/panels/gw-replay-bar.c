#include "gw-replay-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_COUNT_CHARS 6

struct _GwReplayBar {
  GwPanel parent_instance;
  GtkButton *play_button;
  GtkRange *scale;
  GtkLabel *count_label;
  GtkMenuButton *speed_button;
};

G_DEFINE_FINAL_TYPE(GwReplayBar, gw_replay_bar, GW_TYPE_PANEL)

static void
show_step(GwReplayBar *self)
{
  GwReplay *replay = gw_panel_get_session(self)->replay;
  const GwTrace *trace = gw_replay_get_trace(replay);
  int done = trace != NULL ? gw_trace_moves_at(trace, gw_replay_get_step(replay)) : 0;
  int all = trace != NULL ? gw_trace_moves_at(trace, trace->n_steps) : 0;
  g_autofree char *count = g_strdup_printf("%d / %d", done, all);

  /* With room for the last count, the slider keeps its length while it is dragged. */
  gtk_label_set_width_chars(self->count_label,
                            MAX(LEAST_COUNT_CHARS, g_snprintf(NULL, 0, "%d / %d", all, all)));
  gtk_label_set_text(self->count_label, count);
}

static void
show_line(GwReplayBar *self)
{
  GwReplay *replay = gw_panel_get_session(self)->replay;
  const GwTrace *trace = gw_replay_get_trace(replay);
  int n_steps = trace != NULL ? trace->n_steps : 0;

  gtk_range_set_range(self->scale, 0, MAX(n_steps, 1));
  gtk_range_set_value(self->scale, gw_replay_get_time(replay));
  gtk_widget_set_sensitive(GTK_WIDGET(self->scale), n_steps > 0);
  show_step(self);
}

static void
show_playing(GwReplayBar *self)
{
  gboolean playing = gw_replay_is_playing(gw_panel_get_session(self)->replay);

  gtk_button_set_icon_name(self->play_button, playing ? "media-playback-pause-symbolic"
                                                      : "media-playback-start-symbolic");
  gw_widget_set_name_and_tooltip(GTK_WIDGET(self->play_button),
                                 playing ? _("Pause Replay") : _("Play Replay"));
}

static gboolean
on_scrub(GwReplayBar *self, GtkScrollType scroll, double value)
{
  gw_replay_jump(gw_panel_get_session(self)->replay, (int)lround(value));
  return GDK_EVENT_STOP;
}

static gboolean
spell_speed(GBinding *binding, const GValue *speed, GValue *label, gpointer unused)
{
  g_value_take_string(label, g_strdup_printf("%g×", g_value_get_double(speed)));
  return TRUE;
}

static void
gw_replay_bar_bind(GwPanel *panel, GwSession *session)
{
  GwReplayBar *self = GW_REPLAY_BAR(panel);
  GwReplay *replay = session->replay;

  g_object_bind_property(replay, "time", gtk_range_get_adjustment(self->scale), "value",
                         G_BINDING_DEFAULT);
  g_object_bind_property_full(replay, "speed", self->speed_button, "label", G_BINDING_SYNC_CREATE,
                              spell_speed, NULL, NULL, NULL);
  gw_watch(replay, "notify::trace", show_line, self);
  gw_watch(replay, "notify::step", show_step, self);
  gw_watch(replay, "notify::playing", show_playing, self);
  show_line(self);
}

static void
gw_replay_bar_class_init(GwReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_replay_bar_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/replay-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, GwReplayBar, play_button);
  gtk_widget_class_bind_template_child(widget_class, GwReplayBar, scale);
  gtk_widget_class_bind_template_child(widget_class, GwReplayBar, count_label);
  gtk_widget_class_bind_template_child(widget_class, GwReplayBar, speed_button);
  gtk_widget_class_bind_template_callback(widget_class, on_scrub);
}

static void
gw_replay_bar_init(GwReplayBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
