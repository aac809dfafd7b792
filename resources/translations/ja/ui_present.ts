<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>motionlab::Caption</name>
    <message>
        <source>The step&apos;s text</source>
        <translation>ステップの説明</translation>
    </message>
    <message>
        <source>%1 %2/%3: %4</source>
        <translation>%1 %2/%3：%4</translation>
    </message>
</context>
<context>
    <name>motionlab::InkLayer</name>
    <message>
        <source>Pen and spot</source>
        <translation>ペンとスポット</translation>
    </message>
    <message>
        <source>The arrow keys move it. Enter puts the pen down and lifts it.</source>
        <translation>矢印キーで動かします。Enter でペンを下ろし、もう一度押すと上げます。</translation>
    </message>
</context>
<context>
    <name>motionlab::Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>プレゼンテーション</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Go to the stage</source>
        <translation>ステージへ移動</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>黒画面</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>ペン</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Undo the last stroke</source>
        <translation>最後の線を取り消す</translation>
    </message>
    <message>
        <source>For attention</source>
        <translation>注目の色</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>文字の色</translation>
    </message>
    <message>
        <source>As position</source>
        <translation>位置の色</translation>
    </message>
    <message>
        <source>As velocity</source>
        <translation>速度の色</translation>
    </message>
    <message>
        <source>As acceleration</source>
        <translation>加速度の色</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Pen colour</source>
        <translation>ペンの色</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>重ね表示</translation>
    </message>
</context>
</TS>
