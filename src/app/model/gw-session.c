#include "gw-session.h"

G_DEFINE_FINAL_TYPE(GwSession, gw_session, G_TYPE_OBJECT)

static void
for_each_model(GwSession *self, void (*func)(gpointer))
{
  const gpointer models[] = {self->store,    self->survey, self->tools,  self->game,
                             self->explorer, self->replay, self->result, self->library};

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
gw_session_class_init(GwSessionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = gw_session_finalize;
}

static void
gw_session_init(GwSession *self)
{
}

GwSession *
gw_session_new(GSettings *settings)
{
  GwSession *self = g_object_new(GW_TYPE_SESSION, NULL);

  self->settings = g_object_ref(settings);
  self->library = gw_library_new();
  self->result = gw_result_new(self->library, settings);
  self->replay = gw_replay_new();
  self->explorer = gw_explorer_new(self->result, self->replay);
  self->game = gw_game_new(self->result, self->replay, self->explorer);
  self->tools = gw_tools_new(self->library);
  self->survey = gw_survey_new(self->library, self->result);
  self->store = gw_store_new(self->library);

  gw_explorer_set_overlay(self->explorer, g_settings_get_enum(settings, "overlay"));
  gw_explorer_set_depth(self->explorer, g_settings_get_int(settings, "tree-depth"));
  return self;
}

GwScene
gw_session_scene(GwSession *self, gboolean dark)
{
  const GwFinding *finding = gw_result_finding(self->result);
  GwScene scene = {
      .level = gw_library_level(self->library),
      .dark = dark,
      .trace = gw_replay_trace(self->replay),
      .time = gw_replay_time(self->replay),
      .overlay = gw_explorer_overlay(self->explorer),
      .node = gw_explorer_node(self->explorer),
      .depth = gw_explorer_depth(self->explorer),
      .hovered = gw_explorer_hovered(self->explorer),
      .what_if = gw_explorer_what_if(self->explorer),
      .hint = gw_game_hint(self->game),
  };

  if (scene.hovered != NULL)
    scene.overlay = GW_OVERLAY_TREE;
  /* What-if and the findings are about the level as it begins. */
  if (scene.time > 0)
    scene.what_if = NULL;
  if (scene.trace == NULL || (scene.time == 0 && scene.overlay == GW_OVERLAY_PATH))
    scene.finding = finding != NULL ? finding : gw_result_breach(self->result);
  return scene;
}

GwEntry *
gw_session_named_entry(GwSession *self, guint index)
{
  const GwEntry *entry = gw_library_entries(self->library)->pdata[index];
  g_autofree char *name = gw_entry_display_name(entry, index);

  return gw_entry_new(entry->level, name, entry->note);
}

GPtrArray *
gw_session_entries_for(GwSession *self, const GwJudge *judge)
{
  const GPtrArray *all = gw_library_entries(self->library);
  GPtrArray *entries = gw_entry_array_new();

  for (guint i = 0; i < all->len; i++)
    if (((const GwEntry *)all->pdata[i])->level->puzzle == judge->puzzle)
      g_ptr_array_add(entries, gw_session_named_entry(self, i));
  return entries;
}
