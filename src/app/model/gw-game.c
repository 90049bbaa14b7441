#include "gw-game.h"

#include "gw-job.h"

#include <glib/gi18n.h>

struct _GwGame {
  GObject parent_instance;
  GwResult *result;
  GwLiveMeasures *measures;
  GwReplay *replay;

  gboolean play;
  int side;
  GwTrace *best_line;
  gboolean detour;
  char *refusal;
  int refused_at; /* the step that it is about */
  GwJob *ending;
};

G_DEFINE_FINAL_TYPE(GwGame, gw_game, G_TYPE_OBJECT)

static GParamSpec *side_property;
static guint changed_signal;

/* Every request ends here. `refusal` is NULL unless it came to nothing at that step. */
static void
conclude(GwGame *self, const char *refusal, int step)
{
  g_free(self->refusal);
  self->refusal = g_strdup(refusal);
  self->refused_at = step;
  g_signal_emit(self, changed_signal, 0);
}

static int
mover_at(const GwTrace *trace, int step)
{
  return gw_puzzle_mover(trace->level->puzzle, gw_trace_moves_at(trace, step));
}

gboolean
gw_game_is_computer(GwGame *self, int player)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  return self->play && trace != NULL && trace->level->puzzle->n_players > 1 &&
         self->side != GW_SIDE_BOTH && self->side != player;
}

gboolean
gw_game_is_won(GwGame *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  return self->play && trace != NULL && gw_replay_get_step(self->replay) == trace->n_steps &&
         trace->outcome != GW_OUTCOME_ONGOING && trace->outcome != GW_OUTCOME_FAILED &&
         !gw_game_is_computer(self, gw_winner_after(gw_trace_moves_at(trace, trace->n_steps)));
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
find_ending(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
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
    conclude(self,
             error != NULL ? _("The search from here gave up")
                           : _("There is no solution from here"),
             ending->trace->n_steps);
}

/* Adds the next move of `line` to the game, which may be a pasted one that is still playing. */
static void
reply_from(GwGame *self, const GwTrace *line)
{
  gboolean playing = gw_replay_is_playing(self->replay);
  g_autoptr(GwTrace) trace =
      gw_trace_branch(line, gw_replay_get_trace(self->replay)->n_steps + 1, NULL, 0);

  gw_replay_reroute(self->replay, trace);
  if (playing)
    gw_replay_set_playing(self->replay, TRUE);
  else
    gw_replay_seek(self->replay, trace->n_steps);
}

static void
show_reply(gpointer owner, gpointer data, const GError *error)
{
  Ending *ending = data;

  if (ending->completed != NULL)
    reply_from(owner, ending->completed);
  else
    conclude(owner, _("The computer could not prove a best move in time"), ending->trace->n_steps);
}

static const GwJobKind ending_kind = {find_ending, NULL, show_ending, ending_free};
static const GwJobKind reply_kind = {find_ending, NULL, show_reply, ending_free};

static void
start_search(GwGame *self, const GwJobKind *kind)
{
  Ending *ending = g_new0(Ending, 1);

  ending->trace = gw_trace_ref(gw_replay_get_trace(self->replay));
  gw_job_start(&self->ending, kind, ending, self);
}

/* Lets the computer move, if the game has come to its turn. */
static void
reply(GwGame *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  if (trace == NULL || trace->outcome != GW_OUTCOME_ONGOING || self->ending != NULL ||
      !gw_game_is_computer(self, mover_at(trace, trace->n_steps)))
    return;
  if (gw_result_is_proved(self->result) &&
      gw_trace_common_steps(trace, self->best_line) == trace->n_steps)
    reply_from(self, self->best_line);
  else
    start_search(self, &reply_kind);
}

/* Drops what follows the step shown. */
static void
cut_line(GwGame *self)
{
  g_autoptr(GwTrace) trace =
      gw_trace_branch(gw_replay_get_trace(self->replay), gw_replay_get_step(self->replay), NULL, 0);

  gw_job_cancel(&self->ending);
  self->detour = !self->play;
  gw_replay_reroute(self->replay, trace);
}

/* A line that is already known is kept whole. Any other is a detour, which best play completes. */
static void
go_to(GwGame *self, const GwTrace *line, int step)
{
  int now = gw_replay_get_step(self->replay);
  int fork = gw_trace_common_steps(gw_replay_get_trace(self->replay), line);

  /* In a game, a move made again replaces what was taken back. */
  if (fork >= step && (!self->play || step <= now)) {
    gw_replay_seek(self->replay, step);
    return;
  }

  gboolean is_best = !self->play && gw_trace_common_steps(self->best_line, line) >= step;
  g_autoptr(GwTrace) trace =
      is_best ? gw_trace_ref(self->best_line) : gw_trace_branch(line, step, NULL, 0);

  gw_job_cancel(&self->ending);
  if (now > fork)
    gw_replay_jump(self->replay, fork);
  self->detour = !self->play && !is_best;
  gw_replay_reroute(self->replay, trace);
  gw_replay_seek(self->replay, step);
  if (self->detour)
    start_search(self, &ending_kind);
}

static void
make_move(GwGame *self, GwMove move)
{
  g_autoptr(GwTrace) line = gw_trace_branch(gw_replay_get_trace(self->replay),
                                            gw_replay_get_step(self->replay), &move, 1);
  go_to(self, line, line->n_steps);
  reply(self);
}

static void
trace_best_line(GwGame *self, const GwSolution *solution)
{
  g_clear_pointer(&self->best_line, gw_trace_unref);
  if (gw_result_get_state(self->result) >= GW_RESULT_STATE_SOLVING)
    self->best_line = gw_trace_new(gw_result_get_level(self->result));
  if (solution->line != NULL) {
    g_autoptr(GwTrace) empty = self->best_line;
    self->best_line = gw_trace_branch_line(empty, 0, solution->start, solution->line);
  }
}

void
gw_game_restart(GwGame *self)
{
  g_autoptr(GwTrace) new_game =
      self->play && self->best_line != NULL ? gw_trace_new(self->best_line->level) : NULL;

  gw_job_cancel(&self->ending);
  self->detour = FALSE;
  gw_replay_reset(self->replay, new_game != NULL ? new_game : self->best_line);
  reply(self);
  conclude(self, NULL, 0);
}

static void
follow_chosen_line(GwGame *self)
{
  g_auto(GwSolution) line = gw_best_lines_get(gw_live_measures_get(self->measures)->lines,
                                              gw_live_measures_get_line(self->measures));

  trace_best_line(self, &line);
  gw_game_restart(self);
}

static void
follow_result(GwGame *self)
{
  const GwLevel *level = gw_result_get_level(self->result);
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  trace_best_line(self, gw_result_get_solution(self->result));
  /* A game or a detour goes on while its level does. */
  if (level == NULL || trace == NULL || trace->level != level || (!self->play && !self->detour))
    gw_game_restart(self);
  else
    g_signal_emit(self, changed_signal, 0);
}

static void
gw_game_dispose(GObject *object)
{
  gw_job_cancel(&GW_GAME(object)->ending);
  G_OBJECT_CLASS(gw_game_parent_class)->dispose(object);
}

static void
gw_game_finalize(GObject *object)
{
  GwGame *self = GW_GAME(object);

  g_free(self->refusal);
  g_clear_pointer(&self->best_line, gw_trace_unref);
  g_object_unref(self->result);
  g_object_unref(self->replay);
  g_object_unref(self->measures);
  G_OBJECT_CLASS(gw_game_parent_class)->finalize(object);
}

static void
gw_game_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int(value, GW_GAME(object)->side);
}

static void
gw_game_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gw_game_set_side(GW_GAME(object), g_value_get_int(value));
}

static void
gw_game_class_init(GwGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_game_get_property;
  object_class->set_property = gw_game_set_property;
  object_class->dispose = gw_game_dispose;
  object_class->finalize = gw_game_finalize;

  side_property = g_param_spec_int("side", NULL, NULL, GW_SIDE_BOTH, 1, 0, GW_PARAM_READWRITE);
  g_object_class_install_property(object_class, 1, side_property);
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_game_init(GwGame *self)
{
}

GwGame *
gw_game_new(GwResult *result, GwLiveMeasures *measures, GwReplay *replay)
{
  GwGame *self = g_object_new(GW_TYPE_GAME, NULL);

  self->result = g_object_ref(result);
  self->replay = g_object_ref(replay);
  self->measures = g_object_ref(measures);
  gw_watch(result, "notify::solution", follow_result, self);
  gw_watch(measures, "notify::line", follow_chosen_line, self);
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
  gw_game_restart(self);
}

void
gw_game_set_side(GwGame *self, int side)
{
  if (side == self->side)
    return;
  self->side = side;
  if (self->play && self->best_line != NULL) {
    cut_line(self);
    reply(self);
  }
  g_object_notify_by_pspec(G_OBJECT(self), side_property);
  conclude(self, NULL, 0);
}

void
gw_game_move(GwGame *self, GwMove move)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);
  int step = gw_replay_get_step(self->replay);
  g_autoptr(GError) error = NULL;

  if (trace == NULL)
    return;

  g_autoptr(GwPosition) position = gw_trace_position(trace, step);
  if (gw_position_outcome(position) == GW_OUTCOME_ONGOING &&
      gw_game_is_computer(self, gw_position_mover(position))) {
    /* After stepping back through a game, this asks the computer to go on from here. */
    if (step < trace->n_steps)
      cut_line(self);
    reply(self);
    conclude(self, NULL, 0);
  } else if (gw_position_play(position, move, &error)) {
    make_move(self, move);
    conclude(self, NULL, 0);
  } else {
    /* Translators: %s is a reason such as "there is no platform that way". */
    g_autofree char *text = g_strdup_printf(_("Not a legal move: %s"), error->message);
    conclude(self, text, step);
  }
}

void
gw_game_go_to(GwGame *self, const GwTrace *line, int step)
{
  if (self->best_line == NULL || line->level != self->best_line->level)
    return;
  go_to(self, line, step);
  conclude(self, NULL, 0);
}

void
gw_game_follow(GwGame *self, const GwNode *node)
{
  g_autoptr(GwTrace) line = gw_node_trace(node);
  gw_game_go_to(self, line, line->n_steps);
}

void
gw_game_note_hint(GwGame *self)
{
  conclude(self, NULL, 0);
}

void
gw_game_solve_from_here(GwGame *self)
{
  if (gw_replay_get_trace(self->replay) == NULL)
    return;
  cut_line(self);
  start_search(self, &ending_kind);
  conclude(self, NULL, 0);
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
  if (gw_game_is_computer(self, mover_at(trace, step))) {
    cut_line(self);
    reply(self);
  }
  conclude(self, NULL, 0);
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
  g_autofree char *text = legal ? NULL : g_strdup_printf(_("The line stops: %s"), error->message);
  reply(self);
  conclude(self, text, trace->n_steps);
}

const GwTrace *
gw_game_get_best_line(GwGame *self)
{
  return self->best_line;
}

gboolean
gw_game_is_detour(GwGame *self)
{
  return self->detour;
}

const char *
gw_game_get_refusal(GwGame *self)
{
  /* The reason why a pasted line stops stays while the line plays. */
  return gw_replay_is_playing(self->replay) || gw_replay_get_step(self->replay) == self->refused_at
             ? self->refusal
             : NULL;
}
