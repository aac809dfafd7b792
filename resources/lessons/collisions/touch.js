const offset = -50;
const rA = 40, rB = 60;
let posA = vec(0, 0), velA = posA;
let posB = posA, velB = posA;
let touching = false;
start();

function frame() {
  if (posA.x > width) start();
  posA += velA;
  const gap = dist(posA, posB);
  touching = gap < rA + rB;
}

function start() {
  posA = vec(100, 260 + offset);
  posB = vec(320, 260);
  velA = vec(4, 0);
  velB = vec(0, 0);
}
