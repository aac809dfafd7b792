// Fireworks
//ja 花火
// Click to set one off yourself.
//ja クリックすると、自分でも打ち上げられます。
let gravity = 0.03;
let drag = 0.97;
let sparks = [];

function setup() {
  createCanvas(640, 480);
  colorMode(HSB);
  background(235, 70, 8);
}

function draw() {
  // A thin veil makes the old sparks fade.
  //ja うすい幕を重ねて、古い火花を少しずつ消します。
  background(235, 70, 8, 0.12);
  if (frameCount % 35 == 1) {
    burst(random(120, 520), random(100, 260));
  }
  for (const spark of sparks) {
    spark.vel.y += gravity;
    spark.vel.mult(drag);
    const before = spark.pos.copy();
    spark.pos.add(spark.vel);
    spark.life -= 1;
    stroke(spark.tone, 70, 100, spark.life / 40);
    strokeWeight(2.5);
    line(before.x, before.y, spark.pos.x, spark.pos.y);
  }
  sparks = sparks.filter(spark => spark.life > 0);
}

function burst(x, y) {
  const tone = random(300);
  for (let i = 0; i < 120; i++) {
    const vel = p5.Vector.random2D();
    vel.mult(5 * sqrt(random()));
    sparks.push({
      pos: createVector(x, y),
      vel: vel,
      tone: tone + vel.mag() * 12,
      life: random(60, 110)
    });
  }
}

function mousePressed() {
  burst(mouseX, mouseY);
}
