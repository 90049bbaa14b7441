#include "gw-widget-util.h"

#include "gw-level.h"

void
gw_widget_walk(GtkWidget *widget, GFunc func, gpointer data)
{
  func(widget, data);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    gw_widget_walk(child, func, data);
}

/* GTK 4.8 reads out the name, underscore and all, and then the label inside as well. */
void
gw_widget_set_accessible_name(GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
note_first_text(gpointer widget, gpointer data)
{
  const char **text = data;

  if (*text == NULL && GTK_IS_LABEL(widget) && *gtk_label_get_text(widget) != '\0')
    *text = gtk_label_get_text(widget);
}

static void
name_control(GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent(widget);
  /* The focus goes to the button inside these, and what they show is a value, not a name. */
  gboolean is_inner = GTK_IS_MENU_BUTTON(parent) || GTK_IS_DROP_DOWN(parent);
  const char *name = NULL;

  if ((GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget)) && !is_inner)
    gw_widget_walk(widget, note_first_text, (gpointer)&name);
  if (name == NULL && !ADW_IS_SPLIT_BUTTON(widget))
    name = gtk_widget_get_tooltip_text(is_inner && GTK_IS_BUTTON(widget) ? parent : widget);
  if (name != NULL)
    gw_widget_set_accessible_name(widget, name);
}

/* GTK 4.8 offers every page of a stack to a screen reader. */
static void
hide_other_pages(GtkWidget *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child(stack); page != NULL;
       page = gtk_widget_get_next_sibling(page))
    gtk_accessible_update_state(GTK_ACCESSIBLE(page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                page != gtk_stack_get_visible_child(GTK_STACK(stack)), -1);
}

static void
make_accessible(gpointer widget, gpointer unused)
{
  name_control(widget);
  if (GTK_IS_STACK(widget) && gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER) == NULL) {
    g_signal_connect(widget, "notify::visible-child", G_CALLBACK(hide_other_pages), NULL);
    hide_other_pages(widget);
  }
}

void
gw_widget_make_accessible(GtkWidget *widget)
{
  gw_widget_walk(widget, make_accessible, NULL);
}

void
gw_widget_set_name_and_tooltip(GtkWidget *widget, const char *text)
{
  gtk_widget_set_tooltip_text(widget, text);
  name_control(widget);
}

void
gw_button_set_label(gpointer button, const char *label)
{
  gtk_button_set_label(button, label);
  name_control(button);
}

void
gw_widget_set_tone(gpointer widget, const char *style_class)
{
  static const char *const tones[] = {"accent", "success", "warning", "error", "dim-label"};

  for (guint i = 0; i < G_N_ELEMENTS(tones); i++) {
    gboolean wanted = g_strcmp0(tones[i], style_class) == 0;
    if (wanted != gtk_widget_has_css_class(widget, tones[i]))
      (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, tones[i]);
  }
}

void
gw_label_show_text(GtkLabel *label, const char *text)
{
  gtk_label_set_text(label, text != NULL ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

gboolean
gw_style_is_dark(void)
{
  return adw_style_manager_get_dark(adw_style_manager_get_default());
}

void
gw_widget_follow_style(GtkWidget *widget)
{
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

char *
gw_one_paragraph(const char *text, guint most_characters)
{
  GString *excerpt = g_string_new(NULL);

  for (guint n = 0; *text != '\0' && n < most_characters; n++, text = g_utf8_next_char(text)) {
    gunichar c = g_utf8_get_char(text);
    g_string_append_unichar(excerpt, g_unichar_isspace(c) || g_unichar_iscntrl(c) ? ' ' : c);
  }
  if (*text != '\0')
    g_string_append(excerpt, "…");
  return g_strstrip(g_string_free(excerpt, FALSE));
}

char *
gw_capitalise(const char *message)
{
  GString *text = g_string_new(NULL);

  if (message[0] != '\0') {
    g_string_append_unichar(text, g_unichar_totitle(g_utf8_get_char(message)));
    g_string_append(text, g_utf8_next_char(message));
  }
  return g_string_free(text, FALSE);
}

char *
gw_shorten(const char *text, int length)
{
  const char *end = text;

  for (int i = 0; i < length && *end != '\0'; i++)
    end = g_utf8_next_char(end);
  return g_strdup_printf("%.*s%s", (int)(end - text), text, *end != '\0' ? "…" : "");
}

/* From GTK 4.12 on, a surface has a scale that may be a fraction. */
double
gw_widget_get_density(GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(widget));
  double density = gtk_widget_get_scale_factor(widget);

  if (g_object_class_find_property(G_OBJECT_GET_CLASS(surface), "scale") != NULL)
    g_object_get(surface, "scale", &density, NULL);
  return density;
}

cairo_t *
gw_widget_begin_drawing(GtkWidget *widget, GtkSnapshot *snapshot)
{
  float width = (float)gtk_widget_get_width(widget);
  float height = (float)gtk_widget_get_height(widget);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));

  cairo_rectangle(cr, 0, 0, width, height);
  cairo_clip(cr);
  return cr;
}

int
gw_key_direction(guint key)
{
  static const guint keys[][2] = {
      [GW_UP] = {GDK_KEY_Up, GDK_KEY_KP_Up},
      [GW_DOWN] = {GDK_KEY_Down, GDK_KEY_KP_Down},
      [GW_LEFT] = {GDK_KEY_Left, GDK_KEY_KP_Left},
      [GW_RIGHT] = {GDK_KEY_Right, GDK_KEY_KP_Right},
  };

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (key == keys[direction][0] || key == keys[direction][1])
      return direction;
  return -1;
}

gboolean
gw_key_is_enter(guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}
