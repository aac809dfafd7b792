<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>LineFiles</name>
    <message>
        <source>Reading the table…</source>
        <translation>表を読み込んでいます…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>LineWords</name>
    <message>
        <source>Segment</source>
        <translation>線分</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>半直線</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>%1 は何でもよい</translation>
    </message>
    <message>
        <source>They overlap</source>
        <translation>重なる</translation>
    </message>
    <message>
        <source>They are parallel</source>
        <translation>平行</translation>
    </message>
    <message>
        <source>They miss</source>
        <translation>交わらない</translation>
    </message>
    <message>
        <source>No direction</source>
        <translation>向きが決まらない</translation>
    </message>
    <message>
        <source>They cross at %1</source>
        <translation>%1 で交わる</translation>
    </message>
    <message>
        <source>They touch at %1</source>
        <translation>%1 で接する</translation>
    </message>
    <message>
        <source>They lie on one straight line, but with a gap between them.</source>
        <translation>同じ直線上にありますが、間が離れています。</translation>
    </message>
    <message>
        <source>d × e is 0: they stay the same distance apart, however far they go.</source>
        <translation>d × e が 0 です。どこまで延ばしても間隔は変わりません。</translation>
    </message>
    <message>
        <source>%1 has no length. It is a single point, which is not on %2.</source>
        <translation>%1 は長さのない1つの点で、%2 の上にはありません。</translation>
    </message>
    <message>
        <source>A ray or line needs two different points. Move one of those of %1.</source>
        <translation>半直線や直線には異なる2点が必要です。%1 の点を動かしてください。</translation>
    </message>
    <message>
        <source>Their only common point is an end of both.</source>
        <translation>共有点は1つだけで、どちらにとっても端点です。</translation>
    </message>
    <message>
        <source>An end of %1 is exactly on %2.</source>
        <translation>%1 の端点がちょうど %2 の上にあります。</translation>
    </message>
    <message>
        <source>They share every point from %1 to %2.</source>
        <translation>%1 から %2 までの点をすべて共有しています。</translation>
    </message>
    <message>
        <source>They share every point from %1 on, without end.</source>
        <translation>%1 から先の点を、どこまでも共有しています。</translation>
    </message>
    <message>
        <source>They are the same line, and share every point.</source>
        <translation>同じ直線なので、すべての点を共有しています。</translation>
    </message>
    <message>
        <source>Extended, they would meet at %1.</source>
        <translation>延長すると %1 で交わります。</translation>
    </message>
    <message>
        <source>%1 That is before the start of %2 (%3 &lt; 0).</source>
        <translation>%1この点は %2 の始点より手前です（%3 &lt; 0）。</translation>
    </message>
    <message>
        <source>%1 That is past the end of %2 (%3 &gt; 1).</source>
        <translation>%1この点は %2 の終点より先です（%3 &gt; 1）。</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>%1 and %2 cross</source>
        <translation>%1 と %2 は交わる</translation>
    </message>
    <message>
        <source>%1 and %2 touch</source>
        <translation>%1 と %2 は接する</translation>
    </message>
    <message>
        <source>%1 and %2 overlap</source>
        <translation>%1 と %2 は重なる</translation>
    </message>
    <message>
        <source>%1 and %2 are parallel</source>
        <translation>%1 と %2 は平行</translation>
    </message>
    <message>
        <source>%1 and %2 miss</source>
        <translation>%1 と %2 は交わらない</translation>
    </message>
    <message>
        <source>%1 has no direction</source>
        <translation>%1 は向きが決まらない</translation>
    </message>
    <message>
        <source>The point is on both %1 and %2.</source>
        <translation>この点は %1 の上にも %2 の上にもあります。</translation>
    </message>
</context>
<context>
    <name>WorkingSheet</name>
    <message>
        <source>Directions, and from start to start</source>
        <translation>方向ベクトルと、始点から始点へのベクトル</translation>
    </message>
    <message>
        <source>Cross products</source>
        <translation>外積</translation>
    </message>
    <message>
        <source>d × e is 0, and nothing can be divided by 0: there is no single s or t.</source>
        <translation>d × e が 0 です。0 では割れないので、s と t は1つに決まりません。</translation>
    </message>
    <message>
        <source>w × d is 0 too, so both lie on one straight line.</source>
        <translation>w × d も 0 なので、2本は同じ直線上にあります。</translation>
    </message>
    <message>
        <source>w × d is not 0, so they lie side by side.</source>
        <translation>w × d は 0 ではないので、2本は離れて並んでいます。</translation>
    </message>
    <message>
        <source>How far along each</source>
        <translation>それぞれの線のどこか</translation>
    </message>
    <message>
        <source>Range tests</source>
        <translation>範囲の判定</translation>
    </message>
    <message>
        <source>The point</source>
        <translation>共有点</translation>
    </message>
    <message>
        <source>Where they would meet</source>
        <translation>延長したときの交点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>範囲内</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>%1: %2, not %3</source>
        <translation>%1：%2（条件は %3）</translation>
    </message>
</context>
<context>
    <name>motionlab::LineActions</name>
    <message>
        <source>There is no table to paste. Copy cells with x1, y1, x2 and y2 first.</source>
        <translation>貼り付ける表がありません。先に x1、y1、x2、y2 のセルをコピーしてください。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Cut lines</source>
        <translation>線を切り取る</translation>
    </message>
    <message>
        <source>Copy lines</source>
        <translation>線をコピー</translation>
    </message>
    <message>
        <source>Paste lines</source>
        <translation>線を貼り付ける</translation>
    </message>
    <message>
        <source>Duplicate lines</source>
        <translation>線を複製</translation>
    </message>
    <message>
        <source>Delete lines</source>
        <translation>線を削除</translation>
    </message>
    <message>
        <source>Select all lines</source>
        <translation>すべての線を選択</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>線を追加</translation>
    </message>
    <message>
        <source>Restore the lesson&apos;s lines</source>
        <translation>レッスンの最初の線に戻す</translation>
    </message>
    <message>
        <source>Import lines…</source>
        <translation>線を読み込む…</translation>
    </message>
    <message>
        <source>Export lines as CSV…</source>
        <translation>線を CSV に書き出す…</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show all lines</source>
        <translation>すべての線を表示</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸着</translation>
    </message>
    <message>
        <source>Snap to the grid, to ends and onto lines. Hold Alt to drag freely.</source>
        <translation>格子点・端点・線に吸着します。Alt を押している間は自由に動かせます。</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>格子点に吸着</translation>
    </message>
    <message>
        <source>Snap to ends</source>
        <translation>端点に吸着</translation>
    </message>
    <message>
        <source>Snap onto lines</source>
        <translation>線に吸着</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>線分</translation>
    </message>
    <message>
        <source>Draw segments, which have two ends</source>
        <translation>線分（両端がある線）をかく</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>半直線</translation>
    </message>
    <message>
        <source>Draw rays, which go on for ever one way</source>
        <translation>半直線（一方に限りなくのびる線）をかく</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Draw lines, which go on for ever both ways</source>
        <translation>直線（両方に限りなくのびる線）をかく</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>表示範囲を動かす</translation>
    </message>
    <message>
        <source>Import lines</source>
        <translation>線の読み込み</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表 (*.csv *.tsv *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Export lines</source>
        <translation>線の書き出し</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 形式の表 (*.csv)</translation>
    </message>
    <message>
        <source>The lines were saved as %1.</source>
        <translation>線を %1 に保存しました。</translation>
    </message>
</context>
<context>
    <name>motionlab::LineForm</name>
    <message>
        <source>First line</source>
        <translation>1本目の線</translation>
    </message>
    <message>
        <source>Second line</source>
        <translation>2本目の線</translation>
    </message>
    <message>
        <source>%1: kind</source>
        <translation>%1：種類</translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation>%1：名前</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>from</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>to</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 must be a number such as 2.5, not “%2”.</source>
        <translation>%1 には 2.5 のような数を入力してください。「%2」は数として読めません。</translation>
    </message>
</context>
<context>
    <name>motionlab::LineInspector</name>
    <message>
        <source>Line inspector</source>
        <translation>線の詳細</translation>
    </message>
    <message>
        <source>Finding where the lines meet</source>
        <translation>交点を探しています</translation>
    </message>
    <message>
        <source>No lines yet</source>
        <translation>線がまだありません</translation>
    </message>
    <message>
        <source>One line so far</source>
        <translation>線はまだ1本です</translation>
    </message>
    <message>
        <source>Drag on the stage to draw a line, press N there, or paste a table.</source>
        <translation>ステージをドラッグするか、ステージで N キーを押すと線をかけます。表を貼り付けることもできます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>もう一度探す</translation>
    </message>
    <message>
        <source>Lines: %L1. Pairs that meet: %L2.</source>
        <translation>線 %L1 本、共有点をもつ組 %L2 組</translation>
    </message>
    <message>
        <source>Finding where %L1 lines meet…</source>
        <translation>%L1 本の線の交点を探しています…</translation>
    </message>
    <message>
        <source>The search was cancelled, so only the chosen pair&apos;s point is shown.</source>
        <translation>探すのを中止したため、選んだ2本の交点だけを表示しています。</translation>
    </message>
    <message>
        <source>More than %L1 pairs meet, so only the chosen pair&apos;s point is shown.</source>
        <translation>共有点をもつ組が %L1 組を超えるため、選んだ2本の交点だけを表示しています。</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>計算の過程</translation>
    </message>
</context>
<context>
    <name>motionlab::LineScene</name>
    <message>
        <source>Arrow keys move it · Shift: finely · Tab: next · [ ]: other lines · N: new line</source>
        <translation>矢印キー：動かす · Shift：細かく · Tab：次へ · [ ]：ほかの線 · N：線を追加</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Start of %1</source>
        <translation>%1 の始点</translation>
    </message>
    <message>
        <source>End of %1</source>
        <translation>%1 の終点</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 から %2 まで</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Drag to move the line</source>
        <translation>ドラッグで線を動かす</translation>
    </message>
    <message>
        <source>Drag to move this end</source>
        <translation>ドラッグでこの点を動かす</translation>
    </message>
    <message>
        <source>Drag to draw a line</source>
        <translation>ドラッグで線をかく</translation>
    </message>
    <message>
        <source>Drag to draw a wall</source>
        <translation>ドラッグで壁をかく</translation>
    </message>
</context>
<context>
    <name>motionlab::LineToolBar</name>
    <message>
        <source>More line tools</source>
        <translation>その他の線のツール</translation>
    </message>
    <message>
        <source>Line tools</source>
        <translation>線のツール</translation>
    </message>
</context>
<context>
    <name>motionlab::LineTools</name>
    <message>
        <source>Open a lesson with lines before importing a table of lines.</source>
        <translation>線の表を読み込むには、先に線を使うレッスンを開いてください。</translation>
    </message>
    <message>
        <source>The table holds no lines.</source>
        <translation>この表には線がありません。</translation>
    </message>
    <message>
        <source>Lines imported: %L1. Undo brings back the earlier ones.</source>
        <translation>線を %L1 本読み込みました。「元に戻す」で前の線に戻せます。</translation>
    </message>
    <message>
        <source>This lesson takes at most %L1 lines.</source>
        <translation>このレッスンで使える線は %L1 本までです。</translation>
    </message>
    <message>
        <source>A coordinate must be between -%1 and %1.</source>
        <translation>座標は -%1 から %1 までの範囲にしてください。</translation>
    </message>
</context>
</TS>
