const stiffness = 0.07;
const anchorX = width / 2;
const anchorY = height / 2;
const r = 50;
let x = width / 2, y = height / 2;
let vx = 0, vy = 0, held = false;

function frame() {
  grab();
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
