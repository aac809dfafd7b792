const thrust = 0.2;
let x = 100, y = 240;
let vx = 1, vy = 0;

function frame() {
  if (keyRight) vx += thrust;
  if (keyLeft) vx -= thrust;
  if (keyUp) vy -= thrust;
  if (keyDown) vy += thrust;
  x += vx;
  y += vy;
  wrap();
}

function wrap() {
  if (x > width) x -= width;
  if (x < 0) x += width;
  if (y > height) y -= height;
  if (y < 0) y += height;
}
