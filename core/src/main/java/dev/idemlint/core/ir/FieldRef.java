package dev.idemlint.core.ir;

/** The field that an access names. The owner is the declaring class where that is known. */
public record FieldRef(String owner, String name, String type) {
  /** How javac names the field in which a local class keeps a variable of its method. */
  public static final String CAPTURED = "val$";

  /** Shares its names, as a {@link MethodRef} does. */
  public FieldRef {
    owner = owner.intern();
    name = name.intern();
    type = type.intern();
  }

  public boolean isCaptured() {
    return name.startsWith(CAPTURED);
  }
}
