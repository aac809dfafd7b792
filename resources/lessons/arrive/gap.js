let pos = vec(100, 20);
let target = vec(10, 100);
let gap = target - pos;
