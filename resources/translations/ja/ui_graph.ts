<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Graph</name>
    <message>
        <source>frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>%1 of the ghost</source>
        <translation>ゴーストの %1</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>ゴースト</translation>
    </message>
</context>
<context>
    <name>motionlab::GraphPanel</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Graph options</source>
        <translation>グラフの設定</translation>
    </message>
    <message>
        <source>Copy the graph&apos;s data</source>
        <translation>グラフのデータをコピー</translation>
    </message>
    <message>
        <source>Save the graph&apos;s data…</source>
        <translation>グラフのデータを保存…</translation>
    </message>
    <message>
        <source>Save the graph&apos;s data</source>
        <translation>グラフのデータを保存</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV の表 (*.csv)</translation>
    </message>
    <message>
        <source>Copy the graph as a picture</source>
        <translation>グラフを画像としてコピー</translation>
    </message>
    <message>
        <source>Save the graph as a picture…</source>
        <translation>グラフを画像として保存…</translation>
    </message>
    <message>
        <source>Save the graph as a picture</source>
        <translation>グラフを画像として保存</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 図形 (*.svg)</translation>
    </message>
    <message>
        <source>Close the graph</source>
        <translation>グラフを閉じる</translation>
    </message>
    <message>
        <source>against frames</source>
        <translation>横軸：フレーム</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>横軸：%1</translation>
    </message>
    <message>
        <source>Choose what runs across the graph</source>
        <translation>グラフの横軸を選びます</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Show %1 frames</source>
        <translation>%1 フレーム分を表示</translation>
    </message>
</context>
<context>
    <name>motionlab::GraphView</name>
    <message>
        <source>Graph of %1</source>
        <translation>%1 のグラフ</translation>
    </message>
</context>
</TS>
