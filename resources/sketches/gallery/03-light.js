// Light and shadow
//ja 光と影
// Each ray stops at the nearest wall. Move the lamp.
//ja 光線は、いちばん近い壁で止まります。ランプを動かしてみましょう。
let rays = 360;
const walls = [
  [90, 80, 230, 130], [420, 60, 540, 170], [540, 170, 450, 200],
  [110, 300, 110, 410], [110, 410, 230, 410], [330, 340, 400, 420],
  [480, 310, 580, 310], [300, 110, 340, 70]
];

function setup() {
  createCanvas(640, 480);
}

function draw() {
  const x = mouseX + 20 * cos(frameCount / 30);
  const y = mouseY + 20 * sin(frameCount / 30);
  background(14, 16, 36);
  noStroke();
  // Three pools of light, the smallest brightest.
  //ja 光の輪を3つ重ねると、中心ほど明るくなります。
  const lengths = [];
  for (let i = 0; i < rays; i++) {
    lengths.push(cast(x, y, TWO_PI * i / rays));
  }
  for (const reach of [800, 230, 120]) {
    fill(255, 215, 110, 120);
    beginShape();
    for (let i = 0; i < rays; i++) {
      const far = min(lengths[i], reach);
      vertex(x + far * cos(TWO_PI * i / rays), y + far * sin(TWO_PI * i / rays));
    }
    endShape(CLOSE);
  }
  fill(255);
  circle(x, y, 18);
  stroke(130, 200, 255);
  strokeWeight(6);
  for (const [x1, y1, x2, y2] of walls) {
    line(x1, y1, x2, y2);
  }
}

function cast(x, y, angle) {
  const dx = cos(angle), dy = sin(angle);
  let nearest = 800;
  for (const [x1, y1, x2, y2] of walls) {
    const cross = dx * (y2 - y1) - dy * (x2 - x1);
    const t = ((x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1)) / cross;
    const u = ((x1 - x) * dy - (y1 - y) * dx) / cross;
    if (t > 0 && t < nearest && u >= 0 && u <= 1) {
      nearest = t;
    }
  }
  return nearest;
}
