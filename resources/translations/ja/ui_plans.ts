<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>PlanFile</name>
    <message>
        <source>A plan can hold at most %1 items.</source>
        <translation>プランに入れられる項目は %1 個までです。</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>%1 番目の項目：%2</translation>
    </message>
    <message>
        <source>“minutes” can be at most %1.</source>
        <translation>「minutes」は %1 以下にしてください。</translation>
    </message>
    <message>
        <source>The lesson “%1” has no step “%2”. Its steps are: %3.</source>
        <translation>レッスン「%1」にステップ「%2」はありません。あるのは %3 です。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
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
        <source>The plan has changes that are not saved.</source>
        <translation>プランに、保存していない変更があります。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>変更を捨てる</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>編集を続ける</translation>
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
</TS>
