<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Lessons in the maths and physics of 2D animation, in which the code beside the picture is the code that moves it.</source>
        <translation>2D アニメーションの数学と物理を学ぶレッスン集です。絵の横にあるコードが、そのまま絵を動かしています。</translation>
    </message>
    <message>
        <source>Motion Lab is free software under the MIT licence. You may use, copy, change and share it, lessons and worksheets included. It comes with no warranty.</source>
        <translation>Motion Lab は MIT ライセンスの自由ソフトウェアです。レッスンやワークシートも含めて、自由に使用・複製・変更・配布できます。保証はありません。</translation>
    </message>
    <message>
        <source>It uses Qt %1, under the GNU Lesser General Public License, version 3, and Boost, under the Boost Software License.</source>
        <translation>Qt %1（GNU Lesser General Public License バージョン 3）と Boost（Boost Software License）を使用しています。</translation>
    </message>
    <message>
        <source>About Motion Lab</source>
        <translation>Motion Lab について</translation>
    </message>
</context>
<context>
    <name>HelpTopics</name>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>%1 menu</source>
        <translation>「%1」メニュー</translation>
    </message>
    <message>
        <source>Words of the rule language</source>
        <translation>ルールで使える言葉</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>キーワード</translation>
    </message>
    <message>
        <source>Values that every rule is given</source>
        <translation>どのルールでも使える値</translation>
    </message>
    <message>
        <source>Built-in functions</source>
        <translation>組み込み関数</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>基本の操作</translation>
    </message>
    <message>
        <source>Go to the next or previous control</source>
        <translation>次・前の項目へ移動する</translation>
    </message>
    <message>
        <source>Press the button, or choose the answer, that has the focus</source>
        <translation>フォーカスのあるボタンを押す、または答えを選ぶ</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move a slider, the timeline, or the graph&apos;s cursor</source>
        <translation>スライダー、タイムライン、グラフのカーソルを動かす</translation>
    </message>
    <message>
        <source>In the lesson list, choose a lesson and open it</source>
        <translation>レッスン一覧で、レッスンを選んで開く</translation>
    </message>
    <message>
        <source>Alt + a letter</source>
        <translation>Alt + 文字キー</translation>
    </message>
    <message>
        <source>Open the menu that has that letter underlined</source>
        <translation>その文字がついたメニューを開く</translation>
    </message>
    <message>
        <source>On the stage</source>
        <translation>ステージの上で</translation>
    </message>
    <message>
        <source>Go to the pointer, or the next or previous handle</source>
        <translation>ポインターや、次・前のハンドルへ移動する</translation>
    </message>
    <message>
        <source>Move the handle, the pointer or your guess, or steer</source>
        <translation>ハンドル、ポインター、予想の位置を動かす。または操縦する</translation>
    </message>
    <message>
        <source>Shift + arrow keys</source>
        <translation>Shift + 矢印キー</translation>
    </message>
    <message>
        <source>Move it finely. While you hold the ball, aim a throw</source>
        <translation>細かく動かす。ボールをつかんでいる間は、投げる向きと速さを決める</translation>
    </message>
    <message>
        <source>Take hold of the ball, let it go, or start the run</source>
        <translation>ボールをつかむ・はなす。または実行を始める</translation>
    </message>
    <message>
        <source>Drop the ball</source>
        <translation>ボールを投げずにはなす</translation>
    </message>
    <message>
        <source>In the rule</source>
        <translation>ルールの中で</translation>
    </message>
    <message>
        <source>Take the chosen name from the list of names</source>
        <translation>候補の一覧で選んだ名前を入力する</translation>
    </message>
    <message>
        <source>Leave the rule</source>
        <translation>ルールの編集欄から出る</translation>
    </message>
    <message>
        <source>With lines and walls, on the stage</source>
        <translation>ステージの線と壁</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>線を追加する</translation>
    </message>
    <message>
        <source>Go to a line&apos;s start, its end or the whole line</source>
        <translation>線の始点、終点、線全体へ移動する</translation>
    </message>
    <message>
        <source>Move it; with Shift, finely</source>
        <translation>動かす。Shift を押しながらだと細かく動く</translation>
    </message>
    <message>
        <source>Go to the previous or next line</source>
        <translation>前・次の線へ移動する</translation>
    </message>
    <message>
        <source>Change between segment, ray and line</source>
        <translation>線分・半直線・直線を切り替える</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, or show all the lines</source>
        <translation>拡大、縮小、すべての線を表示</translation>
    </message>
    <message>
        <source>Move the view, with any arrow key</source>
        <translation>矢印キーの向きに表示範囲を動かす</translation>
    </message>
    <message>
        <source>Give up a drag, or select nothing</source>
        <translation>ドラッグを取り消す。または選択を解除する</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>プレゼンテーション中</translation>
    </message>
    <message>
        <source>Go to the next or previous step</source>
        <translation>次・前のステップへ移動する</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生・一時停止</translation>
    </message>
    <message>
        <source>Reveal the answer to a prediction</source>
        <translation>予想の答えを見せる</translation>
    </message>
    <message>
        <source>Pick up the pen or the spot. Arrow keys move it, and Enter lowers or lifts the pen</source>
        <translation>ペンまたはスポットを使う。矢印キーで動かし、Enter でペンを下ろす・上げる</translation>
    </message>
    <message>
        <source>Undo the last stroke, or clear the drawing</source>
        <translation>最後の書き込みを取り消す、すべて消す</translation>
    </message>
    <message>
        <source>Show or hide the text, the rule, the values or the graph</source>
        <translation>説明、ルール、値、グラフの表示を切り替える</translation>
    </message>
    <message>
        <source>Blank the screen, or bring it back</source>
        <translation>画面を暗くする・元に戻す</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>プレゼンテーションを終える</translation>
    </message>
</context>
<context>
    <name>HelpWindow</name>
    <message>
        <source>Search this page</source>
        <translation>このページを検索</translation>
    </message>
    <message>
        <source>Nothing here matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
</context>
</TS>
