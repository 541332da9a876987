<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rewind-arcade-replay">
    <comment>Rewind Arcade replay</comment>
    <sub-class-of type="application/xml"/>
    <icon name="rewind-arcade"/>
    <glob pattern="*.rewind"/>
  </mime-type>
  <mime-type type="application/x-rewind-arcade-pack">
    <comment>Rewind Arcade pack of levels</comment>
    <sub-class-of type="application/xml"/>
    <icon name="rewind-arcade"/>
    <glob pattern="*.rewindpack"/>
  </mime-type>
</mime-info>
