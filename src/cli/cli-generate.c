#include "cli-options.h"
#include "cli-output.h"
#include "cli-position.h"
#include "cli-progress.h"
#include "cli-seed.h"
#include "gw-error.h"
#include "gw-generator.h"

#include <glib/gi18n.h>

enum {
  MAX_ANSWER = 1000000,
  MAX_COUNT = 100000,
};

static char *size_text;
static char *answer_text;
static char *count_text;
static char *rounds_text;
static char *improve_path;
static char *keep_text;
static gboolean unique;
static gboolean untidy;
static gboolean unsolvable;
static gboolean hardest;

static gboolean
parse_size(GwGenerateOptions *request, GError **error)
{
  request->rows = request->cols = gw_generate_default_side(request->judge);
  if (size_text == NULL)
    return TRUE;

  g_auto(GStrv) sides = g_regex_split_simple("[xX]|×", size_text, G_REGEX_RAW, 0);
  guint64 rows = 0;
  guint64 cols = 0;
  if (g_strv_length(sides) != 2 ||
      !g_ascii_string_to_unsigned(sides[0], 10, 0, G_MAXINT, &rows, NULL) ||
      !g_ascii_string_to_unsigned(sides[1], 10, 0, G_MAXINT, &cols, NULL)) {
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("--size takes rows and columns such as 7x9, not “%s”"), size_text);
    return FALSE;
  }
  request->rows = (int)rows;
  request->cols = (int)cols;
  return TRUE;
}

/* Reads the numbers that the groups of `pattern` match in the whole text. */
static gboolean
match_numbers(const char *pattern, const char *text, int *numbers)
{
  g_auto(GStrv) parts =
      g_regex_split_simple(pattern, text, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
  guint n_parts = g_strv_length(parts);

  for (guint i = 1; i + 1 < n_parts; i++)
    numbers[i - 1] = (int)g_ascii_strtoll(parts[i], NULL, 10);
  return n_parts > 1;
}

static gboolean
parse_answers(GwGenerateOptions *request, GError **error)
{
  int ends[2] = {0};
  guint64 answer = 0;

  if (answer_text == NULL ||
      !match_numbers("^([0-9]{1,6}) *(?:-|–|~|\\.\\.) *([0-9]{1,6})$", answer_text, ends)) {
    gboolean is_sound = cli_parse_number("--answer", answer_text, 0, MAX_ANSWER, &answer, error);
    request->answer = (int)answer;
    return is_sound;
  }
  if (ends[0] > ends[1]) {
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("--answer takes a rising range such as 3-8, not “%s”"), answer_text);
    return FALSE;
  }
  request->answer = ends[0];
  request->last_answer = ends[1];
  return TRUE;
}

static gboolean
parse_keep(GwGenerateOptions *request, GError **error)
{
  int at[4] = {0};

  if (keep_text == NULL)
    return TRUE;
  if (!match_numbers("^([0-9]{1,6}), *([0-9]{1,6}) *(?:-|–|~|\\.\\.) *([0-9]{1,6}), *([0-9]{1,6})$",
                     keep_text, at)) {
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("--keep takes two corners such as 1,2-4,5, not “%s”"), keep_text);
    return FALSE;
  }
  request->keep = gw_rect_spanning((GwPoint){at[0], at[1]}, (GwPoint){at[2], at[3]});
  return TRUE;
}

static gboolean
parse_request(GwGenerateOptions *request, const CliOptions *options, GError **error)
{
  guint64 count = 1;
  guint64 rounds = 0;

  *request = (GwGenerateOptions){.judge = options->judge, .limits = options->limits};
  if (!parse_size(request, error) || !cli_parse_seed(&request->seed, error) ||
      !parse_answers(request, error) || !parse_keep(request, error) ||
      !cli_parse_number("--count", count_text, 1, MAX_COUNT, &count, error) ||
      !cli_parse_number("--rounds", rounds_text, 1, G_MAXINT, &rounds, error))
    return FALSE;

  request->goal = answer_text != NULL ? GW_GOAL_ANSWER
                  : unsolvable        ? GW_GOAL_UNSOLVABLE
                  : hardest           ? GW_GOAL_HARDEST
                                      : GW_GOAL_SOLVABLE;
  request->unique = unique;
  request->untidy = untidy;
  request->count = count;
  request->rounds = rounds;
  return TRUE;
}

static const GwLevel *
level_at(const GwGenerated *generated, guint index)
{
  return ((const GwEntry *)generated->entries->pdata[index])->level;
}

/* Only levels that meet the request go to standard output; the nearest miss is a message. */
static CliExit
print_levels(const GwGenerated *generated, const GwGenerateOptions *request)
{
  const GwJudge *judge = request->judge;
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < generated->n_matching; i++)
    gw_judge_write_input(judge, text, level_at(generated, i));
  cli_write(text->str, text->len);
  if (generated->n_matching > 0) {
    g_autoptr(GwFinding) breach = gw_judge_check(judge, level_at(generated, 0), NULL);
    if (breach != NULL)
      cli_message(_("Warning: %s"), breach->message);
  }

  gboolean is_short = generated->n_matching < generated->n_wanted;
  if (is_short || request->goal == GW_GOAL_HARDEST)
    cli_message("%s", generated->summary);
  if (generated->entries->len > generated->n_matching) {
    gw_judge_write_input(judge, g_string_truncate(text, 0),
                         level_at(generated, generated->n_matching));
    cli_message("%s\n%s", _("The nearest level:"), g_strchomp(text->str));
  }
  return is_short ? CLI_EXIT_GAVE_UP : CLI_EXIT_DONE;
}

static CliExit
generate(const GwLevel *improve, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  GwGenerateOptions request;

  if (!parse_request(&request, options, &error))
    return cli_fail(error);
  request.improve = improve;

  CliProgress *progress = cli_progress_new_for_job();
  g_autoptr(GwGenerated) generated =
      gw_generate(&request, cli_progress_job(progress), options->cancellable, &error);
  cli_progress_free(progress);
  return generated != NULL ? print_levels(generated, &request) : cli_fail(error);
}

static CliExit
improve_level(const CliInput *input, guint index, const CliOptions *options)
{
  return generate(cli_input_level(input, index), options);
}

static CliExit
run(const CliOptions *options)
{
  if ((answer_text != NULL) + unsolvable + hardest > 1)
    return cli_fail_usage("%s", _("give only one of --answer, --unsolvable and --hardest"));
  if (improve_path == NULL && keep_text != NULL)
    return cli_fail_usage("%s", _("--keep needs --improve FILE"));
  if (improve_path == NULL)
    return options->level == 0 ? generate(NULL, options)
                               : cli_fail_usage("%s", _("--level needs --improve FILE"));
  if (size_text != NULL)
    return cli_fail_usage("%s", _("--improve keeps the level’s size, so leave out --size"));

  CliOptions with_file = *options;
  with_file.files = (char *[]){improve_path, NULL};
  return cli_run_on_one_level(improve_level, &with_file);
}

static const GOptionEntry entries[] = {
    {"size", 0, 0, G_OPTION_ARG_FILENAME, &size_text, N_("Rows and columns, any border included"),
     N_("ROWSxCOLS")},
    {"answer", 0, 0, G_OPTION_ARG_FILENAME, &answer_text,
     N_("The true number of moves, whatever the judge’s cap; 3-8 for each in turn"), "N[-M]"},
    {"unique", 0, 0, G_OPTION_ARG_NONE, &unique, N_("Only levels with exactly one best line"),
     NULL},
    {"untidy", 0, 0, G_OPTION_ARG_NONE, &untidy,
     N_("Leave idle walls and sealed floor in the levels"), NULL},
    {"unsolvable", 0, 0, G_OPTION_ARG_NONE, &unsolvable, N_("Levels with no solution"), NULL},
    {"hardest", 0, 0, G_OPTION_ARG_NONE, &hardest,
     N_("The longest answers found in the time limit"), NULL},
    {"count", 0, 0, G_OPTION_ARG_FILENAME, &count_text,
     N_("How many levels for each answer (default: 1)"), "K"},
    {"improve", 0, 0, G_OPTION_ARG_FILENAME, &improve_path, N_("Start from the level in this file"),
     N_("FILE")},
    {"keep", 0, 0, G_OPTION_ARG_FILENAME, &keep_text,
     N_("Keep that level’s cells between two corners, and make the rest afresh"), "R,C-R,C"},
    {"rounds", 0, 0, G_OPTION_ARG_FILENAME, &rounds_text,
     N_("End after so many rounds, to repeat a search exactly"), "N"},
    CLI_SEED_ENTRY,
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_generate_command = {
    .name = "generate",
    .summary = N_("Search for new levels with a given answer"),
    .details =
        N_("Prints them as judge input. No two are the same, even when rotated or mirrored.\n"
           "If it finds too few, it prints those that it has, shows the nearest miss on\n"
           "standard error, and ends with status 3."),
    .example = "generate --judge boj13460 --size 7x7 --answer 3-8 --unique",
    .takes = CLI_NEEDS_JUDGE | CLI_TAKES_LIMITS | CLI_TAKES_LEVEL,
    .time_limit_help = N_("Time for the whole search (default: 60; 0 for no limit)"),
    .options = entries,
    .run = run,
};
