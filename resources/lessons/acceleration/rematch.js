const r = 5;
const a = 0.04;
let x = 5;
let vx = 0.5;
let steadyX = 5;

function frame() {

  x += vx;
  steadyX += 1.5;
  if (x > width) x = width;
  if (steadyX > width) {
    x = 5;
    vx = 0.5;
    steadyX = 5;
  }
}
