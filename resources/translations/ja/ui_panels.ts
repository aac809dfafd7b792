<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>motionlab::Banner</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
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
</context>
<context>
    <name>motionlab::SliderRow</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数ではありません。</translation>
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
    <name>motionlab::StepPanel</name>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The step&apos;s text</source>
        <translation>ステップの説明</translation>
    </message>
</context>
<context>
    <name>motionlab::TryBox</name>
    <message>
        <source>You did it</source>
        <translation>できました</translation>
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
</context>
</TS>
