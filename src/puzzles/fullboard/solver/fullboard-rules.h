/* The rules of the puzzle, as far as one square or one block of four can tell.
 *
 * The ball may turn only where the square ahead was covered earlier, which seems to need the time
 * of every square. But it is enough to know, of each two neighbours, which comes first. At every
 * moment the covered squares hang together and so do the others, and in the plane two such sets
 * cannot alternate round a point. So round a square, or round a hole, time rises once and falls
 * once. */
#pragma once

#include "gw-level.h"

/* What a cover may do between a square and one neighbour. */
enum {
  WAY_OUT = 1 << 0,    /* the ball goes to it */
  WAY_IN = 1 << 1,     /* the ball comes from it */
  WAY_BEFORE = 1 << 2, /* neither, and this square is covered before it */
  WAY_AFTER = 1 << 3,

  WAYS_TAKEN = WAY_OUT | WAY_IN,
  WAYS_RISING = WAY_OUT | WAY_BEFORE,
  WAYS_FALLING = WAY_IN | WAY_AFTER,
  ANY_WAY = WAYS_RISING | WAYS_FALLING,
};

/* What a square may be to a cover. */
enum {
  ROLE_START = 1 << 0,
  ROLE_END = 1 << 1,
  ROLE_PASSAGE = 1 << 2,

  ANY_ROLE = ROLE_START | ROLE_END | ROLE_PASSAGE,
};

/* Sets of choices, in fields of four bits. A square has the ways that are left in each direction,
 * none towards a blocked square, and after those its roles. A block has the ways along its sides,
 * clockwise. */
typedef guint32 Choices;
enum {
  FIELD_BITS = 4,
  FIELD_ROLES = GW_N_DIRECTIONS,
  N_FIELDS,
};

/* A pattern has one choice in each field, and keeps the rules. */
typedef struct {
  int n_patterns;
  guint64 fitting[N_FIELDS][1 << FIELD_BITS]; /* for a field's choices, a bit for each pattern */
  Choices used[sizeof(guint64)][256];         /* for each byte of such bits, what those choose */
} FullboardRule;

typedef struct {
  FullboardRule square;
  FullboardRule block;
} FullboardRules;

enum {
  SQUARE_PATTERN_BYTES = 5,
  BLOCK_PATTERN_BYTES = 2,
};

const FullboardRules *fullboard_rules(void);

static inline unsigned
field_of(Choices choices, int field)
{
  return choices >> FIELD_BITS * field & ANY_WAY;
}

static inline Choices
in_field(unsigned set, int field)
{
  return set << FIELD_BITS * field;
}

/* The same ways, as the neighbour sees them. */
static inline unsigned
reversed(unsigned ways)
{
  return (ways & WAYS_RISING) << 1 | (ways & WAYS_FALLING) >> 1;
}

static inline gboolean
is_open_choice(unsigned set)
{
  return (set & (set - 1)) != 0;
}

/* The choices of all the patterns that fit, which is 0 if none does. */
G_ALWAYS_INLINE static inline Choices
fullboard_rule_allow(const FullboardRule *rule, Choices choices, int n_fields, int n_bytes)
{
  guint64 patterns = G_MAXUINT64;
  Choices allowed = 0;

#pragma GCC unroll 8
  for (int field = 0; field < n_fields; field++)
    patterns &= rule->fitting[field][field_of(choices, field)];
#pragma GCC unroll 8
  for (int byte = 0; byte < n_bytes; byte++)
    allowed |= rule->used[byte][(guint8)(patterns >> 8 * byte)];
  return allowed;
}
