const r = 50;
const gravity = 2;
const bounce = 0.9;
let x = width / 2, y = height / 2;
let vx = 0, vy = 0;
let held = false;
let wasPressed = false;

function frame() {
  if (mousePressed && onBall()) {
    held = true;
  }
  if (wasPressed && !mousePressed) {
    if (onStage()) held = false;
  }
  wasPressed = mousePressed;
  if (held) {
    x = mouseX;
    y = mouseY;
    vx = mouseX - pmouseX;
    vy = mouseY - pmouseY;
  } else {
    x += vx;
    y += vy;
    walls();
    vy += gravity;
  }
}

function onBall() {
  const d = dist(x, y, mouseX, mouseY);
  return d <= r;
}

function onStage() {
  return mouseX > 0 && mouseX < width
    && mouseY > 0 && mouseY < height;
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
