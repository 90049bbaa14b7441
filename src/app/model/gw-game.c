#include "gw-game.h"

#include "gw-job.h"
#include "gw-ticks.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MOST_PLACES = 200
};

/* The most that the user has been given in a game. */
typedef enum {
  HELP_NONE,
  HELP_HINT,
  HELP_MOVES, /* pasted, or made by the side that they then took over */
  HELP_SOLUTION,
} Help;

/* Where the user was in a level, in Play or outside it. */
typedef struct {
  GwTrace *trace;
  int step;
  gboolean play;
  gboolean detour;
  gboolean unfinished; /* best play after it was still being searched for */
  int side;
  Help help;
} Place;

struct _GwGame {
  GObject parent_instance;
  GSettings *settings;
  GwDocument *document;
  GwResult *result;
  GwLiveMeasures *measures;
  GwReplay *replay;

  gboolean play;
  int side;
  gboolean keeps_side;
  Help help;
  GArray *places; /* the oldest first */
  GwTrace *best_line;
  gboolean detour;
  char *refusal;
  int refused_at; /* the step that it is about */
  GwJob *ending;
};

G_DEFINE_FINAL_TYPE(GwGame, gw_game, G_TYPE_OBJECT)

static GParamSpec *side_property;
static guint changed_signal;

static void
award_tick(GwGame *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  if (!gw_game_is_won(self) || self->help >= HELP_MOVES ||
      (trace->level->puzzle->n_players > 1 && self->side == GW_SIDE_BOTH))
    return;

  gboolean is_best =
      self->help == HELP_NONE && gw_result_is_proved(self->result) &&
      gw_result_get_solution(self->result)->moves == gw_trace_moves_at(trace, trace->n_steps);
  gw_tick_award(self->settings, trace->level, is_best ? GW_TICK_BEST : GW_TICK_SOLVED);
}

/* Every request ends here. `refusal` is NULL unless it came to nothing at that step. */
static void
conclude(GwGame *self, const char *refusal, int step)
{
  g_free(self->refusal);
  self->refusal = g_strdup(refusal);
  self->refused_at = step;
  award_tick(self);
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

gboolean
gw_game_keeps_secret(GwGame *self)
{
  return self->play && self->help != HELP_SOLUTION && !gw_game_is_won(self);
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
  g_autoptr(GwTrace) trace = is_best                 ? gw_trace_ref(self->best_line)
                             : step == line->n_steps ? gw_trace_ref(line)
                                                     : gw_trace_branch(line, step, NULL, 0);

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
take_best_line(GwGame *self)
{
  const GwTrace *line = gw_result_get_line(self->result);

  g_clear_pointer(&self->best_line, gw_trace_unref);
  if (line != NULL)
    self->best_line = gw_trace_ref(line);
  else if (gw_result_get_state(self->result) >= GW_RESULT_STATE_SOLVING)
    self->best_line = gw_trace_new(gw_result_get_level(self->result));
}

void
gw_game_restart(GwGame *self)
{
  g_autoptr(GwTrace) new_game =
      self->play && self->best_line != NULL ? gw_trace_new(self->best_line->level) : NULL;

  gw_job_cancel(&self->ending);
  self->detour = FALSE;
  self->help = HELP_NONE;
  gw_replay_reset(self->replay, new_game != NULL ? new_game : self->best_line);
  reply(self);
  conclude(self, NULL, 0);
}

static void
follow_chosen_line(GwGame *self)
{
  g_auto(GwSolution) line = gw_best_lines_get(gw_live_measures_get(self->measures)->lines,
                                              gw_live_measures_get_line(self->measures));

  gw_trace_unref(self->best_line);
  self->best_line = gw_trace_new_for_solution(gw_result_get_level(self->result), &line);
  gw_game_restart(self);
}

static void
take_side(GwGame *self, int side)
{
  self->side = side;
  g_object_notify_by_pspec(G_OBJECT(self), side_property);
}

static void
take_winning_side(GwGame *self)
{
  if (!self->keeps_side)
    take_side(self, gw_result_is_proved(self->result)
                        ? gw_winner_after(gw_result_get_solution(self->result)->moves)
                        : 0);
}

static void
clear_place(gpointer place)
{
  gw_trace_unref(((Place *)place)->trace);
}

static void
leave_place(GwGame *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);
  int step = gw_replay_get_step(self->replay);

  if (trace == NULL || (step == 0 && !self->detour))
    return;

  Place place = {gw_trace_ref(trace),  step,       self->play, self->detour,
                 self->ending != NULL, self->side, self->help};
  /* The line of a huge level takes tens of megabytes, so only the last such level is remembered. */
  for (guint i = self->places->len; gw_level_is_huge(trace->level) && i-- > 0;) {
    const GwLevel *other = g_array_index(self->places, Place, i).trace->level;
    if (gw_level_is_huge(other) && other != trace->level)
      g_array_remove_index(self->places, i);
  }
  if (self->places->len == MOST_PLACES)
    g_array_remove_index(self->places, 0);
  g_array_append_val(self->places, place);
}

/* Goes on from where the user left the level shown, or else begins it. */
static void
return_to_place(GwGame *self)
{
  for (guint i = 0; i < self->places->len; i++) {
    const Place *place = &g_array_index(self->places, Place, i);

    if (place->trace->level != gw_result_get_level(self->result) || place->play != self->play)
      continue;
    gw_job_cancel(&self->ending);
    self->detour = place->detour;
    self->help = place->help;
    if (self->play)
      take_side(self, place->side);
    gw_replay_reset(self->replay, place->trace);
    gw_replay_jump(self->replay, place->step);
    if (place->detour && place->unfinished)
      start_search(self, &ending_kind);
    g_array_remove_index(self->places, i);
    return;
  }
  self->keeps_side = self->side == GW_SIDE_BOTH;
  take_winning_side(self);
  gw_game_restart(self);
}

/* Brings the line shown into accord with what is known of its level's best line. */
static void
meet_best_line(GwGame *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  if (trace != NULL && self->play) {
    if (trace->n_steps == 0)
      take_winning_side(self);
    reply(self);
  } else if (trace != NULL && !self->detour) {
    if (gw_replay_get_step(self->replay) == 0 ||
        gw_trace_common_steps(trace, self->best_line) == trace->n_steps)
      gw_replay_reroute(self->replay, self->best_line);
    else
      self->detour = gw_result_get_state(self->result) == GW_RESULT_STATE_ENDED;
  }
  award_tick(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
follow_result(GwGame *self)
{
  const GwTrace *trace = gw_replay_get_trace(self->replay);

  take_best_line(self);
  if (trace == NULL || trace->level != gw_result_get_level(self->result)) {
    /* Nobody comes back to a level that an edit has replaced. */
    if (!gw_document_is_previewing(self->document))
      leave_place(self);
    g_clear_pointer(&self->refusal, g_free);
    return_to_place(self);
  }
  meet_best_line(self);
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
  g_array_unref(self->places);
  g_object_unref(self->settings);
  g_object_unref(self->document);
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
  changed_signal = gw_signal_new(klass, "changed");
}

static void
gw_game_init(GwGame *self)
{
  self->places = g_array_new(FALSE, FALSE, sizeof(Place));
  g_array_set_clear_func(self->places, clear_place);
}

GwGame *
gw_game_new(GSettings *settings, GwDocument *document, GwResult *result, GwLiveMeasures *measures,
            GwReplay *replay)
{
  GwGame *self = g_object_new(GW_TYPE_GAME, NULL);

  self->settings = g_object_ref(settings);
  self->document = g_object_ref(document);
  self->result = g_object_ref(result);
  self->replay = g_object_ref(replay);
  self->measures = g_object_ref(measures);
  gw_watch(result, "notify::solution", follow_result, self);
  gw_watch(measures, "line-chosen", follow_chosen_line, self);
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
  leave_place(self);
  self->play = play;
  g_clear_pointer(&self->refusal, g_free);
  return_to_place(self);
  meet_best_line(self);
}

void
gw_game_set_side(GwGame *self, int side)
{
  self->keeps_side = TRUE;
  if (side == self->side)
    return;
  take_side(self, side);
  if (self->play && self->best_line != NULL) {
    if (gw_replay_get_step(self->replay) > 1)
      self->help = MAX(self->help, HELP_MOVES);
    cut_line(self);
    reply(self);
  }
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
  self->help = MAX(self->help, HELP_HINT);
  conclude(self, NULL, 0);
}

void
gw_game_solve_from_here(GwGame *self)
{
  if (gw_replay_get_trace(self->replay) == NULL)
    return;
  self->help = HELP_SOLUTION;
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
  gboolean legal = trace->n_steps == (start != GW_NOWHERE) + (int)strlen(line) ||
                   gw_position_play_line(position, start, line, &error);

  gw_job_cancel(&self->ending);
  self->detour = !self->play;
  self->help = MAX(self->help, HELP_MOVES);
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
