#include "gw-move-row.h"

#include "gw-miniature.h"
#include "gw-moves.h"

#include <glib/gi18n.h>

enum {
  N_SLOTS = GW_MOST_STEPS_A_BOARD
};

struct _GwMoveRow {
  GwPanel parent_instance;
  GwStretch *stretch;
  GtkLabel *number;
  GtkWidget *slot_box;
  GtkWidget *slots[N_SLOTS];
  GtkWidget *current; /* one of them, or NULL */
};

G_DEFINE_FINAL_TYPE(GwMoveRow, gw_move_row, GW_TYPE_PANEL)

/* The step from which a slot's move is made. A variation may begin in the middle of a row. */
static int
step_of_slot(const GwStretch *stretch, int slot)
{
  int per_row = gw_steps_per_board(stretch->trace->level);
  return stretch->first - gw_trace_moves_at(stretch->trace, stretch->first) % per_row + slot;
}

static void
mark_current(GwMoveRow *self)
{
  GwReplay *replay = gw_panel_get_session(self)->replay;
  const GwStretch *stretch = self->stretch;
  const GwTrace *shown = gw_replay_get_trace(replay);
  int step = gw_replay_get_step(replay);
  GtkWidget *current = NULL;

  if (stretch != NULL && step > stretch->first && step <= stretch->end && shown != NULL &&
      gw_trace_common_steps(shown, stretch->trace) >= step)
    current = self->slots[step - 1 - step_of_slot(stretch, 0)];
  if (current == self->current)
    return;
  if (self->current != NULL)
    gtk_widget_unset_state_flags(self->current, GTK_STATE_FLAG_CHECKED);
  if (current != NULL)
    gtk_widget_set_state_flags(current, GTK_STATE_FLAG_CHECKED, FALSE);
  self->current = current;
}

static void
on_released(GwMoveRow *self, int n_presses, double x, double y)
{
  GwSession *session = gw_panel_get_session(self);
  GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
  int slot = 0;

  while (slot < N_SLOTS && self->slots[slot] != picked)
    slot++;
  if (slot == N_SLOTS || self->stretch == NULL)
    return;

  int step = step_of_slot(self->stretch, slot) + 1;
  if (self->stretch->trace == gw_replay_get_trace(session->replay))
    gw_replay_seek(session->replay, step);
  else
    gw_game_go_to(session->game, self->stretch->trace, step);
}

static void
show_move(GtkWidget *label, const GwTrace *trace, int step)
{
  static const char *const hues[GW_N_HUES] = {"red", "blue", "orange", "purple"};
  const GwPuzzle *puzzle = trace->level->puzzle;
  GwMove move = trace->moves[step];
  gboolean is_start = gw_move_is_start(move);
  g_autofree char *name = gw_move_name(trace->level, step, move);
  g_autofree char *text = is_start ? g_strdup(name) : gw_move_abbreviate(trace->level, step, move);
  /* Translators: a move's number and its name, as in "Move 3: A Up". */
  g_autofree char *numbered =
      g_strdup_printf(_("Move %1$d: %2$s"), gw_trace_moves_at(trace, step + 1), name);
  const char *hue =
      puzzle->n_players > 1 ? hues[puzzle->pieces[gw_puzzle_mover(puzzle, step)].hue] : NULL;

  gtk_label_set_text(GTK_LABEL(label), text);
  gtk_widget_set_css_classes(label, (const char *[]){"move", hue, NULL});
  gw_widget_set_accessible_name(label, is_start ? name : numbered);
}

void
gw_move_row_set_stretch(GwMoveRow *self, GwStretch *stretch)
{
  g_set_object(&self->stretch, stretch);
  mark_current(self);
  if (stretch == NULL)
    return;

  const GwTrace *trace = stretch->trace;
  gboolean is_start = gw_move_is_start(trace->moves[stretch->first]);
  int n_slots = is_start ? 1 : gw_steps_per_board(trace->level);
  g_autofree char *number = g_strdup_printf("%d.", gw_trace_moves_at(trace, stretch->first + 1));

  gtk_label_set_text(self->number, is_start ? "" : number);
  gtk_widget_set_css_classes(GTK_WIDGET(self),
                             (const char *[]){stretch->is_variation ? "variation" : NULL, NULL});
  for (int slot = 0; slot < N_SLOTS; slot++) {
    int step = step_of_slot(stretch, slot);
    gboolean has_move = step >= stretch->first && step < stretch->end;

    /* An empty slot keeps its room. */
    gtk_widget_set_visible(self->slots[slot], slot < n_slots);
    gtk_widget_set_child_visible(self->slots[slot], has_move);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->slots[slot]), GTK_ACCESSIBLE_STATE_HIDDEN,
                                !has_move, -1);
    if (has_move)
      show_move(self->slots[slot], trace, step);
  }
}

static void
gw_move_row_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session->replay, "notify::step", mark_current, panel);
  gw_watch(session->replay, "notify::trace", mark_current, panel);
}

static void
gw_move_row_finalize(GObject *object)
{
  g_clear_object(&GW_MOVE_ROW(object)->stretch);
  G_OBJECT_CLASS(gw_move_row_parent_class)->finalize(object);
}

static void
gw_move_row_class_init(GwMoveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_move_row_finalize;
  GW_PANEL_CLASS(klass)->bind = gw_move_row_bind;
  gtk_widget_class_set_css_name(widget_class, "moves");
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/move-row.ui");
  gtk_widget_class_bind_template_child(widget_class, GwMoveRow, number);
  gtk_widget_class_bind_template_child(widget_class, GwMoveRow, slot_box);
  gtk_widget_class_bind_template_callback(widget_class, on_released);
}

static void
gw_move_row_init(GwMoveRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->slots[0] = gtk_widget_get_first_child(self->slot_box);
  for (int slot = 1; slot < N_SLOTS; slot++)
    self->slots[slot] = gtk_widget_get_next_sibling(self->slots[slot - 1]);
}
