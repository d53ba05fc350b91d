"""Runs grindkit stat, and reads its JSON."""

import json

from harness import GRINDKIT, ProductTest


class StatTest(ProductTest):
    def stat(self, *arguments, program=GRINDKIT, **options):
        """Returns the rows by event. The rest is in self.document and self.errors."""
        result = self.execute(program, "stat", "--format=json", *arguments, **options)
        self.document, self.errors = json.loads(result.stdout), result.stderr
        self.notes = "\n".join(self.document["notes"])
        self.reading = "\n".join(self.document["rules_of_thumb"])
        return {row["event"]: row for row in self.document["events"]}


def column(rows, key):
    return {event: row[key] for event, row in rows.items() if row[key] is not None}


def report(*lines, subject="x"):
    """The plain output of perf stat."""
    return "\n".join([f" Performance counter stats for '{subject}':", *lines,
                      "  1.000000000 seconds time elapsed\n"])
