desc: Format: grindkit cachesim 1
desc: I1 cache: 32768 B, 64 B, 8-way associative
desc: D1 cache: 32768 B, 64 B, 8-way associative
desc: LL cache: 8388608 B, 64 B, 16-way associative
desc: Trigger: Program termination
cmd: ./sample none
events: Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw Bc Bcm Bi Bim
fl=/srv/sample/sample.c
fn=work
24 1 0 0 0 0 0 0 0 0 0 0 0 0
25 2 0 0 2 0 0 0 0 0 0 0 0 0
summary: 3 0 0 2 0 0 0 0 0 0 0 0 0
