let a = vec(5, 2);
let b = vec(1, 3);
let sum = a + b;
