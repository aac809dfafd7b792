const focal = 400;
const centre = vec(320, 70);
let balls = [];
for (let i = 0; i < 8; i++)
  balls.push(
    {id: i, pos: place(i)});

function frame() {
  for (const b of balls)
    b.pos = place(b.id);
  farFirst();
}

function farFirst() {
  for (let n = 0; n < 7; n++)
    for (let i = 0; i < 7; i++) {
      const a = balls[i];
      const b = balls[i + 1];
      if (a.pos.z < b.pos.z) {
        balls[i] = b;
        balls[i + 1] = a;
      }
    }
}

function place(id) {
  const t = radians(id * 45 +
                    frameCount);
  return vec(230 * cos(t), 140,
             530 + 230 * sin(t));
}

function project(p) {
  const flat = vec(p.x, p.y);
  return centre +
    flat * focal / p.z;
}
