#include "gw-test-names.h"

#include <string.h>

/* Short words count only where no letter touches them. */
#define ALONE(words) "(?<![a-z])(?:" words ")(?![a-z])"
#define ANY_TEST_WORD "test ?cases?|tests?|" ALONE("cases?|data")
#define INPUT_WORD "inputs?|입력|" ALONE("inp?")
#define ANSWER_WORD                                                                                \
  "outputs?|answers?|expected|results?|solutions?|출력|정답|" ALONE("out|ans|exp|res|sol")

enum {
  ENDING,
  PART_WORD,
  ANSWER,
  IDLE,
  WORD,
  EMPTY_FOLDER,
  N_PATTERNS,
};

static const char *const patterns[N_PATTERNS] = {
    /* Groups 1 to 4 are an input's, an answer's, a description's and another ending. A number or
     * ".txt" may follow the first two. What is left, such as ".txt" alone, is plain. */
    [ENDING] = "(?:\\.(input|inp?|i)(?:\\.txt)?|(?:\\.in)?\\.(" ANSWER_WORD "|ok|a|o)(?:\\.txt)?)"
               "(?=(?:\\.\\d++[a-z]?)?$)|\\.(desc)$|\\.(?:txt|dat)$"
               "|(?:\\.in|\\.txt)?\\.([a-z][^./]*+)$",
    [PART_WORD] = INPUT_WORD "|" ANSWER_WORD,
    [ANSWER] = ANSWER_WORD,
    /* Words that any test has, leading zeros, and punctuation that parts no two numbers. */
    [IDLE] = ANY_TEST_WORD "|(?<!\\d)0+(?=\\d)|(?<!\\d)[-_. ]|[-_. ](?!\\d)",
    [WORD] = "[^-_. \\d]",
    [EMPTY_FOLDER] = "(?<![^/])/",
};

static gpointer
compile_patterns(gpointer data)
{
  static GRegex *regexes[N_PATTERNS];

  for (int i = 0; i < N_PATTERNS; i++)
    regexes[i] = g_regex_new(patterns[i], G_REGEX_CASELESS | G_REGEX_OPTIMIZE, 0, NULL);
  return regexes;
}

static const GRegex *
regex(int pattern)
{
  static GOnce compiled = G_ONCE_INIT;
  return ((GRegex **)g_once(&compiled, compile_patterns, NULL))[pattern];
}

static char *
without(int pattern, const char *text)
{
  char *rest = g_regex_replace_literal(regex(pattern), text, -1, 0, "", 0, NULL);
  return rest != NULL ? rest : g_strdup(text);
}

static GwNamed
read_ending(const char *base)
{
  static const GwNamed parts[] = {GW_NAMED_PLAIN, GW_NAMED_INPUT, GW_NAMED_ANSWER,
                                  GW_NAMED_DESCRIPTION, GW_NAMED_OTHER};
  g_autoptr(GMatchInfo) match = NULL;

  return g_regex_match(regex(ENDING), base, 0, &match)
             ? parts[g_match_info_get_match_count(match) - 1]
             : GW_NAMED_PLAIN;
}

/* The words and numbers that tell one test from another. */
static char *
reduce(const char *text)
{
  g_autofree char *rest = without(PART_WORD, text);
  g_autofree char *kept = without(IDLE, rest);

  return g_ascii_strdown(kept, -1);
}

GwTestName
gw_test_name_read(const char *path)
{
  const char *slash = strrchr(path, '/');
  const char *base = slash != NULL ? slash + 1 : path;
  g_autofree char *folder = g_strndup(path, base - path);
  g_autofree char *stem = without(ENDING, base);
  g_autofree char *words = reduce(stem);
  g_autofree char *numbers = without(WORD, words);
  g_autofree char *reduced_folder = reduce(folder);
  g_autofree char *way = without(EMPTY_FOLDER, reduced_folder);

  GwTestName name = {
      .part = read_ending(base),
      .is_numbered = strpbrk(base, "0123456789") != NULL,
      .is_bare = g_str_equal(words, numbers),
      .keys = {g_strconcat(folder, stem, NULL), g_strconcat(way, words, NULL),
               g_strconcat(way, numbers, NULL)},
  };
  name.is_telling = name.part <= GW_NAMED_ANSWER || g_regex_match(regex(PART_WORD), stem, 0, NULL);
  if (name.part == GW_NAMED_PLAIN && g_regex_match(regex(ANSWER), path, 0, NULL))
    name.part = GW_NAMED_LIKE_ANSWER;
  return name;
}

void
gw_test_name_clear(GwTestName *name)
{
  for (int key = 0; key < GW_N_KEYS; key++)
    g_clear_pointer(&name->keys[key], g_free);
}
