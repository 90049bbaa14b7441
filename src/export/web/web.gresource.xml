<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/web">
    <file>board.js</file>
    <file>game.js</file>
    <file>page.css</file>
    <file>page.html</file>
    <file>page.js</file>
  </gresource>
</gresources>
