/* What the tests of reading share. */
#pragma once

#include "gw-load.h"
#include "support.h"

GwReading *read_string(const char *text);

const GwLevel *level_at(const GwReading *reading, guint index);

/* The sketches of the levels, then "!LINE message" for each problem, with a space between each. */
char *summarise(const GwReading *reading);

typedef struct {
  const char *name;
  const char *text;
  const char *summary; /* a pattern, in which ~ stands for any text */
} Form;

void assert_summary(const GwReading *reading, const char *summary);

/* Adds the test PREFIX/NAME for each form. */
void add_forms(const char *prefix, const Form *forms, gsize n_forms);
