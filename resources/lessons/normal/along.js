let a = vec(2, 2);
let b = vec(-2, -1);
let d = b - a;
