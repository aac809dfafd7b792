const columns = 160, rows = 90;
let cells, sum = 0;

function emptyGrid() {
  const grid = [];
  for (let x = 0; x < columns; x++) grid[x] = new Array(rows).fill(0);
  return grid;
}

function setup() {
  createCanvas(640, 360);
  cells = emptyGrid().map(column => column.map(() => Math.floor(random(0, 2))));
}

function draw() {
  background(255);
  const next = emptyGrid();
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) {
      let neighbours = -cells[x][y];
      for (let i = -1; i <= 1; i++) {
        for (let j = -1; j <= 1; j++) neighbours += cells[(x + i + columns) % columns][(y + j + rows) % rows];
      }
      if (neighbours === 3 || (neighbours === 2 && cells[x][y] === 1)) {
        next[x][y] = 1;
        rect(4 * x, 4 * y, 4, 4);
        sum++;
      }
    }
  }
  cells = next;
}
