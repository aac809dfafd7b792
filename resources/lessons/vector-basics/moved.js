let v = vec(2, 1);
let tail = vec(-4, 1);
let head = vec(tail.x + v.x,
               tail.y + v.y);
