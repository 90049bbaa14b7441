/* Running one function on several threads at once. */
#pragma once

#include <glib.h>

typedef void (*GwWorkerFunc)(int worker, gpointer data);

/* Calls `func` with `worker` from 0 to n_workers - 1, each on its own thread, and returns when all
 * have. Worker 0 is the calling thread. If the system refuses a thread, that worker is left out, so
 * workers must take their work from a common store. */
void gw_parallel_run(int n_workers, GwWorkerFunc func, gpointer data);
