/* Reads standard input byte for byte, and ends the program at the first that is not expected. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  EXIT_VALID = 42,
  EXIT_INVALID = 43,
};

static int line_number = 1;

static inline void
require(bool condition, const char *what)
{
  if (!condition) {
    fprintf(stderr, "line %d: expected %s\n", line_number, what);
    exit(EXIT_INVALID);
  }
}

static inline int
peek(void)
{
  return ungetc(getchar(), stdin);
}

static inline void
read_text(const char *text)
{
  for (const char *next = text; *next != '\0'; next++)
    require(getchar() == *next, strcmp(text, " ") == 0 ? "one space" : text);
}

static inline void
read_line_end(void)
{
  require(getchar() == '\n', "the end of the line, as LF alone");
  line_number++;
}

static inline char
read_one_of(const char *symbols)
{
  int symbol = getchar();

  require(symbol > 0 && strchr(symbols, symbol) != NULL, "a cell");
  return (char)symbol;
}

/* With no sign and no leading zero. */
static inline int
read_number(int least, int most)
{
  int number = getchar() - '0';

  require(number >= 0 && number <= 9, "a number");
  while (number > 0 && number <= most && peek() >= '0' && peek() <= '9')
    number = number * 10 + getchar() - '0';
  require(number >= least && number <= most, "a number within the limits");
  return number;
}

static inline int
finish(void)
{
  require(getchar() == EOF, "the end of the file");
  return EXIT_VALID;
}
