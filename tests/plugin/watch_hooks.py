"""For gdb: runs a tool, and prints each hook with the first caller that is not ours.

The environment names the hooks, and the functions that are ours.
"""

import os

import gdb

OURS = set(os.environ["OUR_FUNCTIONS"].split())
REAL_FRAMES = gdb.NORMAL_FRAME, gdb.SIGTRAMP_FRAME


def caller():
    frame = gdb.newest_frame()
    while frame.type() not in REAL_FRAMES:
        frame = frame.older()
    return gdb.execute(f"info symbol {frame.older().pc() - 1}", to_string=True).split()[0]


def on_stop(event):
    for point in getattr(event, "breakpoints", []):
        if caller() not in OURS:
            print(f"\nreached {point.location.strip('*')} from {caller()}")
            point.enabled = False


for setting in ("handle all nostop noprint pass", "set follow-fork-mode child",
                "set startup-with-shell off"):
    gdb.execute(setting, to_string=True)
for hook in os.environ["HOOKS"].split():
    gdb.Breakpoint(f"*{hook}", internal=True)
gdb.events.stop.connect(on_stop)
gdb.execute("run")
while gdb.selected_inferior().pid:
    gdb.execute("continue")
