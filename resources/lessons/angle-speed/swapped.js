const r = 50;
const bounce = 1;
const speed = 20;
const angle = 20;
const rad = radians(angle);
let vx = sin(rad) * speed;
let vy = cos(rad) * speed;
let x = width / 2, y = height / 2;

function frame() {
  x += vx;
  y += vy;
  walls();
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
