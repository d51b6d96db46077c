<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shop</groupId>
    <artifactId>shop</artifactId>
    <version>1</version>
  </parent>
  <artifactId>gateway</artifactId>
  <dependencies>
    <dependency>
      <groupId>shop</groupId>
      <artifactId>checkout</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>
  <!-- settings -->
</project>
