render_lib = static_library(
  'gw-render',
  'gw-draw-arrows.c',
  'gw-draw-board.c',
  'gw-draw-heat.c',
  'gw-draw-marks.c',
  'gw-draw-pieces.c',
  'gw-draw-ribbon.c',
  'gw-draw-tree.c',
  'gw-painter.c',
  'gw-palette.c',
  'gw-picture.c',
  'gw-raster.c',
  'gw-scene.c',
  dependencies: [analysis_dep, cairo_deps],
)
render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: [analysis_dep, cairo_deps],
)
