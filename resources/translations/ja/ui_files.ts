<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>SavedWork</name>
    <message>
        <source>The file is damaged: its “%1” is missing or cannot be read.</source>
        <translation>ファイルがこわれています。「%1」がないか、読み取れません。</translation>
    </message>
    <message>
        <source>The file is cut off or damaged here.</source>
        <translation>ファイルがここで途切れているか、こわれています。</translation>
    </message>
    <message>
        <source>This is not a file of this kind from Motion Lab.</source>
        <translation>Motion Lab で保存したこの種類のファイルではありません。</translation>
    </message>
    <message>
        <source>A newer Motion Lab saved this file (format %1; this one reads up to %2). Update Motion Lab to open it.</source>
        <translation>新しい Motion Lab で保存されたファイルです (形式 %1。この版で読めるのは %2 まで)。開くには Motion Lab を更新してください。</translation>
    </message>
    <message>
        <source>This saved file holds no work on “%1”.</source>
        <translation>このファイルには「%1」の解答が保存されていません。</translation>
    </message>
    <message>
        <source>This is too much for one file. The limit is %1 MiB and %L2 items.</source>
        <translation>1つのファイルには大きすぎます。上限は %1 MiB、%L2 項目です。</translation>
    </message>
</context>
</TS>
