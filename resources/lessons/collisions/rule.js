const count = 200, bounce = 1;
const r =
  min(40, 120 / sqrt(count));
let balls = [];
for (let i = 0; i < count; i++) {
  const left = i % 2 == 0;
  const x = random(width / 2 - r);
  const t = random(TWO_PI);
  const speed = left ? 3 : 0;
  balls.push({
    pos: vec(left ? x : width - x,
             random(height)),
    vel: vec(cos(t), sin(t))
         * speed,
    r: r});
}
let hits = 0, energy = total();

function total() {
  let sum = 0;
  for (const b of balls)
    sum += dot(b.vel, b.vel) / 2;
  return sum;
}

function frame() {
  moveAll(balls, 1);
  hits = collideAll(
    balls, bounce);
  energy = total();
}
