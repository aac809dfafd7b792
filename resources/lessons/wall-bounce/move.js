const r = 40;
let x = 507, y = 240;
let vx = 10;

function frame() {
  x += vx;
}
