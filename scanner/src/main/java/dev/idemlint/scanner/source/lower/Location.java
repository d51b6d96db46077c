package dev.idemlint.scanner.source.lower;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.resolve.JavaType;

/** A variable, field or array element, whose object and index have been evaluated. */
sealed interface Location {
  JavaType type();

  TypedVariable read();

  void write(int value, Place assignment);

  /** A local variable, or a value that is only read. */
  record Variable(BodyBuilder code, int variable, JavaType type) implements Location {
    @Override
    public TypedVariable read() {
      return new TypedVariable(variable, type);
    }

    @Override
    public void write(int value, Place assignment) {
      code.assign(variable, value);
    }
  }

  /** The object is none for a static field. */
  record Field(BodyBuilder code, int object, FieldRef field, JavaType type, Place place)
      implements Location {
    @Override
    public TypedVariable read() {
      return new TypedVariable(code.readField(object, field, place), type);
    }

    @Override
    public void write(int value, Place assignment) {
      code.writeField(object, field, value, assignment);
    }
  }

  /** An element of an array. */
  record Element(BodyBuilder code, int array, int index, JavaType type, Place place)
      implements Location {
    @Override
    public TypedVariable read() {
      return new TypedVariable(code.readElement(array, index, place), type);
    }

    @Override
    public void write(int value, Place assignment) {
      code.writeElement(array, index, value, assignment);
    }
  }
}
