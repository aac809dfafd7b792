const len = 110;
const shoulder = vec(300, 240);
const a = 30, b = -70;

const elbow = shoulder + bone(a);
const hand = elbow + bone(a + b);

function bone(angle) {
  const t = radians(angle);
  const u = vec(cos(t), sin(t));
  return u * len;
}
