desc: Format: grindkit cachesim 1
desc: I1 cache: 32768 B, 64 B, 8-way associative
desc: D1 cache: 32768 B, 64 B, 8-way associative
desc: LL cache: 8388608 B, 64 B, 16-way associative
desc: Merged: 2 profiles
cmd: ./sample none
events: Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw Bc Bcm Bi Bim
fl=/srv/sample/sample.c
fn=work
20 8 2 2 0 0 0 4 0 0 0 0 0 0
21 8010 0 0 6004 0 0 2 0 0 2002 18 0 0
22 6000 0 0 2000 0 0 2000 0 0 0 0 0 0
23 4 0 0 0 0 0 2 0 0 0 0 0 0
24 2 0 0 0 0 0 0 0 0 0 0 0 0
25 4 0 0 4 0 0 0 0 0 0 0 0 0
fn=leaf
10 6006 0 0 0 0 0 4004 0 0 0 0 0 0
11 18018 2 2 4004 2002 2000 2002 0 0 0 0 0 0
12 4004 0 0 4004 0 0 0 0 0 0 0 0 0
fn=descend
15 32 0 0 0 0 0 16 0 0 0 0 0 0
16 50 0 0 14 0 0 8 4 0 8 2 0 0
17 16 0 0 16 0 0 0 0 0 0 0 0 0
#explain version 1
#explain d1 64 8 64
#explain data global table
#explain data stack stack
#explain file /srv/sample/sample.c
#explain function work
#explain fetches 20 0 0 0 2 0 0 0 0
#explain function leaf
#explain fetches 11 0 0 0 2 0 0 0 0
#explain reads 11 2000 2 0 2000 0 0 128128 16016
#explain stride 64 1998
#explain on 1 2002 2000
#explain function descend
#explain writes 16 0 4 0 0 0 0 256 256
#explain stride -32 2
#explain on 2 4 0
summary: 42154 4 4 16046 2002 2000 8038 4 0 2010 20 0 0
