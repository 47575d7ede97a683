<?xml version="1.0" encoding="UTF-8"?>
<!-- The names are those that Fuse registers, so that a desktop offers both programs for one file. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spectrum-sna">
    <comment>ZX Spectrum snapshot</comment>
    <glob pattern="*.sna"/>
  </mime-type>
  <mime-type type="application/x-spectrum-z80">
    <comment>ZX Spectrum snapshot</comment>
    <glob pattern="*.z80"/>
  </mime-type>
  <mime-type type="application/x-spectrum-szx">
    <comment>ZX Spectrum snapshot</comment>
    <glob pattern="*.szx"/>
    <magic><match type="string" offset="0" value="ZXST"/></magic>
  </mime-type>
  <mime-type type="application/x-spectrum-tap">
    <comment>ZX Spectrum tape</comment>
    <glob pattern="*.tap"/>
  </mime-type>
  <mime-type type="application/x-spectrum-tzx">
    <comment>ZX Spectrum tape</comment>
    <glob pattern="*.tzx"/>
    <magic><match type="string" offset="0" value="ZXTape!\x1a"/></magic>
  </mime-type>
  <mime-type type="application/x-spectrum-pzx">
    <comment>ZX Spectrum tape</comment>
    <glob pattern="*.pzx"/>
    <magic><match type="string" offset="0" value="PZXT"/></magic>
  </mime-type>
  <mime-type type="audio/x-spectrum-csw">
    <comment>ZX Spectrum tape</comment>
    <glob pattern="*.csw"/>
    <magic><match type="string" offset="0" value="Compressed Square Wave\x1a"/></magic>
  </mime-type>
</mime-info>
