// createShape(): drawing calls that are kept, with a style and a transform of their own.
// One that has no pixels of its own draws on the canvas.
static final PGraphics $canvas = new PGraphics();
PShape createShape() { return new PShape(POLYGON); }
PShape createShape(int kind, float... numbers) { return new PShape(kind, numbers); }
void shape(PShape shape) { shape.$draw($canvas); }
void shape(PShape shape, float x, float y) { $canvas.shape(shape, x, y); }
void shape(PShape shape, float x, float y, float w, float h) { $canvas.shape(shape, x, y, w, h); }

class PShape {
  int $kind, $pieces = POLYGON, $end = OPEN, $fill, $stroke, $rectMode, $ellipseMode, $cap, $join;
  boolean $fills, $strokes, $visible = true, $styled = true;
  float $weight, width, height;
  String $name;
  PVector[] $points = {};
  float[] $numbers;
  // Each is what to call, and then its numbers.
  float[][] $steps = {}, $moves = {};
  PShape[] $children = {};
  PShape(int kind, float... numbers) {
    double[] style = $styleOf();
    $kind = kind;
    $numbers = numbers;
    $fill = (int) style[0];
    $fills = style[1] != 0;
    $stroke = (int) style[2];
    $strokes = style[3] != 0;
    $weight = (float) style[4];
    $rectMode = (int) style[5];
    $ellipseMode = (int) style[6];
  }
  void beginShape() { }
  void beginShape(int kind) { $pieces = kind; }
  void endShape() { }
  void endShape(int mode) { $end = mode; }
  void $add(float... step) { $append($steps, step); for (int i = 1; i < step.length; i += 2) $append($points, new PVector(step[i], step[i + 1])); }
  void vertex(float x, float y) { $add(0, x, y); }
  void curveVertex(float x, float y) { $add(1, x, y); }
  void quadraticVertex(float cx, float cy, float x, float y) { $add(2, cx, cy, x, y); }
  void bezierVertex(float x2, float y2, float x3, float y3, float x4, float y4) { $add(3, x2, y2, x3, y3, x4, y4); }
  void beginContour() { $add(4); }
  void endContour() { $add(5); }
  int getVertexCount() { return $points.length; }
  float getVertexX(int index) { return $points[index].x; }
  float getVertexY(int index) { return $points[index].y; }
  PVector getVertex(int index) { return new PVector(getVertexX(index), getVertexY(index)); }
  void setVertex(int index, float x, float y) {
    $points[index].set(x, y);
    for (float[] step : $steps) { if (index >= 0 && index < step.length / 2) { step[2 * index + 1] = x; step[2 * index + 2] = y; } index -= step.length / 2; }
  }
  void setVertex(int index, PVector v) { setVertex(index, v.x, v.y); }
  void addChild(PShape child) { $append($children, child); }
  PShape getChild(int index) { return $children[index]; }
  PShape getChild(String name) {
    for (PShape child : $children) { PShape found = name.equals(child.$name) ? child : child.getChild(name); if (found != null) return found; }
    return null;
  }
  PShape[] getChildren() { return $children.clone(); }
  String getName() { return $name; }
  float getWidth() { return width; }
  float getHeight() { return height; }
  int getChildCount() { return $children.length; }

  void setFill(int c) { $fill = c; }
  void setFill(boolean on) { $fills = on; }
  void setStroke(int c) { $stroke = c; }
  void setStroke(boolean on) { $strokes = on; }
  void setStrokeWeight(float weight) { $weight = weight; }
  void strokeWeight(float weight) { $weight = weight; }
  void noFill() { $fills = false; }
  void noStroke() { $strokes = false; }
  void fill(int c) { $fill = color(c); $fills = true; }
  void fill(int c, float alpha) { fill(color(c, alpha)); }
  void fill(float gray) { fill(color(gray)); }
  void fill(float gray, float alpha) { fill(color(gray, alpha)); }
  void fill(float v1, float v2, float v3) { fill(color(v1, v2, v3)); }
  void fill(float v1, float v2, float v3, float alpha) { fill(color(v1, v2, v3, alpha)); }
  void stroke(int c) { $stroke = color(c); $strokes = true; }
  void stroke(int c, float alpha) { stroke(color(c, alpha)); }
  void stroke(float gray) { stroke(color(gray)); }
  void stroke(float gray, float alpha) { stroke(color(gray, alpha)); }
  void stroke(float v1, float v2, float v3) { stroke(color(v1, v2, v3)); }
  void stroke(float v1, float v2, float v3, float alpha) { stroke(color(v1, v2, v3, alpha)); }
  void enableStyle() { $setStyled(true); }
  void disableStyle() { $setStyled(false); }
  void $setStyled(boolean styled) { $styled = styled; for (PShape child : $children) child.$setStyled(styled); }
  boolean isVisible() { return $visible; }
  void setVisible(boolean visible) { $visible = visible; }

  void translate(float x, float y) { $append($moves, new float[] {1, 0, x, 0, 1, y}); }
  void rotate(float angle) { $append($moves, new float[] {cos(angle), -sin(angle), 0, sin(angle), cos(angle), 0}); }
  void scale(float s) { scale(s, s); }
  void scale(float x, float y) { $append($moves, new float[] {x, 0, 0, 0, y, 0}); }
  void resetMatrix() { $moves = new float[0][]; }

  void $draw(PGraphics g) {
    if (!$visible) return;
    g.push();
    for (float[] m : $moves) g.applyMatrix(m[0], m[1], m[2], m[3], m[4], m[5]);
    if ($styled) {
      if ($fills) g.fill($fill); else g.noFill();
      if ($strokes) g.stroke($stroke); else g.noStroke();
      g.strokeWeight($weight);
      if ($cap != 0) { g.strokeCap($cap); g.strokeJoin($join); }
    }
    g.rectMode($rectMode);
    g.ellipseMode($ellipseMode);
    float[] n = $numbers;
    switch ($kind) {
      case GROUP -> { for (PShape child : $children) child.$draw(g); }
      case POINT -> g.point(n[0], n[1]);
      case LINE -> g.line(n[0], n[1], n[2], n[3]);
      case TRIANGLE -> g.triangle(n[0], n[1], n[2], n[3], n[4], n[5]);
      case QUAD -> g.quad(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]);
      case RECT -> { if (n.length == 4) g.rect(n[0], n[1], n[2], n[3]); else if (n.length == 5) g.rect(n[0], n[1], n[2], n[3], n[4]); else g.rect(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]); }
      case ELLIPSE -> g.ellipse(n[0], n[1], n[2], n[3]);
      case ARC -> g.arc(n[0], n[1], n[2], n[3], n[4], n[5], n.length > 6 ? (int) n[6] : 0);
      default -> $drawOutline(g);
    }
    g.pop();
  }
  void $drawOutline(PGraphics g) {
    g.beginShape($pieces);
    for (float[] s : $steps) {
      switch ((int) s[0]) {
        case 0 -> g.vertex(s[1], s[2]);
        case 1 -> g.curveVertex(s[1], s[2]);
        case 2 -> g.quadraticVertex(s[1], s[2], s[3], s[4]);
        case 3 -> g.bezierVertex(s[1], s[2], s[3], s[4], s[5], s[6]);
        case 4 -> g.beginContour();
        default -> g.endContour();
      }
    }
    g.endShape($end);
  }
}
