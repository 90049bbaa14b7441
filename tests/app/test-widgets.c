/* Real widgets on a display: every template, and a long session for the leak checker to watch. */
#include "fixture.h"
#include "gw-application.h"
#include "gw-check-dialog.h"
#include "gw-coverage-dialog.h"
#include "gw-details-dialog.h"
#include "gw-export-dialog.h"
#include "gw-generate-dialog.h"
#include "gw-handout-dialog.h"
#include "gw-help-window.h"
#include "gw-level-list.h"
#include "gw-level-row.h"
#include "gw-observation-row.h"
#include "gw-problems-dialog.h"
#include "gw-repair-dialog.h"
#include "gw-share-dialog.h"
#include "gw-sort-dialog.h"
#include "gw-test-dialog.h"
#include "gw-window-private.h"
#include "toy.h"

static GwApplication *application;

static GwWindow *
open_window(void)
{
  g_autoptr(GSettings) settings = gw_settings_new();
  GwWindow *window = gw_window_new(GTK_APPLICATION(application), settings);

  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static void
close_window(GwWindow *window)
{
  gpointer session = gw_window_get_session(window);

  g_object_add_weak_pointer(session, &session);
  gw_document_file_discard_draft(gw_window_get_session(window)->file);
  gtk_window_destroy(GTK_WINDOW(window));
  gw_jobs_drain();
  AWAIT(session == NULL);
}

static gboolean
count_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer frames)
{
  return ++*(int *)frames < 2;
}

static void
await_drawing(gpointer widget)
{
  int frames = 0;

  gtk_widget_add_tick_callback(widget, count_frame, &frames, NULL);
  AWAIT(frames == 2);
}

static gboolean
is_inside_stock_widget(GtkWidget *widget)
{
  const GType stock[] = {GTK_TYPE_WINDOW_CONTROLS, GTK_TYPE_POPOVER,      GTK_TYPE_SPIN_BUTTON,
                         GTK_TYPE_MENU_BUTTON,     GTK_TYPE_DROP_DOWN,    ADW_TYPE_ENTRY_ROW,
                         ADW_TYPE_SPLIT_BUTTON,    ADW_TYPE_VIEW_SWITCHER};

  if (g_str_equal(G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)), "AdwBackButton"))
    return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS(stock); i++)
    if (gtk_widget_get_ancestor(gtk_widget_get_parent(widget), stock[i]) != NULL)
      return TRUE;
  return FALSE;
}

static void
check_widget(gpointer widget, gpointer unused)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display(gtk_widget_get_display(widget));
  const char *icon = GTK_IS_IMAGE(widget) ? gtk_image_get_icon_name(widget) : NULL;
  gboolean is_control = GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) ||
                        GTK_IS_SPIN_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
                        GTK_IS_SCALE(widget) || GTK_IS_DROP_DOWN(widget);

  if (icon != NULL && icon[0] != '\0' && !gtk_icon_theme_has_icon(icons, icon))
    g_test_fail_printf("there is no icon %s", icon);
  if (is_control && gtk_widget_get_visible(widget) && !is_inside_stock_widget(widget) &&
      gtk_widget_get_tooltip_text(widget) == NULL)
    g_test_fail_printf("a %s has no tooltip", G_OBJECT_TYPE_NAME(widget));
}

/* Icons that appear only for a while are not in a fresh window, so the sources are asked. */
static void
check_icons_named_in(const char *folder)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  GtkIconTheme *icons = gtk_icon_theme_get_for_display(gdk_display_get_default());

  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = NULL;

    if (!g_file_get_contents(path, &text, NULL, NULL)) {
      check_icons_named_in(path);
      continue;
    }
    g_auto(GStrv) parts = g_regex_split_simple("\"([a-z-]+-symbolic)\"", text, 0, 0);
    for (guint i = 1; i < g_strv_length(parts); i += 2)
      if (!gtk_icon_theme_has_icon(icons, parts[i]))
        g_test_fail_printf("there is no icon %s", parts[i]);
  }
}

static void
note_type(gpointer widget, gpointer names)
{
  g_hash_table_add(names, (gpointer)G_OBJECT_TYPE_NAME(widget));
}

static void
check_template(gpointer widget, GHashTable *checked)
{
  gw_widget_walk(widget, check_widget, NULL);
  gw_widget_walk(widget, note_type, checked);
}

/* The template of a type must have been checked. That of a row has only to build. */
static void
check_resource(const char *name, GHashTable *checked)
{
  g_autofree char *path = g_build_path("/", GW_RESOURCE_PATH, name, NULL);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
  g_auto(GStrv) parts =
      g_regex_split_simple("<template class=\"(\\w+)\"", g_bytes_get_data(bytes, NULL), 0, 0);

  if (parts[1] == NULL)
    g_object_unref(gtk_builder_new_from_resource(path));
  else if (!g_hash_table_contains(checked, parts[1]))
    g_test_fail_printf("%s is not tested", name);
}

static void
test_templates(void)
{
  const GType dialogs[] = {
      GW_TYPE_CHECK_DIALOG,   GW_TYPE_COVERAGE_DIALOG, GW_TYPE_DETAILS_DIALOG,
      GW_TYPE_EXPORT_DIALOG,  GW_TYPE_GENERATE_DIALOG, GW_TYPE_GRADE_DIALOG,
      GW_TYPE_HANDOUT_DIALOG, GW_TYPE_PROBLEMS_DIALOG, GW_TYPE_SHARE_DIALOG,
      GW_TYPE_SORT_DIALOG,    GW_TYPE_TEST_DIALOG,
  };
  GwWindow *window = open_window();
  g_autofree char *sources = g_test_build_filename(G_TEST_DIST, "..", "src", "app", NULL);
  g_autoptr(GHashTable) checked = g_hash_table_new(g_str_hash, g_str_equal);
  g_auto(GStrv) names = g_resources_enumerate_children(GW_RESOURCE_PATH, 0, NULL);

  fixture_add_sketch(gw_window_get_session(window), "platforms", "A1B");
  AWAIT(gw_result_is_proved(gw_window_get_session(window)->result));
  for (GwView view = GW_VIEW_DRAW; view <= GW_VIEW_JUDGE; view++) {
    gw_session_set_view(gw_window_get_session(window), view);
    await_drawing(window);
    check_template(window, checked);
  }
  g_assert_nonnull(gtk_application_window_get_help_overlay(GTK_APPLICATION_WINDOW(window)));
  check_icons_named_in(sources);

  fixture_add_sketch(gw_window_get_session(window), "fullboard", ".*.");
  AWAIT(gw_result_is_proved(gw_window_get_session(window)->result));
  gw_help_window_show(GTK_WINDOW(window), NULL);
  gw_repair_dialog_show(GTK_WINDOW(window), gw_window_get_session(window));
  for (guint i = 0; i < G_N_ELEMENTS(dialogs); i++)
    gw_dialog_new(dialogs[i], GTK_WINDOW(window), gw_window_get_session(window));

  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *link = windows; link != NULL; link = link->next) {
    if (ADW_IS_WINDOW(link->data)) {
      check_template(link->data, checked);
      gtk_window_destroy(link->data);
    }
  }

  g_autoptr(GtkWidget) row = g_object_ref_sink(g_object_new(GW_TYPE_OBSERVATION_ROW, NULL));
  check_template(row, checked);
  for (char **name = names; *name != NULL; name++)
    if (g_str_has_suffix(*name, ".ui"))
      check_resource(*name, checked);
  close_window(window);
}

static void
test_fits_a_small_screen(gconstpointer puzzle)
{
  GwWindow *window = open_window();
  GtkWidget *content = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));
  GtkRequisition least;

  gtk_widget_get_preferred_size(content, &least, NULL);
  g_assert_cmpint(least.width, <=, 600);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.add-example", "s", ((GwPuzzle *)puzzle)->id);
  for (GwView view = GW_VIEW_DRAW; view <= GW_VIEW_JUDGE; view++) {
    gw_session_set_view(gw_window_get_session(window), view);
    gtk_widget_get_preferred_size(content, &least, NULL);
    g_assert_cmpint(least.width, <=, 600);
    g_assert_cmpint(least.height, <=, 560);
  }
  close_window(window);
}

static void
test_dialogs_fit_a_small_window(void)
{
  const GType dialogs[] = {GW_TYPE_COVERAGE_DIALOG, GW_TYPE_EXPORT_DIALOG, GW_TYPE_GENERATE_DIALOG,
                           GW_TYPE_TEST_DIALOG};
  GwWindow *window = open_window();

  gtk_window_set_default_size(GTK_WINDOW(window), 800, 560);
  await_drawing(window);
  AWAIT(gtk_widget_get_height(GTK_WIDGET(window)) <= 560);
  for (guint i = 0; i < G_N_ELEMENTS(dialogs); i++) {
    GtkWidget *dialog =
        gw_dialog_new(dialogs[i], GTK_WINDOW(window), gw_window_get_session(window));

    gtk_window_present(GTK_WINDOW(dialog));
    await_drawing(dialog);
    g_assert_cmpint(gtk_widget_get_width(dialog), <=, 800);
    g_assert_cmpint(gtk_widget_get_height(dialog), <=, 560);
    gtk_window_destroy(GTK_WINDOW(dialog));
  }
  close_window(window);
}

static void
note_level_list(gpointer widget, gpointer list)
{
  if (GTK_IS_LIST_VIEW(widget) && GW_IS_LEVEL_LIST(gtk_list_view_get_model(widget)))
    *(gpointer *)list = gtk_list_view_get_model(widget);
}

static guint
count_levels_in_view(GwWindow *window)
{
  GListModel *list = NULL;
  guint count = 0;

  gw_widget_walk(GTK_WIDGET(window), note_level_list, &list);
  for (guint i = 0; i < g_list_model_get_n_items(list); i++) {
    g_autoptr(GwLevelItem) item = g_list_model_get_item(list, i);
    count += item->in_view;
  }
  return count;
}

static void
test_only_levels_in_view_are_solved(void)
{
  GwWindow *window = open_window();
  g_autoptr(GPtrArray) entries = gw_entry_array_new();

  for (int i = 0; i < 300; i++) {
    g_autoptr(GwLevel) level = i > 0 ? fixture_endless_level() : support_level("platforms", "A1B");
    g_ptr_array_add(entries, gw_entry_new(level, NULL, NULL));
  }
  gw_document_load(gw_window_get_session(window)->document, entries);
  await_drawing(window);
  g_assert_cmpuint(count_levels_in_view(window), >, 3);
  g_assert_cmpuint(count_levels_in_view(window), <, 20);

  gtk_widget_activate_action(GTK_WIDGET(window), "win.show-sidebar", NULL);
  AWAIT(count_levels_in_view(window) == 0);
  /* With a search for each hidden level still to come, this would take ten minutes. */
  gw_jobs_drain();
  close_window(window);
}

static void
collect_parts_of_rows(gpointer widget, gpointer parts)
{
  if (gtk_widget_get_ancestor(widget, GW_TYPE_LEVEL_ROW) != NULL)
    g_ptr_array_add(parts, widget);
}

/* The pointer, a tooltip or an event on its way may hold any one widget of a row that is deleted.
 */
static void
test_part_of_a_row_may_outlive_it(void)
{
  GwWindow *window = open_window();

  for (guint i = 0, n_parts = 1; i < n_parts; i++) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();

    fixture_add_sketch(gw_window_get_session(window), "platforms", "A1B");
    await_drawing(window);
    gw_widget_walk(GTK_WIDGET(window), collect_parts_of_rows, parts);
    n_parts = parts->len;
    g_assert_cmpuint(n_parts, >, i);

    gpointer part = g_object_ref(parts->pdata[i]);
    g_object_add_weak_pointer(part, &part);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.select-all-levels", NULL);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.delete-level", NULL);
    await_drawing(window);
    g_object_unref(part);
    AWAIT(part == NULL);
  }
  close_window(window);
}

static void
test_tab_goes_all_the_way_round(void)
{
  GwWindow *window = open_window();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  fixture_add_sketch(gw_window_get_session(window), "marble", "R.O/B..");
  AWAIT(gw_result_is_proved(gw_window_get_session(window)->result));
  await_drawing(window);

  GtkWidget *canvas = gtk_window_get_focus(GTK_WINDOW(window));
  g_assert_cmpstr(G_OBJECT_TYPE_NAME(canvas), ==, "GwCanvas");
  do
    g_signal_emit_by_name(window, "move-focus", GTK_DIR_TAB_FORWARD);
  while (g_hash_table_add(seen, gtk_window_get_focus(GTK_WINDOW(window))));
  g_assert_true(g_hash_table_contains(seen, canvas));
  g_assert_cmpuint(g_hash_table_size(seen), >, 25);
  close_window(window);
}

static void
test_fourth_puzzle(void)
{
  GwWindow *window = open_window();
  GwSession *session = gw_window_get_session(window);
  g_autoptr(GwLevel) level = gw_level_new_from_sketch(&toy_puzzle, "M__/___/__C");

  fixture_add(session, level);
  gw_tools_press(session->tools, (GwPoint){1, 1}, 0);
  gw_tools_drag(session->tools, (GwPoint){1, 2});
  gw_tools_release(session->tools);
  AWAIT(gw_result_is_proved(session->result));
  await_drawing(window);

  g_autofree char *drawn = fixture_spell(session);
  g_assert_cmpstr(drawn, ==, "M__/_%%/__C");
  g_assert_cmpstr(gw_result_get_solution(session->result)->line, ==, "DDRR");
  close_window(window);
}

static void
drop_on(gpointer widget, gpointer value)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  gboolean taken = FALSE;

  for (guint i = 0; GTK_IS_STACK(widget) && i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_DROP_TARGET(controller))
      g_signal_emit_by_name(controller, "drop", value, 0.0, 0.0, &taken);
  }
}

static void
test_drops(void)
{
  GwWindow *window = open_window();
  GwSession *session = gw_window_get_session(window);
  g_autoptr(GFile) file = g_file_new_build_filename(g_get_user_runtime_dir(), "a.in", NULL);
  GSList files = {file, NULL};
  g_auto(GValue) text = G_VALUE_INIT;
  g_auto(GValue) list = G_VALUE_INIT;

  g_assert_true(g_file_set_contents(g_file_peek_path(file), "1 3\n*..\n", -1, NULL));
  g_value_set_static_string(g_value_init(&text, G_TYPE_STRING), "[[1, 1]], [0, 0], [0, 1]");
  g_value_set_boxed(g_value_init(&list, GDK_TYPE_FILE_LIST), &files);
  gw_widget_walk(GTK_WIDGET(window), drop_on, &text);
  gw_widget_walk(GTK_WIDGET(window), drop_on, &list);
  AWAIT(gw_document_get_n_levels(session->document) == 2);

  g_autofree char *levels = fixture_spell(session);
  g_assert_cmpstr(levels, ==, "AB *..");
  close_window(window);
}

static guint
close_alerts(void)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  guint count = 0;

  for (const GList *link = windows; link != NULL; link = link->next) {
    if (ADW_IS_MESSAGE_DIALOG(link->data)) {
      gtk_window_destroy(link->data);
      count++;
    }
  }
  return count;
}

static void
test_pictures_leave_each_other_alone(void)
{
  GwWindow *window = open_window();
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
  g_autoptr(GFile) lost = g_file_new_build_filename(g_get_user_runtime_dir(), "no", "a.png", NULL);
  g_autoptr(GFile) good = g_file_new_build_filename(g_get_user_runtime_dir(), "a.png", NULL);

  fixture_add_sketch(gw_window_get_session(window), "platforms", "A1B");
  gw_window_write_picture(window, lost);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.copy-picture", "s", "board");
  gw_window_write_picture(window, good);
  gw_jobs_drain();

  g_assert_cmpuint(close_alerts(), ==, 1);
  g_assert_true(g_file_query_exists(good, NULL));
  g_assert_true(
      gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));
  close_window(window);
}

static void
act_at_random(GwWindow *window, GRand *rand)
{
  static const char *const actions[] = {
      "undo",
      "redo",
      "tidy",
      "overlay::tree",
      "overlay::what-if",
      "overlay::path",
      "depth(4)",
      "toggle-play",
      "view::draw",
      "view::study",
      "view::judge",
      "show-panel",
      "toggle-replay",
      "step-forward(1)",
      "step-back(-1)",
      "jump(2147483647)",
      "hint",
      "solve-from-here",
      "restart",
      "zoom(1)",
      "zoom-fit",
      "select-all",
      "cut",
      "paste",
      "copy-input",
      "copy-picture::board",
      "copy-figure::diagram",
      "copy-figure::steps",
      "copy-moves",
      "toggle-steps",
      "side(1)",
      "delete-level",
      "select-all-levels",
      "move-level-up(-1)",
      "next-level",
      "add-blank::marble",
      "show-sidebar",
      "clear",
      "switch-level(-1)",
  };
  GwSession *session = gw_window_get_session(window);
  GwNode *node = gw_analysis_get_node(session->analysis);
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  if (node != NULL && gw_node_children(node)->len > 0 && g_rand_int_range(rand, 0, 4) == 0) {
    GwNode *child = gw_node_children(node)->pdata[0];
    gw_analysis_hover(session->analysis, child);
    if (g_rand_boolean(rand))
      gw_game_follow(session->game, child);
    return;
  }
  g_action_parse_detailed_name(actions[g_rand_int_range(rand, 0, G_N_ELEMENTS(actions))], &name,
                               &target, NULL);
  g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
}

static void
test_long_session(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  GwWindow *window = open_window();
  GwSession *session = gw_window_get_session(window);

  for (int step = 0; step < (g_test_thorough() ? 20000 : 1000); step++) {
    if (g_rand_boolean(rand))
      fixture_edit_at_random(session, rand);
    else
      act_at_random(window, rand);
    if (step % 8 == 0)
      await_drawing(window);
  }

  gw_jobs_drain();
  while (gw_document_can_undo(session->document))
    gw_document_undo(session->document);
  g_assert_cmpuint(gw_document_get_n_levels(session->document), ==, 0);
  close_window(window);
}

/* GLib abandons its first table of quarks on purpose, once that is full. It is made before main(),
 * and the short stacks that LeakSanitizer keeps cannot tell it from a real leak. */
const volatile void *first_quark_table;
void __sanitizer_malloc_hook(const volatile void *block, size_t size);

void
__sanitizer_malloc_hook(const volatile void *block, size_t size)
{
  if (first_quark_table == NULL && size == 2048 * sizeof(char *))
    first_quark_table = block;
}

int
main(int argc, char **argv)
{
  g_setenv("GTK_A11Y", "none", TRUE);
  g_test_init(&argc, &argv, NULL);
  application = gw_application_new();
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));

  g_test_add_func("/widgets/templates", test_templates);
  support_add_for_each_puzzle("/widgets/small-screen", test_fits_a_small_screen);
  g_test_add_func("/widgets/small-window", test_dialogs_fit_a_small_window);
  g_test_add_func("/widgets/levels-in-view", test_only_levels_in_view_are_solved);
  g_test_add_func("/widgets/part-of-a-row", test_part_of_a_row_may_outlive_it);
  g_test_add_func("/widgets/tab", test_tab_goes_all_the_way_round);
  g_test_add_func("/widgets/fourth-puzzle", test_fourth_puzzle);
  g_test_add_func("/widgets/drops", test_drops);
  g_test_add_func("/widgets/pictures", test_pictures_leave_each_other_alone);
  g_test_add_func("/widgets/long-session", test_long_session);
  return g_test_run();
}
