let y = 0, speed = 0, sum = 0;

function setup() {
  createCanvas(400, 400);
}

function draw() {
  background(220);
  speed += 0.5;
  y += speed;
  if (y > height) speed *= -0.9;
  circle(200, y, 30);
  sum += y;
}
