// My sketch
//ja マイスケッチ
let x = 100;
let speed = 3;

function setup() {
  createCanvas(640, 480);
}

function draw() {
  x += speed;
  if (x < 40 || x > width - 40) {
    speed = -speed;
  }

  background(25, 35, 70);
  noStroke();
  // Drag a number sideways, or click a colour.
  //ja 数を左右にドラッグしたり、色をクリックしたりしてみましょう。
  fill(255, 180, 40);
  ellipse(x, 240, 80, 80);
}
