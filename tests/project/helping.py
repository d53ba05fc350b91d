"""Finds every command of grindkit, and what its --help says."""

import functools
import re
import subprocess

from harness import GRINDKIT

TOOLS = ("memcheck-lite", "cachesim", "callcount")


@functools.cache
def all_help(*command):
    """The help of COMMAND and of each command below it, by the words that name them."""
    text = subprocess.check_output([GRINDKIT, *command, "--help"], text=True)
    found = {command: text}
    for name in re.findall(r"^  ([a-z][a-z-]*)  ", text.partition("\nExamples:")[0], re.M):
        found.update(all_help(*command, name))
    return found


def options_in(text):
    return re.findall(r"^  (--?[a-zA-Z][\w-]*)", text, re.M)


def examples_in(text):
    return re.findall(r"^  (grindkit .*)", text.partition("\nExamples:\n")[2], re.M)
