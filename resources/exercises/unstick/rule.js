const r = 40;
const bounce = 0.7;
let x = width / 2, y = height / 2;
let vx = random(-20, 20);
let vy = random(-20, 20);

function frame() {
  x += vx;
  y += vy;
  if (x > width - r) vx *= -bounce;
  if (x < r) vx *= -bounce;
  if (y > height - r) vy *= -bounce;
  if (y < r) vy *= -bounce;
}
