package dev.idemlint.core.ir;

/** The constant {@code X.class}. */
public record ClassLiteral(String type) {}
