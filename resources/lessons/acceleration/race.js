const r = 5;
const a = 0.1;
let x = 5;
let vx = 1;
let steadyX = 5;

function frame() {
  vx += a;
  x += vx;
  steadyX += 3;
}
