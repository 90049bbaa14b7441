/* Runs a command, and ends its standard error with the wall-clock seconds and the peak KiB.
 *
 * usage: bench-measure COMMAND…
 *
 * A process inherits its parent's peak memory, so the parent has to be as small as this. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
  EXIT_NOT_RUN = 127,
  EXIT_BY_SIGNAL = 128,
};

static double
now(void)
{
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int
main(int argc, char **argv)
{
  double began = now();
  pid_t child = argc > 1 ? fork() : -1;
  if (child == 0) {
    execv(argv[1], argv + 1);
    _exit(EXIT_NOT_RUN);
  }

  int status = 0;
  struct rusage usage;
  if (child < 0 || wait4(child, &status, 0, &usage) != child)
    return EXIT_NOT_RUN;
  fprintf(stderr, "\n%f %ld\n", now() - began, usage.ru_maxrss);
  return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_BY_SIGNAL + WTERMSIG(status);
}
