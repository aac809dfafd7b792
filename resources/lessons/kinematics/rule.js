const swing = 25, fold = 60;
const lag = 180, side = 1;
const len = 80, ground = 440;
let phase = 0, hip = vec(260, 0);
let knee1 = hip, foot1 = hip;
let knee2 = hip, foot2 = hip;
let a = 0, b = 0, d = 0;
let shoulder = hip;
let elbow = hip, hand = hip;
pose(vec(380, 180));

function frame() {
  phase += 6;
  pose(mouse);
}

function pose(target) {
  legs();
  shoulder = hip - vec(0, 105);
  reach(target);
}

function reach(target) {
  const to = target - shoulder;
  d = length(to);
  d = min(d, 2 * len);
  const aim = atan2(to.y, to.x);
  const bend = acos(d / 2 / len);
  a = degrees(aim + side * bend);
  b = degrees(-2 * side * bend);
  elbow = shoulder + bone(a);
  hand = elbow + bone(a + b);
}

function legs() {
  const p = phase, q = p + lag;
  hip.y = ground - max(
    thigh(p).y + shin(p).y,
    thigh(q).y + shin(q).y);
  knee1 = hip + thigh(p);
  foot1 = knee1 + shin(p);
  knee2 = hip + thigh(q);
  foot2 = knee2 + shin(q);
}

function thigh(p) {
  return bone(90 + sway(p));
}

function shin(p) {
  const lift = -cos(radians(p));
  const k = fold * max(0, lift);
  return bone(90 + sway(p) + k);
}

function sway(p) {
  return swing * sin(radians(p));
}

function bone(angle) {
  const t = radians(angle);
  const u = vec(cos(t), sin(t));
  return u * len;
}
