package dev.idemlint.core.domain;

import java.util.List;

/**
 * The names round an HTTP call, which may tell whose API it calls and what for.
 *
 * @param client of the client, its class and its annotations
 * @param methods of the client's method, or empty, and of the enclosing method
 */
public record HttpCaller(String client, List<String> methods) {}
