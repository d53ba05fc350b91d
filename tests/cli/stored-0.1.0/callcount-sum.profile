# callgrind format
version: 1
creator: grindkit 0.1.0
desc: Format: grindkit callcount 1
desc: Merged: 2 profiles of several commands
cmd: ./sample none
positions: line
events: Ir

ob=(8) /srv/sample/sample
fl=(14) /srv/sample/sample.c
fn=(6) work
20 12
21 8055
22 6030
23 6
24 3
25 6

ob=(8)
fl=(14)
fn=(7) descend
15 48
16 75
17 24

ob=(8)
fl=(14)
fn=(8) leaf
10 6039
11 18117
12 4026

ob=(8)
fl=(14)
fn=(5) main
cfn=(6)
calls=2 20
41 42154

ob=(8)
fl=(14)
fn=(6)
cfn=(8)
calls=2010 10
22 28140
cfn=(7)
calls=3 15
23 189

ob=(8)
fl=(14)
fn=(7)
cfn=(7)
calls=9 15
16 0
cfn=(8)
calls=3 10
16 42

ob=(11) /usr/lib/x86_64-linux-gnu/libc.so.6
fl=(21) ./nptl/./nptl/pthread_create.c
fn=(10) start_thread
cob=(8)
cfi=(14)
cfn=(6)
calls=1 20
442 287

ob=(6) /usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2
fl=(4) ???
fn=(1) ld-linux-x86-64.so.2+0x1ab70

ob=(8)
fl=(4)
fn=(2) _start

ob=(11)
fl=(9) ./csu/../csu/libc-start.c
fn=(3) __libc_start_main@@GLIBC_2.34

ob=(11)
fl=(12) ./csu/../sysdeps/nptl/libc_start_call_main.h
fn=(4) __libc_start_call_main

ob=(11)
fl=(19) ./misc/../sysdeps/unix/sysv/linux/x86_64/clone.S
fn=(9) clone

#path 1 0 0 0 fn=(1)
#path 2 1 0 0 fn=(2)
#path 3 2 0 0 fn=(3)
#path 4 3 0 0 fn=(4)
#path 5 4 0 0 fn=(5)
#path 6 5 1 7014 fn=(6)
#path 7 6 1000 14000 fn=(8)
#path 8 6 4 49 fn=(7)
#path 9 8 1 14 fn=(8)
#path 10 0 0 0 thread=1 fn=(1)
#path 11 10 0 0 fn=(2)
#path 12 11 0 0 fn=(3)
#path 13 12 0 0 fn=(4)
#path 14 13 0 0 fn=(5)
#path 15 14 1 7014 fn=(6)
#path 16 15 1000 14000 fn=(8)
#path 17 15 4 49 fn=(7)
#path 18 17 1 14 fn=(8)
#path 19 0 0 0 thread=2 fn=(9)
#path 20 19 0 0 fn=(10)
#path 21 20 1 84 fn=(6)
#path 22 21 10 140 fn=(8)
#path 23 21 4 49 fn=(7)
#path 24 23 1 14 fn=(8)
totals: 42441
