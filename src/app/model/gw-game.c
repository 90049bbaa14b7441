#include "gw-game.h"

#include "gw-job.h"

#include <glib/gi18n.h>
#include <string.h>

struct _GwGame {
  GwModel parent_instance;
  GwResult *result;
  GwReplay *replay;
  GwAnalysis *analysis;

  gboolean play;
  GwOverlay editing_overlay; /* put aside during play, which starts with nothing given away */
  int side;
  gboolean detour;
  gboolean wants_hint;
  char *refusal;
  GwJob *ending;
  guint computer_source;
};

G_DEFINE_FINAL_TYPE(GwGame, gw_game, GW_TYPE_MODEL)

/* Takes `message`, which may be NULL. */
static void
set_refusal(GwGame *self, char *message)
{
  g_free(self->refusal);
  self->refusal = message;
  gw_model_changed(self, 0);
}

static int
mover_at(const GwTrace *trace, int step)
{
  return gw_trace_moves_at(trace, step) % trace->level->puzzle->n_players;
}

gboolean
gw_game_is_computer(GwGame *self, int player)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  return self->play && trace != NULL && trace->level->puzzle->n_players > 1 &&
         self->side != GW_SIDE_BOTH && self->side != player;
}

/* The search for best play after the end of a line. */
typedef struct {
  GwTrace *trace;
  GwTrace *completed;
} Ending;

static void
ending_free(gpointer data)
{
  Ending *ending = data;

  gw_trace_unref(ending->trace);
  g_clear_pointer(&ending->completed, gw_trace_unref);
  g_free(ending);
}

static void
find_ending(gpointer data, GCancellable *cancellable, GError **error)
{
  Ending *ending = data;
  const GwTrace *trace = ending->trace;
  g_autoptr(GwPosition) position = gw_trace_position(trace, trace->n_steps);
  GwBudget budget;

  gw_budget_init(&budget, GW_LIMITS_DEFAULT, cancellable);
  g_auto(GwSolution) solution = gw_position_solve(position, &budget);
  if (gw_solution_check_proved(&solution, error) && solution.status == GW_STATUS_SOLVED)
    ending->completed = gw_trace_branch_line(trace, trace->n_steps, solution.start, solution.line);
}

static void
show_ending(gpointer owner, gpointer data, const GError *error)
{
  GwGame *self = owner;
  Ending *ending = data;

  if (ending->completed != NULL)
    gw_replay_reroute(self->replay, ending->completed);
  if (!self->play)
    return;

  if (ending->completed != NULL)
    gw_replay_set_playing(self->replay, TRUE);
  else
    set_refusal(self, g_strdup(error != NULL ? _("The search from here gave up")
                                             : _("There is no solution from here")));
}

static void
start_ending(GwGame *self)
{
  static const GwJobKind kind = {find_ending, NULL, show_ending, ending_free};
  Ending *ending = g_new0(Ending, 1);

  ending->trace = gw_trace_ref(gw_replay_get_trace(self->replay));
  gw_job_start(&self->ending, &kind, ending, self);
}

/* Replaces what follows the step shown. */
static void
branch(GwGame *self, const GwMove *moves, int n_moves)
{
  g_autoptr(GwTrace) trace = gw_trace_branch(gw_replay_get_trace(self->replay),
                                             gw_replay_get_step(self->replay), moves, n_moves);

  gw_job_cancel(&self->ending);
  self->detour = !self->play;
  gw_replay_reroute(self->replay, trace);
}

static void
make_moves(GwGame *self, const GwMove *moves, int n_moves)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);
  int step = gw_replay_get_step(self->replay);
  gboolean on_the_line = step + n_moves <= trace->n_steps &&
                         memcmp(&trace->moves[step], moves, n_moves * sizeof *moves) == 0;

  if (self->play || !on_the_line)
    branch(self, moves, n_moves);
  gw_replay_seek(self->replay, step + n_moves);
  if (!self->play && !on_the_line)
    start_ending(self);
}

/* The computer's move if it is due and known, or GW_NO_MOVE. */
static GwMove
due_move(GwGame *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);
  const GwNode *node = gw_analysis_get_node(self->analysis);

  if (node == NULL || trace == NULL || node->step != trace->n_steps || self->ending != NULL ||
      gw_replay_is_moving(self->replay) || !gw_game_is_computer(self, mover_at(trace, node->step)))
    return GW_NO_MOVE;
  return gw_node_value(node).best;
}

static gboolean
move_computer(gpointer data)
{
  GwGame *self = data;
  GwMove move = due_move(self);

  self->computer_source = 0;
  if (move != GW_NO_MOVE)
    make_moves(self, &move, 1);
  return G_SOURCE_REMOVE;
}

/* From an idle, so that every watcher has seen the last move first. */
static void
wake_computer(GwGame *self)
{
  if (self->computer_source == 0 && due_move(self) != GW_NO_MOVE)
    self->computer_source = g_idle_add(move_computer, self);
}

static void
on_analysis_changed(GwGame *self, guint what)
{
  if (what & GW_ANALYSIS_NODE)
    self->wants_hint = FALSE;
  /* The reason why a pasted line stopped stays while the line plays. */
  if ((what & GW_ANALYSIS_NODE) && !gw_replay_is_playing(self->replay) &&
      gw_replay_is_moving(self->replay))
    g_clear_pointer(&self->refusal, g_free);
  wake_computer(self);
  if (what & (GW_ANALYSIS_NODE | GW_ANALYSIS_VALUES))
    gw_model_changed(self, 0);
}

void
gw_game_restart(GwGame *self)
{
  const GwSolution *solution = gw_result_get_solution(self->result);
  g_autoptr(GwTrace) trace = NULL;

  if (gw_result_get_state(self->result) >= GW_RESULT_STATE_SOLVING)
    trace = gw_trace_new(gw_result_get_level(self->result));
  if (!self->play && solution->line != NULL) {
    g_autoptr(GwTrace) empty = trace;
    trace = gw_trace_branch_line(empty, 0, solution->start, solution->line);
  }

  gw_job_cancel(&self->ending);
  self->detour = FALSE;
  self->wants_hint = FALSE;
  gw_replay_reset(self->replay, trace);
  set_refusal(self, NULL);
}

static void
on_result_changed(GwGame *self, guint what)
{
  if ((what & GW_RESULT_LEVEL) || ((what & GW_RESULT_SOLUTION) && !self->play && !self->detour))
    gw_game_restart(self);
}

static void
gw_game_dispose(GObject *object)
{
  GwGame *self = GW_GAME(object);

  gw_job_cancel(&self->ending);
  g_clear_handle_id(&self->computer_source, g_source_remove);
  G_OBJECT_CLASS(gw_game_parent_class)->dispose(object);
}

static void
gw_game_finalize(GObject *object)
{
  GwGame *self = GW_GAME(object);

  g_free(self->refusal);
  g_object_unref(self->result);
  g_object_unref(self->replay);
  g_object_unref(self->analysis);
  G_OBJECT_CLASS(gw_game_parent_class)->finalize(object);
}

static void
gw_game_class_init(GwGameClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = gw_game_dispose;
  G_OBJECT_CLASS(klass)->finalize = gw_game_finalize;
}

static void
gw_game_init(GwGame *self)
{
}

GwGame *
gw_game_new(GwResult *result, GwReplay *replay, GwAnalysis *analysis)
{
  GwGame *self = g_object_new(GW_TYPE_GAME, NULL);

  self->result = g_object_ref(result);
  self->replay = g_object_ref(replay);
  self->analysis = g_object_ref(analysis);
  gw_model_watch(result, G_CALLBACK(on_result_changed), self);
  gw_model_watch(replay, G_CALLBACK(wake_computer), self);
  gw_model_watch(analysis, G_CALLBACK(on_analysis_changed), self);
  return self;
}

gboolean
gw_game_is_play(GwGame *self)
{
  return self->play;
}

void
gw_game_set_play(GwGame *self, gboolean play)
{
  if (play == self->play)
    return;

  self->play = play;
  if (play)
    self->editing_overlay = gw_analysis_get_overlay(self->analysis);
  gw_game_restart(self);
  gw_analysis_set_overlay(self->analysis, play ? GW_OVERLAY_NONE : self->editing_overlay);
  gw_analysis_set_coaching(self->analysis, play);
  gw_model_changed(self, GW_GAME_MODE);
}

int
gw_game_get_side(GwGame *self)
{
  return self->side;
}

void
gw_game_set_side(GwGame *self, int side)
{
  self->side = side;
  wake_computer(self);
  set_refusal(self, NULL);
}

void
gw_game_move(GwGame *self, GwMove move)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);
  g_autoptr(GError) error = NULL;

  if (trace == NULL)
    return;

  g_autoptr(GwPosition) position = gw_trace_position(trace, gw_replay_get_step(self->replay));
  if (gw_position_outcome(position) == GW_OUTCOME_ONGOING &&
      gw_game_is_computer(self, gw_position_mover(position))) {
    /* After stepping back through a game, this asks the computer to go on from here. */
    branch(self, NULL, 0);
  } else if (gw_position_play(position, move, &error)) {
    make_moves(self, &move, 1);
    set_refusal(self, NULL);
  } else {
    /* Translators: %s is a reason such as "there is no platform that way". */
    set_refusal(self, g_strdup_printf(_("Not a legal move: %s"), error->message));
  }
}

void
gw_game_follow(GwGame *self, const GwNode *node)
{
  const GwNode *shown = gw_analysis_get_node(self->analysis);

  if (shown == NULL || node == shown || !gw_node_is_within(node, shown))
    return;

  g_autoptr(GArray) moves = gw_node_moves_from(node, shown);
  make_moves(self, (GwMove *)moves->data, (int)moves->len);
  set_refusal(self, NULL);
}

void
gw_game_ask_hint(GwGame *self)
{
  self->wants_hint = TRUE;
  set_refusal(self, NULL);
}

void
gw_game_solve_from_here(GwGame *self)
{
  if (gw_replay_get_trace(self->replay) == NULL)
    return;
  branch(self, NULL, 0);
  start_ending(self);
  set_refusal(self, NULL);
}

void
gw_game_take_back(GwGame *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);
  int step = gw_replay_get_step(self->replay) - 1;

  if (step < 0)
    return;
  while (step > 0 && gw_game_is_computer(self, mover_at(trace, step)))
    step--;

  /* The moves stay on the line, so the pieces can glide back; the next move replaces them. */
  gw_job_cancel(&self->ending);
  gw_replay_seek(self->replay, step);
  if (gw_game_is_computer(self, mover_at(trace, step)))
    branch(self, NULL, 0);
  set_refusal(self, NULL);
}

void
gw_game_replay_line(GwGame *self, GwCell start, const char *line)
{
  const GwTrace *shown = gw_replay_get_trace(self->replay);
  g_autoptr(GError) error = NULL;

  if (shown == NULL)
    return;
  if (start == GW_NOWHERE && shown->n_steps > 0 && gw_move_is_start(shown->moves[0]))
    start = gw_move_start_cell(shown->moves[0]);

  g_autoptr(GwTrace) trace = gw_trace_branch_line(shown, 0, start, line);
  g_autoptr(GwPosition) position = gw_position_new(trace->level);
  gboolean legal = gw_position_play_line(position, start, line, &error);

  gw_job_cancel(&self->ending);
  self->detour = !self->play;
  gw_replay_reset(self->replay, trace);
  gw_replay_set_playing(self->replay, TRUE);
  /* Translators: %s is a reason such as "move 3 (L) is illegal: nothing moves". */
  set_refusal(self, legal ? NULL : g_strdup_printf(_("The line stops: %s"), error->message));
}

gboolean
gw_game_is_detour(GwGame *self)
{
  return self->detour;
}

gboolean
gw_game_wants_hint(GwGame *self)
{
  return self->wants_hint;
}

const GwNode *
gw_game_get_hint(GwGame *self)
{
  GwNode *node = gw_analysis_get_node(self->analysis);

  if (!self->wants_hint || node == NULL || gw_node_value(node).best == GW_NO_MOVE)
    return NULL;
  return gw_node_child(node, gw_node_value(node).best);
}

const char *
gw_game_get_refusal(GwGame *self)
{
  return self->refusal;
}
