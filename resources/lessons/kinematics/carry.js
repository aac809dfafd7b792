const len = 110;
const shoulder = vec(300, 240);
const b = -90;
let a = 0;
let elbow = shoulder + bone(a);
let hand = elbow + bone(a + b);

function frame() {
  if (a < 90) a += 2;
  elbow = shoulder + bone(a);
  hand = elbow + bone(a + b);
}

function bone(angle) {
  const t = radians(angle);
  const u = vec(cos(t), sin(t));
  return u * len;
}
