<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>CheckCommand</name>
    <message>
        <source>Mark answers to an exercise, a row for each file.</source>
        <translation>演習の解答を採点し、ファイルごとに 1 行ずつ出力します。</translation>
    </message>
    <message>
        <source>Check only up to this part of the exercise.</source>
        <translation>演習のこのパートまでを採点します。</translation>
    </message>
    <message>
        <source>“%1” is a lesson, not an exercise. Did you mean “%2”?</source>
        <translation>「%1」は演習ではなくレッスンです。「%2」のことですか？</translation>
    </message>
    <message>
        <source>“%1” is a lesson, not an exercise.</source>
        <translation>「%1」は演習ではなくレッスンです。</translation>
    </message>
</context>
<context>
    <name>Dispatcher</name>
    <message>
        <source>--lang needs en or ja, not “%1”.</source>
        <translation>--lang には en か ja を指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>There is no command or file “%1”. Did you mean “%2”?</source>
        <translation>「%1」というコマンドやファイルはありません。「%2」のことですか?</translation>
    </message>
    <message>
        <source>Motion Lab cannot open its window because there is no display; “motionlab --help” lists what works without one.</source>
        <translation>ディスプレイがないためウィンドウを開けません (ディスプレイなしで使えるコマンドは「motionlab --help」で確認できます)。</translation>
    </message>
    <message>
        <source>The language: en or ja.</source>
        <translation>表示する言語です (en または ja)。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Something is missing. Usage: %1</source>
        <translation>引数が足りません。使い方: %1</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Usage: %2</source>
        <translation>引数「%1」が余分です。使い方: %2</translation>
    </message>
    <message>
        <source>LESSON is an id from “motionlab list”, a lesson&apos;s folder or a saved file. A FILE of “-” is standard input.</source>
        <translation>LESSON には「motionlab list」の ID、レッスンのフォルダー、保存したファイルを指定できます。FILE を「-」にすると標準入力から読みます。</translation>
    </message>
    <message>
        <source>The output could not be written. Is the disk full?</source>
        <translation>出力を書きこめませんでした。ディスクの空きを確認してください。</translation>
    </message>
</context>
<context>
    <name>InputTableReader</name>
    <message>
        <source>a whole number from 0</source>
        <translation>0 以上の整数</translation>
    </message>
    <message>
        <source>This is not a table of inputs. Its header should be frame,mouseX,mouseY,mousePressed,keys.</source>
        <translation>入力の表として読めません。見出し行は frame,mouseX,mouseY,mousePressed,keys にしてください。</translation>
    </message>
    <message>
        <source>a number that can be read in only one way</source>
        <translation>読み方が 1 通りに決まる数</translation>
    </message>
    <message>
        <source>1 or 0</source>
        <translation>1 か 0</translation>
    </message>
    <message>
        <source>Column %1 holds “%2”, and needs %3.</source>
        <translation>%1 の列が「%2」になっています。%3 を入れてください。</translation>
    </message>
</context>
<context>
    <name>IntersectCommand</name>
    <message>
        <source>Print where the lines of a table meet.</source>
        <translation>表の線どうしが交わる位置を出力します。</translation>
    </message>
    <message>
        <source>Compare only rows 1 and 2, 3 and 4 and so on, and print every result.</source>
        <translation>1 行目と 2 行目、3 行目と 4 行目のように組にして比べ、すべての結果を出力します。</translation>
    </message>
    <message>
        <source>This last line has no partner. --pairs needs an even number of lines.</source>
        <translation>最後の線に組になる相手がありません。--pairs では線の数を偶数にしてください。</translation>
    </message>
    <message>
        <source>More than %L1 pairs of lines meet, which is the limit.</source>
        <translation>交わる線の組が上限の %L1 組を超えています。</translation>
    </message>
    <message>
        <source>Warning: row %1 is left out. A ray or line needs two different points.</source>
        <translation>警告: %1 行目は除外しました。半直線や直線には異なる 2 点が必要です。</translation>
    </message>
    <message>
        <source>This line crosses the one in row %1 too far away for a number to say where.</source>
        <translation>この線と %1 行目の線の交点は遠すぎて、数で表せません。</translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message>
        <source>Print the lessons in course order.</source>
        <translation>レッスンをコースの順に出力します。</translation>
    </message>
    <message>
        <source>Print the exercises instead.</source>
        <translation>レッスンの代わりに演習を出力します。</translation>
    </message>
</context>
<context>
    <name>RenderCommand</name>
    <message>
        <source>The picture to write: .png, .svg or .pdf.</source>
        <translation>書き出す画像です (.png、.svg、.pdf)。</translation>
    </message>
    <message>
        <source>The frame to show.</source>
        <translation>表示するフレームです。</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels.</source>
        <translation>画像の大きさ (ピクセル) です。</translation>
    </message>
    <message>
        <source>Show the whole main window, not only the stage.</source>
        <translation>ステージだけでなく、ウィンドウ全体を描きます。</translation>
    </message>
    <message>
        <source>light, dark or high-contrast.</source>
        <translation>light、dark、high-contrast のどれかです。</translation>
    </message>
    <message>
        <source>Save a picture of a lesson.</source>
        <translation>レッスンの画像を保存します。</translation>
    </message>
    <message>
        <source>Name the picture to write, as in “-o picture.png”.</source>
        <translation>「-o picture.png」のように、書き出す画像の名前を指定してください。</translation>
    </message>
    <message>
        <source>--size needs a width and a height from %1 to %2, such as 1280x720, not “%3”.</source>
        <translation>--size には 1280x720 のように、%1 から %2 までの幅と高さを指定します。「%3」は使えません。</translation>
    </message>
</context>
<context>
    <name>RunPreparer</name>
    <message>
        <source>Use this step&apos;s rule and values, not the main rule.</source>
        <translation>基本のルールの代わりに、このステップのルールと値を使います。</translation>
    </message>
    <message>
        <source>Set the starting value of a top-level name, width or height.</source>
        <translation>トップレベルの名前、width、height の初期値を指定します。</translation>
    </message>
    <message>
        <source>The seed for random numbers.</source>
        <translation>乱数のシードです。</translation>
    </message>
    <message>
        <source>Replace the rule, or the body of its frame function.</source>
        <translation>ルール全体、または frame 関数の中身を置きかえます。</translation>
    </message>
    <message>
        <source>A table of frame,mouseX,mouseY,mousePressed,keys.</source>
        <translation>frame,mouseX,mouseY,mousePressed,keys の表です。</translation>
    </message>
    <message>
        <source>A table of lines, in place of the lesson&apos;s own.</source>
        <translation>レッスンの直線の代わりに使う、直線の表です。</translation>
    </message>
    <message>
        <source>--set needs a name and a value, such as angle=30, not “%1”.</source>
        <translation>--set には angle=30 のように名前と値を指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 には %2 から %3 までの整数を指定します。「%4」は使えません。</translation>
    </message>
    <message>
        <source>At frame %1: %2</source>
        <translation>フレーム %1: %2</translation>
    </message>
</context>
<context>
    <name>TraceCommand</name>
    <message>
        <source>How many frames to run; 100 unless given.</source>
        <translation>実行するフレーム数です。省略すると 100 です。</translation>
    </message>
    <message>
        <source>Print a lesson&apos;s variables, a row for each frame.</source>
        <translation>レッスンの変数を、1 フレームにつき 1 行ずつ出力します。</translation>
    </message>
</context>
<context>
    <name>VerifyCommand</name>
    <message>
        <source>No mistakes found.</source>
        <translation>まちがいは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Run every step of a lesson, and report its mistakes by file and line.</source>
        <translation>レッスンの全ステップを実行し、まちがいをファイル名と行番号で知らせます。</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>Save a worksheet to print. A class plan can stand for LESSON.</source>
        <translation>印刷用のワークシートを保存します。LESSON には授業プランも指定できます。</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>書き出す PDF ファイル。</translation>
    </message>
    <message>
        <source>Put in the answers and the teacher&apos;s notes.</source>
        <translation>解答と指導メモを入れます。</translation>
    </message>
    <message>
        <source>a4 or letter. It follows the system unless given.</source>
        <translation>a4 または letter。指定しなければシステムの設定に従います。</translation>
    </message>
    <message>
        <source>Name the PDF to write, as in “-o worksheet.pdf”.</source>
        <translation>「-o worksheet.pdf」のように、書き出す PDF の名前を指定してください。</translation>
    </message>
</context>
</TS>
