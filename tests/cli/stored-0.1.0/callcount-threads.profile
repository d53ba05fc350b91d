# callgrind format
version: 1
creator: grindkit 0.1.0
desc: Format: grindkit callcount 1
pid: 4866
cmd: ./sample thread
positions: line
events: Ir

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
41 21077

ob=(325)
fl=(342)
fn=(202)
25 4
24 2
23 4
22 3030
21 4050
20 8
cfn=(204) descend
calls=2 15
23 126
cfn=(203) leaf
calls=1010 10
22 14140

ob=(325)
fl=(342)
fn=(203)
12 2024
11 9108
10 3036

ob=(325)
fl=(342)
fn=(204)
17 16
16 50
15 32
cfn=(203)
calls=2 10
16 28
cfn=(204)
calls=6 15
16 0

ob=(191)
fl=(399) ./misc/../sysdeps/unix/sysv/linux/x86_64/clone.S
fn=(223) clone

ob=(191)
fl=(364) ./nptl/./nptl/pthread_create.c
fn=(224) start_thread
cob=(325)
cfi=(342)
cfn=(202)
calls=1 20
442 287

#path 1 0 0 0 thread=1 fn=(2)
#path 2 1 0 0 fn=(177)
#path 3 2 0 0 fn=(178)
#path 4 3 0 0 fn=(185)
#path 5 4 0 0 fn=(189)
#path 6 5 1 7014 fn=(202)
#path 7 6 1000 14000 fn=(203)
#path 8 6 4 49 fn=(204)
#path 9 8 1 14 fn=(203)
#path 10 0 0 0 thread=2 fn=(223)
#path 11 10 0 0 fn=(224)
#path 12 11 1 84 fn=(202)
#path 13 12 10 140 fn=(203)
#path 14 12 4 49 fn=(204)
#path 15 14 1 14 fn=(203)
totals: 21364
