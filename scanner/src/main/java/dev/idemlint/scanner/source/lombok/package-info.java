/** The members that Lombok generates, given as Java text. */
package dev.idemlint.scanner.source.lombok;
