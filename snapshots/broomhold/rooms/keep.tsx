<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blocks" tilewidth="32" tileheight="48" tilecount="29" columns="0" objectalignment="bottom" backgroundcolor="#34343e">
 <tileoffset x="0" y="4"/>
 <tile id="0" type="block">
  <properties><property name="block" type="int" value="0"/></properties>
  <image source="keep-pictures/block.png"/>
 </tile>
 <tile id="1" type="veil">
  <properties><property name="block" type="int" value="1"/></properties>
  <image source="keep-pictures/veil.png"/>
 </tile>
 <tile id="2" type="crate">
  <properties><property name="block" type="int" value="2"/></properties>
  <image source="keep-pictures/crate.png"/>
 </tile>
 <tile id="3" type="crumbling-block">
  <properties><property name="block" type="int" value="3"/></properties>
  <image source="keep-pictures/crumbling-block.png"/>
 </tile>
 <tile id="4" type="east-lift">
  <properties><property name="block" type="int" value="4"/></properties>
  <image source="keep-pictures/lift.png"/>
 </tile>
 <tile id="5" type="north-lift">
  <properties><property name="block" type="int" value="5"/></properties>
  <image source="keep-pictures/lift-5.png"/>
 </tile>
 <tile id="6" type="rising-lift">
  <properties><property name="block" type="int" value="6"/></properties>
  <image source="keep-pictures/lift-6.png"/>
 </tile>
 <tile id="7" type="spring">
  <properties><property name="block" type="int" value="7"/></properties>
  <image source="keep-pictures/spring.png"/>
 </tile>
 <tile id="8" type="spikes">
  <properties><property name="block" type="int" value="8"/></properties>
  <image source="keep-pictures/spikes.png"/>
 </tile>
 <tile id="9" type="plate">
  <properties><property name="block" type="int" value="9"/></properties>
  <image source="keep-pictures/plate.png"/>
 </tile>
 <tile id="10" type="still-flame">
  <properties><property name="block" type="int" value="10"/></properties>
  <image source="keep-pictures/flame.png"/>
 </tile>
 <tile id="11" type="east-flame">
  <properties><property name="block" type="int" value="11"/></properties>
  <image source="keep-pictures/flame-11.png"/>
 </tile>
 <tile id="12" type="north-flame">
  <properties><property name="block" type="int" value="12"/></properties>
  <image source="keep-pictures/flame-12.png"/>
 </tile>
 <tile id="13" type="east-guard">
  <properties><property name="block" type="int" value="13"/></properties>
  <image source="keep-pictures/guard.png"/>
 </tile>
 <tile id="14" type="north-guard">
  <properties><property name="block" type="int" value="14"/></properties>
  <image source="keep-pictures/guard-14.png"/>
 </tile>
 <tile id="15" type="circling-guard">
  <properties><property name="block" type="int" value="15"/></properties>
  <image source="keep-pictures/guard-15.png"/>
 </tile>
 <tile id="16" type="sentry">
  <properties><property name="block" type="int" value="16"/></properties>
  <image source="keep-pictures/sentry.png"/>
 </tile>
 <tile id="17" type="bat">
  <properties><property name="block" type="int" value="17"/></properties>
  <image source="keep-pictures/bat.png"/>
 </tile>
 <tile id="18" type="pumpkin">
  <properties><property name="block" type="int" value="18"/></properties>
  <image source="keep-pictures/pumpkin.png"/>
 </tile>
 <tile id="19" type="key">
  <properties><property name="block" type="int" value="19"/></properties>
  <image source="keep-pictures/key.png"/>
 </tile>
 <tile id="20" type="potion">
  <properties><property name="block" type="int" value="20"/></properties>
  <image source="keep-pictures/potion.png"/>
 </tile>
 <tile id="21" type="perch">
  <properties><property name="block" type="int" value="21"/></properties>
  <image source="keep-pictures/perch.png"/>
 </tile>
 <tile id="22" type="handle">
  <properties><property name="block" type="int" value="22"/></properties>
  <image source="keep-pictures/handle.png"/>
 </tile>
 <tile id="23" type="bristles">
  <properties><property name="block" type="int" value="23"/></properties>
  <image source="keep-pictures/bristles.png"/>
 </tile>
 <tile id="24" type="binding">
  <properties><property name="block" type="int" value="24"/></properties>
  <image source="keep-pictures/binding.png"/>
 </tile>
 <tile id="25" type="charm">
  <properties><property name="block" type="int" value="25"/></properties>
  <image source="keep-pictures/charm.png"/>
 </tile>
 <tile id="26" type="barrel">
  <properties><property name="block" type="int" value="26"/></properties>
  <image source="keep-pictures/barrel.png"/>
 </tile>
 <tile id="27" type="bookcase">
  <properties><property name="block" type="int" value="27"/></properties>
  <image source="keep-pictures/bookcase.png"/>
 </tile>
 <tile id="28" type="column">
  <properties><property name="block" type="int" value="28"/></properties>
  <image source="keep-pictures/column.png"/>
 </tile>
</tileset>
