#include "cli-flatpak.h"
#include "cli-options.h"
#include "cli-output.h"
#include "cli-position.h"
#include "cli-progress.h"
#include "gw-error.h"
#include "gw-file-kind.h"
#include "gw-files.h"
#include "gw-picture-set.h"
#include "gw-public-name.h"

#include <glib/gi18n.h>

enum {
  MOST_DIAGRAM_DEPTH = 1000
};

static char *output;
static char *overlay_text;
static char *depth_text;
static char *format_text;
static gboolean all;

static GwPictureFormat format;
static guint subject = GW_SUBJECT_PATH;
static guint64 depth;

static GBytes *
draw(const GwEntry *entry, guint index, const CliOptions *options, GError **error)
{
  G_GNUC_UNUSED g_autoptr(CliProgress) progress = cli_progress_new(_("Drawing"));
  g_autofree char *name = gw_entry_public_name(entry, index);
  GwPictureOptions picture = {subject, format, (int)depth, name, options->limits};

  return gw_picture_of_level(entry->level, &picture, options->cancellable, error);
}

static CliExit
render_level(const CliInput *input, guint index, const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) picture = draw(input->entries->pdata[index], index, options, &error);
  if (picture == NULL)
    return cli_input_fail(input, index, error);

  g_autoptr(GFile) file = g_file_new_for_path(output);
  return gw_file_replace(file, picture, NULL, NULL, &error) ? CLI_EXIT_DONE : cli_fail(error);
}

typedef struct {
  const CliInput *input;
  gboolean skips_unfinished;
  CliExit status; /* that the first fault calls for */
} Faults;

static void
report_fault(guint index, const GError *reason, gpointer data)
{
  Faults *faults = data;
  CliExit status = cli_input_fail(faults->input, index, reason);

  if (faults->status == CLI_EXIT_DONE &&
      !(faults->skips_unfinished && g_error_matches(reason, GW_ERROR, GW_ERROR_UNFINISHED)))
    faults->status = status;
}

static gboolean
write_all(Faults *faults, const CliOptions *options, GError **error)
{
  const GPtrArray *entries = faults->input->entries;
  g_autoptr(CliProgress) progress = cli_progress_new_for_job();
  g_autoptr(GFile) folder = g_file_new_for_path(output);
  GwPictureOptions picture = {subject, format, (int)depth, NULL, options->limits};

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr(GFile) file = gw_picture_set_file(folder, entries, i, format);
    if (g_file_query_exists(file, NULL) &&
        !cli_input_check_output(options, g_file_peek_path(file), error))
      return FALSE;
  }
  return gw_picture_set_write(folder, entries, picture, report_fault, faults,
                              cli_progress_job(progress), options->cancellable, error);
}

static CliExit
render_all(const CliOptions *options)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(CliInput) input = cli_input_read(options);
  Faults faults = {input, options->skip_damaged};

  if (input == NULL)
    return CLI_EXIT_ERROR;
  return write_all(&faults, options, &error) ? faults.status : cli_fail(error);
}

static gboolean
choose_format(const CliOptions *options, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(output);

  if (all)
    return cli_parse_choice("--format", format_text, gw_picture_endings, &format, error) &&
           cli_flatpak_check_output(output, error);
  return gw_picture_format_for_name(output, &format, error) &&
         cli_input_check_output(options, output, error) &&
         gw_file_check_kind(file, gw_picture_endings, error);
}

static CliExit
run(const CliOptions *options)
{
  static const char *const overlays[] = {
      [GW_SUBJECT_BOARD] = "none",      [GW_SUBJECT_PATH] = "path",
      [GW_SUBJECT_TREE] = "tree",       [GW_SUBJECT_WHAT_IF] = "what-if",
      [GW_SUBJECT_DIAGRAM] = "diagram", [GW_SUBJECT_PROOF] = "proof",
      [GW_SUBJECT_STEPS] = "steps",     NULL,
  };
  g_autoptr(GError) error = NULL;

  if (output == NULL)
    return cli_fail_usage("%s", _("--output is needed"));
  if (all && options->level > 0)
    return cli_fail_usage("%s", _("--all cannot be used with --level"));
  if (all && gw_picture_format_for_name(output, &(GwPictureFormat){0}, NULL))
    return cli_fail_usage("%s", _("with --all, --output names a folder, and --format the kind"));
  if (!all && format_text != NULL)
    return cli_fail_usage("%s", _("--format needs --all"));
  if (!choose_format(options, &error) ||
      !cli_parse_choice("--overlay", overlay_text, overlays, &subject, &error) ||
      !cli_parse_number("--depth", depth_text, 1,
                        subject == GW_SUBJECT_TREE ? GW_MAX_TREE_DEPTH : MOST_DIAGRAM_DEPTH, &depth,
                        &error))
    return cli_fail(error);
  if (depth_text != NULL && subject != GW_SUBJECT_TREE && subject != GW_SUBJECT_DIAGRAM &&
      subject != GW_SUBJECT_PROOF)
    return cli_fail_usage("%s", _("--depth needs --overlay tree, diagram or proof"));
  return all ? render_all(options) : cli_run_on_one_level(render_level, options);
}

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
     N_("The picture to write: .png, .svg or .pdf"), N_("FILE")},
    {"all", 0, 0, G_OPTION_ARG_NONE, &all, N_("Draw every level, into the folder --output"), NULL},
    {"format", 0, 0, G_OPTION_ARG_FILENAME, &format_text,
     N_("The kind of those pictures (default: png)"), "png|svg|pdf"},
    {"overlay", 0, 0, G_OPTION_ARG_FILENAME, &overlay_text, N_("What to draw (default: path)"),
     "path|tree|what-if|none|diagram|proof|steps"},
    {"depth", 0, 0, G_OPTION_ARG_FILENAME, &depth_text,
     N_("How many moves deep to draw (default: 2, or all of a proof)"), "N"},
    G_OPTION_ENTRY_NULL,
};

const CliCommand cli_render_command = {
    .name = "render",
    .arguments = N_("[FILE…]"),
    .summary = N_("Draw a level as a PNG, SVG or PDF picture"),
    .example = "render --overlay tree --output level.svg level.in",
    .takes = CLI_TAKES_FILES | CLI_TAKES_LEVEL | CLI_TAKES_LIMITS,
    .options = entries,
    .run = run,
};
