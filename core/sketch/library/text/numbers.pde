// Arithmetic, random numbers, conversions and the boxes.
native int abs(int n);
native float abs(float n);
native float sq(float n);
native float sqrt(float n);
native float pow(float n, float exponent);
native float exp(float n);
native float log(float n);
native int floor(float n);
native int ceil(float n);
native int round(float n);
native int min(int a, int b);
native int min(int a, int b, int c);
native int min(int[] list);
native float min(float a, float b);
native float min(float a, float b, float c);
native float min(float[] list);
native int max(int a, int b);
native int max(int a, int b, int c);
native int max(int[] list);
native float max(float a, float b);
native float max(float a, float b, float c);
native float max(float[] list);
native int constrain(int n, int low, int high);
native float constrain(float n, float low, float high);
native float lerp(float start, float stop, float amount);
native float norm(float value, float start, float stop);
native float map(float value, float start1, float stop1, float start2, float stop2);
native float mag(float x, float y);
native float mag(float x, float y, float z);
native float dist(float x1, float y1, float x2, float y2);
native float dist(float x1, float y1, float z1, float x2, float y2, float z2);
native float sin(float angle);
native float cos(float angle);
native float tan(float angle);
native float asin(float value);
native float acos(float value);
native float atan(float value);
native float atan2(float y, float x);
native float radians(float degrees);
native float degrees(float radians);

native float random(float high);
native float random(float low, float high);
native float randomGaussian();
native void randomSeed(long seed);
int choice(int high) { return (int) random(high); }
int choice(int low, int high) { return (int) random(low, high); }
native float noise(float x);
native float noise(float x, float y);
native float noise(float x, float y, float z);
native void noiseSeed(long seed);
native void noiseDetail(int octaves);
native void noiseDetail(int octaves, float falloff);

class Math {
  static final double PI = 3.141592653589793d, E = 2.718281828459045d;
  static native double random();
  static native double sqrt(double x);
  static native double cbrt(double x);
  static native double pow(double x, double exponent);
  static native double exp(double x);
  static native double log(double x);
  static native double log10(double x);
  static native double log1p(double x);
  static native double hypot(double x, double y);
  static native double sin(double x);
  static native double cos(double x);
  static native double tan(double x);
  static native double asin(double x);
  static native double acos(double x);
  static native double atan(double x);
  static native double atan2(double y, double x);
  static native double sinh(double x);
  static native double cosh(double x);
  static native double tanh(double x);
  static native double floor(double x);
  static native double ceil(double x);
  static native double rint(double x);
  static native double $round(double x);
  static native double $sign(double x);
  static native float abs(float x);
  static native double abs(double x);
  static native int min(int a, int b);
  static native float min(float a, float b);
  static native double min(double a, double b);
  static native int max(int a, int b);
  static native float max(float a, float b);
  static native double max(double a, double b);
  static int abs(int x) { return x < 0 ? -x : x; }
  static long abs(long x) { return x < 0 ? -x : x; }
  static long min(long a, long b) { return a < b ? a : b; }
  static long max(long a, long b) { return a > b ? a : b; }
  static int round(float x) { return (int) $round(x); }
  static long round(double x) { return (long) $round(x); }
  static float signum(float x) { return (float) $sign(x); }
  static double signum(double x) { return $sign(x); }
  static double toRadians(double degrees) { return degrees * 0.017453292519943295d; }
  static double toDegrees(double radians) { return radians * 57.29577951308232d; }
  static int floorDiv(int a, int b) { return (a - floorMod(a, b)) / b; }
  static int floorMod(int a, int b) { return a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b; }
}

native double $firstState();
native double $firstState(long seed);
native double $nextState(double state);
// The steps are those that Java's documentation lays down, so a seed gives Java's numbers.
class Random {
  double $state, $spare;
  boolean $hasSpare;
  Random() { $state = $firstState(); }
  Random(long seed) { setSeed(seed); }
  void setSeed(long seed) { $state = $firstState(seed); $hasSpare = false; }
  double $bits(int count) { return Math.floor(($state = $nextState($state)) / Math.pow(2, 48 - count)); }
  int nextInt() { return (int) (long) $bits(32); }
  int nextInt(int bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound <= 0");
    while (true) {
      int drawn = (int) $bits(31);
      if ((bound & -bound) == bound) return (int) (drawn / 2147483648d * bound);
      if (drawn - drawn % bound + (bound - 1) >= 0) return drawn % bound;
    }
  }
  long nextLong() { return ((long) nextInt() << 32) + nextInt(); }
  boolean nextBoolean() { return $bits(1) != 0; }
  float nextFloat() { return (float) ($bits(24) / 16777216); }
  double nextDouble() { return ($bits(26) * 134217728 + $bits(27)) / 9007199254740992d; }
  double nextGaussian() {
    $hasSpare = !$hasSpare;
    while ($hasSpare) {
      double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
      if (square >= 1 || square == 0) continue;
      double scale = Math.sqrt(-2 * Math.log(square) / square);
      $spare = y * scale;
      return x * scale;
    }
    return $spare;
  }
}

native long $readWhole(String digits, int base, long largest);
native double $readDecimal(String digits);
int parseInt(int n) { return n; }
int parseInt(float n) { return (int) n; }
int parseInt(byte n) { return n & 255; }
int parseInt(boolean truth) { return truth ? 1 : 0; }
int parseInt(String digits) { return parseInt(digits, 0); }
int parseInt(String digits, int otherwise) {
  String whole = digits.contains(".") ? digits.substring(0, digits.indexOf('.')) : digits;
  return whole.matches("[-+]?[0-9]{1,10}") && Math.abs(Long.parseLong(whole)) <= MAX_INT ? Integer.parseInt(whole) : otherwise;
}
int[] parseInt(float[] list) { int[] all = new int[list.length]; for (int i = 0; i < all.length; i++) all[i] = (int) list[i]; return all; }
int[] parseInt(char[] list) { int[] all = new int[list.length]; for (int i = 0; i < all.length; i++) all[i] = list[i]; return all; }
int[] parseInt(String[] list) { int[] all = new int[list.length]; for (int i = 0; i < all.length; i++) all[i] = list[i].contains(".") ? 0 : parseInt(list[i]); return all; }
float parseFloat(float n) { return n; }
float parseFloat(String digits) { return parseFloat(digits, Float.NaN); }
float parseFloat(String digits, float otherwise) { return digits.trim().matches("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?[fFdD]?") ? Float.parseFloat(digits) : otherwise; }
float[] parseFloat(int[] list) { float[] all = new float[list.length]; for (int i = 0; i < all.length; i++) all[i] = list[i]; return all; }
float[] parseFloat(String[] list) { float[] all = new float[list.length]; for (int i = 0; i < all.length; i++) all[i] = parseFloat(list[i]); return all; }
char parseChar(int code) { return (char) code; }
char parseChar(byte code) { return (char) (code & 255); }
char[] parseChar(int[] list) { char[] all = new char[list.length]; for (int i = 0; i < all.length; i++) all[i] = (char) list[i]; return all; }
byte parseByte(float n) { return (byte) n; }
byte parseByte(int n) { return (byte) n; }
byte parseByte(boolean truth) { return (byte) (truth ? 1 : 0); }
boolean parseBoolean(int n) { return n != 0; }
boolean parseBoolean(String word) { return "true".equalsIgnoreCase(word); }

abstract class Number {
  abstract double doubleValue();
  float floatValue() { return (float) doubleValue(); }
  int intValue() { return (int) doubleValue(); }
  long longValue() { return (long) doubleValue(); }
}
class Integer extends Number implements Comparable<Integer> {
  static final int MAX_VALUE = 2147483647, MIN_VALUE = -2147483648;
  static Integer $new(int n) { return n; }
  static Integer valueOf(int n) { return n; }
  static Integer valueOf(String digits) { return parseInt(digits); }
  static int parseInt(String digits) { return parseInt(digits, 10); }
  static int parseInt(String digits, int base) { return (int) $readWhole(digits, base, MAX_VALUE); }
  static String toString(int n) { return "" + n; }
  static String toString(int n, int base) { return Long.toString(n, base); }
  static String toBinaryString(int n) { return Long.toString(n & 0xFFFFFFFFL, 2); }
  static String toHexString(int n) { return Long.toString(n & 0xFFFFFFFFL, 16); }
  static int compare(int a, int b) { return a < b ? -1 : a > b ? 1 : 0; }
  static int signum(int n) { return compare(n, 0); }
  static int min(int a, int b) { return Math.min(a, b); }
  static int max(int a, int b) { return Math.max(a, b); }
  static int bitCount(int n) { return n == 0 ? 0 : 1 + bitCount(n & n - 1); }
  double doubleValue() { return this; }
  int compareTo(Integer other) { return compare(this, other); }
}
class Long extends Number implements Comparable<Long> {
  static final long MAX_VALUE = 0x7FFFFFFFFFFFFFFFL, MIN_VALUE = 0x8000000000000000L;
  static Long valueOf(long n) { return n; }
  static long parseLong(String digits) { return parseLong(digits, 10); }
  static long parseLong(String digits, int base) { return $readWhole(digits, base, MAX_VALUE); }
  static String toString(long n) { return "" + n; }
  static String toString(long n, int base) {
    char last = "0123456789abcdefghijklmnopqrstuvwxyz".charAt((int) Math.abs(n % base));
    return (n / base != 0 ? toString(n / base, base) : n < 0 ? "-" : "") + last;
  }
  static int compare(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }
  double doubleValue() { return this; }
  long longValue() { return this; }
  int intValue() { return (int) longValue(); }
  int compareTo(Long other) { return compare(this, other); }
}
class Float extends Number implements Comparable<Float> {
  static final float MAX_VALUE = 3.4028235e38, MIN_VALUE = 1.4e-45, NaN = 0.0 / 0, POSITIVE_INFINITY = 1.0 / 0, NEGATIVE_INFINITY = -1.0 / 0;
  static Float $new(float n) { return n; }
  static Float valueOf(float n) { return n; }
  static Float valueOf(String digits) { return parseFloat(digits); }
  static float parseFloat(String digits) { return (float) $readDecimal(digits); }
  static String toString(float n) { return "" + n; }
  static boolean isNaN(float n) { return n != n; }
  static boolean isInfinite(float n) { return Double.isInfinite(n); }
  static boolean isFinite(float n) { return n - n == 0; }
  static int compare(float a, float b) { return Double.compare(a, b); }
  boolean isNaN() { return isNaN(this); }
  double doubleValue() { return this; }
  int compareTo(Float other) { return compare(this, other); }
}
class Double extends Number implements Comparable<Double> {
  static final double MAX_VALUE = 1.7976931348623157e308d, MIN_VALUE = 4.9e-324d, NaN = 0d / 0, POSITIVE_INFINITY = 1d / 0, NEGATIVE_INFINITY = -1d / 0;
  static Double $new(double n) { return n; }
  static Double valueOf(double n) { return n; }
  static Double valueOf(String digits) { return parseDouble(digits); }
  static double parseDouble(String digits) { return $readDecimal(digits); }
  static String toString(double n) { return "" + n; }
  static boolean isNaN(double n) { return n != n; }
  static boolean isInfinite(double n) { return Math.abs(n) > MAX_VALUE; }
  static int compare(double a, double b) { return a < b ? -1 : a > b ? 1 : (a != a ? 1 : 0) - (b != b ? 1 : 0); }
  double doubleValue() { return this; }
  int compareTo(Double other) { return compare(this, other); }
}
class Boolean implements Comparable<Boolean> {
  static final Boolean TRUE = true, FALSE = false;
  static Boolean $new(boolean truth) { return truth; }
  static Boolean valueOf(boolean truth) { return truth; }
  static boolean parseBoolean(String word) { return PApplet.parseBoolean(word); }
  static String toString(boolean truth) { return "" + truth; }
  boolean booleanValue() { return this; }
  int compareTo(Boolean other) { return (this ? 1 : 0) - (other ? 1 : 0); }
}
class Character implements Comparable<Character> {
  static Character $new(char c) { return c; }
  static Character valueOf(char c) { return c; }
  static String toString(char c) { return "" + c; }
  static boolean isDigit(char c) { return c >= '0' && c <= '9' || c >= '\uFF10' && c <= '\uFF19'; }
  static boolean isLetter(char c) { return c < 128 ? (c | 32) >= 'a' && (c | 32) <= 'z' : toString(c).matches("\\p{L}"); }
  static boolean isAlphabetic(int c) { return isLetter((char) c); }
  static boolean isLetterOrDigit(char c) { return isLetter(c) || isDigit(c); }
  static boolean isWhitespace(char c) { return c == ' ' || c >= 9 && c <= 13 || c == '\u3000'; }
  static boolean isUpperCase(char c) { return c != toLowerCase(c); }
  static boolean isLowerCase(char c) { return c != toUpperCase(c); }
  static char toUpperCase(char c) { return toString(c).toUpperCase().charAt(0); }
  static char toLowerCase(char c) { return toString(c).toLowerCase().charAt(0); }
  static int getNumericValue(char c) { return "0123456789abcdefghijklmnopqrstuvwxyz".indexOf(toLowerCase(c)); }
  char charValue() { return this; }
  int compareTo(Character other) { return this - other; }
}
