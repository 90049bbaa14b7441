<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="gridwright">
  <schema id="io.github.gridwright.Gridwright" path="/io/github/gridwright/Gridwright/">
    <key name="window-width" type="i">
      <default>1180</default>
      <summary>Window width</summary>
    </key>
  </schema>
</schemalist>
