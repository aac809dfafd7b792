// Painted by the wind
//ja 風がかく絵
// The canvas is never cleared, and you can still rewind it.
//ja 画面は一度も消しません。それでも巻き戻せます。
let swirl = 0.004;
let speed = 1.6;
const brushes = [];

function setup() {
  createCanvas(640, 480);
  colorMode(HSB);
  background(255, 60, 12);
  for (let i = 0; i < 250; i++) {
    brushes.push(createVector(random(width), random(height)));
  }
}

function draw() {
  strokeWeight(1.5);
  for (const pos of brushes) {
    // noise() gives nearby places nearly the same wind.
    //ja noise() は、近い場所には近い値を返します。
    const wind = noise(pos.x * swirl, pos.y * swirl);
    const step = p5.Vector.fromAngle(wind * 4 * PI, speed);
    stroke((wind * 400 + frameCount / 6) % 360, 60, 100, 0.5);
    line(pos.x, pos.y, pos.x + step.x, pos.y + step.y);
    pos.add(step);
    if (random() < 0.01) {
      pos.set(random(width), random(height));
    }
  }
}
