/** A project's settings and layout: which files are checked, and under which configuration. */
package dev.idemlint.core.config;
