// Water
//ja 水面
// Each column is a spring that pulls its neighbours. Click to drop a stone.
//ja 水の柱は、となりを引っぱるばねです。クリックすると石が落ちます。
float stiffness = 0.004;
float spread = 0.3;
float damping = 0.99;
float[] level = new float[129];
float[] speed = new float[129];
PVector stone = new PVector(230, -20);
float fall = 0;

void setup() {
  size(640, 480);
  noStroke();
}

void draw() {
  for (int i = 0; i < level.length; i++) {
    float around = level[max(i - 1, 0)] + level[min(i + 1, 128)];
    speed[i] += spread * (around - 2 * level[i]) - stiffness * level[i];
    speed[i] *= damping;
  }
  for (int i = 0; i < level.length; i++) {
    level[i] += speed[i];
  }
  fall = stone.y < 270 ? fall + 0.4 : max(fall * 0.9, 3);
  if (stone.y < 270 && stone.y + fall >= 270) {
    for (int i = 0; i < level.length; i++) {
      speed[i] += fall * exp(-sq(i * 5 - stone.x) / 600);
    }
  }
  stone.y += fall;
  if (stone.y > 520) drop(random(80, 560), -20);

  background(255, 222, 180);
  fill(255, 140, 90);
  circle(500, 120, 110);
  fill(70, 60, 80);
  circle(stone.x, stone.y, 40);
  fill(20, 110, 200, 200);
  beginShape();
  for (int i = 0; i < level.length; i++) {
    vertex(i * 5, 290 + level[i]);
  }
  vertex(width, height);
  vertex(0, height);
  endShape(CLOSE);
}

void drop(float x, float y) {
  stone.set(x, y);
  fall = 0;
}

void mousePressed() {
  drop(mouseX, min(mouseY, 200));
}
