const r = 5;
let x = 5;
let vx = 1;

function frame() {
  x += vx;
}
