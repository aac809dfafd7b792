const particles = [];
let sum = 0;

class Particle {
  constructor() {
    this.x = width / 2;
    this.y = height / 3;
    this.vx = random(-6, 6);
    this.vy = random(-8, 2);
    this.life = random(100, 255);
  }
  update() {
    this.vy += 0.1;
    this.x += this.vx;
    this.y += this.vy;
    this.life -= 2;
  }
  show() {
    fill(255, this.life, 60, this.life);
    circle(this.x, this.y, 8);
  }
}

function setup() {
  createCanvas(1280, 720);
  noStroke();
  for (let i = 0; i < 10000; i++) particles.push(new Particle());
}

function draw() {
  background(20);
  sum = 0;
  for (let i = 0; i < particles.length; i++) {
    const particle = particles[i];
    particle.update();
    particle.show();
    sum += particle.y;
    if (particle.life < 0) particles[i] = new Particle();
  }
}
