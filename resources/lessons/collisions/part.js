const rA = 50, rB = 50;
let posA = vec(320, 260);
let posB = vec(320, 260);

function frame() {
  if (mousePressed) posA = mouse;
  const gap = dist(posA, posB);
  const depth = rA + rB - gap;
  if (depth <= 0) return;
  let n = normalize(posB - posA);
  if (gap == 0) n = vec(1, 0);
  posA -= n * depth / 2;
  posB += n * depth / 2;
}
