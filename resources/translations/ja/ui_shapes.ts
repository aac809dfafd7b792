<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>core</name>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>「%1」は true か false になる式にしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a vector such as vec(x, y).</source>
        <translation>「%1」は vec(x, y) のようなベクトルにしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a vector such as vec(x, y, z).</source>
        <translation>「%1」は vec(x, y, z) のようなベクトルにしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>「%1」は数にしてください。</translation>
    </message>
    <message>
        <source>This %1 needs a line “%2 = …”.</source>
        <translation>この %1 には「%2 = …」の行が必要です。</translation>
    </message>
    <message>
        <source>Write this as “%1”.</source>
        <translation>「%1」の形で書いてください。</translation>
    </message>
    <message>
        <source>The label “%1” is missing from %2.</source>
        <translation>ラベル「%1」が %2 にありません。</translation>
    </message>
</context>
</TS>
