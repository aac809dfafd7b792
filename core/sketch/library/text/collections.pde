// Java's lists, queues, maps and sets.
native void $changedMeanwhile();
interface Iterator<E> {
  boolean hasNext();
  E next();
  default void remove() { throw new UnsupportedOperationException("remove"); }
}
interface Iterable<E> {
  Iterator<E> iterator();
  default void forEach(Consumer<E> action) { for (E item : this) action.accept(item); }
}
interface Collection<E> extends Iterable<E> {
  int size();
  boolean add(E item);
  boolean remove(Object item);
  boolean contains(Object item);
  void clear();
  default boolean isEmpty() { return size() == 0; }
  default boolean addAll(Collection<E> others) { for (Object item : others.toArray()) add((E) item); return !others.isEmpty(); }
  default boolean removeAll(Collection<E> others) { return removeIf(item -> others.contains(item)); }
  default boolean retainAll(Collection<E> others) { return removeIf(item -> !others.contains(item)); }
  default boolean containsAll(Collection<E> others) { for (E item : others) if (!contains(item)) return false; return true; }
  default boolean removeIf(Predicate<E> test) {
    int before = size();
    for (Iterator<E> walk = iterator(); walk.hasNext();) if (test.test(walk.next())) walk.remove();
    return size() < before;
  }
  default Object[] toArray() { Object[] all = {}; for (E item : this) $append(all, item); return all; }
  default <T> T[] toArray(T[] into) { Object[] all = toArray(); if (into.length < all.length) return (T[]) all; arrayCopy(all, into); return into; }
}
interface List<E> extends Collection<E> {
  E get(int index);
  E set(int index, E item);
  void add(int index, E item);
  E remove(int index);
  int indexOf(Object item);
  int lastIndexOf(Object item);
  void sort(Comparator<E> comparator);
  static <T> List<T> of(T... items) { return Arrays.asList(items); }
}
// The compiler reads the items from its first cell.
class ArrayList<E> implements List<E> {
  E[] $items;
  ArrayList() { $items = new E[0]; }
  ArrayList(int room) { $items = new E[0]; }
  ArrayList(Collection<E> others) { $items = (E[]) others.toArray(); }
  int size() { return $items.length; }
  E get(int index) { return $items[index]; }
  E set(int index, E item) { E old = $items[index]; $items[index] = item; return old; }
  boolean add(E item) { $append($items, item); return true; }
  void add(int index, E item) { $insert($items, index, item); }
  boolean addAll(int index, Collection<E> others) { for (Object item : others.toArray()) add(index++, (E) item); return !others.isEmpty(); }
  E remove(int index) { return $removeAt($items, index); }
  boolean remove(Object item) { int found = indexOf(item); if (found >= 0) remove(found); return found >= 0; }
  void clear() { while ($items.length > 0) $removeAt($items, $items.length - 1); }
  int indexOf(Object item) { return $indexIn($items, item); }
  int lastIndexOf(Object item) { int found = $indexIn(reverse($items), item); return found < 0 ? -1 : size() - 1 - found; }
  boolean contains(Object item) { return indexOf(item) >= 0; }
  void sort(Comparator<E> comparator) { Arrays.sort($items, comparator); }
  void ensureCapacity(int room) { }
  void trimToSize() { }
  Object clone() { return new ArrayList<E>(this); }
  Iterator<E> iterator() { return new $Walk<E>(this, $items, true); }
  boolean equals(Object other) { return other instanceof ArrayList && Arrays.equals($items, ((ArrayList<E>) other).$items); }
  int hashCode() { int hash = 1; for (E item : $items) hash = 31 * hash + (item == null ? 0 : item.hashCode()); return hash; }
  String toString() { return Arrays.toString($items); }
}
// Goes through a list's own items, or through a copy of another collection's.
class $Walk<E> implements Iterator<E> {
  Collection<E> owner;
  E[] items;
  boolean isOwn;
  int place, expected;
  $Walk(Collection<E> collection, E[] all, boolean own) { owner = collection; items = all; isOwn = own; expected = owner.size(); }
  boolean hasNext() { return place != items.length; }
  E next() { if (owner.size() != expected) $changedMeanwhile(); return items[place++]; }
  void remove() { if (isOwn) $removeAt(items, --place); else owner.remove(items[place - 1]); expected--; }
}
interface Queue<E> extends Collection<E> {
  E peek();
  E remove();
  default E poll() { return isEmpty() ? null : remove(); }
  default boolean offer(E item) { return add(item); }
  default E element() { return peek(); }
}
interface Deque<E> extends Queue<E> {
  void addFirst(E item);
  E removeLast();
  E peekLast();
  default void addLast(E item) { add(item); }
  default void push(E item) { addFirst(item); }
  default E pop() { return remove(); }
  default E removeFirst() { return remove(); }
  default E pollFirst() { return poll(); }
  default E pollLast() { return isEmpty() ? null : removeLast(); }
  default E peekFirst() { return peek(); }
  default E getFirst() { return peek(); }
  default E getLast() { return peekLast(); }
}
class LinkedList<E> extends ArrayList<E> implements Deque<E> {
  LinkedList() { }
  LinkedList(Collection<E> others) { super(others); }
  void addFirst(E item) { add(0, item); }
  E remove() { return remove(0); }
  E removeLast() { return remove(size() - 1); }
  E peek() { return isEmpty() ? null : get(0); }
  E peekLast() { return isEmpty() ? null : get(size() - 1); }
}
class ArrayDeque<E> extends LinkedList<E> { }
class Vector<E> extends ArrayList<E> {
  void addElement(E item) { add(item); }
  E elementAt(int index) { return get(index); }
}
class Stack<E> extends Vector<E> {
  E push(E item) { add(item); return item; }
  E pop() { return remove(size() - 1); }
  E peek() { return get(size() - 1); }
  boolean empty() { return isEmpty(); }
}
// A binary heap, so that equal items come out in Java's order.
class PriorityQueue<E> implements Queue<E> {
  E[] $items = {};
  Comparator<E> $order;
  PriorityQueue() { }
  PriorityQueue(int room) { }
  PriorityQueue(Comparator<E> order) { $order = order; }
  PriorityQueue(int room, Comparator<E> order) { $order = order; }
  int size() { return $items.length; }
  E peek() { return isEmpty() ? null : $items[0]; }
  boolean contains(Object item) { return $indexIn($items, item) >= 0; }
  void clear() { $items = new E[0]; }
  Iterator<E> iterator() { return new $Walk<E>(this, $items.clone(), false); }
  boolean add(E item) { $append($items, item); $settle(size() - 1); return true; }
  E remove() { return $take(0); }
  boolean remove(Object item) { int found = $indexIn($items, item); if (found >= 0) $take(found); return found >= 0; }
  E $take(int place) { $swap($items, place, size() - 1); E taken = $removeAt($items, size() - 1); if (place < size()) $settle(place); return taken; }
  boolean $before(int i, int j) { return i < size() && $compare($order, $items[i], $items[j]) < 0; }
  void $settle(int place) {
    for (int child; $before(child = 2 * place + ($before(2 * place + 2, 2 * place + 1) ? 2 : 1), place); place = child) $swap($items, place, child);
    for (; place > 0 && $before(place, (place - 1) / 2); place = (place - 1) / 2) $swap($items, place, (place - 1) / 2);
  }
}

class Entry<K, V> {
  K $key;
  V $value;
  int $hash, $age;
  K getKey() { return $key; }
  V getValue() { return $value; }
  V setValue(V value) { V old = $value; $value = value; return old; }
  String toString() { return $key + "=" + $value; }
}
interface Map<K, V> {
  int size();
  V put(K key, V value);
  V remove(Object key);
  void clear();
  Entry<K, V> $find(Object key);
  Entry<K, V>[] $entries();
  default boolean isEmpty() { return size() == 0; }
  default V get(Object key) { return getOrDefault(key, null); }
  default V getOrDefault(Object key, V otherwise) { Entry<K, V> entry = $find(key); return entry == null ? otherwise : entry.$value; }
  default boolean containsKey(Object key) { return $find(key) != null; }
  default boolean containsValue(Object value) { return values().contains(value); }
  default V putIfAbsent(K key, V value) { return get(key) == null ? put(key, value) : get(key); }
  default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
  default void putAll(Map<K, V> other) { for (Entry<K, V> entry : other.$entries()) put(entry.$key, entry.$value); }
  default void forEach(BiConsumer<K, V> action) { for (Entry<K, V> entry : $entries()) action.accept(entry.$key, entry.$value); }
  default Set<K> keySet() { return new $View<K>(this, 0); }
  default Collection<V> values() { return new $View<V>(this, 1); }
  default Set<Entry<K, V>> entrySet() { return new $View<Entry<K, V>>(this, 2); }
}
// With Java's buckets, so that its keys come in Java's order.
class HashMap<K, V> implements Map<K, V> {
  Entry<K, V>[][] $buckets = new Entry[16][];
  int $count, $added;
  HashMap() { }
  HashMap(int room) { int size = 1; while (size < room) size *= 2; $buckets = new Entry[size][]; }
  HashMap(Map<K, V> other) { putAll(other); }
  int size() { return $count; }
  void clear() { $buckets = new Entry[$buckets.length][]; $count = 0; }
  static int $hashOf(Object key) { int hash = key == null ? 0 : key.hashCode(); return hash ^ hash >>> 16; }
  Entry<K, V>[] $bucket(int hash) { int place = hash & $buckets.length - 1; return $buckets[place] == null ? $buckets[place] = new Entry[0] : $buckets[place]; }
  Entry<K, V> $find(Object key) {
    int hash = $hashOf(key);
    for (Entry<K, V> entry : $bucket(hash)) if (entry.$hash == hash && (entry.$key == key || key != null && key.equals(entry.$key))) return entry;
    return null;
  }
  V put(K key, V value) {
    Entry<K, V> entry = $find(key);
    if (entry != null) return entry.setValue(value);
    entry = new Entry<K, V>();
    entry.$key = key;
    entry.$value = value;
    entry.$age = $added++;
    $append($bucket(entry.$hash = $hashOf(key)), entry);
    if (++$count > $buckets.length * 3 / 4) {
      Entry<K, V>[] all = $entries();
      $buckets = new Entry[2 * $buckets.length][];
      for (Entry<K, V> each : all) $append($bucket(each.$hash), each);
    }
    return null;
  }
  V remove(Object key) {
    Entry<K, V> entry = $find(key);
    if (entry == null) return null;
    $removeAt($bucket(entry.$hash), $indexIn($bucket(entry.$hash), entry));
    $count--;
    return entry.$value;
  }
  Entry<K, V>[] $entries() {
    Entry<K, V>[] all = {};
    for (Entry<K, V>[] bucket : $buckets) if (bucket != null) for (Entry<K, V> entry : bucket) $append(all, entry);
    return all;
  }
  String toString() { return "{" + join(str($entries()), ", ") + "}"; }
}
// Its keys would come in another order.
class Hashtable<K, V> extends HashMap<K, V> { Set<K> keySet() { $lack("Hashtable.keySet()"); return null; } }
class LinkedHashMap<K, V> extends HashMap<K, V> {
  Entry<K, V>[] $entries() { Entry<K, V>[] all = super.$entries(); Arrays.sort(all, (a, b) -> a.$age - b.$age); return all; }
}
class TreeMap<K, V> extends HashMap<K, V> {
  TreeMap() { }
  TreeMap(Map<K, V> other) { putAll(other); }
  Entry<K, V>[] $entries() { Entry<K, V>[] all = super.$entries(); Arrays.sort(all, (a, b) -> $compare(null, a.$key, b.$key)); return all; }
  K firstKey() { return $entries()[0].$key; }
  K lastKey() { return $entries()[size() - 1].$key; }
}
interface Set<E> extends Collection<E> { }
// A map's keys (0), values (1) or entries (2).
class $View<E> implements Set<E> {
  Map $map;
  int $part;
  $View(Map map, int part) { $map = map; $part = part; }
  int size() { return $map.size(); }
  void clear() { $map.clear(); }
  boolean add(E item) { throw new UnsupportedOperationException("add"); }
  boolean contains(Object item) { return $part == 0 ? $map.containsKey(item) : $indexIn(toArray(), item) >= 0; }
  boolean remove(Object item) {
    if (!contains(item)) return false;
    $map.remove($part == 0 ? item : $map.$entries()[$indexIn(toArray(), item)].$key);
    return true;
  }
  Object[] toArray() { Object[] all = {}; for (Entry entry : $map.$entries()) $append(all, $part == 0 ? entry.$key : $part == 1 ? entry.$value : entry); return all; }
  Iterator<E> iterator() { return new $Walk<E>(this, (E[]) toArray(), false); }
  String toString() { return Arrays.toString(toArray()); }
}
class HashSet<E> extends $View<E> {
  HashSet() { super(new HashMap(), 0); }
  HashSet(Collection<E> others) { this(); addAll(others); }
  boolean add(E item) { return $map.put(item, this) == null; }
}
class LinkedHashSet<E> extends HashSet<E> { LinkedHashSet() { $map = new LinkedHashMap(); } }
class TreeSet<E> extends HashSet<E> { TreeSet() { $map = new TreeMap(); } }

class Collections {
  static <T> void sort(List<T> list) { list.sort(null); }
  static <T> void sort(List<T> list, Comparator<T> comparator) { list.sort(comparator); }
  static <T> Comparator<T> reverseOrder() { return (a, b) -> $compare(null, b, a); }
  static <T> void swap(List<T> list, int i, int j) { list.set(i, list.set(j, list.get(i))); }
  static <T> void reverse(List<T> list) { for (int i = 0; i < list.size() / 2; i++) swap(list, i, list.size() - 1 - i); }
  static <T> void shuffle(List<T> list) { shuffle(list, new Random()); }
  static <T> void shuffle(List<T> list, Random random) { for (int i = list.size(); i > 1; i--) swap(list, i - 1, random.nextInt(i)); }
  static <T> void addAll(Collection<T> into, T... items) { for (T item : items) into.add(item); }
  static <T> T min(Collection<T> items) { return min(items, null); }
  static <T> T max(Collection<T> items) { return min(items, reverseOrder()); }
  static <T> T max(Collection<T> items, Comparator<T> comparator) { return min(items, comparator.reversed()); }
  static <T> T min(Collection<T> items, Comparator<T> comparator) { Object[] all = items.toArray(); return (T) all[$orderOf(all, comparator)[0]]; }
  static <T> int frequency(Collection<T> items, Object wanted) { int count = 0; for (T item : items) if (wanted.equals(item)) count++; return count; }
}
