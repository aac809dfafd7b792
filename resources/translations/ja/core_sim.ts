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
</context>
</TS>
