# callgrind format
version: 1
creator: grindkit 0.1.0
desc: Format: grindkit callcount 1
pid: 4730
desc: I1 cache: 32768 B, 64 B, 8-way associative
desc: D1 cache: 32768 B, 64 B, 8-way associative
desc: LL cache: 8388608 B, 64 B, 16-way associative
cmd: ./sample none
positions: line
events: Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw

ob=(3) /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
fl=(1) ???
fn=(2) ld-linux-x86-64.so.2+0x1ab70

ob=(325) /srv/sample/sample
fl=(1)
fn=(177) _start

ob=(191) /usr/lib/x86_64-linux-gnu/libc.so.6
fl=(327) ./csu/../csu/libc-start.c
fn=(178) __libc_start_main@@GLIBC_2.34

ob=(191)
fl=(336) ./csu/../sysdeps/nptl/libc_start_call_main.h
fn=(185) __libc_start_call_main

ob=(325)
fl=(342) /srv/sample/sample.c
fn=(189) main
cfn=(202) work
calls=1 20
41 21077 2 2 8023 1001 1000 4019 2 0

ob=(325)
fl=(342)
fn=(202)
25 2 0 0 2 0 0 0 0 0
24 1 0 0 0 0 0 0 0 0
23 2 0 0 0 0 0 1 0 0
22 3000 0 0 1000 0 0 1000 0 0
21 4005 0 0 3002 0 0 1 0 0
20 4 1 1 0 0 0 2 0 0
cfn=(204) descend
calls=1 15
23 63 0 0 19 1 0 15 2 0
cfn=(203) leaf
calls=1000 10
22 14000 1 1 4000 1000 1000 3000 0 0

ob=(325)
fl=(342)
fn=(203)
12 2002 0 0 2002 0 0 0 0 0
11 9009 1 1 2002 1001 1000 1001 0 0
10 3003 0 0 0 0 0 2002 0 0

ob=(325)
fl=(342)
fn=(204)
17 8 0 0 8 0 0 0 0 0
16 25 0 0 7 0 0 4 2 0
15 16 0 0 0 0 0 8 0 0
cfn=(203)
calls=1 10
16 14 0 0 4 1 0 3 0 0
cfn=(204)
calls=3 15
16 0 0 0 0 0 0 0 0 0

#path 1 0 0 0 0 0 0 0 0 0 0 0 fn=(2)
#path 2 1 0 0 0 0 0 0 0 0 0 0 fn=(177)
#path 3 2 0 0 0 0 0 0 0 0 0 0 fn=(178)
#path 4 3 0 0 0 0 0 0 0 0 0 0 fn=(185)
#path 5 4 0 0 0 0 0 0 0 0 0 0 fn=(189)
#path 6 5 1 7014 1 1 4004 0 0 1004 0 0 fn=(202)
#path 7 6 1000 14000 1 1 4000 1000 1000 3000 0 0 fn=(203)
#path 8 6 4 49 0 0 15 0 0 12 2 0 fn=(204)
#path 9 8 1 14 0 0 4 1 0 3 0 0 fn=(203)
totals: 21077 2 2 8023 1001 1000 4019 2 0
