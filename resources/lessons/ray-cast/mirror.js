const pos = vec(80, 120);
const angle = 30, bounces = 3;
let path = [];

function setup() {
  let p = pos;
  let d = vec(cos(radians(angle)),
              sin(radians(angle)));
  for (let i = 0; i <= bounces; i++) {
    const hit = castRay(p, d);
    path.push({a: p, b: hit.point});
    p = hit.point;
    d = reflect(d, hit.normal);
  }
}
