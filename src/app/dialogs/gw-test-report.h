/* How a program fared: the verdict, the level that broke it, and both answers with their moves. */
#pragma once

#include "gw-report.h"

#include <adwaita.h>

#define GW_TYPE_TEST_REPORT (gw_test_report_get_type())
G_DECLARE_FINAL_TYPE(GwTestReport, gw_test_report, GW, TEST_REPORT, AdwBin)

void gw_test_report_show(GwTestReport *self, const GwReport *report);

/* For a program that could not be run at all. */
void gw_test_report_show_error(GwTestReport *self, const GError *error);

/* For a test that the user stopped; `reached` says how far it had come. */
void gw_test_report_show_stop(GwTestReport *self, char *reached);
