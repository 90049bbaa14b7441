/* The base of the editor's state objects. Data flows one way: input changes a model, the model says
 * that it changed, and whoever watches it reads it again. Models live on the main thread, and
 * disposing of one ends its jobs and timers but leaves it readable. */
#pragma once

#include <gio/gio.h>

#define GW_TYPE_MODEL (gw_model_get_type())
G_DECLARE_DERIVABLE_TYPE(GwModel, gw_model, GW, MODEL, GObject)

struct _GwModelClass {
  GObjectClass parent_class;
};

/* `what` holds flags that each model defines for itself. */
void gw_model_changed(gpointer model, guint what);

/* Calls `void callback(Watcher *watcher, guint what)` on each change, until `watcher`, a GObject,
 * is disposed. Watchers are called in the order in which they began to watch. */
void gw_model_watch(gpointer model, GCallback callback, gpointer watcher);
