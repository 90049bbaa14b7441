/* The user's own tests as they were gathered: for each input file, its levels with their names.
 * They are not solved or checked yet; a GwTestFeed does that. */
#pragma once

#include "gw-reader.h"

/* Atomically reference-counted, and immutable once it is shared. */
typedef struct GwTestList GwTestList;

GwTestList *gw_test_list_new(void);

/* A test for each of the entries. That of the level `first`, which may be NULL, leads. */
GwTestList *gw_test_list_new_singles(const GPtrArray *entries, const GwLevel *first);

GwTestList *gw_test_list_ref(const GwTestList *list);
void gw_test_list_unref(GwTestList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTestList, gw_test_list_unref)

/* One test of all the entries. Refs the array. */
void gw_test_list_add(GwTestList *list, GPtrArray *entries);

/* A judge's file stays one test, whose levels are named after `file`, which is UTF-8. A document
 * has a level a test, as it would be exported. */
void gw_test_list_add_reading(GwTestList *list, const char *file, const GwReading *reading);

guint gw_test_list_count(const GwTestList *list);

/* The entries of one test. Borrowed. */
const GPtrArray *gw_test_list_get(const GwTestList *list, guint index);
