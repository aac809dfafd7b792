Table table = loadTable("planets.csv", "header");
for (TableRow row : table.rows()) println(row.getString("name"), row.getInt(1), row.getFloat("g"));
table.addRow().setString("name", "Moon");
println(table.getRowCount(), table.getColumnCount(), table.findRow("火星", "name").getInt("moons"), loadStrings("planets.csv")[1]);
JSONObject world = parseJSONObject("{\"g\": 9.8, \"name\": \"地球\", \"moons\": [{\"r\": 1737}], \"flat\": false}");
println(world.getFloat("g"), world.getString("name"), world.getJSONArray("moons").getJSONObject(0).getInt("r"), world.getBoolean("flat"), world.isNull("rings"));
XML scene = parseXML("<scene><ball r=\"4\">red &amp; round</ball><ball r=\"2.5\"/></scene>");
println(scene.getName(), scene.getChildren("ball").length, scene.getChild("ball").getContent(), scene.getChild(1).getFloat("r"));
