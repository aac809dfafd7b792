const thrust = 0.2;
const gravity = 0.1;
const ground = 410;
let x = 320, y = 410;
let vx = 0, vy = 0;

function frame() {
  vy += gravity;

  y += vy;
  if (y > ground || y < -200) {
    y = ground;
    vy = 0;
  }
}
