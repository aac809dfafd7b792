const vFirst = 4, vRow = 0, r = 30;
let balls = [];
start();

function frame() {
  if (frameCount % 100 == 0)
    start();
  for (const b of balls) b.x += b.v;
  for (let i = 1; i < 5; i++)
    collide(balls[i - 1], balls[i]);
}

function collide(a, b) {
  if (b.x - a.x > 2 * r) return;
  const closing = a.v - b.v;
  if (closing <= 0) return;
  a.v -= closing;

}

function start() {
  balls = [{x: 60, v: vFirst}];
  for (let i = 0; i < 4; i++)
    balls.push(
      {x: 260 + i * 60, v: vRow});
}
