let v = vec(3, 2);
let len = v.x + v.y;
