/* Prints a handout through the system's dialog, which in a sandbox is the portal's. */
#pragma once

#include "gw-handout.h"

#include <gtk/gtk.h>

/* Takes `handout`, and returns at once. Tells the user if printing fails. */
void gw_print_handout(GtkWindow *parent, GwHandout *handout);
