let v = vec(2, 1.5);
let dir = normalize(v);
