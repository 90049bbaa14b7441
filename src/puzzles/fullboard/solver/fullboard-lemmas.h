/* The clauses that a learner has added to its formula.
 *
 * A lemma is watched by its first two literals. While neither is false, or one is true, it can
 * imply nothing, so it is visited only when one of them becomes false. The lemmas that a literal
 * watches are chained through the lemmas themselves, which all lie in one block. */
#pragma once

#include "fullboard-formula.h"

/* Where a lemma lies in the block. It holds until the lemmas are thinned. */
typedef int LemmaId;
enum {
  NO_LEMMA = 0
};

typedef struct {
  LemmaId next[2]; /* for each of the first two literals */
  int length;
  guint16 glue; /* how many decisions it spanned when it was learned; the fewer, the more useful */
  guint16 used; /* has it taken part in a conflict since the last thinning? */
  Literal literals[];
} Lemma;

typedef struct {
  LemmaId *watched; /* for each literal, the first of its chain */
  int count;

  /* private */
  GwBudget *budget;
  int *block;
  int size;
  int capacity;
} FullboardLemmas;

/* The block is reserved from the budget as it grows; the chains are the caller's to account for. */
void fullboard_lemmas_init(FullboardLemmas *lemmas, int n_variables, GwBudget *budget);
void fullboard_lemmas_clear(FullboardLemmas *lemmas);

/* Adds a lemma of two literals or more. NO_LEMMA if there is no room for it. */
LemmaId fullboard_lemmas_add(FullboardLemmas *lemmas, const Literal *literals, int length,
                             int glue);

/* Forgets the lemmas that have been of no use lately. */
void fullboard_lemmas_thin(FullboardLemmas *lemmas);

static inline Lemma *
fullboard_lemmas_get(const FullboardLemmas *lemmas, LemmaId id)
{
  return (Lemma *)(lemmas->block + id);
}

/* Puts a lemma on the chain of its first or second literal. */
static inline void
fullboard_lemmas_watch(FullboardLemmas *lemmas, LemmaId id, int slot)
{
  Lemma *lemma = fullboard_lemmas_get(lemmas, id);

  lemma->next[slot] = lemmas->watched[lemma->literals[slot]];
  lemmas->watched[lemma->literals[slot]] = id;
}
