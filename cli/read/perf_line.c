// perf quotes nothing, and commands, symbols and paths may all hold spaces. So a line is taken
// apart from the fields that have a shape of their own: the time, the event, and numbers that are
// padded to a known width.
#include "cli/read/perf_line.h"

#include <string.h>

#include "base/text.h"

// The widths include the space before the field. A thread's number takes at most 8.
enum { ADDRESS_WIDTH = 17, PERIOD_WIDTH = 11, MOST_ADDRESS_DIGITS = 16, FEWEST_DECIMALS = 3 };

// No sample has more words before its frame or its tracepoint's text. It keeps long lines cheap.
enum { MOST_WORDS = 64 };

typedef struct {
    Span text;
    size_t width; // With the blanks before it.
} Word;

typedef struct {
    Word items[MOST_WORDS];
    size_t count;
} Words;

bool span_equals(Span span, const char *text)
{
    return span.start && strlen(text) == span.length && !memcmp(span.start, text, span.length);
}

static Span span_between(const char *start, const char *end)
{
    while (end > start && end[-1] == ' ')
        end--;
    return (Span){end > start ? start : NULL, (size_t)(end - start)};
}

static bool consists_of(Span span, const char *characters)
{
    return span.length && strspn(span.start, characters) >= span.length;
}

static bool is_address(Span span)
{
    return span.length <= MOST_ADDRESS_DIGITS && consists_of(span, TEXT_HEX_DIGITS);
}

static bool is_padded_address(const Word *word)
{
    return word->width >= ADDRESS_WIDTH && is_address(word->text);
}

static bool is_time(Span span)
{
    size_t seconds = strspn(span.start, TEXT_DIGITS);

    if (!seconds || span.start[seconds] != '.')
        return false;
    size_t decimals = strspn(span.start + seconds + 1, TEXT_DIGITS);
    return decimals >= FEWEST_DECIMALS && seconds + decimals + 2 == span.length &&
           span.start[span.length - 1] == ':';
}

static bool ends_with_colon(Span span)
{
    return span.length > 1 && span.start[span.length - 1] == ':';
}

// The parenthesis that opens the last word or words, as in "f(int) (/bin/a (deleted))". A path need
// not balance its parentheses, so one that starts like a path comes first.
static const char *start_of_object(const char *text, const char *end)
{
    const char *path = text_after(text, "(/") ? text : strstr(text, " (/");
    size_t depth = 0;

    if (end == text || end[-1] != ')')
        return NULL;
    if (path && path < end)
        return path + (*path == ' ');
    for (const char *at = end; at-- > text;) {
        depth += *at == ')';
        if (*at == '(' && !--depth)
            return at == text || at[-1] == ' ' ? at : NULL;
    }
    return NULL;
}

// Of the fields that have one.
static const char *const labels[] = {" ABI:", " ilen: ", " insn: ", " IPC: "};

bool perf_line_starts_with_label(const char *line)
{
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (text_after(line, labels[i] + 1))
            return true;
    return false;
}

// Fields such as insn, the registers and a branch's target may follow the frame.
static const char *end_of_frame(const char *text)
{
    const char *target = strstr(text, " => "), *end = target ? target : text + strlen(text);

    if (end == text || end[-1] == ')')
        return end;

    const char *object = strstr(text, " (/");
    object = object ? object : strstr(text, " ([");
    const char *closing = object ? strstr(object, ") ") : NULL;
    if (closing && closing < end)
        return closing + 1;
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        const char *mark = strstr(text, labels[i]);
        if (mark && mark < end)
            end = mark;
    }
    return text + span_between(text, end).length;
}

static Span without_offset(Span symbol)
{
    const char *plus = symbol.start ? memrchr(symbol.start, '+', symbol.length) : NULL;
    const char *digits = plus ? text_after(plus, "+0x") : NULL;

    if (digits && digits + strspn(digits, TEXT_HEX_DIGITS) == symbol.start + symbol.length)
        return span_between(symbol.start, plus);
    return symbol;
}

PerfFrame perf_line_frame(const char *line)
{
    Span address = {line, strcspn(line, " \t")};

    if (!is_address(address))
        return (PerfFrame){0};

    const char *rest = line + address.length + strspn(line + address.length, " \t");
    const char *end = end_of_frame(rest), *opening = start_of_object(rest, end);
    Span whole = span_between(rest, opening ? opening : end);
    PerfFrame frame = {address, without_offset(whole),
                       .object = opening ? span_between(opening + 1, end - 1) : (Span){0}};

    if (frame.symbol.start)
        frame.offset = span_between(whole.start + frame.symbol.length, whole.start + whole.length);
    if (span_equals(frame.object, "inlined"))
        return (PerfFrame){address, frame.symbol, .is_inlined = true};
    return frame;
}

bool perf_line_is_source(const char *line)
{
    const char *end = end_of_frame(line), *colon = memrchr(line, ':', (size_t)(end - line));

    if (*line == '|' || (end > line && end[-1] == ']') || strstr(line, "(inlined)"))
        return true;
    return colon && consists_of(span_between(colon + 1, end), TEXT_DIGITS "?");
}

PerfSource perf_line_source(const char *line)
{
    const char *mark = strstr(line, " (inlined)"), *end = mark ? mark : end_of_frame(line);
    const char *colon = memrchr(line, ':', (size_t)(end - line)), *rest = colon ? colon + 1 : "";
    PerfSource source = {.is_inlined = mark != NULL};
    uint64_t number;

    if (text_read_number(&rest, &number) && rest == end && number && number <= UINT32_MAX &&
        !text_after(line, "??:")) {
        source.file = span_between(line, colon);
        source.line = (uint32_t)number;
    }
    return source;
}

static void split(Words *words, const char *line, size_t blanks)
{
    for (words->count = 0; *line && words->count < MOST_WORDS; line += blanks) {
        size_t length = strcspn(line, " \t");
        words->items[words->count++] = (Word){{line, length}, blanks + length};
        line += length;
        blanks = strspn(line, " \t");
    }
}

static size_t find_time(const Words *words)
{
    size_t index = 0;

    while (index < words->count && !is_time(words->items[index].text))
        index++;
    return index;
}

// Without a time before it. "tmux: server" is a command, and a symbol may hold such words too.
static size_t find_event(const Words *words)
{
    for (size_t i = 0; i < words->count && !is_padded_address(&words->items[i]); i++) {
        Span word = words->items[i].text;
        if (ends_with_colon(word) &&
            (i + 1 == words->count || is_padded_address(&words->items[i + 1]) ||
             (i && consists_of(words->items[i - 1].text, TEXT_DIGITS "[]/"))))
            return i;
    }
    return words->count;
}

// The last one, because the field addr comes before ip. A branch has its target after "=>".
static size_t find_address(const Words *words, size_t first)
{
    size_t found = words->count;

    for (size_t i = first; i < words->count && !span_equals(words->items[i].text, "=>"); i++)
        if (is_padded_address(&words->items[i]))
            found = i;
    return found;
}

// The fields cpu, misc and tod.
static bool is_between_thread_and_time(Span word)
{
    bool is_cpu = word.start[0] == '[' && consists_of(word, TEXT_DIGITS "[]-");
    bool is_date = word.length > 7 && consists_of(word, TEXT_DIGITS "-:.") &&
                   (word.start[2] == ':' || word.start[4] == '-');

    return is_cpu || is_date || (word.length <= 2 && consists_of(word, "KUHGgMESp"));
}

// Reads the words before END.
static void read_command_and_thread(PerfSample *sample, const Words *words, size_t end)
{
    size_t after_thread = end;

    while (after_thread > 1 && is_between_thread_and_time(words->items[after_thread - 1].text))
        after_thread--;
    if (after_thread && consists_of(words->items[after_thread - 1].text, TEXT_DIGITS "/-")) {
        Span ids = words->items[after_thread - 1].text;
        const char *slash = memrchr(ids.start, '/', ids.length);
        sample->thread = span_between(slash ? slash + 1 : ids.start, ids.start + ids.length);
        end = after_thread - 1;
    }
    if (end) {
        Span last = words->items[end - 1].text;
        sample->command = span_between(words->items[0].text.start, last.start + last.length);
    }
}

// Reads the period and the event, and returns the index of the word after them.
static size_t read_after_time(PerfSample *sample, const Words *words, size_t next)
{
    const Word *word = &words->items[next];

    if (next < words->count && consists_of(word->text, TEXT_DIGITS) &&
        (!is_padded_address(word) || (next + 1 < words->count && ends_with_colon(word[1].text))))
        sample->period = words->items[next++].text;
    if (next < words->count && ends_with_colon(words->items[next].text))
        sample->event = words->items[next++].text;
    return next;
}

// A number before END is the period if it is padded like one. The first word loses one blank.
static size_t read_period_before(PerfSample *sample, const Words *words, size_t end)
{
    if (!end || !consists_of(words->items[end - 1].text, TEXT_DIGITS) ||
        words->items[end - 1].width + (end == 1) < PERIOD_WIDTH)
        return end;
    sample->period = words->items[end - 1].text;
    return end - 1;
}

PerfSample perf_line_sample(const char *line, size_t indent)
{
    PerfSample sample = {0};
    Words words;

    split(&words, line, indent);
    size_t head_end = find_time(&words), next;
    if (head_end < words.count) {
        sample.time = words.items[head_end].text;
        next = read_after_time(&sample, &words, head_end + 1);
    } else if ((head_end = find_event(&words)) < words.count) {
        sample.event = words.items[head_end].text;
        next = head_end + 1;
    } else {
        next = head_end = find_address(&words, 0);
    }
    if (!sample.time.start)
        head_end = read_period_before(&sample, &words, head_end);
    read_command_and_thread(&sample, &words, head_end);
    sample.event.length -= sample.event.start != NULL;

    size_t address = find_address(&words, next);
    if (address < words.count) {
        sample.frame = perf_line_frame(words.items[address].text.start);
    } else if (next + 1 < words.count) { // Text that was pasted somewhere has lost its padding.
        sample.frame = perf_line_frame(words.items[next].text.start);
    }
    return sample;
}
