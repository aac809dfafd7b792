// My sketch
//ja マイスケッチ
float x = 100;
float speed = 3;

void setup() {
  size(640, 480);
}

void draw() {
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
