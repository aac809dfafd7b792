const gravity = 1;
const r = 30;
let y = 50;
let vy = 0;

function frame() {
  y += vy;
  vy += gravity;
  if (y > height + r) {
    y = 50;
    vy = 0;
  }
}
