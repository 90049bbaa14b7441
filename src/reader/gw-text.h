/* Turns streams into bytes and bytes into text, for levels and for programs alike. */
#pragma once

#include <gio/gio.h>

enum {
  GW_MAX_INPUT_BYTES = 64 << 20,
};

/* U+FFFD, which stands in text for bytes that did not decode. */
#define GW_UNDECODED "\xef\xbf\xbd"

/* Stops just past GW_MAX_INPUT_BYTES, even if the stream is endless. */
GBytes *gw_read_stream(GInputStream *stream, GCancellable *cancellable, GError **error);

/* Valid UTF-8 with LF line ends, from the encoding that a byte-order mark names, or else from
 * UTF-8. NULL if it would hold a NUL, as binary data does, and UTF-16 with no mark. `bytes` is no
 * longer than gw_read_stream() gives. */
char *gw_text_decode(GBytes *bytes);
