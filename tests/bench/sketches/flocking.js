// With a class of its own for vectors, so that neither side's library does the work.
class Vec {
  constructor(x, y) { this.x = x; this.y = y; }
  add(v) { this.x += v.x; this.y += v.y; return this; }
  minus(v) { return new Vec(this.x - v.x, this.y - v.y); }
  mult(n) { this.x *= n; this.y *= n; return this; }
  mag() { return Math.sqrt(this.x * this.x + this.y * this.y); }
  limit(most) { const size = this.mag(); return size > most ? this.mult(most / size) : this; }
}

class Boid {
  constructor() {
    this.at = new Vec(random(0, 640), random(0, 360));
    this.by = new Vec(random(-1, 1), random(-1, 1));
  }
  steer(others) {
    const apart = new Vec(0, 0), along = new Vec(0, 0), towards = new Vec(0, 0);
    for (const other of others) {
      const gap = this.at.minus(other.at), distance = gap.mag();
      if (other === this || distance > 50) continue;
      along.add(other.by);
      towards.add(other.at.minus(this.at));
      if (distance < 25) apart.add(gap.mult(1 / distance));
    }
    this.by.add(apart.limit(0.08)).add(along.limit(0.05)).add(towards.limit(0.04)).limit(3);
    this.at.add(this.by);
    this.at.x = (this.at.x + width) % width;
    this.at.y = (this.at.y + height) % height;
  }
}

const boids = [];
let sum = 0;

function setup() {
  createCanvas(640, 360);
  for (let i = 0; i < 200; i++) boids.push(new Boid());
}

function draw() {
  background(255);
  for (const boid of boids) {
    boid.steer(boids);
    circle(boid.at.x, boid.at.y, 6);
    sum += boid.at.x;
  }
}
