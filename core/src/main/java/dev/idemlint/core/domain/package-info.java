/**
 * What the engine knows: abstract values, the heap, the facts of a path, and the sends and stores
 * that code makes. Values and states are immutable, so paths, summaries and threads share them.
 */
package dev.idemlint.core.domain;
