#include "gw-print.h"

#include "gw-prompts.h"
#include "gw-widget-util.h"

#include <glib/gi18n.h>

/* In characters, so that any of them fit in the name of a file. */
enum {
  LONGEST_NAME = 60
};

typedef struct {
  GwHandout *handout;
  GwPages *pages; /* NULL until the paper is known */
} Printing;

static void
printing_free(gpointer data)
{
  Printing *printing = data;

  g_clear_pointer(&printing->pages, gw_pages_free);
  gw_handout_free(printing->handout);
  g_free(printing);
}

/* Comes again after a preview, perhaps for other paper. */
static void
on_begin_print(GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
  g_clear_pointer(&printing->pages, gw_pages_free);
  printing->pages = gw_handout_lay_out(printing->handout, gtk_print_context_get_width(context),
                                       gtk_print_context_get_height(context));
  gtk_print_operation_set_n_pages(operation, gw_pages_count(printing->pages));
}

static void
draw_page(Printing *printing, GtkPrintContext *context, int page)
{
  gw_pages_draw(printing->pages, page, gtk_print_context_get_cairo_context(context));
}

static void
on_done(GtkWindow *parent, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr(GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error(operation, &error);
  gw_alert(parent, _("Could Not Print"), error != NULL ? error->message : "");
}

void
gw_print_handout(GtkWindow *parent, GwHandout *handout)
{
  g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new();
  g_autofree char *name = gw_one_paragraph(gw_handout_title(handout), LONGEST_NAME);
  Printing *printing = g_new0(Printing, 1);

  printing->handout = handout;
  gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME,
                         g_strdelimit(name, "/", '-'));

  /* It keeps itself alive until it is done. */
  g_autoptr(GtkPrintOperation) operation =
      g_object_new(GTK_TYPE_PRINT_OPERATION, "job-name", name, "print-settings", settings, "unit",
                   GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE,
                   "show-progress", TRUE, "allow-async", TRUE, NULL);
  g_object_set_data_full(G_OBJECT(operation), "printing", printing, printing_free);
  g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin_print), printing);
  g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(draw_page), printing);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_done), parent, G_CONNECT_SWAPPED);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
