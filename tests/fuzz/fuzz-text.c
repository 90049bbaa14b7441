/* Any bytes as pasted text, as moves, and as a judge's input. */
#include "fuzz.h"

#include "gw-move-text.h"
#include "gw-registry.h"
#include "gw-validate.h"

static void
check_moves(const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup((const char *)data, size);
  int row;
  int col;
  g_autofree char *line = text != NULL ? gw_read_moves(text, &row, &col) : NULL;

  g_assert_true(line == NULL || (line[strspn(line, "UDLR")] == '\0' && (row < 0) == (col < 0)));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  g_autoptr(GwReading) reading = gw_load_bytes(bytes, NULL, NULL);
  fuzz_check_reading(reading);
  check_moves(data, size);
  if (reading->entries->len == 0)
    return 0;

  /* Checking promises is a search, which would take all of the fuzzer's time. */
  GwJudge judge = *((const GwEntry *)reading->entries->pdata[0])->level->puzzle->judges[0];
  judge.check_promises = NULL;
  g_autoptr(GPtrArray) problems = gw_validate(&judge, bytes);
  g_assert_true(problems->len > 0 || (reading->problems->len == 0 && data[size - 1] == '\n'));
  return 0;
}
