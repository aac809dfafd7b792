const r = 50;
const gravity = 2;
const bounce = 0.9;
let x = width / 2, y = height / 2;
let vy = 0, vx = 0;
let held = false;

function frame() {
  if (mousePressed && onBall()) {
    held = true;
  }
  if (!mousePressed) held = false;
  if (held) {
    x = mouseX;
    y = mouseY;
    vx = mouseX - pmouseX;
    vy = 0;
  } else {
    x += vx;
    y += vy;
    walls();
    vy += gravity;
  }
}

function onBall() {
  const d =
    dist(x, y, mouseX, mouseY);
  return d <= r;
}

function walls() {
  if (x + r > width) {
    x = width - r;
    vx *= -bounce;
  }
  if (x - r < 0) {
    x = r;
    vx *= -bounce;
  }
  if (y + r > height) {
    y = height - r;
    vy *= -bounce;
  }
  if (y - r < 0) {
    y = r;
    vy *= -bounce;
  }
}
