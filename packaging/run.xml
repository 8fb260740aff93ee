<?xml version="1.0" encoding="UTF-8"?>
<!-- Opens the built jar with the installed app's flags. ./mvnw -Prun runs it; see docs/installing.md. -->
<project name="run" default="open" xmlns:if="ant:if">
  <property name="jar" location="${target}/run/hangtime.jar"/>
  <property name="archive" location="${target}/run/classes-${java.runtime.version}.jsa"/>

  <target name="open">
    <!-- An archive is tied to its jar's time, and every build writes the jar again, so this runs a copy. -->
    <condition property="changed"><not><filesmatch file1="${target}/hangtime.jar" file2="${jar}"/></not></condition>
    <delete if:set="changed" dir="${target}/run"/>
    <copy if:set="changed" file="${target}/hangtime.jar" tofile="${jar}"/>

    <condition property="sharing" value="SharedArchiveFile" else="ArchiveClassesAtExit">
      <available file="${archive}"/>
    </condition>
    <exec executable="${java.home}/bin/java" dir=".." failonerror="true">
      <arg value="@packaging/java-flags.txt"/>
      <arg value="-XX:${sharing}=${archive}"/>
      <arg value="-jar"/><arg file="${jar}"/>
    </exec>
  </target>
</project>
