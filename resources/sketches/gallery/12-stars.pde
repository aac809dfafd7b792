// Through the stars
//ja 星の海へ
// Far things look small: divide by z. Hold the button for more speed.
//ja 遠いものは小さく見えます。z で割るだけです。ボタンを押し続けると加速します。
float speed = 6;
PVector[] stars = new PVector[500];

void setup() {
  size(640, 480);
  for (int i = 0; i < stars.length; i++) {
    stars[i] = new PVector(random(-900, 900), random(-700, 700), random(50, 1000));
  }
}

void draw() {
  speed = lerp(speed, mousePressed ? 30 : 6, 0.05);
  background(6, 8, 28);
  translate(mouseX * 0.4 + 192, mouseY * 0.4 + 144);
  for (PVector star : stars) {
    star.z -= speed;
    if (star.z < 50) star.z += 950;
    float near = 300 / star.z;
    float far = 300 / (star.z + speed * 4);
    stroke(150 + star.x / 9, 210, 255, 330 - star.z * 0.3);
    strokeWeight(near * 3);
    line(star.x * far, star.y * far, star.x * near, star.y * near);
  }
}
