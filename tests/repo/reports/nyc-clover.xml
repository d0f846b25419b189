<?xml version="1.0" encoding="UTF-8"?>
<coverage generated="1798545177457" clover="3.2.0">
  <project timestamp="1798545177457" name="All files">
    <metrics statements="7" coveredstatements="4" conditionals="4" coveredconditionals="2" methods="2" coveredmethods="1" elements="13" coveredelements="7" complexity="0" loc="7" ncloc="7" packages="1" files="1" classes="1"/>
    <file name="sign.js" path="/sign/sign.js">
      <metrics statements="7" coveredstatements="4" conditionals="4" coveredconditionals="2" methods="2" coveredmethods="1"/>
      <line num="2" count="1" type="cond" truecount="1" falsecount="1"/>
      <line num="3" count="0" type="stmt"/>
      <line num="5" count="1" type="cond" truecount="1" falsecount="1"/>
      <line num="6" count="0" type="stmt"/>
      <line num="8" count="1" type="stmt"/>
      <line num="10" count="1" type="stmt"/>
      <line num="12" count="0" type="stmt"/>
    </file>
  </project>
</coverage>
