#include "platforms.h"

static const GwJudge programmers92345 = {
    .id = "programmers92345",
    .name = "Programmers 92345",
    .puzzle = &platforms_puzzle,
    .notation = GW_NOTATION_ARGUMENTS,
    .min_side = 1,
    .max_side = 5,
    .write_answer = gw_judge_write_moves,
};

const GwJudge *const platforms_judges[] = {&programmers92345, NULL};
