#include "gw-thumbnail.h"

#include "gw-scene.h"
#include "gw-widget-util.h"

struct _GwThumbnail {
  GtkWidget parent_instance;
  GwLevel *level;
  GwTrace *trace;
  GwFinding *outline;
};

G_DEFINE_FINAL_TYPE(GwThumbnail, gw_thumbnail, GTK_TYPE_WIDGET)

/* As a texture, which scrolling only has to move; a cairo node may be drawn again each frame. */
static GdkTexture *
draw_texture(GwThumbnail *self, int width, int height, int factor)
{
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * factor, height * factor);
  cairo_t *cr = cairo_create(surface);
  GwScene scene = {self->level, gw_style_is_dark(), self->trace, .overlay = GW_OVERLAY_PATH,
                   .finding = self->outline};
  gsize stride = cairo_image_surface_get_stride(surface);

  cairo_scale(cr, factor, factor);
  gw_scene_draw(&scene, cr, gw_viewport_fit(self->level, width, height, 1, width), factor);
  cairo_destroy(cr);
  cairo_surface_flush(surface);

  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height * factor,
                                 (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(width * factor, height * factor, GDK_MEMORY_DEFAULT, pixels,
                                stride);
}

static void
gw_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwThumbnail *self = GW_THUMBNAIL(widget);
  int width = gtk_widget_get_width(widget);
  int height = gtk_widget_get_height(widget);

  if (self->level == NULL || width == 0 || height == 0)
    return;

  g_autoptr(GdkTexture) texture =
      draw_texture(self, width, height, gtk_widget_get_scale_factor(widget));
  gtk_snapshot_append_texture(snapshot, texture,
                              &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
}

static void
forget(GwThumbnail *self)
{
  g_clear_pointer(&self->level, gw_level_unref);
  g_clear_pointer(&self->trace, gw_trace_unref);
  g_clear_pointer(&self->outline, gw_finding_free);
}

static void
gw_thumbnail_finalize(GObject *object)
{
  forget(GW_THUMBNAIL(object));
  G_OBJECT_CLASS(gw_thumbnail_parent_class)->finalize(object);
}

static void
gw_thumbnail_class_init(GwThumbnailClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_thumbnail_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = gw_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gw_thumbnail_init(GwThumbnail *self)
{
  gw_widget_follow_style(GTK_WIDGET(self));
}

GtkWidget *
gw_thumbnail_new(const GwLevel *level, int side)
{
  GtkWidget *widget = g_object_new(GW_TYPE_THUMBNAIL, "width-request", side, "height-request", side,
                                   "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gw_thumbnail_set_level(GW_THUMBNAIL(widget), level);
  return widget;
}

void
gw_thumbnail_set_level(GwThumbnail *self, const GwLevel *level)
{
  if (level == self->level)
    return;
  forget(self);
  self->level = level != NULL ? gw_level_ref(level) : NULL;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
gw_thumbnail_set_trace(GwThumbnail *self, const GwTrace *trace)
{
  forget(self);
  gw_thumbnail_set_level(self, trace->level);
  self->trace = gw_trace_ref(trace);
}

void
gw_thumbnail_outline(GwThumbnail *self, const GArray *cells)
{
  g_clear_pointer(&self->outline, gw_finding_free);
  self->outline = gw_finding_new("%s", "");
  g_array_append_vals(self->outline->cells, cells->data, cells->len);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
