package dev.idemlint.gate;

import dev.idemlint.gate.api.GateRequest;
import dev.idemlint.gate.api.ObjectFile;
import java.io.File;

/** The gate in a JVM of its own. The arguments are the request's file and the outcome's. */
public final class GateProcess {
  private GateProcess() {}

  public static void main(String[] files) {

    GateRequest request = ObjectFile.read(new File(files[0]), GateRequest.class);
    ObjectFile.write(new File(files[1]), Gate.run(request));
  }
}
