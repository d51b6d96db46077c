package dev.idemlint.classfile.lower;

import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import org.objectweb.asm.Handle;

/** What lowering a method needs to know of the class around it. */
interface Linker {
  FieldRef field(String owner, String name, String descriptor);

  /** The body of a lambda, or a body that forwards to a referenced method. */
  MethodDef function(Handle target, Place place);
}
