const speed = 20;
const angle = 30;
const rad = radians(angle);
let vx = cos(rad) * speed;
let vy = sin(rad) * speed;
