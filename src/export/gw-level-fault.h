/* How a job on many levels tells of one that it has to leave out. */
#pragma once

#include <glib.h>

/* Called on the job's thread, in the levels' order. It borrows the reason. */
typedef void (*GwLevelFaultFunc)(guint index, const GError *reason, gpointer data);
