#include "gw-model.h"

G_DEFINE_ABSTRACT_TYPE(GwModel, gw_model, G_TYPE_OBJECT)

static guint changed_signal;

static void
gw_model_class_init(GwModelClass *klass)
{
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
gw_model_init(GwModel *self)
{
}

void
gw_model_changed(gpointer model, guint what)
{
  g_signal_emit(model, changed_signal, 0, what);
}

void
gw_model_watch(gpointer model, GCallback callback, gpointer watcher)
{
  g_signal_connect_object(model, "changed", callback, watcher, G_CONNECT_SWAPPED);
}
