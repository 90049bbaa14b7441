/* Times a real window. Each row gives its figure beside its target, and frames also as a ratio to
 * those of a 7×7 level in the same run, which is what the toolkit and the display cost anyway.
 * Usage: bench-editor EDITOR */
#include "boards.h"
#include "fixture.h"
#include "gw-application.h"
#include "gw-canvas.h"
#include "gw-diagram-view.h"
#include "gw-job.h"
#include "gw-level-list.h"
#include "gw-save.h"
#include "gw-widget-util.h"
#include "gw-window.h"

#include <stdio.h>
#include <unistd.h>

enum {
  N_FRAMES = 120,
  N_STARTS = 7,
  N_LEVELS = 10000,
  N_UNDO_STEPS = 1000,
  N_WHAT_IFS = 50,
  N_DIAGRAMS = 20,
  N_PANNED_NODES = 5000,
  HUGE_SIDE = 2000,
};

static GwApplication *application;

static double
milliseconds_since(gint64 start)
{
  return (double)(g_get_monotonic_time() - start) / 1000;
}

static int
compare_doubles(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
percentile(double *values, int count, int percent)
{
  qsort(values, count, sizeof *values, compare_doubles);
  return values[(count - 1) * percent / 100];
}

static void
report(const char *what, double figure, double target, const char *unit)
{
  printf("%-58s %8.1f %-3s  target %5.0f  ratio %.2f\n", what, figure, unit, target,
         figure / target);
}

typedef void (*StepFunc)(GwWindow *window, int frame);

typedef struct {
  GwWindow *window;
  StepFunc step;
  gint64 began;
  int n_done;
  double times[N_FRAMES];
} Frames;

static gboolean
begin_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Frames *frames = data;

  frames->began = g_get_monotonic_time();
  frames->step(frames->window, frames->n_done);
  return G_SOURCE_CONTINUE;
}

static void
end_frame(Frames *frames)
{
  if (frames->began != 0 && frames->n_done < N_FRAMES)
    frames->times[frames->n_done++] = milliseconds_since(frames->began);
}

/* From the input to the end of painting: the models, the layout, the drawing and the upload. */
static void
run_frames(Frames *frames, int count)
{
  GtkWidget *widget = GTK_WIDGET(frames->window);
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  guint tick = gtk_widget_add_tick_callback(widget, begin_frame, frames, NULL);
  gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(end_frame), frames);

  AWAIT(frames->n_done >= count);
  gtk_widget_remove_tick_callback(widget, tick);
  g_signal_handler_disconnect(clock, handler);
}

static void
do_nothing(GwWindow *window, int frame)
{
}

static void
await_frame(GwWindow *window)
{
  run_frames(&(Frames){window, do_nothing}, 1);
}

/* Returns the median. */
static double
report_frames(const char *what, GwWindow *window, StepFunc step, double small)
{
  Frames frames = {window, step};

  run_frames(&frames, N_FRAMES);
  double median = percentile(frames.times, N_FRAMES, 50);
  report(what, median, 16, "ms");
  printf("    95th percentile %.1f ms; %.2f times a small level's frame\n",
         percentile(frames.times, N_FRAMES, 95), small > 0 ? median / small : 1);
  return median;
}

static GwWindow *
open_window(GwLevel *level)
{
  g_autoptr(GSettings) settings = gw_settings_new();
  GwWindow *window = gw_window_new(GTK_APPLICATION(application), settings);

  gtk_window_present(GTK_WINDOW(window));
  if (level != NULL) {
    fixture_add(gw_window_get_session(window), level);
    gw_level_unref(level);
    AWAIT(gw_result_is_proved(gw_window_get_session(window)->result));
  }
  await_frame(window);
  return window;
}

static void
close_window(GwWindow *window)
{
  gw_document_file_discard_draft(gw_window_get_session(window)->file);
  gtk_window_destroy(GTK_WINDOW(window));
  gw_jobs_drain();
}

static GwLevel *
solvable_marble_level(int side, int least_tilts, GRand *rand)
{
  for (;;) {
    g_autoptr(GwLevel) level =
        boards_scattered(gw_registry_find_puzzle("marble"), rand, side, side, 0.2);
    g_auto(GwSolution) solution = gw_level_solve(level, GW_LIMITS_DEFAULT, NULL);
    if (solution.moves >= least_tilts)
      return g_steal_pointer(&level);
  }
}

static void
replay_step(GwWindow *window, int frame)
{
  GwReplay *replay = gw_window_get_session(window)->replay;

  if (!gw_replay_is_playing(replay))
    gw_replay_jump(replay, gw_replay_get_trace(replay)->n_steps / 2);
  gw_replay_set_playing(replay, TRUE);
  gw_replay_advance(replay, 0.1);
}

static void
paint_step(GwWindow *window, int frame)
{
  GwTools *tools = gw_window_get_session(window)->tools;
  GwPoint point = {2 + frame, 2 + frame};

  if (frame == 0)
    gw_tools_press(tools, point, 0);
  gw_tools_drag(tools, point);
}

static void
bench_frames(GRand *rand, double small)
{
  GwWindow *window =
      open_window(boards_winding(gw_registry_find_puzzle("fullboard"), GW_ORDINARY_SIDE, 3));

  report_frames("Frame, replaying 256x256 Full Board (16,000 slides)", window, replay_step, small);
  report_frames("Frame, painting on it", window, paint_step, small);
  close_window(window);

  window = open_window(solvable_marble_level(GW_ORDINARY_SIDE, 30, rand));
  report_frames("Frame, replaying 256x256 Marble Escape", window, replay_step, small);
  report_frames("Frame, painting on it", window, paint_step, small);
  close_window(window);
}

static GtkWidget *canvas;

static void
note_canvas(gpointer widget, gpointer unused)
{
  if (GW_IS_CANVAS(widget))
    canvas = widget;
}

/* From the whole board to cells of about 100 pixels. */
static void
zoom_step(GwWindow *window, int frame)
{
  gw_canvas_zoom(GW_CANVAS(canvas), 1.05);
}

static void
scrub_step(GwWindow *window, int frame)
{
  GwReplay *replay = gw_window_get_session(window)->replay;
  gw_replay_jump(replay, gw_replay_get_trace(replay)->n_steps / N_FRAMES * frame);
}

static void
bench_huge_level(double small)
{
  GwLevel *level = boards_winding(gw_registry_find_puzzle("fullboard"), HUGE_SIDE, 2);
  GwWindow *window = open_window(level);
  GwSession *session = gw_window_get_session(window);
  g_autofree char *what = g_strdup_printf("Frame, replaying 2000x2000 Full Board (%d slides)",
                                          gw_result_get_solution(session->result)->moves);

  gw_widget_walk(GTK_WIDGET(window), note_canvas, NULL);
  report_frames(what, window, replay_step, small);
  report_frames("Frame, scrubbing through it", window, scrub_step, small);
  report_frames("Frame, zooming from all of it down to a cell", window, zoom_step, small);
  report_frames("Frame, replaying it there", window, replay_step, small);
  gw_canvas_fit(GW_CANVAS(canvas));
  report_frames("Frame, painting on it", window, paint_step, small);

  g_autoptr(GPtrArray) entries = gw_document_snapshot(session->document);
  g_autoptr(GwDraft) draft = gw_draft_new(&(GwOrigin){0});
  gint64 start = g_get_monotonic_time();
  gw_draft_write(draft, entries, NULL);
  report("Writing its draft, which a worker does", milliseconds_since(start), 100, "ms");
  gw_draft_discard(draft);
  close_window(window);
}

static const GwDiagram *
await_diagram(GwWindow *window)
{
  GwLiveDiagram *live = gw_window_get_session(window)->diagram;

  await_frame(window);
  AWAIT(gw_live_diagram_get(live) != NULL && gw_live_diagram_get(live)->unvalued->len == 0);
  return gw_live_diagram_get(live);
}

static GwWindow *
open_study(void)
{
  GwWindow *window = open_window(NULL);

  fixture_add_sketch(gw_window_get_session(window), "platforms", "A1B");
  await_frame(window);
  gw_session_set_view(gw_window_get_session(window), GW_VIEW_STUDY);
  gw_analysis_set_depth(gw_window_get_session(window)->analysis, 4);
  return window;
}

static GwLevel *
judge_size_level(const char *id, GRand *rand)
{
  const GwPuzzle *puzzle = gw_registry_find_puzzle(id);

  if (puzzle->chooses_start)
    return boards_carved(puzzle, rand, 30, 30);
  return puzzle->n_players > 1 ? boards_scattered(puzzle, rand, 5, 5, 0.05)
                               : solvable_marble_level(10, 6, rand);
}

/* From the new level to the last value, the level's own search and a frame included. */
static void
bench_diagram(const char *what, const char *id, GRand *rand)
{
  GwWindow *window = open_study();
  double times[N_DIAGRAMS];

  for (int i = -1; i < N_DIAGRAMS; i++) {
    g_autoptr(GwLevel) level = judge_size_level(id, rand);
    gint64 start = g_get_monotonic_time();

    fixture_add(gw_window_get_session(window), level);
    await_diagram(window);
    /* The first also waits for the list of levels to fold. */
    times[MAX(i, 0)] = milliseconds_since(start);
  }
  report(what, percentile(times, N_DIAGRAMS, 50), 100, "ms");
  printf("    slowest of %d: %.1f ms\n", N_DIAGRAMS, percentile(times, N_DIAGRAMS, 100));
  close_window(window);
}

static GtkWidget *diagram_view;

static void
note_diagram_view(gpointer widget, gpointer unused)
{
  if (GW_IS_DIAGRAM_VIEW(widget))
    diagram_view = widget;
}

/* Far to the right, where the nodes lie thickest, with new ones coming into view all the time. */
static void
pan_step(GwWindow *window, int frame)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(diagram_view));
  GtkAdjustment *down = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(diagram_view));

  gtk_adjustment_set_value(across, gtk_adjustment_get_upper(across));
  gtk_adjustment_set_value(down, gtk_adjustment_get_upper(down) / 8 + 25 * frame);
}

static void
bench_panning(double small)
{
  GwWindow *window = open_study();
  GwSession *session = gw_window_get_session(window);
  const GwDiagram *diagram = NULL;

  fixture_add_sketch(session, "platforms", "11111/1A111/11111/111B1/11111");
  while ((diagram = await_diagram(window))->n_items < N_PANNED_NODES)
    for (guint i = 0; i < diagram->n_items; i++)
      gw_live_diagram_set_open(session->diagram, &diagram->items[i], TRUE);

  g_autofree char *what = g_strdup_printf("Frame, panning a diagram of %u nodes", diagram->n_items);
  gw_widget_walk(GTK_WIDGET(window), note_diagram_view, NULL);
  report_frames(what, window, pan_step, small);
  gw_diagram_view_zoom(GW_DIAGRAM_VIEW(diagram_view), 0.51);
  report_frames("Frame, panning it at half that size", window, pan_step, small);
  gw_diagram_view_fit(GW_DIAGRAM_VIEW(diagram_view));
  report_frames("Frame, panning it zoomed right out", window, pan_step, small);
  close_window(window);
}

static GtkWidget *scrolled_list;

static void
note_sidebar(gpointer widget, gpointer unused)
{
  if (GTK_IS_LIST_VIEW(widget) && GW_IS_LEVEL_LIST(gtk_list_view_get_model(widget)))
    scrolled_list = widget;
}

/* About a row a frame. */
static void
scroll_step(GwWindow *window, int frame)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(scrolled_list));
  gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + 70);
}

static void
bench_large_document(GRand *rand, double small)
{
  g_autoptr(GPtrArray) entries = gw_entry_array_new();
  g_autoptr(GFile) file = g_file_new_build_filename(g_get_user_runtime_dir(), "a.gridwright", NULL);
  GwWindow *window = open_window(NULL);

  for (int i = 0; i < N_LEVELS; i++) {
    g_autoptr(GwLevel) level = boards_scattered(gw_registry_puzzles()[0], rand, 10, 10, 0.2);
    g_ptr_array_add(entries, gw_entry_new(level, "A level", NULL));
  }
  gw_save_to_file(entries, file, NULL, NULL, NULL);

  gint64 start = g_get_monotonic_time();
  gw_window_open(window, file);
  AWAIT(gw_document_get_n_levels(gw_window_get_session(window)->document) == N_LEVELS);
  await_frame(window);
  report("Opening 10,000 levels, to the first frame", milliseconds_since(start), 1000, "ms");

  gw_widget_walk(GTK_WIDGET(window), note_sidebar, NULL);
  report_frames("Frame, scrolling through them", window, scroll_step, small);
  close_window(window);
}

static double
resident_mebibytes(void)
{
  g_autofree char *text = NULL;

  g_file_get_contents("/proc/self/statm", &text, NULL, NULL);
  return g_ascii_strtod(strchr(text, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / GW_MIB;
}

static void
bench_undo_memory(const char *id, int side)
{
  GwSession *session = fixture_session();
  g_autoptr(GwLevel) level = gw_level_new_blank(gw_registry_find_puzzle(id), side, side);
  g_autofree char *what = g_strdup_printf("1,000 undo steps on %dx%d, resident memory", side, side);
  double before = resident_mebibytes();

  fixture_add(session, level);
  for (int step = 0; step < N_UNDO_STEPS; step++) {
    gw_tools_press(session->tools, (GwPoint){1 + step / 200, 1 + step % 200}, 0);
    gw_tools_release(session->tools);
    gw_result_stop(session->result);
    gw_jobs_drain();
  }
  report(what, resident_mebibytes() - before, 100, "MiB");
  gw_document_file_discard_draft(session->file);
  fixture_end(session);
}

static void
bench_what_if(GRand *rand)
{
  double times[N_WHAT_IFS];

  for (int i = 0; i < N_WHAT_IFS; i++) {
    g_autoptr(GwLevel) level = solvable_marble_level(10, 6, rand);
    gint64 start = g_get_monotonic_time();
    g_autoptr(GwWhatIf) what_if = gw_what_if_new(level);

    gw_what_if_fill(what_if, GW_LIMITS_DEFAULT, NULL);
    times[i] = milliseconds_since(start);
  }
  report("What-if on 10x10 Marble Escape, slowest of 50", percentile(times, N_WHAT_IFS, 100), 100,
         "ms");
}

static gboolean
has_window(void)
{
  g_autoptr(GSubprocess) search =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                       "xdotool", "search", "--onlyvisible", "--name", "^Gridwright$", NULL);
  return g_subprocess_wait_check(search, NULL, NULL);
}

static void
bench_start(const char *editor)
{
  double times[N_STARTS];

  for (int i = 0; i < N_STARTS; i++) {
    gint64 start = g_get_monotonic_time();
    g_autoptr(GSubprocess) process = g_subprocess_new(0, NULL, editor, NULL);

    while (!has_window())
      continue;
    times[i] = milliseconds_since(start);
    g_subprocess_force_exit(process);
    g_subprocess_wait(process, NULL, NULL);
    while (has_window())
      continue;
  }
  report("Start to a window on the screen, median of 7", percentile(times, N_STARTS, 50), 500,
         "ms");
}

int
main(int argc, char **argv)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  g_assert(argc == 2);
  bench_start(argv[1]);
  bench_undo_memory("marble", GW_ORDINARY_SIDE);
  bench_undo_memory("fullboard", HUGE_SIDE);
  bench_what_if(rand);

  application = gw_application_new();
  g_application_register(G_APPLICATION(application), NULL, NULL);

  GwWindow *window = open_window(solvable_marble_level(7, 5, rand));
  double small = report_frames("Frame, replaying a 7x7 level", window, replay_step, 0);
  close_window(window);

  bench_diagram("Diagram four moves deep, 10x10 Marble Escape", "marble", rand);
  bench_diagram("Diagram four moves deep, 5x5 Platforms", "platforms", rand);
  bench_diagram("Diagram four moves deep, 30x30 Full Board", "fullboard", rand);
  bench_panning(small);
  bench_frames(rand, small);
  bench_huge_level(small);
  bench_large_document(rand, small);
  return 0;
}
