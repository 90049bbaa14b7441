#include "gw-share-dialog.h"

#include "gw-activity.h"
#include "gw-files.h"
#include "gw-picture-set.h"
#include "gw-prompts.h"
#include "gw-web-page.h"

#include <glib/gi18n.h>

/* The rows of the choice of levels. */
enum {
  SCOPE_ALL,
  SCOPE_SELECTED,
};

struct _GwShareDialog {
  GwDialog parent_instance;
  GtkWidget *start_button;
  GtkStack *stack;
  GtkWidget *options;
  GwActivity *activity;
  GtkEditable *title_row;
  AdwComboRow *scope_row;
  AdwComboRow *format_row; /* in the order of GwPictureFormat */
  AdwActionRow *solutions_row;
  GtkSwitch *solutions_switch;
  GtkWidget *notes_row;
  GtkSwitch *notes_switch;
  GtkLabel *caption;

  GwShareKind kind;
  GFile *target; /* the page, or the folder of pictures */
  GBytes *page;  /* made, and not yet written */
};

G_DEFINE_FINAL_TYPE(GwShareDialog, gw_share_dialog, GW_TYPE_DIALOG)

typedef struct {
  GPtrArray *document; /* all its entries, whose numbers the user knows */
  GPtrArray *entries;
  GFile *target;
  GString *faults; /* a line for each level that is left out */

  char *title;
  GwWebPageOptions page_options;
  GBytes *page;

  GwPictureOptions picture_options;
  gboolean may_replace;
  guint n_in_the_way;
} Sharing;

static void
sharing_free(gpointer data)
{
  Sharing *sharing = data;

  g_ptr_array_unref(sharing->document);
  g_ptr_array_unref(sharing->entries);
  g_object_unref(sharing->target);
  g_string_free(sharing->faults, TRUE);
  g_free(sharing->title);
  g_clear_pointer(&sharing->page_options.known, g_hash_table_unref);
  g_clear_pointer(&sharing->page, g_bytes_unref);
  g_clear_pointer(&sharing->picture_options.known, g_hash_table_unref);
  g_free(sharing);
}

static Sharing *
sharing_new(GwShareDialog *self)
{
  GwDocument *document = gw_dialog_get_session(self)->document;
  Sharing *sharing = g_new0(Sharing, 1);

  sharing->document = gw_document_snapshot(document);
  sharing->entries = adw_combo_row_get_selected(self->scope_row) == SCOPE_ALL
                         ? g_ptr_array_ref(sharing->document)
                         : gw_document_snapshot_selected(document);
  sharing->target = g_object_ref(self->target);
  sharing->faults = g_string_new(NULL);
  return sharing;
}

static void
note_fault(guint index, const GError *reason, gpointer data)
{
  Sharing *sharing = data;
  const GwEntry *entry = sharing->entries->pdata[index];

  if (sharing->entries != sharing->document)
    g_ptr_array_find(sharing->document, entry, &index);

  g_autofree char *name = gw_entry_display_name(entry, index);
  g_string_append_printf(sharing->faults, "%s%s: %s", sharing->faults->len > 0 ? "\n" : "", name,
                         reason->message);
}

static void
show_progress(gpointer owner, gpointer data)
{
  gw_activity_follow(GW_SHARE_DIALOG(owner)->activity, gw_dialog_get_job(owner));
}

static void
refresh(GwDialog *dialog)
{
  GwShareDialog *self = GW_SHARE_DIALOG(dialog);
  gboolean busy = gw_dialog_get_job(self) != NULL;

  gtk_widget_set_sensitive(self->start_button, !busy);
  gtk_stack_set_visible_child(self->stack, busy ? GTK_WIDGET(self->activity) : self->options);
}

static void
finish(gpointer owner, gpointer data, const GError *error)
{
  GwShareDialog *self = owner;
  const Sharing *sharing = data;
  GtkWindow *parent = gtk_window_get_transient_for(owner);

  if (error != NULL) {
    refresh(owner);
    gw_alert(self, _("Could Not Export"), error->message);
    return;
  }
  if (sharing->faults->len == 0)
    gw_dialog_toast(self, self->kind == GW_SHARE_WEB_PAGE ? _("Web page exported")
                                                          : _("Pictures exported"));
  gtk_window_close(owner);
  if (sharing->faults->len > 0)
    gw_alert(parent, _("These Levels Have No Picture"), sharing->faults->str);
}

static void
write_page(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  const Sharing *sharing = data;

  gw_file_replace(sharing->target, sharing->page, NULL, NULL, error);
}

static void
on_page_agreed(GwShareDialog *self, const char *choice)
{
  static const GwJobKind kind = {write_page, NULL, finish, sharing_free};

  if (g_str_equal(choice, "cancel"))
    return;

  Sharing *sharing = sharing_new(self);
  sharing->page = g_steal_pointer(&self->page);
  gw_dialog_start(self, &kind, sharing);
}

static void
make_page(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Sharing *sharing = data;

  sharing->page =
      gw_web_page_make(sharing->entries, &sharing->page_options, progress, cancellable, error);
}

static void
on_page_made(gpointer owner, gpointer data, const GError *error)
{
  GwShareDialog *self = owner;
  Sharing *sharing = data;
  const GwChoice choices[] = {{"skip", _("_Leave Them Out"), ADW_RESPONSE_SUGGESTED}, {NULL}};

  refresh(owner);
  g_clear_pointer(&self->page, g_bytes_unref);
  self->page = g_steal_pointer(&sharing->page);
  if (error != NULL)
    gw_alert(self, _("Could Not Export"),
             sharing->faults->len > 0 ? sharing->faults->str : error->message);
  else if (sharing->faults->len > 0)
    gw_ask(self, _("The Page Cannot Play These Levels"), sharing->faults->str, choices,
           G_CALLBACK(on_page_agreed));
  else
    on_page_agreed(self, "all");
}

static void
start_page(GwShareDialog *self)
{
  static const GwJobKind kind = {make_page, show_progress, on_page_made, sharing_free};
  GwSession *session = gw_dialog_get_session(self);
  GFile *source = gw_document_file_get_source(session->file);
  g_autoptr(GError) error = NULL;

  if (source != NULL && !gw_file_check_not_input(self->target, source, &error)) {
    gw_alert(self, _("Could Not Export"), error->message);
    return;
  }

  Sharing *sharing = sharing_new(self);
  sharing->title = g_strdup(gtk_editable_get_text(self->title_row));
  sharing->page_options = (GwWebPageOptions){
      sharing->title,
      gtk_switch_get_active(self->solutions_switch),
      gtk_switch_get_active(self->notes_switch),
      gw_result_get_limits(session->result),
      gw_level_summaries_collect(session->summaries, sharing->entries),
      note_fault,
      sharing,
  };
  gw_dialog_start(self, &kind, sharing);
}

static void
write_pictures(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Sharing *sharing = data;

  for (guint i = 0; i < sharing->entries->len && !sharing->may_replace; i++) {
    g_autoptr(GFile) file =
        gw_picture_set_file(sharing->target, sharing->entries, i, sharing->picture_options.format);
    sharing->n_in_the_way += g_file_query_exists(file, cancellable);
  }
  if (sharing->n_in_the_way == 0)
    gw_picture_set_write(sharing->target, sharing->entries, sharing->picture_options, note_fault,
                         sharing, progress, cancellable, error);
}

static void start_pictures(GwShareDialog *self, const char *choice);

static void
on_pictures_done(gpointer owner, gpointer data, const GError *error)
{
  guint count = ((const Sharing *)data)->n_in_the_way;
  const GwChoice choices[] = {{"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};

  if (count == 0) {
    finish(owner, data, error);
    return;
  }

  g_autofree char *body =
      g_strdup_printf(ngettext("The folder has %u picture of the same name.",
                               "The folder has %u pictures of the same names.", count),
                      count);
  refresh(owner);
  gw_ask(owner, _("Replace Pictures?"), body, choices, G_CALLBACK(start_pictures));
}

static void
start_pictures(GwShareDialog *self, const char *choice)
{
  static const GwJobKind kind = {write_pictures, show_progress, on_pictures_done, sharing_free};
  GwSession *session = gw_dialog_get_session(self);

  if (g_str_equal(choice, "cancel"))
    return;

  Sharing *sharing = sharing_new(self);
  sharing->may_replace = g_str_equal(choice, "replace");
  sharing->picture_options = (GwPictureOptions){
      gtk_switch_get_active(self->solutions_switch) ? GW_SUBJECT_PATH : GW_SUBJECT_BOARD,
      adw_combo_row_get_selected(self->format_row),
      .limits = gw_result_get_limits(session->result),
      .known = gw_level_summaries_collect(session->summaries, sharing->entries),
  };
  gw_dialog_start(self, &kind, sharing);
}

static void
on_chosen(GwShareDialog *self, GFile *file)
{
  g_set_object(&self->target, file);
  if (file != NULL && self->kind == GW_SHARE_WEB_PAGE)
    start_page(self);
  else if (file != NULL)
    start_pictures(self, "keep");
}

static void
on_start(GwShareDialog *self)
{
  GwDocumentFile *file = gw_dialog_get_session(self)->file;
  const char *title = gw_document_file_get_title(file);
  g_autofree char *name = g_strconcat(title != NULL ? title : _("Puzzles"), ".html", NULL);
  const GwChooser choosers[] = {
      [GW_SHARE_WEB_PAGE] = {GTK_FILE_CHOOSER_ACTION_SAVE, _("Export as an HTML File"),
                             _("_Export"), name, _("Web Pages"), gw_web_page_endings,
                             gw_document_file_get_source(file)},
      [GW_SHARE_PICTURES] = {GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Export to a Folder"),
                             _("_Export")},
  };

  gw_choose_file(self, &choosers[self->kind], G_CALLBACK(on_chosen));
}

static void
gw_share_dialog_finalize(GObject *object)
{
  GwShareDialog *self = GW_SHARE_DIALOG(object);

  g_clear_object(&self->target);
  g_clear_pointer(&self->page, g_bytes_unref);
  G_OBJECT_CLASS(gw_share_dialog_parent_class)->finalize(object);
}

static void
gw_share_dialog_class_init(GwShareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_share_dialog_finalize;
  GW_DIALOG_CLASS(klass)->refresh = refresh;
  g_type_ensure(GW_TYPE_ACTIVITY);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/share-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, start_button);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, options);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, activity);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, title_row);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, scope_row);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, format_row);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, solutions_row);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, solutions_switch);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, notes_row);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, notes_switch);
  gtk_widget_class_bind_template_child(widget_class, GwShareDialog, caption);
  gtk_widget_class_bind_template_callback(widget_class, on_start);
}

static void
gw_share_dialog_init(GwShareDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* The template is set for a web page. */
static void
offer_pictures(GwShareDialog *self)
{
  gtk_window_set_title(GTK_WINDOW(self), _("Export a Picture of Every Level"));
  gtk_widget_set_visible(GTK_WIDGET(self->title_row), FALSE);
  gtk_widget_set_visible(self->notes_row, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->format_row), TRUE);
  adw_action_row_set_subtitle(self->solutions_row, _("Draw a best line on each board"));
  gtk_label_set_text(self->caption, _("Each file is named after its level’s number and name."));
}

void
gw_share_dialog_show(GtkWindow *parent, GwSession *session, GwShareKind kind, gboolean selected)
{
  GwShareDialog *self = gw_dialog_new(GW_TYPE_SHARE_DIALOG, parent, session);
  const char *title = gw_document_file_get_title(session->file);

  self->kind = kind;
  if (kind == GW_SHARE_PICTURES)
    offer_pictures(self);
  gtk_editable_set_text(self->title_row, title != NULL ? title : "");
  adw_combo_row_set_selected(self->scope_row, selected ? SCOPE_SELECTED : SCOPE_ALL);
  gtk_widget_set_visible(GTK_WIDGET(self->scope_row),
                         gw_document_get_n_levels(session->document) > 1);
  gtk_widget_grab_focus(kind == GW_SHARE_WEB_PAGE ? GTK_WIDGET(self->title_row)
                                                  : self->start_button);
  gtk_window_present(GTK_WINDOW(self));
}
