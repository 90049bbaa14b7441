#include "gw-progress.h"

struct GwProgress {
  GMutex lock;
  char *text;
  double fraction;
};

GwProgress *
gw_progress_new(void)
{
  GwProgress *progress = g_new0(GwProgress, 1);

  g_mutex_init(&progress->lock);
  progress->text = g_strdup("");
  return progress;
}

void
gw_progress_free(GwProgress *progress)
{
  g_mutex_clear(&progress->lock);
  g_free(progress->text);
  g_free(progress);
}

char *
gw_progress_describe(GwProgress *progress)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress->lock);
  return g_strdup(progress->text);
}

double
gw_progress_fraction(GwProgress *progress)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress->lock);
  return progress->fraction;
}

void
gw_progress_report(GwProgress *progress, double fraction, const char *format, ...)
{
  va_list arguments;

  if (progress == NULL)
    return;
  g_mutex_lock(&progress->lock);
  g_free(progress->text);
  va_start(arguments, format);
  progress->text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  progress->fraction = CLAMP(fraction, 0, 1);
  g_mutex_unlock(&progress->lock);
}
