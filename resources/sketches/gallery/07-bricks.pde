// Bricks
//ja ブロックくずし
// Move the racket with the mouse, and clear them all.
//ja マウスでラケットを動かして、全部のブロックを消しましょう。
PVector pos = new PVector(320, 400);
PVector vel = new PVector(2, -5);
boolean[] gone = new boolean[50];
int score = 0;
int lives = 3;

void setup() {
  size(640, 480);
  colorMode(HSB, 360, 100, 100);
}

void draw() {
  boolean over = lives == 0 || score == gone.length;
  if (!over) moveBall();
  background(250, 45, 16);
  noStroke();
  for (int i = 0; i < gone.length; i++) {
    fill(i / 10 * 45, 65, 100);
    if (!gone[i]) rect(i % 10 * 64 + 2, i / 10 * 26 + 62, 60, 22, 5);
  }
  fill(0, 0, 100);
  rect(mouseX - 55, 440, 110, 14, 7);
  circle(pos.x, pos.y, 18);
  textSize(26);
  text(score + " / 50", 16, 38);
  for (int i = 0; i < lives; i++) circle(612 - i * 26, 30, 16);
  if (over) text(lives > 0 ? "CLEAR!" : "GAME OVER", 255, 300);
}

void moveBall() {
  pos.add(vel);
  if (pos.x < 9) vel.x = abs(vel.x);
  if (pos.x > width - 9) vel.x = -abs(vel.x);
  if (pos.y < 9) vel.y = abs(vel.y);
  if (pos.y > 431 && pos.y < 450 && abs(pos.x - mouseX) < 64) {
    vel.set((pos.x - mouseX) / 50, -1).setMag(5.5 + score * 0.06);
  }
  int brick = floor((pos.y - 60) / 26) * 10 + constrain(int(pos.x / 64), 0, 9);
  if (brick >= 0 && brick < gone.length && !gone[brick]) {
    gone[brick] = true;
    vel.y = -vel.y;
    score++;
  }
  if (pos.y > height + 150) {
    lives--;
    pos.set(mouseX, 425);
    vel.set(2, -5);
  }
}

void mousePressed() {
  if (lives > 0 && score < gone.length) return;
  gone = new boolean[50];
  score = 0;
  lives = 3;
}
