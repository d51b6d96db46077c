package dev.idemlint.core.reach;

import dev.idemlint.core.ir.MethodDef;
import java.util.List;

/** Runs methods whose words speak of paying, to see whether their callers need be searched for. */
public interface Trial {
  /** What a run of the method alone shows. */
  enum Verdict {
    PAYS,
    /** Its caller gives it a URL or a body, or is given something that may lead to a send. */
    DEPENDS_ON_CALLER,
    DOES_NOT_PAY
  }

  /** A verdict for each method, given the search as far as it has got. */
  List<Verdict> of(List<MethodDef> methods, Reach unfinished);
}
