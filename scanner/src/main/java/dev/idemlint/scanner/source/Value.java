package dev.idemlint.scanner.source;

/** What an expression gives: the variable that holds it, and its static type. */
record Value(int variable, JavaType type) {}
