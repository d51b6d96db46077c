package dev.idemlint.scanner.source.declare;

import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.JdkClass;
import dev.idemlint.scanner.source.resolve.NamingConventions;
import dev.idemlint.scanner.source.text.Outline;
import dev.idemlint.scanner.source.text.TypeOutline;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a name means at the top of a file. */
public final class Imports {
  private final SourceFile file;
  private final Map<String, String> single = new HashMap<>();
  private final Map<String, List<String>> staticSingle = new HashMap<>();
  private final List<String> wildcards = new ArrayList<>();
  private final List<String> staticWildcards = new ArrayList<>();
  private final List<String> modules = new ArrayList<>();
  private final Map<String, String> resolved = new HashMap<>();

  Imports(SourceFile file) {
    this.file = file;
    for (Outline.Import line : file.outline().imports()) {
      int dot = line.name().lastIndexOf('.');
      String last = line.name().substring(dot + 1);
      if (line.isModule()) {
        modules.add(line.name());
      } else if (line.isWildcard()) {
        (line.isStatic() ? staticWildcards : wildcards).add(line.name());
      } else if (line.isStatic() && dot > 0) {
        staticSingle.putIfAbsent(last, new ArrayList<>(1));
        staticSingle.get(last).add(line.name().substring(0, dot));
      } else {
        single.put(last, line.name());
      }
    }
    for (TypeOutline type : file.outline().types()) {
      if (type.kind() == TypeOutline.Kind.IMPLICIT) {
        modules.add("java.base");
      }
    }
  }

  /** The binary name for a simple name, which is marked as unresolved if nothing declares it. */
  public String type(String simpleName) {
    String type = resolved.get(simpleName);
    if (type == null) {
      // Stands in while imports that refer to each other are followed.
      resolved.put(simpleName, Types.unresolved(simpleName));
      type = Objects.requireNonNullElse(lookUp(simpleName), Types.unresolved(simpleName));
      resolved.put(simpleName, type);
    }
    return type;
  }

  /** The types from which that very name is imported statically. */
  public List<String> staticOwners(String member) {
    return qualified(staticSingle.getOrDefault(member, List.of()));
  }

  /** The types whose static members are all imported. */
  public List<String> staticOwners() {
    return qualified(staticWildcards);
  }

  private List<String> qualified(List<String> names) {
    List<String> types = new ArrayList<>(names.size());
    for (String name : names) {
      types.add(Objects.requireNonNullElse(qualified(name), name));
    }
    return types;
  }

  private @Nullable String lookUp(String name) {
    String imported = single.get(name);
    if (imported != null) {
      return Objects.requireNonNullElse(qualified(imported), imported);
    }
    for (String owner : staticOwners(name)) {
      if (file.members().field(JavaType.of(owner), name) == null
          && !NamingConventions.isFieldLike(name)) {
        return file.members().nested(owner, name);
      }
    }
    if (file.index().exists(file.qualify(name))) {
      return file.qualify(name);
    }
    String found = onDemand(List.of("java.lang"), name);
    found = found != null ? found : onDemand(wildcards, name);
    found = found != null ? found : onDemand(staticWildcards, name);
    for (int i = 0; found == null && i < modules.size(); i++) {
      found = onDemand(JdkClass.packagesOf(modules.get(i)), name);
    }
    return found != null ? found : file.index().catalogue().guessType(wildcards, name);
  }

  private @Nullable String onDemand(Collection<String> containers, String name) {
    for (String container : containers) {
      if (file.index().exists(container + "." + name)) {
        return qualified(container + "." + name);
      }
      String owner = qualified(container);
      String member = owner == null ? null : file.members().memberType(owner, name);
      if (member != null) {
        return member;
      }
    }
    return null;
  }

  /** The binary name for a fully qualified one, or null if it seems to name a package. */
  @Nullable String qualified(String name) {
    return file.index().binaryName(name);
  }
}
