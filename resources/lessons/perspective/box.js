const half = 150;
const focal = 600, away = 720;
const centre = vec(320, 235);
let yaw = 25, tilt = 15;

function frame() {
  drag();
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
