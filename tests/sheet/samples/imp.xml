<?xml version="1.0" encoding="UTF-8"?>
<!-- Four frames in an image of 8x4. -->
<TextureAtlas imagePath="imp.png">
  <SubTexture name="imp_idle_0" x="0" y="0" width="2" height="3"/>
  <SubTexture name="imp_idle_1" x="2" y="0" width="2" height="3" frameX="-1" frameY="-2" frameWidth="4" frameHeight="6"/>
  <SubTexture name="imp_run_0" x="4" y="0" width="2" height="3" pivotX="1" pivotY="2"/>
  <SubTexture name="imp_run_1" x="6" y="0" width="2" height="3" rotated="true"/>
</TextureAtlas>
