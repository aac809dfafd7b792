const r = 5;
let x = 125, y = 5;
let speedX = 2, speedY = 2;
let directionX = 1;
let directionY = 1;

function frame() {
  x += speedX * directionX;
  y += speedY * directionY;
  if (x < r || x > width - r) {
    x = constrain(x,
      r, width - r);
    directionX = -directionX;
  }
  if (y < r || y > height - r) {
    y = constrain(y,
      r, height - r);
    directionY = -directionY;

  }
}
