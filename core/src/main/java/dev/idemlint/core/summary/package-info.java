/**
 * What a method does, in a form that does not depend on its caller, and how a call applies that. A
 * {@link dev.idemlint.core.summary.Binding} turns a call's arguments into inputs, {@link
 * dev.idemlint.core.summary.Exporter} cuts a finished analysis down to a bounded {@link
 * dev.idemlint.core.summary.Summary}, and {@link dev.idemlint.core.summary.Application} puts the
 * arguments back in.
 */
package dev.idemlint.core.summary;
