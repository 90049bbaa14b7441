#include "gw-result-card.h"

#include <glib/gi18n.h>

/* Most searches end before this, and a flash of progress would only distract. */
#define QUIET_SECONDS 0.25

struct _GwResultCard {
  GwPanel parent_instance;
  GtkLabel *title_label;
  GtkLabel *detail_label;
  GtkWidget *progress_box;
  GtkProgressBar *progress_bar;
  GtkWidget *longer_button;
  GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE(GwResultCard, gw_result_card, GW_TYPE_PANEL)

typedef struct {
  char *title;
  char *detail;
  const char *tone;
} Wording;

/* A winner is the news, and takes the title. Any other headway goes above the detail. */
static Wording
add_headway(Wording wording, GwResult *result)
{
  GwHeadway headway = gw_result_get_progress(result).headway;
  g_autofree char *words = gw_headway_describe(headway, gw_result_get_level(result)->puzzle);

  if (words == NULL)
    return wording;

  g_autofree char *title = wording.title;
  g_autofree char *detail = wording.detail;
  if (headway.bounds.at_most > 0)
    return (Wording){g_steal_pointer(&words), g_steal_pointer(&detail), wording.tone};
  return (Wording){g_steal_pointer(&title), g_strjoin("\n", words, detail, NULL), wording.tone};
}

static Wording
word_giving_up(GwResult *result)
{
  const GwSolution *solution = gw_result_get_solution(result);
  int seconds = (int)gw_result_get_progress(result).limit;
  char *title = solution->stop == GW_STOP_CANCELLED && solution->line == NULL
                    ? g_strdup(_("Stopped"))
                    : gw_solution_describe(solution, gw_result_get_level(result)->puzzle);

  if (solution->stop == GW_STOP_CANCELLED)
    return (Wording){title, g_strdup(_("The exact answer is not known")), "warning"};
  if (solution->stop == GW_STOP_MEMORY)
    return (Wording){title, g_strdup(_("The search ran out of memory")), "warning"};
  return (Wording){title,
                   g_strdup_printf(ngettext("No exact answer in %d second",
                                            "No exact answer in %d seconds", seconds),
                                   seconds),
                   "warning"};
}

static Wording
word_search(GwResult *result)
{
  GwSearchProgress progress = gw_result_get_progress(result);
  g_autofree char *count = g_strdup_printf("%'" G_GUINT64_FORMAT, progress.positions);
  char *title = g_strdup(_("Solving…"));

  if (progress.seconds < QUIET_SECONDS)
    return (Wording){title, g_strdup(""), "dim-label"};
  /* Translators: the progress of a search; %s is a large number. */
  char *detail = g_strdup_printf(_("Positions searched: %s"), count);
  return add_headway((Wording){title, detail, "dim-label"}, result);
}

static Wording
word_result(GwResult *result)
{
  const GwSolution *solution = gw_result_get_solution(result);
  const GwPuzzle *puzzle = gw_result_get_level(result)->puzzle;
  const GwFinding *finding = gw_result_get_finding(result);

  if (gw_result_get_state(result) == GW_RESULT_STATE_UNFINISHED)
    return (Wording){g_strdup(_("Unfinished")), g_strdup(finding->message), "warning"};
  if (gw_result_get_state(result) == GW_RESULT_STATE_SOLVING)
    return word_search(result);
  if (!gw_result_is_proved(result))
    return add_headway(word_giving_up(result), result);

  char *title = gw_solution_describe(solution, puzzle);
  if (solution->status == GW_STATUS_UNSOLVABLE)
    return (Wording){title,
                     g_strdup(finding != NULL ? finding->message : _("Every line was ruled out")),
                     "error"};
  return (Wording){
      title,
      g_strdup(puzzle->n_players > 1 ? _("With best play on both sides") : _("Proved shortest")),
      "success"};
}

static void
show_progress(GtkProgressBar *bar, GwSearchProgress progress)
{
  double settled = progress.headway.settled;

  gtk_progress_bar_set_fraction(bar, settled > 0 ? settled : progress.seconds / progress.limit);
  gtk_widget_set_tooltip_text(GTK_WIDGET(bar), settled > 0 ? _("Board Settled") : _("Time Used"));
}

static void
refresh(GwResultCard *self)
{
  GwResult *result = gw_panel_get_session(self)->result;
  GwResultState state = gw_result_get_state(result);
  GwSearchProgress progress = gw_result_get_progress(result);

  if (state == GW_RESULT_STATE_NO_LEVEL)
    return;

  Wording wording = word_result(result);
  gboolean busy = state == GW_RESULT_STATE_SOLVING && progress.seconds >= QUIET_SECONDS;

  gtk_label_set_text(self->title_label, wording.title);
  gw_widget_set_tone(self->title_label, wording.tone);
  gtk_label_set_text(self->detail_label, wording.detail);
  gtk_widget_set_visible(self->longer_button, gw_result_gave_up(result));
  gtk_widget_set_visible(self->progress_box, busy);
  if (busy)
    show_progress(self->progress_bar, progress);
  g_free(wording.title);
  g_free(wording.detail);
}

static void
follow_game(GwResultCard *self)
{
  GwSession *session = gw_panel_get_session(self);

  gtk_widget_set_visible(GTK_WIDGET(self), !gw_game_keeps_secret(session->game));
  gtk_spinner_set_spinning(self->spinner, gw_analysis_is_slow(session->analysis));
}

static void
on_stop(GwResultCard *self)
{
  gw_result_stop(gw_panel_get_session(self)->result);
}

static void
on_search_longer(GwResultCard *self)
{
  gw_result_search_longer(gw_panel_get_session(self)->result);
}

static void
gw_result_card_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session->analysis, "values-changed", follow_game, panel);
  gw_watch(session->game, "changed", follow_game, panel);
  gw_watch(session->result, "notify::solution", refresh, panel);
  gw_watch(session->result, "notify::progress", refresh, panel);
}

static void
gw_result_card_class_init(GwResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  GW_PANEL_CLASS(klass)->bind = gw_result_card_bind;
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/result-card.ui");
  gtk_widget_class_bind_template_child(widget_class, GwResultCard, title_label);
  gtk_widget_class_bind_template_child(widget_class, GwResultCard, detail_label);
  gtk_widget_class_bind_template_child(widget_class, GwResultCard, progress_box);
  gtk_widget_class_bind_template_child(widget_class, GwResultCard, progress_bar);
  gtk_widget_class_bind_template_child(widget_class, GwResultCard, longer_button);
  gtk_widget_class_bind_template_child(widget_class, GwResultCard, spinner);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_search_longer);
}

static void
gw_result_card_init(GwResultCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
