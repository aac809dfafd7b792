<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>core</name>
    <message>
        <source>The lesson&apos;s folder has no file “%1”.</source>
        <translation>レッスンのフォルダーにファイル「%1」がありません。</translation>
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
</context>
</TS>
