#include "gw-help-window.h"

#include "gw-diagram-draw.h"
#include "gw-moves.h"
#include "gw-puzzle-choice.h"
#include "gw-registry.h"
#include "gw-thumbnail.h"
#include "gw-widget-util.h"

#include <glib/gi18n.h>

enum {
  N_SAMPLE_STEPS = 4
};

struct _GwHelpWindow {
  AdwWindow parent_instance;
  GtkDropDown *puzzle_choice;
  GwThumbnail *picture;
  GtkLabel *summary_label;
  GtkLabel *rules_label;
  GtkListBox *marks; /* a row for each GwMark, in order */
};

G_DEFINE_FINAL_TYPE(GwHelpWindow, gw_help_window, ADW_TYPE_WINDOW)

/* A move that turns a corner and does not end the game, or GW_NO_MOVE. */
static GwMove
choose_turn(const GwPosition *position, GwMove last)
{
  g_autoptr(GArray) moves = gw_position_legal_moves(position);

  for (guint i = 0; i < moves->len; i++) {
    GwMove move = g_array_index(moves, GwMove, i);
    g_autoptr(GwPosition) next = gw_position_after(position, move);
    gboolean turns = last == GW_NO_MOVE || gw_move_is_start(last) ||
                     ABS(gw_direction_rows(move)) != ABS(gw_direction_rows(last));

    if (turns && gw_position_outcome(next) == GW_OUTCOME_ONGOING)
      return move;
  }
  return GW_NO_MOVE;
}

/* Not the best line, since the reader may be playing this very level. */
static GwTrace *
play_sample(const GwPuzzle *puzzle)
{
  g_autoptr(GwLevel) level = gw_level_new_from_sketch(puzzle, puzzle->example);
  g_autoptr(GwPosition) position = gw_position_new(level);
  g_autoptr(GwTrace) empty = gw_trace_new(level);
  GwMove moves[N_SAMPLE_STEPS];
  int n_moves = 0;

  for (GwMove move = GW_NO_MOVE; n_moves < N_SAMPLE_STEPS; n_moves++) {
    move = moves[n_moves] = choose_turn(position, move);
    if (move == GW_NO_MOVE)
      break;
    gw_position_play(position, move, NULL);
  }
  return gw_trace_branch(empty, 0, moves, n_moves);
}

static void
on_puzzle_chosen(GwHelpWindow *self)
{
  const GwPuzzle *puzzle = gw_registry_puzzles()[gtk_drop_down_get_selected(self->puzzle_choice)];
  g_autoptr(GwTrace) sample = play_sample(puzzle);

  gw_thumbnail_set_trace(self->picture, sample);
  gtk_label_set_text(self->summary_label, _(puzzle->summary));
  gw_label_show_text(self->rules_label, puzzle->rules != NULL ? _(puzzle->rules) : NULL);
  for (int mark = 0; mark < GW_N_MARKS; mark++)
    gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(self->marks, mark)),
                           gw_mark_occurs(mark, puzzle));
}

static void
gw_help_window_class_init(GwHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(GW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/help-window.ui");
  gtk_widget_class_bind_template_child(widget_class, GwHelpWindow, puzzle_choice);
  gtk_widget_class_bind_template_child(widget_class, GwHelpWindow, picture);
  gtk_widget_class_bind_template_child(widget_class, GwHelpWindow, summary_label);
  gtk_widget_class_bind_template_child(widget_class, GwHelpWindow, rules_label);
  gtk_widget_class_bind_template_child(widget_class, GwHelpWindow, marks);
  gtk_widget_class_bind_template_callback(widget_class, on_puzzle_chosen);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                      NULL);
}

static void
draw_mark(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
  cairo_translate(cr, width / 2.0, height / 2.0);
  gw_mark_draw(GPOINTER_TO_INT(mark), cr, gw_style_is_dark());
}

static void
bind_sample(gpointer widget, gpointer mark)
{
  if (!GTK_IS_DRAWING_AREA(widget))
    return;
  gtk_widget_set_size_request(widget, GW_MARK_SIDE, GW_MARK_SIDE);
  gtk_drawing_area_set_draw_func(widget, draw_mark, mark, NULL);
  gw_widget_follow_style(widget);
}

static void
gw_help_window_init(GwHelpWindow *self)
{
  g_autoptr(GListModel) names = gw_puzzle_names();

  gtk_widget_init_template(GTK_WIDGET(self));
  for (int mark = 0; mark < GW_N_MARKS; mark++)
    gw_widget_walk(GTK_WIDGET(gtk_list_box_get_row_at_index(self->marks, mark)), bind_sample,
                   GINT_TO_POINTER(mark));
  gtk_drop_down_set_model(self->puzzle_choice, names);
  gw_widget_make_accessible(GTK_WIDGET(self));
}

static GwHelpWindow *
find_help(GtkWindow *parent)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (const GList *each = windows; each != NULL; each = each->next)
    if (GW_IS_HELP_WINDOW(each->data) && gtk_window_get_transient_for(each->data) == parent)
      return each->data;
  return NULL;
}

void
gw_help_window_show(GtkWindow *parent, const GwPuzzle *puzzle)
{
  GwHelpWindow *self = find_help(parent);

  if (self == NULL)
    self = g_object_new(GW_TYPE_HELP_WINDOW, "transient-for", parent, NULL);
  if (puzzle != NULL)
    gtk_drop_down_set_selected(self->puzzle_choice, gw_puzzle_position(puzzle));
  gtk_window_present(GTK_WINDOW(self));
}
