#include "gw-local-files.h"

#include "gw-examples.h"

#include <glib/gi18n.h>

static gboolean
are_alike(const GwTestRun *one, const GwTestRun *other)
{
  return one->verdict == other->verdict &&
         g_string_equal(one->process->output, other->process->output);
}

GwTestRun *
gw_supply_local_files(const GwJudge *judge, GwProgram *program, GwRunLimits limits,
                      GCancellable *cancellable, GError **error)
{
  if (gw_program_get_file_names(program)[0] == NULL)
    return NULL;

  g_autoptr(GPtrArray) inputs = gw_examples_varied(judge);
  for (guint i = 0; i < inputs->len; i++) {
    GwInput *input = inputs->pdata[i];
    g_autoptr(GwTestRun) bare = gw_test_run_new(judge, program, input, limits, cancellable, error);
    if (bare == NULL)
      break;
    if (bare->verdict == GW_VERDICT_NO_FAILURE)
      continue;

    gw_program_set_supplied(program, TRUE);
    g_autoptr(GwTestRun) with = gw_test_run_new(judge, program, input, limits, cancellable, error);
    gw_program_set_supplied(program, FALSE);
    if (with == NULL)
      break;
    if (are_alike(bare, with)) {
      if (bare->verdict == GW_VERDICT_TIME_OUT)
        break;
      continue;
    }

    /* A program that prints rubbish may print other rubbish each time, file or no file. */
    g_autoptr(GwTestRun) again = gw_test_run_new(judge, program, input, limits, cancellable, error);
    if (again == NULL)
      break;
    if (are_alike(bare, again) ||
        (with->verdict == GW_VERDICT_NO_FAILURE && again->verdict != GW_VERDICT_NO_FAILURE)) {
      gw_program_set_supplied(program, TRUE);
      return g_steal_pointer(&bare);
    }
  }
  return NULL;
}

char *
gw_advise_on_local_files(const GwProgram *program)
{
  if (!gw_program_is_supplied(program))
    return NULL;

  g_autofree char *names = g_strjoinv(", ", (GStrv)gw_program_get_file_names(program));
  /* Translators: %s is a file's name, such as input.txt. */
  return g_strdup_printf(_("The program opens %s, and a judge has no such file. Use standard input "
                           "and output before you submit it. Here it was run with the file "
                           "supplied."),
                         names);
}
