#include "gw-export-preview.h"

#include "gw-widget-util.h"

#include <glib/gi18n.h>

enum {
  MOST_BYTES = 70000, /* enough for the largest level */
  MOST_NOTE_CHARACTERS = 300,
};

struct _GwExportPreview {
  AdwBin parent_instance;
  const GwExportPlan *plan;
  GwLayout layout;
  GtkWidget *chooser;
  GtkAdjustment *number;
  GtkLabel *input_name;
  GtkLabel *answer_name;
  GtkLabel *note_label;
  GtkTextBuffer *input_buffer;
  GtkTextBuffer *answer_buffer;
};

G_DEFINE_FINAL_TYPE(GwExportPreview, gw_export_preview, ADW_TYPE_BIN)

/* Judge files are ASCII, so they can be cut anywhere. Takes `name`. */
static void
show_file(GtkLabel *label, GtkTextBuffer *buffer, char *name, const GString *text)
{
  g_autofree char *whole = name;
  /* Translators: %s is the name of a file that is too long to show. */
  g_autofree char *cut = g_strdup_printf(_("%s (the beginning)"), whole);

  gtk_label_set_text(label, text->len > MOST_BYTES ? cut : whole);
  gtk_text_buffer_set_text(buffer, text->str, (int)MIN(text->len, MOST_BYTES));
}

static void
show_case(GwExportPreview *self)
{
  if (self->plan == NULL)
    return;

  const GPtrArray *cases = self->plan->cases;
  guint index = MIN((guint)gtk_adjustment_get_value(self->number), cases->len) - 1;
  const GwTestCase *test = cases->pdata[index];
  const GwEntry *first = test->entries->pdata[0];
  g_autofree char *about =
      gw_one_paragraph(first->note[0] != '\0' ? first->note : first->name, MOST_NOTE_CHARACTERS);

  show_file(self->input_name, self->input_buffer,
            gw_layout_path(self->layout, GW_PART_INPUT, index, cases->len), test->input);
  show_file(self->answer_name, self->answer_buffer,
            gw_layout_path(self->layout, GW_PART_ANSWER, index, cases->len), test->answer);
  gw_label_show_text(self->note_label, test->entries->len == 1 && about[0] != '\0' ? about : NULL);
}

static void
gw_export_preview_class_init(GwExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/export-preview.ui");
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, chooser);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, number);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, input_name);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, answer_name);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, note_label);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, input_buffer);
  gtk_widget_class_bind_template_child(widget_class, GwExportPreview, answer_buffer);
  gtk_widget_class_bind_template_callback(widget_class, show_case);
}

static void
gw_export_preview_init(GwExportPreview *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
gw_export_preview_show(GwExportPreview *self, const GwExportPlan *plan, GwLayout layout)
{
  self->plan = plan;
  self->layout = layout;
  if (plan == NULL)
    return;

  gtk_adjustment_set_upper(self->number, plan->cases->len);
  gtk_adjustment_set_value(self->number, gtk_adjustment_get_value(self->number));
  gtk_widget_set_visible(self->chooser, plan->cases->len > 1);
  show_case(self);
}
