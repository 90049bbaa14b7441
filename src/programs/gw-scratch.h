/* Private folders for programs to be built and run in. */
#pragma once

#include <glib.h>

/* The path of a new private folder, which goes with all that is in it when it is freed. */
typedef char GwScratch;
GwScratch *gw_scratch_new(GError **error);
void gw_scratch_free(GwScratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwScratch, gw_scratch_free)

gboolean gw_scratch_write(const GwScratch *scratch, const char *name, const char *text,
                          GError **error);

/* Appends up to `most` bytes of a file in it, if that is a plain file. */
void gw_scratch_read(const GwScratch *scratch, const char *name, gsize most, GString *text);

/* Whether its files take more than so many bytes, or some are out of sight. An empty file counts
 * for a few KiB, which bounds their number. */
gboolean gw_scratch_exceeds(const GwScratch *scratch, gint64 bytes);

/* The bytes that are free on its disk. */
guint64 gw_scratch_room(const GwScratch *scratch);
