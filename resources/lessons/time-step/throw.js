const fps = 5, gravity = 9.8;
const dt = 1 / fps;
let balls = [], dots = [];
let time = 0, ticks = 0;
let eMove = 0, eAccel = 0;
let eVerlet = 0;
start();

function frame() {
  if (++ticks > 360) start();
  const now = min(ticks / 120, 2);
  while (time + dt < now + 1e-5) {
    moveFirst(balls[0]);
    accelerateFirst(balls[1]);
    verlet(balls[2]);
    time += dt;
    record();
  }
}

function record() {
  eMove = energy(balls[0]);
  eAccel = energy(balls[1]);
  eVerlet = energy(balls[2]);
  for (const b of balls)
    dots.push({id: b.id,
      pos: b.pos, time: time});
}

function start() {
  time = 0;
  ticks = 0;
  balls = [];
  dots = [];
  for (let id = 0; id < 3; id++)
    balls.push({id: id,
      pos: vec(0, 0),
      vel: vec(5.5, -9.8)});
  record();
}

function energy(b) {
  return dot(b.vel, b.vel) / 2 -
         gravity * b.pos.y;
}

function pull(pos) {
  return vec(0, gravity);
}

function moveFirst(b) {
  const a = pull(b.pos);
  b.pos += b.vel * dt;
  b.vel += a * dt;
}

function accelerateFirst(b) {
  b.vel += pull(b.pos) * dt;
  b.pos += b.vel * dt;
}

function verlet(b) {
  b.vel += pull(b.pos) * dt / 2;
  b.pos += b.vel * dt;
  b.vel += pull(b.pos) * dt / 2;
}
