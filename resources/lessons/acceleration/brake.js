const r = 5;
const a = -0.1;
let x = 5;
let vx = 4;

function frame() {
  vx += a;
  x += vx;
  if (x >= width || x < 0) {
    vx = 4;
    x = 5;
  }
}
