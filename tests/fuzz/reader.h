// reader KIND FILE: runs one of the readers that no command can be given a file for.
#pragma once

int reader_main(int argc, char **argv);

void read_dwarf(const char *path);
void read_eh_frame(const char *path);
void read_symbols(const char *path);
