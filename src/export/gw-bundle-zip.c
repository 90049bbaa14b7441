#include "gw-bundle-write.h"
#include "gw-files.h"
#include "gw-zip.h"

#include <glib/gi18n.h>

typedef struct {
  const GwBundle *bundle;
  GwProgress *progress;
  GCancellable *cancellable;
} Packing;

static GwStoredFile *
make_file(guint index, gconstpointer data, GError **error)
{
  const Packing *packing = data;

  gw_progress_report(packing->progress, (double)index / gw_bundle_n_files(packing->bundle), "%s",
                     _("Writing the files…"));
  if (g_cancellable_set_error_if_cancelled(packing->cancellable, error))
    return NULL;

  g_autofree char *path = gw_bundle_path(packing->bundle, index);
  g_autoptr(GBytes) bytes = gw_bundle_read(packing->bundle, index, error);
  return bytes != NULL ? gw_stored_file_new(path, bytes) : NULL;
}

gboolean
gw_bundle_write_zip(const GwBundle *bundle, GFile *file, GwProgress *progress,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) bytes = gw_zip_write(gw_bundle_n_files(bundle), make_file,
                                         &(Packing){bundle, progress, cancellable}, error);
  return bytes != NULL && gw_file_replace(file, bytes, NULL, NULL, error);
}
