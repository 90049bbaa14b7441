/* What a program is given in one run: a level, or several if the judge takes several a file. */
#pragma once

#include "gw-solved-level.h"

/* Atomically reference-counted, and immutable once it is shared. */
typedef struct {
  GwSolvedLevel **levels;
  guint len;
} GwInput;

GwInput *gw_input_new(void);

/* An input of one level. Takes `solved`, and gives NULL for NULL. */
GwInput *gw_input_new_take(GwSolvedLevel *solved);

/* Takes `solved`. */
void gw_input_add(GwInput *input, GwSolvedLevel *solved);

GwInput *gw_input_ref(const GwInput *input);
void gw_input_unref(GwInput *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwInput, gw_input_unref)

/* An empty array that unrefs its inputs. */
GPtrArray *gw_input_array_new(void);

/* The exact bytes of an input, and of an output that the judge expects for it. */
char *gw_input_write(const GwJudge *judge, const GwInput *input);
GString *gw_input_write_answers(const GwJudge *judge, const GwInput *input);
