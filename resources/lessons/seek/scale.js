const speed = 2;
let v = vec(2.6, -1.6);
let dir = normalize(v);
let vel = dir * speed;
