<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AppearanceMenus</name>
    <message>
        <source>L&amp;anguage / 言語</source>
        <translation>言語 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>ハイコントラスト(&amp;H)</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>文字の大きさ(&amp;X)</translation>
    </message>
</context>
<context>
    <name>Exercises</name>
    <message>
        <source>&amp;Mark a folder…</source>
        <translation>フォルダーを採点(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>Features</name>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Open the window. FILE is saved work, a table of lines or a lesson&apos;s folder.</source>
        <translation>ウィンドウを開きます。FILE には保存したファイル、直線の表、レッスンのフォルダーを指定できます。</translation>
    </message>
    <message>
        <source>Start at this lesson.</source>
        <translation>このレッスンから始めます。</translation>
    </message>
    <message>
        <source>Start at this step, counting from 1.</source>
        <translation>このステップ (1 から数えます) から始めます。</translation>
    </message>
    <message>
        <source>Start by presenting, on the whole screen.</source>
        <translation>全画面のプレゼンテーションで始めます。</translation>
    </message>
</context>
</TS>
