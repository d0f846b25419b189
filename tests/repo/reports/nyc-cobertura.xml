<?xml version="1.0" ?>
<!DOCTYPE coverage SYSTEM "http://cobertura.sourceforge.net/xml/coverage-04.dtd">
<coverage lines-valid="7" lines-covered="4" line-rate="0.5714" branches-valid="4" branches-covered="2" branch-rate="0.5" timestamp="1798545177510" complexity="0" version="0.1">
  <sources>
    <source>/sign</source>
  </sources>
  <packages>
    <package name="main" line-rate="0.5714" branch-rate="0.5">
      <classes>
        <class name="sign.js" filename="sign.js" line-rate="0.5714" branch-rate="0.5">
          <methods>
            <method name="sign" hits="1" signature="()V">
              <lines>
                <line number="1" hits="1"/>
              </lines>
            </method>
            <method name="unused" hits="0" signature="()V">
              <lines>
                <line number="11" hits="0"/>
              </lines>
            </method>
          </methods>
          <lines>
            <line number="2" hits="1" branch="true" condition-coverage="50% (1/2)"/>
            <line number="3" hits="0" branch="false"/>
            <line number="5" hits="1" branch="true" condition-coverage="50% (1/2)"/>
            <line number="6" hits="0" branch="false"/>
            <line number="8" hits="1" branch="false"/>
            <line number="10" hits="1" branch="false"/>
            <line number="12" hits="0" branch="false"/>
          </lines>
        </class>
      </classes>
    </package>
  </packages>
</coverage>
