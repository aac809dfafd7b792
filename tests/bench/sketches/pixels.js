let sum = 0;

function setup() {
  createCanvas(320, 240);
}

function draw() {
  loadPixels();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = 4 * (x + y * width), dx = x - 160, dy = y - 120;
      pixels[index] = (x + frameCount) % 256;
      pixels[index + 1] = (x ^ y) & 255;
      pixels[index + 2] = Math.sqrt(dx * dx + dy * dy);
      pixels[index + 3] = 255;
      sum += pixels[index + 2];
    }
  }
  updatePixels();
}
