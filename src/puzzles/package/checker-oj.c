/* A checker for online-judge-tools. In the folder of the tests:
 *
 *     cc -O2 -o checker/checker checker/checker.c
 *     oj test --directory . --judge-command checker/checker --command PROGRAM
 *
 * It is called as "checker INPUT OUTPUT ANSWER". Status 0 accepts, and 1 rejects. */
#include "find-fault.h"

int
main(int argc, char **argv)
{
  require_of_judge(argc >= 3, "usage: checker INPUT OUTPUT [ANSWER]");

  const char *fault =
      find_fault(open_file(argv[1]), open_file(argv[2]), argc > 3 ? open_file(argv[3]) : NULL);
  puts(fault != NULL ? fault : "right");
  return fault != NULL;
}
