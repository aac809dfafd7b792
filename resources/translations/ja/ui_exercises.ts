<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
</context>
<context>
    <name>Marking</name>
    <message>
        <source>This is not a folder that can be read.</source>
        <translation>読み取れるフォルダーではありません。</translation>
    </message>
    <message>
        <source>This folder holds more than %L1 files, which is the limit.</source>
        <translation>このフォルダーのファイル数は、上限の %L1 個を超えています。</translation>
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
    <name>motionlab::MarkingWindow</name>
    <message>
        <source>Mark a folder</source>
        <translation>フォルダーを採点</translation>
    </message>
    <message>
        <source>&amp;Exercise:</source>
        <translation>演習(&amp;E):</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>フォルダー(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>選択(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>採点(&amp;M)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>&amp;Open the answer</source>
        <translation>解答を開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>CSV で保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>採点結果</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, up to part %2</source>
        <translation>%1（パート %2 まで）</translation>
    </message>
    <message>
        <source>Choose the folder of answers</source>
        <translation>解答の入ったフォルダーを選択</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>採点結果を保存</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 形式の表 (*.csv)</translation>
    </message>
    <message>
        <source>Each file is a rule, the body of its frame function, or a saved .motion file.</source>
        <translation>ルール全体、frame 関数の中身、保存した .motion ファイルのどれでも採点できます。</translation>
    </message>
    <message>
        <source>Marked %1 of %2…</source>
        <translation>%2 件中 %1 件を採点しました…</translation>
    </message>
    <message>
        <source>There are no answers in this folder.</source>
        <translation>このフォルダーには解答がありません。</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed, %3 could not be run.</source>
        <translation>合格 %1 件、不合格 %2 件、実行できなかったもの %3 件。</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2. %3</source>
        <translation>%2 件中 %1 件で中止しました。%3</translation>
    </message>
</context>
<context>
    <name>motionlab::MarksTable</name>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
</context>
</TS>
