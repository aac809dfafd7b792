let sum = 0;

function branch(x, y, angle, length) {
  const endX = x + length * Math.cos(angle), endY = y + length * Math.sin(angle);
  line(x, y, endX, endY);
  sum++;
  if (length < 2) return;
  branch(endX, endY, angle - 0.4 - frameCount / 500, length * 0.73);
  branch(endX, endY, angle + 0.5, length * 0.73);
}

function setup() {
  createCanvas(640, 360);
}

function draw() {
  background(255);
  branch(width / 2, height, -Math.PI / 2, 100);
}
