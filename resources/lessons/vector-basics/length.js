let v = vec(2, 1);
let len = sqrt(v.x ** 2 + v.y ** 2);
