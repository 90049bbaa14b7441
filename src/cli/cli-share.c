#include "cli-input.h"
#include "cli-output.h"
#include "cli-progress.h"
#include "gw-file-kind.h"
#include "gw-files.h"
#include "gw-web-page.h"

#include <glib/gi18n.h>

static char *output;
static char *title;
static gboolean solutions;
static gboolean notes;

typedef struct {
  const CliInput *input;
  CliExit status; /* that the first fault calls for */
} Faults;

static void
report_fault(guint index, const GError *reason, gpointer data)
{
  Faults *faults = data;
  CliExit status = cli_input_fail(faults->input, index, reason);

  if (faults->status == CLI_EXIT_DONE)
    faults->status = status;
}

static GBytes *
make_page(Faults *faults, const CliOptions *options, GError **error)
{
  g_autoptr(CliProgress) progress = cli_progress_new_for_job();
  GwWebPageOptions wanted = {title, solutions, notes, options->limits, NULL, report_fault, faults};

  return gw_web_page_make(faults->input->entries, &wanted, cli_progress_job(progress),
                          options->cancellable, error);
}

static CliExit
run(const CliOptions *options)
{
  g_autoptr(GError) error = NULL;

  if (output == NULL)
    return cli_fail_usage("%s", _("--output is needed"));
  if (!g_regex_match_simple("\\.html?\\z", output, G_REGEX_CASELESS | G_REGEX_RAW, 0))
    return cli_fail_usage("%s", _("the name of a web page must end in .html"));

  g_autoptr(GFile) file = g_file_new_for_path(output);
  if (!cli_input_check_output(options, output, &error) ||
      !gw_file_check_kind(file, gw_web_page_endings, &error))
    return cli_fail(error);

  g_autoptr(CliInput) input = cli_input_read(options);
  if (input == NULL)
    return CLI_EXIT_ERROR;

  Faults faults = {input};
  g_autoptr(GBytes) page = make_page(&faults, options, &error);
  if (page == NULL) {
    CliExit status = cli_fail(error);
    return faults.status != CLI_EXIT_DONE ? faults.status : status;
  }
  if (faults.status != CLI_EXIT_DONE && !options->skip_damaged) {
    cli_message("%s", _("Nothing was written. --skip-damaged leaves such levels out."));
    return faults.status;
  }
  return gw_file_replace(file, page, NULL, NULL, &error) ? CLI_EXIT_DONE : cli_fail(error);
}

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The HTML file to write"), N_("FILE")},
    {"title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_("The title (default: the puzzle’s name)"),
     N_("TEXT")},
    {"solutions", 0, 0, G_OPTION_ARG_NONE, &solutions,
     N_("Offer hints, and a replay of each best line"), NULL},
    {"notes", 0, 0, G_OPTION_ARG_NONE, &notes, N_("Show the levels’ notes to the players"), NULL},
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_share_command = {
    .name = "share",
    .arguments = N_("[FILE…]"),
    .summary = N_("Make one web page on which anyone can play the levels"),
    .details = N_("The page works offline, and holds no solution or note unless asked to. Nothing\n"
                  "is written if a level is unfinished, unproved or too large to be played\n"
                  "perfectly, unless --skip-damaged leaves it out."),
    .example = "share --title 'Week 3' --output week-3.html week-3.gridwright",
    .takes = CLI_TAKES_FILES | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
