const rate = 30, dt = 1 / rate;
const gravity = 9.8;
let x = 1, y = 11;
let vx = 6, vy = -11.5;

function frame() {
  x += vx * dt;
  y += vy * dt;
  vy += gravity * dt;
  if (y > 11) {
    x = 1;
    y = 11;
    vy = -11.5;
  }
}
