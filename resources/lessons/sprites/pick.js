const cell = 0;
let x = 200;

function frame() {
  x += 4;
  if (x > width + 90) x = -90;
}
