let a = vec(2, 2);
let b = vec(-2, -1);
let n = normal(a, b);
let pos = vec(2, -2);
let ahead = dot(n, pos - a);
