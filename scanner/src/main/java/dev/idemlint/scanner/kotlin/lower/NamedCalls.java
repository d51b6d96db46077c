package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the function of a call that names its arguments, where the receiver's type could not be
 * inferred. Taken in the order in which they are written, the arguments would land in the wrong
 * parameters.
 */
final class NamedCalls {
  private NamedCalls() {}

  /** Null unless exactly one class of the project has a member that takes such arguments. */
  static @Nullable Match resolve(
      Receiver receiver, String name, List<Argument> arguments, Env env, Resolution resolution) {
    List<String> words = new ArrayList<>();
    arguments.stream().map(Argument::name).filter(word -> !word.isEmpty()).forEach(words::add);
    if (words.isEmpty() || KotlinTypes.isTelling(receiver.type())) {
      return null;
    }
    words.add(name.equals("copy") ? "data" : name);
    List<Match> found = new ArrayList<>();
    for (KotlinFile file : env.file().index().files()) {
      if (file.words().hasAll(words)) {
        for (KotlinClass type : file.allClasses()) {
          boolean declares =
              !type.isFacade()
                  && type.members().functions(name).stream()
                      .anyMatch(it -> !it.node().says("override"));
          Match match =
              declares ? resolution.on(receiver.as(type.thisType()), name, arguments) : null;
          if (match != null) {
            found.add(match);
          }
        }
      }
    }
    return found.size() == 1 ? found.get(0) : null;
  }
}
