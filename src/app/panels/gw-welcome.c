#include "gw-welcome.h"

#include "gw-job.h"
#include "gw-registry.h"
#include "gw-thumbnail.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 190

struct _GwWelcome {
  GwPanel parent_instance;
  GtkBox *cards;
  GPtrArray *pictures; /* of GwThumbnail, one for each puzzle; unowned */
  GwJob *solving;
};

G_DEFINE_FINAL_TYPE(GwWelcome, gw_welcome, GW_TYPE_PANEL)

static GwLevel *
example_of(const GwPuzzle *puzzle)
{
  return gw_level_new_from_sketch(puzzle, puzzle->example);
}

static void
solve_examples(gpointer traces, GCancellable *cancellable, GError **error)
{
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++) {
    g_autoptr(GwLevel) level = example_of(*puzzle);
    g_autoptr(GwTrace) empty = gw_trace_new(level);
    g_auto(GwSolution) best = gw_level_solve(level, GW_LIMITS_DEFAULT, cancellable);

    g_ptr_array_add(traces,
                    gw_trace_branch_line(empty, 0, best.start, best.line != NULL ? best.line : ""));
  }
}

static void
show_lines(gpointer owner, gpointer data, const GError *error)
{
  GwWelcome *self = owner;
  GPtrArray *traces = data;

  for (guint i = 0; i < traces->len; i++)
    gw_thumbnail_set_trace(self->pictures->pdata[i], traces->pdata[i]);
}

static GtkWidget *
new_label(const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                  GTK_JUSTIFY_CENTER, "max-width-chars", 20, NULL);
  gtk_widget_add_css_class(label, style_class);
  return label;
}

static void
add_card(GwWelcome *self, const GwPuzzle *puzzle)
{
  g_autoptr(GwLevel) level = example_of(puzzle);
  GtkWidget *picture = gw_thumbnail_new(level, PICTURE_SIDE);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *card = gtk_button_new();

  gtk_box_append(GTK_BOX(box), picture);
  gtk_box_append(GTK_BOX(box), new_label(_(puzzle->name), "title-4"));
  gtk_box_append(GTK_BOX(box), new_label(_(puzzle->summary), "dim-label"));
  gtk_button_set_child(GTK_BUTTON(card), box);
  gtk_widget_add_css_class(card, "card");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", puzzle->id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "win.add-example");
  gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 _(puzzle->summary), -1);
  gtk_widget_set_tooltip_text(card, _("Start From This Example"));
  gtk_box_append(self->cards, card);
  g_ptr_array_add(self->pictures, picture);
}

static void
gw_welcome_bind(GwPanel *panel, GwSession *session)
{
  static const GwJobKind kind = {solve_examples, NULL, show_lines,
                                 (GDestroyNotify)g_ptr_array_unref};
  GwWelcome *self = GW_WELCOME(panel);

  gw_job_start(&self->solving, &kind,
               g_ptr_array_new_with_free_func((GDestroyNotify)gw_trace_unref), self);
}

static void
gw_welcome_dispose(GObject *object)
{
  GwWelcome *self = GW_WELCOME(object);

  gw_job_cancel(&self->solving);
  g_clear_pointer(&self->pictures, g_ptr_array_unref);
  G_OBJECT_CLASS(gw_welcome_parent_class)->dispose(object);
}

static void
gw_welcome_class_init(GwWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = gw_welcome_dispose;
  GW_PANEL_CLASS(klass)->bind = gw_welcome_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/welcome.ui");
  gtk_widget_class_bind_template_child(widget_class, GwWelcome, cards);
}

static void
gw_welcome_init(GwWelcome *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->pictures = g_ptr_array_new();
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    add_card(self, *puzzle);
}
