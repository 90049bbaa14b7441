#include "gw-plain.h"

#include <glib.h>
#include <string.h>

/* Attributes go only with HTML's own tags: other text in angle brackets may be code, or a level. */
#define OPENING(names) "(?:<(?i:" names ")(?:[ /][^<>\\n]{0,400}+)?>)"
#define CLOSING(names) "(?:</(?i:" names ")>)"
#define TAG "[A-Za-z][\\w:-]{0,40}+"
#define BLOCKS "p|div|pre|tr|li"
#define INLINE "code|span|table|tbody|thead|font|strong|em|b"

enum {
  DECOMPOSED,
  NUMBERED,
};

/* The first that matches wins. No pattern captures, or repeats a group without a bound. */
static const struct {
  const char *pattern;
  const char *meaning;
} rules[] = {
    /* Special spaces, ellipses and wide forms. Not all that decomposes: º is not meant as o. */
    [DECOMPOSED] = {"(?! )[\\p{Zs}․-…\\x{fe50}-\\x{fe6b}！-～]"},
    [NUMBERED] = {"&#(?:[0-9]{1,7}|x[[:xdigit:]]{1,6});"},

    /* Escapes, however many times they have been quoted. */
    {"\\\\++(?:r\\\\++n|[rn])", "\r"},
    {"\\\\++t", "\t"},
    {"\\\\++(?=[0-9A-Za-z])", "\\"},
    {"\\\\++", ""},
    {"\\e\\[[0-9;]{0,40}m", ""},

    /* Where one block or cell ends and the next begins there is one break, not two. */
    {CLOSING(BLOCKS) "{0,3}" OPENING(BLOCKS) "{1,3}|" CLOSING(BLOCKS) "{1,3}|" OPENING("br"), "\r"},
    {CLOSING("t[dh]") "?" OPENING("t[dh]") "|" CLOSING("t[dh]"), "|"},
    {OPENING(INLINE) "|" CLOSING(INLINE) "|<!--|<!\\[CDATA\\[", ""},
    /* After a name it is a type. Before a lone number it says what that is, so that a width and a
     * height do not pass for rows and columns. */
    {"(?<!\\w)<" TAG ">(?!\\s*+\\d++\\s*+<)", "\r"},
    {"</" TAG ">", " "},
    {"&amp;", "&"},
    {"&lt;", "<"},
    {"&gt;", ">"},
    {"&num;", "#"},
    {"&ast;", "*"},

    {"[\\x{b}\\f\\x{85}\\p{Zl}\\p{Zp}]", "\r"},
    {"[\\p{Cf}\\x{fe00}-\\x{fe0f}]", ""}, /* what cannot be seen */
    {"&nbsp;|\\x{3164}", " "},            /* the Hangul filler */
    {"&hellip;|⋯", "..."},
    {"&quot;|[«»“-‟]", "\""},
    {"&apos;|[‘-‛]", "'"},
    {"[│┃]", "|"},
    {"[‐-―•−─-╿]", "-"},
    {"[\\x{232a}\\x{3009}]", ":"}, /* the angle after a label */
    {"×", "x"},
    {"←", "<-"},
    {"[→⇒]", "->"},
};

static gpointer
compile_rules(gpointer data)
{
  /* No rule starts with ASCII other than "&", "<", a backslash or a control character. */
  g_autoptr(GString) pattern = g_string_new("(?=[^ -%'-;=-\\[\\]-~\\n])(?:");

  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
    g_string_append_printf(pattern, "(%s)%c", rules[i].pattern,
                           i + 1 < G_N_ELEMENTS(rules) ? '|' : ')');
  return g_regex_new(pattern->str, G_REGEX_OPTIMIZE, 0, NULL);
}

static gboolean
append_meaning(const GMatchInfo *match, GString *out, gpointer data)
{
  int rule = g_match_info_get_match_count(match) - 2;
  if (rules[rule].meaning != NULL) {
    g_string_append(out, rules[rule].meaning);
    return FALSE;
  }

  g_autofree char *found = g_match_info_fetch(match, 0);
  g_autofree char *meaning = NULL;
  if (rule == DECOMPOSED) {
    meaning = g_utf8_normalize(found, -1, G_NORMALIZE_NFKD);
  } else {
    gboolean hex = found[2] == 'x';
    gunichar code = g_ascii_strtoull(found + strlen("&#") + hex, NULL, hex ? 16 : 10);
    char character[sizeof "\xf4\x8f\xbf\xbf"] = {0};
    g_unichar_to_utf8(code == '\n'               ? GW_SOFT_BREAK
                      : g_unichar_validate(code) ? code
                                                 : '?',
                      character);
    meaning = gw_plain_text(character);
  }
  g_string_append(out, meaning);
  return FALSE;
}

char *
gw_plain_text(const char *text)
{
  static GOnce compiled = G_ONCE_INIT;
  char *plain = g_regex_replace_eval(g_once(&compiled, compile_rules, NULL), text, -1, 0, 0,
                                     append_meaning, NULL, NULL);

  /* Matching fails only at PCRE's own limits, which these patterns stay far below. */
  return plain != NULL ? plain : g_strdup(text);
}
