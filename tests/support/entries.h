/* Checks on an array of GwEntry. */
#pragma once

#include "gw-entry.h"
#include "gw-judge.h"

/* The entries must make a file that passes the judge's strict validation. */
void entries_assert_valid(const GwJudge *judge, const GPtrArray *entries);

const GwLevel *entries_level(const GPtrArray *entries, guint index);
void entries_assert_same_levels(const GPtrArray *entries, const GPtrArray *others);
