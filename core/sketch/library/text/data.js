// p5.Table.

function loadTable(file, ...options) {
  const rows = $rows($loadText(file), options.includes('tsv') || file.endsWith('.tsv') ? 1 : 0), table = new $Table();
  table.columns = options.includes('header') ? rows.shift() ?? [] : (rows[0] ?? []).map((cell, i) => i);
  for (const cells of rows) table.columns.reduce((row, title, i) => row.set(i, cells[i] ?? ''), table.addRow());
  return $delivered(table, options.find(option => typeof option === 'function'));
}
class $TableRow {
  constructor(table) { this.arr = []; this.obj = {}; this.table = table; }
  $place(column) { const found = typeof column === 'string' ? this.table.columns.indexOf(column) : column; return found < 0 ? $noSuch(column, this.table.columns) : found; }
  get(column) { return typeof column === 'string' ? this.obj[column] : this.arr[column]; }
  getString(column) { return String(this.arr[this.$place(column)]); }
  getNum(column) { return parseFloat(this.getString(column)); }
  set(column, value) { this.arr[this.$place(column)] = this.obj[this.table.columns[this.$place(column)]] = value; return this; }
  setString(column, value) { this.set(column, String(value)); }
  setNum(column, value) { this.set(column, parseFloat(value)); }
}
class $Table {
  constructor() { this.columns = []; this.rows = []; }
  getRowCount() { return this.rows.length; }
  getColumnCount() { return this.columns.length; }
  getRow(row) { return this.rows[row]; }
  getRows() { return this.rows; }
  addRow() { this.rows.push(new $TableRow(this)); return this.rows.at(-1); }
  removeRow(row) { this.rows.splice(row, 1); }
  clearRows() { this.rows = []; }
  addColumn(title = null) { this.columns.push(title); }
  get(row, column) { return this.rows[row].get(column); }
  getString(row, column) { return this.rows[row].getString(column); }
  getNum(row, column) { return this.rows[row].getNum(column); }
  set(row, column, value) { this.rows[row].set(column, value); }
  setString(row, column, value) { this.rows[row].setString(column, value); }
  setNum(row, column, value) { this.rows[row].setNum(column, value); }
  getColumn(column) { return this.rows.map(row => row.get(column)); }
  getArray() { return this.rows.map(row => row.arr); }
  getObject(column) { return Object.fromEntries(this.rows.map((row, i) => [column === undefined ? i : row.get(column), row.obj])); }
  findRows(value, column) { return this.rows.filter(row => row.get(column) === value); }
  findRow(value, column) { return this.findRows(value, column)[0] ?? null; }
}
