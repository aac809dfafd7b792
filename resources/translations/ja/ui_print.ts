<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
        <source>A classic mistake</source>
        <translation>よくあるまちがい</translation>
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
        <source>%1 (step %2)</source>
        <translation>%1（ステップ %2）</translation>
    </message>
    <message>
        <source>Carry on from your rule for the part before.</source>
        <translation>前のパートで書いたルールの続きから始めましょう。</translation>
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
        <translation>練習問題：%1</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes: %1</source>
        <translation>指導メモ：%1</translation>
    </message>
</context>
</TS>
