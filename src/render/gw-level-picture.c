#include "gw-level-picture.h"

#include "gw-figure.h"

typedef struct {
  const GwLevel *level;
  const GwPictureOptions *options;
  GCancellable *cancellable;
  GTimer *timer;
  GwSolution solution;
} Search;

/* All the searches for one picture share its time. */
static GwLimits
limits_left(const Search *search)
{
  GwLimits limits = search->options->limits;

  if (limits.seconds > 0)
    limits.seconds = MAX(limits.seconds - g_timer_elapsed(search->timer, NULL), DBL_MIN);
  return limits;
}

static GBytes *
draw_scene(const Search *search, const GwScene *scene, GError **error)
{
  if (g_cancellable_set_error_if_cancelled(search->cancellable, error))
    return NULL;
  return gw_picture_of_scene(scene, search->options->format, error);
}

static GBytes *
draw_line(const Search *search, GError **error)
{
  const GwSolution *solution = &search->solution;

  if (!gw_solution_check_proved(solution, error))
    return NULL;

  g_autoptr(GwTrace) trace = gw_trace_new_for_solution(search->level, solution);
  g_autofree char *answer = gw_solution_describe(solution, search->level->puzzle);
  if (search->options->subject == GW_SUBJECT_STEPS)
    return gw_figure_of_steps(trace, search->options->name, answer, search->options->format, error);
  /* Nobody can step through a file, so it has every move however crowded. */
  return draw_scene(
      search,
      &(GwScene){search->level, .trace = trace, .overlay = GW_OVERLAY_PATH, .span = trace->n_steps},
      error);
}

static GBytes *
draw_tree(const Search *search, GwTree *tree, int depth, GError **error)
{
  GwScene scene = {search->level, .overlay = GW_OVERLAY_TREE, .node = gw_tree_root(tree)};

  scene.branch = gw_node_follow_branch(scene.node, NULL, depth);

  g_autoptr(GPtrArray) moves = gw_node_list_branch(scene.node, scene.branch);
  gw_nodes_evaluate(moves, limits_left(search), search->cancellable);
  return draw_scene(search, &scene, error);
}

static GBytes *
draw_diagram(const Search *search, GwTree *tree, int depth, GError **error)
{
  GwDiagramOptions options = {search->options->subject == GW_SUBJECT_PROOF, depth,
                              GW_MOST_FIGURE_ITEMS, .is_for_page = TRUE};
  g_autoptr(GwDiagram) diagram =
      gw_diagram_new_solved(tree, options, limits_left(search), search->cancellable);
  g_autofree char *answer = gw_solution_describe(&search->solution, search->level->puzzle);

  if (g_cancellable_set_error_if_cancelled(search->cancellable, error))
    return NULL;
  return gw_figure_of_diagram(diagram, search->options->name, answer, search->options->format,
                              error);
}

static GBytes *
draw_solved(const Search *search, GError **error)
{
  GwSubject subject = search->options->subject;
  int usual_depth = subject == GW_SUBJECT_PROOF ? G_MAXINT : GW_DEFAULT_TREE_DEPTH;
  int depth = search->options->depth > 0 ? search->options->depth : usual_depth;

  if (subject == GW_SUBJECT_PATH || subject == GW_SUBJECT_STEPS)
    return draw_line(search, error);

  g_autoptr(GwTree) tree = gw_tree_new(search->level);
  gw_tree_set_solution(tree, &search->solution);
  return (subject == GW_SUBJECT_TREE ? draw_tree : draw_diagram)(search, tree, depth, error);
}

GBytes *
gw_picture_of_level(const GwLevel *level, const GwPictureOptions *options,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr(GTimer) timer = g_timer_new();
  Search search = {level, options, cancellable, timer};

  if (options->subject == GW_SUBJECT_BOARD)
    return draw_scene(&search, &(GwScene){level}, error);
  if (!gw_level_is_finished(level, error) ||
      (options->subject != GW_SUBJECT_PATH && !gw_level_is_ordinary(level, error)))
    return NULL;
  if (options->subject == GW_SUBJECT_WHAT_IF) {
    g_autoptr(GwWhatIf) what_if = gw_what_if_new(level);

    gw_what_if_fill(what_if, options->limits, cancellable);
    return draw_scene(&search, &(GwScene){level, .overlay = GW_OVERLAY_WHAT_IF, .what_if = what_if},
                      error);
  }

  /* A tree keeps half of the time for its moves, which may be proved where the level is not. */
  GwLimits limits = options->limits;
  if (options->subject != GW_SUBJECT_PATH && options->subject != GW_SUBJECT_STEPS)
    limits.seconds /= 2;

  g_auto(GwSolution) solution = gw_solution_table_solve(options->known, level, limits, cancellable);
  search.solution = solution;
  return draw_solved(&search, error);
}
