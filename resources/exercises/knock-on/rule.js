const massA = 5, massB = 1, r = 30;
let xA = 90, vA = 4;
let xB = 340, vB = 0;

function frame() {
  xA += vA;
  xB += vB;
  if (xB - xA < 2 * r && vA > vB) {
    const old = vA;
    vA = vB;
    vB = old;
  }
  if (xA < r) vA = abs(vA);
  if (xB > width - r) vB = -abs(vB);
}
