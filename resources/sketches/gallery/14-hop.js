// Hop
//ja ジャンプ
// Click or press a key to fly through the gaps.
//ja クリックかキーで羽ばたいて、すき間を通りぬけましょう。
let gravity = 0.35;
let flap = -6.5;
let gap = 170;
let y = 240;
let vy = 0;
let score = 0;
let best = 0;
let flying = false;
const gates = [{ x: 420, y: 210 }, { x: 780, y: 300 }];

function setup() {
  createCanvas(640, 480);
}

function draw() {
  vy = flying ? vy + gravity : (240 - y) * 0.1 + sin(frameCount * 0.1);
  y += vy;
  background(150, 215, 245);
  noStroke();
  for (const gate of gates) {
    gate.x -= 3;
    if (gate.x < -40) {
      gate.x += 720;
      gate.y = random(130, 350);
      score += flying ? 1 : 0;
    }
    const hits = abs(gate.x - 140) < 55 && abs(gate.y - y) > gap / 2 - 16;
    flying = flying && !hits && y < height;
    fill(40, 160, 110);
    rect(gate.x - 38, -20, 76, gate.y - gap / 2 + 20, 14);
    rect(gate.x - 38, gate.y + gap / 2, 76, height, 14);
  }
  best = max(best, score);
  fill(flying ? '#ffc21a' : '#fff0b8');
  circle(140, y, 40);
  fill(240, 100, 50);
  triangle(156, y - 5, 172, y + vy, 156, y + 7);
  fill(20, 40, 70);
  circle(147, y - 6, 7);
  textSize(32);
  text(score + '  ★ ' + best, 20, 44);
}

function mousePressed() {
  score = flying ? score : 0;
  flying = true;
  vy = flap;
}

function keyPressed() {
  mousePressed();
}
