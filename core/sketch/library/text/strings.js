// Strings, regular expressions, and numbers as text.
$strings.toString = function () { return this; }
$strings.at = function (i) { return this[i < 0 ? i + this.length : i]; }
$strings.includes = function (part, from) { return this.indexOf(part, from) >= 0; }
$strings.startsWith = function (part, from = 0) { return this.slice(from, from + part.length) === part; }
$strings.endsWith = function (part) { return this.substring(this.length - part.length) === part; }
$strings.substr = function (start, count = Infinity) { return this.slice(start).substring(0, count); }
$strings.concat = function (...others) { return this + others.join(''); }
$strings.repeat = function (count) { let all = ''; for (let i = 1; i <= count; i++) all += this; return all; }
$strings.padStart = function (room, filling = ' ') { return String(filling).repeat(room).substring(0, room - this.length) + this; }
$strings.padEnd = function (room, filling = ' ') { return this + String(filling).repeat(room).substring(0, room - this.length); }
$strings.trimStart = function () { return this.slice((this + '.').length - (this + '.').trim().length); }
$strings.trimEnd = function () { return ('.' + this).trim().slice(1); }
$strings.localeCompare = function (other) { const a = this.toLowerCase(), b = other.toLowerCase(); return a < b ? -1 : a > b ? 1 : this > other ? -1 : this < other ? 1 : 0; }
$strings.codePointAt = function (i) {
  const first = this.charCodeAt(i);
  return first >> 10 === 0x36 ? (first - 0xD7C0 << 10) + (this.charCodeAt(i + 1) & 0x3FF) : first === first ? first : undefined;
}
String.fromCharCode = function (...codes) { return $apply(String.fromCodePoint, undefined, codes.map(code => code & 0xFFFF)); }
// Each match is its start, and then the text of the whole and of each group.
function $found(text, pattern, most) {
  if (pattern?.$isPattern) return $matches(pattern.source, pattern.flags, text, 0, most);
  const all = [], part = String(pattern);
  for (let from = 0, at; all.length < most && from <= text.length && (at = text.indexOf(part, from)) >= 0; from = at + (part.length || 1)) all.push([at, part]);
  return all;
}
$strings.split = function (pattern, most = Infinity) {
  if (pattern === undefined) return [this];
  if (pattern === '') return $arrays.slice.call(this, 0, most);
  const parts = [];
  let done = 0;
  for (const match of $found(this, pattern, Infinity)) {
    if (match[1] === '' && (match[0] === done || match[0] === this.length)) continue;
    parts.push(this.slice(done, match[0]), ...match.slice(2));
    done = match[0] + match[1].length;
  }
  parts.push(this.slice(done));
  return parts.slice(0, most);
}
function $replaced(text, pattern, form, most) {
  let all = '', done = 0;
  for (const match of $found(text, pattern, most)) {
    all += text.slice(done, match[0]);
    if (typeof form === 'function') all += form(...match.slice(1), match[0], text);
    else for (let i = 0, typed = String(form); i < typed.length; i++) {
      const next = typed[i] === '$' ? typed[i + 1] : '', group = next === '&' ? 0 : next > 0 && next < match.length - 1 ? +next : -1;
      all += group >= 0 ? match[group + 1] ?? '' : typed[i];
      if (group >= 0 || next === '$') i++;
    }
    done = match[0] + match[1].length;
  }
  return all + text.slice(done);
}
$strings.replace = function (pattern, form) { return $replaced(this, pattern, form, pattern.global ? Infinity : 1); }
$strings.replaceAll = function (pattern, form) { return $replaced(this, pattern, form, Infinity); }
function $matchOf(match, text) { const groups = match.slice(1); groups.index = match[0]; groups.input = text; return groups; }
$strings.match = function (pattern) {
  const all = $found(this, pattern = RegExp(pattern), pattern.global ? Infinity : 1);
  return all.length === 0 ? null : pattern.global ? all.map(match => match[1]) : $matchOf(all[0], this);
}
$strings.matchAll = function (pattern) { return $found(this, RegExp(pattern), Infinity).map(match => $matchOf(match, this)); }
$strings.search = function (pattern) { return $found(this, RegExp(pattern), 1)[0]?.[0] ?? -1; }
function RegExp(source, flags = source.flags ?? '') {
  return Object.assign(Object.create(RegExp.prototype), {source: source.source ?? String(source), flags, global: flags.includes('g'), lastIndex: 0});
}
  RegExp.prototype.$isPattern = true;
  RegExp.prototype.toString = function () { return `/${this.source}/${this.flags}`; };
  RegExp.prototype.test = function (text) { return this.exec(text) !== null; };
  RegExp.prototype.exec = function (text) {
    const match = $matches(this.source, this.flags, text, this.lastIndex, 1)[0];
    this.lastIndex = match && this.global ? match[0] + match[1].length : 0;
    return match ? $matchOf(match, text) : null;
  }

Number.prototype.toFixed = function (decimals) { return $fixed(this, decimals); }
Number.prototype.toExponential = function (decimals = String(this).replace(/e.*|\D/g, '').replace(/^0+|0+$/g, '').length - 1) { return $scientific(this, decimals).replace(/(e.)0/, '$1'); }
Number.prototype.toPrecision = function (digits) {
  if (digits === undefined) return String(this);
  const power = +$scientific(this, digits - 1).split('e')[1];
  return power < -6 || power >= digits ? this.toExponential(digits - 1) : $fixed(this, digits - 1 - power);
}
Number.prototype.toString = function (base = 10) {
  if (base === 10 || this - this !== 0) return String(this);
  const digits = '0123456789abcdefghijklmnopqrstuvwxyz';
  let all = '', rest = Math.abs(this) % 1;
  for (let whole = Math.floor(Math.abs(this)); whole > 0 || all === ''; whole = Math.floor(whole / base)) all = digits[whole % base] + all;
  for (let i = 0; rest > 0 && i < 52; i++, rest = rest * base % 1) all += (i === 0 ? '.' : '') + digits[Math.floor(rest * base)];
  return this < 0 ? '-' + all : all;
}
function parseFloat(text) { return $leadingNumber(text); }
function parseInt(value, base) {
  if (!base && typeof value === 'number' && Math.abs(value) >= 1e-6 && Math.abs(value) < 1e21) return Math.trunc(value);
  const text = String(value).trim().toLowerCase(), sign = text[0] === '-' ? -1 : 1;
  let i = text[0] === '-' || text[0] === '+' ? 1 : 0, whole = NaN;
  if ((!base || base === 16) && text.slice(i, i + 2) === '0x') { base = 16; i += 2; }
  for (let digit; i < text.length && (digit = '0123456789abcdefghijklmnopqrstuvwxyz'.indexOf(text[i])) >= 0 && digit < (base || 10); i++) whole = (whole || 0) * (base || 10) + digit;
  return sign * whole;
}

// p5's own. Most also take an array, and work on each of its items.
function $each(value, f) { return Array.isArray(value) ? value.map(item => $each(item, f)) : f(value); }
function int(n, base = 10) {
  if (typeof n === 'number') return n === Infinity || n === -Infinity ? n : n | 0;
  return typeof n === 'string' ? parseInt(n, base) : typeof n === 'boolean' ? +n : Array.isArray(n) ? n.map(item => int(item, base)) : undefined;
}
function float(value) { return typeof value === 'number' ? value : $each(value, parseFloat); }
// p5 goes by the digits, so that fract(56.78) is 0.78 exactly.
function fract(n) {
  const digits = String(n), part = digits.includes('e') || !digits.includes('.') ? Math.abs(n) % 1 : +digits.slice(digits.indexOf('.'));
  return n < 0 && part > 0 ? 1 - part : part;
}
function str(value) { return $each(value, String); }
function boolean(value) { return $each(value, item => typeof item === 'string' ? item.toLowerCase() === 'true' : item !== 0 && item !== false); }
function byte(value) { return $each(value, item => (int(item) + 128) % 256 - 128); }
function char(value) { return $each(value, item => String.fromCharCode(int(item))); }
function unchar(value) { return $each(value, item => item.charCodeAt(0)); }
function hex(value, digits = 8) { return $each(value, item => (item >>> 0).toString(16).toUpperCase().padStart(digits, '0').slice(-digits)); }
function unhex(value) { return $each(value, item => parseInt(item, 16)); }
function join(list, between) { return list.join(between); }
function split(text, between) { return text.split(between); }
function splitTokens(text, separators = ' \t\n\r\f\u00A0\u3000') {
  const parts = [''];
  for (const letter of text) if (separators.includes(letter)) parts.push(''); else parts[parts.length - 1] += letter;
  return parts.filter(part => part);
}
function trim(value) { return $each(value, item => item.trim()); }
function match(text, pattern) { return text.match(pattern); }
function matchAll(text, pattern) { return text.matchAll(pattern); }
function nf(value, left = 0, right) {
  return $each(value, n => {
    const digits = right === undefined ? String(Math.abs(n)) : $fixed(Math.abs(n), right);
    return (n < 0 ? '-' : '') + '0'.repeat(left - (digits + '.').indexOf('.')) + digits;
  });
}
function nfp(value, left, right) { return $each(value, n => (n > 0 ? '+' : '') + nf(n, left, right)); }
function nfs(value, left, right) { return $each(value, n => (n >= 0 ? ' ' : '') + nf(n, left, right)); }
function nfc(value, right) {
  return $each(value, n => {
    const [whole, decimals = ''] = String(n).split('.'), kept = right === undefined ? decimals : decimals.padEnd(right, '0').slice(0, right);
    return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (kept && '.' + kept);
  });
}
