#include "platforms-pages.h"

#include <sys/mman.h>

/* From this size on, memory is mapped: it then needs no clearing, starts on a cache line, and goes
 * back to the system when it is freed. */
#define MAPPED_FROM (GW_MIB / 4)

gpointer
platforms_pages_new(GwBudget *budget, gsize bytes)
{
  if (!gw_budget_reserve(budget, bytes))
    return NULL;
  if (bytes < MAPPED_FROM)
    return g_malloc0(bytes);

  gpointer pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) {
    gw_budget_release(budget, bytes);
    return NULL;
  }
#ifdef MADV_HUGEPAGE
  /* Huge pages are quicker to look up at random, and much quicker to free. */
  madvise(pages, bytes, MADV_HUGEPAGE);
#endif
  return pages;
}

void
platforms_pages_free(GwBudget *budget, gpointer pages, gsize bytes)
{
  if (pages == NULL)
    return;
  if (bytes < MAPPED_FROM)
    g_free(pages);
  else
    munmap(pages, bytes);
  gw_budget_release(budget, bytes);
}
