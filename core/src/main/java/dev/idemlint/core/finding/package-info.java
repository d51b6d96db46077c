/** What an analysis gives its callers: findings, payment writes and problems. */
package dev.idemlint.core.finding;
