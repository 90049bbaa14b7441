/* What a file's name says of its part in a set of tests, as people name them. Private to export. */
#pragma once

#include <glib.h>

typedef enum {
  GW_NAMED_INPUT,       /* 1.in, 1.in.txt, marble.in.1 */
  GW_NAMED_ANSWER,      /* 1.out, 1.ans, 01.a */
  GW_NAMED_LIKE_ANSWER, /* output1.txt and expected/1.txt; but also no_solution.txt */
  GW_NAMED_DESCRIPTION, /* 1.desc */
  GW_NAMED_PLAIN,       /* 01, input1.txt, 1.dat: its contents must tell */
  GW_NAMED_OTHER,       /* main.c, 1.png */
} GwNamed;

/* What the names of an input and its answer have in common, from the strictest to the loosest. */
typedef enum {
  GW_KEY_STEM,    /* all but the ending: 1.in and 1.OUT */
  GW_KEY_WORDS,   /* what is left without the words for a part: in/test01.txt and out/1.txt */
  GW_KEY_NUMBERS, /* the folder and the numbers: level1.txt and answer1.txt */
  GW_N_KEYS,
} GwKey;

typedef struct {
  GwNamed part;
  gboolean is_numbered; /* the file's own name has a digit */
  gboolean is_telling;  /* it has a word or an ending for a part */
  gboolean is_bare;     /* it has no other word */
  char *keys[GW_N_KEYS];
} GwTestName;

/* `path` is UTF-8. The result owns its keys. */
GwTestName gw_test_name_read(const char *path);
void gw_test_name_clear(GwTestName *name);
