/* The note of the level shown, to read and to type in. What is typed is in the document at once,
 * and becomes one undo step when the field is left. */
#pragma once

#include "gw-panel.h"

#define GW_TYPE_NOTE_FIELD (gw_note_field_get_type())
G_DECLARE_FINAL_TYPE(GwNoteField, gw_note_field, GW, NOTE_FIELD, GwPanel)
