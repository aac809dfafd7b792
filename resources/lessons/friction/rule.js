const r = 50;
const bounce = 1;
const friction = 0.98;
const speed = 20;
const angle = round(random(0, 360));
const rad = radians(angle);
let x = width / 2, y = height / 2;
let vx = cos(rad) * speed;
let vy = sin(rad) * speed;
let aiming = false;

function frame() {
  strike();
  vx *= friction;
  vy *= friction;
  x += vx;
  y += vy;
  walls();
}

function strike() {
  if (aiming && !mousePressed) {
    vx = (x - mouseX) / 10;
    vy = (y - mouseY) / 10;
  }
  aiming = mousePressed;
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
