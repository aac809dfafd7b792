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
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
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
    <name>motionlab::PlanRoute</name>
    <message>
        <source>Return to the plan</source>
        <translation>プランに戻る</translation>
    </message>
    <message>
        <source>Next in the plan</source>
        <translation>次の項目へ</translation>
    </message>
</context>
<context>
    <name>motionlab::WorkFiles</name>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;lesson folder…</source>
        <translation>レッスンのフォルダーを開く(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a lesson folder</source>
        <translation>レッスンのフォルダーを開く</translation>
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
        <source>Your work is not being saved automatically. Use File &gt; Save to keep it. %1</source>
        <translation>自動保存ができていません。作業を残すには「ファイル」→「保存」を使ってください。%1</translation>
    </message>
    <message>
        <source>Your last work could not be brought back. %1</source>
        <translation>前回の作業を復元できませんでした。%1</translation>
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
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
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
        <source>This erases the progress, edited rules, lines and answers on this computer. Files that you saved yourself stay.</source>
        <translation>このコンピューターに残っている進み具合、編集したルール、線、解答をすべて消去します。自分で保存したファイルは消えません。</translation>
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
</context>
</TS>
