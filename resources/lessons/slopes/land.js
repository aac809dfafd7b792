const gravity = 0.3;
const bounce = 0.5;
const r = 16;
const start = vec(90, 50);
let pos = start;
let vel = vec(0, 0);

function collide(w) {
  const near =
    nearest(pos, w.a, w.b);
  const out = pos - near;
  const depth = r - length(out);
  if (depth <= 0) return;
  const n = normalize(out);
  pos += n * depth;
  const into = dot(vel, n);
  if (into >= 0) return;
  vel -= n * into * (1 + bounce);
}

function frame() {
  vel.y += gravity;
  pos += vel;
  for (const w of walls)
    collide(w);
  if (pos.y > height + r) {
    pos = start;
    vel = vec(0, 0);
  }
}
