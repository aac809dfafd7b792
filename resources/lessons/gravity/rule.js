const gravity = 1;
const bounce = 0.9;
const r = 50, speed = 20;
const angle = random(360);
let x = width / 2, y = height / 2;
let vx = cos(radians(angle)) * speed;
let vy = sin(radians(angle)) * speed;

function frame() {
  x += vx;
  y += vy;
  walls();
  vy += gravity;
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
