let d = vec(3, 1);
let turned = vec(-d.y, d.x);
