/* The program that the user keeps beside the board, and how it fares on the document's levels. It
 * runs in the background, on the level shown first, and is built again when its file is saved.
 * Loading another document detaches it, so that opening one never runs anything.
 *
 * Properties: "name"; and "reports", notified whenever anything else that can be read may differ.
 */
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
 * judge then follows the one chosen for its puzzle. `suspect` is its likely mistake, or NULL. */
void gw_attachment_attach(GwAttachment *self, const GwJudge *judge, const GwSource *source,
                          GwRunLimits limits, const GwMistake *suspect);
void gw_attachment_detach(GwAttachment *self);

/* NULL if no program is attached. */
const char *gw_attachment_get_name(GwAttachment *self);
/* There must be a program. */
const GwJudge *gw_attachment_get_judge(GwAttachment *self);
gboolean gw_attachment_is_building(GwAttachment *self);

/* Why it could not be built, or NULL. */
const GwReport *gw_attachment_get_trouble(GwAttachment *self);
/* As in a GwReport, or NULL. */
const char *gw_attachment_get_advice(GwAttachment *self);

/* The report on this very level, or NULL if there is none yet. It is GW_VERDICT_NOT_RUN for a level
 * that the judge could not have. Valid until the main loop runs again. */
const GwReport *gw_attachment_lookup(GwAttachment *self, const GwLevel *level);

/* Of the document's levels that it has been run on. */
void gw_attachment_count(GwAttachment *self, guint *n_passed, guint *n_run);
