#include "gw-application.h"
#include "gw-install.h"

int
main(int argc, char **argv)
{
  gw_install_init_locale();

  g_autoptr(GwApplication) application = gw_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
