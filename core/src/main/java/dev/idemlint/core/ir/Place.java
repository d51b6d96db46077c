package dev.idemlint.core.ir;

/**
 * A span of source. Lines and columns start at 1 and columns count UTF-16 units; {@code endColumn}
 * is one past the end. Class files have no columns, which is written as 0.
 *
 * @param path the source file's absolute path or, where the source is not at hand, the best name
 *     for it, such as {@code /lib/app.jar!/shop/Billing.java}
 */
public record Place(String path, int line, int column, int endLine, int endColumn)
    implements Comparable<Place> {

  public static Place ofLine(String path, int line) {
    return new Place(path, line, 0, line, 0);
  }

  /** Whether {@code other} starts within this span. Without columns, lines decide. */
  public boolean contains(Place other) {
    if (!path.equals(other.path) || other.line < line || other.line > endLine) {
      return false;
    }
    return column == 0
        || other.column == 0
        || ((other.line > line || other.column >= column)
            && (other.line < endLine || other.column < endColumn));
  }

  @Override
  public int compareTo(Place other) {
    int order = path.equals(other.path) ? 0 : path.compareTo(other.path);
    order = order != 0 ? order : Integer.compare(line, other.line);
    order = order != 0 ? order : Integer.compare(column, other.column);
    order = order != 0 ? order : Integer.compare(endLine, other.endLine);
    return order != 0 ? order : Integer.compare(endColumn, other.endColumn);
  }
}
