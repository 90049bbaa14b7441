/* File choosers, alerts and the About window: the parts that newer GTK versions replace.
 *
 * Each is modal to `parent`, which its callback receives. None calls back after `parent` is gone.
 * All text is plain, not markup. */
#pragma once

#include <adwaita.h>

typedef struct {
  GtkFileChooserAction action;
  const char *title;
  const char *accept; /* the button's label; NULL for the usual one */
  const char *name;   /* to suggest when saving, with its ending */
  const char *filter_name;
  const char *const *suffixes; /* that the filter lets through; ends with NULL */
  GFile *beside;               /* the chooser opens in this file's folder; may be NULL */
} GwChooser;

/* `void callback(Parent *parent, GFile *file)`, with NULL if the user cancels. A choice that would
 * replace another kind of file is refused with an alert, and also gives NULL. */
void gw_choose_file(gpointer parent, const GwChooser *chooser, GCallback callback);

typedef struct {
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} GwChoice;

/* Offers Cancel and the choices, which end with a NULL id. A suggested choice is the default.
 * `void callback(Parent *parent, const char *id)`, with "cancel" for Cancel. */
void gw_ask(gpointer parent, const char *heading, const char *body, const GwChoice *choices,
            GCallback callback);

/* Whether source files can be run. If the system cannot confine them, and the user has not yet
 * agreed to that since the editor started, asks. On a yes it calls `void retry(Parent *parent)`. */
gboolean gw_ask_to_run(gpointer parent, GCallback retry);

/* Says what went wrong. `cause` is capitalised. */
void gw_alert(gpointer parent, const char *heading, const char *cause);

void gw_show_about(GtkWindow *parent);
