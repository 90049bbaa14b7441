#include "gw-program.h"

#include "gw-data-files.h"
#include "gw-drivers.h"
#include "gw-error.h"
#include "gw-headers.h"
#include "gw-java.h"
#include "gw-sandbox.h"
#include "gw-solved-level.h"
#include "gw-text.h"
#include "gw-toolchain.h"
#include "gw-zip.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdatomic.h>
#include <string.h>

enum {
  BUILD_SECONDS = 120,
  STACK_MIB = 256,
};

#define RESULT_NAME "gridwright-result"
#define DRIVER_NAME "GridwrightDriver"

struct GwProgram {
  GStrv argv;
  gboolean is_function;
  GStrv file_names;
  gboolean is_supplied;

  /* For a source file. */
  GwScratch *top;  /* holds all its files */
  char *folder;    /* that of the source, at or below the top */
  GStrv helpers;   /* for @HELPERS@ */
  char *copy_name; /* of the source in the folder */
  char *real_name; /* fit to show */
  GwToolchain *toolchain;
  gboolean is_confined;
};

static atomic_bool runs_unconfined;

void
gw_programs_set_confined(gboolean confined)
{
  runs_unconfined = !confined;
}

gboolean
gw_programs_can_run(GError **error)
{
  if (runs_unconfined || gw_sandbox_is_available())
    return TRUE;
  g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE,
                      _("This system cannot confine programs, which needs Linux 5.13 or later with "
                        "Landlock. If you trust them, --no-sandbox runs them with your rights."));
  return FALSE;
}

const char *
gw_program_explain_refusal(void)
{
  return _("Something was refused to the program. As on a judge, it cannot use the network, signal "
           "other processes, or reach files that are not its own.");
}

/* Runs the program or its builder. If it is confined, it may read the toolchain's files and `own`.
 */
static GwProcess *
run(const GwProgram *program, GwProcessOptions options, const char *const *own,
    GCancellable *cancellable, GError **error)
{
  g_auto(GStrv) readable = NULL;

  if (program->is_confined) {
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_strv_builder_addv(paths, (const char **)program->toolchain->readable);
    g_strv_builder_addv(paths, (const char **)own);
    readable = g_strv_builder_end(paths);
    options.readable = (const char *const *)readable;
    options.variables = (const char *const *)program->toolchain->variables;
  }
  return gw_process_run(&options, cancellable, error);
}

/* A table from "@NAME@" to what it stands for; see GwLanguage. Takes the value. */
static void
define(GHashTable *names, const char *name, char *value)
{
  g_hash_table_insert(names, (gpointer)name, value);
}

static gboolean
append_value(const GMatchInfo *match, GString *result, gpointer names)
{
  g_autofree char *name = g_match_info_fetch(match, 0);
  g_string_append(result, g_hash_table_lookup(names, name));
  return FALSE;
}

static char *
expand(const char *text, GHashTable *names)
{
  g_autoptr(GRegex) regex = g_regex_new("@[A-Z]+@", 0, 0, NULL);
  return g_regex_replace_eval(regex, text, -1, 0, 0, append_value, names, NULL);
}

/* Splits first, so that a path with spaces stays one word. */
static GStrv
expand_command(const GwProgram *program, const char *command, GHashTable *names)
{
  g_auto(GStrv) templates = g_strsplit(command, " ", 0);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  for (char **template = templates; *template != NULL; template ++) {
    if (g_str_equal(*template, "@HELPERS@")) {
      g_strv_builder_addv(words, (const char **)program->helpers);
      continue;
    }

    g_autofree char *word = expand(*template, names);
    if (word[0] != '\0')
      g_strv_builder_add(words, word);
  }
  return g_strv_builder_end(words);
}

static char *
load_source(const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  g_autoptr(GBytes) bytes =
      stream != NULL ? gw_read_stream(G_INPUT_STREAM(stream), cancellable, error) : NULL;

  return bytes != NULL ? gw_source_decode(path, bytes, error) : NULL;
}

/* Such bytes do no harm in a comment, so they are mentioned only after a failure. */
static void
advise_on_encoding(const char *source, char **messages)
{
  if (*messages == NULL || strstr(source, GW_UNDECODED) == NULL)
    return;

  g_autofree char *said = g_strchomp(*messages);
  *messages = g_strconcat(said, "\n",
                          _("This file has bytes that are not UTF-8. If they stand outside its "
                            "comments, save it as UTF-8."),
                          "\n", NULL);
}

static gboolean
write_driver(const GwProgram *program, const GwLanguage *language, const GwPuzzle *puzzle,
             const char *suffix, GHashTable *names, GError **error)
{
  g_autofree char *resource = g_strconcat("/drivers/", suffix, NULL);
  g_autoptr(GBytes) template = g_resource_lookup_data(gw_drivers_get_resource(), resource, 0, NULL);
  GString *pieces = g_string_new(NULL);

  for (int piece = 0; language->piece != NULL && piece < gw_puzzle_n_level_pieces(puzzle); piece++)
    g_string_append_printf(pieces, language->piece, piece);
  define(names, "@PIECES@", g_string_free(pieces, FALSE));
  define(names, "@FUNCTION@", g_strdup(puzzle->test_kit->function));

  g_autofree char *driver = expand(g_bytes_get_data(template, NULL), names);
  define(names, "@CLASS@", g_strdup(DRIVER_NAME));
  define(names, "@ENTRY@", g_strconcat(DRIVER_NAME ".", suffix, NULL));
  define(names, "@DRIVER@", g_strconcat(DRIVER_NAME ".", suffix, NULL));
  return gw_scratch_write(program->folder, g_hash_table_lookup(names, "@ENTRY@"), driver, error);
}

static gboolean
write_below(const GwScratch *top, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename(top, name, NULL);
  g_autofree char *parent = g_path_get_dirname(path);

  (void)g_mkdir_with_parents(parent, S_IRWXU);
  return gw_scratch_write(top, name, text, error);
}

/* The copy has a plain name, so that no tool takes it for an option or for one of its modules. */
static gboolean
write_sources(GwProgram *program, const GwLanguage *language, const GwPuzzle *puzzle,
              const char *source, GHashTable *names, GError **error)
{
  g_autofree char *suffix = g_strndup(language->suffixes, strcspn(language->suffixes, " "));

  if (language->names_matter) {
    g_auto(GwJavaNames) java =
        gw_java_find_names(source, program->is_function ? puzzle->test_kit->function : "main");
    program->copy_name = g_steal_pointer(&java.file);
    define(names, "@CLASS@", g_steal_pointer(&java.class));
  } else {
    program->copy_name = g_strconcat("gridwright_source.", suffix, NULL);
  }
  define(names, "@FOLDER@", g_strdup(program->folder));
  define(names, "@SOURCE@", g_strdup(program->copy_name));
  define(names, "@ENTRY@", g_strdup(program->copy_name));
  define(names, "@DRIVER@", g_strdup(""));
  if (program->real_name == NULL)
    program->real_name = g_strconcat("main.", suffix, NULL);

  g_autofree char *code =
      program->is_function ? gw_language_fit_to_driver(language, source) : g_strdup(source);
  return write_below(program->folder, program->copy_name, code, error) &&
         (!program->is_function || write_driver(program, language, puzzle, suffix, names, error));
}

/* Go insists that the files beside the source are named as that is. */
static char *
path_from_folder(const GwProgram *program, const char *name)
{
  g_autofree char *path = g_canonicalize_filename(name, program->top);
  gsize length = strlen(program->folder);

  return g_str_has_prefix(path, program->folder) && path[length] == '/'
             ? g_strconcat(".", path + length, NULL)
             : g_steal_pointer(&path);
}

/* What the builder is told of a helper: where a header lies, and a source that is not included. */
static void
name_helper(GStrvBuilder *words, const char *path, const char *all_code)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *quoted = g_strconcat(strrchr(path, '/') + 1, "\"", NULL);

  if (gw_is_header(path))
    g_strv_builder_add_many(words, "-iquote", folder, NULL);
  else if (strstr(all_code, "#include") == NULL || strstr(all_code, quoted) == NULL)
    g_strv_builder_add(words, path);
}

/* Each keeps its place, so that the files find each other as they did at home. */
static gboolean
write_helpers(GwProgram *program, const GwLanguage *language, const GPtrArray *helpers,
              GString *all_code, GError **error)
{
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  for (guint i = 0; helpers != NULL && i < helpers->len; i++) {
    const GwStoredFile *helper = helpers->pdata[i];
    g_autofree char *text = g_bytes_get_size(helper->bytes) > 0
                                ? gw_source_decode(helper->name, helper->bytes, error)
                                : g_strdup("");
    if (text == NULL)
      return FALSE;

    g_autofree char *folder = g_path_get_dirname(helper->name);
    g_auto(GwJavaNames) java =
        language->names_matter ? gw_java_find_names(text, "main") : (GwJavaNames){0};
    /* A file with no public class can keep its name, and must not take the program's. */
    g_autofree char *name = java.file != NULL && !g_str_equal(java.file, "Main.java")
                                ? g_build_filename(folder, java.file, NULL)
                                : g_strdup(helper->name);
    g_autofree char *code = program->is_function && language->package != NULL
                                ? gw_language_fit_to_driver(language, text)
                                : g_strdup(text);
    if (!write_below(program->top, name, code, error))
      return FALSE;
    g_string_append(all_code, text);
    g_ptr_array_add(paths, path_from_folder(program, name));
  }
  for (guint i = 0; i < paths->len; i++)
    name_helper(words, paths->pdata[i], all_code->str);
  program->helpers = g_strv_builder_end(words);
  return TRUE;
}

/* Messages should speak of the file that the person knows. */
static void
restore_name(const GwProgram *program, GString *messages)
{
  if (program->folder == NULL)
    return;

  g_autofree char *prefix = g_strconcat(program->folder, "/", NULL);
  g_autofree char *top_prefix = g_strconcat(program->top, "/", NULL);
  g_string_replace(messages, prefix, "", 0);
  g_string_replace(messages, top_prefix, "", 0);
  g_string_replace(messages, program->copy_name, program->real_name, 0);
}

static GwProcess *
run_builder(const GwProgram *program, const char *command, GHashTable *names, GStrv readable,
            GCancellable *cancellable, GError **error)
{
  g_auto(GStrv) argv = expand_command(program, command, names);
  GwProcessOptions options = {(const char *const *)argv, program->folder, "",
                              .limits = {BUILD_SECONDS, .memory = GW_MAX_MEMORY_MIB * GW_MIB}};
  return run(program, options, (const char *const *)readable, cancellable, error);
}

static char *
describe_failure(const GwProgram *program, GwProcess *builder)
{
  restore_name(program, builder->errors);

  g_autofree char *said = gw_output_excerpt(builder->errors);
  const char *cause = builder->end == GW_END_TIMED_OUT ? _("The compiler took too long.")
                      : builder->end > GW_END_TIMED_OUT
                          ? _("The compiler was stopped, since it took too much of the machine.")
                      : gw_process_was_refused(builder) ? gw_program_explain_refusal()
                                                        : NULL;
  return g_strchug(g_strjoin("\n", said, cause, NULL));
}

static gboolean
compile(const GwProgram *program, const GwLanguage *language, GHashTable *names, GStrv readable,
        char **messages, GCancellable *cancellable, GError **error)
{
  g_autoptr(GwProcess) first =
      run_builder(program, language->build, names, readable, cancellable, error);

  if (first == NULL || gw_process_succeeded(first))
    return first != NULL;
  if (language->retry != NULL && first->end == GW_END_EXITED) {
    g_autofree char *command = g_strjoin(" ", language->build, language->retry, NULL);
    g_autoptr(GwProcess) retry = run_builder(program, command, names, readable, cancellable, error);
    if (retry == NULL || gw_process_succeeded(retry))
      return retry != NULL;
  }
  *messages = describe_failure(program, first);
  return FALSE;
}

/* The source has its text, even if it has a path. */
static GwProgram *
build(const GwJudge *judge, const GwLanguage *language, const GwSource *source,
      gboolean is_function, char **messages, GCancellable *cancellable, GError **error)
{
  g_autoptr(GwProgram) program = g_atomic_rc_box_new0(GwProgram);
  g_autoptr(GString) all_code = g_string_new(source->text);
  const char *path = source->path;

  program->is_confined = !runs_unconfined;
  program->is_function = is_function;
  program->real_name = path != NULL || source->name != NULL ? gw_source_describe(source) : NULL;
  if ((program->toolchain = gw_toolchain_find(language, cancellable, error)) == NULL ||
      (program->top = gw_scratch_new(error)) == NULL)
    return NULL;

  g_autofree char *below = g_path_get_dirname(source->helpers != NULL ? source->name : "");
  program->folder = g_canonicalize_filename(below, program->top);
  if (!write_helpers(program, language, source->helpers, all_code, error))
    return NULL;
  program->file_names = gw_data_files_in_code(is_function ? "" : all_code->str);

  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  g_autofree char *absolute = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
  char *home = path != NULL ? g_path_get_dirname(absolute) : g_strdup(program->folder);
  define(names, "@HOME@", home);
  define(names, "@BUILDER@", g_strdup(program->toolchain->builder));
  define(names, "@RUNNER@", g_strdup(program->toolchain->runner));
  define(names, "@MACRO@", g_strdup(judge->macro != NULL ? judge->macro : "ONLINE_JUDGE"));

  g_auto(GStrv) readable = path != NULL ? gw_headers_find(source->text, home)
                                        : g_strdupv((char *[]){program->top, NULL});
  if (!write_sources(program, language, judge->puzzle, source->text, names, error) ||
      !compile(program, language, names, readable, messages, cancellable, error))
    return NULL;

  program->argv = expand_command(program, language->run, names);
  /* A confined linker cannot set the mode of what it makes. */
  if (language->runners == NULL)
    (void)g_chmod(program->argv[0], S_IRWXU);
  return g_steal_pointer(&program);
}

/* Code is blamed for not building only if the tools can build something. */
static gboolean
check_tools(const GwJudge *judge, const GwLanguage *language, GCancellable *cancellable,
            GError **error)
{
  g_autofree char *messages = NULL;
  g_autoptr(GwProgram) blank = build(judge, language, &(GwSource){.text = language->blank}, FALSE,
                                     &messages, cancellable, error);

  if (messages != NULL)
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                runs_unconfined
                    ? _("The tools for %1$s cannot build even an empty program:\n%2$s")
                    : _("The tools for %1$s cannot build even an empty program. If they work only "
                        "unconfined, and you trust the program, use --no-sandbox.\n%2$s"),
                language->name, messages);
  return blank != NULL;
}

static GwProgram *
new_command(const char *const *command, GError **error)
{
  char *path = gw_find_command(command[0], error);

  if (path == NULL)
    return NULL;

  GwProgram *program = g_atomic_rc_box_new0(GwProgram);
  program->argv = g_new0(char *, g_strv_length((char **)command) + 1);
  program->argv[0] = path;
  for (int i = 1; command[i] != NULL; i++)
    program->argv[i] =
        g_file_test(command[i], G_FILE_TEST_EXISTS) && !g_path_is_absolute(command[i])
            ? g_canonicalize_filename(command[i], NULL)
            : g_strdup(command[i]);
  program->file_names = gw_data_files_in_command((const char *const *)program->argv);
  return program;
}

const char *
gw_program_function_for(const GwJudge *judge)
{
  return judge->notation == GW_NOTATION_ARGUMENTS ? gw_puzzle_kit(judge->puzzle)->function : NULL;
}

GwProgram *
gw_program_new(const GwJudge *judge, const GwSource *source, char **messages,
               GCancellable *cancellable, GError **error)
{
  const char *path = source->path;

  if (path == NULL && source->text == NULL)
    return new_command(source->command, error);

  const char *name = path != NULL ? path : source->name;
  const GwLanguage *language =
      name != NULL ? gw_language_of(name, error) : gw_language_recognise(source->text, error);
  if (language == NULL || !gw_programs_can_run(error))
    return NULL;

  g_autofree char *code =
      path != NULL ? load_source(path, cancellable, error) : g_strdup(source->text);
  if (code == NULL)
    return NULL;

  gboolean is_function = gw_program_function_for(judge) != NULL;
  GwSource loaded = *source;
  loaded.text = code;
  GwProgram *program = build(judge, language, &loaded, is_function, messages, cancellable, error);
  if (*messages != NULL && !check_tools(judge, language, cancellable, error))
    g_clear_pointer(messages, g_free);
  advise_on_encoding(code, messages);
  return program;
}

GwProgram *
gw_program_ref(GwProgram *program)
{
  return g_atomic_rc_box_acquire(program);
}

static void
clear_program(gpointer data)
{
  GwProgram *program = data;

  g_strfreev(program->argv);
  g_strfreev(program->file_names);
  g_clear_pointer(&program->top, gw_scratch_free);
  g_free(program->folder);
  g_strfreev(program->helpers);
  g_free(program->copy_name);
  g_free(program->real_name);
  g_clear_pointer(&program->toolchain, gw_toolchain_free);
}

void
gw_program_unref(GwProgram *program)
{
  g_atomic_rc_box_release_full(program, clear_program);
}

const char *const *
gw_program_get_file_names(const GwProgram *program)
{
  return (const char *const *)program->file_names;
}

void
gw_program_set_supplied(GwProgram *program, gboolean is_supplied)
{
  program->is_supplied = is_supplied;
}

gboolean
gw_program_is_supplied(const GwProgram *program)
{
  return program->is_supplied;
}

gboolean
gw_program_is_function(const GwProgram *program)
{
  return program->is_function;
}

/* What each driver takes: the size, the tiles, and a row and a column for each piece. */
static void
add_arguments(GStrvBuilder *builder, const GwLevel *level)
{
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "%d %d", level->rows, level->cols);
  for (GwCell cell = 0; cell < gw_level_area(level); cell++)
    g_string_append_printf(text, " %c", level->puzzle->tiles[level->tiles[cell]].symbol);
  for (int piece = 0; piece < gw_puzzle_n_level_pieces(level->puzzle); piece++)
    g_string_append_printf(text, " %d %d", gw_level_row(level, level->pieces[piece]),
                           gw_level_col(level, level->pieces[piece]));

  g_auto(GStrv) words = gw_split_words(text->str);
  g_strv_builder_addv(builder, (const char **)words);
}

GwProcess *
gw_program_run(const GwProgram *program, const char *input, const GwLevel *level,
               GwRunLimits limits, GCancellable *cancellable, GError **error)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(error);
  if (folder == NULL)
    return NULL;
  if (program->is_supplied)
    gw_data_files_write(gw_program_get_file_names(program), folder, input);

  g_autofree char *result_path = g_build_filename(folder, RESULT_NAME, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_addv(builder, (const char **)program->argv);
  if (program->is_function) {
    g_strv_builder_add(builder, result_path);
    add_arguments(builder, level);
  }

  g_auto(GStrv) argv = g_strv_builder_end(builder);
  GwProcessOptions options = {(const char *const *)argv, folder, input, limits,
                              program->is_function};
  if (program->folder != NULL) {
    options.stack = STACK_MIB * GW_MIB;
    options.limits.memory = limits.memory > 0 ? limits.memory : GW_MAX_MEMORY_MIB * GW_MIB;
  }

  GwProcess *process =
      run(program, options, (const char *[]){program->top, NULL}, cancellable, error);
  if (process == NULL)
    return NULL;

  if (program->is_function)
    gw_scratch_read(folder, RESULT_NAME, GW_MAX_OUTPUT_MIB * GW_MIB, process->output);
  if (program->is_supplied)
    gw_data_files_read(gw_program_get_file_names(program), folder, process->output);
  restore_name(program, process->errors);
  return process;
}
