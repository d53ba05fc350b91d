desc: Format: grindkit cachesim 1
cmd: ./sample none
events: Ir
fl=/srv/sample/sample.c
fn=work
20 4
21 4005
22 3000
23 2
24 1
25 2
fn=leaf
10 3003
11 9009
12 2002
fn=descend
15 16
16 25
17 8
summary: 21077
