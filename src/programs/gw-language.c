#include "gw-language.h"

#include "gw-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* The flags are those of BOJ, which has GCC 11. */
#define NATIVE_FLAGS "-O2 -w -DONLINE_JUDGE -D@MACRO@ -iquote @HOME@ -o program @ENTRY@ @HELPERS@"

/* What that compiler only warns of, GCC 14 and Clang 16 refuse unless they are told otherwise. */
#define LENIENT_C                                                                                  \
  "-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion "         \
  "-Wno-incompatible-pointer-types -Wno-return-type "

/* Its library's other headers bring this one with them, and since GCC 13 they do not. */
#define LENIENT_CXX "-include cstdint "

#define RUN_JVM                                                                                    \
  "@RUNNER@ -Xss512m -Xmx1g -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 "              \
  "-Djava.io.tmpdir=. -DONLINE_JUDGE=1 -D@MACRO@=1 "

#define NATIVE_PARTS "/{bin,lib*,include,*-linux-*}"
#define JVM_PARTS "/{lib*,conf,release,jre,build.txt}"
#define LOCATE_JVM "-XX:-UsePerfData -XshowSettings:properties -version"

/* The signs of C are those of C++ too, which so wins by any one of its own. */
#define SIGNS_OF_C "^[ \\t]*#[ \\t]*(include|define|pragma)\\b|^(int|void)\\s+main\\s*\\("

/* Names may be in any script, and these patterns work on bytes. */
#define NAME "[\\w\\x80-\\xff]++"

#define FILES_OF_C                                                                                 \
  .start = "\\bmain\\s*+\\([^(){};]*+\\)\\s*+[^;\\s]",                                             \
  .imports = "^[ \\t]*+#[ \\t]*+include[ \\t]*+\"\\K[^\"\\n]++",                                   \
  .defines = "\\b(?!(?:if|for|while|switch|catch)\\b)\\w++(?=\\s*+\\([^(){};]*+\\)\\s*+(?:"        \
             "const\\s*+)?\\{)"

static const GwLanguage languages[] = {
    {
        .name = "C",
        .suffixes = "c",
        .builders = "cc gcc clang",
        .build = "@BUILDER@ -std=gnu11 " LENIENT_C NATIVE_FLAGS " -lm",
        .run = "@FOLDER@/program",
        .blank = "int main() {}",
        .piece = ", gw_pieces[%d], 2",
        .signs = SIGNS_OF_C,
        FILES_OF_C,
        .parts = NATIVE_PARTS,
    },
    {
        .name = "C++",
        .suffixes = "cpp cc cxx c++ C",
        .builders = "c++ g++ clang++",
        .build = "@BUILDER@ -std=gnu++17 " LENIENT_CXX NATIVE_FLAGS,
        .retry = "-std=gnu++20",
        .run = "@FOLDER@/program",
        .blank = "int main() {}",
        .piece = ", gw_call.gw_pieces[%d]",
        .signs = SIGNS_OF_C "|<(\\w+|bits/stdc\\+\\+\\.h)>(?=[ \\t]*(//|$))|\\busing namespace\\b",
        FILES_OF_C,
        .parts = NATIVE_PARTS,
    },
    {
        .name = "Python",
        .suffixes = "py",
        .builders = "python3",
        .runners = "python3",
        .build = "@RUNNER@ -m py_compile @SOURCE@",
        .run = "@RUNNER@ -X utf8 @FOLDER@/@ENTRY@",
        .blank = "pass",
        .signs = "^[ \\t]*(def|elif|for|while|if)\\b.*:[ \\t]*$|^def \\w+\\(|^from [\\w.]+ import |"
                 "^import \\w+[ \\t]*$|^print\\(|\\bmap\\(int\\b|\\bin range\\(|\\bsys\\.std",
        .start = "^(?:(?:if|for|while|with|try)\\b|(?!sys\\.setrec)[\\w.]++ ?\\(|"
                 "\\w[^=\\n]*+=.*(?:input\\(|stdin\\b(?!\\.readline$)))",
        .imports = "^[ \\t]*+(?:from|import)[ \\t]\\K[^#(\\n]++(?:\\([^()]*+)?",
        .locate = "-c s=__import__('sys');print(s.base_prefix,s.prefix,s.executable,sep='\\n')",
        .parts = "/{lib*,pyvenv.cfg}",
    },
    {
        .name = "Java",
        .suffixes = "java",
        .builders = "javac",
        .runners = "java",
        .build = "@BUILDER@ -J-Xss512m -J-XX:TieredStopAtLevel=1 -nowarn -encoding UTF-8 -d . "
                 "@SOURCE@ @ENTRY@ @HELPERS@",
        .run = RUN_JVM "-cp @FOLDER@ @CLASS@",
        .blank = "class Main {}",
        .names_matter = TRUE,
        .signs =
            "^import java.*;|\\b(public|private) (static|class|int|void)\\b|\\w\\[\\](\\[\\])* \\w",
        .start = "\\bvoid\\s++main\\s*+\\(",
        .defines = "\\b(?:class|interface|enum|record)\\s++\\K" NAME,
        .locate = LOCATE_JVM,
        .parts = JVM_PARTS,
        .extension = "openjdk",
    },
    {
        .name = "JavaScript",
        .suffixes = "js cjs",
        .builders = "node nodejs",
        .runners = "node nodejs",
        .build = "@RUNNER@ --check @SOURCE@",
        .run = "@RUNNER@ --stack-size=65536 --max-old-space-size=1024 @FOLDER@/@ENTRY@",
        .blank = ";",
        .signs = "\\brequire\\(['\"]|\\bconsole\\.log\\(|\\bfunction \\w+ ?\\(| [!=]== ",
        .start = "^(?:[\\w.]*+\\(|(?:if|for|while|try)\\b|\\w.*(?:readFileSync|stdin))",
        .imports = "\\brequire\\(\\s*+['\"]\\K\\.[^'\"\\n]*+",
        .locate = "-p process.execPath",
        .parts = "/lib*",
        .extension = "node24",
    },
    {
        .name = "Kotlin",
        .suffixes = "kt",
        .builders = "kotlinc",
        .runners = "java",
        .build = "@BUILDER@ -J-Xmx1g -J-XX:TieredStopAtLevel=1 -J-Djava.io.tmpdir=. -nowarn "
                 "-include-runtime -d program.jar @SOURCE@ @DRIVER@ @HELPERS@",
        .run = RUN_JVM "-jar @FOLDER@/program.jar",
        .blank = "fun main() {}",
        .piece = ", pieces[%d]",
        .signs = "\\bfun [\\w.]+ ?\\(|\\bval (\\w+ ?[=:]|\\()|\\bIntArray\\b",
        .start = "\\bfun\\s++main\\b",
        .defines = "^(?:\\w++ ){0,3}(?:fun|class|object|interface|va[lr]|typealias) "
                   "(?:<[^>\\n]*+> )?(?:[\\w<>]++\\.)?\\K" NAME,
        .locate = LOCATE_JVM,
        .parts = JVM_PARTS,
        .main = "\\bfun\\s+\\Kmain\\b",
        .package = "",
    },
    {
        .name = "Rust",
        .suffixes = "rs",
        .builders = "rustc",
        .build = "@BUILDER@ --edition 2021 -O -A warnings -o program @ENTRY@",
        .run = "@FOLDER@/program",
        .blank = "fn main() {}",
        .piece = ", pieces[%d].to_vec()",
        .signs = "\\bfn \\w+ ?[(<]|\\blet mut\\b|^use std::|\\bprintln!",
        .start = "\\bfn\\s++main\\b",
        .imports = "\\bmod\\s++\\K\\w++(?=\\s*+;)",
        .locate = "--print sysroot",
        .parts = NATIVE_PARTS,
        .extension = "rust-stable",
        .main = "\\bfn\\s+\\Kmain\\b",
    },
    {
        .name = "Go",
        .suffixes = "go",
        .builders = "go",
        .build = "@BUILDER@ build -p 4 -o program @SOURCE@ @DRIVER@ @HELPERS@",
        .run = "@FOLDER@/program",
        .blank = "package main; func main() {}",
        .piece = ", pieces[%d]",
        .signs = "^package main$|^func[ (]|\\bfmt\\.[A-Z]",
        .start = "^func\\s++main\\b",
        .defines = "^(?:func(?: ?\\([^()\\n]*+\\))?|type|var|const) \\K" NAME,
        .locate = "env GOROOT",
        .parts = "/{lib,pkg,src,go.env,VERSION}",
        .extension = "golang",
        .main = "\\bfunc\\s+\\Kmain\\b",
        .package = "package main;",
    },
};

static const GwLanguage *
find_by_suffix(const char *suffix)
{
  for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
    g_auto(GStrv) suffixes = g_strsplit(languages[i].suffixes, " ", 0);
    if (g_strv_contains((const char *const *)suffixes, suffix))
      return &languages[i];
  }
  return NULL;
}

const GwLanguage *
gw_language_of(const char *path, GError **error)
{
  const char *dot = strrchr(path, '.');
  const char *suffix = dot != NULL ? dot + 1 : "";
  g_autofree char *lower = g_ascii_strdown(suffix, -1);
  const GwLanguage *language = find_by_suffix(suffix);

  if (language == NULL)
    language = find_by_suffix(lower);
  if (language == NULL) {
    g_autofree char *name = g_filename_display_basename(path);
    g_set_error(error, GW_ERROR, GW_ERROR_USAGE,
                _("The language of “%s” is not known. A source file’s name ends in .c, .cpp, .py, "
                  ".java, .js, .kt, .rs or .go; any other program can be tested as a command."),
                name);
  }
  return language;
}

static int
count_signs(const GwLanguage *language, const char *code, gssize length)
{
  g_autoptr(GRegex) signs = g_regex_new(language->signs, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int count = 0;

  for (g_regex_match_full(signs, code, length, 0, 0, &match, NULL); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    count++;
  return count;
}

const GwLanguage *
gw_language_recognise(const char *code, GError **error)
{
  const gsize enough = 1 << 16;
  const GwLanguage *best = NULL;
  int most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
    int count = count_signs(&languages[i], code, (gssize)strnlen(code, enough));
    if (count > most) {
      best = &languages[i];
      most = count;
    }
  }
  if (best == NULL)
    g_set_error_literal(error, GW_ERROR, GW_ERROR_USAGE,
                        _("The pasted text is not code in a language that is known. If it is a "
                          "program, save it as a file and choose that."));
  return best;
}

static char *
replace(const char *code, const char *pattern, const char *replacement)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
  return g_regex_replace_literal(regex, code, -1, 0, replacement, 0, NULL);
}

char *
gw_language_fit_to_driver(const GwLanguage *language, const char *code)
{
  g_autofree char *renamed =
      language->main != NULL ? replace(code, language->main, "gridwright_main") : g_strdup(code);
  if (language->package == NULL)
    return g_steal_pointer(&renamed);

  g_autofree char *bare = replace(renamed, "^package[ \\t]+[^\\s;]+;?", "");
  return g_strconcat(language->package, bare, NULL);
}

GStrv
gw_language_list_suffixes(void)
{
  g_autoptr(GStrvBuilder) all = g_strv_builder_new();

  for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
    g_auto(GStrv) suffixes = g_strsplit(languages[i].suffixes, " ", 0);
    g_strv_builder_addv(all, (const char **)suffixes);
  }
  return g_strv_builder_end(all);
}
