const gravity = 1;
const r = 50, bounce = 0.9;
const speed = 20;
const angle = random(360);
let x = width / 2, y = height / 2;
let vx = cos(radians(angle)) * speed;
let vy = sin(radians(angle)) * speed;

function frame() {
  x += vx;
  y += vy;
  if (x < r || x > width - r) {
    x = constrain(x, r, width - r);
    vx *= -bounce;
  }
  if (y < r || y > height - r) {
    y = constrain(y, r, height - r);
    vy *= -bounce;
  }
}
