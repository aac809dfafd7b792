<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>CsvReader</name>
    <message>
        <source>This row has more than %1 columns.</source>
        <translation>この行の列数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The table has more than %L1 rows, which is the limit.</source>
        <translation>表が上限の %L1 行を超えています。</translation>
    </message>
    <message>
        <source>this quotation mark (&quot;) is never closed.</source>
        <translation>引用符 (&quot;) が閉じられていません。</translation>
    </message>
    <message>
        <source>this cell has more than %L1 characters.</source>
        <translation>このセルが上限の %L1 文字を超えています。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1 行 %2 列: %3</translation>
    </message>
</context>
<context>
    <name>LineTableReader</name>
    <message>
        <source>The header has no column %1. It needs x1, y1, x2 and y2.</source>
        <translation>見出しに %1 の列がありません。x1、y1、x2、y2 が必要です。</translation>
    </message>
    <message>
        <source>“%1” repeats an earlier column. Rename or remove one of them.</source>
        <translation>「%1」は前の列と重複しています。どちらかの名前を変えるか、削除してください。</translation>
    </message>
    <message>
        <source>These headings do not say which column is which. Name them x1, y1, x2 and y2.</source>
        <translation>この見出しでは、どの列がどの座標かわかりません。見出しを x1、y1、x2、y2 にしてください。</translation>
    </message>
    <message>
        <source>The table has more than %L1 lines, which is the limit.</source>
        <translation>表の線が上限の %L1 本を超えています。</translation>
    </message>
    <message>
        <source>the name “%1” is longer than %2 characters.</source>
        <translation>名前「%1」が %2 文字を超えています。</translation>
    </message>
    <message>
        <source>“%1” has no heading. If the numbers have decimal commas, separate the cells with semicolons; otherwise add a heading.</source>
        <translation>「%1」の列に見出しがありません。小数点にコンマを使っているならセルをセミコロンで区切り、そうでなければ見出しを付けてください。</translation>
    </message>
    <message>
        <source>“%1” has no heading. Add the heading “kind”.</source>
        <translation>「%1」の列に見出しがありません。見出し「kind」(または「種類」) を付けてください。</translation>
    </message>
    <message>
        <source>“%1” is too large. A coordinate goes up to ±%2.</source>
        <translation>「%1」は大きすぎます。座標は ±%2 までです。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が空です。</translation>
    </message>
    <message>
        <source>“%1” could have a decimal mark or a thousands separator. Write the table&apos;s numbers with decimal points and no separators.</source>
        <translation>「%1」は小数点とも桁区切りとも読めます。表の数は、小数点にピリオドを使い、桁区切りなしで書いてください。</translation>
    </message>
    <message>
        <source>%2 must be a number, not “%1”.</source>
        <translation>%2 の「%1」は数ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of line. Did you mean “%2”?</source>
        <translation>「%1」は線の種類ではありません。「%2」のことですか?</translation>
    </message>
    <message>
        <source>“%1” is not segment, ray or line. For other columns, add a header row that names x1, y1, x2 and y2.</source>
        <translation>「%1」は線分、半直線、直線のどれでもありません。ほかの列があるときは、x1、y1、x2、y2 を示す見出しの行を付けてください。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of line. Write segment, ray or line.</source>
        <translation>「%1」は線の種類ではありません。線分 (segment)、半直線 (ray)、直線 (line) のどれかを書いてください。</translation>
    </message>
    <message>
        <source>There is no table of lines here. Each row needs four numbers: x1, y1, x2, y2.</source>
        <translation>線の表が見つかりません。各行に x1、y1、x2、y2 の 4 つの数が必要です。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>これはファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>このファイルは見つかりません。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません: %1</translation>
    </message>
    <message>
        <source>The file is too large. The limit is %1.</source>
        <translation>ファイルが大きすぎます。上限は %1 です。</translation>
    </message>
    <message>
        <source>This is a workbook, a document or an archive, not plain text. Save it as CSV or as text.</source>
        <translation>これはブック、文書、または圧縮ファイルで、テキストではありません。CSV かテキスト形式で保存してください。</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, UTF-16 or Shift_JIS. Save it as text in UTF-8.</source>
        <translation>UTF-8、UTF-16、Shift_JIS のテキストとして読めません。UTF-8 のテキストで保存してください。</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>これはファイルではなくデバイスかパイプです。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>ファイルに書き込めません: %1</translation>
    </message>
</context>
</TS>
