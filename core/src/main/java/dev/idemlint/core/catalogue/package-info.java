/** What is known about libraries and providers, read from data. */
package dev.idemlint.core.catalogue;
