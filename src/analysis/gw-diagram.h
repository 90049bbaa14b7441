/* A part of the game tree, laid out to be drawn from left to right: which positions are shown, what
 * each is worth, and where it stands. It is a snapshot, so any thread may read it; make another
 * when values arrive or the user opens something. */
#pragma once

#include "gw-tree.h"

/* The starts that have no place of their own, by what is known of them. */
typedef enum {
  GW_FOLD_NONE,
  GW_FOLD_BEST,
  GW_FOLD_SLOWER,
  GW_FOLD_UNKNOWN,
  GW_FOLD_DEAD_END,
} GwFold;
enum {
  GW_N_FOLDS = 5,
  GW_N_LANES = 4,
};

typedef struct GwDiagramItem GwDiagramItem;

struct GwDiagramItem {
  GwNode *node; /* of a fold, the position whose moves it stands for */
  GwValue value;
  GwFold fold;
  guint count; /* of the moves in a fold */

  const GwDiagramItem *parent;
  const GwDiagramItem *children; /* side by side in the array, from the top down; the best first */
  guint n_children;
  gboolean can_open; /* it has moves, whether or not they are shown */

  const GwDiagramItem *original; /* where the position is shown first, if this only links there */
  int tag;                       /* from 1, shared by an original and its links; else 0 */

  int column;
  int row;
  int lane; /* of the line down to its moves, counted from their side */
};

typedef struct {
  GwTree *tree;
  gboolean proof;
  GwDiagramItem *items; /* column by column, each from the top down */
  guint n_items;
  int n_columns;
  int n_rows;
  gboolean is_cut;     /* something within the depth was left out for its size */
  GPtrArray *unvalued; /* of GwNode: those whose values would add to it */
} GwDiagram;

/* What the user has opened, closed and unfolded in one tree. */
typedef struct GwOpenings GwOpenings;

GwOpenings *gw_openings_new(void);
void gw_openings_free(GwOpenings *openings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwOpenings, gw_openings_free)

void gw_openings_set(GwOpenings *openings, const GwNode *node, gboolean open);
/* Shows some more of a fold's moves. */
void gw_openings_unfold(GwOpenings *openings, GwFold fold);

typedef struct {
  /* Only what proves the answer. In a duel that is every move of the loser and one best reply of
   * the winner. For one player it is the best lines and the first move off them, or every move if
   * there is no solution. */
  gboolean proof;
  int depth;        /* so many moves open by themselves, */
  guint most_items; /* while there are fewer items than this */

  /* These may be NULL. The way to `shown` is always open, and far down a long line the diagram
   * begins a little before it. */
  GwNode *shown;
  const GwOpenings *openings;

  /* On a screen the best line opens beyond `depth`, and the starts are folded until they take no
   * more rows than four moves would. A page has room for more of them. */
  gboolean is_for_page;
} GwDiagramOptions;

/* Grows the tree as far as the values known so far call for. */
GwDiagram *gw_diagram_new(GwTree *tree, GwDiagramOptions options);

/* The same after searching for all its values. Those that the limits cut short are unknown. */
GwDiagram *gw_diagram_new_solved(GwTree *tree, GwDiagramOptions options, GwLimits limits,
                                 GCancellable *cancellable);

void gw_diagram_free(GwDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwDiagram, gw_diagram_free)

/* The item of a position, or of one of its folds; NULL if it is not shown. */
const GwDiagramItem *gw_diagram_find(const GwDiagram *diagram, const GwNode *node, GwFold fold);

/* "Why B Wins". Translated. */
char *gw_proof_title(GwTree *tree);
