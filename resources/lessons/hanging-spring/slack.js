const r = 5, ground = 165;
const rest = 50;
const stiffness = 0.15;
const mass = 10;
const damping = 0.98;
const gravity = 0.9;
let y = rest, vy = 0;

function frame() {
  let stretch = y - rest;
  let force = -stretch * stiffness;

  vy += gravity;
  vy *= damping;
  y += vy;
  if (y > ground - r) {
    y = ground - r;
    vy = 0;
  }
}
