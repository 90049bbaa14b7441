/* Finds a language's tools, and what they need in order to work when they are confined. */
#pragma once

#include "gw-language.h"

#include <gio/gio.h>

typedef struct {
  char *builder;  /* absolute paths, of the tools themselves and not of a version manager's shims */
  char *runner;   /* NULL if what is built runs by itself */
  GStrv readable; /* the system's files and the tools' own */
  GStrv variables; /* a minimal environment */
} GwToolchain;

/* Blocks. Fails with GW_ERROR_USAGE if a tool is not installed, and says how to get it. */
GwToolchain *gw_toolchain_find(const GwLanguage *language, GCancellable *cancellable,
                               GError **error);

void gw_toolchain_free(GwToolchain *toolchain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwToolchain, gw_toolchain_free)

/* The absolute path of the first that is installed of `names`, a language's builders or runners. */
char *gw_find_tool(const GwLanguage *language, const char *names, GError **error);

/* The absolute path of a program that is named as a shell would name it. The error names it. */
char *gw_find_command(const char *name, GError **error);
