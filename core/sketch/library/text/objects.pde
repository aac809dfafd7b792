// The roots of Java's classes, its exceptions, and printing.
class Object {
  native boolean equals(Object other);
  native int hashCode();
  native String toString();
  native String $className();
}
// The compiler sets these two.
abstract class Enum implements Comparable<Enum> {
  String $name;
  int $ordinal;
  String name() { return $name; }
  int ordinal() { return $ordinal; }
  String toString() { return $name; }
  int compareTo(Enum other) { return $ordinal - other.$ordinal; }
}
<T extends Enum> T $constantCalled(String name, T[] all) {
  for (T each : all) if (each.$name.equals(name)) return each;
  throw new IllegalArgumentException(name);
}
interface Comparable<T> { int compareTo(T other); }
interface Comparator<T> {
  int compare(T a, T b);
  default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
}
interface Runnable { void run(); }
interface Supplier<T> { T get(); }
interface Consumer<T> { void accept(T value); }
interface BiConsumer<T, U> { void accept(T first, U second); }
interface Predicate<T> { boolean test(T value); }
interface Function<T, R> { R apply(T value); }
interface BiFunction<T, U, R> { R apply(T first, U second); }

// Its message comes first, where an uncaught one is read.
class Throwable {
  String $message;
  Throwable() { }
  Throwable(String message) { $message = message; }
  String getMessage() { return $message; }
  String toString() { return $className() + ($message == null ? "" : ": " + $message); }
  void printStackTrace() { println(this); }
}
class Exception extends Throwable { Exception() { } Exception(String message) { $message = message; } }
class Error extends Throwable { Error() { } Error(String message) { $message = message; } }
class IOException extends Exception { }
class InterruptedException extends Exception { }
class RuntimeException extends Exception { RuntimeException() { } RuntimeException(String message) { $message = message; } }
class IllegalArgumentException extends RuntimeException { IllegalArgumentException() { } IllegalArgumentException(String message) { $message = message; } }
class IllegalStateException extends RuntimeException { IllegalStateException() { } IllegalStateException(String message) { $message = message; } }
class UnsupportedOperationException extends RuntimeException { UnsupportedOperationException() { } UnsupportedOperationException(String message) { $message = message; } }
class IndexOutOfBoundsException extends RuntimeException { IndexOutOfBoundsException() { } IndexOutOfBoundsException(String message) { $message = message; } }
class ArithmeticException extends RuntimeException { ArithmeticException() { } ArithmeticException(String message) { $message = message; } }
class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException { }
class StringIndexOutOfBoundsException extends IndexOutOfBoundsException { }
class NumberFormatException extends IllegalArgumentException { }
class NullPointerException extends RuntimeException { }
class ClassCastException extends RuntimeException { }
class NegativeArraySizeException extends RuntimeException { }
class ConcurrentModificationException extends RuntimeException { }
// What a `catch` gets for a fault of the machine's.
Throwable $error(String name, String message) {
  Throwable error = new RuntimeException();
  switch (name) {
    case "ArrayIndexOutOfBoundsException" -> error = new ArrayIndexOutOfBoundsException();
    case "StringIndexOutOfBoundsException" -> error = new StringIndexOutOfBoundsException();
    case "NumberFormatException" -> error = new NumberFormatException();
    case "NullPointerException" -> error = new NullPointerException();
    case "ClassCastException" -> error = new ClassCastException();
    case "ArithmeticException" -> error = new ArithmeticException();
    case "NegativeArraySizeException" -> error = new NegativeArraySizeException();
    case "ConcurrentModificationException" -> error = new ConcurrentModificationException();
  }
  error.$message = message;
  return error;
}

String $textOf(Object value) { return value == null ? "null" : value.toString(); }
void print(Object value) { $print($textOf(value)); }
void print(Object... values) { for (int i = 0; i < values.length; i++) $print((i > 0 ? " " : "") + values[i]); }
void println() { $print("\n"); }
void println(Object value) { if ($lengthOf(value) >= 0) printArray(value); else $print(value + "\n"); }
void println(Object... values) { print(values); println(); }
void printArray(Object list) {
  if ($lengthOf(list) < 0) $print(list + "\n");
  for (int i = 0; i < $lengthOf(list); i++) {
    Object item = $boxedItem(list, i);
    String quote = item instanceof String ? "\"" : item instanceof Character ? "'" : "";
    $print("[" + i + "] " + quote + item + quote + "\n");
  }
}
class PrintStream {
  void print(Object value) { $print($textOf(value)); }
  void println(Object value) { $print(value + "\n"); }
  void println() { $print("\n"); }
  void printf(String form, Object... values) { $print(String.format(form, values)); }
  void format(String form, Object... values) { printf(form, values); }
}
class System {
  static final PrintStream out = new PrintStream(), err = new PrintStream();
  static native void arraycopy(Object from, int start, Object to, int place, int count);
  static long currentTimeMillis() { return (long) $now(); }
  static long nanoTime() { return millis() * 1000000L; }
  static void exit(int status) { $exit(); }
}

class Point {
  int x, y;
  Point() { }
  Point(int x, int y) { this.x = x; this.y = y; }
}
class Rectangle {
  int x, y, width, height;
  Rectangle() { }
  Rectangle(int x, int y, int w, int h) { setBounds(x, y, w, h); }
  void setBounds(int x, int y, int w, int h) { this.x = x; this.y = y; width = w; height = h; }
  void setLocation(int x, int y) { this.x = x; this.y = y; }
  boolean contains(double px, double py) { return px >= x && py >= y && px < x + width && py < y + height; }
  boolean intersects(Rectangle r) { return min(x + width, r.x + r.width) > max(x, r.x) && min(y + height, r.y + r.height) > max(y, r.y); }
}
