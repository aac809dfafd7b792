// Sunflower
//ja ひまわり
// Each seed is one turn further round. Drag the turn's last digit.
//ja 種は、1つごとに同じ角度だけ回ります。turn の数をドラッグしてみましょう。
let turn = 137.51;
let spacing = 8.5;

function setup() {
  createCanvas(640, 480);
  colorMode(HSB);
  angleMode(DEGREES);
}

function draw() {
  background(150, 60, 16);
  translate(width / 2, height / 2);
  noStroke();
  for (let seed = 0; seed < min(frameCount * 5, 720); seed++) {
    const far = spacing * sqrt(seed);
    const angle = seed * turn + frameCount * 0.1;
    const wave = sin(far * 2 - frameCount * 3);
    fill(20 + far * 0.15, 85, 70 + far * 0.2);
    circle(far * cos(angle), far * sin(angle), 8 + far * 0.02 + wave * 2);
  }
}
