const r = 40;
const bounce = 0.7;
let x = width / 2, y = height / 2;
let vx = random(-20, 20);
let vy = random(-20, 20);

function frame() {
  x += vx;
  y += vy;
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
