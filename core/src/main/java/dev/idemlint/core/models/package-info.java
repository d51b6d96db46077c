/**
 * What the calls of libraries do, as the catalogue describes them. {@link
 * dev.idemlint.core.models.Library} is the way in, and each other class carries out one family of
 * entries.
 */
package dev.idemlint.core.models;
