#include "tests/support/unit.h"

#include <errno.h>
#include <string.h>

#include "base/profile_syntax.h"

static Writer writer;

static struct Disk {
    char bytes[3 * WRITER_BUFFER_SIZE];
    size_t used, room;
} disk;

static int write_to_disk(void *context, const char *bytes, size_t length)
{
    struct Disk *target = context;

    if (length > target->room - target->used)
        return ENOSPC;
    memcpy(target->bytes + target->used, bytes, length);
    target->used += length;
    return 0;
}

static void start_with_room(size_t room)
{
    disk = (struct Disk){.room = room};
    writer_init(&writer, write_to_disk, &disk);
}

TEST(output_longer_than_the_buffer_arrives_in_order)
{
    size_t length = 2 * WRITER_BUFFER_SIZE + 1;

    start_with_room(length);
    for (size_t i = 0; i < length; i++)
        writer_number(&writer, i % 10);
    assert_int_equal(writer_flush(&writer), 0);
    assert_int_equal(disk.used, length);
    for (size_t i = 0; i < length; i++)
        assert_int_equal(disk.bytes[i], '0' + i % 10);
}

TEST(nothing_is_written_after_an_error)
{
    start_with_room(4);
    writer_text(&writer, "too long");
    assert_int_equal(writer_flush(&writer), ENOSPC);
    writer_text(&writer, "fits");
    assert_int_equal(writer_flush(&writer), ENOSPC);
    assert_int_equal(disk.used, 0);
}

TEST(a_name_cannot_break_a_profile_line)
{
    start_with_room(WRITER_BUFFER_SIZE);
    profile_write_format(&writer, "tool");
    profile_write_field(&writer, "fn=", "a\nb\rc");
    profile_write_counts(&writer, (uint64_t[]){0, 1ULL << 32}, 2);
    assert_int_equal(writer_flush(&writer), 0);
    assert_string_equal(disk.bytes, "desc: Format: grindkit tool 1\nfn=a b c\n 0 4294967296\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(output_longer_than_the_buffer_arrives_in_order),
        cmocka_unit_test(nothing_is_written_after_an_error),
        cmocka_unit_test(a_name_cannot_break_a_profile_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
