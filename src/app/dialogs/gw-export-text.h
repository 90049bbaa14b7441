/* What the export dialog says about a set of tests. All of it is plain text. */
#pragma once

#include "gw-test-set.h"

/* Static. */
const char *gw_export_describe_layout(const GwLayout *layout);

/* Of the level at `index`, short enough for a sentence. */
char *gw_export_name_level(const GwTestSet *set, guint index);

char *gw_export_describe_plan(const GwTestSet *set);

/* What needs the user's consent in a planned set, or NULL. */
char *gw_export_describe_breaches(const GwTestSet *set);

/* `place` names its folder or archive. */
char *gw_export_describe_written(const GwTestSet *set, const char *place);
