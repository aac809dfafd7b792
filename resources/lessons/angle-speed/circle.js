const angle = 50;
const rad = radians(angle);
let across = cos(rad);
let down = sin(rad);
