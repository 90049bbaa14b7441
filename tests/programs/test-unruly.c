/* Programs that misbehave, and files that are awkward. */
#include "entries.h"
#include "gw-java.h"
#include "gw-process.h"
#include "solutions.h"

#include <string.h>

static GwReport *
stress_script(const char *script, double run_seconds)
{
  GwStressOptions options = solution_stress_options(gw_registry_find_judge("boj13460"));
  g_autoptr(GError) error = NULL;

  options.source.command = (const char *[]){"sh", "-c", script, NULL};
  options.run.seconds = run_seconds;
  GwReport *report = gw_stress_test(&options, NULL, NULL, &error);
  g_assert_no_error(error);
  return report;
}

static void
test_verdicts(void)
{
  static const struct {
    const char *script;
    GwVerdict verdict;
    const char *explanation;
  } cases[] = {
      {"true", GW_VERDICT_WRONG_ANSWER, "Shrunk from 5×7 to"},
      {"printf '\\0\\377\\033[2J'", GW_VERDICT_WRONG_ANSWER, "Shrunk"},
      {"echo 'N M'; seq -1 10", GW_VERDICT_EXTRA_OUTPUT, "other lines"},
      {"echo oops >&2; exit 7", GW_VERDICT_CRASH, "exit status 7"},
      {"kill -SEGV $$", GW_VERDICT_CRASH, "signal 11"},
      {"yes", GW_VERDICT_FLOOD, "4 MiB"},
      {"exec sleep 600 >&- 2>&-", GW_VERDICT_TIME_OUT, "after 0.2 s"},
      {"yes >&2", GW_VERDICT_TIME_OUT, "still running"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GwReport) report =
        stress_script(cases[i].script, cases[i].verdict == GW_VERDICT_TIME_OUT ? 0.2 : 0);
    g_assert_cmpint(report->verdict, ==, cases[i].verdict);
    g_assert_nonnull(strstr(report->explanation, cases[i].explanation));
    g_assert_cmpint(gw_level_area(entries_level(report->entries, 0)), ==, 15);
    g_assert_true(g_utf8_validate(report->output, -1, NULL));
    g_assert_null(strchr(report->output, '\033'));
    g_assert_cmpuint(strlen(report->output), <, 1000);
  }
}

/* The first run hangs, as any may on a busy machine. */
static void
test_false_time_out(void)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  GwStressOptions options = solution_stress_options(gw_registry_find_judge("boj13460"));

  options.source.command =
      (const char *[]){"sh", "-c", "mkdir \"$0/ran\" && exec sleep 600; echo -1", folder, NULL};
  options.limits.threads = 1;
  options.max_runs = 1;
  options.run.seconds = 2;
  g_autoptr(GwReport) report = gw_stress_test(&options, NULL, NULL, NULL);
  g_assert_cmpint(report->verdict, ==, GW_VERDICT_NO_FAILURE);
  g_assert_cmpuint(report->n_levels, ==, 1);
}

/* The program needs a fifth of the limit, and shares its one core with nine that never rest. */
static void
test_busy_machine(void)
{
  static const char source[] = "#define _GNU_SOURCE\n#include <sched.h>\n#include <stdio.h>\n"
                               "#include <time.h>\n#include <unistd.h>\n"
                               "int main() { cpu_set_t one = {0}; CPU_SET(sched_getcpu(), &one);\n"
                               "sched_setaffinity(0, sizeof one, &one);\n"
                               "for (int i = 0; i < 9; i++) if (fork() == 0) for (;;);\n"
                               "while (clock() < CLOCKS_PER_SEC / 10);\nputs(\"-1\"); }";
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *path = g_build_filename(folder, "crowded.c", NULL);
  GwStressOptions options = solution_stress_options(gw_registry_find_judge("boj13460"));

  if (!g_file_test("/proc/self/schedstat", G_FILE_TEST_EXISTS)) {
    g_test_skip("this kernel does not say how long a process waits");
    return;
  }
  if (!solution_can_build(path))
    return;
  g_file_set_contents(path, source, -1, NULL);
  options.source.path = path;
  options.limits.threads = 1;
  options.max_runs = 1;
  options.run.seconds = 0.5;
  options.shrink_seconds = 1e-6;
  g_autoptr(GwReport) report = gw_stress_test(&options, NULL, NULL, NULL);
  g_assert_cmpint(report->verdict, ==, GW_VERDICT_NO_FAILURE);
}

/* A process that nobody has reaped yet has no command line. */
static void
wait_until_gone(const char *pid)
{
  g_autofree char *path = g_strdup_printf("/proc/%ld/cmdline", strtol(pid, NULL, 10));

  for (gsize length = 1; length > 0; g_usleep(1000)) {
    g_autofree char *line = NULL;
    g_file_get_contents(path, &line, &length, NULL);
    length = line != NULL ? length : 0;
  }
}

static void
test_children_end(void)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  GwProcessOptions options = {(const char *[]){"/bin/sh", "-c", "sleep 9999 & echo $!", NULL},
                              folder, ""};
  g_autoptr(GwProcess) process = gw_process_run(&options, NULL, NULL);

  g_assert_true(gw_process_succeeded(process));
  g_assert_cmpuint(process->output->len, >, 1);
  wait_until_gone(process->output->str);
}

typedef struct {
  char *path;
  char *text;
  GCancellable *cancellable;
} Sentry;

static gpointer
cancel_when_written(gpointer data)
{
  Sentry *sentry = data;

  while (!g_file_get_contents(sentry->path, &sentry->text, NULL, NULL))
    g_usleep(1000);
  g_cancellable_cancel(sentry->cancellable);
  return NULL;
}

static void
test_cancel(void)
{
  static const char script[] =
      "trap '' TERM; mkdir -p a/b; sleep 9999 & echo $! $PWD >$0.new; mv $0.new $0; wait";
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *path = g_build_filename(folder, "started", NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  GwStressOptions options = solution_stress_options(gw_registry_find_judge("boj13460"));
  Sentry sentry = {path, NULL, cancellable};
  GThread *thread = g_thread_new("sentry", cancel_when_written, &sentry);

  options.source.command = (const char *[]){"sh", "-c", script, path, NULL};
  options.limits.threads = 1;
  g_assert_null(gw_stress_test(&options, NULL, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join(thread);

  wait_until_gone(sentry.text);
  g_assert_false(g_file_test(strchr(g_strchomp(sentry.text), '/'), G_FILE_TEST_EXISTS));
  g_free(sentry.text);
}

/* The first run crashes, and the second, which is part of shrinking, hangs. */
static void
test_cancel_while_shrinking(void)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *path = g_build_filename(folder, "shrinking", NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  GwStressOptions options = solution_stress_options(gw_registry_find_judge("boj13460"));
  Sentry sentry = {path, NULL, cancellable};
  GThread *thread = g_thread_new("sentry", cancel_when_written, &sentry);

  options.source.command = (const char *[]){
      "sh", "-c", "mkdir \"$0.ran\" && exit 7; : >\"$0\"; exec sleep 600", path, NULL};
  options.limits.threads = 1;
  g_autoptr(GwReport) report = gw_stress_test(&options, NULL, cancellable, &error);
  g_thread_join(thread);
  g_free(sentry.text);

  g_assert_no_error(error);
  g_assert_cmpint(report->verdict, ==, GW_VERDICT_CRASH);
  g_assert_nonnull(strstr(report->explanation, "was stopped"));
  entries_assert_valid(options.judge, report->entries);
}

static GwReport *
stress_source(const char *judge, const char *name, GBytes *text, GError **error)
{
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  GwStressOptions options = solution_stress_options(gw_registry_find_judge(judge));

  g_file_set_contents(path, g_bytes_get_data(text, NULL), (gssize)g_bytes_get_size(text), NULL);
  g_bytes_unref(text);
  options.source.path = path;
  options.max_runs = 1;
  options.shrink_seconds = 1e-6;
  return gw_stress_test(&options, NULL, NULL, error);
}

static GBytes *
literal(const char *text)
{
  return g_bytes_new_static(text, strlen(text));
}

static void
test_advice_on_encoding(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GwReport) report =
      stress_source("boj13460", "cp949.py", literal("\xc1\xa6\xb8\xf1 = 1\n"), &error);

  g_assert_no_error(error);
  g_assert_nonnull(strstr(report->messages, "save it as UTF-8"));

  g_assert_null(
      stress_source("boj13460", "unmarked.py", g_bytes_new_static("a\0=\0001\0", 6), &error));
  g_assert_nonnull(strstr(error->message, "save it as UTF-8"));
}

static void
test_awkward_files(void)
{
  static const struct {
    const char *suffix;
    const char *name;
    const char *head;
    const char *encoding;
  } cases[] = {
      {"py", "-구슬 탈출 $(x) @HOME@.py", "# coding: cp949\ntitle = '구슬'  # 똠\n", "CP949"},
      {"py", "collections.PY", "", "UTF-16"},
      {"c", "-o \xff'\".c", "\xef\xbb\xbf", "UTF-8"},
      {"java", "[백준] 13460.java", "// 구슬 탈출\r\n", "CP949"},
      {"c", "comment.c", "// 구슬 탈출\n/* 똠 */\n", "CP949"},
      {"js", "--version.js", "#!/usr/bin/env node\n", "UTF-8"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *body =
        solution_read(gw_registry_find_judge("boj13460"), cases[i].suffix, NULL);
    g_autoptr(GError) error = NULL;
    gsize length;

    if (!solution_can_build(cases[i].name))
      continue;
    g_autofree char *text = g_strconcat(cases[i].head, body, NULL);
    char *encoded = g_convert(text, -1, cases[i].encoding, "UTF-8", NULL, &length, NULL);
    g_autoptr(GwReport) report =
        stress_source("boj13460", cases[i].name, g_bytes_new_take(encoded, length), &error);
    g_assert_no_error(error);
    g_assert_cmpstr(report->messages, ==, NULL);
    g_assert_cmpint(report->verdict, ==, GW_VERDICT_NO_FAILURE);
  }
}

/* Each prints the answer to the first level that it is given, if it runs as on the judge. */
static void
test_as_on_the_judge(void)
{
  static const char *const cases[][2] = {
      {"macros.c", "#if defined BOJ && defined ONLINE_JUDGE\nmain() { puts(\"-1\"); }\n#endif"},
      {"macros.cpp",
       "#include <cstdio>\n#ifdef BOJ\nint main() { uint8_t n = 1; printf(\"%d\", -n); }\n#endif"},
      {"deep.java", "class A { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }\n"
                    "public static void main(String[] a) { f(5000000);\n"
                    "System.out.println(-Integer.getInteger(\"BOJ\") * "
                    "Integer.getInteger(\"ONLINE_JUDGE\")); } }"},
      {"deep.js", "const f = n => n && 1 + f(n - 1); f(200000); console.log(-1);"},
      {"threads.py", "import threading\ngo = threading.Event()\n"
                     "for _ in range(20): threading.Thread(target=go.wait, daemon=True).start()\n"
                     "print(-1)"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    if (!solution_can_build(cases[i][0]))
      continue;
    g_autoptr(GwReport) report = stress_source("boj13460", cases[i][0], literal(cases[i][1]), NULL);
    g_assert_cmpstr(report->messages, ==, NULL);
    g_assert_cmpint(report->verdict, ==, GW_VERDICT_NO_FAILURE);
  }
}

static void
test_too_much_memory(void)
{
  static const char source[] = "#include <stdlib.h>\n#include <unistd.h>\n"
                               "int main() { volatile char *p = malloc(2200L << 20);\n"
                               "for (long i = 0; i < 2200L << 20; i += 4096) p[i] = 1; pause(); }";
  g_autoptr(GwScratch) folder = gw_scratch_new(NULL);
  GwProcessOptions options = {
      (const char *[]){"/bin/sh", "-c", "x=$(seq 2000000); sleep 600; :", NULL}, folder, "",
      .limits.memory = 8 * GW_MIB};
  g_autoptr(GwProcess) process = gw_process_run(&options, NULL, NULL);

  g_assert_cmpint(process->end, ==, GW_END_OUT_OF_MEMORY);
  /* Filling the real limit takes seconds. */
  if (!g_test_thorough() || !solution_can_build("greedy.c"))
    return;
  g_autoptr(GwReport) report = stress_source("boj13460", "greedy.c", literal(source), NULL);
  g_assert_cmpint(report->verdict, ==, GW_VERDICT_TOO_MUCH_MEMORY);
}

static void
test_broken_sources(void)
{
  static const struct {
    const char *name;
    const char *text;
    GwVerdict verdict;
    const char *message;
  } cases[] = {
      {"my file.c", "\nint solution( {", GW_VERDICT_COMPILE_ERROR, "my file.c:2"},
      {"a.py", "def solution(:", GW_VERDICT_COMPILE_ERROR, "\"a.py\", line 1"},
      {"a.js", "function solution( {", GW_VERDICT_COMPILE_ERROR, "SyntaxError"},
      {"a.java", "class Solution { int }", GW_VERDICT_COMPILE_ERROR, "a.java:1"},
      {"a.py", "def solve(): pass", GW_VERDICT_CRASH, "solution is not defined"},
      {"a.py", "def solution(*_):\n  return 1 // 0", GW_VERDICT_CRASH, "\"a.py\", line 2"},
      {"a.py", "def solution(*_): print(4); exit()", GW_VERDICT_CRASH, NULL},
      {"a.py", "def solution(*_): return '4'", GW_VERDICT_WRONG_ANSWER, NULL},
      {"a.js", "function solution() { console.log(4); }", GW_VERDICT_WRONG_ANSWER, NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    if (!solution_can_build(cases[i].name))
      continue;
    g_autoptr(GwReport) report =
        stress_source("programmers92345", cases[i].name, literal(cases[i].text), NULL);
    g_assert_cmpint(report->verdict, ==, cases[i].verdict);
    if (cases[i].message != NULL)
      g_assert_nonnull(strstr(report->messages, cases[i].message));
  }
}

static void
test_confined_verdicts(void)
{
  static const struct {
    const char *code;
    GwVerdict verdict;
    const char *explanation;
  } cases[] = {
      {"open(__file__, 'w')", GW_VERDICT_CRASH, "Something was refused"},
      {"import os, signal\n[os.fork() for _ in range(7)]\nsignal.pause()", GW_VERDICT_CRASH,
       "more than 64 processes"},
      {"open('log', 'w').truncate(256 << 20)", GW_VERDICT_FLOOD, "256 MiB to files"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GwReport) report = stress_source("boj13460", "a.py", literal(cases[i].code), NULL);
    g_assert_cmpint(report->verdict, ==, cases[i].verdict);
    g_assert_nonnull(strstr(report->explanation, cases[i].explanation));
  }
}

static void
assert_refused(const char *name, const char *text, const char *message)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(stress_source("boj13460", name, literal(text), &error));
  g_assert_nonnull(strstr(error->message, message));
}

static void
test_refusals(void)
{
  g_autofree char *path = g_strdup(g_getenv("PATH"));

  assert_refused("main.cs", "class A {}", "“main.cs” is not known");
  assert_refused("main.py", "", "is empty");
  g_setenv("PATH", "/nonexistent", TRUE);
  assert_refused("Main.java", "class Main {}", "“javac”");
  assert_refused("main.cpp", "int main() {}", "“c++”");
  g_setenv("PATH", path, TRUE);
}

static void
test_java_names(void)
{
  static const char *const cases[][3] = {
      {"", "Main.java", "Main"},
      {"class A { static void main(String[] a) {} }", "Main.java", "A"},
      {"package a.b; /* public class X { */ public final class 풀이 { void main() {} }",
       "풀이.java", "a.b.풀이"},
      {"class A { char c = '{'; String s = \"}}\\\"\"; } class B { void main() {} }", "Main.java",
       "B"},
      {"class A { void main() {} } public class B { void main() {} }", "B.java", "B"},
      {"public class A { void f() { main(); } public static class B<T> { void main() {} } }",
       "A.java", "A$B"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(GwJavaNames) names = gw_java_find_names(cases[i][0], "main");
    g_assert_cmpstr(names.file, ==, cases[i][1]);
    g_assert_cmpstr(names.class, ==, cases[i][2]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/unruly/verdicts", test_verdicts);
  g_test_add_func("/unruly/children-end", test_children_end);
  g_test_add_func("/unruly/cancel", test_cancel);
  g_test_add_func("/unruly/cancel-while-shrinking", test_cancel_while_shrinking);
  g_test_add_func("/unruly/false-time-out", test_false_time_out);
  g_test_add_func("/unruly/busy-machine", test_busy_machine);
  g_test_add_func("/unruly/as-on-the-judge", test_as_on_the_judge);
  g_test_add_func("/unruly/too-much-memory", test_too_much_memory);
  g_test_add_func("/unruly/awkward-files", test_awkward_files);
  g_test_add_func("/unruly/advice-on-encoding", test_advice_on_encoding);
  g_test_add_func("/unruly/broken-sources", test_broken_sources);
  g_test_add_func("/unruly/confined-verdicts", test_confined_verdicts);
  g_test_add_func("/unruly/refusals", test_refusals);
  g_test_add_func("/unruly/java-names", test_java_names);
  return g_test_run();
}
