<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="sheet.png" trans="ff00ff" width="32" height="16"/>
 <tile id="1" type="Platform"/>
 <tile id="2">
  <objectgroup>
   <object id="1" x="0" y="8">
    <polygon points="0,0 8,-8 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="Spikes">
  <objectgroup>
   <object id="1" x="0" y="4" width="8" height="4"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="100"/>
   <frame tileid="6" duration="300"/>
  </animation>
 </tile>
</tileset>
