/* Copying selections and judge input, and pasting whatever the clipboard holds. */
#include "gw-window-private.h"

#include "gw-move-text.h"

#include <glib/gi18n.h>
#include <string.h>

static GdkClipboard *
clipboard_of(GwWindow *self)
{
  return gtk_widget_get_clipboard(GTK_WIDGET(self));
}

/* The text is ASCII. It is offered as bytes too: on X11, GTK locks up for good when it converts a
 * string too long for one transfer. */
static GdkContentProvider *
provide_text(const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  GdkContentProvider *forms[] = {
      gdk_content_provider_new_for_bytes("text/plain;charset=utf-8", bytes),
      gdk_content_provider_new_for_bytes("text/plain", bytes),
      gdk_content_provider_new_typed(G_TYPE_STRING, text),
  };

  return gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
}

static void
copy_text(GwWindow *self, const char *text)
{
  g_autoptr(GdkContentProvider) content = provide_text(text);
  gdk_clipboard_set_content(clipboard_of(self), content);
}

/* A copied selection travels as a level, which only this process can paste. */
void
gw_window_copy(GwWindow *self)
{
  g_autoptr(GwLevel) extract = gw_tools_copy(self->session->tools);
  g_autofree char *rows = g_strdelimit(gw_level_to_sketch(extract), "/", '\n');
  GdkContentProvider *forms[] = {
      gdk_content_provider_new_typed(GW_TYPE_LEVEL, extract),
      provide_text(rows),
  };
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));

  gdk_clipboard_set_content(clipboard_of(self), content);
}

void
gw_window_cut(GwWindow *self)
{
  gw_window_copy(self);
  gw_tools_erase_selection(self->session->tools);
}

void
gw_window_copy_input(GwWindow *self)
{
  const GwJudge *judge = gw_result_get_judge(self->session->result);
  g_autoptr(GString) input = g_string_new(NULL);
  /* Translators: %s is a judge, such as BOJ 13460. */
  g_autofree char *text = g_strdup_printf(_("Copied as input for %s"), judge->name);

  gw_judge_write_input(judge, input, gw_document_get_level(self->session->document));
  copy_text(self, input->str);
  gw_window_toast(self, text);
}

void
gw_window_copy_output(GwWindow *self)
{
  g_autofree char *output = gw_result_write_output(self->session->result);
  /* Translators: %s is a judge, such as BOJ 13460. */
  g_autofree char *text = g_strdup_printf(_("Copied the output that %s expects"),
                                          gw_result_get_judge(self->session->result)->name);

  copy_text(self, output);
  gw_window_toast(self, text);
}

/* In the form that pasting replays. */
void
gw_window_copy_moves(GwWindow *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->session->replay);
  g_autoptr(GString) text = g_string_new(NULL);

  for (int step = 0; step < trace->n_steps; step++) {
    GwCell start = gw_move_start_cell(trace->moves[step]);

    if (gw_move_is_start(trace->moves[step]))
      g_string_append_printf(text, "%d,%d ", gw_level_row(trace->level, start),
                             gw_level_col(trace->level, start));
    else
      g_string_append_c(text, gw_direction_letter(trace->moves[step]));
  }
  copy_text(self, text->str);
  gw_window_toast(self, _("Moves copied"));
}

static void
paste_extract(GwWindow *self, const GwLevel *extract)
{
  GwSession *session = self->session;
  const GwLevel *level = gw_document_get_level(session->document);

  if (level == NULL || level->puzzle != extract->puzzle) {
    gw_window_toast(self, _("A selection can only be pasted on a level of the same puzzle"));
    return;
  }
  gw_session_set_view(session, GW_VIEW_DRAW);
  gw_tools_paste(session->tools, extract, gw_canvas_point(gw_board_view_canvas(self->board)));
}

/* FALSE if the text is no line of moves, or there is no level to play it on. */
static gboolean
paste_moves(GwWindow *self, const char *text)
{
  const GwTrace *trace = gw_replay_get_trace(self->session->replay);
  int row;
  int col;
  g_autofree char *line = gw_read_moves(text, &row, &col);

  if (trace == NULL || line == NULL || *line == '\0')
    return FALSE;

  /* The game refuses a start past the last cell, whereas GW_NOWHERE means that none was given. */
  GwCell start = gw_level_cell(trace->level, row, col);
  if (row >= 0 && start == GW_NOWHERE)
    start = gw_level_area(trace->level);
  gw_game_replay_line(self->session->game, start, line);
  return TRUE;
}

static void
on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GwWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (!gtk_widget_get_realized(GTK_WIDGET(self)))
    return;
  if (text == NULL)
    gw_window_toast(self, _("The clipboard holds no text"));
  else if (!paste_moves(self, text))
    gw_window_import_text(self, text);
}

void
gw_window_paste(GwWindow *self)
{
  GdkContentProvider *content = gdk_clipboard_get_content(clipboard_of(self));
  g_auto(GValue) value = G_VALUE_INIT;

  g_value_init(&value, GW_TYPE_LEVEL);
  if (content != NULL && gdk_content_provider_get_value(content, &value, NULL))
    paste_extract(self, g_value_get_boxed(&value));
  else if (content != NULL && !gdk_content_formats_contain_gtype(
                                  gdk_clipboard_get_formats(clipboard_of(self)), G_TYPE_STRING))
    gw_window_toast(self, _("The clipboard holds no text"));
  else
    gdk_clipboard_read_text_async(clipboard_of(self), NULL, on_text_read, g_object_ref(self));
}
