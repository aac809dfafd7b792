// Pendulum waves
//ja 振り子の波
// Each swings a little faster than the next. Wait for them to line up.
//ja 短い振り子ほど速く振れます。もう一度そろうまで待ってみましょう。
int count = 16;
float gravity = 0.9;
float[] lengths = new float[count];
float[] angles = new float[count];
float[] spins = new float[count];

void setup() {
  size(640, 480);
  colorMode(HSB, 360, 100, 100);
  for (int i = 0; i < count; i++) {
    // A quarter of the length swings twice as often.
    //ja 長さが4分の1なら、振れる回数は2倍です。
    lengths[i] = 420 * sq(18.0 / (18 + i));
    angles[i] = 0.6;
  }
}

void draw() {
  background(230, 50, 14);
  translate(width / 2, 20);
  for (int i = 0; i < count; i++) {
    spins[i] -= gravity / lengths[i] * sin(angles[i]);
    angles[i] += spins[i];
    float x = lengths[i] * sin(angles[i]);
    float y = lengths[i] * cos(angles[i]);
    stroke(230, 25, 50);
    line(0, 0, x, y);
    noStroke();
    fill(i * 20, 70, 100);
    circle(x, y, 34 - i);
  }
}
