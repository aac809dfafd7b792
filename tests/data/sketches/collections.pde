import java.util.*;

int[][] grid = new int[3][4];
grid[1][2] = 5;
int[][][] jagged = {{{1}, {2, 3}}, {}};
int[] row = grid[1], copied = row.clone();
row[0]++;
println(grid.length, grid[0].length, grid[1][0], copied[0], jagged[0][1][1], new boolean[1][0].length, (new String[1][1])[0][0]);
float[] sizes = append(new float[] {2.5, -1}, 7);
printArray(sort(sizes));
println(join(nf(reverse(subset(concat(row, row), 2, 4)), 2), "/"), max(sizes), expand(sizes).length, shorten(row).length);

ArrayList<Integer> numbers = new ArrayList<Integer>();
for (int i = 0; i < 8; i++) numbers.add(i * i);
numbers.remove(1);
numbers.remove(Integer.valueOf(49));
numbers.add(0, -3);
for (Iterator<Integer> walk = numbers.iterator(); walk.hasNext();) if (walk.next() % 4 == 0) walk.remove();
Collections.sort(numbers, (a, b) -> b - a);
println(numbers, numbers.indexOf(9), numbers.contains(4), numbers.get(0) + 0.5);

HashMap<String, Integer> counts = new HashMap<String, Integer>();
for (String word : splitTokens("to be, or not to be: that is the question", " ,:")) counts.put(word, counts.getOrDefault(word, 0) + 1);
counts.remove("is");
for (Map.Entry<String, Integer> entry : counts.entrySet()) print(entry.getKey() + "=" + entry.getValue() + " ");
println(counts.size(), counts.get("nothing"), new TreeMap<String, Integer>(counts), new HashSet<Integer>(numbers));

IntList wholes = new IntList(4, 1, 3);
wholes.append(2);
wholes.sort();
FloatList parts = new FloatList();
parts.append(0.5);
parts.mult(0, 3);
StringList names = new StringList("b", "C", "a");
names.sort();
IntDict tally = new IntDict();
for (String word : split("b a b c b a", ' ')) tally.increment(word);
tally.sortValuesReverse();
println(wholes, wholes.sum(), parts.get(0), names.join("+"), tally);

String title = "Motion ラボ";
println(title.length(), title.charAt(7), title.substring(2, 6).toUpperCase(), title.indexOf("o", 2), title.equals("Motion " + "ラボ"));
println(nf(3.14159, 2, 2), nf(7, 3), nfc(1234567), nfp(-2.5, 1, 1), binary(5, 4), int("12") + float("0.5"), int("x"), str(true));
println(String.format("%5.2f|%03d|%-4s|", PI, 7, "ab"), "a1b22".replaceAll("[0-9]+", "<$0>"), "a,b,,".split(",").length, "abc".split("x*").length);
println(new StringBuilder("ab").append(1).append('c').reverse(), match("x=12", "(\\w)=(\\d+)")[2], trim("  a "));
