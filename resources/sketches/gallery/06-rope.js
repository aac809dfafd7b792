// A rope
//ja ロープ
// Each knot only keeps its distance. Swing it about.
//ja 結び目は、となりとの距離を保つだけです。振り回してみましょう。
let gravity = 0.3;
let gap = 9;
const knots = [];

function setup() {
  createCanvas(640, 480);
  colorMode(HSB);
  for (let i = 0; i < 32; i++) {
    const pos = createVector(320 + i * gap, 110);
    knots.push({ pos: pos, vel: createVector(0, 0) });
  }
}

function draw() {
  const before = knots.map(knot => knot.pos.copy());
  for (const knot of knots) {
    knot.vel.y += gravity;
    knot.pos.add(knot.vel);
  }
  for (let turn = 0; turn < 25; turn++) {
    knots[0].pos.set(mouseX, mouseY - 130);
    for (let i = 1; i < knots.length; i++) {
      keepApart(knots[i - 1].pos, knots[i].pos);
    }
  }
  // A knot's velocity is how far it really went.
  //ja 実際に動いた分が、その結び目の速度になります。
  for (let i = 0; i < knots.length; i++) {
    knots[i].vel = p5.Vector.sub(knots[i].pos, before[i]).mult(0.995);
  }

  background(40, 12, 100);
  strokeWeight(11);
  for (let i = 1; i < knots.length; i++) {
    const a = knots[i - 1].pos, b = knots[i].pos;
    stroke((330 + i * 7) % 360, 75, 90);
    line(a.x, a.y, b.x, b.y);
  }
  noStroke();
  fill(220, 50, 30);
  circle(knots[0].pos.x, knots[0].pos.y, 22);
  circle(knots.at(-1).pos.x, knots.at(-1).pos.y, 40);
}

function keepApart(a, b) {
  const between = p5.Vector.sub(b, a);
  between.setMag((between.mag() - gap) / 2);
  a.add(between);
  b.sub(between);
}
