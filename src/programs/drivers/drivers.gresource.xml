<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/drivers">
    <file alias="c">driver.c.in</file>
    <file alias="cpp">driver.cpp.in</file>
    <file alias="go">driver.go.in</file>
    <file alias="java">driver.java.in</file>
    <file alias="js">driver.js.in</file>
    <file alias="kt">driver.kt.in</file>
    <file alias="py">driver.py.in</file>
    <file alias="rs">driver.rs.in</file>
  </gresource>
</gresources>
