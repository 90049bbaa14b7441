#include "gw-export-preview.h"

#include "gw-thumbnail.h"
#include "gw-widget-util.h"

#include <glib/gi18n.h>

enum {
  MOST_CHARACTERS = 70000, /* enough for any level but a huge one */
  MOST_HUGE_CHARACTERS = 1000,
  MOST_NOTE_CHARACTERS = 300,
  PICTURE_SIDE = 120,
};

struct _GwExportPreview {
  AdwBin parent_instance;
  GwExportPlan *plan; /* or NULL */
  const GwLayout *layout;
  char *title;
  gboolean shows_notes;
  GTree *samples;   /* from the index of a test to its first level */
  GwBundle *bundle; /* of those five; NULL too while the widgets are being set */

  GtkWidget *test_label; /* in the place of the choice, if there are only tests */
  GtkDropDown *file_choice;
  GtkStringList *file_names; /* "Tests", then the bundle's other files */
  GtkWidget *number_spin;
  GtkAdjustment *number;
  GtkCheckButton *sample_check;
  GtkLabel *note_label;
  GtkWidget *text_box;
  GtkLabel *text_name;
  GtkTextBuffer *text_buffer;
  GtkWidget *picture_box;
  GtkLabel *picture_name;
  GwThumbnail *picture;
  GtkWidget *answer_box;
  GtkLabel *answer_name;
  GtkTextBuffer *answer_buffer;
};

G_DEFINE_FINAL_TYPE(GwExportPreview, gw_export_preview, ADW_TYPE_BIN)

static const GwEntry *
first_entry(const GwTestCase *test)
{
  return test->entries->pdata[0];
}

static guint
get_test(GwExportPreview *self)
{
  return MIN((guint)gtk_adjustment_get_value(self->number), self->plan->cases->len) - 1;
}

/* A picture in a page is thousands of characters that say nothing, and are slow to lay out. */
static char *
abridge(GBytes *bytes)
{
  g_autoptr(GRegex) picture = g_regex_new("(?<=;base64,)[A-Za-z0-9+/=]++(?=\")", 0, 0, NULL);
  return g_regex_replace_literal(picture, g_bytes_get_data(bytes, NULL),
                                 (gssize)g_bytes_get_size(bytes), 0, "…", 0, NULL);
}

static void
show_text(GwExportPreview *self, guint index, int length, GtkLabel *label, GtkTextBuffer *buffer)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = gw_bundle_read(self->bundle, index, &error);
  g_autofree char *text = bytes != NULL ? abridge(bytes) : g_strdup(error->message);
  g_autofree char *shown = gw_shorten(text, length);
  g_autofree char *whole = gw_bundle_path(self->bundle, index);
  /* Translators: %s is the name of a file that is too long to show. */
  g_autofree char *cut = g_strdup_printf(_("%s (the beginning)"), whole);

  gtk_label_set_text(label, g_str_equal(shown, text) ? whole : cut);
  gtk_text_buffer_set_text(buffer, shown, -1);
}

static void
show_picture(GwExportPreview *self, guint index, const GwLevel *level)
{
  g_autofree char *path = gw_bundle_path(self->bundle, index);
  g_autofree char *name = g_path_get_basename(path);

  gtk_label_set_text(self->picture_name, name);
  gw_thumbnail_set_level(self->picture, level);
}

static void
show_sample_check(GwExportPreview *self, guint index)
{
  gboolean is_sample = g_tree_lookup(self->samples, GUINT_TO_POINTER(index)) != NULL;
  gboolean fits = gw_test_case_fits_statement(self->plan->cases->pdata[index]);
  gboolean has_room = is_sample || g_tree_nnodes(self->samples) < GW_MAX_SAMPLES;

  gtk_check_button_set_active(self->sample_check, is_sample);
  gtk_widget_set_sensitive(GTK_WIDGET(self->sample_check), fits && has_room);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->sample_check),
                              !fits       ? _("This Test Is Too Large for a Statement")
                              : !has_room ? _("A Statement Has at Most Nine Samples")
                                          : _("Show This Test, With Its Name, in the Statement"));
}

static void
show_test(GwExportPreview *self)
{
  guint index = get_test(self);
  const GwTestCase *test = self->plan->cases->pdata[index];
  const GwEntry *first = first_entry(test);
  g_autofree char *about =
      gw_one_paragraph(first->note[0] != '\0' ? first->note : first->name, MOST_NOTE_CHARACTERS);
  int length = gw_level_is_huge(first->level) ? MOST_HUGE_CHARACTERS : MOST_CHARACTERS;

  show_text(self, gw_bundle_find_part(self->bundle, index, GW_PART_INPUT), length, self->text_name,
            self->text_buffer);
  show_text(self, gw_bundle_find_part(self->bundle, index, GW_PART_ANSWER), length,
            self->answer_name, self->answer_buffer);
  if (gtk_widget_get_visible(self->picture_box))
    show_picture(self, gw_bundle_find_part(self->bundle, index, GW_PART_PICTURE), first->level);
  gw_label_show_text(self->note_label, test->entries->len == 1 && about[0] != '\0' ? about : NULL);
  show_sample_check(self, index);
}

static void
show_choice(GwExportPreview *self)
{
  if (self->bundle == NULL)
    return;

  guint choice = gtk_drop_down_get_selected(self->file_choice);
  gboolean is_test = choice == 0;
  const GwLevel *pictured = is_test ? NULL : gw_bundle_pictured_level(self->bundle, choice - 1);

  gtk_widget_set_visible(self->number_spin, is_test && self->plan->cases->len > 1);
  gtk_widget_set_visible(GTK_WIDGET(self->sample_check), is_test && self->layout->has_statement);
  gtk_widget_set_visible(self->text_box, pictured == NULL);
  gtk_widget_set_visible(self->picture_box, is_test
                                                ? gw_layout_n_parts(self->layout) > GW_PART_PICTURE
                                                : pictured != NULL);
  gtk_widget_set_visible(self->answer_box, is_test);
  gw_label_show_text(self->note_label, NULL);
  if (is_test)
    show_test(self);
  else if (pictured != NULL)
    show_picture(self, choice - 1, pictured);
  else
    show_text(self, choice - 1, MOST_CHARACTERS, self->text_name, self->text_buffer);
}

/* Keeps the file that is chosen, if the bundle has it too. */
static void
list_files(GwExportPreview *self, const GwBundle *bundle)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  const char *chosen =
      gtk_string_list_get_string(self->file_names, gtk_drop_down_get_selected(self->file_choice));
  guint position = 0;

  g_ptr_array_add(names, g_strdup(_("Tests")));
  for (guint i = 0; i < gw_bundle_n_other_files(bundle); i++)
    g_ptr_array_add(names, gw_bundle_path(bundle, i));
  if (chosen != NULL)
    g_ptr_array_find_with_equal_func(names, chosen, g_str_equal, &position);
  gtk_string_list_splice(self->file_names, 0,
                         g_list_model_get_n_items(G_LIST_MODEL(self->file_names)),
                         (const char *const *)names->pdata);
  gtk_drop_down_set_selected(self->file_choice, position);
  gtk_widget_set_visible(GTK_WIDGET(self->file_choice), names->len > 1);
  gtk_widget_set_visible(self->test_label, names->len == 1 && self->plan->cases->len > 1);
}

GwBundle *
gw_export_preview_make_bundle(GwExportPreview *self)
{
  g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(guint));

  for (GTreeNode *node = g_tree_node_first(self->samples); node != NULL;
       node = g_tree_node_next(node))
    g_array_append_vals(samples, &(guint){GPOINTER_TO_UINT(g_tree_node_key(node))}, 1);
  return gw_bundle_new(self->plan, self->layout, self->title, samples, self->shows_notes);
}

static void
rebuild(GwExportPreview *self)
{
  g_clear_pointer(&self->bundle, gw_bundle_free);
  if (self->plan == NULL)
    return;

  GwBundle *bundle = gw_export_preview_make_bundle(self);
  list_files(self, bundle);
  gtk_adjustment_set_upper(self->number, self->plan->cases->len);
  gtk_adjustment_set_value(self->number, gtk_adjustment_get_value(self->number));
  self->bundle = bundle;
  show_choice(self);
}

static void
on_sample_toggled(GwExportPreview *self)
{
  guint index = get_test(self);
  gpointer key = GUINT_TO_POINTER(index);
  gboolean is_sample = gtk_check_button_get_active(self->sample_check);

  if (is_sample == (g_tree_lookup(self->samples, key) != NULL))
    return;
  if (is_sample)
    g_tree_insert(self->samples, key,
                  gw_level_ref(first_entry(self->plan->cases->pdata[index])->level));
  else
    g_tree_remove(self->samples, key);
  rebuild(self);
}

static void
drop_lost_samples(GwExportPreview *self)
{
  const GPtrArray *cases = self->plan->cases;

  for (GTreeNode *node = g_tree_node_first(self->samples); node != NULL;) {
    gpointer key = g_tree_node_key(node);
    const GwTestCase *test =
        GPOINTER_TO_UINT(key) < cases->len ? cases->pdata[GPOINTER_TO_UINT(key)] : NULL;
    if (test == NULL || !gw_level_equal(first_entry(test)->level, g_tree_node_value(node)) ||
        !gw_test_case_fits_statement(test))
      g_tree_remove(self->samples, key);
    node = g_tree_upper_bound(self->samples, key);
  }
}

void
gw_export_preview_show(GwExportPreview *self, const GwExportPlan *plan, const GwLayout *layout,
                       const char *title, gboolean shows_notes)
{
  g_autoptr(GwExportPlan) earlier = self->plan;

  self->plan = plan != NULL ? gw_export_plan_ref(plan) : NULL;
  self->layout = layout;
  self->shows_notes = shows_notes;
  g_free(self->title);
  self->title = g_strdup(title);
  if (plan != NULL && plan != earlier)
    drop_lost_samples(self);
  rebuild(self);
}

static void
gw_export_preview_finalize(GObject *object)
{
  GwExportPreview *self = GW_EXPORT_PREVIEW(object);

  g_clear_pointer(&self->bundle, gw_bundle_free);
  g_clear_pointer(&self->plan, gw_export_plan_unref);
  g_tree_unref(self->samples);
  g_free(self->title);
  G_OBJECT_CLASS(gw_export_preview_parent_class)->finalize(object);
}

static void
gw_export_preview_class_init(GwExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = gw_export_preview_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/export-preview.ui");
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, test_label);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, file_choice);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, file_names);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, number_spin);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, number);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, sample_check);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, note_label);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, text_box);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, text_name);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, text_buffer);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, picture_box);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, picture_name);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, answer_box);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, answer_name);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, answer_buffer);
  gtk_widget_class_bind_template_callback(widget_class, show_choice);
  gtk_widget_class_bind_template_callback(widget_class, on_sample_toggled);
}

static int
compare_indices(gconstpointer a, gconstpointer b, gpointer data)
{
  return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static void
gw_export_preview_init(GwExportPreview *self)
{
  self->samples = g_tree_new_full(compare_indices, NULL, NULL, (GDestroyNotify)gw_level_unref);
  gtk_widget_init_template(GTK_WIDGET(self));
  self->picture = GW_THUMBNAIL(gw_thumbnail_new(NULL, PICTURE_SIDE));
  gtk_box_append(GTK_BOX(self->picture_box), GTK_WIDGET(self->picture));
}
