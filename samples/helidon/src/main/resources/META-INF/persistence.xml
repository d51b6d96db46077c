<?xml version="1.0" encoding="UTF-8"?>
<persistence xmlns="https://jakarta.ee/xml/ns/persistence" version="3.0">
  <persistence-unit name="shop" transaction-type="JTA">
    <jta-data-source>shop</jta-data-source>
    <class>dev.idemlint.samples.helidon.transactional.Payment</class>
    <class>dev.idemlint.samples.helidon.versioned.Bill</class>
    <class>dev.idemlint.samples.helidon.versioned.Receipt</class>
    <exclude-unlisted-classes>true</exclude-unlisted-classes>
    <properties>
      <property name="hibernate.transaction.jta.platform" value="JBossTS"/>
      <property name="jakarta.persistence.schema-generation.database.action" value="drop-and-create"/>
    </properties>
  </persistence-unit>
</persistence>
