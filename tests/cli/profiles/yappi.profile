version: 1
creator: yappi
pid: 23382
cmd:  -c
part: 1

events: Ticks

fl=(0) /srv/app.py
fl=(1) /srv/app.py
fl=(2) /srv/app.py
fl=(3) builtins
fl=(4) /srv/app.py

fn=(0) work /srv/app.py:5
fn=(1) <listcomp> /srv/app.py:6
fn=(2) fib /srv/app.py:1
fn=(3) sorted builtins:0
fn=(4) <lambda> /srv/app.py:6

fl=(0)
fn=(0)
5 15
cfl=(3)
cfn=(3)
calls=1 0
0 34
cfl=(1)
cfn=(1)
calls=1 0
0 1783

fl=(1)
fn=(1)
6 20
cfl=(2)
cfn=(2)
calls=12 0
0 1763

fl=(2)
fn=(2)
1 1763
cfl=(2)
cfn=(2)
calls=728 0
0 1660

fl=(3)
fn=(3)
0 21
cfl=(4)
cfn=(4)
calls=12 0
0 13

fl=(4)
fn=(4)
6 13