#include "cli-options.h"
#include "cli-output.h"
#include "cli-position.h"
#include "cli-progress.h"
#include "gw-file-kind.h"
#include "gw-files.h"
#include "gw-level-picture.h"
#include "gw-public-name.h"

#include <glib/gi18n.h>

enum {
  MOST_DIAGRAM_DEPTH = 1000
};

static char *output;
static char *overlay_text;
static char *depth_text;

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

  g_autoptr(GFile) file = g_file_new_for_path(output);
  if (!gw_picture_format_for_name(output, &format, &error) ||
      !cli_input_check_output(options, output, &error) ||
      !gw_file_check_kind(file, gw_picture_endings, &error) ||
      !cli_parse_choice("--overlay", overlay_text, overlays, &subject, &error) ||
      !cli_parse_number("--depth", depth_text, 1,
                        subject == GW_SUBJECT_TREE ? GW_MAX_TREE_DEPTH : MOST_DIAGRAM_DEPTH, &depth,
                        &error))
    return cli_fail(error);
  if (depth_text != NULL && subject != GW_SUBJECT_TREE && subject != GW_SUBJECT_DIAGRAM &&
      subject != GW_SUBJECT_PROOF)
    return cli_fail_usage("%s", _("--depth needs --overlay tree, diagram or proof"));
  return cli_run_on_one_level(render_level, options);
}

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
     N_("The picture to write: .png, .svg or .pdf"), N_("FILE")},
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
