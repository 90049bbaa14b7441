/* Tidies the level shown in the background, and then makes that one edit. */
#include "gw-window-private.h"

#include "gw-tidy.h"

#include <glib/gi18n.h>

typedef struct {
  GwLevel *level;
  GwSolution solution;
  const GwJudge *judge;
  GwTidied tidied;
} Tidying;

static void
tidying_free(gpointer data)
{
  Tidying *tidying = data;

  gw_level_unref(tidying->level);
  gw_solution_clear(&tidying->solution);
  gw_tidied_clear(&tidying->tidied);
  g_free(tidying);
}

static void
tidy(gpointer data, GwProgress *progress, GCancellable *cancellable, GError **error)
{
  Tidying *tidying = data;

  tidying->tidied = gw_tidy(tidying->level, &tidying->solution, tidying->judge, (GwRect){0},
                            GW_FIRST_LIMITS, cancellable);
}

/* Whatever the user has gone on to do wins. */
static gboolean
is_still_wanted(GwWindow *self, const Tidying *tidying)
{
  return gw_document_get_level(self->session->document) == tidying->level &&
         !gw_game_is_play(self->session->game);
}

static void
poll_tidying(gpointer owner, gpointer data)
{
  if (is_still_wanted(owner, data))
    gw_window_toast_with_action(owner, _("Tidying…"), _("_Stop"), "win.stop-tidying");
  else
    gw_window_stop_tidying(owner);
}

static void
end_tidying(gpointer owner, gpointer data, const GError *error)
{
  GwWindow *self = owner;
  Tidying *tidying = data;
  g_autofree char *text = gw_tidied_describe(&tidying->tidied);

  if (!is_still_wanted(self, tidying) || gw_tools_is_pressed(self->session->tools)) {
    gw_window_toast(self, _("Tidying was given up"));
  } else if (gw_level_equal(tidying->tidied.level, tidying->level)) {
    gw_window_toast(self, text);
  } else {
    gw_document_edit(self->session->document, tidying->tidied.level);
    gw_window_toast_with_action(self, text, _("_Undo"), "win.undo-change");
  }
}

void
gw_window_tidy(GwWindow *self)
{
  static const GwJobKind kind = {tidy, poll_tidying, end_tidying, tidying_free};
  GwResult *result = self->session->result;

  /* Ending a stroke may have begun another search. */
  if (!gw_window_check_size(self) || !gw_result_is_proved(result))
    return;

  Tidying *tidying = g_new(Tidying, 1);
  *tidying =
      (Tidying){gw_level_ref(gw_result_get_level(result)),
                gw_solution_copy(gw_result_get_solution(result)), gw_result_get_judge(result)};
  gw_job_start(&self->tidying, &kind, tidying, self);
}

void
gw_window_stop_tidying(GwWindow *self)
{
  gw_job_interrupt(self->tidying);
}
