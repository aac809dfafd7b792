const r = 5, fastest = 5;
let x = 60, y = 110;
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
    speedX = random(2, fastest);
  }
  if (y < r || y > height - r) {
    y = constrain(y,
      r, height - r);
    directionY = -directionY;
    speedY = random(2, fastest);
  }
}
