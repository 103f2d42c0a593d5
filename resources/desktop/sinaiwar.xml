<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sinaiwar-save">
    <comment>sinaiwar saved game</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="sinaiwar"/>
    <glob pattern="*.sinaiwar"/>
    <!-- Below YAML's own weight, so that only a file that begins as a save does is taken. -->
    <glob pattern="*.yaml" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0:3" value="sinaiwar_save:"/>
    </magic>
  </mime-type>
</mime-info>
