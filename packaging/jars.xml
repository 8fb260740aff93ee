<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes a jar for each platform by swapping the JavaFX in hangtime.jar. ./mvnw -Pjars runs it. -->
<project name="jars" default="all">
  <macrodef name="jar-for">
    <attribute name="classifier"/>
    <attribute name="name"/>
    <attribute name="sqlite"/>
    <sequential>
      <delete dir="${target}/jar-work"/>
      <unzip src="${target}/hangtime.jar" dest="${target}/jar-work">
        <patternset excludes="javafx/** com/sun/** javafx* *.so *.dll *.dylib org/sqlite/native/**"/>
      </unzip>
      <unzip src="${target}/hangtime.jar" dest="${target}/jar-work">
        <patternset includes="org/sqlite/native/@{sqlite}/*"/>
      </unzip>
      <unzip dest="${target}/jar-work">
        <fileset dir="${target}/javafx" includes="*-${javafx.version}-@{classifier}.jar"/>
        <patternset excludes="META-INF/** module-info.class"/>
      </unzip>
      <delete file="${target}/dist/hangtime-${version}-@{name}.jar"/>
      <zip destfile="${target}/dist/hangtime-${version}-@{name}.jar" basedir="${target}/jar-work"/>
    </sequential>
  </macrodef>

  <target name="all">
    <mkdir dir="${target}/dist"/>
    <jar-for classifier="win" name="windows-x86_64" sqlite="Windows/x86_64"/>
    <jar-for classifier="mac" name="macos-x86_64" sqlite="Mac/x86_64"/>
    <jar-for classifier="mac-aarch64" name="macos-aarch64" sqlite="Mac/aarch64"/>
    <jar-for classifier="linux" name="linux-x86_64" sqlite="Linux/x86_64"/>
  </target>
</project>
