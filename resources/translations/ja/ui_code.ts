<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>motionlab::RuleEditor</name>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Click to pause when this line next runs. + marks a line that is new in this step.</source>
        <translation>クリックすると、次にこの行を実行したときに一時停止します。+ はこのステップで増えた行です。</translation>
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
        <source>Graph a variable</source>
        <translation>変数をグラフにする</translation>
    </message>
</context>
</TS>
