package dev.idemlint.core.reach;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.program.Hierarchy;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a run may ask of the search. Its result is kept while the answers stand. */
public interface ReachQueries {
  /** Whether a run must enter the method wherever it is called. */
  boolean isRelevant(MethodDef method);

  /** Whether the field's first value may hold a key, a header's name or a function that sends. */
  boolean isRelevant(Hierarchy.Field field);

  /** Whether a relevant method can be called on an object of that class, its constructor aside. */
  boolean hasRelevantMethod(ClassDef type);

  /** Whether any code verifies or parses a payment provider's event. */
  boolean hasWebhooks();

  /** Whether the text is the name of a key's header, or a payment's URL. */
  boolean isName(String text);

  /** The interceptors and filters that run for a declarative client's requests. */
  List<ClientProviders.Provider> providersOf(ClassDef client);

  /** The method whose result a container would inject into that field. */
  @Nullable MethodDef factoryFor(Hierarchy.Field field);

  /** The relevant methods that a call of {@code declared} on a {@code type} can run. */
  List<MethodDef> targets(ClassDef type, MethodDef declared);

  /** The relevant listeners of an in-process event with these supertypes. */
  List<MethodDef> listeners(Set<String> eventTypes);
}
