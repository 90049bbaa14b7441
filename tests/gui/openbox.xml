<?xml version="1.0" encoding="UTF-8"?>
<!-- No click-to-focus. With it, each press freezes the pointer until Openbox has seen it, and
     meanwhile the X server merges motions and lets later keys overtake the click. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse>
    <context name="Titlebar">
      <mousebind button="Left" action="Drag"><action name="Move"/></mousebind>
    </context>
  </mouse>
</openbox_config>
