<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>broomhold.sna</file>
  </gresource>
</gresources>
