package dev.idemlint.core.build;

import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one local or anonymous class captures. It is complete once its methods are written. */
public final class Captures {
  private final String type;
  private final Map<Integer, FieldRef> fields = new LinkedHashMap<>();

  /** Takes the class's binary name. */
  public Captures(String type) {
    this.type = type;
  }

  /** The field in which an inner member class keeps its enclosing instance. */
  public static FieldRef outerInstance(String inner, String outer) {
    return new FieldRef(inner, "this$0", outer);
  }

  /** The declaration of a field that holds something captured. */
  public static FieldDef declaration(FieldRef field) {
    return new FieldDef(field.name(), field.type(), Set.of(Modifier.FINAL), List.of(), null);
  }

  /** To be listed among the class's fields. */
  public List<FieldDef> fields() {
    List<FieldDef> declared = new ArrayList<>();
    for (FieldRef field : fields.values()) {
      declared.add(declaration(field));
    }
    return declared;
  }

  String type() {
    return type;
  }

  Map<Integer, FieldRef> byVariable() {
    return fields;
  }

  FieldRef fieldFor(int variable, Parameter captured) {
    FieldRef field = fields.get(variable);
    if (field == null) {
      String name =
          captured.name().equals(BodyBuilder.THIS)
              ? "this$" + variable
              : FieldRef.CAPTURED + captured.name();
      field = new FieldRef(type, name, captured.type());
      fields.put(variable, field);
    }
    return field;
  }
}
