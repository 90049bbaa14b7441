/* The attached program's judge, its observations, and changing its code. */
#include "fixture.h"
#include "gw-registry.h"

#define THREE_TILTS "#####/##OB#/#R..#/#####"

static gboolean
has_verdict(GwSession *session, GwVerdict verdict)
{
  const GwReport *report =
      gw_attachment_lookup(session->attachment, gw_document_get_level(session->document));
  return report != NULL && report->verdict == verdict;
}

static void
attach_script(GwSession *session, const GwJudge *judge, const char *script)
{
  gw_attachment_attach(session->attachment, judge,
                       &(GwSource){.command = (const char *[]){"sh", "-c", script, NULL}},
                       (GwRunLimits){0}, NULL);
}

static const char *
await_first_observation(GwSession *session)
{
  AWAIT(gw_attachment_get_observations(session->attachment) != NULL);

  const GPtrArray *observations = gw_attachment_get_observations(session->attachment);
  return observations->len > 0 ? ((GwObservation *)observations->pdata[0])->id : NULL;
}

static void
test_judge_is_worked_out(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", THREE_TILTS);
  attach_script(session, NULL, "echo 'x=0&y=0&path=R'");
  AWAIT(has_verdict(session, GW_VERDICT_NOT_RUN));
  fixture_add_sketch(session, "fullboard", "..");
  AWAIT(has_verdict(session, GW_VERDICT_NO_FAILURE));
  g_assert_cmpstr(gw_attachment_get_new_judge(session->attachment)->id, ==, "coil");

  gw_result_set_judge(session->result, gw_registry_find_judge("coil"));
  g_assert_null(gw_attachment_get_new_judge(session->attachment));
  gw_result_set_judge(session->result, gw_registry_find_judge("boj9944"));
  AWAIT(has_verdict(session, GW_VERDICT_WRONG_ANSWER));
  fixture_end(session);
}

/* The program is constant on all levels but the one of three rows and nine columns. */
static void
test_document_refutes(void)
{
  GwSession *session = fixture_session();
  const char *script = "read size; test \"$size\" = '3 9' && echo 1 || echo -1";

  fixture_add_sketch(session, "marble", THREE_TILTS);
  attach_script(session, gw_registry_find_judge("boj13460"), script);
  g_assert_cmpstr(await_first_observation(session), ==, "constant");

  fixture_add_sketch(session, "marble", "#########/#BO....R#/#########");
  g_assert_null(gw_attachment_get_observations(session->attachment));
  gw_document_select(session->document, 0);
  g_assert_cmpstr(await_first_observation(session), !=, "constant");
  fixture_end(session);
}

static void
test_editing_runs_again(void)
{
  GwSession *session = fixture_session();

  fixture_add_sketch(session, "marble", THREE_TILTS);
  gw_attachment_attach(session->attachment, gw_registry_find_judge("boj13460"),
                       &(GwSource){.text = "print("}, (GwRunLimits){0}, NULL);
  AWAIT(gw_attachment_get_trouble(session->attachment) != NULL);
  gw_attachment_edit(session->attachment, "print(3)");
  g_assert_null(gw_attachment_get_trouble(session->attachment));
  AWAIT(has_verdict(session, GW_VERDICT_NO_FAILURE));
  g_assert_cmpstr(gw_attachment_get_code(session->attachment), ==, "print(3)");
  fixture_end(session);
}

int
main(int argc, char **argv)
{
  fixture_init(&argc, &argv);
  g_test_add_func("/attached-code/judge-is-worked-out", test_judge_is_worked_out);
  g_test_add_func("/attached-code/document-refutes", test_document_refutes);
  g_test_add_func("/attached-code/editing-runs-again", test_editing_runs_again);
  return fixture_run();
}
