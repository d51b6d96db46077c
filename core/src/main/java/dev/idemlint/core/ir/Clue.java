package dev.idemlint.core.ir;

import java.util.Set;

/**
 * Describes methods to look for, in terms that a front end can test without lowering them. A method
 * fits if it has one of the texts, or if it uses one of the members and can see one of the types.
 *
 * @param members exact names of methods or fields that are called, referenced, read or written; for
 *     a constructor, its class's simple name. An abstract method also uses the simple names of the
 *     annotations on it and on its class, and of the class literals in them.
 * @param types binary names of which the member's owner is one, or a subtype of one; a name that
 *     ends in a dot stands for a package and all below it. Empty means any owner. Unless one is a
 *     class, merely reading a field need not count.
 * @param texts lower-case fragments of a string constant, in any letter case, that the method's
 *     code or its (or its parameters', or if it is abstract its class's) annotations hold, written
 *     there or through a compile-time constant. In code, one with white space and no quotation mark
 *     is prose, and need not count.
 */
public record Clue(Set<String> members, Set<String> types, Set<String> texts) {}
