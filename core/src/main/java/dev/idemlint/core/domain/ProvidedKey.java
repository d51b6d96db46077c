package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Place;

/**
 * A key that an interceptor or a header method sets.
 *
 * @param site the code in the provider's own body that leads to the key's fresh value, if any
 * @param guarded whether it is set only when the request has none
 */
public record ProvidedKey(
    Node key, String provider, Place providerPlace, Site site, boolean guarded) {}
