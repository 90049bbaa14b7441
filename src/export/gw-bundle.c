#include "gw-bundle.h"

#include "gw-markup.h"
#include "gw-public-name.h"
#include "gw-statement.h"

#include <string.h>

enum {
  MOST_SAMPLE_BYTES = 2000,
  MOST_SAMPLE_LINES = 45,
  HYDRO_POINTS = 100,
};

typedef struct {
  char *path;
  const GwLayoutFile *recipe; /* or NULL, and */
  const GwTestCase *test;     /* it is a copy of */
  GwPart part;
} OtherFile;

struct GwBundle {
  GwExportPlan *plan;
  const GwLayout *layout;
  char *title;
  gboolean shows_notes;
  GPtrArray *samples; /* of the plan's GwTestCases */
  GArray *moved;      /* of guint: the cases that are in data/sample only, in the samples' order */
  GArray *others;     /* of OtherFile */
};

/* Of version 8, which is for those that are made in one's own way: here, from the tests, so
 * that it outlives a change of title. */
static char *
make_uuid(const GwBundle *bundle)
{
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

  g_checksum_update(sum, (const guchar *)bundle->plan->judge->id, -1);
  for (guint i = 0; i < bundle->plan->cases->len; i++)
    g_checksum_update(
        sum, (const guchar *)((const GwTestCase *)bundle->plan->cases->pdata[i])->input->str, -1);

  const char *hex = g_checksum_get_string(sum);
  return g_strdup_printf("%.8s-%.4s-8%.3s-8%.3s-%.12s", hex, hex + 8, hex + 12, hex + 15, hex + 18);
}

static char *
make_yaml(const GwBundle *bundle, const GwStatement *statement)
{
  g_autofree char *title = gw_statement_title(statement, GW_LANGUAGE_ENGLISH);
  g_autoptr(GString) quoted = g_string_new(title);
  g_autofree char *uuid = make_uuid(bundle);

  g_string_replace(quoted, "'", "''", 0);
  return g_strdup_printf(
      "name: '%s'\nuuid: %s\n%svalidator_flags: case_sensitive\nlimits:\n  memory: %d\n",
      quoted->str, uuid, bundle->plan->judge->accepts != NULL ? "validation: custom\n" : "",
      GW_PACKAGE_MIB);
}

/* Hydro puts them in one folder with the secret tests, whose numbers have three digits. */
static char *
name_sample_part(const GwLayout *layout, guint sample, GwPart part)
{
  return g_strdup_printf("data/sample/%u%s", sample + 1, layout->suffixes[part]);
}

static guint
count_secret(const GwBundle *bundle)
{
  return bundle->plan->cases->len - bundle->moved->len;
}

static char *
name_secret_part(const GwBundle *bundle, guint secret, GwPart part)
{
  return gw_layout_path(bundle->layout, part, secret,
                        gw_layout_width(bundle->layout, count_secret(bundle)));
}

/* By a package's judges. */
static guint
count_judged(const GwBundle *bundle)
{
  return bundle->samples->len + count_secret(bundle);
}

/* `index` counts the samples, and then the secret tests. */
static char *
name_in_hydro(const GwBundle *bundle, guint index, GwPart part)
{
  guint n_samples = bundle->samples->len;
  g_autofree char *path = index < n_samples ? name_sample_part(bundle->layout, index, part)
                                            : name_secret_part(bundle, index - n_samples, part);
  return g_path_get_basename(path);
}

static void
append_subtask(GString *yaml, const GwBundle *bundle, const char *head, guint first, guint end)
{
  g_string_append_printf(yaml, "%s    cases:\n", head);
  for (guint i = first; i < end; i++) {
    g_autofree char *input = name_in_hydro(bundle, i, GW_PART_INPUT);
    g_autofree char *answer = name_in_hydro(bundle, i, GW_PART_ANSWER);
    g_string_append_printf(yaml, "      - {input: %s, output: %s}\n", input, answer);
  }
}

static char *
make_hydro_settings(const GwBundle *bundle)
{
  GString *yaml = g_string_new("# For Hydro\n");

  /* It copies an output validator, but calls it only if it is told to. */
  if (bundle->plan->judge->accepts != NULL)
    g_string_append(yaml, "checker_type: kattis\nchecker: checker.c\n");

  /* It deals out whole points, which would leave the first tests none. They share one instead. */
  if (count_judged(bundle) > HYDRO_POINTS) {
    guint n_sharing = count_judged(bundle) - (HYDRO_POINTS - 1);
    append_subtask(yaml, bundle, "subtasks:\n  - id: 1\n    type: min\n    score: 1\n", 0,
                   n_sharing);
    append_subtask(yaml, bundle, "  - id: 2\n    type: sum\n    score: 99\n", n_sharing,
                   count_judged(bundle));
  }
  return g_string_free(yaml, FALSE);
}

static char *
make_text(const GwBundle *bundle, const GwLayoutFile *file, GError **error)
{
  const GwStatement statement = {bundle->plan, bundle->title, bundle->samples, bundle->shows_notes};

  switch (file->kind) {
  case GW_FILE_PROGRAM:
  case GW_FILE_CHECKER:
    return gw_package_program(bundle->plan->judge, file->source, bundle->plan->limits);
  case GW_FILE_TEX:
    return gw_statement_to_tex(&statement, file->language);
  case GW_FILE_MARKDOWN:
    return gw_statement_to_markdown(&statement, file->language);
  case GW_FILE_PAGE:
    return gw_statement_to_page(&statement, file->language, 1, error);
  case GW_FILE_PAGE_IN_BOTH:
    return gw_statement_to_page(&statement, GW_LANGUAGE_ENGLISH, 2, error);
  case GW_FILE_ICPC_SETTINGS:
    return make_yaml(bundle, &statement);
  case GW_FILE_DOMJUDGE_SETTINGS:
    return g_strdup_printf("timelimit = %d\n", GW_PACKAGE_SECONDS);
  case GW_FILE_HYDRO_SETTINGS:
    return make_hydro_settings(bundle);
  }
  g_assert_not_reached();
}

static gboolean
needs_file(const GwBundle *bundle, const GwLayoutFile *file)
{
  gboolean has_checker = bundle->plan->judge->accepts != NULL;

  if (file->kind == GW_FILE_HYDRO_SETTINGS)
    return has_checker || count_judged(bundle) > HYDRO_POINTS;
  return has_checker || file->kind != GW_FILE_CHECKER;
}

static char *
name_illustration(guint sample)
{
  return g_strdup_printf("problem_statement/sample%u.png", sample + 1);
}

GPtrArray *
gw_bundle_list_reserved(const GwLayout *layout)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

  for (const GwLayoutFile *file = layout->files; file->path != NULL && layout->has_statement;
       file++)
    g_ptr_array_add(paths, g_strdup(file->path));
  for (guint sample = 0; sample < GW_MAX_SAMPLES && layout->is_package; sample++) {
    g_ptr_array_add(paths, name_illustration(sample));
    for (GwPart part = 0; part < gw_layout_n_parts(layout); part++)
      g_ptr_array_add(paths, name_sample_part(layout, sample, part));
  }
  return paths;
}

gboolean
gw_test_case_fits_statement(const GwTestCase *test)
{
  guint n_lines = 0;

  if (test->input->len + test->answer->len > MOST_SAMPLE_BYTES)
    return FALSE;
  for (const char *next = test->input->str; *next != '\0'; next++)
    n_lines += *next == '\n';
  return n_lines <= MOST_SAMPLE_LINES;
}

static void
add_other(GwBundle *bundle, OtherFile file)
{
  g_array_append_val(bundle->others, file);
}

static void
clear_other(gpointer file)
{
  g_free(((OtherFile *)file)->path);
}

static void
choose_samples(GwBundle *bundle, const GArray *marked)
{
  const GPtrArray *cases = bundle->plan->cases;
  guint n_marked = marked != NULL ? marked->len : 0;

  g_assert(n_marked <= GW_MAX_SAMPLES);
  for (guint i = 0; i < n_marked; i++)
    g_ptr_array_add(bundle->samples, cases->pdata[g_array_index(marked, guint, i)]);
  if (n_marked == 0)
    g_ptr_array_add(bundle->samples, bundle->plan->example);

  /* A package's judges run the samples too, but need a secret test. */
  if (bundle->layout->is_package && n_marked > 0 && n_marked < cases->len)
    g_array_append_vals(bundle->moved, marked->data, n_marked);
}

static void
add_sample_files(GwBundle *bundle)
{
  for (guint i = 0; i < bundle->samples->len; i++) {
    const GwTestCase *sample = bundle->samples->pdata[i];
    add_other(bundle, (OtherFile){name_illustration(i), NULL, sample, GW_PART_PICTURE});
    for (GwPart part = 0; bundle->moved->len == 0 && part <= GW_PART_PICTURE; part++)
      if (part != GW_PART_DESCRIPTION)
        add_other(bundle,
                  (OtherFile){name_sample_part(bundle->layout, i, part), NULL, sample, part});
  }
}

GwBundle *
gw_bundle_new(const GwExportPlan *plan, const GwLayout *layout, const char *title,
              const GArray *samples, gboolean shows_notes)
{
  GwBundle *bundle = g_new(GwBundle, 1);

  *bundle = (GwBundle){
      .plan = gw_export_plan_ref(plan),
      .layout = layout,
      .title = gw_one_line(title != NULL ? title : ""),
      .shows_notes = shows_notes,
      .samples = g_ptr_array_new(),
      .moved = g_array_new(FALSE, FALSE, sizeof(guint)),
      .others = g_array_new(FALSE, FALSE, sizeof(OtherFile)),
  };
  g_array_set_clear_func(bundle->others, clear_other);
  choose_samples(bundle, samples);
  for (const GwLayoutFile *file = layout->files; file->path != NULL; file++)
    if (needs_file(bundle, file))
      add_other(bundle, (OtherFile){g_strdup(file->path), file});
  if (layout->is_package)
    add_sample_files(bundle);
  return bundle;
}

void
gw_bundle_free(GwBundle *bundle)
{
  g_array_unref(bundle->others);
  g_array_unref(bundle->moved);
  g_ptr_array_unref(bundle->samples);
  g_free(bundle->title);
  gw_export_plan_unref(bundle->plan);
  g_free(bundle);
}

const GwJudge *
gw_bundle_judge(const GwBundle *bundle)
{
  return bundle->plan->judge;
}

const GwLayout *
gw_bundle_layout(const GwBundle *bundle)
{
  return bundle->layout;
}

guint
gw_bundle_n_files(const GwBundle *bundle)
{
  return gw_bundle_find_part(bundle, bundle->plan->cases->len, 0);
}

guint
gw_bundle_n_other_files(const GwBundle *bundle)
{
  return bundle->others->len;
}

guint
gw_bundle_find_part(const GwBundle *bundle, guint test, GwPart part)
{
  return bundle->others->len + test * gw_layout_n_parts(bundle->layout) + part;
}

gboolean
gw_bundle_shows_test(const GwBundle *bundle, guint test)
{
  return bundle->layout->has_statement &&
         g_ptr_array_find(bundle->samples, bundle->plan->cases->pdata[test], NULL);
}

/* The reverse of gw_bundle_find_part(). */
static guint
find_test(const GwBundle *bundle, guint index, GwPart *part)
{
  guint n_parts = gw_layout_n_parts(bundle->layout);

  *part = (index - bundle->others->len) % n_parts;
  return (index - bundle->others->len) / n_parts;
}

char *
gw_bundle_path(const GwBundle *bundle, guint index)
{
  if (index < bundle->others->len)
    return g_strdup(g_array_index(bundle->others, OtherFile, index).path);

  GwPart part;
  guint test = find_test(bundle, index, &part);
  guint n_moved_before = 0;
  for (guint i = 0; i < bundle->moved->len; i++) {
    if (g_array_index(bundle->moved, guint, i) == test)
      return name_sample_part(bundle->layout, i, part);
    n_moved_before += g_array_index(bundle->moved, guint, i) < test;
  }
  return name_secret_part(bundle, test - n_moved_before, part);
}

const GwLevel *
gw_bundle_pictured_level(const GwBundle *bundle, guint index)
{
  const OtherFile *file = &g_array_index(bundle->others, OtherFile, index);

  return file->part == GW_PART_PICTURE ? ((const GwEntry *)file->test->entries->pdata[0])->level
                                       : NULL;
}

const char *
gw_bundle_checker_path(const GwBundle *bundle)
{
  const GwLayoutFile *checker = gw_layout_checker(bundle->layout);

  return needs_file(bundle, checker) ? checker->path : NULL;
}

/* Each level's name on a line, and its note below. */
static GBytes *
describe(const GwTestCase *test, gboolean is_public, gboolean shows_notes)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < test->entries->len; i++) {
    const GwEntry *entry = test->entries->pdata[i];
    g_autofree char *name = is_public ? gw_entry_public_name(entry, test->first + i)
                                      : gw_entry_display_name(entry, test->first + i);
    g_autofree char *note = g_strchomp(g_strdup(entry->note));
    g_string_append_printf(text, "%s%s\n", i > 0 ? "\n" : "", name);
    if ((!is_public || shows_notes) && *note != '\0')
      g_string_append_printf(text, "%s\n", note);
  }
  return g_string_free_to_bytes(text);
}

static gboolean
is_moved(const GwBundle *bundle, const GwTestCase *test)
{
  return bundle->moved->len > 0 && g_ptr_array_find(bundle->samples, test, NULL);
}

static GBytes *
make_part(const GwBundle *bundle, const GwTestCase *test, GwPart part, GError **error)
{
  switch (part) {
  case GW_PART_INPUT:
    return g_bytes_new_static(test->input->str, test->input->len);
  case GW_PART_ANSWER:
    return g_bytes_new_static(test->answer->str, test->answer->len);
  case GW_PART_DESCRIPTION:
    /* Hydro offers all of data/sample for download. */
    return describe(test, is_moved(bundle, test), bundle->shows_notes);
  default:
    return gw_test_case_picture(test, error);
  }
}

GBytes *
gw_bundle_read(const GwBundle *bundle, guint index, GError **error)
{
  if (index >= bundle->others->len) {
    GwPart part;
    guint test = find_test(bundle, index, &part);
    return make_part(bundle, bundle->plan->cases->pdata[test], part, error);
  }

  const OtherFile *file = &g_array_index(bundle->others, OtherFile, index);
  if (file->recipe == NULL)
    return make_part(bundle, file->test, file->part, error);

  char *text = make_text(bundle, file->recipe, error);
  return text != NULL ? g_bytes_new_take(text, strlen(text)) : NULL;
}
