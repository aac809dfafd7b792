// Tables, JSON and XML.

// The format is 0 for commas, 1 for tabs, 2 for JSON and 3 for XML.
native String[][] $rows(String text, int format);
native void $noSuch(String name, String[] known);

Table loadTable(String file) { return loadTable(file, ""); }
Table loadTable(String file, String options) {
  Table table = new Table();
  for (String[] cells : $rows($loadText(file), file.endsWith(".tsv") || options.contains("tsv") ? 1 : 0)) {
    if (options.contains("header") && table.$titles.length == 0) table.$titles = cells;
    else table.addRow().$cells = cells;
    while (table.$titles.length < cells.length) table.addColumn();
  }
  return table;
}
class TableRow {
  Table $table;
  String[] $cells = {};
  int getColumnCount() { return $table.getColumnCount(); }
  String getColumnTitle(int column) { return $table.getColumnTitle(column); }
  String getString(int column) {
    if (column < 0 || column >= getColumnCount()) $noItem(column, getColumnCount());
    return column < $cells.length && $cells[column] != null ? $cells[column] : "";
  }
  int getInt(int column) { return parseInt(getString(column)); }
  float getFloat(int column) { return parseFloat(getString(column)); }
  String getString(String title) { return getString($table.getColumnIndex(title)); }
  int getInt(String title) { return parseInt(getString(title)); }
  float getFloat(String title) { return parseFloat(getString(title)); }
  void setString(int column, String value) {
    while (getColumnCount() <= column) $table.addColumn();
    if ($cells.length <= column) $cells = expand($cells, column + 1);
    $cells[column] = value;
  }
  void setInt(int column, int value) { setString(column, "" + value); }
  void setFloat(int column, float value) { setString(column, "" + value); }
  void setString(String title, String value) { setString($table.checkColumnIndex(title), value); }
  void setInt(String title, int value) { setString(title, "" + value); }
  void setFloat(String title, float value) { setString(title, "" + value); }
}
class Table {
  static final int STRING = 0, INT = 1, LONG = 2, FLOAT = 3, DOUBLE = 4;
  String[] $titles = {};
  TableRow[] $all = {};
  int getRowCount() { return $all.length; }
  int getColumnCount() { return $titles.length; }
  int lastRowIndex() { return $all.length - 1; }
  TableRow getRow(int row) { return $all[row]; }
  Iterable<TableRow> rows() { return Arrays.asList($all); }
  TableRow addRow() { TableRow row = new TableRow(); row.$table = this; $append($all, row); return row; }
  void removeRow(int row) { $removeAt($all, row); }
  void clearRows() { $all = new TableRow[0]; }
  void addColumn() { addColumn(null); }
  void addColumn(String title) { $append($titles, title); }
  // Every cell is kept as text, which reads back as the same number.
  void addColumn(String title, int type) { addColumn(title); }
  String getColumnTitle(int column) { return $titles[column]; }
  String[] getColumnTitles() { return $titles.clone(); }
  int getColumnIndex(String title) { int found = $indexIn($titles, title); if (found < 0) $noSuch(title, $titles); return found; }
  int checkColumnIndex(String title) { if ($indexIn($titles, title) < 0) addColumn(title); return getColumnIndex(title); }
  String getString(int row, int column) { return $all[row].getString(column); }
  int getInt(int row, int column) { return $all[row].getInt(column); }
  float getFloat(int row, int column) { return $all[row].getFloat(column); }
  String getString(int row, String title) { return $all[row].getString(title); }
  int getInt(int row, String title) { return $all[row].getInt(title); }
  float getFloat(int row, String title) { return $all[row].getFloat(title); }
  TableRow $rowAt(int row) { while ($all.length <= row) addRow(); return $all[row]; }
  void setString(int row, int column, String value) { $rowAt(row).setString(column, value); }
  void setInt(int row, int column, int value) { $rowAt(row).setInt(column, value); }
  void setFloat(int row, int column, float value) { $rowAt(row).setFloat(column, value); }
  void setString(int row, String title, String value) { $rowAt(row).setString(title, value); }
  void setInt(int row, String title, int value) { $rowAt(row).setInt(title, value); }
  void setFloat(int row, String title, float value) { $rowAt(row).setFloat(title, value); }
  String[] getStringColumn(int column) { String[] cells = {}; for (TableRow row : $all) $append(cells, row.getString(column)); return cells; }
  String[] getStringColumn(String title) { return getStringColumn(getColumnIndex(title)); }
  TableRow findRow(String value, int column) { int found = $indexIn(getStringColumn(column), value); return found < 0 ? null : $all[found]; }
  TableRow findRow(String value, String title) { return findRow(value, getColumnIndex(title)); }
  Iterable<TableRow> findRows(String value, int column) { List<TableRow> found = Arrays.asList($all.clone()); found.removeIf(row -> !row.getString(column).equals(value)); return found; }
  Iterable<TableRow> findRows(String value, String title) { return findRows(value, getColumnIndex(title)); }
}

JSONObject loadJSONObject(String file) { return parseJSONObject($loadText(file)); }
JSONArray loadJSONArray(String file) { return parseJSONArray($loadText(file)); }
JSONObject parseJSONObject(String text) { return (JSONObject) $jsonFrom($rows(text, 2)); }
JSONArray parseJSONArray(String text) { return (JSONArray) $jsonFrom($rows(text, 2)); }
// Takes a value's rows off the front.
Object $jsonFrom(String[][] rows) {
  String[] row = $removeAt(rows, 0);
  switch (row[0]) {
    case "null": return null;
    case "text": return row[2];
    case "boolean": return row[2].equals("true");
    case "number": double number = Double.parseDouble(row[2]); if (number == (int) number) return (int) number; return number;
  }
  JSONObject object = new JSONObject();
  JSONArray array = new JSONArray();
  while (rows[0].length > 1) { String key = rows[0][1]; if (row[0].equals("{")) object.$values.put(key, $jsonFrom(rows)); else array.append($jsonFrom(rows)); }
  $removeAt(rows, 0);
  return row[0].equals("{") ? object : array;
}
// K is what a value is found by.
abstract class $Json<K> {
  abstract Object get(K key);
  abstract boolean isNull(K key);
  abstract $Json<K> $set(K key, Object value);
  double getDouble(K key) { return get(key) instanceof String ? Double.parseDouble(getString(key)) : ((Number) get(key)).doubleValue(); }
  float getFloat(K key) { return (float) getDouble(key); }
  int getInt(K key) { return (int) getDouble(key); }
  long getLong(K key) { return (long) getDouble(key); }
  String getString(K key) { return isNull(key) ? null : (String) get(key); }
  boolean getBoolean(K key) { return (Boolean) get(key); }
  JSONObject getJSONObject(K key) { return isNull(key) ? null : (JSONObject) get(key); }
  JSONArray getJSONArray(K key) { return isNull(key) ? null : (JSONArray) get(key); }
  float getFloat(K key, float otherwise) { return isNull(key) ? otherwise : getFloat(key); }
  int getInt(K key, int otherwise) { return isNull(key) ? otherwise : getInt(key); }
  String getString(K key, String otherwise) { return isNull(key) ? otherwise : getString(key); }
  boolean getBoolean(K key, boolean otherwise) { return isNull(key) ? otherwise : getBoolean(key); }
  void setFloat(K key, float value) { $set(key, value); }
  void setInt(K key, int value) { $set(key, value); }
  void setString(K key, String value) { $set(key, value); }
  void setBoolean(K key, boolean value) { $set(key, value); }
  void setJSONObject(K key, JSONObject value) { $set(key, value); }
  void setJSONArray(K key, JSONArray value) { $set(key, value); }
  static String $written(Object value) { return value instanceof String ? "\"" + ((String) value).replaceAll("[\"\\\\]", "\\\\$0").replace("\n", "\\n") + "\"" : "" + value; }
  static String $listed(String ends, String[] parts) { return ends.charAt(0) + (parts.length < 2 ? join(parts, "") : ("\n" + join(parts, ",\n")).replace("\n", "\n  ") + "\n") + ends.charAt(1); }
}
class JSONObject extends $Json<String> {
  HashMap<String, Object> $values = new HashMap<String, Object>();
  Object get(String key) { if (!hasKey(key)) $noSuch(key, $values.keySet().toArray(new String[0])); return $values.get(key); }
  boolean isNull(String key) { return $values.get(key) == null; }
  boolean hasKey(String key) { return $values.containsKey(key); }
  Set<String> keys() { return $values.keySet(); }
  int size() { return $values.size(); }
  Object remove(String key) { return $values.remove(key); }
  $Json<String> $set(String key, Object value) { $values.put(key, value); return this; }
  JSONObject put(String key, Object value) { $set(key, value); return this; }
  String toString() { String[] parts = {}; for (String key : keys()) $append(parts, $written(key) + ": " + $written(get(key))); return $listed("{}", parts); }
}
class JSONArray extends $Json<Integer> {
  Object[] $values = {};
  Object get(Integer index) { return $values[index]; }
  boolean isNull(Integer index) { return index < 0 || index >= size() || get(index) == null; }
  int size() { return $values.length; }
  Object remove(int index) { return $removeAt($values, index); }
  $Json<Integer> $set(Integer index, Object value) { while (size() <= index) append(null); $values[index] = value; return this; }
  JSONArray append(Object value) { $append($values, value); return this; }
  String[] toStringArray() { String[] all = new String[size()]; for (int i = 0; i < all.length; i++) all[i] = getString(i); return all; }
  int[] toIntArray() { int[] all = new int[size()]; for (int i = 0; i < all.length; i++) all[i] = getInt(i); return all; }
  float[] toFloatArray() { float[] all = new float[size()]; for (int i = 0; i < all.length; i++) all[i] = getFloat(i); return all; }
  String[] getStringArray() { return toStringArray(); }
  int[] getIntArray() { return toIntArray(); }
  float[] getFloatArray() { return toFloatArray(); }
  String toString() { String[] parts = {}; for (Object value : $values) $append(parts, $written(value)); return $listed("[]", parts); }
}

XML loadXML(String file) { return parseXML($loadText(file)); }
XML parseXML(String text) {
  XML root = new XML(""), open = root;
  for (String[] row : $rows(text, 3)) {
    if (row[0].equals("<")) open = open.addChild(row[1]);
    for (int i = 2; i < row.length; i += 2) open.setString(row[i], row[i + 1]);
    if (row[0].equals("text")) open.addChild("#text").$text = row[1];
    if (row[0].equals(">")) open = open.$parent;
  }
  XML top = root.$children[root.$children.length - 1];
  top.$parent = null;
  return top;
}
class XML {
  String $name, $text = "";
  XML $parent;
  XML[] $children = {};
  StringDict $attributes = new StringDict();
  XML(String name) { $name = name; }
  String getName() { return $name; }
  void setName(String name) { $name = name; }
  XML getParent() { return $parent; }
  int getChildCount() { return $children.length; }
  boolean hasChildren() { return $children.length > 0; }
  String[] listChildren() { String[] names = {}; for (XML child : $children) $append(names, child.$name); return names; }
  XML[] getChildren() { return $children.clone(); }
  XML getChild(int index) { return $children[index]; }
  XML getChild(String path) { XML[] all = getChildren(path); return all.length == 0 ? null : all[0]; }
  XML[] getChildren(String path) {
    XML[] all = {};
    int slash = path.indexOf('/');
    if (slash >= 0) { XML first = getChild(path.substring(0, slash)); return first == null ? all : first.getChildren(path.substring(slash + 1)); }
    for (XML child : $children) if (child.$name.equals(path)) $append(all, child);
    return all;
  }
  XML addChild(String name) { return addChild(new XML(name)); }
  XML addChild(XML child) { child.$parent = this; $append($children, child); return child; }
  void removeChild(XML child) { $removeAt($children, $indexIn($children, child)); }
  int getAttributeCount() { return $attributes.size(); }
  String[] listAttributes() { return sort($attributes.keyArray()); }
  boolean hasAttribute(String name) { return $attributes.hasKey(name); }
  String getString(String name) { return $attributes.get(name); }
  String getString(String name, String otherwise) { return hasAttribute(name) ? getString(name) : otherwise; }
  int getInt(String name) { return getInt(name, 0); }
  int getInt(String name, int otherwise) { return hasAttribute(name) ? Integer.parseInt(getString(name)) : otherwise; }
  float getFloat(String name) { return getFloat(name, 0); }
  float getFloat(String name, float otherwise) { return hasAttribute(name) ? Float.parseFloat(getString(name)) : otherwise; }
  void setString(String name, String value) { $attributes.set(name, value); }
  void setInt(String name, int value) { setString(name, "" + value); }
  void setFloat(String name, float value) { setString(name, "" + value); }
  String getContent() { String all = $text; for (XML child : $children) all += child.getContent(); return all; }
  int getIntContent() { return parseInt(getContent()); }
  float getFloatContent() { return parseFloat(getContent(), 0); }
  void setContent(String text) { $children = new XML[0]; addChild("#text").$text = text; }
  void setIntContent(int value) { setContent("" + value); }
  void setFloatContent(float value) { setContent("" + value); }
  String toString() { $lack("XML.toString()"); return null; }
}
