<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-motionlab+json">
    <comment>Motion Lab file</comment>
    <comment xml:lang="ja">Motion Lab のファイル</comment>
    <sub-class-of type="application/json"/>
    <icon name="motionlab"/>
    <glob pattern="*.motion"/>
  </mime-type>
  <mime-type type="application/x-motionlab-plan+json">
    <comment>Motion Lab class plan</comment>
    <comment xml:lang="ja">Motion Lab の授業プラン</comment>
    <sub-class-of type="application/json"/>
    <icon name="motionlab"/>
    <glob pattern="*.motionplan"/>
  </mime-type>
</mime-info>
