const two = lines.length >= 2;
const ray = 1, line = 2;
const p = startOf(0);
const d = endOf(0) - p;
const q = startOf(1);
const e = endOf(1) - q;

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
  if (area == 0) return 0;
  return part / area;
}

function startOf(i) {
  if (!two) return vec(0, 0);
  return lines[i].a;
}

function endOf(i) {
  if (!two) return vec(0, 0);
  return lines[i].b;
}
