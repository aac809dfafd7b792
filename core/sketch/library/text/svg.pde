// loadShape(): the plain shapes and paths of an SVG, in flat colours.

// The name is one of CSS's.
native int $namedColour(String name);
native double $leadingNumber(String text);

PShape loadShape(String file) {
  if (!file.toLowerCase().endsWith(".svg")) $lack("loadShape(\"" + file + "\")");
  XML root = loadXML(file);
  PShape shape = $svgShape(root, new StringDict());
  float[] view = $numbersIn(root.getString("viewBox", ""));
  boolean isSized = root.hasAttribute("width") && root.hasAttribute("height");
  shape.width = isSized ? $svgLength(root.getString("width")) : view.length == 4 ? view[2] : 1;
  shape.height = isSized ? $svgLength(root.getString("height")) : view.length == 4 ? view[3] : 1;
  if (isSized && view.length == 4) { shape.scale(shape.width / view[2], shape.height / view[3]); shape.translate(-view[0], -view[1]); }
  return shape;
}
float[] $numbersIn(String text) {
  float[] all = {};
  for (Object[] match : $matches("[-+]?(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?", "", text, 0, MAX_INT)) $append(all, (float) $leadingNumber($groupOf(match, 0)));
  return all;
}
// Processing counts 90 pixels to the inch.
float $svgLength(String text) {
  return (float) $leadingNumber(text) * (text.endsWith("pt") ? 1.25 : text.endsWith("mm") ? 3.543307 : text.endsWith("cm") ? 35.43307 : text.endsWith("in") ? 90 : 1);
}
int $svgColour(String text, float opacity) {
  float[] levels = $numbersIn(text);
  if (text.startsWith("url")) $lack("SVG: " + text);
  if (text.length() == 4) text = text.replaceAll("#(.)(.)(.)", "#$1$1$2$2$3$3");
  int rgb = text.startsWith("#") ? unhex(text.substring(1)) : levels.length < 3 ? $namedColour(text) : (int) levels[0] << 16 | (int) levels[1] << 8 | (int) levels[2];
  return (int) (255 * opacity) << 24 | rgb & 0xFFFFFF;
}
PShape $svgShape(XML node, StringDict inherited) {
  StringDict own = new StringDict();
  for (String name : splitTokens("fill stroke stroke-width stroke-linecap stroke-linejoin opacity fill-opacity stroke-opacity"))
    if (inherited.hasKey(name)) own.set(name, inherited.get(name));
  for (String name : node.listAttributes()) own.set(name, node.getString(name));
  for (String pair : splitTokens(own.get("style", ""), ";")) if (pair.contains(":")) own.set(trim(split(pair, ':')[0]), trim(split(pair, ':')[1]));
  float[] n = {};
  for (String name : splitTokens("x y width height cx cy rx ry r x1 y1 x2 y2")) $append(n, $svgLength(own.get(name, "0")));
  if (n[8] > 0) n[6] = n[7] = n[8];
  PShape shape = new PShape(GROUP);
  switch (node.getName()) {
    case "svg", "g" -> { for (XML child : node.getChildren()) { PShape part = child.$name.equals("#text") ? null : $svgShape(child, own); if (part != null) shape.addChild(part); } }
    case "rect" -> shape = new PShape(RECT, n[0], n[1], n[2], n[3]);
    case "circle", "ellipse" -> shape = new PShape(ELLIPSE, n[4], n[5], 2 * n[6], 2 * n[7]);
    case "line" -> shape = new PShape(LINE, n[9], n[10], n[11], n[12]);
    case "polygon", "polyline" -> shape = $svgPath("M" + own.get("points", "") + (node.getName().equals("polygon") ? "Z" : ""));
    case "path" -> shape = $svgPath(own.get("d", ""));
    case "text", "image", "use" -> { $skip("SVG: <" + node.getName() + ">"); return null; }
    default -> { return null; }
  }
  float opacity = parseFloat(own.get("opacity", "1"));
  shape.$name = own.get("id");
  shape.$rectMode = CORNER;
  shape.$ellipseMode = CENTER;
  shape.$visible = !"none".equals(own.get("display"));
  shape.$weight = $svgLength(own.get("stroke-width", "1"));
  shape.$cap = "round".equals(own.get("stroke-linecap")) ? ROUND : "square".equals(own.get("stroke-linecap")) ? PROJECT : SQUARE;
  shape.$join = "round".equals(own.get("stroke-linejoin")) ? ROUND : "bevel".equals(own.get("stroke-linejoin")) ? BEVEL : MITER;
  shape.$fills = !own.get("fill", "").equals("none");
  shape.$strokes = !own.get("stroke", "none").equals("none");
  if (shape.$fills) shape.$fill = $svgColour(own.get("fill", "#000"), opacity * parseFloat(own.get("fill-opacity", "1")));
  if (shape.$strokes) shape.$stroke = $svgColour(own.get("stroke"), opacity * parseFloat(own.get("stroke-opacity", "1")));
  for (Object[] match : $matches("(\\w+)\\s*\\((.*?)\\)", "s", own.get("transform", ""), 0, MAX_INT)) {
    float[] m = $numbersIn($groupOf(match, 2)), more = expand(m, 3);
    switch ($groupOf(match, 1)) {
      case "matrix" -> $append(shape.$moves, new float[] {m[0], m[2], m[4], m[1], m[3], m[5]});
      case "translate" -> shape.translate(m[0], more[1]);
      case "scale" -> shape.scale(m[0], m[m.length - 1]);
      case "rotate" -> { shape.translate(more[1], more[2]); shape.rotate(radians(m[0])); shape.translate(-more[1], -more[2]); }
      default -> $lack("SVG: " + $groupOf(match, 0));
    }
  }
  return shape;
}
PShape $svgPath(String data) {
  PShape shape = new PShape(POLYGON);
  PVector at = new PVector(), start = at, control = at;
  for (Object[] match : $matches("([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", "i", data, 0, MAX_INT)) {
    char letter = $groupOf(match, 1).charAt(0), verb = (char) (letter & ~32);
    float[] n = $numbersIn($groupOf(match, 2));
    int count = "2211644270".charAt("MLHVCSQTAZ".indexOf(verb)) - '0';
    if (verb == 'Z') { shape.$end = CLOSE; at = start; }
    for (int i = 0; count > 0 && i + count <= n.length; i += count) {
      PVector origin = letter == verb ? new PVector() : at, mirrored = PVector.mult(at, 2).sub(control);
      PVector first = count < 2 ? at : new PVector(n[i], n[i + 1]).add(origin);
      PVector end = verb == 'H' ? new PVector(origin.x + n[i], at.y) : verb == 'V' ? new PVector(at.x, origin.y + n[i]) : new PVector(n[i + count - 2], n[i + count - 1]).add(origin);
      control = verb == 'C' ? new PVector(n[i + 2], n[i + 3]).add(origin) : verb == 'S' || verb == 'Q' ? first : verb == 'T' ? mirrored : end;
      if (verb == 'M' && i == 0) { if (shape.$steps.length > 0) shape.beginContour(); start = end; }
      if (verb == 'C' || verb == 'S') shape.bezierVertex((verb == 'C' ? first : mirrored).x, (verb == 'C' ? first : mirrored).y, control.x, control.y, end.x, end.y);
      else if (verb == 'Q' || verb == 'T') shape.quadraticVertex(control.x, control.y, end.x, end.y);
      else if (verb == 'A' && n[i] * n[i + 1] != 0 && !at.equals(end)) $svgArc(shape, at, end, abs(n[i]), abs(n[i + 1]), radians(n[i + 2]), n[i + 3] != 0, n[i + 4] != 0);
      else shape.vertex(end.x, end.y);
      at = end;
    }
  }
  return shape;
}
// It is worked out where the ellipse is a circle of radius 1, and drawn in four curves.
void $svgArc(PShape shape, PVector from, PVector to, float rx, float ry, float tilt, boolean large, boolean sweeps) {
  PVector half = PVector.sub(from, to).div(2).rotate(-tilt);
  half.set(half.x / rx, half.y / ry);
  float stretch = max(half.mag(), 1), least = asin(min(half.mag(), 1)), turn = (sweeps ? 0.5 : -0.5) * (large ? PI - least : least);
  float first = half.heading() + (sweeps ? HALF_PI : -HALF_PI) - 2 * turn, reach = 4 * tan(turn / 4) / 3;
  for (int piece = 0; piece < 4; piece++) {
    PVector[] p = {new PVector(1, reach).rotate(first + piece * turn), new PVector(1, -reach).rotate(first + (piece + 1) * turn), PVector.fromAngle(first + (piece + 1) * turn)};
    for (PVector v : p) v.sub(PVector.fromAngle(first)).set(v.x * rx * stretch, v.y * ry * stretch).rotate(tilt).add(from);
    shape.bezierVertex(p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
  }
}
