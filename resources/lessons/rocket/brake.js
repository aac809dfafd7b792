const thrust = 0.2;
let x = 100, y = 240;
let vx = 1, vy = 0;

function frame() {
  if (keyRight) vx += thrust;
  if (keyLeft) vx -= thrust;
  x += vx;
  wrap();
}

function wrap() {
  if (x > width) x -= width;
  if (x < 0) x += width;
}
