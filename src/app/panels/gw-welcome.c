#include "gw-welcome.h"

#include "gw-job.h"
#include "gw-recent.h"
#include "gw-registry.h"
#include "gw-thumbnail.h"

#include <glib/gi18n.h>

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

static void
lead_to(gpointer button, const GwPuzzle *puzzle, const char *description)
{
  gtk_actionable_set_action_target(button, "s", puzzle->id);
  gtk_accessible_update_property(button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
add_card(GwWelcome *self, const GwPuzzle *puzzle)
{
  g_autoptr(GtkBuilder) card = gtk_builder_new_from_resource(GW_RESOURCE_PATH "/puzzle-card.ui");
  g_autoptr(GwLevel) level = example_of(puzzle);
  /* Translators: %s is the name of a puzzle. */
  g_autofree char *tooltip = g_strdup_printf(_("Start %s From a Blank Board"), _(puzzle->name));

  gw_thumbnail_set_level(gw_part(card, "picture"), level);
  gtk_label_set_text(gw_part(card, "name"), _(puzzle->name));
  gtk_label_set_text(gw_part(card, "summary"), _(puzzle->summary));
  gtk_widget_set_tooltip_text(gw_part(card, "blank"), tooltip);
  lead_to(gw_part(card, "example"), puzzle, _(puzzle->summary));
  lead_to(gw_part(card, "blank"), puzzle, _(puzzle->name));
  gtk_box_append(self->cards, gw_part(card, "card"));
  g_ptr_array_add(self->pictures, gw_part(card, "picture"));
}

static void
add_file(GtkBox *box, GtkRecentInfo *info)
{
  g_autoptr(GtkBuilder) file = gtk_builder_new_from_resource(GW_RESOURCE_PATH "/recent-file.ui");
  g_autofree char *place = gtk_recent_info_get_uri_display(info);

  gtk_label_set_text(gw_part(file, "name"), gtk_recent_info_get_display_name(info));
  gtk_widget_set_tooltip_text(gw_part(file, "button"), place);
  gtk_actionable_set_action_target(gw_part(file, "button"), "s", gtk_recent_info_get_uri(info));
  gtk_box_append(box, gw_part(file, "button"));
}

static void
show_recent_files(GwWelcome *self)
{
  g_autoptr(GPtrArray) infos = gw_recent_list(MOST_RECENT_FILES);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);

  for (guint i = 0; i < infos->len; i++)
    add_file(GTK_BOX(box), infos->pdata[i]);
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
  g_type_ensure(GW_TYPE_THUMBNAIL);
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
