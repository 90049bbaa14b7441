/* A special judge for QDUOJ. Paste it into the problem's Special Judge field, as C.
 *
 * It is called as "checker INPUT OUTPUT", with no answer file. Status 0 accepts, and 1 rejects. */
#include "find-fault.h"

int
main(int argc, char **argv)
{
  require_of_judge(argc >= 3, "usage: checker INPUT OUTPUT");

  const char *fault = find_fault(open_file(argv[1]), open_file(argv[2]), NULL);
  puts(fault != NULL ? fault : "right");
  return fault != NULL;
}
