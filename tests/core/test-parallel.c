#include "gw-parallel.h"

#include <stdatomic.h>

enum {
  COUNT = 500,
  LAST = 123,
  N_THREADS = 4,
};

static gboolean
count_call(guint index, gpointer data)
{
  ((_Atomic guint *)data)[index]++;
  return index != LAST;
}

static void
test_each_once(void)
{
  for (guint count = 0; count <= COUNT; count += COUNT / 5) {
    _Atomic guint calls[COUNT] = {0};
    guint n_started = gw_parallel_for(count, N_THREADS, NULL, count_call, calls);

    g_assert_cmpuint(n_started, >=, MIN(count, LAST + 1));
    g_assert_cmpuint(n_started, <=, count);
    for (guint i = 0; i < COUNT; i++)
      g_assert_cmpuint(calls[i], ==, i < n_started);
  }
}

/* Those after the last that is wanted end only when they are told to. */
static gboolean
make_number(guint index, gpointer *result, GCancellable *stop, gpointer data)
{
  g_usleep(index % 3 * 100UL);
  while (index > LAST && !g_cancellable_is_cancelled(stop))
    g_usleep(100);
  *result = g_memdup2(&index, sizeof index);
  return TRUE;
}

static gboolean
take_number(gpointer result, gpointer data)
{
  guint *n_taken = data;

  g_assert_cmpuint(*(guint *)result, ==, *n_taken);
  return ++*n_taken <= LAST;
}

static const GwOrderedWork numbers = {make_number, take_number, g_free};

static void
test_in_order(void)
{
  guint n_taken = 0;

  gw_parallel_for_in_order(G_MAXUINT, N_THREADS, NULL, &numbers, &n_taken);
  g_assert_cmpuint(n_taken, ==, LAST + 1);
}

static void
test_cancelled(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  guint n_taken = 0;

  g_cancellable_cancel(cancellable);
  gw_parallel_for_in_order(COUNT, N_THREADS, cancellable, &numbers, &n_taken);
  g_assert_cmpuint(n_taken, ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parallel/each-once", test_each_once);
  g_test_add_func("/parallel/in-order", test_in_order);
  g_test_add_func("/parallel/cancelled", test_cancelled);
  return g_test_run();
}
