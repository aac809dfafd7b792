const r = 5;
const rest = 50;
const stiffness = 0.15;
const mass = 5;
const damping = 0.98;
const gravity = 0.9;
let y = rest, vy = 0;
let held = false;

function frame() {
  grab();
  if (held) return;
  let stretch = y - rest;
  let force = -stretch * stiffness;
  vy += force / mass;
  vy += gravity;
  vy *= damping;
  y += vy;
}

function grab() {
  let x = width / 2;
  let d = dist(x, y, mouseX, mouseY);
  if (d <= 3 * r) held = true;
  if (!mousePressed) held = false;
  if (held) {
    y = mouseY;
    vy = 0;
  }
}
