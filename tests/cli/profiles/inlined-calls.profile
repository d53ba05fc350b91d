# callgrind format
version: 1
desc: Format: grindkit callcount 1
cmd: ./shop
positions: instr line
events: Ir
#inline version 1
#inline file 1 /src/shop.cpp
#inline file 2 /usr/include/c++/12/bits/stl_map.h
#inline function 1 1 6 revenue()
#inline function 2 1 3 price_of(long)
#inline function 3 2 90 std::map<long, long>::find(long const&)
#inline call 1 0 1 1 12
#inline call 2 1 2 1 8
#inline call 3 2 3 1 4
#inline call 4 0 2 1 13
ob=/src/shop
fl=/src/shop.cpp
fn=main
0x10 11 5
cfn=price_of(long)
calls=1 0x80 3
0x14 14 15
#in 1
0x18 8 300
#in 2
0x1c 4 100
#in 3
fi=/usr/include/c++/12/bits/stl_map.h
0x20 91 500
cfi=/src/shop.cpp
cfn=compare
calls=20 0x90 20
0x24 92 60
#in 4
fi=/src/shop.cpp
0x28 4 20
fl=/src/shop.cpp
fn=price_of(long)
0x80 4 15
fn=compare
0x90 20 60
#path 1 0 0 925 fn=main
#path-in 1 300
#path-in 2 100
#path-in 3 500
#path-in 4 20
#path 2 1 1 15 fn=price_of(long)
#path 3 1 20 60 in=3 fn=compare
totals: 1000
