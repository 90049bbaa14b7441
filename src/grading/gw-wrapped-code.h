/* Takes code out of the documents that students wrap it in. Private to grading. */
#pragma once

#include <glib.h>

/* The code cells of a Jupyter notebook, as one Python script. NULL if it is no notebook. */
char *gw_code_of_notebook(const char *json);

/* What was typed into a learning system's text box, from the page that the system made of it. */
char *gw_code_of_page(const char *html);

/* Plain text without what a web page or a chat leaves in code, such as non-breaking spaces. */
char *gw_code_of_text(const char *text);
