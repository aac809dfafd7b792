<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>motionlab::OverlayBar</name>
    <message>
        <source>Pin this run as a ghost</source>
        <translation>この動きをゴーストとして残す</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Velocity arrow</source>
        <translation>速度の矢印</translation>
    </message>
    <message>
        <source>Acceleration arrow</source>
        <translation>加速度の矢印</translation>
    </message>
    <message>
        <source>Components of the arrows</source>
        <translation>矢印の成分</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Strobe dots</source>
        <translation>ストロボの点</translation>
    </message>
    <message>
        <source>Grid and axes</source>
        <translation>方眼と座標軸</translation>
    </message>
    <message>
        <source>Predicted path</source>
        <translation>この先の予測経路</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Accel.</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>成分</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>ストロボ</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>方眼</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>予測</translation>
    </message>
</context>
<context>
    <name>motionlab::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Drag to rewind. ▲ is a bounce, ◆ is a change that you made.</source>
        <translation>ドラッグすると巻き戻せます。▲ははね返り、◆は変更を加えたところです。</translation>
    </message>
</context>
<context>
    <name>motionlab::TimelineBar</name>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>1フレーム戻る</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>1フレーム進む</translation>
    </message>
    <message>
        <source>Previous bounce or change</source>
        <translation>前のはね返り・変更へ</translation>
    </message>
    <message>
        <source>Next bounce or change</source>
        <translation>次のはね返り・変更へ</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>最初のフレームへ</translation>
    </message>
    <message>
        <source>Latest frame</source>
        <translation>最新のフレームへ</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅くする</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速くする</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>再生速度：%1</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>フレーム %1</translation>
    </message>
</context>
</TS>
