"""The order of elements that Valgrind's XML protocol prescribes, from version 4 on."""

import re

ANY_TIME = "error |errorcounts |all_heap_blocks_freed |leak_summary "

# The core writes a status at each exec and for each child that shares the document.
WHILE_RUNNING = "clientmsg |fatal_signal |status "

# By element, a pattern for the tags of its children. Each tag ends in a space.
CHILDREN = {
    "valgrindoutput": "protocolversion protocoltool preamble pid ppid tool (logfilequalifier )*"
                      f"(usercomment )?args ({ANY_TIME}|{WHILE_RUNNING})*status "
                      f"(heap_summary )?({ANY_TIME})*"
                      "(suppcounts )?(error_summary )?",  # -q leaves both out.
    "error": "unique tid (threadname )?kind (x?what ){1,2}stack (x?auxwhat |stack )*"
             "(suppression )?",
    "xwhat": "text (leakedbytes leakedblocks )?",
    "stack": "(frame )+",
    "frame": "ip (obj )?(fn )?(dir )?(file )?(line )?",
    "errorcounts": "(pair )*",
    "suppcounts": "(pair )*",
    "pair": "count (unique|name) ",
    "suppression": "sname skind (skaux )?(sframe )+rawtext ",
}


def check_protocol(root):
    for element in root.iter():
        tags = "".join(f"{child.tag} " for child in element)
        if not re.fullmatch(CHILDREN.get(element.tag, ".*"), tags):
            raise AssertionError(f"<{element.tag}> may not hold: {tags}")
