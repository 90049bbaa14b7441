#include "gw-toolchain.h"

#include "gw-error.h"
#include "gw-process.h"

#include <glib/gi18n.h>
#include <glob.h>
#include <stdlib.h>

enum {
  LOCATE_SECONDS = 60
};

/* Where the Flatpak's runtime mounts SDK extensions, and their branch for GNOME 50. */
#define EXTENSIONS "/usr/lib/sdk"
#define EXTENSION_BRANCH "25.08"

#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"

/* Not all of /etc, where root can read passwords, nor of /usr, where containers keep projects. */
static const char *const system_files[] = {
    "{,/usr,/usr/local}/{bin,sbin,lib*,include,share}",
    "/usr/*-linux-*",
    "{/nix/store,/gnu/store,/snap,/home/linuxbrew/.linuxbrew/Cellar}",
    "/etc/{ld[.-]*,localtime,clang*,java*,python*,crypto-policies,{ssl,pki/tls}/openssl.*}",
    "/dev/{zero,random,urandom}",
    "/proc/{cpuinfo,meminfo,stat}",
    "/sys/devices/system/cpu",
};

static gboolean
is_in_flatpak(void)
{
  return g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* Adds the paths that match a shell's pattern, in order. `folder` is taken as it is. */
static void
add_matches(GPtrArray *paths, const char *folder, const char *pattern)
{
  g_autoptr(GRegex) special = g_regex_new("[][*?{}\\\\]", G_REGEX_RAW, 0, NULL);
  g_autofree char *escaped = g_regex_replace(special, folder, -1, 0, "\\\\\\0", 0, NULL);
  g_autofree char *whole = g_strconcat(escaped, pattern, NULL);
  glob_t matches = {0};

  if (glob(whole, GLOB_BRACE, NULL, &matches) == 0)
    for (gsize i = 0; i < matches.gl_pathc; i++)
      g_ptr_array_add(paths, g_strdup(matches.gl_pathv[i]));
  globfree(&matches);
}

static char *
find_on_path(const char *name)
{
  g_autofree char *path = g_find_program_in_path(name);
  return path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
}

/* Any version of an extension will do. */
static char *
find_in_extensions(const char *name)
{
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *pattern = g_strconcat("/*/bin/", name, NULL);

  add_matches(paths, EXTENSIONS, pattern);
  return paths->len > 0 ? g_ptr_array_steal_index(paths, paths->len - 1) : NULL;
}

char *
gw_find_tool(const GwLanguage *language, const char *names, GError **error)
{
  g_auto(GStrv) list = g_strsplit(names, " ", 0);

  for (char **name = list; *name != NULL; name++) {
    char *path = find_on_path(*name);
    if (path != NULL || (is_in_flatpak() && (path = find_in_extensions(*name)) != NULL))
      return path;
  }

  if (is_in_flatpak() && language->extension != NULL) {
    g_autofree char *command = g_strdup_printf(
        "flatpak install --user flathub org.freedesktop.Sdk.Extension.%s//" EXTENSION_BRANCH,
        language->extension);
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("Testing a %1$s program needs an extension of the Flatpak. Install it with this "
                  "command, and start Gridwright again:\n%2$s"),
                language->name, command);
  } else {
    g_set_error(
        error, GW_ERROR, GW_ERROR_USAGE,
        is_in_flatpak()
            ? _("Testing a %1$s program needs “%2$s”, which the Flatpak does not have. Languages "
                "that it lacks need the native build of Gridwright.")
            : _("Testing a %1$s program needs “%2$s”, which is not installed or not on the PATH."),
        language->name, list[0]);
  }
  return NULL;
}

char *
gw_find_command(const char *name, GError **error)
{
  char *path = find_on_path(name);

  if (path == NULL) {
    g_autofree char *shown = g_filename_display_name(name);
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                is_in_flatpak()
                    ? _("“%s” cannot be run inside the Flatpak. Programs that it lacks need the "
                        "native build of Gridwright.")
                    : _("“%s” was not found, or is not a program that can be run."),
                shown);
  }
  return path;
}

/* Lets the tool be the one of that name in a toolchain's folder, if there is one. */
static void
prefer_in(char **tool, const char *folder)
{
  g_autofree char *name = g_path_get_basename(*tool);
  g_autofree char *path = g_build_filename(folder, "bin", name, NULL);

  if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE)) {
    g_free(*tool);
    *tool = g_steal_pointer(&path);
  }
}

/* A version manager's shim needs the user's files and environment, and takes several times as long
 * as a run. So it is asked once where the real tools are: unconfined, with no source near it. If it
 * cannot say, building will show what is wrong. */
static void
locate(GwToolchain *toolchain, const GwLanguage *language, GPtrArray *folders,
       GCancellable *cancellable)
{
  char **asked = toolchain->runner != NULL ? &toolchain->runner : &toolchain->builder;
  g_autofree char *command = g_strconcat("tool ", language->locate, NULL);
  g_auto(GStrv) argv = g_strsplit(command, " ", 0);
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);

  g_free(argv[0]);
  argv[0] = g_strdup(*asked);
  GwProcessOptions options = {(const char *const *)argv, folder, "", {LOCATE_SECONDS}};
  g_autoptr(GwProcess) process =
      folder != NULL ? gw_process_run(&options, cancellable, NULL) : NULL;
  if (process == NULL || !gw_process_succeeded(process))
    return;

  g_autoptr(GRegex) line =
      g_regex_new("^(?: *java\\.home = )?\\K/.*", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_string_append(process->output, process->errors->str);
  for (g_regex_match(line, process->output->str, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *path = g_match_info_fetch(match, 0);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
      prefer_in(&toolchain->builder, path);
      prefer_in(asked, path);
      g_ptr_array_add(folders, g_steal_pointer(&path));
    } else if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE)) {
      g_free(*asked);
      *asked = g_steal_pointer(&path);
    }
  }
}

/* A tool lies in FOLDER/bin. */
static void
add_tool(GPtrArray *readable, GPtrArray *folders, const char *tool)
{
  char *real = tool != NULL ? realpath(tool, NULL) : NULL;

  if (real != NULL) {
    g_ptr_array_add(readable, real);
    g_ptr_array_add(folders, g_canonicalize_filename("../..", real));
  }
}

/* Only the parts of a toolchain's folder that it needs, since the folder may be ~/.local or a
 * project. The home folder's own parts are the user's. */
static GStrv
list_readable(const GwToolchain *toolchain, const GwLanguage *language, GPtrArray *folders)
{
  g_autofree char *home = realpath(g_get_home_dir(), NULL);
  GPtrArray *readable = g_ptr_array_new();

  for (gsize i = 0; i < G_N_ELEMENTS(system_files); i++)
    add_matches(readable, "", system_files[i]);
  add_tool(readable, folders, toolchain->builder);
  add_tool(readable, folders, toolchain->runner);
  for (guint i = 0; i < folders->len; i++)
    if (g_strcmp0(folders->pdata[i], home) != 0)
      add_matches(readable, folders->pdata[i], language->parts);
  g_ptr_array_add(readable, NULL);
  return (GStrv)g_ptr_array_free(readable, FALSE);
}

static GStrv
list_variables(const GwToolchain *toolchain)
{
  /* By these some toolchains find their own files. */
  static const char *const kept[] = {"CONDA_PREFIX", "LD_LIBRARY_PATH"};
  g_autofree char *tools =
      g_path_get_dirname(toolchain->runner != NULL ? toolchain->runner : toolchain->builder);
  g_autofree char *path = g_strconcat(tools, ":" SYSTEM_PATH, NULL);
  GStrv variables = g_environ_setenv(NULL, "PATH", path, TRUE);

  variables = g_environ_setenv(variables, "LANG", "C.UTF-8", TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
    if (g_getenv(kept[i]) != NULL)
      variables = g_environ_setenv(variables, kept[i], g_getenv(kept[i]), TRUE);
  return variables;
}

GwToolchain *
gw_toolchain_find(const GwLanguage *language, GCancellable *cancellable, GError **error)
{
  g_autoptr(GwToolchain) toolchain = g_new0(GwToolchain, 1);
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);

  if ((toolchain->builder = gw_find_tool(language, language->builders, error)) == NULL ||
      (language->runners != NULL &&
       (toolchain->runner = gw_find_tool(language, language->runners, error)) == NULL))
    return NULL;
  if (language->locate != NULL)
    locate(toolchain, language, folders, cancellable);
  toolchain->readable = list_readable(toolchain, language, folders);
  toolchain->variables = list_variables(toolchain);
  return g_steal_pointer(&toolchain);
}

void
gw_toolchain_free(GwToolchain *toolchain)
{
  g_free(toolchain->builder);
  g_free(toolchain->runner);
  g_strfreev(toolchain->readable);
  g_strfreev(toolchain->variables);
  g_free(toolchain);
}
