#include "gw-web-words.h"

#include <glib/gi18n.h>

static const char *const words[][2] = {
    {"noScript", N_("This game needs JavaScript. Open the file in a web browser.")},
    {"previous", N_("Previous Level")},
    {"next", N_("Next Level")},
    {"up", N_("Up")},
    {"down", N_("Down")},
    {"left", N_("Left")},
    {"right", N_("Right")},
    {"start", N_("Start Here")},
    {"undo", N_("Undo")},
    {"restart", N_("Restart")},
    {"zoom", N_("Zoom")},
    {"hint", N_("Hint")},
    {"replay", N_("Solution")},

    {"levels", N_("Levels")},
    {"ticked", N_("Solved")},
    {"perfect", N_("Fewest moves")},
    {"noSolution", N_("No solution")},
    {"duel", N_("Here you have the side that can win, and the computer defends perfectly.")},
    {"controls", N_("How to Play")},
    {"pointer", N_("Swipe on the board, or tap or click where you want to go.")},
    {"keys", N_("The arrow keys move, and Enter chooses a start. Z undoes a move and R restarts. N "
                "and P go to the next and the previous level.")},
    {"inWords", N_("The Board in Words")},
    {"board", N_("Board, %1$d by %2$d")},
    {"cell", N_("Row %1$d, column %2$d: %3$s")},
    {"visited", N_("Visited")},

    {"moves", N_("Moves: %d")},
    {"howToMove", N_("Swipe, or use the arrows.")},
    {"chooseStart", N_("Choose a cell to start on.")},
    {"cellsLeft", N_("Cells left: %d")},
    /* Translators: %s is the player, A or B. */
    {"yourTurn", N_("You are %s. Your move.")},
    {"refused", N_("You cannot move that way.")},
    {"badStart", N_("You cannot start there.")},
    {"unsolvable", N_("This level has no solution. Can you see why?")},
    {"wonBest", N_("Solved in the fewest moves possible!")},
    /* Translators: the first number is always more than 1. */
    {"won", N_("Solved in %1$d moves. The fewest is %2$d.")},
    /* Translators: %s is a reason such as "blue drops". */
    {"lost", N_("Lost: %s. Undo, or restart.")},
    {"beaten", N_("Lost: the computer wins. Undo, or restart.")},
    {"hinted", N_("Hint: %s")},
    {"offLine", N_("Hints follow one best line, and you have left it. Undo, or restart.")},
    {"replaying", N_("Playing a best line…")},
    {"watched", N_("That is how it is done. Restart to try it yourself.")},
};

JsonObject *
gw_web_words(void)
{
  JsonObject *object = json_object_new();

  /* Translators: the code of your language, as HTML's `lang` takes it. */
  json_object_set_string_member(object, "language", C_("language code", "en"));
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    json_object_set_string_member(object, words[i][0], _(words[i][1]));
  return object;
}
