/* An output validator of the ICPC problem package format, as Kattis and DOMjudge call it:
 *
 *     checker INPUT ANSWER FEEDBACK_DIR/ < OUTPUT
 *
 * Status 42 accepts, and 43 rejects. */
#include "find-fault.h"

enum {
  EXIT_ACCEPTED = 42,
  EXIT_REJECTED = 43,
};

int
main(int argc, char **argv)
{
  require_of_judge(argc >= 4, "usage: checker INPUT ANSWER FEEDBACK_DIR/ < OUTPUT");

  const char *fault = find_fault(open_file(argv[1]), stdin, open_file(argv[2]));
  if (fault == NULL)
    return EXIT_ACCEPTED;

  char path[FILENAME_MAX];
  snprintf(path, sizeof path, "%s/judgemessage.txt", argv[3]);
  FILE *feedback = fopen(path, "w");
  fprintf(feedback != NULL ? feedback : stderr, "%s\n", fault);
  return EXIT_REJECTED;
}
