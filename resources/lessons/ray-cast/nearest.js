const pos = vec(90, 240);
const angle = 0, far = 1000;
const a = radians(angle);
const d = vec(cos(a), sin(a));
let distance = far;

for (const w of walls) {
  const s = reach(w);
  if (s < distance) distance = s;
}

function reach(w) {
  const e = w.b - w.a;
  const gap = w.a - pos;
  const area = cross(d, e);
  if (area == 0) return far;
  const s = cross(gap, e) / area;
  const t = cross(gap, d) / area;
  if (s < 0 || t < -1e-9) return far;
  if (t > 1 + 1e-9) return far;
  return s;
}
