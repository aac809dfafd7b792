<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.motionlab.MotionLab</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Motion Lab</name>
  <summary>Learn the maths and physics behind 2D animation and games</summary>
  <summary xml:lang="ja">2D アニメーションやゲームを動かす数学と物理を学ぶ</summary>
  <description>
    <p>
      In Motion Lab, the few lines of code beside the picture are the code that moves it. Pause, rewind,
      step through a frame line by line, change a number or a line, and see what follows.
    </p>
    <p xml:lang="ja">
      Motion Lab では、絵のとなりにある数行のコードが、そのまま絵を動かしています。止めたり、巻き戻したり、1 行ずつ進めたり、数や行を書きかえたりして、何が起こるかを確かめられます。
    </p>
    <p>
      The lessons cover motion, vectors, lines, particles and games, with exercises that check themselves.
      Teachers can present on a projector, print worksheets and mark a class's work, all offline.
    </p>
    <p xml:lang="ja">
      運動、ベクトル、直線、パーティクル、ゲームのレッスンと、自動で採点される練習問題があります。プロジェクターでの提示、ワークシートの印刷、クラス全員分の採点まで、すべてオフラインで使えます。
    </p>
  </description>
  <launchable type="desktop-id">motionlab.desktop</launchable>
  <provides>
    <binary>motionlab</binary>
    <mediatype>application/x-motionlab+json</mediatype>
    <mediatype>application/x-motionlab-plan+json</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
