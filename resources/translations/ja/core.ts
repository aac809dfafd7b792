<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>core</name>
    <message>
        <source>There is no line %1: the stage has %2, counted from 0.</source>
        <translation>%1 番の線はありません。ステージの線は %2 本で、番号は 0 から数えます。</translation>
    </message>
    <message>
        <source>How lines[i] and lines[j] meet, exactly: CROSS, TOUCH, OVERLAP, PARALLEL or NONE.</source>
        <translation>lines[i] と lines[j] の交わり方を正確に判定します。結果は CROSS、TOUCH、OVERLAP、PARALLEL、NONE のどれかです。</translation>
    </message>
    <message>
        <source>The point where lines[i] and lines[j] meet, or vec(0, 0) if they do not. Ask verdict(i, j) first.</source>
        <translation>lines[i] と lines[j] の交点です。交わらないときは vec(0, 0) になるので、先に verdict(i, j) で確かめましょう。</translation>
    </message>
    <message>
        <source>The size of x, without its sign.</source>
        <translation>x の絶対値（符号を取った大きさ）です。</translation>
    </message>
    <message>
        <source>1 if x is positive, -1 if it is negative, and 0 if it is 0.</source>
        <translation>x が正なら 1、負なら -1、0 なら 0 です。</translation>
    </message>
    <message>
        <source>The square root of x, which must not be negative.</source>
        <translation>x の平方根です。x に負の数は使えません。</translation>
    </message>
    <message>
        <source>x to the power of n.</source>
        <translation>x の n 乗です。</translation>
    </message>
    <message>
        <source>The number e (2.718…) to the power of x.</source>
        <translation>e（2.718…）の x 乗です。</translation>
    </message>
    <message>
        <source>The natural logarithm of x, which must be positive.</source>
        <translation>x の自然対数です。x は正の数にします。</translation>
    </message>
    <message>
        <source>The longest side of a right-angled triangle whose other sides are x and y.</source>
        <translation>直角をはさむ 2 辺が x と y である直角三角形の、斜辺の長さです。</translation>
    </message>
    <message>
        <source>The sine of an angle in radians: the y of that direction.</source>
        <translation>角（ラジアン）のサインです。その向きの y 成分にあたります。</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians: the x of that direction.</source>
        <translation>角（ラジアン）のコサインです。その向きの x 成分にあたります。</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians: the slope of that direction.</source>
        <translation>角（ラジアン）のタンジェントです。その向きの傾きにあたります。</translation>
    </message>
    <message>
        <source>The angle in radians whose sine is x, for x from -1 to 1.</source>
        <translation>サインが x になる角（ラジアン）です。x は -1 から 1 までです。</translation>
    </message>
    <message>
        <source>The angle in radians whose cosine is x, for x from -1 to 1.</source>
        <translation>コサインが x になる角（ラジアン）です。x は -1 から 1 までです。</translation>
    </message>
    <message>
        <source>The angle in radians whose tangent is x.</source>
        <translation>タンジェントが x になる角（ラジアン）です。</translation>
    </message>
    <message>
        <source>The angle of the direction (x, y), in radians. Note that y comes first.</source>
        <translation>(x, y) の向きを表す角（ラジアン）です。y を先に書くことに注意しましょう。</translation>
    </message>
    <message>
        <source>Turns degrees into radians: 180 becomes PI.</source>
        <translation>度をラジアンに直します。180 は PI になります。</translation>
    </message>
    <message>
        <source>Turns radians into degrees: PI becomes 180.</source>
        <translation>ラジアンを度に直します。PI は 180 になります。</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>小さいほうの整数に丸めます。</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>大きいほうの整数に丸めます。</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number. A half goes up.</source>
        <translation>いちばん近い整数に丸めます。ちょうど真ん中なら大きいほうになります。</translation>
    </message>
    <message>
        <source>Drops the digits after the decimal point. Before a name, it declares a whole number.</source>
        <translation>小数点以下を切り捨てます。名前の前に書くと、整数の変数の宣言になります。</translation>
    </message>
    <message>
        <source>The number x as it is. Before a name, it declares a number.</source>
        <translation>数 x をそのまま返します。名前の前に書くと、数の変数の宣言になります。</translation>
    </message>
    <message>
        <source>The smallest of two or more numbers.</source>
        <translation>2 つ以上の数のうち、いちばん小さいものです。</translation>
    </message>
    <message>
        <source>The largest of two or more numbers.</source>
        <translation>2 つ以上の数のうち、いちばん大きいものです。</translation>
    </message>
    <message>
        <source>The value, kept between low and high.</source>
        <translation>value を low から high までの範囲に収めた値です。</translation>
    </message>
    <message>
        <source>A random number from low up to, but not including, high. random(high) starts from 0.</source>
        <translation>low 以上 high 未満の乱数です。random(high) と書くと 0 以上になります。</translation>
    </message>
    <message>
        <source>The vector of length 1 at right angles to the wall from point a to point b, a quarter turn clockwise.</source>
        <translation>点 a から点 b へ向かう壁の法線（長さ 1）です。壁の向きを時計回りに 90° 回した向きになります。</translation>
    </message>
    <message>
        <source>The velocity v after bouncing off a wall whose normal is n. Both are vectors.</source>
        <translation>法線が n の壁ではね返ったあとの速度 v です。v も n もベクトルです。</translation>
    </message>
    <message>
        <source>The part of the velocity v that runs along a wall whose normal is n. Both are vectors.</source>
        <translation>速度 v のうち、法線が n の壁に沿った成分です。v も n もベクトルです。</translation>
    </message>
    <message>
        <source>A vector with these components. vec(x, y, z) has three.</source>
        <translation>この成分をもつベクトルを作ります。vec(x, y, z) なら 3 次元です。</translation>
    </message>
    <message>
        <source>The length of the vector v.</source>
        <translation>ベクトル v の長さです。</translation>
    </message>
    <message>
        <source>The distance between two points: two vectors, or dist(x1, y1, x2, y2).</source>
        <translation>2 点間の距離です。ベクトルを 2 つ渡すか、dist(x1, y1, x2, y2) と書きます。</translation>
    </message>
    <message>
        <source>The vector of length 1 in the direction of the vector v. The zero vector stays zero.</source>
        <translation>ベクトル v を正規化して、同じ向きで長さ 1 のベクトルにします。零ベクトルは零ベクトルのままです。</translation>
    </message>
    <message>
        <source>The dot product of two vectors: 0 when they are at right angles.</source>
        <translation>2 つのベクトルの内積です。垂直なときは 0 になります。</translation>
    </message>
    <message>
        <source>The cross product of two vectors: in 2D a number, 0 when they are parallel; in 3D a vector at right angles to both.</source>
        <translation>2 つのベクトルの外積です。2 次元では数で、平行なときは 0 になります。3 次元では両方に垂直なベクトルです。</translation>
    </message>
    <message>
        <source>The number or vector that is t of the way from a to b: a at 0, b at 1.</source>
        <translation>a から b へ割合 t だけ進んだところの数またはベクトルです。t が 0 なら a、1 なら b です。</translation>
    </message>
    <message>
        <source>“%1” is given by the stage, so the rule can only read it. Copy it into a variable of your own.</source>
        <translation>「%1」はステージが決める値なので、ルールからは読むことしかできません。自分の変数にコピーして使いましょう。</translation>
    </message>
    <message>
        <source>“%1” is a constant, so it cannot change. Declare it with let instead.</source>
        <translation>「%1」は定数なので変えられません。変えたいときは let で宣言しましょう。</translation>
    </message>
    <message>
        <source>One “=” stores a value. To compare, write “==”.</source>
        <translation>「=」が 1 つだと代入になります。比べるときは「==」と書きます。</translation>
    </message>
    <message>
        <source>Nothing can be stored in “%1”. Put the name of a variable on the left.</source>
        <translation>「%1」には代入できません。左側には変数の名前を書きます。</translation>
    </message>
    <message>
        <source>A list changes through push and splice. To empty it, write %1 = [];</source>
        <translation>リストは push と splice で変えます。空にするには %1 = []; と書きます。</translation>
    </message>
    <message>
        <source>Functions call functions more than %1 deep here. Join some of them.</source>
        <translation>関数の呼び出しが %1 段より深くなっています。いくつかの関数をまとめましょう。</translation>
    </message>
    <message>
        <source>“%1” cannot take these values. Check how many there are, and which are vectors: %2.</source>
        <translation>「%1」にこの値は渡せません。値の個数と、どれがベクトルかを確かめましょう: %2</translation>
    </message>
    <message>
        <source>The number of values does not fit “%1”: it takes %2, and is given %3.</source>
        <translation>「%1」に渡す値の個数が合いません。必要なのは %2 個ですが、%3 個渡しています。</translation>
    </message>
    <message>
        <source>“%1” would call itself, which a rule cannot do. Use a loop instead.</source>
        <translation>「%1」が自分自身を呼び出しています。ルールでは再帰は使えないので、ループで書きましょう。</translation>
    </message>
    <message>
        <source>“return” works only inside a function. Check the braces above it.</source>
        <translation>「return」は関数の中でしか使えません。上にある { } の対応を確かめましょう。</translation>
    </message>
    <message>
        <source>A list cannot be chosen with ?: or handed back by return. Use the list by its name.</source>
        <translation>リストは ?: で選んだり return で返したりできません。リストの名前をそのまま使いましょう。</translation>
    </message>
    <message>
        <source>Either every return in a function hands back a value, or none does.</source>
        <translation>1 つの関数の return は、すべて値を返すか、どれも返さないかのどちらかにそろえます。</translation>
    </message>
    <message>
        <source>A number is needed here, but “%1” is not one. From a vector, take .x, .y or length(…).</source>
        <translation>ここには数が必要ですが、「%1」は数ではありません。ベクトルなら .x、.y、length(…) で数を取り出せます。</translation>
    </message>
    <message>
        <source>True or false is needed here, but “%1” is neither. Compare it with something, as in x &gt; 0.</source>
        <translation>ここには true か false が必要ですが、「%1」はどちらでもありません。x &gt; 0 のように、何かと比べましょう。</translation>
    </message>
    <message>
        <source>A vector of two numbers is needed here, but “%1” is not one. Make one with vec(x, y).</source>
        <translation>ここには 2 次元のベクトルが必要ですが、「%1」は違います。vec(x, y) で作れます。</translation>
    </message>
    <message>
        <source>A vector of three numbers is needed here, but “%1” is not one. Make one with vec(x, y, z).</source>
        <translation>ここには 3 次元のベクトルが必要ですが、「%1」は違います。vec(x, y, z) で作れます。</translation>
    </message>
    <message>
        <source>A list is needed here, but “%1” is not one. Make one with let list = [];</source>
        <translation>ここにはリストが必要ですが、「%1」はリストではありません。let list = []; で作れます。</translation>
    </message>
    <message>
        <source>A record of the same kind as before is needed here, but “%1” is not one.</source>
        <translation>ここには前と同じ種類のレコードが必要ですが、「%1」は違います。</translation>
    </message>
    <message>
        <source>This rule is too complicated to check. Use fewer functions inside functions, or shorter expressions.</source>
        <translation>ルールが複雑すぎて確認できません。関数から関数を呼ぶ回数を減らすか、式を短くしましょう。</translation>
    </message>
    <message>
        <source>Give this list a name first: let list = […]; For a vector, write vec(x, y).</source>
        <translation>リストには、先に let list = […]; のように名前を付けます。ベクトルなら vec(x, y) と書きます。</translation>
    </message>
    <message>
        <source>“%1” hands back no value to use here. A function hands one back with return.</source>
        <translation>「%1」は値を返さないので、ここでは使えません。関数から値を返すには return を使います。</translation>
    </message>
    <message>
        <source>Two vectors cannot be multiplied with *. Use dot(a, b) or cross(a, b), or multiply by a number.</source>
        <translation>ベクトルどうしは * で掛けられません。dot(a, b) か cross(a, b) を使うか、数を掛けましょう。</translation>
    </message>
    <message>
        <source>A number, true or false, or a vector is needed here, but “%1” is none of these.</source>
        <translation>ここには数、true か false、またはベクトルが必要ですが、「%1」はどれでもありません。</translation>
    </message>
    <message>
        <source>A formula only reads values, so it cannot use “%1”, which changes or makes something.</source>
        <translation>式では値を読むことしかできません。「%1」は何かを変えたり作ったりするので使えません。</translation>
    </message>
    <message>
        <source>The stage&apos;s lines are moved by hand, so the rule can only read them.</source>
        <translation>ステージの線は手で動かすものなので、ルールからは読むことしかできません。</translation>
    </message>
    <message>
        <source>A list holds records such as {x: 1, y: 2}, and “%1” is not one. For a vector, write vec(x, y).</source>
        <translation>リストに入れられるのは {x: 1, y: 2} のようなレコードで、「%1」は入れられません。ベクトルなら vec(x, y) と書きます。</translation>
    </message>
    <message>
        <source>Every record in a list has the same fields. Give this one those of %1.</source>
        <translation>1 つのリストのレコードは、すべて同じフィールドをもちます。%1 と同じフィールドにそろえましょう。</translation>
    </message>
    <message>
        <source>There is no need to print: each line&apos;s value is shown beside it. Delete this call.</source>
        <translation>各行の値はその横に表示されるので、出力する必要はありません。この呼び出しは消しましょう。</translation>
    </message>
    <message>
        <source>A vector has no “.%1()”. Use signs and functions instead: a + b, v * 2, length(v), normalize(v).</source>
        <translation>ベクトルに「.%1()」はありません。a + b、v * 2、length(v)、normalize(v) のように、記号や関数を使います。</translation>
    </message>
    <message>
        <source>A list cannot do that. It has length, [i], push({…}), splice(i, 1), shift() and pop().</source>
        <translation>リストにその操作はありません。使えるのは length、[i]、push({…})、splice(i, 1)、shift()、pop() です。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Did you mean “%2”?</source>
        <translation>「%1」という名前は見つかりません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>“%1” has already been declared. To change it, leave out the word before it: %1 = …</source>
        <translation>「%1」はすでに宣言されています。値を変えるだけなら、前の let などを付けずに %1 = … と書きます。</translation>
    </message>
    <message>
        <source>“%1” is used before line %2 has given it a value. Move that line up.</source>
        <translation>「%1」を、%2 行目で値を決める前に使っています。その行を上に移しましょう。</translation>
    </message>
    <message>
        <source>“%1” is a function. Call it with brackets: %1(…).</source>
        <translation>「%1」は関数です。%1(…) のように、かっこを付けて呼び出します。</translation>
    </message>
    <message>
        <source>Every number in a rule is finite, so there is no “%1”. Use a large number such as 1e9.</source>
        <translation>ルールで使える数は有限の値だけなので、「%1」はありません。1e9 などの大きな数を使いましょう。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Check its spelling, or declare it first: let %1 = 0;</source>
        <translation>「%1」という名前は見つかりません。つづりを確かめるか、先に let %1 = 0; のように宣言しましょう。</translation>
    </message>
    <message>
        <source>There is no need for “%1”: the stage draws itself from the rule&apos;s variables. Delete this call.</source>
        <translation>「%1」は必要ありません。ステージは、ルールの変数をもとに自動で描かれます。この呼び出しは消しましょう。</translation>
    </message>
    <message>
        <source>Write “%2” in place of “%1”.</source>
        <translation>「%1」ではなく「%2」と書きます。</translation>
    </message>
    <message>
        <source>“%1” is a value, not a function. To multiply, write * before the bracket.</source>
        <translation>「%1」は関数ではなく値です。掛け算なら、かっこの前に * を書きます。</translation>
    </message>
    <message>
        <source>There is no function called “%1”. Check its spelling, or write it: function %1() { … }</source>
        <translation>「%1」という関数はありません。つづりを確かめるか、function %1() { … } のように自分で作りましょう。</translation>
    </message>
    <message>
        <source>“%1” has no “%2”. It has: %3.</source>
        <translation>「%1」に「%2」はありません。使えるのは %3 です。</translation>
    </message>
    <message>
        <source>“%1” is not a vector or a record, so it has no “.%2”.</source>
        <translation>「%1」はベクトルでもレコードでもないので、「.%2」は使えません。</translation>
    </message>
    <message>
        <source>A record has from 1 to %1 fields, as in {x: 0, y: 0}.</source>
        <translation>レコードには、{x: 0, y: 0} のように 1 個から %1 個までのフィールドを書きます。</translation>
    </message>
    <message>
        <source>This record has two fields called “%1”. Rename or delete one.</source>
        <translation>このレコードには「%1」というフィールドが 2 つあります。片方の名前を変えるか、消しましょう。</translation>
    </message>
    <message>
        <source>“%1” hands back a new value and changes nothing. Store the result: x = %2;</source>
        <translation>「%1」は新しい値を返すだけで、何も変えません。x = %2; のように結果を代入しましょう。</translation>
    </message>
    <message>
        <source>“%1” works only inside a for or while loop. To leave a function, use return.</source>
        <translation>「%1」は for や while のループの中でしか使えません。関数から抜けるには return を使います。</translation>
    </message>
    <message>
        <source>There is already a function called “%1”. Join the two, or rename one.</source>
        <translation>「%1」という関数はすでにあります。1 つにまとめるか、片方の名前を変えましょう。</translation>
    </message>
    <message>
        <source>A rule can have at most %1 top-level names. Keep many things of one kind in a list.</source>
        <translation>関数の外で宣言できる名前は %1 個までです。同じ種類のものがたくさんあるときは、リストに入れましょう。</translation>
    </message>
    <message>
        <source>“%1” takes no parameters. Leave its brackets empty.</source>
        <translation>「%1」に引数はありません。かっこの中は空にします。</translation>
    </message>
    <message>
        <source>A top-level name holds a number, true or false, a vector, or a new list in [ ]. Put a record in a list, or give each of its parts a name.</source>
        <translation>関数の外の名前に入れられるのは、数、true か false、ベクトル、[ ] で作る新しいリストです。レコードはリストに入れるか、フィールドごとに別の名前を付けましょう。</translation>
    </message>
    <message>
        <source>The width of the stage, in pixels.</source>
        <translation>ステージの幅（ピクセル）です。</translation>
    </message>
    <message>
        <source>The height of the stage, in pixels.</source>
        <translation>ステージの高さ（ピクセル）です。</translation>
    </message>
    <message>
        <source>Where the pointer is, as a vector.</source>
        <translation>ポインターの位置を表すベクトルです。</translation>
    </message>
    <message>
        <source>How far the pointer is from the left side.</source>
        <translation>左端からポインターまでの距離です。</translation>
    </message>
    <message>
        <source>How far the pointer is from the top.</source>
        <translation>上端からポインターまでの距離です。</translation>
    </message>
    <message>
        <source>Where the pointer was one frame ago, as a vector.</source>
        <translation>1 フレーム前のポインターの位置を表すベクトルです。</translation>
    </message>
    <message>
        <source>What mouseX was one frame ago.</source>
        <translation>1 フレーム前の mouseX です。</translation>
    </message>
    <message>
        <source>What mouseY was one frame ago.</source>
        <translation>1 フレーム前の mouseY です。</translation>
    </message>
    <message>
        <source>True while the button or a finger is down.</source>
        <translation>ボタンを押している間や、指で触れている間は true です。</translation>
    </message>
    <message>
        <source>True while the left arrow key is held.</source>
        <translation>左矢印キーを押している間は true です。</translation>
    </message>
    <message>
        <source>True while the right arrow key is held.</source>
        <translation>右矢印キーを押している間は true です。</translation>
    </message>
    <message>
        <source>True while the up arrow key is held.</source>
        <translation>上矢印キーを押している間は true です。</translation>
    </message>
    <message>
        <source>True while the down arrow key is held.</source>
        <translation>下矢印キーを押している間は true です。</translation>
    </message>
    <message>
        <source>The number of this frame. The first is 1.</source>
        <translation>今のフレームの番号です。最初のフレームは 1 です。</translation>
    </message>
    <message>
        <source>The lines on the stage. Each has the points a and b, and a kind: 0 segment, 1 ray, 2 line.</source>
        <translation>ステージ上の線のリストです。どの線にも点 a、b と種類 kind（0 は線分、1 は半直線、2 は直線）があります。</translation>
    </message>
    <message>
        <source>Another name for lines: each wall goes from its point a to its point b.</source>
        <translation>lines の別名です。どの壁も点 a から点 b までのびています。</translation>
    </message>
    <message>
        <source>Half a turn in radians: 3.14159…</source>
        <translation>半回転をラジアンで表した数（円周率 3.14159…）です。</translation>
    </message>
    <message>
        <source>A whole turn in radians.</source>
        <translation>1 回転をラジアンで表した数です。</translation>
    </message>
    <message>
        <source>A quarter turn in radians.</source>
        <translation>4 分の 1 回転をラジアンで表した数です。</translation>
    </message>
    <message>
        <source>A verdict: the lines share one point, which is an end of neither.</source>
        <translation>判定の結果: 共有点が 1 つあり、どちらの端点でもありません。</translation>
    </message>
    <message>
        <source>A verdict: the lines share one point, which is an end of at least one.</source>
        <translation>判定の結果: 共有点が 1 つあり、少なくとも一方の端点です。</translation>
    </message>
    <message>
        <source>A verdict: the lines share more than one point.</source>
        <translation>判定の結果: 2 本が重なっていて、共有点が 2 つ以上あります。</translation>
    </message>
    <message>
        <source>A verdict: the lines are parallel and share no point.</source>
        <translation>判定の結果: 2 本は平行で、共有点がありません。</translation>
    </message>
    <message>
        <source>A verdict: the lines are not parallel, but miss each other.</source>
        <translation>判定の結果: 2 本は平行ではありませんが、共有点がありません。</translation>
    </message>
    <message>
        <source>This function reached its end without handing back a value. Add a return at the end.</source>
        <translation>この関数は、値を返さないまま最後まで来ました。最後に return を書きましょう。</translation>
    </message>
    <message>
        <source>A list can hold at most %1 records. Remove old ones with splice, or add fewer.</source>
        <translation>1 つのリストに入るレコードは %1 個までです。古いものを splice で取り除くか、追加する数を減らしましょう。</translation>
    </message>
    <message>
        <source>“%1” divides by zero, which has no answer. Check with an if that the divisor is not 0.</source>
        <translation>「%1」で 0 による割り算が起きました。割る数が 0 でないことを if で確かめましょう。</translation>
    </message>
    <message>
        <source>“%1” has grown too large to be a number. Look for a value that is multiplied again and again.</source>
        <translation>「%1」の値が大きくなりすぎました。何度も掛け算されて増え続けている値がないか探しましょう。</translation>
    </message>
    <message>
        <source>“%1” has no answer that is a number, because it comes to %2. Check the values that go in.</source>
        <translation>「%1」は %2 となり、答えが数になりません。渡している値を確かめましょう。</translation>
    </message>
    <message>
        <source>“%1” asks for item %2, but the list&apos;s length is %3. Items are counted in whole numbers from 0 to length - 1.</source>
        <translation>「%1」は %2 番の要素を指していますが、リストの長さは %3 です。番号は 0 から length - 1 までの整数です。</translation>
    </message>
    <message>
        <source>The records hold more than %1 numbers in all. Make fewer records, or give them fewer fields.</source>
        <translation>レコードに入っている数が、合計で %1 個を超えました。レコードかフィールドの数を減らしましょう。</translation>
    </message>
    <message>
        <source>This loop does not end, or has too much to do for one frame. Check that its condition becomes false.</source>
        <translation>このループは終わらないか、1 フレームで行うには多すぎます。条件がいつか false になるか確かめましょう。</translation>
    </message>
    <message>
        <source>This is too much work for one frame. Use fewer things, or fewer calls.</source>
        <translation>1 フレームで行う計算が多すぎます。ものの数や呼び出しの回数を減らしましょう。</translation>
    </message>
    <message>
        <source>There is an invisible character (%1) here, perhaps from pasting. Delete it, or type the line again.</source>
        <translation>ここに見えない文字（%1）があります。貼り付けたときに入ったのかもしれません。消すか、この行を入力し直しましょう。</translation>
    </message>
    <message>
        <source>A rule has no text in quotes, only numbers, true or false, and vectors. For a note, start it with //.</source>
        <translation>ルールでは引用符で囲んだ文字列は使えません。使えるのは数、true と false、ベクトルです。メモは // のあとに書きます。</translation>
    </message>
    <message>
        <source>The character “%1” has no meaning in a rule. Delete it, or put // before it to make a comment.</source>
        <translation>「%1」という文字はルールでは使えません。消すか、前に // を付けてコメントにしましょう。</translation>
    </message>
    <message>
        <source>This rule is too long: the most is %1 bytes.</source>
        <translation>ルールが長すぎます。上限は %1 バイトです。</translation>
    </message>
    <message>
        <source>The number %1 is too large or too small to work with.</source>
        <translation>%1 という数は、大きすぎるか小さすぎて扱えません。</translation>
    </message>
    <message>
        <source>This comment is never closed. End it with */.</source>
        <translation>このコメントが閉じていません。最後に */ を書きましょう。</translation>
    </message>
    <message>
        <source>“%1” is not a type here. Use Number, int or Boolean, or leave the type out.</source>
        <translation>「%1」という型は使えません。Number、int、Boolean のどれかにするか、型を省きましょう。</translation>
    </message>
    <message>
        <source>A constant needs its value at once: const %1 = 1;</source>
        <translation>定数には、const %1 = 1; のように宣言と同時に値を入れます。</translation>
    </message>
    <message>
        <source>The signs in “%1” are the wrong way round. Write “%2”.</source>
        <translation>「%1」は記号の順番が逆です。「%2」と書きます。</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Write “%1 &amp;&amp; %2”.</source>
        <translation>比較は続けて書けません。「%1 &amp;&amp; %2」と書きます。</translation>
    </message>
    <message>
        <source>A sign is missing before this bracket. To multiply, write *.</source>
        <translation>このかっこの前に記号がありません。掛け算なら * を書きます。</translation>
    </message>
    <message>
        <source>A value is missing after “%1”.</source>
        <translation>「%1」のあとに値がありません。</translation>
    </message>
    <message>
        <source>Brackets alone do not make a vector. Put vec before them: vec(1, 2).</source>
        <translation>かっこだけではベクトルになりません。vec(1, 2) のように、前に vec を付けます。</translation>
    </message>
    <message>
        <source>“%1” only compares. To store a value, write one “=”.</source>
        <translation>「%1」は比べるだけです。代入するときは「=」を 1 つだけ書きます。</translation>
    </message>
    <message>
        <source>“%1” is worked out but never used. To change a variable, use = or +=; to call a function, add ().</source>
        <translation>「%1」は計算されるだけで、使われていません。変数を変えるには = や += を使い、関数を呼び出すには () を付けます。</translation>
    </message>
    <message>
        <source>Something is missing between “%1” and “%2”: a sign such as * or =, or a semicolon.</source>
        <translation>「%1」と「%2」の間に何かが足りません。* や = などの記号か、セミコロンを確かめましょう。</translation>
    </message>
    <message>
        <source>This “%1” is never closed. Add the missing “%2”.</source>
        <translation>この「%1」が閉じていません。足りない「%2」を書きましょう。</translation>
    </message>
    <message>
        <source>This semicolon ends the “%1” before it has done anything. Delete it.</source>
        <translation>このセミコロンのせいで、「%1」が何もしないまま終わります。セミコロンを消しましょう。</translation>
    </message>
    <message>
        <source>This “%1” has nothing to do. Add a statement after it, or a block in { }.</source>
        <translation>この「%1」には実行する内容がありません。あとに文か { } のブロックを書きましょう。</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>式が空です。</translation>
    </message>
    <message>
        <source>Brackets and blocks are nested more than %1 deep here. Give some of the parts names of their own.</source>
        <translation>かっこやブロックの入れ子が %1 段を超えています。一部に名前を付けて分けましょう。</translation>
    </message>
    <message>
        <source>This “}” has no “{” to close. Delete it, or add the missing “{” above.</source>
        <translation>この「}」に対応する「{」がありません。消すか、上に足りない「{」を書きましょう。</translation>
    </message>
    <message>
        <source>A “%1” is missing after “%2”.</source>
        <translation>「%2」のあとに「%1」がありません。</translation>
    </message>
    <message>
        <source>Something is missing between “%1” and “%2”: a comma, a sign such as *, or “%3”.</source>
        <translation>「%1」と「%2」の間に何かが足りません。コンマ、* などの記号、「%3」を確かめましょう。</translation>
    </message>
    <message>
        <source>A name is missing after “%1”. A name starts with a letter.</source>
        <translation>「%1」のあとに名前がありません。名前は数字や記号ではなく、文字で始めます。</translation>
    </message>
    <message>
        <source>“%1” is a word of the language, so it cannot be a name. Choose another.</source>
        <translation>「%1」はこの言語の予約語なので、名前には使えません。別の名前にしましょう。</translation>
    </message>
    <message>
        <source>“Or” is written with two bars: ||.</source>
        <translation>「または」は、縦線を 2 本続けて || と書きます。</translation>
    </message>
    <message>
        <source>“And” is written with two signs: &amp;&amp;.</source>
        <translation>「かつ」は、記号を 2 つ続けて &amp;&amp; と書きます。</translation>
    </message>
    <message>
        <source>“^” does not raise to a power. Write x * x or pow(x, 2).</source>
        <translation>「^」は累乗の記号ではありません。x * x か pow(x, 2) と書きます。</translation>
    </message>
    <message>
        <source>Vectors are made with vec, and need no “new” or type: let v = vec(3, 4);</source>
        <translation>ベクトルは vec で作ります。new や型の名前は要りません: let v = vec(3, 4);</translation>
    </message>
    <message>
        <source>A rule has no “%1”. Write a list as [], a record as {x: 1, y: 2} and a vector as vec(1, 2).</source>
        <translation>ルールに「%1」はありません。リストは []、レコードは {x: 1, y: 2}、ベクトルは vec(1, 2) と書きます。</translation>
    </message>
    <message>
        <source>A rule has no “%1”. Use if, for or while, with numbers and true or false.</source>
        <translation>ルールに「%1」はありません。if、for、while と、数や true、false で書きましょう。</translation>
    </message>
    <message>
        <source>This “else” has no “if” just before it. Put { } around the lines that belong to the “if”.</source>
        <translation>この「else」の直前に「if」がありません。「if」で実行する行を { } で囲みましょう。</translation>
    </message>
    <message>
        <source>“%1” does not belong here. Delete it, or add what is missing before it.</source>
        <translation>ここに「%1」は書けません。消すか、その前に足りないものを書きましょう。</translation>
    </message>
    <message>
        <source>This expression has more than %1 steps in a row. Split it over several lines with names of their own.</source>
        <translation>この式は計算が %1 個より多く続いています。途中の結果に名前を付けて、何行かに分けましょう。</translation>
    </message>
    <message>
        <source>The saved value of “%1” is missing or does not fit the rule.</source>
        <translation>保存された「%1」の値が見つからないか、ルールに合いません。</translation>
    </message>
    <message>
        <source>The rule has no top-level name “%1”.</source>
        <translation>ルールの関数の外に、「%1」という名前はありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be set to %2, because it holds another kind of value.</source>
        <translation>「%1」には別の種類の値が入るので、%2 にはできません。</translation>
    </message>
    <message>
        <source>Makes a variable: a name for a value that can change.</source>
        <translation>変数を作ります。変数は、変わる値に付ける名前です。</translation>
    </message>
    <message>
        <source>Makes a constant: a name for a value that the rule never changes.</source>
        <translation>定数を作ります。定数は、ルールの中では変わらない値に付ける名前です。</translation>
    </message>
    <message>
        <source>Means the same as let.</source>
        <translation>let と同じ意味です。</translation>
    </message>
    <message>
        <source>Makes a variable that is true or false.</source>
        <translation>true か false が入る変数を作ります。</translation>
    </message>
    <message>
        <source>Gives some lines a name. The function called frame runs once every frame.</source>
        <translation>何行かの処理に名前を付けます。frame という名前の関数は、毎フレーム 1 回実行されます。</translation>
    </message>
    <message>
        <source>Means the same as function.</source>
        <translation>function と同じ意味です。</translation>
    </message>
    <message>
        <source>Leaves the function, and can hand back a value.</source>
        <translation>関数から抜けます。値を返すこともできます。</translation>
    </message>
    <message>
        <source>Runs what follows only when the condition is true.</source>
        <translation>条件が true のときだけ、続く処理を実行します。</translation>
    </message>
    <message>
        <source>Runs what follows when the condition of the if is false.</source>
        <translation>if の条件が false のときに、続く処理を実行します。</translation>
    </message>
    <message>
        <source>Repeats what follows, counting as it goes.</source>
        <translation>回数を数えながら、続く処理をくり返します。</translation>
    </message>
    <message>
        <source>Repeats what follows for each record of a list.</source>
        <translation>リストのレコード 1 つ 1 つについて、続く処理をくり返します。</translation>
    </message>
    <message>
        <source>Repeats what follows for as long as the condition is true.</source>
        <translation>条件が true の間、続く処理をくり返します。</translation>
    </message>
    <message>
        <source>Leaves the loop at once.</source>
        <translation>すぐにループから抜けます。</translation>
    </message>
    <message>
        <source>Skips to the loop&apos;s next turn.</source>
        <translation>残りを飛ばして、ループの次の回に進みます。</translation>
    </message>
    <message>
        <source>The value of a condition that holds.</source>
        <translation>条件が成り立つことを表す値（真）です。</translation>
    </message>
    <message>
        <source>The value of a condition that does not hold.</source>
        <translation>条件が成り立たないことを表す値（偽）です。</translation>
    </message>
    <message>
        <source>Each ball in the list needs a position, a velocity and a radius, like this: {pos: vec(50, 50), vel: vec(2, 0), r: 10}.</source>
        <translation>リストのボールには、位置と速度と半径が必要です。たとえば {pos: vec(50, 50), vel: vec(2, 0), r: 10} のように書きます。</translation>
    </message>
    <message>
        <source>Ball %1 of the list, counted from 0, needs its r and its mass to be above 0.</source>
        <translation>リストの %1 番（0 から数えます）のボールは、r と mass を 0 より大きくしてください。</translation>
    </message>
    <message>
        <source>The balls have become too fast to work out. Keep bounce between 0 and 1.</source>
        <translation>ボールが速くなりすぎて計算できません。bounce は 0 から 1 の間にしてください。</translation>
    </message>
    <message>
        <source>The point of the segment from a to b that is nearest to the point p.</source>
        <translation>a から b までの線分の上で、点 p にいちばん近い点です。</translation>
    </message>
    <message>
        <source>Where a ray first hits a wall or a side of the stage. The result has a distance, a point and a normal.</source>
        <translation>半直線が壁かステージのふちに最初に当たる場所です。結果には distance（距離）、point（点）、normal（法線）があります。</translation>
    </message>
    <message>
        <source>The part of the frame, from 0 to 1, that passes before a ball of radius r hits a wall. It is 1 if the ball hits none.</source>
        <translation>半径 r のボールが壁に当たるまでの時間を、1 フレームに対する割合（0〜1）で返します。当たらなければ 1 です。</translation>
    </message>
    <message>
        <source>The vector of length 1 that points from the nearest wall towards pos.</source>
        <translation>いちばん近い壁から pos へ向かう、長さ 1 のベクトルです。</translation>
    </message>
    <message>
        <source>Takes a ball through one frame, testing its whole path against the walls. The result has the new pos and vel. Add gravity to vel first: here it only tells resting from bouncing.</source>
        <translation>通り道全体を壁と調べながら、ボールを 1 フレーム進めます。結果には新しい pos と vel があります。gravity は先に vel に足しておきます。ここでは、止まっているのか跳ねているのかを見分けるためだけに使います。</translation>
    </message>
    <message>
        <source>Moves every ball of a list and bounces it off the sides of the stage. Each needs pos, vel and r.</source>
        <translation>リストのボールをすべて動かし、ステージのふちで跳ね返らせます。どのボールにも pos、vel、r が必要です。</translation>
    </message>
    <message>
        <source>Bounces the balls of a list off one another, and gives the number of bounces. Each needs pos, vel and r, and may have a mass.</source>
        <translation>リストのボールどうしを衝突させ、跳ね返った回数を返します。どのボールにも pos、vel、r が必要で、mass（質量）も付けられます。</translation>
    </message>
    <message>
        <source>“%1” stands twice.</source>
        <translation>「%1」が 2 回書かれています。</translation>
    </message>
    <message>
        <source>The text needs a title line, such as “# Gravity”.</source>
        <translation>「# 重力」のようなタイトル行が必要です。</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 sections.</source>
        <translation>1 つのレッスンに書けるセクションは %1 個までです。</translation>
    </message>
    <message>
        <source>A lesson needs at least one step, such as [step first].</source>
        <translation>レッスンには [step first] のようなステップが 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>The lesson&apos;s folder has no file “%1”.</source>
        <translation>レッスンのフォルダーにファイル「%1」がありません。</translation>
    </message>
    <message>
        <source>This section needs a line “%1 = …”.</source>
        <translation>このセクションには「%1 = …」の行が必要です。</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>「%1」には %2 から %3 までの数を指定してください。</translation>
    </message>
    <message>
        <source>A heading looks like [kind] or [kind name].</source>
        <translation>見出しは [種類] または [種類 名前] の形で書きます。</translation>
    </message>
    <message>
        <source>The file must start with a heading in square brackets.</source>
        <translation>ファイルは [ ] で囲んだ見出しから始めてください。</translation>
    </message>
    <message>
        <source>A line here looks like “key = value”.</source>
        <translation>この行は「キー = 値」の形で書きます。</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>「%1」はここでは使えません。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Choose from: %2.</source>
        <translation>「%1」はここでは使えません。次から選んでください: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be used here. It should look like “%2”.</source>
        <translation>「%1」はここでは使えません。「%2」のように書いてください。</translation>
    </message>
    <message>
        <source>%1 has no name “%2” that can be set to %3.</source>
        <translation>%1 には、値を %3 にできる名前「%2」がありません。</translation>
    </message>
    <message>
        <source>“%1” has steps 1 to %2, and no step %3.</source>
        <translation>「%1」のステップは 1 から %2 までです。ステップ %3 はありません。</translation>
    </message>
    <message>
        <source>This step has no “%1” for the script to act on.</source>
        <translation>スクリプトが操作する「%1」が、このステップにありません。</translation>
    </message>
    <message>
        <source>This fact is not true.</source>
        <translation>この fact は成り立ちません。</translation>
    </message>
    <message>
        <source>“%1” is a control, so [name %1] needs a slider.</source>
        <translation>「%1」は controls にあるので、[name %1] に slider が必要です。</translation>
    </message>
    <message>
        <source>Step “%1” needs “%2”.</source>
        <translation>ステップ「%1」には「%2」が必要です。</translation>
    </message>
    <message>
        <source>This goal is met without doing anything.</source>
        <translation>この目標は、何もしなくても達成されてしまいます。</translation>
    </message>
    <message>
        <source>The “solve” script does not meet this goal.</source>
        <translation>「solve」のスクリプトでは、この目標を達成できません。</translation>
    </message>
    <message>
        <source>This choice is marked as the answer, but it is not what happens.</source>
        <translation>この選択肢が正解とされていますが、実際にはそうなりません。</translation>
    </message>
    <message>
        <source>This choice is what happens, but it is not marked as the answer.</source>
        <translation>実際にはこの選択肢のとおりになりますが、正解とされていません。</translation>
    </message>
    <message>
        <source>The broken rule does not show this symptom.</source>
        <translation>まちがったルールを動かしても、この症状は出ません。</translation>
    </message>
    <message>
        <source>The fixed rule still shows this symptom.</source>
        <translation>直したルールでも、この症状が出てしまいます。</translation>
    </message>
    <message>
        <source>“answer” must name one file for each step.</source>
        <translation>「answer」には、ステップごとにファイルを 1 つずつ書いてください。</translation>
    </message>
    <message>
        <source>The worked answer %1 is missing.</source>
        <translation>解答例の %1 がありません。</translation>
    </message>
    <message>
        <source>The exercise “%1” has parts 1 to %2.</source>
        <translation>演習「%1」のパートは 1 から %2 までです。</translation>
    </message>
    <message>
        <source>The step “%1” has no [check] section.</source>
        <translation>ステップ「%1」に [check] セクションがありません。</translation>
    </message>
    <message>
        <source>The exercise needs the name “%1”. Declare it at the top of the rule, as the starting rule does.</source>
        <translation>この演習には「%1」という名前が必要です。最初のルールと同じように、ルールの先頭で宣言してください。</translation>
    </message>
    <message>
        <source>“%1” must hold the same kind of value as in the starting rule.</source>
        <translation>「%1」には、最初のルールと同じ種類の値を入れてください。</translation>
    </message>
    <message>
        <source>Each item of “%1” needs “%2”, as in the starting rule.</source>
        <translation>「%1」の各要素には、最初のルールと同じように「%2」が必要です。</translation>
    </message>
    <message>
        <source>The rule does far more work than this exercise needs. Look for a loop that runs many times.</source>
        <translation>この演習に必要な量よりはるかに多くの計算をしています。くり返しの回数が多いループがないか確かめてください。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2.</source>
        <translation>「%1」は 1 から %2 までの整数にしてください。</translation>
    </message>
    <message>
        <source>“size” takes a width and a height, or the least and the most of each.</source>
        <translation>「size」には幅と高さ、またはそれぞれの最小値と最大値を書きます。</translation>
    </message>
    <message>
        <source>“%1” takes a name, a colon and a formula.</source>
        <translation>「%1」には、名前、コロン、式の順に書きます。</translation>
    </message>
    <message>
        <source>The setting “%1” needs a “start” line.</source>
        <translation>設定値「%1」には「start」の行が必要です。</translation>
    </message>
    <message>
        <source>The formula for “%1” must give a value such as %2.</source>
        <translation>「%1」の式は、%2 のような値になる必要があります。</translation>
    </message>
    <message>
        <source>A check needs at least one “require” line.</source>
        <translation>check には「require」の行が 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>The tally “%1” needs a “start” line.</source>
        <translation>tally の「%1」には「start」の行が必要です。</translation>
    </message>
    <message>
        <source>“%1” is missing from the reasons in %2.</source>
        <translation>%2 の reasons に「%1」がありません。</translation>
    </message>
</context>
</TS>
