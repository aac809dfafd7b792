let v = vec(3, 2);
let n = vec(0, -1);
let along = n.x * v.x + n.y * v.y;
