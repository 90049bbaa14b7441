/* GSubprocess is not enough here: it reaps the child by itself, after which the number of the
 * process group might be another's by the time that it is signalled. */
#include "gw-process.h"

#include "gw-budget.h"
#include "gw-proc-stats.h"
#include "gw-sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
  MAX_ERRORS = 1 << 16,
  EXIT_UNCONFINED = 126,
  SHORTEST_WAIT_US = 50,
  LONGEST_WAIT_US = 2000,
  CHECK_US = 20000,
  COUNT_US = 100000, /* it reads all of /proc */
  DRAIN_US = 20000,
  KIB = 1024,
  EXCERPT_LINES = 16,
  EXCERPT_COLUMNS = 200,
};

#define INPUT_NAME "gridwright-input"
#define MAX_FILES ((gint64)(GW_MAX_FILES_MIB * GW_MIB))
#define MIN_IDLE_SECONDS 0.5

typedef struct {
  const GwProcessOptions *options;
  GwSandbox *sandbox; /* NULL if it is not confined */
  guint n_threads;    /* on the machine, before it starts */
  GPid pid;
  int lifeline[2];
  struct pollfd pipes[2]; /* standard output and error; -1 once closed */
  gint64 kept_waiting;    /* in microseconds, as last seen: threads take their counts with them */
} Child;

static void
set_limit(int resource, rlim_t value)
{
  struct rlimit limit;

  if (getrlimit(resource, &limit) == 0) {
    limit.rlim_cur = MIN(value, limit.rlim_max);
    /* Programs for judges often raise their own stack. */
    limit.rlim_max = resource == RLIMIT_STACK ? limit.rlim_max : limit.rlim_cur;
    setrlimit(resource, &limit);
  }
}

/* Runs between fork and exec, so it makes only system calls. */
static void
set_up_child(gpointer data)
{
  const Child *child = data;

  /* A session of its own is also a process group, and has no terminal to read or to spoil. */
  setsid();
  /* Only Gridwright holds this pipe after the exec. However it ends, the end that closes first has
   * the kernel kill the whole group on behalf of the other. */
  for (int i = 0; i < 2; i++) {
    fcntl(child->lifeline[i], F_SETOWN, -getpid());
    fcntl(child->lifeline[i], F_SETSIG, SIGKILL);
    fcntl(child->lifeline[i], F_SETFL, O_ASYNC);
  }
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, MAX_FILES);
  if (child->options->stack > 0)
    set_limit(RLIMIT_STACK, child->options->stack);
  if (child->sandbox == NULL)
    return;

  /* This counts all the user's threads, so it is only a net below the watcher's own count. */
  set_limit(RLIMIT_NPROC, child->n_threads + 8 * GW_MAX_THREADS);
  if (!gw_sandbox_enter(child->sandbox))
    _exit(EXIT_UNCONFINED);
}

static GStrv
make_environment(const GwProcessOptions *options)
{
  GStrv variables =
      options->readable != NULL
          ? g_environ_setenv(g_strdupv((GStrv)options->variables), "HOME", options->folder, TRUE)
          : g_get_environ();
  return g_environ_setenv(variables, "TMPDIR", options->folder, TRUE);
}

/* The input is a file, so it matters not whether or how the program reads it. */
static gboolean
spawn(Child *child, GError **error)
{
  const GwProcessOptions *options = child->options;
  g_autofree char *input_path = g_build_filename(options->folder, INPUT_NAME, NULL);
  g_auto(GStrv) environment = make_environment(options);
  GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES |
                      (options->ignores_output ? G_SPAWN_STDOUT_TO_DEV_NULL : 0);

  if (!gw_scratch_write(options->folder, INPUT_NAME, options->input, error))
    return FALSE;

  int input = open(input_path, O_RDONLY | O_CLOEXEC);
  gboolean started = g_spawn_async_with_pipes_and_fds(
      options->folder, options->argv, (const char *const *)environment, flags, set_up_child, child,
      input, -1, -1, NULL, NULL, 0, &child->pid, NULL,
      options->ignores_output ? NULL : &child->pipes[0].fd, &child->pipes[1].fd, error);
  close(input);
  return started;
}

static gboolean
start(Child *child, GError **error)
{
  const GwProcessOptions *options = child->options;

  if (options->readable != NULL) {
    child->n_threads = gw_proc_count_threads();
    child->sandbox = gw_sandbox_new(options->folder, options->readable, error);
    if (child->sandbox == NULL)
      return FALSE;
  }
  return g_unix_open_pipe(child->lifeline, FD_CLOEXEC, error) && spawn(child, error);
}

static void
clear_child(Child *child)
{
  const int fds[] = {child->lifeline[0], child->lifeline[1], child->pipes[0].fd,
                     child->pipes[1].fd};

  for (gsize i = 0; i < G_N_ELEMENTS(fds); i++)
    if (fds[i] >= 0)
      close(fds[i]);
  g_clear_pointer(&child->sandbox, gw_sandbox_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Child, clear_child)

/* Waits so long for something to read, and tells whether there was any. */
static gboolean
read_pipes(Child *child, GwProcess *process, long microseconds)
{
  GString *texts[] = {process->output, process->errors};
  char buffer[1 << 14];

  if (ppoll(child->pipes, 2, &(struct timespec){.tv_nsec = microseconds * 1000}, NULL) <= 0)
    return FALSE;
  for (int i = 0; i < 2; i++) {
    if (child->pipes[i].revents == 0)
      continue;
    gssize length = read(child->pipes[i].fd, buffer, sizeof buffer);
    if (length > 0) {
      g_string_append_len(texts[i], buffer, length);
    } else if (length == 0 || errno != EINTR) {
      close(child->pipes[i].fd);
      child->pipes[i].fd = -1;
    }
  }
  if (process->errors->len > MAX_ERRORS)
    g_string_erase(process->errors, MAX_ERRORS / 4, MAX_ERRORS / 2);
  return TRUE;
}

/* Leaves the child a zombie, which keeps its number taken. */
static gboolean
has_ended(const Child *child, GwProcess *process)
{
  siginfo_t info = {0};

  if (waitid(P_PID, child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0)
    return errno != EINTR;
  if (info.si_pid == 0)
    return FALSE;
  process->end = info.si_code == CLD_EXITED ? GW_END_EXITED : GW_END_SIGNALLED;
  process->code = info.si_status;
  return TRUE;
}

static gboolean
has_flooded(const GwProcess *process)
{
  return process->output->len > GW_MAX_OUTPUT_MIB * GW_MIB;
}

/* As judges do, this counts the memory in use. A resource limit would count what is only reserved,
 * and each thread reserves a whole stack. */
static void
measure_memory(const Child *child, GwUsage *usage)
{
  gsize peak = gw_proc_peak_memory(child->pid);

  usage->memory = MAX(usage->memory, peak);
}

static void
measure_time(Child *child, GwUsage *usage, gint64 elapsed)
{
  clockid_t clock;
  struct timespec used;
  gint64 waiting = gw_proc_waiting(child->pid);

  child->kept_waiting = MAX(child->kept_waiting, waiting);
  usage->seconds = (double)MAX(elapsed - child->kept_waiting, 0) / G_USEC_PER_SEC;
  if (clock_getcpuclockid(child->pid, &clock) == 0 && clock_gettime(clock, &used) == 0)
    usage->cpu_seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static gboolean
is_over(double value, double limit)
{
  return limit > 0 && value > limit;
}

/* A busy machine is not the program's fault. Its threads may also keep each other waiting, but then
 * they use up the limit in CPU time. */
static gboolean
is_overdue(const GwUsage *usage, double limit, gint64 elapsed)
{
  return is_over((double)elapsed / G_USEC_PER_SEC, limit) &&
         MAX(usage->seconds, usage->cpu_seconds) > limit;
}

static gboolean
check_usage(GwProcess *process, const GwRunLimits *limits)
{
  if (is_over((double)process->usage.memory, (double)limits->memory))
    process->end = GW_END_OUT_OF_MEMORY;
  else if (is_over(process->usage.cpu_seconds, limits->cpu_seconds))
    process->end = GW_END_TIMED_OUT;
  else
    return TRUE;
  return FALSE;
}

/* No resource limit bounds a group's processes, its memory or its files together. */
static gboolean
check_group(const Child *child, GwProcess *process)
{
  GwGroupStats group = gw_proc_measure_group(child->pid, GW_MAX_PROCESSES);

  if (group.processes > GW_MAX_PROCESSES || group.threads > GW_MAX_THREADS) {
    process->end = GW_END_SWARMED;
    return FALSE;
  }
  if (gw_scratch_exceeds(child->options->folder, MAX_FILES - group.unlinked)) {
    process->end = GW_END_FILLED_DISK;
    return FALSE;
  }
  process->usage.memory = MAX(process->usage.memory, group.memory);
  return TRUE;
}

static void
watch(Child *child, GwProcess *process, GCancellable *cancellable)
{
  const GwRunLimits *limits = &child->options->limits;
  gint64 began = g_get_monotonic_time();
  gint64 next_sample = 0;
  gint64 next_check = CHECK_US;
  gint64 next_count = COUNT_US;
  long wait = SHORTEST_WAIT_US;

  while (!has_ended(child, process) && !has_flooded(process) && check_usage(process, limits) &&
         !g_cancellable_is_cancelled(cancellable)) {
    gint64 elapsed = g_get_monotonic_time() - began;
    if (elapsed >= next_sample) {
      next_sample = MIN(2 * elapsed, elapsed + LONGEST_WAIT_US);
      measure_memory(child, &process->usage);
    }
    if (process->was_confined && elapsed >= next_count) {
      next_count = elapsed + COUNT_US;
      if (!check_group(child, process))
        return;
    }
    if (elapsed >= next_check) {
      next_check = elapsed + CHECK_US;
      measure_time(child, &process->usage, elapsed);
      if (is_overdue(&process->usage, limits->seconds, elapsed)) {
        process->end = GW_END_TIMED_OUT;
        return;
      }
    }
    /* The pipes close just before the end, so look again soon after anything has happened. */
    wait = read_pipes(child, process, wait) ? SHORTEST_WAIT_US : MIN(2 * wait, LONGEST_WAIT_US);
  }
}

static double
to_seconds(struct timeval time)
{
  return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

/* The kernel's figure for the peak is exact, but includes the copy of Gridwright that the child was
 * before it became the program. So it is the program's only if Gridwright was never that large. */
static void
reap(const Child *child, GwUsage *usage)
{
  struct rusage its = {0};
  struct rusage ours = {0};

  while (wait4(child->pid, NULL, 0, &its) < 0 && errno == EINTR)
    continue;
  getrusage(RUSAGE_SELF, &ours);
  if (its.ru_maxrss > ours.ru_maxrss)
    usage->memory = MAX(usage->memory, (gsize)its.ru_maxrss * KIB);
  usage->cpu_seconds = to_seconds(its.ru_utime) + to_seconds(its.ru_stime);
  usage->seconds = MAX(usage->seconds, usage->cpu_seconds);
}

static void
finish(Child *child, GwProcess *process)
{
  /* A descendant that has left the group could write for ever; this much empties any pipe. */
  const int max_reads = 128;

  kill(-child->pid, SIGKILL);
  reap(child, &process->usage);
  /* The pipes close as the last of the group dies, after which nothing writes to its folder. */
  for (int i = 0; i < max_reads && (child->pipes[0].fd >= 0 || child->pipes[1].fd >= 0); i++)
    if (!read_pipes(child, process, DRAIN_US))
      break;
}

static gboolean
tells_of(const GwProcess *process, const char *pattern)
{
  return g_regex_match_simple(pattern, process->errors->str, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* A program has a right to its share of the disk, so failing for want of that is not its fault. A
 * compiler removes its files as it fails, and only its words remain. */
static gboolean
check_room(const GwProcess *process, const GwScratch *folder, GError **error)
{
  if (gw_process_succeeded(process) || process->end == GW_END_FILLED_DISK)
    return TRUE;

  guint64 room = gw_scratch_room(folder);
  if (room > 0 && (room > (guint64)MAX_FILES || !tells_of(process, "no space left|ENOSPC")))
    return TRUE;

  g_autofree char *name = g_filename_display_name(g_get_tmp_dir());
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
              _("The disk of the temporary folder “%s” is too full for the program. Make room, or "
                "set TMPDIR to another folder."),
              name);
  return FALSE;
}

/* What it has spent outweighs how it ended, since it may have passed a limit between two looks. */
static void
settle_end(GwProcess *process, const GwProcessOptions *options)
{
  if (process->end == GW_END_SWARMED)
    return;
  if (has_flooded(process))
    process->end = GW_END_FLOODED;
  else if (process->was_confined && gw_scratch_exceeds(options->folder, MAX_FILES))
    process->end = GW_END_FILLED_DISK;
  else
    check_usage(process, &options->limits);
}

GwProcess *
gw_process_run(const GwProcessOptions *options, GCancellable *cancellable, GError **error)
{
  g_auto(Child) child = {options, .lifeline = {-1, -1}, .pipes = {{-1, POLLIN}, {-1, POLLIN}}};

  if (!start(&child, error))
    return NULL;

  g_autoptr(GwProcess) process = g_new0(GwProcess, 1);
  process->was_confined = child.sandbox != NULL;
  process->output = g_string_new(NULL);
  process->errors = g_string_new(NULL);
  watch(&child, process, cancellable);
  finish(&child, process);
  settle_end(process, options);
  if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
      !check_room(process, options->folder, error))
    return NULL;
  return g_steal_pointer(&process);
}

GwRunLimits
gw_run_limits_of_judge(double seconds, gsize memory)
{
  return (GwRunLimits){seconds > 0 ? seconds : GW_RUN_LIMITS_DEFAULT.seconds, seconds, memory};
}

guint
gw_usage_mebibytes(const GwUsage *usage)
{
  return MAX((usage->memory + GW_MIB - 1) / GW_MIB, 1);
}

gboolean
gw_usage_is_idle(const GwUsage *usage)
{
  return usage->seconds > 2 * usage->cpu_seconds + MIN_IDLE_SECONDS;
}

double
gw_usage_time(const GwUsage *usage)
{
  return gw_usage_is_idle(usage) ? usage->seconds : usage->cpu_seconds;
}

gboolean
gw_process_succeeded(const GwProcess *process)
{
  return process->end == GW_END_EXITED && process->code == 0;
}

/* A confined program's locale is English. */
gboolean
gw_process_was_refused(const GwProcess *process)
{
  return process->was_confined &&
         tells_of(process, "permission ?denied|operation not permitted|AccessDenied|"
                           "function not implemented|\\b(EACCES|EPERM)\\b");
}

void
gw_process_free(GwProcess *process)
{
  g_string_free(process->output, TRUE);
  g_string_free(process->errors, TRUE);
  g_free(process);
}

static void
append_line(GString *excerpt, const char *line)
{
  int column = 0;

  for (; *line != '\0' && column < EXCERPT_COLUMNS; line = g_utf8_next_char(line), column++) {
    gunichar character = g_utf8_get_char(line);
    if (character != '\r')
      g_string_append_unichar(excerpt,
                              g_unichar_iscntrl(character) && character != '\t' ? '?' : character);
  }
  g_string_append(excerpt, *line != '\0' ? "…\n" : "\n");
}

char *
gw_output_excerpt(const GString *text)
{
  g_autofree char *valid = g_utf8_make_valid(text->str, (gssize)text->len);
  GString *excerpt = g_string_new(NULL);
  guint n_lines = 1;

  for (const char *c = g_strchomp(valid); *c != '\0'; c++)
    n_lines += *c == '\n';

  char *rest = valid;
  for (guint i = 0; i < n_lines; i++) {
    const char *line = strsep(&rest, "\n");
    if (i < EXCERPT_LINES / 2 || i + EXCERPT_LINES / 2 >= n_lines)
      append_line(excerpt, line);
    else if (i == EXCERPT_LINES / 2)
      append_line(excerpt, "…");
  }
  return g_strchomp(g_string_free(excerpt, FALSE));
}
