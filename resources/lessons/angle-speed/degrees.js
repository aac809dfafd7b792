const r = 30;
const speed = 5;
const angle = 90;
let vx = cos(angle) * speed;
let vy = sin(angle) * speed;
let x = 320, y = 240;

function frame() {
  x += vx;
  y += vy;
  if (dist(x, y, 320, 240) > 200) {
    x = 320;
    y = 240;
  }
}
