#include "gw-play-panel.h"

#include "gw-move-list.h"

#include <glib/gi18n.h>

enum {
  LONGEST_NOTE = 600
};

struct _GwPlayPanel {
  GwPanel parent_instance;
  GtkLabel *note_label;
  GtkLabel *puzzle_label;
  GtkLabel *rules_label;
  GtkWidget *side_chooser;
};

G_DEFINE_FINAL_TYPE(GwPlayPanel, gw_play_panel, GW_TYPE_PANEL)

static void
refresh(GwPlayPanel *self)
{
  GwSession *session = gw_panel_get_session(self);
  const GwEntry *entry = gw_document_get_shown(session->document);

  if (entry == NULL || session->view != GW_VIEW_PLAY)
    return;

  const GwPuzzle *puzzle = entry->level->puzzle;
  gboolean has_note = entry->note[0] != '\0' && !gw_game_keeps_secret(session->game);
  g_autofree char *note = has_note ? gw_shorten(entry->note, LONGEST_NOTE) : NULL;

  gw_label_show_text(self->note_label, note);
  gtk_label_set_text(self->puzzle_label, _(puzzle->name));
  gtk_label_set_text(self->rules_label, _(puzzle->rules != NULL ? puzzle->rules : puzzle->summary));
  gtk_widget_set_visible(self->side_chooser, puzzle->n_players > 1);
}

static void
gw_play_panel_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session, "notify::view", refresh, panel);
  gw_watch(session->document, "notify::selected", refresh, panel);
  gw_watch(session->game, "changed", refresh, panel);
  gw_watch(session->replay, "notify::step", refresh, panel);
}

static void
gw_play_panel_class_init(GwPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_play_panel_bind;
  g_type_ensure(GW_TYPE_MOVE_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/play-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, GwPlayPanel, note_label);
  gtk_widget_class_bind_template_child(widget_class, GwPlayPanel, puzzle_label);
  gtk_widget_class_bind_template_child(widget_class, GwPlayPanel, rules_label);
  gtk_widget_class_bind_template_child(widget_class, GwPlayPanel, side_chooser);
}

static void
gw_play_panel_init(GwPlayPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
