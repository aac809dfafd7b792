let a = vec(2, 3);
let b = vec(-2, 1);
let d = b - a;
let turned = d;
let n = normalize(turned);
let pos = (a + b) / 2;
let flown = 0;

function frame() {
  flown += 0.08;
  if (flown > 6) flown = 0;
  pos = (a + b) / 2;
  pos += n * min(flown, 4);
}
