const r = 20, speed = 100;
let pos = vec(20, 240);
let vel = vec(speed, 0);

function collide(w) {
  const near =
    nearest(pos, w.a, w.b);
  const out = pos - near;
  const depth = r - length(out);
  if (depth <= 0) return;
  const n = normalize(out);
  pos += n * depth;
  vel = reflect(vel, n);
}

function frame() {
  pos += vel;
  for (const w of walls)
    collide(w);
  if (pos.x <= r) vel.x = speed;
  if (pos.x >= width - r)
    vel.x = -speed;
}
