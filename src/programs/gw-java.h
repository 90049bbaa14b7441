/* Finds the names that Java needs to compile and start a source file, whatever the file is called.
 */
#pragma once

#include <glib.h>

typedef struct {
  char *file;  /* the name that the compiler insists on, such as "Main.java" */
  char *class; /* the binary name of the class with the method, such as "boj.Main$Inner" */
} GwJavaNames;

/* Without a class that declares `method`, it is the public class or else "Main". */
GwJavaNames gw_java_find_names(const char *source, const char *method);
void gw_java_names_clear(GwJavaNames *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwJavaNames, gw_java_names_clear)
