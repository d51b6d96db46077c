package dev.idemlint.scanner.source.declare;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.nodeTypes.NodeWithParameters;
import com.github.javaparser.ast.nodeTypes.NodeWithType;
import com.github.javaparser.ast.nodeTypes.NodeWithTypeParameters;
import com.github.javaparser.ast.type.TypeParameter;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Snippet;
import java.util.ArrayList;
import java.util.List;

/**
 * What stands before a method's body, with its names resolved.
 *
 * @param scope the class's scope with the method's type parameters
 */
public record MethodHeader(
    Declaration.Signature signature,
    List<Parameter> parameters,
    List<Annotation> annotations,
    NameScope scope) {

  /** The header of a method that has none written, or none that can be read. */
  public static MethodHeader of(
      List<JavaType> types, JavaType result, boolean isStatic, NameScope scope) {
    List<Parameter> parameters = new ArrayList<>();
    for (JavaType type : types) {
      parameters.add(new Parameter("", type.name(), List.of()));
    }
    Declaration.Signature signature =
        new Declaration.Signature(List.of(), types, result, isStatic, false);
    return new MethodHeader(signature, parameters, List.of(), scope);
  }

  /** The snippet is the member, with or without its body. */
  public static MethodHeader of(SourceClass owner, Member member, Snippet snippet) {
    Node node = snippet.root();
    List<TypeParameter> variables =
        node instanceof NodeWithTypeParameters<?> generic ? generic.getTypeParameters() : List.of();
    NameScope scope = owner.scope().with(variables);
    // A compact constructor takes the record's components.
    Snippet declaring =
        node instanceof CompactConstructorDeclaration ? Snippet.header(owner.outline()) : snippet;
    List<JavaType> types = new ArrayList<>();
    List<Parameter> parameters = new ArrayList<>();
    boolean varargs = false;
    if (declaring.root() instanceof NodeWithParameters<?> callable) {
      for (com.github.javaparser.ast.body.Parameter parameter : callable.getParameters()) {
        JavaType type = scope.type(parameter);
        List<Annotation> annotations = SourceAnnotations.of(parameter, declaring, scope);
        types.add(type);
        parameters.add(new Parameter(parameter.getNameAsString(), type.name(), annotations));
        varargs = parameter.isVarArgs();
      }
    }
    JavaType result =
        node instanceof NodeWithType<?, ?> typed ? scope.type(typed.getType()) : JavaType.VOID;
    boolean isStatic = owner.body().isStatic(member);
    return new MethodHeader(
        new Declaration.Signature(ClassHeader.names(variables), types, result, isStatic, varargs),
        List.copyOf(parameters),
        SourceAnnotations.of(snippet, scope),
        scope);
  }
}
