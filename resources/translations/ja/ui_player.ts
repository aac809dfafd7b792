<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Library</name>
    <message>
        <source>Motion</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>パーティクル</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>発展</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>px/frame</source>
        <translation>px/フレーム</translation>
    </message>
    <message>
        <source>px/frame²</source>
        <translation>px/フレーム²</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. Did you mean “%2”?</source>
        <translation>「%1」というレッスンはありません。「%2」のことですか?</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. “motionlab list” shows them all.</source>
        <translation>「%1」というレッスンはありません。「motionlab list」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>A lesson&apos;s folder can hold at most %1 files.</source>
        <translation>レッスンのフォルダーに置けるファイルは %1 個までです。</translation>
    </message>
</context>
</TS>
