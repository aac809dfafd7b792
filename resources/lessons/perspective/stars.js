const focal = 200;
const centre = vec(320, 240);
let stars = [];
for (let i = 0; i < 150; i++)
  stars.push({
    x: random(-600, 600),
    y: random(-450, 450),
    z: random(100, 1000),
    across: 0, down: 0});

function frame() {
  for (const s of stars) {
    s.z -= 8;
    if (s.z < 100) s.z += 900;
    s.across = s.x * focal / s.z;
    s.down = 0;
  }
}
