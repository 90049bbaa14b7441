/* A cursor over JSON text. Private to io.
 *
 * JSON-GLib builds a tree, which for hostile input takes over fifty times the text's memory, and it
 * forgets the line that a value came from. A cursor allocates nothing and always knows its place.
 * It is a plain value: copy it to come back later.
 *
 * The first fault sticks, and after it every function reads nothing. */
#pragma once

#include "gw-span.h"

typedef struct {
  GwSpan rest;       /* valid UTF-8; starts at the next token, or at the fault */
  const char *fault; /* a translated sentence, or NULL */
} GwJson;

GwJson gw_json_begin(GwSpan text);

/* Faults unless the text is used up. */
void gw_json_end(GwJson *json);

/* Step through an array or an object: call with `index` 0, 1, 2... and read one value after each
 * TRUE. FALSE comes after the closing bracket, or at a fault. */
gboolean gw_json_next_element(GwJson *json, int index);
gboolean gw_json_next_member(GwJson *json, int index, GString *name);

/* Replaces the contents of `value`, which may be NULL. */
gboolean gw_json_read_string(GwJson *json, GString *value);

/* A whole number from 0, which stops growing at GW_HUGE_NUMBER, or -1 at a fault. */
int gw_json_read_count(GwJson *json);

/* Checks and passes any value. */
void gw_json_skip(GwJson *json);

/* Appends UTF-8 text as a JSON string. */
void gw_json_write_string(GString *out, const char *text);
