/* Turns Ctrl+C, a hang-up or a request to terminate into cancellation, so that a command can remove
 * what it has half written and end the programs that it has started. Ctrl+C a second time
 * ends the process at once. */
#pragma once

#include <gio/gio.h>

/* The result lasts until cli_interrupt_finish(). */
GCancellable *cli_interrupt_watch(void);

/* If a signal came, ends the process by it, as shells expect of an interrupted program. */
void cli_interrupt_finish(void);
