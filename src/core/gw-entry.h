/* A level with its name and note. A document is a GPtrArray of entries.
 *
 * An entry is immutable and atomically reference-counted, so documents share entries with their
 * history and with worker threads. */
#pragma once

#include "gw-level.h"

typedef struct {
  GwLevel *level;
  char *name; /* UTF-8; empty if the level has none */
  char *note; /* likewise */
} GwEntry;

/* Refs the level and copies the strings. NULL stands for an empty one. */
GwEntry *gw_entry_new(const GwLevel *level, const char *name, const char *note);
GwEntry *gw_entry_ref(const GwEntry *entry);
void gw_entry_unref(GwEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwEntry, gw_entry_unref)

/* The entry's name, or "Level 3" for an unnamed one at index 2. */
char *gw_entry_display_name(const GwEntry *entry, guint index);

/* An empty array that unrefs its entries. */
GPtrArray *gw_entry_array_new(void);

/* Such an array with `count` entries of another, from `first` on. */
GPtrArray *gw_entry_array_slice(const GPtrArray *entries, guint first, guint count);
