// Functions for arrays. A type variable called A stands for a number's own type as well as for a class.
native int $lengthOf(Object list);
native Object $boxedItem(Object list, int index);
native <A> A[] $resized(A[] list, int length);
// These three change an array's length, which only the library may do.
native <A> void $append(A[] list, A item);
native <A> void $insert(A[] list, int place, A item);
native <A> A $removeAt(A[] list, int place);
<A> A[] $copyOf(A[] list) { return $resized(list, list.length); }
<A> int $indexIn(A[] list, Object wanted) {
  for (int i = 0; i < list.length; i++) if (wanted == null ? list[i] == null : wanted.equals($boxedItem(list, i))) return i;
  return -1;
}
// A merge sort of the places, so equal items keep their order.
<A> int[] $orderOf(A[] list, Comparator comparator) {
  int[] order = new int[list.length], merged = new int[list.length];
  for (int i = 0; i < order.length; i++) order[i] = i;
  for (int run = 1; run < order.length; run *= 2) {
    for (int start = 0; start < order.length; start += 2 * run) {
      int middle = min(start + run, order.length), end = min(middle + run, order.length);
      for (int i = start, a = start, b = middle; i < end; i++)
        merged[i] = a == middle || b < end && $compare(comparator, $boxedItem(list, order[b]), $boxedItem(list, order[a])) < 0 ? order[b++] : order[a++];
    }
    int[] spare = order;
    order = merged;
    merged = spare;
  }
  return order;
}
int $compare(Comparator comparator, Object a, Object b) { return comparator == null ? ((Comparable) a).compareTo(b) : comparator.compare(a, b); }
<A> void $arrange(A[] list, int[] order) { A[] old = $copyOf(list); for (int i = 0; i < order.length; i++) list[i] = old[order[i]]; }
<A> void $swap(A[] list, int i, int j) { A kept = list[i]; list[i] = list[j]; list[j] = kept; }
<A> void $reverse(A[] list) { for (int i = 0; i < list.length / 2; i++) $swap(list, i, list.length - 1 - i); }
<A> void $shuffle(A[] list, Random random) { for (int i = list.length; i > 1; i--) $swap(list, i - 1, random.nextInt(i)); }

<A> A[] append(A[] list, A item) { A[] longer = $resized(list, list.length + 1); longer[list.length] = item; return longer; }
<A> A[] shorten(A[] list) { return $resized(list, list.length - 1); }
<A> A[] expand(A[] list) { return $resized(list, max(2 * list.length, 1)); }
<A> A[] expand(A[] list, int length) { return $resized(list, length); }
<A> A[] concat(A[] first, A[] second) { return splice(first, second, first.length); }
<A> A[] subset(A[] list, int start) { return subset(list, start, list.length - start); }
<A> A[] subset(A[] list, int start, int count) { A[] part = $resized(list, count); System.arraycopy(list, start, part, 0, count); return part; }
<A> A[] splice(A[] list, A item, int place) { A[] longer = $copyOf(list); $insert(longer, place, item); return longer; }
<A> A[] splice(A[] list, A[] items, int place) {
  A[] longer = $resized(list, list.length + items.length);
  System.arraycopy(items, 0, longer, place, items.length);
  System.arraycopy(list, place, longer, place + items.length, list.length - place);
  return longer;
}
<A> A[] reverse(A[] list) { A[] copy = $copyOf(list); $reverse(copy); return copy; }
<A> A[] sort(A[] list) { return sort(list, list.length); }
<A> A[] sort(A[] list, int count) { A[] copy = $copyOf(list); Arrays.sort(copy, 0, count); return copy; }
void arrayCopy(Object from, Object to) { System.arraycopy(from, 0, to, 0, $lengthOf(from)); }
void arrayCopy(Object from, Object to, int count) { System.arraycopy(from, 0, to, 0, count); }
void arrayCopy(Object from, int start, Object to, int place, int count) { System.arraycopy(from, start, to, place, count); }
void arraycopy(Object from, Object to) { arrayCopy(from, to); }
void arraycopy(Object from, int start, Object to, int place, int count) { arrayCopy(from, start, to, place, count); }

class Arrays {
  static <A> void fill(A[] list, A value) { fill(list, 0, list.length, value); }
  static <A> void fill(A[] list, int start, int end, A value) { while (start < end) list[start++] = value; }
  static <A> A[] copyOf(A[] list, int length) { return $resized(list, length); }
  static <A> A[] copyOfRange(A[] list, int start, int end) { return $resized(subset(list, start), end - start); }
  static <A> void sort(A[] list) { $arrange(list, $orderOf(list, null)); }
  static <T> void sort(T[] list, Comparator<T> comparator) { $arrange(list, $orderOf(list, comparator)); }
  static <A> void sort(A[] list, int start, int end) { A[] part = subset(list, start, end - start); sort(part); System.arraycopy(part, 0, list, start, part.length); }
  static int binarySearch(float[] list, float wanted) { return $search(list, wanted); }
  static <A> int binarySearch(A[] list, Object wanted) { return $search(list, wanted); }
  static <A> int $search(A[] list, Object wanted) {
    int low = 0;
    for (int high = list.length - 1; low <= high;) {
      int middle = low + high >>> 1, order = $compare(null, $boxedItem(list, middle), wanted);
      if (order == 0) return middle;
      if (order < 0) low = middle + 1; else high = middle - 1;
    }
    return -low - 1;
  }
  static <A> String toString(A[] list) { return list == null ? "null" : "[" + join(str(list), ", ") + "]"; }
  static <A> boolean equals(A[] first, A[] second) {
    for (int i = 0; i < min(first.length, second.length); i++) if (first[i] != second[i] && (first[i] == null || !$boxedItem(first, i).equals($boxedItem(second, i)))) return false;
    return first.length == second.length;
  }
  static <T> List<T> asList(T... items) { ArrayList<T> list = new ArrayList<T>(); list.$items = items; return list; }
}

// Processing's own lists. The items come first, where a trace reads their number.
abstract class $List<A> {
  A[] $items;
  int size() { return $items.length; }
  A get(int index) { return $items[index]; }
  void set(int index, A value) { if (index >= size()) resize(index + 1); $items[index] = value; }
  void resize(int length) { $items = $resized($items, length); }
  void clear() { resize(0); }
  void append(A value) { $append($items, value); }
  void append(A[] values) { $items = concat($items, values); }
  void append($List<A> other) { append(other.$items); }
  void push(A value) { append(value); }
  A pop() { return remove(size() - 1); }
  void insert(int index, A value) { $insert($items, index, value); }
  A remove(int index) { return $removeAt($items, index); }
  int index(A value) { A[] one = $resized($items, 1); one[0] = value; return $indexIn($items, $boxedItem(one, 0)); }
  boolean hasValue(A value) { return index(value) >= 0; }
  void appendUnique(A value) { if (!hasValue(value)) append(value); }
  int removeValue(A value) { int found = index(value); if (found >= 0) remove(found); return found; }
  A min() { return $items[minIndex()]; }
  A max() { return $items[maxIndex()]; }
  int minIndex() { return $orderOf($items, null)[0]; }
  int maxIndex() { return $orderOf($items, Collections.reverseOrder())[0]; }
  void sort() { Arrays.sort($items); }
  void sortReverse() { sort(); reverse(); }
  void reverse() { $reverse($items); }
  void shuffle() { $shuffle($items, new Random()); }
  A[] array() { return $copyOf($items); }
  A[] toArray() { return array(); }
  A[] values() { return $items; }
  String join(String between) { return PApplet.join(str($items), between); }
  String toString() { return $className() + " size=" + size() + " [ " + join(", ") + " ]"; }
}
class IntList extends $List<int> {
  IntList(int room) { $items = new int[0]; }
  IntList(int... values) { $items = values.clone(); }
  static IntList fromRange(int end) { return fromRange(0, end); }
  static IntList fromRange(int start, int end) { IntList list = new IntList(); while (start < end) list.append(start++); return list; }
  IntList copy() { return new IntList($items); }
  void increment(int index) { set(index, index < size() ? get(index) + 1 : 1); }
  void add(int index, int amount) { $items[index] += amount; }
  void sub(int index, int amount) { $items[index] -= amount; }
  void mult(int index, int amount) { $items[index] *= amount; }
  void div(int index, int amount) { $items[index] /= amount; }
  int sum() { int total = 0; for (int n : $items) total += n; return total; }
}
class FloatList extends $List<float> {
  FloatList(int room) { $items = new float[0]; }
  FloatList(float... values) { $items = values.clone(); }
  FloatList copy() { return new FloatList($items); }
  void add(int index, float amount) { $items[index] += amount; }
  void sub(int index, float amount) { $items[index] -= amount; }
  void mult(int index, float amount) { $items[index] *= amount; }
  void div(int index, float amount) { $items[index] /= amount; }
  float sum() { double total = 0; for (float n : $items) total += n; return (float) total; }
}
class StringList extends $List<String> {
  StringList(int room) { $items = new String[0]; }
  StringList(String... values) { $items = values.clone(); }
  StringList copy() { return new StringList($items); }
  void sort() { Arrays.sort($items, (a, b) -> a.compareToIgnoreCase(b)); }
  void lower() { for (int i = 0; i < size(); i++) set(i, get(i).toLowerCase()); }
  void upper() { for (int i = 0; i < size(); i++) set(i, get(i).toUpperCase()); }
  String toString() { return "StringList size=" + size() + (size() == 0 ? " [  ]" : " [ \"" + join("\", \"") + "\" ]"); }
}

abstract class $Dict<A> {
  String[] $keys = {};
  A[] $values;
  HashMap<String, Integer> $places = new HashMap<String, Integer>();
  int size() { return $keys.length; }
  int index(String key) { return $places.getOrDefault(key, -1); }
  boolean hasKey(String key) { return index(key) >= 0; }
  String key(int index) { return $keys[index]; }
  A value(int index) { return $values[index]; }
  A get(String key) { if (!hasKey(key)) throw new IllegalArgumentException(key); return $values[index(key)]; }
  A get(String key, A otherwise) { return hasKey(key) ? get(key) : otherwise; }
  void set(String key, A value) {
    if (hasKey(key)) { $values[index(key)] = value; return; }
    $places.put(key, size());
    $append($keys, key);
    $append($values, value);
  }
  A remove(String key) { A old = get(key); $removeAt($values, index(key)); $removeAt($keys, index(key)); $renumber(); return old; }
  void clear() { $keys = new String[0]; $values = $resized($values, 0); $renumber(); }
  String[] keyArray() { return $keys.clone(); }
  String[] keys() { return keyArray(); }
  A[] valueArray() { return $copyOf($values); }
  A[] values() { return valueArray(); }
  void $renumber() { $places.clear(); for (int i = 0; i < size(); i++) $places.put($keys[i], i); }
  void $sort(int[] order, boolean backwards) { if (backwards) $reverse(order); $arrange($keys, order); $arrange($values, order); $renumber(); }
  void $sortKeys(boolean backwards) { $sort($orderOf($keys, (a, b) -> ((String) a).compareToIgnoreCase((String) b)), backwards); }
  void sortKeys() { $sortKeys(false); }
  void sortKeysReverse() { $sortKeys(true); }
  void sortValues() { sortKeys(); $sort($orderOf($values, null), false); }
  void sortValuesReverse() { sortKeys(); $sort($orderOf($values, null), true); }
  String toString() {
    String[] pairs = str($values);
    for (int i = 0; i < size(); i++) pairs[i] = "\"" + $keys[i] + "\": " + ($boxedItem($values, i) instanceof String ? "\"" + pairs[i] + "\"" : pairs[i]);
    return $className() + " size=" + size() + " { " + join(pairs, ", ") + " }";
  }
}
class IntDict extends $Dict<int> {
  IntDict() { $values = new int[0]; }
  void increment(String key) { add(key, 1); }
  void add(String key, int amount) { set(key, get(key, 0) + amount); }
  void sub(String key, int amount) { add(key, -amount); }
  void mult(String key, int amount) { if (hasKey(key)) set(key, get(key) * amount); }
  void div(String key, int amount) { if (hasKey(key)) set(key, get(key) / amount); }
}
class FloatDict extends $Dict<float> {
  FloatDict() { $values = new float[0]; }
  void add(String key, float amount) { set(key, get(key, 0) + amount); }
  void sub(String key, float amount) { add(key, -amount); }
  void mult(String key, float amount) { if (hasKey(key)) set(key, get(key) * amount); }
  void div(String key, float amount) { if (hasKey(key)) set(key, get(key) / amount); }
}
class StringDict extends $Dict<String> {
  StringDict() { $values = new String[0]; }
  String get(String key) { return hasKey(key) ? value(index(key)) : null; }
}
