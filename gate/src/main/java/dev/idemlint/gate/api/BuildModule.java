package dev.idemlint.gate.api;

import java.io.File;
import java.io.Serializable;
import java.util.List;

/**
 * A Maven module or a Gradle project. Its roots need not exist.
 *
 * @param encoding the name of its sources' character set
 * @param roots its folders of production code
 * @param classPath the jars and class folders that its values are followed into
 * @param selected whether this run answers for it, which is not so if {@code -pl} leaves it out
 */
public record BuildModule(
    File folder,
    String encoding,
    List<File> roots,
    List<File> testRoots,
    List<File> classPath,
    ModuleOptions options,
    boolean selected)
    implements Serializable {}
