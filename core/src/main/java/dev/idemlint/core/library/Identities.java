package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Value;

/** An object's identity hash, which is as fresh as the object. */
public final class Identities {
  private Identities() {}

  public static Node of(Machine machine, Node object) {
    Value known = object.initial().get(Slots.IDENTITY);
    if (known instanceof Node identity) {
      return identity;
    }
    String label = "new " + Types.simpleName(object.type());
    Node identity =
        machine.fresh(
            Types.STRING, label, new Freshness(FreshSource.IDENTITY, null), object.birth());
    object.setInitial(Slots.IDENTITY, identity);
    return identity;
  }
}
