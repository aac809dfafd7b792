const sliding = false;
const gravity = 0.3;
const half = 150, r = 28;
const focal = 600, away = 720;
const centre = vec(320, 235);
let yaw = 25, tilt = 15;
let pos = vec(-70, -30, -60);
let vel = vec(3, 2, 6);

function frame() {
  drag();
  let g = vec(0, gravity, 0);
  g = tip(g, -tilt);
  vel += spin(g, -yaw);
  pos += vel;
  wall(vec(1, 0, 0));
  wall(vec(-1, 0, 0));
  wall(vec(0, 1, 0));
  wall(vec(0, -1, 0));
  wall(vec(0, 0, 1));
  wall(vec(0, 0, -1));
}

function wall(n) {
  const gap =
    half + dot(pos, n) - r;
  if (gap >= 0) return;
  pos -= n * gap;
  if (dot(vel, n) >= 0) return;
  if (sliding)
    vel = slide(vel, n);
  else
    vel = reflect(vel, n);
}

function drag() {
  if (!mousePressed) return;
  yaw += (mouseX - pmouseX) / 2;
  tilt += (mouseY - pmouseY) / 2;
}

function view(p) {
  let q = spin(p, yaw);
  q = tip(q, tilt);
  return q + vec(0, 0, away);
}

function spin(p, angle) {
  const c = cos(radians(angle));
  const s = sin(radians(angle));
  return vec(p.x * c - p.z * s,
             p.y,
             p.x * s + p.z * c);
}

function tip(p, angle) {
  const c = cos(radians(angle));
  const s = sin(radians(angle));
  return vec(p.x,
             p.y * c - p.z * s,
             p.y * s + p.z * c);
}

function project(p) {
  const flat = vec(p.x, p.y);
  return centre +
    flat * focal / p.z;
}
