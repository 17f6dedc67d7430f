<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.connectx.ConnectX</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>ConnectX</name>
  <summary>Four in a row on any board, with a coach</summary>
  <developer_name>The ConnectX developers</developer_name>
  <description>
    <p>
      Take turns to drop discs into a grid, and be the first to make a line. Choose a board of 4 to 10 rows
      and columns and the length of line that wins, and play by mouse, keyboard or game controller.
    </p>
    <p>
      A friend can join by a link, from any browser. The computer has five levels, from one that a child can
      beat to one that never errs on the classic board, and one that follows your results. A coach shows why a
      game was lost, and there are lessons and puzzles. It speaks eleven languages, also aloud.
    </p>
  </description>
  <launchable type="desktop-id">org.connectx.ConnectX.desktop</launchable>
  <provides>
    <binary>connectx</binary>
    <binary>connectx-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-27"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
