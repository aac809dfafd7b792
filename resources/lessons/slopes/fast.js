const r = 16, speed = 10;
let pos = vec(320, 240);
let vel = vec(0.8, 0.6) * speed;
let hits = 0;

function frame() {
  const end = sweep(
    pos, vel, r, 1, 0);
  pos = end.pos;
  vel = end.vel;
  hits = end.bounces;
}
