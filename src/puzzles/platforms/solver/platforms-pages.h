/* Zeroed memory for a table, counted against a budget. */
#pragma once

#include "gw-budget.h"

/* NULL if the system refuses, or if the budget does, which stops it. */
gpointer platforms_pages_new(GwBudget *budget, gsize bytes);

/* `pages` may be NULL. */
void platforms_pages_free(GwBudget *budget, gpointer pages, gsize bytes);
