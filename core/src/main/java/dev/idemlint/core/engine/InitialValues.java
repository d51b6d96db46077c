package dev.idemlint.core.engine;

import dev.idemlint.core.domain.Value;
import java.util.Map;

/** What an initialiser has left in its class's fields, by name, or a factory method's bean. */
record InitialValues(Map<String, Value> values, boolean cyclic, Reads reads) {}
