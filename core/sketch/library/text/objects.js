// Objects, functions, errors, dates, JSON and the console.
Object.prototype.toString = function () { return '[object Object]'; }
Object.prototype.valueOf = function () { return this; }
Object.values = function (object) { return Object.keys(object).map(key => object[key]); }
Object.entries = function (object) { return Object.keys(object).map(key => [key, object[key]]); }
Object.fromEntries = function (entries) { const object = {}; for (const entry of entries) object[entry[0]] = entry[1]; return object; }
Object.getOwnPropertyNames = function (object) { return Object.keys(object); }
Object.hasOwn = function (object, key) { return Object.keys(object).includes(String(key)); }
Object.is = function (a, b) { return a === b ? a !== 0 || 1 / a === 1 / b : a !== a && b !== b; }
Object.assign = function (target, ...sources) { for (const source of sources) $copyInto(target, source); return target; }
Object.freeze = function (object) { for (const [key, value] of Array.isArray(object) ? [] : Object.entries(object)) Object.defineProperty(object, key, {get: () => value}); return object; }
Object.defineProperty = function (object, key, {value, get, set}) {
  if (get || set) { $defineAccessor(object, key, get, 0); $defineAccessor(object, key, set, 1); } else $define(object, key, value);
  return object;
}
function $copyInto(target, source) { for (const key in source) target[key] = source[key]; }
function $without(object, ...keys) { const rest = {}; $copyInto(rest, object); for (const key of keys) delete rest[key]; return rest; }
function structuredClone(value) { return Array.isArray(value) ? value.map(structuredClone) : value && typeof value === 'object' ? Object.fromEntries(Object.entries(value).map(structuredClone)) : value; }

Function.prototype.call = function (self, ...values) { return $apply(this, self, values); }
Function.prototype.apply = function (self, values) { return $apply(this, self, values ? [...values] : []); }
Function.prototype.bind = function (self, ...first) { return (...values) => $apply(this, self, [...first, ...values]); }

function Boolean(value) { return !!value; }
function isNaN(value) { return +value !== +value; }
function isFinite(value) { return value - value === 0; }
Number.isNaN = function (value) { return value !== value; }
Number.isFinite = function (value) { return typeof value === 'number' && value - value === 0; }
Number.isInteger = function (value) { return typeof value === 'number' && value % 1 === 0; }
Number.parseFloat = parseFloat
Number.parseInt = parseInt
Number.MAX_VALUE = 1.7976931348623157e308
Number.MIN_VALUE = 5e-324
Number.MAX_SAFE_INTEGER = 9007199254740991
Number.MIN_SAFE_INTEGER = -9007199254740991
Number.EPSILON = 2.220446049250313e-16
Number.POSITIVE_INFINITY = Infinity
Number.NEGATIVE_INFINITY = -Infinity
Math.PI = 3.141592653589793
Math.E = 2.718281828459045
Math.SQRT2 = 1.4142135623730951
Math.SQRT1_2 = 0.7071067811865476
Math.LN2 = 0.6931471805599453
Math.LN10 = 2.302585092994046
Math.LOG2E = 1.4426950408889634
Math.LOG10E = 0.4342944819032518

function $newError(self, kind, message = '') { if (!(self instanceof kind)) self = Object.create(kind.prototype); self.message = message; return self; }
function Error(message) { return $newError(this, Error, message); }
  Error.prototype.name = 'Error';
  Error.prototype.toString = function () { return this.message ? this.name + ': ' + this.message : this.name; }
function TypeError(message) { return $newError(this, TypeError, message); }
  Object.setPrototypeOf(TypeError.prototype, Error.prototype).name = 'TypeError'
function RangeError(message) { return $newError(this, RangeError, message); }
  Object.setPrototypeOf(RangeError.prototype, Error.prototype).name = 'RangeError'
// What a `catch` gets for a fault of the machine's.
function $error(name, message) { return TypeError(message); }

// There are no time zones: all is by the local clock.
class Date {
  constructor(time = $now(), more) { if (typeof time !== 'number' || more !== undefined) $lack('new Date(…)'); this.$time = time; }
  static now() { return $now(); }
  getTime() { return this.$time; }
  valueOf() { return this.$time; }
  getFullYear() { return $timePart(this.$time, 0); }
  getMonth() { return $timePart(this.$time, 1) - 1; }
  getDate() { return $timePart(this.$time, 2); }
  getHours() { return $timePart(this.$time, 3); }
  getMinutes() { return $timePart(this.$time, 4); }
  getSeconds() { return $timePart(this.$time, 5); }
  getDay() { return $timePart(this.$time, 6); }
  getMilliseconds() { return this.$time % 1000; }
  toString() { $lack('Date.toString()'); }
}
const performance = {now: () => millis()}

const JSON = {
  stringify(value, replacer, gap) { if (replacer) $lack('JSON.stringify(value, replacer)'); return $written(value, typeof gap === 'number' ? ' '.repeat(gap) : gap ?? '', '\n'); },
  parse(text) {
    const tokens = String(text).match(/"(?:[^"\\]++|\\.)*+"|[-+.\w]+|\S/g) ?? [], value = $read(tokens);
    if (tokens.length > 0) throw Error('JSON: ' + tokens[0]);
    return value;
  }
}
function $written(value, gap, indent) {
  if (typeof value === 'string') return '"' + value.replace(/["\\\n\t\r]/g, c => '\\' + ({'\n': 'n', '\t': 't', '\r': 'r'}[c] ?? c)) + '"';
  if (typeof value === 'function' || value === undefined) return undefined;
  if (typeof value !== 'object' || value === null) return value - value === 0 ? String(value) : 'null';
  const isList = Array.isArray(value), inner = gap && indent + gap;
  const parts = isList ? Array.from(value, item => $written(item, gap, inner) ?? 'null')
    : Object.keys(value).filter(key => typeof value[key] !== 'function' && value[key] !== undefined).map(key => $written(key) + (gap ? ': ' : ':') + $written(value[key], gap, inner));
  return (isList ? '[' : '{') + (parts.length ? inner + parts.join(',' + inner) + (gap && indent) : '') + (isList ? ']' : '}');
}
function $read(tokens) {
  const token = tokens.shift() ?? '', expect = sign => { if (tokens.shift() !== sign) throw Error('JSON: ' + sign); };
  if (token === '[' || token === '{') {
    const whole = token === '[' ? [] : {}, end = token === '[' ? ']' : '}';
    for (let count = 0; tokens[0] !== end; count++) {
      if (count > 0) expect(',');
      const key = token === '[' ? count : $read(tokens);
      if (token === '{') expect(':');
      whole[key] = $read(tokens);
    }
    expect(end);
    return whole;
  }
  if (token[0] === '"') return token.slice(1, -1).replace(/\\(u....|.)/g, (all, c) => c.length > 1 ? String.fromCharCode(parseInt(c.slice(1), 16)) : {n: '\n', t: '\t', r: '\r', b: '\b', f: '\f'}[c] ?? c);
  if (token === 'true' || token === 'false' || token === 'null') return token === 'null' ? null : token === 'true';
  if (token === '' || isNaN(token)) throw Error('JSON: ' + token);
  return +token;
}

function $shown(value, depth) {
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return depth > 0 && typeof value === 'string' ? `'${value}'` : String(value);
  if (value instanceof $Color || value instanceof Error) return String(value);
  if (depth > 2) return '…';
  const items = value.$items ? value.$items() : value instanceof Array ? value : null, most = 100;
  const parts = items ? [...items.slice(0, most)].map(item => $shown(item, depth + 1)) : Object.keys(value).map(key => key + ': ' + $shown(value[key], depth + 1));
  return (items ? '[' : '{') + parts.join(', ') + (items?.length > most ? ', …' : '') + (items ? ']' : '}');
}
function print(...values) { $print(values.map(value => $shown(value, 0)).join(' ') + '\n'); }
console.log = print
console.info = print
console.warn = print
console.error = print
console.debug = print
console.table = print
console.clear = function () { }
console.assert = function (holds, ...values) { if (!holds) print(...values); }
