/** Checks a project on disk, for the command, the build gates and the editors. */
package dev.idemlint.scanner;
