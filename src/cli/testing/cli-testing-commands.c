#include "cli-command.h"

const CliCommand *const cli_testing_commands[] = {
    NULL,
};
