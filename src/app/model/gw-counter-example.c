#include "gw-counter-example.h"

GPtrArray *
gw_session_tests_for(GwSession *session, const GwJudge *judge, gboolean shown_first)
{
  g_autoptr(GPtrArray) entries = gw_session_entries_for(session, judge);
  const GwLevel *first = shown_first ? gw_document_get_level(session->document) : NULL;
  GPtrArray *tests = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_insert(tests, ((GwEntry *)entries->pdata[i])->level == first ? 0 : -1,
                       gw_entry_array_slice(entries, i, 1));
  return tests;
}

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

  gw_game_set_mode(session->game, GW_MODE_EDIT);
  if (find_level(session->document, culprit) < 0)
    gw_document_append(session->document, (GwEntry **)report->entries->pdata, report->entries->len);
  gw_document_select(session->document, find_level(session->document, culprit));
  gw_result_set_judge(session->result, judge);
}

void
gw_session_replay_report(GwSession *session, const GwReport *report)
{
  const GwWrongLine *wrong = report->wrong_line;

  gw_analysis_set_overlay(session->analysis, GW_OVERLAY_PATH);
  if (wrong != NULL && wrong->line != NULL) {
    gw_game_replay_line(session->game, wrong->start, wrong->line);
  } else {
    gw_game_restart(session->game);
    gw_replay_set_playing(session->replay, TRUE);
  }
}
