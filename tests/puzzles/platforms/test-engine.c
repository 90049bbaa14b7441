/* Each bound and proof of the engine on its own, against brute force. Built for both widths. */
#include "boards.h"
#include "oracle.h"
#include "platforms/solver/platforms-line.h"
#include "support.h"

typedef struct {
  GwPosition *position;
  GwBudget budget;
  Prober prober;
  Worker *worker;
  Duel duel;
} Case;

/* Rooms anywhere on the largest board of this width. */
static void
case_init(Case *c, GRand *rand, int max_tiles)
{
  g_autoptr(GwLevel) level =
      boards_rooms(rand, TILES_ROWS, TILES_COLS, g_rand_int_range(rand, 8, max_tiles + 1));

  c->position = gw_position_new(level);
  gw_budget_init(&c->budget, (GwLimits){0}, NULL);
  PlatformsTask task = {c->position, 0, 0, PLATFORMS_OPTIONS_DEFAULT, &c->budget};
  prober_init(&c->prober, &task);
  c->worker = prober_begin(&c->prober, G_MAXINT64);
  c->duel = duel_of_task(&task);
}

static void
case_clear(Case *c)
{
  prober_clear(&c->prober);
  gw_position_free(c->position);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, case_clear)

static Place
nth_place(int n)
{
  return (Place){n / TILES_COLS, n % TILES_COLS};
}

static void
test_layout(void)
{
  gboolean numbered[MAX_TILES] = {FALSE};

  for (int i = 0; i < TILES_ROWS * TILES_COLS; i++) {
    Place a = nth_place(i);
    Spot spot = spot_at(a);
    g_assert_cmpint(spot_place(spot).row, ==, a.row);
    g_assert_cmpint(spot_place(spot).col, ==, a.col);
    g_assert_false(numbered[spot_number(spot)]);
    numbered[spot_number(spot)] = TRUE;

    for (int j = 0; j < TILES_ROWS * TILES_COLS; j++) {
      Place b = nth_place(j);
      gboolean neighbours = ABS(a.row - b.row) + ABS(a.col - b.col) == 1;
      g_assert_cmpint(fronts_touch(spot, spot_at(b)), ==, neighbours);
    }
  }
}

static int
longest_walk(GwPosition *position, GwCell from)
{
  int longest = 0;

  position->used[from] = TRUE;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    GwCell next = gw_level_neighbour(position->level, from, direction);
    int length = gw_position_is_free(position, next) ? 1 + longest_walk(position, next) : 0;
    longest = MAX(longest, length);
  }
  position->used[from] = FALSE;
  return longest;
}

static void
test_walks(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int colours_exact = 0;
  int chambers_better = 0;
  int parts_better = 0;
  int forks_better = 0;

  for (int n = 0; n < boards_count(1500); n++) {
    g_auto(Case) c;
    case_init(&c, rand, 34);
    c.position->used[c.position->pieces[PLATFORMS_B]] = TRUE;
    int longest = longest_walk(c.position, c.position->pieces[PLATFORMS_A]);
    Walker walker = {c.duel.open, c.duel.mover, 0};

    int by_colours = bound_by_colours(walker.area, walker.at);
    int by_chambers = bound_by_chambers(walker.area, walker.at);
    g_assert_cmpint(by_colours, >=, longest);
    g_assert_cmpint(by_chambers, >=, longest);
    colours_exact += by_colours == longest;
    chambers_better += by_chambers < by_colours;

    Area reach = area_flood(walker.area, walker.at);
    int by_parts = bound_by_parts(reach, walker.at);
    g_assert_cmpint(by_parts, >=, longest);
    parts_better += by_parts < bound_by_colours(reach, walker.at);
    for (int forks = 0; forks < 4; forks++) {
      int cap = g_rand_int_range(rand, 0, 2 * by_colours + 1);
      int by_forks = bound_by_forks(walker.area, walker.at, cap, forks);
      g_assert_cmpint(by_forks, >=, MIN(longest, cap));
      g_assert_cmpint(by_forks, <=, cap);
      forks_better += by_forks < MIN(by_parts, cap);
    }

    /* In any order, so that the memo's bounds are used from both sides. */
    for (int i = 0; i < 6; i++) {
      int total = g_rand_int_range(rand, 0, by_colours + 2);
      g_assert_cmpint(walker_lasts(c.worker, &walker, total), ==, longest >= total);
    }
    g_assert_true(walker_lasts(c.worker, &walker, longest));
    g_assert_false(walker_lasts(c.worker, &walker, longest + 1));
  }
  g_assert_cmpint(colours_exact, >, 100);
  g_assert_cmpint(chambers_better, >, 100);
  g_assert_cmpint(MIN(parts_better, forks_better), >, 100);
}

/* Where an area is said to be whole around a spot, any one step reaches all that the spot does. */
static void
test_whole_areas(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  int n_forks[2] = {0};

  for (int n = 0; n < boards_count(1000); n++) {
    g_auto(Case) c;
    case_init(&c, rand, 40);
    Area reach = area_flood(c.duel.open, c.duel.mover);
    Front steps = area_steps(reach, c.duel.mover);
    gboolean is_whole = area_is_whole_around(reach, c.duel.mover);

    n_forks[is_whole] += tiles_count(steps.tiles) > 1;
    while (is_whole && front_any(steps)) {
      Spot step = front_take(&steps);
      g_assert_true(area_equal(area_with(area_flood(reach, step), step), reach));
    }
  }
  g_assert_cmpint(MIN(n_forks[FALSE], n_forks[TRUE]), >, 100);
}

/* By cell; G_MAXINT for those out of reach. */
static void
measure_distances(const GwPosition *position, GwCell cell, int distance, int *distances)
{
  distances[cell] = distance;
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    GwCell next = gw_level_neighbour(position->level, cell, direction);
    if (gw_position_is_free(position, next) && distances[next] > distance + 1)
      measure_distances(position, next, distance + 1, distances);
  }
}

static void
test_territory(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int n = 0; n < boards_count(500); n++) {
    g_auto(Case) c;
    int distances[2][MAX_TILES];
    case_init(&c, rand, 90);
    for (int player = 0; player < 2; player++)
      c.position->used[c.position->pieces[player]] = TRUE;
    for (int player = 0; player < 2; player++) {
      for (GwCell cell = 0; cell < MAX_TILES; cell++)
        distances[player][cell] = G_MAXINT;
      measure_distances(c.position, c.position->pieces[player], 0, distances[player]);
    }

    /* As if A had just stepped to its start. */
    Move move = move_claim(c.duel.open, c.duel.mover, c.duel.waiter);
    for (GwCell cell = 0; cell < TILES_ROWS * TILES_COLS; cell++) {
      Spot spot = spot_at(nth_place(cell));
      int mine = distances[PLATFORMS_A][cell];
      int theirs = distances[PLATFORMS_B][cell];
      gboolean claimed = gw_position_is_free(c.position, cell) && MIN(mine, theirs) < G_MAXINT;
      g_assert_cmpint(area_holds(move.mine, spot), ==, claimed && mine < theirs);
      g_assert_cmpint(area_holds(move.theirs, spot), ==, claimed && mine >= theirs);
    }
  }
}

typedef struct {
  int exact;    /* wins proved with not a move to spare */
  int stronger; /* proofs of more than was asked */
} PlanCount;

typedef struct {
  PlanCount races;
  PlanCount sieges;
  PlanCount walls;
} PlanCounts;

/* A bound is on the right side of the true score, and settles the deadline. */
static void
assert_bound(int bound, int score, int deadline)
{
  g_assert_cmpint(bound >= score_needed(deadline), ==, score >= score_needed(deadline));
  if (score >= score_needed(deadline))
    g_assert_cmpint(bound, <=, score);
  else
    g_assert_cmpint(bound, >=, score);
}

static void
check_plans(Case *c, const Move *move, PlanCounts *counts)
{
  g_autoptr(GwPosition) next =
      gw_position_after(c->position, direction_between(c->duel.mover, move->to));
  int length = 1 + oracle_moves(next);
  Siege siege;
  PlanCount *count = move_count_gates(move) == 0                     ? &counts->races
                     : siege_find_door(&siege, move, c->duel.waiter) ? &counts->sieges
                                                                     : &counts->walls;

  for (int deadline = 2; deadline <= area_count(c->duel.open) + 2; deadline++) {
    Plan plan = plan_new(&(Question){c->duel, deadline});
    int bound = move_separates(move) ? plan_part(c->worker, &plan, move)
                                     : plan_begin(c->worker, &plan, move);
    if (bound != NO_PROOF || move_separates(move))
      assert_bound(bound, score_of_length(length), deadline);
    count->exact += bound >= score_needed(deadline) && deadline == length;
    count->stronger += bound > score_needed(deadline);
  }
}

/* At every deadline: no plan is false, and none is missed once the players are apart. */
static void
test_plans(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  PlanCounts counts = {0};

  for (int n = 0; n < boards_count(3000); n++) {
    g_auto(Case) c;
    Moves moves;
    case_init(&c, rand, 28);
    if (duel_short_length(&c.duel) >= 0)
      continue;
    list_moves(&c.duel, &moves);
    for (int i = 0; i < moves.count; i++)
      check_plans(&c, &moves.moves[i], &counts);
  }

  g_assert_cmpint(MIN(counts.races.exact, counts.races.stronger), >, 100);
  g_assert_cmpint(MIN(counts.sieges.exact, counts.sieges.stronger), >, 100);
  g_assert_cmpint(MIN(counts.walls.exact, counts.walls.stronger), >, 100);
}

/* Deadlines come in any order and with either guess, so the table's bounds are used from both
 * sides. Random habits put the moves in any order. */
static void
test_bounds(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  int n_stronger_lows = 0;
  int n_stronger_highs = 0;

  for (int n = 0; n < boards_count(1000); n++) {
    g_auto(Case) c;
    case_init(&c, rand, 28);
    int score = score_of_length(oracle_moves(c.position));
    const Habits *habits = &c.prober.round.habits;
    for (gsize i = 0; i < habits->count; i++)
      habits->weights[i] = (gint16)g_rand_int(rand);

    for (int i = 0; i < 8; i++) {
      int deadline = g_rand_int_range(rand, 0, duel_longest(&c.duel) + 4);
      int bound = assess(c.worker, &(Question){c.duel, deadline, g_rand_boolean(rand)});
      assert_bound(bound, score, deadline);
      n_stronger_lows += i == 0 && bound > score_needed(deadline);
      n_stronger_highs += i == 0 && bound < score_needed(deadline) - 1;
    }
  }
  g_assert_cmpint(n_stronger_lows, >, 100);
  g_assert_cmpint(n_stronger_highs, >, 100);
}

/* The move that was ranked last comes first once it has prevailed a few times. */
static void
test_habits(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  int n_corrected = 0;

  for (int n = 0; n < boards_count(100); n++) {
    g_auto(Case) c;
    Moves moves;
    case_init(&c, rand, 60);
    const Habits *habits = &c.prober.round.habits;
    Question question = {c.duel, 10 + n % 2};
    list_moves(&c.duel, &moves);
    if (moves.count < 2)
      continue;

    order_moves(&c.prober.round, &question, &moves);
    Spot last = moves.moves[moves.count - 1].to;
    int gap = moves.moves[0].rank - moves.moves[moves.count - 1].rank;
    for (int lessons = 0; !fronts_meet(moves.moves[0].to, last); lessons++) {
      int index = moves.count - 1;
      while (!fronts_meet(moves.moves[index].to, last))
        index--;
      g_assert_cmpint(lessons, <, 5 + gap / WIDEST_GAP);
      correct_habits(habits, &question, &moves, index);
      order_moves(&c.prober.round, &question, &moves);
    }
    n_corrected++;
  }
  g_assert_cmpint(n_corrected, >, 30);
}

/* With one bucket, every position has the same place, so only the key tells them apart. */
static void
test_table_keys(void)
{
  GwBudget budget;
  Table table = {0};
  Duel stored = {.mover = spot_at(nth_place(0)), .waiter = spot_at(nth_place(1))};
  Record record = record_new(&stored);

  gw_budget_init(&budget, (GwLimits){0}, NULL);
  table_grow(&table, sizeof(Bucket), &budget);
  record.low = 7;
  record.effort = 1;
  table_store(&table, record, stored.open);
  for (int i = 2; i < TILES_ROWS * TILES_COLS; i++) {
    Spot spot = spot_at(nth_place(i));
    Duel others[] = {{area_with(stored.open, spot), stored.mover, stored.waiter},
                     {stored.open, spot, stored.waiter},
                     {stored.open, stored.mover, spot}};
    for (gsize j = 0; j < G_N_ELEMENTS(others); j++)
      g_assert_cmpint(table_look_up(&table, &others[j]).low, ==, 0);
  }

  table_grow(&table, GW_MIB, &budget);
  g_assert_cmpint(table_look_up(&table, &stored).low, ==, 7);
  table_clear(&table, &budget);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/platforms/engine/layout", test_layout);
  g_test_add_func("/platforms/engine/walks", test_walks);
  g_test_add_func("/platforms/engine/whole-areas", test_whole_areas);
  g_test_add_func("/platforms/engine/territory", test_territory);
  g_test_add_func("/platforms/engine/plans", test_plans);
  g_test_add_func("/platforms/engine/bounds", test_bounds);
  g_test_add_func("/platforms/engine/habits", test_habits);
  g_test_add_func("/platforms/engine/table-keys", test_table_keys);
  return g_test_run();
}
