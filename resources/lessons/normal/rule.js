let a = vec(2, 2);
let b = vec(-2, -1);
let d = b - a;
let turned = vec(-d.y, d.x);
let n = normalize(turned);
