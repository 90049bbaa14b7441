/* How a person's program fared. */
#pragma once

typedef enum {
  GW_VERDICT_NO_FAILURE, /* which is not to say that it is correct */
  GW_VERDICT_WRONG_ANSWER,
  GW_VERDICT_EXTRA_OUTPUT, /* the right answer is there, among lines that a judge would reject */
  GW_VERDICT_CRASH,        /* a signal, or an exit status other than 0 */
  GW_VERDICT_TIME_OUT,
  GW_VERDICT_TOO_MUCH_MEMORY,
  GW_VERDICT_FLOOD, /* it printed without end */
  GW_VERDICT_COMPILE_ERROR,
  GW_VERDICT_NOT_RUN,
} GwVerdict;
enum {
  GW_N_VERDICTS = GW_VERDICT_NOT_RUN + 1
};

/* For scripts: "wrong-answer". */
const char *gw_verdict_id(GwVerdict verdict);

/* Translated: "Wrong answer". */
const char *gw_verdict_title(GwVerdict verdict);
