event: ns : Nanoseconds
events: ns
summary: 344253
fl=/srv/app.py
fn=fib
1 263063
cfl=/srv/app.py
cfn=fib
calls=728 1
1 254495

fl=/srv/app.py
fn=work
5 5258
cfl=/srv/app.py
cfn=<listcomp>
calls=1 6
5 268952
cfl=~
cfn=<built-in method builtins.sorted>
calls=1 0
5 8362

fl=/srv/app.py
fn=<lambda>
6 1683

fl=/srv/app.py
fn=<listcomp>
6 5889
cfl=/srv/app.py
cfn=fib
calls=12 1
6 263063

fl=<string>
fn=<module>
1 2083
cfl=/srv/app.py
cfn=work
calls=1 5
1 282572

fl=~
fn=<built-in method builtins.exec>
0 59598
cfl=<string>
cfn=<module>
calls=1 1
0 284655

fl=~
fn=<built-in method builtins.sorted>
0 6679
cfl=/srv/app.py
cfn=<lambda>
calls=12 6
0 1683

fl=~
fn=<method 'disable' of '_lsprof.Profiler' objects>
0 321

