/* The canvas under the keyboard. Arrows move a cursor; Enter presses, and where a stroke has two
 * ends, presses again for the second. In Study and Play the arrows are moves. */
#include "gw-canvas-private.h"

enum {
  LEAP = 8
};

static void
move_cursor(GwCanvas *self, GwDirection direction, GdkModifierType modifiers)
{
  GwTools *tools = self->session->tools;
  const GwLevel *level = gw_canvas_level(self);
  int distance = modifiers & GDK_CONTROL_MASK ? LEAP : 1;
  int row = self->cursor.row + distance * gw_direction_rows(direction);
  int col = self->cursor.col + distance * gw_direction_cols(direction);

  self->cursor = (GwPoint){CLAMP(row, 0, level->rows - 1), CLAMP(col, 0, level->cols - 1)};
  gw_canvas_keep_in_view(self, self->cursor.col + 0.5, self->cursor.row + 0.5,
                         self->viewport.scale);
  gw_tools_drag(tools, self->cursor);
}

static void
press_cursor(GwCanvas *self, GwStrokeFlags flags)
{
  GwTools *tools = self->session->tools;
  gboolean is_second = gw_tools_is_pressed(tools);

  if (!is_second)
    gw_tools_press(tools, self->cursor, flags);
  if (is_second || !gw_tools_needs_second_point(tools))
    gw_tools_release(tools);
}

static gboolean
edit_with(GwCanvas *self, guint key, GdkModifierType modifiers)
{
  GwTools *tools = self->session->tools;
  gboolean erase = key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace;

  if (key == GDK_KEY_Escape) {
    self->drag = GW_DRAG_NONE;
    if (gw_tools_is_pressed(tools))
      gw_tools_cancel(tools);
    else
      gw_tools_select(tools, (GwRect){0});
    return TRUE;
  }
  /* A stroke has one driver. */
  if (gw_canvas_is_dragging_stroke(self))
    return erase || gw_key_is_enter(key) || gw_key_direction(key) >= 0;
  if (erase && gw_tools_get_selection(tools).rows > 0) {
    gw_tools_erase_selection(tools);
    return TRUE;
  }

  if (gw_key_direction(key) >= 0)
    move_cursor(self, gw_key_direction(key), modifiers);
  else if (gw_key_is_enter(key))
    press_cursor(self, modifiers & GDK_SHIFT_MASK ? GW_STROKE_SOLID : 0);
  else if (erase)
    press_cursor(self, GW_STROKE_ERASE);
  else
    return FALSE;
  self->shows_cursor = TRUE;
  return TRUE;
}

static gboolean
play_with(GwCanvas *self, guint key, GdkModifierType modifiers)
{
  GwGame *game = self->session->game;
  const GwLevel *level = gw_canvas_level(self);
  gboolean choosing =
      level->puzzle->chooses_start && gw_replay_get_step(self->session->replay) == 0;

  if (key == GDK_KEY_BackSpace)
    gw_game_take_back(game);
  else if (choosing && gw_key_direction(key) >= 0)
    move_cursor(self, gw_key_direction(key), modifiers);
  else if (choosing && gw_key_is_enter(key))
    gw_game_move(game, gw_move_start_at(gw_level_cell_at(level, self->cursor)));
  else if (gw_key_direction(key) >= 0)
    gw_game_move(game, gw_key_direction(key));
  else
    return FALSE;
  self->shows_cursor = choosing && !gw_key_is_enter(key);
  return TRUE;
}

static gboolean
on_key_pressed(GwCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  if (gw_canvas_level(self) == NULL || (modifiers & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if (!(gw_session_can_draw(self->session) ? edit_with : play_with)(self, key, modifiers))
    return GDK_EVENT_PROPAGATE;
  gw_canvas_refresh(self);
  return GDK_EVENT_STOP;
}

void
gw_canvas_add_key_input(GwCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
