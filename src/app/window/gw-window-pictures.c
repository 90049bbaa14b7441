/* The board, the diagram or the steps as a picture, on the clipboard or in a file. */
#include "gw-window-private.h"

#include "gw-figure.h"
#include "gw-files.h"
#include "gw-prompts.h"
#include "gw-public-name.h"
#include "gw-status-text.h"

#include <glib/gi18n.h>

typedef struct {
  GwSubject subject;
  GwDiagram *diagram;
  char *name;
  char *answer;
  GwScene scene; /* borrows the next four */
  GwLevel *level;
  GwTrace *trace;
  GwTree *tree;
  GwWhatIf *what_if;
  GwPictureFormat format;
  GFile *file; /* NULL for the clipboard */
  GBytes *bytes;
  GwJob *job;
  _Atomic gboolean is_outdated; /* by a later picture for the same place */
} Drawing;

static void
drawing_free(gpointer data)
{
  Drawing *drawing = data;

  g_clear_pointer(&drawing->diagram, gw_diagram_free);
  g_free(drawing->name);
  g_free(drawing->answer);
  gw_level_unref(drawing->level);
  g_clear_pointer(&drawing->trace, gw_trace_unref);
  g_clear_pointer(&drawing->tree, gw_tree_unref);
  g_clear_pointer(&drawing->what_if, gw_what_if_unref);
  g_clear_object(&drawing->file);
  g_clear_pointer(&drawing->bytes, g_bytes_unref);
  g_free(drawing);
}

/* What the canvas shows, at rest and in the light style that suits a page. The worker may read the
 * part of the tree that is drawn: it is grown here, and a grown node's children never change. */
static Drawing *
drawing_new(GwSession *session)
{
  Drawing *drawing = g_new0(Drawing, 1);
  GwScene scene = gw_session_scene(session, FALSE);

  scene.time = gw_replay_get_step(session->replay);
  scene.hovered = NULL;
  if (scene.branch != NULL)
    scene.branch =
        gw_node_follow_branch(scene.node, NULL, gw_analysis_get_depth(session->analysis));
  scene.finding = NULL;
  scene.marks = NULL;
  drawing->scene = scene;
  drawing->level = gw_level_ref(scene.level);
  if (scene.trace != NULL)
    drawing->trace = gw_trace_ref(scene.trace);
  if (scene.what_if != NULL)
    drawing->what_if = gw_what_if_ref((GwWhatIf *)scene.what_if);
  if (scene.node != NULL)
    drawing->tree = gw_tree_ref(scene.node->tree);
  return drawing;
}

static char *
name_level(GwDocument *document)
{
  return gw_entry_public_name(gw_document_get_shown(document), gw_document_get_selected(document));
}

/* Steps may be of a detour or a game, which the level's answer does not describe. */
static char *
describe_answer(GwSession *session, GwSubject subject)
{
  const GwTrace *trace = gw_replay_get_trace(session->replay);

  if (subject == GW_SUBJECT_STEPS && trace != gw_game_get_best_line(session->game))
    return gw_describe_detour(session);
  if (gw_result_get_state(session->result) == GW_RESULT_STATE_SOLVING)
    return g_strdup(_("Solving…"));
  return gw_solution_describe(gw_result_get_solution(session->result), trace->level->puzzle);
}

/* It does not heed cancellation, so that closing the window loses no picture. */
static void
draw(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Drawing *drawing = data;

  if (drawing->subject == GW_SUBJECT_DIAGRAM)
    drawing->bytes = gw_figure_of_diagram(drawing->diagram, drawing->name, drawing->answer,
                                          drawing->format, error);
  else if (drawing->subject == GW_SUBJECT_STEPS)
    drawing->bytes =
        gw_figure_of_steps(drawing->trace, drawing->name, drawing->answer, drawing->format, error);
  else
    drawing->bytes = gw_picture_of_scene(&drawing->scene, drawing->format, error);
  if (drawing->bytes != NULL && drawing->file != NULL && !drawing->is_outdated)
    gw_file_replace(drawing->file, drawing->bytes, NULL, NULL, error);
}

static void
end_drawing(gpointer owner, gpointer data, const GError *error)
{
  Drawing *drawing = data;

  g_queue_remove(&GW_WINDOW(owner)->drawings, drawing);
  if (error != NULL) {
    gw_alert(owner, _("Could Not Export the Picture"), error->message);
  } else if (drawing->file != NULL) {
    gw_window_toast(owner, _("Picture exported"));
  } else {
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_for_bytes("image/png", drawing->bytes);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(owner), content);
    gw_window_toast(owner, _("Picture copied"));
  }
}

static gboolean
check_subject(GwWindow *self, GwSubject subject)
{
  if (subject == GW_SUBJECT_BOARD)
    return TRUE;
  if (gw_replay_get_trace(self->session->replay) != NULL)
    return gw_window_check_size(self);
  gw_window_toast(self, _("Finish the level first"));
  return FALSE;
}

static GwSubject
subject_named(GVariant *subject)
{
  const char *name = g_variant_get_string(subject, NULL);

  if (g_str_equal(name, "diagram"))
    return GW_SUBJECT_DIAGRAM;
  return g_str_equal(name, "steps") ? GW_SUBJECT_STEPS : GW_SUBJECT_BOARD;
}

static void
abandon_picture_for(GwWindow *self, GFile *file)
{
  for (GList *link = self->drawings.head; link != NULL; link = link->next) {
    Drawing *drawing = link->data;

    if (drawing->file == file ||
        (drawing->file != NULL && file != NULL && g_file_equal(drawing->file, file))) {
      drawing->is_outdated = TRUE;
      gw_job_cancel(&drawing->job);
      g_queue_delete_link(&self->drawings, link);
      return;
    }
  }
}

void
gw_window_cancel_pictures(GwWindow *self)
{
  for (Drawing *drawing; (drawing = g_queue_pop_head(&self->drawings)) != NULL;)
    gw_job_cancel(&drawing->job);
}

static void
start_drawing(GwWindow *self, GwSubject subject, GwPictureFormat format, GFile *file)
{
  static const GwJobKind kind = {draw, NULL, end_drawing, drawing_free};
  Drawing *drawing = drawing_new(self->session);

  drawing->subject = subject;
  if (subject == GW_SUBJECT_DIAGRAM)
    drawing->diagram = gw_live_diagram_copy(self->session->diagram);
  if (subject != GW_SUBJECT_BOARD) {
    drawing->name = name_level(self->session->document);
    drawing->answer = describe_answer(self->session, subject);
  }
  drawing->format = format;
  g_set_object(&drawing->file, file);
  abandon_picture_for(self, file);
  g_queue_push_tail(&self->drawings, drawing);
  gw_job_start(&drawing->job, &kind, drawing, self);
}

void
gw_window_copy_picture(GwWindow *self, GVariant *subject)
{
  if (check_subject(self, subject_named(subject)))
    start_drawing(self, subject_named(subject), GW_PICTURE_PNG, NULL);
}

void
gw_window_write_picture(GwWindow *self, GFile *file)
{
  g_autofree char *name = file != NULL ? g_file_get_basename(file) : NULL;
  GFile *source = gw_document_file_get_source(self->session->file);
  g_autoptr(GError) error = NULL;
  GwPictureFormat format;

  if (file == NULL || gw_document_get_level(self->session->document) == NULL ||
      !check_subject(self, self->picture_subject))
    return;
  if (gw_picture_format_for_name(name, &format, &error) &&
      (source == NULL || gw_file_check_not_input(file, source, &error)))
    start_drawing(self, self->picture_subject, format, file);
  else
    gw_alert(self, _("Could Not Export the Picture"), error->message);
}

void
gw_window_export_picture(GwWindow *self, GVariant *subject)
{
  g_autofree char *stem = name_level(self->session->document);
  g_autofree char *name = g_strconcat(g_strdelimit(stem, "/", '-'), ".png", NULL);
  GwChooser chooser = {GTK_FILE_CHOOSER_ACTION_SAVE,
                       _("Export a Picture as PNG, SVG or PDF"),
                       _("_Export"),
                       name,
                       _("Pictures"),
                       gw_picture_endings,
                       gw_document_file_get_source(self->session->file)};

  self->picture_subject = subject_named(subject);
  if (check_subject(self, self->picture_subject))
    gw_choose_file(self, &chooser, G_CALLBACK(gw_window_write_picture));
}
