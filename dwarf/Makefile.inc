# Compiled into the plugins, and under sanitizers for the tests.
dwarf_sources = \
	dwarf/address_map.c dwarf/address_map.h \
	dwarf/cursor.h \
	dwarf/dwarf.h \
	dwarf/elf.c dwarf/elf.h \
	dwarf/entries.c dwarf/entries.h \
	dwarf/inlinings.c \
	dwarf/line_table.c \
	dwarf/ranges.c \
	dwarf/split_units.c \
	dwarf/unit.h dwarf/units.c \
	dwarf/values.c
