const gravity = 9.8;
const stiffness = 36;
const scale = 24;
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
    pos: vec(0, 0), x: 2, v: 0,
    vel: vec(6.7, -9.8)});
}

function fly(g) {
  const dt = 1 / g.fps;
  g.vel.y += gravity * dt;
  g.pos += g.vel * dt;
}

function swing(g) {
  const dt = 1 / g.fps;
  g.v -= stiffness * g.x * dt;
  g.x += g.v * dt;
}
