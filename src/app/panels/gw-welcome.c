#include "gw-welcome.h"

#include "gw-job.h"
#include "gw-recent.h"
#include "gw-registry.h"
#include "gw-thumbnail.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 190
#define MOST_RECENT_FILES 4

struct _GwWelcome {
  GwPanel parent_instance;
  GtkBox *cards;
  GtkWidget *recent;
  AdwBin *recent_files;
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
solve_examples(gpointer traces, GwProgress *progress, GCancellable *cancellable, GError **error)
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

static GtkWidget *
new_blank_button(const GwPuzzle *puzzle)
{
  GtkWidget *button = gtk_button_new_with_label(_("Blank Level"));
  /* Translators: %s is the name of a puzzle. */
  g_autofree char *tooltip = g_strdup_printf(_("Start %s From a Blank Board"), _(puzzle->name));

  gtk_widget_add_css_class(button, "flat");
  gtk_widget_set_tooltip_text(button, tooltip);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 _(puzzle->name), -1);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", puzzle->id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.add-blank");
  return button;
}

static void
add_card(GwWelcome *self, const GwPuzzle *puzzle)
{
  g_autoptr(GwLevel) level = example_of(puzzle);
  GtkWidget *picture = gw_thumbnail_new(level, PICTURE_SIDE);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *card = gtk_button_new();
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);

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
  gtk_widget_set_vexpand(card, TRUE);
  gtk_box_append(GTK_BOX(column), card);
  gtk_box_append(GTK_BOX(column), new_blank_button(puzzle));
  gtk_box_append(self->cards, column);
  g_ptr_array_add(self->pictures, picture);
}

static GtkWidget *
new_file_button(GtkRecentInfo *info)
{
  g_autofree char *place = gtk_recent_info_get_uri_display(info);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", gtk_recent_info_get_display_name(info),
                                  "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 24, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "tooltip-text", place, NULL);

  gtk_widget_add_css_class(button, "flat");
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", gtk_recent_info_get_uri(info));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-uri");
  return button;
}

static void
show_recent_files(GwWelcome *self)
{
  g_autoptr(GPtrArray) infos = gw_recent_list(MOST_RECENT_FILES);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);

  for (guint i = 0; i < infos->len; i++)
    gtk_box_append(GTK_BOX(box), new_file_button(infos->pdata[i]));
  gw_widget_make_accessible(box);
  adw_bin_set_child(self->recent_files, box);
  gtk_widget_set_visible(self->recent, infos->len > 0);
}

static void
gw_welcome_bind(GwPanel *panel, GwSession *session)
{
  static const GwJobKind kind = {solve_examples, NULL, show_lines,
                                 (GDestroyNotify)g_ptr_array_unref};
  GwWelcome *self = GW_WELCOME(panel);

  gw_job_start(&self->solving, &kind,
               g_ptr_array_new_with_free_func((GDestroyNotify)gw_trace_unref), self);
  gw_watch(gtk_recent_manager_get_default(), "changed", show_recent_files, self);
  show_recent_files(self);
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
  gtk_widget_class_bind_template_child(widget_class, GwWelcome, recent);
  gtk_widget_class_bind_template_child(widget_class, GwWelcome, recent_files);
}

static void
gw_welcome_init(GwWelcome *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->pictures = g_ptr_array_new();
  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    add_card(self, *puzzle);
}
