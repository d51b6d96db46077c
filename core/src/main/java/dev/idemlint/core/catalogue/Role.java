package dev.idemlint.core.catalogue;

/** What a library's type or annotation means to the engine. */
public enum Role {
  /** Its methods compute their results from receiver and arguments; it is no collaborator. */
  VALUE,
  /** Logs, metrics, messages and server responses: what goes there is no request. */
  BYSTANDER,
  /** A {@link #BYSTANDER} from which nothing comes back. */
  LOG,
  /** A database or cache: what goes there is stored, and not sent. */
  STORAGE,
  PUBLISHER,
  /** Holds values under names, and is no message with headers of its own. */
  MAP,
  /** A functional interface, whose implementations may be anyone's code. */
  FUNCTION,
  EXCEPTION,
  /** A failure which proves that nothing was paid. */
  NOTHING_PAID,
  LOCK_CONFLICT,
  /** An HTTP 404, by which a provider says that it has no such payment. */
  NOT_FOUND,
  /** Makes an exception of a client's failed request. */
  ERROR_DECODER,
  /** Holds the events that are published on it until it is saved. */
  AGGREGATE,
  /** An exception that only a call of {@link #STORAGE}, or a commit, throws. */
  STORAGE_FAILURE,
  /** A scope or joiner in which the first success wins. */
  RACE,
  /** Marks an interface whose methods are HTTP requests. */
  CLIENT,
  /** Hands out requests, and is not changed by building one. */
  HTTP_CLIENT,
  /** Sends a declared request's parameter under its name, which is its own unless one is given. */
  NAMED_PARAMETER,
  /** Gives a property the name under which it is sent. */
  WIRE_NAME,
  /** Marks an interface whose generated code copies properties by name. */
  MAPPER,
  SINGLETON,
  /** Marks a class whose endpoints may be declared by an interface that a build generates. */
  CONTROLLER,
  /** Marks or is extended by a class that sees each request before its endpoint does. */
  REQUEST_FILTER,
  /** A holder of one value that threads change atomically. */
  ATOMIC,
  /** Marks a method that runs round other methods. */
  ADVICE,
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
  /** An annotation on a field or a parameter that is never null. */
  NEVER_NULL,
  /** The same for one that is not empty either. */
  NEVER_BLANK,
  VERSION,
  BEFORE_SAVE,
  TRANSACTIONAL,
  /** An HTTP 429, in some client's form. */
  RATE_LIMIT,
  /** The provider's answer that it will not take this payment. */
  DECLINE,
  /** A library's checked exception, on which a transaction commits by default. */
  CHECKED,
  /** An insert's failure because the row is there already. */
  DUPLICATE_ROW,
  ID,
  /** An annotation that may declare a column unique. */
  COLUMN,
  /** An annotation that makes a column unique by itself. */
  UNIQUE_COLUMN,
  /** An annotation whose text is SQL. */
  QUERY,
  /** Marks or names an interface that is {@link #STORAGE} if the program does not implement it. */
  SQL_MAPPER,
  /** An annotation that gives a query its lock mode. */
  LOCK,
  /** An annotation that lets only one replica run a job at a time. */
  JOB_LOCK,
  /** Storage that all replicas share and no transaction covers. */
  SHARED_STORE,
  /** A collection that gives up the items which are drawn from it. */
  QUEUE,
  /** A publisher of many items. */
  MANY,
  PER_THREAD,
  /** An SDK's options for one request, which are no parameters of the payment. */
  OPTIONS,
  /** Marks what is filled from one key of the configuration. */
  SETTING,
  /** Marks a class whose properties are filled from the keys under a prefix. */
  SETTINGS_HOLDER,
  /** Marks a method that runs on another thread, outside its caller's transaction. */
  ASYNC,
  /** Marks a field that is left out when its object is written as JSON or XML. */
  NOT_SERIALISED,
  /** A mapper that writes what a getter gives, even if the field is transient. */
  CALLS_GETTERS,
  /** An exception that must be caught, and that the usual arguments never cause. */
  NEVER_THROWN,
  /** A generated client whose methods are remote calls. */
  REMOTE_STUB
}
