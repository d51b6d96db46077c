/**
 * Plain Java sources as a program, in layers that each work only on demand. Kotlin shares the first
 * three.
 *
 * <ul>
 *   <li>{@code text}: a file's words, and where its declarations stand.
 *   <li>{@code index}: which files have a word.
 *   <li>{@code resolve}: types and their members.
 *   <li>{@code search}: from the engine's clues to methods.
 *   <li>{@code declare}: classes, members and names, with what {@code lombok} generates.
 *   <li>{@code lower}: bodies to IR.
 * </ul>
 */
package dev.idemlint.scanner.source;
