/* A lemma in the making, and the ways to make one from a clause that has become false. */
#pragma once

#include "fullboard-trail.h"

typedef struct {
  Literal *literals;
  int length;
  int glue;

  /* The variables that were met on the way, in an order that the caller may change. */
  int *met;
  int n_met;

  /* private */
  const FullboardTrail *trail;
  guint8 *marks;    /* for each variable */
  guint8 *in_lemma; /* for each depth: does one of the literals have it? */
} FullboardDraft;

#define DRAFT_BYTES_PER_VARIABLE (sizeof(Literal) + sizeof(int) + 2 * sizeof(guint8))

void fullboard_draft_init(FullboardDraft *draft, const FullboardTrail *trail);
void fullboard_draft_clear(FullboardDraft *draft);

/* From a conflict in the last stage, a false lemma whose first literal is its only one from there.
 * `conflict` is used up. */
void fullboard_draft_explain(FullboardDraft *draft, Clause *conflict);

/* From a conflict, the negations of the decisions that it rests on. `conflict` is used up. */
void fullboard_draft_blame(FullboardDraft *draft, Clause *conflict);

/* Copies a clause without repeats and without literals that are false for good. FALSE if one is
 * true for good, so that the clause says nothing. */
gboolean fullboard_draft_copy(FullboardDraft *draft, const Literal *literals, int length, int glue);

/* Of the literals from `place` on, puts there one that is not false, or else the deepest. Returns
 * that one's depth: G_MAXINT if it is not false, and 0 if there is none. */
int fullboard_draft_bring_forward(FullboardDraft *draft, int place);
