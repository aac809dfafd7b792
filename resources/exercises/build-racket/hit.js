const r = 5;
let x = 60, y = 40;
let speedX = 2, speedY = 2;
let directionX = 1, directionY = 1;
const racketWidth = 60;
const racketHeight = 20;
let racketX = width / 2;
let gameOver = false;
let wasPressed = false;
const goalX = 125, goalWidth = 70;
let score = 0;

function frame() {
  const half = racketWidth / 2;
  racketX = constrain(mouseX, half,
                      width - half);
  if (!gameOver) moveBall();
}

function moveBall() {
  x += speedX * directionX;
  y += speedY * directionY;
  if (x < r || x > width - r) {
    x = constrain(x, r, width - r);
    directionX = -directionX;
    speedX = random(2, 5);
  }
  if (y < r) {
    y = r;
    directionY = 1;
    speedY = random(2, 5);
  }
  const top = height - racketHeight;
  const half = racketWidth / 2;
  if (y + r > top &&
      abs(x - racketX) < half + r) {
    y = top - r;
    directionY = -1;
  }
  if (y > height) gameOver = true;
}
