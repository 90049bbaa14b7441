#include "gw-observation.h"

#include <glib/gi18n.h>

enum {
  LONGEST_QUOTE = 40
};

static char *
quote(const GString *output)
{
  g_autofree char *excerpt = gw_output_excerpt(output);
  g_auto(GStrv) words = gw_split_words(excerpt);
  g_autofree char *line = g_strjoinv(" ", words);

  if (g_utf8_strlen(line, -1) <= LONGEST_QUOTE)
    return g_steal_pointer(&line);
  *g_utf8_offset_to_pointer(line, LONGEST_QUOTE - 1) = '\0';
  return g_strconcat(line, "…", NULL);
}

static char *
write_caption(const GwJudge *judge, const GwTestRun *run)
{
  g_autoptr(GString) answers = gw_input_write_answers(judge, run->input);
  g_autofree char *expected = quote(answers);
  g_autofree char *output = quote(run->process->output);

  if (run->verdict == GW_VERDICT_NO_FAILURE)
    /* Translators: %s is a program's answer. */
    return g_strdup_printf(_("Passes with “%s”"), output);
  if (run->verdict != GW_VERDICT_WRONG_ANSWER)
    return g_strdup(gw_verdict_title(run->verdict));
  /* Translators: a program's answer, and the right one. */
  return g_strdup_printf(_("Gives “%1$s”, not “%2$s”"), output, expected);
}

static GwExhibit
exhibit(const GwJudge *judge, const GwTestRun *run)
{
  g_assert(run->input->len == 1);
  return (GwExhibit){gw_solved_level_ref(gw_test_run_get_culprit(run)),
                     run->verdict == GW_VERDICT_NO_FAILURE, gw_input_write(judge, run->input),
                     write_caption(judge, run)};
}

GwObservation *
gw_observation_new(const GwJudge *judge, const char *id, char *sentence, const GwTestRun *first,
                   const GwTestRun *second)
{
  GwObservation *observation = g_new(GwObservation, 1);

  *observation =
      (GwObservation){id, sentence, {exhibit(judge, first), exhibit(judge, second)}, GW_NOWHERE};
  return observation;
}

static void
free_observation(gpointer data)
{
  GwObservation *observation = data;

  for (gsize i = 0; i < G_N_ELEMENTS(observation->pair); i++) {
    gw_solved_level_unref(observation->pair[i].solved);
    g_free(observation->pair[i].input);
    g_free(observation->pair[i].caption);
  }
  g_free(observation->sentence);
  g_free(observation);
}

GPtrArray *
gw_observation_array_new(void)
{
  return g_ptr_array_new_with_free_func(free_observation);
}
