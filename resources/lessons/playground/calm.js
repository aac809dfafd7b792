const r = 36;
const bounce = 0.9;
const gravity = 1;
const stiffness = 0.02;
const friction = 0.98;
const anchorX = 320, anchorY = 200;
let x = 100, y = 444;
let vx = 0, vy = 0;
let held = false;

function frame() {
  x += vx;
  y += vy;

  // Walls
  walls();

  // Gravity
  vy += gravity;

  // Wind


  // Friction
  vx *= friction;
  vy *= friction;

  grab();
}

function grab() {
  const d = dist(x, y,
                 mouseX, mouseY);
  if (d <= r * 1.5) held = true;
  if (!mousePressed) held = false;
  if (held) {
    x = mouseX;
    y = mouseY;
    vx = mouseX - pmouseX;
    vy = mouseY - pmouseY;
  }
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
