#include "gw-diagram-layout.h"

/* The rows that a subtree takes in one column. An outline is an array of these, from the subtree's
 * own column on, counted from the row of its root. */
typedef struct {
  int top;
  int bottom;
} Span;

static Span *
span_at(GArray *outline, guint column)
{
  return &g_array_index(outline, Span, column);
}

/* Adds `lower` to `upper`, as close under it as it fits, and returns the row of its root. */
static int
stack(GArray *upper, GArray *lower)
{
  int row = 0;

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

/* Places the item's children, counted from its own row, and returns its outline. */
static GArray *
place_children(GwDiagramItem *items, guint index, GArray **outlines)
{
  GArray *outline = g_array_new(FALSE, FALSE, sizeof(Span));
  guint first = items[index].children - items;

  for (guint i = first; i < first + items[index].n_children; i++) {
    items[i].row = stack(outline, outlines[i]);
    g_array_unref(outlines[i]);
  }
  return g_array_prepend_vals(outline, &(Span){0, 0}, 1);
}

/* Lifts the items of one column as far as they go. Each may then lie above its moves, and needs a
 * lane of its own to reach them; FALSE if there are too few. */
static gboolean
close_up(GwDiagramItem *column, guint length)
{
  int n_open = 0;

  for (guint i = 0; i < length; i++)
    n_open += column[i].n_children > 0;
  if (n_open > GW_N_LANES)
    return FALSE;

  for (guint i = 0, lane = 0; i < length; i++) {
    column[i].row = MAX(column[i].parent->row, i > 0 ? column[i - 1].row + 1 : 0);
    if (column[i].n_children > 0)
      column[i].lane = (int)lane++;
  }
  return TRUE;
}

int
gw_diagram_place_rows(GwDiagramItem *items, guint n_items)
{
  g_autofree GArray **outlines = g_new0(GArray *, n_items);
  int last_row = 0;

  for (guint i = n_items - 1; i > 0; i--)
    outlines[i] = place_children(items, i, outlines);
  g_array_unref(place_children(items, 0, outlines));
  for (guint i = 1; i < n_items; i++)
    items[i].row += items[i].parent->row;

  for (guint first = 1, end = 1; first < n_items; first = end) {
    while (end < n_items && items[end].column == items[first].column)
      end++;
    if (!close_up(&items[first], end - first))
      break;
  }
  for (guint i = 1; i < n_items; i++)
    last_row = MAX(last_row, items[i].row);
  return last_row + 1;
}
