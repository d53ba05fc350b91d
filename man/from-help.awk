# Turns a --help text of grindkit into a man page. The environment has PAGE (grindkit-gate-check),
# SUMMARY, VERSION, DOCDIR and RELATED (other pages).

function escaped(text,    result, i, letter) {
    result = text ~ /^[.']/ ? "\\&" : ""
    for (i = 1; i <= length(text); i++) {
        letter = substr(text, i, 1)
        result = result (letter in escapes ? escapes[letter] : letter)
    }
    return result
}

function start_section(name) {
    if (name != section)
        print ".SH " name
    section = name
}

function print_synopsis(line) {
    sub(/^(usage:)? +/, "", line)
    match(line, /^[a-z][a-z |-]*[a-z]/)
    print "\\fB" escaped(substr(line, 1, RLENGTH)) "\\fR" escaped(substr(line, RLENGTH + 1))
    print ".br"
}

# Two spaces part a term from its meaning, which may also come on the next line.
function print_entry(line,    term, meaning) {
    term = substr(line, 3)
    if (match(term, /  +/)) {
        meaning = substr(term, RSTART + RLENGTH)
        term = substr(term, 1, RSTART - 1)
    }
    if (term != "") {
        match(term, /^[^= ]+/)
        print ".TP"
        print "\\fB" escaped(substr(term, 1, RLENGTH)) "\\fR" escaped(substr(term, RLENGTH + 1))
    }
    if (meaning != "")
        print escaped(meaning)
}

function print_example(line) {
    if (line ~ /^  # /)
        print ".PP\n" escaped(substr(line, 5)) ":"
    else
        print ".RS 4\n.EX\n" escaped(substr(line, 3)) "\n.EE\n.RE"
}

BEGIN {
    escapes["\\"] = "\\e"
    escapes["-"] = "\\-"
    escapes["'"] = "\\(aq"
    printf ".TH %s 1 \"\" \"Grindkit %s\" \"Grindkit\"\n", escaped(toupper(ENVIRON["PAGE"])),
           ENVIRON["VERSION"]
    print ".nh\n.ad l"
    start_section("NAME")
    print escaped(ENVIRON["PAGE"] " - " ENVIRON["SUMMARY"])
    start_section("SYNOPSIS")
}

section == "SYNOPSIS" && $0 == "" { start_section("DESCRIPTION"); next }
section == "SYNOPSIS" { print_synopsis($0); next }
$0 == "" { next }
/^[A-Z][a-z]+:$/ { start_section(toupper(substr($0, 1, length($0) - 1))); next }
section == "EXAMPLES" { print_example($0); next }
section == "DESCRIPTION" && /^  -/ { start_section("OPTIONS"); print "Defaults are in brackets." }
/^  / { print_entry($0); next }
{ print escaped($0) }

END {
    if (section != "EXAMPLES") {
        print "the help for " ENVIRON["PAGE"] " does not end with examples" | "cat >&2"
        exit 1
    }
    start_section("SEE ALSO")
    count = split(ENVIRON["RELATED"], related, " ")
    for (i = 1; i <= count; i++)
        print ".BR \\%" escaped(related[i]) " (1)" (i < count ? "," : "")
    print ".PP\nThe manual is in " escaped(ENVIRON["DOCDIR"]) "."
}
