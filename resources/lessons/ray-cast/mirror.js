const pos = vec(80, 120);
const angle = 30, bounces = 3;
let path = [];

function setup() {
  let p = pos;
  const a = radians(angle);
  let d = vec(cos(a), sin(a));
  while (path.length <= bounces) {
    const hit = castRay(p, d);
    const end = hit.point;
    path.push({a: p, b: end});
    p = end;
    d = reflect(d, hit.normal);
  }
}
