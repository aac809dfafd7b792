let turn = 0;
const sparks = [];

function setup() {
  createCanvas(320, 240);
  background("ivory");
}

function draw() {
  background(255, 40);
  turn += 0.05;
  sparks.push({ at: createVector(mouseX, mouseY), by: createVector(random(-2, 2), randomGaussian()) });
  for (const { at, by } of sparks) {
    noStroke();
    fill(255 * noise(at.x / 50), 90, 160, 120);
    circle(at.add(by).x, at.y, 9);
  }
  push();
  translate(60, 60);
  rotate(turn);
  rectMode(CENTER);
  stroke("navy");
  strokeWeight(4);
  fill("gold");
  rect(0, 0, 60, 40, 8);
  arc(0, 0, 50, 30, 0, 4, PIE);
  pop();
  stroke(0);
  strokeWeight(3);
  noFill();
  bezier(10, 230, 40, 120, 120, 260, 150, 170);
  beginShape();
  for (let x = 170; x < 320; x += 20) curveVertex(x, 200 + 25 * sin(x + turn));
  endShape();
  const tile = createGraphics(20, 20);
  tile.background("teal");
  tile.triangle(0, 20, 10, 0, 20, 20);
  image(tile, 240, 20, 60, 60);
  loadPixels();
  for (let i = 0; i < 4 * width * 8; i += 4) pixels[i] = 255 - pixels[i + 1];
  updatePixels();
}
