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

  gw_document_file_save(self->session->file, chosen, FALSE);
}

void
gw_window_save_as(GwWindow *self)
{
  const char *title = gw_document_file_get_title(self->session->file);
  g_autofree char *stem = g_strdup(title != NULL ? title : _("Untitled"));
  char *ending = strrchr(stem, '.');

  /* The title of an import is its whole file name. */
  if (gw_document_file_get_location(self->session->file) == NULL && ending != NULL &&
      ending != stem)
    *ending = '\0';

  g_autofree char *name = g_strconcat(stem, GW_FORMAT_SUFFIX, NULL);
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_SAVE, _("Save the Document"), .name = name,
                       .beside = gw_document_file_get_source(self->session->file)};
  gw_choose_file(self, &chooser, G_CALLBACK(on_target_chosen));
}

void
gw_window_save(GwWindow *self)
{
  GFile *file = gw_document_file_get_location(self->session->file);

  if (file != NULL)
    gw_document_file_save(self->session->file, file, FALSE);
  else
    gw_window_save_as(self);
}

static void
on_failure_answered(GwWindow *self, const char *answer)
{
  GwDocumentFile *document_file = self->session->file;

  if (g_str_equal(answer, "overwrite"))
    gw_document_file_save(document_file, gw_document_file_get_location(document_file), TRUE);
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

static void
on_draft_failed(GwWindow *self, const GError *error)
{
  /* Translators: %s is the cause. */
  g_autofree char *text = g_strdup_printf(_("Could not keep a draft: %s"), error->message);
  gw_window_toast_with_action(self, text, _("_Save"), "win.save");
}

static void
on_save_ended(GwWindow *self, const GError *error)
{
  if (error != NULL) {
    explain_failure(self, error);
    return;
  }

  gw_recent_add(gw_document_file_get_location(self->session->file), TRUE);
  if (self->close_after_save)
    g_idle_add_full(G_PRIORITY_DEFAULT, close_window, g_object_ref(self), g_object_unref);
  self->close_after_save = FALSE;
}

void
gw_window_follow_saves(GwWindow *self)
{
  gw_watch(self->session->file, "save-ended", on_save_ended, self);
  gw_watch(self->session->file, "draft-failed", on_draft_failed, self);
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
  GwDocumentFile *document_file = self->session->file;

  if (gw_document_file_is_saving(document_file)) {
    self->close_after_save = TRUE;
    return FALSE;
  }
  if (self->discarding || !gw_document_file_is_modified(document_file)) {
    gw_document_file_discard_draft(document_file);
    return TRUE;
  }

  g_autofree char *body = g_strdup_printf(
      _("“%s” has changes that are not saved. Discarding them loses them for good."),
      gw_document_file_get_title(document_file) != NULL ? gw_document_file_get_title(document_file)
                                                        : _("Untitled"));
  if (!self->asking_to_close)
    gw_ask(self, _("Save Changes?"), body, choices, G_CALLBACK(on_close_answered));
  self->asking_to_close = TRUE;
  return FALSE;
}
