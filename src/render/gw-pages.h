/* Text and pictures, flowed onto numbered pages. Lengths are in points, and text stays real text.
 * Pages belong to the thread that made them, as their fonts do. */
#pragma once

#include "gw-picture.h"

typedef struct GwPages GwPages;

/* The size is the paper's, margins included. Small paper gets a larger page, scaled down. */
GwPages *gw_pages_new(double width, double height, const char *footer);
void gw_pages_free(GwPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPages, gw_pages_free)

typedef enum {
  GW_TEXT_TITLE,
  GW_TEXT_HEADING,
  GW_TEXT_BODY,
  GW_TEXT_SMALL,
} GwTextStyle;

/* A title or a heading takes two lines at most, and stays with what follows it. Other text runs on
 * from page to page. */
void gw_pages_add_text(GwPages *pages, GwTextStyle style, const char *text);

enum {
  GW_MOST_PLATES = 4
};

/* A picture, which `draw` draws with its top left corner at the origin. */
typedef struct {
  double height;
  GwDrawFunc draw;
  gpointer data;     /* the pages take it, and release it with g_free() */
  const char *label; /* under it; may be NULL */
} GwPlate;

/* A block that is never split, with its parts from top to bottom. Any text may be NULL. */
typedef struct {
  gboolean wide; /* or else two stand side by side */
  const char *heading;
  const char *remark;
  GwPlate plates[GW_MOST_PLATES]; /* side by side */
  int n_plates;
  double plate_room;   /* from one's left edge to the next one's */
  const char *caption; /* a few lines at most */
} GwCard;

void gw_pages_add_card(GwPages *pages, const GwCard *card);
double gw_pages_card_width(const GwPages *pages, gboolean wide);
/* The height of the tallest plate that leaves room on a page for the rest of its card. */
double gw_pages_most_height(const GwPages *pages);

/* Heads each page that begins from now on, to say what it goes on with. NULL for nothing. */
void gw_pages_set_running_head(GwPages *pages, const char *text);

/* What follows begins on a new page. */
void gw_pages_end_page(GwPages *pages);

int gw_pages_count(const GwPages *pages);
/* Pages count from 0. The context's origin is the corner of the paper. */
void gw_pages_draw(const GwPages *pages, int page, cairo_t *cr);

/* Blocks. Fails on cancellation. */
GBytes *gw_pages_to_pdf(const GwPages *pages, GCancellable *cancellable, GError **error);
