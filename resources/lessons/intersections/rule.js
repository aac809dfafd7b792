const two = lines.length >= 2;
const O = vec(0, 0);
const ray = 1, line = 2;
const p = two ? lines[0].a : O;
const d = two ? lines[0].b - p : O;
const q = two ? lines[1].a : O;
const e = two ? lines[1].b - q : O;

const area = cross(d, e);
const w = q - p;
const s = along(cross(w, e));
const t = along(cross(w, d));
const point = p + s * d;
const hit = two && area != 0
  && inRange(s, lines[0].kind)
  && inRange(t, lines[1].kind);

function inRange(k, kind) {
  if (kind == line) return true;
  if (kind == ray) return k >= 0;
  return k >= 0 && k <= 1;
}

function along(part) {
  return area == 0 ? 0 : part / area;
}
