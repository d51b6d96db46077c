# As much of idemlint's job as fits in one method: a random or clock value that is handed to a key
# setter or header, at once or through one variable, under a retry annotation or in a loop.
id: fresh-key-in-repeat
language: java
severity: error
message: the key changes on each attempt
utils:
  sets-key:
    kind: method_invocation
    any:
      - has: {field: name, regex: '(?i)idempotencykey$'}
      - has: {field: arguments, has: {kind: string_literal, regex: '(?i)idempotency-key'}}
  runs-again:
    any:
      - kind: while_statement
      - kind: do_statement
      - kind: for_statement
      - kind: enhanced_for_statement
      - kind: method_declaration
        has: {kind: modifiers, regex: '@\w*(Retry|Scheduled|Listener)'}
rule:
  kind: method_invocation
  has: {field: name, regex: '^(randomUUID|currentTimeMillis|nanoTime|now)$'}
  all:
    - inside: {matches: runs-again, stopBy: end}
    - any:
        - inside: {kind: argument_list, inside: {matches: sets-key}, stopBy: end}
        - all:
            - inside: {kind: variable_declarator, has: {field: name, pattern: $NAME}, stopBy: end}
            - inside:
                matches: runs-again
                stopBy: end
                has: {matches: sets-key, has: {field: arguments, has: {kind: identifier, pattern: $NAME, stopBy: end}}, stopBy: end}
