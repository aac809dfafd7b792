const len = 110, side = 1;
const shoulder = vec(225, 250);
let a = 0, b = 0, d = 0;
let elbow = shoulder;
let hand = elbow;
reach(vec(320, 240));

function frame() {
  reach(mouse);
}

function reach(target) {
  const to = target - shoulder;
  d = length(to);
  const aim = atan2(to.y, to.x);
  const bend = acos(d / 2 / len);
  a = degrees(aim + side * bend);
  b = degrees(-2 * side * bend);
  elbow = shoulder + bone(a);
  hand = elbow + bone(a + b);
}

function bone(angle) {
  const t = radians(angle);
  const u = vec(cos(t), sin(t));
  return u * len;
}
