/* Accepts any shortest line of tilts, by playing it. */
#pragma once

#include "checking.h"
#include "tilting.h"

#include <string.h>

static const char *
find_fault_in_line(const Board *board, const char *line, int fewest)
{
  Marbles marbles = board->start;

  if (strspn(line, DIRECTION_LETTERS) != strlen(line) || strlen(line) != (size_t)fewest)
    return "the tilts are not one word with a letter U, D, L or R for each";
  for (; *line != '\0'; line++) {
    marbles = tilt(board, marbles, (int)(strchr(DIRECTION_LETTERS, *line) - DIRECTION_LETTERS));
    if (marbles.blue == board->hole)
      return "the blue marble drops";
  }
  return marbles.red == board->hole ? NULL : "the red marble does not drop";
}

/* Why the output is wrong, or NULL. It solves the board itself, so it needs no answer file. */
static const char *
find_fault(FILE *input, FILE *output, FILE *answer)
{
  static Board board;
  static Search search;
  char count[WORD_SIZE];
  char word[WORD_SIZE];

  (void)answer;
  require_of_judge(read_board(input, &board), "the input is not a board");
  int fewest = count_tilts(&board, TILT_CAP, &search);
  snprintf(count, sizeof count, "%d", fewest);
  if (strcmp(read_word(output, word), count) != 0)
    return fewest > 0 ? "the first word is not the fewest tilts" : "the output should be -1";

  const char *fault =
      fewest > 0 ? find_fault_in_line(&board, read_word(output, word), fewest) : NULL;
  if (fault == NULL && skip_space(output) != EOF)
    return "there is more output after the answer";
  return fault;
}
