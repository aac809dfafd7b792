const a = vec(100, 360);
const b = vec(540, 140);
const c = vec(180, 100);
const d = vec(460, 400);
let hit = false;
let point = vec(0, 0);

function frame() {
  const u = b - a, v = d - c;

}
