# callgrind format
version: 1
creator: grindkit 0.1.0
desc: Format: grindkit callcount 1
pid: 4929
desc: I1 cache: 32768 B, 64 B, 8-way associative
desc: D1 cache: 32768 B, 64 B, 8-way associative
desc: LL cache: 8388608 B, 64 B, 16-way associative
cmd: ./sample thread
positions: line
events: Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw
totals: 0 0 0 0 0 0 0 0 0
