#include "cli-input.h"
#include "cli-options.h"
#include "cli-output.h"
#include "cli-progress.h"
#include "gw-error.h"
#include "gw-file-kind.h"
#include "gw-files.h"
#include "gw-handout.h"

#include <glib/gi18n.h>

static char *output;
static char *paper_text;
static char *title;
static gboolean no_key;
static gboolean notes;

static const char *const paper_names[] = {"a4", "letter", NULL};
static const struct {
  double width; /* in points */
  double height;
} papers[] = {{595, 842}, {612, 792}};

static GwHandout *
make_handout(const CliInput *input, const CliOptions *options, GError **error)
{
  g_autoptr(CliProgress) progress = cli_progress_new_for_job();
  GwHandoutOptions wanted = {title, !no_key, options->limits, .shows_notes = notes};

  return gw_handout_new(input->entries, &wanted, cli_progress_job(progress), options->cancellable,
                        error);
}

static gboolean
write_pdf(const GwHandout *handout, guint paper, GFile *file, const CliOptions *options,
          GError **error)
{
  G_GNUC_UNUSED g_autoptr(CliProgress) progress = cli_progress_new(_("Drawing"));
  g_autoptr(GwPages) pages = gw_handout_lay_out(handout, papers[paper].width, papers[paper].height);
  g_autoptr(GBytes) pdf = gw_pages_to_pdf(pages, options->cancellable, error);

  return pdf != NULL && gw_file_replace(file, pdf, NULL, NULL, error);
}

/* An unfinished level is printed as it stands, but a search that gave up leaves work undone. */
static CliExit
report_gaps(const GwHandout *handout, const CliInput *input)
{
  CliExit status = CLI_EXIT_DONE;

  for (guint i = 0; i < input->entries->len; i++) {
    g_autoptr(GError) error = NULL;

    if (gw_handout_check_level(handout, i, &error))
      continue;
    cli_input_report(input, i, error->message);
    if (g_error_matches(error, GW_ERROR, GW_ERROR_GAVE_UP))
      status = CLI_EXIT_GAVE_UP;
  }
  return status;
}

static CliExit
run(const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  GwPictureFormat format;
  guint paper = 0;

  if (output == NULL)
    return cli_fail_usage("%s", _("--output is needed"));
  if (!gw_picture_format_for_name(output, &format, NULL) || format != GW_PICTURE_PDF)
    return cli_fail_usage("%s", _("the name of a handout must end in .pdf"));

  g_autoptr(GFile) file = g_file_new_for_path(output);
  if (!cli_parse_choice("--paper", paper_text, paper_names, &paper, &error) ||
      !cli_input_check_output(options, output, &error) ||
      !gw_file_check_kind(file, (const char *[]){"pdf", NULL}, &error))
    return cli_fail(error);

  g_autoptr(CliInput) input = cli_input_read(options);
  if (input == NULL)
    return CLI_EXIT_ERROR;

  g_autoptr(GwHandout) handout = make_handout(input, options, &error);
  if (handout == NULL || !write_pdf(handout, paper, file, options, &error))
    return cli_fail(error);
  return report_gaps(handout, input);
}

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The PDF file to write"), N_("FILE")},
    {"paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_text, N_("The size of the pages (default: a4)"),
     "a4|letter"},
    {"title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_("The title (default: the puzzle’s name)"),
     N_("TEXT")},
    {"no-key", 0, 0, G_OPTION_ARG_NONE, &no_key, N_("Leave out the answer key"), NULL},
    {"notes", 0, 0, G_OPTION_ARG_NONE, &notes,
     N_("Show the notes beside the levels, not only in the key"), NULL},
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_handout_command = {
    .name = "handout",
    .arguments = N_("[FILE…]"),
    .summary = N_("Put the levels on pages, with the rules and an answer key"),
    .details =
        N_("A level that is unfinished or not proved has no solution in the key, and says so."),
    .example = "handout --title 'Week 3' --output week-3.pdf week-3.gridwright",
    .takes = CLI_TAKES_FILES | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
