/* What the fuzz targets share. A broken promise aborts. */
#pragma once

#include "gw-load.h"

#include <stdint.h>

/* Each target defines this. libFuzzer calls it, or else replay.c does. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Checks what gw-reader.h promises of any reading, and that its levels survive being written as a
 * document and as judge input. */
void fuzz_check_reading(const GwReading *reading);
