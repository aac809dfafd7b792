const pos = vec(300, 230);
const count = 1440;
let rays = [];

for (let i = 0; i < count; i++) {
  const a = TWO_PI * i / count;
  const d = vec(cos(a), sin(a));
  const hit = castRay(pos, d);
  rays.push({end: hit.point});
}

function lit(p) {
  const d = p - pos;
  const hit = castRay(pos, d);
  const gap = length(d);
  return hit.distance >= gap;
}
