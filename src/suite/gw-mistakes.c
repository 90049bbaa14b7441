#include "gw-mistakes.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  ENLARGEMENT_STEPS = 200,
  N_ORDERS = 24,
};

static GPtrArray *
list_mistakes(const GwJudge *judge, gboolean to_guess)
{
  GPtrArray *found = g_ptr_array_new();

  for (const GwMistake *mistake = gw_puzzle_kit(judge->puzzle)->mistakes;
       mistake != NULL && mistake->id != NULL; mistake++)
    if ((mistake->applies == NULL || mistake->applies(judge)) &&
        !(to_guess ? mistake->is_twin : mistake->is_implied))
      g_ptr_array_add(found, (gpointer)mistake);
  return found;
}

GPtrArray *
gw_mistakes_for(const GwJudge *judge)
{
  return list_mistakes(judge, FALSE);
}

GPtrArray *
gw_mistakes_to_guess_from(const GwJudge *judge)
{
  return list_mistakes(judge, TRUE);
}

static GwSymmetry
inverse(GwSymmetry symmetry)
{
  if (symmetry == GW_SYMMETRY_ROTATE_RIGHT)
    return GW_SYMMETRY_ROTATE_LEFT;
  return symmetry == GW_SYMMETRY_ROTATE_LEFT ? GW_SYMMETRY_ROTATE_RIGHT : symmetry;
}

static int
count_orientations(const GwMistake *mistake)
{
  return mistake->ordered    ? GW_N_SYMMETRIES + N_ORDERS - 1
         : mistake->oriented ? GW_N_SYMMETRIES
                             : 1;
}

int
gw_mistake_count_variants(const GwMistake *mistake)
{
  return count_orientations(mistake) * (mistake->second_fault != 0 ? 2 : 1);
}

typedef struct {
  int fault;
  GwSymmetry symmetry;
  GwDirection order[GW_N_DIRECTIONS];
} Way;

static Way
way_of(const GwMistake *mistake, GwVariant variant)
{
  int orientation = variant % count_orientations(mistake);
  int rank = MAX(orientation - GW_N_SYMMETRIES + 1, 0);
  Way way = {
      variant == orientation || mistake->second_fault == 0 ? mistake->fault : mistake->second_fault,
      rank == 0 ? orientation : GW_SYMMETRY_NONE,
  };

  memcpy(way.order, GW_USUAL_ORDER, sizeof way.order);
  for (int i = 0; i < GW_N_DIRECTIONS; i++) {
    int chosen = i + rank % (GW_N_DIRECTIONS - i);
    GwDirection displaced = way.order[i];
    way.order[i] = way.order[chosen];
    way.order[chosen] = displaced;
    rank /= GW_N_DIRECTIONS - i;
  }
  return way;
}

GwSolution
gw_mistake_run(const GwMistake *mistake, const GwJudge *judge, GwVariant variant,
               const GwLevel *level, const GwLevel *previous)
{
  const GwTestKit *kit = judge->puzzle->test_kit;
  Way way = way_of(mistake, variant);

  if (way.symmetry == GW_SYMMETRY_NONE)
    return kit->run_model(way.fault, way.order, judge, level, previous);

  g_autoptr(GwLevel) turned = gw_level_transform(level, way.symmetry);
  g_auto(GwSolution) answer = kit->run_model(way.fault, way.order, judge, turned, previous);
  return gw_solution_transform(&answer, turned, inverse(way.symmetry));
}

int
gw_mistake_count_followed(const GwMistake *mistake, const GwJudge *judge, GwVariant variant,
                          const GwSolvedLevel *solved)
{
  const GwTestKit *kit = judge->puzzle->test_kit;
  Way way = way_of(mistake, variant);

  if (kit->count_followed == NULL || solved->solution.line == NULL)
    return solved->solution.moves;

  g_autoptr(GwSolvedLevel) turned = gw_solved_level_transform(solved, way.symmetry);
  return kit->count_followed(way.fault, way.order, judge, turned->level, turned->solution.line);
}

/* Not gw_judge_write_answer(), which would make good a model's mistake about the cap. */
static char *
write_output(const GwJudge *judge, const GwLevel *level, const GwSolution *answer, int number)
{
  GString *output = g_string_new(NULL);

  judge->write_answer(output, level, answer, number);
  return g_string_free(output, FALSE);
}

char *
gw_mistake_output(const GwMistake *mistake, const GwJudge *judge, GwVariant variant,
                  const GwLevel *level, const GwLevel *previous, int number)
{
  g_auto(GwSolution) answer = gw_mistake_run(mistake, judge, variant, level, previous);
  return answer.status != GW_STATUS_GAVE_UP ? write_output(judge, level, &answer, number) : NULL;
}

GwOrientations
gw_mistake_caught(const GwMistake *mistake, const GwJudge *judge, const GwSolvedLevel *solved,
                  const GwLevel *previous)
{
  int moves = solved->solution.moves;
  int judged_moves = judge->move_cap > 0 && moves > judge->move_cap ? -1 : moves;
  GwOrientations caught = 0;

  for (int symmetry = 0; symmetry < (mistake->oriented ? GW_N_SYMMETRIES : 1); symmetry++) {
    g_auto(GwSolution) answer = gw_mistake_run(mistake, judge, symmetry, solved->level, previous);
    if (answer.status == GW_STATUS_GAVE_UP)
      break;
    /* Most levels catch few mistakes, and this saves writing and reading the output. */
    if (answer.moves == judged_moves && (judge->accepts == NULL || judged_moves < 0))
      continue;

    g_autofree char *output = write_output(judge, solved->level, &answer, 1);
    if (!gw_judge_accepts(judge, output, solved->level, &solved->solution, 1))
      caught |= mistake->oriented ? 1 << symmetry : GW_ALL_ORIENTATIONS;
  }
  return caught;
}

typedef struct {
  const GwJudge *judge;
  const GwMistake *mistake;
} Sought;

static double
score_catch(const GwSolvedLevel *solved, gconstpointer data)
{
  const Sought *sought = data;

  if (gw_mistake_caught(sought->mistake, sought->judge, solved, NULL) == 0)
    return -G_MAXINT;
  return MAX(solved->solution.moves, 0) + gw_level_count_open(solved->level) / 4.0;
}

GwSolvedLevel *
gw_mistake_make_level(const GwMistake *mistake, GwLevelMaker *maker, int attempt)
{
  g_autoptr(GwSolvedLevel) example =
      gw_solved_level_from_sketch(maker->judge->puzzle, mistake->example);
  Sought sought = {maker->judge, mistake};

  if (attempt < GW_N_SYMMETRIES)
    return gw_solved_level_transform(example, attempt);
  return gw_level_maker_enlarge(maker, example,
                                &(GwClimb){score_catch, &sought, INFINITY, ENLARGEMENT_STEPS});
}

const GwMistake *
gw_mistake_disputed_on(const GwJudge *judge, const GwSolvedLevel *solved)
{
  g_autoptr(GPtrArray) mistakes = gw_mistakes_for(judge);

  for (guint i = 0; i < mistakes->len; i++) {
    const GwMistake *mistake = mistakes->pdata[i];
    if (mistake->caveat != NULL && gw_mistake_caught(mistake, judge, solved, NULL) != 0)
      return mistake;
  }
  return NULL;
}

/* `aside` may be NULL. */
static char *
describe(const GwMistake *mistake, const char *aside)
{
  if (aside == NULL)
    return g_strdup(_(mistake->description));
  /* Translators: a mistake, and a remark on it. */
  return g_strdup_printf(C_("mistake", "%1$s (%2$s)"), _(mistake->description), _(aside));
}

char *
gw_mistake_describe(const GwMistake *mistake)
{
  return describe(mistake, mistake->caveat);
}

char *
gw_mistake_describe_guess(const GwMistake *mistake)
{
  return describe(mistake, mistake->or_else != NULL ? mistake->or_else : mistake->caveat);
}
