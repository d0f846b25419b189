<?xml version="1.0" encoding="UTF-8"?>
<coverage generated="1798545194">
  <project timestamp="1798545194">
    <file name="/sign/src/Sign.php">
      <class name="Sign" namespace="global">
        <metrics complexity="3" methods="1" coveredmethods="0" conditionals="0" coveredconditionals="0" statements="5" coveredstatements="3" elements="6" coveredelements="3"/>
      </class>
      <line num="3" type="method" name="of" visibility="public" complexity="3" crap="3.58" count="1"/>
      <line num="4" type="stmt" count="1"/>
      <line num="5" type="stmt" count="0"/>
      <line num="7" type="stmt" count="1"/>
      <line num="8" type="stmt" count="0"/>
      <line num="10" type="stmt" count="1"/>
      <metrics loc="13" ncloc="13" classes="1" methods="1" coveredmethods="0" conditionals="0" coveredconditionals="0" statements="5" coveredstatements="3" elements="6" coveredelements="3"/>
    </file>
    <metrics files="1" loc="13" ncloc="13" classes="1" methods="1" coveredmethods="0" conditionals="0" coveredconditionals="0" statements="5" coveredstatements="3" elements="6" coveredelements="3"/>
  </project>
</coverage>
