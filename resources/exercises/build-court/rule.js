const r = 5;
let x = 60, y = 110;
let speedX = 2, speedY = 2;
let directionX = 1, directionY = 1;

function frame() {

}
