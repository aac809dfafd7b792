const r = 5;
const gravity = 1.8;
const damping = 0.95;
let y = 0, vy = 0;

function frame() {
  vy += gravity;
  y += vy;
  if (y > height - r) {
    y = height - r;
    vy = -vy * damping;
  }
}
