const r = 40;
const bounce = 0.7;
let x = 320, y = 240;
let vx = 10;

function frame() {
  x += vx;
  if (x + r > width) {
    x = width - r;
    vx *= -bounce;
  }
  if (x - r < 0) {
    x = r;
    vx *= -bounce;
  }
}
