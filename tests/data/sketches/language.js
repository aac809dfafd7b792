const show = (...values) => console.log(values.map(value => typeof value === "string" ? value : JSON.stringify(value) ?? "undefined").join(" "));

class Body {
  static made = 0;
  trail = [];
  #secret = 3;
  constructor(x = 1, { mass = 2, ...rest } = {}) {
    Object.assign(this, { x, mass, rest });
    Body.made++;
  }
  get weight() { return this.mass * 10 + this.#secret; }
  set weight(value) { this.mass = value / 10; }
  move(step) { this.x += step; return this; }
  toString() { return `body at ${this.x}`; }
}

class Rocket extends Body {
  move(step) { return super.move(step * 2); }
}

function Old(size) { this.size = size; }
Old.prototype.grow = function () { return ++this.size; };

function counter() {
  let count = 0;
  return { up: () => ++count, get now() { return count; } };
}

function scoped() {
  var m = 1;
  if (true) { var m = 2; }
  const early = hoisted;
  var hoisted = 5;
  const byLet = [], byVar = [];
  for (let i = 0; i < 3; i++) byLet.push(() => i);
  for (var j = 0; j < 3; j++) byVar.push(() => j);
  return [m, early === undefined, byLet.map(f => f()), byVar.map(f => f())];
}

function grade(n) {
  let words = "";
  switch (n) {
    case 1: words += "one ";
    case "2": words += "two"; break;
    default: words = "other";
  }
  return words;
}

function attempt(f) {
  try {
    return f();
  } catch (error) {
    return error instanceof RangeError ? error.message : "failed";
  } finally {
    show("tried");
  }
}

function setup() {
  show(7 / 2, -7 % 3, 2 ** 10, 0.1 + 0.2, 1e21, 1e-7, 010, 5 >> 1, -1 >>> 28, `${1 / 0} ${0 / 0}`);
  show("3" + 4, "3" * "4", true + 1, [1, 2] + "", null ?? "none", 0 || "zero", 1 == "1", 1 === "1", null == undefined, "b" > "a", typeof null);
  const rocket = new Rocket(5, { mass: 4, colour: "red" }).move(1);
  rocket.weight = 70;
  show(rocket.x, rocket.weight, rocket.rest, rocket instanceof Body, Body.made, `${rocket}`, new Old(1).grow(), rocket.engine?.power);
  const clicks = counter();
  clicks.up();
  show(clicks.up(), clicks.now, scoped(), grade(1), grade(2), grade("2"));
  let [a, , b = 9, ...others] = [1, 2, undefined, 4, 5];
  [a, b] = [b, a];
  const { p: { q }, ...left } = { p: { q: 6 }, r: 7, [`s${a}`]: 8 };
  show(a, b, others, q, left, { ...left, r: 0 }, Math.max(...others), Object.keys({ b: 1, 2: 1, a: 1, 1: 1 }));
  const list = [5, 1, 10, 4];
  show([...list].sort(), [...list].sort((x, y) => x - y), list.filter(n => n > 3).map(n => n * 2).reduce((x, y) => x + y), list.find(n => n > 5));
  show(list.splice(1, 2, "x"), list, list.concat([1], 2).slice(-3), list.includes(4), [[1, [2]], 3].flat(), Array(3).fill(0), Array.from({ length: 2 }, (_, i) => i));
  list[5] = 1;
  show(list.length, list[4], list.shift(), list.pop(), list.unshift(0), list.join("-"));
  const title = "Motion ラボ";
  show(title.length, title[7], title.slice(-2), title.toUpperCase().split(" "), "a1b22".replace(/\d+/g, n => n * 2), "7".padStart(3, "0"), "abc".split(""), "abc".split(/x*/));
  show((3.14159).toFixed(2), (255).toString(16), parseInt("12px"), parseFloat(".5e1"), Number(""), nf(3.14159, 2, 2), int(-2.7), str(5), nfc(1234567.891, 1));
  const ages = new Map([["a", 1]]).set("b", 2);
  show([...ages], [...new Set([1, 1, 2])], JSON.parse('{"k": [1, "\\n"]}'));
  show(attempt(() => 1), attempt(() => { throw new RangeError("too far"); }), attempt(() => null.x));
  const factorial = n => n < 2 ? 1 : n * factorial(n - 1);
  outer: for (const i of [1, 2, 3]) for (const key in { u: 1, v: 2 }) { if (i === 2) continue outer; if (key === "v") break; show(i, key, factorial(i + 17)); }
}
