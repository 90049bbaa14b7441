<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/gridwright/Gridwright">
    <file>activity.ui</file>
    <file>board-view.ui</file>
    <file>check-dialog.ui</file>
    <file>coverage-dialog.ui</file>
    <file>details-dialog.ui</file>
    <file>diagram-pane.ui</file>
    <file>draw-panel.ui</file>
    <file>export-dialog.ui</file>
    <file>export-preview.ui</file>
    <file>generate-card.ui</file>
    <file>generate-dialog.ui</file>
    <file>grade-dialog.ui</file>
    <file>grade-view.ui</file>
    <file>handout-dialog.ui</file>
    <file>help-window.ui</file>
    <file>judge-card.ui</file>
    <file>legend-row.ui</file>
    <file>level-row.ui</file>
    <file>limit-rows.ui</file>
    <file>measures-panel.ui</file>
    <file>move-list.ui</file>
    <file>move-row.ui</file>
    <file>note-field.ui</file>
    <file>observation-row.ui</file>
    <file>play-panel.ui</file>
    <file>problem-row.ui</file>
    <file>problems-dialog.ui</file>
    <file>program-card.ui</file>
    <file>puzzle-card.ui</file>
    <file>recent-file.ui</file>
    <file>repair-card.ui</file>
    <file>repair-dialog.ui</file>
    <file>replay-bar.ui</file>
    <file>result-card.ui</file>
    <file>share-dialog.ui</file>
    <file>sidebar.ui</file>
    <file>sort-dialog.ui</file>
    <file>source-pane.ui</file>
    <file>step-board.ui</file>
    <file>steps-view.ui</file>
    <file>test-dialog.ui</file>
    <file>test-report.ui</file>
    <file>toolbar.ui</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/gridwright/Gridwright/icons/scalable/actions">
    <file alias="gw-box-symbolic.svg">icons/gw-box-symbolic.svg</file>
    <file alias="gw-code-symbolic.svg">icons/gw-code-symbolic.svg</file>
    <file alias="gw-fill-symbolic.svg">icons/gw-fill-symbolic.svg</file>
    <file alias="gw-line-symbolic.svg">icons/gw-line-symbolic.svg</file>
    <file alias="gw-pencil-symbolic.svg">icons/gw-pencil-symbolic.svg</file>
    <file alias="gw-select-symbolic.svg">icons/gw-select-symbolic.svg</file>
    <file alias="gw-tree-symbolic.svg">icons/gw-tree-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/gridwright/Gridwright/icons/scalable/apps">
    <file alias="io.github.gridwright.Gridwright.svg">../data/icons/hicolor/scalable/apps/io.github.gridwright.Gridwright.svg</file>
  </gresource>
</gresources>
