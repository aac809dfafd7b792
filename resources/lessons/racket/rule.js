const r = 5;
const racketWidth = 60;
const racketHeight = 20;
const goalX = 125;
const goalWidth = 70;
let x = 60, y = 40;
let speedX = 2, speedY = 2;
let directionX = 1;
let directionY = 1;
let racketX = width / 2;
let gameOver = false;
let wasPressed = false;
let score = 0;

function moveBall() {
  x += speedX * directionX;
  y += speedY * directionY;
  if (x < r || x > width - r) {
    x = constrain(x,
      r, width - r);
    directionX = -directionX;
    speedX = random(2, 5);
  }
  if (y < r) {
    y = r;
    directionY = 1;
    speedY = random(2, 5);
    checkGoal();
  }
  checkRacket();
  if (y > height - r)
    gameOver = true;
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

function checkRacket() {
  const top =
    height - racketHeight;
  const reach =
    racketWidth / 2 + r;
  const offset = x - racketX;
  if (y + r > top &&
      abs(offset) < reach) {
    y = top - r;
    directionY = -1;
  }
}

function checkGoal() {
  const half = goalWidth / 2;
  if (abs(x - goalX) < half)
    score += 1;
}

function serve() {
  gameOver = false;
  x = random(r, width - r);
  y = r;
  speedX = 2;
  speedY = 2;
  directionY = 1;
  score = 0;
}

function frame() {
  moveRacket();
  if (!gameOver) moveBall();
  const released =
    wasPressed && !mousePressed;
  wasPressed = mousePressed;
  if (gameOver && released)
    serve();
}
