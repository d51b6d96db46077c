package dev.idemlint.kotlin;

/**
 * What the parser made of a text. It goes on after a syntax error.
 *
 * @param error the first syntax error, or empty
 */
public record KtTree(KtNode root, String error, int errorOffset) {}
