<?xml version="1.0"?>

<valgrindoutput>

<protocolversion>4</protocolversion>
<protocoltool>memcheck</protocoltool>

<preamble>
  <line>Memcheck-lite 0.1.0, a fast detector of leaks and invalid accesses</line>
  <line>Part of Grindkit, free software under the GNU GPL.</line>
  <line>Using Valgrind-3.19.0 and LibVEX; rerun with -h for copyright info</line>
  <line>Command: ./sample</line>
</preamble>

<pid>6027</pid>
<ppid>4424</ppid>
<tool>memcheck</tool>

<args>
  <vargv>
    <exe>/usr/bin/valgrind.bin</exe>
    <arg>--tool=memcheck-lite</arg>
    <arg>-q</arg>
    <arg>--leak-check=full</arg>
    <arg>--show-leak-kinds=all</arg>
    <arg>--memcheck-lite-out-file=result-origins.json</arg>
    <arg>--track-origins=yes</arg>
    <arg>--xml=yes</arg>
    <arg>--xml-file=log.xml</arg>
  </vargv>
  <argv>
    <exe>./sample</exe>
  </argv>
</args>

<status>
  <state>RUNNING</state>
  <time>00:00:00:00.023 </time>
</status>

<error>
  <unique>0x0</unique>
  <tid>1</tid>
  <kind>UninitCondition</kind>
  <what>Conditional jump or move depends on uninitialised value(s)</what>
  <stack>
    <frame>
      <ip>0x109238</ip>
      <obj>/srv/sample/sample</obj>
      <fn>misuse</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>30</line>
    </frame>
    <frame>
      <ip>0x109281</ip>
      <obj>/srv/sample/sample</obj>
      <fn>main</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>40</line>
    </frame>
  </stack>
  <auxwhat>Uninitialised value was created by a heap allocation</auxwhat>
  <stack>
    <frame>
      <ip>0x483F2B0</ip>
      <obj>/srv/grindkit-0.1.0/build/memcheck-lite/vgpreload_memcheck-lite-amd64-linux.so</obj>
      <fn>malloc</fn>
    </frame>
    <frame>
      <ip>0x109224</ip>
      <obj>/srv/sample/sample</obj>
      <fn>misuse</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>29</line>
    </frame>
    <frame>
      <ip>0x109281</ip>
      <obj>/srv/sample/sample</obj>
      <fn>main</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>40</line>
    </frame>
  </stack>
</error>

<error>
  <unique>0x1</unique>
  <tid>1</tid>
  <kind>InvalidWrite</kind>
  <what>Invalid write of size 1</what>
  <stack>
    <frame>
      <ip>0x109257</ip>
      <obj>/srv/sample/sample</obj>
      <fn>misuse</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>32</line>
    </frame>
    <frame>
      <ip>0x109281</ip>
      <obj>/srv/sample/sample</obj>
      <fn>main</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>40</line>
    </frame>
  </stack>
  <auxwhat>Address 0x1d9b9d310020 is 0 bytes after a block of size 16 alloc'd</auxwhat>
  <stack>
    <frame>
      <ip>0x483F2B0</ip>
      <obj>/srv/grindkit-0.1.0/build/memcheck-lite/vgpreload_memcheck-lite-amd64-linux.so</obj>
      <fn>malloc</fn>
    </frame>
    <frame>
      <ip>0x109224</ip>
      <obj>/srv/sample/sample</obj>
      <fn>misuse</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>29</line>
    </frame>
    <frame>
      <ip>0x109281</ip>
      <obj>/srv/sample/sample</obj>
      <fn>main</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>40</line>
    </frame>
  </stack>
</error>


<status>
  <state>FINISHED</state>
  <time>00:00:00:00.179 </time>
</status>

<error>
  <unique>0x2</unique>
  <tid>1</tid>
  <kind>Leak_DefinitelyLost</kind>
  <xwhat>
    <text>16 bytes in 1 blocks are definitely lost in loss record 1 of 2</text>
    <leakedbytes>16</leakedbytes>
    <leakedblocks>1</leakedblocks>
  </xwhat>
  <stack>
    <frame>
      <ip>0x483F2B0</ip>
      <obj>/srv/grindkit-0.1.0/build/memcheck-lite/vgpreload_memcheck-lite-amd64-linux.so</obj>
      <fn>malloc</fn>
    </frame>
    <frame>
      <ip>0x109224</ip>
      <obj>/srv/sample/sample</obj>
      <fn>misuse</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>29</line>
    </frame>
    <frame>
      <ip>0x109281</ip>
      <obj>/srv/sample/sample</obj>
      <fn>main</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>40</line>
    </frame>
  </stack>
</error>

<error>
  <unique>0x3</unique>
  <tid>1</tid>
  <kind>Leak_StillReachable</kind>
  <xwhat>
    <text>100 bytes in 1 blocks are still reachable in loss record 2 of 2</text>
    <leakedbytes>100</leakedbytes>
    <leakedblocks>1</leakedblocks>
  </xwhat>
  <stack>
    <frame>
      <ip>0x483F2B0</ip>
      <obj>/srv/grindkit-0.1.0/build/memcheck-lite/vgpreload_memcheck-lite-amd64-linux.so</obj>
      <fn>malloc</fn>
    </frame>
    <frame>
      <ip>0x109263</ip>
      <obj>/srv/sample/sample</obj>
      <fn>misuse</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>33</line>
    </frame>
    <frame>
      <ip>0x109281</ip>
      <obj>/srv/sample/sample</obj>
      <fn>main</fn>
      <dir>/srv/sample</dir>
      <file>sample.c</file>
      <line>40</line>
    </frame>
  </stack>
</error>

<errorcounts>
  <pair>
    <count>1</count>
    <unique>0x1</unique>
  </pair>
  <pair>
    <count>1</count>
    <unique>0x0</unique>
  </pair>
</errorcounts>


</valgrindoutput>

