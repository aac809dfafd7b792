let x = 5, vx = 1;
let a = 0.1;
const r = 5;

function frame() {
  if (vx > 0) vx += a;
  else vx -= a;
  x += vx;
  if (x > width - r) {
    x = width - r;
    vx = -1;
  }
  if (x < r) {
    x = r;
    vx = 1;
  }
}
