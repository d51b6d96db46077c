<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.idemlint.samples</groupId>
    <artifactId>samples</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>retry-loop</artifactId>
  <description>A hand-written retry loop in plain Java.</description>

  <dependencies>
    <dependency>
      <groupId>dev.idemlint.samples</groupId>
      <artifactId>shop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.idemlint.samples</groupId>
      <artifactId>stripe-stub</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.idemlint.samples</groupId>
      <artifactId>findings</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
