const bounce = 0.2;
let v = vec(3, 3);
let n = vec(0, -1);
let t = -dot(n, v) / dot(n, n);
let out = v + (1 + bounce) * t * n;
