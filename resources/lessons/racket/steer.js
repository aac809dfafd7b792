const r = 5;
const racketWidth = 60;
const racketHeight = 20;
let x = 60, y = 40;
let speedX = 2, speedY = 2;
let directionX = 1;
let directionY = 1;
let racketX = width / 2;

function moveBall() {
  x += speedX * directionX;
  y += speedY * directionY;
  if (x < r || x > width - r) {
    x = constrain(x,
      r, width - r);
    directionX = -directionX;
    speedX = random(2, 5);
  }
  if (y < r || y > height - r) {
    y = constrain(y,
      r, height - r);
    directionY = -directionY;
    speedY = random(2, 5);
  }
}

function moveRacket() {
  if (mouseX != pmouseX)
    racketX = mouseX;
  if (keyLeft) racketX -= 5;
  if (keyRight) racketX += 5;
  const half = racketWidth / 2;
  racketX = constrain(racketX,
    half, width - half);
}

function frame() {
  moveRacket();
  moveBall();
}
