#pragma once

// The value of OPTION, such as "2.5" or "2.5%". Fails unless it is from 0 to 100.
double percentage_parse(const char *option, const char *text);
