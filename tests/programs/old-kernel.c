/* Makes Landlock seem as old as $GW_LANDLOCK_VERSION says, where 0 is none at all. It is linked
 * into a test, or preloaded into a program. */
#include <dlfcn.h>
#include <errno.h>
#include <linux/landlock.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>

long syscall(long number, ...);

static long (*real_syscall)(long, ...);

/* Version 2, Debian 12's, refuses a ruleset with anything that it does not know. */
static int
is_known(const uint64_t *ruleset, size_t size)
{
  for (size_t i = 1; i < size / sizeof *ruleset; i++)
    if (ruleset[i] != 0)
      return 0;
  return ruleset[0] < 2 * LANDLOCK_ACCESS_FS_REFER;
}

/* A caller may have passed fewer arguments than are read. */
__attribute__((no_sanitize("address"))) long
syscall(long number, ...)
{
  long words[6];
  va_list arguments;

  va_start(arguments, number);
  for (int i = 0; i < 6; i++)
    words[i] = va_arg(arguments, long); // NOLINT(clang-analyzer-valist.Uninitialized)
  va_end(arguments);

  const char *version =
      number == SYS_landlock_create_ruleset ? getenv("GW_LANDLOCK_VERSION") : NULL;
  if (version != NULL && version[0] == '0') {
    errno = ENOSYS;
    return -1;
  }
  if (version != NULL && words[0] == 0)
    return strtol(version, NULL, 10);
  if (version != NULL && !is_known((const uint64_t *)words[0], words[1])) {
    errno = EINVAL;
    return -1;
  }
  if (real_syscall == NULL)
    real_syscall = dlsym(RTLD_NEXT, "syscall");
  return real_syscall(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}
