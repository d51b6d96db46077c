package dev.idemlint.cli;

/** The exit statuses. */
enum Status {
  CLEAN(0),
  FINDINGS(1),
  /** Not all of the job was done. It wins over the others. */
  INCOMPLETE(2);

  private final int code;

  Status(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }
}
