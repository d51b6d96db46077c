<?xml version="1.0"?>
<ruleset name="fresh-key-in-repeat" xmlns="http://pmd.sourceforge.net/ruleset/2.0.0">
  <description>The check of ast-grep-rule.yml, in XPath.</description>
  <rule name="FreshKeyInRepeat" language="java" message="the key changes on each attempt"
        class="net.sourceforge.pmd.lang.rule.xpath.XPathRule">
    <description>A random or clock value is handed to a key setter or header in code that runs again.</description>
    <properties>
      <property name="xpath">
        <value><![CDATA[
          //MethodCall[ends-with(lower-case(@MethodName), 'idempotencykey')
              or ArgumentList/StringLiteral[contains(lower-case(@Image), 'idempotency-key')]]
            [some $repeat in ancestor::*[self::WhileStatement or self::DoStatement
                or self::ForStatement or self::ForeachStatement
                or self::MethodDeclaration/ModifierList/Annotation[matches(@SimpleName, 'Retry|Scheduled|Listener')]],
              $names in string-join(ArgumentList//VariableAccess/@Name, ' ')
             satisfies (ArgumentList | $repeat//VariableDeclarator[VariableId/@Name = tokenize($names)])
               //MethodCall[@MethodName = ('randomUUID', 'currentTimeMillis', 'nanoTime', 'now')]]
        ]]></value>
      </property>
    </properties>
  </rule>
</ruleset>
