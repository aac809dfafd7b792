const focal = 300, r = 40;
const centre = vec(320, 150);
const x = 240, y = 100;
let z = 300, vz = 10;
let spot = project(vec(x, y, z));
let size = r * focal / z;

function frame() {
  z += vz;
  if (z >= 1400 || z <= 300)
    vz = -vz;
  spot = project(vec(x, y, z));
  size = r * focal / z;
}

function project(p) {
  const flat = vec(p.x, p.y);
  return centre +
    flat * focal / p.z;
}
