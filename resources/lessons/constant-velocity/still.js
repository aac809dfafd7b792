const r = 5;
let x = 5;
let vx = 1;

function frame() {

  if (x > width) x = 0;
  if (x < 0) x = width;
}
