desc: Format: grindkit cachesim 1
cmd: ./shop
events: Ir Dr D1mr DLmr Dw D1mw DLmw
#inline version 1
#inline file 1 /src/shop.cpp
#inline file 2 /usr/include/c++/12/bits/stl_map.h
#inline function 1 1 6 revenue()
#inline function 2 1 3 price_of(long)
#inline function 3 2 90 std::map<long, long>::find(long const&)
#inline call 1 0 1 1 12
#inline call 2 1 2 1 8
#inline call 3 2 3 1 4
fl=/src/shop.cpp
fn=main
#home
11 100 10 0 0 0 0 0
#in 1
8 300 90 5 0 0 0 0
#in 2
4 100 0 0 0 0 0 0
fl=/usr/include/c++/12/bits/stl_map.h
fn=main
#home /src/shop.cpp
#in 3
91 400 200 60 0 0 0 0
92 100 100 35 0 0 0 0
#explain version 2
#explain d1 64 8 64
#explain file /src/shop.cpp
#explain function main
#explain home /src/shop.cpp
#explain in 1
#explain reads 8 5 0 0 0 0 0 320 40
#explain file /usr/include/c++/12/bits/stl_map.h
#explain in 3
#explain reads 91 0 60 0 0 0 0 3840 480
#explain reads 92 0 35 0 0 0 0 2240 280
summary: 1000 400 100 0 0 0 0
