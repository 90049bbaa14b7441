#include "gw-submissions.h"

#include "gw-detect-judge.h"
#include "gw-downloads.h"
#include "gw-error.h"
#include "gw-headers.h"
#include "gw-patterns.h"
#include "gw-projects.h"
#include "gw-registry.h"

#include <glib/gi18n.h>

enum {
  MAX_SUBMISSIONS = 10000,
  MAX_LISTED = 5,     /* of the files in which no program was found */
  MAX_OWN_STARTS = 8, /* a folder with more is not taken for one program's */
  MAX_PAGE_CHARACTERS = 50,
};

/* A student may be called anything, so only a file is known by its ending. */
#define NO_SUBMISSION                                                                              \
  "(?i)\\A(?:(?:in|out)put\\.txt|Thumbs\\.db|desktop\\.ini|.*~|"                                   \
  ".*\\.(?:in|out|ans|desc|gridwright|csv|md|h|hpp|o|obj|exe|class|pyc|sln|vcxproj.*))\\z"
#define ATTACHMENT "(?i)\\.(?:pdf|docx?|hwpx?|pptx?|xlsx?|od[tp]|png|jpe?g|gif|txt|html)\\z"
#define TESTS_FOLDER "tests"

typedef struct {
  const GwJudge *judge; /* may be NULL */
  GPtrArray *found;
  GHashTable *paths; /* of the rows, since a file may be asked for alone and with its folder */
  GHashTable *pages;
} Search;

static void
program_free(gpointer data)
{
  GwSentProgram *program = data;

  g_free(program->path);
  g_free(program->name);
  gw_source_free(program->source);
  g_free(program);
}

static void
submission_free(gpointer data)
{
  GwSubmission *submission = data;

  g_free(submission->student);
  g_free(submission->id);
  g_free(submission->label);
  g_free(submission->path);
  g_free(submission->page);
  g_ptr_array_unref(submission->programs);
  g_free(submission->problem);
  g_free(submission);
}

/* Takes `page`. Some file systems ignore case. */
static char *
make_unique(Search *search, char *page)
{
  g_autofree char *wanted = page;
  char *folded = g_utf8_casefold(wanted, -1);

  if (g_hash_table_add(search->pages, folded))
    return g_steal_pointer(&wanted);
  return make_unique(search,
                     g_strdup_printf("%.*s-%u.html", (int)(strlen(wanted) - strlen(".html")),
                                     wanted, search->found->len + 1));
}

/* Takes `page`. */
static GwSubmission *
add_row(Search *search, const char *student, const char *path, char *page)
{
  GwSubmission *submission = g_new(GwSubmission, 1);

  *submission = (GwSubmission){
      .student = g_strdup(student),
      .path = g_strdup(path),
      .page = make_unique(search, page),
      .programs = g_ptr_array_new_with_free_func(program_free),
  };
  g_ptr_array_add(search->found, submission);
  return submission;
}

/* NULL if that file has its row already. `program` is part of the page's name, unless it is NULL.
 */
static GwSubmission *
add_plain_row(Search *search, const char *student, const GwClassFile *file, const char *program)
{
  if (!g_hash_table_add(search->paths, g_canonicalize_filename(file->path, NULL)))
    return NULL;

  g_autofree char *whole = g_strjoin("-", student, program, NULL);
  g_autofree char *cut =
      g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), MAX_PAGE_CHARACTERS));
  g_autofree char *safe =
      g_regex_replace_literal(gw_pattern("\\A[-.]|[/\\\\:*?\"<>|]"), cut, -1, 0, "_", 0, NULL);
  return add_row(search, student, file->path, g_strconcat(safe, ".html", NULL));
}

/* A student of a learning system may lie beside the others, whose headers must stay out of reach.
 */
static void
add_project(GwSubmission *submission, const GwProject *project)
{
  const GwClassFile *file = project->file;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = gw_source_decode(project->name, file->code, &error);

  if (text == NULL) {
    if (submission->problem == NULL)
      submission->problem = g_strdup(error->message);
    return;
  }

  gboolean stays = file->disk_path != NULL && project->helpers == NULL && submission->id == NULL;
  g_autofree char *folder = stays ? g_path_get_dirname(file->disk_path) : NULL;
  g_auto(GStrv) headers = stays ? gw_headers_find(text, folder) : NULL;
  GwSource source = {.text = text, .name = project->name, .helpers = project->helpers};
  GwSentProgram program = {g_strdup(file->path), g_strdup(project->sent_name),
                           gw_source_copy(stays ? &(GwSource){file->disk_path} : &source),
                           stays && headers[0] != NULL};

  submission->n_rivals += !project->is_minor;
  g_ptr_array_add(submission->programs, g_memdup2(&program, sizeof program));
}

/* Returns the first problem below the folder, or NULL after listing a few of its files. */
static const char *
look_through(const GwClassFile *folder, GPtrArray *names)
{
  for (guint i = 0; i < folder->children->len; i++) {
    const GwClassFile *file = folder->children->pdata[i];
    const char *problem = file->children != NULL ? look_through(file, names) : file->problem;
    if (problem != NULL)
      return problem;
    if (file->children == NULL && names->len <= MAX_LISTED)
      g_ptr_array_add(names, names->len < MAX_LISTED ? file->name : (char *)"…");
  }
  return NULL;
}

static char *
say_no_program(const char *names)
{
  /* Translators: %s is a list of files. */
  return g_strdup_printf(_("No program in a known language was found in: %s"), names);
}

static void
find_problem(GwSubmission *submission, const GwClassFile *folder)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(MAX_LISTED + 1, NULL, TRUE);

  if (submission->problem == NULL)
    submission->problem = g_strdup(look_through(folder, names));
  if (submission->problem != NULL || submission->programs->len > 0)
    return;

  g_autofree char *list = g_strjoinv(", ", (GStrv)names->pdata);
  submission->problem =
      names->len > 0 ? say_no_program(list) : g_strdup(_("The folder holds no source file"));
}

static void
tell_untried(GwSubmission *submission, guint n_programs)
{
  if (n_programs <= GW_MAX_TRIED)
    return;

  g_autofree char *other = submission->problem;
  g_autofree char *untried =
      g_strdup_printf(_("Only %1$d of the %2$u programs were tried."), GW_MAX_TRIED, n_programs);
  submission->problem = g_strjoin(" ", untried, other, NULL);
}

static void
add_students(Search *search, const GPtrArray *students)
{
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) shared = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < students->len; i++) {
    const GwStudent *student = students->pdata[i];
    if (!g_hash_table_add(names, student->name))
      g_hash_table_add(shared, student->name);
  }
  for (guint i = 0; i < students->len; i++) {
    const GwStudent *student = students->pdata[i];
    GwSubmission *row =
        add_row(search, student->name, student->folder->path, g_strdup(student->page));
    g_autoptr(GPtrArray) projects =
        gw_projects_find(student->folder, search->judge,
                         GW_PROJECTS_OWN | (student->is_renamed ? GW_PROJECTS_RENAMED : 0));

    row->id = g_strdup(student->id);
    row->is_late = student->is_late;
    row->label = g_hash_table_contains(shared, student->name) || student->name[0] == '\0'
                     ? g_strdup_printf("%s (%s)", student->name, student->id)
                     : g_strdup(student->name);
    for (guint k = 0; k < projects->len; k++)
      add_project(row, projects->pdata[k]);
    find_problem(row, student->folder);
    if (projects->len == GW_MAX_TRIED)
      tell_untried(row, gw_projects_count_starts(student->folder, search->judge));
  }
}

static gboolean
is_submission(const GwClassFile *file)
{
  return file->children != NULL || !gw_matches(NO_SUBMISSION, file->name);
}

typedef struct {
  guint n_folders;
  guint n_with_programs; /* of those */
  guint n_programs;      /* in the folder itself */
} Census;

static Census
take_census(const Search *search, const GwClassFile *folder)
{
  Census census = {0};

  for (guint i = 0; i < folder->children->len; i++) {
    const GwClassFile *file = folder->children->pdata[i];
    census.n_folders += file->children != NULL;
    *(file->children != NULL ? &census.n_with_programs : &census.n_programs) +=
        gw_projects_count_starts(file, search->judge) > 0;
  }
  return census;
}

/* Folders that each have a program may be as many students', so they are kept apart. */
static void
add_folder(Search *search, const char *student, const GwClassFile *folder)
{
  Census census = take_census(search, folder);

  if (census.n_programs == 0 && census.n_with_programs > 1) {
    for (guint i = 0; i < folder->children->len; i++)
      if (((GwClassFile *)folder->children->pdata[i])->children != NULL)
        add_folder(search, student, folder->children->pdata[i]);
    return;
  }

  g_autoptr(GPtrArray) projects = gw_projects_find(folder, search->judge, 0);
  GwSubmission *row;
  for (guint i = 0; i < projects->len; i++) {
    const GwProject *project = projects->pdata[i];
    if ((row = add_plain_row(search, student, project->file,
                             projects->len > 1 ? project->file->name : NULL)) != NULL)
      add_project(row, project);
  }
  if (projects->len == 0 && !gw_matches("\\A" TESTS_FOLDER "(?:\\.zip)?\\z", folder->name) &&
      (row = add_plain_row(search, student, folder, NULL)) != NULL)
    find_problem(row, folder);
}

static void
add_own_folder(Search *search, const GwClassFile *folder)
{
  g_autofree char *student =
      g_strndup(folder->name, strlen(folder->name) - (folder->is_archive ? strlen(".zip") : 0));
  add_folder(search, student, folder);
}

/* A file beside other students' has no helpers. */
static void
add_file(Search *search, const GwClassFile *file)
{
  GwSubmission *row = add_plain_row(search, file->name, file, NULL);
  g_autoptr(GError) error = NULL;

  if (row == NULL)
    return;
  if (file->language != NULL) {
    g_autofree char *name = gw_class_file_build_name(file, file->name);
    add_project(row, &(GwProject){file, file->name, name});
  } else if (file->problem != NULL) {
    row->problem = g_strdup(file->problem);
  } else if (gw_matches(ATTACHMENT, file->name) || gw_language_of(file->name, &error) != NULL) {
    row->problem = say_no_program(file->name);
  } else {
    row->problem = g_strdup(error->message);
  }
}

static char *
stem_of(const GwClassFile *file)
{
  return g_strndup(file->name, strcspn(file->name, "."));
}

/* "kim.pdf" and "kim_report.pdf" go with "kim.py". */
static gboolean
has_owner(GHashTable *stems, const GwClassFile *file)
{
  for (const char *end = file->name; (end = strpbrk(end + 1, "._- (")) != NULL;) {
    g_autofree char *stem = g_strndup(file->name, end - file->name);
    if (g_hash_table_contains(stems, stem))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_attachment(const Search *search, const GwClassFile *file)
{
  return file->children == NULL && gw_matches(ATTACHMENT, file->name) &&
         (file->language == NULL ||
          (file->is_guess && gw_projects_count_starts(file, search->judge) == 0));
}

/* The one program of a folder, or NULL if it has none or several. */
static GPtrArray *
find_sole_program(const Search *search, const GwClassFile *folder)
{
  g_autoptr(GPtrArray) projects = gw_projects_count_starts(folder, search->judge) <= MAX_OWN_STARTS
                                      ? gw_projects_find(folder, search->judge, 0)
                                      : NULL;
  return projects != NULL && projects->len == 1 ? g_steal_pointer(&projects) : NULL;
}

/* The class within a folder that holds nothing else, as unpacking leaves it; or NULL. */
static const GwClassFile *
find_inner_class(const Search *search, const GwClassFile *folder)
{
  const GwClassFile *inner = NULL;

  for (guint i = 0; i < folder->children->len; i++) {
    const GwClassFile *file = folder->children->pdata[i];
    if (is_submission(file) && (inner != NULL || (inner = file)->children == NULL))
      return NULL;
  }
  if (inner == NULL)
    return NULL;

  g_autoptr(GPtrArray) sole = find_sole_program(search, inner);
  Census census = take_census(search, inner);
  return (sole == NULL && census.n_programs + census.n_with_programs > 0) ||
                 (census.n_programs == 0 && census.n_folders > 1)
             ? inner
             : NULL;
}

static void
add_class(Search *search, const GwClassFile *class)
{
  g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (const GwClassFile *inner; (inner = find_inner_class(search, class)) != NULL;)
    class = inner;
  for (guint i = 0; i < class->children->len; i++) {
    const GwClassFile *file = class->children->pdata[i];
    if (is_submission(file) && !is_attachment(search, file))
      g_hash_table_add(stems, stem_of(file));
  }
  for (guint i = 0; i < class->children->len; i++) {
    const GwClassFile *file = class->children->pdata[i];
    if (file->children != NULL) {
      add_own_folder(search, file);
    } else if (is_submission(file) && !(is_attachment(search, file) && has_owner(stems, file))) {
      g_hash_table_add(stems, stem_of(file));
      add_file(search, file);
    }
  }
}

/* A folder that was asked for is a class, unless it is plainly one student's. Of the files that lie
 * together in a class, one with a program of its own is never another's helper. */
static gboolean
is_one_students(const Search *search, const GwClassFile *folder, gboolean is_alone)
{
  g_autoptr(GPtrArray) sole = find_sole_program(search, folder);
  const GwProject *project = sole != NULL ? sole->pdata[0] : NULL;

  if (project == NULL || gw_projects_count_starts(folder, search->judge) > 1)
    return FALSE;
  return !is_alone || (strchr(project->sent_name, '/') == NULL &&
                       (folder->is_archive || project->helpers != NULL));
}

static void
add_path(Search *search, const GwClassFile *file, gboolean is_alone)
{
  guint n_before = search->found->len;

  if (file->children == NULL)
    add_file(search, file);
  else if (!is_one_students(search, file, is_alone))
    add_class(search, file);
  else
    add_own_folder(search, file);
  if (file->children != NULL && !is_alone && search->found->len == n_before)
    add_own_folder(search, file);
}

GPtrArray *
gw_submissions_find(const char *const *paths, const GwJudge *judge, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr(GwClassFile) top = gw_class_files_read(paths, cancellable, error);
  if (top == NULL)
    return NULL;

  g_autoptr(GPtrArray) students = gw_downloads_take_students(top);
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(submission_free);
  g_autoptr(GHashTable) rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) pages = g_hash_table_new_similar(rows);
  Search search = {judge, found, rows, pages};

  add_students(&search, students);
  for (guint i = 0; i < top->children->len; i++)
    add_path(&search, top->children->pdata[i], paths[1] == NULL);

  g_autofree char *name = g_filename_display_name(paths[0]);
  if (found->len == 0)
    g_set_error(error, GW_ERROR, GW_ERROR_INPUT, _("There are no programs in “%s”"), name);
  else if (found->len > MAX_SUBMISSIONS)
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                _("There are more than %d files, which is the most that can be graded at once"),
                MAX_SUBMISSIONS);
  else
    return g_steal_pointer(&found);
  return NULL;
}

/* Each row's likeliest program. */
static GPtrArray *
list_sources(const char *const *paths, const GwJudge *judge, GCancellable *cancellable,
             GError **error)
{
  g_autoptr(GPtrArray) submissions = gw_submissions_find(paths, judge, cancellable, error);

  if (submissions == NULL)
    return NULL;

  GPtrArray *sources = g_ptr_array_new_with_free_func((GDestroyNotify)gw_source_free);
  for (guint i = 0; i < submissions->len; i++) {
    const GPtrArray *programs = ((GwSubmission *)submissions->pdata[i])->programs;
    if (programs->len > 0)
      g_ptr_array_add(sources, gw_source_copy(((GwSentProgram *)programs->pdata[0])->source));
  }
  return sources;
}

/* A student's own caller would pass for the program, so functions are looked for as such. NULL
 * unless half of the class has this judge's. */
static GPtrArray *
list_functions(const char *const *paths, const GwJudge *judge, GCancellable *cancellable)
{
  g_autoptr(GPtrArray) sources =
      gw_program_function_for(judge) != NULL ? list_sources(paths, judge, cancellable, NULL) : NULL;
  guint count = 0;

  for (guint i = 0; sources != NULL && i < sources->len; i++) {
    g_autofree char *reason = NULL;
    count += gw_detect_judge_by_sight(sources->pdata[i], &reason) == judge;
  }
  return count > 0 && 2 * count >= sources->len ? g_steal_pointer(&sources) : NULL;
}

const GwJudge *
gw_submissions_detect_judge(const char *const *paths, char **reason, GCancellable *cancellable,
                            GError **error)
{
  g_autoptr(GPtrArray) sources = NULL;

  for (const GwPuzzle *const *puzzle = gw_registry_puzzles(); *puzzle != NULL; puzzle++)
    for (const GwJudge *const *judge = (*puzzle)->judges; *judge != NULL && sources == NULL;
         judge++)
      sources = list_functions(paths, *judge, cancellable);
  if (sources == NULL && (sources = list_sources(paths, NULL, cancellable, error)) == NULL)
    return NULL;
  return gw_detect_judge_of_class(paths[1] == NULL ? paths[0] : NULL,
                                  (const GwSource *const *)sources->pdata, sources->len,
                                  GW_RUN_LIMITS_DEFAULT, reason, cancellable, error);
}
