#include "cli-input.h"

#include "cli-flatpak.h"
#include "cli-output.h"
#include "gw-files.h"
#include "gw-load.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

enum {
  MAX_REPORTS = 20,
};

static gboolean
is_standard_input(const char *path)
{
  return g_strcmp0(path, "-") == 0;
}

const char *const *
cli_input_paths(const CliOptions *options)
{
  static const char *const standard_input[] = {"-", NULL};
  return options->files[0] != NULL ? (const char *const *)options->files : standard_input;
}

const char *
cli_input_name(const char *path)
{
  return is_standard_input(path) ? "<stdin>" : path;
}

char *
cli_input_name_within(const char *path, const char *name)
{
  return g_build_filename(cli_input_name(path), name, NULL);
}

/* A Unix stream, unlike a GFile's, can be cancelled while it waits on a pipe or a terminal. */
static GInputStream *
open_path(const char *path)
{
  if (is_standard_input(path)) {
    if (isatty(STDIN_FILENO))
      cli_message("%s", _("Type or paste the levels, then press Ctrl+D."));
    return g_unix_input_stream_new(STDIN_FILENO, FALSE);
  }

  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    cli_message("%s: %s", path, g_strerror(errno));
  return fd >= 0 ? g_unix_input_stream_new(fd, TRUE) : NULL;
}

GBytes *
cli_input_load(const char *path, GCancellable *cancellable)
{
  g_autoptr(GInputStream) stream = open_path(path);
  if (stream == NULL)
    return NULL;

  g_autoptr(GError) error = NULL;
  GBytes *bytes = gw_read_stream(stream, cancellable, &error);
  if (bytes == NULL && !g_cancellable_is_cancelled(cancellable))
    cli_message("%s: %s", cli_input_name(path), error->message);
  return bytes;
}

gboolean
cli_input_open(const char *path, GCancellable *cancellable, GBytes **bytes, GwTestFolder **folder)
{
  g_autoptr(GError) error = NULL;

  if (!is_standard_input(path) && g_file_test(path, G_FILE_TEST_IS_DIR)) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    *folder = gw_test_folder_new(file, cancellable, &error);
  } else {
    g_autoptr(GBytes) loaded = cli_input_load(path, cancellable);
    if (loaded == NULL || !gw_zip_recognise(loaded))
      return (*bytes = g_steal_pointer(&loaded)) != NULL;
    *folder = gw_test_folder_new_for_zip(loaded, cancellable, &error);
  }
  if (*folder == NULL && !g_cancellable_is_cancelled(cancellable))
    cli_message("%s: %s", cli_input_name(path), error->message);
  return *folder != NULL;
}

static void
report_left_out(guint n_faults)
{
  if (n_faults > MAX_REPORTS)
    cli_message(ngettext("%u more problem is not shown.", "%u more problems are not shown.",
                         n_faults - MAX_REPORTS),
                n_faults - MAX_REPORTS);
}

void
cli_input_report_problems(const char *path, const GPtrArray *problems)
{
  for (guint i = 0; i < MIN(problems->len, MAX_REPORTS); i++) {
    const GwReadProblem *problem = problems->pdata[i];
    if (problem->line > 0)
      cli_message("%s:%d: %s", cli_input_name(path), problem->line, problem->message);
    else
      cli_message("%s: %s", cli_input_name(path), problem->message);
    if (problem->excerpt[0] != '\0')
      cli_message("    %s", problem->excerpt);
  }
  report_left_out(problems->len);
}

static gboolean
visit_reading(const char *path, const GwReading *reading, const CliOptions *options,
              CliVisitFunc visit, gpointer data)
{
  if (g_cancellable_is_cancelled(options->cancellable))
    return FALSE;
  cli_input_report_problems(path, reading->problems);
  /* What was never read may be sound, and so is not for skipping. */
  return visit(path, reading, data) &&
         (options->skip_damaged ? !reading->is_cut_short : reading->problems->len == 0);
}

gboolean
cli_input_visit(const char *path, const CliOptions *options, CliVisitFunc visit, gpointer data)
{
  g_autoptr(GBytes) bytes = NULL;
  g_autoptr(GwTestFolder) folder = NULL;
  gboolean is_sound = TRUE;

  if (!cli_input_open(path, options->cancellable, &bytes, &folder))
    return FALSE;
  if (folder == NULL) {
    g_autoptr(GwReading) reading = gw_load_bytes(bytes, NULL, options->cancellable);
    return visit_reading(path, reading, options, visit, data);
  }

  for (guint i = 0; i < folder->tests->len; i++) {
    const GwStoredTest *test = folder->tests->pdata[i];
    g_autofree char *file = cli_input_name_within(path, test->input->name);
    is_sound &= visit_reading(file, test->reading, options, visit, data);
  }
  for (guint i = 0; i < MIN(folder->left->len, MAX_REPORTS); i++) {
    const GwLeftFile *left = folder->left->pdata[i];
    g_autofree char *file = cli_input_name_within(path, left->name);
    cli_message("%s: %s", file, left->reason);
  }
  report_left_out(folder->left->len);
  return is_sound;
}

/* What a command needs of every level. Each includes those before it. */
typedef enum {
  NEED_ANY,
  NEED_FINISHED,
  NEED_ORDINARY,
} Need;

/* Why a level is of no use to the command, or NULL. */
static GwFinding *
check_level(const GwLevel *level, const GwJudge *judge, Need need)
{
  GwFinding *finding = judge != NULL ? gw_judge_check_puzzle(judge, level) : NULL;
  g_autoptr(GError) error = NULL;

  if (finding == NULL && need >= NEED_FINISHED)
    finding = gw_level_check(level);
  if (finding == NULL && need >= NEED_ORDINARY && !gw_level_is_ordinary(level, &error))
    finding = gw_finding_new("%s", error->message);
  return finding;
}

typedef struct {
  CliInput *input;
  GStrvBuilder *paths;
  const CliOptions *options;
  Need need;
} Gathering;

/* Adds the levels that are of use as the file's group, and reports the others. */
static gboolean
add_levels(const char *path, const GwReading *reading, gpointer data)
{
  const Gathering *gathering = data;
  CliInput *input = gathering->input;
  GPtrArray *group = gw_entry_array_new();
  guint n_faults = 0;

  for (guint i = 0; i < reading->entries->len; i++) {
    GwEntry *entry = reading->entries->pdata[i];
    int line = g_array_index(reading->lines, int, i);
    g_autoptr(GwFinding) fault =
        check_level(entry->level, gathering->options->judge, gathering->need);
    if (fault == NULL) {
      g_ptr_array_add(group, gw_entry_ref(entry));
      g_array_append_val(input->lines, line);
    } else if (n_faults++ < MAX_REPORTS) {
      cli_message("%s:%d: %s", cli_input_name(path), line, fault->message);
    }
  }
  report_left_out(n_faults);
  g_ptr_array_add(input->groups, group);
  g_ptr_array_extend(input->entries, group, NULL, NULL);
  g_strv_builder_add(gathering->paths, cli_input_name(path));
  return n_faults == 0 || gathering->options->skip_damaged;
}

static CliInput *
read_input(const CliOptions *options, Need need)
{
  g_autoptr(CliInput) input = g_new(CliInput, 1);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  Gathering gathering = {input, paths, options, need};
  gboolean sound = TRUE;

  *input = (CliInput){
      .entries = g_ptr_array_new(), /* the groups hold the references */
      .groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
      .lines = g_array_new(FALSE, FALSE, sizeof(int)),
  };
  for (const char *const *path = cli_input_paths(options); *path != NULL; path++)
    sound &= cli_input_visit(*path, options, add_levels, &gathering);
  input->paths = g_strv_builder_end(paths);
  if (!sound)
    return NULL;

  if (input->entries->len == 0) {
    cli_message("%s:1: %s", input->paths[0],
                options->skip_damaged ? _("There are no sound levels here")
                                      : _("There are no levels here"));
    return NULL;
  }
  return g_steal_pointer(&input);
}

CliInput *
cli_input_read(const CliOptions *options)
{
  return read_input(options, NEED_ANY);
}

CliInput *
cli_input_read_finished(const CliOptions *options)
{
  return read_input(options, NEED_FINISHED);
}

CliInput *
cli_input_read_ordinary(const CliOptions *options)
{
  return read_input(options, NEED_ORDINARY);
}

void
cli_input_free(CliInput *input)
{
  g_ptr_array_unref(input->entries);
  g_ptr_array_unref(input->groups);
  g_strfreev(input->paths);
  g_array_unref(input->lines);
  g_free(input);
}

const GwLevel *
cli_input_level(const CliInput *input, guint index)
{
  const GwEntry *entry = input->entries->pdata[index];
  return entry->level;
}

void
cli_input_report(const CliInput *input, guint index, const char *message)
{
  guint file = 0;

  for (guint end = 0;; file++) {
    const GPtrArray *group = input->groups->pdata[file];
    end += group->len;
    if (index < end)
      break;
  }
  cli_message("%s:%d: %s", input->paths[file], g_array_index(input->lines, int, index), message);
}

CliExit
cli_input_fail(const CliInput *input, guint index, const GError *error)
{
  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    cli_input_report(input, index, error->message);
  return cli_exit_for(error);
}

gboolean
cli_input_check_output(const CliOptions *options, const char *output, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(output);

  for (const char *const *path = cli_input_paths(options); *path != NULL; path++) {
    g_autoptr(GFile) input = g_file_new_for_path(g_str_equal(*path, "-") ? "/dev/stdin" : *path);
    if (!gw_file_check_not_input(file, input, error))
      return FALSE;
  }
  return cli_flatpak_check_output(output, error);
}
