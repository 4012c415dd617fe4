<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.guessgame.guessgame</id>
  <name>guessgame</name>
  <summary>Find the number, and tell skill from luck</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The guessgame developers</developer_name>
  <description>
    <p>The computer picks a number, and you have a few chances to find it. A hundred square shows what is still possible, and a review says what was skill and what was luck.</p>
    <p>There are 24 puzzles with no luck in them, a daily puzzle, and codes that give a whole class the same round. It works with a screen reader, and never uses the network.</p>
  </description>
  <launchable type="desktop-id">guessgame.desktop</launchable>
  <provides>
    <binary>guessgame</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
