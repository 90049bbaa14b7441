#include "gw-generate-dialog.h"

#include "gw-activity.h"
#include "gw-generator.h"
#include "gw-judge-choice.h"
#include "gw-puzzle-choice.h"
#include "gw-registry.h"
#include "gw-thumbnail.h"

#include <glib/gi18n.h>

/* In the order of the goal row. */
static const GwGoal goals[] = {GW_GOAL_ANSWER, GW_GOAL_ANSWER, GW_GOAL_SOLVABLE, GW_GOAL_HARDEST,
                               GW_GOAL_UNSOLVABLE};
enum {
  LADDER = 1
};

struct _GwGenerateDialog {
  GwDialog parent_instance;
  GPtrArray *candidates;  /* of GwEntry, as shown; or NULL */
  GPtrArray *add_buttons; /* one for each; unowned */

  GtkWidget *options;
  AdwComboRow *puzzle_row;
  AdwComboRow *judge_row;
  AdwComboRow *goal_row;
  GtkWidget *answer_row;
  GtkSpinButton *answer_spin;
  GtkWidget *unique_row;
  GtkSwitch *unique_switch;
  GtkWidget *keep_row;
  GtkSwitch *keep_switch;
  GtkWidget *improve_row;
  GtkSwitch *improve_switch;
  GtkWidget *rows_row;
  GtkSpinButton *rows_spin;
  GtkWidget *cols_row;
  GtkSpinButton *cols_spin;
  GtkSpinButton *count_spin;
  GtkSpinButton *seconds_spin;
  GtkSpinButton *seed_spin;
  GtkButton *run_button;
  GtkWidget *add_all_button;
  GtkStack *stack;
  GtkFlowBox *grid;
  GtkLabel *summary_label;
  GwActivity *activity;
};

G_DEFINE_FINAL_TYPE(GwGenerateDialog, gw_generate_dialog, GW_TYPE_DIALOG)

typedef struct {
  GwGenerateOptions options; /* holds references to `improve` and `candidates` */
  GwGenerated *generated;
} Search;

static void
search_free(gpointer data)
{
  Search *search = data;

  g_async_queue_unref(search->options.candidates);
  if (search->options.improve != NULL)
    gw_level_unref((GwLevel *)search->options.improve);
  g_clear_pointer(&search->generated, gw_generated_free);
  g_free(search);
}

static void
run_search(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Search *search = data;
  search->generated = gw_generate(&search->options, progress, cancellable, error);
}

static const GwPuzzle *
chosen_puzzle(GwGenerateDialog *self)
{
  return gw_registry_puzzles()[adw_combo_row_get_selected(self->puzzle_row)];
}

static const GwJudge *
chosen_judge(GwGenerateDialog *self)
{
  const GwJudge *judge =
      gw_judge_at(chosen_puzzle(self), adw_combo_row_get_selected(self->judge_row));

  /* None is chosen for a moment, while the list changes. */
  return judge != NULL ? judge : chosen_puzzle(self)->judges[0];
}

static gboolean
is_on(GtkWidget *row, GtkSwitch *toggle)
{
  return gtk_widget_get_visible(row) && gtk_switch_get_active(toggle);
}

/* The level on the canvas, if the search is to start from it. */
static const GwLevel *
level_to_improve(GwGenerateDialog *self)
{
  return is_on(self->improve_row, self->improve_switch) || is_on(self->keep_row, self->keep_switch)
             ? gw_document_get_level(gw_dialog_get_session(self)->document)
             : NULL;
}

static gboolean
has_more_to_add(GwGenerateDialog *self)
{
  for (guint i = 0; i < self->add_buttons->len; i++)
    if (gtk_widget_get_sensitive(self->add_buttons->pdata[i]))
      return TRUE;
  return FALSE;
}

static void
refresh(GwDialog *dialog)
{
  GwGenerateDialog *self = GW_GENERATE_DIALOG(dialog);

  if (self->add_buttons == NULL)
    return;

  GwSession *session = gw_dialog_get_session(self);
  const GwLevel *level = gw_document_get_level(session->document);
  gboolean fits = level != NULL && level->puzzle == chosen_puzzle(self) && !gw_level_is_huge(level);
  gboolean busy = gw_dialog_get_job(self) != NULL;
  guint goal = adw_combo_row_get_selected(self->goal_row);

  gtk_widget_set_visible(self->answer_row, goals[goal] == GW_GOAL_ANSWER);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->answer_row),
                              goal == LADDER ? _("Then one more in each level") : "");
  gtk_widget_set_visible(self->unique_row, goals[goal] != GW_GOAL_UNSOLVABLE);
  gtk_widget_set_visible(self->keep_row, fits && gw_tools_get_selection(session->tools).rows > 0);
  gtk_widget_set_visible(self->improve_row, fits && !is_on(self->keep_row, self->keep_switch));
  gtk_widget_set_visible(self->rows_row, level_to_improve(self) == NULL);
  gtk_widget_set_visible(self->cols_row, level_to_improve(self) == NULL);
  gtk_widget_set_sensitive(self->options, !busy);
  gw_button_set_label(self->run_button, busy ? _("_Stop") : _("_Generate"));
  gtk_widget_set_visible(GTK_WIDGET(self->activity), busy);
  gtk_widget_set_visible(self->add_all_button, !busy && has_more_to_add(self));
}

static void
on_judge_chosen(GwGenerateDialog *self)
{
  GtkSpinButton *const spins[] = {self->rows_spin, self->cols_spin};

  if (self->add_buttons == NULL)
    return;

  const GwJudge *judge = chosen_judge(self);
  for (guint i = 0; i < G_N_ELEMENTS(spins); i++) {
    gtk_spin_button_set_range(spins[i], judge->min_side, gw_generate_max_side(judge->puzzle));
    gtk_spin_button_set_value(spins[i], gw_generate_default_side(judge));
  }
  refresh(GW_DIALOG(self));
}

static void
on_puzzle_chosen(GwGenerateDialog *self)
{
  g_autoptr(GListModel) judges = gw_judge_names(chosen_puzzle(self));

  adw_combo_row_set_model(self->judge_row, judges);
  gtk_widget_set_visible(GTK_WIDGET(self->judge_row), g_list_model_get_n_items(judges) > 1);
  on_judge_chosen(self);
}

/* Adds those from `first` on, as far as `end`, that are not in the document yet. */
static void
add_candidates(GwGenerateDialog *self, guint first, guint end)
{
  GwDocument *document = gw_dialog_get_session(self)->document;
  g_autoptr(GPtrArray) fresh = gw_entry_array_new();

  for (guint i = first; i < end; i++) {
    GtkWidget *button = self->add_buttons->pdata[i];
    const GwEntry *found = self->candidates->pdata[i];

    if (gtk_widget_get_sensitive(button))
      g_ptr_array_add(fresh, gw_entry_new(found->level, NULL, found->note));
    gtk_widget_set_sensitive(button, FALSE);
    gw_button_set_label(button, _("Added"));
  }
  gw_document_append(document, (GwEntry **)fresh->pdata, fresh->len);
  refresh(GW_DIALOG(self));
}

static void
on_add(GwGenerateDialog *self, GtkWidget *button)
{
  guint index = 0;

  if (g_ptr_array_find(self->add_buttons, button, &index))
    add_candidates(self, index, index + 1);
}

static void
on_add_all(GwGenerateDialog *self)
{
  add_candidates(self, 0, self->add_buttons->len);
  gtk_window_close(GTK_WINDOW(self));
}

static void
add_card(GwGenerateDialog *self, const GwEntry *entry)
{
  g_autoptr(GtkBuilder) card = gtk_builder_new_from_resource(GW_RESOURCE_PATH "/generate-card.ui");

  gw_thumbnail_set_level(gw_part(card, "thumbnail"), entry->level);
  gtk_label_set_text(gw_part(card, "name"), entry->name);
  g_signal_connect_swapped(gw_part(card, "button"), "clicked", G_CALLBACK(on_add), self);
  gtk_flow_box_append(self->grid, gw_part(card, "card"));
  g_ptr_array_add(self->add_buttons, gw_part(card, "button"));
}

/* Takes `entries`, which may be NULL. */
static void
show_candidates(GwGenerateDialog *self, GPtrArray *entries)
{
  g_clear_pointer(&self->candidates, g_ptr_array_unref);
  self->candidates = entries;
  g_ptr_array_set_size(self->add_buttons, 0);
  for (GtkFlowBoxChild *card; (card = gtk_flow_box_get_child_at_index(self->grid, 0)) != NULL;)
    gtk_flow_box_remove(self->grid, GTK_WIDGET(card));
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    add_card(self, entries->pdata[i]);
}

static void
show_latest_candidates(GwGenerateDialog *self, GAsyncQueue *queue)
{
  for (int n_waiting = g_async_queue_length(queue); n_waiting > 1; n_waiting--)
    g_ptr_array_unref(g_async_queue_pop(queue));
  if (g_async_queue_length(queue) > 0)
    show_candidates(self, g_async_queue_pop(queue));
}

static void
poll_search(gpointer owner, gpointer data)
{
  GwGenerateDialog *self = owner;
  Search *search = data;

  gw_activity_follow(self->activity, gw_dialog_get_job(owner));
  show_latest_candidates(self, search->options.candidates);
}

static void
end_search(gpointer owner, gpointer data, const GError *error)
{
  GwGenerateDialog *self = owner;
  Search *search = data;
  const GwGenerated *found = search->generated;
  g_autofree char *cause = error != NULL ? gw_capitalise(error->message) : NULL;

  if (found != NULL) {
    show_candidates(self, g_ptr_array_ref(found->entries));
    gw_label_show_text(self->summary_label, found->summary);
  } else {
    show_latest_candidates(self, search->options.candidates);
    gw_label_show_text(self->summary_label, g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
                                                ? _("Stopped. These are the nearest found so far.")
                                                : cause);
  }
  gw_widget_set_tone(self->summary_label,
                     found != NULL && found->n_matching == found->n_wanted ? NULL : "warning");
  refresh(owner);
}

/* It borrows the level to improve. */
static GwGenerateOptions
read_options(GwGenerateDialog *self)
{
  guint goal = adw_combo_row_get_selected(self->goal_row);
  GwGenerateOptions options = {
      .judge = chosen_judge(self),
      .rows = gtk_spin_button_get_value_as_int(self->rows_spin),
      .cols = gtk_spin_button_get_value_as_int(self->cols_spin),
      .improve = level_to_improve(self),
      .goal = goals[goal],
      .answer = gtk_spin_button_get_value_as_int(self->answer_spin),
      .count = gtk_spin_button_get_value_as_int(self->count_spin),
      .seed = gtk_spin_button_get_value_as_int(self->seed_spin),
      .limits = {gtk_spin_button_get_value(self->seconds_spin), GW_LIMITS_DEFAULT.memory},
      .unique = is_on(self->unique_row, self->unique_switch),
  };

  if (goal == LADDER) {
    options.last_answer = options.answer + (int)options.count - 1;
    options.count = 1;
  }
  if (is_on(self->keep_row, self->keep_switch))
    options.keep = gw_tools_get_selection(gw_dialog_get_session(self)->tools);
  return options;
}

static void
on_run(GwGenerateDialog *self)
{
  static const GwJobKind kind = {run_search, poll_search, end_search, search_free};

  if (gw_dialog_get_job(self) != NULL) {
    gw_job_interrupt(gw_dialog_get_job(self));
    return;
  }

  Search *search = g_new0(Search, 1);
  refresh(GW_DIALOG(self));
  search->options = read_options(self);
  if (search->options.improve != NULL)
    gw_level_ref(search->options.improve);
  search->options.candidates = g_async_queue_new_full((GDestroyNotify)g_ptr_array_unref);

  show_candidates(self, NULL);
  gw_label_show_text(self->summary_label, NULL);
  gw_activity_show(self->activity, "", 0);
  gtk_stack_set_visible_child_name(self->stack, "candidates");
  gw_dialog_start(self, &kind, search);
}

static void
gw_generate_dialog_dispose(GObject *object)
{
  GwGenerateDialog *self = GW_GENERATE_DIALOG(object);

  g_clear_pointer(&self->candidates, g_ptr_array_unref);
  g_clear_pointer(&self->add_buttons, g_ptr_array_unref);
  G_OBJECT_CLASS(gw_generate_dialog_parent_class)->dispose(object);
}

static void
gw_generate_dialog_class_init(GwGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = gw_generate_dialog_dispose;
  GW_DIALOG_CLASS(klass)->refresh = refresh;
  g_type_ensure(GW_TYPE_ACTIVITY);
  g_type_ensure(GW_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/generate-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, options);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, puzzle_row);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, judge_row);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, goal_row);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, answer_row);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, answer_spin);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, unique_row);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, unique_switch);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, keep_row);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, keep_switch);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, improve_row);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, improve_switch);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, rows_row);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, rows_spin);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, cols_row);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, cols_spin);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, count_spin);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, seconds_spin);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, seed_spin);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, run_button);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, add_all_button);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, grid);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, summary_label);
  gtk_widget_class_bind_template_child(widget_class, GwGenerateDialog, activity);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_judge_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_run);
  gtk_widget_class_bind_template_callback(widget_class, on_add_all);
}

static void
gw_generate_dialog_init(GwGenerateDialog *self)
{
  g_autoptr(GListModel) puzzles = gw_puzzle_names();

  gtk_widget_init_template(GTK_WIDGET(self));
  adw_combo_row_set_model(self->puzzle_row, puzzles);
  on_puzzle_chosen(self);
  g_signal_connect_swapped(self->puzzle_row, "notify::selected", G_CALLBACK(on_puzzle_chosen),
                           self);
}

void
gw_generate_dialog_show(GtkWindow *parent, GwSession *session)
{
  GwGenerateDialog *self = gw_dialog_new(GW_TYPE_GENERATE_DIALOG, parent, session);
  const GwJudge *judge = gw_result_get_judge(session->result);

  if (judge != NULL) {
    adw_combo_row_set_selected(self->puzzle_row, gw_puzzle_position(judge->puzzle));
    adw_combo_row_set_selected(self->judge_row, gw_judge_position(judge->puzzle, judge));
  }
  /* A fresh seed each time, in view so that a search can be repeated. */
  gtk_spin_button_set_value(self->seed_spin, g_random_int_range(1, 10000));
  self->add_buttons = g_ptr_array_new();
  on_judge_chosen(self);
  gtk_window_present(GTK_WINDOW(self));
}
