/* Undoes what word processors, web pages and string literals do to characters. Private to reader.
 */
#pragma once

/* A line break that is not one in the file, such as "\n" in a string literal or <br>. Decoded text
 * has no carriage return, so that stands for it. */
#define GW_SOFT_BREAK '\r'

/* Decoded text with the ASCII that its writer meant. Every line keeps its number. */
char *gw_plain_text(const char *text);
