/* The window's actions, and the one function that says which are enabled. */
#include "gw-window-private.h"

#include "gw-coverage-dialog.h"
#include "gw-export-dialog.h"
#include "gw-generate-dialog.h"
#include "gw-help-window.h"
#include "gw-registry.h"
#include "gw-repair-dialog.h"
#include "gw-source-pane.h"
#include "gw-symmetry.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_STEP 1.3

/* What must hold for an action to be enabled. */
typedef enum {
  ALWAYS = 0,
  LEVEL = 1 << 0,
  FINISHED = 1 << 1,
  EDITING = 1 << 2,
  SELECTION = 1 << 3,
  UNDO = 1 << 4,
  REDO = 1 << 5,
  EARLIER_LEVEL = 1 << 6,
  LATER_LEVEL = 1 << 7,
  EARLIER_STEP = 1 << 8,
  LATER_STEP = 1 << 9,
  LINE = 1 << 10,
  ONGOING = 1 << 11,
  SAVABLE = 1 << 12,
  PROGRAM = 1 << 13,
  PLAYING = 1 << 14,
  PROVED = 1 << 15,
  WON_EARLIER_LEVEL = 1 << 16,
  UNSOLVABLE = 1 << 17,
  STUDYING = 1 << 18,
  UNKNOWN_VALUES = 1 << 19,
  /* These two are always met, since the action first goes to the view that it needs. */
  DRAWS = 1 << 20,
  JUDGES = 1 << 21,
} Needs;

static void update_actions(GwWindow *self);

void
gw_window_go_to_drawing(GwWindow *self)
{
  if (!gw_session_can_draw(self->session))
    gw_session_set_view(self->session, GW_VIEW_DRAW);
}

gboolean
gw_window_check_size(GwWindow *self)
{
  g_autoptr(GError) error = NULL;

  if (!gw_level_is_ordinary(gw_document_get_level(self->session->document), &error))
    gw_window_toast(self, error->message);
  return error == NULL;
}

static void
go_to_judge(GwWindow *self)
{
  if (gw_document_get_level(self->session->document) != NULL)
    gw_session_set_view(self->session, GW_VIEW_JUDGE);
}

static void
open_uri(GwWindow *self, GVariant *uri)
{
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
  gw_window_open(self, file);
}

static void
toast(GwWindow *self, GVariant *text)
{
  gw_window_toast(self, g_variant_get_string(text, NULL));
}

static void
help(GwWindow *self, GVariant *unused)
{
  const GwLevel *level = gw_document_get_level(self->session->document);
  gw_help_window_show(GTK_WINDOW(self), level != NULL ? level->puzzle : NULL);
}

static void
undo(GwWindow *self, GVariant *unused)
{
  if (gw_source_pane_take_action(GTK_WINDOW(self), "text.undo"))
    return;
  if (gw_game_is_play(self->session->game))
    gw_game_take_back(self->session->game);
  else
    gw_document_undo(self->session->document);
}

static void
redo(GwWindow *self, GVariant *unused)
{
  if (!gw_source_pane_take_action(GTK_WINDOW(self), "text.redo"))
    gw_document_redo(self->session->document);
}

static void
select_all(GwWindow *self, GVariant *unused)
{
  gw_session_set_view(self->session, GW_VIEW_DRAW);
  gw_tools_select(self->session->tools, (GwRect){0, 0, GW_MAX_SIDE, GW_MAX_SIDE});
}

static void
transform(GwWindow *self, GVariant *name)
{
  static const struct {
    const char *name;
    GwSymmetry symmetry;
  } symmetries[] = {
      {"rotate-right", GW_SYMMETRY_ROTATE_RIGHT},
      {"rotate-left", GW_SYMMETRY_ROTATE_LEFT},
      {"mirror", GW_SYMMETRY_MIRROR},
      {"flip", GW_SYMMETRY_FLIP},
  };
  GwDocument *document = self->session->document;

  for (guint i = 0; i < G_N_ELEMENTS(symmetries); i++) {
    if (g_str_equal(symmetries[i].name, g_variant_get_string(name, NULL))) {
      g_autoptr(GwLevel) level =
          gw_level_transform(gw_document_get_level(document), symmetries[i].symmetry);
      gw_document_edit(document, level);
    }
  }
}

static void
clear_level(GwWindow *self, GVariant *unused)
{
  const GwLevel *old = gw_document_get_level(self->session->document);
  g_autoptr(GwLevel) blank = gw_level_new_blank(old->puzzle, old->rows, old->cols);

  gw_document_edit(self->session->document, blank);
}

static void
make_solvable(GwWindow *self, GVariant *unused)
{
  if (gw_window_check_size(self))
    gw_repair_dialog_show(GTK_WINDOW(self), self->session);
}

/* An example is no work of the user's, so a window that holds only one closes without asking. */
static void
add_example(GwWindow *self, GVariant *id)
{
  const GwPuzzle *puzzle = gw_registry_find_puzzle(g_variant_get_string(id, NULL));
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  if (puzzle == NULL)
    return;

  g_autoptr(GwLevel) level = gw_level_new_from_sketch(puzzle, puzzle->example);
  g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
  if (gw_document_file_is_blank(self->session->file) &&
      gw_document_get_level(self->session->document) == NULL)
    gw_document_load(self->session->document, entries);
  else
    gw_document_append(self->session->document, (GwEntry **)entries->pdata, 1);
}

static void
add_blank(GwWindow *self, GVariant *id)
{
  const GwPuzzle *puzzle = gw_registry_find_puzzle(g_variant_get_string(id, NULL));

  if (puzzle == NULL)
    return;

  g_autoptr(GwLevel) level = gw_edit_new_starter(puzzle);
  g_autoptr(GwEntry) entry = gw_entry_new(level, NULL, NULL);
  gw_document_append(self->session->document, &entry, 1);
}

static void
toggle_play(GwWindow *self, GVariant *unused)
{
  gw_session_set_view(self->session,
                      self->session->view == GW_VIEW_PLAY ? GW_VIEW_DRAW : GW_VIEW_PLAY);
}

static void
toggle_steps(GwWindow *self, GVariant *unused)
{
  gboolean are_shown = gtk_widget_get_mapped(self->steps);

  gw_session_set_view(self->session, GW_VIEW_STUDY);
  gtk_widget_set_visible(self->panel, TRUE);
  gtk_widget_set_visible(self->steps, !are_shown);
}

static void
zoom(GwWindow *self, GVariant *way)
{
  gw_canvas_zoom(gw_board_view_canvas(self->board), pow(ZOOM_STEP, g_variant_get_int32(way)));
}

static void
zoom_fit(GwWindow *self, GVariant *unused)
{
  gw_canvas_fit(gw_board_view_canvas(self->board));
}

static void
toggle_replay(GwWindow *self, GVariant *unused)
{
  gw_replay_set_playing(self->session->replay, !gw_replay_is_playing(self->session->replay));
}

static void
step_by(GwWindow *self, GVariant *by)
{
  GwReplay *replay = self->session->replay;
  gw_replay_seek(replay, gw_replay_get_step(replay) + g_variant_get_int32(by));
}

static void
jump(GwWindow *self, GVariant *step)
{
  gw_replay_jump(self->session->replay, g_variant_get_int32(step));
}

static void
hint(GwWindow *self, GVariant *unused)
{
  if (!gw_window_check_size(self))
    return;
  gw_game_note_hint(self->session->game);
  gw_analysis_ask_hint(self->session->analysis);
}

static void
export_levels(GwWindow *self, GVariant *unused)
{
  GwDocument *document = self->session->document;
  gboolean all =
      gw_document_get_n_levels(document) > 1 && gw_document_get_n_selected(document) == 1;

  gw_export_dialog_show(GTK_WINDOW(self), self->session,
                        all ? GW_EXPORT_ALL_LEVELS : GW_EXPORT_THIS_LEVEL);
}

static void
export_suite(GwWindow *self, GVariant *unused)
{
  gw_export_dialog_show(GTK_WINDOW(self), self->session, GW_EXPORT_SUITE);
}

static void
generate(GwWindow *self, GVariant *unused)
{
  gw_generate_dialog_show(GTK_WINDOW(self), self->session);
}

static void
check_coverage(GwWindow *self, GVariant *unused)
{
  gw_coverage_dialog_show(GTK_WINDOW(self), self->session);
}

static void
test_program(GwWindow *self, GVariant *unused)
{
  if (self->test_dialog == NULL) {
    self->test_dialog = gw_test_dialog_new(GTK_WINDOW(self), self->session);
    gw_watch(self->test_dialog, "hide", update_actions, self);
  }
  gtk_window_present(GTK_WINDOW(self->test_dialog));
}

void
gw_window_offer_test(GwWindow *self, const GwSource *source)
{
  test_program(self, NULL);
  gw_test_dialog_offer(self->test_dialog, source);
}

static void
offer_way_back(GwWindow *self, const char *name)
{
  g_autofree char *text = g_strdup_printf(_("A counter-example for “%s”"), name);
  gw_window_toast_with_action(self, text, _("Back to the _Table"), "win.grade");
}

static void
grade(GwWindow *self, GVariant *unused)
{
  if (self->grade_dialog == NULL) {
    self->grade_dialog = gw_grade_dialog_new(GTK_WINDOW(self), self->session);
    gw_watch(self->grade_dialog, "opened", offer_way_back, self);
  }
  gtk_window_present(GTK_WINDOW(self->grade_dialog));
}

static void
test_again(GwWindow *self, GVariant *unused)
{
  gw_test_dialog_run(self->test_dialog);
}

#define MODEL(name) .model = G_STRUCT_OFFSET(GwSession, name)

/* Handlers are `void (GwWindow *self, GVariant *parameter)`, and may leave the parameter out. One
 * that names a model of the session is given that in place of the window. */
static const struct {
  const char *name;
  GCallback handler;
  Needs needs;
  const char *parameter;
  glong model;
} actions[] = {
    {"open", G_CALLBACK(gw_window_choose_and_open), ALWAYS},
    {"open-tests", G_CALLBACK(gw_window_choose_and_open_tests), ALWAYS},
    {"open-uri", G_CALLBACK(open_uri), ALWAYS, "s"},
    {"save", G_CALLBACK(gw_window_save), SAVABLE},
    {"save-as", G_CALLBACK(gw_window_save_as), SAVABLE},
    {"help", G_CALLBACK(help), ALWAYS},
    {"toast", G_CALLBACK(toast), ALWAYS, "s"},

    {"undo", G_CALLBACK(undo), UNDO},
    {"undo-change", G_CALLBACK(gw_document_undo), ALWAYS, MODEL(document)},
    {"redo", G_CALLBACK(redo), REDO | EDITING},
    {"cut", G_CALLBACK(gw_window_cut), SELECTION | EDITING | DRAWS},
    {"copy", G_CALLBACK(gw_window_copy), SELECTION | EDITING},
    {"paste", G_CALLBACK(gw_window_paste), ALWAYS},
    {"select-all", G_CALLBACK(select_all), LEVEL | EDITING},
    {"transform", G_CALLBACK(transform), LEVEL | EDITING | DRAWS, "s"},
    {"tidy", G_CALLBACK(gw_window_tidy), PROVED | EDITING | DRAWS},
    {"stop-tidying", G_CALLBACK(gw_window_stop_tidying), ALWAYS},
    {"make-solvable", G_CALLBACK(make_solvable), UNSOLVABLE | EDITING | DRAWS},
    {"clear", G_CALLBACK(clear_level), LEVEL | EDITING | DRAWS},

    {"add-example", G_CALLBACK(add_example), ALWAYS, "s"},
    {"add-blank", G_CALLBACK(add_blank), DRAWS, "s"},
    {"describe-level", G_CALLBACK(gw_window_describe_level), LEVEL | DRAWS},
    {"duplicate-level", G_CALLBACK(gw_document_duplicate), LEVEL, MODEL(document)},
    {"delete-level", G_CALLBACK(gw_window_delete_levels), LEVEL},
    {"move-level-up", G_CALLBACK(gw_window_move_levels), EARLIER_LEVEL, "i"},
    {"move-level-down", G_CALLBACK(gw_window_move_levels), LATER_LEVEL, "i"},
    {"switch-level", G_CALLBACK(gw_window_switch_level), LEVEL, "i"},
    {"next-level", G_CALLBACK(gw_window_next_level), WON_EARLIER_LEVEL},
    {"select-all-levels", G_CALLBACK(gw_window_select_all_levels), LEVEL},
    {"sort-levels", G_CALLBACK(gw_window_sort_levels), LEVEL | DRAWS},
    {"print", G_CALLBACK(gw_window_print), LEVEL},
    {"export-web-page", G_CALLBACK(gw_window_export_web_page), LEVEL},
    {"export-all-pictures", G_CALLBACK(gw_window_export_all_pictures), LEVEL},

    {"toggle-play", G_CALLBACK(toggle_play), LEVEL},
    {"present", G_CALLBACK(gw_window_present_study), LEVEL},
    {"toggle-steps", G_CALLBACK(toggle_steps), LEVEL},
    {"search-values", G_CALLBACK(gw_analysis_search_longer), UNKNOWN_VALUES, MODEL(analysis)},
    {"zoom", G_CALLBACK(zoom), LEVEL, "i"},
    {"zoom-fit", G_CALLBACK(zoom_fit), LEVEL},

    {"toggle-replay", G_CALLBACK(toggle_replay), LINE},
    {"step-back", G_CALLBACK(step_by), EARLIER_STEP, "i"},
    {"step-forward", G_CALLBACK(step_by), LATER_STEP, "i"},
    {"jump", G_CALLBACK(jump), LINE, "i"},
    {"hint", G_CALLBACK(hint), ONGOING | PLAYING},
    {"solve-from-here", G_CALLBACK(gw_game_solve_from_here), ONGOING | PLAYING, MODEL(game)},
    {"restart", G_CALLBACK(gw_game_restart), FINISHED, MODEL(game)},

    {"copy-input", G_CALLBACK(gw_window_copy_input), FINISHED},
    {"copy-output", G_CALLBACK(gw_window_copy_output), PROVED | EDITING},
    {"copy-moves", G_CALLBACK(gw_window_copy_moves), LINE},
    {"copy-picture", G_CALLBACK(gw_window_copy_picture), LEVEL, "s"},
    {"export-picture", G_CALLBACK(gw_window_export_picture), LEVEL, "s"},
    {"copy-figure", G_CALLBACK(gw_window_copy_picture), STUDYING, "s"},
    {"export-figure", G_CALLBACK(gw_window_export_picture), STUDYING, "s"},
    {"export", G_CALLBACK(export_levels), LEVEL},
    {"export-suite", G_CALLBACK(export_suite), LEVEL | JUDGES},
    {"generate", G_CALLBACK(generate), DRAWS},
    {"coverage", G_CALLBACK(check_coverage), LEVEL | JUDGES},
    {"test-program", G_CALLBACK(test_program), JUDGES},
    {"grade", G_CALLBACK(grade), JUDGES},
    {"test-again", G_CALLBACK(test_again), PROGRAM | JUDGES},
};

static Needs
need_if(gboolean condition, Needs need)
{
  return condition ? need : ALWAYS;
}

static Needs
needs_met(GwWindow *self)
{
  GwSession *session = self->session;
  guint n_levels = gw_document_get_n_levels(session->document);
  guint selected = gw_document_get_selected(session->document);
  const GwTrace *trace = gw_replay_get_trace(session->replay);
  int n_steps = trace != NULL ? trace->n_steps : 0;
  int step = gw_replay_get_step(session->replay);
  gboolean play = gw_game_is_play(session->game);

  return DRAWS | JUDGES | need_if(session->view == GW_VIEW_STUDY, STUDYING) |
         need_if(gw_analysis_gave_up(session->analysis), UNKNOWN_VALUES) |
         need_if(n_levels > 0, LEVEL) | need_if(trace != NULL, FINISHED) |
         (play ? PLAYING : EDITING) | need_if(gw_result_is_proved(session->result), PROVED) |
         need_if(gw_tools_get_selection(session->tools).rows > 0, SELECTION) |
         need_if(play ? step > 0 : gw_document_can_undo(session->document), UNDO) |
         need_if(gw_document_can_redo(session->document), REDO) |
         need_if(gw_document_can_shift(session->document, -1), EARLIER_LEVEL) |
         need_if(gw_document_can_shift(session->document, 1), LATER_LEVEL) |
         need_if(gw_game_is_won(session->game) && selected + 1 < n_levels, WON_EARLIER_LEVEL) |
         need_if(step > 0, EARLIER_STEP) | need_if(step < n_steps, LATER_STEP) |
         need_if(gw_result_get_solution(session->result)->status == GW_STATUS_UNSOLVABLE,
                 UNSOLVABLE) |
         need_if(n_steps > 0, LINE) |
         need_if(trace != NULL && gw_trace_outcome_at(trace, step) == GW_OUTCOME_ONGOING, ONGOING) |
         need_if(n_levels > 0 || gw_document_file_is_modified(session->file), SAVABLE) |
         need_if(self->test_dialog != NULL && gw_test_dialog_has_program(self->test_dialog),
                 PROGRAM);
}

static void
update_actions(GwWindow *self)
{
  Needs met = needs_met(self);

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), actions[i].name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), !(actions[i].needs & ~met));
  }
}

/* Takes `action`. */
static void
add_action(GwWindow *self, gpointer action)
{
  g_action_map_add_action(G_ACTION_MAP(self), action);
  g_object_unref(action);
}

static void
add_property_actions(GwWindow *self)
{
  GwSession *session = self->session;

  add_action(self, g_property_action_new("brush", session->tools, "brush"));
  add_action(self, g_property_action_new("tool", session->tools, "tool"));
  add_action(self, g_property_action_new("view", session, "view"));
  add_action(self, g_property_action_new("side", session->game, "side"));
  add_action(self, g_property_action_new("overlay", session, "overlay"));
  add_action(self, g_property_action_new("depth", session->analysis, "depth"));
  add_action(self, g_property_action_new("show-steps", self->steps, "visible"));
  add_action(self, g_property_action_new("show-sidebar", self->sidebar_flap, "reveal-flap"));
  add_action(self, g_property_action_new("show-panel", self->panel, "visible"));
}

void
gw_window_remove_property_actions(GwWindow *self)
{
  g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(self));

  for (char **name = names; *name != NULL; name++)
    if (G_IS_PROPERTY_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), *name)))
      g_action_map_remove_action(G_ACTION_MAP(self), *name);
}

void
gw_window_add_actions(GwWindow *self)
{
  GwSession *session = self->session;

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    GSimpleAction *action =
        g_simple_action_new(actions[i].name, (const GVariantType *)actions[i].parameter);

    gw_watch(action, "activate", gw_document_settle, session->document);
    if (actions[i].needs & DRAWS)
      gw_watch(action, "activate", gw_window_go_to_drawing, self);
    if (actions[i].needs & JUDGES)
      gw_watch(action, "activate", go_to_judge, self);
    g_signal_connect_data(
        action, "activate", actions[i].handler,
        actions[i].model != 0 ? G_STRUCT_MEMBER(gpointer, session, actions[i].model) : self, NULL,
        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    add_action(self, action);
  }
  add_action(self, g_settings_create_action(session->settings, "replay-speed"));
  add_action(self, g_settings_create_action(session->settings, "point-out-mistakes"));
  add_property_actions(self);

  gw_watch(session->document, "notify", update_actions, self);
  gw_watch(session->document, "entries-changed", update_actions, self);
  gw_watch(session->file, "changed", update_actions, self);
  gw_watch(session->tools, "changed", update_actions, self);
  gw_watch(session->result, "notify::solution", update_actions, self);
  gw_watch(session->replay, "notify::trace", update_actions, self);
  gw_watch(session->replay, "notify::step", update_actions, self);
  gw_watch(session->analysis, "values-changed", update_actions, self);
  gw_watch(session, "notify::view", update_actions, self);
  gw_watch(session->game, "changed", update_actions, self);
  update_actions(self);
}
