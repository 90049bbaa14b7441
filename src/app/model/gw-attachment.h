/* The program that the user keeps beside the board, and how it fares on the document's levels. It
 * runs in the background, on the level shown first, and is built again when its file is saved.
 * Loading another document detaches it, so that opening one never runs anything.
 *
 * Properties: "name"; and "reports", notified whenever anything else that can be read may differ.
 * Signals: "edited", after gw_attachment_edit(); and "judge-chosen", with the GwJudge that the user
 * has put in place of the program's. */
#pragma once

#include "gw-report.h"
#include "gw-result.h"

#define GW_TYPE_ATTACHMENT (gw_attachment_get_type())
G_DECLARE_FINAL_TYPE(GwAttachment, gw_attachment, GW, ATTACHMENT, GObject)

/* Of a longer document, the other levels are run only when they are shown. */
enum {
  GW_MAX_ATTACHED_LEVELS = 1000
};

GwAttachment *gw_attachment_new(GwDocument *document, GwResult *result);

/* This runs the program, so it is only for one that the user has chosen. The source is copied. The
 * judge, which for NULL is worked out, then follows the one chosen for its puzzle. `suspect` is its
 * likely mistake, or NULL. */
void gw_attachment_attach(GwAttachment *self, const GwJudge *judge, const GwSource *source,
                          GwRunLimits limits, const GwMistake *suspect);
void gw_attachment_detach(GwAttachment *self);

/* Puts other code in place of pasted code, and builds that once no more has come for a moment. */
void gw_attachment_edit(GwAttachment *self, const char *code);
/* Whether it is pasted code. A file stays its own editor's. */
gboolean gw_attachment_is_editable(GwAttachment *self);

/* Each is NULL if no program is attached. The code is also NULL for a command, and for a file until
 * it has been read. */
const GwSource *gw_attachment_get_source(GwAttachment *self);
const char *gw_attachment_get_code(GwAttachment *self);
const char *gw_attachment_get_name(GwAttachment *self);

/* The program's judge, from when it is known until the window has shown it, which takes a level of
 * its puzzle; else NULL. Only then does the program follow the window's. */
const GwJudge *gw_attachment_get_new_judge(GwAttachment *self);

gboolean gw_attachment_is_building(GwAttachment *self);

/* Why it could not be built, or NULL. */
const GwReport *gw_attachment_get_trouble(GwAttachment *self);
/* As in a GwReport, or NULL. */
const char *gw_attachment_get_advice(GwAttachment *self);

/* The report on this very level, or NULL if there is none yet. It is GW_VERDICT_NOT_RUN for a level
 * that the judge could not have. Valid until the main loop runs again. */
const GwReport *gw_attachment_lookup(GwAttachment *self, const GwLevel *level);

/* Of GwObservation, on the level shown; NULL if the program passes it, or they are still to come,
 * which is after the other levels have been run. Valid as a report is. */
const GPtrArray *gw_attachment_get_observations(GwAttachment *self);

/* Of the document's levels that it has been run on. */
void gw_attachment_count(GwAttachment *self, guint *n_passed, guint *n_run);
