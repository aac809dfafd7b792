const r = 5;
const a = 0.1;
let x = 5;
let vx = 1;

function frame() {
  vx += a;
  x += vx;
  if (x >= width) {
    vx = 1;
    x = 5;
  }
}
