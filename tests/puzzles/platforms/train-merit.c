/* Prints src/puzzles/platforms/solver/platforms-network.c. It takes about five minutes, and is run
 * again after a change to the features of platforms-merit.h.
 *
 * Each round solves random boards, and draws questions from their searches in proportion to what
 * they cost. Every move of such a question is then searched on its own, and the networks learn to
 * rank the moves by those costs. The first round begins with the weights that are built in, and
 * each later one with what was learned, so that the networks also meet their own mistakes. */
#define PLATFORMS_WIDE 1
#include "platforms/solver/platforms-line.h"

#include <math.h>

enum {
  N_ROUNDS = 3,
  EXAMPLES_PER_ROUND = 80000,
  POSITIONS_PER_BOARD = 500000,
  LEAST_EFFORT = 4, /* as in a Record */
  MOST_EFFORT = 14,
  WASTE_PENALTY = 4,   /* a move that fails is learned as if it cost so many times as much */
  ENDLESS_PENALTY = 8, /* and one whose search was cut short */
  MOST_REGRET = 30,
  N_EPOCHS = 15,
  BATCH = 128,
  RANKS_PER_ODDS =
      20, /* between two moves that are e to 1; habits correct in steps of this order */
};

typedef struct {
  gboolean is_hunting;
  int n_moves;
  int features[GW_N_DIRECTIONS][N_FEATURES];
  gboolean prevails[GW_N_DIRECTIONS];
  float regret[GW_N_DIRECTIONS]; /* the extra cost of trying it first, as a share of the whole */
} Example;

/* The questions that a search was in the middle of, each time that it was looked at. */
static GArray *sightings;

static void
watch(const Worker *worker)
{
  static Duel last[SHARED_PLIES];

  for (int ply = 0; ply < MIN(worker->ply, SHARED_PLIES); ply++) {
    const Question *question = worker->path[ply];
    if (!area_equal(question->duel.open, last[ply].open))
      g_array_append_vals(sightings, question, 1);
    last[ply] = question->duel;
  }
}

/* Searches a move with nothing known. Returns whether it prevails, or -1 if the quota is too small.
 */
static int
try_alone(Prober *prober, const Question *question, const Move *move, gint64 quota, float *cost)
{
  Worker *worker = prober_begin(prober, quota);
  Question next = {duel_after(&question->duel, move), question->deadline - 1, .is_unlikely = TRUE};
  guint64 before = worker->reported = worker->positions;

  memset(prober->table.buckets, 0, table_bytes(&prober->table));
  memset((gpointer)prober->round.habits.weights, 0, prober->round.habits.count * sizeof(Weight));
  int score = score_before_move(assess(worker, &next));
  *cost = (float)(worker->positions - before);
  return worker->unwinding ? -1 : score >= score_needed(question->deadline);
}

/* `moves` are in the order of the search, which proved the question with `effort`. */
static gboolean
make_example(Prober *prober, const Question *question, const Moves *moves, int effort,
             Example *example)
{
  int distances[GW_N_DIRECTIONS];
  float costs[GW_N_DIRECTIONS] = {0};
  float least = INFINITY;

  *example = (Example){is_hunting(&question->duel, question->deadline), moves->count};
  measure_moves(&question->duel, moves, distances);
  for (int i = 0; i < moves->count; i++) {
    gint64 quota = isinf(least) ? 6 << effort : 4 * (gint64)least + 2500;
    int result = try_alone(prober, question, &moves->moves[i], quota, &costs[i]);
    merit_describe(&question->duel, question->deadline, &moves->moves[i], distances[i],
                   example->features[i]);
    example->prevails[i] = result == TRUE;
    least = result == TRUE ? MIN(least, costs[i]) : least;
    costs[i] *= result == TRUE ? 1.0F : result == FALSE ? WASTE_PENALTY : ENDLESS_PENALTY;
  }
  if (isinf(least))
    return FALSE;

  for (int i = 0; i < moves->count; i++)
    costs[i] += example->prevails[i] ? 0 : least;
  /* A question is drawn the more often the more it cost, so its regrets are divided by that. */
  float whole = sqrtf(costs[0] * 0.72F * (float)(1 << effort)) + 16;
  for (int i = 0; i < moves->count; i++)
    example->regret[i] = MIN((costs[i] - least) / whole, MOST_REGRET);
  return TRUE;
}

/* None is wholly open, and the larger ones have the more gaps. Players at the edge lose too soon.
 */
static GwLevel *
random_level(GRand *rand)
{
  int largest = g_rand_int_range(rand, 0, 5) < 3 ? 10 : PLATFORMS_MAX_SIDE;
  int rows = g_rand_int_range(rand, 8, largest + 1);
  int cols = g_rand_int_range(rand, 8, largest + 1);
  GwLevel *level = gw_level_new(&platforms_puzzle, rows, cols);

  for (int gaps = g_rand_int_range(rand, 1, 5) + MAX(rows * cols - 100, 0) * 3 / 5; gaps > 0;
       gaps--)
    level->tiles[g_rand_int_range(rand, 0, rows * cols)] = GW_TILE_BLOCKED;
  for (int player = 0; player < 2; player++) {
    int row = g_rand_int_range(rand, 1, rows - 1);
    level->pieces[player] = gw_level_cell(level, row, g_rand_int_range(rand, 1, cols - 1));
    level->tiles[level->pieces[player]] = GW_TILE_OPEN;
  }
  return level;
}

/* After a few likely moves, so that most can be solved. */
static Duel
random_duel(GRand *rand)
{
  g_autoptr(GwLevel) level = random_level(rand);
  g_autoptr(GwPosition) position = gw_position_new(level);
  Duel duel = duel_of_task(&(PlatformsTask){position});

  for (int n = g_rand_int_range(rand, 0, CLAMP(area_count(duel.open) / 2 - 30, 1, 16));
       n > 0 && duel_short_length(&duel) < 0; n--) {
    Moves moves;
    list_moves(&duel, &moves);
    duel = duel_after(&duel, &moves.moves[moves.count > 1 && g_rand_int_range(rand, 0, 4) == 0]);
  }
  return duel_short_length(&duel) < 0 ? duel : random_duel(rand);
}

static void
add_examples_of_a_board(GArray *examples, Prober *alone, GRand *rand)
{
  GwBudget budget;
  PlatformsTask task = {.options = PLATFORMS_OPTIONS_DEFAULT, .budget = &budget};
  Duel duel = random_duel(rand);
  Prober prober;

  gw_budget_init(&budget, (GwLimits){.positions = POSITIONS_PER_BOARD, .threads = 1}, NULL);
  prober_init(&prober, &task);
  prober.round.networks = alone->round.networks;
  prober.round.watch = watch;
  g_array_set_size(sightings, 0);
  bound_length(&prober, &duel);

  for (guint i = 0; i < sightings->len; i++) {
    const Question *question = &g_array_index(sightings, Question, i);
    Record record = table_look_up(&prober.table, &question->duel);
    Example example;
    Moves moves;

    /* Few from each board, for variety, and fewer of those that are slow to try. */
    if (record.low < score_needed(question->deadline) || record.effort < LEAST_EFFORT ||
        record.effort > MOST_EFFORT ||
        g_rand_double(rand) > 0.2 * pow(0.8, MAX(record.effort - 9, 0)))
      continue;
    list_moves(&question->duel, &moves);
    for (int j = moves.count - 1; j >= 0; j--)
      if (move_separates(&moves.moves[j]))
        moves_remove(&moves, j);
    order_moves(&prober.round, question, &moves);
    if (moves.count > 1 && make_example(alone, question, &moves, record.effort, &example))
      g_array_append_val(examples, example);
  }
  prober_clear(&prober);
}

/* A network in real numbers, on features that are scaled to a mean of 0 and a spread of 1. */
typedef struct {
  float mean[N_FEATURES];
  float scale[N_FEATURES];
  float weights[N_FEATURES][2 * N_UNITS];
  float gradient[N_FEATURES][2 * N_UNITS];
  float momentum[N_FEATURES][2 * N_UNITS];
  float energy[N_FEATURES][2 * N_UNITS];
} Learner;

typedef struct {
  float inputs[N_FEATURES];
  float slopes[2 * N_UNITS]; /* of the merit, by each unit's sum */
  float merit;               /* in the logarithm of odds */
} Opinion;

#define UNIT_SLOPE 0.5F

static void
learner_init(Learner *learner, const GPtrArray *examples, GRand *rand)
{
  *learner = (Learner){.scale = {1}};
  for (int i = 0; i < N_FEATURES; i++) {
    double sum = 0;
    double squares = 0;

    for (int unit = 0; unit < 2 * N_UNITS; unit++)
      learner->weights[i][unit] = (float)g_rand_double_range(rand, -0.25, 0.25);
    /* The first feature is the constant. */
    if (i == 0)
      continue;
    for (guint n = 0; n < examples->len; n++) {
      double feature = ((const Example *)examples->pdata[n])->features[n % 2][i];
      sum += feature / examples->len;
      squares += feature * feature / examples->len;
    }
    learner->mean[i] = (float)sum;
    learner->scale[i] = (float)(1 / sqrt(squares - sum * sum + 0.01));
  }
}

static Opinion
learner_opine(const Learner *learner, const int features[N_FEATURES])
{
  Opinion opinion = {0};
  float sums[2 * N_UNITS] = {0};

  for (int i = 0; i < N_FEATURES; i++) {
    opinion.inputs[i] = ((float)features[i] - learner->mean[i]) * learner->scale[i];
    for (int unit = 0; unit < 2 * N_UNITS; unit++)
      sums[unit] += opinion.inputs[i] * learner->weights[i][unit];
  }
  for (int unit = 0; unit < 2 * N_UNITS; unit++) {
    opinion.slopes[unit] = sums[unit] <= 0 ? 0 : unit < N_UNITS ? UNIT_SLOPE : -UNIT_SLOPE;
    opinion.merit += opinion.slopes[unit] * sums[unit];
  }
  return opinion;
}

/* The loss is logistic for each pair of moves, weighted by the regret of the wrong order. */
static void
learner_study(Learner *learner, const Example *example)
{
  Opinion opinions[GW_N_DIRECTIONS];
  float pulls[GW_N_DIRECTIONS] = {0};

  for (int a = 0; a < example->n_moves; a++)
    opinions[a] = learner_opine(learner, example->features[a]);
  for (int a = 0; a < example->n_moves; a++) {
    for (int b = 0; b < example->n_moves && example->prevails[a]; b++) {
      float regret = MAX(example->regret[b] - example->regret[a], 0);
      float pull = regret / (1 + expf(opinions[a].merit - opinions[b].merit));
      pulls[a] += pull;
      pulls[b] -= pull;
    }
  }
  for (int a = 0; a < example->n_moves; a++)
    for (int i = 0; i < N_FEATURES; i++)
      for (int unit = 0; unit < 2 * N_UNITS; unit++)
        learner->gradient[i][unit] += pulls[a] * opinions[a].inputs[i] * opinions[a].slopes[unit];
}

/* A step of Adam, with weight decay. */
static void
learner_step(Learner *learner, float rate)
{
  for (int i = 0; i < N_FEATURES; i++) {
    for (int unit = 0; unit < 2 * N_UNITS; unit++) {
      float gradient = learner->gradient[i][unit];
      float *momentum = &learner->momentum[i][unit];
      float *energy = &learner->energy[i][unit];
      float *weight = &learner->weights[i][unit];

      *momentum += 0.1F * (gradient - *momentum);
      *energy += 0.01F * (gradient * gradient - *energy);
      *weight += rate * (*momentum / (sqrtf(*energy) + 1e-4F) - 0.01F * *weight);
      learner->gradient[i][unit] = 0;
    }
  }
}

static Network
learner_round_off(const Learner *learner)
{
  const float factor = UNIT_SLOPE * RANKS_PER_ODDS * UNITS_PER_RANK;
  Network network;

  for (int unit = 0; unit < 2 * N_UNITS; unit++) {
    float constant = factor * learner->weights[0][unit];
    for (int i = 1; i < N_FEATURES; i++) {
      float weight = roundf(factor * learner->weights[i][unit] * learner->scale[i]);
      network.weights[i][unit / N_UNITS][unit % N_UNITS] = (gint16)weight;
      constant -= weight * learner->mean[i];
    }
    network.weights[0][unit / N_UNITS][unit % N_UNITS] = (gint16)roundf(constant);
  }
  return network;
}

static Network
train(const GArray *all, gboolean hunting, GRand *rand)
{
  g_autoptr(GPtrArray) examples = g_ptr_array_new();
  Learner learner;

  for (guint i = 0; i < all->len; i++)
    if (g_array_index(all, Example, i).is_hunting == hunting)
      g_ptr_array_add(examples, &g_array_index(all, Example, i));
  learner_init(&learner, examples, rand);

  int n_steps = (int)examples->len * N_EPOCHS / BATCH;
  for (int step = 1; step <= n_steps; step++) {
    float done = (float)step / (float)n_steps;
    for (int i = 0; i < BATCH; i++)
      learner_study(&learner, examples->pdata[g_rand_int_range(rand, 0, (int)examples->len)]);
    learner_step(&learner, 0.02F * MIN(1 - done, 100 * done));
  }
  return learner_round_off(&learner);
}

static void
print_networks(const Network networks[2])
{
  g_print("/* Printed by tests/puzzles/platforms/train-merit.c. */\n"
          "#include \"platforms-network.h\"\n\n"
          "/* clang-format off */\nconst Network platforms_networks[2] = {\n");
  for (int n = 0; n < 2; n++) {
    g_print("  {{\n");
    for (int i = 0; i < N_FEATURES; i++) {
      for (int unit = 0; unit < 2 * N_UNITS; unit++)
        g_print("%s%d",
                unit == 0         ? "    {{"
                : unit == N_UNITS ? "}, {"
                                  : ", ",
                networks[n].weights[i][unit / N_UNITS][unit % N_UNITS]);
      g_print("}},\n");
    }
    g_print("  }},\n");
  }
  g_print("};\n");
}

int
main(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GArray) examples = g_array_new(FALSE, FALSE, sizeof(Example));
  Network networks[2] = {platforms_networks[0], platforms_networks[1]};
  GwBudget budget;
  Prober alone;

  sightings = g_array_new(FALSE, FALSE, sizeof(Question));
  gw_budget_init(&budget, (GwLimits){0}, NULL);
  prober_init(&alone, &(PlatformsTask){.options = PLATFORMS_OPTIONS_DEFAULT, .budget = &budget});
  prober_grow(&alone, 2 << MOST_EFFORT);
  alone.round.networks = networks;

  for (guint round = 1; round <= N_ROUNDS; round++) {
    while (examples->len < round * EXAMPLES_PER_ROUND)
      add_examples_of_a_board(examples, &alone, rand);
    for (int hunting = 0; hunting < 2; hunting++)
      networks[hunting] = train(examples, hunting, rand);
  }
  print_networks(networks);
  prober_clear(&alone);
  g_array_unref(sightings);
  return 0;
}
