<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.idemlint.samples</groupId>
    <artifactId>jdk25</artifactId>
    <version>0.1.0</version>
    <relativePath>../jdk25</relativePath>
  </parent>
  <artifactId>hedged-forks</artifactId>
  <description>Hedged attempts in a StructuredTaskScope.</description>

  <properties>
    <maven.compiler.enablePreview>true</maven.compiler.enablePreview>
    <argLine>--enable-preview ${short.lived.jvm}</argLine>
  </properties>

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

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>-Xlint:-preview</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
