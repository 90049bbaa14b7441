#include "gw-limit-rows.h"

#include "gw-budget.h"
#include "gw-widget-util.h"

struct _GwLimitRows {
  AdwBin parent_instance;
  GtkSpinButton *time_spin;
  GtkSpinButton *memory_spin;
};

G_DEFINE_FINAL_TYPE(GwLimitRows, gw_limit_rows, ADW_TYPE_BIN)

static void
gw_limit_rows_class_init(GwLimitRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/limit-rows.ui");
  gtk_widget_class_bind_template_child(widget_class, GwLimitRows, time_spin);
  gtk_widget_class_bind_template_child(widget_class, GwLimitRows, memory_spin);
}

static void
gw_limit_rows_init(GwLimitRows *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
gw_limit_rows_bind(GwLimitRows *self, GSettings *settings)
{
  g_settings_bind(settings, "judge-time", self->time_spin, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "judge-memory", self->memory_spin, "value", G_SETTINGS_BIND_DEFAULT);
}

GwRunLimits
gw_limit_rows_get(GwLimitRows *self)
{
  gtk_spin_button_update(self->time_spin);
  gtk_spin_button_update(self->memory_spin);
  return gw_run_limits_of_judge(gtk_spin_button_get_value(self->time_spin),
                                gtk_spin_button_get_value_as_int(self->memory_spin) * GW_MIB);
}
