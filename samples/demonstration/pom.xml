<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.idemlint.samples</groupId>
    <artifactId>samples</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>demonstration</artifactId>
  <description>Runs the faulty and the fixed retry loop, and prints their ledgers side by side.</description>

  <dependencies>
    <dependency>
      <groupId>dev.idemlint.samples</groupId>
      <artifactId>retry-loop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.idemlint.samples</groupId>
      <artifactId>stripe-stub</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.idemlint.samples</groupId>
      <artifactId>findings</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The demo script starts Java with this class path. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
