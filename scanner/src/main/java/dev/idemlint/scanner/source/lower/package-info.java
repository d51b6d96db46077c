/** Java bodies to IR: {@code SourceBodies}, and the classes that share a {@code SourceLowering}. */
package dev.idemlint.scanner.source.lower;
