#include "gw-position.h"

#include "gw-error.h"
#include "gw-puzzle.h"

#include <glib/gi18n.h>
#include <string.h>

static gsize
position_size(const GwLevel *level)
{
  return sizeof(GwPosition) + gw_level_area(level);
}

GwPosition *
gw_position_new(const GwLevel *level)
{
  GwPosition *position = g_malloc0(position_size(level));
  position->level = gw_level_ref(level);
  memcpy(position->pieces, level->pieces, sizeof position->pieces);
  return position;
}

GwPosition *
gw_position_copy(const GwPosition *position)
{
  GwPosition *copy = g_memdup2(position, position_size(position->level));
  copy->level = gw_level_ref(position->level);
  return copy;
}

void
gw_position_free(GwPosition *position)
{
  gw_level_unref(position->level);
  g_free(position);
}

GwOutcome
gw_position_outcome(const GwPosition *position)
{
  return position->level->puzzle->outcome(position);
}

gboolean
gw_position_needs_start(const GwPosition *position)
{
  return position->level->puzzle->chooses_start && position->pieces[0] == GW_NOWHERE;
}

int
gw_position_mover(const GwPosition *position)
{
  return gw_puzzle_mover(position->level->puzzle, position->moves);
}

guint
gw_position_hash(const GwPosition *position)
{
  guint hash = position->used_hash + gw_position_mover(position);

  for (int piece = 0; piece < GW_MAX_PIECES; piece++)
    hash = hash * 65599 + (guint)position->pieces[piece];
  return hash;
}

/* The untranslated reason why no puzzle would allow this move, or NULL. */
static const char *
refuse_move(const GwPosition *position, GwMove move)
{
  if (gw_position_outcome(position) != GW_OUTCOME_ONGOING)
    return N_("the game is already over");
  if (!gw_move_is_start(move))
    return gw_position_needs_start(position) ? N_("a start must be chosen first") : NULL;
  if (!gw_position_needs_start(position))
    return N_("there is no start to choose");

  GwCell cell = gw_move_start_cell(move);
  if (cell >= gw_level_area(position->level) || !gw_position_is_free(position, cell))
    return N_("the start must be a free cell");
  return NULL;
}

gboolean
gw_position_play(GwPosition *position, GwMove move, GError **error)
{
  const char *refusal = refuse_move(position, move);

  if (refusal == NULL && gw_move_is_start(move)) {
    position->pieces[0] = gw_move_start_cell(move);
    gw_position_use(position, position->pieces[0]);
    return TRUE;
  }
  if (refusal == NULL && position->level->puzzle->play(position, move, &refusal)) {
    position->moves++;
    return TRUE;
  }
  if (error != NULL)
    g_set_error_literal(error, GW_ERROR, GW_ERROR_ILLEGAL_MOVE, _(refusal));
  return FALSE;
}

void
gw_position_lift_start(GwPosition *position)
{
  g_assert(position->moves == 0 && position->n_used == 1);

  position->used[position->pieces[0]] = FALSE;
  position->n_used = 0;
  position->used_hash = 0;
  position->pieces[0] = GW_NOWHERE;
}

GwPosition *
gw_position_after(const GwPosition *position, GwMove move)
{
  g_autoptr(GwPosition) next = gw_position_copy(position);
  return gw_position_play(next, move, NULL) ? g_steal_pointer(&next) : NULL;
}

gboolean
gw_position_play_line(GwPosition *position, GwCell start, const char *line, GError **error)
{
  if (start != GW_NOWHERE && !gw_position_play(position, gw_move_start_at(start), error))
    return FALSE;

  for (int i = 0; line[i] != '\0'; i++) {
    int direction = gw_direction_from_letter(line[i]);
    if (direction < 0) {
      g_set_error(error, GW_ERROR, GW_ERROR_ILLEGAL_MOVE, _("move %d is not one of U, D, L and R"),
                  i + 1);
      return FALSE;
    }
    if (!gw_position_play(position, direction, error)) {
      /* Translators: the reason follows, as in "move 3 (L) is illegal: nothing moves". */
      g_prefix_error(error, _("move %1$d (%2$c) is illegal: "), i + 1, line[i]);
      return FALSE;
    }
  }
  return TRUE;
}

int
gw_direction_from_letter(char letter)
{
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (gw_direction_letter(direction) == g_ascii_toupper(letter))
      return direction;
  return -1;
}

char *
gw_move_describe(const GwLevel *level, GwMove move)
{
  static const char *const names[] = {N_("Up"), N_("Down"), N_("Left"), N_("Right")};

  if (!gw_move_is_start(move))
    return g_strdup(_(names[move]));

  GwCell cell = gw_move_start_cell(move);
  /* Translators: a row and a column. */
  return g_strdup_printf(_("Start at %1$d, %2$d"), gw_level_row(level, cell),
                         gw_level_col(level, cell));
}
