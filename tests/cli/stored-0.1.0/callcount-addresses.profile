# callgrind format
version: 1
creator: grindkit 0.1.0
desc: Format: grindkit callcount 1
pid: 4761
cmd: ./sample none
positions: instr line
events: Ir

ob=/usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
fl=???
fn=ld-linux-x86-64.so.2+0x1ab70

ob=/srv/sample/sample
fl=???
fn=_start

ob=/usr/lib/x86_64-linux-gnu/libc.so.6
fl=./csu/../csu/libc-start.c
fn=__libc_start_main@@GLIBC_2.34

ob=/usr/lib/x86_64-linux-gnu/libc.so.6
fl=./csu/../sysdeps/nptl/libc_start_call_main.h
fn=__libc_start_call_main

ob=/srv/sample/sample
fl=/srv/sample/sample.c
fn=main
cfn=work
calls=1 0x11d5 20
0x1287 41 21077

ob=/srv/sample/sample
fl=/srv/sample/sample.c
fn=work
0x1216 25 1
-1 * 1
-5 -1 1
-5 -1 1
-5 * 1
-15 -2 1000
-5 +1 1000
-3 * 1000
-4 * 1000
+25 -1 1001
-4 * 1001
-4 * 1001
-19 * 1
-8 * 1
-4 -1 1
-4 * 1
-3 * 1
-1 * 1
cfn=descend
calls=1 0x11a9 15
+54 +3 63
cfn=leaf
calls=1000 0x1169 10
-25 -1 14000

ob=/srv/sample/sample
fl=/srv/sample/sample.c
fn=leaf
0x11a8 12 1001
-1 * 1001
-4 -1 1001
-7 * 1001
-8 * 1001
-4 * 1001
-4 * 1001
-7 * 1001
-8 * 1001
-8 * 1001
-4 * 1001
-4 -1 1001
-3 * 1001
-1 * 1001

ob=/srv/sample/sample
fl=/srv/sample/sample.c
fn=descend
0x11c7 16 3
+13 +1 4
-1 * 4
-5 -1 1
-5 * 1
-7 * 3
-2 * 3
-3 * 3
-3 * 3
-2 * 4
-4 * 4
-3 -1 4
-4 * 4
-3 * 4
-1 * 4
cfn=leaf
calls=1 0x1169 10
+37 +1 14
cfn=descend
calls=3 0x11a9 15
-12 * 0

#path 1 0 0 0 fn=ld-linux-x86-64.so.2+0x1ab70
#path 2 1 0 0 fn=_start
#path 3 2 0 0 fn=__libc_start_main@@GLIBC_2.34
#path 4 3 0 0 fn=__libc_start_call_main
#path 5 4 0 0 fn=main
#path 6 5 1 7014 fn=work
#path 7 6 1000 14000 fn=leaf
#path 8 6 4 49 fn=descend
#path 9 8 1 14 fn=leaf
totals: 21077
