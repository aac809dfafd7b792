const pos = vec(110, 240);
const far = 1000;
let d = vec(1, 0);
let distance = reach(walls[0]);

function frame() {
  const time = frameCount / 30;
  const a = sin(time) / 2;
  d = vec(cos(a), sin(a));
  distance = reach(walls[0]);
}

function reach(w) {
  const e = w.b - w.a;
  const gap = w.a - pos;
  const area = cross(d, e);
  if (area == 0) return far;
  const s = cross(gap, e) / area;
  const t = cross(gap, d) / area;
  if (s < 0 || t < 0 || t > 1)
    return far;
  return s;
}
