#include "fullboard-lemmas.h"

#include <string.h>

enum {
  FIRST_LEMMA = 1,
  GLUE_WORTH_KEEPING = 3,
  LEAST_CAPACITY = 4096,
  MOST_NEEDED = G_MAXINT / 2, /* keeps every LemmaId in range */
};

static int
size_of_lemma(int length)
{
  return (int)(sizeof(Lemma) / sizeof(int)) + length;
}

void
fullboard_lemmas_init(FullboardLemmas *lemmas, int n_variables, GwBudget *budget)
{
  *lemmas = (FullboardLemmas){
      .watched = g_new0(LemmaId, 2 * (gsize)n_variables), .budget = budget, .size = FIRST_LEMMA};
}

void
fullboard_lemmas_clear(FullboardLemmas *lemmas)
{
  gw_budget_release(lemmas->budget, lemmas->capacity * sizeof(int));
  g_free(lemmas->block);
  g_free(lemmas->watched);
}

static gboolean
make_room(FullboardLemmas *lemmas, int needed)
{
  if (needed <= lemmas->capacity)
    return TRUE;

  int capacity = MAX(needed + needed / 2, LEAST_CAPACITY);
  if (needed > MOST_NEEDED ||
      !gw_budget_reserve(lemmas->budget, (capacity - lemmas->capacity) * sizeof(int)))
    return FALSE;
  lemmas->block = g_renew(int, lemmas->block, capacity);
  lemmas->capacity = capacity;
  return TRUE;
}

/* Takes in the lemma that has been written at the end of the block. */
static LemmaId
adopt(FullboardLemmas *lemmas)
{
  LemmaId id = lemmas->size;

  fullboard_lemmas_watch(lemmas, id, 0);
  fullboard_lemmas_watch(lemmas, id, 1);
  lemmas->size += size_of_lemma(fullboard_lemmas_get(lemmas, id)->length);
  lemmas->count++;
  return id;
}

LemmaId
fullboard_lemmas_add(FullboardLemmas *lemmas, const Literal *literals, int length, int glue)
{
  gw_invariant(length >= 2);
  if (!make_room(lemmas, lemmas->size + size_of_lemma(length)))
    return NO_LEMMA;

  Lemma *lemma = fullboard_lemmas_get(lemmas, lemmas->size);
  lemma->length = length;
  lemma->glue = MIN(glue, G_MAXUINT16);
  lemma->used = TRUE;
  memcpy(lemma->literals, literals, length * sizeof(Literal));
  return adopt(lemmas);
}

void
fullboard_lemmas_thin(FullboardLemmas *lemmas)
{
  int end = lemmas->size;

  for (LemmaId id = FIRST_LEMMA; id < end;) {
    const Lemma *lemma = fullboard_lemmas_get(lemmas, id);
    lemmas->watched[lemma->literals[0]] = NO_LEMMA;
    lemmas->watched[lemma->literals[1]] = NO_LEMMA;
    id += size_of_lemma(lemma->length);
  }

  lemmas->size = FIRST_LEMMA;
  lemmas->count = 0;
  for (LemmaId id = FIRST_LEMMA; id < end;) {
    Lemma *lemma = fullboard_lemmas_get(lemmas, id);
    int size = size_of_lemma(lemma->length);
    if (lemma->used || lemma->glue <= GLUE_WORTH_KEEPING) {
      lemma->used = FALSE;
      memmove(lemmas->block + lemmas->size, lemma, size * sizeof(int));
      adopt(lemmas);
    }
    id += size;
  }
}
