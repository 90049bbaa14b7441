/* Any bytes as a document. */
#include "fuzz.h"

#include "gw-save.h"

#include <string.h>

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  /* An input that has lost its signature would go to the text reader, so it gets one in front. */
  static const char signature[] = "\"format\": \"" GW_FORMAT_NAME "\"";
  GString *text = g_string_new_len((const char *)data, (gssize)size);
  if (memmem(text->str, text->len, signature, strlen(signature)) == NULL)
    g_string_prepend(text, "{\"format\": \"" GW_FORMAT_NAME "\",");

  /* A copy with nothing after it, so that AddressSanitizer sees a read past its end. */
  g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
  g_string_free(text, TRUE);
  g_autoptr(GwReading) reading = gw_load_bytes(bytes, NULL, NULL);
  fuzz_check_reading(reading);
  return 0;
}
