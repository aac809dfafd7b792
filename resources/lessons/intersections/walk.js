const two = lines.length >= 2;
const p = startOf(0);
const d = endOf(0) - p;

const s = 0.25;
const point = p + s * d;

function startOf(i) {
  if (!two) return vec(0, 0);
  return lines[i].a;
}

function endOf(i) {
  if (!two) return vec(0, 0);
  return lines[i].b;
}
