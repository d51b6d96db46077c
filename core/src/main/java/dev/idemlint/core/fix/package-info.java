/**
 * Turns a finding's repair into text edits. The engine has decided that the repair is safe; this
 * package only asks whether the source has a place for it, and whether the result will compile.
 */
package dev.idemlint.core.fix;
