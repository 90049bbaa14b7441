#include "cli-options.h"

#include "cli-flatpak.h"
#include "cli-input.h"
#include "gw-bundle.h"
#include "gw-config.h"
#include "gw-error.h"
#include "gw-move-text.h"
#include "gw-reader.h"
#include "gw-registry.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

enum {
  MAX_THREADS = 1024
};

/* The values as they were typed. They are taken as file names, which GLib does not convert from the
 * locale, so a stray byte gets our message about that option and not a conversion error. */
typedef struct {
  char *judge;
  char *time_limit;
  char *memory_limit;
  char *threads;
  char *layout;
  char *samples;
  char *level;
  char *start;
  char *moves;
  char *moves_file;
  gboolean force;
  gboolean help;
} Typed;

static void
typed_clear(Typed *typed)
{
  g_free(typed->judge);
  g_free(typed->time_limit);
  g_free(typed->memory_limit);
  g_free(typed->threads);
  g_free(typed->layout);
  g_free(typed->samples);
  g_free(typed->level);
  g_free(typed->start);
  g_free(typed->moves);
  g_free(typed->moves_file);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, typed_clear)

static gboolean
refuse_value(const char *option, const char *text, const char *expected, GError **error)
{
  /* Translators: "--threads takes a whole number from 1 to 1024, not “many”". */
  g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("%1$s takes %2$s, not “%3$s”"), option, expected,
              text);
  return FALSE;
}

gboolean
cli_parse_number(const char *option, const char *text, guint64 min, guint64 max, guint64 *value,
                 GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned(text, 10, min, max, value, NULL))
    return TRUE;

  g_autofree char *expected = g_strdup_printf(_("a whole number from %1$llu to %2$llu"),
                                              (unsigned long long)min, (unsigned long long)max);
  return refuse_value(option, text, expected, error);
}

gboolean
cli_parse_seconds(const char *option, const char *text, double *seconds, GError **error)
{
  if (text == NULL)
    return TRUE;

  char *end = NULL;
  double number = g_ascii_strtod(text, &end);
  if (end == text || *end != '\0' || !isfinite(number) || number < 0)
    return refuse_value(option, text, _("a number of seconds"), error);
  *seconds = number;
  return TRUE;
}

gboolean
cli_parse_choice(const char *option, const char *text, const char *const *choices, guint *index,
                 GError **error)
{
  if (text == NULL)
    return TRUE;

  for (guint i = 0; choices[i] != NULL; i++) {
    if (g_str_equal(text, choices[i])) {
      *index = i;
      return TRUE;
    }
  }

  g_autofree char *list = g_strjoinv(", ", (char **)choices);
  /* Translators: %s is a list such as "oj, icpc". */
  g_autofree char *expected = g_strdup_printf(_("one of %s"), list);
  return refuse_value(option, text, expected, error);
}

static GStrv
list_judges(void)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++)
      g_strv_builder_add(ids, (*judge)->id);
  return g_strv_builder_end(ids);
}

char *
cli_ask_for_judge(void)
{
  g_auto(GStrv) ids = list_judges();
  g_autofree char *list = g_strjoinv(", ", ids);

  return g_strdup_printf(_("--judge is needed, with one of %s"), list);
}

static gboolean
parse_judge(CliOptions *options, const char *text, gboolean needed, GError **error)
{
  g_auto(GStrv) ids = list_judges();
  guint index = 0;

  if (text == NULL && needed) {
    g_autofree char *message = cli_ask_for_judge();
    g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE, message);
    return FALSE;
  }
  if (!cli_parse_choice("--judge", text, (const char *const *)ids, &index, error))
    return FALSE;
  options->judge = text != NULL ? gw_registry_find_judge(ids[index]) : NULL;
  return TRUE;
}

static gboolean
parse_limits(GwLimits *limits, const Typed *typed, GError **error)
{
  *limits = GW_LIMITS_DEFAULT;
  guint64 mebibytes = limits->memory / GW_MIB;
  guint64 threads = 0;

  if (!cli_parse_seconds("--time-limit", typed->time_limit, &limits->seconds, error) ||
      !cli_parse_number("--memory-limit", typed->memory_limit, 0, G_MAXSIZE / GW_MIB, &mebibytes,
                        error) ||
      !cli_parse_number("--threads", typed->threads, 0, MAX_THREADS, &threads, error))
    return FALSE;
  limits->memory = mebibytes * GW_MIB;
  limits->threads = (int)threads;
  return TRUE;
}

static GStrv
list_layouts(gboolean with_statement_only)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (const GwLayout *layout = gw_layouts; layout->id != NULL; layout++)
    if (layout->has_statement || !with_statement_only)
      g_strv_builder_add(ids, layout->id);
  return g_strv_builder_end(ids);
}

static gboolean
parse_layout(CliOptions *options, const char *text, GError **error)
{
  g_auto(GStrv) ids = list_layouts(FALSE);
  guint index = 0;

  if (!cli_parse_choice("--layout", text, (const char *const *)ids, &index, error))
    return FALSE;
  if (text != NULL && options->output == NULL) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE, _("--layout needs --output DIR"));
    return FALSE;
  }
  if (g_strcmp0(options->output, "") == 0)
    return refuse_value("--output", "", _("a path"), error);
  options->layout = &gw_layouts[index];
  return TRUE;
}

static gboolean
parse_samples(CliOptions *options, const char *text, GError **error)
{
  g_auto(GStrv) words = g_strsplit(text, ",", 0);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  options->samples = g_array_new(FALSE, FALSE, sizeof(guint));
  for (GStrv word = words; *word != NULL; word++) {
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(g_strstrip(*word), 10, 1, G_MAXINT, &number, NULL) ||
        !g_hash_table_add(seen, GUINT_TO_POINTER(number)) || word - words == GW_MAX_SAMPLES)
      return refuse_value("--samples", text, _("up to 9 different numbers of tests, such as 1,4"),
                          error);
    g_array_append_vals(options->samples, &(guint){number - 1}, 1);
  }
  return TRUE;
}

static gboolean
parse_statement(CliOptions *options, const char *samples, GError **error)
{
  const char *title = options->title;

  if ((title != NULL || samples != NULL) && !options->layout->has_statement) {
    g_auto(GStrv) ids = list_layouts(TRUE);
    g_autofree char *list = g_strjoinv(", ", ids);
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("%1$s needs --layout with one of %2$s"),
                title != NULL ? "--title" : "--samples", list);
    return FALSE;
  }
  if (title != NULL &&
      (!g_utf8_validate(title, -1, NULL) || g_utf8_strlen(title, -1) > GW_MAX_TITLE_CHARACTERS)) {
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("--title takes up to %d characters, in UTF-8"),
                GW_MAX_TITLE_CHARACTERS);
    return FALSE;
  }
  return samples == NULL || parse_samples(options, samples, error);
}

static gboolean
parse_start(CliOptions *options, const char *text, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto(GStrv) parts = g_strsplit(text, ",", 0);
  guint64 row = 0;
  guint64 col = 0;
  if (g_strv_length(parts) != 2 ||
      !g_ascii_string_to_unsigned(g_strstrip(parts[0]), 10, 0, G_MAXINT, &row, NULL) ||
      !g_ascii_string_to_unsigned(g_strstrip(parts[1]), 10, 0, G_MAXINT, &col, NULL))
    return refuse_value("--start", text, _("a row and a column such as 2,3"), error);
  options->has_start = TRUE;
  options->start_row = (int)row;
  options->start_col = (int)col;
  return TRUE;
}

/* The text of --moves-file. */
static char *
load_moves(const CliOptions *options, const char *path, GError **error)
{
  gboolean is_piped = g_str_equal(path, "-");

  if (is_piped && g_strv_contains(cli_input_paths(options), "-")) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE,
                        _("the level and the moves cannot both come from standard input"));
    return NULL;
  }

  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GInputStream) stream = is_piped ? g_unix_input_stream_new(STDIN_FILENO, FALSE)
                                            : G_INPUT_STREAM(g_file_read(file, NULL, error));
  g_autoptr(GBytes) bytes = stream != NULL ? gw_read_stream(stream, NULL, error) : NULL;
  if (bytes == NULL)
    return NULL;

  char *text = g_bytes_get_size(bytes) <= GW_MAX_INPUT_BYTES ? gw_text_decode(bytes) : NULL;
  if (text == NULL)
    refuse_value("--moves-file", path, _("a file of the letters U, D, L and R"), error);
  return text;
}

/* Comes after --start, since the moves may bring a start of their own. */
static gboolean
parse_moves(CliOptions *options, const Typed *typed, GError **error)
{
  const char *path = typed->moves_file;
  int row;
  int col;

  if (typed->moves == NULL && path == NULL)
    return TRUE;
  if (typed->moves != NULL && path != NULL) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE,
                        _("give only one of --moves and --moves-file"));
    return FALSE;
  }

  g_autofree char *text = path != NULL ? load_moves(options, path, error) : g_strdup(typed->moves);
  if (text == NULL)
    return FALSE;
  options->moves = gw_read_moves(text, &row, &col);
  if (options->moves == NULL && path != NULL)
    return refuse_value("--moves-file", path, _("a file of the letters U, D, L and R"), error);
  if (options->moves == NULL)
    return refuse_value("--moves", text, _("the letters U, D, L and R"), error);
  if (row < 0)
    return TRUE;

  if (options->has_start && (row != options->start_row || col != options->start_col)) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE,
                        _("--start and --moves give different starts"));
    return FALSE;
  }
  options->has_start = TRUE;
  options->start_row = row;
  options->start_col = col;
  return TRUE;
}

static void
add_entry(GOptionContext *context, GOptionEntry entry)
{
  const GOptionEntry entries[] = {entry, G_OPTION_ENTRY_NULL};
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

static void
add_common_entries(GOptionContext *context, const CliCommand *command, CliOptions *options,
                   Typed *typed)
{
  const GOptionArg text = G_OPTION_ARG_FILENAME;
  const char *time_limit_help = command->time_limit_help != NULL
                                    ? command->time_limit_help
                                    : N_("Time for a level (default: 60; 0 for no limit)");
  const struct {
    CliTakes when;
    GOptionEntry entry;
  } common[] = {
      {CLI_TAKES_JUDGE | CLI_NEEDS_JUDGE,
       {"judge", 0, 0, text, &typed->judge, N_("The judge whose formats apply"), N_("JUDGE")}},
      {CLI_TAKES_TEST_SET,
       {"output", 'o', 0, text, &options->output, N_("Where to write: a folder, or NAME.zip"),
        N_("PATH")}},
      {CLI_TAKES_TEST_SET,
       {"layout", 0, 0, text, &typed->layout, N_("Which files to write (default: oj)"),
        N_("LAYOUT")}},
      {CLI_TAKES_TEST_SET,
       {"title", 0, 0, text, &options->title, N_("The title of a whole problem"), N_("TEXT")}},
      {CLI_TAKES_TEST_SET,
       {"samples", 0, 0, text, &typed->samples, N_("The tests to show in its statement"), "N,N…"}},
      {CLI_TAKES_TEST_SET,
       {"notes", 0, 0, G_OPTION_ARG_NONE, &options->notes,
        N_("Show the samples’ notes to contestants"), NULL}},
      {CLI_TAKES_TEST_SET,
       {"replace", 0, 0, G_OPTION_ARG_NONE, &options->replace,
        N_("Replace what was written there before"), NULL}},
      {CLI_TAKES_IGNORE_LIMITS,
       {"ignore-limits", 0, 0, G_OPTION_ARG_NONE, &options->ignore_limits,
        N_("Allow levels outside the judge’s limits"), NULL}},
      {CLI_TAKES_TEST_SET,
       {"force", 0, 0, G_OPTION_ARG_NONE, &typed->force,
        N_("Replace, and allow levels outside the judge’s limits"), NULL}},
      {CLI_TAKES_POSITION,
       {"moves", 0, 0, text, &typed->moves, N_("The moves to play, such as LDR"), N_("LETTERS")}},
      {CLI_TAKES_POSITION,
       {"moves-file", 0, 0, text, &typed->moves_file,
        N_("Read the moves from a file, or - for standard input"), N_("FILE")}},
      {CLI_TAKES_POSITION,
       {"start", 0, 0, text, &typed->start, N_("The cell to start on, counted from 0,0"),
        N_("ROW,COL")}},
      {CLI_TAKES_LEVEL,
       {"level", 0, 0, text, &typed->level, N_("Which of several levels, counted from 1"), "N"}},
      {CLI_TAKES_FILES | CLI_TAKES_LEVEL,
       {"skip-damaged", 0, 0, G_OPTION_ARG_NONE, &options->skip_damaged,
        N_("Report damaged levels, and go on with the sound ones"), NULL}},
      {CLI_TAKES_LIMITS,
       {"time-limit", 0, 0, text, &typed->time_limit, time_limit_help, N_("SECONDS")}},
      {CLI_TAKES_LIMITS,
       {"memory-limit", 0, 0, text, &typed->memory_limit,
        N_("Memory for searching (default: 1024; 0 for no limit)"), "MIB"}},
      {CLI_TAKES_LIMITS,
       {"threads", 0, 0, text, &typed->threads, N_("Threads to use (default: all cores)"), "N"}},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(common); i++)
    if (command->takes & common[i].when)
      add_entry(context, common[i].entry);
}

static GOptionContext *
new_context(const CliCommand *command, CliOptions *options, Typed *typed)
{
  GOptionContext *context =
      g_option_context_new(command->arguments != NULL ? _(command->arguments) : NULL);

  /* GLib's own --help exits on the spot, and would not notice a failure to write. */
  g_option_context_set_help_enabled(context, FALSE);
  if (command->options != NULL)
    g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
  add_common_entries(context, command, options, typed);
  add_entry(context, (GOptionEntry){"help", 'h', 0, G_OPTION_ARG_NONE, &typed->help,
                                    N_("Show this help"), NULL});
  add_entry(context,
            (GOptionEntry){G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->files});
  return context;
}

static char *
describe(GOptionContext *context, const CliCommand *command)
{
  g_autoptr(GString) summary = g_string_new(_(command->summary));
  g_autoptr(GString) footer = g_string_new(NULL);

  if (command->details != NULL)
    g_string_append_printf(summary, "\n\n%s", _(command->details));
  if (command->takes & (CLI_TAKES_JUDGE | CLI_NEEDS_JUDGE)) {
    g_auto(GStrv) ids = list_judges();
    g_autofree char *list = g_strjoinv(" ", ids);
    g_string_append_printf(footer, "%s\n  %s\n\n", _("Judges:"), list);
  }
  if (command->takes & CLI_TAKES_TEST_SET) {
    g_string_append_printf(footer, "%s\n", _("Layouts:"));
    for (const GwLayout *layout = gw_layouts; layout->id != NULL; layout++)
      g_string_append_printf(footer, "  %-14s%s\n", layout->id, _(layout->summary));
    g_string_append_c(footer, '\n');
  }
  g_string_append_printf(footer, "%s\n  gridwright-cli %s", _("Example:"), command->example);

  g_option_context_set_summary(context, summary->str);
  g_option_context_set_description(context, footer->str);
  return g_option_context_get_help(context, TRUE, NULL);
}

/* Cuts `words` at "--" and returns what followed it, or NULL if nothing did. */
static GStrv
take_program(GStrv words)
{
  while (*words != NULL && !g_str_equal(*words, "--"))
    words++;
  if (*words == NULL)
    return NULL;

  GStrv program = words[1] != NULL ? g_strdupv(words + 1) : NULL;
  for (; *words != NULL; words++)
    g_clear_pointer(words, g_free);
  return program;
}

gboolean
cli_options_parse(CliOptions *options, const CliCommand *command, char **arguments, char **help,
                  GError **error)
{
  g_auto(Typed) typed = {0};
  g_auto(GStrv) words = g_strdupv(arguments);
  g_autoptr(GOptionContext) context = new_context(command, options, &typed);

  if (command->takes & CLI_TAKES_PROGRAM)
    options->program = take_program(words);
  if (!g_option_context_parse_strv(context, &words, error))
    return FALSE;
  if (typed.help) {
    *help = describe(context, command);
    return TRUE;
  }

  if (options->files == NULL)
    options->files = g_new0(char *, 1);
  if (options->files[0] != NULL && !(command->takes & (CLI_TAKES_FILES | CLI_TAKES_EXACT_FILES))) {
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE, _("unexpected argument “%s”"), options->files[0]);
    return FALSE;
  }

  options->replace |= typed.force;
  options->ignore_limits |= typed.force;

  guint64 level = 0;
  if (!cli_parse_number("--level", typed.level, 1, GW_MAX_INPUT_LEVELS, &level, error))
    return FALSE;
  options->level = level;
  return parse_judge(options, typed.judge, (command->takes & CLI_NEEDS_JUDGE) != 0, error) &&
         parse_limits(&options->limits, &typed, error) &&
         parse_layout(options, typed.layout, error) &&
         cli_flatpak_check_output(options->output, error) &&
         parse_statement(options, typed.samples, error) &&
         parse_start(options, typed.start, error) && parse_moves(options, &typed, error);
}

void
cli_options_clear(CliOptions *options)
{
  g_strfreev(options->files);
  g_strfreev(options->program);
  g_free(options->output);
  g_free(options->title);
  g_clear_pointer(&options->samples, g_array_unref);
  g_free(options->moves);
}
