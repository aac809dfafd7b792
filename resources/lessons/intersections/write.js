const two = lines.length >= 2;
const p = startOf(0);
const d = endOf(0) - p;
const q = startOf(1);
const e = endOf(1) - q;
const area = cross(d, e);
const w = q - p;

let s = 0;
if (area != 0) {

}
const point = p + s * d;

function startOf(i) {
  if (!two) return vec(0, 0);
  return lines[i].a;
}

function endOf(i) {
  if (!two) return vec(0, 0);
  return lines[i].b;
}
