const stiffness = 0.07;
const anchorX = width / 2;
const anchorY = height / 2;
const r = 50;
let x = width / 2;
let y = height / 2;
let vx = 0;
let vy = 0;
let held = false;

function frame() {
  grab();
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
