const frames = 5;
const deck = vec(70, 105);
const slotA = vec(20, 35);
const slotB = vec(140, 25);
let velA = (slotA - deck) / frames;
let velB = vec(0, 0);
let a = deck;
let b = deck;
let time = 0;

function frame() {
  time += 1;
  if (time <= frames) {
    a += velA;
    b += velB;
  }
  if (time > frames + 5) {
    time = 0;
    a = deck;
    b = deck;
  }
}
