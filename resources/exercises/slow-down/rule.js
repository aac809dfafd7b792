const friction = 0.98;
const r = 20;
let x = 160, y = 300;
let vx = 16, vy = -7;

function frame() {
  vx -= 0.1;
  vy -= 0.1;
  x += vx;
  y += vy;
  if (x < r || x > width - r) {
    x = constrain(x, r, width - r);
    vx = -vx;
  }
  if (y < r || y > height - r) {
    y = constrain(y, r, height - r);
    vy = -vy;
  }
}
