/* The data files that a program's code names, such as input.txt and output.txt. */
#pragma once

#include "gw-process.h"

/* The first few, as UTF-8. None leads out of the folder that the program runs in. */
GStrv gw_data_files_in_code(const char *code);

/* Those of the source files among the words, or of the program itself if it is compiled. */
GStrv gw_data_files_in_command(const char *const *command);

/* Puts the input in each of the files that is not for output, going by its name. */
void gw_data_files_write(const char *const *names, const GwScratch *folder, const char *input);

/* Appends what the others hold. */
void gw_data_files_read(const char *const *names, const GwScratch *folder, GString *output);
