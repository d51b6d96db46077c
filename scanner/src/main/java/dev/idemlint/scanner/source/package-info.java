/**
 * Plain Java sources as a program, in four layers that each work only on demand.
 *
 * <ul>
 *   <li>Searching, by words alone: {@code WordIndex}, {@code Search}, {@code Lead}, {@code Sight}.
 *   <li>Declarations: {@code SourceFile}, {@code SourceClass} and their members, with those that
 *       {@code ImplicitMembers} and {@code Lombok} generate as Java text.
 *   <li>Names and types: {@code Scope}, {@code Imports}, {@code Members}, {@code Overloads}.
 *   <li>Bodies to IR: {@code Methods}, and the classes that share a {@code Lowering}.
 * </ul>
 */
package dev.idemlint.scanner.source;
