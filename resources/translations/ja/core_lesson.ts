<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>core</name>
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
        <source>“%1” is not known here. Did you mean “%2”?</source>
        <translation>「%1」はここでは使えません。「%2」のことですか?</translation>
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
</context>
</TS>
