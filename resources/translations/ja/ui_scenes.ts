<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Overlays</name>
    <message>
        <source>out of view</source>
        <translation>画面の外</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>あなたの予想</translation>
    </message>
</context>
<context>
    <name>motionlab::Scene</name>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Moving body</source>
        <translation>動く物体</translation>
    </message>
    <message>
        <source>position %1, velocity %2</source>
        <translation>位置 %1、速度 %2</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>あなたの予想</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>ポインター</translation>
    </message>
    <message>
        <source>Click to place your guess</source>
        <translation>予想する場所をクリック</translation>
    </message>
    <message>
        <source>▶ Click to start</source>
        <translation>▶ クリックでスタート</translation>
    </message>
    <message>
        <source>Arrow keys move it · Shift: finely · Tab: next</source>
        <translation>矢印キーで移動・Shift で微調整・Tab で次へ</translation>
    </message>
    <message>
        <source>Arrow keys move your guess</source>
        <translation>矢印キーで予想の位置を動かします</translation>
    </message>
    <message>
        <source>Arrow keys drag · Shift + arrows aim a throw · Enter lets go</source>
        <translation>矢印キーで運ぶ・Shift＋矢印で投げる向き・Enter で放す</translation>
    </message>
    <message>
        <source>Enter takes hold · Arrow keys move the pointer</source>
        <translation>Enter でつかむ・矢印キーでポインターを移動</translation>
    </message>
    <message>
        <source>Arrow keys move the pointer</source>
        <translation>矢印キーでポインターを動かします</translation>
    </message>
    <message>
        <source>Steer with the arrow keys</source>
        <translation>矢印キーで操作します</translation>
    </message>
    <message>
        <source>Enter starts it</source>
        <translation>Enter でスタート</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>つかめます</translation>
    </message>
    <message>
        <source>Drag: %1</source>
        <translation>ドラッグ：%1</translation>
    </message>
    <message>
        <source>Drag this</source>
        <translation>ドラッグできます</translation>
    </message>
</context>
</TS>
