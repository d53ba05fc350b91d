desc: Format: grindkit cachesim 1
desc: D1 cache: 32768 B, 64 B, 8-way associative
cmd: ./demo --fast
events: Ir Dr D1mr DLmr Bc
fl=/src/demo.c
fn=main
4 400 10 1 0 0
5 100 0 0 0 7
fn=compute
10 1400000 900 9 1 3000
fn=walk
20 99500 90000 9990 999 50
fl=/src/vector.h
fn=compute
3 500000 100 0 0 0
summary: 2000000 91010 10000 1000 3057
