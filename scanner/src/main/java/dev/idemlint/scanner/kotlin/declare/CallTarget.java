package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A function, constructor or Java method, as a Kotlin call sees it.
 *
 * @param receiver what it extends, if it is an extension
 * @param result asked for last, since inferring it reads the function's code
 * @param declared null for a Java method
 */
public record CallTarget(
    String name,
    List<String> typeParameters,
    @Nullable JavaType receiver,
    List<Slot> slots,
    Supplier<JavaType> result,
    boolean isStatic,
    @Nullable KotlinFunction declared) {

  /**
   * One parameter.
   *
   * @param type of variable arguments, the array
   * @param node absent for a Java method
   */
  public record Slot(String name, JavaType type, boolean isVararg, KtNode node) {
    public KtNode defaultValue() {
      return node.after("=");
    }
  }

  public static CallTarget ofJava(String name, Declaration.Signature signature) {
    List<Slot> slots = new ArrayList<>();
    for (JavaType type : signature.parameters()) {
      boolean vararg = signature.isVarargs() && slots.size() == signature.parameters().size() - 1;
      slots.add(new Slot("", type, vararg, KtNode.ABSENT));
    }
    return new CallTarget(
        name,
        signature.typeParameters(),
        null,
        slots,
        signature::result,
        signature.isStatic(),
        null);
  }

  /** The functions or methods of that name in a type of either language, inherited ones aside. */
  public static List<CallTarget> in(@Nullable Declaration type, String name) {
    List<CallTarget> all = new ArrayList<>(1);
    if (type instanceof KotlinClass kotlin) {
      kotlin.members().functions(name).forEach(function -> all.add(function.callee()));
    } else if (type != null) {
      type.signatures(name).forEach(signature -> all.add(ofJava(name, signature)));
    }
    return all;
  }

  /** The parameters' types on the JVM, where an extension's receiver comes first. */
  public List<JavaType> inputs() {
    List<JavaType> all = new ArrayList<>();
    if (receiver != null) {
      all.add(receiver);
    }
    slots.forEach(slot -> all.add(slot.type));
    return all;
  }

  public boolean isStub() {
    return declared != null && declared.owner().file().isStub();
  }
}
