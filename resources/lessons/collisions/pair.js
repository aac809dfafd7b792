const massA = 1, massB = 1;
const bounce = 1, offset = 0;
const rA = 40, rB = 40;
let posA = vec(0, 0), velA = posA;
let posB = posA, velB = posA;
let pA = 0, pB = 0;
let momentum = 0, energy = 0;
start();
measure();

function frame() {
  if (frameCount % 120 == 0)
    start();
  posA += velA;
  posB += velB;
  collide();
  measure();
}

function measure() {
  pA = massA * velA.x;
  pB = massB * velB.x;
  momentum = pA + pB;
  energy =
    massA * dot(velA, velA) / 2 +
    massB * dot(velB, velB) / 2;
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
  const total = massA + massB;
  const shareA = massB / total;
  const shareB = massA / total;
  posA -= n * depth * shareA;
  posB += n * depth * shareB;

  const closing =
    dot(velA - velB, n);
  if (closing <= 0) return;
  const kick =
    closing * (1 + bounce);
  velA -= n * kick * shareA;
  velB += n * kick * shareB;
}
