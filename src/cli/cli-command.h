/* What a command of gridwright-cli is, what it is given, and how it ends. */
#pragma once

#include "gw-export.h"

/* Scripts rely on these numbers. */
typedef enum {
  CLI_EXIT_DONE = 0,
  CLI_EXIT_CHECK_FAILED = 1,
  CLI_EXIT_ERROR = 2, /* wrong usage, bad input, or a file that cannot be written */
  CLI_EXIT_GAVE_UP = 3,
} CliExit;

/* The options and arguments that several commands have in common. */
typedef enum {
  CLI_TAKES_FILES = 1 << 0,         /* and --skip-damaged */
  CLI_TAKES_PROGRAM = 1 << 1,       /* `-- COMMAND…` */
  CLI_TAKES_JUDGE = 1 << 2,         /* --judge, which may be left out */
  CLI_NEEDS_JUDGE = 1 << 3,         /* --judge, which must be given */
  CLI_TAKES_LIMITS = 1 << 4,        /* --time-limit, --memory-limit, --threads */
  CLI_TAKES_TEST_SET = 1 << 5,      /* --output, --layout, and what goes with them */
  CLI_TAKES_LEVEL = 1 << 6,         /* --level */
  CLI_TAKES_POSITION = 1 << 7,      /* --moves, --start */
  CLI_TAKES_IGNORE_LIMITS = 1 << 8, /* --ignore-limits */
  CLI_TAKES_EXACT_FILES = 1 << 9,   /* files in which any damage is the result */
} CliTakes;

/* The common options of one run, checked, with defaults for those not given. */
typedef struct {
  GStrv files;   /* never NULL */
  GStrv program; /* the words after `--`; NULL if there are none */
  gboolean skip_damaged;
  const GwJudge *judge;
  GwLimits limits;

  char *output; /* may be NULL */
  const GwLayout *layout;
  char *title;     /* UTF-8; may be NULL */
  GArray *samples; /* of guint: different indices of tests; may be NULL */
  gboolean notes;
  gboolean replace; /* --force sets both */
  gboolean ignore_limits;

  guint level; /* from 1; 0 if not given */
  char *moves; /* letters only; NULL if not given */
  gboolean has_start;
  int start_row;
  int start_col;

  GCancellable *cancellable; /* cancelled by Ctrl+C; borrowed */
} CliOptions;

typedef struct {
  const char *name;
  const char *arguments; /* N_: what follows the options, such as "[FILE…]"; may be NULL */
  const char *summary;   /* N_: one line with no full stop */
  const char *details;   /* N_: more for --help, in lines of up to 80 columns; may be NULL */
  const char *example;   /* the words after "gridwright-cli" */
  CliTakes takes;
  const char *time_limit_help; /* N_: if --time-limit is not for each level; may be NULL */
  const GOptionEntry *options; /* its own, with N_ texts; may be NULL */

  /* Says on standard error why it fails, if it does. */
  CliExit (*run)(const CliOptions *options);
} CliCommand;

extern const CliCommand cli_solve_command;
extern const CliCommand cli_export_command;
extern const CliCommand cli_validate_command;
extern const CliCommand cli_replay_command;
extern const CliCommand cli_analyze_command;
extern const CliCommand cli_inspect_command;
extern const CliCommand cli_tidy_command;
extern const CliCommand cli_repair_command;
extern const CliCommand cli_render_command;
extern const CliCommand cli_handout_command;
extern const CliCommand cli_share_command;
extern const CliCommand cli_generate_command;
extern const CliCommand cli_suite_command;
extern const CliCommand cli_coverage_command;
extern const CliCommand cli_test_command;
extern const CliCommand cli_grade_command;
