#include "gw-activity.h"

#include "gw-widget-util.h"

struct _GwActivity {
  GtkBox parent_instance;
  GtkLabel *label;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE(GwActivity, gw_activity, GTK_TYPE_BOX)

static void
gw_activity_class_init(GwActivityClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/activity.ui");
  gtk_widget_class_bind_template_child(widget_class, GwActivity, label);
  gtk_widget_class_bind_template_child(widget_class, GwActivity, bar);
}

static void
gw_activity_init(GwActivity *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
gw_activity_show(GwActivity *self, const char *text, double fraction)
{
  gtk_label_set_text(self->label, text);
  gtk_progress_bar_set_fraction(self->bar, fraction);
}

void
gw_activity_follow(GwActivity *self, GwJob *job)
{
  GwProgress *progress = gw_job_get_progress(job);
  g_autofree char *text = gw_progress_describe(progress);
  gw_activity_show(self, text, gw_progress_fraction(progress));
}
