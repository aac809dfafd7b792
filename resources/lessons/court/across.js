const r = 5;
let x = 60;
let speedX = 2;
let directionX = 1;

function frame() {
  x += speedX * directionX;
  if (x < r || x > width - r) {
    x = constrain(x,
      r, width - r);
    directionX = -directionX;
  }
}
