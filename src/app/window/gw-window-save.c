/* Saving, and closing without losing anything. */
#include "gw-window-private.h"

#include "gw-prompts.h"
#include "gw-recent.h"
#include "gw-save.h"

#include <glib/gi18n.h>
#include <string.h>

static void
on_target_chosen(GwWindow *self, GFile *chosen)
{
  if (chosen == NULL) {
    self->close_after_save = FALSE;
    return;
  }

  gw_store_save(self->session->store, chosen, FALSE);
}

void
gw_window_save_as(GwWindow *self)
{
  const char *title = gw_store_title(self->session->store);
  g_autofree char *stem = g_strdup(title != NULL ? title : _("Untitled"));
  char *ending = strrchr(stem, '.');

  /* The title of an import is its whole file name. */
  if (gw_store_file(self->session->store) == NULL && ending != NULL && ending != stem)
    *ending = '\0';

  g_autofree char *name = g_strconcat(stem, GW_FORMAT_SUFFIX, NULL);
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_SAVE, _("Save the Document"), .name = name};
  gw_choose_file(self, &chooser, G_CALLBACK(on_target_chosen));
}

void
gw_window_save(GwWindow *self)
{
  GFile *file = gw_store_file(self->session->store);

  if (file != NULL)
    gw_store_save(self->session->store, file, FALSE);
  else
    gw_window_save_as(self);
}

static void
on_failure_answered(GwWindow *self, const char *answer)
{
  GwStore *store = self->session->store;

  if (g_str_equal(answer, "overwrite"))
    gw_store_save(store, gw_store_file(store), TRUE);
  else if (g_str_equal(answer, "save-as"))
    gw_window_save_as(self);
  else
    self->close_after_save = FALSE;
}

static void
explain_failure(GwWindow *self, const GError *error)
{
  const GwChoice choices[] = {
      {"overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE},
      {"save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED},
      {NULL},
  };
  g_autofree char *cause = gw_capitalise(error->message);
  /* Translators: %s is the cause. */
  g_autofree char *body =
      g_strdup_printf(_("%s.\n\nThe file is as it was, and your changes are still here."), cause);

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    gw_ask(self, _("The File Has Changed"),
           _("Another program has changed this document since it was opened. Overwriting it loses "
             "those changes."),
           choices, G_CALLBACK(on_failure_answered));
  else
    gw_ask(self, _("Could Not Save"), body, &choices[1], G_CALLBACK(on_failure_answered));
}

/* From an idle, since closing ends the very model that is reporting the save. */
static gboolean
close_window(gpointer window)
{
  gtk_window_close(window);
  return G_SOURCE_REMOVE;
}

void
gw_window_on_store_changed(GwWindow *self, guint what)
{
  GwStore *store = self->session->store;
  const GError *error = gw_store_error(store);

  if (what & GW_STORE_DRAFT_FAILED) {
    /* Translators: %s is the cause. */
    g_autofree char *text = g_strdup_printf(_("Could not keep a draft: %s"), error->message);
    gw_window_toast_with_action(self, text, _("_Save"), "win.save");
  }
  if (!(what & GW_STORE_SAVE_ENDED))
    return;
  if (error != NULL) {
    explain_failure(self, error);
    return;
  }

  gw_recent_add(gw_store_file(store), TRUE);
  if (self->close_after_save)
    g_idle_add_full(G_PRIORITY_DEFAULT, close_window, g_object_ref(self), g_object_unref);
  self->close_after_save = FALSE;
}

static void
on_close_answered(GwWindow *self, const char *answer)
{
  self->asking_to_close = FALSE;
  if (g_str_equal(answer, "save")) {
    self->close_after_save = TRUE;
    gw_window_save(self);
  } else if (g_str_equal(answer, "discard")) {
    self->discarding = TRUE;
    g_idle_add_full(G_PRIORITY_DEFAULT, close_window, g_object_ref(self), g_object_unref);
  }
}

gboolean
gw_window_confirm_close(GwWindow *self)
{
  const GwChoice choices[] = {
      {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
      {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
      {NULL},
  };
  GwStore *store = self->session->store;

  if (gw_store_is_saving(store)) {
    self->close_after_save = TRUE;
    return FALSE;
  }
  if (self->discarding || !gw_store_is_modified(store)) {
    gw_store_discard_draft(store);
    return TRUE;
  }

  g_autofree char *body = g_strdup_printf(
      _("“%s” has changes that are not saved. Discarding them loses them for good."),
      gw_store_title(store) != NULL ? gw_store_title(store) : _("Untitled"));
  if (!self->asking_to_close)
    gw_ask(self, _("Save Changes?"), body, choices, G_CALLBACK(on_close_answered));
  self->asking_to_close = TRUE;
  return FALSE;
}
