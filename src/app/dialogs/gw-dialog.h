/* The base of the editor's dialogs. Each works on its window's session, runs at most one job, which
 * closing cancels, and closes on Escape. Its buttons see a number that is still being typed. */
#pragma once

#include "gw-job.h"
#include "gw-session.h"
#include "gw-widget-util.h"

#define GW_TYPE_DIALOG (gw_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(GwDialog, gw_dialog, GW, DIALOG, AdwWindow)

struct _GwDialogClass {
  AdwWindowClass parent_class;

  /* Called whenever a job starts or is cancelled, so the dialog can follow. May be NULL. */
  void (*refresh)(GwDialog *dialog);
};

/* Modal to `parent`, and not yet shown. */
gpointer gw_dialog_new(GType type, GtkWindow *parent, GwSession *session);

GwSession *gw_dialog_get_session(gpointer dialog);

/* The dialog is the job's owner. */
void gw_dialog_start(gpointer dialog, const GwJobKind *kind, gpointer data);
void gw_dialog_cancel(gpointer dialog);
/* NULL when idle. */
GwJob *gw_dialog_get_job(gpointer dialog);

/* Shows plain text on the parent window, which outlasts the dialog. */
void gw_dialog_toast(gpointer dialog, const char *text);
