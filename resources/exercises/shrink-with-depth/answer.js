const focal = 300, r = 50;
let pos = vec(-150, 140, 400);
let vz = 12;
let screen = vec(0, 0), size = r;

function frame() {
  pos.z += vz;
  if (pos.z > 1300) vz = -12;
  if (pos.z < 320) vz = 12;

  const k = focal / pos.z;
  screen.x = width / 2 + pos.x * k;
  screen.y = height / 2 + pos.y * k;
  size = r * k;
}
