package dev.idemlint.scanner.source.declare;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.nodeTypes.NodeWithExtends;
import com.github.javaparser.ast.nodeTypes.NodeWithImplements;
import com.github.javaparser.ast.nodeTypes.NodeWithTypeParameters;
import com.github.javaparser.ast.type.TypeParameter;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.text.Snippet;
import dev.idemlint.scanner.source.text.TypeOutline;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands before a class's opening brace, with its names resolved. */
public record ClassHeader(
    List<String> typeParameters,
    @Nullable JavaType superclass,
    List<JavaType> interfaces,
    NameScope scope) {

  /** The header of a class that has none written, or none that can be read. */
  static ClassHeader plain(NameScope scope) {
    return new ClassHeader(List.of(), null, List.of(), scope);
  }

  public static ClassHeader parse(TypeOutline outline, NameScope around) {
    Node node = Snippet.header(outline).root();
    List<TypeParameter> variables =
        node instanceof NodeWithTypeParameters<?> generic ? generic.getTypeParameters() : List.of();
    NameScope scope = around.with(variables);
    List<JavaType> extended =
        node instanceof NodeWithExtends<?> type ? scope.types(type.getExtendedTypes()) : List.of();
    List<JavaType> interfaces = new ArrayList<>(outline.isInterface() ? extended : List.of());
    if (node instanceof NodeWithImplements<?> type) {
      interfaces.addAll(scope.types(type.getImplementedTypes()));
    }
    JavaType superclass =
        switch (outline.kind()) {
          case ENUM -> JavaType.of("java.lang.Enum");
          case RECORD -> JavaType.of("java.lang.Record");
          case CLASS ->
              extended.isEmpty() || extended.get(0).is(JavaType.OBJECT) ? null : extended.get(0);
          default -> null;
        };
    return new ClassHeader(names(variables), superclass, interfaces, scope);
  }

  public static List<String> names(List<TypeParameter> variables) {
    List<String> names = new ArrayList<>(variables.size());
    for (TypeParameter variable : variables) {
      names.add(variable.getNameAsString());
    }
    return names;
  }

  public List<JavaType> supertypes() {
    if (superclass == null) {
      return interfaces;
    }
    List<JavaType> all = new ArrayList<>(interfaces);
    all.add(0, superclass);
    return all;
  }
}
