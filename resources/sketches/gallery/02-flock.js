// A flock
//ja 鳥の群れ
// No bird leads. Hold the button to scare them.
//ja リーダーはいません。ボタンを押し続けると、鳥が逃げます。
let sight = 55;
let follow = 0.006;
let gather = 0.0004;
let avoid = 1.2;
const birds = [];

function setup() {
  createCanvas(640, 480);
  colorMode(HSB);
  for (let i = 0; i < 70; i++) {
    const pos = createVector(random(width), random(height));
    birds.push({ pos: pos, vel: p5.Vector.random2D() });
  }
}

function draw() {
  background(205, 60, 22);
  noStroke();
  for (const bird of birds) {
    steer(bird);
    bird.pos.add(bird.vel);
    bird.pos.x = (bird.pos.x + width) % width;
    bird.pos.y = (bird.pos.y + height) % height;
    push();
    translate(bird.pos.x, bird.pos.y);
    rotate(bird.vel.heading());
    fill(180 + degrees(bird.vel.heading()), 50, 100);
    quad(12, 0, -9, 8, -4, 0, -9, -8);
    pop();
  }
}

function steer(bird) {
  for (const other of birds) {
    const dx = other.pos.x - bird.pos.x;
    const dy = other.pos.y - bird.pos.y;
    const far = dx * dx + dy * dy;
    if (other != bird && far < sight * sight) {
      const pull = gather - avoid / (far + 20) * (far < 700);
      bird.vel.add(dx * pull, dy * pull);
      bird.vel.lerp(other.vel, follow * 3);
    }
  }
  const away = createVector(bird.pos.x - mouseX, bird.pos.y - mouseY);
  if (mouseIsPressed && away.mag() < 110) {
    bird.vel.add(away.setMag(0.5));
  }
  bird.vel.setMag(2.5);
}
