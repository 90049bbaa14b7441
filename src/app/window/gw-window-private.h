#pragma once

#include "gw-board-view.h"
#include "gw-grade-dialog.h"
#include "gw-job.h"
#include "gw-level-picture.h"
#include "gw-split.h"
#include "gw-test-dialog.h"
#include "gw-window.h"

typedef struct GwImport GwImport;

struct _GwWindow {
  AdwApplicationWindow parent_instance;
  GwSession *session;

  GQueue imports; /* waiting to be read, one at a time so that they arrive in order */
  GwJob *importing;
  GwImport *in_question; /* the rest wait until the user has decided about this one */
  GFile *recovering;     /* the document whose draft is being read */
  GQueue drawings;       /* those under way, at most one for each file and the clipboard */
  GwJob *tidying;
  GwSubject picture_subject; /* of the picture whose file is being chosen */
  gboolean close_after_save;
  gboolean asking_to_close;
  gboolean discarding;
  AdwToast *toast; /* the one in view */
  guint toast_source;
  gboolean navigating; /* the focus was last moved with Tab */
  guint focus_source;
  GwTestDialog *test_dialog; /* each NULL until it is first wanted */
  GwGradeDialog *grade_dialog;
  double shares[GW_N_VIEWS][2]; /* where each view has its divider */

  GtkWidget *header;
  AdwWindowTitle *title;
  AdwViewSwitcher *switcher;
  GMenu *recent_menu;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  AdwFlap *sidebar_flap;
  GwSplit *split;
  GtkOrientable *stage;
  GtkWidget *panel;
  AdwViewStack *views;
  GwBoardView *board;
  GtkWidget *steps;
};

/* gw-window-toast.c. Plain text; the second form has a button that activates a window action. */
void gw_window_toast(GwWindow *self, const char *text);
void gw_window_toast_with_action(GwWindow *self, const char *text, const char *label,
                                 const char *action);
void gw_window_withdraw_offer(GwWindow *self);
void gw_window_forget_toast(GwWindow *self);

/* gw-window-actions.c */
void gw_window_add_actions(GwWindow *self);
/* Goes to Draw, unless the view can draw already. */
void gw_window_go_to_drawing(GwWindow *self);
/* FALSE, after a toast that says why, if the level shown is huge. */
gboolean gw_window_check_size(GwWindow *self);
/* Shows the dialog that tests programs with this one in it, and runs nothing. */
void gw_window_offer_test(GwWindow *self, const GwSource *source);
/* GTK 4.8 may never free a window's actions, and these hold the models and the panels. */
void gw_window_remove_property_actions(GwWindow *self);

/* gw-window-views.c */
void gw_window_follow_view(GwWindow *self);
/* Begins or ends showing Study alone on the whole screen. */
void gw_window_present_study(GwWindow *self);
/* Only what the user chose is remembered, not that Study or a narrow window folded it away. */
void gw_window_save_sidebar(GwWindow *self);

/* gw-window-tidy.c */
void gw_window_tidy(GwWindow *self);
void gw_window_stop_tidying(GwWindow *self);

/* gw-window-focus.c */
void gw_window_manage_focus(GwWindow *self);

/* gw-window-keys.c */
void gw_window_add_shortcuts(GwWindow *self);

/* gw-window-levels.c */
void gw_window_describe_level(GwWindow *self);
void gw_window_delete_levels(GwWindow *self);
void gw_window_move_levels(GwWindow *self, GVariant *by);
void gw_window_switch_level(GwWindow *self, GVariant *by);
void gw_window_next_level(GwWindow *self);
void gw_window_select_all_levels(GwWindow *self);
void gw_window_sort_levels(GwWindow *self);
void gw_window_print(GwWindow *self);
void gw_window_export_web_page(GwWindow *self);
void gw_window_export_all_pictures(GwWindow *self);

/* gw-window-import.c */
void gw_window_choose_and_open(GwWindow *self);
void gw_window_choose_and_open_tests(GwWindow *self);
void gw_window_import_text(GwWindow *self, const char *text);
void gw_window_accept_drops(GwWindow *self);
void gw_window_cancel_imports(GwWindow *self);

/* gw-window-save.c */
void gw_window_save(GwWindow *self);
void gw_window_save_as(GwWindow *self);
void gw_window_follow_saves(GwWindow *self);
/* Whether the window may close now. If not, it asks, and closes later if the answer allows. */
gboolean gw_window_confirm_close(GwWindow *self);

/* gw-window-clipboard.c */
void gw_window_copy(GwWindow *self);
void gw_window_cut(GwWindow *self);
void gw_window_paste(GwWindow *self);
void gw_window_copy_input(GwWindow *self);
void gw_window_copy_output(GwWindow *self);
void gw_window_copy_moves(GwWindow *self);

/* gw-window-pictures.c. The subject is the string "board", "diagram" or "steps". */
void gw_window_copy_picture(GwWindow *self, GVariant *subject);
void gw_window_export_picture(GwWindow *self, GVariant *subject);
/* Ends an export, with the file that was chosen or NULL. */
void gw_window_write_picture(GwWindow *self, GFile *file);
void gw_window_cancel_pictures(GwWindow *self);
