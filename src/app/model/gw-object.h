/* What the editor's GObject types have in common.
 *
 * Data flows one way: input changes a model, the model notifies, and whoever watches it reads it
 * again. A model is whole before it notifies, but one that depends on it may not have caught up, so
 * a watcher of several must watch each, and be safe whichever it hears first. Models live on the
 * main thread, and disposing of one ends its jobs and timers but leaves it readable. */
#pragma once

#include <gio/gio.h>

#define GW_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define GW_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* Calls `callback` with `watcher` first, until either object is disposed. */
#define gw_watch(source, signal, callback, watcher)                                                \
  g_signal_connect_object(source, signal, G_CALLBACK(callback), watcher, G_CONNECT_SWAPPED)

/* A signal that carries nothing. */
#define gw_signal_new(klass, name)                                                                 \
  g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,             \
               G_TYPE_NONE, 0)

/* Sets a flag that a property shows, and notifies if that changes it. */
static inline void
gw_object_set_flag(gpointer object, GParamSpec *property, gboolean *flag, gboolean value)
{
  if (*flag == value)
    return;
  *flag = value;
  g_object_notify_by_pspec(object, property);
}

/* The same for a string, which is copied and may be NULL. */
static inline void
gw_object_set_text(gpointer object, GParamSpec *property, char **text, const char *value)
{
  if (g_strcmp0(*text, value) == 0)
    return;
  g_free(*text);
  *text = g_strdup(value);
  g_object_notify_by_pspec(object, property);
}
