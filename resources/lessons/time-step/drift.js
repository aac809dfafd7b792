const gravity = 0.7;
const ground = 440;
let yA = 250, vA = -1;
let yB = 250, vB = -1;

function frame() {
  if (yB < 0) {
    yA = 250; vA = -1;
    yB = 250; vB = -1;
  }

  yA += vA;
  if (yA > ground) {
    yA = ground;
    vA = -vA;
  }
  vA += gravity;

  yB += vB;
  vB += gravity;
  if (yB > ground) {
    yB = ground;
    vB = -vB;
  }
}
