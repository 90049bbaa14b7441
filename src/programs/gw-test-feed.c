#include "gw-test-feed.h"

#include "gw-error.h"

#include <glib/gi18n.h>

struct GwTestFeed {
  const GwJudge *judge;
  GwTestList *own;
  guint32 seed;
  GwLimits limits;
  GCancellable *cancellable; /* the owner's, or NULL */
  gulong link;               /* from that to `stop` */
  GCancellable *stop;
  GThread *thread;

  GMutex lock; /* guards the rest */
  GCond changed;
  GPtrArray *tests;
  gboolean has_ended;
  guint n_left_out;
  char *first_left_out; /* its name, and why */
};

GwSolvedLevel *
gw_solve_for_judge(const GwJudge *judge, const GwLevel *level, GwLimits limits,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr(GwFinding) fault = gw_judge_check_puzzle(judge, level);

  if (fault == NULL)
    fault = gw_level_check(level);
  if (fault == NULL)
    fault = gw_judge_check(judge, level, cancellable);
  if (fault != NULL) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_JUDGE, fault->message);
    return NULL;
  }
  if (!gw_level_is_ordinary(level, error))
    return NULL;

  g_auto(GwSolution) solution = gw_level_solve(level, limits, cancellable);
  if (!gw_solution_check_proved(&solution, error))
    return NULL;
  if (gw_judge_allows_solution(judge, &solution))
    return gw_solved_level_new(level, &solution);
  g_set_error(error, GW_ERROR, GW_ERROR_JUDGE, _("%s has only levels with a solution"),
              judge->name);
  return NULL;
}

static void
test_free(gpointer data)
{
  GwTest *test = data;

  gw_input_unref(test->input);
  g_ptr_array_unref(test->entries);
  g_free(test);
}

static GwPace
pace_of(const GwTestKit *kit, const GwInput *input)
{
  guint64 limit = kit->slow_cost * 3 / 2;
  guint64 cost = 0;

  for (guint i = 0; kit->quick_cost > 0 && i < input->len && cost <= limit; i++) {
    guint64 level_cost = kit->naive_cost(input->levels[i]->level, limit);
    cost = MAX(cost, level_cost);
  }
  return cost > limit ? GW_PACE_SLOWEST : cost > kit->quick_cost ? GW_PACE_SLOW : GW_PACE_QUICK;
}

static void
leave_out(GwTestFeed *feed, const GwEntry *entry, const GError *error)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&feed->lock);

  if (!g_cancellable_is_cancelled(feed->stop) && feed->n_left_out++ == 0)
    feed->first_left_out = g_strdup_printf("%s: %s", entry->name, error->message);
}

static void
add_test(GwTestFeed *feed, const GwEntry *const *entries, guint count, GwPurpose purpose)
{
  GwTest *test = g_new(GwTest, 1);

  *test = (GwTest){gw_input_new(), gw_entry_array_new(), .purpose = purpose};
  for (guint i = 0; i < count && !g_cancellable_is_cancelled(feed->stop); i++) {
    g_autoptr(GError) error = NULL;
    GwSolvedLevel *solved =
        gw_solve_for_judge(feed->judge, entries[i]->level, feed->limits, feed->stop, &error);
    if (solved != NULL) {
      gw_input_add(test->input, solved);
      g_ptr_array_add(test->entries, gw_entry_ref(entries[i]));
    } else {
      leave_out(feed, entries[i], error);
    }
  }
  if (test->input->len == 0 || g_cancellable_is_cancelled(feed->stop)) {
    test_free(test);
    return;
  }
  test->pace = pace_of(gw_puzzle_kit(feed->judge->puzzle), test->input);

  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&feed->lock);
  g_ptr_array_add(feed->tests, test);
  g_cond_broadcast(&feed->changed);
}

static void
add_group(const GPtrArray *group, GwPurpose purpose, gpointer data)
{
  GwTestFeed *feed = data;
  guint count = feed->judge->many_levels ? group->len : 1;

  for (guint i = 0; i < group->len; i += count)
    add_test(feed, (const GwEntry *const *)&group->pdata[i], count, purpose);
}

static gpointer
fill(gpointer data)
{
  GwTestFeed *feed = data;

  if (feed->own == NULL)
    gw_suite_stream(feed->judge, feed->seed, feed->limits, add_group, feed, NULL, feed->stop);
  for (guint i = 0; feed->own != NULL && i < gw_test_list_count(feed->own); i++)
    add_group(gw_test_list_get(feed->own, i), GW_PURPOSE_GENERAL, feed);

  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&feed->lock);
  feed->has_ended = TRUE;
  g_cond_broadcast(&feed->changed);
  return NULL;
}

static void
pass_on(GCancellable *cancellable, gpointer stop)
{
  g_cancellable_cancel(stop);
}

GwTestFeed *
gw_test_feed_new(const GwJudge *judge, const GwTestList *own, guint32 seed, GwLimits limits,
                 GCancellable *cancellable)
{
  GwTestFeed *feed = g_new(GwTestFeed, 1);

  *feed = (GwTestFeed){
      .judge = judge,
      .own = own != NULL ? gw_test_list_ref(own) : NULL,
      .seed = seed,
      .limits = limits,
      .cancellable = cancellable,
      .stop = g_cancellable_new(),
      .tests = g_ptr_array_new_with_free_func(test_free),
  };
  g_mutex_init(&feed->lock);
  g_cond_init(&feed->changed);
  if (cancellable != NULL)
    feed->link = g_cancellable_connect(cancellable, G_CALLBACK(pass_on), feed->stop, NULL);
  feed->thread = g_thread_new("tests", fill, feed);
  return feed;
}

void
gw_test_feed_free(GwTestFeed *feed)
{
  g_cancellable_disconnect(feed->cancellable, feed->link);
  g_cancellable_cancel(feed->stop);
  g_thread_join(feed->thread);
  g_object_unref(feed->stop);
  g_clear_pointer(&feed->own, gw_test_list_unref);
  g_ptr_array_unref(feed->tests);
  g_free(feed->first_left_out);
  g_cond_clear(&feed->changed);
  g_mutex_clear(&feed->lock);
  g_free(feed);
}

const GwTest *
gw_test_feed_wait(GwTestFeed *feed, guint index)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&feed->lock);

  while (index >= feed->tests->len && !feed->has_ended)
    g_cond_wait(&feed->changed, &feed->lock);
  return index < feed->tests->len ? feed->tests->pdata[index] : NULL;
}

guint
gw_test_feed_count(GwTestFeed *feed)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&feed->lock);
  return feed->tests->len;
}

char *
gw_test_feed_describe_left_out(GwTestFeed *feed)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&feed->lock);

  if (feed->n_left_out == 0)
    return NULL;
  /* Translators: %2$s is the name of a level, a colon and a reason. */
  return g_strdup_printf(ngettext("%1$u of your levels was left out. %2$s.",
                                  "%1$u of your levels were left out. The first is %2$s.",
                                  feed->n_left_out),
                         feed->n_left_out, feed->first_left_out);
}
