/* The actions on the list of levels. */
#include "gw-window-private.h"

#include "gw-details-dialog.h"
#include "gw-handout-dialog.h"
#include "gw-share-dialog.h"
#include "gw-sort-dialog.h"

#include <glib/gi18n.h>

void
gw_window_describe_level(GwWindow *self)
{
  gw_details_dialog_show(GTK_WINDOW(self), self->session);
}

void
gw_window_delete_levels(GwWindow *self)
{
  GwDocument *document = self->session->document;
  guint count = gw_document_get_n_selected(document);
  g_autofree char *name =
      gw_entry_display_name(gw_document_get_shown(document), gw_document_get_selected(document));
  g_autofree char *text =
      count == 1 ? g_strdup_printf(_("Deleted “%s”"), name)
                 : g_strdup_printf(ngettext("Deleted %u level", "Deleted %u levels", count), count);

  gw_document_remove(document);
  gw_window_toast_with_action(self, text, _("_Undo"), "win.undo-change");
}

void
gw_window_move_levels(GwWindow *self, GVariant *by)
{
  gw_document_shift(self->session->document, g_variant_get_int32(by));
}

void
gw_window_switch_level(GwWindow *self, GVariant *by)
{
  GwDocument *document = self->session->document;
  gw_document_select(document, gw_document_get_selected(document) + g_variant_get_int32(by));
}

void
gw_window_next_level(GwWindow *self)
{
  GwDocument *document = self->session->document;

  gw_document_select(document, gw_document_get_selected(document) + 1);
  /* A duplicate shares its level with the original, and so would go on with the same game. */
  gw_game_restart(self->session->game);
}

void
gw_window_select_all_levels(GwWindow *self)
{
  GwDocument *document = self->session->document;
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, gw_document_get_n_levels(document));

  gw_document_select_several(document, all, gw_document_get_selected(document));
}

void
gw_window_sort_levels(GwWindow *self)
{
  gw_sort_dialog_show(GTK_WINDOW(self), self->session);
}

void
gw_window_export_web_page(GwWindow *self)
{
  gw_share_dialog_show(GTK_WINDOW(self), self->session, GW_SHARE_WEB_PAGE,
                       gw_document_get_n_selected(self->session->document) > 1);
}

void
gw_window_export_all_pictures(GwWindow *self)
{
  gw_share_dialog_show(GTK_WINDOW(self), self->session, GW_SHARE_PICTURES, FALSE);
}

void
gw_window_print(GwWindow *self)
{
  gw_handout_dialog_show(GTK_WINDOW(self), self->session,
                         gw_document_get_n_selected(self->session->document) > 1);
}
