const focal = 200, r = 40;
const centre = vec(320, 150);
const x = 120, y = 100, z = 800;

const spot = project(vec(x, y, z));
const size = r * focal / z;

function project(p) {
  const flat = vec(p.x, p.y);
  return centre +
    flat * focal / p.z;
}
