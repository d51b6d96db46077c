/** The language server. */
package dev.idemlint.cli.lsp;
