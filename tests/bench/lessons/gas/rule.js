let balls = [], hits = 0;
for (let i = 0; i < 10000; i++)
  balls.push({pos: vec(random(width), random(height)), vel: vec(random(-0.5, 0.5), random(-0.5, 0.5)), r: 1.5});
function frame() {
  moveAll(balls, 1);
  hits = collideAll(balls, 1);
}
