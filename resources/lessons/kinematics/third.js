const len = 70;
const shoulder = vec(320, 240);
let a = 0, b = 0, c = 0;
let elbow = vec(390, 240);
let hand = vec(460, 240);
let tip = vec(460, 240);

function frame() {
  a += 1.5;
  b -= 4.5;
  c += 9;
  elbow = shoulder + bone(a);
  hand = elbow + bone(a + b);
  tip = hand;
}

function bone(angle) {
  const t = radians(angle);
  const u = vec(cos(t), sin(t));
  return u * len;
}
