grading_deps = [programs_dep, export_dep]

grading_lib = static_library(
  'gw-grading',
  'gw-class-files.c',
  'gw-downloads.c',
  'gw-feedback-level.c',
  'gw-feedback-page.c',
  'gw-feedback.c',
  'gw-grade-table.c',
  'gw-grade.c',
  'gw-patterns.c',
  'gw-projects.c',
  'gw-score.c',
  'gw-submissions.c',
  'gw-wrapped-code.c',
  dependencies: grading_deps,
)
grading_dep = declare_dependency(
  link_with: grading_lib,
  include_directories: '.',
  dependencies: grading_deps,
)
