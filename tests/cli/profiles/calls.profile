# callgrind format
version: 1
creator: grindkit 0.1.0
desc: Format: grindkit callcount 1
pid: 4242
cmd: ./demo
positions: line
events: Ir

ob=(1) /src/demo
fl=(1) /src/demo.c
fn=(1) main
20 10
cob=(1)
cfi=(1)
cfn=(2) load
calls=1 8
21 320
cob=(1)
cfi=(1)
cfn=(3) save
calls=2 14
22 240

ob=(1)
fl=(1)
fn=(2)
8 20
cob=(1)
cfi=(1)
cfn=(4) io
calls=3 2
9 300

ob=(1)
fl=(1)
fn=(3)
14 40
cob=(1)
cfi=(1)
cfn=(4)
calls=2 2
15 200

ob=(1)
fl=(1)
fn=(4)
2 450
fi=(2) /src/buffer.h
31 50

#path 1 0 0 10 fn=(1)
#path 2 1 1 20 fn=(2)
#path 3 2 3 300 fn=(4)
#path 4 1 2 40 fn=(3)
#path 5 4 2 200 fn=(4)
totals: 570
