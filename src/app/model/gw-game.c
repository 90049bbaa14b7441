#include "gw-game.h"

#include "gw-job.h"

#include <glib/gi18n.h>

G_DEFINE_ENUM_TYPE(GwMode, gw_mode, G_DEFINE_ENUM_VALUE(GW_MODE_EDIT, "edit"),
                   G_DEFINE_ENUM_VALUE(GW_MODE_PLAY, "play"))

struct _GwGame {
  GObject parent_instance;
  GwResult *result;
  GwReplay *replay;
  GwAnalysis *analysis;

  GwMode mode;
  GwOverlay editing_overlay; /* put aside during play, which starts with nothing given away */
  int side;
  GwTrace *best_line;
  gboolean detour;
  gboolean wants_hint;
  char *refusal;
  GwJob *ending;
  guint computer_source;
};

G_DEFINE_FINAL_TYPE(GwGame, gw_game, G_TYPE_OBJECT)

enum {
  PROP_MODE = 1,
  PROP_SIDE,
  PROP_BEST_LINE,
  PROP_DETOUR,
  PROP_WANTS_HINT,
  PROP_REFUSAL,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_refusal(GwGame *self, const char *message)
{
  gw_object_set_text(self, properties[PROP_REFUSAL], &self->refusal, message);
}

static void
set_detour(GwGame *self, gboolean detour)
{
  gw_object_set_flag(self, properties[PROP_DETOUR], &self->detour, detour);
}

static void
set_wants_hint(GwGame *self, gboolean wants_hint)
{
  gw_object_set_flag(self, properties[PROP_WANTS_HINT], &self->wants_hint, wants_hint);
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

  return gw_game_is_play(self) && trace != NULL && trace->level->puzzle->n_players > 1 &&
         self->side != GW_SIDE_BOTH && self->side != player;
}

gboolean
gw_game_is_won(GwGame *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  return gw_game_is_play(self) && trace != NULL &&
         gw_replay_get_step(self->replay) == trace->n_steps &&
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
  if (!gw_game_is_play(self))
    return;

  if (ending->completed != NULL)
    gw_replay_set_playing(self->replay, TRUE);
  else
    set_refusal(self, error != NULL ? _("The search from here gave up")
                                    : _("There is no solution from here"));
}

static void
start_ending(GwGame *self)
{
  static const GwJobKind kind = {find_ending, NULL, show_ending, ending_free};
  Ending *ending = g_new0(Ending, 1);

  ending->trace = gw_trace_ref(gw_replay_get_trace(self->replay));
  gw_job_start(&self->ending, &kind, ending, self);
}

/* Drops what follows the step shown. */
static void
cut_line(GwGame *self)
{
  g_autoptr(GwTrace) trace =
      gw_trace_branch(gw_replay_get_trace(self->replay), gw_replay_get_step(self->replay), NULL, 0);

  gw_job_cancel(&self->ending);
  set_detour(self, !gw_game_is_play(self));
  gw_replay_reroute(self->replay, trace);
}

/* A line that is already known is kept whole. Any other is a detour, which best play completes. */
static void
go_to(GwGame *self, const GwTrace *line, int step)
{
  gboolean play = gw_game_is_play(self);
  int now = gw_replay_get_step(self->replay);
  int fork = gw_trace_common_steps(gw_replay_get_trace(self->replay), line);

  /* In a game, a move made again replaces what was taken back. */
  if (fork >= step && (!play || step <= now)) {
    gw_replay_seek(self->replay, step);
    return;
  }

  gboolean is_best = !play && gw_trace_common_steps(self->best_line, line) >= step;
  g_autoptr(GwTrace) trace =
      is_best ? gw_trace_ref(self->best_line) : gw_trace_branch(line, step, NULL, 0);

  gw_job_cancel(&self->ending);
  if (now > fork)
    gw_replay_jump(self->replay, fork);
  set_detour(self, !play && !is_best);
  gw_replay_reroute(self->replay, trace);
  gw_replay_seek(self->replay, step);
  if (self->detour)
    start_ending(self);
}

static void
make_move(GwGame *self, GwMove move)
{
  g_autoptr(GwTrace) line = gw_trace_branch(gw_replay_get_trace(self->replay),
                                            gw_replay_get_step(self->replay), &move, 1);
  go_to(self, line, line->n_steps);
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
    make_move(self, move);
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
on_position_changed(GwGame *self)
{
  set_wants_hint(self, FALSE);
  /* The reason why a pasted line stopped stays while the line plays. */
  if (!gw_replay_is_playing(self->replay) && gw_replay_is_moving(self->replay))
    set_refusal(self, NULL);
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
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BEST_LINE]);
}

void
gw_game_restart(GwGame *self)
{
  g_autoptr(GwTrace) new_game = gw_game_is_play(self) && self->best_line != NULL
                                    ? gw_trace_new(self->best_line->level)
                                    : NULL;

  gw_job_cancel(&self->ending);
  set_detour(self, FALSE);
  set_wants_hint(self, FALSE);
  gw_replay_reset(self->replay, new_game != NULL ? new_game : self->best_line);
  set_refusal(self, NULL);
}

void
gw_game_choose_best_line(GwGame *self, const GwSolution *solution)
{
  trace_best_line(self, solution);
  gw_game_restart(self);
}

static void
follow_result(GwGame *self)
{
  const GwLevel *level = gw_result_get_level(self->result);
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  trace_best_line(self, gw_result_get_solution(self->result));
  if (level == NULL)
    gw_game_set_mode(self, GW_MODE_EDIT);
  /* A game or a detour goes on while its level does. */
  if (level == NULL || trace == NULL || trace->level != level ||
      (!gw_game_is_play(self) && !self->detour))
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
  g_clear_pointer(&self->best_line, gw_trace_unref);
  g_object_unref(self->result);
  g_object_unref(self->replay);
  g_object_unref(self->analysis);
  G_OBJECT_CLASS(gw_game_parent_class)->finalize(object);
}

static void
gw_game_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwGame *self = GW_GAME(object);

  switch (id) {
  case PROP_MODE:
    g_value_set_enum(value, self->mode);
    break;
  case PROP_SIDE:
    g_value_set_int(value, self->side);
    break;
  case PROP_BEST_LINE:
    g_value_set_pointer(value, self->best_line);
    break;
  case PROP_DETOUR:
    g_value_set_boolean(value, self->detour);
    break;
  case PROP_WANTS_HINT:
    g_value_set_boolean(value, self->wants_hint);
    break;
  case PROP_REFUSAL:
    g_value_set_string(value, self->refusal);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_game_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwGame *self = GW_GAME(object);

  switch (id) {
  case PROP_MODE:
    gw_game_set_mode(self, g_value_get_enum(value));
    break;
  case PROP_SIDE:
    gw_game_set_side(self, g_value_get_int(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
gw_game_class_init(GwGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_game_get_property;
  object_class->set_property = gw_game_set_property;
  object_class->dispose = gw_game_dispose;
  object_class->finalize = gw_game_finalize;

  properties[PROP_MODE] =
      g_param_spec_enum("mode", NULL, NULL, GW_TYPE_MODE, GW_MODE_EDIT, GW_PARAM_READWRITE);
  properties[PROP_SIDE] =
      g_param_spec_int("side", NULL, NULL, GW_SIDE_BOTH, 1, 0, GW_PARAM_READWRITE);
  properties[PROP_BEST_LINE] = g_param_spec_pointer("best-line", NULL, NULL, GW_PARAM_READABLE);
  properties[PROP_DETOUR] = g_param_spec_boolean("detour", NULL, NULL, FALSE, GW_PARAM_READABLE);
  properties[PROP_WANTS_HINT] =
      g_param_spec_boolean("wants-hint", NULL, NULL, FALSE, GW_PARAM_READABLE);
  properties[PROP_REFUSAL] = g_param_spec_string("refusal", NULL, NULL, NULL, GW_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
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
  gw_watch(result, "notify::solution", follow_result, self);
  gw_watch(replay, "notify::trace", wake_computer, self);
  gw_watch(replay, "notify::moving", wake_computer, self);
  gw_watch(analysis, "values-changed", wake_computer, self);
  gw_watch(analysis, "notify::node", on_position_changed, self);
  return self;
}

gboolean
gw_game_is_play(GwGame *self)
{
  return self->mode == GW_MODE_PLAY;
}

void
gw_game_set_mode(GwGame *self, GwMode mode)
{
  gboolean play = mode == GW_MODE_PLAY;

  if (mode == self->mode)
    return;

  self->mode = mode;
  if (play)
    self->editing_overlay = gw_analysis_get_overlay(self->analysis);
  gw_game_restart(self);
  gw_analysis_set_overlay(self->analysis, play ? GW_OVERLAY_NONE : self->editing_overlay);
  gw_analysis_set_coaching(self->analysis, play);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODE]);
}

void
gw_game_set_side(GwGame *self, int side)
{
  if (side == self->side)
    return;
  self->side = side;
  wake_computer(self);
  set_refusal(self, NULL);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SIDE]);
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
    cut_line(self);
  } else if (gw_position_play(position, move, &error)) {
    make_move(self, move);
    set_refusal(self, NULL);
  } else {
    /* Translators: %s is a reason such as "there is no platform that way". */
    g_autofree char *text = g_strdup_printf(_("Not a legal move: %s"), error->message);
    set_refusal(self, text);
  }
}

void
gw_game_go_to(GwGame *self, const GwTrace *line, int step)
{
  if (self->best_line == NULL || line->level != self->best_line->level)
    return;
  go_to(self, line, step);
  set_refusal(self, NULL);
}

void
gw_game_follow(GwGame *self, const GwNode *node)
{
  g_autoptr(GwTrace) line = gw_node_trace(node);
  gw_game_go_to(self, line, line->n_steps);
}

void
gw_game_ask_hint(GwGame *self)
{
  set_wants_hint(self, TRUE);
  set_refusal(self, NULL);
}

void
gw_game_solve_from_here(GwGame *self)
{
  if (gw_replay_get_trace(self->replay) == NULL)
    return;
  cut_line(self);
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
    cut_line(self);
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
  set_detour(self, !gw_game_is_play(self));
  gw_replay_reset(self->replay, trace);
  gw_replay_set_playing(self->replay, TRUE);
  /* Translators: %s is a reason such as "move 3 (L) is illegal: nothing moves". */
  g_autofree char *text = legal ? NULL : g_strdup_printf(_("The line stops: %s"), error->message);
  set_refusal(self, text);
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
