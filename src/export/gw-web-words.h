/* All that the web page says, by the keys that page.html and page.js use. */
#pragma once

#include <json-glib/json-glib.h>

/* Translated, as plain text. page.js fills in the formats. */
JsonObject *gw_web_words(void);
