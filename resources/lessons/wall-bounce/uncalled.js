const r = 40;
const bounce = 1;
let x = 120, y = 120;
let vx = 9, vy = 6;

function frame() {
  x += vx;
  y += vy;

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
