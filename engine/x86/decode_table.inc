// Do not edit: scripts/make-decode-table writes this from what Zydis knows.
// decode_table.h explains the format.

static const Choice first_choices[MAP_COUNT][256] = {
    [MAP_PLAIN][0x00] = LIST(BY_MODE, 0), // add
    [MAP_PLAIN][0x01] = LIST(BY_MODE, 6), // add
    [MAP_PLAIN][0x02] = LIST(BY_MODE, 8), // add
    [MAP_PLAIN][0x03] = LIST(BY_MODE, 14), // add
    [MAP_PLAIN][0x04] = ROW(13), // add
    [MAP_PLAIN][0x05] = LIST(BY_SIZE, 16), // add
    [MAP_PLAIN][0x08] = LIST(BY_MODE, 0), // or
    [MAP_PLAIN][0x09] = LIST(BY_MODE, 6), // or
    [MAP_PLAIN][0x0a] = LIST(BY_MODE, 8), // or
    [MAP_PLAIN][0x0b] = LIST(BY_MODE, 14), // or
    [MAP_PLAIN][0x0c] = ROW(13), // or
    [MAP_PLAIN][0x0d] = LIST(BY_SIZE, 16), // or
    [MAP_PLAIN][0x10] = LIST(BY_MODE, 20), // adc
    [MAP_PLAIN][0x11] = LIST(BY_MODE, 26), // adc
    [MAP_PLAIN][0x12] = LIST(BY_MODE, 28), // adc
    [MAP_PLAIN][0x13] = LIST(BY_MODE, 34), // adc
    [MAP_PLAIN][0x14] = ROW(28), // adc
    [MAP_PLAIN][0x15] = LIST(BY_SIZE, 36), // adc
    [MAP_PLAIN][0x18] = LIST(BY_MODE, 20), // sbb
    [MAP_PLAIN][0x19] = LIST(BY_MODE, 26), // sbb
    [MAP_PLAIN][0x1a] = LIST(BY_MODE, 28), // sbb
    [MAP_PLAIN][0x1b] = LIST(BY_MODE, 34), // sbb
    [MAP_PLAIN][0x1c] = ROW(28), // sbb
    [MAP_PLAIN][0x1d] = LIST(BY_SIZE, 36), // sbb
    [MAP_PLAIN][0x20] = LIST(BY_MODE, 0), // and
    [MAP_PLAIN][0x21] = LIST(BY_MODE, 6), // and
    [MAP_PLAIN][0x22] = LIST(BY_MODE, 8), // and
    [MAP_PLAIN][0x23] = LIST(BY_MODE, 14), // and
    [MAP_PLAIN][0x24] = ROW(13), // and
    [MAP_PLAIN][0x25] = LIST(BY_SIZE, 16), // and
    [MAP_PLAIN][0x28] = LIST(BY_MODE, 0), // sub
    [MAP_PLAIN][0x29] = LIST(BY_MODE, 44), // sub
    [MAP_PLAIN][0x2a] = LIST(BY_MODE, 8), // sub
    [MAP_PLAIN][0x2b] = LIST(BY_MODE, 50), // sub
    [MAP_PLAIN][0x2c] = ROW(13), // sub
    [MAP_PLAIN][0x2d] = LIST(BY_SIZE, 16), // sub
    [MAP_PLAIN][0x30] = LIST(BY_MODE, 0), // xor
    [MAP_PLAIN][0x31] = LIST(BY_MODE, 44), // xor
    [MAP_PLAIN][0x32] = LIST(BY_MODE, 8), // xor
    [MAP_PLAIN][0x33] = LIST(BY_MODE, 50), // xor
    [MAP_PLAIN][0x34] = ROW(13), // xor
    [MAP_PLAIN][0x35] = LIST(BY_SIZE, 16), // xor
    [MAP_PLAIN][0x38] = LIST(BY_MODE, 52), // cmp
    [MAP_PLAIN][0x39] = LIST(BY_MODE, 58), // cmp
    [MAP_PLAIN][0x3a] = LIST(BY_MODE, 52), // cmp
    [MAP_PLAIN][0x3b] = LIST(BY_MODE, 58), // cmp
    [MAP_PLAIN][0x3c] = ROW(39), // cmp
    [MAP_PLAIN][0x3d] = LIST(BY_SIZE, 60), // cmp
    [MAP_PLAIN][0x50] = ROW(42), // push
    [MAP_PLAIN][0x51] = ROW(42), // push
    [MAP_PLAIN][0x52] = ROW(42), // push
    [MAP_PLAIN][0x53] = ROW(42), // push
    [MAP_PLAIN][0x54] = ROW(42), // push
    [MAP_PLAIN][0x55] = ROW(42), // push
    [MAP_PLAIN][0x56] = ROW(42), // push
    [MAP_PLAIN][0x57] = ROW(42), // push
    [MAP_PLAIN][0x58] = LIST(BY_SIZE, 64), // pop
    [MAP_PLAIN][0x59] = LIST(BY_SIZE, 64), // pop
    [MAP_PLAIN][0x5a] = LIST(BY_SIZE, 64), // pop
    [MAP_PLAIN][0x5b] = LIST(BY_SIZE, 64), // pop
    [MAP_PLAIN][0x5c] = LIST(BY_SIZE, 64), // pop
    [MAP_PLAIN][0x5d] = LIST(BY_SIZE, 64), // pop
    [MAP_PLAIN][0x5e] = LIST(BY_SIZE, 64), // pop
    [MAP_PLAIN][0x5f] = LIST(BY_SIZE, 64), // pop
    [MAP_PLAIN][0x63] = LIST(BY_MODE, 76), // movsxd
    [MAP_PLAIN][0x68] = LIST(BY_SIZE, 78), // push
    [MAP_PLAIN][0x69] = LIST(BY_MODE, 90), // imul
    [MAP_PLAIN][0x6a] = ROW(56), // push
    [MAP_PLAIN][0x6b] = LIST(BY_MODE, 100), // imul
    [MAP_PLAIN][0x70] = LIST(BY_SIZE, 102), // jo
    [MAP_PLAIN][0x71] = LIST(BY_SIZE, 102), // jno
    [MAP_PLAIN][0x72] = LIST(BY_SIZE, 106), // jb
    [MAP_PLAIN][0x73] = LIST(BY_SIZE, 106), // jnb
    [MAP_PLAIN][0x74] = LIST(BY_SIZE, 110), // jz
    [MAP_PLAIN][0x75] = LIST(BY_SIZE, 110), // jnz
    [MAP_PLAIN][0x76] = LIST(BY_SIZE, 114), // jbe
    [MAP_PLAIN][0x77] = LIST(BY_SIZE, 114), // jnbe
    [MAP_PLAIN][0x78] = LIST(BY_SIZE, 118), // js
    [MAP_PLAIN][0x79] = LIST(BY_SIZE, 118), // jns
    [MAP_PLAIN][0x7a] = LIST(BY_SIZE, 122), // jp
    [MAP_PLAIN][0x7b] = LIST(BY_SIZE, 122), // jnp
    [MAP_PLAIN][0x7c] = LIST(BY_SIZE, 126), // jl
    [MAP_PLAIN][0x7d] = LIST(BY_SIZE, 126), // jnl
    [MAP_PLAIN][0x7e] = LIST(BY_SIZE, 130), // jle
    [MAP_PLAIN][0x7f] = LIST(BY_SIZE, 130), // jnle
    [MAP_PLAIN][0x80] = LIST(BY_MODE, 150), // adc add and cmp or sbb sub xor
    [MAP_PLAIN][0x81] = LIST(BY_MODE, 192), // adc add and cmp or sbb sub xor
    [MAP_PLAIN][0x83] = LIST(BY_MODE, 222), // adc add and cmp or sbb sub xor
    [MAP_PLAIN][0x84] = LIST(BY_MODE, 52), // test
    [MAP_PLAIN][0x85] = LIST(BY_MODE, 58), // test
    [MAP_PLAIN][0x86] = LIST(BY_MODE, 224), // xchg
    [MAP_PLAIN][0x87] = LIST(BY_MODE, 230), // xchg
    [MAP_PLAIN][0x88] = LIST(BY_MODE, 232), // mov
    [MAP_PLAIN][0x89] = LIST(BY_MODE, 242), // mov
    [MAP_PLAIN][0x8a] = LIST(BY_MODE, 244), // mov
    [MAP_PLAIN][0x8b] = LIST(BY_MODE, 250), // mov
    [MAP_PLAIN][0x8d] = LIST(BY_MODE, 256), // lea
    [MAP_PLAIN][0x8f] = LIST(BY_MODE, 282), // pop
    [MAP_PLAIN][0x90] = LIST(BY_PREFIX, 286), // nop pause xchg
    [MAP_PLAIN][0x91] = ROW(127), // xchg
    [MAP_PLAIN][0x92] = ROW(127), // xchg
    [MAP_PLAIN][0x93] = ROW(127), // xchg
    [MAP_PLAIN][0x94] = ROW(127), // xchg
    [MAP_PLAIN][0x95] = ROW(127), // xchg
    [MAP_PLAIN][0x96] = ROW(127), // xchg
    [MAP_PLAIN][0x97] = ROW(127), // xchg
    [MAP_PLAIN][0x98] = ROW(129), // cbw cdqe cwde
    [MAP_PLAIN][0x99] = LIST(BY_SIZE, 290), // cdq cqo cwd
    [MAP_PLAIN][0x9b] = ROW(132), // fwait
    [MAP_PLAIN][0x9c] = ROW(133), // pushf pushfq
    [MAP_PLAIN][0x9d] = LIST(BY_SIZE, 294), // popf popfq
    [MAP_PLAIN][0x9e] = ROW(136), // sahf
    [MAP_PLAIN][0x9f] = ROW(137), // lahf
    [MAP_PLAIN][0xa0] = ROW(138), // mov
    [MAP_PLAIN][0xa1] = LIST(BY_SIZE, 298), // mov
    [MAP_PLAIN][0xa2] = ROW(142), // mov
    [MAP_PLAIN][0xa3] = LIST(BY_SIZE, 302), // mov
    [MAP_PLAIN][0xa4] = LIST(BY_PREFIX, 306), // movsb
    [MAP_PLAIN][0xa5] = LIST(BY_PREFIX, 318), // movsd movsq movsw
    [MAP_PLAIN][0xa6] = LIST(BY_PREFIX, 322), // cmpsb
    [MAP_PLAIN][0xa7] = LIST(BY_PREFIX, 338), // cmpsd cmpsq cmpsw
    [MAP_PLAIN][0xa8] = ROW(39), // test
    [MAP_PLAIN][0xa9] = LIST(BY_SIZE, 60), // test
    [MAP_PLAIN][0xaa] = LIST(BY_PREFIX, 342), // stosb
    [MAP_PLAIN][0xab] = LIST(BY_PREFIX, 354), // stosd stosq stosw
    [MAP_PLAIN][0xac] = LIST(BY_PREFIX, 358), // lodsb
    [MAP_PLAIN][0xad] = LIST(BY_PREFIX, 370), // lodsd lodsq lodsw
    [MAP_PLAIN][0xae] = LIST(BY_PREFIX, 374), // scasb
    [MAP_PLAIN][0xaf] = LIST(BY_PREFIX, 390), // scasd scasq scasw
    [MAP_PLAIN][0xb0] = ROW(194), // mov
    [MAP_PLAIN][0xb1] = ROW(194), // mov
    [MAP_PLAIN][0xb2] = ROW(194), // mov
    [MAP_PLAIN][0xb3] = ROW(194), // mov
    [MAP_PLAIN][0xb4] = ROW(194), // mov
    [MAP_PLAIN][0xb5] = ROW(194), // mov
    [MAP_PLAIN][0xb6] = ROW(194), // mov
    [MAP_PLAIN][0xb7] = ROW(194), // mov
    [MAP_PLAIN][0xb8] = LIST(BY_SIZE, 394), // mov
    [MAP_PLAIN][0xb9] = LIST(BY_SIZE, 394), // mov
    [MAP_PLAIN][0xba] = LIST(BY_SIZE, 394), // mov
    [MAP_PLAIN][0xbb] = LIST(BY_SIZE, 394), // mov
    [MAP_PLAIN][0xbc] = LIST(BY_SIZE, 394), // mov
    [MAP_PLAIN][0xbd] = LIST(BY_SIZE, 394), // mov
    [MAP_PLAIN][0xbe] = LIST(BY_SIZE, 394), // mov
    [MAP_PLAIN][0xbf] = LIST(BY_SIZE, 394), // mov
    [MAP_PLAIN][0xc0] = LIST(BY_MODE, 414), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xc1] = LIST(BY_MODE, 456), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xc2] = LIST(BY_SIZE, 458), // ret
    [MAP_PLAIN][0xc3] = LIST(BY_SIZE, 462), // ret
    [MAP_PLAIN][0xc6] = LIST(BY_MODE, 482), // mov
    [MAP_PLAIN][0xc7] = LIST(BY_MODE, 508), // mov
    [MAP_PLAIN][0xc8] = ROW(231), // enter
    [MAP_PLAIN][0xc9] = ROW(232), // leave
    [MAP_PLAIN][0xd0] = LIST(BY_MODE, 526), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd1] = LIST(BY_MODE, 556), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd2] = LIST(BY_MODE, 574), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd3] = LIST(BY_MODE, 604), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd7] = ROW(269), // xlat
    [MAP_PLAIN][0xd8] = LIST(BY_MODE, 606), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [MAP_PLAIN][0xd9] = LIST(BY_MODE, 656), // f2xm1 fabs fchs fcos fdecstp fincstp fld fld1 and 29 more
    [MAP_PLAIN][0xda] = LIST(BY_MODE, 674), // fcmovb fcmovbe fcmove fcmovu fiadd ficom ficomp fidiv and 5 more
    [MAP_PLAIN][0xdb] = LIST(BY_MODE, 700), // fcmovnb fcmovnbe fcmovne fcmovnu fcomi fdisi8087_nop feni8087_nop fild and 9 more
    [MAP_PLAIN][0xdc] = LIST(BY_MODE, 702), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [MAP_PLAIN][0xdd] = LIST(BY_MODE, 728), // ffree fisttp fld fnsave fnstsw frstor fst fstp and 3 more
    [MAP_PLAIN][0xde] = LIST(BY_MODE, 738), // faddp fcomp fcompp fdivp fdivrp fiadd ficom ficomp and 8 more
    [MAP_PLAIN][0xdf] = LIST(BY_MODE, 764), // fbld fbstp fcomip ffreep fild fist fistp fisttp and 4 more
    [MAP_PLAIN][0xe0] = LIST(BY_SIZE, 766), // loopne
    [MAP_PLAIN][0xe1] = LIST(BY_SIZE, 766), // loope
    [MAP_PLAIN][0xe2] = LIST(BY_SIZE, 770), // loop
    [MAP_PLAIN][0xe3] = LIST(BY_SIZE, 774), // jrcxz
    [MAP_PLAIN][0xe8] = LIST(BY_SIZE, 778), // call
    [MAP_PLAIN][0xe9] = LIST(BY_SIZE, 782), // jmp
    [MAP_PLAIN][0xeb] = LIST(BY_SIZE, 786), // jmp
    [MAP_PLAIN][0xf5] = ROW(299), // cmc
    [MAP_PLAIN][0xf6] = LIST(BY_MODE, 806), // div idiv imul mul neg not test
    [MAP_PLAIN][0xf7] = LIST(BY_MODE, 844), // div idiv imul mul neg not test
    [MAP_PLAIN][0xf8] = ROW(323), // clc
    [MAP_PLAIN][0xf9] = ROW(323), // stc
    [MAP_PLAIN][0xfc] = ROW(324), // cld
    [MAP_PLAIN][0xfd] = ROW(324), // std
    [MAP_PLAIN][0xfe] = LIST(BY_MODE, 862), // dec inc
    [MAP_PLAIN][0xff] = LIST(BY_MODE, 904), // call dec inc jmp push
    [MAP_0F][0x01] = LIST(BY_PREFIX, 958), // rdtscp serialize xgetbv
    [MAP_0F][0x05] = ROW(341), // syscall
    [MAP_0F][0x0d] = LIST(BY_MODE, 962), // prefetch prefetchw prefetchwt1
    [MAP_0F][0x10] = LIST(BY_PREFIX, 970), // movsd movss movupd movups
    [MAP_0F][0x11] = LIST(BY_PREFIX, 980), // movsd movss movupd movups
    [MAP_0F][0x12] = LIST(BY_PREFIX, 990), // movddup movhlps movlpd movlps movsldup
    [MAP_0F][0x13] = LIST(BY_PREFIX, 996), // movlpd movlps
    [MAP_0F][0x14] = LIST(BY_PREFIX, 1002), // unpcklpd unpcklps
    [MAP_0F][0x15] = LIST(BY_PREFIX, 1002), // unpckhpd unpckhps
    [MAP_0F][0x16] = LIST(BY_PREFIX, 1006), // movhpd movhps movlhps movshdup
    [MAP_0F][0x17] = LIST(BY_PREFIX, 996), // movhpd movhps
    [MAP_0F][0x18] = LIST(BY_MODE, 1018), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [MAP_0F][0x19] = ROW(353), // nop
    [MAP_0F][0x1a] = LIST(BY_PREFIX, 1026), // nop
    [MAP_0F][0x1b] = LIST(BY_PREFIX, 1032), // nop
    [MAP_0F][0x1c] = LIST(BY_PREFIX, 1050), // cldemote nop
    [MAP_0F][0x1d] = ROW(353), // nop
    [MAP_0F][0x1e] = LIST(BY_PREFIX, 1072), // endbr32 endbr64 nop rdsspd rdsspq
    [MAP_0F][0x1f] = ROW(353), // nop
    [MAP_0F][0x28] = LIST(BY_PREFIX, 1076), // movapd movaps
    [MAP_0F][0x29] = LIST(BY_PREFIX, 1080), // movapd movaps
    [MAP_0F][0x2a] = LIST(BY_PREFIX, 1092), // cvtpi2pd cvtpi2ps cvtsi2sd cvtsi2ss
    [MAP_0F][0x2b] = LIST(BY_PREFIX, 1100), // movntpd movntps movntsd movntss
    [MAP_0F][0x2c] = LIST(BY_PREFIX, 1114), // cvttpd2pi cvttps2pi cvttsd2si cvttss2si
    [MAP_0F][0x2d] = LIST(BY_PREFIX, 1114), // cvtpd2pi cvtps2pi cvtsd2si cvtss2si
    [MAP_0F][0x2e] = LIST(BY_PREFIX, 1124), // ucomisd ucomiss
    [MAP_0F][0x2f] = LIST(BY_PREFIX, 1124), // comisd comiss
    [MAP_0F][0x31] = ROW(364), // rdtsc
    [MAP_0F][0x40] = LIST(BY_MODE, 1132), // cmovo
    [MAP_0F][0x41] = LIST(BY_MODE, 1132), // cmovno
    [MAP_0F][0x42] = LIST(BY_MODE, 1138), // cmovb
    [MAP_0F][0x43] = LIST(BY_MODE, 1138), // cmovnb
    [MAP_0F][0x44] = LIST(BY_MODE, 1144), // cmovz
    [MAP_0F][0x45] = LIST(BY_MODE, 1144), // cmovnz
    [MAP_0F][0x46] = LIST(BY_MODE, 1150), // cmovbe
    [MAP_0F][0x47] = LIST(BY_MODE, 1150), // cmovnbe
    [MAP_0F][0x48] = LIST(BY_MODE, 1156), // cmovs
    [MAP_0F][0x49] = LIST(BY_MODE, 1156), // cmovns
    [MAP_0F][0x4a] = LIST(BY_MODE, 1162), // cmovp
    [MAP_0F][0x4b] = LIST(BY_MODE, 1162), // cmovnp
    [MAP_0F][0x4c] = LIST(BY_MODE, 1168), // cmovl
    [MAP_0F][0x4d] = LIST(BY_MODE, 1168), // cmovnl
    [MAP_0F][0x4e] = LIST(BY_MODE, 1174), // cmovle
    [MAP_0F][0x4f] = LIST(BY_MODE, 1174), // cmovnle
    [MAP_0F][0x50] = LIST(BY_PREFIX, 1178), // movmskpd movmskps
    [MAP_0F][0x51] = LIST(BY_PREFIX, 1188), // sqrtpd sqrtps sqrtsd sqrtss
    [MAP_0F][0x52] = LIST(BY_PREFIX, 1198), // rsqrtps rsqrtss
    [MAP_0F][0x53] = LIST(BY_PREFIX, 1198), // rcpps rcpss
    [MAP_0F][0x54] = LIST(BY_PREFIX, 1002), // andpd andps
    [MAP_0F][0x55] = LIST(BY_PREFIX, 1002), // andnpd andnps
    [MAP_0F][0x56] = LIST(BY_PREFIX, 1002), // orpd orps
    [MAP_0F][0x57] = LIST(BY_PREFIX, 1002), // xorpd xorps
    [MAP_0F][0x58] = LIST(BY_PREFIX, 1208), // addpd addps addsd addss
    [MAP_0F][0x59] = LIST(BY_PREFIX, 1208), // mulpd mulps mulsd mulss
    [MAP_0F][0x5a] = LIST(BY_PREFIX, 1218), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [MAP_0F][0x5b] = LIST(BY_PREFIX, 1222), // cvtdq2ps cvtps2dq cvttps2dq
    [MAP_0F][0x5c] = LIST(BY_PREFIX, 1208), // subpd subps subsd subss
    [MAP_0F][0x5d] = LIST(BY_PREFIX, 1208), // minpd minps minsd minss
    [MAP_0F][0x5e] = LIST(BY_PREFIX, 1208), // divpd divps divsd divss
    [MAP_0F][0x5f] = LIST(BY_PREFIX, 1208), // maxpd maxps maxsd maxss
    [MAP_0F][0x60] = LIST(BY_PREFIX, 1236), // punpcklbw
    [MAP_0F][0x61] = LIST(BY_PREFIX, 1236), // punpcklwd
    [MAP_0F][0x62] = LIST(BY_PREFIX, 1236), // punpckldq
    [MAP_0F][0x63] = LIST(BY_PREFIX, 1246), // packsswb
    [MAP_0F][0x64] = LIST(BY_PREFIX, 1246), // pcmpgtb
    [MAP_0F][0x65] = LIST(BY_PREFIX, 1246), // pcmpgtw
    [MAP_0F][0x66] = LIST(BY_PREFIX, 1246), // pcmpgtd
    [MAP_0F][0x67] = LIST(BY_PREFIX, 1246), // packuswb
    [MAP_0F][0x68] = LIST(BY_PREFIX, 1246), // punpckhbw
    [MAP_0F][0x69] = LIST(BY_PREFIX, 1246), // punpckhwd
    [MAP_0F][0x6a] = LIST(BY_PREFIX, 1246), // punpckhdq
    [MAP_0F][0x6b] = LIST(BY_PREFIX, 1246), // packssdw
    [MAP_0F][0x6c] = LIST(BY_PREFIX, 1260), // punpcklqdq
    [MAP_0F][0x6d] = LIST(BY_PREFIX, 1260), // punpckhqdq
    [MAP_0F][0x6e] = LIST(BY_PREFIX, 1274), // movd movq
    [MAP_0F][0x6f] = LIST(BY_PREFIX, 1288), // movdqa movdqu movq
    [MAP_0F][0x70] = LIST(BY_PREFIX, 1304), // pshufd pshufhw pshuflw pshufw
    [MAP_0F][0x71] = LIST(BY_PREFIX, 1322), // psllw psraw psrlw
    [MAP_0F][0x72] = LIST(BY_PREFIX, 1322), // pslld psrad psrld
    [MAP_0F][0x73] = LIST(BY_PREFIX, 1340), // pslldq psllq psrldq psrlq
    [MAP_0F][0x74] = LIST(BY_PREFIX, 1246), // pcmpeqb
    [MAP_0F][0x75] = LIST(BY_PREFIX, 1246), // pcmpeqw
    [MAP_0F][0x76] = LIST(BY_PREFIX, 1246), // pcmpeqd
    [MAP_0F][0x77] = LIST(BY_PREFIX, 1348), // emms
    [MAP_0F][0x78] = LIST(BY_PREFIX, 1368), // extrq insertq
    [MAP_0F][0x79] = LIST(BY_PREFIX, 1380), // extrq insertq
    [MAP_0F][0x7c] = LIST(BY_PREFIX, 1390), // haddpd haddps
    [MAP_0F][0x7d] = LIST(BY_PREFIX, 1390), // hsubpd hsubps
    [MAP_0F][0x7e] = LIST(BY_PREFIX, 1404), // movd movq
    [MAP_0F][0x7f] = LIST(BY_PREFIX, 1418), // movdqa movdqu movq
    [MAP_0F][0x80] = LIST(BY_SIZE, 1422), // jo
    [MAP_0F][0x81] = LIST(BY_SIZE, 1422), // jno
    [MAP_0F][0x82] = LIST(BY_SIZE, 1426), // jb
    [MAP_0F][0x83] = LIST(BY_SIZE, 1426), // jnb
    [MAP_0F][0x84] = LIST(BY_SIZE, 1430), // jz
    [MAP_0F][0x85] = LIST(BY_SIZE, 1430), // jnz
    [MAP_0F][0x86] = LIST(BY_SIZE, 1434), // jbe
    [MAP_0F][0x87] = LIST(BY_SIZE, 1434), // jnbe
    [MAP_0F][0x88] = LIST(BY_SIZE, 1438), // js
    [MAP_0F][0x89] = LIST(BY_SIZE, 1438), // jns
    [MAP_0F][0x8a] = LIST(BY_SIZE, 1442), // jp
    [MAP_0F][0x8b] = LIST(BY_SIZE, 1442), // jnp
    [MAP_0F][0x8c] = LIST(BY_SIZE, 1446), // jl
    [MAP_0F][0x8d] = LIST(BY_SIZE, 1446), // jnl
    [MAP_0F][0x8e] = LIST(BY_SIZE, 1450), // jle
    [MAP_0F][0x8f] = LIST(BY_SIZE, 1450), // jnle
    [MAP_0F][0x90] = LIST(BY_MODE, 1454), // seto
    [MAP_0F][0x91] = LIST(BY_MODE, 1454), // setno
    [MAP_0F][0x92] = LIST(BY_MODE, 1456), // setb
    [MAP_0F][0x93] = LIST(BY_MODE, 1456), // setnb
    [MAP_0F][0x94] = LIST(BY_MODE, 1458), // setz
    [MAP_0F][0x95] = LIST(BY_MODE, 1458), // setnz
    [MAP_0F][0x96] = LIST(BY_MODE, 1460), // setbe
    [MAP_0F][0x97] = LIST(BY_MODE, 1460), // setnbe
    [MAP_0F][0x98] = LIST(BY_MODE, 1462), // sets
    [MAP_0F][0x99] = LIST(BY_MODE, 1462), // setns
    [MAP_0F][0x9a] = LIST(BY_MODE, 1464), // setp
    [MAP_0F][0x9b] = LIST(BY_MODE, 1464), // setnp
    [MAP_0F][0x9c] = LIST(BY_MODE, 1466), // setl
    [MAP_0F][0x9d] = LIST(BY_MODE, 1466), // setnl
    [MAP_0F][0x9e] = LIST(BY_MODE, 1468), // setle
    [MAP_0F][0x9f] = LIST(BY_MODE, 1468), // setnle
    [MAP_0F][0xa2] = ROW(435), // cpuid
    [MAP_0F][0xa3] = LIST(BY_MODE, 1474), // bt
    [MAP_0F][0xa4] = LIST(BY_MODE, 1484), // shld
    [MAP_0F][0xa5] = LIST(BY_MODE, 1490), // shld
    [MAP_0F][0xab] = LIST(BY_MODE, 1496), // bts
    [MAP_0F][0xac] = LIST(BY_MODE, 1484), // shrd
    [MAP_0F][0xad] = LIST(BY_MODE, 1490), // shrd
    [MAP_0F][0xae] = LIST(BY_PREFIX, 1548), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [MAP_0F][0xaf] = LIST(BY_MODE, 1556), // imul
    [MAP_0F][0xb0] = LIST(BY_MODE, 1558), // cmpxchg
    [MAP_0F][0xb1] = LIST(BY_MODE, 1564), // cmpxchg
    [MAP_0F][0xb3] = LIST(BY_MODE, 1496), // btr
    [MAP_0F][0xb6] = LIST(BY_MODE, 1574), // movzx
    [MAP_0F][0xb7] = LIST(BY_MODE, 1580), // movzx
    [MAP_0F][0xb8] = LIST(BY_PREFIX, 1592), // popcnt
    [MAP_0F][0xba] = LIST(BY_MODE, 1620), // bt btc btr bts
    [MAP_0F][0xbb] = LIST(BY_MODE, 1496), // btc
    [MAP_0F][0xbc] = LIST(BY_PREFIX, 1638), // bsf tzcnt
    [MAP_0F][0xbd] = LIST(BY_PREFIX, 1638), // bsr lzcnt
    [MAP_0F][0xbe] = LIST(BY_MODE, 1574), // movsx
    [MAP_0F][0xbf] = LIST(BY_MODE, 1580), // movsx
    [MAP_0F][0xc0] = LIST(BY_MODE, 1642), // xadd
    [MAP_0F][0xc1] = LIST(BY_MODE, 1648), // xadd
    [MAP_0F][0xc2] = LIST(BY_PREFIX, 1656), // cmppd cmpps cmpsd cmpss
    [MAP_0F][0xc3] = LIST(BY_PREFIX, 1666), // movnti
    [MAP_0F][0xc4] = LIST(BY_PREFIX, 1680), // pinsrw
    [MAP_0F][0xc5] = LIST(BY_PREFIX, 1690), // pextrw
    [MAP_0F][0xc6] = LIST(BY_PREFIX, 1696), // shufpd shufps
    [MAP_0F][0xc7] = LIST(BY_PREFIX, 1750), // cmpxchg16b cmpxchg8b rdpid rdrand rdseed xsavec xsavec64
    [MAP_0F][0xc8] = ROW(518), // bswap
    [MAP_0F][0xc9] = ROW(518), // bswap
    [MAP_0F][0xca] = ROW(518), // bswap
    [MAP_0F][0xcb] = ROW(518), // bswap
    [MAP_0F][0xcc] = ROW(518), // bswap
    [MAP_0F][0xcd] = ROW(518), // bswap
    [MAP_0F][0xce] = ROW(518), // bswap
    [MAP_0F][0xcf] = ROW(518), // bswap
    [MAP_0F][0xd0] = LIST(BY_PREFIX, 1390), // addsubpd addsubps
    [MAP_0F][0xd1] = LIST(BY_PREFIX, 1246), // psrlw
    [MAP_0F][0xd2] = LIST(BY_PREFIX, 1246), // psrld
    [MAP_0F][0xd3] = LIST(BY_PREFIX, 1246), // psrlq
    [MAP_0F][0xd4] = LIST(BY_PREFIX, 1246), // paddq
    [MAP_0F][0xd5] = LIST(BY_PREFIX, 1246), // pmullw
    [MAP_0F][0xd6] = LIST(BY_PREFIX, 1768), // movdq2q movq movq2dq
    [MAP_0F][0xd7] = LIST(BY_PREFIX, 1778), // pmovmskb
    [MAP_0F][0xd8] = LIST(BY_PREFIX, 1246), // psubusb
    [MAP_0F][0xd9] = LIST(BY_PREFIX, 1246), // psubusw
    [MAP_0F][0xda] = LIST(BY_PREFIX, 1246), // pminub
    [MAP_0F][0xdb] = LIST(BY_PREFIX, 1246), // pand
    [MAP_0F][0xdc] = LIST(BY_PREFIX, 1246), // paddusb
    [MAP_0F][0xdd] = LIST(BY_PREFIX, 1246), // paddusw
    [MAP_0F][0xde] = LIST(BY_PREFIX, 1246), // pmaxub
    [MAP_0F][0xdf] = LIST(BY_PREFIX, 1246), // pandn
    [MAP_0F][0xe0] = LIST(BY_PREFIX, 1246), // pavgb
    [MAP_0F][0xe1] = LIST(BY_PREFIX, 1246), // psraw
    [MAP_0F][0xe2] = LIST(BY_PREFIX, 1246), // psrad
    [MAP_0F][0xe3] = LIST(BY_PREFIX, 1246), // pavgw
    [MAP_0F][0xe4] = LIST(BY_PREFIX, 1246), // pmulhuw
    [MAP_0F][0xe5] = LIST(BY_PREFIX, 1246), // pmulhw
    [MAP_0F][0xe6] = LIST(BY_PREFIX, 1788), // cvtdq2pd cvtpd2dq cvttpd2dq
    [MAP_0F][0xe7] = LIST(BY_PREFIX, 1794), // movntdq movntq
    [MAP_0F][0xe8] = LIST(BY_PREFIX, 1246), // psubsb
    [MAP_0F][0xe9] = LIST(BY_PREFIX, 1246), // psubsw
    [MAP_0F][0xea] = LIST(BY_PREFIX, 1246), // pminsw
    [MAP_0F][0xeb] = LIST(BY_PREFIX, 1246), // por
    [MAP_0F][0xec] = LIST(BY_PREFIX, 1246), // paddsb
    [MAP_0F][0xed] = LIST(BY_PREFIX, 1246), // paddsw
    [MAP_0F][0xee] = LIST(BY_PREFIX, 1246), // pmaxsw
    [MAP_0F][0xef] = LIST(BY_PREFIX, 1246), // pxor
    [MAP_0F][0xf0] = LIST(BY_PREFIX, 1800), // lddqu
    [MAP_0F][0xf1] = LIST(BY_PREFIX, 1246), // psllw
    [MAP_0F][0xf2] = LIST(BY_PREFIX, 1246), // pslld
    [MAP_0F][0xf3] = LIST(BY_PREFIX, 1246), // psllq
    [MAP_0F][0xf4] = LIST(BY_PREFIX, 1246), // pmuludq
    [MAP_0F][0xf5] = LIST(BY_PREFIX, 1246), // pmaddwd
    [MAP_0F][0xf6] = LIST(BY_PREFIX, 1246), // psadbw
    [MAP_0F][0xf7] = LIST(BY_PREFIX, 1810), // maskmovdqu maskmovq
    [MAP_0F][0xf8] = LIST(BY_PREFIX, 1246), // psubb
    [MAP_0F][0xf9] = LIST(BY_PREFIX, 1246), // psubw
    [MAP_0F][0xfa] = LIST(BY_PREFIX, 1246), // psubd
    [MAP_0F][0xfb] = LIST(BY_PREFIX, 1246), // psubq
    [MAP_0F][0xfc] = LIST(BY_PREFIX, 1246), // paddb
    [MAP_0F][0xfd] = LIST(BY_PREFIX, 1246), // paddw
    [MAP_0F][0xfe] = LIST(BY_PREFIX, 1246), // paddd
    [MAP_0F38][0x00] = LIST(BY_PREFIX, 1246), // pshufb
    [MAP_0F38][0x01] = LIST(BY_PREFIX, 1246), // phaddw
    [MAP_0F38][0x02] = LIST(BY_PREFIX, 1246), // phaddd
    [MAP_0F38][0x03] = LIST(BY_PREFIX, 1246), // phaddsw
    [MAP_0F38][0x04] = LIST(BY_PREFIX, 1246), // pmaddubsw
    [MAP_0F38][0x05] = LIST(BY_PREFIX, 1246), // phsubw
    [MAP_0F38][0x06] = LIST(BY_PREFIX, 1246), // phsubd
    [MAP_0F38][0x07] = LIST(BY_PREFIX, 1246), // phsubsw
    [MAP_0F38][0x08] = LIST(BY_PREFIX, 1246), // psignb
    [MAP_0F38][0x09] = LIST(BY_PREFIX, 1246), // psignw
    [MAP_0F38][0x0a] = LIST(BY_PREFIX, 1246), // psignd
    [MAP_0F38][0x0b] = LIST(BY_PREFIX, 1246), // pmulhrsw
    [MAP_0F38][0x10] = LIST(BY_PREFIX, 1824), // pblendvb
    [MAP_0F38][0x14] = LIST(BY_PREFIX, 1824), // blendvps
    [MAP_0F38][0x15] = LIST(BY_PREFIX, 1824), // blendvpd
    [MAP_0F38][0x17] = LIST(BY_PREFIX, 1838), // ptest
    [MAP_0F38][0x1c] = LIST(BY_PREFIX, 1842), // pabsb
    [MAP_0F38][0x1d] = LIST(BY_PREFIX, 1842), // pabsw
    [MAP_0F38][0x1e] = LIST(BY_PREFIX, 1842), // pabsd
    [MAP_0F38][0x20] = LIST(BY_PREFIX, 1856), // pmovsxbw
    [MAP_0F38][0x21] = LIST(BY_PREFIX, 1866), // pmovsxbd
    [MAP_0F38][0x22] = LIST(BY_PREFIX, 1876), // pmovsxbq
    [MAP_0F38][0x23] = LIST(BY_PREFIX, 1856), // pmovsxwd
    [MAP_0F38][0x24] = LIST(BY_PREFIX, 1866), // pmovsxwq
    [MAP_0F38][0x25] = LIST(BY_PREFIX, 1856), // pmovsxdq
    [MAP_0F38][0x28] = LIST(BY_PREFIX, 1260), // pmuldq
    [MAP_0F38][0x29] = LIST(BY_PREFIX, 1260), // pcmpeqq
    [MAP_0F38][0x2a] = LIST(BY_PREFIX, 1882), // movntdqa
    [MAP_0F38][0x2b] = LIST(BY_PREFIX, 1260), // packusdw
    [MAP_0F38][0x30] = LIST(BY_PREFIX, 1856), // pmovzxbw
    [MAP_0F38][0x31] = LIST(BY_PREFIX, 1866), // pmovzxbd
    [MAP_0F38][0x32] = LIST(BY_PREFIX, 1876), // pmovzxbq
    [MAP_0F38][0x33] = LIST(BY_PREFIX, 1856), // pmovzxwd
    [MAP_0F38][0x34] = LIST(BY_PREFIX, 1866), // pmovzxwq
    [MAP_0F38][0x35] = LIST(BY_PREFIX, 1856), // pmovzxdq
    [MAP_0F38][0x37] = LIST(BY_PREFIX, 1260), // pcmpgtq
    [MAP_0F38][0x38] = LIST(BY_PREFIX, 1260), // pminsb
    [MAP_0F38][0x39] = LIST(BY_PREFIX, 1260), // pminsd
    [MAP_0F38][0x3a] = LIST(BY_PREFIX, 1260), // pminuw
    [MAP_0F38][0x3b] = LIST(BY_PREFIX, 1260), // pminud
    [MAP_0F38][0x3c] = LIST(BY_PREFIX, 1260), // pmaxsb
    [MAP_0F38][0x3d] = LIST(BY_PREFIX, 1260), // pmaxsd
    [MAP_0F38][0x3e] = LIST(BY_PREFIX, 1260), // pmaxuw
    [MAP_0F38][0x3f] = LIST(BY_PREFIX, 1260), // pmaxud
    [MAP_0F38][0x40] = LIST(BY_PREFIX, 1260), // pmulld
    [MAP_0F38][0x41] = LIST(BY_PREFIX, 1888), // phminposuw
    [MAP_0F38][0xc8] = LIST(BY_PREFIX, 1902), // sha1nexte
    [MAP_0F38][0xc9] = LIST(BY_PREFIX, 1902), // sha1msg1
    [MAP_0F38][0xca] = LIST(BY_PREFIX, 1902), // sha1msg2
    [MAP_0F38][0xcb] = LIST(BY_PREFIX, 1916), // sha256rnds2
    [MAP_0F38][0xcc] = LIST(BY_PREFIX, 1902), // sha256msg1
    [MAP_0F38][0xcd] = LIST(BY_PREFIX, 1902), // sha256msg2
    [MAP_0F38][0xcf] = LIST(BY_PREFIX, 1920), // gf2p8mulb
    [MAP_0F38][0xdb] = LIST(BY_PREFIX, 1924), // aesimc
    [MAP_0F38][0xdc] = LIST(BY_PREFIX, 1920), // aesenc
    [MAP_0F38][0xdd] = LIST(BY_PREFIX, 1920), // aesenclast
    [MAP_0F38][0xde] = LIST(BY_PREFIX, 1920), // aesdec
    [MAP_0F38][0xdf] = LIST(BY_PREFIX, 1920), // aesdeclast
    [MAP_0F38][0xf0] = LIST(BY_PREFIX, 1932), // crc32 movbe
    [MAP_0F38][0xf1] = LIST(BY_PREFIX, 1944), // crc32 movbe
    [MAP_0F38][0xf6] = LIST(BY_PREFIX, 1964), // adcx adox
    [MAP_0F3A][0x08] = LIST(BY_PREFIX, 1978), // roundps
    [MAP_0F3A][0x09] = LIST(BY_PREFIX, 1978), // roundpd
    [MAP_0F3A][0x0a] = LIST(BY_PREFIX, 1988), // roundss
    [MAP_0F3A][0x0b] = LIST(BY_PREFIX, 1998), // roundsd
    [MAP_0F3A][0x0c] = LIST(BY_PREFIX, 2012), // blendps
    [MAP_0F3A][0x0d] = LIST(BY_PREFIX, 2012), // blendpd
    [MAP_0F3A][0x0e] = LIST(BY_PREFIX, 2012), // pblendw
    [MAP_0F3A][0x0f] = LIST(BY_PREFIX, 2026), // palignr
    [MAP_0F3A][0x14] = LIST(BY_PREFIX, 2040), // pextrb
    [MAP_0F3A][0x15] = LIST(BY_PREFIX, 2050), // pextrw
    [MAP_0F3A][0x16] = LIST(BY_PREFIX, 2060), // pextrd pextrq
    [MAP_0F3A][0x17] = LIST(BY_PREFIX, 2070), // extractps
    [MAP_0F3A][0x20] = LIST(BY_PREFIX, 2084), // pinsrb
    [MAP_0F3A][0x21] = LIST(BY_PREFIX, 2094), // insertps
    [MAP_0F3A][0x22] = LIST(BY_PREFIX, 2104), // pinsrd pinsrq
    [MAP_0F3A][0x40] = LIST(BY_PREFIX, 2114), // dpps
    [MAP_0F3A][0x41] = LIST(BY_PREFIX, 2114), // dppd
    [MAP_0F3A][0x42] = LIST(BY_PREFIX, 2012), // mpsadbw
    [MAP_0F3A][0x44] = LIST(BY_PREFIX, 2114), // pclmulqdq
    [MAP_0F3A][0x60] = LIST(BY_PREFIX, 2128), // pcmpestrm
    [MAP_0F3A][0x61] = LIST(BY_PREFIX, 2142), // pcmpestri
    [MAP_0F3A][0x62] = LIST(BY_PREFIX, 2156), // pcmpistrm
    [MAP_0F3A][0x63] = LIST(BY_PREFIX, 2170), // pcmpistri
    [MAP_0F3A][0xcc] = LIST(BY_PREFIX, 2184), // sha1rnds4
    [MAP_0F3A][0xce] = LIST(BY_PREFIX, 2114), // gf2p8affineqb
    [MAP_0F3A][0xcf] = LIST(BY_PREFIX, 2114), // gf2p8affineinvqb
    [MAP_0F3A][0xdf] = LIST(BY_PREFIX, 1978), // aeskeygenassist
    [MAP_VEX_0F][0x10] = LIST(BY_PREFIX, 2196), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x11] = LIST(BY_PREFIX, 2208), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x12] = LIST(BY_PREFIX, 2224), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_VEX_0F][0x13] = LIST(BY_PREFIX, 2230), // vmovlpd vmovlps
    [MAP_VEX_0F][0x14] = LIST(BY_PREFIX, 2238), // vunpcklpd vunpcklps
    [MAP_VEX_0F][0x15] = LIST(BY_PREFIX, 2238), // vunpckhpd vunpckhps
    [MAP_VEX_0F][0x16] = LIST(BY_PREFIX, 2242), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_VEX_0F][0x17] = LIST(BY_PREFIX, 2230), // vmovhpd vmovhps
    [MAP_VEX_0F][0x28] = LIST(BY_PREFIX, 2246), // vmovapd vmovaps
    [MAP_VEX_0F][0x29] = LIST(BY_PREFIX, 2250), // vmovapd vmovaps
    [MAP_VEX_0F][0x2a] = LIST(BY_PREFIX, 2258), // vcvtsi2sd vcvtsi2ss
    [MAP_VEX_0F][0x2b] = LIST(BY_PREFIX, 2264), // vmovntpd vmovntps
    [MAP_VEX_0F][0x2c] = LIST(BY_PREFIX, 2268), // vcvttsd2si vcvttss2si
    [MAP_VEX_0F][0x2d] = LIST(BY_PREFIX, 2268), // vcvtsd2si vcvtss2si
    [MAP_VEX_0F][0x2e] = LIST(BY_PREFIX, 2276), // vucomisd vucomiss
    [MAP_VEX_0F][0x2f] = LIST(BY_PREFIX, 2276), // vcomisd vcomiss
    [MAP_VEX_0F][0x41] = LIST(BY_PREFIX, 2284), // kandb kandd kandq kandw
    [MAP_VEX_0F][0x42] = LIST(BY_PREFIX, 2284), // kandnb kandnd kandnq kandnw
    [MAP_VEX_0F][0x44] = LIST(BY_PREFIX, 2292), // knotb knotd knotq knotw
    [MAP_VEX_0F][0x45] = LIST(BY_PREFIX, 2284), // korb kord korq korw
    [MAP_VEX_0F][0x46] = LIST(BY_PREFIX, 2284), // kxnorb kxnord kxnorq kxnorw
    [MAP_VEX_0F][0x47] = LIST(BY_PREFIX, 2284), // kxorb kxord kxorq kxorw
    [MAP_VEX_0F][0x4a] = LIST(BY_PREFIX, 2284), // kaddb kaddd kaddq kaddw
    [MAP_VEX_0F][0x4b] = LIST(BY_PREFIX, 2300), // kunpckbw kunpckdq kunpckwd
    [MAP_VEX_0F][0x50] = LIST(BY_PREFIX, 1178), // vmovmskpd vmovmskps
    [MAP_VEX_0F][0x51] = LIST(BY_PREFIX, 2310), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_VEX_0F][0x52] = LIST(BY_PREFIX, 2316), // vrsqrtps vrsqrtss
    [MAP_VEX_0F][0x53] = LIST(BY_PREFIX, 2316), // vrcpps vrcpss
    [MAP_VEX_0F][0x54] = LIST(BY_PREFIX, 2238), // vandpd vandps
    [MAP_VEX_0F][0x55] = LIST(BY_PREFIX, 2238), // vandnpd vandnps
    [MAP_VEX_0F][0x56] = LIST(BY_PREFIX, 2238), // vorpd vorps
    [MAP_VEX_0F][0x57] = LIST(BY_PREFIX, 2238), // vxorpd vxorps
    [MAP_VEX_0F][0x58] = LIST(BY_PREFIX, 2322), // vaddpd vaddps vaddsd vaddss
    [MAP_VEX_0F][0x59] = LIST(BY_PREFIX, 2322), // vmulpd vmulps vmulsd vmulss
    [MAP_VEX_0F][0x5a] = LIST(BY_PREFIX, 2330), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_VEX_0F][0x5b] = LIST(BY_PREFIX, 2334), // vcvtdq2ps vcvtps2dq vcvttps2dq
    [MAP_VEX_0F][0x5c] = LIST(BY_PREFIX, 2322), // vsubpd vsubps vsubsd vsubss
    [MAP_VEX_0F][0x5d] = LIST(BY_PREFIX, 2322), // vminpd vminps vminsd vminss
    [MAP_VEX_0F][0x5e] = LIST(BY_PREFIX, 2322), // vdivpd vdivps vdivsd vdivss
    [MAP_VEX_0F][0x5f] = LIST(BY_PREFIX, 2322), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_VEX_0F][0x60] = LIST(BY_PREFIX, 2338), // vpunpcklbw
    [MAP_VEX_0F][0x61] = LIST(BY_PREFIX, 2338), // vpunpcklwd
    [MAP_VEX_0F][0x62] = LIST(BY_PREFIX, 2338), // vpunpckldq
    [MAP_VEX_0F][0x63] = LIST(BY_PREFIX, 2338), // vpacksswb
    [MAP_VEX_0F][0x64] = LIST(BY_PREFIX, 2338), // vpcmpgtb
    [MAP_VEX_0F][0x65] = LIST(BY_PREFIX, 2338), // vpcmpgtw
    [MAP_VEX_0F][0x66] = LIST(BY_PREFIX, 2338), // vpcmpgtd
    [MAP_VEX_0F][0x67] = LIST(BY_PREFIX, 2338), // vpackuswb
    [MAP_VEX_0F][0x68] = LIST(BY_PREFIX, 2338), // vpunpckhbw
    [MAP_VEX_0F][0x69] = LIST(BY_PREFIX, 2338), // vpunpckhwd
    [MAP_VEX_0F][0x6a] = LIST(BY_PREFIX, 2338), // vpunpckhdq
    [MAP_VEX_0F][0x6b] = LIST(BY_PREFIX, 2338), // vpackssdw
    [MAP_VEX_0F][0x6c] = LIST(BY_PREFIX, 2338), // vpunpcklqdq
    [MAP_VEX_0F][0x6d] = LIST(BY_PREFIX, 2338), // vpunpckhqdq
    [MAP_VEX_0F][0x6e] = LIST(BY_PREFIX, 2352), // vmovd vmovq
    [MAP_VEX_0F][0x6f] = LIST(BY_PREFIX, 2356), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x70] = LIST(BY_PREFIX, 2364), // vpshufd vpshufhw vpshuflw
    [MAP_VEX_0F][0x71] = LIST(BY_PREFIX, 2378), // vpsllw vpsraw vpsrlw
    [MAP_VEX_0F][0x72] = LIST(BY_PREFIX, 2378), // vpslld vpsrad vpsrld
    [MAP_VEX_0F][0x73] = LIST(BY_PREFIX, 2392), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_VEX_0F][0x74] = LIST(BY_PREFIX, 2338), // vpcmpeqb
    [MAP_VEX_0F][0x75] = LIST(BY_PREFIX, 2338), // vpcmpeqw
    [MAP_VEX_0F][0x76] = LIST(BY_PREFIX, 2338), // vpcmpeqd
    [MAP_VEX_0F][0x77] = LIST(BY_PREFIX, 2398), // vzeroall vzeroupper
    [MAP_VEX_0F][0x7c] = LIST(BY_PREFIX, 2402), // vhaddpd vhaddps
    [MAP_VEX_0F][0x7d] = LIST(BY_PREFIX, 2402), // vhsubpd vhsubps
    [MAP_VEX_0F][0x7e] = LIST(BY_PREFIX, 2416), // vmovd vmovq
    [MAP_VEX_0F][0x7f] = LIST(BY_PREFIX, 2420), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x90] = LIST(BY_PREFIX, 2440), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x91] = LIST(BY_PREFIX, 2460), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x92] = LIST(BY_PREFIX, 2472), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x93] = LIST(BY_PREFIX, 2484), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x98] = LIST(BY_PREFIX, 2492), // kortestb kortestd kortestq kortestw
    [MAP_VEX_0F][0x99] = LIST(BY_PREFIX, 2492), // ktestb ktestd ktestq ktestw
    [MAP_VEX_0F][0xae] = LIST(BY_PREFIX, 2510), // vldmxcsr vstmxcsr
    [MAP_VEX_0F][0xc2] = LIST(BY_PREFIX, 2522), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_VEX_0F][0xc4] = LIST(BY_PREFIX, 2532), // vpinsrw
    [MAP_VEX_0F][0xc5] = LIST(BY_PREFIX, 2540), // vpextrw
    [MAP_VEX_0F][0xc6] = LIST(BY_PREFIX, 2546), // vshufpd vshufps
    [MAP_VEX_0F][0xd0] = LIST(BY_PREFIX, 2402), // vaddsubpd vaddsubps
    [MAP_VEX_0F][0xd1] = LIST(BY_PREFIX, 2552), // vpsrlw
    [MAP_VEX_0F][0xd2] = LIST(BY_PREFIX, 2552), // vpsrld
    [MAP_VEX_0F][0xd3] = LIST(BY_PREFIX, 2552), // vpsrlq
    [MAP_VEX_0F][0xd4] = LIST(BY_PREFIX, 2338), // vpaddq
    [MAP_VEX_0F][0xd5] = LIST(BY_PREFIX, 2338), // vpmullw
    [MAP_VEX_0F][0xd6] = LIST(BY_PREFIX, 2560), // vmovq
    [MAP_VEX_0F][0xd7] = LIST(BY_PREFIX, 2564), // vpmovmskb
    [MAP_VEX_0F][0xd8] = LIST(BY_PREFIX, 2338), // vpsubusb
    [MAP_VEX_0F][0xd9] = LIST(BY_PREFIX, 2338), // vpsubusw
    [MAP_VEX_0F][0xda] = LIST(BY_PREFIX, 2338), // vpminub
    [MAP_VEX_0F][0xdb] = LIST(BY_PREFIX, 2338), // vpand
    [MAP_VEX_0F][0xdc] = LIST(BY_PREFIX, 2338), // vpaddusb
    [MAP_VEX_0F][0xdd] = LIST(BY_PREFIX, 2338), // vpaddusw
    [MAP_VEX_0F][0xde] = LIST(BY_PREFIX, 2338), // vpmaxub
    [MAP_VEX_0F][0xdf] = LIST(BY_PREFIX, 2338), // vpandn
    [MAP_VEX_0F][0xe0] = LIST(BY_PREFIX, 2338), // vpavgb
    [MAP_VEX_0F][0xe1] = LIST(BY_PREFIX, 2552), // vpsraw
    [MAP_VEX_0F][0xe2] = LIST(BY_PREFIX, 2552), // vpsrad
    [MAP_VEX_0F][0xe3] = LIST(BY_PREFIX, 2338), // vpavgw
    [MAP_VEX_0F][0xe4] = LIST(BY_PREFIX, 2338), // vpmulhuw
    [MAP_VEX_0F][0xe5] = LIST(BY_PREFIX, 2338), // vpmulhw
    [MAP_VEX_0F][0xe6] = LIST(BY_PREFIX, 2570), // vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [MAP_VEX_0F][0xe7] = LIST(BY_PREFIX, 2574), // vmovntdq
    [MAP_VEX_0F][0xe8] = LIST(BY_PREFIX, 2338), // vpsubsb
    [MAP_VEX_0F][0xe9] = LIST(BY_PREFIX, 2338), // vpsubsw
    [MAP_VEX_0F][0xea] = LIST(BY_PREFIX, 2338), // vpminsw
    [MAP_VEX_0F][0xeb] = LIST(BY_PREFIX, 2338), // vpor
    [MAP_VEX_0F][0xec] = LIST(BY_PREFIX, 2338), // vpaddsb
    [MAP_VEX_0F][0xed] = LIST(BY_PREFIX, 2338), // vpaddsw
    [MAP_VEX_0F][0xee] = LIST(BY_PREFIX, 2338), // vpmaxsw
    [MAP_VEX_0F][0xef] = LIST(BY_PREFIX, 2338), // vpxor
    [MAP_VEX_0F][0xf0] = LIST(BY_PREFIX, 2580), // vlddqu
    [MAP_VEX_0F][0xf1] = LIST(BY_PREFIX, 2552), // vpsllw
    [MAP_VEX_0F][0xf2] = LIST(BY_PREFIX, 2552), // vpslld
    [MAP_VEX_0F][0xf3] = LIST(BY_PREFIX, 2552), // vpsllq
    [MAP_VEX_0F][0xf4] = LIST(BY_PREFIX, 2338), // vpmuludq
    [MAP_VEX_0F][0xf5] = LIST(BY_PREFIX, 2338), // vpmaddwd
    [MAP_VEX_0F][0xf6] = LIST(BY_PREFIX, 2338), // vpsadbw
    [MAP_VEX_0F][0xf7] = LIST(BY_PREFIX, 2588), // vmaskmovdqu
    [MAP_VEX_0F][0xf8] = LIST(BY_PREFIX, 2338), // vpsubb
    [MAP_VEX_0F][0xf9] = LIST(BY_PREFIX, 2338), // vpsubw
    [MAP_VEX_0F][0xfa] = LIST(BY_PREFIX, 2338), // vpsubd
    [MAP_VEX_0F][0xfb] = LIST(BY_PREFIX, 2338), // vpsubq
    [MAP_VEX_0F][0xfc] = LIST(BY_PREFIX, 2338), // vpaddb
    [MAP_VEX_0F][0xfd] = LIST(BY_PREFIX, 2338), // vpaddw
    [MAP_VEX_0F][0xfe] = LIST(BY_PREFIX, 2338), // vpaddd
    [MAP_VEX_0F38][0x00] = LIST(BY_PREFIX, 2338), // vpshufb
    [MAP_VEX_0F38][0x01] = LIST(BY_PREFIX, 2338), // vphaddw
    [MAP_VEX_0F38][0x02] = LIST(BY_PREFIX, 2338), // vphaddd
    [MAP_VEX_0F38][0x03] = LIST(BY_PREFIX, 2338), // vphaddsw
    [MAP_VEX_0F38][0x04] = LIST(BY_PREFIX, 2338), // vpmaddubsw
    [MAP_VEX_0F38][0x05] = LIST(BY_PREFIX, 2338), // vphsubw
    [MAP_VEX_0F38][0x06] = LIST(BY_PREFIX, 2338), // vphsubd
    [MAP_VEX_0F38][0x07] = LIST(BY_PREFIX, 2338), // vphsubsw
    [MAP_VEX_0F38][0x08] = LIST(BY_PREFIX, 2338), // vpsignb
    [MAP_VEX_0F38][0x09] = LIST(BY_PREFIX, 2338), // vpsignw
    [MAP_VEX_0F38][0x0a] = LIST(BY_PREFIX, 2338), // vpsignd
    [MAP_VEX_0F38][0x0b] = LIST(BY_PREFIX, 2338), // vpmulhrsw
    [MAP_VEX_0F38][0x0c] = LIST(BY_PREFIX, 2596), // vpermilps
    [MAP_VEX_0F38][0x0d] = LIST(BY_PREFIX, 2596), // vpermilpd
    [MAP_VEX_0F38][0x0e] = LIST(BY_PREFIX, 2608), // vtestps
    [MAP_VEX_0F38][0x0f] = LIST(BY_PREFIX, 2608), // vtestpd
    [MAP_VEX_0F38][0x13] = LIST(BY_PREFIX, 2618), // vcvtph2ps
    [MAP_VEX_0F38][0x16] = LIST(BY_PREFIX, 2632), // vpermps
    [MAP_VEX_0F38][0x17] = LIST(BY_PREFIX, 2638), // vptest
    [MAP_VEX_0F38][0x18] = LIST(BY_PREFIX, 2644), // vbroadcastss
    [MAP_VEX_0F38][0x19] = LIST(BY_PREFIX, 2658), // vbroadcastsd
    [MAP_VEX_0F38][0x1a] = LIST(BY_PREFIX, 2668), // vbroadcastf128
    [MAP_VEX_0F38][0x1c] = LIST(BY_PREFIX, 2672), // vpabsb
    [MAP_VEX_0F38][0x1d] = LIST(BY_PREFIX, 2672), // vpabsw
    [MAP_VEX_0F38][0x1e] = LIST(BY_PREFIX, 2672), // vpabsd
    [MAP_VEX_0F38][0x20] = LIST(BY_PREFIX, 2676), // vpmovsxbw
    [MAP_VEX_0F38][0x21] = LIST(BY_PREFIX, 2684), // vpmovsxbd
    [MAP_VEX_0F38][0x22] = LIST(BY_PREFIX, 2692), // vpmovsxbq
    [MAP_VEX_0F38][0x23] = LIST(BY_PREFIX, 2676), // vpmovsxwd
    [MAP_VEX_0F38][0x24] = LIST(BY_PREFIX, 2684), // vpmovsxwq
    [MAP_VEX_0F38][0x25] = LIST(BY_PREFIX, 2676), // vpmovsxdq
    [MAP_VEX_0F38][0x28] = LIST(BY_PREFIX, 2338), // vpmuldq
    [MAP_VEX_0F38][0x29] = LIST(BY_PREFIX, 2338), // vpcmpeqq
    [MAP_VEX_0F38][0x2a] = LIST(BY_PREFIX, 2696), // vmovntdqa
    [MAP_VEX_0F38][0x2b] = LIST(BY_PREFIX, 2338), // vpackusdw
    [MAP_VEX_0F38][0x2c] = LIST(BY_PREFIX, 2702), // vmaskmovps
    [MAP_VEX_0F38][0x2d] = LIST(BY_PREFIX, 2702), // vmaskmovpd
    [MAP_VEX_0F38][0x2e] = LIST(BY_PREFIX, 2712), // vmaskmovps
    [MAP_VEX_0F38][0x2f] = LIST(BY_PREFIX, 2712), // vmaskmovpd
    [MAP_VEX_0F38][0x30] = LIST(BY_PREFIX, 2676), // vpmovzxbw
    [MAP_VEX_0F38][0x31] = LIST(BY_PREFIX, 2684), // vpmovzxbd
    [MAP_VEX_0F38][0x32] = LIST(BY_PREFIX, 2692), // vpmovzxbq
    [MAP_VEX_0F38][0x33] = LIST(BY_PREFIX, 2676), // vpmovzxwd
    [MAP_VEX_0F38][0x34] = LIST(BY_PREFIX, 2684), // vpmovzxwq
    [MAP_VEX_0F38][0x35] = LIST(BY_PREFIX, 2676), // vpmovzxdq
    [MAP_VEX_0F38][0x36] = LIST(BY_PREFIX, 2632), // vpermd
    [MAP_VEX_0F38][0x37] = LIST(BY_PREFIX, 2338), // vpcmpgtq
    [MAP_VEX_0F38][0x38] = LIST(BY_PREFIX, 2338), // vpminsb
    [MAP_VEX_0F38][0x39] = LIST(BY_PREFIX, 2338), // vpminsd
    [MAP_VEX_0F38][0x3a] = LIST(BY_PREFIX, 2338), // vpminuw
    [MAP_VEX_0F38][0x3b] = LIST(BY_PREFIX, 2338), // vpminud
    [MAP_VEX_0F38][0x3c] = LIST(BY_PREFIX, 2338), // vpmaxsb
    [MAP_VEX_0F38][0x3d] = LIST(BY_PREFIX, 2338), // vpmaxsd
    [MAP_VEX_0F38][0x3e] = LIST(BY_PREFIX, 2338), // vpmaxuw
    [MAP_VEX_0F38][0x3f] = LIST(BY_PREFIX, 2338), // vpmaxud
    [MAP_VEX_0F38][0x40] = LIST(BY_PREFIX, 2338), // vpmulld
    [MAP_VEX_0F38][0x41] = LIST(BY_PREFIX, 2718), // vphminposuw
    [MAP_VEX_0F38][0x45] = LIST(BY_PREFIX, 2338), // vpsrlvd vpsrlvq
    [MAP_VEX_0F38][0x46] = LIST(BY_PREFIX, 2596), // vpsravd
    [MAP_VEX_0F38][0x47] = LIST(BY_PREFIX, 2338), // vpsllvd vpsllvq
    [MAP_VEX_0F38][0x50] = LIST(BY_PREFIX, 2730), // vpdpbusd
    [MAP_VEX_0F38][0x51] = LIST(BY_PREFIX, 2730), // vpdpbusds
    [MAP_VEX_0F38][0x52] = LIST(BY_PREFIX, 2730), // vpdpwssd
    [MAP_VEX_0F38][0x53] = LIST(BY_PREFIX, 2730), // vpdpwssds
    [MAP_VEX_0F38][0x58] = LIST(BY_PREFIX, 2644), // vpbroadcastd
    [MAP_VEX_0F38][0x59] = LIST(BY_PREFIX, 2736), // vpbroadcastq
    [MAP_VEX_0F38][0x5a] = LIST(BY_PREFIX, 2668), // vbroadcasti128
    [MAP_VEX_0F38][0x78] = LIST(BY_PREFIX, 2744), // vpbroadcastb
    [MAP_VEX_0F38][0x79] = LIST(BY_PREFIX, 2752), // vpbroadcastw
    [MAP_VEX_0F38][0x8c] = LIST(BY_PREFIX, 2756), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x8e] = LIST(BY_PREFIX, 2760), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x90] = LIST(BY_PREFIX, 2768), // vpgatherdd vpgatherdq
    [MAP_VEX_0F38][0x91] = LIST(BY_PREFIX, 2768), // vpgatherqd vpgatherqq
    [MAP_VEX_0F38][0x92] = LIST(BY_PREFIX, 2768), // vgatherdpd vgatherdps
    [MAP_VEX_0F38][0x93] = LIST(BY_PREFIX, 2768), // vgatherqpd vgatherqps
    [MAP_VEX_0F38][0x96] = LIST(BY_PREFIX, 2774), // vfmaddsub132pd vfmaddsub132ps
    [MAP_VEX_0F38][0x97] = LIST(BY_PREFIX, 2774), // vfmsubadd132pd vfmsubadd132ps
    [MAP_VEX_0F38][0x98] = LIST(BY_PREFIX, 2774), // vfmadd132pd vfmadd132ps
    [MAP_VEX_0F38][0x99] = LIST(BY_PREFIX, 2782), // vfmadd132sd vfmadd132ss
    [MAP_VEX_0F38][0x9a] = LIST(BY_PREFIX, 2774), // vfmsub132pd vfmsub132ps
    [MAP_VEX_0F38][0x9b] = LIST(BY_PREFIX, 2782), // vfmsub132sd vfmsub132ss
    [MAP_VEX_0F38][0x9c] = LIST(BY_PREFIX, 2774), // vfnmadd132pd vfnmadd132ps
    [MAP_VEX_0F38][0x9d] = LIST(BY_PREFIX, 2782), // vfnmadd132sd vfnmadd132ss
    [MAP_VEX_0F38][0x9e] = LIST(BY_PREFIX, 2774), // vfnmsub132pd vfnmsub132ps
    [MAP_VEX_0F38][0x9f] = LIST(BY_PREFIX, 2782), // vfnmsub132sd vfnmsub132ss
    [MAP_VEX_0F38][0xa6] = LIST(BY_PREFIX, 2774), // vfmaddsub213pd vfmaddsub213ps
    [MAP_VEX_0F38][0xa7] = LIST(BY_PREFIX, 2774), // vfmsubadd213pd vfmsubadd213ps
    [MAP_VEX_0F38][0xa8] = LIST(BY_PREFIX, 2774), // vfmadd213pd vfmadd213ps
    [MAP_VEX_0F38][0xa9] = LIST(BY_PREFIX, 2782), // vfmadd213sd vfmadd213ss
    [MAP_VEX_0F38][0xaa] = LIST(BY_PREFIX, 2774), // vfmsub213pd vfmsub213ps
    [MAP_VEX_0F38][0xab] = LIST(BY_PREFIX, 2782), // vfmsub213sd vfmsub213ss
    [MAP_VEX_0F38][0xac] = LIST(BY_PREFIX, 2774), // vfnmadd213pd vfnmadd213ps
    [MAP_VEX_0F38][0xad] = LIST(BY_PREFIX, 2782), // vfnmadd213sd vfnmadd213ss
    [MAP_VEX_0F38][0xae] = LIST(BY_PREFIX, 2774), // vfnmsub213pd vfnmsub213ps
    [MAP_VEX_0F38][0xaf] = LIST(BY_PREFIX, 2782), // vfnmsub213sd vfnmsub213ss
    [MAP_VEX_0F38][0xb6] = LIST(BY_PREFIX, 2774), // vfmaddsub231pd vfmaddsub231ps
    [MAP_VEX_0F38][0xb7] = LIST(BY_PREFIX, 2774), // vfmsubadd231pd vfmsubadd231ps
    [MAP_VEX_0F38][0xb8] = LIST(BY_PREFIX, 2774), // vfmadd231pd vfmadd231ps
    [MAP_VEX_0F38][0xb9] = LIST(BY_PREFIX, 2782), // vfmadd231sd vfmadd231ss
    [MAP_VEX_0F38][0xba] = LIST(BY_PREFIX, 2774), // vfmsub231pd vfmsub231ps
    [MAP_VEX_0F38][0xbb] = LIST(BY_PREFIX, 2782), // vfmsub231sd vfmsub231ss
    [MAP_VEX_0F38][0xbc] = LIST(BY_PREFIX, 2774), // vfnmadd231pd vfnmadd231ps
    [MAP_VEX_0F38][0xbd] = LIST(BY_PREFIX, 2782), // vfnmadd231sd vfnmadd231ss
    [MAP_VEX_0F38][0xbe] = LIST(BY_PREFIX, 2774), // vfnmsub231pd vfnmsub231ps
    [MAP_VEX_0F38][0xbf] = LIST(BY_PREFIX, 2782), // vfnmsub231sd vfnmsub231ss
    [MAP_VEX_0F38][0xcf] = LIST(BY_PREFIX, 2790), // vgf2p8mulb
    [MAP_VEX_0F38][0xdb] = LIST(BY_PREFIX, 2796), // vaesimc
    [MAP_VEX_0F38][0xdc] = LIST(BY_PREFIX, 2800), // vaesenc
    [MAP_VEX_0F38][0xdd] = LIST(BY_PREFIX, 2800), // vaesenclast
    [MAP_VEX_0F38][0xde] = LIST(BY_PREFIX, 2800), // vaesdec
    [MAP_VEX_0F38][0xdf] = LIST(BY_PREFIX, 2800), // vaesdeclast
    [MAP_VEX_0F38][0xf2] = LIST(BY_PREFIX, 2814), // andn
    [MAP_VEX_0F38][0xf3] = LIST(BY_PREFIX, 2844), // blsi blsmsk blsr
    [MAP_VEX_0F38][0xf5] = LIST(BY_PREFIX, 2858), // bzhi pdep pext
    [MAP_VEX_0F38][0xf6] = LIST(BY_PREFIX, 2872), // mulx
    [MAP_VEX_0F38][0xf7] = LIST(BY_PREFIX, 2886), // bextr sarx shlx shrx
    [MAP_VEX_0F3A][0x00] = LIST(BY_PREFIX, 2900), // vpermq
    [MAP_VEX_0F3A][0x01] = LIST(BY_PREFIX, 2900), // vpermpd
    [MAP_VEX_0F3A][0x02] = LIST(BY_PREFIX, 2910), // vpblendd
    [MAP_VEX_0F3A][0x04] = LIST(BY_PREFIX, 2920), // vpermilps
    [MAP_VEX_0F3A][0x05] = LIST(BY_PREFIX, 2920), // vpermilpd
    [MAP_VEX_0F3A][0x06] = LIST(BY_PREFIX, 2934), // vperm2f128
    [MAP_VEX_0F3A][0x08] = LIST(BY_PREFIX, 2940), // vroundps
    [MAP_VEX_0F3A][0x09] = LIST(BY_PREFIX, 2940), // vroundpd
    [MAP_VEX_0F3A][0x0a] = LIST(BY_PREFIX, 2944), // vroundss
    [MAP_VEX_0F3A][0x0b] = LIST(BY_PREFIX, 2948), // vroundsd
    [MAP_VEX_0F3A][0x0c] = LIST(BY_PREFIX, 2952), // vblendps
    [MAP_VEX_0F3A][0x0d] = LIST(BY_PREFIX, 2952), // vblendpd
    [MAP_VEX_0F3A][0x0e] = LIST(BY_PREFIX, 2952), // vpblendw
    [MAP_VEX_0F3A][0x0f] = LIST(BY_PREFIX, 2952), // vpalignr
    [MAP_VEX_0F3A][0x14] = LIST(BY_PREFIX, 2962), // vpextrb
    [MAP_VEX_0F3A][0x15] = LIST(BY_PREFIX, 2970), // vpextrw
    [MAP_VEX_0F3A][0x16] = LIST(BY_PREFIX, 2982), // vpextrd vpextrq
    [MAP_VEX_0F3A][0x17] = LIST(BY_PREFIX, 2988), // vextractps
    [MAP_VEX_0F3A][0x18] = LIST(BY_PREFIX, 2998), // vinsertf128
    [MAP_VEX_0F3A][0x19] = LIST(BY_PREFIX, 3012), // vextractf128
    [MAP_VEX_0F3A][0x1d] = LIST(BY_PREFIX, 3024), // vcvtps2ph
    [MAP_VEX_0F3A][0x20] = LIST(BY_PREFIX, 3032), // vpinsrb
    [MAP_VEX_0F3A][0x21] = LIST(BY_PREFIX, 3040), // vinsertps
    [MAP_VEX_0F3A][0x22] = LIST(BY_PREFIX, 3050), // vpinsrd vpinsrq
    [MAP_VEX_0F3A][0x30] = LIST(BY_PREFIX, 3058), // kshiftrb kshiftrw
    [MAP_VEX_0F3A][0x31] = LIST(BY_PREFIX, 3058), // kshiftrd kshiftrq
    [MAP_VEX_0F3A][0x32] = LIST(BY_PREFIX, 3058), // kshiftlb kshiftlw
    [MAP_VEX_0F3A][0x33] = LIST(BY_PREFIX, 3058), // kshiftld kshiftlq
    [MAP_VEX_0F3A][0x38] = LIST(BY_PREFIX, 2998), // vinserti128
    [MAP_VEX_0F3A][0x39] = LIST(BY_PREFIX, 3012), // vextracti128
    [MAP_VEX_0F3A][0x40] = LIST(BY_PREFIX, 3062), // vdpps
    [MAP_VEX_0F3A][0x41] = LIST(BY_PREFIX, 3072), // vdppd
    [MAP_VEX_0F3A][0x42] = LIST(BY_PREFIX, 2952), // vmpsadbw
    [MAP_VEX_0F3A][0x44] = LIST(BY_PREFIX, 3062), // vpclmulqdq
    [MAP_VEX_0F3A][0x46] = LIST(BY_PREFIX, 2934), // vperm2i128
    [MAP_VEX_0F3A][0x4a] = LIST(BY_PREFIX, 3084), // vblendvps
    [MAP_VEX_0F3A][0x4b] = LIST(BY_PREFIX, 3084), // vblendvpd
    [MAP_VEX_0F3A][0x4c] = LIST(BY_PREFIX, 3084), // vpblendvb
    [MAP_VEX_0F3A][0x5c] = LIST(BY_PREFIX, 3090), // vfmaddsubps
    [MAP_VEX_0F3A][0x5d] = LIST(BY_PREFIX, 3090), // vfmaddsubpd
    [MAP_VEX_0F3A][0x5e] = LIST(BY_PREFIX, 3090), // vfmsubaddps
    [MAP_VEX_0F3A][0x5f] = LIST(BY_PREFIX, 3090), // vfmsubaddpd
    [MAP_VEX_0F3A][0x60] = LIST(BY_PREFIX, 3100), // vpcmpestrm
    [MAP_VEX_0F3A][0x61] = LIST(BY_PREFIX, 3110), // vpcmpestri
    [MAP_VEX_0F3A][0x62] = LIST(BY_PREFIX, 3120), // vpcmpistrm
    [MAP_VEX_0F3A][0x63] = LIST(BY_PREFIX, 3130), // vpcmpistri
    [MAP_VEX_0F3A][0x68] = LIST(BY_PREFIX, 3090), // vfmaddps
    [MAP_VEX_0F3A][0x69] = LIST(BY_PREFIX, 3090), // vfmaddpd
    [MAP_VEX_0F3A][0x6a] = LIST(BY_PREFIX, 3136), // vfmaddss
    [MAP_VEX_0F3A][0x6b] = LIST(BY_PREFIX, 3142), // vfmaddsd
    [MAP_VEX_0F3A][0x6c] = LIST(BY_PREFIX, 3090), // vfmsubps
    [MAP_VEX_0F3A][0x6d] = LIST(BY_PREFIX, 3090), // vfmsubpd
    [MAP_VEX_0F3A][0x6e] = LIST(BY_PREFIX, 3136), // vfmsubss
    [MAP_VEX_0F3A][0x6f] = LIST(BY_PREFIX, 3142), // vfmsubsd
    [MAP_VEX_0F3A][0x78] = LIST(BY_PREFIX, 3090), // vfnmaddps
    [MAP_VEX_0F3A][0x79] = LIST(BY_PREFIX, 3090), // vfnmaddpd
    [MAP_VEX_0F3A][0x7a] = LIST(BY_PREFIX, 3136), // vfnmaddss
    [MAP_VEX_0F3A][0x7b] = LIST(BY_PREFIX, 3142), // vfnmaddsd
    [MAP_VEX_0F3A][0x7c] = LIST(BY_PREFIX, 3090), // vfnmsubps
    [MAP_VEX_0F3A][0x7d] = LIST(BY_PREFIX, 3090), // vfnmsubpd
    [MAP_VEX_0F3A][0x7e] = LIST(BY_PREFIX, 3136), // vfnmsubss
    [MAP_VEX_0F3A][0x7f] = LIST(BY_PREFIX, 3142), // vfnmsubsd
    [MAP_VEX_0F3A][0xce] = LIST(BY_PREFIX, 3152), // vgf2p8affineqb
    [MAP_VEX_0F3A][0xcf] = LIST(BY_PREFIX, 3152), // vgf2p8affineinvqb
    [MAP_VEX_0F3A][0xdf] = LIST(BY_PREFIX, 3162), // vaeskeygenassist
    [MAP_VEX_0F3A][0xf0] = LIST(BY_PREFIX, 3176), // rorx
    [MAP_EVEX_0F][0x10] = LIST(BY_PREFIX, 3234), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x11] = LIST(BY_PREFIX, 3292), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x12] = LIST(BY_PREFIX, 3328), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_EVEX_0F][0x13] = LIST(BY_PREFIX, 3346), // vmovlpd vmovlps
    [MAP_EVEX_0F][0x14] = LIST(BY_PREFIX, 3374), // vunpcklpd vunpcklps
    [MAP_EVEX_0F][0x15] = LIST(BY_PREFIX, 3374), // vunpckhpd vunpckhps
    [MAP_EVEX_0F][0x16] = LIST(BY_PREFIX, 3378), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_EVEX_0F][0x17] = LIST(BY_PREFIX, 3346), // vmovhpd vmovhps
    [MAP_EVEX_0F][0x28] = LIST(BY_PREFIX, 3382), // vmovapd vmovaps
    [MAP_EVEX_0F][0x29] = LIST(BY_PREFIX, 3386), // vmovapd vmovaps
    [MAP_EVEX_0F][0x2a] = LIST(BY_PREFIX, 3404), // vcvtsi2sd vcvtsi2ss
    [MAP_EVEX_0F][0x2b] = LIST(BY_PREFIX, 3412), // vmovntpd vmovntps
    [MAP_EVEX_0F][0x2c] = LIST(BY_PREFIX, 3438), // vcvttsd2si vcvttss2si
    [MAP_EVEX_0F][0x2d] = LIST(BY_PREFIX, 3438), // vcvtsd2si vcvtss2si
    [MAP_EVEX_0F][0x2e] = LIST(BY_PREFIX, 3472), // vucomisd vucomiss
    [MAP_EVEX_0F][0x2f] = LIST(BY_PREFIX, 3472), // vcomisd vcomiss
    [MAP_EVEX_0F][0x51] = LIST(BY_PREFIX, 3508), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_EVEX_0F][0x54] = LIST(BY_PREFIX, 3374), // vandpd vandps
    [MAP_EVEX_0F][0x55] = LIST(BY_PREFIX, 3374), // vandnpd vandnps
    [MAP_EVEX_0F][0x56] = LIST(BY_PREFIX, 3374), // vorpd vorps
    [MAP_EVEX_0F][0x57] = LIST(BY_PREFIX, 3374), // vxorpd vxorps
    [MAP_EVEX_0F][0x58] = LIST(BY_PREFIX, 3516), // vaddpd vaddps vaddsd vaddss
    [MAP_EVEX_0F][0x59] = LIST(BY_PREFIX, 3516), // vmulpd vmulps vmulsd vmulss
    [MAP_EVEX_0F][0x5a] = LIST(BY_PREFIX, 3530), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_EVEX_0F][0x5b] = LIST(BY_PREFIX, 3538), // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [MAP_EVEX_0F][0x5c] = LIST(BY_PREFIX, 3516), // vsubpd vsubps vsubsd vsubss
    [MAP_EVEX_0F][0x5d] = LIST(BY_PREFIX, 3516), // vminpd vminps vminsd vminss
    [MAP_EVEX_0F][0x5e] = LIST(BY_PREFIX, 3516), // vdivpd vdivps vdivsd vdivss
    [MAP_EVEX_0F][0x5f] = LIST(BY_PREFIX, 3516), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_EVEX_0F][0x60] = LIST(BY_PREFIX, 3546), // vpunpcklbw
    [MAP_EVEX_0F][0x61] = LIST(BY_PREFIX, 3546), // vpunpcklwd
    [MAP_EVEX_0F][0x62] = LIST(BY_PREFIX, 3550), // vpunpckldq
    [MAP_EVEX_0F][0x63] = LIST(BY_PREFIX, 3546), // vpacksswb
    [MAP_EVEX_0F][0x64] = LIST(BY_PREFIX, 3568), // vpcmpgtb
    [MAP_EVEX_0F][0x65] = LIST(BY_PREFIX, 3568), // vpcmpgtw
    [MAP_EVEX_0F][0x66] = LIST(BY_PREFIX, 3584), // vpcmpgtd
    [MAP_EVEX_0F][0x67] = LIST(BY_PREFIX, 3546), // vpackuswb
    [MAP_EVEX_0F][0x68] = LIST(BY_PREFIX, 3546), // vpunpckhbw
    [MAP_EVEX_0F][0x69] = LIST(BY_PREFIX, 3546), // vpunpckhwd
    [MAP_EVEX_0F][0x6a] = LIST(BY_PREFIX, 3550), // vpunpckhdq
    [MAP_EVEX_0F][0x6b] = LIST(BY_PREFIX, 3550), // vpackssdw
    [MAP_EVEX_0F][0x6c] = LIST(BY_PREFIX, 3588), // vpunpcklqdq
    [MAP_EVEX_0F][0x6d] = LIST(BY_PREFIX, 3588), // vpunpckhqdq
    [MAP_EVEX_0F][0x6e] = LIST(BY_PREFIX, 3614), // vmovd vmovq
    [MAP_EVEX_0F][0x6f] = LIST(BY_PREFIX, 3620), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0x70] = LIST(BY_PREFIX, 3650), // vpshufd vpshufhw vpshuflw
    [MAP_EVEX_0F][0x71] = LIST(BY_PREFIX, 3684), // vpsllw vpsraw vpsrlw
    [MAP_EVEX_0F][0x72] = LIST(BY_PREFIX, 3724), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [MAP_EVEX_0F][0x73] = LIST(BY_PREFIX, 3750), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_EVEX_0F][0x74] = LIST(BY_PREFIX, 3568), // vpcmpeqb
    [MAP_EVEX_0F][0x75] = LIST(BY_PREFIX, 3568), // vpcmpeqw
    [MAP_EVEX_0F][0x76] = LIST(BY_PREFIX, 3584), // vpcmpeqd
    [MAP_EVEX_0F][0x78] = LIST(BY_PREFIX, 3758), // vcvttpd2udq vcvttpd2uqq vcvttps2udq vcvttps2uqq vcvttsd2usi vcvttss2usi
    [MAP_EVEX_0F][0x79] = LIST(BY_PREFIX, 3758), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi
    [MAP_EVEX_0F][0x7a] = LIST(BY_PREFIX, 3762), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [MAP_EVEX_0F][0x7b] = LIST(BY_PREFIX, 3766), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [MAP_EVEX_0F][0x7e] = LIST(BY_PREFIX, 3798), // vmovd vmovq
    [MAP_EVEX_0F][0x7f] = LIST(BY_PREFIX, 3804), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0xc2] = LIST(BY_PREFIX, 3854), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_EVEX_0F][0xc4] = LIST(BY_PREFIX, 3872), // vpinsrw
    [MAP_EVEX_0F][0xc5] = LIST(BY_PREFIX, 3884), // vpextrw
    [MAP_EVEX_0F][0xc6] = LIST(BY_PREFIX, 3922), // vshufpd vshufps
    [MAP_EVEX_0F][0xd1] = LIST(BY_PREFIX, 3934), // vpsrlw
    [MAP_EVEX_0F][0xd2] = LIST(BY_PREFIX, 3942), // vpsrld
    [MAP_EVEX_0F][0xd3] = LIST(BY_PREFIX, 3950), // vpsrlq
    [MAP_EVEX_0F][0xd4] = LIST(BY_PREFIX, 3588), // vpaddq
    [MAP_EVEX_0F][0xd5] = LIST(BY_PREFIX, 3546), // vpmullw
    [MAP_EVEX_0F][0xd6] = LIST(BY_PREFIX, 3964), // vmovq
    [MAP_EVEX_0F][0xd8] = LIST(BY_PREFIX, 3546), // vpsubusb
    [MAP_EVEX_0F][0xd9] = LIST(BY_PREFIX, 3546), // vpsubusw
    [MAP_EVEX_0F][0xda] = LIST(BY_PREFIX, 3546), // vpminub
    [MAP_EVEX_0F][0xdb] = LIST(BY_PREFIX, 3972), // vpandd vpandq
    [MAP_EVEX_0F][0xdc] = LIST(BY_PREFIX, 3546), // vpaddusb
    [MAP_EVEX_0F][0xdd] = LIST(BY_PREFIX, 3546), // vpaddusw
    [MAP_EVEX_0F][0xde] = LIST(BY_PREFIX, 3546), // vpmaxub
    [MAP_EVEX_0F][0xdf] = LIST(BY_PREFIX, 3972), // vpandnd vpandnq
    [MAP_EVEX_0F][0xe0] = LIST(BY_PREFIX, 3546), // vpavgb
    [MAP_EVEX_0F][0xe1] = LIST(BY_PREFIX, 3934), // vpsraw
    [MAP_EVEX_0F][0xe2] = LIST(BY_PREFIX, 3934), // vpsrad vpsraq
    [MAP_EVEX_0F][0xe3] = LIST(BY_PREFIX, 3546), // vpavgw
    [MAP_EVEX_0F][0xe4] = LIST(BY_PREFIX, 3546), // vpmulhuw
    [MAP_EVEX_0F][0xe5] = LIST(BY_PREFIX, 3546), // vpmulhw
    [MAP_EVEX_0F][0xe6] = LIST(BY_PREFIX, 3976), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [MAP_EVEX_0F][0xe7] = LIST(BY_PREFIX, 3980), // vmovntdq
    [MAP_EVEX_0F][0xe8] = LIST(BY_PREFIX, 3546), // vpsubsb
    [MAP_EVEX_0F][0xe9] = LIST(BY_PREFIX, 3546), // vpsubsw
    [MAP_EVEX_0F][0xea] = LIST(BY_PREFIX, 3546), // vpminsw
    [MAP_EVEX_0F][0xeb] = LIST(BY_PREFIX, 3972), // vpord vporq
    [MAP_EVEX_0F][0xec] = LIST(BY_PREFIX, 3546), // vpaddsb
    [MAP_EVEX_0F][0xed] = LIST(BY_PREFIX, 3546), // vpaddsw
    [MAP_EVEX_0F][0xee] = LIST(BY_PREFIX, 3546), // vpmaxsw
    [MAP_EVEX_0F][0xef] = LIST(BY_PREFIX, 3972), // vpxord vpxorq
    [MAP_EVEX_0F][0xf1] = LIST(BY_PREFIX, 3934), // vpsllw
    [MAP_EVEX_0F][0xf2] = LIST(BY_PREFIX, 3942), // vpslld
    [MAP_EVEX_0F][0xf3] = LIST(BY_PREFIX, 3950), // vpsllq
    [MAP_EVEX_0F][0xf4] = LIST(BY_PREFIX, 3588), // vpmuludq
    [MAP_EVEX_0F][0xf5] = LIST(BY_PREFIX, 3546), // vpmaddwd
    [MAP_EVEX_0F][0xf6] = LIST(BY_PREFIX, 3546), // vpsadbw
    [MAP_EVEX_0F][0xf8] = LIST(BY_PREFIX, 3546), // vpsubb
    [MAP_EVEX_0F][0xf9] = LIST(BY_PREFIX, 3546), // vpsubw
    [MAP_EVEX_0F][0xfa] = LIST(BY_PREFIX, 3550), // vpsubd
    [MAP_EVEX_0F][0xfb] = LIST(BY_PREFIX, 3588), // vpsubq
    [MAP_EVEX_0F][0xfc] = LIST(BY_PREFIX, 3546), // vpaddb
    [MAP_EVEX_0F][0xfd] = LIST(BY_PREFIX, 3546), // vpaddw
    [MAP_EVEX_0F][0xfe] = LIST(BY_PREFIX, 3550), // vpaddd
    [MAP_EVEX_0F38][0x00] = LIST(BY_PREFIX, 3546), // vpshufb
    [MAP_EVEX_0F38][0x04] = LIST(BY_PREFIX, 3546), // vpmaddubsw
    [MAP_EVEX_0F38][0x0b] = LIST(BY_PREFIX, 3546), // vpmulhrsw
    [MAP_EVEX_0F38][0x0c] = LIST(BY_PREFIX, 3550), // vpermilps
    [MAP_EVEX_0F38][0x0d] = LIST(BY_PREFIX, 3588), // vpermilpd
    [MAP_EVEX_0F38][0x10] = LIST(BY_PREFIX, 3998), // vpmovuswb vpsrlvw
    [MAP_EVEX_0F38][0x11] = LIST(BY_PREFIX, 4012), // vpmovusdb vpsravw
    [MAP_EVEX_0F38][0x12] = LIST(BY_PREFIX, 4026), // vpmovusqb vpsllvw
    [MAP_EVEX_0F38][0x13] = LIST(BY_PREFIX, 4036), // vcvtph2ps vpmovusdw
    [MAP_EVEX_0F38][0x14] = LIST(BY_PREFIX, 4040), // vpmovusqw vprorvd vprorvq
    [MAP_EVEX_0F38][0x15] = LIST(BY_PREFIX, 4044), // vpmovusqd vprolvd vprolvq
    [MAP_EVEX_0F38][0x16] = LIST(BY_PREFIX, 4074), // vpermpd vpermps
    [MAP_EVEX_0F38][0x18] = LIST(BY_PREFIX, 4080), // vbroadcastss
    [MAP_EVEX_0F38][0x19] = LIST(BY_PREFIX, 4098), // vbroadcastf32x2 vbroadcastsd
    [MAP_EVEX_0F38][0x1a] = LIST(BY_PREFIX, 4110), // vbroadcastf32x4 vbroadcastf64x2
    [MAP_EVEX_0F38][0x1b] = LIST(BY_PREFIX, 4122), // vbroadcastf32x8 vbroadcastf64x4
    [MAP_EVEX_0F38][0x1c] = LIST(BY_PREFIX, 4126), // vpabsb
    [MAP_EVEX_0F38][0x1d] = LIST(BY_PREFIX, 4126), // vpabsw
    [MAP_EVEX_0F38][0x1e] = LIST(BY_PREFIX, 4132), // vpabsd
    [MAP_EVEX_0F38][0x1f] = LIST(BY_PREFIX, 4138), // vpabsq
    [MAP_EVEX_0F38][0x20] = LIST(BY_PREFIX, 4144), // vpmovswb vpmovsxbw
    [MAP_EVEX_0F38][0x21] = LIST(BY_PREFIX, 4156), // vpmovsdb vpmovsxbd
    [MAP_EVEX_0F38][0x22] = LIST(BY_PREFIX, 4168), // vpmovsqb vpmovsxbq
    [MAP_EVEX_0F38][0x23] = LIST(BY_PREFIX, 4144), // vpmovsdw vpmovsxwd
    [MAP_EVEX_0F38][0x24] = LIST(BY_PREFIX, 4156), // vpmovsqw vpmovsxwq
    [MAP_EVEX_0F38][0x25] = LIST(BY_PREFIX, 4174), // vpmovsqd vpmovsxdq
    [MAP_EVEX_0F38][0x26] = LIST(BY_PREFIX, 4178), // vptestmb vptestmw vptestnmb vptestnmw
    [MAP_EVEX_0F38][0x27] = LIST(BY_PREFIX, 4192), // vptestmd vptestmq vptestnmd vptestnmq
    [MAP_EVEX_0F38][0x28] = LIST(BY_PREFIX, 4204), // vpmovm2b vpmovm2w vpmuldq
    [MAP_EVEX_0F38][0x29] = LIST(BY_PREFIX, 4222), // vpcmpeqq vpmovb2m vpmovw2m
    [MAP_EVEX_0F38][0x2a] = LIST(BY_PREFIX, 4230), // vmovntdqa vpbroadcastmb2q
    [MAP_EVEX_0F38][0x2b] = LIST(BY_PREFIX, 3550), // vpackusdw
    [MAP_EVEX_0F38][0x2c] = LIST(BY_PREFIX, 4236), // vscalefpd vscalefps
    [MAP_EVEX_0F38][0x2d] = LIST(BY_PREFIX, 4242), // vscalefsd vscalefss
    [MAP_EVEX_0F38][0x30] = LIST(BY_PREFIX, 4144), // vpmovwb vpmovzxbw
    [MAP_EVEX_0F38][0x31] = LIST(BY_PREFIX, 4156), // vpmovdb vpmovzxbd
    [MAP_EVEX_0F38][0x32] = LIST(BY_PREFIX, 4168), // vpmovqb vpmovzxbq
    [MAP_EVEX_0F38][0x33] = LIST(BY_PREFIX, 4144), // vpmovdw vpmovzxwd
    [MAP_EVEX_0F38][0x34] = LIST(BY_PREFIX, 4156), // vpmovqw vpmovzxwq
    [MAP_EVEX_0F38][0x35] = LIST(BY_PREFIX, 4174), // vpmovqd vpmovzxdq
    [MAP_EVEX_0F38][0x36] = LIST(BY_PREFIX, 4074), // vpermd vpermq
    [MAP_EVEX_0F38][0x37] = LIST(BY_PREFIX, 4246), // vpcmpgtq
    [MAP_EVEX_0F38][0x38] = LIST(BY_PREFIX, 4250), // vpminsb vpmovm2d vpmovm2q
    [MAP_EVEX_0F38][0x39] = LIST(BY_PREFIX, 4254), // vpminsd vpminsq vpmovd2m vpmovq2m
    [MAP_EVEX_0F38][0x3a] = LIST(BY_PREFIX, 4262), // vpbroadcastmw2d vpminuw
    [MAP_EVEX_0F38][0x3b] = LIST(BY_PREFIX, 3972), // vpminud vpminuq
    [MAP_EVEX_0F38][0x3c] = LIST(BY_PREFIX, 3546), // vpmaxsb
    [MAP_EVEX_0F38][0x3d] = LIST(BY_PREFIX, 3972), // vpmaxsd vpmaxsq
    [MAP_EVEX_0F38][0x3e] = LIST(BY_PREFIX, 3546), // vpmaxuw
    [MAP_EVEX_0F38][0x3f] = LIST(BY_PREFIX, 3972), // vpmaxud vpmaxuq
    [MAP_EVEX_0F38][0x40] = LIST(BY_PREFIX, 3972), // vpmulld vpmullq
    [MAP_EVEX_0F38][0x42] = LIST(BY_PREFIX, 4266), // vgetexppd vgetexpps
    [MAP_EVEX_0F38][0x43] = LIST(BY_PREFIX, 4242), // vgetexpsd vgetexpss
    [MAP_EVEX_0F38][0x44] = LIST(BY_PREFIX, 4272), // vplzcntd vplzcntq
    [MAP_EVEX_0F38][0x45] = LIST(BY_PREFIX, 3972), // vpsrlvd vpsrlvq
    [MAP_EVEX_0F38][0x46] = LIST(BY_PREFIX, 3972), // vpsravd vpsravq
    [MAP_EVEX_0F38][0x47] = LIST(BY_PREFIX, 3972), // vpsllvd vpsllvq
    [MAP_EVEX_0F38][0x4c] = LIST(BY_PREFIX, 4272), // vrcp14pd vrcp14ps
    [MAP_EVEX_0F38][0x4d] = LIST(BY_PREFIX, 4278), // vrcp14sd vrcp14ss
    [MAP_EVEX_0F38][0x4e] = LIST(BY_PREFIX, 4272), // vrsqrt14pd vrsqrt14ps
    [MAP_EVEX_0F38][0x4f] = LIST(BY_PREFIX, 4278), // vrsqrt14sd vrsqrt14ss
    [MAP_EVEX_0F38][0x50] = LIST(BY_PREFIX, 4304), // vpdpbusd
    [MAP_EVEX_0F38][0x51] = LIST(BY_PREFIX, 4304), // vpdpbusds
    [MAP_EVEX_0F38][0x52] = LIST(BY_PREFIX, 4318), // vdpbf16ps vp4dpwssd vpdpwssd
    [MAP_EVEX_0F38][0x53] = LIST(BY_PREFIX, 4322), // vp4dpwssds vpdpwssds
    [MAP_EVEX_0F38][0x54] = LIST(BY_PREFIX, 4126), // vpopcntb vpopcntw
    [MAP_EVEX_0F38][0x55] = LIST(BY_PREFIX, 4272), // vpopcntd vpopcntq
    [MAP_EVEX_0F38][0x58] = LIST(BY_PREFIX, 4080), // vpbroadcastd
    [MAP_EVEX_0F38][0x59] = LIST(BY_PREFIX, 4328), // vbroadcasti32x2 vpbroadcastq
    [MAP_EVEX_0F38][0x5a] = LIST(BY_PREFIX, 4110), // vbroadcasti32x4 vbroadcasti64x2
    [MAP_EVEX_0F38][0x5b] = LIST(BY_PREFIX, 4122), // vbroadcasti32x8 vbroadcasti64x4
    [MAP_EVEX_0F38][0x62] = LIST(BY_PREFIX, 4348), // vpexpandb vpexpandw
    [MAP_EVEX_0F38][0x63] = LIST(BY_PREFIX, 4368), // vpcompressb vpcompressw
    [MAP_EVEX_0F38][0x64] = LIST(BY_PREFIX, 3972), // vpblendmd vpblendmq
    [MAP_EVEX_0F38][0x65] = LIST(BY_PREFIX, 3972), // vblendmpd vblendmps
    [MAP_EVEX_0F38][0x66] = LIST(BY_PREFIX, 3546), // vpblendmb vpblendmw
    [MAP_EVEX_0F38][0x68] = LIST(BY_PREFIX, 4372), // vp2intersectd vp2intersectq
    [MAP_EVEX_0F38][0x70] = LIST(BY_PREFIX, 4384), // vpshldvw
    [MAP_EVEX_0F38][0x71] = LIST(BY_PREFIX, 4398), // vpshldvd vpshldvq
    [MAP_EVEX_0F38][0x72] = LIST(BY_PREFIX, 4402), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [MAP_EVEX_0F38][0x73] = LIST(BY_PREFIX, 4398), // vpshrdvd vpshrdvq
    [MAP_EVEX_0F38][0x75] = LIST(BY_PREFIX, 4408), // vpermi2b vpermi2w
    [MAP_EVEX_0F38][0x76] = LIST(BY_PREFIX, 4398), // vpermi2d vpermi2q
    [MAP_EVEX_0F38][0x77] = LIST(BY_PREFIX, 4398), // vpermi2pd vpermi2ps
    [MAP_EVEX_0F38][0x78] = LIST(BY_PREFIX, 4422), // vpbroadcastb
    [MAP_EVEX_0F38][0x79] = LIST(BY_PREFIX, 4436), // vpbroadcastw
    [MAP_EVEX_0F38][0x7a] = LIST(BY_PREFIX, 4450), // vpbroadcastb
    [MAP_EVEX_0F38][0x7b] = LIST(BY_PREFIX, 4450), // vpbroadcastw
    [MAP_EVEX_0F38][0x7c] = LIST(BY_PREFIX, 4456), // vpbroadcastd vpbroadcastq
    [MAP_EVEX_0F38][0x7d] = LIST(BY_PREFIX, 4408), // vpermt2b vpermt2w
    [MAP_EVEX_0F38][0x7e] = LIST(BY_PREFIX, 4398), // vpermt2d vpermt2q
    [MAP_EVEX_0F38][0x7f] = LIST(BY_PREFIX, 4398), // vpermt2pd vpermt2ps
    [MAP_EVEX_0F38][0x83] = LIST(BY_PREFIX, 3588), // vpmultishiftqb
    [MAP_EVEX_0F38][0x88] = LIST(BY_PREFIX, 4476), // vexpandpd vexpandps
    [MAP_EVEX_0F38][0x89] = LIST(BY_PREFIX, 4476), // vpexpandd vpexpandq
    [MAP_EVEX_0F38][0x8a] = LIST(BY_PREFIX, 4496), // vcompresspd vcompressps
    [MAP_EVEX_0F38][0x8b] = LIST(BY_PREFIX, 4496), // vpcompressd vpcompressq
    [MAP_EVEX_0F38][0x8d] = LIST(BY_PREFIX, 3546), // vpermb vpermw
    [MAP_EVEX_0F38][0x8f] = LIST(BY_PREFIX, 4504), // vpshufbitqmb
    [MAP_EVEX_0F38][0x90] = LIST(BY_PREFIX, 4524), // vpgatherdd vpgatherdq
    [MAP_EVEX_0F38][0x91] = LIST(BY_PREFIX, 4524), // vpgatherqd vpgatherqq
    [MAP_EVEX_0F38][0x92] = LIST(BY_PREFIX, 4524), // vgatherdpd vgatherdps
    [MAP_EVEX_0F38][0x93] = LIST(BY_PREFIX, 4524), // vgatherqpd vgatherqps
    [MAP_EVEX_0F38][0x96] = LIST(BY_PREFIX, 4532), // vfmaddsub132pd vfmaddsub132ps
    [MAP_EVEX_0F38][0x97] = LIST(BY_PREFIX, 4532), // vfmsubadd132pd vfmsubadd132ps
    [MAP_EVEX_0F38][0x98] = LIST(BY_PREFIX, 4532), // vfmadd132pd vfmadd132ps
    [MAP_EVEX_0F38][0x99] = LIST(BY_PREFIX, 4544), // vfmadd132sd vfmadd132ss
    [MAP_EVEX_0F38][0x9a] = LIST(BY_PREFIX, 4548), // v4fmaddps vfmsub132pd vfmsub132ps
    [MAP_EVEX_0F38][0x9b] = LIST(BY_PREFIX, 4562), // v4fmaddss vfmsub132sd vfmsub132ss
    [MAP_EVEX_0F38][0x9c] = LIST(BY_PREFIX, 4532), // vfnmadd132pd vfnmadd132ps
    [MAP_EVEX_0F38][0x9d] = LIST(BY_PREFIX, 4544), // vfnmadd132sd vfnmadd132ss
    [MAP_EVEX_0F38][0x9e] = LIST(BY_PREFIX, 4532), // vfnmsub132pd vfnmsub132ps
    [MAP_EVEX_0F38][0x9f] = LIST(BY_PREFIX, 4544), // vfnmsub132sd vfnmsub132ss
    [MAP_EVEX_0F38][0xa0] = LIST(BY_PREFIX, 4582), // vpscatterdd vpscatterdq
    [MAP_EVEX_0F38][0xa1] = LIST(BY_PREFIX, 4582), // vpscatterqd vpscatterqq
    [MAP_EVEX_0F38][0xa2] = LIST(BY_PREFIX, 4582), // vscatterdpd vscatterdps
    [MAP_EVEX_0F38][0xa3] = LIST(BY_PREFIX, 4582), // vscatterqpd vscatterqps
    [MAP_EVEX_0F38][0xa6] = LIST(BY_PREFIX, 4532), // vfmaddsub213pd vfmaddsub213ps
    [MAP_EVEX_0F38][0xa7] = LIST(BY_PREFIX, 4532), // vfmsubadd213pd vfmsubadd213ps
    [MAP_EVEX_0F38][0xa8] = LIST(BY_PREFIX, 4532), // vfmadd213pd vfmadd213ps
    [MAP_EVEX_0F38][0xa9] = LIST(BY_PREFIX, 4544), // vfmadd213sd vfmadd213ss
    [MAP_EVEX_0F38][0xaa] = LIST(BY_PREFIX, 4548), // v4fnmaddps vfmsub213pd vfmsub213ps
    [MAP_EVEX_0F38][0xab] = LIST(BY_PREFIX, 4562), // v4fnmaddss vfmsub213sd vfmsub213ss
    [MAP_EVEX_0F38][0xac] = LIST(BY_PREFIX, 4532), // vfnmadd213pd vfnmadd213ps
    [MAP_EVEX_0F38][0xad] = LIST(BY_PREFIX, 4544), // vfnmadd213sd vfnmadd213ss
    [MAP_EVEX_0F38][0xae] = LIST(BY_PREFIX, 4532), // vfnmsub213pd vfnmsub213ps
    [MAP_EVEX_0F38][0xaf] = LIST(BY_PREFIX, 4544), // vfnmsub213sd vfnmsub213ss
    [MAP_EVEX_0F38][0xb4] = LIST(BY_PREFIX, 4590), // vpmadd52luq
    [MAP_EVEX_0F38][0xb5] = LIST(BY_PREFIX, 4590), // vpmadd52huq
    [MAP_EVEX_0F38][0xb6] = LIST(BY_PREFIX, 4532), // vfmaddsub231pd vfmaddsub231ps
    [MAP_EVEX_0F38][0xb7] = LIST(BY_PREFIX, 4532), // vfmsubadd231pd vfmsubadd231ps
    [MAP_EVEX_0F38][0xb8] = LIST(BY_PREFIX, 4532), // vfmadd231pd vfmadd231ps
    [MAP_EVEX_0F38][0xb9] = LIST(BY_PREFIX, 4544), // vfmadd231sd vfmadd231ss
    [MAP_EVEX_0F38][0xba] = LIST(BY_PREFIX, 4532), // vfmsub231pd vfmsub231ps
    [MAP_EVEX_0F38][0xbb] = LIST(BY_PREFIX, 4544), // vfmsub231sd vfmsub231ss
    [MAP_EVEX_0F38][0xbc] = LIST(BY_PREFIX, 4532), // vfnmadd231pd vfnmadd231ps
    [MAP_EVEX_0F38][0xbd] = LIST(BY_PREFIX, 4544), // vfnmadd231sd vfnmadd231ss
    [MAP_EVEX_0F38][0xbe] = LIST(BY_PREFIX, 4532), // vfnmsub231pd vfnmsub231ps
    [MAP_EVEX_0F38][0xbf] = LIST(BY_PREFIX, 4544), // vfnmsub231sd vfnmsub231ss
    [MAP_EVEX_0F38][0xc4] = LIST(BY_PREFIX, 4272), // vpconflictd vpconflictq
    [MAP_EVEX_0F38][0xc6] = LIST(BY_PREFIX, 4618), // vgatherpf0dpd vgatherpf0dps vgatherpf1dpd vgatherpf1dps vscatterpf0dpd vscatterpf0dps vscatterpf1dpd vscatterpf1dps
    [MAP_EVEX_0F38][0xc7] = LIST(BY_PREFIX, 4618), // vgatherpf0qpd vgatherpf0qps vgatherpf1qpd vgatherpf1qps vscatterpf0qpd vscatterpf0qps vscatterpf1qpd vscatterpf1qps
    [MAP_EVEX_0F38][0xc8] = LIST(BY_PREFIX, 4648), // vexp2pd vexp2ps
    [MAP_EVEX_0F38][0xca] = LIST(BY_PREFIX, 4648), // vrcp28pd vrcp28ps
    [MAP_EVEX_0F38][0xcb] = LIST(BY_PREFIX, 4242), // vrcp28sd vrcp28ss
    [MAP_EVEX_0F38][0xcc] = LIST(BY_PREFIX, 4648), // vrsqrt28pd vrsqrt28ps
    [MAP_EVEX_0F38][0xcd] = LIST(BY_PREFIX, 4242), // vrsqrt28sd vrsqrt28ss
    [MAP_EVEX_0F38][0xcf] = LIST(BY_PREFIX, 4656), // vgf2p8mulb
    [MAP_EVEX_0F38][0xdc] = LIST(BY_PREFIX, 3546), // vaesenc
    [MAP_EVEX_0F38][0xdd] = LIST(BY_PREFIX, 3546), // vaesenclast
    [MAP_EVEX_0F38][0xde] = LIST(BY_PREFIX, 3546), // vaesdec
    [MAP_EVEX_0F38][0xdf] = LIST(BY_PREFIX, 3546), // vaesdeclast
    [MAP_EVEX_0F3A][0x00] = LIST(BY_PREFIX, 4682), // vpermq
    [MAP_EVEX_0F3A][0x01] = LIST(BY_PREFIX, 4682), // vpermpd
    [MAP_EVEX_0F3A][0x03] = LIST(BY_PREFIX, 4690), // valignd valignq
    [MAP_EVEX_0F3A][0x04] = LIST(BY_PREFIX, 4694), // vpermilps
    [MAP_EVEX_0F3A][0x05] = LIST(BY_PREFIX, 4710), // vpermilpd
    [MAP_EVEX_0F3A][0x08] = LIST(BY_PREFIX, 4730), // vrndscaleph vrndscaleps
    [MAP_EVEX_0F3A][0x09] = LIST(BY_PREFIX, 4738), // vrndscalepd
    [MAP_EVEX_0F3A][0x0a] = LIST(BY_PREFIX, 4762), // vrndscalesh vrndscaless
    [MAP_EVEX_0F3A][0x0b] = LIST(BY_PREFIX, 4774), // vrndscalesd
    [MAP_EVEX_0F3A][0x0f] = LIST(BY_PREFIX, 4782), // vpalignr
    [MAP_EVEX_0F3A][0x14] = LIST(BY_PREFIX, 4800), // vpextrb
    [MAP_EVEX_0F3A][0x15] = LIST(BY_PREFIX, 4812), // vpextrw
    [MAP_EVEX_0F3A][0x16] = LIST(BY_PREFIX, 4832), // vpextrd vpextrq
    [MAP_EVEX_0F3A][0x17] = LIST(BY_PREFIX, 4838), // vextractps
    [MAP_EVEX_0F3A][0x18] = LIST(BY_PREFIX, 4856), // vinsertf32x4 vinsertf64x2
    [MAP_EVEX_0F3A][0x19] = LIST(BY_PREFIX, 4874), // vextractf32x4 vextractf64x2
    [MAP_EVEX_0F3A][0x1a] = LIST(BY_PREFIX, 4892), // vinsertf32x8 vinsertf64x4
    [MAP_EVEX_0F3A][0x1b] = LIST(BY_PREFIX, 4910), // vextractf32x8 vextractf64x4
    [MAP_EVEX_0F3A][0x1d] = LIST(BY_PREFIX, 4932), // vcvtps2ph
    [MAP_EVEX_0F3A][0x1e] = LIST(BY_PREFIX, 4942), // vpcmpud vpcmpuq
    [MAP_EVEX_0F3A][0x1f] = LIST(BY_PREFIX, 4942), // vpcmpd vpcmpq
    [MAP_EVEX_0F3A][0x20] = LIST(BY_PREFIX, 4954), // vpinsrb
    [MAP_EVEX_0F3A][0x21] = LIST(BY_PREFIX, 4976), // vinsertps
    [MAP_EVEX_0F3A][0x22] = LIST(BY_PREFIX, 4990), // vpinsrd vpinsrq
    [MAP_EVEX_0F3A][0x23] = LIST(BY_PREFIX, 5014), // vshuff32x4 vshuff64x2
    [MAP_EVEX_0F3A][0x25] = LIST(BY_PREFIX, 5044), // vpternlogd vpternlogq
    [MAP_EVEX_0F3A][0x26] = LIST(BY_PREFIX, 5052), // vgetmantpd vgetmantph vgetmantps
    [MAP_EVEX_0F3A][0x27] = LIST(BY_PREFIX, 5060), // vgetmantsd vgetmantsh vgetmantss
    [MAP_EVEX_0F3A][0x38] = LIST(BY_PREFIX, 4856), // vinserti32x4 vinserti64x2
    [MAP_EVEX_0F3A][0x39] = LIST(BY_PREFIX, 4874), // vextracti32x4 vextracti64x2
    [MAP_EVEX_0F3A][0x3a] = LIST(BY_PREFIX, 4892), // vinserti32x8 vinserti64x4
    [MAP_EVEX_0F3A][0x3b] = LIST(BY_PREFIX, 4910), // vextracti32x8 vextracti64x4
    [MAP_EVEX_0F3A][0x3e] = LIST(BY_PREFIX, 5068), // vpcmpub vpcmpuw
    [MAP_EVEX_0F3A][0x3f] = LIST(BY_PREFIX, 5068), // vpcmpb vpcmpw
    [MAP_EVEX_0F3A][0x42] = LIST(BY_PREFIX, 5076), // vdbpsadbw
    [MAP_EVEX_0F3A][0x43] = LIST(BY_PREFIX, 5014), // vshufi32x4 vshufi64x2
    [MAP_EVEX_0F3A][0x44] = LIST(BY_PREFIX, 4782), // vpclmulqdq
    [MAP_EVEX_0F3A][0x50] = LIST(BY_PREFIX, 5082), // vrangepd vrangeps
    [MAP_EVEX_0F3A][0x51] = LIST(BY_PREFIX, 5086), // vrangesd vrangess
    [MAP_EVEX_0F3A][0x54] = LIST(BY_PREFIX, 5094), // vfixupimmpd vfixupimmps
    [MAP_EVEX_0F3A][0x55] = LIST(BY_PREFIX, 5106), // vfixupimmsd vfixupimmss
    [MAP_EVEX_0F3A][0x56] = LIST(BY_PREFIX, 5052), // vreducepd vreduceph vreduceps
    [MAP_EVEX_0F3A][0x57] = LIST(BY_PREFIX, 5060), // vreducesd vreducesh vreducess
    [MAP_EVEX_0F3A][0x66] = LIST(BY_PREFIX, 5148), // vfpclasspd vfpclassph vfpclassps
    [MAP_EVEX_0F3A][0x67] = LIST(BY_PREFIX, 5166), // vfpclasssd vfpclasssh vfpclassss
    [MAP_EVEX_0F3A][0x70] = LIST(BY_PREFIX, 5174), // vpshldw
    [MAP_EVEX_0F3A][0x71] = LIST(BY_PREFIX, 4690), // vpshldd vpshldq
    [MAP_EVEX_0F3A][0x72] = LIST(BY_PREFIX, 5174), // vpshrdw
    [MAP_EVEX_0F3A][0x73] = LIST(BY_PREFIX, 4690), // vpshrdd vpshrdq
    [MAP_EVEX_0F3A][0xc2] = LIST(BY_PREFIX, 5194), // vcmpph vcmpsh
    [MAP_EVEX_0F3A][0xce] = LIST(BY_PREFIX, 5198), // vgf2p8affineqb
    [MAP_EVEX_0F3A][0xcf] = LIST(BY_PREFIX, 5198), // vgf2p8affineinvqb
    [MAP_EVEX_5][0x10] = LIST(BY_PREFIX, 5204), // vmovsh
    [MAP_EVEX_5][0x11] = LIST(BY_PREFIX, 5218), // vmovsh
    [MAP_EVEX_5][0x1d] = LIST(BY_PREFIX, 5222), // vcvtps2phx vcvtss2sh
    [MAP_EVEX_5][0x2a] = LIST(BY_PREFIX, 5226), // vcvtsi2sh
    [MAP_EVEX_5][0x2c] = LIST(BY_PREFIX, 5238), // vcvttsh2si
    [MAP_EVEX_5][0x2d] = LIST(BY_PREFIX, 5238), // vcvtsh2si
    [MAP_EVEX_5][0x2e] = LIST(BY_PREFIX, 5252), // vucomish
    [MAP_EVEX_5][0x2f] = LIST(BY_PREFIX, 5252), // vcomish
    [MAP_EVEX_5][0x51] = LIST(BY_PREFIX, 5272), // vsqrtph vsqrtsh
    [MAP_EVEX_5][0x58] = LIST(BY_PREFIX, 5282), // vaddph vaddsh
    [MAP_EVEX_5][0x59] = LIST(BY_PREFIX, 5282), // vmulph vmulsh
    [MAP_EVEX_5][0x5a] = LIST(BY_PREFIX, 5292), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [MAP_EVEX_5][0x5b] = LIST(BY_PREFIX, 5302), // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [MAP_EVEX_5][0x5c] = LIST(BY_PREFIX, 5282), // vsubph vsubsh
    [MAP_EVEX_5][0x5d] = LIST(BY_PREFIX, 5282), // vminph vminsh
    [MAP_EVEX_5][0x5e] = LIST(BY_PREFIX, 5282), // vdivph vdivsh
    [MAP_EVEX_5][0x5f] = LIST(BY_PREFIX, 5282), // vmaxph vmaxsh
    [MAP_EVEX_5][0x6e] = LIST(BY_PREFIX, 5314), // vmovw
    [MAP_EVEX_5][0x78] = LIST(BY_PREFIX, 5318), // vcvttph2udq vcvttph2uqq vcvttsh2usi
    [MAP_EVEX_5][0x79] = LIST(BY_PREFIX, 5318), // vcvtph2udq vcvtph2uqq vcvtsh2usi
    [MAP_EVEX_5][0x7a] = LIST(BY_PREFIX, 5322), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [MAP_EVEX_5][0x7b] = LIST(BY_PREFIX, 5326), // vcvtph2qq vcvtusi2sh
    [MAP_EVEX_5][0x7c] = LIST(BY_PREFIX, 5330), // vcvttph2uw vcvttph2w
    [MAP_EVEX_5][0x7d] = LIST(BY_MODE, 5260), // vcvtph2uw vcvtph2w vcvtuw2ph vcvtw2ph
    [MAP_EVEX_5][0x7e] = LIST(BY_PREFIX, 5342), // vmovw
    [MAP_EVEX_6][0x13] = LIST(BY_PREFIX, 5346), // vcvtph2psx vcvtsh2ss
    [MAP_EVEX_6][0x2c] = LIST(BY_PREFIX, 5350), // vscalefph
    [MAP_EVEX_6][0x2d] = LIST(BY_PREFIX, 5354), // vscalefsh
    [MAP_EVEX_6][0x42] = LIST(BY_PREFIX, 5358), // vgetexpph
    [MAP_EVEX_6][0x43] = LIST(BY_PREFIX, 5354), // vgetexpsh
    [MAP_EVEX_6][0x4c] = LIST(BY_PREFIX, 5364), // vrcpph
    [MAP_EVEX_6][0x4d] = LIST(BY_PREFIX, 5370), // vrcpsh
    [MAP_EVEX_6][0x4e] = LIST(BY_PREFIX, 5364), // vrsqrtph
    [MAP_EVEX_6][0x4f] = LIST(BY_PREFIX, 5370), // vrsqrtsh
    [MAP_EVEX_6][0x56] = LIST(BY_PREFIX, 5378), // vfcmaddcph vfmaddcph
    [MAP_EVEX_6][0x57] = LIST(BY_PREFIX, 5386), // vfcmaddcsh vfmaddcsh
    [MAP_EVEX_6][0x96] = LIST(BY_PREFIX, 5400), // vfmaddsub132ph
    [MAP_EVEX_6][0x97] = LIST(BY_PREFIX, 5400), // vfmsubadd132ph
    [MAP_EVEX_6][0x98] = LIST(BY_PREFIX, 5400), // vfmadd132ph
    [MAP_EVEX_6][0x99] = LIST(BY_PREFIX, 5410), // vfmadd132sh
    [MAP_EVEX_6][0x9a] = LIST(BY_PREFIX, 5400), // vfmsub132ph
    [MAP_EVEX_6][0x9b] = LIST(BY_PREFIX, 5410), // vfmsub132sh
    [MAP_EVEX_6][0x9c] = LIST(BY_PREFIX, 5400), // vfnmadd132ph
    [MAP_EVEX_6][0x9d] = LIST(BY_PREFIX, 5410), // vfnmadd132sh
    [MAP_EVEX_6][0x9e] = LIST(BY_PREFIX, 5400), // vfnmsub132ph
    [MAP_EVEX_6][0x9f] = LIST(BY_PREFIX, 5410), // vfnmsub132sh
    [MAP_EVEX_6][0xa6] = LIST(BY_PREFIX, 5400), // vfmaddsub213ph
    [MAP_EVEX_6][0xa7] = LIST(BY_PREFIX, 5400), // vfmsubadd213ph
    [MAP_EVEX_6][0xa8] = LIST(BY_PREFIX, 5400), // vfmadd213ph
    [MAP_EVEX_6][0xa9] = LIST(BY_PREFIX, 5410), // vfmadd213sh
    [MAP_EVEX_6][0xaa] = LIST(BY_PREFIX, 5400), // vfmsub213ph
    [MAP_EVEX_6][0xab] = LIST(BY_PREFIX, 5410), // vfmsub213sh
    [MAP_EVEX_6][0xac] = LIST(BY_PREFIX, 5400), // vfnmadd213ph
    [MAP_EVEX_6][0xad] = LIST(BY_PREFIX, 5410), // vfnmadd213sh
    [MAP_EVEX_6][0xae] = LIST(BY_PREFIX, 5400), // vfnmsub213ph
    [MAP_EVEX_6][0xaf] = LIST(BY_PREFIX, 5410), // vfnmsub213sh
    [MAP_EVEX_6][0xb6] = LIST(BY_PREFIX, 5400), // vfmaddsub231ph
    [MAP_EVEX_6][0xb7] = LIST(BY_PREFIX, 5400), // vfmsubadd231ph
    [MAP_EVEX_6][0xb8] = LIST(BY_PREFIX, 5400), // vfmadd231ph
    [MAP_EVEX_6][0xb9] = LIST(BY_PREFIX, 5410), // vfmadd231sh
    [MAP_EVEX_6][0xba] = LIST(BY_PREFIX, 5400), // vfmsub231ph
    [MAP_EVEX_6][0xbb] = LIST(BY_PREFIX, 5410), // vfmsub231sh
    [MAP_EVEX_6][0xbc] = LIST(BY_PREFIX, 5400), // vfnmadd231ph
    [MAP_EVEX_6][0xbd] = LIST(BY_PREFIX, 5410), // vfnmadd231sh
    [MAP_EVEX_6][0xbe] = LIST(BY_PREFIX, 5400), // vfnmsub231ph
    [MAP_EVEX_6][0xbf] = LIST(BY_PREFIX, 5410), // vfnmsub231sh
    [MAP_EVEX_6][0xd6] = LIST(BY_PREFIX, 5414), // vfcmulcph vfmulcph
    [MAP_EVEX_6][0xd7] = LIST(BY_PREFIX, 5418), // vfcmulcsh vfmulcsh
};

static const Choice choices[] = {
    [0] = ROW(1), ROW(2), // add and or sub xor
    [2] = ROW(3), ROW(4), ROW(5), ROW(4), // add and or sub xor
    [6] = LIST(BY_SIZE, 2), ROW(6), // add and or
    [8] = ROW(7), ROW(8), // add and or sub xor
    [10] = ROW(9), ROW(10), ROW(11), ROW(10), // add and or sub xor
    [14] = LIST(BY_SIZE, 10), ROW(12), // add and or
    [16] = ROW(14), ROW(14), ROW(15), ROW(14), // add and or sub xor
    [20] = ROW(16), ROW(17), // adc sbb
    [22] = ROW(18), ROW(19), ROW(20), ROW(19), // adc sbb
    [26] = LIST(BY_SIZE, 22), ROW(21), // adc sbb
    [28] = ROW(22), ROW(23), // adc sbb
    [30] = ROW(24), ROW(25), ROW(26), ROW(25), // adc sbb
    [34] = LIST(BY_SIZE, 30), ROW(27), // adc sbb
    [36] = ROW(29), ROW(29), ROW(30), ROW(29), // adc sbb
    [40] = ROW(31), ROW(31), ROW(6), ROW(31), // sub xor
    [44] = LIST(BY_SIZE, 2), LIST(BY_SIZE, 40), // sub xor
    [46] = ROW(32), ROW(32), ROW(12), ROW(32), // sub xor
    [50] = LIST(BY_SIZE, 10), LIST(BY_SIZE, 46), // sub xor
    [52] = ROW(33), ROW(34), // cmp test
    [54] = ROW(35), ROW(36), ROW(37), ROW(36), // cmp test
    [58] = LIST(BY_SIZE, 54), ROW(38), // cmp test
    [60] = ROW(40), ROW(40), ROW(41), ROW(40), // cmp test
    [64] = ROW(43), ROW(43), ROW(44), ROW(43), // pop
    [68] = ROW(45), ROW(45), ROW(46), ROW(45), // movsxd
    [72] = ROW(47), ROW(47), ROW(48), ROW(47), // mov movsx movsxd movzx
    [76] = LIST(BY_SIZE, 68), LIST(BY_SIZE, 72), // movsxd
    [78] = ROW(49), ROW(49), ROW(50), ROW(49), // push
    [82] = ROW(51), ROW(52), ROW(53), ROW(52), // imul
    [86] = ROW(54), ROW(54), ROW(55), ROW(54), // imul
    [90] = LIST(BY_SIZE, 82), LIST(BY_SIZE, 86), // imul
    [92] = ROW(57), ROW(58), ROW(59), ROW(58), // imul
    [96] = ROW(60), ROW(60), ROW(61), ROW(60), // imul
    [100] = LIST(BY_SIZE, 92), LIST(BY_SIZE, 96), // imul
    [102] = ROW(62), ROW(62), 0, ROW(62), // jno jo
    [106] = ROW(63), ROW(63), 0, ROW(63), // jb jnb
    [110] = ROW(64), ROW(64), 0, ROW(64), // jnz jz
    [114] = ROW(65), ROW(65), 0, ROW(65), // jbe jnbe
    [118] = ROW(66), ROW(66), 0, ROW(66), // jns js
    [122] = ROW(67), ROW(67), 0, ROW(67), // jnp jp
    [126] = ROW(68), ROW(68), 0, ROW(68), // jl jnl
    [130] = ROW(69), ROW(69), 0, ROW(69), // jle jnle
    [134] = ROW(70), ROW(70), ROW(71), ROW(71), ROW(70), ROW(70), ROW(70), ROW(72), // adc add and cmp or sbb sub xor
    [142] = ROW(73), ROW(73), ROW(74), ROW(74), ROW(73), ROW(73), ROW(73), ROW(75), // adc add and cmp or sbb sub xor
    [150] = LIST(BY_REG, 134), LIST(BY_REG, 142), // adc add and cmp or sbb sub xor
    [152] = ROW(76), ROW(77), ROW(78), ROW(77), // add and or sub xor
    [156] = ROW(79), ROW(80), ROW(81), ROW(80), // adc sbb
    [160] = ROW(82), ROW(83), ROW(84), ROW(83), // cmp test
    [164] = LIST(BY_SIZE, 152), LIST(BY_SIZE, 152), LIST(BY_SIZE, 156), LIST(BY_SIZE, 156), LIST(BY_SIZE, 152), LIST(BY_SIZE, 152), LIST(BY_SIZE, 152), LIST(BY_SIZE, 160), // adc add and cmp or sbb sub xor
    [172] = ROW(85), ROW(85), ROW(86), ROW(85), // add and or sub xor
    [176] = ROW(87), ROW(87), ROW(88), ROW(87), // adc sbb
    [180] = ROW(89), ROW(89), ROW(90), ROW(89), // cmp test
    [184] = LIST(BY_SIZE, 172), LIST(BY_SIZE, 172), LIST(BY_SIZE, 176), LIST(BY_SIZE, 176), LIST(BY_SIZE, 172), LIST(BY_SIZE, 172), LIST(BY_SIZE, 172), LIST(BY_SIZE, 180), // adc add and cmp or sbb sub xor
    [192] = LIST(BY_REG, 164), LIST(BY_REG, 184), // adc add and cmp or sbb sub xor
    [194] = ROW(91), ROW(92), ROW(93), ROW(92), // add and or sub xor
    [198] = ROW(94), ROW(95), ROW(96), ROW(95), // adc sbb
    [202] = ROW(97), ROW(98), ROW(99), ROW(98), // cmp
    [206] = LIST(BY_SIZE, 194), LIST(BY_SIZE, 194), LIST(BY_SIZE, 198), LIST(BY_SIZE, 198), LIST(BY_SIZE, 194), LIST(BY_SIZE, 194), LIST(BY_SIZE, 194), LIST(BY_SIZE, 202), // adc add and cmp or sbb sub xor
    [214] = ROW(100), ROW(100), ROW(101), ROW(101), ROW(100), ROW(100), ROW(100), ROW(102), // adc add and cmp or sbb sub xor
    [222] = LIST(BY_REG, 206), LIST(BY_REG, 214), // adc add and cmp or sbb sub xor
    [224] = ROW(103), ROW(104), // xchg
    [226] = ROW(105), ROW(106), ROW(107), ROW(106), // xchg
    [230] = LIST(BY_SIZE, 226), ROW(108), // xchg
    [232] = ROW(109), ROW(110), // mov
    [234] = ROW(111), ROW(112), ROW(113), ROW(112), // mov movbe
    [238] = ROW(114), ROW(114), ROW(115), ROW(114), // mov
    [242] = LIST(BY_SIZE, 234), LIST(BY_SIZE, 238), // mov
    [244] = ROW(116), ROW(117), // mov
    [246] = ROW(45), ROW(118), ROW(119), ROW(118), // mov movbe
    [250] = LIST(BY_SIZE, 246), LIST(BY_SIZE, 72), // mov
    [252] = ROW(120), ROW(120), ROW(121), ROW(120), // lea
    [256] = LIST(BY_SIZE, 252), 0, // lea
    [258] = ROW(122), ROW(122), ROW(123), ROW(122), // pop
    [262] = LIST(BY_SIZE, 258), 0, 0, 0, 0, 0, 0, 0, // pop
    [270] = ROW(124), ROW(124), ROW(125), ROW(124), // pop
    [274] = LIST(BY_SIZE, 270), 0, 0, 0, 0, 0, 0, 0, // pop
    [282] = LIST(BY_REG, 262), LIST(BY_REG, 274), // pop
    [284] = ROW(126), ROW(127), // nop xchg
    [286] = LIST(BY_REX_B, 284), LIST(BY_REX_B, 284), ROW(128), LIST(BY_REX_B, 284), // nop pause xchg
    [290] = ROW(130), ROW(130), ROW(131), ROW(130), // cdq cqo cwd
    [294] = ROW(134), ROW(134), ROW(135), ROW(134), // popf popfq
    [298] = ROW(139), ROW(140), ROW(141), ROW(140), // mov
    [302] = ROW(143), ROW(144), ROW(145), ROW(144), // mov
    [306] = ROW(146), ROW(146), ROW(147), ROW(147), // movsb
    [310] = ROW(148), ROW(149), ROW(150), ROW(149), // movsd movsq movsw
    [314] = ROW(151), ROW(152), ROW(153), ROW(152), // movsd movsq movsw
    [318] = LIST(BY_SIZE, 310), LIST(BY_SIZE, 310), LIST(BY_SIZE, 314), LIST(BY_SIZE, 314), // movsd movsq movsw
    [322] = ROW(154), ROW(154), ROW(155), ROW(156), // cmpsb
    [326] = ROW(157), ROW(158), ROW(159), ROW(158), // cmpsd cmpsq cmpsw
    [330] = ROW(160), ROW(161), ROW(162), ROW(161), // cmpsd cmpsq cmpsw
    [334] = ROW(163), ROW(164), ROW(165), ROW(164), // cmpsd cmpsq cmpsw
    [338] = LIST(BY_SIZE, 326), LIST(BY_SIZE, 326), LIST(BY_SIZE, 330), LIST(BY_SIZE, 334), // cmpsd cmpsq cmpsw
    [342] = ROW(166), ROW(166), ROW(167), ROW(167), // stosb
    [346] = ROW(168), ROW(169), ROW(170), ROW(169), // stosd stosq stosw
    [350] = ROW(171), ROW(172), ROW(173), ROW(172), // stosd stosq stosw
    [354] = LIST(BY_SIZE, 346), LIST(BY_SIZE, 346), LIST(BY_SIZE, 350), LIST(BY_SIZE, 350), // stosd stosq stosw
    [358] = ROW(174), ROW(174), ROW(175), ROW(175), // lodsb
    [362] = ROW(176), ROW(177), ROW(178), ROW(177), // lodsd lodsq lodsw
    [366] = ROW(179), ROW(180), ROW(181), ROW(180), // lodsd lodsq lodsw
    [370] = LIST(BY_SIZE, 362), LIST(BY_SIZE, 362), LIST(BY_SIZE, 366), LIST(BY_SIZE, 366), // lodsd lodsq lodsw
    [374] = ROW(182), ROW(182), ROW(183), ROW(184), // scasb
    [378] = ROW(185), ROW(186), ROW(187), ROW(186), // scasd scasq scasw
    [382] = ROW(188), ROW(189), ROW(190), ROW(189), // scasd scasq scasw
    [386] = ROW(191), ROW(192), ROW(193), ROW(192), // scasd scasq scasw
    [390] = LIST(BY_SIZE, 378), LIST(BY_SIZE, 378), LIST(BY_SIZE, 382), LIST(BY_SIZE, 386), // scasd scasq scasw
    [394] = ROW(195), ROW(196), ROW(197), ROW(196), // mov
    [398] = ROW(198), ROW(198), ROW(199), ROW(199), ROW(200), ROW(200), ROW(200), ROW(200), // rcl rcr rol ror sar shl shr
    [406] = ROW(201), ROW(201), ROW(202), ROW(202), ROW(203), ROW(203), ROW(203), ROW(203), // rcl rcr rol ror sar shl shr
    [414] = LIST(BY_REG, 398), LIST(BY_REG, 406), // rcl rcr rol ror sar shl shr
    [416] = ROW(204), ROW(205), ROW(206), ROW(205), // rol ror
    [420] = ROW(207), ROW(208), ROW(209), ROW(208), // rcl rcr
    [424] = ROW(210), ROW(211), ROW(212), ROW(211), // sar shl shr
    [428] = LIST(BY_SIZE, 416), LIST(BY_SIZE, 416), LIST(BY_SIZE, 420), LIST(BY_SIZE, 420), LIST(BY_SIZE, 424), LIST(BY_SIZE, 424), LIST(BY_SIZE, 424), LIST(BY_SIZE, 424), // rcl rcr rol ror sar shl shr
    [436] = ROW(213), ROW(214), ROW(215), ROW(214), // rol ror
    [440] = ROW(216), ROW(217), ROW(218), ROW(217), // rcl rcr
    [444] = ROW(219), ROW(220), ROW(221), ROW(220), // sar shl shr
    [448] = LIST(BY_SIZE, 436), LIST(BY_SIZE, 436), LIST(BY_SIZE, 440), LIST(BY_SIZE, 440), LIST(BY_SIZE, 444), LIST(BY_SIZE, 444), LIST(BY_SIZE, 444), LIST(BY_SIZE, 444), // rcl rcr rol ror sar shl shr
    [456] = LIST(BY_REG, 428), LIST(BY_REG, 448), // rcl rcr rol ror sar shl shr
    [458] = ROW(222), ROW(222), 0, ROW(222), // ret
    [462] = ROW(223), ROW(223), 0, ROW(223), // ret
    [466] = ROW(224), 0, 0, 0, 0, 0, 0, 0, // mov
    [474] = ROW(225), 0, 0, 0, 0, 0, 0, 0, // mov
    [482] = LIST(BY_REG, 466), LIST(BY_REG, 474), // mov
    [484] = ROW(226), ROW(227), ROW(228), ROW(227), // mov
    [488] = LIST(BY_SIZE, 484), 0, 0, 0, 0, 0, 0, 0, // mov
    [496] = ROW(229), ROW(229), ROW(230), ROW(229), // mov
    [500] = LIST(BY_SIZE, 496), 0, 0, 0, 0, 0, 0, 0, // mov
    [508] = LIST(BY_REG, 488), LIST(BY_REG, 500), // mov
    [510] = ROW(233), ROW(233), ROW(234), ROW(234), ROW(235), ROW(235), ROW(235), ROW(235), // rcl rcr rol ror sar shl shr
    [518] = ROW(236), ROW(236), ROW(237), ROW(237), ROW(238), ROW(238), ROW(238), ROW(238), // rcl rcr rol ror sar shl shr
    [526] = LIST(BY_REG, 510), LIST(BY_REG, 518), // rcl rcr rol ror sar shl shr
    [528] = ROW(239), ROW(240), ROW(241), ROW(240), // rol ror
    [532] = ROW(242), ROW(243), ROW(244), ROW(243), // rcl rcr
    [536] = ROW(245), ROW(246), ROW(247), ROW(246), // sar shl shr
    [540] = LIST(BY_SIZE, 528), LIST(BY_SIZE, 528), LIST(BY_SIZE, 532), LIST(BY_SIZE, 532), LIST(BY_SIZE, 536), LIST(BY_SIZE, 536), LIST(BY_SIZE, 536), LIST(BY_SIZE, 536), // rcl rcr rol ror sar shl shr
    [548] = ROW(248), ROW(248), ROW(249), ROW(249), ROW(250), ROW(250), ROW(250), ROW(250), // rcl rcr rol ror sar shl shr
    [556] = LIST(BY_REG, 540), LIST(BY_REG, 548), // rcl rcr rol ror sar shl shr
    [558] = ROW(251), ROW(251), ROW(252), ROW(252), ROW(253), ROW(253), ROW(253), ROW(253), // rcl rcr rol ror sar shl shr
    [566] = ROW(254), ROW(254), ROW(255), ROW(255), ROW(256), ROW(256), ROW(256), ROW(256), // rcl rcr rol ror sar shl shr
    [574] = LIST(BY_REG, 558), LIST(BY_REG, 566), // rcl rcr rol ror sar shl shr
    [576] = ROW(257), ROW(258), ROW(259), ROW(258), // rol ror
    [580] = ROW(260), ROW(261), ROW(262), ROW(261), // rcl rcr
    [584] = ROW(263), ROW(264), ROW(265), ROW(264), // sar shl shr
    [588] = LIST(BY_SIZE, 576), LIST(BY_SIZE, 576), LIST(BY_SIZE, 580), LIST(BY_SIZE, 580), LIST(BY_SIZE, 584), LIST(BY_SIZE, 584), LIST(BY_SIZE, 584), LIST(BY_SIZE, 584), // rcl rcr rol ror sar shl shr
    [596] = ROW(266), ROW(266), ROW(267), ROW(267), ROW(268), ROW(268), ROW(268), ROW(268), // rcl rcr rol ror sar shl shr
    [604] = LIST(BY_REG, 588), LIST(BY_REG, 596), // rcl rcr rol ror sar shl shr
    [606] = ROW(270), ROW(271), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [608] = ROW(273), ROW(273), ROW(274), ROW(273), // fldenv
    [612] = ROW(276), ROW(276), ROW(277), ROW(276), // fnstenv
    [616] = ROW(270), 0, ROW(272), ROW(272), LIST(BY_SIZE, 608), ROW(275), LIST(BY_SIZE, 612), ROW(278), // fld fldcw fldenv fnstcw fnstenv fst fstp
    [624] = ROW(271), 0, 0, 0, 0, 0, 0, 0, // fnop
    [632] = ROW(271), ROW(271), 0, 0, ROW(271), ROW(271), 0, 0, // fabs fchs ftst fxam
    [640] = ROW(271), ROW(271), ROW(271), ROW(271), ROW(271), ROW(271), ROW(271), 0, // fld1 fldl2e fldl2t fldlg2 fldln2 fldpi fldz
    [648] = ROW(271), ROW(271), LIST(BY_RM, 624), ROW(271), LIST(BY_RM, 632), LIST(BY_RM, 640), ROW(271), ROW(271), // f2xm1 fabs fchs fcos fdecstp fincstp fld fld1 and 23 more
    [656] = LIST(BY_REG, 616), LIST(BY_REG, 648), // f2xm1 fabs fchs fcos fdecstp fincstp fld fld1 and 29 more
    [658] = 0, ROW(271), 0, 0, 0, 0, 0, 0, // fcompp fucompp
    [666] = ROW(279), ROW(280), ROW(281), ROW(282), 0, LIST(BY_RM, 658), 0, 0, // fcmovb fcmovbe fcmove fcmovu fucompp
    [674] = ROW(270), LIST(BY_REG, 666), // fcmovb fcmovbe fcmove fcmovu fiadd ficom ficomp fidiv and 5 more
    [676] = ROW(270), ROW(272), ROW(272), ROW(272), 0, ROW(283), 0, ROW(284), // fild fist fistp fisttp fld fstp
    [684] = ROW(271), ROW(271), ROW(271), ROW(271), ROW(271), 0, 0, 0, // fdisi8087_nop feni8087_nop fnclex fninit fsetpm287_nop
    [692] = ROW(279), ROW(280), ROW(281), ROW(282), LIST(BY_RM, 684), ROW(285), ROW(285), 0, // fcmovnb fcmovnbe fcmovne fcmovnu fcomi fdisi8087_nop feni8087_nop fnclex and 3 more
    [700] = LIST(BY_REG, 676), LIST(BY_REG, 692), // fcmovnb fcmovnbe fcmovne fcmovnu fcomi fdisi8087_nop feni8087_nop fild and 9 more
    [702] = ROW(286), ROW(271), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [704] = ROW(288), ROW(288), ROW(289), ROW(288), // frstor
    [708] = ROW(290), ROW(290), ROW(291), ROW(290), // fnsave
    [712] = ROW(286), ROW(287), ROW(287), ROW(287), LIST(BY_SIZE, 704), 0, LIST(BY_SIZE, 708), ROW(278), // fisttp fld fnsave fnstsw frstor fst fstp
    [720] = ROW(271), ROW(271), ROW(271), ROW(271), ROW(271), ROW(271), 0, 0, // ffree fst fstp fucom fucomp fxch
    [728] = LIST(BY_REG, 712), LIST(BY_REG, 720), // ffree fisttp fld fnsave fnstsw frstor fst fstp and 3 more
    [730] = ROW(271), ROW(271), ROW(271), LIST(BY_RM, 658), ROW(271), ROW(271), ROW(271), ROW(271), // faddp fcomp fcompp fdivp fdivrp fmulp fsubp fsubrp
    [738] = ROW(275), LIST(BY_REG, 730), // faddp fcomp fcompp fdivp fdivrp fiadd ficom ficomp and 8 more
    [740] = ROW(275), ROW(278), ROW(278), ROW(278), ROW(283), ROW(286), ROW(284), ROW(287), // fbld fbstp fild fist fistp fisttp
    [748] = ROW(292), 0, 0, 0, 0, 0, 0, 0, // fnstsw
    [756] = ROW(271), ROW(271), ROW(271), ROW(271), LIST(BY_RM, 748), ROW(285), ROW(285), 0, // fcomip ffreep fnstsw fstp fucomip fxch
    [764] = LIST(BY_REG, 740), LIST(BY_REG, 756), // fbld fbstp fcomip ffreep fild fist fistp fisttp and 4 more
    [766] = ROW(293), ROW(293), 0, ROW(293), // loope loopne
    [770] = ROW(294), ROW(294), 0, ROW(294), // loop
    [774] = ROW(295), ROW(295), 0, ROW(295), // jrcxz
    [778] = ROW(296), ROW(296), 0, ROW(296), // call
    [782] = ROW(297), ROW(297), 0, ROW(297), // jmp
    [786] = ROW(298), ROW(298), 0, ROW(298), // jmp
    [790] = ROW(72), ROW(72), ROW(300), ROW(301), ROW(302), ROW(302), ROW(303), ROW(303), // div idiv imul mul neg not test
    [798] = ROW(75), ROW(75), ROW(304), ROW(238), ROW(305), ROW(305), ROW(306), ROW(306), // div idiv imul mul neg not test
    [806] = LIST(BY_REG, 790), LIST(BY_REG, 798), // div idiv imul mul neg not test
    [808] = ROW(307), ROW(308), ROW(309), ROW(308), // not
    [812] = ROW(310), ROW(311), ROW(312), ROW(311), // neg
    [816] = ROW(313), ROW(314), ROW(315), ROW(314), // imul mul
    [820] = ROW(316), ROW(317), ROW(318), ROW(317), // div idiv
    [824] = LIST(BY_SIZE, 160), LIST(BY_SIZE, 160), LIST(BY_SIZE, 808), LIST(BY_SIZE, 812), LIST(BY_SIZE, 816), LIST(BY_SIZE, 816), LIST(BY_SIZE, 820), LIST(BY_SIZE, 820), // div idiv imul mul neg not test
    [832] = ROW(320), ROW(320), ROW(321), ROW(320), // imul mul
    [836] = LIST(BY_SIZE, 180), LIST(BY_SIZE, 180), ROW(319), ROW(250), LIST(BY_SIZE, 832), LIST(BY_SIZE, 832), ROW(322), ROW(322), // div idiv imul mul neg not test
    [844] = LIST(BY_REG, 824), LIST(BY_REG, 836), // div idiv imul mul neg not test
    [846] = ROW(325), ROW(325), 0, 0, 0, 0, 0, 0, // dec inc
    [854] = ROW(326), ROW(326), 0, 0, 0, 0, 0, 0, // dec inc
    [862] = LIST(BY_REG, 846), LIST(BY_REG, 854), // dec inc
    [864] = ROW(327), ROW(328), ROW(329), ROW(328), // dec inc
    [868] = ROW(330), ROW(330), 0, ROW(330), // call
    [872] = ROW(331), ROW(331), 0, ROW(331), // jmp
    [876] = ROW(332), ROW(332), ROW(333), ROW(332), // push
    [880] = LIST(BY_SIZE, 864), LIST(BY_SIZE, 864), LIST(BY_SIZE, 868), 0, LIST(BY_SIZE, 872), 0, LIST(BY_SIZE, 876), 0, // call dec inc jmp push
    [888] = ROW(335), ROW(335), 0, ROW(335), // call
    [892] = ROW(336), ROW(336), 0, ROW(336), // jmp
    [896] = ROW(334), ROW(334), LIST(BY_SIZE, 888), 0, LIST(BY_SIZE, 892), 0, ROW(337), 0, // call dec inc jmp push
    [904] = LIST(BY_REG, 880), LIST(BY_REG, 896), // call dec inc jmp push
    [906] = ROW(338), ROW(338), 0, 0, // xgetbv
    [910] = LIST(BY_SIZE, 906), 0, 0, 0, 0, 0, 0, 0, // xgetbv
    [918] = ROW(339), ROW(339), 0, 0, // serialize
    [922] = LIST(BY_SIZE, 918), 0, 0, 0, 0, 0, 0, 0, // serialize
    [930] = 0, ROW(340), 0, 0, 0, 0, 0, 0, // rdtscp
    [938] = 0, 0, LIST(BY_RM, 910), 0, 0, LIST(BY_RM, 922), 0, LIST(BY_RM, 930), // rdtscp serialize xgetbv
    [946] = 0, LIST(BY_REG, 938), // rdtscp serialize xgetbv
    [948] = 0, 0, 0, 0, 0, 0, 0, LIST(BY_RM, 930), // rdtscp
    [956] = 0, LIST(BY_REG, 948), // rdtscp
    [958] = LIST(BY_MODE, 946), LIST(BY_MODE, 946), LIST(BY_MODE, 956), LIST(BY_MODE, 956), // rdtscp serialize xgetbv
    [962] = ROW(342), 0, // prefetch prefetchw prefetchwt1
    [964] = ROW(343), ROW(344), // movapd movaps movdqu movshdup movsldup movupd movups
    [966] = ROW(345), ROW(344), // movss rcpss rsqrtss
    [968] = ROW(346), ROW(344), // cvtdq2pd movddup movq movsd
    [970] = LIST(BY_MODE, 964), LIST(BY_MODE, 964), LIST(BY_MODE, 966), LIST(BY_MODE, 968), // movsd movss movupd movups
    [974] = ROW(347), ROW(348), // movapd movaps movdqu movupd movups
    [976] = ROW(349), ROW(348), // movss
    [978] = ROW(350), ROW(348), // movsd
    [980] = LIST(BY_MODE, 974), LIST(BY_MODE, 974), LIST(BY_MODE, 976), LIST(BY_MODE, 978), // movsd movss movupd movups
    [984] = ROW(344), ROW(344), 0, 0, // movhlps movlhps rcpps rsqrtps
    [988] = ROW(346), LIST(BY_SIZE, 984), // movhlps movhpd movhps movlhps movlpd movlps
    [990] = LIST(BY_MODE, 988), LIST(BY_MODE, 988), LIST(BY_MODE, 964), LIST(BY_MODE, 968), // movddup movhlps movlpd movlps movsldup
    [994] = ROW(350), 0, // movhpd movhps movlpd movlps movntsd vmovhpd vmovhps vmovlpd and 2 more
    [996] = LIST(BY_MODE, 994), LIST(BY_MODE, 994), 0, 0, // movhpd movhps movlpd movlps
    [1000] = ROW(351), ROW(352), // andnpd andnps andpd andps orpd orps unpckhpd unpckhps and 4 more
    [1002] = LIST(BY_MODE, 1000), LIST(BY_MODE, 1000), 0, 0, // andnpd andnps andpd andps orpd orps unpckhpd unpckhps and 4 more
    [1006] = LIST(BY_MODE, 988), LIST(BY_MODE, 988), LIST(BY_MODE, 964), 0, // movhpd movhps movlhps movshdup
    [1010] = ROW(342), ROW(342), ROW(342), ROW(342), ROW(353), ROW(353), ROW(353), ROW(353), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [1018] = LIST(BY_REG, 1010), ROW(353), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [1020] = ROW(353), ROW(353), 0, 0, // nop
    [1024] = 0, LIST(BY_SIZE, 1020), // nop
    [1026] = LIST(BY_MODE, 1024), LIST(BY_MODE, 1024), 0, 0, // nop
    [1030] = 0, ROW(353), // nop
    [1032] = LIST(BY_MODE, 1024), LIST(BY_MODE, 1024), LIST(BY_MODE, 1030), 0, // nop
    [1036] = ROW(342), ROW(342), ROW(353), ROW(353), // cldemote nop
    [1040] = LIST(BY_SIZE, 1036), ROW(353), ROW(353), ROW(353), ROW(353), ROW(353), ROW(353), ROW(353), // cldemote nop
    [1048] = LIST(BY_REG, 1040), ROW(353), // cldemote nop
    [1050] = LIST(BY_MODE, 1048), LIST(BY_MODE, 1048), ROW(353), ROW(353), // cldemote nop
    [1054] = ROW(353), ROW(353), ROW(342), ROW(342), ROW(353), ROW(353), ROW(353), ROW(353), // endbr32 endbr64 nop
    [1062] = ROW(353), ROW(319), ROW(353), ROW(353), ROW(353), ROW(353), ROW(353), LIST(BY_RM, 1054), // endbr32 endbr64 nop rdsspd rdsspq
    [1070] = ROW(353), LIST(BY_REG, 1062), // endbr32 endbr64 nop rdsspd rdsspq
    [1072] = ROW(353), ROW(353), LIST(BY_MODE, 1070), ROW(353), // endbr32 endbr64 nop rdsspd rdsspq
    [1076] = LIST(BY_MODE, 964), LIST(BY_MODE, 964), 0, 0, // movapd movaps
    [1080] = LIST(BY_MODE, 974), LIST(BY_MODE, 974), 0, 0, // movapd movaps
    [1084] = ROW(346), ROW(354), // cvtpi2pd cvtpi2ps
    [1086] = ROW(355), ROW(356), ROW(355), ROW(356), // cvtsi2sd cvtsi2ss
    [1090] = LIST(BY_SIZE, 1086), ROW(357), // cvtsi2sd cvtsi2ss
    [1092] = LIST(BY_MODE, 1084), LIST(BY_MODE, 1084), LIST(BY_MODE, 1090), LIST(BY_MODE, 1090), // cvtpi2pd cvtpi2ps cvtsi2sd cvtsi2ss
    [1096] = ROW(347), 0, // movntpd movntps
    [1098] = ROW(349), 0, // movntss vmovd
    [1100] = LIST(BY_MODE, 1096), LIST(BY_MODE, 1096), LIST(BY_MODE, 1098), LIST(BY_MODE, 994), // movntpd movntps movntsd movntss
    [1104] = ROW(286), ROW(286), ROW(358), ROW(358), // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi
    [1108] = LIST(BY_SIZE, 1104), ROW(359), // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi
    [1110] = ROW(45), ROW(360), // cvtss2si cvttss2si vcvtss2si vcvttss2si
    [1112] = ROW(118), ROW(360), // cvtsd2si cvttsd2si vcvtsd2si vcvttsd2si
    [1114] = LIST(BY_MODE, 1108), LIST(BY_MODE, 1108), LIST(BY_MODE, 1110), LIST(BY_MODE, 1112), // cvtpd2pi cvtps2pi cvtsd2si cvtss2si cvttpd2pi cvttps2pi cvttsd2si cvttss2si
    [1118] = ROW(361), ROW(361), ROW(362), ROW(362), // comisd comiss ucomisd ucomiss
    [1122] = LIST(BY_SIZE, 1118), ROW(363), // comisd comiss ucomisd ucomiss
    [1124] = LIST(BY_MODE, 1122), LIST(BY_MODE, 1122), 0, 0, // comisd comiss ucomisd ucomiss
    [1128] = ROW(365), ROW(366), ROW(367), ROW(366), // cmovno cmovo
    [1132] = LIST(BY_SIZE, 1128), ROW(368), // cmovno cmovo
    [1134] = ROW(369), ROW(370), ROW(371), ROW(370), // cmovb cmovnb
    [1138] = LIST(BY_SIZE, 1134), ROW(372), // cmovb cmovnb
    [1140] = ROW(373), ROW(374), ROW(375), ROW(374), // cmovnz cmovz
    [1144] = LIST(BY_SIZE, 1140), ROW(376), // cmovnz cmovz
    [1146] = ROW(377), ROW(378), ROW(379), ROW(378), // cmovbe cmovnbe
    [1150] = LIST(BY_SIZE, 1146), ROW(380), // cmovbe cmovnbe
    [1152] = ROW(381), ROW(382), ROW(383), ROW(382), // cmovns cmovs
    [1156] = LIST(BY_SIZE, 1152), ROW(384), // cmovns cmovs
    [1158] = ROW(385), ROW(386), ROW(387), ROW(386), // cmovnp cmovp
    [1162] = LIST(BY_SIZE, 1158), ROW(388), // cmovnp cmovp
    [1164] = ROW(389), ROW(390), ROW(391), ROW(390), // cmovl cmovnl
    [1168] = LIST(BY_SIZE, 1164), ROW(392), // cmovl cmovnl
    [1170] = ROW(393), ROW(394), ROW(395), ROW(394), // cmovle cmovnle
    [1174] = LIST(BY_SIZE, 1170), ROW(396), // cmovle cmovnle
    [1176] = 0, ROW(397), // movmskpd movmskps vmovmskpd vmovmskps vpmovmskb
    [1178] = LIST(BY_MODE, 1176), LIST(BY_MODE, 1176), 0, 0, // movmskpd movmskps vmovmskpd vmovmskps
    [1182] = ROW(343), ROW(398), // cvtdq2ps cvtpd2dq cvtps2dq cvttps2dq sqrtpd sqrtps
    [1184] = ROW(345), ROW(398), // cvtss2sd sqrtss
    [1186] = ROW(346), ROW(398), // cvtsd2ss sqrtsd
    [1188] = LIST(BY_MODE, 1182), LIST(BY_MODE, 1182), LIST(BY_MODE, 1184), LIST(BY_MODE, 1186), // sqrtpd sqrtps sqrtsd sqrtss
    [1192] = ROW(343), ROW(343), 0, 0, // rcpps rsqrtps
    [1196] = LIST(BY_SIZE, 1192), LIST(BY_SIZE, 984), // rcpps rsqrtps
    [1198] = LIST(BY_MODE, 1196), LIST(BY_MODE, 1196), LIST(BY_MODE, 966), 0, // rcpps rcpss rsqrtps rsqrtss
    [1202] = ROW(351), ROW(399), // addpd addps addsubps divpd divps haddps hsubps maxpd and 7 more
    [1204] = ROW(355), ROW(399), // addss divss maxss minss mulss subss
    [1206] = ROW(356), ROW(399), // addsd divsd maxsd minsd mulsd subsd
    [1208] = LIST(BY_MODE, 1202), LIST(BY_MODE, 1202), LIST(BY_MODE, 1204), LIST(BY_MODE, 1206), // addpd addps addsd addss divpd divps divsd divss and 16 more
    [1212] = ROW(346), ROW(346), ROW(343), ROW(343), // cvtpd2ps cvtps2pd
    [1216] = LIST(BY_SIZE, 1212), ROW(398), // cvtpd2ps cvtps2pd
    [1218] = LIST(BY_MODE, 1216), LIST(BY_MODE, 1216), LIST(BY_MODE, 1184), LIST(BY_MODE, 1186), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [1222] = LIST(BY_MODE, 1182), LIST(BY_MODE, 1182), LIST(BY_MODE, 1182), 0, // cvtdq2ps cvtps2dq cvttps2dq
    [1226] = ROW(270), ROW(270), ROW(351), ROW(351), // punpcklbw punpckldq punpcklwd
    [1230] = ROW(271), ROW(271), ROW(352), ROW(352), // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 59 more
    [1234] = LIST(BY_SIZE, 1226), LIST(BY_SIZE, 1230), // punpcklbw punpckldq punpcklwd
    [1236] = LIST(BY_MODE, 1234), LIST(BY_MODE, 1234), 0, 0, // punpcklbw punpckldq punpcklwd
    [1240] = ROW(286), ROW(286), ROW(351), ROW(351), // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 56 more
    [1244] = LIST(BY_SIZE, 1240), LIST(BY_SIZE, 1230), // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 56 more
    [1246] = LIST(BY_MODE, 1244), LIST(BY_MODE, 1244), 0, 0, // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 56 more
    [1250] = 0, 0, ROW(351), ROW(351), // addsubpd aesdec aesdeclast aesenc aesenclast gf2p8mulb haddpd hsubpd and 15 more
    [1254] = 0, 0, ROW(352), ROW(352), // packusdw pcmpeqq pcmpgtq pmaxsb pmaxsd pmaxud pmaxuw pminsb and 7 more
    [1258] = LIST(BY_SIZE, 1250), LIST(BY_SIZE, 1254), // packusdw pcmpeqq pcmpgtq pmaxsb pmaxsd pmaxud pmaxuw pminsb and 7 more
    [1260] = LIST(BY_MODE, 1258), LIST(BY_MODE, 1258), 0, 0, // packusdw pcmpeqq pcmpgtq pmaxsb pmaxsd pmaxud pmaxuw pminsb and 7 more
    [1264] = ROW(270), ROW(286), ROW(345), ROW(346), // movd movq
    [1268] = ROW(400), ROW(400), ROW(401), ROW(401), // movd movq
    [1272] = LIST(BY_SIZE, 1264), LIST(BY_SIZE, 1268), // movd movq
    [1274] = LIST(BY_MODE, 1272), LIST(BY_MODE, 1272), 0, 0, // movd movq
    [1278] = ROW(286), ROW(286), ROW(343), ROW(343), // movdqa movq pabsb pabsd pabsw
    [1282] = ROW(271), ROW(271), ROW(344), ROW(344), // movdqa movq pabsb pabsd pabsw
    [1286] = LIST(BY_SIZE, 1278), LIST(BY_SIZE, 1282), // movdqa movq pabsb pabsd pabsw
    [1288] = LIST(BY_MODE, 1286), LIST(BY_MODE, 1286), LIST(BY_MODE, 964), 0, // movdqa movdqu movq
    [1292] = ROW(402), ROW(402), ROW(403), ROW(403), // pshufd pshufw
    [1296] = ROW(404), ROW(404), ROW(405), ROW(405), // pshufd pshufw
    [1300] = LIST(BY_SIZE, 1292), LIST(BY_SIZE, 1296), // pshufd pshufw
    [1302] = ROW(403), ROW(405), // pshufhw pshuflw
    [1304] = LIST(BY_MODE, 1300), LIST(BY_MODE, 1300), LIST(BY_MODE, 1302), LIST(BY_MODE, 1302), // pshufd pshufhw pshuflw pshufw
    [1308] = ROW(404), ROW(404), ROW(406), ROW(406), // pslld psllq psllw psrad psraw psrld psrlq psrlw
    [1312] = 0, 0, LIST(BY_SIZE, 1308), 0, LIST(BY_SIZE, 1308), 0, LIST(BY_SIZE, 1308), 0, // pslld psllw psrad psraw psrld psrlw
    [1320] = 0, LIST(BY_REG, 1312), // pslld psllw psrad psraw psrld psrlw
    [1322] = LIST(BY_MODE, 1320), LIST(BY_MODE, 1320), 0, 0, // pslld psllw psrad psraw psrld psrlw
    [1326] = 0, 0, ROW(406), ROW(406), // pslldq psrldq
    [1330] = 0, 0, LIST(BY_SIZE, 1308), LIST(BY_SIZE, 1326), 0, 0, LIST(BY_SIZE, 1308), LIST(BY_SIZE, 1326), // pslldq psllq psrldq psrlq
    [1338] = 0, LIST(BY_REG, 1330), // pslldq psllq psrldq psrlq
    [1340] = LIST(BY_MODE, 1338), LIST(BY_MODE, 1338), 0, 0, // pslldq psllq psrldq psrlq
    [1344] = ROW(132), ROW(132), 0, 0, // emms
    [1348] = LIST(BY_SIZE, 1344), LIST(BY_SIZE, 1344), 0, 0, // emms
    [1352] = 0, 0, ROW(407), ROW(407), // extrq
    [1356] = LIST(BY_SIZE, 1352), 0, 0, 0, 0, 0, 0, 0, // extrq
    [1364] = 0, LIST(BY_REG, 1356), // extrq
    [1366] = 0, ROW(408), // insertq
    [1368] = LIST(BY_MODE, 1364), LIST(BY_MODE, 1364), 0, LIST(BY_MODE, 1366), // extrq insertq
    [1372] = 0, 0, ROW(398), ROW(398), // aesimc cvttpd2dq extrq
    [1376] = 0, LIST(BY_SIZE, 1372), // extrq
    [1378] = 0, ROW(398), // insertq
    [1380] = LIST(BY_MODE, 1376), LIST(BY_MODE, 1376), 0, LIST(BY_MODE, 1378), // extrq insertq
    [1384] = 0, 0, ROW(399), ROW(399), // addsubpd aesdec aesdeclast aesenc aesenclast gf2p8mulb haddpd hsubpd
    [1388] = LIST(BY_SIZE, 1250), LIST(BY_SIZE, 1384), // addsubpd aesdec aesdeclast aesenc aesenclast gf2p8mulb haddpd hsubpd
    [1390] = LIST(BY_MODE, 1388), LIST(BY_MODE, 1388), 0, LIST(BY_MODE, 1202), // addsubpd addsubps haddpd haddps hsubpd hsubps
    [1394] = ROW(272), ROW(287), ROW(349), ROW(350), // movd movq
    [1398] = ROW(409), ROW(409), ROW(410), ROW(410), // movd movq
    [1402] = LIST(BY_SIZE, 1394), LIST(BY_SIZE, 1398), // movd movq
    [1404] = LIST(BY_MODE, 1402), LIST(BY_MODE, 1402), LIST(BY_MODE, 968), 0, // movd movq
    [1408] = ROW(287), ROW(287), ROW(347), ROW(347), // movdqa movntdq movntq movq
    [1412] = ROW(271), ROW(271), ROW(348), ROW(348), // movdqa movq
    [1416] = LIST(BY_SIZE, 1408), LIST(BY_SIZE, 1412), // movdqa movq
    [1418] = LIST(BY_MODE, 1416), LIST(BY_MODE, 1416), LIST(BY_MODE, 974), 0, // movdqa movdqu movq
    [1422] = ROW(411), ROW(411), 0, ROW(411), // jno jo
    [1426] = ROW(412), ROW(412), 0, ROW(412), // jb jnb
    [1430] = ROW(413), ROW(413), 0, ROW(413), // jnz jz
    [1434] = ROW(414), ROW(414), 0, ROW(414), // jbe jnbe
    [1438] = ROW(415), ROW(415), 0, ROW(415), // jns js
    [1442] = ROW(416), ROW(416), 0, ROW(416), // jnp jp
    [1446] = ROW(417), ROW(417), 0, ROW(417), // jl jnl
    [1450] = ROW(418), ROW(418), 0, ROW(418), // jle jnle
    [1454] = ROW(419), ROW(420), // setno seto
    [1456] = ROW(421), ROW(422), // setb setnb
    [1458] = ROW(423), ROW(424), // setnz setz
    [1460] = ROW(425), ROW(426), // setbe setnbe
    [1462] = ROW(427), ROW(428), // setns sets
    [1464] = ROW(429), ROW(430), // setnp setp
    [1466] = ROW(431), ROW(432), // setl setnl
    [1468] = ROW(433), ROW(434), // setle setnle
    [1470] = ROW(436), ROW(437), ROW(438), ROW(437), // bt
    [1474] = LIST(BY_SIZE, 1470), ROW(439), // bt
    [1476] = ROW(440), ROW(441), ROW(442), ROW(441), // shld shrd
    [1480] = ROW(443), ROW(444), ROW(445), ROW(444), // shld shrd
    [1484] = LIST(BY_SIZE, 1476), LIST(BY_SIZE, 1480), // shld shrd
    [1486] = ROW(446), ROW(447), ROW(448), ROW(447), // shld shrd
    [1490] = LIST(BY_SIZE, 1486), ROW(449), // shld shrd
    [1492] = ROW(450), ROW(451), ROW(452), ROW(451), // btc btr bts
    [1496] = LIST(BY_SIZE, 1492), ROW(453), // btc btr bts
    [1498] = ROW(454), ROW(454), 0, 0, // fxsave fxsave64
    [1502] = ROW(455), ROW(455), 0, 0, // fxrstor fxrstor64
    [1506] = ROW(456), ROW(456), 0, 0, // ldmxcsr
    [1510] = ROW(457), ROW(457), 0, 0, // stmxcsr
    [1514] = ROW(458), ROW(458), 0, 0, // xsave xsave64
    [1518] = ROW(459), ROW(459), 0, 0, // xrstor xrstor64
    [1522] = ROW(458), ROW(458), ROW(339), ROW(339), // clwb xsaveopt xsaveopt64
    [1526] = LIST(BY_SIZE, 1498), LIST(BY_SIZE, 1502), LIST(BY_SIZE, 1506), LIST(BY_SIZE, 1510), LIST(BY_SIZE, 1514), LIST(BY_SIZE, 1518), LIST(BY_SIZE, 1522), ROW(339), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 7 more
    [1534] = ROW(342), ROW(342), 0, 0, // lfence mfence sfence
    [1538] = 0, 0, 0, 0, 0, LIST(BY_SIZE, 1534), LIST(BY_SIZE, 1534), LIST(BY_SIZE, 1534), // lfence mfence sfence
    [1546] = LIST(BY_REG, 1526), LIST(BY_REG, 1538), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [1548] = LIST(BY_MODE, 1546), LIST(BY_MODE, 1546), 0, 0, // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [1552] = ROW(460), ROW(461), ROW(462), ROW(461), // imul
    [1556] = LIST(BY_SIZE, 1552), ROW(463), // imul
    [1558] = ROW(464), ROW(465), // cmpxchg
    [1560] = ROW(466), ROW(467), ROW(468), ROW(467), // cmpxchg
    [1564] = LIST(BY_SIZE, 1560), ROW(469), // cmpxchg
    [1566] = ROW(470), ROW(470), ROW(471), ROW(470), // movsx movzx
    [1570] = ROW(472), ROW(472), ROW(473), ROW(472), // movsx movzx
    [1574] = LIST(BY_SIZE, 1566), LIST(BY_SIZE, 1570), // movsx movzx
    [1576] = ROW(474), ROW(474), ROW(119), ROW(474), // movsx movzx
    [1580] = LIST(BY_SIZE, 1576), LIST(BY_SIZE, 72), // movsx movzx
    [1582] = ROW(475), ROW(476), ROW(11), ROW(476), // popcnt
    [1586] = ROW(477), ROW(477), ROW(12), ROW(477), // popcnt
    [1590] = LIST(BY_SIZE, 1582), LIST(BY_SIZE, 1586), // popcnt
    [1592] = 0, 0, LIST(BY_MODE, 1590), 0, // popcnt
    [1596] = ROW(478), ROW(479), ROW(480), ROW(479), // bt
    [1600] = ROW(481), ROW(482), ROW(483), ROW(482), // btc btr bts
    [1604] = 0, 0, 0, 0, LIST(BY_SIZE, 1596), LIST(BY_SIZE, 1600), LIST(BY_SIZE, 1600), LIST(BY_SIZE, 1600), // bt btc btr bts
    [1612] = 0, 0, 0, 0, ROW(484), ROW(485), ROW(485), ROW(485), // bt btc btr bts
    [1620] = LIST(BY_REG, 1604), LIST(BY_REG, 1612), // bt btc btr bts
    [1622] = ROW(486), ROW(487), ROW(488), ROW(487), // bsf bsr
    [1626] = LIST(BY_SIZE, 1622), ROW(489), // bsf bsr
    [1628] = ROW(490), ROW(491), ROW(492), ROW(491), // lzcnt tzcnt
    [1632] = ROW(493), ROW(493), ROW(494), ROW(493), // lzcnt tzcnt
    [1636] = LIST(BY_SIZE, 1628), LIST(BY_SIZE, 1632), // lzcnt tzcnt
    [1638] = LIST(BY_MODE, 1626), LIST(BY_MODE, 1626), LIST(BY_MODE, 1636), LIST(BY_MODE, 1626), // bsf bsr lzcnt tzcnt
    [1642] = ROW(495), ROW(496), // xadd
    [1644] = ROW(497), ROW(498), ROW(499), ROW(498), // xadd
    [1648] = LIST(BY_SIZE, 1644), ROW(500), // xadd
    [1650] = ROW(501), ROW(502), // cmppd cmpps
    [1652] = ROW(503), ROW(502), // cmpss
    [1654] = ROW(504), ROW(502), // cmpsd
    [1656] = LIST(BY_MODE, 1650), LIST(BY_MODE, 1650), LIST(BY_MODE, 1652), LIST(BY_MODE, 1654), // cmppd cmpps cmpsd cmpss
    [1660] = ROW(111), ROW(112), 0, 0, // movnti
    [1664] = LIST(BY_SIZE, 1660), 0, // movnti
    [1666] = LIST(BY_MODE, 1664), LIST(BY_MODE, 1664), 0, 0, // movnti
    [1670] = ROW(505), ROW(505), ROW(506), ROW(506), // pinsrw
    [1674] = ROW(507), ROW(507), ROW(508), ROW(508), // pinsrw
    [1678] = LIST(BY_SIZE, 1670), LIST(BY_SIZE, 1674), // pinsrw
    [1680] = LIST(BY_MODE, 1678), LIST(BY_MODE, 1678), 0, 0, // pinsrw
    [1684] = ROW(509), ROW(509), ROW(510), ROW(510), // pextrw
    [1688] = 0, LIST(BY_SIZE, 1684), // pextrw
    [1690] = LIST(BY_MODE, 1688), LIST(BY_MODE, 1688), 0, 0, // pextrw
    [1694] = ROW(501), ROW(511), // shufpd shufps
    [1696] = LIST(BY_MODE, 1694), LIST(BY_MODE, 1694), 0, 0, // shufpd shufps
    [1700] = ROW(512), ROW(513), ROW(512), ROW(513), // cmpxchg16b cmpxchg8b
    [1704] = ROW(514), ROW(514), 0, 0, // xsavec xsavec64
    [1708] = 0, LIST(BY_SIZE, 1700), 0, 0, LIST(BY_SIZE, 1704), 0, 0, 0, // cmpxchg16b cmpxchg8b xsavec xsavec64
    [1716] = ROW(515), ROW(515), ROW(516), ROW(515), // rdrand rdseed
    [1720] = 0, 0, 0, 0, 0, 0, LIST(BY_SIZE, 1716), LIST(BY_SIZE, 1716), // rdrand rdseed
    [1728] = LIST(BY_REG, 1708), LIST(BY_REG, 1720), // cmpxchg16b cmpxchg8b rdrand rdseed xsavec xsavec64
    [1730] = 0, LIST(BY_SIZE, 1700), 0, 0, 0, 0, 0, 0, // cmpxchg16b cmpxchg8b
    [1738] = 0, 0, 0, 0, 0, 0, 0, ROW(517), // rdpid
    [1746] = LIST(BY_REG, 1730), LIST(BY_REG, 1738), // cmpxchg16b cmpxchg8b rdpid
    [1748] = LIST(BY_REG, 1730), 0, // cmpxchg16b cmpxchg8b
    [1750] = LIST(BY_MODE, 1728), LIST(BY_MODE, 1728), LIST(BY_MODE, 1746), LIST(BY_MODE, 1748), // cmpxchg16b cmpxchg8b rdpid rdrand rdseed xsavec xsavec64
    [1754] = 0, 0, ROW(350), ROW(350), // movq
    [1758] = 0, 0, ROW(348), ROW(348), // movq
    [1762] = LIST(BY_SIZE, 1754), LIST(BY_SIZE, 1758), // movq
    [1764] = 0, ROW(354), // movq2dq
    [1766] = 0, ROW(359), // movdq2q
    [1768] = LIST(BY_MODE, 1762), LIST(BY_MODE, 1762), LIST(BY_MODE, 1764), LIST(BY_MODE, 1766), // movdq2q movq movq2dq
    [1772] = ROW(519), ROW(519), ROW(397), ROW(397), // pmovmskb
    [1776] = 0, LIST(BY_SIZE, 1772), // pmovmskb
    [1778] = LIST(BY_MODE, 1776), LIST(BY_MODE, 1776), 0, 0, // pmovmskb
    [1782] = 0, 0, ROW(343), ROW(343), // aesimc cvttpd2dq movntdqa phminposuw
    [1786] = LIST(BY_SIZE, 1782), LIST(BY_SIZE, 1372), // aesimc cvttpd2dq
    [1788] = LIST(BY_MODE, 1786), LIST(BY_MODE, 1786), LIST(BY_MODE, 968), LIST(BY_MODE, 1182), // cvtdq2pd cvtpd2dq cvttpd2dq
    [1792] = LIST(BY_SIZE, 1408), 0, // movntdq movntq
    [1794] = LIST(BY_MODE, 1792), LIST(BY_MODE, 1792), 0, 0, // movntdq movntq
    [1798] = ROW(343), 0, // lddqu vaesimc vphminposuw
    [1800] = 0, 0, 0, LIST(BY_MODE, 1798), // lddqu
    [1804] = ROW(520), ROW(520), ROW(521), ROW(521), // maskmovdqu maskmovq
    [1808] = 0, LIST(BY_SIZE, 1804), // maskmovdqu maskmovq
    [1810] = LIST(BY_MODE, 1808), LIST(BY_MODE, 1808), 0, 0, // maskmovdqu maskmovq
    [1814] = 0, 0, ROW(522), ROW(522), // blendvpd blendvps pblendvb
    [1818] = 0, 0, ROW(523), ROW(523), // blendvpd blendvps pblendvb
    [1822] = LIST(BY_SIZE, 1814), LIST(BY_SIZE, 1818), // blendvpd blendvps pblendvb
    [1824] = LIST(BY_MODE, 1822), LIST(BY_MODE, 1822), 0, 0, // blendvpd blendvps pblendvb
    [1828] = 0, 0, ROW(524), ROW(524), // ptest
    [1832] = 0, 0, ROW(525), ROW(525), // ptest
    [1836] = LIST(BY_SIZE, 1828), LIST(BY_SIZE, 1832), // ptest
    [1838] = LIST(BY_MODE, 1836), LIST(BY_MODE, 1836), 0, 0, // ptest
    [1842] = LIST(BY_MODE, 1286), LIST(BY_MODE, 1286), 0, 0, // pabsb pabsd pabsw
    [1846] = 0, 0, ROW(346), ROW(346), // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1850] = 0, 0, ROW(344), ROW(344), // phminposuw pmovsxbd pmovsxbq pmovsxbw pmovsxdq pmovsxwd pmovsxwq pmovzxbd and 5 more
    [1854] = LIST(BY_SIZE, 1846), LIST(BY_SIZE, 1850), // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1856] = LIST(BY_MODE, 1854), LIST(BY_MODE, 1854), 0, 0, // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1860] = 0, 0, ROW(345), ROW(345), // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1864] = LIST(BY_SIZE, 1860), LIST(BY_SIZE, 1850), // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1866] = LIST(BY_MODE, 1864), LIST(BY_MODE, 1864), 0, 0, // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1870] = 0, 0, ROW(526), ROW(526), // pmovsxbq pmovzxbq
    [1874] = LIST(BY_SIZE, 1870), LIST(BY_SIZE, 1850), // pmovsxbq pmovzxbq
    [1876] = LIST(BY_MODE, 1874), LIST(BY_MODE, 1874), 0, 0, // pmovsxbq pmovzxbq
    [1880] = LIST(BY_SIZE, 1782), 0, // movntdqa
    [1882] = LIST(BY_MODE, 1880), LIST(BY_MODE, 1880), 0, 0, // movntdqa
    [1886] = LIST(BY_SIZE, 1782), LIST(BY_SIZE, 1850), // phminposuw
    [1888] = LIST(BY_MODE, 1886), LIST(BY_MODE, 1886), 0, 0, // phminposuw
    [1892] = ROW(351), ROW(351), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1896] = ROW(399), ROW(399), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1900] = LIST(BY_SIZE, 1892), LIST(BY_SIZE, 1896), // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1902] = LIST(BY_MODE, 1900), LIST(BY_MODE, 1900), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1906] = ROW(522), ROW(522), 0, 0, // sha256rnds2
    [1910] = ROW(527), ROW(527), 0, 0, // sha256rnds2
    [1914] = LIST(BY_SIZE, 1906), LIST(BY_SIZE, 1910), // sha256rnds2
    [1916] = LIST(BY_MODE, 1914), LIST(BY_MODE, 1914), 0, 0, // sha256rnds2
    [1920] = LIST(BY_MODE, 1388), LIST(BY_MODE, 1388), 0, 0, // aesdec aesdeclast aesenc aesenclast gf2p8mulb
    [1924] = LIST(BY_MODE, 1786), LIST(BY_MODE, 1786), 0, 0, // aesimc
    [1928] = LIST(BY_SIZE, 246), 0, // movbe
    [1930] = ROW(471), ROW(473), // crc32
    [1932] = LIST(BY_MODE, 1928), LIST(BY_MODE, 1928), 0, LIST(BY_MODE, 1930), // crc32 movbe
    [1936] = LIST(BY_SIZE, 234), 0, // movbe
    [1938] = ROW(46), ROW(528), ROW(119), ROW(528), // crc32
    [1942] = LIST(BY_SIZE, 1938), ROW(48), // crc32
    [1944] = LIST(BY_MODE, 1936), LIST(BY_MODE, 1936), 0, LIST(BY_MODE, 1942), // crc32 movbe
    [1948] = 0, 0, ROW(529), ROW(530), // adcx
    [1952] = 0, 0, ROW(531), ROW(531), // adcx
    [1956] = LIST(BY_SIZE, 1948), LIST(BY_SIZE, 1952), // adcx
    [1958] = ROW(532), ROW(533), ROW(532), ROW(533), // adox
    [1962] = LIST(BY_SIZE, 1958), ROW(534), // adox
    [1964] = LIST(BY_MODE, 1956), LIST(BY_MODE, 1956), LIST(BY_MODE, 1962), 0, // adcx adox
    [1968] = 0, 0, ROW(403), ROW(403), // aeskeygenassist roundpd roundps
    [1972] = 0, 0, ROW(535), ROW(535), // aeskeygenassist roundpd roundps roundsd roundss
    [1976] = LIST(BY_SIZE, 1968), LIST(BY_SIZE, 1972), // aeskeygenassist roundpd roundps
    [1978] = LIST(BY_MODE, 1976), LIST(BY_MODE, 1976), 0, 0, // aeskeygenassist roundpd roundps
    [1982] = 0, 0, ROW(536), ROW(536), // roundss
    [1986] = LIST(BY_SIZE, 1982), LIST(BY_SIZE, 1972), // roundss
    [1988] = LIST(BY_MODE, 1986), LIST(BY_MODE, 1986), 0, 0, // roundss
    [1992] = 0, 0, ROW(537), ROW(537), // roundsd
    [1996] = LIST(BY_SIZE, 1992), LIST(BY_SIZE, 1972), // roundsd
    [1998] = LIST(BY_MODE, 1996), LIST(BY_MODE, 1996), 0, 0, // roundsd
    [2002] = 0, 0, ROW(501), ROW(501), // blendpd blendps dppd dpps gf2p8affineinvqb gf2p8affineqb mpsadbw pblendw and 1 more
    [2006] = 0, 0, ROW(511), ROW(511), // blendpd blendps insertps mpsadbw pblendw
    [2010] = LIST(BY_SIZE, 2002), LIST(BY_SIZE, 2006), // blendpd blendps mpsadbw pblendw
    [2012] = LIST(BY_MODE, 2010), LIST(BY_MODE, 2010), 0, 0, // blendpd blendps mpsadbw pblendw
    [2016] = ROW(402), ROW(402), ROW(501), ROW(501), // palignr
    [2020] = ROW(404), ROW(404), ROW(511), ROW(511), // palignr
    [2024] = LIST(BY_SIZE, 2016), LIST(BY_SIZE, 2020), // palignr
    [2026] = LIST(BY_MODE, 2024), LIST(BY_MODE, 2024), 0, 0, // palignr
    [2030] = 0, 0, ROW(538), ROW(538), // pextrb
    [2034] = 0, 0, ROW(539), ROW(539), // extractps pextrb pextrd pextrq pextrw
    [2038] = LIST(BY_SIZE, 2030), LIST(BY_SIZE, 2034), // pextrb
    [2040] = LIST(BY_MODE, 2038), LIST(BY_MODE, 2038), 0, 0, // pextrb
    [2044] = 0, 0, ROW(540), ROW(540), // pextrw
    [2048] = LIST(BY_SIZE, 2044), LIST(BY_SIZE, 2034), // pextrw
    [2050] = LIST(BY_MODE, 2048), LIST(BY_MODE, 2048), 0, 0, // pextrw
    [2054] = 0, 0, ROW(541), ROW(542), // pextrd pextrq
    [2058] = LIST(BY_SIZE, 2054), LIST(BY_SIZE, 2034), // pextrd pextrq
    [2060] = LIST(BY_MODE, 2058), LIST(BY_MODE, 2058), 0, 0, // pextrd pextrq
    [2064] = 0, 0, ROW(541), ROW(541), // extractps
    [2068] = LIST(BY_SIZE, 2064), LIST(BY_SIZE, 2034), // extractps
    [2070] = LIST(BY_MODE, 2068), LIST(BY_MODE, 2068), 0, 0, // extractps
    [2074] = 0, 0, ROW(543), ROW(543), // pinsrb
    [2078] = 0, 0, ROW(508), ROW(508), // pinsrb pinsrd pinsrq
    [2082] = LIST(BY_SIZE, 2074), LIST(BY_SIZE, 2078), // pinsrb
    [2084] = LIST(BY_MODE, 2082), LIST(BY_MODE, 2082), 0, 0, // pinsrb
    [2088] = 0, 0, ROW(503), ROW(503), // insertps
    [2092] = LIST(BY_SIZE, 2088), LIST(BY_SIZE, 2006), // insertps
    [2094] = LIST(BY_MODE, 2092), LIST(BY_MODE, 2092), 0, 0, // insertps
    [2098] = 0, 0, ROW(503), ROW(504), // pinsrd pinsrq
    [2102] = LIST(BY_SIZE, 2098), LIST(BY_SIZE, 2078), // pinsrd pinsrq
    [2104] = LIST(BY_MODE, 2102), LIST(BY_MODE, 2102), 0, 0, // pinsrd pinsrq
    [2108] = 0, 0, ROW(502), ROW(502), // dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq
    [2112] = LIST(BY_SIZE, 2002), LIST(BY_SIZE, 2108), // dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq
    [2114] = LIST(BY_MODE, 2112), LIST(BY_MODE, 2112), 0, 0, // dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq
    [2118] = 0, 0, ROW(544), ROW(544), // pcmpestrm
    [2122] = 0, 0, ROW(545), ROW(545), // pcmpestrm
    [2126] = LIST(BY_SIZE, 2118), LIST(BY_SIZE, 2122), // pcmpestrm
    [2128] = LIST(BY_MODE, 2126), LIST(BY_MODE, 2126), 0, 0, // pcmpestrm
    [2132] = 0, 0, ROW(546), ROW(546), // pcmpestri
    [2136] = 0, 0, ROW(547), ROW(547), // pcmpestri
    [2140] = LIST(BY_SIZE, 2132), LIST(BY_SIZE, 2136), // pcmpestri
    [2142] = LIST(BY_MODE, 2140), LIST(BY_MODE, 2140), 0, 0, // pcmpestri
    [2146] = 0, 0, ROW(548), ROW(548), // pcmpistrm
    [2150] = 0, 0, ROW(549), ROW(549), // pcmpistrm
    [2154] = LIST(BY_SIZE, 2146), LIST(BY_SIZE, 2150), // pcmpistrm
    [2156] = LIST(BY_MODE, 2154), LIST(BY_MODE, 2154), 0, 0, // pcmpistrm
    [2160] = 0, 0, ROW(550), ROW(550), // pcmpistri
    [2164] = 0, 0, ROW(551), ROW(551), // pcmpistri
    [2168] = LIST(BY_SIZE, 2160), LIST(BY_SIZE, 2164), // pcmpistri
    [2170] = LIST(BY_MODE, 2168), LIST(BY_MODE, 2168), 0, 0, // pcmpistri
    [2174] = ROW(501), ROW(501), 0, 0, // sha1rnds4
    [2178] = ROW(502), ROW(502), 0, 0, // sha1rnds4
    [2182] = LIST(BY_SIZE, 2174), LIST(BY_SIZE, 2178), // sha1rnds4
    [2184] = LIST(BY_MODE, 2182), LIST(BY_MODE, 2182), 0, 0, // sha1rnds4
    [2188] = ROW(343), ROW(552), // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vlddqu vmovapd and 15 more
    [2190] = LIST(BY_LENGTH, 2188), ROW(344), // vmovapd vmovaps vmovdqa vmovdqu vmovshdup vmovsldup vmovupd vmovups and 5 more
    [2192] = ROW(345), ROW(553), // vmovss
    [2194] = ROW(346), ROW(553), // vmovsd
    [2196] = LIST(BY_MODE, 2190), LIST(BY_MODE, 2190), LIST(BY_MODE, 2192), LIST(BY_MODE, 2194), // vmovsd vmovss vmovupd vmovups
    [2200] = ROW(347), ROW(554), // vmovapd vmovaps vmovdqa vmovdqu vmovntdq vmovntpd vmovntps vmovupd and 1 more
    [2202] = LIST(BY_LENGTH, 2200), ROW(348), // vmovapd vmovaps vmovdqa vmovdqu vmovupd vmovups
    [2204] = ROW(349), ROW(555), // vmovss
    [2206] = ROW(350), ROW(555), // vmovsd
    [2208] = LIST(BY_MODE, 2202), LIST(BY_MODE, 2202), LIST(BY_MODE, 2204), LIST(BY_MODE, 2206), // vmovsd vmovss vmovupd vmovups
    [2212] = ROW(556), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2214] = ROW(553), 0, // vmovhlps vmovlhps vpermilpd vpermilps vpsravd
    [2216] = LIST(BY_LENGTH, 2212), LIST(BY_LENGTH, 2214), // vmovhlps vmovhps vmovlhps vmovlps
    [2218] = LIST(BY_LENGTH, 2212), 0, // vmovhpd vmovlpd
    [2220] = ROW(346), ROW(552), // vmovddup
    [2222] = LIST(BY_LENGTH, 2220), ROW(344), // vmovddup
    [2224] = LIST(BY_MODE, 2216), LIST(BY_MODE, 2218), LIST(BY_MODE, 2190), LIST(BY_MODE, 2222), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [2228] = LIST(BY_LENGTH, 994), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2230] = LIST(BY_MODE, 2228), LIST(BY_MODE, 2228), 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2234] = ROW(557), ROW(558), // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 112 more
    [2236] = LIST(BY_LENGTH, 2234), ROW(553), // vandnpd vandnps vandpd vandps vorpd vorps vpackssdw vpacksswb and 82 more
    [2238] = LIST(BY_MODE, 2236), LIST(BY_MODE, 2236), 0, 0, // vandnpd vandnps vandpd vandps vorpd vorps vunpckhpd vunpckhps and 4 more
    [2242] = LIST(BY_MODE, 2216), LIST(BY_MODE, 2218), LIST(BY_MODE, 2190), 0, // vmovhpd vmovhps vmovlhps vmovshdup
    [2246] = LIST(BY_MODE, 2190), LIST(BY_MODE, 2190), 0, 0, // vmovapd vmovaps
    [2250] = LIST(BY_MODE, 2202), LIST(BY_MODE, 2202), 0, 0, // vmovapd vmovaps
    [2254] = ROW(559), ROW(556), // vcvtsi2sd vcvtsi2ss
    [2256] = LIST(BY_WIDTH, 2254), ROW(560), // vcvtsi2sd vcvtsi2ss
    [2258] = 0, 0, LIST(BY_MODE, 2256), LIST(BY_MODE, 2256), // vcvtsi2sd vcvtsi2ss
    [2262] = LIST(BY_LENGTH, 2200), 0, // vmovntdq vmovntpd vmovntps
    [2264] = LIST(BY_MODE, 2262), LIST(BY_MODE, 2262), 0, 0, // vmovntpd vmovntps
    [2268] = 0, 0, LIST(BY_MODE, 1110), LIST(BY_MODE, 1112), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [2272] = ROW(361), ROW(363), // vcomiss vucomiss
    [2274] = ROW(362), ROW(363), // vcomisd vucomisd
    [2276] = LIST(BY_MODE, 2272), LIST(BY_MODE, 2274), 0, 0, // vcomisd vcomiss vucomisd vucomiss
    [2280] = 0, ROW(561), // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 19 more
    [2282] = 0, LIST(BY_LENGTH, 2280), // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 18 more
    [2284] = LIST(BY_MODE, 2282), LIST(BY_MODE, 2282), 0, 0, // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 16 more
    [2288] = ROW(562), 0, // kmovb kmovd kmovq kmovw knotb knotd knotq knotw
    [2290] = 0, LIST(BY_LENGTH, 2288), // knotb knotd knotq knotw
    [2292] = LIST(BY_MODE, 2290), LIST(BY_MODE, 2290), 0, 0, // knotb knotd knotq knotw
    [2296] = LIST(BY_LENGTH, 2280), 0, // kunpckbw
    [2298] = 0, LIST(BY_WIDTH, 2296), // kunpckbw
    [2300] = LIST(BY_MODE, 2282), LIST(BY_MODE, 2298), 0, 0, // kunpckbw kunpckdq kunpckwd
    [2304] = LIST(BY_LENGTH, 2188), ROW(398), // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vsqrtpd vsqrtps
    [2306] = ROW(559), ROW(563), // vaddss vcvtss2sd vdivss vmaxss vminss vmulss vsqrtss vsubss
    [2308] = ROW(556), ROW(563), // vaddsd vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd vsubsd
    [2310] = LIST(BY_MODE, 2304), LIST(BY_MODE, 2304), LIST(BY_MODE, 2306), LIST(BY_MODE, 2308), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [2314] = ROW(559), ROW(553), // vrcpss vrsqrtss
    [2316] = LIST(BY_MODE, 2190), 0, LIST(BY_MODE, 2314), 0, // vrcpps vrcpss vrsqrtps vrsqrtss
    [2320] = LIST(BY_LENGTH, 2234), ROW(563), // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 14 more
    [2322] = LIST(BY_MODE, 2320), LIST(BY_MODE, 2320), LIST(BY_MODE, 2306), LIST(BY_MODE, 2308), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [2326] = ROW(346), ROW(343), // vcvtdq2pd vcvtph2ps vcvtps2pd vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq and 1 more
    [2328] = LIST(BY_LENGTH, 2326), ROW(398), // vcvtps2pd
    [2330] = LIST(BY_MODE, 2328), LIST(BY_MODE, 2304), LIST(BY_MODE, 2306), LIST(BY_MODE, 2308), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [2334] = LIST(BY_MODE, 2304), LIST(BY_MODE, 2304), LIST(BY_MODE, 2304), 0, // vcvtdq2ps vcvtps2dq vcvttps2dq
    [2338] = 0, LIST(BY_MODE, 2236), 0, 0, // vpackssdw vpacksswb vpackusdw vpackuswb vpaddb vpaddd vpaddq vpaddsb and 70 more
    [2342] = ROW(345), 0, // vbroadcastss vmovd vpbroadcastd
    [2344] = ROW(346), 0, // vmovq vpbroadcastq
    [2346] = LIST(BY_LENGTH, 2342), LIST(BY_LENGTH, 2344), // vmovd vmovq
    [2348] = ROW(401), 0, // vmovd vmovq
    [2350] = LIST(BY_WIDTH, 2346), LIST(BY_LENGTH, 2348), // vmovd vmovq
    [2352] = 0, LIST(BY_MODE, 2350), 0, 0, // vmovd vmovq
    [2356] = 0, LIST(BY_MODE, 2190), LIST(BY_MODE, 2190), 0, // vmovdqa vmovdqu
    [2360] = ROW(403), ROW(564), // vpermilpd vpermilps vpshufd vpshufhw vpshuflw vroundpd vroundps
    [2362] = LIST(BY_LENGTH, 2360), ROW(405), // vpshufd vpshufhw vpshuflw
    [2364] = 0, LIST(BY_MODE, 2362), LIST(BY_MODE, 2362), LIST(BY_MODE, 2362), // vpshufd vpshufhw vpshuflw
    [2368] = 0, 0, ROW(565), 0, ROW(565), 0, ROW(565), 0, // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2376] = 0, LIST(BY_REG, 2368), // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2378] = 0, LIST(BY_MODE, 2376), 0, 0, // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2382] = 0, 0, ROW(565), ROW(565), 0, 0, ROW(565), ROW(565), // vpslldq vpsllq vpsrldq vpsrlq
    [2390] = 0, LIST(BY_REG, 2382), // vpslldq vpsllq vpsrldq vpsrlq
    [2392] = 0, LIST(BY_MODE, 2390), 0, 0, // vpslldq vpsllq vpsrldq vpsrlq
    [2396] = ROW(566), ROW(567), // vzeroall vzeroupper
    [2398] = LIST(BY_LENGTH, 2396), 0, 0, 0, // vzeroall vzeroupper
    [2402] = 0, LIST(BY_MODE, 2320), 0, LIST(BY_MODE, 2320), // vaddsubpd vaddsubps vhaddpd vhaddps vhsubpd vhsubps
    [2406] = LIST(BY_LENGTH, 1098), LIST(BY_LENGTH, 994), // vmovd vmovq
    [2408] = ROW(410), 0, // vmovd vmovq
    [2410] = LIST(BY_WIDTH, 2406), LIST(BY_LENGTH, 2408), // vmovd vmovq
    [2412] = ROW(344), 0, // vbroadcastss vmovq vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw vphminposuw
    [2414] = LIST(BY_LENGTH, 2344), LIST(BY_LENGTH, 2412), // vmovq
    [2416] = 0, LIST(BY_MODE, 2410), LIST(BY_MODE, 2414), 0, // vmovd vmovq
    [2420] = 0, LIST(BY_MODE, 2202), LIST(BY_MODE, 2202), 0, // vmovdqa vmovdqu
    [2424] = ROW(568), 0, // kmovw
    [2426] = ROW(569), 0, // kmovq
    [2428] = LIST(BY_LENGTH, 2424), LIST(BY_LENGTH, 2426), // kmovq kmovw
    [2430] = LIST(BY_WIDTH, 2428), LIST(BY_LENGTH, 2288), // kmovq kmovw
    [2432] = ROW(570), 0, // kmovb
    [2434] = ROW(571), 0, // kmovd
    [2436] = LIST(BY_LENGTH, 2432), LIST(BY_LENGTH, 2434), // kmovb kmovd
    [2438] = LIST(BY_WIDTH, 2436), LIST(BY_LENGTH, 2288), // kmovb kmovd
    [2440] = LIST(BY_MODE, 2430), LIST(BY_MODE, 2438), 0, 0, // kmovb kmovd kmovq kmovw
    [2444] = ROW(572), 0, // kmovw
    [2446] = ROW(573), 0, // kmovq
    [2448] = LIST(BY_LENGTH, 2444), LIST(BY_LENGTH, 2446), // kmovq kmovw
    [2450] = LIST(BY_WIDTH, 2448), 0, // kmovq kmovw
    [2452] = ROW(574), 0, // kmovb
    [2454] = ROW(575), 0, // kmovd
    [2456] = LIST(BY_LENGTH, 2452), LIST(BY_LENGTH, 2454), // kmovb kmovd
    [2458] = LIST(BY_WIDTH, 2456), 0, // kmovb kmovd
    [2460] = LIST(BY_MODE, 2450), LIST(BY_MODE, 2458), 0, 0, // kmovb kmovd kmovq kmovw
    [2464] = ROW(576), 0, // kmovb kmovd kmovq kmovw
    [2466] = LIST(BY_LENGTH, 2464), 0, // kmovb kmovw
    [2468] = 0, LIST(BY_WIDTH, 2466), // kmovb kmovw
    [2470] = 0, LIST(BY_LENGTH, 2464), // kmovd kmovq
    [2472] = LIST(BY_MODE, 2468), LIST(BY_MODE, 2468), 0, LIST(BY_MODE, 2470), // kmovb kmovd kmovq kmovw
    [2476] = ROW(577), 0, // kmovb kmovd kmovq kmovw
    [2478] = LIST(BY_LENGTH, 2476), 0, // kmovb kmovw
    [2480] = 0, LIST(BY_WIDTH, 2478), // kmovb kmovw
    [2482] = 0, LIST(BY_LENGTH, 2476), // kmovd kmovq
    [2484] = LIST(BY_MODE, 2480), LIST(BY_MODE, 2480), 0, LIST(BY_MODE, 2482), // kmovb kmovd kmovq kmovw
    [2488] = ROW(578), 0, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2490] = 0, LIST(BY_LENGTH, 2488), // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2492] = LIST(BY_MODE, 2490), LIST(BY_MODE, 2490), 0, 0, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2496] = ROW(456), 0, // vldmxcsr
    [2498] = ROW(457), 0, // vstmxcsr
    [2500] = 0, 0, LIST(BY_LENGTH, 2496), LIST(BY_LENGTH, 2498), 0, 0, 0, 0, // vldmxcsr vstmxcsr
    [2508] = LIST(BY_REG, 2500), 0, // vldmxcsr vstmxcsr
    [2510] = LIST(BY_MODE, 2508), 0, 0, 0, // vldmxcsr vstmxcsr
    [2514] = ROW(579), ROW(580), // vblendpd vblendps vcmppd vcmpps vdpps vgf2p8affineinvqb vgf2p8affineqb vmpsadbw and 6 more
    [2516] = LIST(BY_LENGTH, 2514), ROW(581), // vcmppd vcmpps vdpps vpclmulqdq
    [2518] = ROW(582), ROW(581), // vcmpss vroundss
    [2520] = ROW(583), ROW(581), // vcmpsd vroundsd
    [2522] = LIST(BY_MODE, 2516), LIST(BY_MODE, 2516), LIST(BY_MODE, 2518), LIST(BY_MODE, 2520), // vcmppd vcmpps vcmpsd vcmpss
    [2526] = ROW(584), 0, // vpinsrw
    [2528] = ROW(585), 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [2530] = LIST(BY_LENGTH, 2526), LIST(BY_LENGTH, 2528), // vpinsrw
    [2532] = 0, LIST(BY_MODE, 2530), 0, 0, // vpinsrw
    [2536] = ROW(510), 0, // vpextrw
    [2538] = 0, LIST(BY_LENGTH, 2536), // vpextrw
    [2540] = 0, LIST(BY_MODE, 2538), 0, 0, // vpextrw
    [2544] = LIST(BY_LENGTH, 2514), ROW(586), // vblendpd vblendps vmpsadbw vpalignr vpblendw vshufpd vshufps
    [2546] = LIST(BY_MODE, 2544), LIST(BY_MODE, 2544), 0, 0, // vshufpd vshufps
    [2550] = ROW(557), ROW(553), // vpslld vpsllq vpsllw vpsrad vpsraw vpsrld vpsrlq vpsrlw
    [2552] = 0, LIST(BY_MODE, 2550), 0, 0, // vpslld vpsllq vpsllw vpsrad vpsraw vpsrld vpsrlq vpsrlw
    [2556] = ROW(348), 0, // vmovq
    [2558] = LIST(BY_LENGTH, 994), LIST(BY_LENGTH, 2556), // vmovq
    [2560] = 0, LIST(BY_MODE, 2558), 0, 0, // vmovq
    [2564] = 0, LIST(BY_MODE, 1176), 0, 0, // vpmovmskb
    [2568] = LIST(BY_LENGTH, 2326), ROW(344), // vcvtdq2pd vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [2570] = 0, LIST(BY_MODE, 2304), LIST(BY_MODE, 2568), LIST(BY_MODE, 2304), // vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [2574] = 0, LIST(BY_MODE, 2262), 0, 0, // vmovntdq
    [2578] = LIST(BY_LENGTH, 2188), 0, // vlddqu vmovntdqa
    [2580] = 0, 0, 0, LIST(BY_MODE, 2578), // vlddqu
    [2584] = ROW(521), 0, // vmaskmovdqu
    [2586] = 0, LIST(BY_LENGTH, 2584), // vmaskmovdqu
    [2588] = 0, LIST(BY_MODE, 2586), 0, 0, // vmaskmovdqu
    [2592] = LIST(BY_LENGTH, 2234), 0, // vgf2p8mulb vmaskmovpd vmaskmovps vpermilpd vpermilps vpmaskmovd vpmaskmovq vpsravd
    [2594] = LIST(BY_WIDTH, 2592), LIST(BY_WIDTH, 2214), // vpermilpd vpermilps vpsravd
    [2596] = 0, LIST(BY_MODE, 2594), 0, 0, // vpermilpd vpermilps vpsravd
    [2600] = ROW(524), ROW(587), // vptest vtestpd vtestps
    [2602] = LIST(BY_LENGTH, 2600), 0, // vtestpd vtestps
    [2604] = ROW(525), 0, // vtestpd vtestps
    [2606] = LIST(BY_WIDTH, 2602), LIST(BY_WIDTH, 2604), // vtestpd vtestps
    [2608] = 0, LIST(BY_MODE, 2606), 0, 0, // vtestpd vtestps
    [2612] = LIST(BY_LENGTH, 2326), 0, // vcvtph2ps
    [2614] = ROW(398), 0, // vaesimc vcvtph2ps
    [2616] = LIST(BY_WIDTH, 2612), LIST(BY_WIDTH, 2614), // vcvtph2ps
    [2618] = 0, LIST(BY_MODE, 2616), 0, 0, // vcvtph2ps
    [2622] = 0, ROW(558), // vpermd vpermps
    [2624] = LIST(BY_LENGTH, 2622), 0, // vpermd vpermps
    [2626] = 0, ROW(553), // vpermd vpermps
    [2628] = LIST(BY_LENGTH, 2626), 0, // vpermd vpermps
    [2630] = LIST(BY_WIDTH, 2624), LIST(BY_WIDTH, 2628), // vpermd vpermps
    [2632] = 0, LIST(BY_MODE, 2630), 0, 0, // vpermd vpermps
    [2636] = LIST(BY_LENGTH, 2600), ROW(525), // vptest
    [2638] = 0, LIST(BY_MODE, 2636), 0, 0, // vptest
    [2642] = LIST(BY_WIDTH, 2342), LIST(BY_WIDTH, 2412), // vbroadcastss vpbroadcastd
    [2644] = 0, LIST(BY_MODE, 2642), 0, 0, // vbroadcastss vpbroadcastd
    [2648] = 0, ROW(346), // vbroadcastsd
    [2650] = LIST(BY_LENGTH, 2648), 0, // vbroadcastsd
    [2652] = 0, ROW(344), // vbroadcastsd
    [2654] = LIST(BY_LENGTH, 2652), 0, // vbroadcastsd
    [2656] = LIST(BY_WIDTH, 2650), LIST(BY_WIDTH, 2654), // vbroadcastsd
    [2658] = 0, LIST(BY_MODE, 2656), 0, 0, // vbroadcastsd
    [2662] = 0, ROW(343), // vbroadcastf128 vbroadcasti128
    [2664] = LIST(BY_LENGTH, 2662), 0, // vbroadcastf128 vbroadcasti128
    [2666] = LIST(BY_WIDTH, 2664), 0, // vbroadcastf128 vbroadcasti128
    [2668] = 0, LIST(BY_MODE, 2666), 0, 0, // vbroadcastf128 vbroadcasti128
    [2672] = 0, LIST(BY_MODE, 2190), 0, 0, // vpabsb vpabsd vpabsw
    [2676] = 0, LIST(BY_MODE, 2568), 0, 0, // vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [2680] = ROW(345), ROW(346), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2682] = LIST(BY_LENGTH, 2680), ROW(344), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2684] = 0, LIST(BY_MODE, 2682), 0, 0, // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2688] = ROW(526), ROW(345), // vpmovsxbq vpmovzxbq
    [2690] = LIST(BY_LENGTH, 2688), ROW(344), // vpmovsxbq vpmovzxbq
    [2692] = 0, LIST(BY_MODE, 2690), 0, 0, // vpmovsxbq vpmovzxbq
    [2696] = 0, LIST(BY_MODE, 2578), 0, 0, // vmovntdqa
    [2700] = LIST(BY_WIDTH, 2592), 0, // vmaskmovpd vmaskmovps
    [2702] = 0, LIST(BY_MODE, 2700), 0, 0, // vmaskmovpd vmaskmovps
    [2706] = ROW(588), ROW(589), // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [2708] = LIST(BY_LENGTH, 2706), 0, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [2710] = LIST(BY_WIDTH, 2708), 0, // vmaskmovpd vmaskmovps
    [2712] = 0, LIST(BY_MODE, 2710), 0, 0, // vmaskmovpd vmaskmovps
    [2716] = LIST(BY_LENGTH, 1798), LIST(BY_LENGTH, 2412), // vphminposuw
    [2718] = 0, LIST(BY_MODE, 2716), 0, 0, // vphminposuw
    [2722] = ROW(590), ROW(591), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 32 more
    [2724] = LIST(BY_LENGTH, 2722), 0, // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2726] = ROW(592), 0, // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2728] = LIST(BY_WIDTH, 2724), LIST(BY_WIDTH, 2726), // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2730] = 0, LIST(BY_MODE, 2728), 0, 0, // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2734] = LIST(BY_WIDTH, 2344), LIST(BY_WIDTH, 2412), // vpbroadcastq
    [2736] = 0, LIST(BY_MODE, 2734), 0, 0, // vpbroadcastq
    [2740] = ROW(593), 0, // vpbroadcastb
    [2742] = LIST(BY_WIDTH, 2740), LIST(BY_WIDTH, 2412), // vpbroadcastb
    [2744] = 0, LIST(BY_MODE, 2742), 0, 0, // vpbroadcastb
    [2748] = ROW(526), 0, // vpbroadcastw
    [2750] = LIST(BY_WIDTH, 2748), LIST(BY_WIDTH, 2412), // vpbroadcastw
    [2752] = 0, LIST(BY_MODE, 2750), 0, 0, // vpbroadcastw
    [2756] = 0, LIST(BY_MODE, 2592), 0, 0, // vpmaskmovd vpmaskmovq
    [2760] = 0, LIST(BY_MODE, 2708), 0, 0, // vpmaskmovd vpmaskmovq
    [2764] = ROW(594), ROW(595), // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2766] = LIST(BY_WIDTH, 2764), 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2768] = 0, LIST(BY_MODE, 2766), 0, 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2772] = LIST(BY_LENGTH, 2722), ROW(592), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [2774] = 0, LIST(BY_MODE, 2772), 0, 0, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [2778] = ROW(596), ROW(597), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2780] = LIST(BY_WIDTH, 2778), ROW(592), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2782] = 0, LIST(BY_MODE, 2780), 0, 0, // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2786] = ROW(563), 0, // vgf2p8mulb
    [2788] = LIST(BY_WIDTH, 2592), LIST(BY_WIDTH, 2786), // vgf2p8mulb
    [2790] = 0, LIST(BY_MODE, 2788), 0, 0, // vgf2p8mulb
    [2794] = LIST(BY_LENGTH, 1798), LIST(BY_LENGTH, 2614), // vaesimc
    [2796] = 0, LIST(BY_MODE, 2794), 0, 0, // vaesimc
    [2800] = 0, LIST(BY_MODE, 2320), 0, 0, // vaesdec vaesdeclast vaesenc vaesenclast
    [2804] = ROW(598), 0, // andn bzhi
    [2806] = ROW(599), 0, // andn bzhi
    [2808] = LIST(BY_LENGTH, 2804), LIST(BY_LENGTH, 2806), // andn bzhi
    [2810] = ROW(600), 0, // andn bzhi
    [2812] = LIST(BY_WIDTH, 2808), LIST(BY_LENGTH, 2810), // andn bzhi
    [2814] = LIST(BY_MODE, 2812), 0, 0, 0, // andn
    [2818] = ROW(601), 0, // blsi blsmsk blsr
    [2820] = ROW(602), 0, // blsi blsmsk blsr
    [2822] = LIST(BY_LENGTH, 2818), LIST(BY_LENGTH, 2820), // blsi blsmsk blsr
    [2824] = 0, LIST(BY_WIDTH, 2822), LIST(BY_WIDTH, 2822), LIST(BY_WIDTH, 2822), 0, 0, 0, 0, // blsi blsmsk blsr
    [2832] = ROW(603), 0, // blsi blsmsk blsr
    [2834] = 0, LIST(BY_LENGTH, 2832), LIST(BY_LENGTH, 2832), LIST(BY_LENGTH, 2832), 0, 0, 0, 0, // blsi blsmsk blsr
    [2842] = LIST(BY_REG, 2824), LIST(BY_REG, 2834), // blsi blsmsk blsr
    [2844] = LIST(BY_MODE, 2842), 0, 0, 0, // blsi blsmsk blsr
    [2848] = ROW(604), 0, // pdep pext sarx shlx shrx
    [2850] = ROW(605), 0, // pdep pext sarx shlx shrx
    [2852] = LIST(BY_LENGTH, 2848), LIST(BY_LENGTH, 2850), // pdep pext sarx shlx shrx
    [2854] = ROW(606), 0, // pdep pext sarx shlx shrx
    [2856] = LIST(BY_WIDTH, 2852), LIST(BY_LENGTH, 2854), // pdep pext sarx shlx shrx
    [2858] = LIST(BY_MODE, 2812), 0, LIST(BY_MODE, 2856), LIST(BY_MODE, 2856), // bzhi pdep pext
    [2862] = ROW(607), 0, // mulx
    [2864] = ROW(608), 0, // mulx
    [2866] = LIST(BY_LENGTH, 2862), LIST(BY_LENGTH, 2864), // mulx
    [2868] = ROW(609), 0, // mulx
    [2870] = LIST(BY_WIDTH, 2866), LIST(BY_LENGTH, 2868), // mulx
    [2872] = 0, 0, 0, LIST(BY_MODE, 2870), // mulx
    [2876] = ROW(610), 0, // bextr
    [2878] = ROW(611), 0, // bextr
    [2880] = LIST(BY_LENGTH, 2876), LIST(BY_LENGTH, 2878), // bextr
    [2882] = ROW(612), 0, // bextr
    [2884] = LIST(BY_WIDTH, 2880), LIST(BY_LENGTH, 2882), // bextr
    [2886] = LIST(BY_MODE, 2884), LIST(BY_MODE, 2856), LIST(BY_MODE, 2856), LIST(BY_MODE, 2856), // bextr sarx shlx shrx
    [2890] = 0, ROW(564), // vpermpd vpermq
    [2892] = 0, LIST(BY_LENGTH, 2890), // vpermpd vpermq
    [2894] = 0, ROW(405), // vpermpd vpermq
    [2896] = 0, LIST(BY_LENGTH, 2894), // vpermpd vpermq
    [2898] = LIST(BY_WIDTH, 2892), LIST(BY_WIDTH, 2896), // vpermpd vpermq
    [2900] = 0, LIST(BY_MODE, 2898), 0, 0, // vpermpd vpermq
    [2904] = LIST(BY_LENGTH, 2514), 0, // vpblendd
    [2906] = ROW(586), 0, // vinsertps vpblendd
    [2908] = LIST(BY_WIDTH, 2904), LIST(BY_WIDTH, 2906), // vpblendd
    [2910] = 0, LIST(BY_MODE, 2908), 0, 0, // vpblendd
    [2914] = LIST(BY_LENGTH, 2360), 0, // vpermilpd vpermilps
    [2916] = ROW(405), 0, // vpermilpd vpermilps
    [2918] = LIST(BY_WIDTH, 2914), LIST(BY_WIDTH, 2916), // vpermilpd vpermilps
    [2920] = 0, LIST(BY_MODE, 2918), 0, 0, // vpermilpd vpermilps
    [2924] = 0, ROW(580), // vperm2f128 vperm2i128
    [2926] = LIST(BY_LENGTH, 2924), 0, // vperm2f128 vperm2i128
    [2928] = 0, ROW(586), // vinsertf128 vinserti128 vperm2f128 vperm2i128
    [2930] = LIST(BY_LENGTH, 2928), 0, // vinsertf128 vinserti128 vperm2f128 vperm2i128
    [2932] = LIST(BY_WIDTH, 2926), LIST(BY_WIDTH, 2930), // vperm2f128 vperm2i128
    [2934] = 0, LIST(BY_MODE, 2932), 0, 0, // vperm2f128 vperm2i128
    [2938] = LIST(BY_LENGTH, 2360), ROW(535), // vroundpd vroundps
    [2940] = 0, LIST(BY_MODE, 2938), 0, 0, // vroundpd vroundps
    [2944] = 0, LIST(BY_MODE, 2518), 0, 0, // vroundss
    [2948] = 0, LIST(BY_MODE, 2520), 0, 0, // vroundsd
    [2952] = 0, LIST(BY_MODE, 2544), 0, 0, // vblendpd vblendps vmpsadbw vpalignr vpblendw
    [2956] = ROW(538), 0, // vpextrb
    [2958] = ROW(539), 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [2960] = LIST(BY_LENGTH, 2956), LIST(BY_LENGTH, 2958), // vpextrb
    [2962] = 0, LIST(BY_MODE, 2960), 0, 0, // vpextrb
    [2966] = ROW(540), 0, // vpextrw
    [2968] = LIST(BY_LENGTH, 2966), LIST(BY_LENGTH, 2958), // vpextrw
    [2970] = 0, LIST(BY_MODE, 2968), 0, 0, // vpextrw
    [2974] = ROW(541), 0, // vextractps vpextrd
    [2976] = ROW(542), 0, // vpextrq
    [2978] = LIST(BY_LENGTH, 2974), LIST(BY_LENGTH, 2976), // vpextrd vpextrq
    [2980] = LIST(BY_WIDTH, 2978), LIST(BY_LENGTH, 2958), // vpextrd vpextrq
    [2982] = 0, LIST(BY_MODE, 2980), 0, 0, // vpextrd vpextrq
    [2986] = LIST(BY_LENGTH, 2974), LIST(BY_LENGTH, 2958), // vextractps
    [2988] = 0, LIST(BY_MODE, 2986), 0, 0, // vextractps
    [2992] = 0, ROW(579), // vinsertf128 vinserti128
    [2994] = LIST(BY_LENGTH, 2992), 0, // vinsertf128 vinserti128
    [2996] = LIST(BY_WIDTH, 2994), LIST(BY_WIDTH, 2930), // vinsertf128 vinserti128
    [2998] = 0, LIST(BY_MODE, 2996), 0, 0, // vinsertf128 vinserti128
    [3002] = 0, ROW(613), // vextractf128 vextracti128
    [3004] = LIST(BY_LENGTH, 3002), 0, // vextractf128 vextracti128
    [3006] = 0, ROW(614), // vextractf128 vextracti128
    [3008] = LIST(BY_LENGTH, 3006), 0, // vextractf128 vextracti128
    [3010] = LIST(BY_WIDTH, 3004), LIST(BY_WIDTH, 3008), // vextractf128 vextracti128
    [3012] = 0, LIST(BY_MODE, 3010), 0, 0, // vextractf128 vextracti128
    [3016] = ROW(542), ROW(613), // vcvtps2ph
    [3018] = LIST(BY_LENGTH, 3016), 0, // vcvtps2ph
    [3020] = ROW(615), 0, // vcvtps2ph
    [3022] = LIST(BY_WIDTH, 3018), LIST(BY_WIDTH, 3020), // vcvtps2ph
    [3024] = 0, LIST(BY_MODE, 3022), 0, 0, // vcvtps2ph
    [3028] = ROW(616), 0, // vpinsrb
    [3030] = LIST(BY_LENGTH, 3028), LIST(BY_LENGTH, 2528), // vpinsrb
    [3032] = 0, LIST(BY_MODE, 3030), 0, 0, // vpinsrb
    [3036] = ROW(582), 0, // vinsertps vpinsrd
    [3038] = LIST(BY_LENGTH, 3036), LIST(BY_LENGTH, 2906), // vinsertps
    [3040] = 0, LIST(BY_MODE, 3038), 0, 0, // vinsertps
    [3044] = ROW(583), 0, // vpinsrq
    [3046] = LIST(BY_LENGTH, 3036), LIST(BY_LENGTH, 3044), // vpinsrd vpinsrq
    [3048] = LIST(BY_WIDTH, 3046), LIST(BY_LENGTH, 2528), // vpinsrd vpinsrq
    [3050] = 0, LIST(BY_MODE, 3048), 0, 0, // vpinsrd vpinsrq
    [3054] = ROW(617), 0, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [3056] = 0, LIST(BY_LENGTH, 3054), // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [3058] = 0, LIST(BY_MODE, 3056), 0, 0, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [3062] = 0, LIST(BY_MODE, 2516), 0, 0, // vdpps vpclmulqdq
    [3066] = ROW(579), 0, // vdppd
    [3068] = ROW(581), 0, // vdppd
    [3070] = LIST(BY_LENGTH, 3066), LIST(BY_LENGTH, 3068), // vdppd
    [3072] = 0, LIST(BY_MODE, 3070), 0, 0, // vdppd
    [3076] = ROW(618), ROW(619), // vblendvpd vblendvps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 7 more
    [3078] = LIST(BY_LENGTH, 3076), 0, // vblendvpd vblendvps vpblendvb
    [3080] = ROW(620), 0, // vblendvpd vblendvps vpblendvb
    [3082] = LIST(BY_WIDTH, 3078), LIST(BY_WIDTH, 3080), // vblendvpd vblendvps vpblendvb
    [3084] = 0, LIST(BY_MODE, 3082), 0, 0, // vblendvpd vblendvps vpblendvb
    [3088] = LIST(BY_LENGTH, 3076), ROW(621), // vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps vfmsubpd vfmsubps and 4 more
    [3090] = 0, LIST(BY_MODE, 3088), 0, 0, // vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps vfmsubpd vfmsubps and 4 more
    [3094] = ROW(544), 0, // vpcmpestrm
    [3096] = ROW(545), 0, // vpcmpestrm
    [3098] = LIST(BY_LENGTH, 3094), LIST(BY_LENGTH, 3096), // vpcmpestrm
    [3100] = 0, LIST(BY_MODE, 3098), 0, 0, // vpcmpestrm
    [3104] = ROW(546), 0, // vpcmpestri
    [3106] = ROW(547), 0, // vpcmpestri
    [3108] = LIST(BY_LENGTH, 3104), LIST(BY_LENGTH, 3106), // vpcmpestri
    [3110] = 0, LIST(BY_MODE, 3108), 0, 0, // vpcmpestri
    [3114] = ROW(548), 0, // vpcmpistrm
    [3116] = ROW(549), 0, // vpcmpistrm
    [3118] = LIST(BY_LENGTH, 3114), LIST(BY_LENGTH, 3116), // vpcmpistrm
    [3120] = 0, LIST(BY_MODE, 3118), 0, 0, // vpcmpistrm
    [3124] = ROW(550), 0, // vpcmpistri
    [3126] = ROW(551), 0, // vpcmpistri
    [3128] = LIST(BY_LENGTH, 3124), LIST(BY_LENGTH, 3126), // vpcmpistri
    [3130] = 0, LIST(BY_MODE, 3128), 0, 0, // vpcmpistri
    [3134] = ROW(622), ROW(621), // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [3136] = 0, LIST(BY_MODE, 3134), 0, 0, // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [3140] = ROW(623), ROW(621), // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [3142] = 0, LIST(BY_MODE, 3140), 0, 0, // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [3146] = 0, LIST(BY_LENGTH, 2514), // vgf2p8affineinvqb vgf2p8affineqb
    [3148] = 0, ROW(581), // vgf2p8affineinvqb vgf2p8affineqb
    [3150] = LIST(BY_WIDTH, 3146), LIST(BY_WIDTH, 3148), // vgf2p8affineinvqb vgf2p8affineqb
    [3152] = 0, LIST(BY_MODE, 3150), 0, 0, // vgf2p8affineinvqb vgf2p8affineqb
    [3156] = ROW(403), 0, // vaeskeygenassist
    [3158] = ROW(535), 0, // vaeskeygenassist
    [3160] = LIST(BY_LENGTH, 3156), LIST(BY_LENGTH, 3158), // vaeskeygenassist
    [3162] = 0, LIST(BY_MODE, 3160), 0, 0, // vaeskeygenassist
    [3166] = ROW(624), 0, // rorx
    [3168] = ROW(625), 0, // rorx
    [3170] = LIST(BY_LENGTH, 3166), LIST(BY_LENGTH, 3168), // rorx
    [3172] = ROW(626), 0, // rorx
    [3174] = LIST(BY_WIDTH, 3170), LIST(BY_LENGTH, 3172), // rorx
    [3176] = 0, 0, 0, LIST(BY_MODE, 3174), // rorx
    [3180] = ROW(627), ROW(628), ROW(629), 0, // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 61 more
    [3184] = LIST(BY_LENGTH, 3180), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 9 more
    [3186] = LIST(BY_BROADCAST, 3184), 0, // vmovaps vmovntdqa vmovshdup vmovsldup vmovups
    [3188] = ROW(630), ROW(630), ROW(630), 0, // vbroadcasti32x2 vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph and 103 more
    [3192] = LIST(BY_LENGTH, 3188), 0, // vbroadcasti32x2 vbroadcastss vcvtneps2bf16 vexpandpd vexpandps vmovapd vmovaps vmovddup and 48 more
    [3194] = LIST(BY_BROADCAST, 3192), 0, // vbroadcastss vcvtneps2bf16 vmovaps vmovshdup vmovsldup vmovups vpabsd vpbroadcastb and 6 more
    [3196] = LIST(BY_WIDTH, 3186), LIST(BY_WIDTH, 3194), // vmovaps vmovshdup vmovsldup vmovups
    [3198] = 0, LIST(BY_BROADCAST, 3184), // vmovapd vmovupd
    [3200] = 0, LIST(BY_BROADCAST, 3192), // vmovapd vmovddup vmovupd vpabsq
    [3202] = LIST(BY_WIDTH, 3198), LIST(BY_WIDTH, 3200), // vmovapd vmovupd
    [3204] = ROW(631), ROW(631), ROW(631), 0, // vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtps2dq vcvtps2pd vcvtps2phx and 20 more
    [3208] = LIST(BY_LENGTH, 3204), 0, // vbroadcastss vmovss vpbroadcastd
    [3210] = LIST(BY_BROADCAST, 3208), 0, // vbroadcastss vmovss vpbroadcastd
    [3212] = ROW(632), ROW(632), ROW(632), 0, // vaddpd vaddph vaddps vaddsd vaddsh vaddss vaesdec vaesdeclast and 180 more
    [3216] = LIST(BY_LENGTH, 3212), 0, // vaesdec vaesdeclast vaesenc vaesenclast vandnpd vandnps vandpd vandps and 118 more
    [3218] = LIST(BY_BROADCAST, 3216), 0, // vandnps vandps vcvtne2ps2bf16 vgf2p8mulb vmovsh vmovss vorps vpackssdw and 13 more
    [3220] = LIST(BY_WIDTH, 3210), LIST(BY_WIDTH, 3218), // vmovss
    [3222] = ROW(633), ROW(633), ROW(633), 0, // vbroadcasti32x2 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq vcvtpd2uqq vcvtqq2pd and 19 more
    [3226] = LIST(BY_LENGTH, 3222), 0, // vbroadcasti32x2 vmovsd vpbroadcastq
    [3228] = 0, LIST(BY_BROADCAST, 3226), // vmovsd
    [3230] = 0, LIST(BY_BROADCAST, 3216), // vandnpd vandpd vmovsd vorpd vpaddq vpermilpd vpmuldq vpmultishiftqb and 12 more
    [3232] = LIST(BY_WIDTH, 3228), LIST(BY_WIDTH, 3230), // vmovsd
    [3234] = LIST(BY_MODE, 3196), LIST(BY_MODE, 3202), LIST(BY_MODE, 3220), LIST(BY_MODE, 3232), // vmovsd vmovss vmovupd vmovups
    [3238] = ROW(634), ROW(635), ROW(636), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [3242] = LIST(BY_LENGTH, 3238), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [3244] = LIST(BY_BROADCAST, 3242), 0, // vmovaps vmovntdq vmovntps vmovups
    [3246] = ROW(637), ROW(637), ROW(637), 0, // vcompresspd vcompressps vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 and 26 more
    [3250] = LIST(BY_LENGTH, 3246), 0, // vcompresspd vcompressps vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 and 26 more
    [3252] = LIST(BY_BROADCAST, 3250), 0, // vmovaps vmovups vpmovdb vpmovdw vpmovqb vpmovqd vpmovqw vpmovsdb and 12 more
    [3254] = LIST(BY_WIDTH, 3244), LIST(BY_WIDTH, 3252), // vmovaps vmovups
    [3256] = 0, LIST(BY_BROADCAST, 3242), // vmovapd vmovntpd vmovupd
    [3258] = 0, LIST(BY_BROADCAST, 3250), // vmovapd vmovupd
    [3260] = LIST(BY_WIDTH, 3256), LIST(BY_WIDTH, 3258), // vmovapd vmovupd
    [3262] = ROW(638), ROW(638), ROW(638), 0, // vmovss
    [3266] = LIST(BY_LENGTH, 3262), 0, // vmovss
    [3268] = LIST(BY_BROADCAST, 3266), 0, // vmovss
    [3270] = ROW(639), ROW(639), ROW(639), 0, // vmovsd vmovsh vmovss
    [3274] = LIST(BY_LENGTH, 3270), 0, // vmovsd vmovsh vmovss
    [3276] = LIST(BY_BROADCAST, 3274), 0, // vmovsh vmovss
    [3278] = LIST(BY_WIDTH, 3268), LIST(BY_WIDTH, 3276), // vmovss
    [3280] = ROW(640), ROW(640), ROW(640), 0, // vmovsd
    [3284] = LIST(BY_LENGTH, 3280), 0, // vmovsd
    [3286] = 0, LIST(BY_BROADCAST, 3284), // vmovsd
    [3288] = 0, LIST(BY_BROADCAST, 3274), // vmovsd
    [3290] = LIST(BY_WIDTH, 3286), LIST(BY_WIDTH, 3288), // vmovsd
    [3292] = LIST(BY_MODE, 3254), LIST(BY_MODE, 3260), LIST(BY_MODE, 3278), LIST(BY_MODE, 3290), // vmovsd vmovss vmovupd vmovups
    [3296] = ROW(641), 0, 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3300] = LIST(BY_LENGTH, 3296), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3302] = LIST(BY_BROADCAST, 3300), 0, // vmovhps vmovlps
    [3304] = ROW(632), 0, 0, 0, // vmovhlps vmovlhps
    [3308] = LIST(BY_LENGTH, 3304), 0, // vmovhlps vmovlhps
    [3310] = LIST(BY_BROADCAST, 3308), 0, // vmovhlps vmovlhps
    [3312] = LIST(BY_WIDTH, 3302), LIST(BY_WIDTH, 3310), // vmovhlps vmovhps vmovlhps vmovlps
    [3314] = 0, LIST(BY_BROADCAST, 3300), // vmovhpd vmovlpd
    [3316] = LIST(BY_WIDTH, 3314), 0, // vmovhpd vmovlpd
    [3318] = ROW(633), ROW(628), ROW(629), 0, // vmovddup
    [3322] = LIST(BY_LENGTH, 3318), 0, // vmovddup
    [3324] = 0, LIST(BY_BROADCAST, 3322), // vmovddup
    [3326] = LIST(BY_WIDTH, 3324), LIST(BY_WIDTH, 3200), // vmovddup
    [3328] = LIST(BY_MODE, 3312), LIST(BY_MODE, 3316), LIST(BY_MODE, 3196), LIST(BY_MODE, 3326), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [3332] = ROW(640), 0, 0, 0, // vmovhpd vmovhps vmovlpd vmovlps vmovq
    [3336] = LIST(BY_LENGTH, 3332), 0, // vmovhpd vmovhps vmovlpd vmovlps vmovq
    [3338] = LIST(BY_BROADCAST, 3336), 0, // vmovhps vmovlps
    [3340] = LIST(BY_WIDTH, 3338), 0, // vmovhps vmovlps
    [3342] = 0, LIST(BY_BROADCAST, 3336), // vmovhpd vmovlpd vmovq
    [3344] = LIST(BY_WIDTH, 3342), 0, // vmovhpd vmovlpd
    [3346] = LIST(BY_MODE, 3340), LIST(BY_MODE, 3344), 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3350] = ROW(642), ROW(643), ROW(644), 0, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 123 more
    [3354] = ROW(645), ROW(645), ROW(645), 0, // vaddps vaddss vandnps vandps vblendmps vcvtne2ps2bf16 vcvtsi2sd vcvtsi2sh and 54 more
    [3358] = LIST(BY_LENGTH, 3350), LIST(BY_LENGTH, 3354), // vaddps vandnps vandps vblendmps vcvtne2ps2bf16 vdivps vfcmulcph vfmulcph and 31 more
    [3360] = LIST(BY_BROADCAST, 3358), 0, // vaddps vandnps vandps vcvtne2ps2bf16 vdivps vfcmulcph vfmulcph vmaxps and 14 more
    [3362] = LIST(BY_WIDTH, 3360), LIST(BY_WIDTH, 3218), // vandnps vandps vcvtne2ps2bf16 vorps vpackssdw vpackusdw vpaddd vpermilps and 6 more
    [3364] = ROW(641), ROW(641), ROW(641), 0, // vaddpd vaddsd vandnpd vandpd vblendmpd vcvtsd2sh vcvtsd2ss vcvtsi2sd and 50 more
    [3368] = LIST(BY_LENGTH, 3350), LIST(BY_LENGTH, 3364), // vaddpd vandnpd vandpd vblendmpd vdivpd vmaxpd vminpd vmulpd and 29 more
    [3370] = 0, LIST(BY_BROADCAST, 3368), // vaddpd vandnpd vandpd vdivpd vmaxpd vminpd vmulpd vorpd and 12 more
    [3372] = LIST(BY_WIDTH, 3370), LIST(BY_WIDTH, 3230), // vandnpd vandpd vorpd vpaddq vpermilpd vpmuldq vpmultishiftqb vpmuludq and 6 more
    [3374] = LIST(BY_MODE, 3362), LIST(BY_MODE, 3372), 0, 0, // vandnpd vandnps vandpd vandps vorpd vorps vunpckhpd vunpckhps and 4 more
    [3378] = LIST(BY_MODE, 3312), LIST(BY_MODE, 3316), LIST(BY_MODE, 3196), 0, // vmovhpd vmovhps vmovlhps vmovshdup
    [3382] = LIST(BY_MODE, 3196), LIST(BY_MODE, 3202), 0, 0, // vmovapd vmovaps
    [3386] = LIST(BY_MODE, 3254), LIST(BY_MODE, 3260), 0, 0, // vmovapd vmovaps
    [3390] = LIST(BY_LENGTH, 3354), 0, // vaddss vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtss2sd vcvtss2sh vcvtusi2sd vcvtusi2sh and 15 more
    [3392] = LIST(BY_LENGTH, 3364), 0, // vaddsd vcvtsd2sh vcvtsd2ss vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh and 13 more
    [3394] = LIST(BY_BROADCAST, 3390), LIST(BY_BROADCAST, 3392), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss vgetexpsd vgetexpss and 10 more
    [3396] = ROW(646), ROW(646), ROW(646), 0, // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3400] = LIST(BY_LENGTH, 3396), ROW(646), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3402] = LIST(BY_WIDTH, 3394), LIST(BY_BROADCAST, 3400), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3404] = 0, 0, LIST(BY_MODE, 3402), LIST(BY_MODE, 3402), // vcvtsi2sd vcvtsi2ss
    [3408] = LIST(BY_WIDTH, 3244), 0, // vmovntdq vmovntps
    [3410] = LIST(BY_WIDTH, 3256), 0, // vmovntpd
    [3412] = LIST(BY_MODE, 3408), LIST(BY_MODE, 3410), 0, 0, // vmovntpd vmovntps
    [3416] = ROW(647), ROW(647), ROW(647), 0, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3420] = LIST(BY_LENGTH, 3416), 0, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3422] = ROW(648), ROW(648), ROW(648), 0, // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [3426] = LIST(BY_LENGTH, 3422), ROW(648), // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [3428] = LIST(BY_BROADCAST, 3420), LIST(BY_BROADCAST, 3426), // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3430] = ROW(649), ROW(649), ROW(649), 0, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3434] = LIST(BY_LENGTH, 3430), 0, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3436] = LIST(BY_BROADCAST, 3434), LIST(BY_BROADCAST, 3426), // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3438] = 0, 0, LIST(BY_MODE, 3428), LIST(BY_MODE, 3436), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [3442] = ROW(650), ROW(650), ROW(650), 0, // vcomiss vucomiss
    [3446] = LIST(BY_LENGTH, 3442), 0, // vcomiss vucomiss
    [3448] = LIST(BY_BROADCAST, 3446), 0, // vcomiss vucomiss
    [3450] = ROW(651), ROW(651), ROW(651), 0, // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [3454] = LIST(BY_LENGTH, 3450), ROW(651), // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [3456] = LIST(BY_BROADCAST, 3454), 0, // vcomish vcomiss vucomish vucomiss
    [3458] = LIST(BY_WIDTH, 3448), LIST(BY_WIDTH, 3456), // vcomiss vucomiss
    [3460] = ROW(652), ROW(652), ROW(652), 0, // vcomisd vucomisd
    [3464] = LIST(BY_LENGTH, 3460), 0, // vcomisd vucomisd
    [3466] = 0, LIST(BY_BROADCAST, 3464), // vcomisd vucomisd
    [3468] = 0, LIST(BY_BROADCAST, 3454), // vcomisd vucomisd
    [3470] = LIST(BY_WIDTH, 3466), LIST(BY_WIDTH, 3468), // vcomisd vucomisd
    [3472] = LIST(BY_MODE, 3458), LIST(BY_MODE, 3470), 0, 0, // vcomisd vcomiss vucomisd vucomiss
    [3476] = LIST(BY_LENGTH, 3180), LIST(BY_LENGTH, 3204), // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtps2dq vcvtps2phx vcvtps2udq vcvttps2dq vcvttps2udq and 10 more
    [3478] = LIST(BY_BROADCAST, 3476), 0, // vcvtneps2bf16 vcvtps2dq vcvtps2phx vcvttps2dq vpabsd vsqrtps
    [3480] = LIST(BY_LENGTH, 3188), ROW(630), // vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 47 more
    [3482] = LIST(BY_BROADCAST, 3480), 0, // vcvtph2dq vcvtph2pd vcvtph2ps vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw and 16 more
    [3484] = LIST(BY_WIDTH, 3478), LIST(BY_WIDTH, 3482), // vcvtps2dq vcvtps2phx vcvttps2dq vsqrtps
    [3486] = LIST(BY_LENGTH, 3180), LIST(BY_LENGTH, 3222), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq vcvtpd2uqq vcvtqq2pd vcvtqq2ph and 16 more
    [3488] = 0, LIST(BY_BROADCAST, 3486), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vpabsq vsqrtpd
    [3490] = 0, LIST(BY_BROADCAST, 3480), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vsqrtpd
    [3492] = LIST(BY_WIDTH, 3488), LIST(BY_WIDTH, 3490), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vsqrtpd
    [3494] = LIST(BY_BROADCAST, 3390), 0, // vaddss vcvtss2sd vcvtss2sh vdivss vfcmulcsh vfmulcsh vmaxss vminss and 3 more
    [3496] = LIST(BY_LENGTH, 3212), ROW(632), // vaddpd vaddph vaddps vaddsd vaddsh vaddss vcvtsd2sh vcvtsd2ss and 54 more
    [3498] = LIST(BY_BROADCAST, 3496), 0, // vaddph vaddps vaddsh vaddss vcvtsh2sd vcvtsh2ss vcvtss2sd vcvtss2sh and 29 more
    [3500] = LIST(BY_WIDTH, 3494), LIST(BY_WIDTH, 3498), // vaddss vcvtss2sd vcvtss2sh vdivss vfcmulcsh vfmulcsh vmaxss vminss and 3 more
    [3502] = 0, LIST(BY_BROADCAST, 3392), // vaddsd vcvtsd2sh vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd and 1 more
    [3504] = 0, LIST(BY_BROADCAST, 3496), // vaddpd vaddsd vcvtsd2sh vcvtsd2ss vdivpd vdivsd vmaxpd vmaxsd and 7 more
    [3506] = LIST(BY_WIDTH, 3502), LIST(BY_WIDTH, 3504), // vaddsd vcvtsd2sh vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd and 1 more
    [3508] = LIST(BY_MODE, 3484), LIST(BY_MODE, 3492), LIST(BY_MODE, 3500), LIST(BY_MODE, 3506), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [3512] = LIST(BY_WIDTH, 3360), LIST(BY_WIDTH, 3498), // vaddps vdivps vfcmulcph vfmulcph vmaxps vminps vmulps vsubps
    [3514] = LIST(BY_WIDTH, 3370), LIST(BY_WIDTH, 3504), // vaddpd vdivpd vmaxpd vminpd vmulpd vsubpd
    [3516] = LIST(BY_MODE, 3512), LIST(BY_MODE, 3514), LIST(BY_MODE, 3500), LIST(BY_MODE, 3506), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [3520] = ROW(633), ROW(627), ROW(628), 0, // vcvtdq2pd vcvtph2dq vcvtph2ps vcvtph2psx vcvtph2udq vcvtps2pd vcvtps2qq vcvtps2uqq and 11 more
    [3524] = LIST(BY_LENGTH, 3520), LIST(BY_LENGTH, 3204), // vcvtdq2pd vcvtps2pd vcvtps2qq vcvtps2uqq vcvttps2qq vcvttps2uqq vcvtudq2pd
    [3526] = LIST(BY_BROADCAST, 3524), 0, // vcvtps2pd
    [3528] = LIST(BY_WIDTH, 3526), LIST(BY_WIDTH, 3482), // vcvtps2pd
    [3530] = LIST(BY_MODE, 3528), LIST(BY_MODE, 3492), LIST(BY_MODE, 3500), LIST(BY_MODE, 3506), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [3534] = LIST(BY_BROADCAST, 3476), LIST(BY_BROADCAST, 3486), // vcvtdq2ph vcvtdq2ps vcvtpd2udq vcvtps2udq vcvtqq2ph vcvtqq2ps vcvttpd2udq vcvttps2udq and 16 more
    [3536] = LIST(BY_WIDTH, 3534), LIST(BY_BROADCAST, 3480), // vcvtdq2ph vcvtdq2ps vcvtpd2udq vcvtps2udq vcvtqq2ph vcvtqq2ps vcvttpd2udq vcvttps2udq and 6 more
    [3538] = LIST(BY_MODE, 3536), LIST(BY_MODE, 3484), LIST(BY_MODE, 3484), 0, // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [3542] = LIST(BY_LENGTH, 3350), 0, // vaesdec vaesdeclast vaesenc vaesenclast vgf2p8mulb vpacksswb vpackuswb vpaddb and 40 more
    [3544] = LIST(BY_BROADCAST, 3542), LIST(BY_BROADCAST, 3216), // vaesdec vaesdeclast vaesenc vaesenclast vpacksswb vpackuswb vpaddb vpaddsb and 36 more
    [3546] = 0, LIST(BY_MODE, 3544), 0, 0, // vaesdec vaesdeclast vaesenc vaesenclast vpacksswb vpackuswb vpaddb vpaddsb and 34 more
    [3550] = 0, LIST(BY_MODE, 3362), 0, 0, // vpackssdw vpackusdw vpaddd vpermilps vpsubd vpunpckhdq vpunpckldq
    [3554] = ROW(653), ROW(654), ROW(655), 0, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [3558] = LIST(BY_LENGTH, 3554), 0, // vpcmpeqb vpcmpeqw vpcmpgtb vpcmpgtw vpshufbitqmb vptestmb vptestmw vptestnmb and 1 more
    [3560] = ROW(656), ROW(656), ROW(656), 0, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [3564] = LIST(BY_LENGTH, 3560), 0, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [3566] = LIST(BY_BROADCAST, 3558), LIST(BY_BROADCAST, 3564), // vpcmpeqb vpcmpeqw vpcmpgtb vpcmpgtw vptestmb vptestmw vptestnmb vptestnmw
    [3568] = 0, LIST(BY_MODE, 3566), 0, 0, // vpcmpeqb vpcmpeqw vpcmpgtb vpcmpgtw
    [3572] = ROW(657), ROW(657), ROW(657), 0, // vp2intersectd vpcmpeqd vpcmpgtd vptestmd vptestnmd
    [3576] = LIST(BY_LENGTH, 3554), LIST(BY_LENGTH, 3572), // vp2intersectd vpcmpeqd vpcmpgtd vptestmd vptestnmd
    [3578] = LIST(BY_BROADCAST, 3576), 0, // vpcmpeqd vpcmpgtd
    [3580] = LIST(BY_BROADCAST, 3564), 0, // vpcmpeqd vpcmpgtd vpshufbitqmb
    [3582] = LIST(BY_WIDTH, 3578), LIST(BY_WIDTH, 3580), // vpcmpeqd vpcmpgtd
    [3584] = 0, LIST(BY_MODE, 3582), 0, 0, // vpcmpeqd vpcmpgtd
    [3588] = 0, LIST(BY_MODE, 3372), 0, 0, // vpaddq vpermilpd vpmultishiftqb vpmuludq vpsubq vpunpckhqdq vpunpcklqdq
    [3592] = ROW(631), 0, 0, 0, // vmovd
    [3596] = LIST(BY_LENGTH, 3592), 0, // vmovd
    [3598] = ROW(633), 0, 0, 0, // vmovq
    [3602] = LIST(BY_LENGTH, 3598), 0, // vmovq
    [3604] = LIST(BY_BROADCAST, 3596), LIST(BY_BROADCAST, 3602), // vmovd vmovq
    [3606] = ROW(658), 0, 0, 0, // vmovd vmovq vmovw
    [3610] = LIST(BY_LENGTH, 3606), 0, // vmovd vmovq vmovw
    [3612] = LIST(BY_WIDTH, 3604), LIST(BY_BROADCAST, 3610), // vmovd vmovq
    [3614] = 0, LIST(BY_MODE, 3612), 0, 0, // vmovd vmovq
    [3618] = LIST(BY_BROADCAST, 3184), LIST(BY_BROADCAST, 3192), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 vpabsb vpabsw and 2 more
    [3620] = 0, LIST(BY_MODE, 3618), LIST(BY_MODE, 3618), LIST(BY_MODE, 3618), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3624] = ROW(659), ROW(660), ROW(661), 0, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpshufd vpshufhw vpshuflw and 6 more
    [3628] = ROW(662), ROW(662), ROW(662), 0, // vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [3632] = LIST(BY_LENGTH, 3624), LIST(BY_LENGTH, 3628), // vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [3634] = LIST(BY_BROADCAST, 3632), 0, // vpermilps vpshufd vrndscaleps
    [3636] = ROW(663), ROW(663), ROW(663), 0, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpshufd vpshufhw vpshuflw and 6 more
    [3640] = LIST(BY_LENGTH, 3636), 0, // vpermilpd vpermilps vpshufd vpshufhw vpshuflw
    [3642] = LIST(BY_BROADCAST, 3640), 0, // vpermilps vpshufd
    [3644] = LIST(BY_WIDTH, 3634), LIST(BY_WIDTH, 3642), // vpermilps vpshufd
    [3646] = LIST(BY_LENGTH, 3624), 0, // vpshufhw vpshuflw
    [3648] = LIST(BY_BROADCAST, 3646), LIST(BY_BROADCAST, 3640), // vpshufhw vpshuflw
    [3650] = 0, LIST(BY_MODE, 3644), LIST(BY_MODE, 3648), LIST(BY_MODE, 3648), // vpshufd vpshufhw vpshuflw
    [3654] = ROW(664), ROW(665), ROW(666), 0, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [3658] = LIST(BY_LENGTH, 3654), 0, // vpslldq vpsllw vpsraw vpsrldq vpsrlw
    [3660] = 0, 0, LIST(BY_BROADCAST, 3658), 0, LIST(BY_BROADCAST, 3658), 0, LIST(BY_BROADCAST, 3658), 0, // vpsllw vpsraw vpsrlw
    [3668] = ROW(667), ROW(667), ROW(667), 0, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [3672] = LIST(BY_LENGTH, 3668), 0, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [3674] = 0, 0, LIST(BY_BROADCAST, 3672), 0, LIST(BY_BROADCAST, 3672), 0, LIST(BY_BROADCAST, 3672), 0, // vpsllw vpsraw vpsrlw
    [3682] = LIST(BY_REG, 3660), LIST(BY_REG, 3674), // vpsllw vpsraw vpsrlw
    [3684] = 0, LIST(BY_MODE, 3682), 0, 0, // vpsllw vpsraw vpsrlw
    [3688] = ROW(668), ROW(668), ROW(668), 0, // vprold vprord vpslld vpsrad vpsrld
    [3692] = LIST(BY_LENGTH, 3654), LIST(BY_LENGTH, 3688), // vprold vprord vpslld vpsrad vpsrld
    [3694] = ROW(669), ROW(669), ROW(669), 0, // vprolq vprorq vpsllq vpsraq vpsrlq
    [3698] = LIST(BY_LENGTH, 3654), LIST(BY_LENGTH, 3694), // vprolq vprorq vpsllq vpsraq vpsrlq
    [3700] = LIST(BY_BROADCAST, 3692), LIST(BY_BROADCAST, 3698), // vprold vprolq vprord vprorq vpsrad vpsraq
    [3702] = LIST(BY_BROADCAST, 3692), 0, // vpslld vpsrld
    [3704] = LIST(BY_WIDTH, 3700), LIST(BY_WIDTH, 3700), LIST(BY_WIDTH, 3702), 0, LIST(BY_WIDTH, 3700), 0, LIST(BY_WIDTH, 3702), 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3712] = LIST(BY_BROADCAST, 3672), 0, // vpslld vpsrld
    [3714] = LIST(BY_BROADCAST, 3672), LIST(BY_BROADCAST, 3672), LIST(BY_WIDTH, 3712), 0, LIST(BY_BROADCAST, 3672), 0, LIST(BY_WIDTH, 3712), 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3722] = LIST(BY_REG, 3704), LIST(BY_REG, 3714), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3724] = 0, LIST(BY_MODE, 3722), 0, 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3728] = 0, LIST(BY_BROADCAST, 3698), // vpsllq vpsrlq
    [3730] = 0, 0, LIST(BY_WIDTH, 3728), LIST(BY_BROADCAST, 3658), 0, 0, LIST(BY_WIDTH, 3728), LIST(BY_BROADCAST, 3658), // vpslldq vpsllq vpsrldq vpsrlq
    [3738] = 0, LIST(BY_BROADCAST, 3672), // vpsllq vpsrlq
    [3740] = 0, 0, LIST(BY_WIDTH, 3738), LIST(BY_BROADCAST, 3672), 0, 0, LIST(BY_WIDTH, 3738), LIST(BY_BROADCAST, 3672), // vpslldq vpsllq vpsrldq vpsrlq
    [3748] = LIST(BY_REG, 3730), LIST(BY_REG, 3740), // vpslldq vpsllq vpsrldq vpsrlq
    [3750] = 0, LIST(BY_MODE, 3748), 0, 0, // vpslldq vpsllq vpsrldq vpsrlq
    [3754] = LIST(BY_BROADCAST, 3524), LIST(BY_BROADCAST, 3486), // vcvtdq2pd vcvtpd2qq vcvtpd2uqq vcvtps2qq vcvtps2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq and 4 more
    [3756] = LIST(BY_WIDTH, 3754), LIST(BY_BROADCAST, 3480), // vcvtdq2pd vcvtpd2qq vcvtpd2uqq vcvtps2qq vcvtps2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq and 4 more
    [3758] = LIST(BY_MODE, 3536), LIST(BY_MODE, 3756), LIST(BY_MODE, 3428), LIST(BY_MODE, 3436), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi vcvttpd2udq vcvttpd2uqq and 4 more
    [3762] = 0, LIST(BY_MODE, 3756), LIST(BY_MODE, 3756), LIST(BY_MODE, 3536), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [3766] = 0, LIST(BY_MODE, 3756), LIST(BY_MODE, 3402), LIST(BY_MODE, 3402), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [3770] = ROW(638), 0, 0, 0, // vmovd
    [3774] = LIST(BY_LENGTH, 3770), 0, // vmovd
    [3776] = LIST(BY_BROADCAST, 3774), LIST(BY_BROADCAST, 3336), // vmovd vmovq
    [3778] = ROW(670), 0, 0, 0, // vmovd vmovq vmovw
    [3782] = LIST(BY_LENGTH, 3778), 0, // vmovd vmovq vmovw
    [3784] = LIST(BY_WIDTH, 3776), LIST(BY_BROADCAST, 3782), // vmovd vmovq
    [3786] = 0, LIST(BY_BROADCAST, 3602), // vmovq
    [3788] = ROW(630), 0, 0, 0, // vmovq
    [3792] = LIST(BY_LENGTH, 3788), 0, // vmovq
    [3794] = 0, LIST(BY_BROADCAST, 3792), // vmovq
    [3796] = LIST(BY_WIDTH, 3786), LIST(BY_WIDTH, 3794), // vmovq
    [3798] = 0, LIST(BY_MODE, 3784), LIST(BY_MODE, 3796), 0, // vmovd vmovq
    [3802] = LIST(BY_BROADCAST, 3242), LIST(BY_BROADCAST, 3250), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3804] = 0, LIST(BY_MODE, 3802), LIST(BY_MODE, 3802), LIST(BY_MODE, 3802), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3808] = ROW(671), ROW(672), ROW(673), 0, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [3812] = ROW(674), ROW(674), ROW(674), 0, // vcmpps vcmpss vpcmpd vpcmpud
    [3816] = LIST(BY_LENGTH, 3808), LIST(BY_LENGTH, 3812), // vcmpps vpcmpd vpcmpud
    [3818] = LIST(BY_BROADCAST, 3816), 0, // vcmpps
    [3820] = ROW(675), ROW(675), ROW(675), 0, // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss vpcmpb vpcmpd and 6 more
    [3824] = LIST(BY_LENGTH, 3820), ROW(675), // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss
    [3826] = LIST(BY_BROADCAST, 3824), 0, // vcmpph vcmpps vcmpsh vcmpss
    [3828] = LIST(BY_WIDTH, 3818), LIST(BY_WIDTH, 3826), // vcmpps
    [3830] = ROW(676), ROW(676), ROW(676), 0, // vcmppd vcmpsd vpcmpq vpcmpuq
    [3834] = LIST(BY_LENGTH, 3808), LIST(BY_LENGTH, 3830), // vcmppd vpcmpq vpcmpuq
    [3836] = 0, LIST(BY_BROADCAST, 3834), // vcmppd
    [3838] = 0, LIST(BY_BROADCAST, 3824), // vcmppd vcmpsd
    [3840] = LIST(BY_WIDTH, 3836), LIST(BY_WIDTH, 3838), // vcmppd
    [3842] = LIST(BY_LENGTH, 3812), 0, // vcmpss
    [3844] = LIST(BY_BROADCAST, 3842), 0, // vcmpss
    [3846] = LIST(BY_WIDTH, 3844), LIST(BY_WIDTH, 3826), // vcmpss
    [3848] = LIST(BY_LENGTH, 3830), 0, // vcmpsd
    [3850] = 0, LIST(BY_BROADCAST, 3848), // vcmpsd
    [3852] = LIST(BY_WIDTH, 3850), LIST(BY_WIDTH, 3838), // vcmpsd
    [3854] = LIST(BY_MODE, 3828), LIST(BY_MODE, 3840), LIST(BY_MODE, 3846), LIST(BY_MODE, 3852), // vcmppd vcmpps vcmpsd vcmpss
    [3858] = ROW(677), 0, 0, 0, // vpinsrw
    [3862] = LIST(BY_LENGTH, 3858), 0, // vpinsrw
    [3864] = ROW(678), 0, 0, 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [3868] = LIST(BY_LENGTH, 3864), 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [3870] = LIST(BY_BROADCAST, 3862), LIST(BY_BROADCAST, 3868), // vpinsrw
    [3872] = 0, LIST(BY_MODE, 3870), 0, 0, // vpinsrw
    [3876] = ROW(679), 0, 0, 0, // vpextrw
    [3880] = LIST(BY_LENGTH, 3876), 0, // vpextrw
    [3882] = 0, LIST(BY_BROADCAST, 3880), // vpextrw
    [3884] = 0, LIST(BY_MODE, 3882), 0, 0, // vpextrw
    [3888] = ROW(680), ROW(681), ROW(682), 0, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpshldd and 9 more
    [3892] = ROW(683), ROW(683), ROW(683), 0, // valignd vgetmantss vpshldd vpshrdd vrangeps vrangess vreducess vrndscaless and 1 more
    [3896] = LIST(BY_LENGTH, 3888), LIST(BY_LENGTH, 3892), // valignd vpshldd vpshrdd vrangeps vshufps
    [3898] = LIST(BY_BROADCAST, 3896), 0, // vshufps
    [3900] = ROW(684), ROW(684), ROW(684), 0, // valignd valignq vdbpsadbw vgetmantsd vgetmantsh vgetmantss vgf2p8affineinvqb vgf2p8affineqb and 20 more
    [3904] = LIST(BY_LENGTH, 3900), 0, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpshldd and 7 more
    [3906] = LIST(BY_BROADCAST, 3904), 0, // vdbpsadbw vshufps
    [3908] = LIST(BY_WIDTH, 3898), LIST(BY_WIDTH, 3906), // vshufps
    [3910] = ROW(685), ROW(685), ROW(685), 0, // valignq vgetmantsd vgf2p8affineinvqb vgf2p8affineqb vpshldq vpshrdq vrangepd vrangesd and 3 more
    [3914] = LIST(BY_LENGTH, 3888), LIST(BY_LENGTH, 3910), // valignq vgf2p8affineinvqb vgf2p8affineqb vpshldq vpshrdq vrangepd vshufpd
    [3916] = 0, LIST(BY_BROADCAST, 3914), // vgf2p8affineinvqb vgf2p8affineqb vshufpd
    [3918] = 0, LIST(BY_BROADCAST, 3904), // vgf2p8affineinvqb vgf2p8affineqb vpshldw vpshrdw vshufpd
    [3920] = LIST(BY_WIDTH, 3916), LIST(BY_WIDTH, 3918), // vgf2p8affineinvqb vgf2p8affineqb vshufpd
    [3922] = LIST(BY_MODE, 3908), LIST(BY_MODE, 3920), 0, 0, // vshufpd vshufps
    [3926] = ROW(642), ROW(642), ROW(642), 0, // vpslld vpsllq vpsllw vpsrad vpsraq vpsraw vpsrld vpsrlq and 1 more
    [3930] = LIST(BY_LENGTH, 3926), 0, // vpslld vpsllq vpsllw vpsrad vpsraq vpsraw vpsrld vpsrlq and 1 more
    [3932] = LIST(BY_BROADCAST, 3930), LIST(BY_BROADCAST, 3216), // vpsllw vpsrad vpsraq vpsraw vpsrlw
    [3934] = 0, LIST(BY_MODE, 3932), 0, 0, // vpsllw vpsrad vpsraq vpsraw vpsrlw
    [3938] = LIST(BY_BROADCAST, 3930), 0, // vpslld vpsrld
    [3940] = LIST(BY_WIDTH, 3938), LIST(BY_WIDTH, 3218), // vpslld vpsrld
    [3942] = 0, LIST(BY_MODE, 3940), 0, 0, // vpslld vpsrld
    [3946] = 0, LIST(BY_BROADCAST, 3930), // vpsllq vpsrlq
    [3948] = LIST(BY_WIDTH, 3946), LIST(BY_WIDTH, 3230), // vpsllq vpsrlq
    [3950] = 0, LIST(BY_MODE, 3948), 0, 0, // vpsllq vpsrlq
    [3954] = ROW(637), 0, 0, 0, // vmovq
    [3958] = LIST(BY_LENGTH, 3954), 0, // vmovq
    [3960] = 0, LIST(BY_BROADCAST, 3958), // vmovq
    [3962] = LIST(BY_WIDTH, 3342), LIST(BY_WIDTH, 3960), // vmovq
    [3964] = 0, LIST(BY_MODE, 3962), 0, 0, // vmovq
    [3968] = LIST(BY_BROADCAST, 3358), LIST(BY_BROADCAST, 3368), // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 26 more
    [3970] = LIST(BY_WIDTH, 3968), LIST(BY_BROADCAST, 3216), // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 24 more
    [3972] = 0, LIST(BY_MODE, 3970), 0, 0, // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 18 more
    [3976] = 0, LIST(BY_MODE, 3492), LIST(BY_MODE, 3756), LIST(BY_MODE, 3492), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [3980] = 0, LIST(BY_MODE, 3408), 0, 0, // vmovntdq
    [3984] = 0, LIST(BY_BROADCAST, 3542), // vpsllvw vpsravw vpsrlvw
    [3986] = LIST(BY_WIDTH, 3984), LIST(BY_WIDTH, 3230), // vpsllvw vpsravw vpsrlvw
    [3988] = ROW(640), ROW(634), ROW(635), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3992] = LIST(BY_LENGTH, 3988), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3994] = LIST(BY_BROADCAST, 3992), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3996] = LIST(BY_WIDTH, 3994), LIST(BY_WIDTH, 3252), // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3998] = 0, LIST(BY_MODE, 3986), LIST(BY_MODE, 3996), 0, // vpmovuswb vpsrlvw
    [4002] = ROW(638), ROW(640), ROW(634), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4006] = LIST(BY_LENGTH, 4002), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4008] = LIST(BY_BROADCAST, 4006), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4010] = LIST(BY_WIDTH, 4008), LIST(BY_WIDTH, 3252), // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4012] = 0, LIST(BY_MODE, 3986), LIST(BY_MODE, 4010), 0, // vpmovusdb vpsravw
    [4016] = ROW(686), ROW(638), ROW(640), 0, // vpmovqb vpmovsqb vpmovusqb
    [4020] = LIST(BY_LENGTH, 4016), 0, // vpmovqb vpmovsqb vpmovusqb
    [4022] = LIST(BY_BROADCAST, 4020), 0, // vpmovqb vpmovsqb vpmovusqb
    [4024] = LIST(BY_WIDTH, 4022), LIST(BY_WIDTH, 3252), // vpmovqb vpmovsqb vpmovusqb
    [4026] = 0, LIST(BY_MODE, 3986), LIST(BY_MODE, 4024), 0, // vpmovusqb vpsllvw
    [4030] = LIST(BY_LENGTH, 3520), 0, // vcvtph2ps vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [4032] = LIST(BY_BROADCAST, 4030), 0, // vcvtph2ps vpmovsxdq vpmovzxdq
    [4034] = LIST(BY_WIDTH, 4032), LIST(BY_WIDTH, 3482), // vcvtph2ps
    [4036] = 0, LIST(BY_MODE, 4034), LIST(BY_MODE, 3996), 0, // vcvtph2ps vpmovusdw
    [4040] = 0, LIST(BY_MODE, 3970), LIST(BY_MODE, 4010), 0, // vpmovusqw vprorvd vprorvq
    [4044] = 0, LIST(BY_MODE, 3970), LIST(BY_MODE, 3996), 0, // vpmovusqd vprolvd vprolvq
    [4048] = 0, ROW(643), ROW(644), 0, // vpermd vpermpd vpermps vpermq
    [4052] = 0, ROW(645), ROW(645), 0, // vpermd vpermps
    [4056] = LIST(BY_LENGTH, 4048), LIST(BY_LENGTH, 4052), // vpermd vpermps
    [4058] = 0, ROW(641), ROW(641), 0, // vpermpd vpermq
    [4062] = LIST(BY_LENGTH, 4048), LIST(BY_LENGTH, 4058), // vpermpd vpermq
    [4064] = LIST(BY_BROADCAST, 4056), LIST(BY_BROADCAST, 4062), // vpermd vpermpd vpermps vpermq
    [4066] = 0, ROW(632), ROW(632), 0, // vpermd vpermpd vpermps vpermq
    [4070] = LIST(BY_LENGTH, 4066), 0, // vpermd vpermpd vpermps vpermq
    [4072] = LIST(BY_WIDTH, 4064), LIST(BY_BROADCAST, 4070), // vpermd vpermpd vpermps vpermq
    [4074] = 0, LIST(BY_MODE, 4072), 0, 0, // vpermd vpermpd vpermps vpermq
    [4078] = LIST(BY_WIDTH, 3210), LIST(BY_WIDTH, 3194), // vbroadcastss vpbroadcastd
    [4080] = 0, LIST(BY_MODE, 4078), 0, 0, // vbroadcastss vpbroadcastd
    [4084] = 0, ROW(633), ROW(633), 0, // vbroadcastf32x2 vbroadcastsd
    [4088] = LIST(BY_LENGTH, 4084), 0, // vbroadcastf32x2 vbroadcastsd
    [4090] = 0, ROW(630), ROW(630), 0, // vbroadcastf32x2 vbroadcastsd
    [4094] = LIST(BY_LENGTH, 4090), 0, // vbroadcastf32x2 vbroadcastsd
    [4096] = LIST(BY_BROADCAST, 4088), LIST(BY_BROADCAST, 4094), // vbroadcastf32x2 vbroadcastsd
    [4098] = 0, LIST(BY_MODE, 4096), 0, 0, // vbroadcastf32x2 vbroadcastsd
    [4102] = 0, ROW(627), ROW(627), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4106] = LIST(BY_LENGTH, 4102), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4108] = LIST(BY_BROADCAST, 4106), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4110] = 0, LIST(BY_MODE, 4108), 0, 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4114] = 0, 0, ROW(628), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4118] = LIST(BY_LENGTH, 4114), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4120] = LIST(BY_BROADCAST, 4118), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4122] = 0, LIST(BY_MODE, 4120), 0, 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4126] = 0, LIST(BY_MODE, 3618), 0, 0, // vpabsb vpabsw vpopcntb vpopcntw
    [4130] = LIST(BY_WIDTH, 3478), LIST(BY_WIDTH, 3194), // vcvtneps2bf16 vpabsd
    [4132] = 0, LIST(BY_MODE, 4130), 0, 0, // vpabsd
    [4136] = LIST(BY_WIDTH, 3488), LIST(BY_WIDTH, 3200), // vpabsq
    [4138] = 0, LIST(BY_MODE, 4136), 0, 0, // vpabsq
    [4142] = LIST(BY_BROADCAST, 4030), LIST(BY_BROADCAST, 3192), // vpmovsxbw vpmovsxwd vpmovzxbw vpmovzxwd
    [4144] = 0, LIST(BY_MODE, 4142), LIST(BY_MODE, 3996), 0, // vpmovdw vpmovsdw vpmovswb vpmovsxbw vpmovsxwd vpmovwb vpmovzxbw vpmovzxwd
    [4148] = ROW(631), ROW(633), ROW(627), 0, // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq vpmovsxbd vpmovsxwq vpmovzxbd and 1 more
    [4152] = LIST(BY_LENGTH, 4148), 0, // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [4154] = LIST(BY_BROADCAST, 4152), LIST(BY_BROADCAST, 3192), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [4156] = 0, LIST(BY_MODE, 4154), LIST(BY_MODE, 4010), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [4160] = ROW(687), ROW(631), ROW(633), 0, // vpmovsxbq vpmovzxbq
    [4164] = LIST(BY_LENGTH, 4160), 0, // vpmovsxbq vpmovzxbq
    [4166] = LIST(BY_BROADCAST, 4164), LIST(BY_BROADCAST, 3192), // vpmovsxbq vpmovzxbq
    [4168] = 0, LIST(BY_MODE, 4166), LIST(BY_MODE, 4024), 0, // vpmovqb vpmovsqb vpmovsxbq vpmovzxbq
    [4172] = LIST(BY_WIDTH, 4032), LIST(BY_WIDTH, 3194), // vpmovsxdq vpmovzxdq
    [4174] = 0, LIST(BY_MODE, 4172), LIST(BY_MODE, 3996), 0, // vpmovqd vpmovsqd vpmovsxdq vpmovzxdq
    [4178] = 0, LIST(BY_MODE, 3566), LIST(BY_MODE, 3566), 0, // vptestmb vptestmw vptestnmb vptestnmw
    [4182] = ROW(688), ROW(688), ROW(688), 0, // vp2intersectq vpcmpeqq vpcmpgtq vptestmq vptestnmq
    [4186] = LIST(BY_LENGTH, 3554), LIST(BY_LENGTH, 4182), // vp2intersectq vpcmpeqq vpcmpgtq vptestmq vptestnmq
    [4188] = LIST(BY_BROADCAST, 3576), LIST(BY_BROADCAST, 4186), // vp2intersectd vp2intersectq vptestmd vptestmq vptestnmd vptestnmq
    [4190] = LIST(BY_WIDTH, 4188), LIST(BY_BROADCAST, 3564), // vp2intersectd vp2intersectq vptestmd vptestmq vptestnmd vptestnmq
    [4192] = 0, LIST(BY_MODE, 4190), LIST(BY_MODE, 4190), 0, // vptestmd vptestmq vptestnmd vptestnmq
    [4196] = ROW(689), ROW(689), ROW(689), 0, // vpbroadcastmb2q vpbroadcastmw2d vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [4200] = LIST(BY_LENGTH, 4196), 0, // vpbroadcastmb2q vpbroadcastmw2d vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [4202] = 0, LIST(BY_BROADCAST, 4200), // vpbroadcastmb2q vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [4204] = 0, LIST(BY_MODE, 3372), LIST(BY_MODE, 4202), 0, // vpmovm2b vpmovm2w vpmuldq
    [4208] = 0, LIST(BY_BROADCAST, 4186), // vpcmpeqq vpcmpgtq
    [4210] = 0, LIST(BY_BROADCAST, 3564), // vpcmpeqq vpcmpgtq
    [4212] = LIST(BY_WIDTH, 4208), LIST(BY_WIDTH, 4210), // vpcmpeqq vpcmpgtq
    [4214] = ROW(690), ROW(690), ROW(690), 0, // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [4218] = LIST(BY_LENGTH, 4214), 0, // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [4220] = 0, LIST(BY_BROADCAST, 4218), // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [4222] = 0, LIST(BY_MODE, 4212), LIST(BY_MODE, 4220), 0, // vpcmpeqq vpmovb2m vpmovw2m
    [4226] = LIST(BY_WIDTH, 3186), 0, // vmovntdqa
    [4228] = 0, LIST(BY_WIDTH, 4202), // vpbroadcastmb2q
    [4230] = 0, LIST(BY_MODE, 4226), LIST(BY_MODE, 4228), 0, // vmovntdqa vpbroadcastmb2q
    [4234] = LIST(BY_WIDTH, 3968), LIST(BY_BROADCAST, 3496), // vscalefpd vscalefps
    [4236] = 0, LIST(BY_MODE, 4234), 0, 0, // vscalefpd vscalefps
    [4240] = LIST(BY_WIDTH, 3394), LIST(BY_BROADCAST, 3496), // vgetexpsd vgetexpss vrcp28sd vrcp28ss vrsqrt28sd vrsqrt28ss vscalefsd vscalefss
    [4242] = 0, LIST(BY_MODE, 4240), 0, 0, // vgetexpsd vgetexpss vrcp28sd vrcp28ss vrsqrt28sd vrsqrt28ss vscalefsd vscalefss
    [4246] = 0, LIST(BY_MODE, 4212), 0, 0, // vpcmpgtq
    [4250] = 0, LIST(BY_MODE, 3544), LIST(BY_MODE, 4202), 0, // vpminsb vpmovm2d vpmovm2q
    [4254] = 0, LIST(BY_MODE, 3970), LIST(BY_MODE, 4220), 0, // vpminsd vpminsq vpmovd2m vpmovq2m
    [4258] = LIST(BY_BROADCAST, 4200), 0, // vpbroadcastmw2d
    [4260] = 0, LIST(BY_WIDTH, 4258), // vpbroadcastmw2d
    [4262] = 0, LIST(BY_MODE, 3544), LIST(BY_MODE, 4260), 0, // vpbroadcastmw2d vpminuw
    [4266] = 0, LIST(BY_MODE, 3536), 0, 0, // vgetexppd vgetexpps
    [4270] = LIST(BY_WIDTH, 3534), LIST(BY_BROADCAST, 3192), // vpconflictd vpconflictq vplzcntd vplzcntq vpopcntd vpopcntq vrcp14pd vrcp14ps and 2 more
    [4272] = 0, LIST(BY_MODE, 4270), 0, 0, // vpconflictd vpconflictq vplzcntd vplzcntq vpopcntd vpopcntq vrcp14pd vrcp14ps and 2 more
    [4276] = LIST(BY_WIDTH, 3394), LIST(BY_BROADCAST, 3216), // vrcp14sd vrcp14ss vrsqrt14sd vrsqrt14ss
    [4278] = 0, LIST(BY_MODE, 4276), 0, 0, // vrcp14sd vrcp14ss vrsqrt14sd vrsqrt14ss
    [4282] = ROW(691), ROW(692), ROW(693), 0, // vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph vfmadd132ps vfmadd213pd vfmadd213ph vfmadd213ps and 73 more
    [4286] = ROW(694), ROW(694), ROW(694), 0, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132ps vfmadd132ss vfmadd213ps vfmadd213ss vfmadd231ps and 37 more
    [4290] = LIST(BY_LENGTH, 4282), LIST(BY_LENGTH, 4286), // vdpbf16ps vfcmaddcph vfmadd132ps vfmadd213ps vfmadd231ps vfmaddcph vfmaddsub132ps vfmaddsub213ps and 23 more
    [4292] = LIST(BY_BROADCAST, 4290), 0, // vdpbf16ps vfcmaddcph vfmaddcph vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [4294] = ROW(695), ROW(695), ROW(695), 0, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132pd vfmadd132ph vfmadd132ps vfmadd132sd vfmadd132sh and 111 more
    [4298] = LIST(BY_LENGTH, 4294), 0, // vdpbf16ps vpdpbusd vpdpbusds vpdpwssd vpdpwssds vpermi2b vpermi2d vpermi2pd and 17 more
    [4300] = LIST(BY_BROADCAST, 4298), 0, // vdpbf16ps vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [4302] = LIST(BY_WIDTH, 4292), LIST(BY_WIDTH, 4300), // vdpbf16ps vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [4304] = 0, LIST(BY_MODE, 4302), 0, 0, // vpdpbusd vpdpbusds
    [4308] = 0, 0, ROW(691), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4312] = LIST(BY_LENGTH, 4308), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4314] = LIST(BY_BROADCAST, 4312), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4316] = LIST(BY_WIDTH, 4314), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4318] = 0, LIST(BY_MODE, 4302), LIST(BY_MODE, 4302), LIST(BY_MODE, 4316), // vdpbf16ps vp4dpwssd vpdpwssd
    [4322] = 0, LIST(BY_MODE, 4302), 0, LIST(BY_MODE, 4316), // vp4dpwssds vpdpwssds
    [4326] = LIST(BY_BROADCAST, 3226), LIST(BY_BROADCAST, 3192), // vbroadcasti32x2 vpbroadcastq
    [4328] = 0, LIST(BY_MODE, 4326), 0, 0, // vbroadcasti32x2 vpbroadcastq
    [4332] = ROW(696), ROW(697), ROW(698), 0, // vpexpandb
    [4336] = LIST(BY_LENGTH, 4332), 0, // vpexpandb
    [4338] = ROW(699), ROW(700), ROW(701), 0, // vpexpandw
    [4342] = LIST(BY_LENGTH, 4338), 0, // vpexpandw
    [4344] = LIST(BY_BROADCAST, 4336), LIST(BY_BROADCAST, 4342), // vpexpandb vpexpandw
    [4346] = LIST(BY_WIDTH, 4344), LIST(BY_BROADCAST, 3192), // vpexpandb vpexpandw
    [4348] = 0, LIST(BY_MODE, 4346), 0, 0, // vpexpandb vpexpandw
    [4352] = ROW(702), ROW(703), ROW(704), 0, // vpcompressb
    [4356] = LIST(BY_LENGTH, 4352), 0, // vpcompressb
    [4358] = ROW(705), ROW(706), ROW(707), 0, // vpcompressw
    [4362] = LIST(BY_LENGTH, 4358), 0, // vpcompressw
    [4364] = LIST(BY_BROADCAST, 4356), LIST(BY_BROADCAST, 4362), // vpcompressb vpcompressw
    [4366] = LIST(BY_WIDTH, 4364), LIST(BY_BROADCAST, 3250), // vpcompressb vpcompressw
    [4368] = 0, LIST(BY_MODE, 4366), 0, 0, // vpcompressb vpcompressw
    [4372] = 0, 0, 0, LIST(BY_MODE, 4190), // vp2intersectd vp2intersectq
    [4376] = LIST(BY_LENGTH, 4282), 0, // vpermi2b vpermi2w vpermt2b vpermt2w vpshldvw vpshrdvw
    [4378] = 0, LIST(BY_BROADCAST, 4376), // vpshldvw vpshrdvw
    [4380] = 0, LIST(BY_BROADCAST, 4298), // vpmadd52huq vpmadd52luq vpshldvw vpshrdvw
    [4382] = LIST(BY_WIDTH, 4378), LIST(BY_WIDTH, 4380), // vpshldvw vpshrdvw
    [4384] = 0, LIST(BY_MODE, 4382), 0, 0, // vpshldvw
    [4388] = ROW(708), ROW(708), ROW(708), 0, // vfmadd132pd vfmadd132sd vfmadd213pd vfmadd213sd vfmadd231pd vfmadd231sd vfmaddsub132pd vfmaddsub213pd and 30 more
    [4392] = LIST(BY_LENGTH, 4282), LIST(BY_LENGTH, 4388), // vfmadd132pd vfmadd213pd vfmadd231pd vfmaddsub132pd vfmaddsub213pd vfmaddsub231pd vfmsub132pd vfmsub213pd and 18 more
    [4394] = LIST(BY_BROADCAST, 4290), LIST(BY_BROADCAST, 4392), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 40 more
    [4396] = LIST(BY_WIDTH, 4394), LIST(BY_BROADCAST, 4298), // vpermi2d vpermi2pd vpermi2ps vpermi2q vpermt2d vpermt2pd vpermt2ps vpermt2q and 4 more
    [4398] = 0, LIST(BY_MODE, 4396), 0, 0, // vpermi2d vpermi2pd vpermi2ps vpermi2q vpermt2d vpermt2pd vpermt2ps vpermt2q and 4 more
    [4402] = 0, LIST(BY_MODE, 4382), LIST(BY_MODE, 4130), LIST(BY_MODE, 3362), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [4406] = LIST(BY_BROADCAST, 4376), LIST(BY_BROADCAST, 4298), // vpermi2b vpermi2w vpermt2b vpermt2w
    [4408] = 0, LIST(BY_MODE, 4406), 0, 0, // vpermi2b vpermi2w vpermt2b vpermt2w
    [4412] = ROW(709), ROW(709), ROW(709), 0, // vpbroadcastb
    [4416] = LIST(BY_LENGTH, 4412), 0, // vpbroadcastb
    [4418] = LIST(BY_BROADCAST, 4416), 0, // vpbroadcastb
    [4420] = LIST(BY_WIDTH, 4418), LIST(BY_WIDTH, 3194), // vpbroadcastb
    [4422] = 0, LIST(BY_MODE, 4420), 0, 0, // vpbroadcastb
    [4426] = ROW(687), ROW(687), ROW(687), 0, // vcvtph2dq vcvtph2pd vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw vcvtph2w and 14 more
    [4430] = LIST(BY_LENGTH, 4426), 0, // vmovsh vpbroadcastw
    [4432] = LIST(BY_BROADCAST, 4430), 0, // vmovsh vpbroadcastw
    [4434] = LIST(BY_WIDTH, 4432), LIST(BY_WIDTH, 3194), // vpbroadcastw
    [4436] = 0, LIST(BY_MODE, 4434), 0, 0, // vpbroadcastw
    [4440] = ROW(658), ROW(658), ROW(658), 0, // vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [4444] = LIST(BY_LENGTH, 4440), 0, // vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [4446] = LIST(BY_BROADCAST, 4444), 0, // vpbroadcastb vpbroadcastw
    [4448] = 0, LIST(BY_WIDTH, 4446), // vpbroadcastb vpbroadcastw
    [4450] = 0, LIST(BY_MODE, 4448), 0, 0, // vpbroadcastb vpbroadcastw
    [4454] = 0, LIST(BY_BROADCAST, 4444), // vpbroadcastd vpbroadcastq
    [4456] = 0, LIST(BY_MODE, 4454), 0, 0, // vpbroadcastd vpbroadcastq
    [4460] = ROW(710), ROW(711), ROW(712), 0, // vexpandps vpexpandd
    [4464] = LIST(BY_LENGTH, 4460), 0, // vexpandps vpexpandd
    [4466] = ROW(713), ROW(714), ROW(715), 0, // vexpandpd vpexpandq
    [4470] = LIST(BY_LENGTH, 4466), 0, // vexpandpd vpexpandq
    [4472] = LIST(BY_BROADCAST, 4464), LIST(BY_BROADCAST, 4470), // vexpandpd vexpandps vpexpandd vpexpandq
    [4474] = LIST(BY_WIDTH, 4472), LIST(BY_BROADCAST, 3192), // vexpandpd vexpandps vpexpandd vpexpandq
    [4476] = 0, LIST(BY_MODE, 4474), 0, 0, // vexpandpd vexpandps vpexpandd vpexpandq
    [4480] = ROW(716), ROW(717), ROW(718), 0, // vcompressps vpcompressd
    [4484] = LIST(BY_LENGTH, 4480), 0, // vcompressps vpcompressd
    [4486] = ROW(719), ROW(720), ROW(721), 0, // vcompresspd vpcompressq
    [4490] = LIST(BY_LENGTH, 4486), 0, // vcompresspd vpcompressq
    [4492] = LIST(BY_BROADCAST, 4484), LIST(BY_BROADCAST, 4490), // vcompresspd vcompressps vpcompressd vpcompressq
    [4494] = LIST(BY_WIDTH, 4492), LIST(BY_BROADCAST, 3250), // vcompresspd vcompressps vpcompressd vpcompressq
    [4496] = 0, LIST(BY_MODE, 4494), 0, 0, // vcompresspd vcompressps vpcompressd vpcompressq
    [4500] = LIST(BY_BROADCAST, 3558), 0, // vpshufbitqmb
    [4502] = LIST(BY_WIDTH, 4500), LIST(BY_WIDTH, 3580), // vpshufbitqmb
    [4504] = 0, LIST(BY_MODE, 4502), 0, 0, // vpshufbitqmb
    [4508] = ROW(722), ROW(722), ROW(722), 0, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [4512] = LIST(BY_LENGTH, 4508), 0, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [4514] = ROW(723), ROW(723), ROW(723), 0, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [4518] = LIST(BY_LENGTH, 4514), 0, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [4520] = LIST(BY_BROADCAST, 4512), LIST(BY_BROADCAST, 4518), // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4522] = LIST(BY_WIDTH, 4520), 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4524] = 0, LIST(BY_MODE, 4522), 0, 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4528] = LIST(BY_LENGTH, 4294), ROW(695), // vfcmaddcph vfcmaddcsh vfmadd132pd vfmadd132ph vfmadd132ps vfmadd132sd vfmadd132sh vfmadd132ss and 86 more
    [4530] = LIST(BY_WIDTH, 4394), LIST(BY_BROADCAST, 4528), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [4532] = 0, LIST(BY_MODE, 4530), 0, 0, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 24 more
    [4536] = LIST(BY_LENGTH, 4286), 0, // vfcmaddcsh vfmadd132ss vfmadd213ss vfmadd231ss vfmaddcsh vfmsub132ss vfmsub213ss vfmsub231ss and 6 more
    [4538] = LIST(BY_LENGTH, 4388), 0, // vfmadd132sd vfmadd213sd vfmadd231sd vfmsub132sd vfmsub213sd vfmsub231sd vfnmadd132sd vfnmadd213sd and 4 more
    [4540] = LIST(BY_BROADCAST, 4536), LIST(BY_BROADCAST, 4538), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [4542] = LIST(BY_WIDTH, 4540), LIST(BY_BROADCAST, 4528), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [4544] = 0, LIST(BY_MODE, 4542), 0, 0, // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub231sd vfmsub231ss and 12 more
    [4548] = 0, LIST(BY_MODE, 4530), 0, LIST(BY_MODE, 4316), // v4fmaddps v4fnmaddps vfmsub132pd vfmsub132ps vfmsub213pd vfmsub213ps
    [4552] = ROW(691), ROW(691), ROW(691), 0, // v4fmaddss v4fnmaddss
    [4556] = LIST(BY_LENGTH, 4552), 0, // v4fmaddss v4fnmaddss
    [4558] = LIST(BY_BROADCAST, 4556), 0, // v4fmaddss v4fnmaddss
    [4560] = LIST(BY_WIDTH, 4558), 0, // v4fmaddss v4fnmaddss
    [4562] = 0, LIST(BY_MODE, 4542), 0, LIST(BY_MODE, 4560), // v4fmaddss v4fnmaddss vfmsub132sd vfmsub132ss vfmsub213sd vfmsub213ss
    [4566] = ROW(724), ROW(724), ROW(724), 0, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [4570] = LIST(BY_LENGTH, 4566), 0, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [4572] = ROW(725), ROW(725), ROW(725), 0, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [4576] = LIST(BY_LENGTH, 4572), 0, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [4578] = LIST(BY_BROADCAST, 4570), LIST(BY_BROADCAST, 4576), // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4580] = LIST(BY_WIDTH, 4578), 0, // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4582] = 0, LIST(BY_MODE, 4580), 0, 0, // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4586] = 0, LIST(BY_BROADCAST, 4392), // vpmadd52huq vpmadd52luq
    [4588] = LIST(BY_WIDTH, 4586), LIST(BY_WIDTH, 4380), // vpmadd52huq vpmadd52luq
    [4590] = 0, LIST(BY_MODE, 4588), 0, 0, // vpmadd52huq vpmadd52luq
    [4594] = 0, 0, ROW(726), 0, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [4598] = LIST(BY_LENGTH, 4594), 0, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [4600] = 0, 0, ROW(727), 0, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [4604] = LIST(BY_LENGTH, 4600), 0, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [4606] = LIST(BY_BROADCAST, 4598), LIST(BY_BROADCAST, 4604), // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4608] = 0, LIST(BY_WIDTH, 4606), LIST(BY_WIDTH, 4606), 0, 0, LIST(BY_WIDTH, 4606), LIST(BY_WIDTH, 4606), 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4616] = LIST(BY_REG, 4608), 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4618] = 0, LIST(BY_MODE, 4616), 0, 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4622] = 0, 0, ROW(629), 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4626] = 0, 0, ROW(631), 0, // vexp2ps vrcp28ps vrsqrt28ps
    [4630] = LIST(BY_LENGTH, 4622), LIST(BY_LENGTH, 4626), // vexp2ps vrcp28ps vrsqrt28ps
    [4632] = 0, 0, ROW(633), 0, // vexp2pd vrcp28pd vrsqrt28pd
    [4636] = LIST(BY_LENGTH, 4622), LIST(BY_LENGTH, 4632), // vexp2pd vrcp28pd vrsqrt28pd
    [4638] = LIST(BY_BROADCAST, 4630), LIST(BY_BROADCAST, 4636), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4640] = 0, 0, ROW(630), 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4644] = LIST(BY_LENGTH, 4640), ROW(630), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4646] = LIST(BY_WIDTH, 4638), LIST(BY_BROADCAST, 4644), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4648] = 0, LIST(BY_MODE, 4646), 0, 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4652] = LIST(BY_BROADCAST, 3542), 0, // vgf2p8mulb
    [4654] = LIST(BY_WIDTH, 4652), LIST(BY_WIDTH, 3218), // vgf2p8mulb
    [4656] = 0, LIST(BY_MODE, 4654), 0, 0, // vgf2p8mulb
    [4660] = 0, ROW(660), ROW(661), 0, // vpermpd vpermq
    [4664] = 0, ROW(728), ROW(728), 0, // vpermpd vpermq
    [4668] = LIST(BY_LENGTH, 4660), LIST(BY_LENGTH, 4664), // vpermpd vpermq
    [4670] = 0, LIST(BY_BROADCAST, 4668), // vpermpd vpermq
    [4672] = 0, ROW(663), ROW(663), 0, // vpermpd vpermq
    [4676] = LIST(BY_LENGTH, 4672), 0, // vpermpd vpermq
    [4678] = 0, LIST(BY_BROADCAST, 4676), // vpermpd vpermq
    [4680] = LIST(BY_WIDTH, 4670), LIST(BY_WIDTH, 4678), // vpermpd vpermq
    [4682] = 0, LIST(BY_MODE, 4680), 0, 0, // vpermpd vpermq
    [4686] = LIST(BY_BROADCAST, 3896), LIST(BY_BROADCAST, 3914), // valignd valignq vpshldd vpshldq vpshrdd vpshrdq vrangepd vrangeps
    [4688] = LIST(BY_WIDTH, 4686), LIST(BY_BROADCAST, 3904), // valignd valignq vpshldd vpshldq vpshrdd vpshrdq
    [4690] = 0, LIST(BY_MODE, 4688), 0, 0, // valignd valignq vpshldd vpshldq vpshrdd vpshrdq
    [4694] = 0, LIST(BY_MODE, 3644), 0, 0, // vpermilps
    [4698] = ROW(728), ROW(728), ROW(728), 0, // vgetmantpd vpermilpd vreducepd vrndscalepd
    [4702] = LIST(BY_LENGTH, 3624), LIST(BY_LENGTH, 4698), // vgetmantpd vpermilpd vreducepd vrndscalepd
    [4704] = 0, LIST(BY_BROADCAST, 4702), // vpermilpd vrndscalepd
    [4706] = 0, LIST(BY_BROADCAST, 3640), // vpermilpd
    [4708] = LIST(BY_WIDTH, 4704), LIST(BY_WIDTH, 4706), // vpermilpd
    [4710] = 0, LIST(BY_MODE, 4708), 0, 0, // vpermilpd
    [4714] = ROW(729), ROW(729), ROW(729), 0, // vgetmantph vreduceph vrndscaleph
    [4718] = LIST(BY_LENGTH, 3624), LIST(BY_LENGTH, 4714), // vgetmantph vreduceph vrndscaleph
    [4720] = LIST(BY_BROADCAST, 4718), 0, // vgetmantph vreduceph vrndscaleph
    [4722] = LIST(BY_LENGTH, 3636), ROW(663), // vgetmantpd vgetmantph vgetmantps vreducepd vreduceph vreduceps vrndscalepd vrndscaleph and 1 more
    [4724] = LIST(BY_BROADCAST, 4722), 0, // vgetmantph vreduceph vrndscaleph vrndscaleps
    [4726] = LIST(BY_WIDTH, 4720), LIST(BY_WIDTH, 4724), // vgetmantph vreduceph vrndscaleph
    [4728] = LIST(BY_WIDTH, 3634), LIST(BY_WIDTH, 4724), // vrndscaleps
    [4730] = LIST(BY_MODE, 4726), LIST(BY_MODE, 4728), 0, 0, // vrndscaleph vrndscaleps
    [4734] = 0, LIST(BY_BROADCAST, 4722), // vrndscalepd
    [4736] = LIST(BY_WIDTH, 4704), LIST(BY_WIDTH, 4734), // vrndscalepd
    [4738] = 0, LIST(BY_MODE, 4736), 0, 0, // vrndscalepd
    [4742] = ROW(677), ROW(677), ROW(677), 0, // vgetmantsh vreducesh vrndscalesh
    [4746] = LIST(BY_LENGTH, 4742), 0, // vgetmantsh vreducesh vrndscalesh
    [4748] = LIST(BY_BROADCAST, 4746), 0, // vgetmantsh vreducesh vrndscalesh
    [4750] = LIST(BY_LENGTH, 3900), ROW(684), // vgetmantsd vgetmantsh vgetmantss vrangepd vrangeps vrangesd vrangess vreducesd and 5 more
    [4752] = LIST(BY_BROADCAST, 4750), 0, // vgetmantsh vreducesh vrndscalesh vrndscaless
    [4754] = LIST(BY_WIDTH, 4748), LIST(BY_WIDTH, 4752), // vgetmantsh vreducesh vrndscalesh
    [4756] = LIST(BY_LENGTH, 3892), 0, // vgetmantss vrangess vreducess vrndscaless
    [4758] = LIST(BY_BROADCAST, 4756), 0, // vrndscaless
    [4760] = LIST(BY_WIDTH, 4758), LIST(BY_WIDTH, 4752), // vrndscaless
    [4762] = LIST(BY_MODE, 4754), LIST(BY_MODE, 4760), 0, 0, // vrndscalesh vrndscaless
    [4766] = LIST(BY_LENGTH, 3910), 0, // vgetmantsd vrangesd vreducesd vrndscalesd
    [4768] = 0, LIST(BY_BROADCAST, 4766), // vrndscalesd
    [4770] = 0, LIST(BY_BROADCAST, 4750), // vrndscalesd
    [4772] = LIST(BY_WIDTH, 4768), LIST(BY_WIDTH, 4770), // vrndscalesd
    [4774] = 0, LIST(BY_MODE, 4772), 0, 0, // vrndscalesd
    [4778] = LIST(BY_LENGTH, 3888), 0, // vdbpsadbw vpalignr vpclmulqdq vpshldw vpshrdw
    [4780] = LIST(BY_BROADCAST, 4778), LIST(BY_BROADCAST, 3904), // vpalignr vpclmulqdq
    [4782] = 0, LIST(BY_MODE, 4780), 0, 0, // vpalignr vpclmulqdq
    [4786] = ROW(730), 0, 0, 0, // vpextrb
    [4790] = LIST(BY_LENGTH, 4786), 0, // vpextrb
    [4792] = ROW(731), 0, 0, 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [4796] = LIST(BY_LENGTH, 4792), 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [4798] = LIST(BY_BROADCAST, 4790), LIST(BY_BROADCAST, 4796), // vpextrb
    [4800] = 0, LIST(BY_MODE, 4798), 0, 0, // vpextrb
    [4804] = ROW(732), 0, 0, 0, // vpextrw
    [4808] = LIST(BY_LENGTH, 4804), 0, // vpextrw
    [4810] = LIST(BY_BROADCAST, 4808), LIST(BY_BROADCAST, 4796), // vpextrw
    [4812] = 0, LIST(BY_MODE, 4810), 0, 0, // vpextrw
    [4816] = ROW(733), 0, 0, 0, // vextractps vpextrd
    [4820] = LIST(BY_LENGTH, 4816), 0, // vextractps vpextrd
    [4822] = ROW(734), 0, 0, 0, // vpextrq
    [4826] = LIST(BY_LENGTH, 4822), 0, // vpextrq
    [4828] = LIST(BY_BROADCAST, 4820), LIST(BY_BROADCAST, 4826), // vpextrd vpextrq
    [4830] = LIST(BY_WIDTH, 4828), LIST(BY_BROADCAST, 4796), // vpextrd vpextrq
    [4832] = 0, LIST(BY_MODE, 4830), 0, 0, // vpextrd vpextrq
    [4836] = LIST(BY_BROADCAST, 4820), LIST(BY_BROADCAST, 4796), // vextractps
    [4838] = 0, LIST(BY_MODE, 4836), 0, 0, // vextractps
    [4842] = 0, ROW(680), ROW(680), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4846] = LIST(BY_LENGTH, 4842), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4848] = 0, ROW(684), ROW(684), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2 vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4852] = LIST(BY_LENGTH, 4848), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2 vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4854] = LIST(BY_BROADCAST, 4846), LIST(BY_BROADCAST, 4852), // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4856] = 0, LIST(BY_MODE, 4854), 0, 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4860] = 0, ROW(735), ROW(735), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4864] = LIST(BY_LENGTH, 4860), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4866] = 0, ROW(736), ROW(736), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4870] = LIST(BY_LENGTH, 4866), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4872] = LIST(BY_BROADCAST, 4864), LIST(BY_BROADCAST, 4870), // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4874] = 0, LIST(BY_MODE, 4872), 0, 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4878] = 0, 0, ROW(681), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4882] = LIST(BY_LENGTH, 4878), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4884] = 0, 0, ROW(684), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4888] = LIST(BY_LENGTH, 4884), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4890] = LIST(BY_BROADCAST, 4882), LIST(BY_BROADCAST, 4888), // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4892] = 0, LIST(BY_MODE, 4890), 0, 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4896] = 0, 0, ROW(737), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4900] = LIST(BY_LENGTH, 4896), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4902] = 0, 0, ROW(736), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4906] = LIST(BY_LENGTH, 4902), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4908] = LIST(BY_BROADCAST, 4900), LIST(BY_BROADCAST, 4906), // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4910] = 0, LIST(BY_MODE, 4908), 0, 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4914] = ROW(734), ROW(735), ROW(737), 0, // vcvtps2ph
    [4918] = LIST(BY_LENGTH, 4914), 0, // vcvtps2ph
    [4920] = LIST(BY_BROADCAST, 4918), 0, // vcvtps2ph
    [4922] = ROW(736), ROW(736), ROW(736), 0, // vcvtps2ph
    [4926] = LIST(BY_LENGTH, 4922), ROW(736), // vcvtps2ph
    [4928] = LIST(BY_BROADCAST, 4926), 0, // vcvtps2ph
    [4930] = LIST(BY_WIDTH, 4920), LIST(BY_WIDTH, 4928), // vcvtps2ph
    [4932] = 0, LIST(BY_MODE, 4930), 0, 0, // vcvtps2ph
    [4936] = LIST(BY_BROADCAST, 3816), LIST(BY_BROADCAST, 3834), // vpcmpd vpcmpq vpcmpud vpcmpuq
    [4938] = LIST(BY_LENGTH, 3820), 0, // vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud vpcmpuq vpcmpuw vpcmpw
    [4940] = LIST(BY_WIDTH, 4936), LIST(BY_BROADCAST, 4938), // vpcmpd vpcmpq vpcmpud vpcmpuq
    [4942] = 0, LIST(BY_MODE, 4940), 0, 0, // vpcmpd vpcmpq vpcmpud vpcmpuq
    [4946] = ROW(738), 0, 0, 0, // vpinsrb
    [4950] = LIST(BY_LENGTH, 4946), 0, // vpinsrb
    [4952] = LIST(BY_BROADCAST, 4950), LIST(BY_BROADCAST, 3868), // vpinsrb
    [4954] = 0, LIST(BY_MODE, 4952), 0, 0, // vpinsrb
    [4958] = ROW(683), 0, 0, 0, // vinsertps vpinsrd
    [4962] = LIST(BY_LENGTH, 4958), 0, // vinsertps vpinsrd
    [4964] = LIST(BY_BROADCAST, 4962), 0, // vinsertps
    [4966] = ROW(684), 0, 0, 0, // vinsertps
    [4970] = LIST(BY_LENGTH, 4966), 0, // vinsertps
    [4972] = LIST(BY_BROADCAST, 4970), 0, // vinsertps
    [4974] = LIST(BY_WIDTH, 4964), LIST(BY_WIDTH, 4972), // vinsertps
    [4976] = 0, LIST(BY_MODE, 4974), 0, 0, // vinsertps
    [4980] = ROW(685), 0, 0, 0, // vpinsrq
    [4984] = LIST(BY_LENGTH, 4980), 0, // vpinsrq
    [4986] = LIST(BY_BROADCAST, 4962), LIST(BY_BROADCAST, 4984), // vpinsrd vpinsrq
    [4988] = LIST(BY_WIDTH, 4986), LIST(BY_BROADCAST, 3868), // vpinsrd vpinsrq
    [4990] = 0, LIST(BY_MODE, 4988), 0, 0, // vpinsrd vpinsrq
    [4994] = 0, ROW(681), ROW(682), 0, // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4998] = 0, ROW(683), ROW(683), 0, // vshuff32x4 vshufi32x4
    [5002] = LIST(BY_LENGTH, 4994), LIST(BY_LENGTH, 4998), // vshuff32x4 vshufi32x4
    [5004] = 0, ROW(685), ROW(685), 0, // vshuff64x2 vshufi64x2
    [5008] = LIST(BY_LENGTH, 4994), LIST(BY_LENGTH, 5004), // vshuff64x2 vshufi64x2
    [5010] = LIST(BY_BROADCAST, 5002), LIST(BY_BROADCAST, 5008), // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5012] = LIST(BY_WIDTH, 5010), LIST(BY_BROADCAST, 4852), // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5014] = 0, LIST(BY_MODE, 5012), 0, 0, // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5018] = ROW(739), ROW(740), ROW(741), 0, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [5022] = ROW(742), ROW(742), ROW(742), 0, // vfixupimmps vfixupimmss vpternlogd
    [5026] = LIST(BY_LENGTH, 5018), LIST(BY_LENGTH, 5022), // vfixupimmps vpternlogd
    [5028] = ROW(743), ROW(743), ROW(743), 0, // vfixupimmpd vfixupimmsd vpternlogq
    [5032] = LIST(BY_LENGTH, 5018), LIST(BY_LENGTH, 5028), // vfixupimmpd vpternlogq
    [5034] = LIST(BY_BROADCAST, 5026), LIST(BY_BROADCAST, 5032), // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [5036] = ROW(744), ROW(744), ROW(744), 0, // vfixupimmpd vfixupimmps vfixupimmsd vfixupimmss vpternlogd vpternlogq
    [5040] = LIST(BY_LENGTH, 5036), 0, // vpternlogd vpternlogq
    [5042] = LIST(BY_WIDTH, 5034), LIST(BY_BROADCAST, 5040), // vpternlogd vpternlogq
    [5044] = 0, LIST(BY_MODE, 5042), 0, 0, // vpternlogd vpternlogq
    [5048] = LIST(BY_BROADCAST, 3632), LIST(BY_BROADCAST, 4702), // vgetmantpd vgetmantps vreducepd vreduceps
    [5050] = LIST(BY_WIDTH, 5048), LIST(BY_BROADCAST, 4722), // vgetmantpd vgetmantps vreducepd vreduceps
    [5052] = LIST(BY_MODE, 4726), LIST(BY_MODE, 5050), 0, 0, // vgetmantpd vgetmantph vgetmantps vreducepd vreduceph vreduceps
    [5056] = LIST(BY_BROADCAST, 4756), LIST(BY_BROADCAST, 4766), // vgetmantsd vgetmantss vrangesd vrangess vreducesd vreducess
    [5058] = LIST(BY_WIDTH, 5056), LIST(BY_BROADCAST, 4750), // vgetmantsd vgetmantss vrangesd vrangess vreducesd vreducess
    [5060] = LIST(BY_MODE, 4754), LIST(BY_MODE, 5058), 0, 0, // vgetmantsd vgetmantsh vgetmantss vreducesd vreducesh vreducess
    [5064] = LIST(BY_LENGTH, 3808), 0, // vpcmpb vpcmpub vpcmpuw vpcmpw
    [5066] = LIST(BY_BROADCAST, 5064), LIST(BY_BROADCAST, 4938), // vpcmpb vpcmpub vpcmpuw vpcmpw
    [5068] = 0, LIST(BY_MODE, 5066), 0, 0, // vpcmpb vpcmpub vpcmpuw vpcmpw
    [5072] = LIST(BY_BROADCAST, 4778), 0, // vdbpsadbw
    [5074] = LIST(BY_WIDTH, 5072), LIST(BY_WIDTH, 3906), // vdbpsadbw
    [5076] = 0, LIST(BY_MODE, 5074), 0, 0, // vdbpsadbw
    [5080] = LIST(BY_WIDTH, 4686), LIST(BY_BROADCAST, 4750), // vrangepd vrangeps
    [5082] = 0, LIST(BY_MODE, 5080), 0, 0, // vrangepd vrangeps
    [5086] = 0, LIST(BY_MODE, 5058), 0, 0, // vrangesd vrangess
    [5090] = LIST(BY_LENGTH, 5036), ROW(744), // vfixupimmpd vfixupimmps vfixupimmsd vfixupimmss
    [5092] = LIST(BY_WIDTH, 5034), LIST(BY_BROADCAST, 5090), // vfixupimmpd vfixupimmps
    [5094] = 0, LIST(BY_MODE, 5092), 0, 0, // vfixupimmpd vfixupimmps
    [5098] = LIST(BY_LENGTH, 5022), 0, // vfixupimmss
    [5100] = LIST(BY_LENGTH, 5028), 0, // vfixupimmsd
    [5102] = LIST(BY_BROADCAST, 5098), LIST(BY_BROADCAST, 5100), // vfixupimmsd vfixupimmss
    [5104] = LIST(BY_WIDTH, 5102), LIST(BY_BROADCAST, 5090), // vfixupimmsd vfixupimmss
    [5106] = 0, LIST(BY_MODE, 5104), 0, 0, // vfixupimmsd vfixupimmss
    [5110] = ROW(745), ROW(746), ROW(747), 0, // vfpclasspd vfpclassph vfpclassps
    [5114] = ROW(748), ROW(748), ROW(748), 0, // vfpclassph vfpclasssh
    [5118] = LIST(BY_LENGTH, 5110), LIST(BY_LENGTH, 5114), // vfpclassph
    [5120] = LIST(BY_BROADCAST, 5118), 0, // vfpclassph
    [5122] = ROW(749), ROW(749), ROW(749), 0, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss
    [5126] = LIST(BY_LENGTH, 5122), 0, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss
    [5128] = LIST(BY_BROADCAST, 5126), 0, // vfpclassph vfpclasssh
    [5130] = LIST(BY_WIDTH, 5120), LIST(BY_WIDTH, 5128), // vfpclassph
    [5132] = ROW(750), ROW(750), ROW(750), 0, // vfpclassps vfpclassss
    [5136] = LIST(BY_LENGTH, 5110), LIST(BY_LENGTH, 5132), // vfpclassps
    [5138] = ROW(751), ROW(751), ROW(751), 0, // vfpclasspd vfpclasssd
    [5142] = LIST(BY_LENGTH, 5110), LIST(BY_LENGTH, 5138), // vfpclasspd
    [5144] = LIST(BY_BROADCAST, 5136), LIST(BY_BROADCAST, 5142), // vfpclasspd vfpclassps
    [5146] = LIST(BY_WIDTH, 5144), LIST(BY_BROADCAST, 5126), // vfpclasspd vfpclassps
    [5148] = LIST(BY_MODE, 5130), LIST(BY_MODE, 5146), 0, 0, // vfpclasspd vfpclassph vfpclassps
    [5152] = LIST(BY_LENGTH, 5114), 0, // vfpclasssh
    [5154] = LIST(BY_BROADCAST, 5152), 0, // vfpclasssh
    [5156] = LIST(BY_WIDTH, 5154), LIST(BY_WIDTH, 5128), // vfpclasssh
    [5158] = LIST(BY_LENGTH, 5132), 0, // vfpclassss
    [5160] = LIST(BY_LENGTH, 5138), 0, // vfpclasssd
    [5162] = LIST(BY_BROADCAST, 5158), LIST(BY_BROADCAST, 5160), // vfpclasssd vfpclassss
    [5164] = LIST(BY_WIDTH, 5162), LIST(BY_BROADCAST, 5126), // vfpclasssd vfpclassss
    [5166] = LIST(BY_MODE, 5156), LIST(BY_MODE, 5164), 0, 0, // vfpclasssd vfpclasssh vfpclassss
    [5170] = 0, LIST(BY_BROADCAST, 4778), // vpshldw vpshrdw
    [5172] = LIST(BY_WIDTH, 5170), LIST(BY_WIDTH, 3918), // vpshldw vpshrdw
    [5174] = 0, LIST(BY_MODE, 5172), 0, 0, // vpshldw vpshrdw
    [5178] = ROW(752), ROW(752), ROW(752), 0, // vcmpph vcmpsh
    [5182] = LIST(BY_LENGTH, 3808), LIST(BY_LENGTH, 5178), // vcmpph
    [5184] = LIST(BY_BROADCAST, 5182), 0, // vcmpph
    [5186] = LIST(BY_WIDTH, 5184), LIST(BY_WIDTH, 3826), // vcmpph
    [5188] = LIST(BY_LENGTH, 5178), 0, // vcmpsh
    [5190] = LIST(BY_BROADCAST, 5188), 0, // vcmpsh
    [5192] = LIST(BY_WIDTH, 5190), LIST(BY_WIDTH, 3826), // vcmpsh
    [5194] = LIST(BY_MODE, 5186), 0, LIST(BY_MODE, 5192), 0, // vcmpph vcmpsh
    [5198] = 0, LIST(BY_MODE, 3920), 0, 0, // vgf2p8affineinvqb vgf2p8affineqb
    [5202] = LIST(BY_WIDTH, 4432), LIST(BY_WIDTH, 3218), // vmovsh
    [5204] = 0, 0, LIST(BY_MODE, 5202), 0, // vmovsh
    [5208] = ROW(686), ROW(686), ROW(686), 0, // vmovsh
    [5212] = LIST(BY_LENGTH, 5208), 0, // vmovsh
    [5214] = LIST(BY_BROADCAST, 5212), 0, // vmovsh
    [5216] = LIST(BY_WIDTH, 5214), LIST(BY_WIDTH, 3276), // vmovsh
    [5218] = 0, 0, LIST(BY_MODE, 5216), 0, // vmovsh
    [5222] = LIST(BY_MODE, 3500), LIST(BY_MODE, 3484), 0, 0, // vcvtps2phx vcvtss2sh
    [5226] = 0, 0, LIST(BY_MODE, 3402), 0, // vcvtsi2sh
    [5230] = ROW(753), ROW(753), ROW(753), 0, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [5234] = LIST(BY_LENGTH, 5230), 0, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [5236] = LIST(BY_BROADCAST, 5234), LIST(BY_BROADCAST, 3426), // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [5238] = 0, 0, LIST(BY_MODE, 5236), 0, // vcvtsh2si vcvttsh2si
    [5242] = ROW(754), ROW(754), ROW(754), 0, // vcomish vucomish
    [5246] = LIST(BY_LENGTH, 5242), 0, // vcomish vucomish
    [5248] = LIST(BY_BROADCAST, 5246), 0, // vcomish vucomish
    [5250] = LIST(BY_WIDTH, 5248), LIST(BY_WIDTH, 3456), // vcomish vucomish
    [5252] = LIST(BY_MODE, 5250), 0, 0, 0, // vcomish vucomish
    [5256] = LIST(BY_LENGTH, 3180), LIST(BY_LENGTH, 4426), // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vrcpph and 2 more
    [5258] = LIST(BY_BROADCAST, 5256), 0, // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vrcpph and 2 more
    [5260] = LIST(BY_WIDTH, 5258), LIST(BY_WIDTH, 3482), // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vsqrtph
    [5262] = ROW(755), ROW(755), ROW(755), 0, // vaddph vaddsh vcvtsh2sd vcvtsh2ss vdivph vdivsh vgetexpsh vmaxph and 12 more
    [5266] = LIST(BY_LENGTH, 5262), 0, // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vgetexpsh vmaxsh vminsh vmulsh and 5 more
    [5268] = LIST(BY_BROADCAST, 5266), 0, // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vgetexpsh vmaxsh vminsh vmulsh and 5 more
    [5270] = LIST(BY_WIDTH, 5268), LIST(BY_WIDTH, 3498), // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vgetexpsh vmaxsh vminsh vmulsh and 3 more
    [5272] = LIST(BY_MODE, 5260), 0, LIST(BY_MODE, 5270), 0, // vsqrtph vsqrtsh
    [5276] = LIST(BY_LENGTH, 3350), LIST(BY_LENGTH, 5262), // vaddph vdivph vmaxph vminph vmulph vscalefph vsubph
    [5278] = LIST(BY_BROADCAST, 5276), 0, // vaddph vdivph vmaxph vminph vmulph vscalefph vsubph
    [5280] = LIST(BY_WIDTH, 5278), LIST(BY_WIDTH, 3498), // vaddph vdivph vmaxph vminph vmulph vscalefph vsubph
    [5282] = LIST(BY_MODE, 5280), 0, LIST(BY_MODE, 5270), 0, // vaddph vaddsh vdivph vdivsh vmaxph vmaxsh vminph vminsh and 4 more
    [5286] = LIST(BY_LENGTH, 4148), LIST(BY_LENGTH, 4426), // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [5288] = LIST(BY_BROADCAST, 5286), 0, // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [5290] = LIST(BY_WIDTH, 5288), LIST(BY_WIDTH, 3482), // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [5292] = LIST(BY_MODE, 5290), LIST(BY_MODE, 3492), LIST(BY_MODE, 5270), LIST(BY_MODE, 3506), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [5296] = LIST(BY_LENGTH, 3520), LIST(BY_LENGTH, 4426), // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [5298] = LIST(BY_BROADCAST, 5296), 0, // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [5300] = LIST(BY_WIDTH, 5298), LIST(BY_WIDTH, 3482), // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [5302] = LIST(BY_MODE, 3536), LIST(BY_MODE, 5300), LIST(BY_MODE, 5300), 0, // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [5306] = ROW(687), 0, 0, 0, // vmovw
    [5310] = LIST(BY_LENGTH, 5306), 0, // vmovw
    [5312] = LIST(BY_BROADCAST, 5310), LIST(BY_BROADCAST, 3610), // vmovw
    [5314] = 0, LIST(BY_MODE, 5312), 0, 0, // vmovw
    [5318] = LIST(BY_MODE, 5300), LIST(BY_MODE, 5290), LIST(BY_MODE, 5236), 0, // vcvtph2udq vcvtph2uqq vcvtsh2usi vcvttph2udq vcvttph2uqq vcvttsh2usi
    [5322] = 0, LIST(BY_MODE, 5290), 0, LIST(BY_MODE, 3536), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [5326] = 0, LIST(BY_MODE, 5290), LIST(BY_MODE, 3402), 0, // vcvtph2qq vcvtusi2sh
    [5330] = LIST(BY_MODE, 5260), LIST(BY_MODE, 5260), 0, 0, // vcvttph2uw vcvttph2w
    [5334] = ROW(686), 0, 0, 0, // vmovw
    [5338] = LIST(BY_LENGTH, 5334), 0, // vmovw
    [5340] = LIST(BY_BROADCAST, 5338), LIST(BY_BROADCAST, 3782), // vmovw
    [5342] = 0, LIST(BY_MODE, 5340), 0, 0, // vmovw
    [5346] = LIST(BY_MODE, 5270), LIST(BY_MODE, 5300), 0, 0, // vcvtph2psx vcvtsh2ss
    [5350] = 0, LIST(BY_MODE, 5280), 0, 0, // vscalefph
    [5354] = 0, LIST(BY_MODE, 5270), 0, 0, // vgetexpsh vscalefsh
    [5358] = 0, LIST(BY_MODE, 5260), 0, 0, // vgetexpph
    [5362] = LIST(BY_WIDTH, 5258), LIST(BY_WIDTH, 3194), // vrcpph vrsqrtph
    [5364] = 0, LIST(BY_MODE, 5362), 0, 0, // vrcpph vrsqrtph
    [5368] = LIST(BY_WIDTH, 5268), LIST(BY_WIDTH, 3218), // vrcpsh vrsqrtsh
    [5370] = 0, LIST(BY_MODE, 5368), 0, 0, // vrcpsh vrsqrtsh
    [5374] = LIST(BY_BROADCAST, 4528), 0, // vfcmaddcph vfcmaddcsh vfmadd132ph vfmadd132sh vfmadd213ph vfmadd213sh vfmadd231ph vfmadd231sh and 26 more
    [5376] = LIST(BY_WIDTH, 4292), LIST(BY_WIDTH, 5374), // vfcmaddcph vfmaddcph
    [5378] = 0, 0, LIST(BY_MODE, 5376), LIST(BY_MODE, 5376), // vfcmaddcph vfmaddcph
    [5382] = LIST(BY_BROADCAST, 4536), 0, // vfcmaddcsh vfmaddcsh
    [5384] = LIST(BY_WIDTH, 5382), LIST(BY_WIDTH, 5374), // vfcmaddcsh vfmaddcsh
    [5386] = 0, 0, LIST(BY_MODE, 5384), LIST(BY_MODE, 5384), // vfcmaddcsh vfmaddcsh
    [5390] = ROW(756), ROW(756), ROW(756), 0, // vfmadd132ph vfmadd132sh vfmadd213ph vfmadd213sh vfmadd231ph vfmadd231sh vfmaddsub132ph vfmaddsub213ph and 22 more
    [5394] = LIST(BY_LENGTH, 4282), LIST(BY_LENGTH, 5390), // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5396] = LIST(BY_BROADCAST, 5394), 0, // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5398] = LIST(BY_WIDTH, 5396), LIST(BY_WIDTH, 5374), // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5400] = 0, LIST(BY_MODE, 5398), 0, 0, // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5404] = LIST(BY_LENGTH, 5390), 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5406] = LIST(BY_BROADCAST, 5404), 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5408] = LIST(BY_WIDTH, 5406), LIST(BY_WIDTH, 5374), // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5410] = 0, LIST(BY_MODE, 5408), 0, 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5414] = 0, 0, LIST(BY_MODE, 3512), LIST(BY_MODE, 3512), // vfcmulcph vfmulcph
    [5418] = 0, 0, LIST(BY_MODE, 3500), LIST(BY_MODE, 3500), // vfcmulcsh vfmulcsh
};

static const Row rows[] = {
    [0] = { .flow = FLOW_UNKNOWN, },
    [1] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // add and or sub xor
    [2] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // add and or sub xor
    [3] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // add and or sub xor
    [4] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // add and or sub xor
    [5] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // add and or sub xor
    [6] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // add and or sub xor
    [7] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 1, }, // add and or sub xor
    [8] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // add and or sub xor
    [9] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // add and or sub xor
    [10] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // add and or sub xor
    [11] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, }, // add and or popcnt sub xor
    [12] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // add and or popcnt sub xor
    [13] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // add and or sub xor
    [14] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 4, }, // add and or sub xor
    [15] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 2, }, // add and or sub xor
    [16] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // adc sbb
    [17] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // adc sbb
    [18] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // adc sbb
    [19] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // adc sbb
    [20] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // adc sbb
    [21] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // adc sbb
    [22] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 1, }, // adc sbb
    [23] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // adc sbb
    [24] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // adc sbb
    [25] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // adc sbb
    [26] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // adc sbb
    [27] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // adc sbb
    [28] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 1, }, // adc sbb
    [29] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // adc sbb
    [30] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 2, }, // adc sbb
    [31] = { .traits = HAS_MODRM|CANCELS_ITSELF, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // sub xor
    [32] = { .traits = HAS_MODRM|CANCELS_ITSELF, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // sub xor
    [33] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 1, }, // cmp test
    [34] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmp test
    [35] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // cmp test
    [36] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // cmp test
    [37] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, }, // cmp test
    [38] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmp test
    [39] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // cmp test
    [40] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 4, }, // cmp test
    [41] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 2, }, // cmp test
    [42] = { .traits = MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, }, // push
    [43] = { .traits = MAY_FAULT, .rm = USE_WRITE|USE_KILL, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, }, // pop
    [44] = { .traits = MAY_FAULT, .rm = USE_READ|USE_WRITE, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, }, // pop
    [45] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 4, }, // cvtss2si cvttss2si mov movbe movsxd vcvtss2si vcvttss2si
    [46] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ, .access_size = 4, }, // crc32 movsxd
    [47] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, }, // mov movsx movsxd movzx
    [48] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, }, // crc32 mov movsx movsxd movzx
    [49] = { .traits = SIGNED_IMMEDIATE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, .immediate_size = 4, }, // push
    [50] = { .traits = SIGNED_IMMEDIATE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, .immediate_size = 2, }, // push
    [51] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, .immediate_size = 4, }, // imul
    [52] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, .immediate_size = 4, }, // imul
    [53] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, .immediate_size = 2, }, // imul
    [54] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 4, }, // imul
    [55] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 2, }, // imul
    [56] = { .traits = SIGNED_IMMEDIATE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, .immediate_size = 1, }, // push
    [57] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // imul
    [58] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // imul
    [59] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // imul
    [60] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, }, // imul
    [61] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, }, // imul
    [62] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_OVERFLOW, .immediate_size = 1, }, // jno jo
    [63] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY, .immediate_size = 1, }, // jb jnb
    [64] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO, .immediate_size = 1, }, // jnz jz
    [65] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY|FLAG_ZERO, .immediate_size = 1, }, // jbe jnbe
    [66] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN, .immediate_size = 1, }, // jns js
    [67] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_PARITY, .immediate_size = 1, }, // jnp jp
    [68] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 1, }, // jl jnl
    [69] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 1, }, // jle jnle
    [70] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, }, // add and or sub xor
    [71] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, }, // adc sbb
    [72] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, }, // cmp test
    [73] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // add and or sub xor
    [74] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 1, }, // adc sbb
    [75] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // cmp test
    [76] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 4, }, // add and or sub xor
    [77] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 4, }, // add and or sub xor
    [78] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 2, }, // add and or sub xor
    [79] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 4, }, // adc sbb
    [80] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 4, }, // adc sbb
    [81] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 2, }, // adc sbb
    [82] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, .immediate_size = 4, }, // cmp test
    [83] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, .immediate_size = 4, }, // cmp test
    [84] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, .immediate_size = 2, }, // cmp test
    [85] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 4, }, // add and or sub xor
    [86] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 2, }, // add and or sub xor
    [87] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // adc sbb
    [88] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 2, }, // adc sbb
    [89] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 4, }, // cmp test
    [90] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 2, }, // cmp test
    [91] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, }, // add and or sub xor
    [92] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, }, // add and or sub xor
    [93] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, }, // add and or sub xor
    [94] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, }, // adc sbb
    [95] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, }, // adc sbb
    [96] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, }, // adc sbb
    [97] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // cmp
    [98] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // cmp
    [99] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // cmp
    [100] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // add and or sub xor
    [101] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 1, }, // adc sbb
    [102] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // cmp
    [103] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE|USE_BYTE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // xchg
    [104] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, }, // xchg
    [105] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // xchg
    [106] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // xchg
    [107] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // xchg
    [108] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_WRITE, }, // xchg
    [109] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_BYTE, .access = MEMORY_WRITE, .access_size = 1, }, // mov
    [110] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, }, // mov
    [111] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .access = MEMORY_WRITE, .access_size = 4, }, // mov movbe movnti
    [112] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .access = MEMORY_WRITE, .access_size = 8, }, // mov movbe movnti
    [113] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .access = MEMORY_WRITE, .access_size = 2, }, // mov movbe
    [114] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_WRITE|USE_KILL, }, // mov
    [115] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, }, // mov
    [116] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE|USE_BYTE, .access = MEMORY_READ, .access_size = 1, }, // mov
    [117] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_BYTE, }, // mov
    [118] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 8, }, // cvtsd2si cvttsd2si mov movbe vcvtsd2si vcvttsd2si
    [119] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ, .access_size = 2, }, // crc32 mov movbe movsx movzx
    [120] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, }, // lea
    [121] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, }, // lea
    [122] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_WRITE, .implicit_access = MEMORY_READ, .access_size = 8, }, // pop
    [123] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_WRITE, .implicit_access = MEMORY_READ, .access_size = 2, }, // pop
    [124] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, }, // pop
    [125] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_WRITE, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, }, // pop
    [126] = { .traits = IGNORES_ADDRESS, }, // nop
    [127] = { .rm = USE_READ|USE_WRITE, .read = 1<<RAX, .written = 1<<RAX, }, // xchg
    [128] = { .form = FORM_PAUSE, }, // pause
    [129] = { .read = 1<<RAX, .written = 1<<RAX, }, // cbw cdqe cwde
    [130] = { .read = 1<<RAX, .written = 1<<RDX, .killed = 1<<RDX, }, // cdq cqo
    [131] = { .read = 1<<RAX|1<<RDX, .written = 1<<RDX, }, // cwd
    [132] = { .traits = MAY_FAULT, .states = STATE_X87, }, // emms fwait
    [133] = { .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_read = ALL_FLAGS, .implicit_access = MEMORY_WRITE, }, // pushf pushfq
    [134] = { .form = FORM_POP_FLAGS, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // popfq
    [135] = { .form = FORM_POP_FLAGS, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // popf
    [136] = { .read = 1<<RAX, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, }, // sahf
    [137] = { .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, }, // lahf
    [138] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .access = MEMORY_READ, .access_size = 1, }, // mov
    [139] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .written = 1<<RAX, .killed = 1<<RAX, .access = MEMORY_READ, .access_size = 4, }, // mov
    [140] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .written = 1<<RAX, .killed = 1<<RAX, .access = MEMORY_READ, .access_size = 8, }, // mov
    [141] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .access = MEMORY_READ, .access_size = 2, }, // mov
    [142] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 1, }, // mov
    [143] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 4, }, // mov
    [144] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 8, }, // mov
    [145] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 2, }, // mov
    [146] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // movsb
    [147] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // movsb
    [148] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // movsd
    [149] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // movsq
    [150] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // movsw
    [151] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // movsd
    [152] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // movsq
    [153] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // movsw
    [154] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // cmpsb
    [155] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // cmpsb
    [156] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // cmpsb
    [157] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // cmpsd
    [158] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // cmpsq
    [159] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // cmpsw
    [160] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // cmpsd
    [161] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // cmpsq
    [162] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // cmpsw
    [163] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // cmpsd
    [164] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // cmpsq
    [165] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // cmpsw
    [166] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 1, }, // stosb
    [167] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 1, }, // stosb
    [168] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 4, }, // stosd
    [169] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // stosq
    [170] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // stosw
    [171] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 4, }, // stosd
    [172] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // stosq
    [173] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // stosw
    [174] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RSI, .written = 1<<RAX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 1, }, // lodsb
    [175] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 1, }, // lodsb
    [176] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI, .written = 1<<RAX|1<<RSI, .killed = 1<<RAX, .implicit_access = MEMORY_READ, .access_size = 4, }, // lodsd
    [177] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI, .written = 1<<RAX|1<<RSI, .killed = 1<<RAX, .implicit_access = MEMORY_READ, .access_size = 8, }, // lodsq
    [178] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RSI, .written = 1<<RAX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 2, }, // lodsw
    [179] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 4, }, // lodsd
    [180] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 8, }, // lodsq
    [181] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 2, }, // lodsw
    [182] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // scasb
    [183] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // scasb
    [184] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // scasb
    [185] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // scasd
    [186] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // scasq
    [187] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // scasw
    [188] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // scasd
    [189] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // scasq
    [190] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // scasw
    [191] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // scasd
    [192] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // scasq
    [193] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // scasw
    [194] = { .traits = SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .immediate_size = 1, }, // mov
    [195] = { .traits = SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 4, }, // mov
    [196] = { .traits = SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 8, }, // mov
    [197] = { .traits = SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .immediate_size = 2, }, // mov
    [198] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // rol ror
    [199] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // rcl rcr
    [200] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // sar shl shr
    [201] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 8, }, // rol ror
    [202] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 8, }, // rcl rcr
    [203] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 8, }, // sar shl shr
    [204] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // rol ror
    [205] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // rol ror
    [206] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // rol ror
    [207] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // rcl rcr
    [208] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // rcl rcr
    [209] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // rcl rcr
    [210] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // sar shl shr
    [211] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // sar shl shr
    [212] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // sar shl shr
    [213] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 32, }, // rol ror
    [214] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 64, }, // rol ror
    [215] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 16, }, // rol ror
    [216] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 32, }, // rcl rcr
    [217] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 64, }, // rcl rcr
    [218] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 16, }, // rcl rcr
    [219] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 32, }, // sar shl shr
    [220] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 64, }, // sar shl shr
    [221] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 16, }, // sar shl shr
    [222] = { .flow = FLOW_RETURN, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, .immediate_size = 2, }, // ret
    [223] = { .flow = FLOW_RETURN, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, }, // ret
    [224] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 1, .immediate_size = 1, }, // mov
    [225] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .immediate_size = 1, }, // mov
    [226] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, .immediate_size = 4, }, // mov
    [227] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 8, .immediate_size = 4, }, // mov
    [228] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 2, .immediate_size = 2, }, // mov
    [229] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 4, }, // mov
    [230] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .immediate_size = 2, }, // mov
    [231] = { .traits = MAY_FAULT, .read = 1<<RSP|1<<RBP, .written = 1<<RSP|1<<RBP, .implicit_access = MEMORY_READ|MEMORY_WRITE, .immediate_size = 2, .second_immediate_size = 1, }, // enter
    [232] = { .traits = MAY_FAULT, .read = 1<<RSP|1<<RBP, .written = 1<<RSP|1<<RBP, .implicit_access = MEMORY_READ, }, // leave
    [233] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rol ror
    [234] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rcl rcr
    [235] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // sar shl shr
    [236] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // rol ror
    [237] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [238] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // neg sar shl shr
    [239] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rol ror
    [240] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rol ror
    [241] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rol ror
    [242] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rcl rcr
    [243] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rcl rcr
    [244] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rcl rcr
    [245] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // sar shl shr
    [246] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // sar shl shr
    [247] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // sar shl shr
    [248] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // rol ror
    [249] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [250] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // neg sar shl shr
    [251] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rol ror
    [252] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rcl rcr
    [253] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // sar shl shr
    [254] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rol ror
    [255] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [256] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // sar shl shr
    [257] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rol ror
    [258] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rol ror
    [259] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rol ror
    [260] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rcl rcr
    [261] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rcl rcr
    [262] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rcl rcr
    [263] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // sar shl shr
    [264] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // sar shl shr
    [265] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // sar shl shr
    [266] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rol ror
    [267] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [268] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // sar shl shr
    [269] = { .traits = MAY_FAULT, .read = 1<<RAX|1<<RBX, .written = 1<<RAX, .implicit_access = MEMORY_READ, }, // xlat
    [270] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, .states = STATE_X87, }, // fadd fcom fcomp fdiv fdivr fiadd ficom ficomp and 14 more
    [271] = { .traits = HAS_MODRM|MAY_FAULT, .states = STATE_X87, }, // f2xm1 fabs fadd faddp fchs fcom fcomp fcompp and 121 more
    [272] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, .states = STATE_X87, }, // fist fistp fisttp fst fstp movd
    [273] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 28, .states = STATE_X87, }, // fldenv
    [274] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 14, .states = STATE_X87, }, // fldenv
    [275] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .states = STATE_X87, }, // fiadd ficom ficomp fidiv fidivr fild fimul fisub and 2 more
    [276] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 28, .states = STATE_X87, }, // fnstenv
    [277] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 14, .states = STATE_X87, }, // fnstenv
    [278] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 2, .states = STATE_X87, }, // fist fistp fisttp fnstcw fnstsw
    [279] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .states = STATE_X87, }, // fcmovb fcmovnb
    [280] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO, .states = STATE_X87, }, // fcmove fcmovne
    [281] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY|FLAG_ZERO, .states = STATE_X87, }, // fcmovbe fcmovnbe
    [282] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_PARITY, .states = STATE_X87, }, // fcmovnu fcmovu
    [283] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 10, .states = STATE_X87, }, // fbld fld
    [284] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 10, .states = STATE_X87, }, // fbstp fstp
    [285] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .states = STATE_X87, }, // fcomi fcomip fucomi fucomip
    [286] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .states = STATE_X87, }, // cvtps2pi cvttps2pi fadd fcom fcomp fdiv fdivr fild and 72 more
    [287] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 8, .states = STATE_X87, }, // fistp fisttp fst fstp movntq movq
    [288] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 108, .states = STATE_X87, }, // frstor
    [289] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 94, .states = STATE_X87, }, // frstor
    [290] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 108, .states = STATE_X87, }, // fnsave
    [291] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 94, .states = STATE_X87, }, // fnsave
    [292] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .states = STATE_X87, }, // fnstsw
    [293] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .written = 1<<RCX, .flags_read = FLAG_ZERO, .immediate_size = 1, }, // loope loopne
    [294] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .written = 1<<RCX, .immediate_size = 1, }, // loop
    [295] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .immediate_size = 1, }, // jrcxz
    [296] = { .flow = FLOW_CALL, .traits = SIGNED_IMMEDIATE|RELATIVE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, .immediate_size = 4, }, // call
    [297] = { .flow = FLOW_JUMP, .traits = SIGNED_IMMEDIATE|RELATIVE, .immediate_size = 4, }, // jmp
    [298] = { .flow = FLOW_JUMP, .traits = SIGNED_IMMEDIATE|RELATIVE, .immediate_size = 1, }, // jmp
    [299] = { .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, }, // cmc
    [300] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // not
    [301] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // neg
    [302] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 1, }, // imul mul
    [303] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 1, }, // div idiv
    [304] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, }, // not
    [305] = { .traits = HAS_MODRM, .rm = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [306] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, }, // div idiv
    [307] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // not
    [308] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // not
    [309] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // not
    [310] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // neg
    [311] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // neg
    [312] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // neg
    [313] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // imul mul
    [314] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // imul mul
    [315] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // imul mul
    [316] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // div idiv
    [317] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // div idiv
    [318] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, }, // div idiv
    [319] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, }, // not rdsspd rdsspq
    [320] = { .traits = HAS_MODRM, .rm = USE_READ, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [321] = { .traits = HAS_MODRM, .rm = USE_READ, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [322] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, }, // div idiv
    [323] = { .flags_written = FLAG_CARRY, .flags_killed = FLAG_CARRY, }, // clc stc
    [324] = { }, // cld std
    [325] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // dec inc
    [326] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // dec inc
    [327] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // dec inc
    [328] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // dec inc
    [329] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // dec inc
    [330] = { .flow = FLOW_INDIRECT_CALL, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_READ, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // call
    [331] = { .flow = FLOW_INDIRECT_JUMP, .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, }, // jmp
    [332] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_READ, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // push
    [333] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_READ, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // push
    [334] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // dec inc
    [335] = { .flow = FLOW_INDIRECT_CALL, .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, }, // call
    [336] = { .flow = FLOW_INDIRECT_JUMP, .traits = HAS_MODRM, .rm = USE_READ, }, // jmp
    [337] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, }, // push
    [338] = { .form = FORM_XGETBV, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .written = 1<<RAX|1<<RDX, .killed = 1<<RAX|1<<RDX, }, // xgetbv
    [339] = { .traits = HAS_MODRM|MAY_FAULT, }, // clflush clflushopt clwb serialize
    [340] = { .form = FORM_CLOCK, .traits = HAS_MODRM|MAY_FAULT, .written = 1<<RAX|1<<RCX|1<<RDX, .killed = 1<<RAX|1<<RCX|1<<RDX, }, // rdtscp
    [341] = { .flow = FLOW_SYSCALL, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX|1<<RSP|1<<RBP|1<<RSI|1<<RDI|1<<R8|1<<R9|1<<R10|1<<R11|1<<R12|1<<R13|1<<R14|1<<R15, .written = 1<<RAX|1<<RCX|1<<RDX|1<<RBX|1<<RSP|1<<RBP|1<<RSI|1<<RDI|1<<R8|1<<R9|1<<R10|1<<R11|1<<R12|1<<R13|1<<R14|1<<R15, .flags_read = ALL_FLAGS, .flags_written = ALL_FLAGS, }, // syscall
    [342] = { .traits = HAS_MODRM, }, // cldemote endbr32 endbr64 lfence mfence prefetch prefetchnta prefetcht0 and 5 more
    [343] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // aesimc cvtdq2ps cvtpd2dq cvtpd2ps cvtps2dq cvttpd2dq cvttps2dq lddqu and 53 more
    [344] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // cvtdq2pd movapd movaps movddup movdqa movdqu movhlps movlhps and 62 more
    [345] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // cvtss2sd movd movss pmovsxbd pmovsxwq pmovzxbd pmovzxwq rcpss and 12 more
    [346] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // cvtdq2pd cvtpi2pd cvtpi2ps cvtps2pd cvtsd2ss movddup movhpd movhps and 29 more
    [347] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, }, // movapd movaps movdqa movdqu movntdq movntpd movntps movupd and 10 more
    [348] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, }, // movapd movaps movdqa movdqu movq movsd movss movupd and 8 more
    [349] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, }, // movd movntss movss vmovd vmovss
    [350] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, }, // movhpd movhps movlpd movlps movntsd movq movsd vmovhpd and 5 more
    [351] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // addpd addps addsubpd addsubps aesdec aesdeclast aesenc aesenclast and 114 more
    [352] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // andnpd andnps andpd andps orpd orps packssdw packsswb and 86 more
    [353] = { .traits = HAS_MODRM|IGNORES_ADDRESS, }, // nop
    [354] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .states = STATE_X87, }, // cvtpi2pd cvtpi2ps movq2dq
    [355] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // addss cvtsi2sd cvtsi2ss divss maxss minss mulss subss
    [356] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // addsd cvtsi2sd cvtsi2ss divsd maxsd minsd mulsd subsd
    [357] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ, }, // cvtsi2sd cvtsi2ss
    [358] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 16, .states = STATE_X87, }, // cvtpd2pi cvttpd2pi
    [359] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_READ_VECTOR, .states = STATE_X87, }, // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi movdq2q
    [360] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, }, // cvtsd2si cvtss2si cvttsd2si cvttss2si vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [361] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // comiss ucomiss vcomiss vucomiss
    [362] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // comisd ucomisd vcomisd vucomisd
    [363] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // comisd comiss ucomisd ucomiss vcomisd vcomiss vucomisd vucomiss
    [364] = { .form = FORM_CLOCK, .written = 1<<RAX|1<<RDX, .killed = 1<<RAX|1<<RDX, }, // rdtsc
    [365] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // cmovno cmovo
    [366] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // cmovno cmovo
    [367] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // cmovno cmovo
    [368] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_OVERFLOW, }, // cmovno cmovo
    [369] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, }, // cmovb cmovnb
    [370] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, }, // cmovb cmovnb
    [371] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = MEMORY_READ, .access_size = 2, }, // cmovb cmovnb
    [372] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, }, // cmovb cmovnb
    [373] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // cmovnz cmovz
    [374] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // cmovnz cmovz
    [375] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // cmovnz cmovz
    [376] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_ZERO, }, // cmovnz cmovz
    [377] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // cmovbe cmovnbe
    [378] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // cmovbe cmovnbe
    [379] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // cmovbe cmovnbe
    [380] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY|FLAG_ZERO, }, // cmovbe cmovnbe
    [381] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = MEMORY_READ, .access_size = 4, }, // cmovns cmovs
    [382] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = MEMORY_READ, .access_size = 8, }, // cmovns cmovs
    [383] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = MEMORY_READ, .access_size = 2, }, // cmovns cmovs
    [384] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_SIGN, }, // cmovns cmovs
    [385] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = MEMORY_READ, .access_size = 4, }, // cmovnp cmovp
    [386] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = MEMORY_READ, .access_size = 8, }, // cmovnp cmovp
    [387] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = MEMORY_READ, .access_size = 2, }, // cmovnp cmovp
    [388] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_PARITY, }, // cmovnp cmovp
    [389] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // cmovl cmovnl
    [390] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // cmovl cmovnl
    [391] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // cmovl cmovnl
    [392] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, }, // cmovl cmovnl
    [393] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // cmovle cmovnle
    [394] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // cmovle cmovnle
    [395] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // cmovle cmovnle
    [396] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // cmovle cmovnle
    [397] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, }, // movmskpd movmskps pmovmskb vmovmskpd vmovmskps vpmovmskb
    [398] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // aesimc cvtdq2ps cvtpd2dq cvtpd2ps cvtps2dq cvtps2pd cvtsd2ss cvtss2sd and 19 more
    [399] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // addpd addps addsd addss addsubpd addsubps aesdec aesdeclast and 32 more
    [400] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .states = STATE_X87, }, // movd movq
    [401] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, }, // movd movq vmovd vmovq
    [402] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, .states = STATE_X87, }, // palignr pshufw
    [403] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // aeskeygenassist pshufd pshufhw pshuflw roundpd roundps vaeskeygenassist vpermilpd and 6 more
    [404] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, .states = STATE_X87, }, // palignr pshufw pslld psllq psllw psrad psraw psrld and 2 more
    [405] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // pshufd pshufhw pshuflw vpermilpd vpermilps vpermpd vpermq vpshufd and 2 more
    [406] = { .traits = HAS_MODRM|USES_VECTORS, .rm = USE_READ_VECTOR|USE_WRITE_VECTOR, .immediate_size = 1, }, // pslld pslldq psllq psllw psrad psraw psrld psrldq and 2 more
    [407] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_WRITE_VECTOR, .immediate_size = 1, .second_immediate_size = 1, }, // extrq
    [408] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, .second_immediate_size = 1, }, // insertq
    [409] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .states = STATE_X87, }, // movd movq
    [410] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, }, // movd movq vmovd vmovq
    [411] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_OVERFLOW, .immediate_size = 4, }, // jno jo
    [412] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY, .immediate_size = 4, }, // jb jnb
    [413] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO, .immediate_size = 4, }, // jnz jz
    [414] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY|FLAG_ZERO, .immediate_size = 4, }, // jbe jnbe
    [415] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN, .immediate_size = 4, }, // jns js
    [416] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_PARITY, .immediate_size = 4, }, // jnp jp
    [417] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // jl jnl
    [418] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // jle jnle
    [419] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_OVERFLOW, .access = MEMORY_WRITE, .access_size = 1, }, // setno seto
    [420] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_OVERFLOW, }, // setno seto
    [421] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .access = MEMORY_WRITE, .access_size = 1, }, // setb setnb
    [422] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, }, // setb setnb
    [423] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO, .access = MEMORY_WRITE, .access_size = 1, }, // setnz setz
    [424] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_ZERO, }, // setnz setz
    [425] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_WRITE, .access_size = 1, }, // setbe setnbe
    [426] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY|FLAG_ZERO, }, // setbe setnbe
    [427] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_SIGN, .access = MEMORY_WRITE, .access_size = 1, }, // setns sets
    [428] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_SIGN, }, // setns sets
    [429] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_PARITY, .access = MEMORY_WRITE, .access_size = 1, }, // setnp setp
    [430] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_PARITY, }, // setnp setp
    [431] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_WRITE, .access_size = 1, }, // setl setnl
    [432] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, }, // setl setnl
    [433] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_WRITE, .access_size = 1, }, // setle setnle
    [434] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // setle setnle
    [435] = { .form = FORM_CPUID, .read = 1<<RAX|1<<RCX, .written = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .killed = 1<<RDX|1<<RBX, }, // cpuid
    [436] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, }, // bt
    [437] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, }, // bt
    [438] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 2, }, // bt
    [439] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // bt
    [440] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // shld shrd
    [441] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // shld shrd
    [442] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // shld shrd
    [443] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 32, }, // shld shrd
    [444] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 64, }, // shld shrd
    [445] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 16, }, // shld shrd
    [446] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // shld shrd
    [447] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // shld shrd
    [448] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // shld shrd
    [449] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // shld shrd
    [450] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // btc btr bts
    [451] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // btc btr bts
    [452] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // btc btr bts
    [453] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // btc btr bts
    [454] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .vectors_read = 65535, .access = MEMORY_WRITE, .access_size = 512, .states = STATE_X87, }, // fxsave fxsave64
    [455] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .vectors_written = 65535, .access = MEMORY_READ, .access_size = 512, .states = STATE_X87, }, // fxrstor fxrstor64
    [456] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, }, // ldmxcsr vldmxcsr
    [457] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, }, // stmxcsr vstmxcsr
    [458] = { .form = FORM_SAVE_STATE, .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .read = 1<<RAX|1<<RDX, .vectors_read = 65535, .access = MEMORY_READ|MEMORY_WRITE, .states = STATE_X87, }, // xsave xsave64 xsaveopt xsaveopt64
    [459] = { .form = FORM_LOAD_STATE, .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .read = 1<<RAX|1<<RDX, .vectors_read = 65535, .vectors_written = 65535, .access = MEMORY_READ, .states = STATE_X87, }, // xrstor xrstor64
    [460] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // imul
    [461] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // imul
    [462] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // imul
    [463] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul
    [464] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // cmpxchg
    [465] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmpxchg
    [466] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // cmpxchg
    [467] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // cmpxchg
    [468] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // cmpxchg
    [469] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmpxchg
    [470] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 1, }, // movsx movzx
    [471] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ, .access_size = 1, }, // crc32 movsx movzx
    [472] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ|USE_BYTE, }, // movsx movzx
    [473] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_BYTE, }, // crc32 movsx movzx
    [474] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 2, }, // movsx movzx
    [475] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // popcnt
    [476] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // popcnt
    [477] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // popcnt
    [478] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // bt
    [479] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // bt
    [480] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // bt
    [481] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, }, // btc btr bts
    [482] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, }, // btc btr bts
    [483] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, }, // btc btr bts
    [484] = { .traits = HAS_MODRM, .rm = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, }, // bt
    [485] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, }, // btc btr bts
    [486] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // bsf bsr
    [487] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // bsf bsr
    [488] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // bsf bsr
    [489] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, }, // bsf bsr
    [490] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // lzcnt tzcnt
    [491] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // lzcnt tzcnt
    [492] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // lzcnt tzcnt
    [493] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, }, // lzcnt tzcnt
    [494] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, }, // lzcnt tzcnt
    [495] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // xadd
    [496] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // xadd
    [497] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // xadd
    [498] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // xadd
    [499] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // xadd
    [500] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // xadd
    [501] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // blendpd blendps cmppd cmpps dppd dpps gf2p8affineinvqb gf2p8affineqb and 7 more
    [502] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // cmppd cmpps cmpsd cmpss dppd dpps gf2p8affineinvqb gf2p8affineqb and 2 more
    [503] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // cmpss insertps pinsrd
    [504] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // cmpsd pinsrq
    [505] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, .states = STATE_X87, }, // pinsrw
    [506] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // pinsrw
    [507] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .immediate_size = 1, .states = STATE_X87, }, // pinsrw
    [508] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ, .immediate_size = 1, }, // pinsrb pinsrd pinsrq pinsrw
    [509] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .immediate_size = 1, .states = STATE_X87, }, // pextrw
    [510] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // pextrw vpextrw
    [511] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // blendpd blendps insertps mpsadbw palignr pblendw shufpd shufps
    [512] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .written = 1<<RAX|1<<RDX, .flags_written = FLAG_ZERO, .flags_killed = FLAG_ZERO, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // cmpxchg8b
    [513] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .written = 1<<RAX|1<<RDX, .flags_written = FLAG_ZERO, .flags_killed = FLAG_ZERO, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 16, }, // cmpxchg16b
    [514] = { .form = FORM_SAVE_STATE, .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .read = 1<<RAX|1<<RDX, .vectors_read = 65535, .access = MEMORY_WRITE, .states = STATE_X87, }, // xsavec xsavec64
    [515] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // rdrand rdseed
    [516] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // rdrand rdseed
    [517] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, }, // rdpid
    [518] = { .rm = USE_READ|USE_WRITE, }, // bswap
    [519] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .states = STATE_X87, }, // pmovmskb
    [520] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RDI, .implicit_access = MEMORY_WRITE, .states = STATE_X87, }, // maskmovq
    [521] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .read = 1<<RDI, .implicit_access = MEMORY_WRITE, }, // maskmovdqu vmaskmovdqu
    [522] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vectors_read = 1, .access = MEMORY_READ, .access_size = 16, }, // blendvpd blendvps pblendvb sha256rnds2
    [523] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vectors_read = 1, }, // blendvpd blendvps pblendvb
    [524] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, }, // ptest vptest vtestpd vtestps
    [525] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // ptest vptest vtestpd vtestps
    [526] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, }, // pmovsxbq pmovzxbq vpbroadcastw vpmovsxbq vpmovzxbq
    [527] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vectors_read = 1, }, // sha256rnds2
    [528] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ, .access_size = 8, }, // crc32
    [529] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, }, // adcx
    [530] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, }, // adcx
    [531] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, }, // adcx
    [532] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // adox
    [533] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // adox
    [534] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, }, // adox
    [535] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // aeskeygenassist roundpd roundps roundsd roundss vaeskeygenassist vroundpd vroundps
    [536] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // roundss
    [537] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // roundsd
    [538] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 1, .immediate_size = 1, }, // pextrb vpextrb
    [539] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, .immediate_size = 1, }, // extractps pextrb pextrd pextrq pextrw vextractps vpextrb vpextrd and 2 more
    [540] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 2, .immediate_size = 1, }, // pextrw vpextrw
    [541] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .immediate_size = 1, }, // extractps pextrd vextractps vpextrd
    [542] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .immediate_size = 1, }, // pextrq vcvtps2ph vpextrq
    [543] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, }, // pinsrb
    [544] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpestrm vpcmpestrm
    [545] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpestrm vpcmpestrm
    [546] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpestri vpcmpestri
    [547] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpestri vpcmpestri
    [548] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpistrm vpcmpistrm
    [549] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpistrm vpcmpistrm
    [550] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpistri vpcmpistri
    [551] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpistri vpcmpistri
    [552] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, }, // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vlddqu vmovapd and 16 more
    [553] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, }, // vandnpd vandnps vandpd vandps vmovhlps vmovlhps vmovsd vmovss and 101 more
    [554] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, }, // vmovapd vmovaps vmovdqa vmovdqu vmovntdq vmovntpd vmovntps vmovupd and 1 more
    [555] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, }, // vmovsd vmovss
    [556] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // vaddsd vcvtsd2ss vcvtsi2sd vcvtsi2ss vdivsd vmaxsd vminsd vmovhpd and 6 more
    [557] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 120 more
    [558] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, }, // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 114 more
    [559] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // vaddss vcvtsi2sd vcvtsi2ss vcvtss2sd vdivss vmaxss vminss vmulss and 4 more
    [560] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, }, // vcvtsi2sd vcvtsi2ss
    [561] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .states = STATE_AVX512, }, // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 19 more
    [562] = { .traits = HAS_MODRM|MAY_FAULT, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw knotb knotd knotq knotw
    [563] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, }, // vaddpd vaddps vaddsd vaddss vaddsubpd vaddsubps vaesdec vaesdeclast and 31 more
    [564] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .immediate_size = 1, }, // vpermilpd vpermilps vpermpd vpermq vpshufd vpshufhw vpshuflw vroundpd and 1 more
    [565] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_WRITE_VECTOR, .immediate_size = 1, }, // vpslld vpslldq vpsllq vpsllw vpsrad vpsraw vpsrld vpsrldq and 2 more
    [566] = { .form = FORM_ZERO_UPPER, }, // vzeroupper
    [567] = { .traits = USES_VECTORS, .vectors_written = 65535, }, // vzeroall
    [568] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .states = STATE_AVX512, }, // kmovw
    [569] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .states = STATE_AVX512, }, // kmovq
    [570] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 1, .states = STATE_AVX512, }, // kmovb
    [571] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, .states = STATE_AVX512, }, // kmovd
    [572] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 2, .states = STATE_AVX512, }, // kmovw
    [573] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 8, .states = STATE_AVX512, }, // kmovq
    [574] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 1, .states = STATE_AVX512, }, // kmovb
    [575] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, .states = STATE_AVX512, }, // kmovd
    [576] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw
    [577] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw
    [578] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .states = STATE_AVX512, }, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [579] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // vblendpd vblendps vcmppd vcmpps vdppd vdpps vgf2p8affineinvqb vgf2p8affineqb and 9 more
    [580] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .immediate_size = 1, }, // vblendpd vblendps vcmppd vcmpps vdpps vgf2p8affineinvqb vgf2p8affineqb vmpsadbw and 8 more
    [581] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vcmppd vcmpps vcmpsd vcmpss vdppd vdpps vgf2p8affineinvqb vgf2p8affineqb and 3 more
    [582] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // vcmpss vinsertps vpinsrd vroundss
    [583] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // vcmpsd vpinsrq vroundsd
    [584] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // vpinsrw
    [585] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vpinsrb vpinsrd vpinsrq vpinsrw
    [586] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vblendpd vblendps vinsertf128 vinserti128 vinsertps vmpsadbw vpalignr vpblendd and 5 more
    [587] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 32, }, // vptest vtestpd vtestps
    [588] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, }, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [589] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, }, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [590] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 32 more
    [591] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, }, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 32 more
    [592] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, }, // vfmadd132pd vfmadd132ps vfmadd132sd vfmadd132ss vfmadd213pd vfmadd213ps vfmadd213sd vfmadd213ss and 56 more
    [593] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 1, }, // vpbroadcastb
    [594] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [595] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [596] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // vfmadd132ss vfmadd213ss vfmadd231ss vfmsub132ss vfmsub213ss vfmsub231ss vfnmadd132ss vfnmadd213ss and 4 more
    [597] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // vfmadd132sd vfmadd213sd vfmadd231sd vfmsub132sd vfmsub213sd vfmsub231sd vfnmadd132sd vfnmadd213sd and 4 more
    [598] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // andn bzhi
    [599] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // andn bzhi
    [600] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // andn bzhi
    [601] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // blsi blsmsk blsr
    [602] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // blsi blsmsk blsr
    [603] = { .traits = HAS_MODRM|TAKES_VVVV, .rm = USE_READ, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // blsi blsmsk blsr
    [604] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .access = MEMORY_READ, .access_size = 4, }, // pdep pext sarx shlx shrx
    [605] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .access = MEMORY_READ, .access_size = 8, }, // pdep pext sarx shlx shrx
    [606] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, }, // pdep pext sarx shlx shrx
    [607] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, .access = MEMORY_READ, .access_size = 4, }, // mulx
    [608] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, .access = MEMORY_READ, .access_size = 8, }, // mulx
    [609] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, }, // mulx
    [610] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // bextr
    [611] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // bextr
    [612] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, }, // bextr
    [613] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .immediate_size = 1, }, // vcvtps2ph vextractf128 vextracti128
    [614] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .immediate_size = 1, }, // vextractf128 vextracti128
    [615] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .immediate_size = 1, }, // vcvtps2ph
    [616] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, }, // vpinsrb
    [617] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, .states = STATE_AVX512, }, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [618] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // vblendvpd vblendvps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 7 more
    [619] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .immediate_size = 1, }, // vblendvpd vblendvps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 7 more
    [620] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vblendvpd vblendvps vpblendvb
    [621] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vfmaddpd vfmaddps vfmaddsd vfmaddss vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 12 more
    [622] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [623] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [624] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // rorx
    [625] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // rorx
    [626] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .immediate_size = 1, }, // rorx
    [627] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2 vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 93 more
    [628] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4 vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 85 more
    [629] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 68 more
    [630] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .states = STATE_AVX512, }, // vbroadcastf32x2 vbroadcasti32x2 vbroadcastsd vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 112 more
    [631] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtph2pd vcvtph2qq vcvtph2uqq and 35 more
    [632] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaddsd vaddsh vaddss vaesdec vaesdeclast and 186 more
    [633] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vbroadcastf32x2 vbroadcasti32x2 vbroadcastsd vcvtdq2pd vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq and 56 more
    [634] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 20 more
    [635] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 14 more
    [636] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [637] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .states = STATE_AVX512, }, // vcompresspd vcompressps vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 and 27 more
    [638] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vmovd vmovss vpmovdb vpmovqb vpmovqw vpmovsdb vpmovsqb vpmovsqw and 3 more
    [639] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vmovsd vmovsh vmovss
    [640] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vmovhpd vmovhps vmovlpd vmovlps vmovq vmovsd vpmovdb vpmovdw and 16 more
    [641] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vaddpd vaddsd vandnpd vandpd vblendmpd vcvtsd2sh vcvtsd2ss vcvtsi2sd and 56 more
    [642] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 132 more
    [643] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 127 more
    [644] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 127 more
    [645] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vaddps vaddss vandnps vandps vblendmps vcvtne2ps2bf16 vcvtsi2sd vcvtsi2sh and 56 more
    [646] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [647] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [648] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, .states = STATE_AVX512, }, // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [649] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [650] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vcomiss vucomiss
    [651] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .states = STATE_AVX512, }, // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [652] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vcomisd vucomisd
    [653] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [654] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [655] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [656] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [657] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vp2intersectd vpcmpeqd vpcmpgtd vptestmd vptestnmd
    [658] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .states = STATE_AVX512, }, // vmovd vmovq vmovw vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [659] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpshufd vpshufhw vpshuflw and 6 more
    [660] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpermpd vpermq vpshufd and 8 more
    [661] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpermpd vpermq vpshufd and 8 more
    [662] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [663] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpermpd vpermq vpshufd and 8 more
    [664] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [665] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [666] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [667] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_WRITE_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [668] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprord vpslld vpsrad vpsrld
    [669] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vprolq vprorq vpsllq vpsraq vpsrlq
    [670] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, .states = STATE_AVX512, }, // vmovd vmovq vmovw
    [671] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [672] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [673] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [674] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vcmpps vcmpss vpcmpd vpcmpud
    [675] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss vpcmpb vpcmpd and 6 more
    [676] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpsd vpcmpq vpcmpuq
    [677] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantsh vpinsrw vreducesh vrndscalesh
    [678] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vpinsrb vpinsrd vpinsrq vpinsrw
    [679] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrw
    [680] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vinsertf32x4 vinsertf64x2 vinserti32x4 and 13 more
    [681] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vinsertf32x8 vinsertf64x4 vinserti32x8 and 17 more
    [682] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpshldd and 13 more
    [683] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // valignd vgetmantss vinsertps vpinsrd vpshldd vpshrdd vrangeps vrangess and 5 more
    [684] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgetmantsd vgetmantsh vgetmantss vgf2p8affineinvqb vgf2p8affineqb and 33 more
    [685] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // valignq vgetmantsd vgf2p8affineinvqb vgf2p8affineqb vpinsrq vpshldq vpshrdq vrangepd and 6 more
    [686] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vmovsh vmovw vpmovqb vpmovsqb vpmovusqb
    [687] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcvtph2dq vcvtph2pd vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw vcvtph2w and 17 more
    [688] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vp2intersectq vpcmpeqq vpcmpgtq vptestmq vptestnmq
    [689] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .states = STATE_AVX512, }, // vpbroadcastmb2q vpbroadcastmw2d vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [690] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_READ_VECTOR, .states = STATE_AVX512, }, // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [691] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // v4fmaddps v4fmaddss v4fnmaddps v4fnmaddss vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph and 79 more
    [692] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph vfmadd132ps vfmadd213pd vfmadd213ph vfmadd213ps and 73 more
    [693] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph vfmadd132ps vfmadd213pd vfmadd213ph vfmadd213ps and 73 more
    [694] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132ps vfmadd132ss vfmadd213ps vfmadd213ss vfmadd231ps and 37 more
    [695] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132pd vfmadd132ph vfmadd132ps vfmadd132sd vfmadd132sh and 111 more
    [696] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .states = STATE_AVX512, }, // vpexpandb
    [697] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .states = STATE_AVX512, }, // vpexpandb
    [698] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .states = STATE_AVX512, }, // vpexpandb
    [699] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [700] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [701] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [702] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .states = STATE_AVX512, }, // vpcompressb
    [703] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .states = STATE_AVX512, }, // vpcompressb
    [704] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .states = STATE_AVX512, }, // vpcompressb
    [705] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [706] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [707] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [708] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vfmadd132pd vfmadd132sd vfmadd213pd vfmadd213sd vfmadd231pd vfmadd231sd vfmaddsub132pd vfmaddsub213pd and 30 more
    [709] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 1, .states = STATE_AVX512, }, // vpbroadcastb
    [710] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [711] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [712] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [713] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [714] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [715] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [716] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [717] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [718] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [719] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [720] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [721] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [722] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [723] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [724] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [725] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [726] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .displacement_shift = 2, .states = STATE_AVX512, }, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [727] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .displacement_shift = 3, .states = STATE_AVX512, }, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [728] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vpermilpd vpermpd vpermq vreducepd vrndscalepd
    [729] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantph vreduceph vrndscaleph
    [730] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrb
    [731] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, .immediate_size = 1, .states = STATE_AVX512, }, // vextractps vpextrb vpextrd vpextrq vpextrw
    [732] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrw
    [733] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vextractps vpextrd
    [734] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vpextrq
    [735] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [736] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x4 vextractf32x8 vextractf64x2 vextractf64x4 vextracti32x4 vextracti32x8 vextracti64x2 and 1 more
    [737] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [738] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpinsrb
    [739] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [740] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [741] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [742] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmps vfixupimmss vpternlogd
    [743] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmsd vpternlogq
    [744] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vfixupimmsd vfixupimmss vpternlogd vpternlogq
    [745] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps
    [746] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps
    [747] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps
    [748] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclassph vfpclasssh
    [749] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss
    [750] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclassps vfpclassss
    [751] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclasssd
    [752] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vcmpph vcmpsh
    [753] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [754] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcomish vucomish
    [755] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vaddph vaddsh vcvtsh2sd vcvtsh2ss vdivph vdivsh vgetexpsh vmaxph and 12 more
    [756] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vfmadd132ph vfmadd132sh vfmadd213ph vfmadd213sh vfmadd231ph vfmadd231sh vfmaddsub132ph vfmaddsub213ph and 22 more
};
