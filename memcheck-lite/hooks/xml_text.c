// Keeps the XML well formed. The core escapes only some of the program's text, and none of the
// bytes that XML cannot hold: control characters, and what is not UTF-8. Those become U+FFFD.
#include "base/text.h"
#include "plugin/hooks/hook.h"

enum { LONGEST_FORMAT = 200, WINDOW = 8 };

typedef void Sender(HChar character, void *destination);

// What the core's printf sends to.
typedef struct {
    HChar pending[512];
    Int length;
    OutputSink *sink;
} PrintBuffer;

// What one call of the core's printf writes.
typedef enum {
    CONTENT_MARKUP,
    CONTENT_MESSAGE,  // The program's, of which the core has escaped a part.
    CONTENT_VERBATIM, // Within a CDATA section.
} Content;

typedef struct {
    void *destination;
    Content content;
    char window[WINDOW + 1]; // What has yet to be sent.
    size_t length;
} Filter;

static Sender *send_to_buffer;
static bool is_probing;

static bool is_xml_character(uint32_t code)
{
    return code < ' ' ? text_has("\t\n\r", (char)code) : code != 0xfffe && code != 0xffff;
}

// NULL if the character at TEXT may stand as it is.
static const char *escape_for(Content content, const char *text)
{
    if (content == CONTENT_VERBATIM)
        return text_after(text, "]]>") ? "]]]><![CDATA[" : NULL;
    if (content == CONTENT_MARKUP || text_starts_with_any(text, TEXTS("&amp;", "&lt;", "&gt;")))
        return NULL;
    return *text == '&' ? "&amp;" : *text == '<' ? "&lt;" : *text == '>' ? "&gt;" : NULL;
}

static void send_first_character(Filter *filter)
{
    uint32_t code;
    size_t length = text_read_character(filter->window, &code);
    const char *escape = length && is_xml_character(code)
                             ? escape_for(filter->content, filter->window)
                             : "\xef\xbf\xbd";

    length = max_u64(length, 1);
    for (size_t i = 0; escape ? escape[i] != '\0' : i < length; i++)
        send_to_buffer((escape ? escape : filter->window)[i], filter->destination);
    filter->length -= length;
    VG_(memmove)(filter->window, filter->window + length, filter->length + 1);
}

static void send_to_filter(HChar character, void *destination)
{
    Filter *filter = destination;

    filter->window[filter->length++] = character;
    filter->window[filter->length] = '\0';
    if (filter->length == WINDOW)
        send_first_character(filter);
}

// Whether the %s at PLACE is for text: all of an element, or a part of a sentence whose tags are
// the first and the last argument. The user's comment is meant to be markup.
static bool stands_for_text(const char *format, const char *place)
{
    if (place == format || text_after(format, "<usercomment>"))
        return false;
    if (place[-1] == '>' && text_after(place, "%s</"))
        return true;
    return text_after(format, "%s") && text_is_letter(format[2]) && VG_(strstr)(place + 1, "%s");
}

// The core's %pS escapes its string.
static const char *mend_format(const char *format, char *mended)
{
    char *end = mended;

    if (text_length(format) > LONGEST_FORMAT)
        return format;
    for (const char *next = format; *next; next++) {
        *end++ = *next;
        if (text_after(next, "%s") && stands_for_text(format, next)) {
            *end++ = 'p';
            *end++ = 'S';
            next++;
        }
    }
    *end = '\0';
    return mended;
}

static bool goes_to_xml(Sender *send, const PrintBuffer *buffer)
{
    if (is_probing) {
        send_to_buffer = send;
        tl_assert(buffer->sink == &VG_(xml_output_sink));
        return false;
    }
    if (!send_to_buffer) {
        is_probing = true;
        VG_(printf_xml)("%s", "");
        is_probing = false;
    }
    return send == send_to_buffer && buffer->sink == &VG_(xml_output_sink);
}

// All of the core's formatting comes through here.
HOOK(UInt, vgPlain_debugLog_vprintf, Sender *send, void *destination, const HChar *format,
     va_list arguments)
{
    static Content next_content;

    if (!VG_(clo_xml) || !goes_to_xml(send, destination))
        return __real_vgPlain_debugLog_vprintf(send, destination, format, arguments);

    Filter filter = {destination, .content = next_content};
    char mended[2 * LONGEST_FORMAT];
    if (filter.content == CONTENT_MARKUP)
        format = mend_format(format, mended);
    next_content = filter.content != CONTENT_MARKUP     ? CONTENT_MARKUP
                   : text_equals(format, "  <text>")    ? CONTENT_MESSAGE
                   : text_equals(format, "<![CDATA[\n") ? CONTENT_VERBATIM
                                                        : CONTENT_MARKUP;
    UInt count = __real_vgPlain_debugLog_vprintf(send_to_filter, &filter, format, arguments);
    while (filter.length)
        send_first_character(&filter);
    return count;
}
