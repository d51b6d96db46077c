/** Times whole processes of idemlint and of its peers. {@code benchmarks/run} starts it. */
package dev.idemlint.benchmarks;
