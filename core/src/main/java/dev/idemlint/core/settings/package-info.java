/** What the application's own configuration files say about retries, URLs and listeners. */
package dev.idemlint.core.settings;
