const stiffness = 0.07;
const anchorX = width / 2;
const anchorY = height / 2;
const r = 50;
const bounce = 0.9;
let x = width / 2;
let y = height / 2;
let vx = 0;
let vy = 0;
let held = false;

function frame() {
  grab();
  if (held) return;
  x += vx;
  y += vy;
  walls();
  vx += (anchorX - x) * stiffness;
}

function grab() {
  if (!mousePressed)
    held = false;
  else if (dist(mouseX, mouseY, x, y) < r)
    held = true;
  if (held) {
    x = mouseX;
    y = mouseY;
    vx = mouseX - pmouseX;
    vy = mouseY - pmouseY;
  }
}

function walls() {
  if (x > width - r) {
    x = width - r;
    vx *= -bounce;
  }
  if (x < r) {
    x = r;
    vx *= -bounce;
  }
  if (y > height - r) {
    y = height - r;
    vy *= -bounce;
  }
  if (y < r) {
    y = r;
    vy *= -bounce;
  }
}
