/* The window's keyboard shortcuts. ui/help-overlay.ui lists them for the user. */
#include "gw-window-private.h"

typedef struct {
  const char *action;
  const char *keys[4];
} Binding;

/* These work wherever the focus is, and show in menus. */
static const Binding accelerators[] = {
    {"app.new-window", {"<Control>n"}},
    {"app.quit", {"<Control>q"}},
    {"window.close", {"<Control>w"}},
    {"win.help", {"F1"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.print", {"<Control><Shift>p"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.copy-input", {"<Control><Shift>c"}},
    {"win.export", {"<Control>e"}},
    {"win.export-picture::board", {"<Control><Shift>e"}},
    {"win.generate", {"<Control>g"}},
    {"win.test-program", {"<Control>t"}},
    {"win.test-again", {"F5"}},
    {"win.view::draw", {"<Alt>1"}},
    {"win.view::study", {"<Alt>2"}},
    {"win.view::play", {"<Alt>3"}},
    {"win.view::judge", {"<Alt>4"}},
    {"win.present", {"F11"}},
    {"win.toggle-play", {"<Control>p"}},
    {"win.describe-level", {"F2"}},
    {"win.duplicate-level", {"<Control>d"}},
    {"win.select-all-levels", {"<Control><Shift>a"}},
    {"win.move-level-up(-1)", {"<Alt>Up"}},
    {"win.move-level-down(1)", {"<Alt>Down"}},
    {"win.switch-level(-1)", {"<Control>Page_Up"}},
    {"win.switch-level(1)", {"<Control>Page_Down"}},
    {"win.transform::rotate-right", {"<Control>r"}},
    {"win.transform::rotate-left", {"<Control><Shift>r"}},
    {"win.transform::mirror", {"<Control>m"}},
    {"win.transform::flip", {"<Control><Shift>m"}},
    {"win.overlay::path", {"<Control>1"}},
    {"win.overlay::tree", {"<Control>2"}},
    {"win.overlay::what-if", {"<Control>3"}},
    {"win.overlay::none", {"<Control>4"}},
    {"win.toggle-steps", {"<Control>5"}},
    {"win.zoom(1)", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"win.zoom(-1)", {"<Control>minus", "<Control>KP_Subtract"}},
    {"win.zoom-fit", {"<Control>0"}},
    {"win.show-sidebar", {"F9"}},
    {"win.show-panel", {"<Shift>F9"}},
};

/* These give way to text that is being typed or is selected, and to menus. */
static const Binding shortcuts[] = {
    {"win.cut", {"<Control>x"}},
    {"win.copy", {"<Control>c"}},
    {"win.paste", {"<Control>v"}},
    {"win.select-all", {"<Control>a"}},
    {"win.delete-level", {"<Control>Delete|<Control>KP_Delete"}},
    {"win.toggle-replay", {"space"}},
    {"win.step-back(-1)", {"Page_Up"}},
    {"win.step-forward(1)", {"Page_Down"}},
    {"win.jump(0)", {"Home"}},
    {"win.jump(2147483647)", {"End"}},
    {"win.present", {"Escape"}},
    {"win.hint", {"h"}},
    {"win.next-level", {"n"}},
    {"win.tool::pencil", {"p"}},
    {"win.tool::line", {"l"}},
    {"win.tool::box", {"b"}},
    {"win.tool::fill", {"f"}},
    {"win.tool::select", {"s"}},
};

void
gw_window_set_accelerators(GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(application, accelerators[i].action,
                                          accelerators[i].keys);
}

static gboolean
focus_wants_keys(GtkWidget *focus, const char *action)
{
  if (focus == NULL)
    return FALSE;
  if (GTK_IS_LABEL(focus))
    return g_str_equal(action, "win.copy") || g_str_equal(action, "win.select-all");
  /* A click does not focus a button here, so whoever is on one got there by the keyboard. */
  if (GTK_IS_BUTTON(focus) && g_str_equal(action, "win.toggle-replay"))
    return TRUE;
  return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
         gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL;
}

static gboolean
on_shortcut(GtkWidget *window, GVariant *target, gpointer action)
{
  GwWindow *self = GW_WINDOW(window);
  gboolean is_tool = g_str_equal(action, "win.tool");
  gboolean is_for_drawing = is_tool || g_str_equal(action, "win.brush");

  /* Escape only ends a presentation. */
  if (focus_wants_keys(gtk_window_get_focus(GTK_WINDOW(window)), action) ||
      (is_for_drawing && self->session->view == GW_VIEW_PLAY) ||
      (g_str_equal(action, "win.present") && gtk_widget_get_visible(self->header)))
    return FALSE;
  if (is_tool)
    gw_session_set_view(self->session, GW_VIEW_DRAW);
  else if (is_for_drawing)
    gw_window_go_to_drawing(self);
  return gtk_widget_activate_action_variant(window, action, target);
}

static void
add_shortcut(GtkShortcutController *controller, const char *keys, const char *detailed_action)
{
  g_autoptr(GVariant) target = NULL;
  char *action = NULL;

  g_action_parse_detailed_name(detailed_action, &action, &target, NULL);

  GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys),
                                           gtk_callback_action_new(on_shortcut, action, g_free));
  gtk_shortcut_set_arguments(shortcut, target);
  gtk_shortcut_controller_add_shortcut(controller, shortcut);
}

void
gw_window_add_shortcuts(GwWindow *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcuts[i].keys[0], shortcuts[i].action);
  for (int brush = 0; brush < GW_MAX_BRUSHES; brush++) {
    g_autofree char *keys = g_strdup_printf("%d|KP_%d", brush + 1, brush + 1);
    g_autofree char *action = g_strdup_printf("win.brush(%d)", brush);
    add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), keys, action);
  }

  /* Ahead of the lists, which would take Space, Home and the page keys for themselves. */
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}
