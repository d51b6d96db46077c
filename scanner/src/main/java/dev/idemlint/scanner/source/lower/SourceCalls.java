package dev.idemlint.scanner.source.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.SuperExpr;
import com.github.javaparser.ast.type.Type;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.declare.Imports;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.HeldTypes;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.LibraryCalls;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers method calls. */
final class SourceCalls {
  private final SourceLowering in;
  private final LibraryCalls library;
  private final HeldTypes held;

  SourceCalls(SourceLowering in) {
    this.in = in;
    this.library = in.owner.file().library();
    this.held = new HeldTypes(in.members, library);
  }

  TypedVariable call(MethodCallExpr written, JavaType wanted) {
    String name = written.getNameAsString();
    Place place = in.place(written);
    Place fromName = in.snippet.place(written.getName(), written);
    place = place.line() == fromName.line() ? place : fromName;
    Expression qualifier = written.getScope().orElse(null);
    TypedVariable found =
        qualifier == null
            ? implicitReceiver(name, written.getArguments().size(), place)
            : new SourceNames(in).qualifier(qualifier);
    TypedVariable receiver =
        new TypedVariable(
            found.variable(), held.receiverOf(found.type(), name, written.getArguments().size()));
    CallArguments arguments = CallArguments.lower(written.getArguments(), in);
    NodeList<Type> typeArguments = written.getTypeArguments().orElse(null);
    List<Members.Method> overloads = in.members.methods(receiver.type(), name);
    if (overloads.isEmpty()) {
      arguments.lowerForUnseen(held.anyIn(List.of(receiver.type())));
    } else {
      arguments.select(
          overloads, typeArguments == null ? List.of() : in.scope.types(typeArguments));
    }
    if (arguments.signature() != null) {
      in.members.infer(arguments.signature().result(), wanted, arguments.bindings());
    }
    return invoke(receiver, name, arguments, qualifier instanceof SuperExpr, place);
  }

  /** The receiver has no variable in a static call. The overload has been selected. */
  TypedVariable invoke(
      TypedVariable receiver, String name, CallArguments arguments, boolean exact, Place place) {
    Declaration.Signature signature = arguments.signature();
    JavaType result =
        signature != null
            ? signature.result().substitute(arguments.bindings())
            : library
                .result(receiver.type(), name, arguments.size())
                .orElse(library.located(name, arguments.types()))
                .orElse(held.anyIn(arguments.holders(receiver.type())));
    int object = signature != null && signature.isStatic() ? NONE : receiver.variable();
    MethodRef method =
        new MethodRef(receiver.type().name(), name, arguments.parameterTypes(), result.name());
    int variable = in.code.call(object, method, arguments.variables(), exact, place);
    if (variable != NONE) {
      return new TypedVariable(variable, result);
    }
    // If it is used all the same, it is a setter that Lombok's configuration file makes chain.
    return object != NONE && isChained(name)
        ? new TypedVariable(object, receiver.type())
        : new TypedVariable(in.code.temporary(), JavaType.VOID);
  }

  private static boolean isChained(String name) {
    return name.startsWith("set");
  }

  private TypedVariable implicitReceiver(String name, int arity, Place place) {
    for (SourceClass type = in.owner; type != null; type = type.outer()) {
      boolean needsObject = false;
      List<Members.Method> overloads = in.members.methods(type.thisType(), name);
      boolean found = false;
      for (Members.Method overload : overloads) {
        found |= overload.signature().accepts(arity);
        needsObject |= !overload.signature().isStatic();
      }
      if (found) {
        return new TypedVariable(needsObject ? in.instanceOf(type, place) : NONE, type.thisType());
      }
    }
    JavaType imported = importedFrom(name, arity);
    if (imported != null) {
      return new TypedVariable(NONE, imported);
    }
    for (SourceClass type = in.owner; type != null; type = type.outer()) {
      if (inheritsUnseen(type)) {
        return new TypedVariable(in.instanceOf(type, place), type.thisType());
      }
    }
    return new TypedVariable(NONE, JavaType.UNKNOWN);
  }

  private @Nullable JavaType importedFrom(String name, int arity) {
    Imports imports = in.owner.file().imports();
    List<String> named = imports.staticOwners(name);
    for (String owner : named.isEmpty() ? imports.staticOwners() : named) {
      JavaType type = JavaType.of(owner);
      for (Members.Method overload : in.members.methods(type, name)) {
        if (overload.signature().accepts(arity)) {
          return type;
        }
      }
      if (in.members.declaration(owner) == null && !library.entries(type, name, arity).isEmpty()) {
        return type;
      }
    }
    return named.isEmpty() ? null : JavaType.of(named.get(0));
  }

  /** A class's unseen interfaces rarely bring methods that it calls, unless they are a store's. */
  private boolean inheritsUnseen(SourceClass type) {
    JavaType parent = type.is(Modifier.INTERFACE) ? type.thisType() : type.header().superclass();
    if (parent != null) {
      for (Members.Ancestor ancestor : in.members.ancestors(parent)) {
        if (ancestor.declaration() == null) {
          return true;
        }
      }
    }
    return in.members.ancestors(type.thisType()).stream()
        .anyMatch(it -> it.declaration() == null && library.isStorage(it.type()));
  }
}
