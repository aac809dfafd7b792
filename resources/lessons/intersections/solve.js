const two = lines.length >= 2;
const O = vec(0, 0);
const p = two ? lines[0].a : O;
const d = two ? lines[0].b - p : O;
const q = two ? lines[1].a : O;
const e = two ? lines[1].b - q : O;

const area = cross(d, e);
const w = q - p;
const s = along(cross(w, e));
const t = along(cross(w, d));
const point = p + s * d;

function along(part) {
  return area == 0 ? 0 : part / area;
}
