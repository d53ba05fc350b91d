// Writes JSON. The members of the outer two levels get a line each.
#pragma once

#include "base/writer.h"

typedef struct {
    Writer *writer;
    unsigned depth;
    bool needs_comma;
} Json;

// KEY is NULL inside an array.
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
void json_number(Json *json, const char *key, uint64_t value);
void json_flag(Json *json, const char *key, bool value);

// NULL becomes null. A byte that is no part of a UTF-8 character becomes U+FFFD.
void json_text(Json *json, const char *key, const char *text);
