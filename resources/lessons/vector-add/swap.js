let a = vec(6, 2);
let b = vec(2, 4);
let sum = a + b;
let swapped = b + a;
