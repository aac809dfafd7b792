let x = 5, vx = 1;
let a = 0.1;
const r = 5;

function frame() {
  vx += a;
  x += vx;
}
