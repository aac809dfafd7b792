const angle = 30;
const speed = 6;
let x = width / 2, y = height / 2;
let vx = 0, vy = 0;

function frame() {
  vx = cos(angle) * speed;
  vy = sin(angle) * speed;
  x += vx;
  y += vy;
  if (frameCount % 40 == 39) {
    x = width / 2;
    y = height / 2;
  }
}
