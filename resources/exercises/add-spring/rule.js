const anchorX = 320, anchorY = 240;
const stiffness = 0.03;
const friction = 0.98;
let x = 110, y = 130;
let vx = -1, vy = 6;

function frame() {
  x += vx;
  y += vy;

  vx *= friction;
  vy *= friction;
}
