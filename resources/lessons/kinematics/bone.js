const len = 110;
const shoulder = vec(300, 240);
let a = 0;
let elbow = shoulder + bone(a);

function frame() {
  a = (a + 2) % 360;
  elbow = shoulder + bone(a);
}

function bone(angle) {
  const t = radians(angle);
  const u = vec(cos(t), sin(t));
  return u * len;
}
