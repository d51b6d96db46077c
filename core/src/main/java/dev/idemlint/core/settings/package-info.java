/** What the application's own configuration files say about retries, URLs and listeners. */
@NullMarked
package dev.idemlint.core.settings;

import org.jspecify.annotations.NullMarked;
