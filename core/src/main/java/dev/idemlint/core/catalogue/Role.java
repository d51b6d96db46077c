package dev.idemlint.core.catalogue;

/** What a library's type or annotation means to the engine. */
public enum Role {
  /** Its methods compute their results from receiver and arguments; it is no collaborator. */
  VALUE,
  /** Logs, metrics, messages and server responses: what goes there is no request. */
  BYSTANDER,
  /** A database or cache: what goes there is stored, and not sent. */
  STORAGE,
  PUBLISHER,
  /** A failure which proves that nothing was paid. */
  NOTHING_PAID,
  LOCK_CONFLICT,
  /** A scope or joiner in which the first success wins. */
  RACE,
  /** Marks an interface whose methods are HTTP requests. */
  CLIENT,
  /** Hands out requests, and is not changed by building one. */
  HTTP_CLIENT,
  /** Marks an interface whose generated code copies properties by name. */
  MAPPER,
  SINGLETON,
  /** Names the environments in which a bean exists. */
  PROFILE,
  /** Takes singleton scope away again. */
  SHORT_LIVED,
  /** Marks a method that makes a singleton. */
  BEAN,
  /** Marks a field that a container fills. */
  INJECTED,
  /** Marks a method whose result is kept for later calls with the same arguments. */
  CACHED,
  POST_CONSTRUCT,
  EVENT_LISTENER,
  ENTITY,
  GENERATED_ID,
  VERSION,
  BEFORE_SAVE,
  TRANSACTIONAL
}
