<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>IntersectCommand</name>
    <message>
        <source>Print where the lines of a table meet.</source>
        <translation>表の線どうしが交わる位置を出力します。</translation>
    </message>
    <message>
        <source>Compare only rows 1 and 2, 3 and 4 and so on, and print every result.</source>
        <translation>1 行目と 2 行目、3 行目と 4 行目のように組にして比べ、すべての結果を出力します。</translation>
    </message>
    <message>
        <source>This last line has no partner. --pairs needs an even number of lines.</source>
        <translation>最後の線に組になる相手がありません。--pairs では線の数を偶数にしてください。</translation>
    </message>
    <message>
        <source>More than %L1 pairs of lines meet, which is the limit.</source>
        <translation>交わる線の組が上限の %L1 組を超えています。</translation>
    </message>
    <message>
        <source>Warning: row %1 is left out. A ray or line needs two different points.</source>
        <translation>警告: %1 行目は除外しました。半直線や直線には異なる 2 点が必要です。</translation>
    </message>
    <message>
        <source>This line crosses the one in row %1 too far away for a number to say where.</source>
        <translation>この線と %1 行目の線の交点は遠すぎて、数で表せません。</translation>
    </message>
</context>
</TS>
