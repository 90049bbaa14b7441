#include "gw-session.h"

static GType gw_view_get_type(void);
static GType gw_overlay_get_type(void);

G_DEFINE_ENUM_TYPE(GwView, gw_view, G_DEFINE_ENUM_VALUE(GW_VIEW_DRAW, "draw"),
                   G_DEFINE_ENUM_VALUE(GW_VIEW_STUDY, "study"),
                   G_DEFINE_ENUM_VALUE(GW_VIEW_PLAY, "play"),
                   G_DEFINE_ENUM_VALUE(GW_VIEW_JUDGE, "judge"))

G_DEFINE_ENUM_TYPE(GwOverlay, gw_overlay, G_DEFINE_ENUM_VALUE(GW_OVERLAY_NONE, "none"),
                   G_DEFINE_ENUM_VALUE(GW_OVERLAY_PATH, "path"),
                   G_DEFINE_ENUM_VALUE(GW_OVERLAY_TREE, "tree"),
                   G_DEFINE_ENUM_VALUE(GW_OVERLAY_WHAT_IF, "what-if"))

G_DEFINE_FINAL_TYPE(GwSession, gw_session, G_TYPE_OBJECT)

enum {
  PROP_VIEW = 1,
  PROP_OVERLAY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
for_each_model(GwSession *self, void (*func)(gpointer))
{
  const gpointer models[] = {self->file,     self->attachment, self->summaries, self->tools,
                             self->diagram,  self->analysis,   self->game,      self->replay,
                             self->measures, self->result,     self->document};

  for (guint i = 0; i < G_N_ELEMENTS(models); i++)
    func(models[i]);
}

static void
dispose_model(gpointer model)
{
  g_object_run_dispose(model);
}

void
gw_session_stop(GwSession *self)
{
  for_each_model(self, dispose_model);
}

static void
gw_session_finalize(GObject *object)
{
  GwSession *self = GW_SESSION(object);

  for_each_model(self, g_object_unref);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(gw_session_parent_class)->finalize(object);
}

static void
gw_session_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwSession *self = GW_SESSION(object);
  g_value_set_enum(value, id == PROP_VIEW ? (int)self->view : (int)self->overlay);
}

static void
gw_session_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VIEW)
    gw_session_set_view(GW_SESSION(object), g_value_get_enum(value));
  else
    gw_session_set_overlay(GW_SESSION(object), g_value_get_enum(value));
}

static void
gw_session_class_init(GwSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = gw_session_get_property;
  object_class->set_property = gw_session_set_property;
  object_class->finalize = gw_session_finalize;

  properties[PROP_VIEW] =
      g_param_spec_enum("view", NULL, NULL, gw_view_get_type(), GW_VIEW_DRAW, GW_PARAM_READWRITE);
  properties[PROP_OVERLAY] = g_param_spec_enum("overlay", NULL, NULL, gw_overlay_get_type(),
                                               GW_OVERLAY_PATH, GW_PARAM_READWRITE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
gw_session_init(GwSession *self)
{
  self->overlay = GW_OVERLAY_PATH;
}

static void
show(GwSession *self, GwView view)
{
  const GwOverlay overlays[] = {
      [GW_VIEW_DRAW] = self->overlay,
      [GW_VIEW_STUDY] = GW_OVERLAY_TREE,
      [GW_VIEW_PLAY] = GW_OVERLAY_NONE,
      [GW_VIEW_JUDGE] = GW_OVERLAY_PATH,
  };
  gboolean is_another = view != self->view;

  gw_document_settle(self->document);
  self->view = view;
  gw_game_set_play(self->game, view == GW_VIEW_PLAY);
  gw_analysis_show(self->analysis, overlays[view], view == GW_VIEW_PLAY);
  gw_live_diagram_set_wanted(self->diagram, view == GW_VIEW_STUDY);
  if (overlays[view] == GW_OVERLAY_WHAT_IF)
    gw_replay_jump(self->replay, 0);
  if (view == GW_VIEW_JUDGE)
    gw_tools_set_tool(self->tools, GW_TOOL_PENCIL);
  if (is_another)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VIEW]);
}

void
gw_session_set_view(GwSession *self, GwView view)
{
  if (view != self->view)
    show(self, view);
}

gboolean
gw_session_can_draw(GwSession *self)
{
  return self->view == GW_VIEW_DRAW || self->view == GW_VIEW_JUDGE;
}

void
gw_session_set_overlay(GwSession *self, GwOverlay overlay)
{
  if (overlay == gw_analysis_get_overlay(self->analysis))
    return;
  self->overlay = overlay;
  show(self, GW_VIEW_DRAW);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_OVERLAY]);
}

void
gw_session_remember(GwSession *self, const char *key, gpointer object, const char *property)
{
  g_settings_bind(self->settings, key, object, property,
                  G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET |
                      G_SETTINGS_BIND_NO_SENSITIVITY);
}

GwSession *
gw_session_new(GSettings *settings)
{
  GwSession *self = g_object_new(GW_TYPE_SESSION, NULL);

  self->settings = g_object_ref(settings);
  self->document = gw_document_new();
  self->result = gw_result_new(self->document, settings);
  self->measures = gw_live_measures_new(self->result);
  self->replay = gw_replay_new();
  self->game = gw_game_new(settings, self->document, self->result, self->measures, self->replay);
  self->analysis = gw_analysis_new(self->result, self->replay);
  self->diagram = gw_live_diagram_new(self->analysis);
  self->tools = gw_tools_new(self->document);
  self->summaries = gw_level_summaries_new(self->document, self->result);
  self->attachment = gw_attachment_new(self->document, self->result);
  self->file = gw_document_file_new(self->document);

  gw_session_remember(self, "overlay", self, "overlay");
  gw_session_remember(self, "tree-depth", self->analysis, "depth");
  gw_session_remember(self, "show-measures", self->measures, "detailed");
  g_settings_bind(settings, "replay-speed", self->replay, "speed", G_SETTINGS_BIND_GET);
  return self;
}

GwScene
gw_session_scene(GwSession *self, gboolean dark)
{
  const GwFinding *finding = gw_result_get_finding(self->result);
  GwScene scene = {
      .level = gw_document_get_level(self->document),
      .dark = dark,
      .trace = gw_replay_get_trace(self->replay),
      .time = gw_replay_get_time(self->replay),
      .overlay = gw_analysis_get_overlay(self->analysis),
      .node = gw_analysis_get_node(self->analysis),
      .branch = gw_analysis_get_branch(self->analysis),
      .hovered = gw_analysis_get_hovered(self->analysis),
      .what_if = gw_analysis_get_what_if(self->analysis, gw_document_get_level(self->document)),
      .marks = self->view == GW_VIEW_DRAW ? gw_live_measures_get_marks(self->measures) : NULL,
      .hint = gw_analysis_get_hint(self->analysis),
  };

  /* A huge level has no values to show in place of its line. */
  if (gw_level_is_huge(scene.level) && scene.overlay != GW_OVERLAY_NONE)
    scene.overlay = GW_OVERLAY_PATH;
  /* What-if and the findings are about the level as it begins. */
  if (scene.time > 0)
    scene.what_if = NULL;
  if (scene.trace == NULL || (scene.time == 0 && scene.overlay == GW_OVERLAY_PATH))
    scene.finding = finding != NULL ? finding : gw_result_get_breach(self->result);
  return scene;
}

GwEntry *
gw_session_named_entry(GwSession *self, guint index)
{
  const GwEntry *entry = gw_document_get_entry(self->document, index);
  g_autofree char *name = gw_entry_display_name(entry, index);

  return gw_entry_new(entry->level, name, entry->note);
}

GPtrArray *
gw_session_entries_for(GwSession *self, const GwJudge *judge)
{
  GPtrArray *entries = gw_entry_array_new();

  for (guint i = 0; i < gw_document_get_n_levels(self->document); i++)
    if (gw_document_get_entry(self->document, i)->level->puzzle == judge->puzzle)
      g_ptr_array_add(entries, gw_session_named_entry(self, i));
  return entries;
}

GPtrArray *
gw_session_selected_entries(GwSession *self, const GwPuzzle *puzzle)
{
  GPtrArray *entries = gw_entry_array_new();
  GtkBitsetIter iter;
  guint i = 0;

  for (gtk_bitset_iter_init_first(&iter, gw_document_get_selection(self->document), &i);
       gtk_bitset_iter_is_valid(&iter); gtk_bitset_iter_next(&iter, &i))
    if (gw_document_get_entry(self->document, i)->level->puzzle == puzzle)
      g_ptr_array_add(entries, gw_session_named_entry(self, i));
  return entries;
}
