// Strings, and numbers as text.
native String $fixed(double number, int decimals);
native String $fixed(double number, int decimals, boolean halvesToEven);
native String $scientific(double number, int decimals);
// Each match is its start, and then the text of the whole and of each group.
native Object[][] $matches(String pattern, String flags, String text, int from, int most);
native void $noItem(int index, int length);
int $startOf(Object[] match) { return ((Double) match[0]).intValue(); }
String $groupOf(Object[] match, int group) { return match[group + 1] instanceof String ? (String) match[group + 1] : null; }

interface CharSequence { int length(); char charAt(int index); }
class String implements Comparable<String>, CharSequence {
  static String $new() { return ""; }
  static String $new(String other) { return other + ""; }
  static String $new(char[] letters) { return valueOf(letters); }
  static String $new(char[] letters, int start, int count) { return valueOf(subset(letters, start, count)); }
  static String valueOf(Object value) { return $textOf(value); }
  static String valueOf(char[] letters) { String all = ""; for (char c : letters) all += c; return all; }
  static String join(String between, String... parts) { return PApplet.join(parts, between); }
  static String join(String between, Collection<String> parts) { return PApplet.join(parts.toArray(new String[0]), between); }
  native int length();
  native char charAt(int index);
  native String $slice(int start, int end);
  native int indexOf(String part);
  native int indexOf(String part, int from);
  native int lastIndexOf(String part);
  native int lastIndexOf(String part, int from);
  native String $trim();
  native String toUpperCase();
  native String toLowerCase();
  int indexOf(int letter) { return indexOf("" + (char) letter); }
  int indexOf(int letter, int from) { return indexOf("" + (char) letter, from); }
  int lastIndexOf(int letter) { return lastIndexOf("" + (char) letter); }
  boolean isEmpty() { return length() == 0; }
  boolean isBlank() { return $trim().isEmpty(); }
  boolean contains(String part) { return indexOf(part) >= 0; }
  boolean startsWith(String part) { return $slice(0, part.length()).equals(part); }
  boolean startsWith(String part, int from) { return substring(from).startsWith(part); }
  boolean endsWith(String part) { return part.length() <= length() && substring(length() - part.length()).equals(part); }
  boolean equalsIgnoreCase(String other) { return other != null && toLowerCase().equals(other.toLowerCase()); }
  String concat(String other) { return this + other; }
  String strip() { return $trim(); }
  String trim() {
    int start = 0, end = length();
    while (start < end && charAt(start) <= ' ') start++;
    while (start < end && charAt(end - 1) <= ' ') end--;
    return $slice(start, end);
  }
  String substring(int start) { return substring(start, length()); }
  String substring(int start, int end) {
    if (start < 0 || end > length() || start > end) $noItem(end > length() ? end - 1 : start, length());
    return $slice(start, end);
  }
  String repeat(int count) { String all = ""; while (count-- > 0) all += this; return all; }
  char[] toCharArray() { char[] all = new char[length()]; for (int i = 0; i < all.length; i++) all[i] = charAt(i); return all; }
  int compareTo(String other) {
    for (int i = 0; i < min(length(), other.length()); i++) if (charAt(i) != other.charAt(i)) return charAt(i) - other.charAt(i);
    return length() - other.length();
  }
  int compareToIgnoreCase(String other) { return toLowerCase().compareTo(other.toLowerCase()); }
  String replace(char old, char letter) { return replace("" + old, "" + letter); }
  String replace(String old, String part) { return PApplet.join(PApplet.split(this, old), part); }
  boolean matches(String pattern) { return $matches("^(?:" + pattern + ")\\z", "", this, 0, 1).length > 0; }
  String replaceAll(String pattern, String form) { return $replaced(pattern, form, MAX_INT); }
  String replaceFirst(String pattern, String form) { return $replaced(pattern, form, 1); }
  String $replaced(String pattern, String form, int most) {
    String all = "";
    int done = 0;
    for (Object[] match : $matches(pattern, "", this, 0, most)) {
      all += $slice(done, $startOf(match));
      for (int i = 0; i < form.length(); i++) {
        char c = form.charAt(i);
        if (c == '$') { String group = $groupOf(match, form.charAt(++i) - '0'); all += group == null ? "" : group; }
        else all += c == '\\' ? form.charAt(++i) : c;
      }
      done = $startOf(match) + $groupOf(match, 0).length();
    }
    return all + substring(done);
  }
  String[] split(String pattern) { return pattern.isEmpty() && !isEmpty() ? str(toCharArray()) : split(pattern, 0); }
  String[] split(String pattern, int most) {
    String[] parts = {};
    int done = 0;
    for (Object[] match : $matches(pattern, "", this, 0, MAX_INT)) {
      int end = $startOf(match) + $groupOf(match, 0).length();
      if (end == 0 || parts.length == most - 1) continue;
      $append(parts, $slice(done, $startOf(match)));
      done = end;
    }
    $append(parts, substring(done));
    while (most == 0 && done > 0 && parts.length > 0 && parts[parts.length - 1].isEmpty()) $removeAt(parts, parts.length - 1);
    return parts;
  }
  static String format(String form, Object... values) {
    String all = "";
    int done = 0, next = 0;
    for (Object[] match : $matches("%([-+ 0,]*)([0-9]*)(?:\\.([0-9]+))?(.)", "", form, 0, MAX_INT)) {
      String flags = $groupOf(match, 1), digits = $groupOf(match, 3), kind = $groupOf(match, 4), part = kind.equals("n") ? "\n" : "%";
      int room = parseInt($groupOf(match, 2)), decimals = digits == null ? 6 : parseInt(digits);
      Object value = "n%".contains(kind) ? null : values[next++];
      switch (kind) {
        case "n", "%" -> { }
        case "d", "s", "c", "b" -> part = digits == null ? "" + value : ("" + value).$slice(0, decimals);
        case "f" -> part = $fixed(((Number) value).doubleValue(), decimals);
        case "e" -> part = $scientific(((Number) value).doubleValue(), decimals);
        case "x" -> part = Integer.toHexString((Integer) value);
        case "X" -> part = Integer.toHexString((Integer) value).toUpperCase();
        default -> $lack("%" + kind);
      }
      if (flags.contains(",")) part = $grouped(part);
      if (!part.startsWith("-")) part = (flags.contains("+") ? "+" : flags.contains(" ") ? " " : "") + part;
      String padding = (flags.contains("0") ? "0" : " ").repeat(room - part.length());
      int sign = flags.contains("-") ? part.length() : flags.contains("0") && part.matches("[-+ ].*") ? 1 : 0;
      all += form.$slice(done, $startOf(match)) + part.substring(0, sign) + padding + part.substring(sign);
      done = $startOf(match) + $groupOf(match, 0).length();
    }
    return all + form.substring(done);
  }
}
class StringBuilder implements CharSequence {
  String $text;
  StringBuilder() { $text = ""; }
  StringBuilder(int room) { $text = ""; }
  StringBuilder(String start) { $text = start; }
  StringBuilder append(Object value) { $text += value; return this; }
  StringBuilder append(char letter) { $text += letter; return this; }
  StringBuilder append(int n) { $text += n; return this; }
  StringBuilder append(long n) { $text += n; return this; }
  StringBuilder append(float n) { $text += n; return this; }
  StringBuilder append(double n) { $text += n; return this; }
  StringBuilder append(char[] letters) { return append(String.valueOf(letters)); }
  StringBuilder replace(int start, int end, String part) { $text = $text.substring(0, start) + part + $text.$slice(end, MAX_INT); return this; }
  StringBuilder insert(int place, Object value) { return replace(place, place, "" + value); }
  StringBuilder delete(int start, int end) { return replace(start, end, ""); }
  StringBuilder deleteCharAt(int place) { return delete(place, place + 1); }
  StringBuilder reverse() { $text = String.valueOf(PApplet.reverse($text.toCharArray())); return this; }
  void setCharAt(int place, char letter) { replace(place, place + 1, "" + letter); }
  void setLength(int length) { $text = $text.$slice(0, length) + "\0".repeat(length - length()); }
  int length() { return $text.length(); }
  char charAt(int place) { return $text.charAt(place); }
  int indexOf(String part) { return $text.indexOf(part); }
  String substring(int start) { return $text.substring(start); }
  String substring(int start, int end) { return $text.substring(start, end); }
  String toString() { return $text; }
}
class StringBuffer extends StringBuilder { StringBuffer() { } StringBuffer(int room) { } StringBuffer(String start) { super(start); } }

String str(boolean value) { return "" + value; }
String str(char value) { return "" + value; }
String str(int value) { return "" + value; }
String str(float value) { return "" + value; }
<A> String[] str(A[] list) { String[] all = new String[list.length]; for (int i = 0; i < all.length; i++) all[i] = "" + $boxedItem(list, i); return all; }
String join(String[] parts, String between) { String all = ""; for (int i = 0; i < parts.length; i++) all += (i > 0 ? between : "") + parts[i]; return all; }
String join(String[] parts, char between) { return join(parts, "" + between); }
String[] split(String text, char between) { return split(text, "" + between); }
String[] split(String text, String between) {
  String[] parts = {};
  int done = 0;
  for (int found; !between.isEmpty() && (found = text.indexOf(between, done)) >= 0; done = found + between.length()) $append(parts, text.$slice(done, found));
  $append(parts, text.substring(done));
  return parts;
}
String[] splitTokens(String text) { return splitTokens(text, " \t\n\r\f\u00A0"); }
String[] splitTokens(String text, String separators) {
  String[] parts = {};
  for (int start = 0, end = 0; end <= text.length(); end++) {
    if (end < text.length() && separators.indexOf(text.charAt(end)) < 0) continue;
    if (end > start) $append(parts, text.$slice(start, end));
    start = end + 1;
  }
  return parts;
}
String trim(String text) { return text == null ? null : text.replace('\u00A0', ' ').trim(); }
String[] trim(String[] list) { String[] all = list.clone(); for (int i = 0; i < all.length; i++) all[i] = trim(all[i]); return all; }
String[] match(String text, String pattern) { String[][] all = matchAll(text, pattern); return all == null ? null : all[0]; }
String[][] matchAll(String text, String pattern) {
  String[][] all = {};
  for (Object[] match : $matches(pattern, "ms", text, 0, MAX_INT)) {
    $append(all, new String[match.length - 1]);
    for (int i = 0; i < match.length - 1; i++) all[all.length - 1][i] = $groupOf(match, i);
  }
  return all.length == 0 ? null : all;
}

String $grouped(String number) { return number.replaceAll("(?<![.0-9])([0-9]{1,3})(?=([0-9]{3})+(?![0-9]))|\\G(?<=[0-9])([0-9]{3})(?=([0-9]{3})+(?![0-9]))", "$0,"); }
String $padded(String digits, int room) { return "0".repeat(room - digits.length()) + digits; }
String nf(float n) { return n == (int) n ? "" + (int) n : "" + n; }
String nf(int n, int digits) { return (n < 0 ? "-" : "") + $padded("" + Math.abs((long) n), digits); }
// With no count of decimals, there are up to three.
String nf(float n, int left, int right) {
  String digits = $fixed(abs(n), right == 0 ? 3 : right, true);
  while (right == 0 && digits.contains(".") && (digits.endsWith("0") || digits.endsWith("."))) digits = digits.$slice(0, -1);
  return (n < 0 ? "-" : "") + "0".repeat(left - (digits + ".").indexOf('.')) + digits;
}
String[] nf(float[] list) { String[] all = str(list); for (int i = 0; i < all.length; i++) all[i] = nf(list[i]); return all; }
String[] nf(int[] list, int digits) { String[] all = str(list); for (int i = 0; i < all.length; i++) all[i] = nf(list[i], digits); return all; }
String[] nf(float[] list, int left, int right) { String[] all = str(list); for (int i = 0; i < all.length; i++) all[i] = nf(list[i], left, right); return all; }
String nfs(int n, int digits) { return (n < 0 ? "" : " ") + nf(n, digits); }
String nfs(float n, int left, int right) { return (n < 0 ? "" : " ") + nf(n, left, right); }
String nfp(int n, int digits) { return (n < 0 ? "" : "+") + nf(n, digits); }
String nfp(float n, int left, int right) { return (n < 0 ? "" : "+") + nf(n, left, right); }
String[] nfs(int[] list, int digits) { String[] all = str(list); for (int i = 0; i < all.length; i++) all[i] = nfs(list[i], digits); return all; }
String[] nfs(float[] list, int left, int right) { String[] all = str(list); for (int i = 0; i < all.length; i++) all[i] = nfs(list[i], left, right); return all; }
String[] nfp(int[] list, int digits) { String[] all = str(list); for (int i = 0; i < all.length; i++) all[i] = nfp(list[i], digits); return all; }
String[] nfp(float[] list, int left, int right) { String[] all = str(list); for (int i = 0; i < all.length; i++) all[i] = nfp(list[i], left, right); return all; }
String[] nfc(int[] list) { String[] all = str(list); for (int i = 0; i < all.length; i++) all[i] = nfc(list[i]); return all; }
String[] nfc(float[] list, int right) { String[] all = str(list); for (int i = 0; i < all.length; i++) all[i] = nfc(list[i], right); return all; }
String nfc(int n) { return $grouped("" + n); }
String nfc(float n, int right) { return $grouped(nf(n, 0, right)); }
String $lastDigits(int n, int base, int count) { return $padded(Long.toString(n & 0xFFFFFFFFL, base), 32).substring(32 - count).toUpperCase(); }
String hex(int n) { return hex(n, 8); }
String hex(char n) { return hex(n, 4); }
String hex(byte n) { return hex(n, 2); }
String hex(int n, int digits) { return $lastDigits(n, 16, min(digits, 8)); }
String binary(int n) { return binary(n, 32); }
String binary(char n) { return binary(n, 16); }
String binary(byte n) { return binary(n, 8); }
String binary(int n, int digits) { return $lastDigits(n, 2, min(digits, 32)); }
int unhex(String digits) { return (int) Long.parseLong(digits, 16); }
int unbinary(String digits) { return Integer.parseInt(digits, 2); }
