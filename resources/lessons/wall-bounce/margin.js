const r = 40;
const margin = 0;
let x = 320, y = 240;
let vx = 8;

function frame() {
  x += vx;
  if (x > width - margin) vx = -8;
  if (x < margin) vx = 8;
}
