/* Accepts any path that visits every free cell, by playing it. */
#pragma once

#include "any-cover.h"
#include "checking.h"

static bool
take_text(FILE *file, const char *text)
{
  for (; *text != '\0'; text++) {
    int next = getc(file);
    if (next != *text) {
      ungetc(next, file);
      return false;
    }
  }
  return true;
}

/* The number after a name such as "x=", or -1. */
static int
take_coordinate(FILE *file, const char *name)
{
  return take_text(file, name) && isdigit(ungetc(getc(file), file)) ? next_number(file) : -1;
}

static int
take_forced_slides(Board *board, int ball)
{
  while (count_ways(board, ball) == 1) {
    int direction = 0;
    while (!board->is_free[ball + board->steps[direction]])
      direction++;
    ball = slide(board, ball, board->steps[direction]);
  }
  return ball;
}

/* As on Mortal Coil's own judge, only the first line counts. */
static const char *
find_fault_in_path(Board *board, FILE *output)
{
  int col = take_coordinate(output, "x=");
  int row = take_coordinate(output, "&y=");
  bool has_more = take_text(output, "&");
  bool skips_forced = take_text(output, "q");

  if (col < 0 || row < 0 || !has_more || !take_text(output, "path="))
    return "the output does not begin as x=1&y=0&path= does";
  if (row >= board->rows || col >= board->cols || !board->is_free[cell_at(board, row, col)])
    return "the start is not a free cell";

  int ball = cell_at(board, row, col);
  int next = getc(output);
  set_free(board, ball, false);
  for (; next > 0 && strchr(DIRECTION_LETTERS, next) != NULL; next = getc(output)) {
    int step = board->steps[strchr(DIRECTION_LETTERS, next) - DIRECTION_LETTERS];
    if (!board->is_free[ball + step])
      return "a slide does not move the ball";
    ball = slide(board, ball, step);
    if (skips_forced)
      ball = take_forced_slides(board, ball);
  }

  while (next == ' ' || next == '\t')
    next = getc(output);
  if (next != '\r' && next != '\n' && next != EOF)
    return "the path has more than the letters U, D, L and R";
  return board->n_free == 0 ? NULL : "a free cell is not visited";
}

static const char *
read_lower_word(FILE *file, char word[WORD_SIZE])
{
  read_word(file, word);
  for (char *letter = word; *letter != '\0'; letter++)
    *letter = (char)tolower((unsigned char)*letter);
  return word;
}

/* Programs for Mortal Coil's own judge say it in words. */
static bool
says_no_cover(FILE *file)
{
  char word[WORD_SIZE];

  if (strcmp(read_lower_word(file, word), "-1") != 0 &&
      (strcmp(word, "no") != 0 || strcmp(read_lower_word(file, word), "solution") != 0 ||
       (strcmp(read_lower_word(file, word), "found") != 0 && strcmp(word, "found.") != 0)))
    return false;
  return skip_space(file) == EOF;
}

static bool
has_cover(Board *board, FILE *answer)
{
  if (answer != NULL)
    return !says_no_cover(answer);

  Search search = begin_search(board, ENOUGH_WORK);
  bool is_found = find_cover(board, &search);
  end_search(&search);
  return is_found || search.work_left <= 0;
}

/* Why the output is wrong, or NULL. `answer` may be NULL. */
static const char *
find_fault(FILE *input, FILE *output, FILE *answer)
{
  static Board board;

  require_of_judge(read_board(input, &board), "the input is not a board");
  if (skip_space(output) == 'x')
    return find_fault_in_path(&board, output);
  if (!says_no_cover(output))
    return "the output is neither a path nor -1";
  return has_cover(&board, answer) ? "the board has a path" : NULL;
}
