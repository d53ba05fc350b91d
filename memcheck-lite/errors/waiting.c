#include "memcheck-lite/errors/waiting.h"

#include "memcheck-lite/errors/errors.h"

enum { MOST_WAITING = 64 };

typedef struct {
    Addr ip;
    uint64_t address, size;
    bool is_write;
    ExeContext *where;
} Waiting;

static Waiting waiting[MOST_WAITING]; // In order of their instructions.
unsigned waiting_count;
static ThreadId waiting_thread;
static Addr last_tested_ip;

static void report_first(unsigned count)
{
    unsigned left = waiting_count - count;

    waiting_count = 0; // Reporting flushes.
    for (const Waiting *next = waiting; next < waiting + count; next++)
        errors_report_at(waiting_thread, next->where,
                         problem_of_access(next->address, next->size, next->is_write));
    VG_(memmove)(waiting, waiting + count, left * sizeof *waiting);
    waiting_count = left;
}

void waiting_report_all(void)
{
    report_first(waiting_count);
}

// How many of the waiting errors have happened, now that the instruction at IP runs.
static unsigned count_reached(Addr ip)
{
    unsigned count = 0;

    if (ip < last_tested_ip) // Another block, or another round of this one.
        return waiting_count;
    while (count < waiting_count && waiting[count].ip <= ip)
        count++;
    return count;
}

void waiting_begin_group(Addr ip)
{
    if (waiting_count)
        report_first(ip == last_tested_ip ? waiting_count : count_reached(ip));
    last_tested_ip = ip;
}

void waiting_add(Addr ip, uint64_t address, uint64_t size, bool is_write)
{
    ThreadId thread = VG_(get_running_tid)();

    if (waiting_count == MOST_WAITING)
        report_first(1);
    unsigned position = waiting_count++;
    for (; position && waiting[position - 1].ip > ip; position--)
        waiting[position] = waiting[position - 1];
    ExeContext *where = VG_(record_ExeContext)(thread, (Word)(ip - VG_(get_IP)(thread)));
    waiting[position] = (Waiting){ip, address, size, is_write, where};
    waiting_thread = thread;
}

void waiting_end_group(Addr ip)
{
    if (waiting_count)
        report_first(count_reached(ip));
}

void waiting_cut_short(Addr ip)
{
    waiting_count = count_reached(ip);
    waiting_flush();
}
