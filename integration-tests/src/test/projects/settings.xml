<?xml version="1.0" encoding="UTF-8"?>
<!-- What the outer build has downloaded is copied from its repository, not downloaded again. -->
<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0">
  <profiles>
    <profile>
      <id>outer</id>
      <repositories>
        <repository>
          <id>outer</id>
          <url>${env.OUTER_REPOSITORY}</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>outer</id>
          <url>${env.OUTER_REPOSITORY}</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>outer</activeProfile>
  </activeProfiles>
</settings>
