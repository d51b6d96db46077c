/** Tests of the fixes that compile the fixed code against the real SDKs, and run it. */
package dev.idemlint.acceptance.fixes;
