
==== NEW PROFILING FILE ==============================================
version: 1
creator: xdebug 3.2.0 (PHP 8.2.37)
cmd: /srv/app.php
part: 1
positions: line

events: Time_(10ns) Memory_(bytes)

fl=(2) /srv/app.php
fn=(1) fib
2 950 0

fl=(2)
fn=(1)
2 24 0

fl=(2)
fn=(1)
2 751 0
cfl=(2)
cfn=(1)
calls=1 0 0
2 950 0
cfl=(2)
cfn=(1)
calls=1 0 0
2 24 0

fl=(2)
fn=(1)
2 21 0

fl=(2)
fn=(1)
2 477 0
cfl=(2)
cfn=(1)
calls=1 0 0
2 1726 0
cfl=(2)
cfn=(1)
calls=1 0 0
2 21 0

fl=(1) php:internal
fn=(2) php::range
3 6338 135224

fl=(1)
fn=(3) php::sort
3 73785 0

fl=(2)
fn=(4) Shop->{closure:/srv/app.php:3-3}
3 78 0

fl=(2)
fn=(4)
3 17 0

fl=(1)
fn=(5) php::array_map
3 1403 216
cfl=(2)
cfn=(4)
calls=1 0 0
3 78 0
cfl=(2)
cfn=(4)
calls=1 0 0
3 17 0

fl=(2)
fn=(6) Shop->fill
3 23423 0
cfl=(1)
cfn=(2)
calls=1 0 0
3 6338 135224
cfl=(1)
cfn=(3)
calls=1 0 0
3 73785 0
cfl=(1)
cfn=(5)
calls=1 0 0
3 1498 216

fl=(2)
fn=(7) {main}
1 2040 0
cfl=(2)
cfn=(1)
calls=1 0 0
4 2223 0
cfl=(2)
cfn=(6)
calls=1 0 0
5 105045 0

summary: 122417 857664


==== NEW PROFILING FILE ==============================================
version: 1
creator: xdebug 3.2.0 (PHP 8.2.37)
cmd: /srv/app.php
part: 1
positions: line

events: Time_(10ns) Memory_(bytes)

fl=(2) /srv/app.php
fn=(1) fib
2 420 0

fl=(2)
fn=(1)
2 21 0

fl=(2)
fn=(1)
2 945 0
cfl=(2)
cfn=(1)
calls=1 0 0
2 420 0
cfl=(2)
cfn=(1)
calls=1 0 0
2 21 0

fl=(2)
fn=(1)
2 21 0

fl=(2)
fn=(1)
2 544 0
cfl=(2)
cfn=(1)
calls=1 0 0
2 1385 0
cfl=(2)
cfn=(1)
calls=1 0 0
2 21 0

fl=(1) php:internal
fn=(2) php::range
3 5646 135224

fl=(1)
fn=(3) php::sort
3 60540 0

fl=(2)
fn=(4) Shop->{closure:/srv/app.php:3-3}
3 181 0

fl=(2)
fn=(4)
3 18 0

fl=(1)
fn=(5) php::array_map
3 1388 216
cfl=(2)
cfn=(4)
calls=1 0 0
3 181 0
cfl=(2)
cfn=(4)
calls=1 0 0
3 18 0

fl=(2)
fn=(6) Shop->fill
3 5303 0
cfl=(1)
cfn=(2)
calls=1 0 0
3 5646 135224
cfl=(1)
cfn=(3)
calls=1 0 0
3 60540 0
cfl=(1)
cfn=(5)
calls=1 0 0
3 1587 216

fl=(2)
fn=(7) {main}
1 1589 0
cfl=(2)
cfn=(1)
calls=1 0 0
4 1950 0
cfl=(2)
cfn=(6)
calls=1 0 0
5 73077 0

summary: 86938 857664

