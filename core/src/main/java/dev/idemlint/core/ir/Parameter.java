package dev.idemlint.core.ir;

import java.util.List;

/** A declared parameter. The name is empty where a class file does not record it. */
public record Parameter(String name, String type, List<Annotation> annotations) {}
