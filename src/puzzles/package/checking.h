/* What checkers share. Nothing here holds more than a word of the output, which may be any size. */
#pragma once

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
  EXIT_JUDGE_ERROR = 255,
  WORD_SIZE = 32, /* more than any right word needs */
};

/* For what is no fault of the output that is being judged. */
static inline void
require_of_judge(bool condition, const char *complaint)
{
  if (!condition) {
    fprintf(stderr, "%s\n", complaint);
    exit(EXIT_JUDGE_ERROR);
  }
}

static inline FILE *
open_file(const char *path)
{
  FILE *file = fopen(path, "rb");

  require_of_judge(file != NULL, "cannot open a file");
  return file;
}

/* The next character that is not white space, which stays unread. */
static inline int
skip_space(FILE *file)
{
  int next = getc(file);

  while (isspace(next))
    next = getc(file);
  return ungetc(next, file);
}

/* Empty at the end of the file, and cut short if it is too long to be right. */
static inline const char *
read_word(FILE *file, char word[WORD_SIZE])
{
  int length = 0;

  skip_space(file);
  for (int next; length < WORD_SIZE - 1 && (next = getc(file)) != EOF && !isspace(next);)
    word[length++] = (char)(next == '\0' ? '?' : next);
  word[length] = '\0';
  return word;
}
