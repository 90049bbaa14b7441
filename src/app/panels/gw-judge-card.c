#include "gw-judge-card.h"

#include "gw-judge-choice.h"
#include "gw-program-card.h"

#include <glib/gi18n.h>

enum {
  LONGEST_OUTPUT = 60,
  LONGEST_INPUT = 1000,
};

struct _GwJudgeCard {
  GwPanel parent_instance;
  const GwPuzzle *puzzle; /* whose judges are listed; NULL while the list is changing */
  GtkDropDown *judges;
  GtkLabel *input_label;
  GtkLabel *output_label;
  GtkLabel *why_label;
  GtkWidget *limits_box;
  GtkImage *limits_icon;
  GtkLabel *limits_label;
};

G_DEFINE_FINAL_TYPE(GwJudgeCard, gw_judge_card, GW_TYPE_PANEL)

static void
show_judge(GwJudgeCard *self)
{
  const GwJudge *judge = gw_result_get_judge(gw_panel_get_session(self)->result);

  if (judge == NULL)
    return;

  gboolean relist = judge->puzzle != self->puzzle;
  self->puzzle = NULL;
  if (relist) {
    g_autoptr(GListModel) names = gw_judge_names(judge->puzzle);
    gtk_drop_down_set_model(self->judges, names);
  }
  gtk_drop_down_set_selected(self->judges, gw_judge_position(judge->puzzle, judge));
  self->puzzle = judge->puzzle;
}

/* Writing a large level's would cost a stroke in another view its frames. */
static void
show_texts(GwJudgeCard *self)
{
  GwResult *result = gw_panel_get_session(self)->result;
  const GwJudge *judge = gw_result_get_judge(result);
  const GwLevel *level = gw_result_get_level(result);
  g_autoptr(GString) input = g_string_new(NULL);

  if (judge == NULL || gw_panel_get_session(self)->view != GW_VIEW_JUDGE)
    return;
  if (gw_level_is_huge(level))
    g_string_append(input, _("Too long to show"));
  else if (gw_result_get_state(result) != GW_RESULT_STATE_UNFINISHED)
    gw_judge_write_input(judge, input, level);

  g_autofree char *given = gw_shorten(g_strchomp(input->str), LONGEST_INPUT);
  g_autofree char *whole = gw_result_write_output(result);
  g_autofree char *brief = whole != NULL ? gw_shorten(g_strchomp(whole), LONGEST_OUTPUT) : NULL;
  g_autofree char *why =
      whole != NULL ? gw_judge_explain_answer(judge, level, gw_result_get_solution(result)) : NULL;

  gtk_label_set_text(self->input_label, input->len > 0 ? given : "—");
  gtk_label_set_text(self->output_label, brief != NULL ? brief : "—");
  gw_label_show_text(self->why_label, why);
}

static void
show_limits(GwJudgeCard *self)
{
  GwResult *result = gw_panel_get_session(self)->result;
  const GwFinding *breach = gw_result_get_breach(result);
  gboolean checked = gw_result_is_checked(result);
  const char *text = breach != NULL ? breach->message : _("Within the judge’s limits");

  gtk_widget_set_visible(self->limits_box,
                         gw_result_get_state(result) != GW_RESULT_STATE_UNFINISHED);
  gw_widget_set_tone(self->limits_box, !checked ? "dim-label" : breach ? "warning" : "success");
  gtk_image_set_from_icon_name(self->limits_icon, !checked ? "content-loading-symbolic"
                                                  : breach ? "dialog-warning-symbolic"
                                                           : "object-select-symbolic");
  gtk_label_set_text(self->limits_label, checked ? text : _("Checking the limits…"));
}

static void
on_judge_chosen(GwJudgeCard *self)
{
  if (self->puzzle != NULL)
    gw_result_set_judge(gw_panel_get_session(self)->result,
                        self->puzzle->judges[gtk_drop_down_get_selected(self->judges)]);
}

static void
show_program_judge(GwJudgeCard *self)
{
  GwSession *session = gw_panel_get_session(self);
  const GwJudge *judge = gw_attachment_get_new_judge(session->attachment);

  if (judge != NULL)
    gw_result_set_judge(session->result, judge);
}

static void
gw_judge_card_bind(GwPanel *panel, GwSession *session)
{
  gw_watch(session->result, "notify::judge", show_judge, panel);
  gw_watch(session->result, "notify::judge", show_texts, panel);
  gw_watch(session->result, "notify::solution", show_texts, panel);
  gw_watch(session, "notify::view", show_texts, panel);
  gw_watch(session->result, "notify::breach", show_limits, panel);
  gw_watch(session->result, "notify::judge", show_program_judge, panel);
  gw_watch(session->attachment, "notify::reports", show_program_judge, panel);
}

static void
gw_judge_card_dispose(GObject *object)
{
  GW_JUDGE_CARD(object)->puzzle = NULL;
  G_OBJECT_CLASS(gw_judge_card_parent_class)->dispose(object);
}

static void
gw_judge_card_class_init(GwJudgeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = gw_judge_card_dispose;
  GW_PANEL_CLASS(klass)->bind = gw_judge_card_bind;
  g_type_ensure(GW_TYPE_PROGRAM_CARD);
  gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE_PATH "/judge-card.ui");
  gtk_widget_class_bind_template_child(widget_class, GwJudgeCard, judges);
  gtk_widget_class_bind_template_child(widget_class, GwJudgeCard, input_label);
  gtk_widget_class_bind_template_child(widget_class, GwJudgeCard, output_label);
  gtk_widget_class_bind_template_child(widget_class, GwJudgeCard, why_label);
  gtk_widget_class_bind_template_child(widget_class, GwJudgeCard, limits_box);
  gtk_widget_class_bind_template_child(widget_class, GwJudgeCard, limits_icon);
  gtk_widget_class_bind_template_child(widget_class, GwJudgeCard, limits_label);
  gtk_widget_class_bind_template_callback(widget_class, on_judge_chosen);
}

static void
gw_judge_card_init(GwJudgeCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
