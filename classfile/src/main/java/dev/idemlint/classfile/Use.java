package dev.idemlint.classfile;

/** What part a class file plays in a program. */
public enum Use {
  /** Sends and callers are looked for in it. */
  SEARCHED,
  /** Read only when other code leads to it. */
  FOLLOWED,
  IGNORED
}
