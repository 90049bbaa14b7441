#include "gw-registry.h"

#include "fullboard/fullboard.h"
#include "marble/marble.h"
#include "platforms/platforms.h"

static const GwPuzzle *const puzzles[] = {
    &marble_puzzle,
    &platforms_puzzle,
    &fullboard_puzzle,
    NULL,
};

const GwPuzzle *const *
gw_registry_puzzles(void)
{
  return puzzles;
}

const GwPuzzle *
gw_registry_find_puzzle(const char *id)
{
  for (const GwPuzzle *const *puzzle = puzzles; *puzzle != NULL; puzzle++)
    if (g_str_equal((*puzzle)->id, id))
      return *puzzle;
  return NULL;
}

const GwJudge *
gw_registry_find_judge(const char *id)
{
  for (const GwPuzzle *const *puzzle = puzzles; *puzzle != NULL; puzzle++)
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL; judge++)
      if (g_str_equal((*judge)->id, id))
        return *judge;
  return NULL;
}
