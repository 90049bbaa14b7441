<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="gridwright">
  <enum id="io.github.gridwright.Gridwright.Overlay">
    <value nick="none" value="0"/>
    <value nick="path" value="1"/>
    <value nick="tree" value="2"/>
    <value nick="what-if" value="3"/>
  </enum>
  <schema id="io.github.gridwright.Gridwright" path="/io/github/gridwright/Gridwright/">
    <key name="window-width" type="i">
      <default>1200</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the list of levels is shown</summary>
    </key>
    <key name="show-panel" type="b">
      <default>true</default>
      <summary>Whether Draw shows its side panel</summary>
    </key>
    <key name="overlay" enum="io.github.gridwright.Gridwright.Overlay">
      <default>'path'</default>
      <summary>The overlay shown in Draw</summary>
    </key>
    <key name="tree-depth" type="i">
      <range min="1" max="4"/>
      <default>2</default>
      <summary>How many moves ahead the tree overlay shows</summary>
    </key>
    <key name="show-diagram" type="b">
      <default>true</default>
      <summary>Whether Study shows the diagram</summary>
    </key>
    <key name="show-steps" type="b">
      <default>false</default>
      <summary>Whether Study shows the line in steps</summary>
    </key>
    <key name="replay-speed" type="d">
      <range min="0.1" max="1000"/>
      <default>1</default>
      <summary>The speed of the replay</summary>
    </key>
    <key name="point-out-mistakes" type="b">
      <default>false</default>
      <summary>Whether Play says when a move was a mistake</summary>
    </key>
    <key name="ticks" type="a{sv}">
      <default>{}</default>
      <summary>The levels that have been solved in Play</summary>
    </key>
    <key name="show-measures" type="b">
      <default>true</default>
      <summary>Whether all the measures are shown below the answer</summary>
    </key>
    <key name="judges" type="as">
      <default>[]</default>
      <summary>The judge chosen for each puzzle</summary>
    </key>
    <key name="judge-time" type="d">
      <range min="0" max="600"/>
      <default>0</default>
      <summary>The time limit for a program in seconds, or 0 for none</summary>
    </key>
    <key name="judge-memory" type="i">
      <range min="0" max="65536"/>
      <default>0</default>
      <summary>The memory limit for a program in MiB, or 0 for none</summary>
    </key>
    <key name="export-layout" type="s">
      <default>'oj'</default>
      <summary>The layout of exported tests</summary>
    </key>
    <key name="export-zip" type="b">
      <default>false</default>
      <summary>Whether to export tests as one zip file</summary>
    </key>
    <key name="export-one-file" type="b">
      <default>true</default>
      <summary>Whether to export all levels in one file where the judge allows it</summary>
    </key>
  </schema>
</schemalist>
