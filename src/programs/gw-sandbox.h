/* Confines a process, and all that it starts, with Landlock and seccomp. */
#pragma once

#include <glib.h>

/* The rules for one process. */
typedef struct GwSandbox GwSandbox;

/* Whether the kernel can confine. */
gboolean gw_sandbox_is_available(void);

/* Rules that let a process change what is in `folder`, and read and run what is at or below each of
 * the `readable` paths, which end with NULL and need not exist. */
GwSandbox *gw_sandbox_new(const char *folder, const char *const *readable, GError **error);

/* For a child between fork and exec, so it makes only system calls. After FALSE the child must not
 * go on. */
gboolean gw_sandbox_enter(const GwSandbox *sandbox);

void gw_sandbox_free(GwSandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSandbox, gw_sandbox_free)
