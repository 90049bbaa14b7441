#include "gw-counter-example.h"

static int
find_level(GwDocument *document, const GwLevel *level)
{
  for (guint i = 0; i < gw_document_get_n_levels(document); i++)
    if (gw_level_equal(gw_document_get_entry(document, i)->level, level))
      return (int)i;
  return -1;
}

void
gw_session_open_counter_example(GwSession *session, const GwJudge *judge, const GwReport *report)
{
  const GwLevel *culprit = report->solved->level;

  gw_session_set_view(session, GW_VIEW_JUDGE);
  if (find_level(session->document, culprit) < 0)
    gw_document_append(session->document, (GwEntry **)report->entries->pdata, report->entries->len);
  gw_document_select(session->document, find_level(session->document, culprit));
  gw_result_set_judge(session->result, judge);
}

void
gw_session_replay_report(GwSession *session, const GwReport *report)
{
  const GwWrongLine *wrong = report->wrong_line;

  gw_session_set_view(session, GW_VIEW_JUDGE);
  if (wrong != NULL && wrong->line != NULL) {
    gw_game_replay_line(session->game, wrong->start, wrong->line);
  } else {
    gw_game_restart(session->game);
    gw_replay_set_playing(session->replay, TRUE);
  }
}
