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
    <name>Assignments</name>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>やってみよう</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>演習</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>スケッチ</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>試行 1 回</translation>
    </message>
    <message>
        <source>%1 tries</source>
        <translation>試行 %1 回</translation>
    </message>
    <message>
        <source>1 hint</source>
        <translation>ヒント 1 個</translation>
    </message>
    <message>
        <source>%1 hints</source>
        <translation>ヒント %1 個</translation>
    </message>
    <message>
        <source>opened the worked answer</source>
        <translation>解答例を開いた</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Board %1</source>
        <translation>ボード %1</translation>
    </message>
    <message>
        <source>The five verdicts</source>
        <translation>2本の線の5つの関係</translation>
    </message>
    <message>
        <source>Two equations</source>
        <translation>連立方程式とグラフ</translation>
    </message>
    <message>
        <source>The medians of a triangle</source>
        <translation>三角形の中線（重心）</translation>
    </message>
    <message>
        <source>The altitudes of a triangle</source>
        <translation>三角形の垂線（垂心）</translation>
    </message>
    <message>
        <source>The perpendicular bisectors</source>
        <translation>垂直二等分線（外心）</translation>
    </message>
    <message>
        <source>The three centres of a triangle</source>
        <translation>重心・垂心・外心</translation>
    </message>
    <message>
        <source>Do these three meet?</source>
        <translation>この3本は1点で交わる？</translation>
    </message>
    <message>
        <source>A ray among walls</source>
        <translation>光線と壁</translation>
    </message>
    <message>
        <source>“%1” is deleted. Undo brings it back.</source>
        <translation>「%1」を削除しました。「元に戻す」で復元できます。</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>Ran it without a guess.</source>
        <translation>予想せずに動かしました。</translation>
    </message>
    <message>
        <source>Guessed “%1”.</source>
        <translation>「%1」と答えました。</translation>
    </message>
    <message>
        <source>marked some other place</source>
        <translation>そのほかの位置を選びました</translation>
    </message>
    <message>
        <source>began, but did not reach the goal</source>
        <translation>取り組みましたが、目標には届いていません</translation>
    </message>
    <message>
        <source>were told: “%1”</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Begun, but the goal was not reached.</source>
        <translation>取り組みましたが、目標には届いていません。</translation>
    </message>
    <message>
        <source>This was handed in for another homework.</source>
        <translation>これは別の宿題の提出物です。</translation>
    </message>
    <message>
        <source>wrote code that does not run</source>
        <translation>コードが動きません</translation>
    </message>
    <message>
        <source>left out a name that the exercise needs</source>
        <translation>演習に必要な名前がありません</translation>
    </message>
    <message>
        <source>seem to have typed a number where a name belongs</source>
        <translation>名前を使う所に数を書いているようです</translation>
    </message>
    <message>
        <source>marked near %1: %2</source>
        <translation>%1 の近くを選びました。%2</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Mark answers to an exercise, a row for each file.</source>
        <translation>演習の解答を採点し、ファイルごとに 1 行ずつ出力します。</translation>
    </message>
    <message>
        <source>Check only up to this part of the exercise.</source>
        <translation>演習のこのパートまでを採点します。</translation>
    </message>
    <message>
        <source>“%1” is a lesson, not an exercise. Did you mean “%2”?</source>
        <translation>「%1」は演習ではなくレッスンです。「%2」のことですか？</translation>
    </message>
    <message>
        <source>“%1” is a lesson, not an exercise.</source>
        <translation>「%1」は演習ではなくレッスンです。</translation>
    </message>
</context>
<context>
    <name>ClassPlans</name>
    <message>
        <source>Teacher&apos;s &amp;notes</source>
        <translation>指導メモ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Ready-made plans</source>
        <translation>付属の授業プラン(&amp;R)</translation>
    </message>
    <message>
        <source>%1 (%2 min)</source>
        <translation>%1（%2 分）</translation>
    </message>
    <message>
        <source>Ne&amp;w plan…</source>
        <translation>新しいプラン(&amp;W)…</translation>
    </message>
    <message>
        <source>Open a p&amp;lan…</source>
        <translation>プランを開く(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Edit plan…</source>
        <translation>プランを編集(&amp;E)…</translation>
    </message>
    <message>
        <source>Pr&amp;int plan…</source>
        <translation>プランを印刷(&amp;I)…</translation>
    </message>
    <message>
        <source>Le&amp;ave plan</source>
        <translation>プランを終える(&amp;A)</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>プランを開く</translation>
    </message>
    <message>
        <source>Class plans (*.motionplan)</source>
        <translation>授業プラン (*.motionplan)</translation>
    </message>
    <message>
        <source>Copy lin&amp;k to plan</source>
        <translation>授業プランへのリンクをコピー(&amp;K)</translation>
    </message>
    <message>
        <source>Hand i&amp;n homework…</source>
        <translation>宿題を提出(&amp;N)…</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提出する</translation>
    </message>
    <message>
        <source>Hand in (%1 left)</source>
        <translation>提出（残り %1）</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Note: %1</source>
        <translation>注意: %1</translation>
    </message>
</context>
<context>
    <name>CourseRoute</name>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
</context>
<context>
    <name>CsvReader</name>
    <message>
        <source>This row has more than %1 columns.</source>
        <translation>この行の列数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The table has more than %L1 rows, which is the limit.</source>
        <translation>表が上限の %L1 行を超えています。</translation>
    </message>
    <message>
        <source>this quotation mark (&quot;) is never closed.</source>
        <translation>引用符 (&quot;) が閉じられていません。</translation>
    </message>
    <message>
        <source>this cell has more than %L1 characters.</source>
        <translation>このセルが上限の %L1 文字を超えています。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1 行 %2 列: %3</translation>
    </message>
</context>
<context>
    <name>DataRows</name>
    <message>
        <source>The %1 has a mistake in its line %2.</source>
        <translation>%1 の %2 行目に誤りがあります。</translation>
    </message>
</context>
<context>
    <name>Dispatcher</name>
    <message>
        <source>--lang needs en or ja, not “%1”.</source>
        <translation>--lang には en か ja を指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>There is no command or file “%1”. Did you mean “%2”?</source>
        <translation>「%1」というコマンドやファイルはありません。「%2」のことですか?</translation>
    </message>
    <message>
        <source>Motion Lab cannot open its window because there is no display; “motionlab --help” lists what works without one.</source>
        <translation>ディスプレイがないためウィンドウを開けません (ディスプレイなしで使えるコマンドは「motionlab --help」で確認できます)。</translation>
    </message>
    <message>
        <source>The language: en or ja.</source>
        <translation>表示する言語です (en または ja)。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Something is missing. Usage: %1</source>
        <translation>引数が足りません。使い方: %1</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Usage: %2</source>
        <translation>引数「%1」が余分です。使い方: %2</translation>
    </message>
    <message>
        <source>The output could not be written. Is the disk full?</source>
        <translation>出力を書きこめませんでした。ディスクの空きを確認してください。</translation>
    </message>
    <message>
        <source>--encoding needs a name such as UTF-8, Shift_JIS or Windows-1252, not “%1”.</source>
        <translation>--encoding には UTF-8、Shift_JIS、Windows-1252 などの名前を指定してください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>LESSON is an id from “motionlab list”, a lesson&apos;s folder or a saved file. SKETCH is a .pde or .js file, or a folder of them. A FILE of “-” is standard input.</source>
        <translation>LESSON には「motionlab list」の ID、レッスンのフォルダー、保存したファイルを指定できます。SKETCH は .pde か .js のファイル、またはそれらを入れたフォルダーです。FILE を「-」にすると標準入力から読みます。</translation>
    </message>
</context>
<context>
    <name>DownloadDialog</name>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>種類(&amp;K)</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>Write the question.</source>
        <translation>問題文を書いてください。</translation>
    </message>
    <message>
        <source>Write at least two choices.</source>
        <translation>選択肢を 2 つ以上書いてください。</translation>
    </message>
    <message>
        <source>Say why.</source>
        <translation>理由を書いてください。</translation>
    </message>
    <message>
        <source>Say what to do.</source>
        <translation>何をするのかを書いてください。</translation>
    </message>
    <message>
        <source>Write a sentence or two.</source>
        <translation>説明を 1、2 文書いてください。</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>自分のレッスン</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>新しいステップ</translation>
    </message>
    <message>
        <source>Now reach the goal once yourself, as a student would, to show that it can be done.</source>
        <translation>達成できることを確かめるため、生徒と同じようにして一度この目標を達成してください。</translation>
    </message>
    <message>
        <source>Write a condition, like the example.</source>
        <translation>例にならって条件を書いてください。</translation>
    </message>
</context>
<context>
    <name>EditMenu</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>The file to write: .js for p5.js, .html for a page, or .pde for Processing.</source>
        <translation>書き出すファイルです。p5.js は .js、ウェブページは .html、Processing は .pde にします。</translation>
    </message>
    <message>
        <source>Write a lesson as a sketch, or a sketch as one file or a web page.</source>
        <translation>レッスンをスケッチとして、またはスケッチを1つのファイルやウェブページとして書き出します。</translation>
    </message>
    <message>
        <source>Name the file to write, as in “-o sketch.js”. It must end in .js, .html or .pde.</source>
        <translation>「-o sketch.js」のように、書き出すファイルを指定してください。拡張子は .js、.html、.pde のどれかです。</translation>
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
    <name>FigureMenus</name>
    <message>
        <source>There is nothing to tie it to</source>
        <translation>固定できる相手がありません</translation>
    </message>
    <message>
        <source>Select a point or a line first</source>
        <translation>先に点か線を選んでください</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程式</translation>
    </message>
    <message>
        <source>A ray&apos;s first hit</source>
        <translation>半直線が最初に当たる点</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>破線にする</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 is already there. Replace it?</source>
        <translation>%1 はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
</context>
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
    <name>HandIn</name>
    <message>
        <source>First guess: %1</source>
        <translation>最初の答え：%1</translation>
    </message>
    <message>
        <source>Last guess: %1</source>
        <translation>最後の答え：%1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>You changed the run</source>
        <translation>動いている間に操作したという記録</translation>
    </message>
    <message>
        <source>What was off in your last try</source>
        <translation>最後の試行でうまくいかなかった点</translation>
    </message>
    <message>
        <source>The name “%1”, the time, and a copy of the homework.</source>
        <translation>名前（%1）、提出した日時、宿題の内容</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Words of the rule language</source>
        <translation>ルールで使える言葉(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About Motion Lab</source>
        <translation>Motion Lab について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>用語集(&amp;G)</translation>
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
    <message>
        <source>The same, unless they steer, or you have used Tab or Enter or picked up the pen</source>
        <translation>同じ。ただし、矢印キーで操作するステップや、Tab・Enter・ペンを使ったあとは除く</translation>
    </message>
    <message>
        <source>Give the keys back to the clicker</source>
        <translation>キーをプレゼンターのリモコンに戻す</translation>
    </message>
    <message>
        <source>One frame back or forward</source>
        <translation>1フレーム戻る・進む</translation>
    </message>
    <message>
        <source>In the order of the course</source>
        <translation>レッスンに出てくる順</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>On a line board, open the Tie menu or the Label menu</source>
        <translation>直線ボードで、「固定」か「ラベル」のメニューを開く</translation>
    </message>
    <message>
        <source>Give up a drag, put down the pen, or select nothing</source>
        <translation>ドラッグをやめる、「移動」に戻る、または選択を解除する</translation>
    </message>
    <message>
        <source>Reveal the answer to a prediction, or show or hide a board&apos;s answers</source>
        <translation>予想の答えを見せる。ボードでは、答えの表示を切り替える</translation>
    </message>
    <message>
        <source>Show the next hint, or count a show of hands</source>
        <translation>次のヒントを出す、または挙手を数える</translation>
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
<context>
    <name>InputTableReader</name>
    <message>
        <source>a whole number from 0</source>
        <translation>0 以上の整数</translation>
    </message>
    <message>
        <source>This is not a table of inputs. Its header should be frame,mouseX,mouseY,mousePressed,keys.</source>
        <translation>入力の表として読めません。見出し行は frame,mouseX,mouseY,mousePressed,keys にしてください。</translation>
    </message>
    <message>
        <source>a number that can be read in only one way</source>
        <translation>読み方が 1 通りに決まる数</translation>
    </message>
    <message>
        <source>1 or 0</source>
        <translation>1 か 0</translation>
    </message>
    <message>
        <source>Column %1 holds “%2”, and needs %3.</source>
        <translation>%1 の列が「%2」になっています。%3 を入れてください。</translation>
    </message>
</context>
<context>
    <name>IntersectCommand</name>
    <message>
        <source>Print where the lines of a table meet.</source>
        <translation>表の線どうしが交わる位置を出力します。</translation>
    </message>
    <message>
        <source>Compare only rows 1 and 2, 3 and 4 and so on, and print every result.</source>
        <translation>1 行目と 2 行目、3 行目と 4 行目のように組にして比べ、すべての結果を出力します。</translation>
    </message>
    <message>
        <source>This last line has no partner. --pairs needs an even number of lines.</source>
        <translation>最後の線に組になる相手がありません。--pairs では線の数を偶数にしてください。</translation>
    </message>
    <message>
        <source>More than %L1 pairs of lines meet, which is the limit.</source>
        <translation>交わる線の組が上限の %L1 組を超えています。</translation>
    </message>
    <message>
        <source>Warning: row %1 is left out. A ray or line needs two different points.</source>
        <translation>警告: %1 行目は除外しました。半直線や直線には異なる 2 点が必要です。</translation>
    </message>
    <message>
        <source>This line crosses the one in row %1 too far away for a number to say where.</source>
        <translation>この線と %1 行目の線の交点は遠すぎて、数で表せません。</translation>
    </message>
    <message>
        <source>Print points as whole numbers or fractions, such as -5/3.</source>
        <translation>点を整数か分数（-5/3 など）で出力します。</translation>
    </message>
</context>
<context>
    <name>JudgementText</name>
    <message>
        <source>Pass</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Line %1, frame %2: %3</source>
        <translation>%1 行目、フレーム %2: %3</translation>
    </message>
    <message>
        <source>%1 It works with the usual %2: is a number typed where a name belongs?</source>
        <translation>%1なお、%2 がいつもの値なら正しく動きます。名前の代わりに数を直接書いていませんか。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>This case starts with %1, on a stage of %2 × %3.</source>
        <translation>この例の初期値は %1、ステージは %2 × %3 です。</translation>
    </message>
    <message>
        <source>Untried</source>
        <translation>未着手</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Start at this step, counting from 1.</source>
        <translation>このステップ (1 から数えます) から始めます。</translation>
    </message>
    <message>
        <source>Start by presenting, on the whole screen.</source>
        <translation>全画面のプレゼンテーションで始めます。</translation>
    </message>
    <message>
        <source>Some work could not be erased. Another Motion Lab window is open, or this account may not delete it.</source>
        <translation>消去できなかった作業があります。Motion Lab の別のウィンドウが開いているか、このアカウントに削除の権限がありません。</translation>
    </message>
    <message>
        <source>Start at this lesson, or with “lines” at the line board.</source>
        <translation>このレッスンから始めます。「lines」なら直線ボードを開きます。</translation>
    </message>
    <message>
        <source>Open the window. FILE is saved work, a sketch, a table of lines, a lesson&apos;s folder or a link.</source>
        <translation>ウィンドウを開きます。FILE には、保存した作業、スケッチ、線の表、レッスンのフォルダー、またはリンクを指定します。</translation>
    </message>
</context>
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
        <source>This is not a whole table of a board&apos;s lines.</source>
        <translation>ボードの線の表として読めない所があります。</translation>
    </message>
</context>
<context>
    <name>LineTableReader</name>
    <message>
        <source>The header has no column %1. It needs x1, y1, x2 and y2.</source>
        <translation>見出しに %1 の列がありません。x1、y1、x2、y2 が必要です。</translation>
    </message>
    <message>
        <source>“%1” repeats an earlier column. Rename or remove one of them.</source>
        <translation>「%1」は前の列と重複しています。どちらかの名前を変えるか、削除してください。</translation>
    </message>
    <message>
        <source>These headings do not say which column is which. Name them x1, y1, x2 and y2.</source>
        <translation>この見出しでは、どの列がどの座標かわかりません。見出しを x1、y1、x2、y2 にしてください。</translation>
    </message>
    <message>
        <source>The table has more than %L1 lines, which is the limit.</source>
        <translation>表の線が上限の %L1 本を超えています。</translation>
    </message>
    <message>
        <source>the name “%1” is longer than %2 characters.</source>
        <translation>名前「%1」が %2 文字を超えています。</translation>
    </message>
    <message>
        <source>“%1” has no heading. If the numbers have decimal commas, separate the cells with semicolons; otherwise add a heading.</source>
        <translation>「%1」の列に見出しがありません。小数点にコンマを使っているならセルをセミコロンで区切り、そうでなければ見出しを付けてください。</translation>
    </message>
    <message>
        <source>“%1” has no heading. Add the heading “kind”.</source>
        <translation>「%1」の列に見出しがありません。見出し「kind」(または「種類」) を付けてください。</translation>
    </message>
    <message>
        <source>“%1” is too large. A coordinate goes up to ±%2.</source>
        <translation>「%1」は大きすぎます。座標は ±%2 までです。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が空です。</translation>
    </message>
    <message>
        <source>“%1” could have a decimal mark or a thousands separator. Write the table&apos;s numbers with decimal points and no separators.</source>
        <translation>「%1」は小数点とも桁区切りとも読めます。表の数は、小数点にピリオドを使い、桁区切りなしで書いてください。</translation>
    </message>
    <message>
        <source>%2 must be a number, not “%1”.</source>
        <translation>%2 の「%1」は数ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of line. Did you mean “%2”?</source>
        <translation>「%1」は線の種類ではありません。「%2」のことですか?</translation>
    </message>
    <message>
        <source>“%1” is not segment, ray or line. For other columns, add a header row that names x1, y1, x2 and y2.</source>
        <translation>「%1」は線分、半直線、直線のどれでもありません。ほかの列があるときは、x1、y1、x2、y2 を示す見出しの行を付けてください。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of line. Write segment, ray or line.</source>
        <translation>「%1」は線の種類ではありません。線分 (segment)、半直線 (ray)、直線 (line) のどれかを書いてください。</translation>
    </message>
    <message>
        <source>There is no table of lines here. Each row needs four numbers: x1, y1, x2, y2.</source>
        <translation>線の表が見つかりません。各行に x1、y1、x2、y2 の 4 つの数が必要です。</translation>
    </message>
    <message>
        <source>The numbers in columns %1 were not read. For two lines in a row, name the columns x1, y1 and so on to x4, y4.</source>
        <translation>%1 列目の数は読み込んでいません。1 行に 2 本の線を書くときは、列の見出しを x1、y1 から x4、y4 までにしてください。</translation>
    </message>
    <message>
        <source>“%1” divides by 0.</source>
        <translation>「%1」は分母が 0 です。</translation>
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
        <source>%1 has no length. It is a single point, which is not on %2.</source>
        <translation>%1 は長さのない1つの点で、%2 の上にはありません。</translation>
    </message>
    <message>
        <source>A ray or line needs two different points. Move one of those of %1.</source>
        <translation>半直線や直線には異なる2点が必要です。%1 の点を動かしてください。</translation>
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
    <message>
        <source>first hit</source>
        <translation>最初に当たる点</translation>
    </message>
    <message>
        <source>the start of %1</source>
        <translation>%1 の始点</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>%1 の終点</translation>
    </message>
    <message>
        <source>the midpoint of %1</source>
        <translation>%1 の中点</translation>
    </message>
    <message>
        <source>the parallel to %1</source>
        <translation>%1 の平行線</translation>
    </message>
    <message>
        <source>the perpendicular to %1</source>
        <translation>%1 の垂線</translation>
    </message>
    <message>
        <source>the crossing of %1 and %2</source>
        <translation>%1 と %2 の交点</translation>
    </message>
    <message>
        <source>No %1 for now: %2</source>
        <translation>%1 は今ありません：%2</translation>
    </message>
    <message>
        <source>it depends on a point that does not exist</source>
        <translation>もとになる点がありません</translation>
    </message>
    <message>
        <source>its fractions would have more than %1 digits</source>
        <translation>分数が %1 けたを超えます</translation>
    </message>
    <message>
        <source>it would be too far away</source>
        <translation>遠すぎて表せません</translation>
    </message>
    <message>
        <source>%1 does not exist for now</source>
        <translation>%1 は今ありません</translation>
    </message>
    <message>
        <source>%1 and %2 stay the same distance apart, however far they go.</source>
        <translation>%1 と %2 の間隔は、どこまで延ばしても変わりません。</translation>
    </message>
    <message>
        <source>The only common point of %1 and %2 is an end of both.</source>
        <translation>%1 と %2 の共有点は1つだけで、どちらにとっても端点です。</translation>
    </message>
    <message>
        <source>%1 That is before the start of %2.</source>
        <translation>%1この点は %2 の始点より手前です。</translation>
    </message>
    <message>
        <source>%1 That is past the end of %2.</source>
        <translation>%1この点は %2 の終点より先です。</translation>
    </message>
    <message>
        <source>Three lines miss one point by %1</source>
        <translation>3本は1点で交わらない（ずれ %1）</translation>
    </message>
    <message>
        <source>Three lines meet in exactly one point</source>
        <translation>3本はちょうど1点で交わる</translation>
    </message>
    <message>
        <source>%1 lines meet in exactly one point</source>
        <translation>%1本はちょうど1点で交わる</translation>
    </message>
    <message>
        <source>%3 misses the crossing of %1 and %2 by %4 in %5.</source>
        <translation>%3 は、%1 と %2 の交点から %5 方向に %4 ずれています。</translation>
    </message>
    <message>
        <source>%1 and %2 meet in exactly one point, %3.</source>
        <translation>%1、%2 はちょうど1点 %3 で交わります。</translation>
    </message>
    <message>
        <source>Extended, %1 and %2 meet in exactly one point, %3.</source>
        <translation>%1、%2 を延長すると、ちょうど1点 %3 で交わります。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>LinkCommand</name>
    <message>
        <source>Start at this step, counting from 1.</source>
        <translation>このステップ (1 から数えます) から始めます。</translation>
    </message>
    <message>
        <source>The site&apos;s address; index.html unless given.</source>
        <translation>サイトのアドレス。省略すると index.html です。</translation>
    </message>
    <message>
        <source>A plan opens at its first item, so --step does not apply.</source>
        <translation>授業プランは最初の項目から開くため、--step は指定できません。</translation>
    </message>
    <message>
        <source>Print an address that opens a lesson, a sketch, saved work or a plan in a browser.</source>
        <translation>レッスン、スケッチ、保存した作業、授業プランをブラウザーで開くアドレスを出力します。</translation>
    </message>
</context>
<context>
    <name>LinkFormat</name>
    <message>
        <source>This link is cut off or damaged. Copy the whole of it, or ask for it again.</source>
        <translation>このリンクは途中で切れているか、壊れています。最後までコピーし直すか、もう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>This is too much for a link, which can have %L1 characters. Pass it on as a file instead.</source>
        <translation>リンクにするには大きすぎます（上限は %L1 文字です）。ファイルで渡してください。</translation>
    </message>
    <message>
        <source>A newer Motion Lab made this link. Reload the page, or update Motion Lab, to open it.</source>
        <translation>このリンクは新しい Motion Lab で作られています。ページを再読み込みするか、Motion Lab を更新してから開いてください。</translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message>
        <source>Print the lessons in course order.</source>
        <translation>レッスンをコースの順に出力します。</translation>
    </message>
    <message>
        <source>Print the exercises instead.</source>
        <translation>レッスンの代わりに演習を出力します。</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>This file holds no work on “%1”.</source>
        <translation>このファイルには「%1」の解答がありません。</translation>
    </message>
    <message>
        <source>There are no answers in this folder.</source>
        <translation>このフォルダーには解答がありません。</translation>
    </message>
    <message>
        <source>This is too much for one sheet. The limit is %L1 files, and %2 MiB from ZIPs.</source>
        <translation>1 つの一覧には多すぎます。上限は %L1 ファイル、ZIP の中身は合計 %2 MiB です。</translation>
    </message>
    <message>
        <source>There are no answers in this ZIP.</source>
        <translation>この ZIP には解答がありません。</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Back to the sheet</source>
        <translation>一覧に戻る</translation>
    </message>
    <message>
        <source>&amp;Mark the class&apos;s work…</source>
        <translation>クラスの提出物を採点(&amp;M)…</translation>
    </message>
    <message>
        <source>This is from the class&apos;s work.</source>
        <translation>クラスの提出物からの例です。</translation>
    </message>
    <message>
        <source>This is the work of %1.</source>
        <translation>%1 さんの提出物です。</translation>
    </message>
    <message>
        <source>%1 Your own is untouched, and changes here are not kept.</source>
        <translation>%1ここでの変更は保存されず、先生の作業にも影響しません。</translation>
    </message>
</context>
<context>
    <name>MarksCommand</name>
    <message>
        <source>Mark what a class handed in for a plan, a row for each student and task.</source>
        <translation>授業プランに対するクラスの提出物を採点し、生徒と課題ごとに 1 行ずつ出力します。</translation>
    </message>
    <message>
        <source>Write the table for Excel, or a PDF with a slip for each student.</source>
        <translation>Excel 用の表、または生徒ごとの返却票がついた PDF を書き出します。</translation>
    </message>
    <message>
        <source>The name after -o must end in .csv or .pdf.</source>
        <translation>-o のあとの名前は .csv か .pdf で終わる必要があります。</translation>
    </message>
    <message>
        <source>This plan has nothing in it to mark.</source>
        <translation>この授業プランには採点するものがありません。</translation>
    </message>
</context>
<context>
    <name>MarksPages</name>
    <message>
        <source>Class sheet</source>
        <translation>クラスの提出一覧</translation>
    </message>
    <message>
        <source>✓ right, × wrong, ! does not run, – untried, ● worked on</source>
        <translation>○ 正解&#x3000;× 不正解&#x3000;! 動かない&#x3000;– 未着手&#x3000;済 取り組んだ</translation>
    </message>
    <message>
        <source>%1: %2 of %3 right</source>
        <translation>%1：%3 問中 %2 問正解</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>生徒</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>正解数</translation>
    </message>
    <message>
        <source>●</source>
        <translation>済</translation>
    </message>
    <message>
        <source>✓</source>
        <translation>○</translation>
    </message>
</context>
<context>
    <name>NewLesson</name>
    <message>
        <source>Run the sketch. Then change a number, and see what follows.</source>
        <translation>スケッチを動かしてみましょう。次に数を 1 つ変えて、どうなるか見てみましょう。</translation>
    </message>
    <message>
        <source>Drag a point, and watch what stays the same.</source>
        <translation>点をドラッグして、変わらないものを探しましょう。</translation>
    </message>
    <message>
        <source>%1 (my version)</source>
        <translation>%1（自作版）</translation>
    </message>
    <message>
        <source>The stage shows a student&apos;s work, which cannot go into a plan or a lesson.</source>
        <translation>ステージには生徒の提出物が表示されています。これは授業プランやレッスンには入れられません。</translation>
    </message>
    <message>
        <source>Open one of the sketches first.</source>
        <translation>先にスケッチを 1 つ開いてください。</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>動かしてみる</translation>
    </message>
    <message>
        <source>The figure</source>
        <translation>図を調べる</translation>
    </message>
</context>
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
        <source>Guess</source>
        <translation>予想</translation>
    </message>
</context>
<context>
    <name>OwnLessons</name>
    <message>
        <source>The rule that you typed here is kept. “Restore the lesson&apos;s rule” shows the one in the folder.</source>
        <translation>ここで入力したルールはそのまま残しています。フォルダーのルールを表示するには「レッスンのルールに戻す」を押してください。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>A picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>画像のファイル名は .png、.svg、.pdf のどれかで終わるようにしてください。</translation>
    </message>
    <message>
        <source>This Motion Lab was built without giflib, so it cannot write a GIF.</source>
        <translation>この Motion Lab は giflib なしでビルドされているため、GIF を書き出せません。</translation>
    </message>
</context>
<context>
    <name>PlanFile</name>
    <message>
        <source>A plan can hold at most %1 items.</source>
        <translation>プランに入れられる項目は %1 個までです。</translation>
    </message>
    <message>
        <source>“minutes” can be at most %1.</source>
        <translation>「minutes」は %1 以下にしてください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>%1 番目の項目</translation>
    </message>
    <message>
        <source>This plan has no list of “items”.</source>
        <translation>このプランには「items」の一覧がありません。</translation>
    </message>
    <message>
        <source>There is no plan “%1”. Name a .motionplan file, or one of: %2.</source>
        <translation>「%1」という授業プランはありません。.motionplan ファイルか、次のどれかを指定してください：%2。</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>&amp;Present</source>
        <translation>プレゼンテーション(&amp;P)</translation>
    </message>
    <message>
        <source>Present &amp;on</source>
        <translation>映す画面(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Clear the drawing</source>
        <translation>書き込みを消す(&amp;C)</translation>
    </message>
    <message>
        <source>Screen &amp;%1, this one (%2 × %3)</source>
        <translation>画面 &amp;%1：この画面（%2 × %3）</translation>
    </message>
    <message>
        <source>Screen &amp;%1 (%2 × %3)</source>
        <translation>画面 &amp;%1（%2 × %3）</translation>
    </message>
    <message>
        <source>QR code for this step</source>
        <translation>このステップの QR コード</translation>
    </message>
    <message>
        <source>QR code for the plan</source>
        <translation>授業プランの QR コード</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print a worksheet</source>
        <translation>ワークシートの印刷</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>最初のページ</translation>
    </message>
    <message>
        <source>For &amp;students, with room to answer</source>
        <translation>生徒用：解答欄つき(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>用紙(&amp;P)</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>全 %1 ページ</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF ファイル (*.pdf)</translation>
    </message>
    <message>
        <source>%1-answers</source>
        <translation>%1-解答</translation>
    </message>
    <message>
        <source>It is saved as %1, but no program could be found to open it.</source>
        <translation>%1 に保存しましたが、開くためのアプリが見つかりませんでした。</translation>
    </message>
    <message>
        <source>For the &amp;teacher, with answers and notes</source>
        <translation>先生用：解答と指導メモつき(&amp;T)</translation>
    </message>
    <message>
        <source>With &amp;my changes to rules, lines and drawings</source>
        <translation>変更したルール・線・書き込みを反映する(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Open it afterwards, to print</source>
        <translation>保存したら、印刷するために開く(&amp;O)</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF として保存…</translation>
    </message>
    <message>
        <source>&amp;Compact: a lesson on both sides of one sheet</source>
        <translation>コンパクト：1 レッスンを両面 1 枚に(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Export the sta&amp;ge as a picture…</source>
        <translation>ステージを画像として書き出す(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Copy the stage as a picture</source>
        <translation>ステージを画像としてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>The stage is copied, ready to paste.</source>
        <translation>ステージをコピーしました。ほかのアプリに貼り付けられます。</translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>ワークシートを印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the stage</source>
        <translation>ステージの書き出し</translation>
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
        <source>PDF drawing (*.pdf)</source>
        <translation>PDF 図形 (*.pdf)</translation>
    </message>
    <message>
        <source>The stage is saved as %1.</source>
        <translation>ステージを %1 に保存しました。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
</context>
<context>
    <name>QrScreen</name>
    <message>
        <source>Scan this to open the same on your own screen.</source>
        <translation>読み取ると、同じものを自分の端末で開けます。</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR コード</translation>
    </message>
</context>
<context>
    <name>RenderCommand</name>
    <message>
        <source>The frame to show.</source>
        <translation>表示するフレームです。</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels.</source>
        <translation>画像の大きさ (ピクセル) です。</translation>
    </message>
    <message>
        <source>Show the whole main window, not only the stage.</source>
        <translation>ステージだけでなく、ウィンドウ全体を描きます。</translation>
    </message>
    <message>
        <source>light, dark or high-contrast.</source>
        <translation>light、dark、high-contrast のどれかです。</translation>
    </message>
    <message>
        <source>Name the picture to write, as in “-o picture.png”.</source>
        <translation>「-o picture.png」のように、書き出す画像の名前を指定してください。</translation>
    </message>
    <message>
        <source>--size needs a width and a height from %1 to %2, such as 1280x720, not “%3”.</source>
        <translation>--size には 1280x720 のように、%1 から %2 までの幅と高さを指定します。「%3」は使えません。</translation>
    </message>
    <message>
        <source>The picture to write: .png, .svg, .pdf or .gif.</source>
        <translation>書き出す画像です (.png、.svg、.pdf、.gif)。</translation>
    </message>
    <message>
        <source>How many frames a .gif holds from there on; 60 unless given.</source>
        <translation>そのフレームから何フレーム分を .gif に入れるかです。省略すると 60 です。</translation>
    </message>
    <message>
        <source>Save a picture of a lesson or a sketch.</source>
        <translation>レッスンやスケッチの画像を保存します。</translation>
    </message>
    <message>
        <source>--frames is for a .gif. For one picture, write --frame.</source>
        <translation>--frames は .gif に使います。1 枚の画像には --frame を使ってください。</translation>
    </message>
    <message>
        <source>A .gif shows only the stage. Leave out --window.</source>
        <translation>.gif に入るのはステージだけです。--window を外してください。</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png, .svg, .pdf or .gif.</source>
        <translation>画像の名前の末尾は .png、.svg、.pdf、.gif のどれかにしてください。</translation>
    </message>
</context>
<context>
    <name>RunPreparer</name>
    <message>
        <source>Use this step&apos;s rule and values, not the main rule.</source>
        <translation>基本のルールの代わりに、このステップのルールと値を使います。</translation>
    </message>
    <message>
        <source>Set the starting value of a top-level name, width or height.</source>
        <translation>トップレベルの名前、width、height の初期値を指定します。</translation>
    </message>
    <message>
        <source>The seed for random numbers.</source>
        <translation>乱数のシードです。</translation>
    </message>
    <message>
        <source>Replace the rule, or the body of its frame function.</source>
        <translation>ルール全体、または frame 関数の中身を置きかえます。</translation>
    </message>
    <message>
        <source>A table of frame,mouseX,mouseY,mousePressed,keys.</source>
        <translation>frame,mouseX,mouseY,mousePressed,keys の表です。</translation>
    </message>
    <message>
        <source>A table of lines, in place of the lesson&apos;s own.</source>
        <translation>レッスンの直線の代わりに使う、直線の表です。</translation>
    </message>
    <message>
        <source>--set needs a name and a value, such as angle=30, not “%1”.</source>
        <translation>--set には angle=30 のように名前と値を指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 には %2 から %3 までの整数を指定します。「%4」は使えません。</translation>
    </message>
    <message>
        <source>At frame %1: %2</source>
        <translation>フレーム %1: %2</translation>
    </message>
    <message>
        <source>Read lines or answers in this encoding, such as Shift_JIS, without guessing.</source>
        <translation>線の表や解答を、推測せずにこの文字コード（Shift_JIS など）で読みます。</translation>
    </message>
</context>
<context>
    <name>SavedWork</name>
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
        <source>This is too much for one file. The limit is %1 MiB and %L2 items.</source>
        <translation>1つのファイルには大きすぎます。上限は %1 MiB、%L2 項目です。</translation>
    </message>
    <message>
        <source>Some characters cannot be read, because they are not in UTF-8.</source>
        <translation>UTF-8 ではないため、読み取れない文字があります。</translation>
    </message>
    <message>
        <source>Part of the file is damaged, and was left out. The rest is open.</source>
        <translation>ファイルの一部がこわれていたため、その部分を除いて開きました。</translation>
    </message>
    <message>
        <source>“%1” is missing or cannot be read.</source>
        <translation>「%1」がないか、読み取れません。</translation>
    </message>
    <message>
        <source>The lesson “%1” has no step “%2”. Its steps are: %3.</source>
        <translation>レッスン「%1」にステップ「%2」はありません。あるのは %3 です。</translation>
    </message>
    <message>
        <source>With this, your work would be too large to save. The lines of all steps, your own lessons and your sketches can take %1 MiB together.</source>
        <translation>これを加えると、作業が大きすぎて保存できなくなります。すべてのステップの線、自作のレッスン、スケッチは、合わせて %1 MiB までです。</translation>
    </message>
</context>
<context>
    <name>SceneKeys</name>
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
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Of %1 files the later counts: %2, not %3.</source>
        <translation>%1 個のファイルのうち、新しいほうの %2 を採点しました（%3 は使いません）。</translation>
    </message>
    <message>
        <source>%1 of %2 chose %3</source>
        <translation>%2 人中 %1 人：%3</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%2 人中 %1 人：%3</translation>
    </message>
    <message>
        <source>%1 worked on it, %2 untried</source>
        <translation>取り組んだ %1 人、未着手 %2 人</translation>
    </message>
    <message>
        <source>%1 right, %2 wrong, %3 untried</source>
        <translation>正解 %1 人、不正解 %2 人、未着手 %3 人</translation>
    </message>
    <message>
        <source>Worked on</source>
        <translation>取り組んだ</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>生徒</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒントの数</translation>
    </message>
    <message>
        <source>Worked answers opened</source>
        <translation>開いた解答例の数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>未達成</translation>
    </message>
    <message>
        <source>Score out of %1</source>
        <translation>正解数（%1 問中）</translation>
    </message>
</context>
<context>
    <name>SketchExport</name>
    <message>
        <source>This sketch is in Processing, so its name must end in .pde. Only p5.js runs in a web page.</source>
        <translation>これは Processing のスケッチなので、拡張子は .pde にしてください。ウェブページで動くのは p5.js だけです。</translation>
    </message>
    <message>
        <source>This sketch is in p5.js, so its name must end in .js or .html.</source>
        <translation>これは p5.js のスケッチなので、拡張子は .js か .html にしてください。</translation>
    </message>
</context>
<context>
    <name>SketchFiles</name>
    <message>
        <source>“%1” cannot be loaded. %2</source>
        <translation>「%1」を読み込めません。%2</translation>
    </message>
    <message>
        <source>It is no PNG, JPEG, GIF or plain SVG image of up to %1 pixels a side.</source>
        <translation>1 辺が %1 ピクセル以下の PNG、JPEG、GIF、または図形だけの SVG の画像ではありません。</translation>
    </message>
    <message>
        <source>It is no TrueType or OpenType font.</source>
        <translation>TrueType や OpenType のフォントではありません。</translation>
    </message>
    <message>
        <source>“%1” is no regular expression that can be used on this text.</source>
        <translation>「%1」は、この文字列に使える正規表現ではありません。</translation>
    </message>
    <message>
        <source>Put the file in a folder with the sketch, and open that folder.</source>
        <translation>ファイルをスケッチと同じフォルダーに入れて、そのフォルダーを開いてください。</translation>
    </message>
    <message>
        <source>Some of its code now stands inside this page.</source>
        <translation>コードの一部が、このページの中に書かれています。</translation>
    </message>
</context>
<context>
    <name>SketchFolderText</name>
    <message>
        <source>Motion Lab does not have the network. Put the file in the sketch&apos;s folder.</source>
        <translation>Motion Lab はネットワークには対応していません。ファイルをスケッチのフォルダーに入れてください。</translation>
    </message>
    <message>
        <source>A sketch can only read files in its own folder.</source>
        <translation>スケッチが読めるのは、自分のフォルダーの中のファイルだけです。</translation>
    </message>
    <message>
        <source>A sketch can have at most %1 files.</source>
        <translation>1 つのスケッチのファイルは %1 個までです。</translation>
    </message>
    <message>
        <source>This folder has no .pde or .js file.</source>
        <translation>このフォルダーには .pde や .js のファイルがありません。</translation>
    </message>
</context>
<context>
    <name>SketchOptions</name>
    <message>
        <source>--clock needs a date and a time, such as 2030-04-01T09:30:00, not “%1”.</source>
        <translation>--clock には 2030-04-01T09:30:00 のような日付と時刻を指定してください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>A sketch&apos;s date and time at frame 0; now unless given.</source>
        <translation>スケッチのフレーム 0 の日付と時刻です。省略すると現在の日時です。</translation>
    </message>
    <message>
        <source>--%1 is for a lesson, and this is a sketch.</source>
        <translation>--%1 はレッスン用のオプションで、スケッチには使えません。</translation>
    </message>
    <message>
        <source>The sketch would stop here. %1</source>
        <translation>ここまで進むと、スケッチは止まります。%1</translation>
    </message>
</context>
<context>
    <name>Sketchbook</name>
    <message>
        <source>There is no code to paste. Copy some first.</source>
        <translation>貼り付けるコードがありません。先にコピーしてください。</translation>
    </message>
</context>
<context>
    <name>StepLayout</name>
    <message>
        <source>What a right answer does</source>
        <translation>正しく書けたときの動き</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>実行したあと</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>The rule is the same as before.</source>
        <translation>ルールは前と同じです。</translation>
    </message>
    <message>
        <source>What changes in the rule</source>
        <translation>ルールの変わるところ</translation>
    </message>
    <message>
        <source>%1 (step %2)</source>
        <translation>%1（ステップ %2）</translation>
    </message>
    <message>
        <source>Carry on from your rule for the part before.</source>
        <translation>前のパートで書いたルールの続きから始めましょう。</translation>
    </message>
</context>
<context>
    <name>StepTasks</name>
    <message>
        <source>Predict: mark the figure with a cross</source>
        <translation>予想しよう：図に × 印をかきこみましょう</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>予想しよう</translation>
    </message>
    <message>
        <source>Why do you think so?</source>
        <translation>そう考えた理由</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>実際の結果</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答え：%1</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>やってみよう</translation>
    </message>
    <message>
        <source>What went wrong, and what puts it right?</source>
        <translation>まちがいの原因と直し方</translation>
    </message>
    <message>
        <source>What did you do, and what did you see?</source>
        <translation>やったこと、気づいたこと</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>わかること</translation>
    </message>
    <message>
        <source>The rule, put right</source>
        <translation>直したルール</translation>
    </message>
    <message>
        <source>One way to do it</source>
        <translation>やり方の例</translation>
    </message>
    <message>
        <source>Write the lines that you would add or change, and say where they go</source>
        <translation>追加・変更する行と、それを入れる場所を書きましょう</translation>
    </message>
    <message>
        <source>A worked answer</source>
        <translation>解答例</translation>
    </message>
    <message>
        <source>Hints to give, one at a time</source>
        <translation>ヒント（1 つずつ伝えます）</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>直してみよう</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>これはファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>このファイルは見つかりません。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません: %1</translation>
    </message>
    <message>
        <source>The file is too large. The limit is %1.</source>
        <translation>ファイルが大きすぎます。上限は %1 です。</translation>
    </message>
    <message>
        <source>This is not a folder that can be read.</source>
        <translation>読み取れるフォルダーではありません。</translation>
    </message>
    <message>
        <source>This folder holds more than %L1 files, which is the limit.</source>
        <translation>このフォルダーのファイル数は、上限の %L1 個を超えています。</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>これはファイルではなくデバイスかパイプです。</translation>
    </message>
    <message>
        <source>The disk is full, or this account has used up its space.</source>
        <translation>ディスクがいっぱいか、このアカウントで使える容量を超えています。</translation>
    </message>
    <message>
        <source>This account is not allowed to write there.</source>
        <translation>このアカウントには、その場所に書き込む権限がありません。</translation>
    </message>
    <message>
        <source>The folder to write in is missing.</source>
        <translation>保存先のフォルダーが見つかりません。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>ファイルに書き込めません: %1</translation>
    </message>
</context>
<context>
    <name>StorageShelf</name>
    <message>
        <source>The browser&apos;s storage for this site is full.</source>
        <translation>このサイト用のブラウザーの保存領域がいっぱいです。</translation>
    </message>
    <message>
        <source>The browser does not let this site store anything.</source>
        <translation>ブラウザーが、このサイトのデータの保存を許可していません。</translation>
    </message>
</context>
<context>
    <name>TableImport</name>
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
    <name>TableOutput</name>
    <message>
        <source>Write the table to this file, in a form that Excel reads.</source>
        <translation>表を、Excel で開ける形式でこのファイルに書き出します。</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a workbook, a document or an archive, not plain text. Save it as CSV or as text.</source>
        <translation>これはブック、文書、または圧縮ファイルで、テキストではありません。CSV かテキスト形式で保存してください。</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, UTF-16 or Shift_JIS. Save it as text in UTF-8.</source>
        <translation>UTF-8、UTF-16、Shift_JIS のテキストとして読めません。UTF-8 のテキストで保存してください。</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. Save it with the encoding UTF-8.</source>
        <translation>UTF-8 のテキストではありません。文字コードを UTF-8 にして保存してください。</translation>
    </message>
    <message>
        <source>This is not text in %1.</source>
        <translation>%1 のテキストではありません。</translation>
    </message>
    <message>
        <source>It was read as %1. If its letters look wrong, save it as UTF-8.</source>
        <translation>文字コードを %1 として読みました。文字化けしている場合は、UTF-8 で保存し直してください。</translation>
    </message>
</context>
<context>
    <name>TieChoices</name>
    <message>
        <source>Untie %1 from %2</source>
        <translation>%1 の固定（%2）を外す</translation>
    </message>
    <message>
        <source>Separate %1 from the others at %2</source>
        <translation>%1 を %2 から切り離す</translation>
    </message>
    <message>
        <source>Join %1 to %2</source>
        <translation>%1 を %2 につなぐ</translation>
    </message>
    <message>
        <source>Tie %1 to %2</source>
        <translation>%1 を「%2」に固定する</translation>
    </message>
    <message>
        <source>Keep %1 parallel to %2</source>
        <translation>%1 をいつも %2 と平行にする</translation>
    </message>
    <message>
        <source>Keep %1 perpendicular to %2</source>
        <translation>%1 をいつも %2 と垂直にする</translation>
    </message>
</context>
<context>
    <name>TraceCommand</name>
    <message>
        <source>How many frames to run; 100 unless given.</source>
        <translation>実行するフレーム数です。省略すると 100 です。</translation>
    </message>
    <message>
        <source>Print a lesson&apos;s or a sketch&apos;s variables, a row for each frame.</source>
        <translation>レッスンやスケッチの変数を、1 フレームにつき 1 行ずつ出力します。</translation>
    </message>
</context>
<context>
    <name>VerifyCommand</name>
    <message>
        <source>No mistakes found.</source>
        <translation>まちがいは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Run every step of a lesson, and report its mistakes by file and line.</source>
        <translation>レッスンの全ステップを実行し、まちがいをファイル名と行番号で知らせます。</translation>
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
        <source>A single point has no equation of a line.</source>
        <translation>1つの点だけでは、直線の式は決まりません。</translation>
    </message>
    <message>
        <source>Solving the two together</source>
        <translation>連立方程式を解く</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1 より %2</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>傾き %1</translation>
    </message>
    <message>
        <source>This always holds: they have the same equation.</source>
        <translation>いつでも成り立ちます。2つは同じ式です。</translation>
    </message>
    <message>
        <source>This never holds: there is no solution.</source>
        <translation>成り立つことはないので、解はありません。</translation>
    </message>
    <message>
        <source>Is the point within the ends?</source>
        <translation>この点は変域に入っている？</translation>
    </message>
    <message>
        <source>Direction: the end minus the start</source>
        <translation>方向ベクトル（終点 − 始点）</translation>
    </message>
    <message>
        <source>How far along each, and the range tests</source>
        <translation>それぞれの線のどこか（範囲の判定）</translation>
    </message>
    <message>
        <source>passes: %1</source>
        <translation>範囲内：%1</translation>
    </message>
    <message>
        <source>fails: %1</source>
        <translation>範囲外：%1</translation>
    </message>
    <message>
        <source>parallel to %1: slope %2</source>
        <translation>%1 に平行：傾き %2</translation>
    </message>
    <message>
        <source>perpendicular to %1: slope %2</source>
        <translation>%1 に垂直：傾き %2</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>This plan has nothing in it to print.</source>
        <translation>この授業プランには、印刷するものがありません。</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>ワークシート</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>Save a worksheet to print. A class plan can stand for LESSON.</source>
        <translation>印刷用のワークシートを保存します。LESSON には授業プランも指定できます。</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>書き出す PDF ファイル。</translation>
    </message>
    <message>
        <source>Put in the answers and the teacher&apos;s notes.</source>
        <translation>解答と指導メモを入れます。</translation>
    </message>
    <message>
        <source>a4 or letter. It follows the system unless given.</source>
        <translation>a4 または letter。指定しなければシステムの設定に従います。</translation>
    </message>
    <message>
        <source>Name the PDF to write, as in “-o worksheet.pdf”.</source>
        <translation>「-o worksheet.pdf」のように、書き出す PDF の名前を指定してください。</translation>
    </message>
    <message>
        <source>Fit a lesson on both sides of one sheet.</source>
        <translation>1 つのレッスンを両面 1 枚に収めます。</translation>
    </message>
</context>
<context>
    <name>WorksheetPages</name>
    <message>
        <source>%1 (with answers)</source>
        <translation>%1（解答つき）</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2 ページ</translation>
    </message>
    <message>
        <source>For the teacher: with answers</source>
        <translation>先生用（解答つき）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>演習：%1</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes: %1</source>
        <translation>指導メモ：%1</translation>
    </message>
</context>
<context>
    <name>Writing</name>
    <message>
        <source>Edit this les&amp;son</source>
        <translation>このレッスンを編集(&amp;S)</translation>
    </message>
    <message>
        <source>New lesson &amp;from this</source>
        <translation>これをもとにレッスンを作る(&amp;F)</translation>
    </message>
</context>
<context>
    <name>Zip</name>
    <message>
        <source>It is locked with a password. Unpack the ZIP first.</source>
        <translation>パスワードで保護されています。先に ZIP を展開してください。</translation>
    </message>
    <message>
        <source>It cannot be unpacked. Download the ZIP again, or unpack it first.</source>
        <translation>取り出せません。ZIP をダウンロードし直すか、先に展開してください。</translation>
    </message>
    <message>
        <source>This ZIP is cut off or damaged. Download it again.</source>
        <translation>この ZIP は途中で切れているか、壊れています。ダウンロードし直してください。</translation>
    </message>
    <message>
        <source>This ZIP holds more than %L1 files, which is the limit.</source>
        <translation>この ZIP には、上限の %L1 個を超えるファイルが入っています。</translation>
    </message>
    <message>
        <source>Unpacked, this ZIP is too large. The limit is %1 MiB.</source>
        <translation>この ZIP は展開すると大きすぎます。上限は %1 MiB です。</translation>
    </message>
    <message>
        <source>This Motion Lab was built without minizip, so it cannot use a ZIP. Use a folder.</source>
        <translation>この Motion Lab は minizip なしでビルドされているため、ZIP を扱えません。フォルダーを使ってください。</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>There is no line %1: the stage has %2, counted from 0.</source>
        <translation>%1 番の線はありません。ステージの線は %2 本で、番号は 0 から数えます。</translation>
    </message>
    <message>
        <source>How lines[i] and lines[j] meet, exactly: CROSS, TOUCH, OVERLAP, PARALLEL or NONE.</source>
        <translation>lines[i] と lines[j] の交わり方を正確に判定します。結果は CROSS、TOUCH、OVERLAP、PARALLEL、NONE のどれかです。</translation>
    </message>
    <message>
        <source>The point where lines[i] and lines[j] meet, or vec(0, 0) if they do not. Ask verdict(i, j) first.</source>
        <translation>lines[i] と lines[j] の交点です。交わらないときは vec(0, 0) になるので、先に verdict(i, j) で確かめましょう。</translation>
    </message>
    <message>
        <source>The size of x, without its sign.</source>
        <translation>x の絶対値（符号を取った大きさ）です。</translation>
    </message>
    <message>
        <source>1 if x is positive, -1 if it is negative, and 0 if it is 0.</source>
        <translation>x が正なら 1、負なら -1、0 なら 0 です。</translation>
    </message>
    <message>
        <source>The square root of x, which must not be negative.</source>
        <translation>x の平方根です。x に負の数は使えません。</translation>
    </message>
    <message>
        <source>x to the power of n.</source>
        <translation>x の n 乗です。</translation>
    </message>
    <message>
        <source>The number e (2.718…) to the power of x.</source>
        <translation>e（2.718…）の x 乗です。</translation>
    </message>
    <message>
        <source>The natural logarithm of x, which must be positive.</source>
        <translation>x の自然対数です。x は正の数にします。</translation>
    </message>
    <message>
        <source>The longest side of a right-angled triangle whose other sides are x and y.</source>
        <translation>直角をはさむ 2 辺が x と y である直角三角形の、斜辺の長さです。</translation>
    </message>
    <message>
        <source>The sine of an angle in radians: the y of that direction.</source>
        <translation>角（ラジアン）のサインです。その向きの y 成分にあたります。</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians: the x of that direction.</source>
        <translation>角（ラジアン）のコサインです。その向きの x 成分にあたります。</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians: the slope of that direction.</source>
        <translation>角（ラジアン）のタンジェントです。その向きの傾きにあたります。</translation>
    </message>
    <message>
        <source>The angle in radians whose sine is x, for x from -1 to 1.</source>
        <translation>サインが x になる角（ラジアン）です。x は -1 から 1 までです。</translation>
    </message>
    <message>
        <source>The angle in radians whose cosine is x, for x from -1 to 1.</source>
        <translation>コサインが x になる角（ラジアン）です。x は -1 から 1 までです。</translation>
    </message>
    <message>
        <source>The angle in radians whose tangent is x.</source>
        <translation>タンジェントが x になる角（ラジアン）です。</translation>
    </message>
    <message>
        <source>The angle of the direction (x, y), in radians. Note that y comes first.</source>
        <translation>(x, y) の向きを表す角（ラジアン）です。y を先に書くことに注意しましょう。</translation>
    </message>
    <message>
        <source>Turns degrees into radians: 180 becomes PI.</source>
        <translation>度をラジアンに直します。180 は PI になります。</translation>
    </message>
    <message>
        <source>Turns radians into degrees: PI becomes 180.</source>
        <translation>ラジアンを度に直します。PI は 180 になります。</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>小さいほうの整数に丸めます。</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>大きいほうの整数に丸めます。</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number. A half goes up.</source>
        <translation>いちばん近い整数に丸めます。ちょうど真ん中なら大きいほうになります。</translation>
    </message>
    <message>
        <source>Drops the digits after the decimal point. Before a name, it declares a whole number.</source>
        <translation>小数点以下を切り捨てます。名前の前に書くと、整数の変数の宣言になります。</translation>
    </message>
    <message>
        <source>The number x as it is. Before a name, it declares a number.</source>
        <translation>数 x をそのまま返します。名前の前に書くと、数の変数の宣言になります。</translation>
    </message>
    <message>
        <source>The smallest of two or more numbers.</source>
        <translation>2 つ以上の数のうち、いちばん小さいものです。</translation>
    </message>
    <message>
        <source>The largest of two or more numbers.</source>
        <translation>2 つ以上の数のうち、いちばん大きいものです。</translation>
    </message>
    <message>
        <source>The value, kept between low and high.</source>
        <translation>value を low から high までの範囲に収めた値です。</translation>
    </message>
    <message>
        <source>A random number from low up to, but not including, high. random(high) starts from 0.</source>
        <translation>low 以上 high 未満の乱数です。random(high) と書くと 0 以上になります。</translation>
    </message>
    <message>
        <source>The vector of length 1 at right angles to the wall from point a to point b, a quarter turn clockwise.</source>
        <translation>点 a から点 b へ向かう壁の法線（長さ 1）です。壁の向きを時計回りに 90° 回した向きになります。</translation>
    </message>
    <message>
        <source>The velocity v after bouncing off a wall whose normal is n. Both are vectors.</source>
        <translation>法線が n の壁ではね返ったあとの速度 v です。v も n もベクトルです。</translation>
    </message>
    <message>
        <source>The part of the velocity v that runs along a wall whose normal is n. Both are vectors.</source>
        <translation>速度 v のうち、法線が n の壁に沿った成分です。v も n もベクトルです。</translation>
    </message>
    <message>
        <source>A vector with these components. vec(x, y, z) has three.</source>
        <translation>この成分をもつベクトルを作ります。vec(x, y, z) なら 3 次元です。</translation>
    </message>
    <message>
        <source>The length of the vector v.</source>
        <translation>ベクトル v の長さです。</translation>
    </message>
    <message>
        <source>The distance between two points: two vectors, or dist(x1, y1, x2, y2).</source>
        <translation>2 点間の距離です。ベクトルを 2 つ渡すか、dist(x1, y1, x2, y2) と書きます。</translation>
    </message>
    <message>
        <source>The vector of length 1 in the direction of the vector v. The zero vector stays zero.</source>
        <translation>ベクトル v を正規化して、同じ向きで長さ 1 のベクトルにします。零ベクトルは零ベクトルのままです。</translation>
    </message>
    <message>
        <source>The dot product of two vectors: 0 when they are at right angles.</source>
        <translation>2 つのベクトルの内積です。垂直なときは 0 になります。</translation>
    </message>
    <message>
        <source>The cross product of two vectors: in 2D a number, 0 when they are parallel; in 3D a vector at right angles to both.</source>
        <translation>2 つのベクトルの外積です。2 次元では数で、平行なときは 0 になります。3 次元では両方に垂直なベクトルです。</translation>
    </message>
    <message>
        <source>The number or vector that is t of the way from a to b: a at 0, b at 1.</source>
        <translation>a から b へ割合 t だけ進んだところの数またはベクトルです。t が 0 なら a、1 なら b です。</translation>
    </message>
    <message>
        <source>“%1” is given by the stage, so the rule can only read it. Copy it into a variable of your own.</source>
        <translation>「%1」はステージが決める値なので、ルールからは読むことしかできません。自分の変数にコピーして使いましょう。</translation>
    </message>
    <message>
        <source>“%1” is a constant, so it cannot change. Declare it with let instead.</source>
        <translation>「%1」は定数なので変えられません。変えたいときは let で宣言しましょう。</translation>
    </message>
    <message>
        <source>One “=” stores a value. To compare, write “==”.</source>
        <translation>「=」が 1 つだと代入になります。比べるときは「==」と書きます。</translation>
    </message>
    <message>
        <source>Nothing can be stored in “%1”. Put the name of a variable on the left.</source>
        <translation>「%1」には代入できません。左側には変数の名前を書きます。</translation>
    </message>
    <message>
        <source>A list changes through push and splice. To empty it, write %1 = [];</source>
        <translation>リストは push と splice で変えます。空にするには %1 = []; と書きます。</translation>
    </message>
    <message>
        <source>Functions call functions more than %1 deep here. Join some of them.</source>
        <translation>関数の呼び出しが %1 段より深くなっています。いくつかの関数をまとめましょう。</translation>
    </message>
    <message>
        <source>“%1” cannot take these values. Check how many there are, and which are vectors: %2.</source>
        <translation>「%1」にこの値は渡せません。値の個数と、どれがベクトルかを確かめましょう: %2</translation>
    </message>
    <message>
        <source>The number of values does not fit “%1”: it takes %2, and is given %3.</source>
        <translation>「%1」に渡す値の個数が合いません。必要なのは %2 個ですが、%3 個渡しています。</translation>
    </message>
    <message>
        <source>“%1” would call itself, which a rule cannot do. Use a loop instead.</source>
        <translation>「%1」が自分自身を呼び出しています。ルールでは再帰は使えないので、ループで書きましょう。</translation>
    </message>
    <message>
        <source>“return” works only inside a function. Check the braces above it.</source>
        <translation>「return」は関数の中でしか使えません。上にある { } の対応を確かめましょう。</translation>
    </message>
    <message>
        <source>Either every return in a function hands back a value, or none does.</source>
        <translation>1 つの関数の return は、すべて値を返すか、どれも返さないかのどちらかにそろえます。</translation>
    </message>
    <message>
        <source>A number is needed here, but “%1” is not one. From a vector, take .x, .y or length(…).</source>
        <translation>ここには数が必要ですが、「%1」は数ではありません。ベクトルなら .x、.y、length(…) で数を取り出せます。</translation>
    </message>
    <message>
        <source>True or false is needed here, but “%1” is neither. Compare it with something, as in x &gt; 0.</source>
        <translation>ここには true か false が必要ですが、「%1」はどちらでもありません。x &gt; 0 のように、何かと比べましょう。</translation>
    </message>
    <message>
        <source>A vector of two numbers is needed here, but “%1” is not one. Make one with vec(x, y).</source>
        <translation>ここには 2 次元のベクトルが必要ですが、「%1」は違います。vec(x, y) で作れます。</translation>
    </message>
    <message>
        <source>A vector of three numbers is needed here, but “%1” is not one. Make one with vec(x, y, z).</source>
        <translation>ここには 3 次元のベクトルが必要ですが、「%1」は違います。vec(x, y, z) で作れます。</translation>
    </message>
    <message>
        <source>A list is needed here, but “%1” is not one. Make one with let list = [];</source>
        <translation>ここにはリストが必要ですが、「%1」はリストではありません。let list = []; で作れます。</translation>
    </message>
    <message>
        <source>A record of the same kind as before is needed here, but “%1” is not one.</source>
        <translation>ここには前と同じ種類のレコードが必要ですが、「%1」は違います。</translation>
    </message>
    <message>
        <source>This rule is too complicated to check. Use fewer functions inside functions, or shorter expressions.</source>
        <translation>ルールが複雑すぎて確認できません。関数から関数を呼ぶ回数を減らすか、式を短くしましょう。</translation>
    </message>
    <message>
        <source>Give this list a name first: let list = […]; For a vector, write vec(x, y).</source>
        <translation>リストには、先に let list = […]; のように名前を付けます。ベクトルなら vec(x, y) と書きます。</translation>
    </message>
    <message>
        <source>“%1” hands back no value to use here. A function hands one back with return.</source>
        <translation>「%1」は値を返さないので、ここでは使えません。関数から値を返すには return を使います。</translation>
    </message>
    <message>
        <source>Two vectors cannot be multiplied with *. Use dot(a, b) or cross(a, b), or multiply by a number.</source>
        <translation>ベクトルどうしは * で掛けられません。dot(a, b) か cross(a, b) を使うか、数を掛けましょう。</translation>
    </message>
    <message>
        <source>A number, true or false, or a vector is needed here, but “%1” is none of these.</source>
        <translation>ここには数、true か false、またはベクトルが必要ですが、「%1」はどれでもありません。</translation>
    </message>
    <message>
        <source>A formula only reads values, so it cannot use “%1”, which changes or makes something.</source>
        <translation>式では値を読むことしかできません。「%1」は何かを変えたり作ったりするので使えません。</translation>
    </message>
    <message>
        <source>The stage&apos;s lines are moved by hand, so the rule can only read them.</source>
        <translation>ステージの線は手で動かすものなので、ルールからは読むことしかできません。</translation>
    </message>
    <message>
        <source>A list holds records such as {x: 1, y: 2}, and “%1” is not one. For a vector, write vec(x, y).</source>
        <translation>リストに入れられるのは {x: 1, y: 2} のようなレコードで、「%1」は入れられません。ベクトルなら vec(x, y) と書きます。</translation>
    </message>
    <message>
        <source>Every record in a list has the same fields. Give this one those of %1.</source>
        <translation>1 つのリストのレコードは、すべて同じフィールドをもちます。%1 と同じフィールドにそろえましょう。</translation>
    </message>
    <message>
        <source>There is no need to print: each line&apos;s value is shown beside it. Delete this call.</source>
        <translation>各行の値はその横に表示されるので、出力する必要はありません。この呼び出しは消しましょう。</translation>
    </message>
    <message>
        <source>A vector has no “.%1()”. Use signs and functions instead: a + b, v * 2, length(v), normalize(v).</source>
        <translation>ベクトルに「.%1()」はありません。a + b、v * 2、length(v)、normalize(v) のように、記号や関数を使います。</translation>
    </message>
    <message>
        <source>A list cannot do that. It has length, [i], push({…}), splice(i, 1), shift() and pop().</source>
        <translation>リストにその操作はありません。使えるのは length、[i]、push({…})、splice(i, 1)、shift()、pop() です。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Did you mean “%2”?</source>
        <translation>「%1」という名前は見つかりません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>“%1” has already been declared. To change it, leave out the word before it: %1 = …</source>
        <translation>「%1」はすでに宣言されています。値を変えるだけなら、前の let などを付けずに %1 = … と書きます。</translation>
    </message>
    <message>
        <source>“%1” is used before line %2 has given it a value. Move that line up.</source>
        <translation>「%1」を、%2 行目で値を決める前に使っています。その行を上に移しましょう。</translation>
    </message>
    <message>
        <source>“%1” is a function. Call it with brackets: %1(…).</source>
        <translation>「%1」は関数です。%1(…) のように、かっこを付けて呼び出します。</translation>
    </message>
    <message>
        <source>Every number in a rule is finite, so there is no “%1”. Use a large number such as 1e9.</source>
        <translation>ルールで使える数は有限の値だけなので、「%1」はありません。1e9 などの大きな数を使いましょう。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Check its spelling, or declare it first: let %1 = 0;</source>
        <translation>「%1」という名前は見つかりません。つづりを確かめるか、先に let %1 = 0; のように宣言しましょう。</translation>
    </message>
    <message>
        <source>There is no need for “%1”: the stage draws itself from the rule&apos;s variables. Delete this call.</source>
        <translation>「%1」は必要ありません。ステージは、ルールの変数をもとに自動で描かれます。この呼び出しは消しましょう。</translation>
    </message>
    <message>
        <source>Write “%2” in place of “%1”.</source>
        <translation>「%1」ではなく「%2」と書きます。</translation>
    </message>
    <message>
        <source>“%1” is a value, not a function. To multiply, write * before the bracket.</source>
        <translation>「%1」は関数ではなく値です。掛け算なら、かっこの前に * を書きます。</translation>
    </message>
    <message>
        <source>There is no function called “%1”. Check its spelling, or write it: function %1() { … }</source>
        <translation>「%1」という関数はありません。つづりを確かめるか、function %1() { … } のように自分で作りましょう。</translation>
    </message>
    <message>
        <source>“%1” has no “%2”. It has: %3.</source>
        <translation>「%1」に「%2」はありません。使えるのは %3 です。</translation>
    </message>
    <message>
        <source>“%1” is not a vector or a record, so it has no “.%2”.</source>
        <translation>「%1」はベクトルでもレコードでもないので、「.%2」は使えません。</translation>
    </message>
    <message>
        <source>A record has from 1 to %1 fields, as in {x: 0, y: 0}.</source>
        <translation>レコードには、{x: 0, y: 0} のように 1 個から %1 個までのフィールドを書きます。</translation>
    </message>
    <message>
        <source>This record has two fields called “%1”. Rename or delete one.</source>
        <translation>このレコードには「%1」というフィールドが 2 つあります。片方の名前を変えるか、消しましょう。</translation>
    </message>
    <message>
        <source>“%1” hands back a new value and changes nothing. Store the result: x = %2;</source>
        <translation>「%1」は新しい値を返すだけで、何も変えません。x = %2; のように結果を代入しましょう。</translation>
    </message>
    <message>
        <source>“%1” works only inside a for or while loop. To leave a function, use return.</source>
        <translation>「%1」は for や while のループの中でしか使えません。関数から抜けるには return を使います。</translation>
    </message>
    <message>
        <source>There is already a function called “%1”. Join the two, or rename one.</source>
        <translation>「%1」という関数はすでにあります。1 つにまとめるか、片方の名前を変えましょう。</translation>
    </message>
    <message>
        <source>A rule can have at most %1 top-level names. Keep many things of one kind in a list.</source>
        <translation>関数の外で宣言できる名前は %1 個までです。同じ種類のものがたくさんあるときは、リストに入れましょう。</translation>
    </message>
    <message>
        <source>“%1” takes no parameters. Leave its brackets empty.</source>
        <translation>「%1」に引数はありません。かっこの中は空にします。</translation>
    </message>
    <message>
        <source>The width of the stage, in pixels.</source>
        <translation>ステージの幅（ピクセル）です。</translation>
    </message>
    <message>
        <source>The height of the stage, in pixels.</source>
        <translation>ステージの高さ（ピクセル）です。</translation>
    </message>
    <message>
        <source>Where the pointer is, as a vector.</source>
        <translation>ポインターの位置を表すベクトルです。</translation>
    </message>
    <message>
        <source>How far the pointer is from the left side.</source>
        <translation>左端からポインターまでの距離です。</translation>
    </message>
    <message>
        <source>How far the pointer is from the top.</source>
        <translation>上端からポインターまでの距離です。</translation>
    </message>
    <message>
        <source>Where the pointer was one frame ago, as a vector.</source>
        <translation>1 フレーム前のポインターの位置を表すベクトルです。</translation>
    </message>
    <message>
        <source>What mouseX was one frame ago.</source>
        <translation>1 フレーム前の mouseX です。</translation>
    </message>
    <message>
        <source>What mouseY was one frame ago.</source>
        <translation>1 フレーム前の mouseY です。</translation>
    </message>
    <message>
        <source>True while the button or a finger is down.</source>
        <translation>ボタンを押している間や、指で触れている間は true です。</translation>
    </message>
    <message>
        <source>True while the left arrow key is held.</source>
        <translation>左矢印キーを押している間は true です。</translation>
    </message>
    <message>
        <source>True while the right arrow key is held.</source>
        <translation>右矢印キーを押している間は true です。</translation>
    </message>
    <message>
        <source>True while the up arrow key is held.</source>
        <translation>上矢印キーを押している間は true です。</translation>
    </message>
    <message>
        <source>True while the down arrow key is held.</source>
        <translation>下矢印キーを押している間は true です。</translation>
    </message>
    <message>
        <source>The number of this frame. The first is 1.</source>
        <translation>今のフレームの番号です。最初のフレームは 1 です。</translation>
    </message>
    <message>
        <source>The lines on the stage. Each has the points a and b, and a kind: 0 segment, 1 ray, 2 line.</source>
        <translation>ステージ上の線のリストです。どの線にも点 a、b と種類 kind（0 は線分、1 は半直線、2 は直線）があります。</translation>
    </message>
    <message>
        <source>Another name for lines: each wall goes from its point a to its point b.</source>
        <translation>lines の別名です。どの壁も点 a から点 b までのびています。</translation>
    </message>
    <message>
        <source>Half a turn in radians: 3.14159…</source>
        <translation>半回転をラジアンで表した数（円周率 3.14159…）です。</translation>
    </message>
    <message>
        <source>A whole turn in radians.</source>
        <translation>1 回転をラジアンで表した数です。</translation>
    </message>
    <message>
        <source>A quarter turn in radians.</source>
        <translation>4 分の 1 回転をラジアンで表した数です。</translation>
    </message>
    <message>
        <source>A verdict: the lines share one point, which is an end of neither.</source>
        <translation>判定の結果: 共有点が 1 つあり、どちらの端点でもありません。</translation>
    </message>
    <message>
        <source>A verdict: the lines share one point, which is an end of at least one.</source>
        <translation>判定の結果: 共有点が 1 つあり、少なくとも一方の端点です。</translation>
    </message>
    <message>
        <source>A verdict: the lines share more than one point.</source>
        <translation>判定の結果: 2 本が重なっていて、共有点が 2 つ以上あります。</translation>
    </message>
    <message>
        <source>A verdict: the lines are parallel and share no point.</source>
        <translation>判定の結果: 2 本は平行で、共有点がありません。</translation>
    </message>
    <message>
        <source>A verdict: the lines are not parallel, but miss each other.</source>
        <translation>判定の結果: 2 本は平行ではありませんが、共有点がありません。</translation>
    </message>
    <message>
        <source>This function reached its end without handing back a value. Add a return at the end.</source>
        <translation>この関数は、値を返さないまま最後まで来ました。最後に return を書きましょう。</translation>
    </message>
    <message>
        <source>A list can hold at most %1 records. Remove old ones with splice, or add fewer.</source>
        <translation>1 つのリストに入るレコードは %1 個までです。古いものを splice で取り除くか、追加する数を減らしましょう。</translation>
    </message>
    <message>
        <source>“%1” divides by zero, which has no answer. Check with an if that the divisor is not 0.</source>
        <translation>「%1」で 0 による割り算が起きました。割る数が 0 でないことを if で確かめましょう。</translation>
    </message>
    <message>
        <source>“%1” has grown too large to be a number. Look for a value that is multiplied again and again.</source>
        <translation>「%1」の値が大きくなりすぎました。何度も掛け算されて増え続けている値がないか探しましょう。</translation>
    </message>
    <message>
        <source>“%1” has no answer that is a number, because it comes to %2. Check the values that go in.</source>
        <translation>「%1」は %2 となり、答えが数になりません。渡している値を確かめましょう。</translation>
    </message>
    <message>
        <source>“%1” asks for item %2, but the list&apos;s length is %3. Items are counted in whole numbers from 0 to length - 1.</source>
        <translation>「%1」は %2 番の要素を指していますが、リストの長さは %3 です。番号は 0 から length - 1 までの整数です。</translation>
    </message>
    <message>
        <source>The records hold more than %1 numbers in all. Make fewer records, or give them fewer fields.</source>
        <translation>レコードに入っている数が、合計で %1 個を超えました。レコードかフィールドの数を減らしましょう。</translation>
    </message>
    <message>
        <source>This loop does not end, or has too much to do for one frame. Check that its condition becomes false.</source>
        <translation>このループは終わらないか、1 フレームで行うには多すぎます。条件がいつか false になるか確かめましょう。</translation>
    </message>
    <message>
        <source>This is too much work for one frame. Use fewer things, or fewer calls.</source>
        <translation>1 フレームで行う計算が多すぎます。ものの数や呼び出しの回数を減らしましょう。</translation>
    </message>
    <message>
        <source>There is an invisible character (%1) here, perhaps from pasting. Delete it, or type the line again.</source>
        <translation>ここに見えない文字（%1）があります。貼り付けたときに入ったのかもしれません。消すか、この行を入力し直しましょう。</translation>
    </message>
    <message>
        <source>A rule has no text in quotes, only numbers, true or false, and vectors. For a note, start it with //.</source>
        <translation>ルールでは引用符で囲んだ文字列は使えません。使えるのは数、true と false、ベクトルです。メモは // のあとに書きます。</translation>
    </message>
    <message>
        <source>The character “%1” has no meaning in a rule. Delete it, or put // before it to make a comment.</source>
        <translation>「%1」という文字はルールでは使えません。消すか、前に // を付けてコメントにしましょう。</translation>
    </message>
    <message>
        <source>This rule is too long: the most is %1 bytes.</source>
        <translation>ルールが長すぎます。上限は %1 バイトです。</translation>
    </message>
    <message>
        <source>The number %1 is too large or too small to work with.</source>
        <translation>%1 という数は、大きすぎるか小さすぎて扱えません。</translation>
    </message>
    <message>
        <source>This comment is never closed. End it with */.</source>
        <translation>このコメントが閉じていません。最後に */ を書きましょう。</translation>
    </message>
    <message>
        <source>“%1” is not a type here. Use Number, int or Boolean, or leave the type out.</source>
        <translation>「%1」という型は使えません。Number、int、Boolean のどれかにするか、型を省きましょう。</translation>
    </message>
    <message>
        <source>A constant needs its value at once: const %1 = 1;</source>
        <translation>定数には、const %1 = 1; のように宣言と同時に値を入れます。</translation>
    </message>
    <message>
        <source>The signs in “%1” are the wrong way round. Write “%2”.</source>
        <translation>「%1」は記号の順番が逆です。「%2」と書きます。</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Write “%1 &amp;&amp; %2”.</source>
        <translation>比較は続けて書けません。「%1 &amp;&amp; %2」と書きます。</translation>
    </message>
    <message>
        <source>A sign is missing before this bracket. To multiply, write *.</source>
        <translation>このかっこの前に記号がありません。掛け算なら * を書きます。</translation>
    </message>
    <message>
        <source>A value is missing after “%1”.</source>
        <translation>「%1」のあとに値がありません。</translation>
    </message>
    <message>
        <source>Brackets alone do not make a vector. Put vec before them: vec(1, 2).</source>
        <translation>かっこだけではベクトルになりません。vec(1, 2) のように、前に vec を付けます。</translation>
    </message>
    <message>
        <source>“%1” only compares. To store a value, write one “=”.</source>
        <translation>「%1」は比べるだけです。代入するときは「=」を 1 つだけ書きます。</translation>
    </message>
    <message>
        <source>“%1” is worked out but never used. To change a variable, use = or +=; to call a function, add ().</source>
        <translation>「%1」は計算されるだけで、使われていません。変数を変えるには = や += を使い、関数を呼び出すには () を付けます。</translation>
    </message>
    <message>
        <source>Something is missing between “%1” and “%2”: a sign such as * or =, or a semicolon.</source>
        <translation>「%1」と「%2」の間に何かが足りません。* や = などの記号か、セミコロンを確かめましょう。</translation>
    </message>
    <message>
        <source>This “%1” is never closed. Add the missing “%2”.</source>
        <translation>この「%1」が閉じていません。足りない「%2」を書きましょう。</translation>
    </message>
    <message>
        <source>This semicolon ends the “%1” before it has done anything. Delete it.</source>
        <translation>このセミコロンのせいで、「%1」が何もしないまま終わります。セミコロンを消しましょう。</translation>
    </message>
    <message>
        <source>This “%1” has nothing to do. Add a statement after it, or a block in { }.</source>
        <translation>この「%1」には実行する内容がありません。あとに文か { } のブロックを書きましょう。</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>式が空です。</translation>
    </message>
    <message>
        <source>Brackets and blocks are nested more than %1 deep here. Give some of the parts names of their own.</source>
        <translation>かっこやブロックの入れ子が %1 段を超えています。一部に名前を付けて分けましょう。</translation>
    </message>
    <message>
        <source>This “}” has no “{” to close. Delete it, or add the missing “{” above.</source>
        <translation>この「}」に対応する「{」がありません。消すか、上に足りない「{」を書きましょう。</translation>
    </message>
    <message>
        <source>A “%1” is missing after “%2”.</source>
        <translation>「%2」のあとに「%1」がありません。</translation>
    </message>
    <message>
        <source>Something is missing between “%1” and “%2”: a comma, a sign such as *, or “%3”.</source>
        <translation>「%1」と「%2」の間に何かが足りません。コンマ、* などの記号、「%3」を確かめましょう。</translation>
    </message>
    <message>
        <source>A name is missing after “%1”. A name starts with a letter.</source>
        <translation>「%1」のあとに名前がありません。名前は数字や記号ではなく、文字で始めます。</translation>
    </message>
    <message>
        <source>“%1” is a word of the language, so it cannot be a name. Choose another.</source>
        <translation>「%1」はこの言語の予約語なので、名前には使えません。別の名前にしましょう。</translation>
    </message>
    <message>
        <source>“Or” is written with two bars: ||.</source>
        <translation>「または」は、縦線を 2 本続けて || と書きます。</translation>
    </message>
    <message>
        <source>“And” is written with two signs: &amp;&amp;.</source>
        <translation>「かつ」は、記号を 2 つ続けて &amp;&amp; と書きます。</translation>
    </message>
    <message>
        <source>“^” does not raise to a power. Write x * x or pow(x, 2).</source>
        <translation>「^」は累乗の記号ではありません。x * x か pow(x, 2) と書きます。</translation>
    </message>
    <message>
        <source>Vectors are made with vec, and need no “new” or type: let v = vec(3, 4);</source>
        <translation>ベクトルは vec で作ります。new や型の名前は要りません: let v = vec(3, 4);</translation>
    </message>
    <message>
        <source>A rule has no “%1”. Write a list as [], a record as {x: 1, y: 2} and a vector as vec(1, 2).</source>
        <translation>ルールに「%1」はありません。リストは []、レコードは {x: 1, y: 2}、ベクトルは vec(1, 2) と書きます。</translation>
    </message>
    <message>
        <source>A rule has no “%1”. Use if, for or while, with numbers and true or false.</source>
        <translation>ルールに「%1」はありません。if、for、while と、数や true、false で書きましょう。</translation>
    </message>
    <message>
        <source>This “else” has no “if” just before it. Put { } around the lines that belong to the “if”.</source>
        <translation>この「else」の直前に「if」がありません。「if」で実行する行を { } で囲みましょう。</translation>
    </message>
    <message>
        <source>“%1” does not belong here. Delete it, or add what is missing before it.</source>
        <translation>ここに「%1」は書けません。消すか、その前に足りないものを書きましょう。</translation>
    </message>
    <message>
        <source>This expression has more than %1 steps in a row. Split it over several lines with names of their own.</source>
        <translation>この式は計算が %1 個より多く続いています。途中の結果に名前を付けて、何行かに分けましょう。</translation>
    </message>
    <message>
        <source>The saved value of “%1” is missing or does not fit the rule.</source>
        <translation>保存された「%1」の値が見つからないか、ルールに合いません。</translation>
    </message>
    <message>
        <source>The rule has no top-level name “%1”.</source>
        <translation>ルールの関数の外に、「%1」という名前はありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be set to %2, because it holds another kind of value.</source>
        <translation>「%1」には別の種類の値が入るので、%2 にはできません。</translation>
    </message>
    <message>
        <source>Makes a variable: a name for a value that can change.</source>
        <translation>変数を作ります。変数は、変わる値に付ける名前です。</translation>
    </message>
    <message>
        <source>Makes a constant: a name for a value that the rule never changes.</source>
        <translation>定数を作ります。定数は、ルールの中では変わらない値に付ける名前です。</translation>
    </message>
    <message>
        <source>Means the same as let.</source>
        <translation>let と同じ意味です。</translation>
    </message>
    <message>
        <source>Makes a variable that is true or false.</source>
        <translation>true か false が入る変数を作ります。</translation>
    </message>
    <message>
        <source>Gives some lines a name. The function called frame runs once every frame.</source>
        <translation>何行かの処理に名前を付けます。frame という名前の関数は、毎フレーム 1 回実行されます。</translation>
    </message>
    <message>
        <source>Means the same as function.</source>
        <translation>function と同じ意味です。</translation>
    </message>
    <message>
        <source>Leaves the function, and can hand back a value.</source>
        <translation>関数から抜けます。値を返すこともできます。</translation>
    </message>
    <message>
        <source>Runs what follows only when the condition is true.</source>
        <translation>条件が true のときだけ、続く処理を実行します。</translation>
    </message>
    <message>
        <source>Runs what follows when the condition of the if is false.</source>
        <translation>if の条件が false のときに、続く処理を実行します。</translation>
    </message>
    <message>
        <source>Repeats what follows, counting as it goes.</source>
        <translation>回数を数えながら、続く処理をくり返します。</translation>
    </message>
    <message>
        <source>Repeats what follows for each record of a list.</source>
        <translation>リストのレコード 1 つ 1 つについて、続く処理をくり返します。</translation>
    </message>
    <message>
        <source>Repeats what follows for as long as the condition is true.</source>
        <translation>条件が true の間、続く処理をくり返します。</translation>
    </message>
    <message>
        <source>Leaves the loop at once.</source>
        <translation>すぐにループから抜けます。</translation>
    </message>
    <message>
        <source>Skips to the loop&apos;s next turn.</source>
        <translation>残りを飛ばして、ループの次の回に進みます。</translation>
    </message>
    <message>
        <source>The value of a condition that holds.</source>
        <translation>条件が成り立つことを表す値（真）です。</translation>
    </message>
    <message>
        <source>The value of a condition that does not hold.</source>
        <translation>条件が成り立たないことを表す値（偽）です。</translation>
    </message>
    <message>
        <source>Each ball in the list needs a position, a velocity and a radius, like this: {pos: vec(50, 50), vel: vec(2, 0), r: 10}.</source>
        <translation>リストのボールには、位置と速度と半径が必要です。たとえば {pos: vec(50, 50), vel: vec(2, 0), r: 10} のように書きます。</translation>
    </message>
    <message>
        <source>Ball %1 of the list, counted from 0, needs its r and its mass to be above 0.</source>
        <translation>リストの %1 番（0 から数えます）のボールは、r と mass を 0 より大きくしてください。</translation>
    </message>
    <message>
        <source>The balls have become too fast to work out. Keep bounce between 0 and 1.</source>
        <translation>ボールが速くなりすぎて計算できません。bounce は 0 から 1 の間にしてください。</translation>
    </message>
    <message>
        <source>The point of the segment from a to b that is nearest to the point p.</source>
        <translation>a から b までの線分の上で、点 p にいちばん近い点です。</translation>
    </message>
    <message>
        <source>Where a ray first hits a wall or a side of the stage. The result has a distance, a point and a normal.</source>
        <translation>半直線が壁かステージのふちに最初に当たる場所です。結果には distance（距離）、point（点）、normal（法線）があります。</translation>
    </message>
    <message>
        <source>The part of the frame, from 0 to 1, that passes before a ball of radius r hits a wall. It is 1 if the ball hits none.</source>
        <translation>半径 r のボールが壁に当たるまでの時間を、1 フレームに対する割合（0〜1）で返します。当たらなければ 1 です。</translation>
    </message>
    <message>
        <source>The vector of length 1 that points from the nearest wall towards pos.</source>
        <translation>いちばん近い壁から pos へ向かう、長さ 1 のベクトルです。</translation>
    </message>
    <message>
        <source>Takes a ball through one frame, testing its whole path against the walls. The result has the new pos and vel. Add gravity to vel first: here it only tells resting from bouncing.</source>
        <translation>通り道全体を壁と調べながら、ボールを 1 フレーム進めます。結果には新しい pos と vel があります。gravity は先に vel に足しておきます。ここでは、止まっているのか跳ねているのかを見分けるためだけに使います。</translation>
    </message>
    <message>
        <source>Moves every ball of a list and bounces it off the sides of the stage. Each needs pos, vel and r.</source>
        <translation>リストのボールをすべて動かし、ステージのふちで跳ね返らせます。どのボールにも pos、vel、r が必要です。</translation>
    </message>
    <message>
        <source>Bounces the balls of a list off one another, and gives the number of bounces. Each needs pos, vel and r, and may have a mass.</source>
        <translation>リストのボールどうしを衝突させ、跳ね返った回数を返します。どのボールにも pos、vel、r が必要で、mass（質量）も付けられます。</translation>
    </message>
    <message>
        <source>“%1” stands twice.</source>
        <translation>「%1」が 2 回書かれています。</translation>
    </message>
    <message>
        <source>The text needs a title line, such as “# Gravity”.</source>
        <translation>「# 重力」のようなタイトル行が必要です。</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 sections.</source>
        <translation>1 つのレッスンに書けるセクションは %1 個までです。</translation>
    </message>
    <message>
        <source>A lesson needs at least one step, such as [step first].</source>
        <translation>レッスンには [step first] のようなステップが 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>The lesson&apos;s folder has no file “%1”.</source>
        <translation>レッスンのフォルダーにファイル「%1」がありません。</translation>
    </message>
    <message>
        <source>This section needs a line “%1 = …”.</source>
        <translation>このセクションには「%1 = …」の行が必要です。</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>「%1」には %2 から %3 までの数を指定してください。</translation>
    </message>
    <message>
        <source>A heading looks like [kind] or [kind name].</source>
        <translation>見出しは [種類] または [種類 名前] の形で書きます。</translation>
    </message>
    <message>
        <source>The file must start with a heading in square brackets.</source>
        <translation>ファイルは [ ] で囲んだ見出しから始めてください。</translation>
    </message>
    <message>
        <source>A line here looks like “key = value”.</source>
        <translation>この行は「キー = 値」の形で書きます。</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>「%1」はここでは使えません。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Choose from: %2.</source>
        <translation>「%1」はここでは使えません。次から選んでください: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be used here. It should look like “%2”.</source>
        <translation>「%1」はここでは使えません。「%2」のように書いてください。</translation>
    </message>
    <message>
        <source>%1 has no name “%2” that can be set to %3.</source>
        <translation>%1 には、値を %3 にできる名前「%2」がありません。</translation>
    </message>
    <message>
        <source>“%1” has steps 1 to %2, and no step %3.</source>
        <translation>「%1」のステップは 1 から %2 までです。ステップ %3 はありません。</translation>
    </message>
    <message>
        <source>This step has no “%1” for the script to act on.</source>
        <translation>スクリプトが操作する「%1」が、このステップにありません。</translation>
    </message>
    <message>
        <source>This fact is not true.</source>
        <translation>この fact は成り立ちません。</translation>
    </message>
    <message>
        <source>“%1” is a control, so [name %1] needs a slider.</source>
        <translation>「%1」は controls にあるので、[name %1] に slider が必要です。</translation>
    </message>
    <message>
        <source>Step “%1” needs “%2”.</source>
        <translation>ステップ「%1」には「%2」が必要です。</translation>
    </message>
    <message>
        <source>This goal is met without doing anything.</source>
        <translation>この目標は、何もしなくても達成されてしまいます。</translation>
    </message>
    <message>
        <source>The “solve” script does not meet this goal.</source>
        <translation>「solve」のスクリプトでは、この目標を達成できません。</translation>
    </message>
    <message>
        <source>This choice is marked as the answer, but it is not what happens.</source>
        <translation>この選択肢が正解とされていますが、実際にはそうなりません。</translation>
    </message>
    <message>
        <source>This choice is what happens, but it is not marked as the answer.</source>
        <translation>実際にはこの選択肢のとおりになりますが、正解とされていません。</translation>
    </message>
    <message>
        <source>The broken rule does not show this symptom.</source>
        <translation>まちがったルールを動かしても、この症状は出ません。</translation>
    </message>
    <message>
        <source>The fixed rule still shows this symptom.</source>
        <translation>直したルールでも、この症状が出てしまいます。</translation>
    </message>
    <message>
        <source>“answer” must name one file for each step.</source>
        <translation>「answer」には、ステップごとにファイルを 1 つずつ書いてください。</translation>
    </message>
    <message>
        <source>The worked answer %1 is missing.</source>
        <translation>解答例の %1 がありません。</translation>
    </message>
    <message>
        <source>The exercise “%1” has parts 1 to %2.</source>
        <translation>演習「%1」のパートは 1 から %2 までです。</translation>
    </message>
    <message>
        <source>The step “%1” has no [check] section.</source>
        <translation>ステップ「%1」に [check] セクションがありません。</translation>
    </message>
    <message>
        <source>The exercise needs the name “%1”. Declare it at the top of the rule, as the starting rule does.</source>
        <translation>この演習には「%1」という名前が必要です。最初のルールと同じように、ルールの先頭で宣言してください。</translation>
    </message>
    <message>
        <source>“%1” must hold the same kind of value as in the starting rule.</source>
        <translation>「%1」には、最初のルールと同じ種類の値を入れてください。</translation>
    </message>
    <message>
        <source>Each item of “%1” needs “%2”, as in the starting rule.</source>
        <translation>「%1」の各要素には、最初のルールと同じように「%2」が必要です。</translation>
    </message>
    <message>
        <source>The rule does far more work than this exercise needs. Look for a loop that runs many times.</source>
        <translation>この演習に必要な量よりはるかに多くの計算をしています。くり返しの回数が多いループがないか確かめてください。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2.</source>
        <translation>「%1」は 1 から %2 までの整数にしてください。</translation>
    </message>
    <message>
        <source>“size” takes a width and a height, or the least and the most of each.</source>
        <translation>「size」には幅と高さ、またはそれぞれの最小値と最大値を書きます。</translation>
    </message>
    <message>
        <source>“%1” takes a name, a colon and a formula.</source>
        <translation>「%1」には、名前、コロン、式の順に書きます。</translation>
    </message>
    <message>
        <source>The setting “%1” needs a “start” line.</source>
        <translation>設定値「%1」には「start」の行が必要です。</translation>
    </message>
    <message>
        <source>The formula for “%1” must give a value such as %2.</source>
        <translation>「%1」の式は、%2 のような値になる必要があります。</translation>
    </message>
    <message>
        <source>A check needs at least one “require” line.</source>
        <translation>check には「require」の行が 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>The tally “%1” needs a “start” line.</source>
        <translation>tally の「%1」には「start」の行が必要です。</translation>
    </message>
    <message>
        <source>“%1” is missing from the reasons in %2.</source>
        <translation>%2 の reasons に「%1」がありません。</translation>
    </message>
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
    <message>
        <source>This list would be numbered from 1. Indent what stands between its items, or write “%1\.”.</source>
        <translation>このリストは 1 から番号がふられます。項目の間の文を字下げするか、「%1\.」と書いてください。</translation>
    </message>
    <message>
        <source>This switch needs a line “// %1” in rule.js.</source>
        <translation>このスイッチには、rule.js に「// %1」という行が必要です。</translation>
    </message>
    <message>
        <source>This section is for an exercise, so [lesson] needs a line “practises = …”.</source>
        <translation>このセクションは演習用なので、[lesson] に「practises = …」の行が必要です。</translation>
    </message>
    <message>
        <source>A top-level name holds a number, true or false, a vector, or a list that the rule made. Put a record in a list, or give each of its parts a name.</source>
        <translation>関数の外の名前に入れられるのは、数、true か false、ベクトル、ルールの中で作ったリストです。レコードはリストに入れるか、フィールドごとに別の名前を付けましょう。</translation>
    </message>
    <message>
        <source>“%1” would never run, because a rule has no events. Put “let was = false;” at the top, and this in %2: if (%3) %1(); was = %4;</source>
        <translation>ルールにはイベントがないので、「%1」は実行されません。先頭に「let was = false;」と書き、%2 の中に次のように書きましょう: if (%3) %1(); was = %4;</translation>
    </message>
    <message>
        <source>“%1” would never run, because a rule has no events. Put this in %2: if (%3) %1();</source>
        <translation>ルールにはイベントがないので、「%1」は実行されません。%2 の中に次のように書きましょう: if (%3) %1();</translation>
    </message>
    <message>
        <source>“%1” would never run: only setup and %2 run by themselves. Call it from one of them, or delete it.</source>
        <translation>「%1」は実行されません。自動で実行されるのは setup と %2 だけです。そのどちらかから呼び出すか、削除しましょう。</translation>
    </message>
    <message>
        <source>By here, the lesson&apos;s scripts and checks have done more than %1 million units of work, which is their limit. Run fewer frames, or give the rule less to do.</source>
        <translation>ここまでで、レッスンのスクリプトとチェックの計算量が上限の %1,000,000 単位を超えました。フレーム数を減らすか、ルールの計算を軽くしてください。</translation>
    </message>
    <message>
        <source>The worked answer %1 fails this requirement in step “%2”: %3</source>
        <translation>ステップ「%2」で、解答例の %1 がこの条件を満たしません: %3</translation>
    </message>
    <message>
        <source>The rule that step “%1” starts from already passes its checks.</source>
        <translation>ステップ「%1」は、はじめのルールのままでチェックに合格してしまいます。</translation>
    </message>
    <message>
        <source>“order” must have the number of each choice once.</source>
        <translation>「order」には、すべての選択肢の番号を1回ずつ書いてください。</translation>
    </message>
    <message>
        <source>“%1” is not a line of this step&apos;s rule, or a range of them such as 9-12.</source>
        <translation>「%1」は、このステップのルールの行番号でも、9-12 のような範囲でもありません。</translation>
    </message>
    <message>
        <source>The “solve” script is taken for this near miss.</source>
        <translation>「solve」のスクリプトが、この「near」のまちがいと判定されます。</translation>
    </message>
    <message>
        <source>This “miss” script meets the goal.</source>
        <translation>この「miss」のスクリプトで、目標を達成できてしまいます。</translation>
    </message>
    <message>
        <source>No “miss” script ends in this near miss.</source>
        <translation>この「near」に当てはまる「miss」のスクリプトがありません。</translation>
    </message>
    <message>
        <source>This wrong place would count as right. Make “within” smaller.</source>
        <translation>このまちがった場所も正解になってしまいます。「within」を小さくしてください。</translation>
    </message>
    <message>
        <source>A point cannot be tied to a line that depends on it.</source>
        <translation>その点をもとにして決まる線には、点を固定できません。</translation>
    </message>
    <message>
        <source>A point is tied to a line that is not there.</source>
        <translation>存在しない線に固定された点があります。</translation>
    </message>
    <message>
        <source>A construction can be at most %1 steps deep. Untie one of the points that this one depends on.</source>
        <translation>作図を重ねられるのは %1 段までです。もとになっている点のどれかの固定を外してください。</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>0 で割ることはできません。</translation>
    </message>
    <message>
        <source>That is not a straight line: x and y can only be multiplied or divided by numbers.</source>
        <translation>直線の式ではありません。x と y には、数をかけることと、数で割ることしかできません。</translation>
    </message>
    <message>
        <source>Something is missing at the end. Type an equation such as y = 2x - 3, or a point such as (1, 2).</source>
        <translation>式が途中で終わっています。y = 2x - 3 のような式か、(1, 2) のような点を入力してください。</translation>
    </message>
    <message>
        <source>“%1” cannot be read here. Use numbers, x, y, +, -, *, / and brackets, with one = sign.</source>
        <translation>「%1」のところが読めません。数、x、y、+、-、*、/、かっこと、1つの = で書いてください。</translation>
    </message>
    <message>
        <source>A point needs two numbers, as in (1, 2).</source>
        <translation>点は、(1, 2) のように2つの数で書いてください。</translation>
    </message>
    <message>
        <source>That is not a line, as no x or y is left in it.</source>
        <translation>整理すると x も y も残らないので、直線になりません。</translation>
    </message>
    <message>
        <source>An equation can have at most %1 characters.</source>
        <translation>式は %1 文字までです。</translation>
    </message>
    <message>
        <source>“%1” is given a value of a kind that it cannot use. Check the values that go in.</source>
        <translation>「%1」に、使えない種類の値が渡されています。渡している値を確かめましょう。</translation>
    </message>
    <message>
        <source>“this” stands for no object here. Check that the object is made with new, and that a method is called with its object and a dot.</source>
        <translation>ここでは「this」がどのオブジェクトも指していません。オブジェクトを new で作っているか、メソッドを「オブジェクト名.メソッド名」の形で呼んでいるかを確かめましょう。</translation>
    </message>
    <message>
        <source>“%1” is null: no object has been put there yet. Make one with new before this line runs, as in setup().</source>
        <translation>「%1」は null です。まだオブジェクトが入っていません。この行が実行される前に、setup() の中などで new を使って作りましょう。</translation>
    </message>
    <message>
        <source>“%1” is undefined: it has not been given a value. Check its spelling, and that it gets one before this line runs.</source>
        <translation>「%1」は undefined です。まだ値が入っていません。つづりと、この行より前に値を入れているかを確かめましょう。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. Did you mean “%3”?</source>
        <translation>%1 に「%2」はありません。「%3」のことですか？</translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation>%1 に「%2」はありません。</translation>
    </message>
    <message>
        <source>“%1” is no function or class here, so it cannot be called. A variable of the same name may be hiding the one you mean.</source>
        <translation>「%1」はここでは関数でもクラスでもないので、呼び出せません。同じ名前の変数に隠されているのかもしれません。</translation>
    </message>
    <message>
        <source>This throws an error that nothing catches: %1</source>
        <translation>ここで投げられたエラーを受け止める catch がありません: %1</translation>
    </message>
    <message>
        <source>The sketch&apos;s objects, arrays and texts take more than %1 MB. Remove old ones from their lists, or make fewer.</source>
        <translation>スケッチのオブジェクト、配列、文字列が合わせて %1 MB を超えました。古いものをリストから取り除くか、作る数を減らしましょう。</translation>
    </message>
    <message>
        <source>Calls inside calls go too deep here: the most is %1. A function that calls itself needs an if that ends it.</source>
        <translation>関数の呼び出しが深くなりすぎました (上限は %1 段です)。自分自身を呼び出す関数には、呼び出しを終わらせる if が必要です。</translation>
    </message>
    <message>
        <source>A sketch can have at most %1 different names of properties.</source>
        <translation>1 つのスケッチで使えるプロパティの名前は %1 種類までです。</translation>
    </message>
    <message>
        <source>Nothing calls “%1”, so it never runs. Did you mean “%2”?</source>
        <translation>「%1」はどこからも呼び出されないので、実行されません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>This makes a second “%1” that lasts only inside setup, and leaves the one at the top as it was. To set that one, leave out the word before it: %1 = …</source>
        <translation>ここで setup の中だけの別の「%1」が作られるので、先頭で宣言した変数は変わりません。先頭の変数に値を入れるには、前の型名や let を付けずに %1 = … と書きます。</translation>
    </message>
    <message>
        <source>“%1” must have the function “%2”, which “%3” asks for.</source>
        <translation>「%1」には、「%3」で決められている関数「%2」が必要です。</translation>
    </message>
    <message>
        <source>“%1” cannot take (%2). It can be called as: %3.</source>
        <translation>「%1」に (%2) は渡せません。使える形は次のとおりです: %3</translation>
    </message>
    <message>
        <source>“%1(…)” can only be the first line of a constructor.</source>
        <translation>「%1(…)」は、コンストラクターの最初の行にだけ書けます。</translation>
    </message>
    <message>
        <source>There is no function called “%1”. Check its spelling, or write it: void %1() { … }</source>
        <translation>「%1」という関数は見つかりません。つづりを確かめるか、void %1() { … } のように作りましょう。</translation>
    </message>
    <message>
        <source>There is no class or type called “%1”. Check its spelling, and that all of the sketch&apos;s tabs are here.</source>
        <translation>「%1」というクラスや型は見つかりません。つづりと、スケッチのタブがすべてそろっているかを確かめましょう。</translation>
    </message>
    <message>
        <source>“%1” cannot be built on “%2” in this way. A class extends one other class, and implements interfaces.</source>
        <translation>「%1」は、この書き方では「%2」を受け継げません。クラスは extends で 1 つだけ、インターフェースは implements で受け継ぎます。</translation>
    </message>
    <message>
        <source>A sketch can have at most %1 classes and lambdas.</source>
        <translation>1 つのスケッチのクラスとラムダ式は、合わせて %1 個までです。</translation>
    </message>
    <message>
        <source>There is already a class called “%1”. Join the two, or rename one.</source>
        <translation>「%1」というクラスはすでにあります。1 つにまとめるか、片方の名前を変えましょう。</translation>
    </message>
    <message>
        <source>“%1” is of the type %2, which does not fit in %3. To convert it, write (%3) before it.</source>
        <translation>「%1」は %2 型なので、そのままでは %3 に入りません。変換するには、前に (%3) と書きます。</translation>
    </message>
    <message>
        <source>“%1” is a %2, which can have decimals, but an %3 is needed here. Make the variable a float, or drop the decimals with int(…).</source>
        <translation>「%1」は小数を表せる %2 型ですが、ここには整数の %3 型が必要です。変数を float にするか、int(…) で小数部分を切り捨てましょう。</translation>
    </message>
    <message>
        <source>“%1” is of the type %2, but %3 is needed here.</source>
        <translation>「%1」は %2 型ですが、ここには %3 が必要です。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a number.</source>
        <translation>「%1」は数として読めません。</translation>
    </message>
    <message>
        <source>Single quotes hold just one letter. For a text, use double quotes: &quot;…&quot;</source>
        <translation>シングルクォートの中に書けるのは 1 文字だけです。文字列は &quot;…&quot; のようにダブルクォートで囲みましょう。</translation>
    </message>
    <message>
        <source>“%1” is of the type %2, which is no array, so [ ] does not work on it. A list has get(i), and a String has charAt(i).</source>
        <translation>「%1」は %2 型で、配列ではないので [ ] は使えません。リストなら get(i)、String なら charAt(i) を使います。</translation>
    </message>
    <message>
        <source>A list in { } needs its type before it here, as in new int[] {1, 2, 3}.</source>
        <translation>ここでは、new int[] {1, 2, 3} のように { } の前に型が必要です。</translation>
    </message>
    <message>
        <source>In a sketch with functions, this line must stand inside one, such as setup(). Check the braces above it.</source>
        <translation>関数のあるスケッチでは、この行は setup() などの関数の中に書きます。上のほうの波かっこを確かめましょう。</translation>
    </message>
    <message>
        <source>“%1” is a constant, so it cannot change. Declare it without final instead.</source>
        <translation>「%1」は定数なので変えられません。変えたいときは final を付けずに宣言しましょう。</translation>
    </message>
    <message>
        <source>“%1” is used before it has been given a value. Give it one where it is declared.</source>
        <translation>「%1」は、値が入る前に使われています。宣言するときに値を入れましょう。</translation>
    </message>
    <message>
        <source>“%1” belongs to the function around this one, so it can only be read here.</source>
        <translation>「%1」は外側の関数の変数なので、ここでは読むことしかできません。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Check its spelling, or declare it first: float %1 = 0;</source>
        <translation>「%1」という名前は見つかりません。つづりを確かめるか、先に float %1 = 0; のように宣言しましょう。</translation>
    </message>
    <message>
        <source>“%1” belongs to each object, and there is no object here. Make one with new, and write its name and a dot first.</source>
        <translation>「%1」は一つひとつのオブジェクトが持つものですが、ここにはオブジェクトがありません。new で作り、その名前とドットを前に書きましょう。</translation>
    </message>
    <message>
        <source>“%1” is abstract or an interface, so new cannot make one. Make an object of a class that is built on it.</source>
        <translation>「%1」は抽象クラスかインターフェースなので、new では作れません。それを受け継いだクラスのオブジェクトを作りましょう。</translation>
    </message>
    <message>
        <source>“%1” asks whether two Strings are the very same object. To compare their letters, write a.equals(b).</source>
        <translation>「%1」は、2 つの String が同一のオブジェクトかどうかを調べます。中の文字を比べるには a.equals(b) と書きます。</translation>
    </message>
    <message>
        <source>A single letter goes in single quotes, as in &apos;a&apos;.</source>
        <translation>1 文字は &apos;a&apos; のようにシングルクォートで囲みます。</translation>
    </message>
    <message>
        <source>A void function hands nothing back. In place of void, write the type of this value.</source>
        <translation>void の関数は値を返しません。void の代わりに、この値の型を書きましょう。</translation>
    </message>
    <message>
        <source>A function cannot stand inside another. A “}” may be missing above “%1”.</source>
        <translation>関数の中に関数は書けません。「%1」より上で「}」が抜けているのかもしれません。</translation>
    </message>
    <message>
        <source>“%1” is not a colour, so it gives white. Write one such as &apos;red&apos; or &apos;#ff8800&apos;.</source>
        <translation>「%1」は色として読めないので、白になります。&apos;red&apos; や &apos;#ff8800&apos; のように書きましょう。</translation>
    </message>
    <message>
        <source>A colour is needed here: one to four numbers, a name such as &apos;red&apos;, or what color() gives.</source>
        <translation>ここには色が必要です。1〜4 個の数、&apos;red&apos; のような色の名前、color() で作った色のどれかを渡しましょう。</translation>
    </message>
    <message>
        <source>This has printed more than %1 MB in one frame. Check that its loop ends.</source>
        <translation>1 フレームで %1 MB を超える文字を出力しました。ループが終わるかどうかを確かめましょう。</translation>
    </message>
    <message>
        <source>Motion Lab does not have %1, and goes on without it.</source>
        <translation>Motion Lab は %1 に対応していないので、これを飛ばして続けます。</translation>
    </message>
    <message>
        <source>An array&apos;s length must be a whole number from 0, not %1.</source>
        <translation>配列の長さは 0 以上の整数です。%1 にはできません。</translation>
    </message>
    <message>
        <source>This object is of the class %1, so it cannot be used as %2.</source>
        <translation>このオブジェクトは %1 クラスのものなので、%2 としては使えません。</translation>
    </message>
    <message>
        <source>This loop&apos;s list has had something added or removed while the loop was going through it. Count down with an index instead: for (int i = list.size() - 1; i &gt;= 0; i--)</source>
        <translation>ループでリストを順に見ている間に、そのリストの要素が追加または削除されました。代わりに、番号を使って後ろから見ていきましょう: for (int i = list.size() - 1; i &gt;= 0; i--)</translation>
    </message>
    <message>
        <source>This value has no effect here. Use one of these: %1.</source>
        <translation>この値はここでは効果がありません。次のどれかを使いましょう: %1</translation>
    </message>
    <message>
        <source>An array is needed here. If a variable is to hold one, start it with = [].</source>
        <translation>ここには配列が必要です。配列を入れる変数には、最初に = [] と書いておきましょう。</translation>
    </message>
    <message>
        <source>A class can extend only a class that is declared above it.</source>
        <translation>extends で受け継げるのは、それより上で宣言したクラスだけです。</translation>
    </message>
    <message>
        <source>The image must be of the same size: %1 by %2 pixels, not %3 by %4.</source>
        <translation>画像は同じ大きさ (%1 × %2 ピクセル) にしてください。この画像は %3 × %4 ピクセルです。</translation>
    </message>
    <message>
        <source>This has no push before it to go back to. Each pop needs its own push.</source>
        <translation>これより前に、戻る先の push がありません。pop は push と 1 対 1 で使います。</translation>
    </message>
    <message>
        <source>Processing keeps at most 32 pushes at once. Give each pushMatrix() its popMatrix().</source>
        <translation>Processing で重ねられる push は 32 回までです。pushMatrix() には必ず popMatrix() を対応させましょう。</translation>
    </message>
    <message>
        <source>An image is needed here. Load one with loadImage() before this line runs.</source>
        <translation>ここには画像が必要です。この行が実行される前に loadImage() で読み込みましょう。</translation>
    </message>
    <message>
        <source>A canvas or an image can be from 1 to %1 pixels wide and high, not %2 by %3.</source>
        <translation>キャンバスや画像の幅と高さは 1〜%1 ピクセルです。%2 × %3 にはできません。</translation>
    </message>
    <message>
        <source>The images take more than %1 MB. Make them once, in setup(), or make them smaller.</source>
        <translation>画像が合わせて %1 MB を超えました。setup() の中で一度だけ作るか、小さくしましょう。</translation>
    </message>
    <message>
        <source>This leaves the vector as it was, because it divides by 0 or is given something that is no number.</source>
        <translation>0 で割っているか、数でない値が渡されているため、ベクトルは変わりません。</translation>
    </message>
    <message>
        <source>A shape can have at most %1 vertices. Start each one with beginShape().</source>
        <translation>1 つの図形の頂点は %1 個までです。図形ごとに beginShape() で始めましょう。</translation>
    </message>
    <message>
        <source>A curve needs a start. Put a vertex() before this line.</source>
        <translation>曲線には始点が必要です。この行の前に vertex() を書きましょう。</translation>
    </message>
    <message>
        <source>“%1” is how Processing declares. In p5.js write let or function, or else give the file the ending .pde.</source>
        <translation>「%1」は Processing の宣言の書き方です。p5.js では let や function を使います。Processing のコードなら、ファイルの拡張子を .pde にしましょう。</translation>
    </message>
    <message>
        <source>A class holds only variables, functions and its constructor “%1”. Move this line into one of them, or check the braces above it.</source>
        <translation>クラスの中に直接書けるのは、変数、関数、コンストラクター「%1」だけです。この行をそのどれかの中へ移すか、上のほうの波かっこを確かめましょう。</translation>
    </message>
    <message>
        <source>“%1” is how p5.js declares. In Processing write a type such as float or void, or else give the file the ending .js.</source>
        <translation>「%1」は p5.js の宣言の書き方です。Processing では float や void などの型を書きます。p5.js のコードなら、ファイルの拡張子を .js にしましょう。</translation>
    </message>
    <message>
        <source>Motion Lab does not have %1.</source>
        <translation>Motion Lab は %1 に対応していません。</translation>
    </message>
    <message>
        <source>Inside a class, leave out the word “%1”.</source>
        <translation>クラスの中では「%1」を付けません。</translation>
    </message>
    <message>
        <source>This sketch is too long: the most is %1 bytes.</source>
        <translation>スケッチが長すぎます。上限は %1 バイトです。</translation>
    </message>
    <message>
        <source>“super” works only inside a class that extends another.</source>
        <translation>「super」は、ほかのクラスを extends で受け継いだクラスの中でだけ使えます。</translation>
    </message>
    <message>
        <source>This sets a variable of the whole sketch, and “this.%1” never gets a value. Write this.%1 = …</source>
        <translation>これはスケッチ全体の変数に値を入れるので、「this.%1」には値が入りません。this.%1 = … と書きましょう。</translation>
    </message>
    <message>
        <source>p5.js has its own “%1”, which takes the place of this one. Choose another name.</source>
        <translation>p5.js にも「%1」があり、こちらはそれに上書きされます。別の名前にしましょう。</translation>
    </message>
    <message>
        <source>p5.js has no “%1” yet at the top of a sketch. Declare the variable here, and give it its value in setup().</source>
        <translation>スケッチの先頭では、p5.js の「%1」はまだ使えません。ここでは変数の宣言だけをして、値は setup() の中で入れましょう。</translation>
    </message>
    <message>
        <source>“%1” is not known here. What belongs to an object needs “this.” before it: this.%1</source>
        <translation>「%1」という名前は見つかりません。オブジェクトが持つものには、this.%1 のように前に「this.」を付けます。</translation>
    </message>
    <message>
        <source>This text in quotes is never closed. End it with %1.</source>
        <translation>この文字列は閉じられていません。最後に %1 を書きましょう。</translation>
    </message>
    <message>
        <source>The character “%1” has no meaning in a sketch. Delete it, or put // before it to make a comment.</source>
        <translation>「%1」という文字はスケッチでは使えません。消すか、前に // を付けてコメントにしましょう。</translation>
    </message>
    <message>
        <source>“%1” is a copy, so this leaves the vector that it came from as it was. In Processing and p5.js that one would change too.</source>
        <translation>「%1」はコピーなので、元のベクトルは変わりません。Processing や p5.js では、元のベクトルも変わります。</translation>
    </message>
    <message>
        <source>This var makes a second “%1” that lasts to the end of its block. In JavaScript it would be the same variable as the “%1” outside.</source>
        <translation>この var は、ブロックの終わりまで使える別の「%1」を作ります。JavaScript では、外側の「%1」と同じ変数になります。</translation>
    </message>
    <message>
        <source>In a rule, “%1” keeps its decimals. Processing drops them when both sides are ints: 7 / 2 is 3 there.</source>
        <translation>ルールでは「%1」の小数部分が残ります。Processing では int どうしの割り算は切り捨てられ、7&#xa0;/&#xa0;2 は 3 になります。</translation>
    </message>
    <message>
        <source>In a rule, %1 is %2. Processing and p5.js read a number that starts with 0 in base eight. Leave the 0 out.</source>
        <translation>ルールでは %1 は %2 です。Processing や p5.js では、0 で始まる数は 8 進数になります。先頭の 0 は外しましょう。</translation>
    </message>
    <message>
        <source>An answer to an exercise cannot read files.</source>
        <translation>演習の解答では、ファイルを読み込めません。</translation>
    </message>
    <message>
        <source>This exercise cannot check a sketch in this language. Answer it with a rule.</source>
        <translation>この演習は、この言語のスケッチでは答え合わせができません。ルールで答えてください。</translation>
    </message>
    <message>
        <source>The lesson&apos;s own random numbers, so that this moves as it does there.</source>
        <translation>レッスンと同じ動きになるように、レッスンと同じ乱数を使います。</translation>
    </message>
    <message>
        <source>In the lesson this is %1.</source>
        <translation>レッスンでは %1 で決めています。</translation>
    </message>
    <message>
        <source>This rule cannot be written as a sketch. %1</source>
        <translation>このルールはスケッチにできません。%1</translation>
    </message>
    <message>
        <source>A step with a sketch can have only choices, facts and a goal of plain formulas.</source>
        <translation>スケッチのあるステップで使えるのは、選択肢、fact、式だけの goal です。</translation>
    </message>
    <message>
        <source>A lesson&apos;s text cannot show footnotes, or pictures by reference.</source>
        <translation>レッスンの文章では、脚注や参照形式の画像は表示できません。</translation>
    </message>
    <message>
        <source>“%1” is not a PNG or SVG picture in the lesson&apos;s folder.</source>
        <translation>「%1」は、レッスンのフォルダーにある PNG や SVG の画像ではありません。</translation>
    </message>
</context>
<context>
    <name>motionlab::AnswerWindow</name>
    <message>
        <source>Worked answer: %1</source>
        <translation>解答例: %1</translation>
    </message>
    <message>
        <source>Worked answer</source>
        <translation>解答例</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>motionlab::Banner</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>motionlab::BoardPanel</name>
    <message>
        <source>Equations</source>
        <translation>方程式</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>図</translation>
    </message>
    <message>
        <source>The board&apos;s title</source>
        <translation>ボードの名前</translation>
    </message>
    <message>
        <source>Click to rename the board</source>
        <translation>クリックしてボードの名前を変える</translation>
    </message>
    <message>
        <source>Equation or point</source>
        <translation>式または点</translation>
    </message>
    <message>
        <source>Type y = 2x − 3, P(1/3, 2) or AB</source>
        <translation>y = 2x − 3、P(1/3, 2)、AB などを入力</translation>
    </message>
    <message>
        <source>New empty board</source>
        <translation>新しい白紙のボード</translation>
    </message>
    <message>
        <source>Ready-made boards</source>
        <translation>見本のボード</translation>
    </message>
    <message>
        <source>Duplicate this board</source>
        <translation>このボードを複製</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 のコピー</translation>
    </message>
    <message>
        <source>Delete this board</source>
        <translation>このボードを削除</translation>
    </message>
    <message>
        <source>Maths axes (y up)</source>
        <translation>数学の座標軸（y は上向き）</translation>
    </message>
    <message>
        <source>Screen axes (y down)</source>
        <translation>画面の座標軸（y は下向き）</translation>
    </message>
    <message>
        <source>Show the axes and grid</source>
        <translation>座標軸と方眼を表示</translation>
    </message>
</context>
<context>
    <name>motionlab::BriefCard</name>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>The exercise</source>
        <translation>演習</translation>
    </message>
    <message>
        <source>Ideas</source>
        <translation>アイデア</translation>
    </message>
    <message>
        <source>**Passed.** %1</source>
        <translation>**合格！** %1</translation>
    </message>
</context>
<context>
    <name>motionlab::ClassSheet</name>
    <message>
        <source>Class sheet</source>
        <translation>クラスの提出一覧</translation>
    </message>
    <message>
        <source>Drop the class&apos;s files here: one by one, as a folder, or as a ZIP.</source>
        <translation>クラスの提出物をここにドロップしてください。ファイルでも、フォルダーでも、ZIP でもかまいません。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>採点結果</translation>
    </message>
    <message>
        <source>How the class did</source>
        <translation>クラスの結果</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>&amp;Mark against</source>
        <translation>採点する課題(&amp;M)</translation>
    </message>
    <message>
        <source>Add files or a ZIP</source>
        <translation>ファイルや ZIP を追加</translation>
    </message>
    <message>
        <source>Choose the class&apos;s files</source>
        <translation>クラスの提出物を選ぶ</translation>
    </message>
    <message>
        <source>Handed-in work (%1)</source>
        <translation>提出物 (%1)</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>フォルダーを追加</translation>
    </message>
    <message>
        <source>Choose the class&apos;s folder</source>
        <translation>提出物のフォルダーを選ぶ</translation>
    </message>
    <message>
        <source>New sheet</source>
        <translation>新しい一覧</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Marking was stopped.</source>
        <translation>採点を中止しました。</translation>
    </message>
    <message>
        <source>Save for Excel</source>
        <translation>Excel 用に保存</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV の表 (*.csv)</translation>
    </message>
    <message>
        <source>Save a PDF with slips</source>
        <translation>返却票つき PDF を保存</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF ファイル (*.pdf)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The homework that the files were handed in for</source>
        <translation>提出物に記録されている宿題</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>演習：%1</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>授業プラン：%1</translation>
    </message>
    <message>
        <source>These files do not say what they were handed in for. Choose a plan or an exercise above.</source>
        <translation>どの宿題の提出物なのかがファイルに記録されていません。上で授業プランか演習を選んでください。</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>採点結果</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>採点結果を保存</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>採点しています…</translation>
    </message>
    <message>
        <source>Students: %1.</source>
        <translation>生徒 %1 人。</translation>
    </message>
    <message>
        <source>Handed in more than once: %1. The later file counts.</source>
        <translation>複数回の提出 %1 人（新しいほうを採点）。</translation>
    </message>
    <message>
        <source>For another homework: %1.</source>
        <translation>別の宿題の提出 %1 人。</translation>
    </message>
    <message>
        <source>Files that cannot be read: %1.</source>
        <translation>読めないファイル %1 個。</translation>
    </message>
    <message>
        <source>✓ right   × wrong   ! does not run   – untried   ● worked on   * opened the worked answer</source>
        <translation>○ 正解&#x3000;× 不正解&#x3000;! 動かない&#x3000;– 未着手&#x3000;済 取り組んだ&#x3000;* 解答例を開いた</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>宿題：%1</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>&amp;Hide the students</source>
        <translation>生徒を隠す(&amp;H)</translation>
    </message>
</context>
<context>
    <name>motionlab::CodePanel</name>
    <message>
        <source>The lines of this frame</source>
        <translation>このフレームで実行される行</translation>
    </message>
    <message>
        <source>Explain the name at the cursor</source>
        <translation>カーソル位置の名前を説明する</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>検索と置換</translation>
    </message>
    <message>
        <source>Tidy the code</source>
        <translation>コードを整える</translation>
    </message>
    <message>
        <source>Complete the name</source>
        <translation>名前を補完する</translation>
    </message>
    <message>
        <source>Raise the number at the cursor</source>
        <translation>カーソル位置の数を増やす</translation>
    </message>
    <message>
        <source>Lower the number at the cursor</source>
        <translation>カーソル位置の数を減らす</translation>
    </message>
    <message>
        <source>Pin the number or colour at the cursor</source>
        <translation>カーソル位置の数や色をピン留めする</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>実行する</translation>
    </message>
    <message>
        <source>One line back</source>
        <translation>1行戻る</translation>
    </message>
    <message>
        <source>Run one line</source>
        <translation>1行進む</translation>
    </message>
    <message>
        <source>Pause at this line</source>
        <translation>この行で一時停止する</translation>
    </message>
    <message>
        <source>More code tools</source>
        <translation>そのほかのコードの操作</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>If it only needs more time, press “Run it”.</source>
        <translation>時間がかかるだけなら、「実行する」を押してください。</translation>
    </message>
    <message>
        <source>The last code that worked is still in use.</source>
        <translation>最後に動いたコードを、そのまま使っています。</translation>
    </message>
    <message>
        <source>That frame was undone, so nothing is lost.</source>
        <translation>このフレームは取り消したので、失われたものはありません。</translation>
    </message>
    <message>
        <source>This change could not keep the state, so the sketch started again.</source>
        <translation>この変更では今の状態を引き継げないため、スケッチを最初から始めました。</translation>
    </message>
</context>
<context>
    <name>motionlab::Console</name>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>What the sketch prints appears here.</source>
        <translation>スケッチが print した内容が、ここに出ます。</translation>
    </message>
</context>
<context>
    <name>motionlab::ControlsPanel</name>
    <message>
        <source>Controls</source>
        <translation>コントロール</translation>
    </message>
</context>
<context>
    <name>motionlab::CourseTree</name>
    <message>
        <source>Lessons, steps and exercises</source>
        <translation>レッスン・ステップ・演習</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>自作のレッスン</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>演習：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>motionlab::DiskLink</name>
    <message>
        <source>Another program changed this sketch while you did. Yours is kept as “%1”.</source>
        <translation>編集中に、ほかのプログラムもこのスケッチを変更しました。あなたの変更は「%1」として残してあります。</translation>
    </message>
    <message>
        <source>Another program has changed its files.</source>
        <translation>ほかのプログラムがファイルを変更しています。</translation>
    </message>
    <message>
        <source>Your changes are kept in Motion Lab, but no longer in the sketch&apos;s own files. %1</source>
        <translation>変更は Motion Lab の中に残りますが、元のファイルには保存されなくなりました。%1</translation>
    </message>
</context>
<context>
    <name>motionlab::Drawer</name>
    <message>
        <source>&amp;Lesson list</source>
        <translation>レッスン一覧(&amp;L)</translation>
    </message>
    <message>
        <source>Close the lesson list</source>
        <translation>レッスン一覧を閉じる</translation>
    </message>
</context>
<context>
    <name>motionlab::ExercisePanel</name>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Worked answer</source>
        <translation>解答例</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>再現する</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>再現をやめる</translation>
    </message>
    <message>
        <source>You have passed this before.</source>
        <translation>この演習には合格したことがあります。</translation>
    </message>
    <message>
        <source>**Passed.** %1</source>
        <translation>**合格！** %1</translation>
    </message>
    <message>
        <source>**Hint %1 of %2:** %3</source>
        <translation>**ヒント %1/%2** %3</translation>
    </message>
    <message>
        <source>The faint ghost shows what is wanted.</source>
        <translation>薄く表示されているのが、お手本の動きです。</translation>
    </message>
</context>
<context>
    <name>motionlab::FileTabs</name>
    <message>
        <source>New tab…</source>
        <translation>新しいタブ…</translation>
    </message>
    <message>
        <source>Rename the tab…</source>
        <translation>タブの名前を変える…</translation>
    </message>
    <message>
        <source>Remove the tab</source>
        <translation>タブを削除する</translation>
    </message>
    <message>
        <source>The file&apos;s name:</source>
        <translation>ファイル名：</translation>
    </message>
    <message>
        <source>A file&apos;s name is made of letters, digits, spaces, - and _, and “%1” is not.</source>
        <translation>「%1」は使えません。ファイル名に使えるのは、文字、数字、空白、-、_ です。</translation>
    </message>
    <message>
        <source>This sketch already has a file “%1”.</source>
        <translation>このスケッチには、すでに「%1」というファイルがあります。</translation>
    </message>
    <message>
        <source>“%1” is removed.</source>
        <translation>「%1」を削除しました。</translation>
    </message>
</context>
<context>
    <name>motionlab::FindBar</name>
    <message>
        <source>Find the previous</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Find the next</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1か所を置換</translation>
    </message>
</context>
<context>
    <name>motionlab::FindingsPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Nobody has a wrong answer.</source>
        <translation>間違えた人はいません。</translation>
    </message>
    <message>
        <source>What went wrong most often</source>
        <translation>多かった間違い</translation>
    </message>
    <message>
        <source>The class: %1</source>
        <translation>クラス全体：%1</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>分布を映す</translation>
    </message>
    <message>
        <source>%1 of %2 chose %3</source>
        <translation>%2 人中 %1 人：%3</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>映す</translation>
    </message>
    <message>
        <source>Click a column&apos;s heading for that task&apos;s votes and mistakes.</source>
        <translation>列の見出しをクリックすると、その課題の回答の分布と間違いが見られます。</translation>
    </message>
</context>
<context>
    <name>motionlab::GraphPanel</name>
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
    <message>
        <source>Plot against</source>
        <translation>横軸</translation>
    </message>
</context>
<context>
    <name>motionlab::GraphView</name>
    <message>
        <source>Graph of %1</source>
        <translation>%1 のグラフ</translation>
    </message>
</context>
<context>
    <name>motionlab::HomeworkWindow</name>
    <message>
        <source>Homework</source>
        <translation>宿題</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>What your teacher gets</source>
        <translation>先生に届く内容</translation>
    </message>
    <message>
        <source>&amp;Show all that your teacher gets</source>
        <translation>先生に届く内容をすべて見る(&amp;S)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>始める</translation>
    </message>
    <message>
        <source>Go on working</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提出する</translation>
    </message>
    <message>
        <source>Your &amp;name or number</source>
        <translation>名前または番号(&amp;N)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>All done.</source>
        <translation>すべて終わりました。</translation>
    </message>
    <message>
        <source>%1 of %2 left. Choose one to go there.</source>
        <translation>%2 問中、残り %1 問です。選ぶとそこへ移動します。</translation>
    </message>
    <message>
        <source>First type your name or number, so that your teacher knows whose work it is.</source>
        <translation>だれの提出物か先生にわかるように、先に名前か番号を入力してください。</translation>
    </message>
    <message>
        <source>Saved as “%1”. Now send that file to your teacher, as you would any other.</source>
        <translation>「%1」として保存しました。このファイルを、いつもの方法で先生に送ってください。</translation>
    </message>
    <message>
        <source>Motion Lab work (*.motion)</source>
        <translation>Motion Lab の作業 (*.motion)</translation>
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
        <source>Pen colour</source>
        <translation>ペンの色</translation>
    </message>
</context>
<context>
    <name>motionlab::Inspector</name>
    <message>
        <source>Arrow</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>ほか %L1 個</translation>
    </message>
</context>
<context>
    <name>motionlab::LessonEditor</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン名</translation>
    </message>
    <message>
        <source>Start this step with my changes to the stage</source>
        <translation>ステージの変更をこのステップの初めの状態にする</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>ファイルの内容</translation>
    </message>
    <message>
        <source>Move this step &amp;earlier</source>
        <translation>このステップを前へ(&amp;E)</translation>
    </message>
    <message>
        <source>Move this step &amp;later</source>
        <translation>このステップを後ろへ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Remove this step</source>
        <translation>このステップを削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo the last change to the steps</source>
        <translation>ステップへの直前の変更を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Edit the lesson&apos;s &amp;files</source>
        <translation>レッスンのファイルを編集(&amp;F)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>新しいステップ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Save to a folder</source>
        <translation>フォルダーに保存</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Give as homework</source>
        <translation>宿題にする</translation>
    </message>
    <message>
        <source>Your changes are kept in Motion Lab, but no longer in the lesson&apos;s folder. %1</source>
        <translation>変更は Motion Lab の中には残りますが、レッスンのフォルダーにはもう書き込まれません。%1</translation>
    </message>
    <message>
        <source>Not finished: step %1</source>
        <translation>未完成：ステップ %1</translation>
    </message>
    <message>
        <source>No mistakes found. It is saved with your work.</source>
        <translation>間違いはありません。自動で保存されます。</translation>
    </message>
    <message>
        <source>The lesson&apos;s folder, zipped (*.zip)</source>
        <translation>レッスンのフォルダーの ZIP (*.zip)</translation>
    </message>
    <message>
        <source>Where is the lesson&apos;s folder to be made?</source>
        <translation>レッスンのフォルダーを作る場所を選ぶ</translation>
    </message>
    <message>
        <source>Saved in %1. From now on, changes here and there are kept in step.</source>
        <translation>%1 に保存しました。これからは、どちらで変更してももう一方に反映されます。</translation>
    </message>
</context>
<context>
    <name>motionlab::LessonFolders</name>
    <message>
        <source>Another program has changed its files.</source>
        <translation>ほかのプログラムがファイルを変更しています。</translation>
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
        <source>Import lines</source>
        <translation>線の読み込み</translation>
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
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Copy to a new line board</source>
        <translation>新しい直線ボードにコピー</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行線</translation>
    </message>
    <message>
        <source>Perpendicular</source>
        <translation>垂線</translation>
    </message>
    <message>
        <source>Move points, lines and the view</source>
        <translation>点、線、表示範囲を動かす</translation>
    </message>
    <message>
        <source>Put a point anywhere, or on a crossing, a midpoint or a line</source>
        <translation>好きな場所や、交点、中点、線の上に点をとる</translation>
    </message>
    <message>
        <source>Make a line that stays parallel to another</source>
        <translation>ほかの線といつも平行な直線をひく</translation>
    </message>
    <message>
        <source>Make a line that stays perpendicular to another</source>
        <translation>ほかの線といつも垂直な直線をひく</translation>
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
        <source>A name can have at most %L1 characters.</source>
        <translation>名前は %L1 文字までです。</translation>
    </message>
    <message>
        <source>Selected line</source>
        <translation>選んだ線</translation>
    </message>
    <message>
        <source>Name of the first point</source>
        <translation>1つ目の点の名前</translation>
    </message>
    <message>
        <source>Name of the second point</source>
        <translation>2つ目の点の名前</translation>
    </message>
    <message>
        <source>%1 must be a number such as 2.5 or 1/3, not “%2”.</source>
        <translation>%1 には 2.5 や 1/3 のような数を入力してください。「%2」は数として読めません。</translation>
    </message>
    <message>
        <source>Another point is called “%1” already. To join the two, drag one onto the other.</source>
        <translation>「%1」という点はすでにあります。2つをつなぐには、一方をもう一方の上へドラッグしてください。</translation>
    </message>
    <message>
        <source>A point at which lines are joined needs a name.</source>
        <translation>線どうしをつなぐ点には、名前が必要です。</translation>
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
    <message>
        <source>Type an equation, or choose Segment and drag on the board.</source>
        <translation>式を入力するか、「線分」を選んでボードの上をドラッグしてください。</translation>
    </message>
    <message>
        <source>Where do the lines meet?</source>
        <translation>線はどこで交わる？</translation>
    </message>
    <message>
        <source>The answers are hidden, here and in pictures of the board.</source>
        <translation>答えをかくしています。ボードを画像にしたときも、答えは出ません。</translation>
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
    <message>
        <source>Now click the point that it goes through</source>
        <translation>次に、通る点をクリック</translation>
    </message>
    <message>
        <source>Click to put a point</source>
        <translation>クリックして点をとる</translation>
    </message>
    <message>
        <source>Click the line to be parallel to</source>
        <translation>どの線の平行線にするか、クリックして選ぶ</translation>
    </message>
    <message>
        <source>Click the line to be perpendicular to</source>
        <translation>どの線の垂線にするか、クリックして選ぶ</translation>
    </message>
    <message>
        <source>Arrow keys move it · Tab: next · [ ]: other lines · J: tie · L: label</source>
        <translation>矢印キー：動かす · Tab：次へ · [ ]：ほかの線 · J：固定 · L：ラベル</translation>
    </message>
    <message>
        <source>Arrow keys move it · Shift: finely · Tab: next · [ ]: other lines</source>
        <translation>矢印キー：動かす · Shift：細かく · Tab：次へ · [ ]：ほかの線</translation>
    </message>
    <message>
        <source>%1, tied to %2</source>
        <translation>%1、「%2」に固定</translation>
    </message>
    <message>
        <source>Drag to move this point</source>
        <translation>ドラッグしてこの点を動かす</translation>
    </message>
    <message>
        <source>Drag along %1</source>
        <translation>%1 に沿ってドラッグ</translation>
    </message>
    <message>
        <source>Tied to %1</source>
        <translation>「%1」に固定されています</translation>
    </message>
    <message>
        <source>Now click the second point</source>
        <translation>次に、2つ目の点をクリック</translation>
    </message>
    <message>
        <source>Drag from one point to another, or click both</source>
        <translation>点から点へドラッグ、または2点をクリック</translation>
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
<context>
    <name>motionlab::Links</name>
    <message>
        <source>A&amp;ddress for links…</source>
        <translation>リンク先のアドレス(&amp;D)…</translation>
    </message>
    <message>
        <source>Copy lin&amp;k</source>
        <translation>リンクをコピー(&amp;K)</translation>
    </message>
    <message>
        <source>The stage shows a student&apos;s answer, which cannot go into a link.</source>
        <translation>ステージには生徒の解答が表示されています。これはリンクにできません。</translation>
    </message>
    <message>
        <source>Address for links</source>
        <translation>リンク先のアドレス</translation>
    </message>
    <message>
        <source>“%1” is not the address of a site. One looks like https://example.org/motionlab/.</source>
        <translation>「%1」はサイトのアドレスではありません。https://example.org/motionlab/ のように入力してください。</translation>
    </message>
    <message>
        <source>The link is copied, ready to paste. It holds all that it opens, so nothing was uploaded.</source>
        <translation>リンクをコピーしました。内容はすべてリンクの中に入っていて、どこにもアップロードされていません。</translation>
    </message>
    <message>
        <source>This is too much for a QR code that a class could scan. Copy the link instead.</source>
        <translation>教室で読み取れる QR コードには収まりません。リンクをコピーして配ってください。</translation>
    </message>
    <message>
        <source>The link leads to a lesson “%1”, which this Motion Lab does not have.</source>
        <translation>リンク先のレッスン「%1」は、この Motion Lab にはありません。</translation>
    </message>
    <message>
        <source>The link leads to step “%1” of “%2”, which has steps 1 to %3.</source>
        <translation>リンク先は「%2」のステップ「%1」ですが、このレッスンのステップは 1〜%3 です。</translation>
    </message>
    <message>
        <source>Your own work here is kept as it was. The link has opened as a copy, at the end of the list of lessons.</source>
        <translation>自分の作業はそのまま残っています。リンクの内容は、レッスン一覧の最後にコピーとして開きました。</translation>
    </message>
    <message>
        <source>A link opens Motion Lab in a browser.</source>
        <translation>リンクを開くと、ブラウザーで Motion Lab が動きます。</translation>
    </message>
    <message>
        <source>What is the address of your Motion Lab site?</source>
        <translation>Motion Lab を置いたサイトのアドレスを入力してください。</translation>
    </message>
</context>
<context>
    <name>motionlab::LiteralRow</name>
    <message>
        <source>Unpin</source>
        <translation>ピン留めを外す</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>彩度</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明度</translation>
    </message>
</context>
<context>
    <name>motionlab::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>授業(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>次のステップ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>前のステップ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find a lesson</source>
        <translation>レッスンを検索(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;stage</source>
        <translation>ステージへ移動(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>重ね表示(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>グラフ(&amp;G)</translation>
    </message>
</context>
<context>
    <name>motionlab::NameHelp</name>
    <message>
        <source>Example of %1</source>
        <translation>%1 の例</translation>
    </message>
</context>
<context>
    <name>motionlab::OverlayMenu</name>
    <message>
        <source>Pin this run as a ghost</source>
        <translation>この動きをゴーストとして残す</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Arrows, trails and graphs</source>
        <translation>矢印、軌跡、グラフ</translation>
    </message>
    <message>
        <source>Graph a variable</source>
        <translation>変数をグラフにする</translation>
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
</context>
<context>
    <name>motionlab::PlanBar</name>
    <message>
        <source>Class plan</source>
        <translation>授業プラン</translation>
    </message>
    <message>
        <source>Place in the plan</source>
        <translation>プランの中の位置</translation>
    </message>
    <message>
        <source>Outside the plan</source>
        <translation>プランの外</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1/%2：%3</translation>
    </message>
</context>
<context>
    <name>motionlab::PlanEditor</name>
    <message>
        <source>Class plan</source>
        <translation>授業プラン</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Not saved. The plan is still here, and any older file is unchanged. %1</source>
        <translation>保存できませんでした。今のプランも、もとのファイルもそのまま残っています。%1</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>プランを保存</translation>
    </message>
    <message>
        <source>Class plans (*.motionplan)</source>
        <translation>授業プラン (*.motionplan)</translation>
    </message>
    <message>
        <source>A plan can hold at most %1 items.</source>
        <translation>プランに入れられる項目は %1 個までです。</translation>
    </message>
    <message>
        <source>Set-up: %1</source>
        <translation>自分の設定：%1</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>演習：%1</translation>
    </message>
    <message>
        <source>%1 of %2 min planned, %3 to spare</source>
        <translation>%2 分のうち %1 分（残り %3 分）</translation>
    </message>
    <message>
        <source>%1 of %2 min planned, %3 too many</source>
        <translation>%2 分のうち %1 分（%3 分超過）</translation>
    </message>
    <message>
        <source>%1 of %2 min planned</source>
        <translation>%2 分のうち %1 分</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>Minutes in the &amp;class</source>
        <translation>授業時間（分）(&amp;C)</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>プランの内容</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Add a saved file</source>
        <translation>保存したファイルを追加</translation>
    </message>
    <message>
        <source>Motion Lab work (*.motion)</source>
        <translation>Motion Lab の作業 (*.motion)</translation>
    </message>
    <message>
        <source>Add to the plan</source>
        <translation>プランに追加</translation>
    </message>
    <message>
        <source>Add the stage as it is now</source>
        <translation>今のステージをそのまま追加</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Note, which the class sees</source>
        <translation>メモ（生徒にも見えます）(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Minutes</source>
        <translation>時間（分）(&amp;M)</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>このプランで進める</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>プレゼンテーション</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The plan that you were editing was not saved. Undo brings it back.</source>
        <translation>編集していたプランは保存されていません。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Give as &amp;homework, to hand in</source>
        <translation>提出する宿題にする(&amp;H)</translation>
    </message>
    <message>
        <source>With h&amp;ints</source>
        <translation>ヒントあり(&amp;I)</translation>
    </message>
    <message>
        <source>With &amp;worked answers</source>
        <translation>解答例あり(&amp;W)</translation>
    </message>
    <message>
        <source>Sketch: %1</source>
        <translation>スケッチ：%1</translation>
    </message>
</context>
<context>
    <name>motionlab::PlanRoute</name>
    <message>
        <source>Return to the plan</source>
        <translation>プランに戻る</translation>
    </message>
    <message>
        <source>Next in the plan</source>
        <translation>次の項目へ</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提出する</translation>
    </message>
</context>
<context>
    <name>motionlab::PredictionBox</name>
    <message>
        <source>Predict: click the stage</source>
        <translation>ステージをクリックして予想しよう</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>予想しよう</translation>
    </message>
    <message>
        <source>Just as you said</source>
        <translation>予想どおりです</translation>
    </message>
    <message>
        <source>Not quite. Here is why</source>
        <translation>予想とはちがいました</translation>
    </message>
    <message>
        <source>Here is why</source>
        <translation>こうなる理由</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>もう一度動かす</translation>
    </message>
    <message>
        <source>Run and see</source>
        <translation>動かして確かめる</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>挙手</translation>
    </message>
    <message>
        <source>Hands for %1</source>
        <translation>「%1」に挙手した人数</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>%1 of %2 were right</source>
        <translation>%2 人中 %1 人が正解</translation>
    </message>
    <message>
        <source>Hands: %1</source>
        <translation>挙手：%1 人</translation>
    </message>
    <message>
        <source>Tap the stage for each hand</source>
        <translation>1 人につき 1 回、ステージをタップ</translation>
    </message>
    <message>
        <source>Tap a choice for each hand</source>
        <translation>1 人につき 1 回、選択肢をタップ</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>ちがいます</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>回答：%1 人</translation>
    </message>
    <message>
        <source>✓</source>
        <translation>○</translation>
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
</context>
<context>
    <name>motionlab::RuleEditor</name>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Type here</source>
        <translation>ここに入力</translation>
    </message>
</context>
<context>
    <name>motionlab::RuleMargin</name>
    <message>
        <source>Click to pause when this line next runs. + marks a line that is new in this step.</source>
        <translation>クリックすると、次にこの行を実行したときに一時停止します。+ はこのステップで増えた行です。</translation>
    </message>
    <message>
        <source>Click to pause when this line next runs.</source>
        <translation>クリックすると、次にこの行を実行したところで一時停止します。</translation>
    </message>
</context>
<context>
    <name>motionlab::RulePanel</name>
    <message>
        <source>Run one line</source>
        <translation>1行進む</translation>
    </message>
    <message>
        <source>One line back</source>
        <translation>1行戻る</translation>
    </message>
    <message>
        <source>Pause at this line</source>
        <translation>この行で一時停止する</translation>
    </message>
    <message>
        <source>Restore the lesson&apos;s rule</source>
        <translation>レッスンのルールに戻す</translation>
    </message>
    <message>
        <source>Complete the name</source>
        <translation>名前を補完する</translation>
    </message>
    <message>
        <source>Explain the word at the cursor</source>
        <translation>カーソル位置の語の説明</translation>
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
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>The last rule that worked is still in use.</source>
        <translation>直るまでは、最後に正しかったルールで動きます。</translation>
    </message>
    <message>
        <source>That was undone, so nothing is lost.</source>
        <translation>直前の状態に戻したので、何も失われていません。</translation>
    </message>
    <message>
        <source>Click to graph it</source>
        <translation>クリックするとグラフになります</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>実行する</translation>
    </message>
    <message>
        <source>More rule tools</source>
        <translation>ルールのその他の操作</translation>
    </message>
    <message>
        <source>Show the whole rule</source>
        <translation>すべての行を表示</translation>
    </message>
    <message>
        <source>Continue as a sketch in %1</source>
        <translation>%1 のスケッチとして続ける</translation>
    </message>
    <message>
        <source>Make it mine</source>
        <translation>自分のものにする</translation>
    </message>
    <message>
        <source>This is a whole sketch, which draws itself. To watch it, click “Make it mine”.</source>
        <translation>これは、自分で絵をかくスケッチの全体です。動きを見るには「自分のものにする」を押してください。</translation>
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
    <message>
        <source>Bring it back</source>
        <translation>ステージに戻す</translation>
    </message>
    <message>
        <source>Waiting until you finish the line</source>
        <translation>入力が終わるのを待っています</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>予想</translation>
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
    <name>motionlab::SheetModel</name>
    <message>
        <source>%1 (later of %2)</source>
        <translation>%1（%2 回提出）</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>正解数</translation>
    </message>
    <message>
        <source>Class of %1</source>
        <translation>クラス全体（%1人）</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>すべての課題</translation>
    </message>
</context>
<context>
    <name>motionlab::Sidebar</name>
    <message>
        <source>Search lessons</source>
        <translation>レッスンを検索</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>自作のレッスン</translation>
    </message>
    <message>
        <source>No lesson matches.</source>
        <translation>見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation>%2 ステップ中 %1 ステップ完了</translation>
    </message>
    <message>
        <source>Line board</source>
        <translation>直線ボード</translation>
    </message>
    <message>
        <source>Sketches</source>
        <translation>スケッチ</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>%1 で始める</translation>
    </message>
</context>
<context>
    <name>motionlab::SketchCanvas</name>
    <message>
        <source>The sketch&apos;s canvas</source>
        <translation>スケッチのキャンバス</translation>
    </message>
</context>
<context>
    <name>motionlab::SketchDesk</name>
    <message>
        <source>The sketch&apos;s name</source>
        <translation>スケッチの名前</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Sketches</source>
        <translation>スケッチ</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>コード(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Variables, console and graph</source>
        <translation>変数・コンソール・グラフ(&amp;V)</translation>
    </message>
    <message>
        <source>Remove the &amp;arrows</source>
        <translation>矢印を消す(&amp;A)</translation>
    </message>
    <message>
        <source>%1, saved to its files</source>
        <translation>%1・元のファイルに保存</translation>
    </message>
</context>
<context>
    <name>motionlab::SketchEditor</name>
    <message>
        <source>The sketch&apos;s code</source>
        <translation>スケッチのコード</translation>
    </message>
</context>
<context>
    <name>motionlab::SketchSharing</name>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation>リンクをコピー(&amp;L)</translation>
    </message>
    <message>
        <source>Show a &amp;QR code</source>
        <translation>QR コードを表示(&amp;Q)</translation>
    </message>
    <message>
        <source>Save an animated &amp;GIF…</source>
        <translation>アニメーション GIF を保存(&amp;G)…</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>画像を保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Copy the p&amp;icture</source>
        <translation>画像をコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Save the &amp;code…</source>
        <translation>コードを保存(&amp;C)…</translation>
    </message>
    <message>
        <source>Save a &amp;web page…</source>
        <translation>ウェブページを保存(&amp;W)…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Processing sketch (*.pde)</source>
        <translation>Processing のスケッチ (*.pde)</translation>
    </message>
    <message>
        <source>p5.js sketch (*.js)</source>
        <translation>p5.js のスケッチ (*.js)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>Save the code</source>
        <translation>コードを保存</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>画像を保存</translation>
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
        <source>PDF drawing (*.pdf)</source>
        <translation>PDF 図形 (*.pdf)</translation>
    </message>
    <message>
        <source>Making the GIF: %1%</source>
        <translation>GIF を作っています：%1%</translation>
    </message>
    <message>
        <source>Save an animated GIF</source>
        <translation>アニメーション GIF を保存</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>アニメーション GIF (*.gif)</translation>
    </message>
</context>
<context>
    <name>motionlab::SketchShelf</name>
    <message>
        <source>Your sketches</source>
        <translation>自分のスケッチ</translation>
    </message>
    <message>
        <source>Gallery: open one, and make it yours</source>
        <translation>ギャラリー：開いて、自分の作品に作りかえましょう</translation>
    </message>
    <message>
        <source>Sketches</source>
        <translation>スケッチ</translation>
    </message>
    <message>
        <source>New in %1</source>
        <translation>%1 で新規作成</translation>
    </message>
    <message>
        <source>Paste code</source>
        <translation>コードを貼り付け</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Rename, duplicate or delete</source>
        <translation>名前の変更・複製・削除</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変える…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The sketch&apos;s name:</source>
        <translation>スケッチの名前：</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>「%1」を削除しました。</translation>
    </message>
    <message>
        <source>“%1” is taken off this list. Its files are still where they were.</source>
        <translation>「%1」を一覧から外しました。ファイルは元の場所に残っています。</translation>
    </message>
</context>
<context>
    <name>motionlab::Sketches</name>
    <message>
        <source>Export as a sketch or a &amp;web page…</source>
        <translation>スケッチやウェブページとして書き出す(&amp;W)…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>S&amp;hare the sketch</source>
        <translation>スケッチを共有(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>プレゼンテーション(&amp;P)</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>プレゼンテーションを終える</translation>
    </message>
</context>
<context>
    <name>motionlab::SliderRow</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数ではありません。</translation>
    </message>
</context>
<context>
    <name>motionlab::StepBar</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>motionlab::StepCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>motionlab::StepDots</name>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>ステップ %1/%2: %3</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>motionlab::StepForm</name>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Why, shown with the answer</source>
        <translation>理由（答えといっしょに表示）</translation>
    </message>
    <message>
        <source>This step&apos;s title</source>
        <translation>このステップの題名</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>This is not a picture that can be read. Use a PNG, JPEG or SVG file.</source>
        <translation>画像として読めません。PNG、JPEG、SVG のファイルを使ってください。</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>画像を追加</translation>
    </message>
    <message>
        <source>Add a formula</source>
        <translation>数式を追加</translation>
    </message>
    <message>
        <source>Only read and watch</source>
        <translation>読んで、見るだけ</translation>
    </message>
    <message>
        <source>Answer a multiple-choice question</source>
        <translation>選択問題に答える</translation>
    </message>
    <message>
        <source>Predict, then run it and see</source>
        <translation>予想してから動かして確かめる</translation>
    </message>
    <message>
        <source>Predict a place on the stage</source>
        <translation>ステージ上の位置を予想する</translation>
    </message>
    <message>
        <source>Reach a goal</source>
        <translation>目標を達成する</translation>
    </message>
    <message>
        <source>What students do</source>
        <translation>生徒がすること</translation>
    </message>
    <message>
        <source>%1 is right</source>
        <translation>%1 が正解</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>選択肢 %1</translation>
    </message>
    <message>
        <source>Choices, with a tick at the right one</source>
        <translation>選択肢（正解に印をつけます）</translation>
    </message>
    <message>
        <source>Frames to run before the answer shows</source>
        <translation>答えを出すまでに動かすフレーム数</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>指示の文</translation>
    </message>
    <message>
        <source>It is reached when this is true</source>
        <translation>達成の条件</translation>
    </message>
    <message>
        <source>It is reached when this is true. You can use %1</source>
        <translation>達成の条件（使える名前：%1）</translation>
    </message>
    <message>
        <source>Hints, one to a line</source>
        <translation>ヒント（1 行に 1 つ）</translation>
    </message>
    <message>
        <source>Shown when it is reached</source>
        <translation>達成したときに表示する文</translation>
    </message>
    <message>
        <source>In a formula, type %1</source>
        <translation>数式の書き方：%1</translation>
    </message>
    <message>
        <source>What each wrong answer is told</source>
        <translation>誤答ごとに表示する説明</translation>
    </message>
    <message>
        <source>And this</source>
        <translation>さらに必要な条件</translation>
    </message>
</context>
<context>
    <name>motionlab::StepPanel</name>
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
    <name>motionlab::TeacherNotes</name>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>指導メモ</translation>
    </message>
    <message>
        <source>%1 (%2 min)</source>
        <translation>%1（%2 分）</translation>
    </message>
    <message>
        <source>There are no notes for this one.</source>
        <translation>指導メモはありません。</translation>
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
    <message>
        <source>Playing</source>
        <translation>再生中</translation>
    </message>
</context>
<context>
    <name>motionlab::TouchBar</name>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>重ね表示</translation>
    </message>
</context>
<context>
    <name>motionlab::TryBox</name>
    <message>
        <source>You did it</source>
        <translation>できました</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>やってみよう</translation>
    </message>
    <message>
        <source>Break it again</source>
        <translation>もう一度こわす</translation>
    </message>
    <message>
        <source>Put it right</source>
        <translation>直す</translation>
    </message>
    <message>
        <source>Watch it go wrong. Then mend the rule yourself, or use the button.</source>
        <translation>おかしな動きを観察してから、自分でルールを直すか、ボタンを押してみましょう。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>あと少し</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>直してみよう</translation>
    </message>
    <message>
        <source>**Hint %1 of %2:** %3</source>
        <translation>**ヒント %1/%2** %3</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>次のヒント</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
</context>
<context>
    <name>motionlab::VariableChip</name>
    <message>
        <source>Graph %1</source>
        <translation>%1 をグラフにする</translation>
    </message>
</context>
<context>
    <name>motionlab::VariableChips</name>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
</context>
<context>
    <name>motionlab::WatchPanel</name>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
</context>
<context>
    <name>motionlab::WorkFiles</name>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Reco&amp;ver earlier work</source>
        <translation>以前の作業を復元(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Start a&amp;fresh for the next student…</source>
        <translation>次の生徒のために初期化(&amp;F)…</translation>
    </message>
    <message>
        <source>Not saved. Your work is still here, and any older file is unchanged. %1</source>
        <translation>保存できませんでした。今の作業も、もとのファイルもそのまま残っています。%1</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Files for Motion Lab (%1)</source>
        <translation>Motion Lab で開けるファイル (%1)</translation>
    </message>
    <message>
        <source>Save your work</source>
        <translation>作業を保存</translation>
    </message>
    <message>
        <source>Motion Lab work (*.motion)</source>
        <translation>Motion Lab の作業 (*.motion)</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>初期化</translation>
    </message>
    <message>
        <source>Save, then erase…</source>
        <translation>保存してから消去…</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>Your work is not being saved automatically. %1 Use File &gt; Save to keep it somewhere else.</source>
        <translation>自動保存ができていません。%1「ファイル」→「保存」で、別の場所に保存してください。</translation>
    </message>
    <message>
        <source>This version of the lesson lacks a step that you worked on. That work is in File &gt; Recover earlier work.</source>
        <translation>このレッスンの版には、作業していたステップがありません。その作業は「ファイル」→「以前の作業を復元」にあります。</translation>
    </message>
    <message>
        <source>Your last work could not be brought back, but File &gt; Recover earlier work may have an older copy. %1</source>
        <translation>前回の作業を復元できませんでした。「ファイル」→「以前の作業を復元」に、少し前のものが残っているかもしれません。%1</translation>
    </message>
    <message>
        <source>Your own work is saved as %1, without the answer on show.</source>
        <translation>ご自分の作業を %1 に保存しました。表示中の解答は含まれません。</translation>
    </message>
    <message>
        <source>Open a &amp;lesson&apos;s or sketch&apos;s folder…</source>
        <translation>レッスンやスケッチのフォルダーを開く(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>This erases the progress, edited rules, lines, answers, sketches, and unsaved lessons and plans on this computer. Files that you saved yourself stay.</source>
        <translation>このコンピューターにある進み具合、書きかえたルール、線、解答、スケッチと、ファイルに保存していない自作のレッスンや授業プランを消去します。自分で保存したファイルは残ります。</translation>
    </message>
    <message>
        <source>This is another version of a lesson that you had. The one before is in File &gt; Recover earlier work.</source>
        <translation>これは、手もとにあったレッスンの別の版です。前の版は「ファイル」→「以前の作業を復元」にあります。</translation>
    </message>
</context>
<context>
    <name>motionlab::Workbench</name>
    <message>
        <source>Show the rule</source>
        <translation>ルールを表示</translation>
    </message>
    <message>
        <source>Show the coordinates and working</source>
        <translation>座標と計算を表示</translation>
    </message>
</context>
<context>
    <name>motionlab::web::Page</name>
    <message>
        <source>&amp;Licences and source code</source>
        <translation>ライセンスとソースコード(&amp;L)</translation>
    </message>
</context>
</TS>
