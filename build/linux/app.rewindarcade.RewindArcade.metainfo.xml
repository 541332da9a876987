<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.rewindarcade.RewindArcade</id>
  <name>Rewind Arcade</name>
  <summary>Five arcade games on one time machine</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Rewind Arcade developers</developer_name>
  <description>
    <p>
      In Breakout, Pod Chase, Boxball, Fishing and Shapes you can hold a key to run time backwards,
      take over at any frame, race a ghost, and trade rounds as small replay files.
    </p>
  </description>
  <launchable type="desktop-id">rewind-arcade.desktop</launchable>
  <provides>
    <binary>rewind-arcade</binary>
    <mediatype>application/x-rewind-arcade-replay</mediatype>
    <mediatype>application/x-rewind-arcade-pack</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
