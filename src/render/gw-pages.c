#include "gw-pages.h"

#include "gw-painter.h"

#include <cairo-pdf.h>
#include <math.h>
#include <pango/pangocairo.h>

#define LEAST_SIDE 540.0
#define MARGIN 46.0
#define FOOTER_HEIGHT 16.0
#define RUNNING_HEAD_HEIGHT 21.0
#define PAGE_NUMBER_WIDTH 70.0
#define COLUMN_GAP 22.0
#define ROW_GAP 16.0
#define TEXT_GAP 4.0
#define ROOM_FOR_WORDS 190.0

enum {
  LONGEST_HEADING = 300, /* in characters; more than two lines hold */
};

/* A line of text, or else a picture. */
typedef struct {
  double x;
  double y; /* of the baseline, or of the picture's top */
  PangoLayout *layout;
  PangoLayoutLine *line; /* the layout's */
  GwDrawFunc draw;
  gpointer data;
} Mark;

struct GwPages {
  double scale;
  double width; /* within the margins, as are all positions */
  double height;
  char *footer;
  char *running_head;
  PangoContext *context;
  GArray *marks;
  GArray *starts; /* of guint: each page's first mark */

  /* The marks from `group` on, which begin at `group_top`, must share a page. */
  guint group;
  double group_top;
  double top;        /* of the next text or card */
  double row_bottom; /* of a card that has room beside it, or 0 */
};

static void
clear_mark(gpointer data)
{
  Mark *mark = data;

  g_clear_object(&mark->layout);
  g_free(mark->data);
}

GwPages *
gw_pages_new(double width, double height, const char *footer)
{
  GwPages *pages = g_new0(GwPages, 1);
  cairo_font_options_t *options = cairo_font_options_create();

  pages->scale = fmin(1, fmin(width, height) / LEAST_SIDE);
  pages->width = width / pages->scale - 2 * MARGIN;
  pages->height = height / pages->scale - 2 * MARGIN - FOOTER_HEIGHT;
  pages->footer = gw_drawable_text(footer);
  pages->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
  g_array_set_clear_func(pages->marks, clear_mark);
  pages->starts = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(pages->starts, pages->group);

  /* Paper has no pixels to fit the letters to. */
  pages->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(pages->context, options);
  pango_context_set_round_glyph_positions(pages->context, FALSE);
  cairo_font_options_destroy(options);
  return pages;
}

void
gw_pages_free(GwPages *pages)
{
  g_array_unref(pages->marks);
  g_array_unref(pages->starts);
  g_object_unref(pages->context);
  g_free(pages->footer);
  g_free(pages->running_head);
  g_free(pages);
}

static gboolean
is_heading(GwTextStyle style)
{
  return style == GW_TEXT_TITLE || style == GW_TEXT_HEADING;
}

/* With `most_lines`, the text becomes one paragraph that an ellipsis ends there. */
static PangoLayout *
lay_out(const GwPages *pages, GwTextStyle style, const char *text, double width, int most_lines)
{
  static const double sizes[] = {
      [GW_TEXT_TITLE] = 20, [GW_TEXT_HEADING] = 12, [GW_TEXT_BODY] = 10, [GW_TEXT_SMALL] = 9};
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string(GW_FONT_FAMILY);
  PangoLayout *layout = pango_layout_new(pages->context);
  g_autofree char *drawable = gw_drawable_text(text);

  pango_font_description_set_weight(font,
                                    is_heading(style) ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font, sizes[style] * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_width(layout, pango_units_from_double(width));
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  if (most_lines > 0) {
    *g_utf8_offset_to_pointer(drawable, MIN(g_utf8_strlen(drawable, -1), LONGEST_HEADING)) = '\0';
    g_strdelimit(drawable, "\r\n\t", ' ');
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(layout, -most_lines);
  }
  pango_layout_set_text(layout, drawable, -1);
  return layout;
}

static void
begin_group(GwPages *pages)
{
  pages->group = pages->marks->len;
  pages->group_top = pages->top;
}

/* Puts the iterator's line with its top at `y`, and returns its bottom. */
static double
put_line(GwPages *pages, PangoLayoutIter *iter, double x, double y)
{
  PangoRectangle line;

  pango_layout_iter_get_line_extents(iter, NULL, &line);

  Mark mark = {x + pango_units_to_double(line.x),
               y + pango_units_to_double(pango_layout_iter_get_baseline(iter) - line.y),
               g_object_ref(pango_layout_iter_get_layout(iter)),
               pango_layout_iter_get_line_readonly(iter)};
  g_array_append_val(pages->marks, mark);
  return y + pango_units_to_double(line.height);
}

/* In the margin, so that it takes no room from what has been fitted to the page. */
static void
put_running_head(GwPages *pages)
{
  if (pages->running_head == NULL)
    return;

  g_autoptr(PangoLayout) layout =
      lay_out(pages, GW_TEXT_HEADING, pages->running_head, pages->width, 1);
  g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(layout);
  put_line(pages, iter, 0, -RUNNING_HEAD_HEIGHT);
}

void
gw_pages_set_running_head(GwPages *pages, const char *text)
{
  g_free(pages->running_head);
  pages->running_head = g_strdup(text);
}

/* Moves the group to a new page if it ends below this one, and returns where it ends then. */
static double
fit_group(GwPages *pages, double bottom)
{
  double shift = pages->group_top;

  if (bottom <= pages->height || shift == 0)
    return bottom;
  for (guint i = pages->group; i < pages->marks->len; i++)
    g_array_index(pages->marks, Mark, i).y -= shift;
  g_array_append_val(pages->starts, pages->group);
  pages->group_top = 0;
  pages->top -= shift;
  pages->row_bottom = fmax(0, pages->row_bottom - shift);
  put_running_head(pages);
  return bottom - shift;
}

/* Returns where the next part may begin. `text` may be NULL. */
static double
put_text(GwPages *pages, GwTextStyle style, const char *text, double x, double y, double width)
{
  if (text == NULL)
    return y;

  g_autoptr(PangoLayout) layout = lay_out(pages, style, text, width, is_heading(style) ? 2 : 0);
  g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(layout);
  do
    y = put_line(pages, iter, x, y);
  while (pango_layout_iter_next_line(iter));
  return y + TEXT_GAP;
}

static void
end_row(GwPages *pages)
{
  if (pages->row_bottom == 0)
    return;
  pages->top = pages->row_bottom + ROW_GAP;
  pages->row_bottom = 0;
  begin_group(pages);
}

void
gw_pages_end_page(GwPages *pages)
{
  pages->top = 0;
  pages->row_bottom = 0;
  begin_group(pages);
  g_array_append_val(pages->starts, pages->group);
}

void
gw_pages_add_text(GwPages *pages, GwTextStyle style, const char *text)
{
  end_row(pages);
  if (is_heading(style)) {
    pages->top = put_text(pages, style, text, 0, pages->top, pages->width);
    pages->top += style == GW_TEXT_TITLE ? TEXT_GAP : 0;
    return;
  }

  g_autoptr(PangoLayout) layout = lay_out(pages, style, text, pages->width, 0);
  g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(layout);
  do {
    double bottom = fit_group(pages, put_line(pages, iter, 0, pages->top));

    pages->top = bottom;
    begin_group(pages);
  } while (pango_layout_iter_next_line(iter));
  pages->top += ROW_GAP;
  begin_group(pages);
}

double
gw_pages_card_width(const GwPages *pages, gboolean wide)
{
  return wide ? pages->width : (pages->width - COLUMN_GAP) / 2;
}

double
gw_pages_most_height(const GwPages *pages)
{
  return pages->height - ROOM_FOR_WORDS;
}

static double
put_plates(GwPages *pages, const GwCard *card, double x, double y)
{
  double bottom = y;

  for (int i = 0; i < card->n_plates; i++) {
    const GwPlate *plate = &card->plates[i];
    Mark mark = {x + i * card->plate_room, y, .draw = plate->draw, .data = plate->data};

    g_array_append_val(pages->marks, mark);
    bottom = fmax(bottom, put_text(pages, GW_TEXT_SMALL, plate->label, mark.x,
                                   y + plate->height + TEXT_GAP, card->plate_room));
  }
  return bottom;
}

void
gw_pages_add_card(GwPages *pages, const GwCard *card)
{
  if (card->wide)
    end_row(pages);

  double width = gw_pages_card_width(pages, card->wide);
  gboolean beside = pages->row_bottom > 0;
  double x = beside ? pages->width - width : 0;
  double y = put_text(pages, GW_TEXT_HEADING, card->heading, x, pages->top, width);

  y = put_text(pages, GW_TEXT_BODY, card->remark, x, y, width);
  y = put_plates(pages, card, x, y);
  y = put_text(pages, GW_TEXT_BODY, card->caption, x, y, width);
  y = fit_group(pages, y - TEXT_GAP);
  pages->row_bottom = fmax(pages->row_bottom, y);
  if (card->wide || beside)
    end_row(pages);
}

int
gw_pages_count(const GwPages *pages)
{
  return (int)pages->starts->len;
}

static void
draw_footer(const GwPages *pages, int page, cairo_t *cr)
{
  g_autofree char *number = g_strdup_printf("%d / %d", page + 1, gw_pages_count(pages));
  g_autoptr(PangoLayout) left =
      lay_out(pages, GW_TEXT_SMALL, pages->footer, pages->width - PAGE_NUMBER_WIDTH, 1);
  g_autoptr(PangoLayout) right = lay_out(pages, GW_TEXT_SMALL, number, pages->width, 1);

  pango_layout_set_alignment(right, PANGO_ALIGN_RIGHT);
  cairo_move_to(cr, 0, pages->height + FOOTER_HEIGHT);
  pango_cairo_show_layout(cr, left);
  pango_cairo_show_layout(cr, right);
}

void
gw_pages_draw(const GwPages *pages, int page, cairo_t *cr)
{
  guint end = page + 1 < gw_pages_count(pages) ? g_array_index(pages->starts, guint, page + 1)
                                               : pages->marks->len;

  cairo_save(cr);
  cairo_scale(cr, pages->scale, pages->scale);
  cairo_translate(cr, MARGIN, MARGIN);
  cairo_set_source_rgb(cr, 0, 0, 0);
  for (guint i = g_array_index(pages->starts, guint, page); i < end; i++) {
    const Mark *mark = &g_array_index(pages->marks, Mark, i);

    cairo_save(cr);
    cairo_translate(cr, mark->x, mark->y);
    cairo_new_path(cr);
    if (mark->line != NULL)
      pango_cairo_show_layout_line(cr, mark->line);
    else
      mark->draw(cr, mark->data);
    cairo_restore(cr);
  }
  draw_footer(pages, page, cr);
  cairo_new_path(cr);
  cairo_restore(cr);
}

typedef struct {
  const GwPages *pages;
  GCancellable *cancellable;
} Printing;

static void
draw_all(cairo_t *cr, gconstpointer data)
{
  const Printing *printing = data;

  cairo_pdf_surface_set_metadata(cairo_get_target(cr), CAIRO_PDF_METADATA_TITLE,
                                 printing->pages->footer);
  for (int page = 0;
       page < gw_pages_count(printing->pages) && !g_cancellable_is_cancelled(printing->cancellable);
       page++) {
    gw_pages_draw(printing->pages, page, cr);
    cairo_show_page(cr);
  }
}

GBytes *
gw_pages_to_pdf(const GwPages *pages, GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) pdf =
      gw_picture_of_page(round((pages->width + 2 * MARGIN) * pages->scale),
                         round((pages->height + 2 * MARGIN + FOOTER_HEIGHT) * pages->scale),
                         draw_all, &(Printing){pages, cancellable}, GW_PICTURE_PDF, error);

  if (pdf == NULL || g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  return g_steal_pointer(&pdf);
}
