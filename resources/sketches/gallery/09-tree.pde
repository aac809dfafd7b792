// A cherry tree
//ja 桜の木
// A branch is a stick with two smaller branches on it.
//ja 枝とは、先に小さな枝が2本ついた棒のことです。
float spread = 0.42;
float shrink = 0.76;
float breeze = 0;

void setup() {
  size(640, 480);
}

void draw() {
  float wanted = (mouseX - width / 2) * 0.0003 + 0.03 * sin(frameCount * 0.03);
  breeze = lerp(breeze, wanted, 0.05);
  background(200, 228, 250);
  noStroke();
  fill(130, 195, 120);
  ellipse(320, 520, 900, 160);
  translate(320, 455);
  branch(105, 8);
}

void branch(float tall, int forks) {
  stroke(85, 55, 50);
  strokeWeight(tall * tall / 700 + 0.5);
  line(0, 0, 0, -tall);
  translate(0, -tall);
  if (forks < 2) {
    noStroke();
    fill(255, 165 + forks * 45, 205, 190);
    circle(0, 0, 17);
  }
  for (int side = -1; side <= 1 && forks > 0; side += 2) {
    pushMatrix();
    rotate(side * spread + breeze);
    branch(tall * (shrink + side * 0.03), forks - 1);
    popMatrix();
  }
}
