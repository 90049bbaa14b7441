#include "gw-aims.h"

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

struct GwAimType {
  gboolean (*is_met)(const GwAim *aim, const GwSample *sample);
  GwSample *(*pursue)(const GwAim *aim, GwSampler *sampler, int attempt);
};

static int
steps_for(int steps, int rows, int cols)
{
  return MAX(steps * FULL_STEPS_AREA / MAX(rows * cols, FULL_STEPS_AREA), MIN_STEPS);
}

static GwSample *
climb_from_random(GwSampler *sampler, int rows, int cols, GwClimb climb)
{
  g_autoptr(GwSample) start = gw_sampler_random(sampler, rows, cols);

  climb.steps = steps_for(climb.steps, rows, cols);
  return gw_sampler_climb(sampler, start, &climb);
}

/* Whether the judge would see the solution at all. */
static gboolean
is_solved_for_judge(const GwJudge *judge, const GwSample *sample)
{
  int moves = sample->solution.moves;
  return moves >= 0 && (judge->move_cap == 0 || moves <= judge->move_cap);
}

typedef struct {
  int rows_spanned;
  int cols_spanned;
  int longest_travel;
} Reach;

/* How much of the board the pieces cross in the solution. */
static Reach
measure_reach(const GwSample *sample)
{
  const GwLevel *level = sample->level;
  g_autoptr(GwPosition) position = gw_position_new(level);
  int top = level->rows;
  int left = level->cols;
  int bottom = 0;
  int right = 0;
  int longest = 0;

  gw_position_play_line(position, sample->solution.start, "", NULL);
  for (int i = 0; i < sample->solution.moves; i++) {
    GwCell before[GW_MAX_PIECES];
    memcpy(before, position->pieces, sizeof before);
    gw_position_play(position, gw_direction_from_letter(sample->solution.line[i]), NULL);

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
score_use_of_board(const GwSample *sample, gconstpointer data)
{
  const GwJudge *judge = data;

  if (!is_solved_for_judge(judge, sample))
    return -G_MAXINT;

  Reach reach = measure_reach(sample);
  return reach.rows_spanned + reach.cols_spanned + sample->solution.moves / 2.0;
}

static GwSample *
pursue_size(const GwAim *aim, GwSampler *sampler, int attempt)
{
  return climb_from_random(sampler, aim->rows, aim->cols,
                           (GwClimb){score_use_of_board, aim->judge, INFINITY, STEPS / 4});
}

/* From one thicker than the thinnest board up to the aim's own shape: a mix-up of rows and columns
 * does the more harm the more they differ, but a thin board has only short solutions. */
static GwSample *
pursue_shape(const GwAim *aim, GwSampler *sampler, int attempt)
{
  GwAim sized = *aim;
  int *thickness = aim->rows < aim->cols ? &sized.rows : &sized.cols;

  *thickness -= (*thickness - aim->judge->min_side - 1) * (attempt % N_SHAPES) / (N_SHAPES - 1);
  return pursue_size(&sized, sampler, attempt);
}

static gboolean
has_size(const GwAim *aim, const GwSample *sample)
{
  return sample->level->rows == aim->rows && sample->level->cols == aim->cols;
}

static gboolean
has_area(const GwAim *aim, const GwSample *sample)
{
  return gw_level_area(sample->level) == aim->rows * aim->cols;
}

static gboolean
has_shape(const GwAim *aim, const GwSample *sample)
{
  int excess = sample->level->cols - sample->level->rows;
  return excess * (aim->cols - aim->rows) > 0 &&
         MIN(sample->level->rows, sample->level->cols) > aim->judge->min_side;
}

static gboolean
is_all_open(const GwAim *aim, const GwSample *sample)
{
  const GwLevel *level = sample->level;
  return gw_level_count_open(level) ==
         gw_inner_side(level->puzzle, level->rows) * gw_inner_side(level->puzzle, level->cols);
}

static GwSample *
pursue_all_open(const GwAim *aim, GwSampler *sampler, int attempt)
{
  sampler->max_cost = sampler->kit->slow_cost;
  for (int side = gw_small_side(aim->judge);
       gw_size_has_room(aim->judge->puzzle, side, side) && side > 0; side--) {
    g_autoptr(GwLevel) level = gw_level_new_blank(aim->judge->puzzle, side, side);
    gw_level_finish_randomly(level, sampler->rand);
    GwSample *sample = gw_sampler_admit(sampler, level);
    if (sample != NULL)
      return sample;
  }
  return NULL;
}

/* A row of cells is worth a move. */
static double
score_room(const GwSample *sample, gconstpointer data)
{
  const GwLevel *level = sample->level;
  return is_solved_for_judge(data, sample) ? (double)gw_level_count_open(level) / level->cols
                                           : -G_MAXINT;
}

static gboolean
is_roomy(const GwAim *aim, const GwSample *sample)
{
  return is_solved_for_judge(aim->judge, sample) &&
         gw_level_count_open(sample->level) >= aim->cells;
}

static GwSample *
pursue_room(const GwAim *aim, GwSampler *sampler, int attempt)
{
  if (sampler->max_cost > 0)
    sampler->max_cost = sampler->kit->slow_cost;
  return climb_from_random(
      sampler, aim->rows, aim->cols,
      (GwClimb){score_room, aim->judge, (double)aim->cells / aim->cols, LONG_STEPS});
}

static double
score_longest_travel(const GwSample *sample, gconstpointer data)
{
  return is_solved_for_judge(data, sample) ? measure_reach(sample).longest_travel : -G_MAXINT;
}

static gboolean
has_long_slide(const GwAim *aim, const GwSample *sample)
{
  return score_longest_travel(sample, aim->judge) >= aim->moves;
}

static GwSample *
pursue_long_slide(const GwAim *aim, GwSampler *sampler, int attempt)
{
  const GwJudge *judge = aim->judge;
  int rows = MIN(judge->min_side + attempt, judge->max_side);
  g_autoptr(GwLevel) level = gw_level_new_blank(judge->puzzle, rows, judge->max_side);

  sampler->max_cost = sampler->kit->slow_cost;
  g_autoptr(GwSample) start = gw_sampler_settle(sampler, level);
  return gw_sampler_climb(
      sampler, start,
      &(GwClimb){score_longest_travel, judge, aim->moves, steps_for(STEPS, rows, judge->max_side)});
}

static gboolean
has_answer(const GwAim *aim, const GwSample *sample)
{
  return sample->solution.moves == aim->moves;
}

static GwSample *
pursue_answer(const GwAim *aim, GwSampler *sampler, int attempt)
{
  int side = gw_small_side(aim->judge);
  g_autoptr(GwSample) start =
      attempt % 2 == 0 ? gw_sampler_random(sampler, side, side) : gw_sampler_any(sampler);

  return gw_sampler_seek(sampler, start, aim->moves, STEPS);
}

static gboolean
has_answer_from(const GwAim *aim, const GwSample *sample)
{
  return sample->solution.moves >= aim->moves;
}

static GwSample *
pursue_long_answer(const GwAim *aim, GwSampler *sampler, int attempt)
{
  int side = MIN(aim->judge->max_side, ROOMY_SIDE);

  if (sampler->max_cost > 0)
    sampler->max_cost = sampler->kit->slow_cost;
  return climb_from_random(sampler, side, side,
                           (GwClimb){gw_score_length, NULL, aim->moves, LONG_STEPS});
}

typedef struct {
  const GwTestKit *kit;
  guint64 limit;
  gboolean solvable;
} CostScale;

/* Cost grows by factors, and the climb counts in moves. */
static double
score_cost(const GwSample *sample, gconstpointer data)
{
  const CostScale *scale = data;

  if (scale->solvable && sample->solution.moves < 0)
    return 0;

  guint64 cost = scale->kit->naive_cost(sample->level, scale->limit);
  return cost > scale->limit ? 0 : 10 * log((double)cost + 1);
}

static gboolean
is_slow(const GwAim *aim, const GwSample *sample)
{
  const GwTestKit *kit = aim->judge->puzzle->test_kit;
  return kit->naive_cost(sample->level, kit->slow_cost) >= kit->slow_cost;
}

/* Each attempt goes for twice the cost of the last. The costliest levels have no solution, which a
 * simple check may see at once, so one attempt insists on having one. */
static GwSample *
pursue_slow(const GwAim *aim, GwSampler *sampler, int attempt)
{
  guint64 wanted = sampler->kit->slow_cost << attempt;
  CostScale scale = {sampler->kit, wanted + wanted / 2, attempt == 1 || sampler->solvable_only};
  int side = MIN(aim->judge->max_side, 2 * gw_small_side(aim->judge));
  g_autoptr(GwLevel) level = gw_level_new_blank(aim->judge->puzzle, side, side);

  sampler->max_cost = scale.limit;
  /* The costliest levels are nearly open, so no more is blocked than has to be. */
  g_autoptr(GwSample) start = scale.solvable ? gw_sampler_random(sampler, side, side) : NULL;
  while (start == NULL && !gw_sampler_has_stopped(sampler)) {
    gw_level_block_randomly(level, 0.02, sampler->rand);
    gw_level_finish_randomly(level, sampler->rand);
    start = gw_sampler_admit(sampler, level);
  }
  return gw_sampler_climb(sampler, start,
                          &(GwClimb){score_cost, &scale, 10 * log((double)wanted + 1), SLOW_STEPS});
}

static gboolean
is_edge_case(const GwAim *aim, const GwSample *sample)
{
  return aim->edge_case->holds(sample->level, &sample->solution);
}

static double
score_edge_case(const GwSample *sample, gconstpointer data)
{
  const GwAim *aim = data;
  return is_edge_case(aim, sample) ? MAX(score_use_of_board(sample, aim->judge), 0) : -G_MAXINT;
}

static GwSample *
pursue_edge_case(const GwAim *aim, GwSampler *sampler, int attempt)
{
  g_autoptr(GwSample) example = gw_sample_from_sketch(aim->judge->puzzle, aim->edge_case->example);
  return attempt == 0
             ? gw_sampler_orient(sampler, example)
             : gw_sampler_elaborate(sampler, example,
                                    &(GwClimb){score_edge_case, aim, INFINITY, EDGE_CASE_STEPS});
}

static const GwAimType exact_size = {has_size, pursue_size};
static const GwAimType exact_area = {has_area, pursue_size};
static const GwAimType shape = {has_shape, pursue_shape};
static const GwAimType all_open = {is_all_open, pursue_all_open};
static const GwAimType roomy = {is_roomy, pursue_room};
static const GwAimType long_slide = {has_long_slide, pursue_long_slide};
static const GwAimType exact_answer = {has_answer, pursue_answer};
static const GwAimType answer_from = {has_answer_from, pursue_answer};
static const GwAimType long_answer = {has_answer_from, pursue_long_answer};
static const GwAimType slow = {is_slow, pursue_slow};
static const GwAimType edge_case = {is_edge_case, pursue_edge_case};

static void add(GArray *aims, const char *id, const GwAimType *type, GwAim aim, const char *format,
                ...) G_GNUC_PRINTF(5, 6);

static void
add(GArray *aims, const char *id, const GwAimType *type, GwAim aim, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  aim.description = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  aim.id = id;
  aim.type = type;
  aim.kind = type == &edge_case ? GW_CHECK_EDGE_CASE : GW_CHECK_LIMIT;
  g_array_append_val(aims, aim);
}

static void
add_sizes(GArray *aims, const GwJudge *judge)
{
  int min = judge->min_side;
  int max = judge->max_side;

  int large = MIN(max, ROOMY_SIDE);
  int inner = gw_inner_side(judge->puzzle, large);
  int many = (inner * inner + 2) / 3;
  int middle = MAX(min + 1, large * 3 / 5);
  int shortest = min;

  while (!gw_size_has_room(judge->puzzle, min, shortest))
    shortest++;
  add(aims, "smallest", &exact_area, (GwAim){.copies = 1, .rows = min, .cols = shortest},
      _("The smallest board, %1$d×%2$d"), min, shortest);
  add(aims, "largest", &exact_size, (GwAim){.copies = 3, .rows = max, .cols = max},
      _("The largest board, %1$d×%2$d"), max, max);
  add(aims, "thin-wide", &exact_size, (GwAim){.copies = 1, .rows = min, .cols = max},
      _("The thinnest board at full width, %1$d×%2$d"), min, max);
  add(aims, "thin-tall", &exact_size, (GwAim){.copies = 1, .rows = max, .cols = min},
      _("The thinnest board at full height, %1$d×%2$d"), max, min);
  if (middle < max) {
    add(aims, "wide", &shape, (GwAim){.copies = N_SHAPES, .rows = middle, .cols = max}, "%s",
        _("A board that is wider than it is tall, but not thin"));
    add(aims, "tall", &shape, (GwAim){.copies = N_SHAPES, .rows = max, .cols = middle}, "%s",
        _("A board that is taller than it is wide, but not thin"));
  }
  add(aims, "roomy", &roomy, (GwAim){.copies = 1, .rows = large, .cols = large, .cells = many},
      ngettext("A solvable level with %d open cell or more",
               "A solvable level with %d open cells or more", many),
      many);
  add(aims, "all-open", &all_open, (GwAim){.copies = 1}, "%s",
      _("A board with nothing in the way"));
}

static void
add_answer(GArray *aims, const GwJudge *judge, const char *id, const GwAimType *type, GwAim aim,
           const char *format)
{
  g_autofree char *answer = judge->puzzle->describe_answer(aim.moves);
  add(aims, id, type, aim, format, answer);
}

static void
add_answers(GArray *aims, const GwJudge *judge)
{
  int cap = judge->move_cap;
  int long_moves = gw_puzzle_kit(judge->puzzle)->long_answer;

  add_answer(aims, judge, "one-move", &exact_answer, (GwAim){.copies = 1, .moves = 1},
             /* Translators: here and in the next few, %s is an answer such as "10 tilts". */
             _("The shortest play: %s"));
  if (cap > 0) {
    add_answer(aims, judge, "under-cap", &exact_answer, (GwAim){.copies = 2, .moves = cap - 1},
               _("One under the cap: %s"));
    add_answer(aims, judge, "at-cap", &exact_answer,
               (GwAim){.copies = 2, .rotate = TRUE, .moves = cap}, _("Exactly at the cap: %s"));
    add_answer(aims, judge, "over-cap", &exact_answer,
               (GwAim){.copies = 2, .rotate = TRUE, .moves = cap + 1}, _("One over the cap: %s"));
    add_answer(aims, judge, "well-over-cap", &answer_from, (GwAim){.copies = 2, .moves = cap + 2},
               _("Well over the cap: %s or more"));
  } else if (long_moves > 0) {
    add(aims, "long-answer", &long_answer, (GwAim){.copies = 2, .moves = long_moves},
        ngettext("A long answer, of %d move or more", "A long answer, of %d moves or more",
                 long_moves),
        long_moves);
  }
  if (judge->puzzle->n_players == 1 && !judge->solvable_only)
    add(aims, "no-solution", &exact_answer, (GwAim){.copies = 3, .moves = -1}, "%s",
        _("A level with no solution"));
}

static void
clear_aim(gpointer aim)
{
  g_free(((GwAim *)aim)->description);
}

GArray *
gw_aims_for(const GwJudge *judge)
{
  const GwTestKit *kit = gw_puzzle_kit(judge->puzzle);
  GArray *aims = g_array_new(FALSE, FALSE, sizeof(GwAim));

  g_array_set_clear_func(aims, clear_aim);
  add_sizes(aims, judge);
  add_answers(aims, judge);
  if (kit->slides)
    add(aims, "long-slide", &long_slide,
        (GwAim){.copies = 1,
                .rotate = TRUE,
                .moves = gw_inner_side(judge->puzzle, judge->max_side) - 1},
        "%s", _("One move crosses the full length of the largest board"));
  if (kit->naive_cost != NULL)
    add(aims, "slow", &slow, (GwAim){.copies = N_SLOW_LEVELS, .is_slow = TRUE}, "%s",
        _("A level that is slow for a naive search"));
  if (judge->many_levels)
    add(aims, "many-levels", NULL, (GwAim){0}, "%s", _("Several levels in one file"));
  for (const GwEdgeCase *edge = kit->edge_cases; edge != NULL && edge->id != NULL; edge++) {
    g_autoptr(GwSample) example = gw_sample_from_sketch(judge->puzzle, edge->example);
    if (gw_judge_allows_solution(judge, &example->solution))
      add(aims, edge->id, &edge_case, (GwAim){.copies = 1, .edge_case = edge}, "%s",
          _(edge->description));
  }

  for (guint i = 0; i < aims->len; i++)
    g_array_index(aims, GwAim, i).judge = judge;
  return aims;
}

gboolean
gw_aim_is_met(const GwAim *aim, const GwSample *sample, int number)
{
  return aim->type != NULL ? aim->type->is_met(aim, sample) : number > 1;
}

int
gw_aim_n_attempts(const GwAim *aim)
{
  if (aim->is_slow || aim->type == &long_answer || aim->type == &shape)
    return aim->copies;
  return aim->copies * (aim->rows > 0 ? ATTEMPTS_PER_COPY / 2 : ATTEMPTS_PER_COPY);
}

GwSample *
gw_aim_pursue(const GwAim *aim, GwSampler *sampler, int attempt)
{
  g_autoptr(GwSample) sample = aim->type->pursue(aim, sampler, attempt);
  return sample != NULL && gw_aim_is_met(aim, sample, 1) ? g_steal_pointer(&sample) : NULL;
}
