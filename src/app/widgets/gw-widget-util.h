/* Small things that several widgets do. */
#pragma once

#include <adwaita.h>

#define GW_RESOURCE_PATH "/io/github/gridwright/Gridwright"

/* A part of a builder's file, such as the template of a row, as whatever type it is. */
#define gw_part(builder, id) ((gpointer)gtk_builder_get_object(builder, id))

/* Calls `func` on a widget and on everything inside it. */
void gw_widget_walk(GtkWidget *widget, GFunc func, gpointer data);

/* Gives each control in a new window an accessible name: the text that it shows, or else its
 * tooltip. Also keeps the hidden pages of its stacks from screen readers. */
void gw_widget_make_accessible(GtkWidget *widget);

void gw_widget_set_accessible_name(GtkWidget *widget, const char *name);

/* Sets the label of a button, and its accessible name to match. */
void gw_button_set_label(gpointer button, const char *label);

/* Sets the tooltip and the accessible name of a control that shows no text. */
void gw_widget_set_name_and_tooltip(GtkWidget *widget, const char *text);

/* Gives the widget one of the style classes accent, success, warning, error and dim-label, or for
 * NULL none of them. */
void gw_widget_set_tone(gpointer widget, const char *style_class);

/* Hides the label if `text` is NULL. */
void gw_label_show_text(GtkLabel *label, const char *text);

/* A context that is clipped to the widget, for the caller to destroy. */
cairo_t *gw_widget_begin_drawing(GtkWidget *widget, GtkSnapshot *snapshot);
/* The screen's pixels to one of a realized widget's. */
double gw_widget_get_density(GtkWidget *widget);

/* The GwDirection of an arrow key, or -1. */
int gw_key_direction(guint key);
gboolean gw_key_is_enter(guint key);

gboolean gw_style_is_dark(void);
/* Redraws the widget whenever that changes. */
void gw_widget_follow_style(GtkWidget *widget);

/* The beginning of a user's text as one paragraph, with an ellipsis if there is more. A label lays
 * out all that it is given, and its `lines` counts each paragraph apart. */
char *gw_one_paragraph(const char *text, guint most_characters);

/* A message that was written to follow a colon, with a capital to stand alone. */
char *gw_capitalise(const char *message);

/* The first `length` characters, with an ellipsis if there are more. */
char *gw_shorten(const char *text, int length);
