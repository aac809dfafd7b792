let v = vec(2, 1);
let len = length(v);
let angle = degrees(atan2(v.y, v.x));
