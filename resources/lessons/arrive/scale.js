const k = 0.5;
let pos = vec(100, 40);
let target = vec(40, 100);
let gap = target - pos;
let part = gap * k;
