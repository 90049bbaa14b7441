/* Reads input that is known to be sound. */
#pragma once

#include <ctype.h>
#include <stdio.h>

/* The next number, whatever comes before it, or -1 at the end of the file. */
static inline int
next_number(FILE *file)
{
  enum {
    LARGE = 100000
  };
  int next = getc(file);
  int number = 0;

  while (next != EOF && !isdigit(next))
    next = getc(file);
  if (next == EOF)
    return -1;
  for (; isdigit(next) && number < LARGE; next = getc(file))
    number = number * 10 + next - '0';
  ungetc(next, file);
  return number;
}

/* The next character that is not white space, or EOF. */
static inline int
next_symbol(FILE *file)
{
  int next = getc(file);

  while (isspace(next))
    next = getc(file);
  return next;
}
