desc: Format: grindkit cachesim 1
desc: I1 cache: 32768 B, 64 B, 8-way associative
desc: D1 cache: 32768 B, 64 B, 8-way associative
desc: LL cache: 8388608 B, 64 B, 16-way associative
desc: Trigger: Checkpoint of a running program
cmd: ./sample wait
events: Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw Bc Bcm Bi Bim
fl=/srv/sample/sample.c
fn=work
20 4 1 1 0 0 0 2 0 0 0 0 0 0
21 4005 0 0 3002 0 0 1 0 0 1001 9 0 0
22 3000 0 0 1000 0 0 1000 0 0 0 0 0 0
23 2 0 0 0 0 0 1 0 0 0 0 0 0
24 1 0 0 0 0 0 0 0 0 0 0 0 0
25 2 0 0 2 0 0 0 0 0 0 0 0 0
fn=leaf
10 3003 0 0 0 0 0 2002 0 0 0 0 0 0
11 9009 1 1 2002 1001 1000 1001 0 0 0 0 0 0
12 2002 0 0 2002 0 0 0 0 0 0 0 0 0
fn=descend
15 16 0 0 0 0 0 8 2 0 0 0 0 0
16 25 0 0 7 0 0 4 0 0 4 1 0 0
17 8 0 0 8 0 0 0 0 0 0 0 0 0
summary: 21077 2 2 8023 1001 1000 4019 2 0 1005 10 0 0
