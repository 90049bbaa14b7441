/* The window's one toast, whose text is replaced by each piece of news. Dismissing it for another
 * could crash libadwaita 1.2, which frees a toast that is hidden while it is still sliding in. */
#include "gw-window-private.h"

enum {
  SECONDS = 3,
  SECONDS_WITH_BUTTON = 6,
};

void
gw_window_forget_toast(GwWindow *self)
{
  g_clear_handle_id(&self->toast_source, g_source_remove);
  g_clear_object(&self->toast);
}

static gboolean
expire(gpointer data)
{
  GwWindow *self = data;
  g_autoptr(AdwToast) toast = g_object_ref(self->toast);

  self->toast_source = 0;
  adw_toast_dismiss(toast);
  return G_SOURCE_REMOVE;
}

void
gw_window_toast_with_action(GwWindow *self, const char *text, const char *label, const char *action)
{
  g_autofree char *markup = g_markup_escape_text(text, -1);
  gboolean is_new = self->toast == NULL;

  if (is_new) {
    self->toast = g_object_new(ADW_TYPE_TOAST, "timeout", 0, NULL);
    gw_watch(self->toast, "dismissed", gw_window_forget_toast, self);
  }
  g_object_set(self->toast, "title", markup, "button-label", label, "action-name", action, NULL);
  if (is_new)
    adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));

  g_clear_handle_id(&self->toast_source, g_source_remove);
  self->toast_source =
      g_timeout_add_seconds(label != NULL ? SECONDS_WITH_BUTTON : SECONDS, expire, self);
}

void
gw_window_toast(GwWindow *self, const char *text)
{
  gw_window_toast_with_action(self, text, NULL, NULL);
}

void
gw_window_withdraw_offer(GwWindow *self)
{
  if (self->toast != NULL)
    adw_toast_set_button_label(self->toast, NULL);
}
