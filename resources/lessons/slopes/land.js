const gravity = 0.3;
const bounce = 0.5;
const r = 16;
const start = vec(90, 50);
let pos = start;
let vel = vec(0, 0);

function frame() {
  vel.y += gravity;
  pos += vel;
  for (const w of walls) collide(w);
  if (pos.y > height + r) {
    pos = start;
    vel = vec(0, 0);
  }
}

function collide(w) {
  const near = nearest(pos, w.a, w.b);
  const depth = r - dist(pos, near);
  if (depth <= 0) return;
  const n = normalize(pos - near);
  pos += n * depth;
  const into = min(dot(vel, n), 0);
  vel -= n * into * (1 + bounce);
}
