events: wall_time

fl=
fn=Array::sort
0 8

fl=
fn=Integer::+
0 127

fl=
fn=Integer::-
0 206

fl=
fn=Integer::<
0 209

fl=/srv/app.rb
fn=Object::fib
1 1152
cfl=
cfn=Integer::<
calls=1204 1
1 209
cfl=
cfn=Integer::-
calls=1192 1
1 206
cfl=/srv/app.rb
cfn=Object::fib
calls=1192 1
1 9454
cfl=
cfn=Integer::+
calls=596 1
1 127

fl=
fn=Range::each
0 14
cfl=/srv/app.rb
cfn=Object::fib
calls=12 2
2 1694

fl=
fn=Enumerable::map
0 7
cfl=
cfn=Range::each
calls=1 0
0 1708

fl=/srv/app.rb
fn=Object::work
2 8
cfl=
cfn=Enumerable::map
calls=1 2
2 1715
cfl=
cfn=Array::sort
calls=1 2
2 8

fl=/srv/-e
fn=[global]::
1 16
cfl=/srv/app.rb
cfn=Object::work
calls=1 1
1 1731

