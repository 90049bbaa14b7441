/* The languages that can be built, and the commands that build and run them. */
#pragma once

#include <glib.h>

/* Commands are words with a space between them, in which these stand for:
 *
 *   @BUILDER@, @RUNNER@  the tools         @FOLDER@  the build folder, where building starts
 *   @SOURCE@  the copy of the source       @HOME@    the folder of the original
 *   @ENTRY@   the driver, or else that     @CLASS@   the class to start, in Java
 *   @DRIVER@  the driver, or else no word at all
 *   @HELPERS@ a word for each of the program's other files that the builder must be told of
 *   @MACRO@   the judge's own macro, or else ONLINE_JUDGE again */
typedef struct {
  const char *name;
  const char *suffixes; /* with spaces between them; the first also names the driver */
  const char *builders; /* likewise: any of these programs will do */
  const char *runners;  /* likewise; NULL if what is built runs by itself */
  const char *build;    /* for an interpreted language, a check of the syntax */
  const char *retry;    /* one more flag to try if building fails, or NULL */
  const char *run;
  const char *blank;     /* a program that is sure to build */
  const char *piece;     /* the format of a piece's arguments in the driver, or NULL */
  gboolean names_matter; /* files and classes are named as in Java */
  const char *signs;     /* a pattern for what is written in this language and hardly in another */

  /* Patterns that tell which of a person's files make up one program. */
  const char *start;   /* what a program has, and a helper lacks */
  const char *imports; /* the text that names other files; or NULL */
  const char *defines; /* a name that others can use once the builder has both files; or NULL */

  /* For GwToolchain. */
  const char *locate;    /* arguments with which the runner, or else the builder, prints its real
                          * path or its toolchain's folders; or NULL */
  const char *parts;     /* a shell's pattern for what the tools need of such a folder */
  const char *extension; /* of the Flatpak's SDK, that has the tools; or NULL */

  /* For a language in which the source cannot otherwise be built together with a driver. */
  const char *main;    /* a pattern for the name in the definition of the source's own main */
  const char *package; /* what takes the place of its package clause */
} GwLanguage;

/* By the suffix of the file's name. Fails with GW_ERROR_USAGE. */
const GwLanguage *gw_language_of(const char *path, GError **error);

/* The language of which the code shows the most signs. Fails likewise if it shows none. */
const GwLanguage *gw_language_recognise(const char *code, GError **error);

/* The code changed so that it builds together with a driver. Its lines keep their numbers. */
char *gw_language_fit_to_driver(const GwLanguage *language, const char *code);

/* The suffixes of all languages. */
GStrv gw_language_list_suffixes(void);
