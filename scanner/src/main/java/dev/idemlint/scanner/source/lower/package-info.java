/** Java bodies to IR: {@code Methods}, and the classes that share a {@code Lowering}. */
package dev.idemlint.scanner.source.lower;
