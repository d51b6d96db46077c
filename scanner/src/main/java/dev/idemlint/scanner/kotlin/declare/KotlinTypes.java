package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types that Kotlin has beyond Java's, each spelled as a {@link JavaType}. */
public final class KotlinTypes {
  /** Of {@code null}, and of what never completes. */
  public static final JavaType NOTHING = JavaType.of("kotlin.Nothing");

  private static final Map<String, String> BUILT_IN = builtIn();

  private KotlinTypes() {}

  private static Map<String, String> builtIn() {
    Map<String, String> all = new HashMap<>();
    for (String name :
        List.of("Boolean", "Byte", "Short", "Char", "Int", "Long", "Float", "Double")) {
      all.put("kotlin." + name, name.toLowerCase(Locale.ROOT));
      all.put("kotlin." + name + "Array", name.toLowerCase(Locale.ROOT) + "[]");
    }
    all.put("kotlin.Any", Types.OBJECT);
    all.put("kotlin.Array", Types.OBJECT + "[]");
    all.put("kotlin.String", Types.STRING);
    all.put("kotlin.Unit", Types.VOID);
    all.put(NOTHING.name(), NOTHING.name());
    return all;
  }

  static @Nullable JavaType builtIn(String name, List<JavaType> arguments) {
    if (name.equals("kotlin.Array") && !arguments.isEmpty()) {
      return arguments.get(0).boxed().orElse(JavaType.OBJECT).array();
    }
    String known = BUILT_IN.get(name);
    return known == null ? null : JavaType.of(known);
  }

  /**
   * The unknown type of what an unseen member of {@code owner} gives. It remembers the type at
   * which the chain of calls left sight.
   *
   * @param guess what it may be, such as the {@code Order} of {@code receive<Order>()}
   */
  public static JavaType unseenResult(JavaType owner, JavaType guess) {
    return JavaType.UNKNOWN.with(List.of(origin(owner), guess));
  }

  /** The type itself if it is known, or else the last known one in the chain that led to it. */
  public static JavaType origin(JavaType type) {
    return type.isKnown() ? type : type.argument(0);
  }

  public static JavaType guess(JavaType type) {
    return type.isKnown() ? JavaType.UNKNOWN : type.argument(1);
  }

  /** Whether it says what a value is, which {@code Any} and a type variable do not. */
  public static boolean isTelling(JavaType type) {
    return type.isKnown() && !type.is(JavaType.OBJECT) && !type.is(NOTHING);
  }

  /** How the IR spells the type of a value. */
  public static String erasure(JavaType type) {
    return type.is(NOTHING) || type.is(JavaType.VOID) ? Types.OBJECT : type.name();
  }

  /** How the IR spells a method's result. */
  public static String resultErasure(JavaType type) {
    return type.is(NOTHING) ? Types.OBJECT : type.name();
  }

  /** The type of a value that comes from either of two branches. */
  public static JavaType join(JavaType one, JavaType other, Members members) {
    if (one.is(NOTHING) || other.is(NOTHING)) {
      return one.is(NOTHING) ? other : one;
    } else if (!one.isKnown() || !other.isKnown()) {
      return other.isKnown() && !other.is(JavaType.VOID) ? other : one;
    } else if (one.unboxed().is(other.unboxed())) {
      return one.argument(0).isKnown() || other.arguments().isEmpty() ? one : other;
    } else if (one.is(JavaType.VOID) || other.is(JavaType.VOID)) {
      return JavaType.UNKNOWN;
    }
    for (Members.Ancestor ancestor : members.ancestors(one)) {
      if (isTelling(ancestor.type()) && members.as(other, ancestor.type().name()) != null) {
        return ancestor.type();
      }
    }
    return one.promoted(other);
  }
}
