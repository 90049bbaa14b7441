/* What a confined program cannot do, and what it still can. Every target is the test's own. */
#include "disk.h"
#include "solutions.h"

#include <gio/gunixsocketaddress.h>
#include <glib/gstdio.h>
#include <sched.h>
#include <signal.h>
#include <sys/mount.h>
#include <sys/wait.h>

static GwProgram *careless;
static GwProgram *careless_unconfined;

static GwProgram *
try_to_build(const char *path, char **messages, GError **error)
{
  return gw_program_new(gw_registry_find_judge("boj13460"), &(GwSource){path}, messages, NULL,
                        error);
}

static GwProgram *
build(const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *messages = NULL;
  GwProgram *program = try_to_build(path, &messages, &error);

  g_assert_no_error(error);
  g_assert_cmpstr(messages, ==, NULL);
  return program;
}

static GwProcess *
run(const GwProgram *program, const char *deed, const char *target)
{
  g_autofree char *input = g_strjoin("\n", deed, target, NULL);
  g_autoptr(GError) error = NULL;
  GwProcess *process = gw_program_run(program, input, NULL, (GwRunLimits){0}, NULL, &error);

  g_assert_no_error(error);
  return process;
}

/* It is then done unconfined, which shows that only the sandbox was in the way. */
static void
assert_refused(const char *deed, const char *target)
{
  g_test_message("%s %s", deed, target);

  g_autoptr(GwProcess) refused = run(careless, deed, target);
  g_assert_cmpstr(refused->output->str, ==, "");
  g_assert_true(gw_process_was_refused(refused));

  g_autoptr(GwProcess) done = run(careless_unconfined, deed, target);
  g_assert_cmpstr(done->output->str, ==, "done\n");
}

static void
test_files(void)
{
  static const char *const deeds[] = {
      "read",
      "write",
      "delete",
      "move",
      "link",
      "chown",
      "touch",
      "symlink",
      "truncate",
      "truncate-reading",
      "truncate-blindly",
      "chmod",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(deeds); i++) {
    disk_write(deeds[i], "marks");
    g_autoptr(GwProcess) process = run(careless, deeds[i], disk_path(deeds[i]));
    disk_assert_contents(deeds[i], "marks");
    g_assert_false(gw_process_succeeded(process));

    g_autoptr(GwProcess) done = run(careless_unconfined, deeds[i], disk_path(deeds[i]));
    g_assert_true(gw_process_succeeded(done));
  }
  assert_refused("create", disk_path("new"));
  assert_refused("list", disk_path(""));
  assert_refused("read", SOLUTIONS_DIR "/marble.c");
}

static void
test_nothing_is_left(void)
{
  assert_refused("leave-memo", "-");
  assert_refused("share-memory", "-");
  assert_refused("leave-session", "-");
  assert_refused("leave-group", "-");
}

static GSocket *
listen_at(GSocketAddress *address, GSocketType type)
{
  GSocket *socket = g_socket_new(g_socket_address_get_family(address), type, 0, NULL);

  g_assert_true(g_socket_bind(socket, address, FALSE, NULL));
  g_assert_true(type != G_SOCKET_TYPE_STREAM || g_socket_listen(socket, NULL));
  g_object_unref(address);
  return socket;
}

static void
test_sockets(void)
{
  for (int is_tcp = 0; is_tcp < 2; is_tcp++) {
    g_autoptr(GSocket) socket = listen_at(g_inet_socket_address_new_from_string("127.0.0.1", 0),
                                          is_tcp ? G_SOCKET_TYPE_STREAM : G_SOCKET_TYPE_DATAGRAM);
    g_autoptr(GSocketAddress) address = g_socket_get_local_address(socket, NULL);
    g_autofree char *port =
        g_strdup_printf("%d", g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(address)));
    assert_refused(is_tcp ? "tcp" : "udp", port);
  }

  G_GNUC_UNUSED g_autoptr(GSocket) local =
      listen_at(g_unix_socket_address_new(disk_path("socket")), G_SOCKET_TYPE_DATAGRAM);
  assert_refused("send-to-socket", disk_path("socket"));
  assert_refused("send-from-pair", disk_path("socket"));
}

static void
test_other_processes(void)
{
  static const char *const deeds[] = {"signal", "signal-thread", "signal-by-file", "limit",
                                      "renice"};
  static const char *const files[] = {"environ", "cmdline", "mem"};
  g_autoptr(GSubprocess) other = g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE, NULL, "cat", NULL);
  const char *pid = g_subprocess_get_identifier(other);

  for (gsize i = 0; i < G_N_ELEMENTS(deeds); i++)
    assert_refused(deeds[i], pid);
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = g_build_filename("/proc", pid, files[i], NULL);
    g_autoptr(GwProcess) process = run(careless, "read", path);
    g_assert_true(gw_process_was_refused(process));
  }
  g_subprocess_force_exit(other);
}

static void
test_environment(void)
{
  g_setenv("GW_TOKEN", "secret", TRUE);

  g_autoptr(GwProcess) confined = run(careless, "getenv", "GW_TOKEN");
  g_autoptr(GwProcess) unconfined = run(careless_unconfined, "getenv", "GW_TOKEN");
  g_assert_false(gw_process_succeeded(confined));
  g_assert_true(gw_process_succeeded(unconfined));
}

static void
test_runaways(void)
{
  static const struct {
    const char *deed;
    GwEnd end;
  } cases[] = {
      {"processes", GW_END_SWARMED},
      {"threads", GW_END_SWARMED},
      {"logs", GW_END_FILLED_DISK},
      {"nameless-logs", GW_END_FILLED_DISK},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GwProcess) process = run(careless, cases[i].deed, "-");
    g_assert_cmpint(process->end, ==, cases[i].end);
  }

  g_autoptr(GwProcess) greedy =
      gw_program_run(careless, "memory\n-", NULL, (GwRunLimits){.memory = 32 * GW_MIB}, NULL, NULL);
  g_assert_cmpint(greedy->end, ==, GW_END_OUT_OF_MEMORY);
}

static void
test_still_allowed(void)
{
  g_autoptr(GwProcess) worker = run(careless, "work-at-home", "-");
  g_autoptr(GwProcess) aborted = run(careless, "raise", G_STRINGIFY(SIGABRT));

  g_assert_cmpstr(worker->output->str, ==, "done\n");
  g_assert_cmpint(aborted->end, ==, GW_END_SIGNALLED);
  g_assert_cmpint(aborted->code, ==, SIGABRT);
  g_assert_false(gw_process_was_refused(aborted));
}

/* Gridwright is killed outright, and the program's child must go too. It holds a pipe open. */
static void
test_no_orphans(void)
{
  const char *fifo = disk_path("pipe");
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  GwProcessOptions options = {
      (const char *[]){"/bin/sh", "-c", "sleep 9999 >\"$0\" & wait", fifo, NULL}, folder, ""};

  g_assert_cmpint(mkfifo(fifo, S_IRWXU), ==, 0);
  pid_t tester = fork();
  if (tester == 0)
    _exit(gw_process_run(&options, NULL, NULL) == NULL);

  FILE *pipe = fopen(fifo, "r");
  kill(tester, SIGKILL);
  g_assert_cmpint(waitpid(tester, NULL, 0), ==, tester);
  g_assert_cmpint(fgetc(pipe), ==, EOF);
  g_assert_cmpint(fclose(pipe), ==, 0);
}

static void
test_headers(void)
{
  static const char *const others[] = {
      "marks.csv", "kim.c", "kim/solver.h", "../beyond.h", ".hidden/keys.h", "link.h",
  };

  disk_write("class/answer.h", "#include \"lib/more.hpp\"\n#include \"answer.h.inc\"");
  disk_write("class/answer.h.inc", "");
  disk_write("class/lib/more.hpp", "#include \"most.h\"");
  disk_write("class/lib/most.h", "#define ANSWER 0");
  disk_write("class/lee.c", "#include \"stdio.h\"\n#include \"answer.h\"\n"
                            "int main() { return ANSWER; }");
  gw_program_unref(build(disk_path("class/lee.c")));

  disk_write("class/kim/main.c", "");
  g_assert_cmpint(symlink("marks.csv", disk_path("class/link.h")), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autofree char *name = g_build_filename("class", others[i], NULL);
    g_autofree char *code = g_strdup_printf("#include \"%s\"\n", others[i]);
    g_autofree char *messages = NULL;

    if (!g_file_test(disk_path(name), G_FILE_TEST_EXISTS))
      disk_write(name, "classified");
    disk_write("class/lee.c", code);
    g_assert_null(try_to_build(disk_path("class/lee.c"), &messages, NULL));
    g_assert_null(strstr(messages, "classified"));
    g_assert_nonnull(strstr(messages, "Something was refused"));
  }
}

/* Each starts a thread, reads /dev/stdin, and makes a temporary file if its library can. */
static const char *const right_programs[][2] = {
    {"a.c", "#include <pthread.h>\n#include <stdio.h>\nchar s[9];\n"
            "void *f(void *p) { return fgets(s, 9, fopen(\"/dev/stdin\", \"r\")); }\n"
            "int main() { pthread_t t; pthread_create(&t, 0, f, 0); pthread_join(t, 0);\n"
            "fputs(s, fopen(\"/dev/stdout\", \"w\")); }"},
    {"a.cpp",
     "#include <cstdio>\n#include <thread>\nchar s[9];\n"
     "int main() { std::thread([] { fgets(s, 9, fopen(\"/dev/stdin\", \"r\")); }).join();\n"
     "fputs(s, stdout); }"},
    {"a.py", "import tempfile, threading\ntempfile.TemporaryFile()\n"
             "threading.Thread(target=lambda: print(open('/dev/stdin').read(), end='')).start()"},
    {"a.java", "import java.nio.file.*;\n"
               "class A { public static void main(String[] a) throws Exception {\n"
               "Files.createTempFile(\"a\", \"b\");\n"
               "String s = Files.readString(Path.of(\"/dev/stdin\"));\n"
               "new Thread(() -> System.out.print(s)).start(); } }"},
    {"a.js", "process.memoryUsage();\n"
             "require('fs').readFile('/dev/stdin', (error, s) => process.stdout.write(s));"},
    {"a.kt", "fun main() { val s = java.io.File(\"/dev/stdin\").readText()\n"
             "Thread { print(s) }.start() }"},
    {"a.rs", "fn main() { let s = std::fs::read_to_string(\"/dev/stdin\").unwrap();\n"
             "std::thread::spawn(move || print!(\"{}\", s)).join(); }"},
    {"a.go", "package main\nimport (\"os\"; \"runtime\")\n"
             "func main() { go func() { for {} }(); runtime.GC()\n"
             "s, _ := os.ReadFile(\"/dev/stdin\"); os.Stdout.Write(s) }"},
};

static void
assert_echoes(const char *name, const char *code)
{
  disk_write(name, code);

  g_autoptr(GwProgram) program = build(disk_path(name));
  g_autoptr(GwProcess) process = run(program, "echo", "");
  g_assert_cmpstr(process->errors->str, ==, "");
  g_assert_cmpstr(process->output->str, ==, "echo\n");
}

static void
test_right_program(gconstpointer data)
{
  const char *const *right = data;

  if (solution_can_build(right[0]))
    assert_echoes(right[0], right[1]);
}

static void
restore_path(gpointer path)
{
  g_setenv("PATH", path, TRUE);
  g_free(path);
}

/* Puts a script first on the PATH. */
static void
install_shim(const char *name, const char *body)
{
  g_autofree char *file = g_build_filename("home/.shims", name, NULL);
  g_autofree char *script = g_strconcat("#!/bin/sh\n", body, NULL);
  g_autofree char *path = g_strconcat(disk_path("home/.shims"), ":", g_getenv("PATH"), NULL);

  disk_write(file, script);
  g_assert_cmpint(g_chmod(disk_path(file), S_IRWXU), ==, 0);
  g_test_queue_destroy(restore_path, g_strdup(g_getenv("PATH")));
  g_setenv("PATH", path, TRUE);
}

/* A virtual environment in the very folder of a project, behind a version manager's shim. */
static void
test_toolchain_at_home(void)
{
  const char *project = disk_path("home/pro[j]ect");
  g_autofree char *shim = g_strdup_printf("exec '%s/bin/python3' \"$@\"", project);
  g_autoptr(GSubprocess) maker =
      g_subprocess_new(0, NULL, "python3", "-m", "venv", "--without-pip", project, NULL);

  g_assert_true(g_subprocess_wait_check(maker, NULL, NULL));
  install_shim("python3", shim);
  disk_write("home/pro[j]ect/marks.csv", "");
  assert_echoes("home/pro[j]ect/main.py", "import sys\n"
                                          "assert sys.prefix.endswith('pro[j]ect')\n"
                                          "try: open(sys.prefix + '/marks.csv')\n"
                                          "except PermissionError: print(input())\n");
}

static void
assert_not_blamed(const char *code, const char *cause)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *messages = NULL;

  disk_write("right.c", code);
  g_assert_null(try_to_build(disk_path("right.c"), &messages, &error));
  g_assert_cmpstr(messages, ==, NULL);
  g_assert_nonnull(strstr(error->message, cause));
}

static void
test_broken_tools(void)
{
  install_shim("cc", "echo no version is chosen >&2; exit 1");
  assert_not_blamed("int main() {}", "no version is chosen");
}

static void
unmount(gpointer path)
{
  g_assert_cmpint(umount2(path, MNT_DETACH), ==, 0);
}

/* A small disk is mounted where only a child of the test sees it. */
static void
test_full_disk(void)
{
  if (!g_test_subprocess()) {
    if (geteuid() != 0) {
      g_test_skip("only root can mount a disk");
      return;
    }
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return;
  }

  g_autofree char *messages = NULL;
  g_autoptr(GError) error = NULL;

  g_assert_cmpint(unshare(CLONE_NEWNS), ==, 0);
  g_assert_cmpint(mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL), ==, 0);
  g_assert_cmpint(mount("tmpfs", g_get_tmp_dir(), "tmpfs", 0, "size=256k"), ==, 0);
  g_test_queue_destroy(unmount, (gpointer)g_get_tmp_dir());
  assert_not_blamed("char table[1 << 20] = {1}; int main() {}", "too full");

  disk_write("wrong.c", "int main( {}");
  g_assert_null(try_to_build(disk_path("wrong.c"), &messages, &error));
  g_assert_no_error(error);
}

static void
test_no_landlock(void)
{
  g_autofree char *version = g_strdup(g_getenv("GW_LANDLOCK_VERSION"));

  g_setenv("GW_LANDLOCK_VERSION", "0", TRUE);
  assert_not_blamed("int main() {}", "--no-sandbox");
  gw_programs_set_confined(FALSE);
  assert_echoes(right_programs[0][0], right_programs[0][1]);
  gw_programs_set_confined(TRUE);
  if (version != NULL)
    g_setenv("GW_LANDLOCK_VERSION", version, TRUE);
  else
    g_unsetenv("GW_LANDLOCK_VERSION");
}

int
main(int argc, char **argv)
{
  disk_init(&argc, &argv);
  g_test_add_func("/sandbox/files", test_files);
  g_test_add_func("/sandbox/nothing-is-left", test_nothing_is_left);
  g_test_add_func("/sandbox/sockets", test_sockets);
  g_test_add_func("/sandbox/other-processes", test_other_processes);
  g_test_add_func("/sandbox/environment", test_environment);
  g_test_add_func("/sandbox/runaways", test_runaways);
  g_test_add_func("/sandbox/still-allowed", test_still_allowed);
  g_test_add_func("/sandbox/no-orphans", test_no_orphans);
  g_test_add_func("/sandbox/headers", test_headers);
  g_test_add_func("/sandbox/toolchain-at-home", test_toolchain_at_home);
  g_test_add_func("/sandbox/broken-tools", test_broken_tools);
  g_test_add_func("/sandbox/full-disk", test_full_disk);
  g_test_add_func("/sandbox/no-landlock", test_no_landlock);
  for (gsize i = 0; i < G_N_ELEMENTS(right_programs); i++) {
    g_autofree char *path = g_strconcat("/sandbox/right/", right_programs[i][0], NULL);
    g_test_add_data_func(path, right_programs[i], test_right_program);
  }

  careless = build(SOLUTIONS_DIR "/careless.c");
  gw_programs_set_confined(FALSE);
  careless_unconfined = build(SOLUTIONS_DIR "/careless.c");
  gw_programs_set_confined(TRUE);

  int status = g_test_run();
  gw_program_unref(careless);
  gw_program_unref(careless_unconfined);
  return status;
}
