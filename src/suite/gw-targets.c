#include "gw-targets.h"

#include "gw-mutation.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  STEPS = 1500,
  LONG_STEPS = 15000,
  SLOW_STEPS = 250,
  EDGE_CASE_STEPS = 150,
  FULL_STEPS_AREA = 400, /* a step costs more on a larger board, which so gets fewer */
  MIN_STEPS = 30,
  ATTEMPTS_PER_COPY = 4,
  N_SLOW_LEVELS = 3,
  N_SHAPES = 3,
  ROOMY_SIDE = 30, /* more than enough for a long answer or a slow level */
};

struct GwTargetType {
  gboolean (*is_met)(const GwTarget *target, const GwSolvedLevel *solved);
  GwSolvedLevel *(*make)(const GwTarget *target, GwLevelMaker *maker, int attempt);
};

static int
steps_for(int steps, int rows, int cols)
{
  return MAX(steps * FULL_STEPS_AREA / MAX(rows * cols, FULL_STEPS_AREA), MIN_STEPS);
}

static GwSolvedLevel *
climb_from_random(GwLevelMaker *maker, int rows, int cols, GwClimb climb)
{
  g_autoptr(GwSolvedLevel) start = gw_level_maker_random(maker, rows, cols);

  climb.steps = steps_for(climb.steps, rows, cols);
  return gw_level_maker_climb(maker, start, &climb);
}

/* Whether the judge would see the solution at all. */
static gboolean
is_solved_for_judge(const GwJudge *judge, const GwSolvedLevel *solved)
{
  int moves = solved->solution.moves;
  return moves >= 0 && (judge->move_cap == 0 || moves <= judge->move_cap);
}

typedef struct {
  int rows_spanned;
  int cols_spanned;
  int longest_travel;
} Reach;

/* How much of the board the pieces cross in the solution. */
static Reach
measure_reach(const GwSolvedLevel *solved)
{
  const GwLevel *level = solved->level;
  g_autoptr(GwPosition) position = gw_position_new(level);
  int top = level->rows;
  int left = level->cols;
  int bottom = 0;
  int right = 0;
  int longest = 0;

  gw_position_play_line(position, solved->solution.start, "", NULL);
  for (int i = 0; i < solved->solution.moves; i++) {
    GwCell before[GW_MAX_PIECES];
    memcpy(before, position->pieces, sizeof before);
    gw_position_play(position, gw_direction_from_letter(solved->solution.line[i]), NULL);

    for (int piece = 0; piece < level->puzzle->n_pieces; piece++) {
      int row = gw_level_row(level, position->pieces[piece]);
      int col = gw_level_col(level, position->pieces[piece]);
      top = MIN(top, row);
      bottom = MAX(bottom, row);
      left = MIN(left, col);
      right = MAX(right, col);
      longest = MAX(longest, ABS(row - gw_level_row(level, before[piece])) +
                                 ABS(col - gw_level_col(level, before[piece])));
    }
  }
  return (Reach){MAX(bottom - top, 0), MAX(right - left, 0), longest};
}

/* A size is tested only as far as the solution uses it. */
static double
score_use_of_board(const GwSolvedLevel *solved, gconstpointer data)
{
  const GwJudge *judge = data;

  if (!is_solved_for_judge(judge, solved))
    return -G_MAXINT;

  Reach reach = measure_reach(solved);
  return reach.rows_spanned + reach.cols_spanned + solved->solution.moves / 2.0;
}

static GwSolvedLevel *
make_size(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  return climb_from_random(maker, target->rows, target->cols,
                           (GwClimb){score_use_of_board, target->judge, INFINITY, STEPS / 4});
}

/* From one thicker than the thinnest board up to the target's own shape: a mix-up of rows and
 * columns does the more harm the more they differ, but a thin board has only short solutions. */
static GwSolvedLevel *
make_shape(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  GwTarget sized = *target;
  int *thickness = target->rows < target->cols ? &sized.rows : &sized.cols;

  *thickness -= (*thickness - target->judge->min_side - 1) * (attempt % N_SHAPES) / (N_SHAPES - 1);
  return make_size(&sized, maker, attempt);
}

static gboolean
has_size(const GwTarget *target, const GwSolvedLevel *solved)
{
  return solved->level->rows == target->rows && solved->level->cols == target->cols;
}

static gboolean
has_area(const GwTarget *target, const GwSolvedLevel *solved)
{
  return gw_level_area(solved->level) == target->rows * target->cols;
}

static gboolean
has_shape(const GwTarget *target, const GwSolvedLevel *solved)
{
  int excess = solved->level->cols - solved->level->rows;
  return excess * (target->cols - target->rows) > 0 &&
         MIN(solved->level->rows, solved->level->cols) > target->judge->min_side;
}

static gboolean
is_all_open(const GwTarget *target, const GwSolvedLevel *solved)
{
  const GwLevel *level = solved->level;
  return gw_level_count_open(level) ==
         gw_inner_side(level->puzzle, level->rows) * gw_inner_side(level->puzzle, level->cols);
}

static GwSolvedLevel *
make_all_open(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  maker->max_cost = maker->kit->slow_cost;
  for (int side = gw_small_side(target->judge);
       gw_size_has_room(target->judge->puzzle, side, side) && side > 0; side--) {
    g_autoptr(GwLevel) level = gw_level_new_blank(target->judge->puzzle, side, side);
    gw_level_finish_randomly(level, maker->rand);
    GwSolvedLevel *solved = gw_level_maker_admit(maker, level);
    if (solved != NULL)
      return solved;
  }
  return NULL;
}

/* A row of cells is worth a move. */
static double
score_room(const GwSolvedLevel *solved, gconstpointer data)
{
  const GwLevel *level = solved->level;
  return is_solved_for_judge(data, solved) ? (double)gw_level_count_open(level) / level->cols
                                           : -G_MAXINT;
}

static gboolean
is_roomy(const GwTarget *target, const GwSolvedLevel *solved)
{
  return is_solved_for_judge(target->judge, solved) &&
         gw_level_count_open(solved->level) >= target->cells;
}

static GwSolvedLevel *
make_room(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  if (maker->max_cost > 0)
    maker->max_cost = maker->kit->slow_cost;
  return climb_from_random(
      maker, target->rows, target->cols,
      (GwClimb){score_room, target->judge, (double)target->cells / target->cols, LONG_STEPS});
}

static double
score_longest_travel(const GwSolvedLevel *solved, gconstpointer data)
{
  return is_solved_for_judge(data, solved) ? measure_reach(solved).longest_travel : -G_MAXINT;
}

static gboolean
has_long_slide(const GwTarget *target, const GwSolvedLevel *solved)
{
  return score_longest_travel(solved, target->judge) >= target->moves;
}

static GwSolvedLevel *
make_long_slide(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  const GwJudge *judge = target->judge;
  int cols = gw_judge_test_side(judge);
  int rows = MIN(judge->min_side + attempt, cols);
  g_autoptr(GwLevel) level = gw_level_new_blank(judge->puzzle, rows, cols);

  maker->max_cost = maker->kit->slow_cost;
  g_autoptr(GwSolvedLevel) start = gw_level_maker_settle(maker, level);
  return gw_level_maker_climb(
      maker, start,
      &(GwClimb){score_longest_travel, judge, target->moves, steps_for(STEPS, rows, cols)});
}

static gboolean
has_answer(const GwTarget *target, const GwSolvedLevel *solved)
{
  return solved->solution.moves == target->moves;
}

static GwSolvedLevel *
make_answer(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  int side = gw_small_side(target->judge);
  g_autoptr(GwSolvedLevel) start =
      attempt % 2 == 0 ? gw_level_maker_random(maker, side, side) : gw_level_maker_any(maker);

  return gw_level_maker_seek(maker, start, target->moves, STEPS);
}

static gboolean
has_answer_from(const GwTarget *target, const GwSolvedLevel *solved)
{
  return solved->solution.moves >= target->moves;
}

static GwSolvedLevel *
make_long_answer(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  int side = MIN(target->judge->max_side, ROOMY_SIDE);

  if (maker->max_cost > 0)
    maker->max_cost = maker->kit->slow_cost;
  return climb_from_random(maker, side, side,
                           (GwClimb){gw_score_length, NULL, target->moves, LONG_STEPS});
}

typedef struct {
  const GwTestKit *kit;
  guint64 limit;
  gboolean solvable;
} CostScale;

/* Cost grows by factors, and the climb counts in moves. */
static double
score_cost(const GwSolvedLevel *solved, gconstpointer data)
{
  const CostScale *scale = data;

  if (scale->solvable && solved->solution.moves < 0)
    return 0;

  guint64 cost = scale->kit->naive_cost(solved->level, scale->limit);
  return cost > scale->limit ? 0 : 10 * log((double)cost + 1);
}

static gboolean
is_slow(const GwTarget *target, const GwSolvedLevel *solved)
{
  const GwTestKit *kit = target->judge->puzzle->test_kit;
  return kit->naive_cost(solved->level, kit->slow_cost) >= kit->slow_cost;
}

/* Each attempt goes for twice the cost of the last. The costliest levels have no solution, which a
 * simple check may see at once, so one attempt insists on having one. */
static GwSolvedLevel *
make_slow(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  guint64 wanted = maker->kit->slow_cost << attempt;
  CostScale scale = {maker->kit, wanted + wanted / 2, attempt == 1 || maker->solvable_only};
  int side = MIN(target->judge->max_side, 2 * gw_small_side(target->judge));
  g_autoptr(GwLevel) level = gw_level_new_blank(target->judge->puzzle, side, side);

  maker->max_cost = scale.limit;
  /* The costliest levels are nearly open, so no more is blocked than has to be. */
  g_autoptr(GwSolvedLevel) start = scale.solvable ? gw_level_maker_random(maker, side, side) : NULL;
  while (start == NULL && !gw_level_maker_has_stopped(maker)) {
    gw_level_block_randomly(level, 0.02, maker->rand);
    gw_level_finish_randomly(level, maker->rand);
    start = gw_level_maker_admit(maker, level);
  }
  return gw_level_maker_climb(
      maker, start, &(GwClimb){score_cost, &scale, 10 * log((double)wanted + 1), SLOW_STEPS});
}

static gboolean
is_edge_case(const GwTarget *target, const GwSolvedLevel *solved)
{
  return target->edge_case->holds(solved->level, &solved->solution);
}

static double
score_edge_case(const GwSolvedLevel *solved, gconstpointer data)
{
  const GwTarget *target = data;
  return is_edge_case(target, solved) ? MAX(score_use_of_board(solved, target->judge), 0)
                                      : -G_MAXINT;
}

static GwSolvedLevel *
make_edge_case(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  g_autoptr(GwSolvedLevel) example =
      gw_solved_level_from_sketch(target->judge->puzzle, target->edge_case->example);
  return attempt == 0
             ? gw_level_maker_orient(maker, example)
             : gw_level_maker_enlarge(
                   maker, example, &(GwClimb){score_edge_case, target, INFINITY, EDGE_CASE_STEPS});
}

static const GwTargetType exact_size = {has_size, make_size};
static const GwTargetType exact_area = {has_area, make_size};
static const GwTargetType shape = {has_shape, make_shape};
static const GwTargetType all_open = {is_all_open, make_all_open};
static const GwTargetType roomy = {is_roomy, make_room};
static const GwTargetType long_slide = {has_long_slide, make_long_slide};
static const GwTargetType exact_answer = {has_answer, make_answer};
static const GwTargetType answer_from = {has_answer_from, make_answer};
static const GwTargetType long_answer = {has_answer_from, make_long_answer};
static const GwTargetType slow = {is_slow, make_slow};
static const GwTargetType edge_case = {is_edge_case, make_edge_case};

static void add(GArray *targets, const char *id, const GwTargetType *type, GwTarget target,
                const char *format, ...) G_GNUC_PRINTF(5, 6);

static void
add(GArray *targets, const char *id, const GwTargetType *type, GwTarget target, const char *format,
    ...)
{
  va_list arguments;

  va_start(arguments, format);
  target.description = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  target.id = id;
  target.type = type;
  target.kind = type == &edge_case ? GW_CHECK_EDGE_CASE : GW_CHECK_LIMIT;
  g_array_append_val(targets, target);
}

static void
add_sizes(GArray *targets, const GwJudge *judge)
{
  int min = judge->min_side;
  int max = gw_judge_test_side(judge);

  int large = MIN(max, ROOMY_SIDE);
  int inner = gw_inner_side(judge->puzzle, large);
  int many = (inner * inner + 2) / 3;
  int middle = MAX(min + 1, large * 3 / 5);
  int shortest = min;

  while (!gw_size_has_room(judge->puzzle, min, shortest))
    shortest++;
  add(targets, "smallest", &exact_area,
      (GwTarget){.purpose = GW_PURPOSE_NARROW, .copies = 1, .rows = min, .cols = shortest},
      _("The smallest board, %1$d×%2$d"), min, shortest);
  add(targets, "largest", &exact_size,
      (GwTarget){.purpose = GW_PURPOSE_LARGE, .copies = 3, .rows = max, .cols = max},
      _("The largest board, %1$d×%2$d"), max, max);
  add(targets, "thin-wide", &exact_size,
      (GwTarget){.purpose = GW_PURPOSE_NARROW, .copies = 1, .rows = min, .cols = max},
      _("The thinnest board at full width, %1$d×%2$d"), min, max);
  add(targets, "thin-tall", &exact_size,
      (GwTarget){.purpose = GW_PURPOSE_NARROW, .copies = 1, .rows = max, .cols = min},
      _("The thinnest board at full height, %1$d×%2$d"), max, min);
  if (middle < max) {
    add(targets, "wide", &shape,
        (GwTarget){.purpose = GW_PURPOSE_LARGE, .copies = N_SHAPES, .rows = middle, .cols = max},
        "%s", _("A board that is wider than it is tall, but not thin"));
    add(targets, "tall", &shape,
        (GwTarget){.purpose = GW_PURPOSE_LARGE, .copies = N_SHAPES, .rows = max, .cols = middle},
        "%s", _("A board that is taller than it is wide, but not thin"));
  }
  add(targets, "roomy", &roomy,
      (GwTarget){
          .purpose = GW_PURPOSE_LARGE, .copies = 1, .rows = large, .cols = large, .cells = many},
      ngettext("A solvable level with %d open cell or more",
               "A solvable level with %d open cells or more", many),
      many);
  add(targets, "all-open", &all_open, (GwTarget){.purpose = GW_PURPOSE_NARROW, .copies = 1}, "%s",
      _("A board with nothing in the way"));
}

static void
add_answer(GArray *targets, const GwJudge *judge, const char *id, const GwTargetType *type,
           GwTarget target, const char *format)
{
  g_autofree char *answer = judge->puzzle->describe_answer(target.moves);
  add(targets, id, type, target, format, answer);
}

static void
add_answers(GArray *targets, const GwJudge *judge)
{
  int cap = judge->move_cap;
  int long_moves = gw_puzzle_kit(judge->puzzle)->long_answer;

  add_answer(targets, judge, "one-move", &exact_answer,
             (GwTarget){.purpose = GW_PURPOSE_LENGTH, .copies = 1, .moves = 1},
             /* Translators: here and in the next few, %s is an answer such as "10 tilts". */
             _("The shortest play: %s"));
  if (cap > 0) {
    add_answer(targets, judge, "under-cap", &exact_answer,
               (GwTarget){.purpose = GW_PURPOSE_LENGTH, .copies = 2, .moves = cap - 1},
               _("One under the cap: %s"));
    add_answer(targets, judge, "at-cap", &exact_answer,
               (GwTarget){.purpose = GW_PURPOSE_CAP, .copies = 2, .rotate = TRUE, .moves = cap},
               _("Exactly at the cap: %s"));
    add_answer(targets, judge, "over-cap", &exact_answer,
               (GwTarget){.purpose = GW_PURPOSE_CAP, .copies = 2, .rotate = TRUE, .moves = cap + 1},
               _("One over the cap: %s"));
    add_answer(targets, judge, "well-over-cap", &answer_from,
               (GwTarget){.purpose = GW_PURPOSE_CAP, .copies = 2, .moves = cap + 2},
               _("Well over the cap: %s or more"));
  } else if (long_moves > 0) {
    add(targets, "long-answer", &long_answer,
        (GwTarget){.purpose = GW_PURPOSE_LENGTH, .copies = 2, .moves = long_moves},
        ngettext("A long answer, of %d move or more", "A long answer, of %d moves or more",
                 long_moves),
        long_moves);
  }
  if (judge->puzzle->n_players == 1 && !judge->solvable_only)
    add(targets, "no-solution", &exact_answer,
        (GwTarget){.purpose = GW_PURPOSE_NO_SOLUTION, .copies = 3, .moves = -1}, "%s",
        _("A level with no solution"));
}

static void
clear_target(gpointer target)
{
  g_free(((GwTarget *)target)->description);
}

GArray *
gw_targets_for(const GwJudge *judge)
{
  const GwTestKit *kit = gw_puzzle_kit(judge->puzzle);
  GArray *targets = g_array_new(FALSE, FALSE, sizeof(GwTarget));

  g_array_set_clear_func(targets, clear_target);
  add_sizes(targets, judge);
  add_answers(targets, judge);
  if (kit->slides)
    add(targets, "long-slide", &long_slide,
        (GwTarget){.purpose = GW_PURPOSE_LENGTH,
                   .copies = 1,
                   .rotate = TRUE,
                   .moves = gw_inner_side(judge->puzzle, gw_judge_test_side(judge)) - 1},
        "%s", _("One move crosses the full length of the largest board"));
  if (kit->naive_cost != NULL)
    add(targets, "slow", &slow,
        (GwTarget){.purpose = GW_PURPOSE_SLOW, .copies = N_SLOW_LEVELS, .is_slow = TRUE}, "%s",
        _("A level that is slow for a naive search"));
  if (judge->many_levels)
    add(targets, "many-levels", NULL, (GwTarget){.purpose = GW_PURPOSE_LONG_FILE}, "%s",
        _("Several levels in one file"));
  for (const GwEdgeCase *edge = kit->edge_cases; edge != NULL && edge->id != NULL; edge++) {
    g_autoptr(GwSolvedLevel) example = gw_solved_level_from_sketch(judge->puzzle, edge->example);
    if (gw_judge_allows_solution(judge, &example->solution))
      add(targets, edge->id, &edge_case,
          (GwTarget){.purpose = GW_PURPOSE_EDGE_CASE, .copies = 1, .edge_case = edge}, "%s",
          _(edge->description));
  }

  for (guint i = 0; i < targets->len; i++)
    g_array_index(targets, GwTarget, i).judge = judge;
  return targets;
}

gboolean
gw_target_is_met(const GwTarget *target, const GwSolvedLevel *solved, int number)
{
  return target->type != NULL ? target->type->is_met(target, solved) : number > 1;
}

int
gw_target_n_attempts(const GwTarget *target)
{
  if (target->is_slow || target->type == &long_answer || target->type == &shape)
    return target->copies;
  return target->copies * (target->rows > 0 ? ATTEMPTS_PER_COPY / 2 : ATTEMPTS_PER_COPY);
}

GwSolvedLevel *
gw_target_make_level(const GwTarget *target, GwLevelMaker *maker, int attempt)
{
  g_autoptr(GwSolvedLevel) solved = target->type->make(target, maker, attempt);
  return solved != NULL && gw_target_is_met(target, solved, 1) ? g_steal_pointer(&solved) : NULL;
}
