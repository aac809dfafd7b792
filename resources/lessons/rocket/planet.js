const thrust = 0.2;
const gravity = 0.1;
const ground = 410;
let x = 100, y = 240;
let vx = 1, vy = 0;

function frame() {
  if (keyRight) vx += thrust;
  if (keyLeft) vx -= thrust;
  if (keyUp) vy -= thrust;
  if (keyDown) vy += thrust;
  vy += gravity;
  x += vx;
  y += vy;
  if (y > ground) {
    y = ground;
    vx = 0;
    vy = 0;
  }
  wrap();
}

function wrap() {
  if (x > width) x -= width;
  if (x < 0) x += width;
}
