/** The rules as Error Prone checks. */
package dev.idemlint.checker.errorprone;
