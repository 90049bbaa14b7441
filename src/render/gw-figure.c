#include "gw-figure.h"

#include "gw-diagram-draw.h"
#include "gw-miniature.h"
#include "gw-painter.h"

#include <glib/gi18n.h>

#define MARGIN 24.0
#define LEAST_WIDTH 700.0
#define HEAD_HEIGHT 76.0
#define LINE_HEIGHT 19.0
#define STEP_SIDE 200.0
#define STEP_GAP 18.0
#define CAPTION_HEIGHT 34.0

enum {
  STEPS_A_ROW = 6,
  MOST_STEPS = 16 * STEPS_A_ROW,
};

typedef struct Figure Figure;

struct Figure {
  const char *title;
  const char *answer;
  GPtrArray *legend; /* of lines */
  double width;      /* of the content */
  double height;
  void (*draw_content)(const Figure *figure, GwPainter *painter);
  gconstpointer content;
};

static double
width_of(const Figure *figure)
{
  return fmax(figure->width + 2 * MARGIN, LEAST_WIDTH);
}

static void
draw_figure(cairo_t *cr, gconstpointer data)
{
  const Figure *figure = data;
  double room = width_of(figure) - 2 * MARGIN;
  GwPainter painter;

  gw_painter_begin_page(&painter, cr, 1, FALSE);
  gw_painter_set_color(&painter, painter.palette->paper);
  cairo_paint(cr);

  GwColor ink = painter.palette->ink;
  gw_painter_label(&painter, (GwVector){MARGIN, 30}, (GwLabelStyle){20, ink, TRUE, .room = room},
                   figure->title);
  gw_painter_label(&painter, (GwVector){MARGIN, 56}, (GwLabelStyle){15, ink, .room = room},
                   figure->answer);
  for (guint i = 0; i < figure->legend->len; i++)
    gw_painter_label(&painter,
                     (GwVector){MARGIN, HEAD_HEIGHT + figure->height + (i + 1) * LINE_HEIGHT},
                     (GwLabelStyle){12, gw_color_mix(ink, painter.palette->paper, 0.25)},
                     figure->legend->pdata[i]);

  cairo_translate(cr, MARGIN, HEAD_HEIGHT);
  figure->draw_content(figure, &painter);
  gw_painter_end(&painter);
}

static GBytes *
picture_of(const Figure *figure, GwPictureFormat format, GError **error)
{
  double height = HEAD_HEIGHT + figure->height + figure->legend->len * LINE_HEIGHT + MARGIN;
  return gw_picture_of_page(width_of(figure), height, draw_figure, figure, format, error);
}

static void
explain(GPtrArray *legend, gboolean applies, const char *line)
{
  if (applies)
    g_ptr_array_add(legend, g_strdup(line));
}

static void
draw_diagram(const Figure *figure, GwPainter *painter)
{
  gw_diagram_draw(figure->content, painter->cr, &(GwDiagramLook){.zoom = 1});
}

static GPtrArray *
explain_diagram(const GwDiagram *diagram)
{
  GPtrArray *legend = g_ptr_array_new_with_free_func(g_free);
  gboolean is_duel = gw_tree_level(diagram->tree)->puzzle->n_players > 1;
  gboolean is_solved = diagram->items[0].value.status == GW_VALUE_SOLVED;
  gboolean has_endings = FALSE;
  gboolean goes_on = FALSE;

  for (guint i = 0; i < diagram->n_items; i++) {
    const GwDiagramItem *item = &diagram->items[i];

    has_endings |= gw_node_ending(item->node) != NULL;
    goes_on |= item->can_open && item->n_children == 0 && item->original == NULL;
  }
  explain(legend, diagram->proof && is_duel,
          _("Every move of the loser is shown, with one best reply of the winner."));
  explain(legend, diagram->proof && !is_duel && is_solved,
          _("The best lines are followed to the end, and every other move is shown once."));
  explain(legend, is_duel,
          /* Translators: W9 and L8 must match the translations of "W%d" and "L%d". */
          _("W9: whoever makes the move wins in 9 moves, counting it. L8: they lose in 8."));
  explain(legend, !is_duel && is_solved,
          _("The number under a move is the fewest moves that solve the level, from that one on."));
  explain(legend, is_solved,
          _("The thickest line is the best line. A medium one is a best move from its position."));
  explain(legend, has_endings, _("Outlined cells show why a game is over or lost."));
  explain(legend, goes_on, _("+ marks a position whose moves are not shown."));
  explain(legend, diagram->unvalued->len > 0, _("Some values were not proved."));
  explain(legend, diagram->is_cut, _("The tree is too large to draw whole, and has been cut."));
  return legend;
}

GBytes *
gw_figure_of_diagram(const GwDiagram *diagram, const char *name, const char *answer,
                     GwPictureFormat format, GError **error)
{
  g_autoptr(GPtrArray) legend = explain_diagram(diagram);
  g_autofree char *kind = diagram->proof ? gw_proof_title(diagram->tree) : g_strdup(_("Game Tree"));
  /* Translators: a picture's title, such as "Level 3: Why B Wins". */
  g_autofree char *title = g_strdup_printf(C_("title", "%1$s: %2$s"), name, kind);
  Figure figure = {title, answer, legend, .draw_content = draw_diagram, .content = diagram};

  gw_diagram_measure(diagram, &figure.width, &figure.height);
  return picture_of(&figure, format, error);
}

/* A line with no moves still has its one board. */
static int
count_boards(const GwTrace *trace)
{
  int per_board = gw_steps_per_board(trace->level);
  return MAX((gw_trace_moves_at(trace, trace->n_steps) + per_board - 1) / per_board, 1);
}

static void
draw_steps(const Figure *figure, GwPainter *painter)
{
  const GwTrace *trace = figure->content;
  int per_board = gw_steps_per_board(trace->level);
  double width = 0;
  double height = 0;

  gw_miniature_measure(trace->level, STEP_SIDE, &width, &height);
  for (int i = 0; i < MIN(count_boards(trace), MOST_STEPS); i++) {
    int first = gw_steps_first(trace) + i * per_board;
    int end = MIN(first + per_board, trace->n_steps);
    int row = i / STEPS_A_ROW;
    g_autofree char *caption = gw_steps_caption(trace, first, end);

    cairo_save(painter->cr);
    cairo_translate(painter->cr, i % STEPS_A_ROW * (STEP_SIDE + STEP_GAP) + (STEP_SIDE - width) / 2,
                    row * (height + CAPTION_HEIGHT));
    gw_miniature_draw_steps(trace, first, end, painter->cr, STEP_SIDE, FALSE);
    gw_painter_label(painter, (GwVector){width / 2, height + 14},
                     (GwLabelStyle){14, painter->palette->ink, TRUE, 0.5},
                     end > first ? caption : "");
    cairo_restore(painter->cr);
  }
}

GBytes *
gw_figure_of_steps(const GwTrace *trace, const char *name, const char *answer,
                   GwPictureFormat format, GError **error)
{
  g_autoptr(GPtrArray) legend = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *title = g_strdup_printf(C_("title", "%1$s: %2$s"), name, _("Steps"));
  int n_boards = MIN(count_boards(trace), MOST_STEPS);
  int n_rows = (n_boards + STEPS_A_ROW - 1) / STEPS_A_ROW;
  Figure figure = {title, answer, legend, .draw_content = draw_steps, .content = trace};

  explain(
      legend, trace->n_steps > 0,
      _("Each board shows a position and the next few moves from it, which are listed under it."));
  if (n_boards < count_boards(trace))
    g_ptr_array_add(
        legend,
        g_strdup_printf(_("The line is too long to draw whole, and has been cut after move %d."),
                        n_boards * gw_steps_per_board(trace->level)));

  gw_miniature_measure(trace->level, STEP_SIDE, &figure.width, &figure.height);
  figure.width = MIN(n_boards, STEPS_A_ROW) * (STEP_SIDE + STEP_GAP) - STEP_GAP;
  figure.height = n_rows * (figure.height + CAPTION_HEIGHT);
  return picture_of(&figure, format, error);
}
