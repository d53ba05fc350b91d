"""Instructions, each with the precision that is due, as a table for programs/brute_force.c.

The operands arrive in rax, rdx and rcx, or in vector registers 0, 1 and 2. The first of them takes
the result.
"""

from typing import NamedTuple

SOUND, EXACT, COUNT, LANES, BRANCH, SETTLED_LANES = range(6)

REGISTERS = {8: ("al", "dl"), 16: ("ax", "dx"), 32: ("eax", "edx"), 64: ("rax", "rdx")}
SIZES = {8: "byte", 16: "word", 32: "dword", 64: "qword"}
LANE_BITS = {"b": 8, "w": 16, "d": 32, "q": 64}
CONDITIONS = "e ne b ae be a l ge le g s ns o no p np".split()


class Rule(NamedTuple):
    code: str
    precision: int
    lane_bits: int
    lanes: int = 1
    undefined_operands: int = 2
    constant: int = 0


def constants(chance, bits):
    """An instruction holds at most 32 bits, with a sign."""
    top = 1 << min(bits, 32) - 1
    power = 1 << chance.randrange(min(bits, 32) - 1)
    return [0, chance.choice([1, -1, top - 1, -top]), chance.choice([power, power - 1, -power]),
            chance.randrange(-top, top)]


def second_operands(chance, bits):
    """Each as its text, and the fields of a rule that uses it."""
    yield REGISTERS[bits][1], {}
    yield f"{SIZES[bits]} ptr [rdi + 32]", {}
    for constant in constants(chance, bits):
        yield constant, {"undefined_operands": 1, "constant": constant}


def masks_to_lowest_one(a, b, bits):
    """`x ^ (x - 1)` as compilers write it, and what only looks like it."""
    yield Rule(f"lea {b}, [rax - 1]; xor {a}, {b}", EXACT, bits)
    yield Rule(f"lea {a}, [rdx - 1]; xor {a}, {b}", EXACT, bits)
    for code in (f"lea {b}, [rax - 2]", f"lea {b}, [rax + 1]", f"lea {b}, [rdx - 1]",
                 "lea edx, [rax - 1]", f"lea {b}, [rax - 1]; shl {b}, 1",
                 f"lea {b}, [rax - 1]; and {a}, -9", f"lea {b}, [rax - 1]; movzx eax, ax",
                 f"lea {b}, [rax - 1]; movzx edx, dx"):
        yield Rule(f"{code}; xor {a}, {b}", SOUND, bits)


def arithmetic(chance):
    for bits, (a, b) in REGISTERS.items():
        for operand, fields in second_operands(chance, bits):
            for name in "and", "or", "xor", "add", "sub":
                yield Rule(f"{name} {a}, {operand}", EXACT, bits, **fields)
            for name in "adc", "sbb":
                yield Rule(f"bt ecx, 0; {name} {a}, {operand}", SOUND, bits, 1, 3)
        for code in (f"not {a}", f"neg {a}", f"inc {a}", f"dec {a}", f"xor {a}, {a}",
                     f"sub {a}, {a}", f"and {a}, {a}", f"or {a}, {a}", f"xchg {a}, {b}",
                     f"xadd {a}, {b}", f"bt ecx, 0; sbb {a}, {a}",
                     f"mov [rsi], rax; lock add [rsi], {b}; mov rax, [rsi]"):
            yield Rule(code, EXACT, bits)
        for code in (f"add {a}, {a}", f"mul {b}", f"imul {b}", f"mul {b}; mov rax, rdx",
                     f"imul {b}; mov rax, rdx"):
            yield Rule(code, SOUND, bits)
        if bits > 16:
            yield Rule(f"lea {a}, [rax + rdx]", EXACT, bits)
            yield Rule(f"lea {a}, [rax + 8 * rdx]", EXACT, bits)
            yield Rule(f"lea {a}, [rax + 2 * rax + 5]", SOUND, bits)
            yield from masks_to_lowest_one(a, b, bits)
        if bits > 8:
            for code in (f"imul {a}, {b}", f"imul {a}, {b}, 24", f"imul {a}, {b}, -3",
                         f"popcnt {a}, {b}"):
                yield Rule(code, SOUND, bits)
            # The divisor is odd and positive, so that nothing traps.
            divisor = "movzx ecx, dx; and ch, 127; or ecx, 1"
            c, extend = {16: ("cx", "cwd"), 32: ("ecx", "cdq"), 64: ("rcx", "cqo")}[bits]
            for result in "rax", "rdx":
                yield Rule(f"{divisor}; xor edx, edx; div {c}; mov rax, {result}", SOUND, bits)
                yield Rule(f"{divisor}; {extend}; idiv {c}; mov rax, {result}", SOUND, bits)


def shifts(chance):
    for bits, (a, b) in REGISTERS.items():
        amounts = "cl", 1, chance.randrange(2, bits - 1), bits - 1
        for amount in amounts:
            for name in "shl", "shr", "sar", "rol", "ror":
                yield Rule(f"{name} {a}, {amount}", EXACT, bits, undefined_operands=1)
            for name in "rcl", "rcr":
                yield Rule(f"bt edx, 0; {name} {a}, {amount}", SOUND, bits)
            for name in ("shld", "shrd") if bits >= 32 else ():
                yield Rule(f"{name} {a}, {b}, {amount}", EXACT, bits)
        for name in "shl", "shr", "sar", "rol", "ror":
            yield Rule(f"mov ecx, edx; {name} {a}, cl", SOUND, bits)


def conversions(_):
    for code in ("movzx eax, dl; movzx eax, dh; movzx eax, dx; movzx ax, dl; movsx ax, dl; "
                 "movsx eax, dl; movsx eax, dh; movsx eax, dx; movsx rax, dl; movsx rax, dx; "
                 "movsxd rax, edx; mov al, dl; mov ah, dl; mov al, dh; mov ax, dx; mov eax, edx; "
                 "cbw; cwde; cdqe; bswap eax; bswap rax; xchg al, ah; movsx eax, byte ptr [rdi]; "
                 "movzx eax, word ptr [rdi + 1]; movsxd rax, dword ptr [rdi + 3]; "
                 "bts rax, 9; btr eax, 9; btc rax, 40").split("; "):
        yield from (Rule(code, EXACT, bits) for bits in (16, 64))
    for bits, extend in (16, "cwd"), (32, "cdq"), (64, "cqo"):
        yield Rule(f"{extend}; mov rax, rdx", EXACT, bits)


def tested(code, condition):
    return f"{code}; set{condition} al; movzx eax, al"


def in_another_block(code):
    """The flags outlive their block, so VEX cannot know what set them."""
    return f"lea r8, [rip + 2f]; {code}; jmp r8; 2: nop"


def comparisons(chance):
    for bits, (a, _) in REGISTERS.items():
        for name in "cmp", "test":
            operands = [*second_operands(chance, bits), (a, {"undefined_operands": 1})]
            for operand, fields in operands[:-1] if name == "cmp" else operands:
                for condition in CONDITIONS:
                    compare = f"{name} {a}, {operand}"
                    if name == "cmp" and condition in ("p", "np", "o", "no"):
                        if not fields:
                            yield Rule(tested(compare, condition), SOUND, bits)
                    elif fields.get("constant") and chance.random() < 0.5:
                        continue
                    elif chance.random() < 0.7:
                        yield Rule(tested(compare, condition), EXACT, bits, **fields)
                    else:
                        yield Rule(f"{compare}; mov eax, 0; j{condition} 1f; inc eax; 1:", BRANCH,
                                   bits, **fields)


def flags(chance):
    conditions = "e ne b be s o l le p".split()
    but_parity = " ".join(conditions[:-1])
    for bits, (a, b) in REGISTERS.items():
        # Each with the conditions that are exact within its block, and in a later one. VEX
        # computes some overflows and carries in line, from values that depend on each other.
        for code, near, far in [
            (f"add {a}, {b}", "e ne s", but_parity),
            (f"add {a}, 3", "e ne s", but_parity),
            (f"sub {a}, {b}", "e ne b be s l le", but_parity),
            (f"neg {a}", "e ne b be s l le", but_parity),
            (f"and {a}, {b}", but_parity + " p", but_parity + " p"),
            (f"inc {a}", "b s", "b s"),
            (f"dec {a}", "b s", "b s"),
            (f"shl {a}, 1", but_parity + " p", but_parity + " p"),
            (f"shr {a}, 1", "e ne b be s o l p", "e ne b be s o l p"),
            (f"sar {a}, 1", "e ne b be s", "e ne b be s"),
            (f"stc; adc {a}, {b}", "", ""),
            (f"stc; sbb {a}, {b}", "", ""),
        ]:
            for setter, exact in (f"clc; {code}", near), (in_another_block(f"clc; {code}"), far):
                for condition in conditions:
                    precision = EXACT if condition in exact.split() else SOUND
                    if condition == "e" or chance.random() < 0.4:
                        yield Rule(tested(setter, condition), precision, bits)
        for name in "shl", "shr", "sar":
            yield Rule(tested(f"or ecx, 1; {name} {a}, cl", "e"), EXACT, bits)
            unknown_count = f"mov ecx, edx; and ecx, 1; test {a}, {a}; {name} {a}, cl"
            yield Rule(tested(in_another_block(unknown_count), "b"), SOUND, bits)
        yield Rule(f"cmp {a}, {b}; pushf; pop rax; and eax, 0x8c1", EXACT, bits)
        yield Rule(f"cmp {a}, {b}; pushf; pop rax; and eax, 0x8d5", SOUND, bits)
        yield Rule(in_another_block(f"cmp {a}, {b}") + "; mov eax, 0; adc eax, 0", EXACT, bits)


def selections(_):
    for bits in 16, 32, 64:
        a, b = REGISTERS[bits]
        for condition in "e", "ne", "s", "a":
            yield Rule(f"cmp ecx, 0; cmov{condition} {a}, {b}", EXACT, bits)
            yield Rule(f"cmp {a}, {b}; cmov{condition} {a}, {b}", SOUND, bits)
        for name in "bsf", "bsr":
            yield Rule(f"mov rdx, rax; mov eax, 99; {name} {a}, {b}", COUNT, bits, 1, 1)


def bit_manipulation(_):
    for bits in 16, 32, 64:
        a = REGISTERS[bits][0]
        for name in "lzcnt", "tzcnt":
            yield Rule(f"{name} {a}, {a}; movzx eax, ax", COUNT, bits, undefined_operands=1)
        yield Rule(f"movbe {a}, [rdi + 32]", EXACT, bits)
    for bits in 32, 64:
        a, b = REGISTERS[bits]
        yield Rule(f"andn {a}, {a}, {b}", EXACT, bits)
        yield Rule(f"rorx {a}, {b}, 13", EXACT, bits)
        for name in "shlx", "shrx", "sarx":
            yield Rule(f"{name} {a}, {a}, {b}", EXACT, bits, undefined_operands=1)
        for name in "shlx", "bzhi", "bextr", "pdep", "pext", "mulx":
            yield Rule(f"{name} {a}, {a}, {b}", SOUND, bits)
        for name in "blsi", "blsr", "blsmsk":
            yield Rule(f"{name} {a}, {b}", SOUND if name == "blsr" else EXACT, bits)
            for condition in "e", "b", "be", "le":
                yield Rule(tested(in_another_block(f"{name} {a}, {b}"), condition), SOUND, bits)
        yield Rule(tested(in_another_block(f"andn {a}, {a}, {b}"), "le"), EXACT, bits)


# Lines of a precision, the bits of a lane, and instructions. With the lanes as letters, each is
# also the end of a name. A suffix of "!" keeps the second operand defined, "<" also keeps it small,
# ":" adds a constant, and "/" marks an instruction with one source.
VECTOR_INSTRUCTIONS = [
    (EXACT, "bwdq", "pcmpeq pcmpgt"),
    (EXACT, "wdq", "psll< psrl<"),
    (EXACT, "wd", "psra<"),
    (EXACT, 8, "pand pandn por pxor punpcklbw punpckhbw pshufb! palignr: pmovzxbw/ pmovsxbw/ "
               "pmovzxbd/ pmovsxbd/"),
    (EXACT, 16, "punpcklwd punpckhwd pshuflw/: pshufhw/: pblendw: pmovzxwd/ pmovsxwd/"),
    (EXACT, 32, "andps andnps orps xorps punpckldq punpckhdq unpcklps unpckhps pshufd/: shufps: "
                "blendps: movshdup/ movsldup/ pmovzxdq/ pmovsxdq/"),
    (EXACT, 64, "andpd xorpd punpcklqdq punpckhqdq unpcklpd unpckhpd shufpd: blendpd: movddup/"),
    (LANES, "bwdq", "padd psub"),
    (LANES, "bw", "padds paddus psubs psubus pavg"),
    (SETTLED_LANES, "bwd", "pminu pmins pmaxu pmaxs"),
    (LANES, "bwd", "pabs/ psign"),
    (LANES, 16, "pmullw pmulhw pmulhuw pmulhrsw pmaddubsw"),
    (LANES, 32, "pmulld addps subps mulps divps minps maxps sqrtps/ rcpps/ cmpltps "
                "cmpeqps cmpunordps cvtdq2ps/ cvttps2dq/ addsubps"),
    (LANES, 64, "pmuludq pmuldq psadbw addpd subpd mulpd divpd minpd maxpd sqrtpd/ cmplepd"),
    (SOUND, "wdq", "psll psrl"),
    (SOUND, 8, "pshufb mpsadbw:"),
    (SOUND, 16, "packsswb packuswb phaddw phsubsw"),
    (SOUND, 32, "pmaddwd packssdw packusdw phaddd haddps dpps:"),
]
CONSTANT_LIMITS = {"palignr:": 32, "shufpd:": 4, "blendpd:": 4, "blendps:": 16}


def vector_forms(chance, register):
    """VECTOR_INSTRUCTIONS as SSE for "xmm", and as AVX2 for "ymm"."""
    is_wide = register == "ymm"
    for precision, lanes, entries in VECTOR_INSTRUCTIONS:
        endings = {"": lanes} if isinstance(lanes, int) else {x: LANE_BITS[x] for x in lanes}
        for entry, ending in ((entry, ending) for entry in entries.split() for ending in endings):
            name, bits = "v" * is_wide + entry.rstrip("!<:/") + ending, endings[ending]
            targets = f"{register}0, " * (2 if is_wide and "/" not in entry else 1)
            source = "xmm1" if name.lstrip("v")[:4] in ("psll", "psrl", "psra", "pmov") else \
                f"{register}1"
            shape = precision, bits, (256 if is_wide else 128) // bits
            if "<" in entry:
                yield Rule(f"{name} {targets}{chance.randrange(1, bits)}", *shape, 1)
                yield Rule(f"and edx, 71; movd xmm1, edx; {name} {targets}xmm1", *shape, 1)
            elif ":" in entry:
                limit = CONSTANT_LIMITS.get(entry, 256)
                yield Rule(f"{name} {targets}{source}, {chance.randrange(limit)}", *shape)
            else:
                yield Rule(f"{name} {targets}{source}", *shape, 1 if "!" in entry else 2)


def vector_rules(register_bits, table):
    for precision, bits, undefined_operands, codes in table:
        for code in codes:
            yield Rule(code, precision, bits, register_bits // bits, undefined_operands)


def in_mmx(names):
    return [f"movq mm3, rax; movq mm6, rdx; {name} mm3, mm6; movq2dq xmm0, mm3; emms"
            for name in names.split()]


def sse(chance):
    yield from vector_forms(chance, "xmm")
    to_vector = "; movq xmm0, rax"
    yield from vector_rules(128, [
        (EXACT, 8, 2, ["pmovmskb eax, xmm0" + to_vector, "pslldq xmm0, 3", "psrldq xmm0, 9",
                       "pcmpeqb xmm0, xmm1; pmovmskb eax, xmm0" + to_vector, "pxor xmm0, xmm0",
                       "pcmpeqb xmm0, xmm0", "pinsrb xmm0, edx, 5", "pinsrw xmm0, edx, 3",
                       "pextrb eax, xmm0, 9" + to_vector, "pextrw eax, xmm0, 2" + to_vector]),
        (EXACT, 32, 2, ["movmskps eax, xmm0" + to_vector, "movss xmm0, xmm1", "movd xmm0, edx",
                        "pinsrd xmm0, edx, 2", "insertps xmm0, xmm1, 0x61", "pcmpeqd xmm0, xmm0",
                        "xorps xmm0, xmm0"]),
        (EXACT, 64, 2, ["movmskpd eax, xmm0" + to_vector, "movsd xmm0, xmm1", "movq xmm0, xmm1",
                        "movhlps xmm0, xmm1", "movlhps xmm0, xmm1", "pinsrq xmm0, rdx, 1",
                        tested("ptest xmm0, xmm0", "e") + to_vector,
                        *(tested("ptest xmm0, xmm1", flag) + to_vector for flag in "ec")]),
        (EXACT, 8, 2, in_mmx("pand pandn por pcmpeqb pcmpgtb")),
        (SETTLED_LANES, 8, 2, in_mmx("pminub pmaxub")),
        (SETTLED_LANES, 16, 2, in_mmx("pminsw pmaxsw")),
        (LANES, 32, 2, [f"{name} xmm0, xmm1" for name in
                        "addss mulss divss minss sqrtss cmpltss".split()]),
        (LANES, 64, 2, [f"{name} xmm0, xmm1" for name in
                        "addsd mulsd divsd maxsd sqrtsd cmpeqsd cvtsd2ss cvtss2sd".split()]),
        (LANES, 64, 2, ["cvtsi2sd xmm0, rdx", "roundpd xmm0, xmm1, 1"]),
        (SOUND, 64, 2, ["cvttsd2si rax, xmm0" + to_vector, "cvtps2pd xmm0, xmm1",
                        "cvtpd2ps xmm0, xmm1", "ucomisd xmm0, xmm1; seta al" + to_vector,
                        "phminposuw xmm0, xmm1",
                        "fld qword ptr [rdi]; fadd qword ptr [rdi + 32]; fstp qword ptr [rsi]; "
                        "movq xmm0, [rsi]", "fld tbyte ptr [rdi]; fstp qword ptr [rsi]; "
                        "movq xmm0, [rsi]", "crc32 rax, rdx" + to_vector]),
        (SOUND, 8, 3, ["pblendvb xmm1, xmm2; movdqa xmm0, xmm1", "aesenc xmm0, xmm1",
                       "pclmulqdq xmm0, xmm1, 1", "pcmpistri xmm0, xmm1, 0x0c; movd xmm0, ecx"]),
    ])


def avx2(chance):
    yield from vector_forms(chance, "ymm")
    to_vector = "; vmovq xmm0, rax"
    yield from vector_rules(256, [
        (EXACT, 8, 2, ["vpmovmskb eax, ymm0" + to_vector, "vpslldq ymm0, ymm1, 5",
                       "vpcmpeqb ymm0, ymm0, ymm1; vpmovmskb eax, ymm0" + to_vector,
                       "vpsrldq ymm0, ymm1, 11", "vpbroadcastb ymm0, xmm1", "vzeroupper",
                       "vpxor ymm0, ymm1, ymm1", "vpblendvb ymm0, ymm0, ymm1, ymm2"]),
        (EXACT, 32, 2, ["vmovmskps eax, ymm0" + to_vector, "vpbroadcastd ymm0, xmm1",
                        "vpblendd ymm0, ymm0, ymm1, 0x5c", "vpermd ymm0, ymm2, ymm1",
                        "vpermilps ymm0, ymm1, ymm2", "vpsllvd ymm0, ymm1, ymm2",
                        "vpsravd ymm0, ymm1, ymm2"]),
        (EXACT, 64, 2, ["vpermq ymm0, ymm1, 0x4b", "vperm2i128 ymm0, ymm0, ymm1, 0x21",
                        "vinserti128 ymm0, ymm0, xmm1, 1", "vextracti128 xmm0, ymm1, 1",
                        "vpsrlvq ymm0, ymm1, ymm2"]),
        (SETTLED_LANES, 8, 2, ["vpminub ymm0, ymm0, [rdi + 32]", "vpmaxsb xmm0, xmm1, [rdi]"]),
        (LANES, 32, 3, ["vfmadd231ps ymm0, ymm1, ymm2", "vblendvps ymm0, ymm0, ymm1, ymm2"]),
        (LANES, 64, 3, ["vfnmsub132pd ymm0, ymm1, ymm2"]),
        (SOUND, 32, 3, ["vpermd ymm0, ymm1, ymm2", "vpermilps ymm0, ymm1, ymm2",
                        "vpsllvd ymm0, ymm1, ymm2"]),
        (EXACT, 32, 2, [tested(f"{name} {register}0, {register}1", flag) + to_vector
                        for name in ("vptest", "vtestps", "vtestpd")
                        for register in ("xmm", "ymm") for flag in "ec"]),
    ])


def function_of(rule):
    load = "mov rax, [rdi]; mov rdx, [rdi + 32]; mov rcx, [rdi + 64]"
    if rule.lanes == 1:
        return f"{load}; {rule.code}; mov [rsi], rax; ret"
    move, register = ("vmovdqu", "ymm") if rule.lanes * rule.lane_bits > 128 else ("movdqu", "xmm")
    vectors = "; ".join(f"{move} {register}{n}, [rdi + {32 * n}]" for n in range(3))
    return f"{load}; {vectors}; {rule.code}; {move} [rsi], {register}0; ret"


def assembly(rules):
    lines = [".intel_syntax noprefix", '.section .note.GNU-stack, ""', ".text"]
    lines += [f"rule{n}: {function_of(rule)}" for n, rule in enumerate(rules)]
    lines += [".data", *(f'name{n}: .asciz "{rule.code}"' for n, rule in enumerate(rules))]
    lines += [".balign 8", ".globl rules, rules_end", "rules:"]
    lines += [f".quad name{n}, rule{n}, {', '.join(map(str, rule[1:]))}"
              for n, rule in enumerate(rules)]
    return "\n".join([*lines, "rules_end:", ""])
