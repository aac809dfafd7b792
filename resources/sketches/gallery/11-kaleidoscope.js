// Kaleidoscope
//ja 万華鏡
// Draw with the mouse. Any key clears it.
//ja マウスで線をかきましょう。キーを押すと消えます。
let mirrors = 8;
let pen;

function setup() {
  createCanvas(640, 480);
  colorMode(HSB);
  background(260, 50, 12);
  pen = createVector(0, 0);
}

function draw() {
  const before = pen.copy();
  const hand = createVector(mouseX - width / 2, mouseY - height / 2);
  // The pen circles round your hand.
  //ja ペンは、手のまわりを回ります。
  hand.add(p5.Vector.fromAngle(frameCount * 0.11, 230 * sin(frameCount * 0.023)));
  pen.lerp(hand, 0.3);

  translate(width / 2, height / 2);
  stroke(frameCount * 1.5 % 360, 65, 100);
  strokeWeight(3);
  for (let i = 0; i < mirrors; i++) {
    rotate(TWO_PI / mirrors);
    line(before.x, before.y, pen.x, pen.y);
    line(before.x, -before.y, pen.x, -pen.y);
  }
}

function keyPressed() {
  background(260, 50, 12);
}
