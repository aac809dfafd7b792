// What p5.Vector and p5.Color can do beyond the natives.
const p5 = {Vector: $Vector, Color: $Color, Image: $Image, Graphics: $Graphics}
$vectors.heading = function () { return $angleOut(this, Math.atan2(this.y, this.x)); }
$vectors.setHeading = function (angle) { const length = this.mag(), turn = $angleIn(this, angle); this.x = length * Math.cos(turn); this.y = length * Math.sin(turn); return this; }
$vectors.rotate = function (angle) { return this.setHeading(this.heading() + angle); }
$vectors.cross = function (v) { return this.copy().set(this.y * v.z - this.z * v.y, this.z * v.x - this.x * v.z, this.x * v.y - this.y * v.x); }
$vectors.angleBetween = function (v) {
  const across = this.cross(v);
  return this.magSq() * v.magSq() === 0 ? NaN : $angleOut(this, Math.atan2(across.mag(), this.dot(v)) * (across.z < 0 ? -1 : 1));
}
$vectors.lerp = function (x, y, z, amount) { return x instanceof $Vector ? this.lerp(x.x, x.y, x.z, y) : this.add((x - this.x) * amount, (y - this.y) * amount, (z - this.z) * amount); }
$vectors.reflect = function (normal) { const unit = normal.copy().normalize(); return this.sub(unit.mult(2 * this.dot(unit))); }
$vectors.rem = function (x, y, z) {
  const by = x instanceof $Vector ? x.array() : Array.isArray(x) ? x : y === undefined ? [x, x, x] : [x, y, z];
  return this.set(this.array().map((part, i) => by[i] ? part % by[i] : part));
}
$vectors.array = function () { return [this.x || 0, this.y || 0, this.z || 0]; }
$vectors.equals = function (x, y, z) { const v = new $Vector().set(x, y, z); return this.x === v.x && this.y === v.y && this.z === v.z; }
$vectors.toString = function () { return `p5.Vector Object : [${this.x}, ${this.y}, ${this.z}]`; }
function $vectorFrom(v, target) { return target ? target.set(v) : v.copy(); }
$Vector.copy = function (v) { return v.copy(); }
$Vector.mag = function (v) { return v.mag(); }
$Vector.magSq = function (v) { return v.magSq(); }
$Vector.heading = function (v) { return v.heading(); }
$Vector.array = function (v) { return v.array(); }
$Vector.dot = function (a, b) { return a.dot(b); }
$Vector.cross = function (a, b) { return a.cross(b); }
$Vector.angleBetween = function (a, b) { return a.angleBetween(b); }
$Vector.equals = function (a, b) { return new $Vector().set(a).equals(b); }
$Vector.rem = function (a, b) { return a.copy().rem(b); }
$Vector.normalize = function (v, target) { return $vectorFrom(v, target).normalize(); }
$Vector.limit = function (v, longest, target) { return $vectorFrom(v, target).limit(longest); }
$Vector.setMag = function (v, length, target) { return $vectorFrom(v, target).setMag(length); }
$Vector.rotate = function (v, angle, target) { return $vectorFrom(v, target).rotate(angle); }
$Vector.reflect = function (v, normal, target) { return $vectorFrom(v, target).reflect(normal); }
$Vector.lerp = function (from, to, amount, target) { return $vectorFrom(from, target).lerp(to, amount); }
$Vector.fromAngle = function (angle, length = 1) { return new $Vector(length * Math.cos(angle), length * Math.sin(angle)); }
$Vector.random2D = function () { return $Vector.fromAngle(Math.random() * TWO_PI); }
$Vector.random3D = function () { const flat = $Vector.random2D(), up = Math.random() * 2 - 1; return flat.mult(Math.sqrt(1 - up * up)).add(0, 0, up); }

$Color.prototype.toString = function (form) {
  const levels = this.levels, digits = n => '#' + levels.slice(0, n).map(level => (256 + level).toString(16).slice(1)).join('');
  if (form === '#rrggbb' || form === '#rrggbbaa') return digits(form.length >> 1);
  if (form === 'rgb' || form === 'rgba') return `${form}(${[...levels.slice(0, 3), this._array[3]].slice(0, form.length).join(', ')})`;
  if (form) $lack(`toString('${form}')`);
  return `rgba(${levels.slice(0, 3)},${this._array[3]})`;
}
function paletteLerp(stops, amount) {
  const next = stops.findIndex(stop => amount < stop[1]);
  if (next <= 0) return color(stops.at(next)[0]);
  return lerpColor(stops[next - 1][0], stops[next][0], (amount - stops[next - 1][1]) / (stops[next][1] - stops[next - 1][1]));
}
