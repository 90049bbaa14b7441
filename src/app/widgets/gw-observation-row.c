#include "gw-observation-row.h"

#include "gw-thumbnail.h"
#include "gw-widget-util.h"

struct _GwObservationRow {
  GtkBox parent_instance;
  GtkLabel *sentence_label;
  GwThumbnail *first_thumbnail;
  GtkLabel *first_label;
  GwThumbnail *second_thumbnail;
  GtkLabel *second_label;
};

G_DEFINE_FINAL_TYPE(GwObservationRow, gw_observation_row, GTK_TYPE_BOX)

static void
gw_observation_row_class_init(GwObservationRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(GW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/observation-row.ui");
  gtk_widget_class_bind_template_child(widget_class, GwObservationRow, sentence_label);
  gtk_widget_class_bind_template_child(widget_class, GwObservationRow, first_thumbnail);
  gtk_widget_class_bind_template_child(widget_class, GwObservationRow, first_label);
  gtk_widget_class_bind_template_child(widget_class, GwObservationRow, second_thumbnail);
  gtk_widget_class_bind_template_child(widget_class, GwObservationRow, second_label);
}

static void
gw_observation_row_init(GwObservationRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
show_exhibit(GwThumbnail *thumbnail, GtkLabel *label, const GwExhibit *exhibit, GwCell changed,
             int side)
{
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(GwCell));
  g_autofree char *input = g_strchomp(g_strdup(exhibit->input));

  gtk_widget_set_size_request(GTK_WIDGET(thumbnail), side, side);
  gtk_widget_set_tooltip_text(GTK_WIDGET(thumbnail), input);
  gw_thumbnail_set_level(thumbnail, exhibit->solved->level);
  if (changed != GW_NOWHERE)
    gw_thumbnail_outline(thumbnail, g_array_append_val(cells, changed));
  gtk_label_set_text(label, exhibit->caption);
  gw_widget_set_tone(label, exhibit->passed ? "success" : "error");
}

void
gw_observation_rows_fill(GtkBox *box, const GPtrArray *observations, int side)
{
  guint count = observations != NULL ? observations->len : 0;

  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(box))) != NULL;)
    gtk_box_remove(box, old);
  for (guint i = 0; i < count; i++) {
    const GwObservation *observation = observations->pdata[i];
    GwObservationRow *row = g_object_new(GW_TYPE_OBSERVATION_ROW, NULL);

    gtk_label_set_text(row->sentence_label, observation->sentence);
    show_exhibit(row->first_thumbnail, row->first_label, &observation->pair[0],
                 observation->changed, side);
    show_exhibit(row->second_thumbnail, row->second_label, &observation->pair[1],
                 observation->changed, side);
    gtk_box_append(box, GTK_WIDGET(row));
  }
  gtk_widget_set_visible(GTK_WIDGET(box), count > 0);
}
