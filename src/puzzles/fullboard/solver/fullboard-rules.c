#include "fullboard-rules.h"

#include <pthread.h>

enum {
  EVERY_SIDE = 0xf,
  EVERY_OTHER_SIDE = 0x5,
};

static FullboardRules rules;

/* A blocked square fits wherever the ball does not go. An empty field fits nothing else. */
static void
add_pattern(FullboardRule *rule, Choices pattern)
{
  int index = rule->n_patterns++;

  for (int field = 0; field < N_FIELDS; field++) {
    unsigned choice = field_of(pattern, field);
    for (unsigned set = 0; set <= ANY_WAY; set++)
      if (set != 0 ? (set & choice) != 0 : (choice & WAYS_TAKEN) == 0)
        rule->fitting[field][set] |= G_GUINT64_CONSTANT(1) << index;
  }
  for (unsigned byte = 0; byte <= G_MAXUINT8; byte++)
    if (byte >> index % 8 & 1)
      rule->used[index / 8][byte] |= pattern;
}

static Choices
with_way(Choices choices, int direction, unsigned way)
{
  return (choices & ~in_field(ANY_WAY, direction)) | in_field(way, direction);
}

/* The ball comes in from one side and goes out by another. */
static void
add_passages(int in, int out)
{
  int ahead = in ^ 1;
  Choices through =
      in_field(ROLE_PASSAGE, FIELD_ROLES) | in_field(WAY_IN, in) | in_field(WAY_OUT, out);

  if (out == ahead) {
    for (unsigned left = WAY_BEFORE; left <= WAY_AFTER; left <<= 1)
      for (unsigned right = WAY_BEFORE; right <= WAY_AFTER; right <<= 1)
        add_pattern(&rules.square, through | in_field(left, in ^ 2) | in_field(right, in ^ 3));
    return;
  }
  /* It turns only if it cannot go on. If a covered square stops it, the fourth neighbour is covered
   * too, or time would alternate round this square. */
  add_pattern(&rules.square, through | in_field(WAY_AFTER, ahead) | in_field(WAY_AFTER, out ^ 1));
  add_pattern(&rules.square, through | in_field(WAY_BEFORE, out ^ 1));
}

static void
add_squares(void)
{
  Choices first = in_field(ROLE_START, FIELD_ROLES);
  Choices last = in_field(ROLE_END, FIELD_ROLES);

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    first |= in_field(WAY_BEFORE, direction);
    last |= in_field(WAY_AFTER, direction);
  }
  for (int in = 0; in < GW_N_DIRECTIONS; in++) {
    add_pattern(&rules.square, with_way(first, in, WAY_OUT));
    add_pattern(&rules.square, with_way(last, in, WAY_IN));
    for (int out = 0; out < GW_N_DIRECTIONS; out++)
      if (out != in)
        add_passages(in, out);
  }
}

/* Time rises along some of the sides, which are next to one another. If that is only one, the ball
 * does not take it, since the other two squares come between its ends; and likewise for a fall. */
static void
add_blocks(void)
{
  for (unsigned rises = 1; rises < EVERY_SIDE; rises++) {
    unsigned rising = is_open_choice(rises) ? WAYS_RISING : WAY_BEFORE;
    unsigned falling = is_open_choice(rises ^ EVERY_SIDE) ? WAYS_FALLING : WAY_AFTER;
    Choices pattern = 0;

    for (int side = 0; side < GW_N_DIRECTIONS; side++)
      pattern |= in_field(rises >> side & 1 ? rising : falling, side);
    if (rises != EVERY_OTHER_SIDE && rises != EVERY_OTHER_SIDE << 1)
      add_pattern(&rules.block, pattern);
  }
}

static void
fill_rules(void)
{
  add_squares();
  add_blocks();
  g_assert(rules.square.n_patterns <= 8 * SQUARE_PATTERN_BYTES);
  g_assert(rules.block.n_patterns <= 8 * BLOCK_PATTERN_BYTES);
}

const FullboardRules *
fullboard_rules(void)
{
  static pthread_once_t once =
      PTHREAD_ONCE_INIT; /* not a GOnce, which ThreadSanitizer cannot see */

  pthread_once(&once, fill_rules);
  return &rules;
}
