// What arrays can do beyond the natives. A declaration is compiled only if the sketch has its name.
$arrays.forEach = function (f, self) {
  for (let i = 0, n = this.length; i < n; i++) { const item = this[i]; if (item !== undefined || $isSet(this, i)) self === undefined ? f(item, i, this) : $apply(f, self, [item, i, this]); }
}
function $isSet(list, i) { return i < list.length && !$isHole(list, i); }
$arrays.map = function (f, self) {
  const all = Array(this.length);
  for (let i = 0; i < all.length; i++) { const item = this[i]; if (item !== undefined || $isSet(this, i)) all[i] = self === undefined ? f(item, i, this) : $apply(f, self, [item, i, this]); }
  return all;
}
$arrays.filter = function (f, self) {
  const kept = [];
  for (let i = 0, n = this.length; i < n; i++) { const item = this[i]; if ((item !== undefined || $isSet(this, i)) && (self === undefined ? f(item, i, this) : $apply(f, self, [item, i, this]))) $append(kept, item); }
  return kept;
}
$arrays.findIndex = function (f) { for (let i = 0; i < this.length; i++) if (f(this[i], i, this)) return i; return -1; }
$arrays.findLastIndex = function (f) { for (let i = this.length - 1; i >= 0; i--) if (f(this[i], i, this)) return i; return -1; }
$arrays.find = function (f) { return this[this.findIndex(f)]; }
$arrays.findLast = function (f) { return this[this.findLastIndex(f)]; }
$arrays.some = function (f) { for (let i = 0; i < this.length; i++) if ($isSet(this, i) && f(this[i], i, this)) return true; return false; }
$arrays.every = function (f) { return !this.some((item, i) => !f(item, i, this)); }
$arrays.reduce = function (f, sum) { return $reduce(this, f, sum, arguments.length > 1, 0, 1); }
$arrays.reduceRight = function (f, sum) { return $reduce(this, f, sum, arguments.length > 1, this.length - 1, -1); }
function $reduce(list, f, sum, started, i, step) {
  for (; i >= 0 && i < list.length; i += step) if ($isSet(list, i)) { sum = started ? f(sum, list[i], i, list) : list[i]; started = true; }
  if (!started) throw TypeError('reduce([])');
  return sum;
}
$arrays.indexOf = function (item, from = 0) { for (let i = from < 0 ? Math.max(from + this.length, 0) : from; i < this.length; i++) if (this[i] === item) return i; return -1; }
$arrays.lastIndexOf = function (item) { for (let i = this.length - 1; i >= 0; i--) if (this[i] === item) return i; return -1; }
$arrays.includes = function (item) { return item === item ? this.indexOf(item) >= 0 : this.some(each => each !== each); }
$arrays.at = function (i) { i = Math.trunc(i); return this[i < 0 ? i + this.length : i]; }
$arrays.concat = function (...others) { const all = this.slice(); for (const other of others) Array.isArray(other) ? $spread(all, other) : $append(all, other); return all; }
$arrays.reverse = function () { for (let i = 0, j = this.length - 1; i < j; i++, j--) { const kept = this[i]; this[i] = this[j]; this[j] = kept; } return this; }
$arrays.toReversed = function () { return this.slice().reverse(); }
$arrays.fill = function (value, start = 0, end = this.length) {
  for (let i = start < 0 ? start + this.length : start, n = end < 0 ? end + this.length : Math.min(end, this.length); i < n; i++) this[i] = value;
  return this;
}
$arrays.set = function (values, start = 0) { for (let i = 0; i < values.length; i++) this[start + i] = values[i]; }
$arrays.flat = function (depth = 1) { const all = []; this.forEach(item => depth > 0 && Array.isArray(item) ? $spread(all, item.flat(depth - 1)) : $append(all, item)); return all; }
$arrays.flatMap = function (f) { return this.map(f).flat(); }
$arrays.keys = function () { return Array.from(this, (item, i) => i); }
$arrays.values = function () { return [...this]; }
$arrays.entries = function () { return Array.from(this, (item, i) => [i, item]); }
$arrays.join = function (between = ',') { let all = ''; for (let i = 0; i < this.length; i++) all = all + (i > 0 ? between : '') + String(this[i] ?? ''); return all; }
$arrays.toString = function () { return this.join(); }
$arrays.toSorted = function (compare) { return this.slice().sort(compare); }
$arrays.sort = function (compare = Array.isArray(this) ? (a, b) => String(a) < String(b) ? -1 : String(a) > String(b) ? 1 : 0 : (a, b) => a - b) {
  const sorted = $sorted([...this].filter(item => item !== undefined), compare);
  for (let i = 0; i < this.length; i++) this[i] = sorted[i];
  return this;
}
// A short list is compared in the order in which a browser compares it, which decides a shuffle by sort().
function $sorted(list, compare) {
  if (list.length >= 64) {
    const first = $sorted(list.slice(0, list.length >> 1), compare), second = $sorted(list.slice(list.length >> 1), compare);
    for (let i = 0, a = 0, b = 0; i < list.length; i++) list[i] = a === first.length || b < second.length && compare(second[b], first[a]) < 0 ? second[b++] : first[a++];
    return list;
  }
  let run = Math.min(list.length, 2);
  const falls = run === 2 && compare(list[1], list[0]) < 0;
  while (run < list.length && compare(list[run], list[run - 1]) < 0 === falls) run++;
  const sorted = falls ? list.slice(0, run).reverse() : list.slice(0, run);
  for (; run < list.length; run++) {
    let low = 0;
    for (let high = run; low < high;) { const middle = low + high >> 1; if (compare(list[run], sorted[middle]) < 0) high = middle; else low = middle + 1; }
    $insert(sorted, low, list[run]);
  }
  return sorted;
}
Array.of = function (...items) { return items; }
Array.from = function (source, f) {
  const all = [];
  if (source.$items) $spread(all, source);
  else if (typeof source === 'string') $spread(all, source);
  else for (let i = 0; i < source.length; i++) $append(all, source[i]);
  return f ? all.map((item, i) => f(item, i)) : all;
}

// The number is that of the type, in the machine's order.
function $typedArray(source, type) { const all = $typed(source?.length ?? source ?? 0, type); if (source?.length) all.set(source); return all; }
function Float64Array(source) { return $typedArray(source, 0); }
function Float32Array(source) { return $typedArray(source, 1); }
function Int32Array(source) { return $typedArray(source, 2); }
function Uint32Array(source) { return $typedArray(source, 3); }
function Int16Array(source) { return $typedArray(source, 4); }
function Uint16Array(source) { return $typedArray(source, 5); }
function Int8Array(source) { return $typedArray(source, 6); }
function Uint8Array(source) { return $typedArray(source, 7); }
function Uint8ClampedArray(source) { return $typedArray(source); }

class Map {
  constructor(entries) { this.clear(); if (entries) for (const entry of entries) this.set(entry[0], entry[1]); }
  get size() { return $tableSize(this.$table); }
  clear() { this.$table = $newTable(); }
  get(key) { return $tableGet(this.$table, key); }
  has(key) { return $tableHas(this.$table, key); }
  set(key, value) { $tableSet(this.$table, key, value); return this; }
  delete(key) { return $tableDelete(this.$table, key); }
  keys() { return $tableKeys(this.$table); }
  values() { return this.keys().map(key => this.get(key)); }
  entries() { return this.keys().map(key => [key, this.get(key)]); }
  forEach(f) { for (const key of this.keys()) if (this.has(key)) f(this.get(key), key, this); }
  $items() { return this.entries(); }
}
class Set {
  constructor(items) { this.clear(); if (items) for (const item of items) this.add(item); }
  get size() { return $tableSize(this.$table); }
  clear() { this.$table = $newTable(); }
  has(item) { return $tableHas(this.$table, item); }
  add(item) { $tableSet(this.$table, item, item); return this; }
  delete(item) { return $tableDelete(this.$table, item); }
  keys() { return this.$items(); }
  values() { return this.$items(); }
  forEach(f) { for (const item of this.$items()) if (this.has(item)) f(item, item, this); }
  $items() { return $tableKeys(this.$table); }
}
function WeakMap(entries) { return new Map(entries); }
function WeakSet(items) { return new Set(items); }

// p5's own.
function append(list, item) { list.push(item); return list; }
function shorten(list) { list.pop(); return list; }
function concat(first, second) { return first.concat(second); }
function reverse(list) { return list.reverse(); }
function subset(list, start, count) { return list.slice(start, count === undefined ? list.length : start + count); }
function splice(list, value, place) { list.splice(place, 0, ...[].concat(value)); return list; }
function sort(list, count = list.length) { return list.slice(0, count).sort(typeof list[0] === 'string' ? undefined : (a, b) => a - b).concat(list.slice(count)); }
function arrayCopy(from, start, to, place, count) {
  if (count === undefined) return arrayCopy(from, 0, start, 0, to ?? from.length);
  to.splice(place, count, ...from.slice(start, start + count));
}
function shuffle(list, inPlace) {
  if (!inPlace) list = list.slice();
  for (let i = list.length - 1; i > 0; i--) { const j = Math.floor(random() * (i + 1)), kept = list[i]; list[i] = list[j]; list[j] = kept; }
  return list;
}
