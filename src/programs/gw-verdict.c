#include "gw-verdict.h"

#include <glib/gi18n.h>

static const struct {
  const char *id;
  const char *title;
} verdicts[GW_N_VERDICTS] = {
    [GW_VERDICT_NO_FAILURE] = {"passed", N_("Passed")},
    [GW_VERDICT_WRONG_ANSWER] = {"wrong-answer", N_("Wrong answer")},
    [GW_VERDICT_EXTRA_OUTPUT] = {"extra-output", N_("Extra output")},
    [GW_VERDICT_CRASH] = {"crash", N_("Crash")},
    [GW_VERDICT_TIME_OUT] = {"time-out", N_("Time-out")},
    [GW_VERDICT_TOO_MUCH_MEMORY] = {"too-much-memory", N_("Too much memory")},
    [GW_VERDICT_FLOOD] = {"too-much-output", N_("Too much output")},
    [GW_VERDICT_COMPILE_ERROR] = {"compile-error", N_("Compile error")},
    [GW_VERDICT_NOT_RUN] = {"not-run", N_("Not run")},
};

const char *
gw_verdict_id(GwVerdict verdict)
{
  return verdicts[verdict].id;
}

const char *
gw_verdict_title(GwVerdict verdict)
{
  return _(verdicts[verdict].title);
}
