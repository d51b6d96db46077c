package dev.idemlint.gate.api;

/** The words in which the build tools differ. */
public enum BuildTool {
  MAVEN("-D"),
  GRADLE("-P");

  private final String propertyFlag;

  BuildTool(String propertyFlag) {
    this.propertyFlag = propertyFlag;
  }

  /** How an option is set on the command line, such as {@code -Didemlint.skip}. */
  public String flag(String option) {
    return propertyFlag + "idemlint." + option;
  }

  /** A place as that tool's compiler writes it, so that IDE consoles turn it into a link. */
  public String link(String path, int line, int column, String severity) {
    return switch (this) {
      case MAVEN -> path + ":[" + line + (column > 0 ? "," + column : "") + "]";
      case GRADLE -> path + ":" + line + ": " + severity + ":";
    };
  }
}
