#include "gw-diagram-layout.h"

/* The rows that a subtree takes in one column. An outline is an array of these, from the subtree's
 * own column on, counted from the row of its root. */
typedef struct {
  double top;
  double bottom;
} Span;

static Span *
span_at(GArray *outline, guint column)
{
  return &g_array_index(outline, Span, column);
}

/* Adds `lower` to `upper`, as close under it as it fits, and returns the row of its root. */
static double
stack(GArray *upper, GArray *lower)
{
  double row = 0;

  for (guint column = 0; column < MIN(upper->len, lower->len); column++)
    row = MAX(row, span_at(upper, column)->bottom + 1 - span_at(lower, column)->top);
  for (guint column = 0; column < lower->len; column++) {
    Span span = {span_at(lower, column)->top + row, span_at(lower, column)->bottom + row};

    if (column < upper->len)
      span_at(upper, column)->bottom = span.bottom;
    else
      g_array_append_val(upper, span);
  }
  return row;
}

/* Level with its one child that goes on, so that a long line runs straight; else in the middle. */
static double
choose_row(const GwDiagramItem *children, guint n_children)
{
  const GwDiagramItem *open = NULL;
  guint n_open = 0;

  for (guint i = 0; i < n_children; i++) {
    if (children[i].n_children > 0) {
      open = &children[i];
      n_open++;
    }
  }
  return n_open == 1 ? open->row : (children[0].row + children[n_children - 1].row) / 2;
}

/* Places the item's children, counted from its own row, and returns its outline. */
static GArray *
place_children(GwDiagramItem *items, guint index, GArray **outlines)
{
  GArray *outline = g_array_new(FALSE, FALSE, sizeof(Span));
  guint first = items[index].children - items;
  guint end = first + items[index].n_children;

  for (guint i = first; i < end; i++) {
    items[i].row = stack(outline, outlines[i]);
    g_array_unref(outlines[i]);
  }

  double row = end > first ? choose_row(&items[first], end - first) : 0;
  for (guint i = first; i < end; i++)
    items[i].row -= row;
  for (guint column = 0; column < outline->len; column++)
    *span_at(outline, column) =
        (Span){span_at(outline, column)->top - row, span_at(outline, column)->bottom - row};
  return g_array_prepend_vals(outline, &(Span){0, 0}, 1);
}

double
gw_diagram_place_rows(GwDiagramItem *items, guint n_items)
{
  g_autofree GArray **outlines = g_new0(GArray *, n_items);
  Span whole = {0, 0};

  for (guint i = n_items - 1; i > 0; i--)
    outlines[i] = place_children(items, i, outlines);

  g_autoptr(GArray) outline = place_children(items, 0, outlines);
  for (guint column = 0; column < outline->len; column++)
    whole = (Span){MIN(whole.top, span_at(outline, column)->top),
                   MAX(whole.bottom, span_at(outline, column)->bottom)};

  items[0].row = -whole.top;
  for (guint i = 1; i < n_items; i++)
    items[i].row += items[i].parent->row;
  return whole.bottom - whole.top + 1;
}
