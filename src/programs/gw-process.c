/* GSubprocess is not enough here: it reaps the child by itself, after which the number of the
 * process group might be another's by the time that it is signalled. */
#include "gw-process.h"

#include "gw-budget.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
  MAX_ERRORS = 1 << 16,
  FILE_MIB = 256,
  SHORTEST_WAIT_US = 50,
  LONGEST_WAIT_US = 2000,
  CHECK_US = 20000,
  DRAIN_US = 20000,
  KIB = 1024,
  OPEN_FOLDERS = 16,
  EXCERPT_LINES = 16,
  EXCERPT_COLUMNS = 200,
};

#define INPUT_NAME "gridwright-input"
#define MIN_IDLE_SECONDS 0.5

typedef struct {
  GPid pid;
  struct pollfd pipes[2]; /* standard output and error; -1 once closed */
  gint64 kept_waiting;    /* in microseconds, as last seen: threads take their counts with them */
} Child;

static void
set_limit(int resource, rlim_t value)
{
  struct rlimit limit;

  if (getrlimit(resource, &limit) == 0) {
    limit.rlim_cur = MIN(value, limit.rlim_max);
    setrlimit(resource, &limit);
  }
}

/* Runs between fork and exec, so it makes only system calls. */
static void
set_up_child(gpointer data)
{
  const GwProcessOptions *options = data;

  /* A session of its own is also a process group, and has no terminal to read or to spoil. */
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, FILE_MIB * GW_MIB);
  if (options->stack > 0)
    set_limit(RLIMIT_STACK, options->stack);
}

/* The input is a file, so it matters not whether or how the program reads it. */
static gboolean
start(Child *child, const GwProcessOptions *options, GError **error)
{
  g_autofree char *input_path = g_build_filename(options->folder, INPUT_NAME, NULL);
  g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "TMPDIR", options->folder, TRUE);
  GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES |
                      (options->ignores_output ? G_SPAWN_STDOUT_TO_DEV_NULL : 0);

  if (!gw_scratch_write(options->folder, INPUT_NAME, options->input, error))
    return FALSE;

  int input = open(input_path, O_RDONLY | O_CLOEXEC);
  *child = (Child){.pipes = {{-1, POLLIN}, {-1, POLLIN}}};
  gboolean started = g_spawn_async_with_pipes_and_fds(
      options->folder, options->argv, (const char *const *)environment, flags, set_up_child,
      (gpointer)options, input, -1, -1, NULL, NULL, 0, &child->pid, NULL,
      options->ignores_output ? NULL : &child->pipes[0].fd, &child->pipes[1].fd, error);
  close(input);
  return started;
}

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

/* The number that follows `mark` in a file under /proc, or 0. */
static guint64
read_number(const char *path, const char *mark)
{
  g_autofree char *text = NULL;
  const char *found = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, mark) : NULL;

  return found != NULL ? g_ascii_strtoull(found + strlen(mark), NULL, 10) : 0;
}

/* As judges do, this counts the memory in use. A resource limit would count what is only reserved,
 * and each thread reserves a whole stack. */
static void
measure_memory(const Child *child, GwUsage *usage)
{
  g_autofree char *path = g_strdup_printf("/proc/%d/status", child->pid);
  gsize peak = read_number(path, "\nVmHWM:") * KIB;

  usage->memory = MAX(usage->memory, peak);
}

/* The longest that any of its threads has been ready and had no core. */
static void
measure_waiting(Child *child)
{
  g_autofree char *path = g_strdup_printf("/proc/%d/task", child->pid);
  g_autoptr(GDir) threads = g_dir_open(path, 0, NULL);

  for (const char *id; threads != NULL && (id = g_dir_read_name(threads)) != NULL;) {
    g_autofree char *file = g_build_filename(path, id, "schedstat", NULL);
    gint64 microseconds = (gint64)(read_number(file, " ") / 1000);
    child->kept_waiting = MAX(child->kept_waiting, microseconds);
  }
}

static void
measure_time(Child *child, GwUsage *usage, gint64 elapsed)
{
  clockid_t clock;
  struct timespec used;

  measure_waiting(child);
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

static void
watch(Child *child, GwProcess *process, const GwRunLimits *limits, GCancellable *cancellable)
{
  gint64 began = g_get_monotonic_time();
  gint64 next_sample = 0;
  gint64 next_check = CHECK_US;
  long wait = SHORTEST_WAIT_US;

  while (!has_ended(child, process) && !has_flooded(process) && check_usage(process, limits) &&
         !g_cancellable_is_cancelled(cancellable)) {
    gint64 elapsed = g_get_monotonic_time() - began;
    if (elapsed >= next_sample) {
      next_sample = MIN(2 * elapsed, elapsed + LONGEST_WAIT_US);
      measure_memory(child, &process->usage);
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
  for (int i = 0; i < 2; i++)
    if (child->pipes[i].fd >= 0)
      close(child->pipes[i].fd);
}

GwProcess *
gw_process_run(const GwProcessOptions *options, GCancellable *cancellable, GError **error)
{
  Child child;

  if (!start(&child, options, error))
    return NULL;

  g_autoptr(GwProcess) process = g_new0(GwProcess, 1);
  process->output = g_string_new(NULL);
  process->errors = g_string_new(NULL);
  watch(&child, process, &options->limits, cancellable);
  finish(&child, process);
  if (has_flooded(process))
    process->end = GW_END_FLOODED;
  else
    check_usage(process, &options->limits);
  return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL
                                                                  : g_steal_pointer(&process);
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

void
gw_process_free(GwProcess *process)
{
  g_string_free(process->output, TRUE);
  g_string_free(process->errors, TRUE);
  g_free(process);
}

GwScratch *
gw_scratch_new(GError **error)
{
  g_autofree char *path = g_dir_make_tmp("gridwright-XXXXXX", error);
  return path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
}

static int
remove_file(const char *path, const struct stat *status, int type, struct FTW *walk)
{
  /* What cannot be removed is left to the system, which clears its temporary folder in time. */
  (void)g_remove(path);
  return 0;
}

void
gw_scratch_free(GwScratch *scratch)
{
  nftw(scratch, remove_file, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
  g_free(scratch);
}

gboolean
gw_scratch_write(const GwScratch *scratch, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename(scratch, name, NULL);
  return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, S_IRUSR | S_IWUSR,
                                  error);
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
