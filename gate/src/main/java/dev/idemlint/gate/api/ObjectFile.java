package dev.idemlint.gate.api;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;

/** Carries this package's records between the tasks and the processes of one build. */
public final class ObjectFile {
  private static final String TYPES =
      "dev.idemlint.gate.api.*;java.lang.*;java.util.*;java.io.File;!*";

  private ObjectFile() {}

  public static void write(File file, Serializable value) {
    try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file.toPath()))) {
      out.writeObject(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static <T extends Serializable> T read(File file, Class<T> type) {
    try (ObjectInputStream in =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file.toPath())))) {
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(TYPES));
      return type.cast(in.readObject());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
