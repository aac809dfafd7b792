<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Picture</name>
    <message>
        <source>A picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>画像のファイル名は .png、.svg、.pdf のどれかで終わるようにしてください。</translation>
    </message>
</context>
</TS>
