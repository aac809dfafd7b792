let v = vec(3, 2);
let n = vec(0, -1);
let t = -dot(n, v) / dot(n, n);
let push = t * n;
let out = v + 2 * push;
