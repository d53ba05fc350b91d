#include "cli/report/number_table.h"

#include "base/text.h"

void number_table_add(NumberTable *table, uint64_t number)
{
    if (table->next_column == table->columns.count)
        ARRAY_PUSH(table->columns, (NumberColumn){0});

    NumberColumn *column = &table->columns.items[table->next_column++];
    if (number) {
        NumberText digits = text_decimal(number);
        for (const char *digit = digits.text; *digit; digit++)
            ARRAY_PUSH(*column, *digit);
    }
    ARRAY_PUSH(*column, ' ');
}

void number_table_end_row(NumberTable *table)
{
    table->next_column = 0;
}

void number_table_write(FILE *out, NumberTable *table)
{
    fputc('[', out);
    ARRAY_FOR_EACH (column, table->columns) {
        fputs(column == table->columns.items ? "\"" : ",\n\"", out);
        fwrite(column->items, 1, column->count, out);
        fputc('"', out);
        ARRAY_FREE(*column);
    }
    fputc(']', out);
    ARRAY_FREE(table->columns);
}
