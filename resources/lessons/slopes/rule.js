const gravity = 0.5;
const bounce = 0.6;
const r = 16;
const start = vec(90, 50);
let pos = start;
let vel = vec(0, 0);

function frame() {
  vel.y += gravity;
  const end = sweep(
    pos, vel, r, bounce, gravity);
  pos = end.pos;
  vel = end.vel;
}
