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
      take over at any frame and race a ghost. It never uses the network.
    </p>
    <ul>
      <li>Echo: time loops, and you solve puzzles together with your past selves</li>
      <li>Challenges: the same round for everyone, each day or under any name, with no server</li>
      <li>The Workshop: make levels, prove them by clearing them, and send them to friends</li>
      <li>Share a round as a replay file, a video, or a web page that anyone can race</li>
      <li>Several players on one computer, each with their own stars and records</li>
    </ul>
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
