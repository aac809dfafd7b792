const angle = 120;
let rad = angle * PI / 180;
let back = rad * 180 / PI;
