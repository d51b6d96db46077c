<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps Eclipse and VS Code from running a whole-project analysis on each save. -->
<lifecycleMappingMetadata>
  <pluginExecutions>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals>
          <goal>audit</goal>
          <goal>baseline</goal>
          <goal>check</goal>
          <goal>fix</goal>
        </goals>
      </pluginExecutionFilter>
      <action>
        <ignore />
      </action>
    </pluginExecution>
  </pluginExecutions>
</lifecycleMappingMetadata>
