package dev.idemlint.core.catalogue;

/** Why a value differs each time it is evaluated. */
public enum FreshSource {
  RANDOM,
  /** Random, unless the generator was given a seed inside what repeats. */
  GENERATOR,
  CLOCK,
  COUNTER,
  ATTEMPT,
  THREAD,
  IDENTITY,
  GENERATED_ID,
  /** Made anew for each delivery of a message or run of a job. */
  DELIVERY,
  /** Made anew for each run of a job. A message carries its own to each delivery. */
  RUN
}
