const offset = 0;
const rA = 40, rB = 40;
let posA = vec(0, 0), velA = posA;
let posB = posA, velB = posA;
start();

function frame() {
  if (frameCount % 120 == 0)
    start();
  posA += velA;
  posB += velB;
  collide();
}

function start() {
  posA = vec(100, 260 + offset);
  posB = vec(320, 260);
  velA = vec(4, 0);
  velB = vec(0, 0);
}

function collide() {
  const gap = dist(posA, posB);
  const depth = rA + rB - gap;
  if (depth <= 0) return;
  let n = normalize(posB - posA);
  if (gap == 0) n = vec(1, 0);
  posA -= n * depth / 2;
  posB += n * depth / 2;

  const closing =
    dot(velA - velB, n);
  if (closing <= 0) return;
  velA -= n * closing;
  velB += n * closing;
}
