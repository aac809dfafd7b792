const stiffness = 0.07;
const anchorX = width / 2;
const anchorY = height / 2;
const r = 50, bounce = 0.9;
let x = width / 2, y = height / 2;
let vx = 0, vy = 0, held = false;

function frame() {
  grab();
  if (held) return;
  walls();
}

function grab() {
  const d = dist(x, y, mouseX, mouseY);
  if (d <= r) held = true;
  if (!mousePressed) held = false;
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
