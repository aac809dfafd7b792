const gravity = 0.065;
const stiffness = 0.01;
let games = [], dots = [];
start();

function frame() {
  const tick = frameCount % 300;
  if (tick == 0) start();
  for (const g of games)
    while (g.n < tick * g.fps / 60) {
      g.n++;
      swing(g);
      if (g.pos.y > 0) continue;
      fly(g);
      g.air = g.n / g.fps;
      dots.push(
        {id: g.id, at: g.pos});
    }
}

function start() {
  games = [];
  dots = [];
  add(30);
  add(60);
  add(144);
}

function add(fps) {
  games.push({id: games.length,
    fps: fps, n: 0, air: 0,
    pos: vec(0, 0), x: 48, v: 0,
    vel: vec(2.7, -3.9)});
}

function fly(g) {
  g.vel.y += gravity;
  g.pos += g.vel;
}

function swing(g) {
  g.v -= stiffness * g.x;
  g.x += g.v;
}
