#include "gw-proc-stats.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  KIB = 1024
};

/* Empty if the file is not there. */
static char *G_GNUC_PRINTF(1, 2) read_file(const char *format, ...)
{
  va_list arguments;
  char *text;

  va_start(arguments, format);
  g_autofree char *path = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static guint64
number_after(const char *text, const char *mark)
{
  const char *found = strstr(text, mark);
  return found != NULL ? g_ascii_strtoull(found + strlen(mark), NULL, 10) : 0;
}

gsize
gw_proc_peak_memory(GPid pid)
{
  g_autofree char *status = read_file("/proc/%d/status", pid);
  return number_after(status, "\nVmHWM:") * KIB;
}

gint64
gw_proc_waiting(GPid pid)
{
  g_autofree char *path = g_strdup_printf("/proc/%d/task", pid);
  g_autoptr(GDir) threads = g_dir_open(path, 0, NULL);
  gint64 longest = 0;

  for (const char *id; threads != NULL && (id = g_dir_read_name(threads)) != NULL;) {
    g_autofree char *times = read_file("%s/%s/schedstat", path, id);
    gint64 microseconds = (gint64)(number_after(times, " ") / 1000);
    longest = MAX(longest, microseconds);
  }
  return longest;
}

guint
gw_proc_count_threads(void)
{
  g_autofree char *load = read_file("/proc/loadavg");
  return number_after(load, "/");
}

static gint64
measure_unlinked(GPid pid)
{
  g_autofree char *path = g_strdup_printf("/proc/%d/fd", pid);
  g_autoptr(GDir) files = g_dir_open(path, 0, NULL);
  gint64 bytes = 0;

  for (const char *fd; files != NULL && (fd = g_dir_read_name(files)) != NULL;) {
    g_autofree char *link = g_build_filename(path, fd, NULL);
    struct stat file;
    if (stat(link, &file) == 0 && file.st_nlink == 0)
      bytes += file.st_size;
  }
  return bytes;
}

GwGroupStats
gw_proc_measure_group(GPid group, guint most)
{
  g_autoptr(GDir) all = g_dir_open("/proc", 0, NULL);
  GwGroupStats stats = {0};

  for (const char *name;
       all != NULL && stats.processes <= most && (name = g_dir_read_name(all)) != NULL;) {
    GPid pid = (GPid)g_ascii_strtoll(name, NULL, 10);
    if (pid == 0 || getpgid(pid) != group)
      continue;

    g_autofree char *status = read_file("/proc/%d/status", pid);
    stats.processes++;
    stats.threads += number_after(status, "\nThreads:");
    stats.memory +=
        (number_after(status, "\nRssAnon:") + number_after(status, "\nRssShmem:")) * KIB;
    stats.unlinked += measure_unlinked(pid);
  }
  return stats;
}
