<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- For its plugin versions and checks. The samples are not a module of that build. -->
  <parent>
    <groupId>dev.idemlint</groupId>
    <artifactId>idemlint-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <groupId>dev.idemlint.samples</groupId>
  <artifactId>samples</artifactId>
  <packaging>pom</packaging>
  <description>For each rule, code that really harms a customer and its fix.</description>

  <modules>
    <module>shop</module>
    <module>stripe-stub</module>
    <module>findings</module>
    <module>retry-loop</module>
    <module>batch</module>
    <module>spring</module>
    <module>micronaut</module>
    <module>demonstration</module>
  </modules>

  <properties>
    <jdk25.required>false</jdk25.required>
    <short.lived.jvm>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</short.lived.jvm>
    <argLine>${short.lived.jvm}</argLine>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>com.stripe</groupId>
        <artifactId>stripe-java</artifactId>
        <version>31.1.0</version>
      </dependency>
      <dependency>
        <groupId>com.google.code.gson</groupId>
        <artifactId>gson</artifactId>
        <version>2.13.2</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>4.3.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The frameworks log the failures that the tests cause on purpose. -->
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <systemPropertyVariables>
            <junit.jupiter.execution.timeout.default>10 m</junit.jupiter.execution.timeout.default>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.6.2</version>
        <inherited>false</inherited>
        <executions>
          <execution>
            <id>jdk25-samples</id>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <fail>${jdk25.required}</fail>
              <rules>
                <requireProperty>
                  <property>jdk25.home</property>
                  <message>The helidon and hedged-forks samples are left out: they need JDK 25. Run Maven on it, or set JAVA25_HOME.</message>
                </requireProperty>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>running-on-jdk25</id>
      <!-- Exactly 25: StructuredTaskScope is a preview API, which changes with each release. -->
      <activation>
        <jdk>[25,26)</jdk>
      </activation>
      <properties>
        <jdk25.home>${java.home}</jdk25.home>
      </properties>
      <modules>
        <module>jdk25</module>
        <module>hedged-forks</module>
        <module>helidon</module>
      </modules>
    </profile>
    <profile>
      <id>jdk25-elsewhere</id>
      <activation>
        <property>
          <name>env.JAVA25_HOME</name>
        </property>
      </activation>
      <properties>
        <jdk25.home>${env.JAVA25_HOME}</jdk25.home>
      </properties>
      <modules>
        <module>jdk25</module>
        <module>hedged-forks</module>
        <module>helidon</module>
      </modules>
    </profile>
    <profile>
      <id>ci</id>
      <activation>
        <property>
          <name>env.CI</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <jdk25.required>true</jdk25.required>
      </properties>
    </profile>
  </profiles>
</project>
