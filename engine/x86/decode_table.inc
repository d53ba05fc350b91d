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
    [MAP_PLAIN][0x9d] = ROW(134), // popf popfq
    [MAP_PLAIN][0x9e] = ROW(135), // sahf
    [MAP_PLAIN][0x9f] = ROW(136), // lahf
    [MAP_PLAIN][0xa0] = ROW(137), // mov
    [MAP_PLAIN][0xa1] = LIST(BY_SIZE, 294), // mov
    [MAP_PLAIN][0xa2] = ROW(141), // mov
    [MAP_PLAIN][0xa3] = LIST(BY_SIZE, 298), // mov
    [MAP_PLAIN][0xa4] = LIST(BY_PREFIX, 302), // movsb
    [MAP_PLAIN][0xa5] = LIST(BY_PREFIX, 314), // movsd movsq movsw
    [MAP_PLAIN][0xa6] = LIST(BY_PREFIX, 318), // cmpsb
    [MAP_PLAIN][0xa7] = LIST(BY_PREFIX, 334), // cmpsd cmpsq cmpsw
    [MAP_PLAIN][0xa8] = ROW(39), // test
    [MAP_PLAIN][0xa9] = LIST(BY_SIZE, 60), // test
    [MAP_PLAIN][0xaa] = LIST(BY_PREFIX, 338), // stosb
    [MAP_PLAIN][0xab] = LIST(BY_PREFIX, 350), // stosd stosq stosw
    [MAP_PLAIN][0xac] = LIST(BY_PREFIX, 354), // lodsb
    [MAP_PLAIN][0xad] = LIST(BY_PREFIX, 366), // lodsd lodsq lodsw
    [MAP_PLAIN][0xae] = LIST(BY_PREFIX, 370), // scasb
    [MAP_PLAIN][0xaf] = LIST(BY_PREFIX, 386), // scasd scasq scasw
    [MAP_PLAIN][0xb0] = ROW(193), // mov
    [MAP_PLAIN][0xb1] = ROW(193), // mov
    [MAP_PLAIN][0xb2] = ROW(193), // mov
    [MAP_PLAIN][0xb3] = ROW(193), // mov
    [MAP_PLAIN][0xb4] = ROW(193), // mov
    [MAP_PLAIN][0xb5] = ROW(193), // mov
    [MAP_PLAIN][0xb6] = ROW(193), // mov
    [MAP_PLAIN][0xb7] = ROW(193), // mov
    [MAP_PLAIN][0xb8] = LIST(BY_SIZE, 390), // mov
    [MAP_PLAIN][0xb9] = LIST(BY_SIZE, 390), // mov
    [MAP_PLAIN][0xba] = LIST(BY_SIZE, 390), // mov
    [MAP_PLAIN][0xbb] = LIST(BY_SIZE, 390), // mov
    [MAP_PLAIN][0xbc] = LIST(BY_SIZE, 390), // mov
    [MAP_PLAIN][0xbd] = LIST(BY_SIZE, 390), // mov
    [MAP_PLAIN][0xbe] = LIST(BY_SIZE, 390), // mov
    [MAP_PLAIN][0xbf] = LIST(BY_SIZE, 390), // mov
    [MAP_PLAIN][0xc0] = LIST(BY_MODE, 410), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xc1] = LIST(BY_MODE, 452), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xc2] = LIST(BY_SIZE, 454), // ret
    [MAP_PLAIN][0xc3] = LIST(BY_SIZE, 458), // ret
    [MAP_PLAIN][0xc6] = LIST(BY_MODE, 478), // mov
    [MAP_PLAIN][0xc7] = LIST(BY_MODE, 504), // mov
    [MAP_PLAIN][0xc8] = ROW(230), // enter
    [MAP_PLAIN][0xc9] = ROW(231), // leave
    [MAP_PLAIN][0xd0] = LIST(BY_MODE, 522), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd1] = LIST(BY_MODE, 552), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd2] = LIST(BY_MODE, 570), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd3] = LIST(BY_MODE, 600), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd7] = ROW(268), // xlat
    [MAP_PLAIN][0xd8] = LIST(BY_MODE, 602), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [MAP_PLAIN][0xd9] = LIST(BY_MODE, 652), // f2xm1 fabs fchs fcos fdecstp fincstp fld fld1 and 29 more
    [MAP_PLAIN][0xda] = LIST(BY_MODE, 670), // fcmovb fcmovbe fcmove fcmovu fiadd ficom ficomp fidiv and 5 more
    [MAP_PLAIN][0xdb] = LIST(BY_MODE, 696), // fcmovnb fcmovnbe fcmovne fcmovnu fcomi fdisi8087_nop feni8087_nop fild and 9 more
    [MAP_PLAIN][0xdc] = LIST(BY_MODE, 698), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [MAP_PLAIN][0xdd] = LIST(BY_MODE, 724), // ffree fisttp fld fnsave fnstsw frstor fst fstp and 3 more
    [MAP_PLAIN][0xde] = LIST(BY_MODE, 734), // faddp fcomp fcompp fdivp fdivrp fiadd ficom ficomp and 8 more
    [MAP_PLAIN][0xdf] = LIST(BY_MODE, 760), // fbld fbstp fcomip ffreep fild fist fistp fisttp and 4 more
    [MAP_PLAIN][0xe0] = LIST(BY_SIZE, 762), // loopne
    [MAP_PLAIN][0xe1] = LIST(BY_SIZE, 762), // loope
    [MAP_PLAIN][0xe2] = LIST(BY_SIZE, 766), // loop
    [MAP_PLAIN][0xe3] = LIST(BY_SIZE, 770), // jrcxz
    [MAP_PLAIN][0xe8] = LIST(BY_SIZE, 774), // call
    [MAP_PLAIN][0xe9] = LIST(BY_SIZE, 778), // jmp
    [MAP_PLAIN][0xeb] = LIST(BY_SIZE, 782), // jmp
    [MAP_PLAIN][0xf5] = ROW(298), // cmc
    [MAP_PLAIN][0xf6] = LIST(BY_MODE, 802), // div idiv imul mul neg not test
    [MAP_PLAIN][0xf7] = LIST(BY_MODE, 840), // div idiv imul mul neg not test
    [MAP_PLAIN][0xf8] = ROW(322), // clc
    [MAP_PLAIN][0xf9] = ROW(322), // stc
    [MAP_PLAIN][0xfc] = ROW(323), // cld
    [MAP_PLAIN][0xfd] = ROW(323), // std
    [MAP_PLAIN][0xfe] = LIST(BY_MODE, 858), // dec inc
    [MAP_PLAIN][0xff] = LIST(BY_MODE, 900), // call dec inc jmp push
    [MAP_0F][0x01] = LIST(BY_PREFIX, 954), // rdtscp serialize xgetbv
    [MAP_0F][0x05] = ROW(340), // syscall
    [MAP_0F][0x0d] = LIST(BY_MODE, 958), // prefetch prefetchw prefetchwt1
    [MAP_0F][0x10] = LIST(BY_PREFIX, 966), // movsd movss movupd movups
    [MAP_0F][0x11] = LIST(BY_PREFIX, 976), // movsd movss movupd movups
    [MAP_0F][0x12] = LIST(BY_PREFIX, 986), // movddup movhlps movlpd movlps movsldup
    [MAP_0F][0x13] = LIST(BY_PREFIX, 992), // movlpd movlps
    [MAP_0F][0x14] = LIST(BY_PREFIX, 996), // unpcklpd unpcklps
    [MAP_0F][0x15] = LIST(BY_PREFIX, 996), // unpckhpd unpckhps
    [MAP_0F][0x16] = LIST(BY_PREFIX, 1000), // movhpd movhps movlhps movshdup
    [MAP_0F][0x17] = LIST(BY_PREFIX, 992), // movhpd movhps
    [MAP_0F][0x18] = LIST(BY_MODE, 1012), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [MAP_0F][0x19] = ROW(348), // nop
    [MAP_0F][0x1a] = LIST(BY_PREFIX, 1020), // nop
    [MAP_0F][0x1b] = LIST(BY_PREFIX, 1026), // nop
    [MAP_0F][0x1c] = LIST(BY_PREFIX, 1044), // cldemote nop
    [MAP_0F][0x1d] = ROW(348), // nop
    [MAP_0F][0x1e] = LIST(BY_PREFIX, 1066), // endbr32 endbr64 nop rdsspd rdsspq
    [MAP_0F][0x1f] = ROW(348), // nop
    [MAP_0F][0x28] = LIST(BY_PREFIX, 996), // movapd movaps
    [MAP_0F][0x29] = LIST(BY_PREFIX, 1070), // movapd movaps
    [MAP_0F][0x2a] = LIST(BY_PREFIX, 1082), // cvtpi2pd cvtpi2ps cvtsi2sd cvtsi2ss
    [MAP_0F][0x2b] = LIST(BY_PREFIX, 1090), // movntpd movntps movntsd movntss
    [MAP_0F][0x2c] = LIST(BY_PREFIX, 1104), // cvttpd2pi cvttps2pi cvttsd2si cvttss2si
    [MAP_0F][0x2d] = LIST(BY_PREFIX, 1104), // cvtpd2pi cvtps2pi cvtsd2si cvtss2si
    [MAP_0F][0x2e] = LIST(BY_PREFIX, 1114), // ucomisd ucomiss
    [MAP_0F][0x2f] = LIST(BY_PREFIX, 1114), // comisd comiss
    [MAP_0F][0x31] = ROW(355), // rdtsc
    [MAP_0F][0x40] = LIST(BY_MODE, 1122), // cmovo
    [MAP_0F][0x41] = LIST(BY_MODE, 1122), // cmovno
    [MAP_0F][0x42] = LIST(BY_MODE, 1128), // cmovb
    [MAP_0F][0x43] = LIST(BY_MODE, 1128), // cmovnb
    [MAP_0F][0x44] = LIST(BY_MODE, 1134), // cmovz
    [MAP_0F][0x45] = LIST(BY_MODE, 1134), // cmovnz
    [MAP_0F][0x46] = LIST(BY_MODE, 1140), // cmovbe
    [MAP_0F][0x47] = LIST(BY_MODE, 1140), // cmovnbe
    [MAP_0F][0x48] = LIST(BY_MODE, 1146), // cmovs
    [MAP_0F][0x49] = LIST(BY_MODE, 1146), // cmovns
    [MAP_0F][0x4a] = LIST(BY_MODE, 1152), // cmovp
    [MAP_0F][0x4b] = LIST(BY_MODE, 1152), // cmovnp
    [MAP_0F][0x4c] = LIST(BY_MODE, 1158), // cmovl
    [MAP_0F][0x4d] = LIST(BY_MODE, 1158), // cmovnl
    [MAP_0F][0x4e] = LIST(BY_MODE, 1164), // cmovle
    [MAP_0F][0x4f] = LIST(BY_MODE, 1164), // cmovnle
    [MAP_0F][0x50] = LIST(BY_PREFIX, 1168), // movmskpd movmskps
    [MAP_0F][0x51] = LIST(BY_PREFIX, 1178), // sqrtpd sqrtps sqrtsd sqrtss
    [MAP_0F][0x52] = LIST(BY_PREFIX, 1188), // rsqrtps rsqrtss
    [MAP_0F][0x53] = LIST(BY_PREFIX, 1188), // rcpps rcpss
    [MAP_0F][0x54] = LIST(BY_PREFIX, 996), // andpd andps
    [MAP_0F][0x55] = LIST(BY_PREFIX, 996), // andnpd andnps
    [MAP_0F][0x56] = LIST(BY_PREFIX, 996), // orpd orps
    [MAP_0F][0x57] = LIST(BY_PREFIX, 996), // xorpd xorps
    [MAP_0F][0x58] = LIST(BY_PREFIX, 1178), // addpd addps addsd addss
    [MAP_0F][0x59] = LIST(BY_PREFIX, 1178), // mulpd mulps mulsd mulss
    [MAP_0F][0x5a] = LIST(BY_PREFIX, 1198), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [MAP_0F][0x5b] = LIST(BY_PREFIX, 1202), // cvtdq2ps cvtps2dq cvttps2dq
    [MAP_0F][0x5c] = LIST(BY_PREFIX, 1178), // subpd subps subsd subss
    [MAP_0F][0x5d] = LIST(BY_PREFIX, 1178), // minpd minps minsd minss
    [MAP_0F][0x5e] = LIST(BY_PREFIX, 1178), // divpd divps divsd divss
    [MAP_0F][0x5f] = LIST(BY_PREFIX, 1178), // maxpd maxps maxsd maxss
    [MAP_0F][0x60] = LIST(BY_PREFIX, 1216), // punpcklbw
    [MAP_0F][0x61] = LIST(BY_PREFIX, 1216), // punpcklwd
    [MAP_0F][0x62] = LIST(BY_PREFIX, 1216), // punpckldq
    [MAP_0F][0x63] = LIST(BY_PREFIX, 1226), // packsswb
    [MAP_0F][0x64] = LIST(BY_PREFIX, 1226), // pcmpgtb
    [MAP_0F][0x65] = LIST(BY_PREFIX, 1226), // pcmpgtw
    [MAP_0F][0x66] = LIST(BY_PREFIX, 1226), // pcmpgtd
    [MAP_0F][0x67] = LIST(BY_PREFIX, 1226), // packuswb
    [MAP_0F][0x68] = LIST(BY_PREFIX, 1226), // punpckhbw
    [MAP_0F][0x69] = LIST(BY_PREFIX, 1226), // punpckhwd
    [MAP_0F][0x6a] = LIST(BY_PREFIX, 1226), // punpckhdq
    [MAP_0F][0x6b] = LIST(BY_PREFIX, 1226), // packssdw
    [MAP_0F][0x6c] = LIST(BY_PREFIX, 1240), // punpcklqdq
    [MAP_0F][0x6d] = LIST(BY_PREFIX, 1240), // punpckhqdq
    [MAP_0F][0x6e] = LIST(BY_PREFIX, 1254), // movd movq
    [MAP_0F][0x6f] = LIST(BY_PREFIX, 1258), // movdqa movdqu movq
    [MAP_0F][0x70] = LIST(BY_PREFIX, 1274), // pshufd pshufhw pshuflw pshufw
    [MAP_0F][0x71] = LIST(BY_PREFIX, 1288), // psllw psraw psrlw
    [MAP_0F][0x72] = LIST(BY_PREFIX, 1288), // pslld psrad psrld
    [MAP_0F][0x73] = LIST(BY_PREFIX, 1306), // pslldq psllq psrldq psrlq
    [MAP_0F][0x74] = LIST(BY_PREFIX, 1226), // pcmpeqb
    [MAP_0F][0x75] = LIST(BY_PREFIX, 1226), // pcmpeqw
    [MAP_0F][0x76] = LIST(BY_PREFIX, 1226), // pcmpeqd
    [MAP_0F][0x77] = LIST(BY_PREFIX, 1314), // emms
    [MAP_0F][0x78] = LIST(BY_PREFIX, 1334), // extrq insertq
    [MAP_0F][0x79] = LIST(BY_PREFIX, 1346), // extrq insertq
    [MAP_0F][0x7c] = LIST(BY_PREFIX, 1352), // haddpd haddps
    [MAP_0F][0x7d] = LIST(BY_PREFIX, 1352), // hsubpd hsubps
    [MAP_0F][0x7e] = LIST(BY_PREFIX, 1366), // movd movq
    [MAP_0F][0x7f] = LIST(BY_PREFIX, 1376), // movdqa movdqu movq
    [MAP_0F][0x80] = LIST(BY_SIZE, 1380), // jo
    [MAP_0F][0x81] = LIST(BY_SIZE, 1380), // jno
    [MAP_0F][0x82] = LIST(BY_SIZE, 1384), // jb
    [MAP_0F][0x83] = LIST(BY_SIZE, 1384), // jnb
    [MAP_0F][0x84] = LIST(BY_SIZE, 1388), // jz
    [MAP_0F][0x85] = LIST(BY_SIZE, 1388), // jnz
    [MAP_0F][0x86] = LIST(BY_SIZE, 1392), // jbe
    [MAP_0F][0x87] = LIST(BY_SIZE, 1392), // jnbe
    [MAP_0F][0x88] = LIST(BY_SIZE, 1396), // js
    [MAP_0F][0x89] = LIST(BY_SIZE, 1396), // jns
    [MAP_0F][0x8a] = LIST(BY_SIZE, 1400), // jp
    [MAP_0F][0x8b] = LIST(BY_SIZE, 1400), // jnp
    [MAP_0F][0x8c] = LIST(BY_SIZE, 1404), // jl
    [MAP_0F][0x8d] = LIST(BY_SIZE, 1404), // jnl
    [MAP_0F][0x8e] = LIST(BY_SIZE, 1408), // jle
    [MAP_0F][0x8f] = LIST(BY_SIZE, 1408), // jnle
    [MAP_0F][0x90] = LIST(BY_MODE, 1412), // seto
    [MAP_0F][0x91] = LIST(BY_MODE, 1412), // setno
    [MAP_0F][0x92] = LIST(BY_MODE, 1414), // setb
    [MAP_0F][0x93] = LIST(BY_MODE, 1414), // setnb
    [MAP_0F][0x94] = LIST(BY_MODE, 1416), // setz
    [MAP_0F][0x95] = LIST(BY_MODE, 1416), // setnz
    [MAP_0F][0x96] = LIST(BY_MODE, 1418), // setbe
    [MAP_0F][0x97] = LIST(BY_MODE, 1418), // setnbe
    [MAP_0F][0x98] = LIST(BY_MODE, 1420), // sets
    [MAP_0F][0x99] = LIST(BY_MODE, 1420), // setns
    [MAP_0F][0x9a] = LIST(BY_MODE, 1422), // setp
    [MAP_0F][0x9b] = LIST(BY_MODE, 1422), // setnp
    [MAP_0F][0x9c] = LIST(BY_MODE, 1424), // setl
    [MAP_0F][0x9d] = LIST(BY_MODE, 1424), // setnl
    [MAP_0F][0x9e] = LIST(BY_MODE, 1426), // setle
    [MAP_0F][0x9f] = LIST(BY_MODE, 1426), // setnle
    [MAP_0F][0xa2] = ROW(421), // cpuid
    [MAP_0F][0xa3] = LIST(BY_MODE, 1432), // bt
    [MAP_0F][0xa4] = LIST(BY_MODE, 1442), // shld
    [MAP_0F][0xa5] = LIST(BY_MODE, 1448), // shld
    [MAP_0F][0xab] = LIST(BY_MODE, 1454), // bts
    [MAP_0F][0xac] = LIST(BY_MODE, 1442), // shrd
    [MAP_0F][0xad] = LIST(BY_MODE, 1448), // shrd
    [MAP_0F][0xae] = LIST(BY_PREFIX, 1502), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [MAP_0F][0xaf] = LIST(BY_MODE, 1510), // imul
    [MAP_0F][0xb0] = LIST(BY_MODE, 1512), // cmpxchg
    [MAP_0F][0xb1] = LIST(BY_MODE, 1518), // cmpxchg
    [MAP_0F][0xb3] = LIST(BY_MODE, 1454), // btr
    [MAP_0F][0xb6] = LIST(BY_MODE, 1528), // movzx
    [MAP_0F][0xb7] = LIST(BY_MODE, 1534), // movzx
    [MAP_0F][0xb8] = LIST(BY_PREFIX, 1546), // popcnt
    [MAP_0F][0xba] = LIST(BY_MODE, 1574), // bt btc btr bts
    [MAP_0F][0xbb] = LIST(BY_MODE, 1454), // btc
    [MAP_0F][0xbc] = LIST(BY_PREFIX, 1592), // bsf tzcnt
    [MAP_0F][0xbd] = LIST(BY_PREFIX, 1592), // bsr lzcnt
    [MAP_0F][0xbe] = LIST(BY_MODE, 1528), // movsx
    [MAP_0F][0xbf] = LIST(BY_MODE, 1534), // movsx
    [MAP_0F][0xc0] = LIST(BY_MODE, 1596), // xadd
    [MAP_0F][0xc1] = LIST(BY_MODE, 1602), // xadd
    [MAP_0F][0xc2] = LIST(BY_PREFIX, 1610), // cmppd cmpps cmpsd cmpss
    [MAP_0F][0xc3] = LIST(BY_PREFIX, 1620), // movnti
    [MAP_0F][0xc4] = LIST(BY_PREFIX, 1634), // pinsrw
    [MAP_0F][0xc5] = LIST(BY_PREFIX, 1644), // pextrw
    [MAP_0F][0xc6] = LIST(BY_PREFIX, 1648), // shufpd shufps
    [MAP_0F][0xc7] = LIST(BY_PREFIX, 1702), // cmpxchg16b cmpxchg8b rdpid rdrand rdseed xsavec xsavec64
    [MAP_0F][0xc8] = ROW(500), // bswap
    [MAP_0F][0xc9] = ROW(500), // bswap
    [MAP_0F][0xca] = ROW(500), // bswap
    [MAP_0F][0xcb] = ROW(500), // bswap
    [MAP_0F][0xcc] = ROW(500), // bswap
    [MAP_0F][0xcd] = ROW(500), // bswap
    [MAP_0F][0xce] = ROW(500), // bswap
    [MAP_0F][0xcf] = ROW(500), // bswap
    [MAP_0F][0xd0] = LIST(BY_PREFIX, 1352), // addsubpd addsubps
    [MAP_0F][0xd1] = LIST(BY_PREFIX, 1226), // psrlw
    [MAP_0F][0xd2] = LIST(BY_PREFIX, 1226), // psrld
    [MAP_0F][0xd3] = LIST(BY_PREFIX, 1226), // psrlq
    [MAP_0F][0xd4] = LIST(BY_PREFIX, 1226), // paddq
    [MAP_0F][0xd5] = LIST(BY_PREFIX, 1226), // pmullw
    [MAP_0F][0xd6] = LIST(BY_PREFIX, 1714), // movdq2q movq movq2dq
    [MAP_0F][0xd7] = LIST(BY_PREFIX, 1724), // pmovmskb
    [MAP_0F][0xd8] = LIST(BY_PREFIX, 1226), // psubusb
    [MAP_0F][0xd9] = LIST(BY_PREFIX, 1226), // psubusw
    [MAP_0F][0xda] = LIST(BY_PREFIX, 1226), // pminub
    [MAP_0F][0xdb] = LIST(BY_PREFIX, 1226), // pand
    [MAP_0F][0xdc] = LIST(BY_PREFIX, 1226), // paddusb
    [MAP_0F][0xdd] = LIST(BY_PREFIX, 1226), // paddusw
    [MAP_0F][0xde] = LIST(BY_PREFIX, 1226), // pmaxub
    [MAP_0F][0xdf] = LIST(BY_PREFIX, 1226), // pandn
    [MAP_0F][0xe0] = LIST(BY_PREFIX, 1226), // pavgb
    [MAP_0F][0xe1] = LIST(BY_PREFIX, 1226), // psraw
    [MAP_0F][0xe2] = LIST(BY_PREFIX, 1226), // psrad
    [MAP_0F][0xe3] = LIST(BY_PREFIX, 1226), // pavgw
    [MAP_0F][0xe4] = LIST(BY_PREFIX, 1226), // pmulhuw
    [MAP_0F][0xe5] = LIST(BY_PREFIX, 1226), // pmulhw
    [MAP_0F][0xe6] = LIST(BY_PREFIX, 1728), // cvtdq2pd cvtpd2dq cvttpd2dq
    [MAP_0F][0xe7] = LIST(BY_PREFIX, 1734), // movntdq movntq
    [MAP_0F][0xe8] = LIST(BY_PREFIX, 1226), // psubsb
    [MAP_0F][0xe9] = LIST(BY_PREFIX, 1226), // psubsw
    [MAP_0F][0xea] = LIST(BY_PREFIX, 1226), // pminsw
    [MAP_0F][0xeb] = LIST(BY_PREFIX, 1226), // por
    [MAP_0F][0xec] = LIST(BY_PREFIX, 1226), // paddsb
    [MAP_0F][0xed] = LIST(BY_PREFIX, 1226), // paddsw
    [MAP_0F][0xee] = LIST(BY_PREFIX, 1226), // pmaxsw
    [MAP_0F][0xef] = LIST(BY_PREFIX, 1226), // pxor
    [MAP_0F][0xf0] = LIST(BY_PREFIX, 1740), // lddqu
    [MAP_0F][0xf1] = LIST(BY_PREFIX, 1226), // psllw
    [MAP_0F][0xf2] = LIST(BY_PREFIX, 1226), // pslld
    [MAP_0F][0xf3] = LIST(BY_PREFIX, 1226), // psllq
    [MAP_0F][0xf4] = LIST(BY_PREFIX, 1226), // pmuludq
    [MAP_0F][0xf5] = LIST(BY_PREFIX, 1226), // pmaddwd
    [MAP_0F][0xf6] = LIST(BY_PREFIX, 1226), // psadbw
    [MAP_0F][0xf7] = LIST(BY_PREFIX, 1750), // maskmovdqu maskmovq
    [MAP_0F][0xf8] = LIST(BY_PREFIX, 1226), // psubb
    [MAP_0F][0xf9] = LIST(BY_PREFIX, 1226), // psubw
    [MAP_0F][0xfa] = LIST(BY_PREFIX, 1226), // psubd
    [MAP_0F][0xfb] = LIST(BY_PREFIX, 1226), // psubq
    [MAP_0F][0xfc] = LIST(BY_PREFIX, 1226), // paddb
    [MAP_0F][0xfd] = LIST(BY_PREFIX, 1226), // paddw
    [MAP_0F][0xfe] = LIST(BY_PREFIX, 1226), // paddd
    [MAP_0F38][0x00] = LIST(BY_PREFIX, 1226), // pshufb
    [MAP_0F38][0x01] = LIST(BY_PREFIX, 1226), // phaddw
    [MAP_0F38][0x02] = LIST(BY_PREFIX, 1226), // phaddd
    [MAP_0F38][0x03] = LIST(BY_PREFIX, 1226), // phaddsw
    [MAP_0F38][0x04] = LIST(BY_PREFIX, 1226), // pmaddubsw
    [MAP_0F38][0x05] = LIST(BY_PREFIX, 1226), // phsubw
    [MAP_0F38][0x06] = LIST(BY_PREFIX, 1226), // phsubd
    [MAP_0F38][0x07] = LIST(BY_PREFIX, 1226), // phsubsw
    [MAP_0F38][0x08] = LIST(BY_PREFIX, 1226), // psignb
    [MAP_0F38][0x09] = LIST(BY_PREFIX, 1226), // psignw
    [MAP_0F38][0x0a] = LIST(BY_PREFIX, 1226), // psignd
    [MAP_0F38][0x0b] = LIST(BY_PREFIX, 1226), // pmulhrsw
    [MAP_0F38][0x10] = LIST(BY_PREFIX, 1240), // pblendvb
    [MAP_0F38][0x14] = LIST(BY_PREFIX, 1240), // blendvps
    [MAP_0F38][0x15] = LIST(BY_PREFIX, 1240), // blendvpd
    [MAP_0F38][0x17] = LIST(BY_PREFIX, 1764), // ptest
    [MAP_0F38][0x1c] = LIST(BY_PREFIX, 1226), // pabsb
    [MAP_0F38][0x1d] = LIST(BY_PREFIX, 1226), // pabsw
    [MAP_0F38][0x1e] = LIST(BY_PREFIX, 1226), // pabsd
    [MAP_0F38][0x20] = LIST(BY_PREFIX, 1774), // pmovsxbw
    [MAP_0F38][0x21] = LIST(BY_PREFIX, 1784), // pmovsxbd
    [MAP_0F38][0x22] = LIST(BY_PREFIX, 1794), // pmovsxbq
    [MAP_0F38][0x23] = LIST(BY_PREFIX, 1774), // pmovsxwd
    [MAP_0F38][0x24] = LIST(BY_PREFIX, 1784), // pmovsxwq
    [MAP_0F38][0x25] = LIST(BY_PREFIX, 1774), // pmovsxdq
    [MAP_0F38][0x28] = LIST(BY_PREFIX, 1240), // pmuldq
    [MAP_0F38][0x29] = LIST(BY_PREFIX, 1240), // pcmpeqq
    [MAP_0F38][0x2a] = LIST(BY_PREFIX, 1800), // movntdqa
    [MAP_0F38][0x2b] = LIST(BY_PREFIX, 1240), // packusdw
    [MAP_0F38][0x30] = LIST(BY_PREFIX, 1774), // pmovzxbw
    [MAP_0F38][0x31] = LIST(BY_PREFIX, 1784), // pmovzxbd
    [MAP_0F38][0x32] = LIST(BY_PREFIX, 1794), // pmovzxbq
    [MAP_0F38][0x33] = LIST(BY_PREFIX, 1774), // pmovzxwd
    [MAP_0F38][0x34] = LIST(BY_PREFIX, 1784), // pmovzxwq
    [MAP_0F38][0x35] = LIST(BY_PREFIX, 1774), // pmovzxdq
    [MAP_0F38][0x37] = LIST(BY_PREFIX, 1240), // pcmpgtq
    [MAP_0F38][0x38] = LIST(BY_PREFIX, 1240), // pminsb
    [MAP_0F38][0x39] = LIST(BY_PREFIX, 1240), // pminsd
    [MAP_0F38][0x3a] = LIST(BY_PREFIX, 1240), // pminuw
    [MAP_0F38][0x3b] = LIST(BY_PREFIX, 1240), // pminud
    [MAP_0F38][0x3c] = LIST(BY_PREFIX, 1240), // pmaxsb
    [MAP_0F38][0x3d] = LIST(BY_PREFIX, 1240), // pmaxsd
    [MAP_0F38][0x3e] = LIST(BY_PREFIX, 1240), // pmaxuw
    [MAP_0F38][0x3f] = LIST(BY_PREFIX, 1240), // pmaxud
    [MAP_0F38][0x40] = LIST(BY_PREFIX, 1240), // pmulld
    [MAP_0F38][0x41] = LIST(BY_PREFIX, 1240), // phminposuw
    [MAP_0F38][0xc8] = LIST(BY_PREFIX, 1806), // sha1nexte
    [MAP_0F38][0xc9] = LIST(BY_PREFIX, 1806), // sha1msg1
    [MAP_0F38][0xca] = LIST(BY_PREFIX, 1806), // sha1msg2
    [MAP_0F38][0xcb] = LIST(BY_PREFIX, 1806), // sha256rnds2
    [MAP_0F38][0xcc] = LIST(BY_PREFIX, 1806), // sha256msg1
    [MAP_0F38][0xcd] = LIST(BY_PREFIX, 1806), // sha256msg2
    [MAP_0F38][0xcf] = LIST(BY_PREFIX, 1810), // gf2p8mulb
    [MAP_0F38][0xdb] = LIST(BY_PREFIX, 1810), // aesimc
    [MAP_0F38][0xdc] = LIST(BY_PREFIX, 1810), // aesenc
    [MAP_0F38][0xdd] = LIST(BY_PREFIX, 1810), // aesenclast
    [MAP_0F38][0xde] = LIST(BY_PREFIX, 1810), // aesdec
    [MAP_0F38][0xdf] = LIST(BY_PREFIX, 1810), // aesdeclast
    [MAP_0F38][0xf0] = LIST(BY_PREFIX, 1818), // crc32 movbe
    [MAP_0F38][0xf1] = LIST(BY_PREFIX, 1830), // crc32 movbe
    [MAP_0F38][0xf6] = LIST(BY_PREFIX, 1850), // adcx adox
    [MAP_0F3A][0x08] = LIST(BY_PREFIX, 1864), // roundps
    [MAP_0F3A][0x09] = LIST(BY_PREFIX, 1864), // roundpd
    [MAP_0F3A][0x0a] = LIST(BY_PREFIX, 1874), // roundss
    [MAP_0F3A][0x0b] = LIST(BY_PREFIX, 1884), // roundsd
    [MAP_0F3A][0x0c] = LIST(BY_PREFIX, 1890), // blendps
    [MAP_0F3A][0x0d] = LIST(BY_PREFIX, 1890), // blendpd
    [MAP_0F3A][0x0e] = LIST(BY_PREFIX, 1890), // pblendw
    [MAP_0F3A][0x0f] = LIST(BY_PREFIX, 1894), // palignr
    [MAP_0F3A][0x14] = LIST(BY_PREFIX, 1908), // pextrb
    [MAP_0F3A][0x15] = LIST(BY_PREFIX, 1918), // pextrw
    [MAP_0F3A][0x16] = LIST(BY_PREFIX, 1928), // pextrd pextrq
    [MAP_0F3A][0x17] = LIST(BY_PREFIX, 1938), // extractps
    [MAP_0F3A][0x20] = LIST(BY_PREFIX, 1952), // pinsrb
    [MAP_0F3A][0x21] = LIST(BY_PREFIX, 1958), // insertps
    [MAP_0F3A][0x22] = LIST(BY_PREFIX, 1968), // pinsrd pinsrq
    [MAP_0F3A][0x40] = LIST(BY_PREFIX, 1864), // dpps
    [MAP_0F3A][0x41] = LIST(BY_PREFIX, 1864), // dppd
    [MAP_0F3A][0x42] = LIST(BY_PREFIX, 1890), // mpsadbw
    [MAP_0F3A][0x44] = LIST(BY_PREFIX, 1864), // pclmulqdq
    [MAP_0F3A][0x60] = LIST(BY_PREFIX, 1982), // pcmpestrm
    [MAP_0F3A][0x61] = LIST(BY_PREFIX, 1996), // pcmpestri
    [MAP_0F3A][0x62] = LIST(BY_PREFIX, 2010), // pcmpistrm
    [MAP_0F3A][0x63] = LIST(BY_PREFIX, 2024), // pcmpistri
    [MAP_0F3A][0xcc] = LIST(BY_PREFIX, 2038), // sha1rnds4
    [MAP_0F3A][0xce] = LIST(BY_PREFIX, 1864), // gf2p8affineqb
    [MAP_0F3A][0xcf] = LIST(BY_PREFIX, 1864), // gf2p8affineinvqb
    [MAP_0F3A][0xdf] = LIST(BY_PREFIX, 1864), // aeskeygenassist
    [MAP_VEX_0F][0x10] = LIST(BY_PREFIX, 2050), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x11] = LIST(BY_PREFIX, 2062), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x12] = LIST(BY_PREFIX, 2078), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_VEX_0F][0x13] = LIST(BY_PREFIX, 2084), // vmovlpd vmovlps
    [MAP_VEX_0F][0x14] = LIST(BY_PREFIX, 2092), // vunpcklpd vunpcklps
    [MAP_VEX_0F][0x15] = LIST(BY_PREFIX, 2092), // vunpckhpd vunpckhps
    [MAP_VEX_0F][0x16] = LIST(BY_PREFIX, 2096), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_VEX_0F][0x17] = LIST(BY_PREFIX, 2084), // vmovhpd vmovhps
    [MAP_VEX_0F][0x28] = LIST(BY_PREFIX, 2100), // vmovapd vmovaps
    [MAP_VEX_0F][0x29] = LIST(BY_PREFIX, 2104), // vmovapd vmovaps
    [MAP_VEX_0F][0x2a] = LIST(BY_PREFIX, 2112), // vcvtsi2sd vcvtsi2ss
    [MAP_VEX_0F][0x2b] = LIST(BY_PREFIX, 2118), // vmovntpd vmovntps
    [MAP_VEX_0F][0x2c] = LIST(BY_PREFIX, 2122), // vcvttsd2si vcvttss2si
    [MAP_VEX_0F][0x2d] = LIST(BY_PREFIX, 2122), // vcvtsd2si vcvtss2si
    [MAP_VEX_0F][0x2e] = LIST(BY_PREFIX, 2130), // vucomisd vucomiss
    [MAP_VEX_0F][0x2f] = LIST(BY_PREFIX, 2130), // vcomisd vcomiss
    [MAP_VEX_0F][0x41] = LIST(BY_PREFIX, 2138), // kandb kandd kandq kandw
    [MAP_VEX_0F][0x42] = LIST(BY_PREFIX, 2138), // kandnb kandnd kandnq kandnw
    [MAP_VEX_0F][0x44] = LIST(BY_PREFIX, 2146), // knotb knotd knotq knotw
    [MAP_VEX_0F][0x45] = LIST(BY_PREFIX, 2138), // korb kord korq korw
    [MAP_VEX_0F][0x46] = LIST(BY_PREFIX, 2138), // kxnorb kxnord kxnorq kxnorw
    [MAP_VEX_0F][0x47] = LIST(BY_PREFIX, 2138), // kxorb kxord kxorq kxorw
    [MAP_VEX_0F][0x4a] = LIST(BY_PREFIX, 2138), // kaddb kaddd kaddq kaddw
    [MAP_VEX_0F][0x4b] = LIST(BY_PREFIX, 2154), // kunpckbw kunpckdq kunpckwd
    [MAP_VEX_0F][0x50] = LIST(BY_PREFIX, 1168), // vmovmskpd vmovmskps
    [MAP_VEX_0F][0x51] = LIST(BY_PREFIX, 2164), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_VEX_0F][0x52] = LIST(BY_PREFIX, 2170), // vrsqrtps vrsqrtss
    [MAP_VEX_0F][0x53] = LIST(BY_PREFIX, 2170), // vrcpps vrcpss
    [MAP_VEX_0F][0x54] = LIST(BY_PREFIX, 2092), // vandpd vandps
    [MAP_VEX_0F][0x55] = LIST(BY_PREFIX, 2092), // vandnpd vandnps
    [MAP_VEX_0F][0x56] = LIST(BY_PREFIX, 2092), // vorpd vorps
    [MAP_VEX_0F][0x57] = LIST(BY_PREFIX, 2092), // vxorpd vxorps
    [MAP_VEX_0F][0x58] = LIST(BY_PREFIX, 2176), // vaddpd vaddps vaddsd vaddss
    [MAP_VEX_0F][0x59] = LIST(BY_PREFIX, 2176), // vmulpd vmulps vmulsd vmulss
    [MAP_VEX_0F][0x5a] = LIST(BY_PREFIX, 2184), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_VEX_0F][0x5b] = LIST(BY_PREFIX, 2188), // vcvtdq2ps vcvtps2dq vcvttps2dq
    [MAP_VEX_0F][0x5c] = LIST(BY_PREFIX, 2176), // vsubpd vsubps vsubsd vsubss
    [MAP_VEX_0F][0x5d] = LIST(BY_PREFIX, 2176), // vminpd vminps vminsd vminss
    [MAP_VEX_0F][0x5e] = LIST(BY_PREFIX, 2176), // vdivpd vdivps vdivsd vdivss
    [MAP_VEX_0F][0x5f] = LIST(BY_PREFIX, 2176), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_VEX_0F][0x60] = LIST(BY_PREFIX, 2192), // vpunpcklbw
    [MAP_VEX_0F][0x61] = LIST(BY_PREFIX, 2192), // vpunpcklwd
    [MAP_VEX_0F][0x62] = LIST(BY_PREFIX, 2192), // vpunpckldq
    [MAP_VEX_0F][0x63] = LIST(BY_PREFIX, 2192), // vpacksswb
    [MAP_VEX_0F][0x64] = LIST(BY_PREFIX, 2192), // vpcmpgtb
    [MAP_VEX_0F][0x65] = LIST(BY_PREFIX, 2192), // vpcmpgtw
    [MAP_VEX_0F][0x66] = LIST(BY_PREFIX, 2192), // vpcmpgtd
    [MAP_VEX_0F][0x67] = LIST(BY_PREFIX, 2192), // vpackuswb
    [MAP_VEX_0F][0x68] = LIST(BY_PREFIX, 2192), // vpunpckhbw
    [MAP_VEX_0F][0x69] = LIST(BY_PREFIX, 2192), // vpunpckhwd
    [MAP_VEX_0F][0x6a] = LIST(BY_PREFIX, 2192), // vpunpckhdq
    [MAP_VEX_0F][0x6b] = LIST(BY_PREFIX, 2192), // vpackssdw
    [MAP_VEX_0F][0x6c] = LIST(BY_PREFIX, 2192), // vpunpcklqdq
    [MAP_VEX_0F][0x6d] = LIST(BY_PREFIX, 2192), // vpunpckhqdq
    [MAP_VEX_0F][0x6e] = LIST(BY_PREFIX, 2206), // vmovd vmovq
    [MAP_VEX_0F][0x6f] = LIST(BY_PREFIX, 2210), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x70] = LIST(BY_PREFIX, 2218), // vpshufd vpshufhw vpshuflw
    [MAP_VEX_0F][0x71] = LIST(BY_PREFIX, 2232), // vpsllw vpsraw vpsrlw
    [MAP_VEX_0F][0x72] = LIST(BY_PREFIX, 2232), // vpslld vpsrad vpsrld
    [MAP_VEX_0F][0x73] = LIST(BY_PREFIX, 2246), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_VEX_0F][0x74] = LIST(BY_PREFIX, 2192), // vpcmpeqb
    [MAP_VEX_0F][0x75] = LIST(BY_PREFIX, 2192), // vpcmpeqw
    [MAP_VEX_0F][0x76] = LIST(BY_PREFIX, 2192), // vpcmpeqd
    [MAP_VEX_0F][0x77] = LIST(BY_PREFIX, 2250), // vzeroall vzeroupper
    [MAP_VEX_0F][0x7c] = LIST(BY_PREFIX, 2254), // vhaddpd vhaddps
    [MAP_VEX_0F][0x7d] = LIST(BY_PREFIX, 2254), // vhsubpd vhsubps
    [MAP_VEX_0F][0x7e] = LIST(BY_PREFIX, 2266), // vmovd vmovq
    [MAP_VEX_0F][0x7f] = LIST(BY_PREFIX, 2270), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x90] = LIST(BY_PREFIX, 2290), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x91] = LIST(BY_PREFIX, 2310), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x92] = LIST(BY_PREFIX, 2322), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x93] = LIST(BY_PREFIX, 2334), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x98] = LIST(BY_PREFIX, 2342), // kortestb kortestd kortestq kortestw
    [MAP_VEX_0F][0x99] = LIST(BY_PREFIX, 2342), // ktestb ktestd ktestq ktestw
    [MAP_VEX_0F][0xae] = LIST(BY_PREFIX, 2356), // vldmxcsr vstmxcsr
    [MAP_VEX_0F][0xc2] = LIST(BY_PREFIX, 2368), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_VEX_0F][0xc4] = LIST(BY_PREFIX, 2378), // vpinsrw
    [MAP_VEX_0F][0xc5] = LIST(BY_PREFIX, 2386), // vpextrw
    [MAP_VEX_0F][0xc6] = LIST(BY_PREFIX, 2392), // vshufpd vshufps
    [MAP_VEX_0F][0xd0] = LIST(BY_PREFIX, 2254), // vaddsubpd vaddsubps
    [MAP_VEX_0F][0xd1] = LIST(BY_PREFIX, 2398), // vpsrlw
    [MAP_VEX_0F][0xd2] = LIST(BY_PREFIX, 2398), // vpsrld
    [MAP_VEX_0F][0xd3] = LIST(BY_PREFIX, 2398), // vpsrlq
    [MAP_VEX_0F][0xd4] = LIST(BY_PREFIX, 2192), // vpaddq
    [MAP_VEX_0F][0xd5] = LIST(BY_PREFIX, 2192), // vpmullw
    [MAP_VEX_0F][0xd6] = LIST(BY_PREFIX, 2404), // vmovq
    [MAP_VEX_0F][0xd7] = LIST(BY_PREFIX, 2408), // vpmovmskb
    [MAP_VEX_0F][0xd8] = LIST(BY_PREFIX, 2192), // vpsubusb
    [MAP_VEX_0F][0xd9] = LIST(BY_PREFIX, 2192), // vpsubusw
    [MAP_VEX_0F][0xda] = LIST(BY_PREFIX, 2192), // vpminub
    [MAP_VEX_0F][0xdb] = LIST(BY_PREFIX, 2192), // vpand
    [MAP_VEX_0F][0xdc] = LIST(BY_PREFIX, 2192), // vpaddusb
    [MAP_VEX_0F][0xdd] = LIST(BY_PREFIX, 2192), // vpaddusw
    [MAP_VEX_0F][0xde] = LIST(BY_PREFIX, 2192), // vpmaxub
    [MAP_VEX_0F][0xdf] = LIST(BY_PREFIX, 2192), // vpandn
    [MAP_VEX_0F][0xe0] = LIST(BY_PREFIX, 2192), // vpavgb
    [MAP_VEX_0F][0xe1] = LIST(BY_PREFIX, 2398), // vpsraw
    [MAP_VEX_0F][0xe2] = LIST(BY_PREFIX, 2398), // vpsrad
    [MAP_VEX_0F][0xe3] = LIST(BY_PREFIX, 2192), // vpavgw
    [MAP_VEX_0F][0xe4] = LIST(BY_PREFIX, 2192), // vpmulhuw
    [MAP_VEX_0F][0xe5] = LIST(BY_PREFIX, 2192), // vpmulhw
    [MAP_VEX_0F][0xe6] = LIST(BY_PREFIX, 2414), // vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [MAP_VEX_0F][0xe7] = LIST(BY_PREFIX, 2418), // vmovntdq
    [MAP_VEX_0F][0xe8] = LIST(BY_PREFIX, 2192), // vpsubsb
    [MAP_VEX_0F][0xe9] = LIST(BY_PREFIX, 2192), // vpsubsw
    [MAP_VEX_0F][0xea] = LIST(BY_PREFIX, 2192), // vpminsw
    [MAP_VEX_0F][0xeb] = LIST(BY_PREFIX, 2192), // vpor
    [MAP_VEX_0F][0xec] = LIST(BY_PREFIX, 2192), // vpaddsb
    [MAP_VEX_0F][0xed] = LIST(BY_PREFIX, 2192), // vpaddsw
    [MAP_VEX_0F][0xee] = LIST(BY_PREFIX, 2192), // vpmaxsw
    [MAP_VEX_0F][0xef] = LIST(BY_PREFIX, 2192), // vpxor
    [MAP_VEX_0F][0xf0] = LIST(BY_PREFIX, 2424), // vlddqu
    [MAP_VEX_0F][0xf1] = LIST(BY_PREFIX, 2398), // vpsllw
    [MAP_VEX_0F][0xf2] = LIST(BY_PREFIX, 2398), // vpslld
    [MAP_VEX_0F][0xf3] = LIST(BY_PREFIX, 2398), // vpsllq
    [MAP_VEX_0F][0xf4] = LIST(BY_PREFIX, 2192), // vpmuludq
    [MAP_VEX_0F][0xf5] = LIST(BY_PREFIX, 2192), // vpmaddwd
    [MAP_VEX_0F][0xf6] = LIST(BY_PREFIX, 2192), // vpsadbw
    [MAP_VEX_0F][0xf7] = LIST(BY_PREFIX, 2432), // vmaskmovdqu
    [MAP_VEX_0F][0xf8] = LIST(BY_PREFIX, 2192), // vpsubb
    [MAP_VEX_0F][0xf9] = LIST(BY_PREFIX, 2192), // vpsubw
    [MAP_VEX_0F][0xfa] = LIST(BY_PREFIX, 2192), // vpsubd
    [MAP_VEX_0F][0xfb] = LIST(BY_PREFIX, 2192), // vpsubq
    [MAP_VEX_0F][0xfc] = LIST(BY_PREFIX, 2192), // vpaddb
    [MAP_VEX_0F][0xfd] = LIST(BY_PREFIX, 2192), // vpaddw
    [MAP_VEX_0F][0xfe] = LIST(BY_PREFIX, 2192), // vpaddd
    [MAP_VEX_0F38][0x00] = LIST(BY_PREFIX, 2192), // vpshufb
    [MAP_VEX_0F38][0x01] = LIST(BY_PREFIX, 2192), // vphaddw
    [MAP_VEX_0F38][0x02] = LIST(BY_PREFIX, 2192), // vphaddd
    [MAP_VEX_0F38][0x03] = LIST(BY_PREFIX, 2192), // vphaddsw
    [MAP_VEX_0F38][0x04] = LIST(BY_PREFIX, 2192), // vpmaddubsw
    [MAP_VEX_0F38][0x05] = LIST(BY_PREFIX, 2192), // vphsubw
    [MAP_VEX_0F38][0x06] = LIST(BY_PREFIX, 2192), // vphsubd
    [MAP_VEX_0F38][0x07] = LIST(BY_PREFIX, 2192), // vphsubsw
    [MAP_VEX_0F38][0x08] = LIST(BY_PREFIX, 2192), // vpsignb
    [MAP_VEX_0F38][0x09] = LIST(BY_PREFIX, 2192), // vpsignw
    [MAP_VEX_0F38][0x0a] = LIST(BY_PREFIX, 2192), // vpsignd
    [MAP_VEX_0F38][0x0b] = LIST(BY_PREFIX, 2192), // vpmulhrsw
    [MAP_VEX_0F38][0x0c] = LIST(BY_PREFIX, 2440), // vpermilps
    [MAP_VEX_0F38][0x0d] = LIST(BY_PREFIX, 2440), // vpermilpd
    [MAP_VEX_0F38][0x0e] = LIST(BY_PREFIX, 2452), // vtestps
    [MAP_VEX_0F38][0x0f] = LIST(BY_PREFIX, 2452), // vtestpd
    [MAP_VEX_0F38][0x13] = LIST(BY_PREFIX, 2462), // vcvtph2ps
    [MAP_VEX_0F38][0x16] = LIST(BY_PREFIX, 2476), // vpermps
    [MAP_VEX_0F38][0x17] = LIST(BY_PREFIX, 2482), // vptest
    [MAP_VEX_0F38][0x18] = LIST(BY_PREFIX, 2488), // vbroadcastss
    [MAP_VEX_0F38][0x19] = LIST(BY_PREFIX, 2502), // vbroadcastsd
    [MAP_VEX_0F38][0x1a] = LIST(BY_PREFIX, 2512), // vbroadcastf128
    [MAP_VEX_0F38][0x1c] = LIST(BY_PREFIX, 2516), // vpabsb
    [MAP_VEX_0F38][0x1d] = LIST(BY_PREFIX, 2516), // vpabsw
    [MAP_VEX_0F38][0x1e] = LIST(BY_PREFIX, 2516), // vpabsd
    [MAP_VEX_0F38][0x20] = LIST(BY_PREFIX, 2520), // vpmovsxbw
    [MAP_VEX_0F38][0x21] = LIST(BY_PREFIX, 2528), // vpmovsxbd
    [MAP_VEX_0F38][0x22] = LIST(BY_PREFIX, 2536), // vpmovsxbq
    [MAP_VEX_0F38][0x23] = LIST(BY_PREFIX, 2520), // vpmovsxwd
    [MAP_VEX_0F38][0x24] = LIST(BY_PREFIX, 2528), // vpmovsxwq
    [MAP_VEX_0F38][0x25] = LIST(BY_PREFIX, 2520), // vpmovsxdq
    [MAP_VEX_0F38][0x28] = LIST(BY_PREFIX, 2192), // vpmuldq
    [MAP_VEX_0F38][0x29] = LIST(BY_PREFIX, 2192), // vpcmpeqq
    [MAP_VEX_0F38][0x2a] = LIST(BY_PREFIX, 2540), // vmovntdqa
    [MAP_VEX_0F38][0x2b] = LIST(BY_PREFIX, 2192), // vpackusdw
    [MAP_VEX_0F38][0x2c] = LIST(BY_PREFIX, 2546), // vmaskmovps
    [MAP_VEX_0F38][0x2d] = LIST(BY_PREFIX, 2546), // vmaskmovpd
    [MAP_VEX_0F38][0x2e] = LIST(BY_PREFIX, 2556), // vmaskmovps
    [MAP_VEX_0F38][0x2f] = LIST(BY_PREFIX, 2556), // vmaskmovpd
    [MAP_VEX_0F38][0x30] = LIST(BY_PREFIX, 2520), // vpmovzxbw
    [MAP_VEX_0F38][0x31] = LIST(BY_PREFIX, 2528), // vpmovzxbd
    [MAP_VEX_0F38][0x32] = LIST(BY_PREFIX, 2536), // vpmovzxbq
    [MAP_VEX_0F38][0x33] = LIST(BY_PREFIX, 2520), // vpmovzxwd
    [MAP_VEX_0F38][0x34] = LIST(BY_PREFIX, 2528), // vpmovzxwq
    [MAP_VEX_0F38][0x35] = LIST(BY_PREFIX, 2520), // vpmovzxdq
    [MAP_VEX_0F38][0x36] = LIST(BY_PREFIX, 2476), // vpermd
    [MAP_VEX_0F38][0x37] = LIST(BY_PREFIX, 2192), // vpcmpgtq
    [MAP_VEX_0F38][0x38] = LIST(BY_PREFIX, 2192), // vpminsb
    [MAP_VEX_0F38][0x39] = LIST(BY_PREFIX, 2192), // vpminsd
    [MAP_VEX_0F38][0x3a] = LIST(BY_PREFIX, 2192), // vpminuw
    [MAP_VEX_0F38][0x3b] = LIST(BY_PREFIX, 2192), // vpminud
    [MAP_VEX_0F38][0x3c] = LIST(BY_PREFIX, 2192), // vpmaxsb
    [MAP_VEX_0F38][0x3d] = LIST(BY_PREFIX, 2192), // vpmaxsd
    [MAP_VEX_0F38][0x3e] = LIST(BY_PREFIX, 2192), // vpmaxuw
    [MAP_VEX_0F38][0x3f] = LIST(BY_PREFIX, 2192), // vpmaxud
    [MAP_VEX_0F38][0x40] = LIST(BY_PREFIX, 2192), // vpmulld
    [MAP_VEX_0F38][0x41] = LIST(BY_PREFIX, 2562), // vphminposuw
    [MAP_VEX_0F38][0x45] = LIST(BY_PREFIX, 2192), // vpsrlvd vpsrlvq
    [MAP_VEX_0F38][0x46] = LIST(BY_PREFIX, 2440), // vpsravd
    [MAP_VEX_0F38][0x47] = LIST(BY_PREFIX, 2192), // vpsllvd vpsllvq
    [MAP_VEX_0F38][0x50] = LIST(BY_PREFIX, 2570), // vpdpbusd
    [MAP_VEX_0F38][0x51] = LIST(BY_PREFIX, 2570), // vpdpbusds
    [MAP_VEX_0F38][0x52] = LIST(BY_PREFIX, 2570), // vpdpwssd
    [MAP_VEX_0F38][0x53] = LIST(BY_PREFIX, 2570), // vpdpwssds
    [MAP_VEX_0F38][0x58] = LIST(BY_PREFIX, 2488), // vpbroadcastd
    [MAP_VEX_0F38][0x59] = LIST(BY_PREFIX, 2576), // vpbroadcastq
    [MAP_VEX_0F38][0x5a] = LIST(BY_PREFIX, 2512), // vbroadcasti128
    [MAP_VEX_0F38][0x78] = LIST(BY_PREFIX, 2584), // vpbroadcastb
    [MAP_VEX_0F38][0x79] = LIST(BY_PREFIX, 2592), // vpbroadcastw
    [MAP_VEX_0F38][0x8c] = LIST(BY_PREFIX, 2596), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x8e] = LIST(BY_PREFIX, 2600), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x90] = LIST(BY_PREFIX, 2608), // vpgatherdd vpgatherdq
    [MAP_VEX_0F38][0x91] = LIST(BY_PREFIX, 2608), // vpgatherqd vpgatherqq
    [MAP_VEX_0F38][0x92] = LIST(BY_PREFIX, 2608), // vgatherdpd vgatherdps
    [MAP_VEX_0F38][0x93] = LIST(BY_PREFIX, 2608), // vgatherqpd vgatherqps
    [MAP_VEX_0F38][0x96] = LIST(BY_PREFIX, 2612), // vfmaddsub132pd vfmaddsub132ps
    [MAP_VEX_0F38][0x97] = LIST(BY_PREFIX, 2612), // vfmsubadd132pd vfmsubadd132ps
    [MAP_VEX_0F38][0x98] = LIST(BY_PREFIX, 2612), // vfmadd132pd vfmadd132ps
    [MAP_VEX_0F38][0x99] = LIST(BY_PREFIX, 2618), // vfmadd132sd vfmadd132ss
    [MAP_VEX_0F38][0x9a] = LIST(BY_PREFIX, 2612), // vfmsub132pd vfmsub132ps
    [MAP_VEX_0F38][0x9b] = LIST(BY_PREFIX, 2618), // vfmsub132sd vfmsub132ss
    [MAP_VEX_0F38][0x9c] = LIST(BY_PREFIX, 2612), // vfnmadd132pd vfnmadd132ps
    [MAP_VEX_0F38][0x9d] = LIST(BY_PREFIX, 2618), // vfnmadd132sd vfnmadd132ss
    [MAP_VEX_0F38][0x9e] = LIST(BY_PREFIX, 2612), // vfnmsub132pd vfnmsub132ps
    [MAP_VEX_0F38][0x9f] = LIST(BY_PREFIX, 2618), // vfnmsub132sd vfnmsub132ss
    [MAP_VEX_0F38][0xa6] = LIST(BY_PREFIX, 2612), // vfmaddsub213pd vfmaddsub213ps
    [MAP_VEX_0F38][0xa7] = LIST(BY_PREFIX, 2612), // vfmsubadd213pd vfmsubadd213ps
    [MAP_VEX_0F38][0xa8] = LIST(BY_PREFIX, 2612), // vfmadd213pd vfmadd213ps
    [MAP_VEX_0F38][0xa9] = LIST(BY_PREFIX, 2618), // vfmadd213sd vfmadd213ss
    [MAP_VEX_0F38][0xaa] = LIST(BY_PREFIX, 2612), // vfmsub213pd vfmsub213ps
    [MAP_VEX_0F38][0xab] = LIST(BY_PREFIX, 2618), // vfmsub213sd vfmsub213ss
    [MAP_VEX_0F38][0xac] = LIST(BY_PREFIX, 2612), // vfnmadd213pd vfnmadd213ps
    [MAP_VEX_0F38][0xad] = LIST(BY_PREFIX, 2618), // vfnmadd213sd vfnmadd213ss
    [MAP_VEX_0F38][0xae] = LIST(BY_PREFIX, 2612), // vfnmsub213pd vfnmsub213ps
    [MAP_VEX_0F38][0xaf] = LIST(BY_PREFIX, 2618), // vfnmsub213sd vfnmsub213ss
    [MAP_VEX_0F38][0xb6] = LIST(BY_PREFIX, 2612), // vfmaddsub231pd vfmaddsub231ps
    [MAP_VEX_0F38][0xb7] = LIST(BY_PREFIX, 2612), // vfmsubadd231pd vfmsubadd231ps
    [MAP_VEX_0F38][0xb8] = LIST(BY_PREFIX, 2612), // vfmadd231pd vfmadd231ps
    [MAP_VEX_0F38][0xb9] = LIST(BY_PREFIX, 2618), // vfmadd231sd vfmadd231ss
    [MAP_VEX_0F38][0xba] = LIST(BY_PREFIX, 2612), // vfmsub231pd vfmsub231ps
    [MAP_VEX_0F38][0xbb] = LIST(BY_PREFIX, 2618), // vfmsub231sd vfmsub231ss
    [MAP_VEX_0F38][0xbc] = LIST(BY_PREFIX, 2612), // vfnmadd231pd vfnmadd231ps
    [MAP_VEX_0F38][0xbd] = LIST(BY_PREFIX, 2618), // vfnmadd231sd vfnmadd231ss
    [MAP_VEX_0F38][0xbe] = LIST(BY_PREFIX, 2612), // vfnmsub231pd vfnmsub231ps
    [MAP_VEX_0F38][0xbf] = LIST(BY_PREFIX, 2618), // vfnmsub231sd vfnmsub231ss
    [MAP_VEX_0F38][0xcf] = LIST(BY_PREFIX, 2570), // vgf2p8mulb
    [MAP_VEX_0F38][0xdb] = LIST(BY_PREFIX, 2624), // vaesimc
    [MAP_VEX_0F38][0xdc] = LIST(BY_PREFIX, 2612), // vaesenc
    [MAP_VEX_0F38][0xdd] = LIST(BY_PREFIX, 2612), // vaesenclast
    [MAP_VEX_0F38][0xde] = LIST(BY_PREFIX, 2612), // vaesdec
    [MAP_VEX_0F38][0xdf] = LIST(BY_PREFIX, 2612), // vaesdeclast
    [MAP_VEX_0F38][0xf2] = LIST(BY_PREFIX, 2638), // andn
    [MAP_VEX_0F38][0xf3] = LIST(BY_PREFIX, 2668), // blsi blsmsk blsr
    [MAP_VEX_0F38][0xf5] = LIST(BY_PREFIX, 2682), // bzhi pdep pext
    [MAP_VEX_0F38][0xf6] = LIST(BY_PREFIX, 2696), // mulx
    [MAP_VEX_0F38][0xf7] = LIST(BY_PREFIX, 2710), // bextr sarx shlx shrx
    [MAP_VEX_0F3A][0x00] = LIST(BY_PREFIX, 2724), // vpermq
    [MAP_VEX_0F3A][0x01] = LIST(BY_PREFIX, 2724), // vpermpd
    [MAP_VEX_0F3A][0x02] = LIST(BY_PREFIX, 2734), // vpblendd
    [MAP_VEX_0F3A][0x04] = LIST(BY_PREFIX, 2744), // vpermilps
    [MAP_VEX_0F3A][0x05] = LIST(BY_PREFIX, 2744), // vpermilpd
    [MAP_VEX_0F3A][0x06] = LIST(BY_PREFIX, 2758), // vperm2f128
    [MAP_VEX_0F3A][0x08] = LIST(BY_PREFIX, 2764), // vroundps
    [MAP_VEX_0F3A][0x09] = LIST(BY_PREFIX, 2764), // vroundpd
    [MAP_VEX_0F3A][0x0a] = LIST(BY_PREFIX, 2768), // vroundss
    [MAP_VEX_0F3A][0x0b] = LIST(BY_PREFIX, 2772), // vroundsd
    [MAP_VEX_0F3A][0x0c] = LIST(BY_PREFIX, 2776), // vblendps
    [MAP_VEX_0F3A][0x0d] = LIST(BY_PREFIX, 2776), // vblendpd
    [MAP_VEX_0F3A][0x0e] = LIST(BY_PREFIX, 2776), // vpblendw
    [MAP_VEX_0F3A][0x0f] = LIST(BY_PREFIX, 2776), // vpalignr
    [MAP_VEX_0F3A][0x14] = LIST(BY_PREFIX, 2786), // vpextrb
    [MAP_VEX_0F3A][0x15] = LIST(BY_PREFIX, 2794), // vpextrw
    [MAP_VEX_0F3A][0x16] = LIST(BY_PREFIX, 2806), // vpextrd vpextrq
    [MAP_VEX_0F3A][0x17] = LIST(BY_PREFIX, 2812), // vextractps
    [MAP_VEX_0F3A][0x18] = LIST(BY_PREFIX, 2822), // vinsertf128
    [MAP_VEX_0F3A][0x19] = LIST(BY_PREFIX, 2834), // vextractf128
    [MAP_VEX_0F3A][0x1d] = LIST(BY_PREFIX, 2846), // vcvtps2ph
    [MAP_VEX_0F3A][0x20] = LIST(BY_PREFIX, 2854), // vpinsrb
    [MAP_VEX_0F3A][0x21] = LIST(BY_PREFIX, 2862), // vinsertps
    [MAP_VEX_0F3A][0x22] = LIST(BY_PREFIX, 2872), // vpinsrd vpinsrq
    [MAP_VEX_0F3A][0x30] = LIST(BY_PREFIX, 2880), // kshiftrb kshiftrw
    [MAP_VEX_0F3A][0x31] = LIST(BY_PREFIX, 2880), // kshiftrd kshiftrq
    [MAP_VEX_0F3A][0x32] = LIST(BY_PREFIX, 2880), // kshiftlb kshiftlw
    [MAP_VEX_0F3A][0x33] = LIST(BY_PREFIX, 2880), // kshiftld kshiftlq
    [MAP_VEX_0F3A][0x38] = LIST(BY_PREFIX, 2822), // vinserti128
    [MAP_VEX_0F3A][0x39] = LIST(BY_PREFIX, 2834), // vextracti128
    [MAP_VEX_0F3A][0x40] = LIST(BY_PREFIX, 2884), // vdpps
    [MAP_VEX_0F3A][0x41] = LIST(BY_PREFIX, 2894), // vdppd
    [MAP_VEX_0F3A][0x42] = LIST(BY_PREFIX, 2776), // vmpsadbw
    [MAP_VEX_0F3A][0x44] = LIST(BY_PREFIX, 2884), // vpclmulqdq
    [MAP_VEX_0F3A][0x46] = LIST(BY_PREFIX, 2758), // vperm2i128
    [MAP_VEX_0F3A][0x4a] = LIST(BY_PREFIX, 2734), // vblendvps
    [MAP_VEX_0F3A][0x4b] = LIST(BY_PREFIX, 2734), // vblendvpd
    [MAP_VEX_0F3A][0x4c] = LIST(BY_PREFIX, 2734), // vpblendvb
    [MAP_VEX_0F3A][0x5c] = LIST(BY_PREFIX, 2884), // vfmaddsubps
    [MAP_VEX_0F3A][0x5d] = LIST(BY_PREFIX, 2884), // vfmaddsubpd
    [MAP_VEX_0F3A][0x5e] = LIST(BY_PREFIX, 2884), // vfmsubaddps
    [MAP_VEX_0F3A][0x5f] = LIST(BY_PREFIX, 2884), // vfmsubaddpd
    [MAP_VEX_0F3A][0x60] = LIST(BY_PREFIX, 2904), // vpcmpestrm
    [MAP_VEX_0F3A][0x61] = LIST(BY_PREFIX, 2914), // vpcmpestri
    [MAP_VEX_0F3A][0x62] = LIST(BY_PREFIX, 2924), // vpcmpistrm
    [MAP_VEX_0F3A][0x63] = LIST(BY_PREFIX, 2934), // vpcmpistri
    [MAP_VEX_0F3A][0x68] = LIST(BY_PREFIX, 2884), // vfmaddps
    [MAP_VEX_0F3A][0x69] = LIST(BY_PREFIX, 2884), // vfmaddpd
    [MAP_VEX_0F3A][0x6a] = LIST(BY_PREFIX, 2768), // vfmaddss
    [MAP_VEX_0F3A][0x6b] = LIST(BY_PREFIX, 2772), // vfmaddsd
    [MAP_VEX_0F3A][0x6c] = LIST(BY_PREFIX, 2884), // vfmsubps
    [MAP_VEX_0F3A][0x6d] = LIST(BY_PREFIX, 2884), // vfmsubpd
    [MAP_VEX_0F3A][0x6e] = LIST(BY_PREFIX, 2768), // vfmsubss
    [MAP_VEX_0F3A][0x6f] = LIST(BY_PREFIX, 2772), // vfmsubsd
    [MAP_VEX_0F3A][0x78] = LIST(BY_PREFIX, 2884), // vfnmaddps
    [MAP_VEX_0F3A][0x79] = LIST(BY_PREFIX, 2884), // vfnmaddpd
    [MAP_VEX_0F3A][0x7a] = LIST(BY_PREFIX, 2768), // vfnmaddss
    [MAP_VEX_0F3A][0x7b] = LIST(BY_PREFIX, 2772), // vfnmaddsd
    [MAP_VEX_0F3A][0x7c] = LIST(BY_PREFIX, 2884), // vfnmsubps
    [MAP_VEX_0F3A][0x7d] = LIST(BY_PREFIX, 2884), // vfnmsubpd
    [MAP_VEX_0F3A][0x7e] = LIST(BY_PREFIX, 2768), // vfnmsubss
    [MAP_VEX_0F3A][0x7f] = LIST(BY_PREFIX, 2772), // vfnmsubsd
    [MAP_VEX_0F3A][0xce] = LIST(BY_PREFIX, 2944), // vgf2p8affineqb
    [MAP_VEX_0F3A][0xcf] = LIST(BY_PREFIX, 2944), // vgf2p8affineinvqb
    [MAP_VEX_0F3A][0xdf] = LIST(BY_PREFIX, 2952), // vaeskeygenassist
    [MAP_VEX_0F3A][0xf0] = LIST(BY_PREFIX, 2966), // rorx
    [MAP_EVEX_0F][0x10] = LIST(BY_PREFIX, 3024), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x11] = LIST(BY_PREFIX, 3062), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x12] = LIST(BY_PREFIX, 3098), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_EVEX_0F][0x13] = LIST(BY_PREFIX, 3116), // vmovlpd vmovlps
    [MAP_EVEX_0F][0x14] = LIST(BY_PREFIX, 3144), // vunpcklpd vunpcklps
    [MAP_EVEX_0F][0x15] = LIST(BY_PREFIX, 3144), // vunpckhpd vunpckhps
    [MAP_EVEX_0F][0x16] = LIST(BY_PREFIX, 3148), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_EVEX_0F][0x17] = LIST(BY_PREFIX, 3116), // vmovhpd vmovhps
    [MAP_EVEX_0F][0x28] = LIST(BY_PREFIX, 3152), // vmovapd vmovaps
    [MAP_EVEX_0F][0x29] = LIST(BY_PREFIX, 3156), // vmovapd vmovaps
    [MAP_EVEX_0F][0x2a] = LIST(BY_PREFIX, 3174), // vcvtsi2sd vcvtsi2ss
    [MAP_EVEX_0F][0x2b] = LIST(BY_PREFIX, 3182), // vmovntpd vmovntps
    [MAP_EVEX_0F][0x2c] = LIST(BY_PREFIX, 3208), // vcvttsd2si vcvttss2si
    [MAP_EVEX_0F][0x2d] = LIST(BY_PREFIX, 3208), // vcvtsd2si vcvtss2si
    [MAP_EVEX_0F][0x2e] = LIST(BY_PREFIX, 3242), // vucomisd vucomiss
    [MAP_EVEX_0F][0x2f] = LIST(BY_PREFIX, 3242), // vcomisd vcomiss
    [MAP_EVEX_0F][0x51] = LIST(BY_PREFIX, 3278), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_EVEX_0F][0x54] = LIST(BY_PREFIX, 3144), // vandpd vandps
    [MAP_EVEX_0F][0x55] = LIST(BY_PREFIX, 3144), // vandnpd vandnps
    [MAP_EVEX_0F][0x56] = LIST(BY_PREFIX, 3144), // vorpd vorps
    [MAP_EVEX_0F][0x57] = LIST(BY_PREFIX, 3144), // vxorpd vxorps
    [MAP_EVEX_0F][0x58] = LIST(BY_PREFIX, 3286), // vaddpd vaddps vaddsd vaddss
    [MAP_EVEX_0F][0x59] = LIST(BY_PREFIX, 3286), // vmulpd vmulps vmulsd vmulss
    [MAP_EVEX_0F][0x5a] = LIST(BY_PREFIX, 3300), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_EVEX_0F][0x5b] = LIST(BY_PREFIX, 3308), // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [MAP_EVEX_0F][0x5c] = LIST(BY_PREFIX, 3286), // vsubpd vsubps vsubsd vsubss
    [MAP_EVEX_0F][0x5d] = LIST(BY_PREFIX, 3286), // vminpd vminps vminsd vminss
    [MAP_EVEX_0F][0x5e] = LIST(BY_PREFIX, 3286), // vdivpd vdivps vdivsd vdivss
    [MAP_EVEX_0F][0x5f] = LIST(BY_PREFIX, 3286), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_EVEX_0F][0x60] = LIST(BY_PREFIX, 3316), // vpunpcklbw
    [MAP_EVEX_0F][0x61] = LIST(BY_PREFIX, 3316), // vpunpcklwd
    [MAP_EVEX_0F][0x62] = LIST(BY_PREFIX, 3320), // vpunpckldq
    [MAP_EVEX_0F][0x63] = LIST(BY_PREFIX, 3316), // vpacksswb
    [MAP_EVEX_0F][0x64] = LIST(BY_PREFIX, 3316), // vpcmpgtb
    [MAP_EVEX_0F][0x65] = LIST(BY_PREFIX, 3316), // vpcmpgtw
    [MAP_EVEX_0F][0x66] = LIST(BY_PREFIX, 3320), // vpcmpgtd
    [MAP_EVEX_0F][0x67] = LIST(BY_PREFIX, 3316), // vpackuswb
    [MAP_EVEX_0F][0x68] = LIST(BY_PREFIX, 3316), // vpunpckhbw
    [MAP_EVEX_0F][0x69] = LIST(BY_PREFIX, 3316), // vpunpckhwd
    [MAP_EVEX_0F][0x6a] = LIST(BY_PREFIX, 3320), // vpunpckhdq
    [MAP_EVEX_0F][0x6b] = LIST(BY_PREFIX, 3320), // vpackssdw
    [MAP_EVEX_0F][0x6c] = LIST(BY_PREFIX, 3324), // vpunpcklqdq
    [MAP_EVEX_0F][0x6d] = LIST(BY_PREFIX, 3324), // vpunpckhqdq
    [MAP_EVEX_0F][0x6e] = LIST(BY_PREFIX, 3350), // vmovd vmovq
    [MAP_EVEX_0F][0x6f] = LIST(BY_PREFIX, 3356), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0x70] = LIST(BY_PREFIX, 3386), // vpshufd vpshufhw vpshuflw
    [MAP_EVEX_0F][0x71] = LIST(BY_PREFIX, 3420), // vpsllw vpsraw vpsrlw
    [MAP_EVEX_0F][0x72] = LIST(BY_PREFIX, 3460), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [MAP_EVEX_0F][0x73] = LIST(BY_PREFIX, 3486), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_EVEX_0F][0x74] = LIST(BY_PREFIX, 3316), // vpcmpeqb
    [MAP_EVEX_0F][0x75] = LIST(BY_PREFIX, 3316), // vpcmpeqw
    [MAP_EVEX_0F][0x76] = LIST(BY_PREFIX, 3320), // vpcmpeqd
    [MAP_EVEX_0F][0x78] = LIST(BY_PREFIX, 3494), // vcvttpd2udq vcvttpd2uqq vcvttps2udq vcvttps2uqq vcvttsd2usi vcvttss2usi
    [MAP_EVEX_0F][0x79] = LIST(BY_PREFIX, 3494), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi
    [MAP_EVEX_0F][0x7a] = LIST(BY_PREFIX, 3498), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [MAP_EVEX_0F][0x7b] = LIST(BY_PREFIX, 3502), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [MAP_EVEX_0F][0x7e] = LIST(BY_PREFIX, 3534), // vmovd vmovq
    [MAP_EVEX_0F][0x7f] = LIST(BY_PREFIX, 3540), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0xc2] = LIST(BY_PREFIX, 3566), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_EVEX_0F][0xc4] = LIST(BY_PREFIX, 3584), // vpinsrw
    [MAP_EVEX_0F][0xc5] = LIST(BY_PREFIX, 3596), // vpextrw
    [MAP_EVEX_0F][0xc6] = LIST(BY_PREFIX, 3604), // vshufpd vshufps
    [MAP_EVEX_0F][0xd1] = LIST(BY_PREFIX, 3616), // vpsrlw
    [MAP_EVEX_0F][0xd2] = LIST(BY_PREFIX, 3624), // vpsrld
    [MAP_EVEX_0F][0xd3] = LIST(BY_PREFIX, 3632), // vpsrlq
    [MAP_EVEX_0F][0xd4] = LIST(BY_PREFIX, 3324), // vpaddq
    [MAP_EVEX_0F][0xd5] = LIST(BY_PREFIX, 3316), // vpmullw
    [MAP_EVEX_0F][0xd6] = LIST(BY_PREFIX, 3638), // vmovq
    [MAP_EVEX_0F][0xd8] = LIST(BY_PREFIX, 3316), // vpsubusb
    [MAP_EVEX_0F][0xd9] = LIST(BY_PREFIX, 3316), // vpsubusw
    [MAP_EVEX_0F][0xda] = LIST(BY_PREFIX, 3316), // vpminub
    [MAP_EVEX_0F][0xdb] = LIST(BY_PREFIX, 3646), // vpandd vpandq
    [MAP_EVEX_0F][0xdc] = LIST(BY_PREFIX, 3316), // vpaddusb
    [MAP_EVEX_0F][0xdd] = LIST(BY_PREFIX, 3316), // vpaddusw
    [MAP_EVEX_0F][0xde] = LIST(BY_PREFIX, 3316), // vpmaxub
    [MAP_EVEX_0F][0xdf] = LIST(BY_PREFIX, 3646), // vpandnd vpandnq
    [MAP_EVEX_0F][0xe0] = LIST(BY_PREFIX, 3316), // vpavgb
    [MAP_EVEX_0F][0xe1] = LIST(BY_PREFIX, 3616), // vpsraw
    [MAP_EVEX_0F][0xe2] = LIST(BY_PREFIX, 3616), // vpsrad vpsraq
    [MAP_EVEX_0F][0xe3] = LIST(BY_PREFIX, 3316), // vpavgw
    [MAP_EVEX_0F][0xe4] = LIST(BY_PREFIX, 3316), // vpmulhuw
    [MAP_EVEX_0F][0xe5] = LIST(BY_PREFIX, 3316), // vpmulhw
    [MAP_EVEX_0F][0xe6] = LIST(BY_PREFIX, 3650), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [MAP_EVEX_0F][0xe7] = LIST(BY_PREFIX, 3654), // vmovntdq
    [MAP_EVEX_0F][0xe8] = LIST(BY_PREFIX, 3316), // vpsubsb
    [MAP_EVEX_0F][0xe9] = LIST(BY_PREFIX, 3316), // vpsubsw
    [MAP_EVEX_0F][0xea] = LIST(BY_PREFIX, 3316), // vpminsw
    [MAP_EVEX_0F][0xeb] = LIST(BY_PREFIX, 3646), // vpord vporq
    [MAP_EVEX_0F][0xec] = LIST(BY_PREFIX, 3316), // vpaddsb
    [MAP_EVEX_0F][0xed] = LIST(BY_PREFIX, 3316), // vpaddsw
    [MAP_EVEX_0F][0xee] = LIST(BY_PREFIX, 3316), // vpmaxsw
    [MAP_EVEX_0F][0xef] = LIST(BY_PREFIX, 3646), // vpxord vpxorq
    [MAP_EVEX_0F][0xf1] = LIST(BY_PREFIX, 3616), // vpsllw
    [MAP_EVEX_0F][0xf2] = LIST(BY_PREFIX, 3624), // vpslld
    [MAP_EVEX_0F][0xf3] = LIST(BY_PREFIX, 3632), // vpsllq
    [MAP_EVEX_0F][0xf4] = LIST(BY_PREFIX, 3324), // vpmuludq
    [MAP_EVEX_0F][0xf5] = LIST(BY_PREFIX, 3316), // vpmaddwd
    [MAP_EVEX_0F][0xf6] = LIST(BY_PREFIX, 3316), // vpsadbw
    [MAP_EVEX_0F][0xf8] = LIST(BY_PREFIX, 3316), // vpsubb
    [MAP_EVEX_0F][0xf9] = LIST(BY_PREFIX, 3316), // vpsubw
    [MAP_EVEX_0F][0xfa] = LIST(BY_PREFIX, 3320), // vpsubd
    [MAP_EVEX_0F][0xfb] = LIST(BY_PREFIX, 3324), // vpsubq
    [MAP_EVEX_0F][0xfc] = LIST(BY_PREFIX, 3316), // vpaddb
    [MAP_EVEX_0F][0xfd] = LIST(BY_PREFIX, 3316), // vpaddw
    [MAP_EVEX_0F][0xfe] = LIST(BY_PREFIX, 3320), // vpaddd
    [MAP_EVEX_0F38][0x00] = LIST(BY_PREFIX, 3316), // vpshufb
    [MAP_EVEX_0F38][0x04] = LIST(BY_PREFIX, 3316), // vpmaddubsw
    [MAP_EVEX_0F38][0x0b] = LIST(BY_PREFIX, 3316), // vpmulhrsw
    [MAP_EVEX_0F38][0x0c] = LIST(BY_PREFIX, 3320), // vpermilps
    [MAP_EVEX_0F38][0x0d] = LIST(BY_PREFIX, 3324), // vpermilpd
    [MAP_EVEX_0F38][0x10] = LIST(BY_PREFIX, 3672), // vpmovuswb vpsrlvw
    [MAP_EVEX_0F38][0x11] = LIST(BY_PREFIX, 3686), // vpmovusdb vpsravw
    [MAP_EVEX_0F38][0x12] = LIST(BY_PREFIX, 3700), // vpmovusqb vpsllvw
    [MAP_EVEX_0F38][0x13] = LIST(BY_PREFIX, 3710), // vcvtph2ps vpmovusdw
    [MAP_EVEX_0F38][0x14] = LIST(BY_PREFIX, 3714), // vpmovusqw vprorvd vprorvq
    [MAP_EVEX_0F38][0x15] = LIST(BY_PREFIX, 3718), // vpmovusqd vprolvd vprolvq
    [MAP_EVEX_0F38][0x16] = LIST(BY_PREFIX, 3748), // vpermpd vpermps
    [MAP_EVEX_0F38][0x18] = LIST(BY_PREFIX, 3754), // vbroadcastss
    [MAP_EVEX_0F38][0x19] = LIST(BY_PREFIX, 3772), // vbroadcastf32x2 vbroadcastsd
    [MAP_EVEX_0F38][0x1a] = LIST(BY_PREFIX, 3784), // vbroadcastf32x4 vbroadcastf64x2
    [MAP_EVEX_0F38][0x1b] = LIST(BY_PREFIX, 3796), // vbroadcastf32x8 vbroadcastf64x4
    [MAP_EVEX_0F38][0x1c] = LIST(BY_PREFIX, 3800), // vpabsb
    [MAP_EVEX_0F38][0x1d] = LIST(BY_PREFIX, 3800), // vpabsw
    [MAP_EVEX_0F38][0x1e] = LIST(BY_PREFIX, 3806), // vpabsd
    [MAP_EVEX_0F38][0x1f] = LIST(BY_PREFIX, 3812), // vpabsq
    [MAP_EVEX_0F38][0x20] = LIST(BY_PREFIX, 3818), // vpmovswb vpmovsxbw
    [MAP_EVEX_0F38][0x21] = LIST(BY_PREFIX, 3830), // vpmovsdb vpmovsxbd
    [MAP_EVEX_0F38][0x22] = LIST(BY_PREFIX, 3842), // vpmovsqb vpmovsxbq
    [MAP_EVEX_0F38][0x23] = LIST(BY_PREFIX, 3818), // vpmovsdw vpmovsxwd
    [MAP_EVEX_0F38][0x24] = LIST(BY_PREFIX, 3830), // vpmovsqw vpmovsxwq
    [MAP_EVEX_0F38][0x25] = LIST(BY_PREFIX, 3848), // vpmovsqd vpmovsxdq
    [MAP_EVEX_0F38][0x26] = LIST(BY_PREFIX, 3852), // vptestmb vptestmw vptestnmb vptestnmw
    [MAP_EVEX_0F38][0x27] = LIST(BY_PREFIX, 3856), // vptestmd vptestmq vptestnmd vptestnmq
    [MAP_EVEX_0F38][0x28] = LIST(BY_PREFIX, 3860), // vpmovm2b vpmovm2w vpmuldq
    [MAP_EVEX_0F38][0x29] = LIST(BY_PREFIX, 3860), // vpcmpeqq vpmovb2m vpmovw2m
    [MAP_EVEX_0F38][0x2a] = LIST(BY_PREFIX, 3868), // vmovntdqa vpbroadcastmb2q
    [MAP_EVEX_0F38][0x2b] = LIST(BY_PREFIX, 3320), // vpackusdw
    [MAP_EVEX_0F38][0x2c] = LIST(BY_PREFIX, 3874), // vscalefpd vscalefps
    [MAP_EVEX_0F38][0x2d] = LIST(BY_PREFIX, 3880), // vscalefsd vscalefss
    [MAP_EVEX_0F38][0x30] = LIST(BY_PREFIX, 3818), // vpmovwb vpmovzxbw
    [MAP_EVEX_0F38][0x31] = LIST(BY_PREFIX, 3830), // vpmovdb vpmovzxbd
    [MAP_EVEX_0F38][0x32] = LIST(BY_PREFIX, 3842), // vpmovqb vpmovzxbq
    [MAP_EVEX_0F38][0x33] = LIST(BY_PREFIX, 3818), // vpmovdw vpmovzxwd
    [MAP_EVEX_0F38][0x34] = LIST(BY_PREFIX, 3830), // vpmovqw vpmovzxwq
    [MAP_EVEX_0F38][0x35] = LIST(BY_PREFIX, 3848), // vpmovqd vpmovzxdq
    [MAP_EVEX_0F38][0x36] = LIST(BY_PREFIX, 3748), // vpermd vpermq
    [MAP_EVEX_0F38][0x37] = LIST(BY_PREFIX, 3324), // vpcmpgtq
    [MAP_EVEX_0F38][0x38] = LIST(BY_PREFIX, 3884), // vpminsb vpmovm2d vpmovm2q
    [MAP_EVEX_0F38][0x39] = LIST(BY_PREFIX, 3888), // vpminsd vpminsq vpmovd2m vpmovq2m
    [MAP_EVEX_0F38][0x3a] = LIST(BY_PREFIX, 3894), // vpbroadcastmw2d vpminuw
    [MAP_EVEX_0F38][0x3b] = LIST(BY_PREFIX, 3646), // vpminud vpminuq
    [MAP_EVEX_0F38][0x3c] = LIST(BY_PREFIX, 3316), // vpmaxsb
    [MAP_EVEX_0F38][0x3d] = LIST(BY_PREFIX, 3646), // vpmaxsd vpmaxsq
    [MAP_EVEX_0F38][0x3e] = LIST(BY_PREFIX, 3316), // vpmaxuw
    [MAP_EVEX_0F38][0x3f] = LIST(BY_PREFIX, 3646), // vpmaxud vpmaxuq
    [MAP_EVEX_0F38][0x40] = LIST(BY_PREFIX, 3646), // vpmulld vpmullq
    [MAP_EVEX_0F38][0x42] = LIST(BY_PREFIX, 3898), // vgetexppd vgetexpps
    [MAP_EVEX_0F38][0x43] = LIST(BY_PREFIX, 3880), // vgetexpsd vgetexpss
    [MAP_EVEX_0F38][0x44] = LIST(BY_PREFIX, 3904), // vplzcntd vplzcntq
    [MAP_EVEX_0F38][0x45] = LIST(BY_PREFIX, 3646), // vpsrlvd vpsrlvq
    [MAP_EVEX_0F38][0x46] = LIST(BY_PREFIX, 3646), // vpsravd vpsravq
    [MAP_EVEX_0F38][0x47] = LIST(BY_PREFIX, 3646), // vpsllvd vpsllvq
    [MAP_EVEX_0F38][0x4c] = LIST(BY_PREFIX, 3904), // vrcp14pd vrcp14ps
    [MAP_EVEX_0F38][0x4d] = LIST(BY_PREFIX, 3910), // vrcp14sd vrcp14ss
    [MAP_EVEX_0F38][0x4e] = LIST(BY_PREFIX, 3904), // vrsqrt14pd vrsqrt14ps
    [MAP_EVEX_0F38][0x4f] = LIST(BY_PREFIX, 3910), // vrsqrt14sd vrsqrt14ss
    [MAP_EVEX_0F38][0x50] = LIST(BY_PREFIX, 3320), // vpdpbusd
    [MAP_EVEX_0F38][0x51] = LIST(BY_PREFIX, 3320), // vpdpbusds
    [MAP_EVEX_0F38][0x52] = LIST(BY_PREFIX, 3924), // vdpbf16ps vp4dpwssd vpdpwssd
    [MAP_EVEX_0F38][0x53] = LIST(BY_PREFIX, 3928), // vp4dpwssds vpdpwssds
    [MAP_EVEX_0F38][0x54] = LIST(BY_PREFIX, 3800), // vpopcntb vpopcntw
    [MAP_EVEX_0F38][0x55] = LIST(BY_PREFIX, 3904), // vpopcntd vpopcntq
    [MAP_EVEX_0F38][0x58] = LIST(BY_PREFIX, 3754), // vpbroadcastd
    [MAP_EVEX_0F38][0x59] = LIST(BY_PREFIX, 3934), // vbroadcasti32x2 vpbroadcastq
    [MAP_EVEX_0F38][0x5a] = LIST(BY_PREFIX, 3784), // vbroadcasti32x4 vbroadcasti64x2
    [MAP_EVEX_0F38][0x5b] = LIST(BY_PREFIX, 3796), // vbroadcasti32x8 vbroadcasti64x4
    [MAP_EVEX_0F38][0x62] = LIST(BY_PREFIX, 3954), // vpexpandb vpexpandw
    [MAP_EVEX_0F38][0x63] = LIST(BY_PREFIX, 3974), // vpcompressb vpcompressw
    [MAP_EVEX_0F38][0x64] = LIST(BY_PREFIX, 3646), // vpblendmd vpblendmq
    [MAP_EVEX_0F38][0x65] = LIST(BY_PREFIX, 3646), // vblendmpd vblendmps
    [MAP_EVEX_0F38][0x66] = LIST(BY_PREFIX, 3316), // vpblendmb vpblendmw
    [MAP_EVEX_0F38][0x68] = LIST(BY_PREFIX, 3978), // vp2intersectd vp2intersectq
    [MAP_EVEX_0F38][0x70] = LIST(BY_PREFIX, 3982), // vpshldvw
    [MAP_EVEX_0F38][0x71] = LIST(BY_PREFIX, 3646), // vpshldvd vpshldvq
    [MAP_EVEX_0F38][0x72] = LIST(BY_PREFIX, 3986), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [MAP_EVEX_0F38][0x73] = LIST(BY_PREFIX, 3646), // vpshrdvd vpshrdvq
    [MAP_EVEX_0F38][0x75] = LIST(BY_PREFIX, 3316), // vpermi2b vpermi2w
    [MAP_EVEX_0F38][0x76] = LIST(BY_PREFIX, 3646), // vpermi2d vpermi2q
    [MAP_EVEX_0F38][0x77] = LIST(BY_PREFIX, 3646), // vpermi2pd vpermi2ps
    [MAP_EVEX_0F38][0x78] = LIST(BY_PREFIX, 4000), // vpbroadcastb
    [MAP_EVEX_0F38][0x79] = LIST(BY_PREFIX, 4014), // vpbroadcastw
    [MAP_EVEX_0F38][0x7a] = LIST(BY_PREFIX, 4028), // vpbroadcastb
    [MAP_EVEX_0F38][0x7b] = LIST(BY_PREFIX, 4028), // vpbroadcastw
    [MAP_EVEX_0F38][0x7c] = LIST(BY_PREFIX, 4034), // vpbroadcastd vpbroadcastq
    [MAP_EVEX_0F38][0x7d] = LIST(BY_PREFIX, 3316), // vpermt2b vpermt2w
    [MAP_EVEX_0F38][0x7e] = LIST(BY_PREFIX, 3646), // vpermt2d vpermt2q
    [MAP_EVEX_0F38][0x7f] = LIST(BY_PREFIX, 3646), // vpermt2pd vpermt2ps
    [MAP_EVEX_0F38][0x83] = LIST(BY_PREFIX, 3324), // vpmultishiftqb
    [MAP_EVEX_0F38][0x88] = LIST(BY_PREFIX, 4054), // vexpandpd vexpandps
    [MAP_EVEX_0F38][0x89] = LIST(BY_PREFIX, 4054), // vpexpandd vpexpandq
    [MAP_EVEX_0F38][0x8a] = LIST(BY_PREFIX, 4074), // vcompresspd vcompressps
    [MAP_EVEX_0F38][0x8b] = LIST(BY_PREFIX, 4074), // vpcompressd vpcompressq
    [MAP_EVEX_0F38][0x8d] = LIST(BY_PREFIX, 3316), // vpermb vpermw
    [MAP_EVEX_0F38][0x8f] = LIST(BY_PREFIX, 4082), // vpshufbitqmb
    [MAP_EVEX_0F38][0x90] = LIST(BY_PREFIX, 4102), // vpgatherdd vpgatherdq
    [MAP_EVEX_0F38][0x91] = LIST(BY_PREFIX, 4102), // vpgatherqd vpgatherqq
    [MAP_EVEX_0F38][0x92] = LIST(BY_PREFIX, 4102), // vgatherdpd vgatherdps
    [MAP_EVEX_0F38][0x93] = LIST(BY_PREFIX, 4102), // vgatherqpd vgatherqps
    [MAP_EVEX_0F38][0x96] = LIST(BY_PREFIX, 3874), // vfmaddsub132pd vfmaddsub132ps
    [MAP_EVEX_0F38][0x97] = LIST(BY_PREFIX, 3874), // vfmsubadd132pd vfmsubadd132ps
    [MAP_EVEX_0F38][0x98] = LIST(BY_PREFIX, 3874), // vfmadd132pd vfmadd132ps
    [MAP_EVEX_0F38][0x99] = LIST(BY_PREFIX, 3880), // vfmadd132sd vfmadd132ss
    [MAP_EVEX_0F38][0x9a] = LIST(BY_PREFIX, 4106), // v4fmaddps vfmsub132pd vfmsub132ps
    [MAP_EVEX_0F38][0x9b] = LIST(BY_PREFIX, 4112), // v4fmaddss vfmsub132sd vfmsub132ss
    [MAP_EVEX_0F38][0x9c] = LIST(BY_PREFIX, 3874), // vfnmadd132pd vfnmadd132ps
    [MAP_EVEX_0F38][0x9d] = LIST(BY_PREFIX, 3880), // vfnmadd132sd vfnmadd132ss
    [MAP_EVEX_0F38][0x9e] = LIST(BY_PREFIX, 3874), // vfnmsub132pd vfnmsub132ps
    [MAP_EVEX_0F38][0x9f] = LIST(BY_PREFIX, 3880), // vfnmsub132sd vfnmsub132ss
    [MAP_EVEX_0F38][0xa0] = LIST(BY_PREFIX, 4132), // vpscatterdd vpscatterdq
    [MAP_EVEX_0F38][0xa1] = LIST(BY_PREFIX, 4132), // vpscatterqd vpscatterqq
    [MAP_EVEX_0F38][0xa2] = LIST(BY_PREFIX, 4132), // vscatterdpd vscatterdps
    [MAP_EVEX_0F38][0xa3] = LIST(BY_PREFIX, 4132), // vscatterqpd vscatterqps
    [MAP_EVEX_0F38][0xa6] = LIST(BY_PREFIX, 3874), // vfmaddsub213pd vfmaddsub213ps
    [MAP_EVEX_0F38][0xa7] = LIST(BY_PREFIX, 3874), // vfmsubadd213pd vfmsubadd213ps
    [MAP_EVEX_0F38][0xa8] = LIST(BY_PREFIX, 3874), // vfmadd213pd vfmadd213ps
    [MAP_EVEX_0F38][0xa9] = LIST(BY_PREFIX, 3880), // vfmadd213sd vfmadd213ss
    [MAP_EVEX_0F38][0xaa] = LIST(BY_PREFIX, 4106), // v4fnmaddps vfmsub213pd vfmsub213ps
    [MAP_EVEX_0F38][0xab] = LIST(BY_PREFIX, 4112), // v4fnmaddss vfmsub213sd vfmsub213ss
    [MAP_EVEX_0F38][0xac] = LIST(BY_PREFIX, 3874), // vfnmadd213pd vfnmadd213ps
    [MAP_EVEX_0F38][0xad] = LIST(BY_PREFIX, 3880), // vfnmadd213sd vfnmadd213ss
    [MAP_EVEX_0F38][0xae] = LIST(BY_PREFIX, 3874), // vfnmsub213pd vfnmsub213ps
    [MAP_EVEX_0F38][0xaf] = LIST(BY_PREFIX, 3880), // vfnmsub213sd vfnmsub213ss
    [MAP_EVEX_0F38][0xb4] = LIST(BY_PREFIX, 3324), // vpmadd52luq
    [MAP_EVEX_0F38][0xb5] = LIST(BY_PREFIX, 3324), // vpmadd52huq
    [MAP_EVEX_0F38][0xb6] = LIST(BY_PREFIX, 3874), // vfmaddsub231pd vfmaddsub231ps
    [MAP_EVEX_0F38][0xb7] = LIST(BY_PREFIX, 3874), // vfmsubadd231pd vfmsubadd231ps
    [MAP_EVEX_0F38][0xb8] = LIST(BY_PREFIX, 3874), // vfmadd231pd vfmadd231ps
    [MAP_EVEX_0F38][0xb9] = LIST(BY_PREFIX, 3880), // vfmadd231sd vfmadd231ss
    [MAP_EVEX_0F38][0xba] = LIST(BY_PREFIX, 3874), // vfmsub231pd vfmsub231ps
    [MAP_EVEX_0F38][0xbb] = LIST(BY_PREFIX, 3880), // vfmsub231sd vfmsub231ss
    [MAP_EVEX_0F38][0xbc] = LIST(BY_PREFIX, 3874), // vfnmadd231pd vfnmadd231ps
    [MAP_EVEX_0F38][0xbd] = LIST(BY_PREFIX, 3880), // vfnmadd231sd vfnmadd231ss
    [MAP_EVEX_0F38][0xbe] = LIST(BY_PREFIX, 3874), // vfnmsub231pd vfnmsub231ps
    [MAP_EVEX_0F38][0xbf] = LIST(BY_PREFIX, 3880), // vfnmsub231sd vfnmsub231ss
    [MAP_EVEX_0F38][0xc4] = LIST(BY_PREFIX, 3904), // vpconflictd vpconflictq
    [MAP_EVEX_0F38][0xc6] = LIST(BY_PREFIX, 4160), // vgatherpf0dpd vgatherpf0dps vgatherpf1dpd vgatherpf1dps vscatterpf0dpd vscatterpf0dps vscatterpf1dpd vscatterpf1dps
    [MAP_EVEX_0F38][0xc7] = LIST(BY_PREFIX, 4160), // vgatherpf0qpd vgatherpf0qps vgatherpf1qpd vgatherpf1qps vscatterpf0qpd vscatterpf0qps vscatterpf1qpd vscatterpf1qps
    [MAP_EVEX_0F38][0xc8] = LIST(BY_PREFIX, 4190), // vexp2pd vexp2ps
    [MAP_EVEX_0F38][0xca] = LIST(BY_PREFIX, 4190), // vrcp28pd vrcp28ps
    [MAP_EVEX_0F38][0xcb] = LIST(BY_PREFIX, 3880), // vrcp28sd vrcp28ss
    [MAP_EVEX_0F38][0xcc] = LIST(BY_PREFIX, 4190), // vrsqrt28pd vrsqrt28ps
    [MAP_EVEX_0F38][0xcd] = LIST(BY_PREFIX, 3880), // vrsqrt28sd vrsqrt28ss
    [MAP_EVEX_0F38][0xcf] = LIST(BY_PREFIX, 4082), // vgf2p8mulb
    [MAP_EVEX_0F38][0xdc] = LIST(BY_PREFIX, 3316), // vaesenc
    [MAP_EVEX_0F38][0xdd] = LIST(BY_PREFIX, 3316), // vaesenclast
    [MAP_EVEX_0F38][0xde] = LIST(BY_PREFIX, 3316), // vaesdec
    [MAP_EVEX_0F38][0xdf] = LIST(BY_PREFIX, 3316), // vaesdeclast
    [MAP_EVEX_0F3A][0x00] = LIST(BY_PREFIX, 4216), // vpermq
    [MAP_EVEX_0F3A][0x01] = LIST(BY_PREFIX, 4216), // vpermpd
    [MAP_EVEX_0F3A][0x03] = LIST(BY_PREFIX, 4222), // valignd valignq
    [MAP_EVEX_0F3A][0x04] = LIST(BY_PREFIX, 4226), // vpermilps
    [MAP_EVEX_0F3A][0x05] = LIST(BY_PREFIX, 4242), // vpermilpd
    [MAP_EVEX_0F3A][0x08] = LIST(BY_PREFIX, 4262), // vrndscaleph vrndscaleps
    [MAP_EVEX_0F3A][0x09] = LIST(BY_PREFIX, 4270), // vrndscalepd
    [MAP_EVEX_0F3A][0x0a] = LIST(BY_PREFIX, 4284), // vrndscalesh vrndscaless
    [MAP_EVEX_0F3A][0x0b] = LIST(BY_PREFIX, 4288), // vrndscalesd
    [MAP_EVEX_0F3A][0x0f] = LIST(BY_PREFIX, 4294), // vpalignr
    [MAP_EVEX_0F3A][0x14] = LIST(BY_PREFIX, 4312), // vpextrb
    [MAP_EVEX_0F3A][0x15] = LIST(BY_PREFIX, 4324), // vpextrw
    [MAP_EVEX_0F3A][0x16] = LIST(BY_PREFIX, 4344), // vpextrd vpextrq
    [MAP_EVEX_0F3A][0x17] = LIST(BY_PREFIX, 4350), // vextractps
    [MAP_EVEX_0F3A][0x18] = LIST(BY_PREFIX, 4368), // vinsertf32x4 vinsertf64x2
    [MAP_EVEX_0F3A][0x19] = LIST(BY_PREFIX, 4380), // vextractf32x4 vextractf64x2
    [MAP_EVEX_0F3A][0x1a] = LIST(BY_PREFIX, 4398), // vinsertf32x8 vinsertf64x4
    [MAP_EVEX_0F3A][0x1b] = LIST(BY_PREFIX, 4416), // vextractf32x8 vextractf64x4
    [MAP_EVEX_0F3A][0x1d] = LIST(BY_PREFIX, 4430), // vcvtps2ph
    [MAP_EVEX_0F3A][0x1e] = LIST(BY_PREFIX, 4222), // vpcmpud vpcmpuq
    [MAP_EVEX_0F3A][0x1f] = LIST(BY_PREFIX, 4222), // vpcmpd vpcmpq
    [MAP_EVEX_0F3A][0x20] = LIST(BY_PREFIX, 4442), // vpinsrb
    [MAP_EVEX_0F3A][0x21] = LIST(BY_PREFIX, 4464), // vinsertps
    [MAP_EVEX_0F3A][0x22] = LIST(BY_PREFIX, 4478), // vpinsrd vpinsrq
    [MAP_EVEX_0F3A][0x23] = LIST(BY_PREFIX, 4502), // vshuff32x4 vshuff64x2
    [MAP_EVEX_0F3A][0x25] = LIST(BY_PREFIX, 4222), // vpternlogd vpternlogq
    [MAP_EVEX_0F3A][0x26] = LIST(BY_PREFIX, 4510), // vgetmantpd vgetmantph vgetmantps
    [MAP_EVEX_0F3A][0x27] = LIST(BY_PREFIX, 4518), // vgetmantsd vgetmantsh vgetmantss
    [MAP_EVEX_0F3A][0x38] = LIST(BY_PREFIX, 4368), // vinserti32x4 vinserti64x2
    [MAP_EVEX_0F3A][0x39] = LIST(BY_PREFIX, 4380), // vextracti32x4 vextracti64x2
    [MAP_EVEX_0F3A][0x3a] = LIST(BY_PREFIX, 4398), // vinserti32x8 vinserti64x4
    [MAP_EVEX_0F3A][0x3b] = LIST(BY_PREFIX, 4416), // vextracti32x8 vextracti64x4
    [MAP_EVEX_0F3A][0x3e] = LIST(BY_PREFIX, 4294), // vpcmpub vpcmpuw
    [MAP_EVEX_0F3A][0x3f] = LIST(BY_PREFIX, 4294), // vpcmpb vpcmpw
    [MAP_EVEX_0F3A][0x42] = LIST(BY_PREFIX, 4526), // vdbpsadbw
    [MAP_EVEX_0F3A][0x43] = LIST(BY_PREFIX, 4502), // vshufi32x4 vshufi64x2
    [MAP_EVEX_0F3A][0x44] = LIST(BY_PREFIX, 4294), // vpclmulqdq
    [MAP_EVEX_0F3A][0x50] = LIST(BY_PREFIX, 4532), // vrangepd vrangeps
    [MAP_EVEX_0F3A][0x51] = LIST(BY_PREFIX, 4536), // vrangesd vrangess
    [MAP_EVEX_0F3A][0x54] = LIST(BY_PREFIX, 4532), // vfixupimmpd vfixupimmps
    [MAP_EVEX_0F3A][0x55] = LIST(BY_PREFIX, 4536), // vfixupimmsd vfixupimmss
    [MAP_EVEX_0F3A][0x56] = LIST(BY_PREFIX, 4510), // vreducepd vreduceph vreduceps
    [MAP_EVEX_0F3A][0x57] = LIST(BY_PREFIX, 4518), // vreducesd vreducesh vreducess
    [MAP_EVEX_0F3A][0x66] = LIST(BY_PREFIX, 4544), // vfpclasspd vfpclassph vfpclassps
    [MAP_EVEX_0F3A][0x67] = LIST(BY_PREFIX, 4562), // vfpclasssd vfpclasssh vfpclassss
    [MAP_EVEX_0F3A][0x70] = LIST(BY_PREFIX, 4570), // vpshldw
    [MAP_EVEX_0F3A][0x71] = LIST(BY_PREFIX, 4222), // vpshldd vpshldq
    [MAP_EVEX_0F3A][0x72] = LIST(BY_PREFIX, 4570), // vpshrdw
    [MAP_EVEX_0F3A][0x73] = LIST(BY_PREFIX, 4222), // vpshrdd vpshrdq
    [MAP_EVEX_0F3A][0xc2] = LIST(BY_PREFIX, 4580), // vcmpph vcmpsh
    [MAP_EVEX_0F3A][0xce] = LIST(BY_PREFIX, 4584), // vgf2p8affineqb
    [MAP_EVEX_0F3A][0xcf] = LIST(BY_PREFIX, 4584), // vgf2p8affineinvqb
    [MAP_EVEX_5][0x10] = LIST(BY_PREFIX, 4590), // vmovsh
    [MAP_EVEX_5][0x11] = LIST(BY_PREFIX, 4604), // vmovsh
    [MAP_EVEX_5][0x1d] = LIST(BY_PREFIX, 4608), // vcvtps2phx vcvtss2sh
    [MAP_EVEX_5][0x2a] = LIST(BY_PREFIX, 4612), // vcvtsi2sh
    [MAP_EVEX_5][0x2c] = LIST(BY_PREFIX, 4624), // vcvttsh2si
    [MAP_EVEX_5][0x2d] = LIST(BY_PREFIX, 4624), // vcvtsh2si
    [MAP_EVEX_5][0x2e] = LIST(BY_PREFIX, 4638), // vucomish
    [MAP_EVEX_5][0x2f] = LIST(BY_PREFIX, 4638), // vcomish
    [MAP_EVEX_5][0x51] = LIST(BY_PREFIX, 4658), // vsqrtph vsqrtsh
    [MAP_EVEX_5][0x58] = LIST(BY_PREFIX, 4668), // vaddph vaddsh
    [MAP_EVEX_5][0x59] = LIST(BY_PREFIX, 4668), // vmulph vmulsh
    [MAP_EVEX_5][0x5a] = LIST(BY_PREFIX, 4678), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [MAP_EVEX_5][0x5b] = LIST(BY_PREFIX, 4688), // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [MAP_EVEX_5][0x5c] = LIST(BY_PREFIX, 4668), // vsubph vsubsh
    [MAP_EVEX_5][0x5d] = LIST(BY_PREFIX, 4668), // vminph vminsh
    [MAP_EVEX_5][0x5e] = LIST(BY_PREFIX, 4668), // vdivph vdivsh
    [MAP_EVEX_5][0x5f] = LIST(BY_PREFIX, 4668), // vmaxph vmaxsh
    [MAP_EVEX_5][0x6e] = LIST(BY_PREFIX, 4700), // vmovw
    [MAP_EVEX_5][0x78] = LIST(BY_PREFIX, 4704), // vcvttph2udq vcvttph2uqq vcvttsh2usi
    [MAP_EVEX_5][0x79] = LIST(BY_PREFIX, 4704), // vcvtph2udq vcvtph2uqq vcvtsh2usi
    [MAP_EVEX_5][0x7a] = LIST(BY_PREFIX, 4708), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [MAP_EVEX_5][0x7b] = LIST(BY_PREFIX, 4712), // vcvtph2qq vcvtusi2sh
    [MAP_EVEX_5][0x7c] = LIST(BY_PREFIX, 4716), // vcvttph2uw vcvttph2w
    [MAP_EVEX_5][0x7d] = LIST(BY_MODE, 4646), // vcvtph2uw vcvtph2w vcvtuw2ph vcvtw2ph
    [MAP_EVEX_5][0x7e] = LIST(BY_PREFIX, 4728), // vmovw
    [MAP_EVEX_6][0x13] = LIST(BY_PREFIX, 4732), // vcvtph2psx vcvtsh2ss
    [MAP_EVEX_6][0x2c] = LIST(BY_PREFIX, 4736), // vscalefph
    [MAP_EVEX_6][0x2d] = LIST(BY_PREFIX, 4740), // vscalefsh
    [MAP_EVEX_6][0x42] = LIST(BY_PREFIX, 4744), // vgetexpph
    [MAP_EVEX_6][0x43] = LIST(BY_PREFIX, 4740), // vgetexpsh
    [MAP_EVEX_6][0x4c] = LIST(BY_PREFIX, 4750), // vrcpph
    [MAP_EVEX_6][0x4d] = LIST(BY_PREFIX, 4756), // vrcpsh
    [MAP_EVEX_6][0x4e] = LIST(BY_PREFIX, 4750), // vrsqrtph
    [MAP_EVEX_6][0x4f] = LIST(BY_PREFIX, 4756), // vrsqrtsh
    [MAP_EVEX_6][0x56] = LIST(BY_PREFIX, 4760), // vfcmaddcph vfmaddcph
    [MAP_EVEX_6][0x57] = LIST(BY_PREFIX, 4764), // vfcmaddcsh vfmaddcsh
    [MAP_EVEX_6][0x96] = LIST(BY_PREFIX, 4736), // vfmaddsub132ph
    [MAP_EVEX_6][0x97] = LIST(BY_PREFIX, 4736), // vfmsubadd132ph
    [MAP_EVEX_6][0x98] = LIST(BY_PREFIX, 4736), // vfmadd132ph
    [MAP_EVEX_6][0x99] = LIST(BY_PREFIX, 4740), // vfmadd132sh
    [MAP_EVEX_6][0x9a] = LIST(BY_PREFIX, 4736), // vfmsub132ph
    [MAP_EVEX_6][0x9b] = LIST(BY_PREFIX, 4740), // vfmsub132sh
    [MAP_EVEX_6][0x9c] = LIST(BY_PREFIX, 4736), // vfnmadd132ph
    [MAP_EVEX_6][0x9d] = LIST(BY_PREFIX, 4740), // vfnmadd132sh
    [MAP_EVEX_6][0x9e] = LIST(BY_PREFIX, 4736), // vfnmsub132ph
    [MAP_EVEX_6][0x9f] = LIST(BY_PREFIX, 4740), // vfnmsub132sh
    [MAP_EVEX_6][0xa6] = LIST(BY_PREFIX, 4736), // vfmaddsub213ph
    [MAP_EVEX_6][0xa7] = LIST(BY_PREFIX, 4736), // vfmsubadd213ph
    [MAP_EVEX_6][0xa8] = LIST(BY_PREFIX, 4736), // vfmadd213ph
    [MAP_EVEX_6][0xa9] = LIST(BY_PREFIX, 4740), // vfmadd213sh
    [MAP_EVEX_6][0xaa] = LIST(BY_PREFIX, 4736), // vfmsub213ph
    [MAP_EVEX_6][0xab] = LIST(BY_PREFIX, 4740), // vfmsub213sh
    [MAP_EVEX_6][0xac] = LIST(BY_PREFIX, 4736), // vfnmadd213ph
    [MAP_EVEX_6][0xad] = LIST(BY_PREFIX, 4740), // vfnmadd213sh
    [MAP_EVEX_6][0xae] = LIST(BY_PREFIX, 4736), // vfnmsub213ph
    [MAP_EVEX_6][0xaf] = LIST(BY_PREFIX, 4740), // vfnmsub213sh
    [MAP_EVEX_6][0xb6] = LIST(BY_PREFIX, 4736), // vfmaddsub231ph
    [MAP_EVEX_6][0xb7] = LIST(BY_PREFIX, 4736), // vfmsubadd231ph
    [MAP_EVEX_6][0xb8] = LIST(BY_PREFIX, 4736), // vfmadd231ph
    [MAP_EVEX_6][0xb9] = LIST(BY_PREFIX, 4740), // vfmadd231sh
    [MAP_EVEX_6][0xba] = LIST(BY_PREFIX, 4736), // vfmsub231ph
    [MAP_EVEX_6][0xbb] = LIST(BY_PREFIX, 4740), // vfmsub231sh
    [MAP_EVEX_6][0xbc] = LIST(BY_PREFIX, 4736), // vfnmadd231ph
    [MAP_EVEX_6][0xbd] = LIST(BY_PREFIX, 4740), // vfnmadd231sh
    [MAP_EVEX_6][0xbe] = LIST(BY_PREFIX, 4736), // vfnmsub231ph
    [MAP_EVEX_6][0xbf] = LIST(BY_PREFIX, 4740), // vfnmsub231sh
    [MAP_EVEX_6][0xd6] = LIST(BY_PREFIX, 4760), // vfcmulcph vfmulcph
    [MAP_EVEX_6][0xd7] = LIST(BY_PREFIX, 4764), // vfcmulcsh vfmulcsh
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
    [294] = ROW(138), ROW(139), ROW(140), ROW(139), // mov
    [298] = ROW(142), ROW(143), ROW(144), ROW(143), // mov
    [302] = ROW(145), ROW(145), ROW(146), ROW(146), // movsb
    [306] = ROW(147), ROW(148), ROW(149), ROW(148), // movsd movsq movsw
    [310] = ROW(150), ROW(151), ROW(152), ROW(151), // movsd movsq movsw
    [314] = LIST(BY_SIZE, 306), LIST(BY_SIZE, 306), LIST(BY_SIZE, 310), LIST(BY_SIZE, 310), // movsd movsq movsw
    [318] = ROW(153), ROW(153), ROW(154), ROW(155), // cmpsb
    [322] = ROW(156), ROW(157), ROW(158), ROW(157), // cmpsd cmpsq cmpsw
    [326] = ROW(159), ROW(160), ROW(161), ROW(160), // cmpsd cmpsq cmpsw
    [330] = ROW(162), ROW(163), ROW(164), ROW(163), // cmpsd cmpsq cmpsw
    [334] = LIST(BY_SIZE, 322), LIST(BY_SIZE, 322), LIST(BY_SIZE, 326), LIST(BY_SIZE, 330), // cmpsd cmpsq cmpsw
    [338] = ROW(165), ROW(165), ROW(166), ROW(166), // stosb
    [342] = ROW(167), ROW(168), ROW(169), ROW(168), // stosd stosq stosw
    [346] = ROW(170), ROW(171), ROW(172), ROW(171), // stosd stosq stosw
    [350] = LIST(BY_SIZE, 342), LIST(BY_SIZE, 342), LIST(BY_SIZE, 346), LIST(BY_SIZE, 346), // stosd stosq stosw
    [354] = ROW(173), ROW(173), ROW(174), ROW(174), // lodsb
    [358] = ROW(175), ROW(176), ROW(177), ROW(176), // lodsd lodsq lodsw
    [362] = ROW(178), ROW(179), ROW(180), ROW(179), // lodsd lodsq lodsw
    [366] = LIST(BY_SIZE, 358), LIST(BY_SIZE, 358), LIST(BY_SIZE, 362), LIST(BY_SIZE, 362), // lodsd lodsq lodsw
    [370] = ROW(181), ROW(181), ROW(182), ROW(183), // scasb
    [374] = ROW(184), ROW(185), ROW(186), ROW(185), // scasd scasq scasw
    [378] = ROW(187), ROW(188), ROW(189), ROW(188), // scasd scasq scasw
    [382] = ROW(190), ROW(191), ROW(192), ROW(191), // scasd scasq scasw
    [386] = LIST(BY_SIZE, 374), LIST(BY_SIZE, 374), LIST(BY_SIZE, 378), LIST(BY_SIZE, 382), // scasd scasq scasw
    [390] = ROW(194), ROW(195), ROW(196), ROW(195), // mov
    [394] = ROW(197), ROW(197), ROW(198), ROW(198), ROW(199), ROW(199), ROW(199), ROW(199), // rcl rcr rol ror sar shl shr
    [402] = ROW(200), ROW(200), ROW(201), ROW(201), ROW(202), ROW(202), ROW(202), ROW(202), // rcl rcr rol ror sar shl shr
    [410] = LIST(BY_REG, 394), LIST(BY_REG, 402), // rcl rcr rol ror sar shl shr
    [412] = ROW(203), ROW(204), ROW(205), ROW(204), // rol ror
    [416] = ROW(206), ROW(207), ROW(208), ROW(207), // rcl rcr
    [420] = ROW(209), ROW(210), ROW(211), ROW(210), // sar shl shr
    [424] = LIST(BY_SIZE, 412), LIST(BY_SIZE, 412), LIST(BY_SIZE, 416), LIST(BY_SIZE, 416), LIST(BY_SIZE, 420), LIST(BY_SIZE, 420), LIST(BY_SIZE, 420), LIST(BY_SIZE, 420), // rcl rcr rol ror sar shl shr
    [432] = ROW(212), ROW(213), ROW(214), ROW(213), // rol ror
    [436] = ROW(215), ROW(216), ROW(217), ROW(216), // rcl rcr
    [440] = ROW(218), ROW(219), ROW(220), ROW(219), // sar shl shr
    [444] = LIST(BY_SIZE, 432), LIST(BY_SIZE, 432), LIST(BY_SIZE, 436), LIST(BY_SIZE, 436), LIST(BY_SIZE, 440), LIST(BY_SIZE, 440), LIST(BY_SIZE, 440), LIST(BY_SIZE, 440), // rcl rcr rol ror sar shl shr
    [452] = LIST(BY_REG, 424), LIST(BY_REG, 444), // rcl rcr rol ror sar shl shr
    [454] = ROW(221), ROW(221), 0, ROW(221), // ret
    [458] = ROW(222), ROW(222), 0, ROW(222), // ret
    [462] = ROW(223), 0, 0, 0, 0, 0, 0, 0, // mov
    [470] = ROW(224), 0, 0, 0, 0, 0, 0, 0, // mov
    [478] = LIST(BY_REG, 462), LIST(BY_REG, 470), // mov
    [480] = ROW(225), ROW(226), ROW(227), ROW(226), // mov
    [484] = LIST(BY_SIZE, 480), 0, 0, 0, 0, 0, 0, 0, // mov
    [492] = ROW(228), ROW(228), ROW(229), ROW(228), // mov
    [496] = LIST(BY_SIZE, 492), 0, 0, 0, 0, 0, 0, 0, // mov
    [504] = LIST(BY_REG, 484), LIST(BY_REG, 496), // mov
    [506] = ROW(232), ROW(232), ROW(233), ROW(233), ROW(234), ROW(234), ROW(234), ROW(234), // rcl rcr rol ror sar shl shr
    [514] = ROW(235), ROW(235), ROW(236), ROW(236), ROW(237), ROW(237), ROW(237), ROW(237), // rcl rcr rol ror sar shl shr
    [522] = LIST(BY_REG, 506), LIST(BY_REG, 514), // rcl rcr rol ror sar shl shr
    [524] = ROW(238), ROW(239), ROW(240), ROW(239), // rol ror
    [528] = ROW(241), ROW(242), ROW(243), ROW(242), // rcl rcr
    [532] = ROW(244), ROW(245), ROW(246), ROW(245), // sar shl shr
    [536] = LIST(BY_SIZE, 524), LIST(BY_SIZE, 524), LIST(BY_SIZE, 528), LIST(BY_SIZE, 528), LIST(BY_SIZE, 532), LIST(BY_SIZE, 532), LIST(BY_SIZE, 532), LIST(BY_SIZE, 532), // rcl rcr rol ror sar shl shr
    [544] = ROW(247), ROW(247), ROW(248), ROW(248), ROW(249), ROW(249), ROW(249), ROW(249), // rcl rcr rol ror sar shl shr
    [552] = LIST(BY_REG, 536), LIST(BY_REG, 544), // rcl rcr rol ror sar shl shr
    [554] = ROW(250), ROW(250), ROW(251), ROW(251), ROW(252), ROW(252), ROW(252), ROW(252), // rcl rcr rol ror sar shl shr
    [562] = ROW(253), ROW(253), ROW(254), ROW(254), ROW(255), ROW(255), ROW(255), ROW(255), // rcl rcr rol ror sar shl shr
    [570] = LIST(BY_REG, 554), LIST(BY_REG, 562), // rcl rcr rol ror sar shl shr
    [572] = ROW(256), ROW(257), ROW(258), ROW(257), // rol ror
    [576] = ROW(259), ROW(260), ROW(261), ROW(260), // rcl rcr
    [580] = ROW(262), ROW(263), ROW(264), ROW(263), // sar shl shr
    [584] = LIST(BY_SIZE, 572), LIST(BY_SIZE, 572), LIST(BY_SIZE, 576), LIST(BY_SIZE, 576), LIST(BY_SIZE, 580), LIST(BY_SIZE, 580), LIST(BY_SIZE, 580), LIST(BY_SIZE, 580), // rcl rcr rol ror sar shl shr
    [592] = ROW(265), ROW(265), ROW(266), ROW(266), ROW(267), ROW(267), ROW(267), ROW(267), // rcl rcr rol ror sar shl shr
    [600] = LIST(BY_REG, 584), LIST(BY_REG, 592), // rcl rcr rol ror sar shl shr
    [602] = ROW(269), ROW(270), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [604] = ROW(272), ROW(272), ROW(273), ROW(272), // fldenv
    [608] = ROW(275), ROW(275), ROW(276), ROW(275), // fnstenv
    [612] = ROW(269), 0, ROW(271), ROW(271), LIST(BY_SIZE, 604), ROW(274), LIST(BY_SIZE, 608), ROW(277), // fld fldcw fldenv fnstcw fnstenv fst fstp
    [620] = ROW(270), 0, 0, 0, 0, 0, 0, 0, // fnop
    [628] = ROW(270), ROW(270), 0, 0, ROW(270), ROW(270), 0, 0, // fabs fchs ftst fxam
    [636] = ROW(270), ROW(270), ROW(270), ROW(270), ROW(270), ROW(270), ROW(270), 0, // fld1 fldl2e fldl2t fldlg2 fldln2 fldpi fldz
    [644] = ROW(270), ROW(270), LIST(BY_RM, 620), ROW(270), LIST(BY_RM, 628), LIST(BY_RM, 636), ROW(270), ROW(270), // f2xm1 fabs fchs fcos fdecstp fincstp fld fld1 and 23 more
    [652] = LIST(BY_REG, 612), LIST(BY_REG, 644), // f2xm1 fabs fchs fcos fdecstp fincstp fld fld1 and 29 more
    [654] = 0, ROW(270), 0, 0, 0, 0, 0, 0, // fcompp fucompp
    [662] = ROW(278), ROW(279), ROW(280), ROW(281), 0, LIST(BY_RM, 654), 0, 0, // fcmovb fcmovbe fcmove fcmovu fucompp
    [670] = ROW(269), LIST(BY_REG, 662), // fcmovb fcmovbe fcmove fcmovu fiadd ficom ficomp fidiv and 5 more
    [672] = ROW(269), ROW(271), ROW(271), ROW(271), 0, ROW(282), 0, ROW(283), // fild fist fistp fisttp fld fstp
    [680] = ROW(270), ROW(270), ROW(270), ROW(270), ROW(270), 0, 0, 0, // fdisi8087_nop feni8087_nop fnclex fninit fsetpm287_nop
    [688] = ROW(278), ROW(279), ROW(280), ROW(281), LIST(BY_RM, 680), ROW(284), ROW(284), 0, // fcmovnb fcmovnbe fcmovne fcmovnu fcomi fdisi8087_nop feni8087_nop fnclex and 3 more
    [696] = LIST(BY_REG, 672), LIST(BY_REG, 688), // fcmovnb fcmovnbe fcmovne fcmovnu fcomi fdisi8087_nop feni8087_nop fild and 9 more
    [698] = ROW(285), ROW(270), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [700] = ROW(287), ROW(287), ROW(288), ROW(287), // frstor
    [704] = ROW(289), ROW(289), ROW(290), ROW(289), // fnsave
    [708] = ROW(285), ROW(286), ROW(286), ROW(286), LIST(BY_SIZE, 700), 0, LIST(BY_SIZE, 704), ROW(277), // fisttp fld fnsave fnstsw frstor fst fstp
    [716] = ROW(270), ROW(270), ROW(270), ROW(270), ROW(270), ROW(270), 0, 0, // ffree fst fstp fucom fucomp fxch
    [724] = LIST(BY_REG, 708), LIST(BY_REG, 716), // ffree fisttp fld fnsave fnstsw frstor fst fstp and 3 more
    [726] = ROW(270), ROW(270), ROW(270), LIST(BY_RM, 654), ROW(270), ROW(270), ROW(270), ROW(270), // faddp fcomp fcompp fdivp fdivrp fmulp fsubp fsubrp
    [734] = ROW(274), LIST(BY_REG, 726), // faddp fcomp fcompp fdivp fdivrp fiadd ficom ficomp and 8 more
    [736] = ROW(274), ROW(277), ROW(277), ROW(277), ROW(282), ROW(285), ROW(283), ROW(286), // fbld fbstp fild fist fistp fisttp
    [744] = ROW(291), 0, 0, 0, 0, 0, 0, 0, // fnstsw
    [752] = ROW(270), ROW(270), ROW(270), ROW(270), LIST(BY_RM, 744), ROW(284), ROW(284), 0, // fcomip ffreep fnstsw fstp fucomip fxch
    [760] = LIST(BY_REG, 736), LIST(BY_REG, 752), // fbld fbstp fcomip ffreep fild fist fistp fisttp and 4 more
    [762] = ROW(292), ROW(292), 0, ROW(292), // loope loopne
    [766] = ROW(293), ROW(293), 0, ROW(293), // loop
    [770] = ROW(294), ROW(294), 0, ROW(294), // jrcxz
    [774] = ROW(295), ROW(295), 0, ROW(295), // call
    [778] = ROW(296), ROW(296), 0, ROW(296), // jmp
    [782] = ROW(297), ROW(297), 0, ROW(297), // jmp
    [786] = ROW(72), ROW(72), ROW(299), ROW(300), ROW(301), ROW(301), ROW(302), ROW(302), // div idiv imul mul neg not test
    [794] = ROW(75), ROW(75), ROW(303), ROW(237), ROW(304), ROW(304), ROW(305), ROW(305), // div idiv imul mul neg not test
    [802] = LIST(BY_REG, 786), LIST(BY_REG, 794), // div idiv imul mul neg not test
    [804] = ROW(306), ROW(307), ROW(308), ROW(307), // not
    [808] = ROW(309), ROW(310), ROW(311), ROW(310), // neg
    [812] = ROW(312), ROW(313), ROW(314), ROW(313), // imul mul
    [816] = ROW(315), ROW(316), ROW(317), ROW(316), // div idiv
    [820] = LIST(BY_SIZE, 160), LIST(BY_SIZE, 160), LIST(BY_SIZE, 804), LIST(BY_SIZE, 808), LIST(BY_SIZE, 812), LIST(BY_SIZE, 812), LIST(BY_SIZE, 816), LIST(BY_SIZE, 816), // div idiv imul mul neg not test
    [828] = ROW(319), ROW(319), ROW(320), ROW(319), // imul mul
    [832] = LIST(BY_SIZE, 180), LIST(BY_SIZE, 180), ROW(318), ROW(249), LIST(BY_SIZE, 828), LIST(BY_SIZE, 828), ROW(321), ROW(321), // div idiv imul mul neg not test
    [840] = LIST(BY_REG, 820), LIST(BY_REG, 832), // div idiv imul mul neg not test
    [842] = ROW(324), ROW(324), 0, 0, 0, 0, 0, 0, // dec inc
    [850] = ROW(325), ROW(325), 0, 0, 0, 0, 0, 0, // dec inc
    [858] = LIST(BY_REG, 842), LIST(BY_REG, 850), // dec inc
    [860] = ROW(326), ROW(327), ROW(328), ROW(327), // dec inc
    [864] = ROW(329), ROW(329), 0, ROW(329), // call
    [868] = ROW(330), ROW(330), 0, ROW(330), // jmp
    [872] = ROW(331), ROW(331), ROW(332), ROW(331), // push
    [876] = LIST(BY_SIZE, 860), LIST(BY_SIZE, 860), LIST(BY_SIZE, 864), 0, LIST(BY_SIZE, 868), 0, LIST(BY_SIZE, 872), 0, // call dec inc jmp push
    [884] = ROW(334), ROW(334), 0, ROW(334), // call
    [888] = ROW(335), ROW(335), 0, ROW(335), // jmp
    [892] = ROW(333), ROW(333), LIST(BY_SIZE, 884), 0, LIST(BY_SIZE, 888), 0, ROW(336), 0, // call dec inc jmp push
    [900] = LIST(BY_REG, 876), LIST(BY_REG, 892), // call dec inc jmp push
    [902] = ROW(337), ROW(337), 0, 0, // xgetbv
    [906] = LIST(BY_SIZE, 902), 0, 0, 0, 0, 0, 0, 0, // xgetbv
    [914] = ROW(338), ROW(338), 0, 0, // serialize sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2 sha256rnds2
    [918] = LIST(BY_SIZE, 914), 0, 0, 0, 0, 0, 0, 0, // serialize
    [926] = 0, ROW(339), 0, 0, 0, 0, 0, 0, // rdtscp
    [934] = 0, 0, LIST(BY_RM, 906), 0, 0, LIST(BY_RM, 918), 0, LIST(BY_RM, 926), // rdtscp serialize xgetbv
    [942] = 0, LIST(BY_REG, 934), // rdtscp serialize xgetbv
    [944] = 0, 0, 0, 0, 0, 0, 0, LIST(BY_RM, 926), // rdtscp
    [952] = 0, LIST(BY_REG, 944), // rdtscp
    [954] = LIST(BY_MODE, 942), LIST(BY_MODE, 942), LIST(BY_MODE, 952), LIST(BY_MODE, 952), // rdtscp serialize xgetbv
    [958] = ROW(341), 0, // prefetch prefetchw prefetchwt1 vbroadcastss vmovq vpbroadcastb vpbroadcastd vpbroadcastq and 2 more
    [960] = ROW(342), ROW(341), // andnpd andnps andpd andps movapd movaps movdqu movshdup and 11 more
    [962] = ROW(343), ROW(341), // movss rcpss rsqrtss
    [964] = ROW(344), ROW(341), // cvtdq2pd movddup movq movsd
    [966] = LIST(BY_MODE, 960), LIST(BY_MODE, 960), LIST(BY_MODE, 962), LIST(BY_MODE, 964), // movsd movss movupd movups
    [970] = ROW(345), ROW(341), // movapd movaps movdqu movupd movups
    [972] = ROW(346), ROW(341), // movss
    [974] = ROW(347), ROW(341), // movsd
    [976] = LIST(BY_MODE, 970), LIST(BY_MODE, 970), LIST(BY_MODE, 972), LIST(BY_MODE, 974), // movsd movss movupd movups
    [980] = ROW(341), ROW(341), 0, 0, // lfence mfence movhlps movlhps rcpps rsqrtps sfence
    [984] = ROW(344), LIST(BY_SIZE, 980), // movhlps movhpd movhps movlhps movlpd movlps
    [986] = LIST(BY_MODE, 984), LIST(BY_MODE, 984), LIST(BY_MODE, 960), LIST(BY_MODE, 964), // movddup movhlps movlpd movlps movsldup
    [990] = ROW(347), 0, // movhpd movhps movlpd movlps movntsd vmovhpd vmovhps vmovlpd and 2 more
    [992] = LIST(BY_MODE, 990), LIST(BY_MODE, 990), 0, 0, // movhpd movhps movlpd movlps
    [996] = LIST(BY_MODE, 960), LIST(BY_MODE, 960), 0, 0, // andnpd andnps andpd andps movapd movaps orpd orps and 6 more
    [1000] = LIST(BY_MODE, 984), LIST(BY_MODE, 984), LIST(BY_MODE, 960), 0, // movhpd movhps movlhps movshdup
    [1004] = ROW(341), ROW(341), ROW(341), ROW(341), ROW(348), ROW(348), ROW(348), ROW(348), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [1012] = LIST(BY_REG, 1004), ROW(348), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [1014] = ROW(348), ROW(348), 0, 0, // nop
    [1018] = 0, LIST(BY_SIZE, 1014), // nop
    [1020] = LIST(BY_MODE, 1018), LIST(BY_MODE, 1018), 0, 0, // nop
    [1024] = 0, ROW(348), // nop
    [1026] = LIST(BY_MODE, 1018), LIST(BY_MODE, 1018), LIST(BY_MODE, 1024), 0, // nop
    [1030] = ROW(341), ROW(341), ROW(348), ROW(348), // cldemote nop
    [1034] = LIST(BY_SIZE, 1030), ROW(348), ROW(348), ROW(348), ROW(348), ROW(348), ROW(348), ROW(348), // cldemote nop
    [1042] = LIST(BY_REG, 1034), ROW(348), // cldemote nop
    [1044] = LIST(BY_MODE, 1042), LIST(BY_MODE, 1042), ROW(348), ROW(348), // cldemote nop
    [1048] = ROW(348), ROW(348), ROW(341), ROW(341), ROW(348), ROW(348), ROW(348), ROW(348), // endbr32 endbr64 nop
    [1056] = ROW(348), ROW(318), ROW(348), ROW(348), ROW(348), ROW(348), ROW(348), LIST(BY_RM, 1048), // endbr32 endbr64 nop rdsspd rdsspq
    [1064] = ROW(348), LIST(BY_REG, 1056), // endbr32 endbr64 nop rdsspd rdsspq
    [1066] = ROW(348), ROW(348), LIST(BY_MODE, 1064), ROW(348), // endbr32 endbr64 nop rdsspd rdsspq
    [1070] = LIST(BY_MODE, 970), LIST(BY_MODE, 970), 0, 0, // movapd movaps
    [1074] = ROW(344), ROW(270), // cvtpi2pd cvtpi2ps
    [1076] = ROW(343), ROW(344), ROW(343), ROW(344), // cvtsi2sd cvtsi2ss
    [1080] = LIST(BY_SIZE, 1076), ROW(349), // cvtsi2sd cvtsi2ss
    [1082] = LIST(BY_MODE, 1074), LIST(BY_MODE, 1074), LIST(BY_MODE, 1080), LIST(BY_MODE, 1080), // cvtpi2pd cvtpi2ps cvtsi2sd cvtsi2ss
    [1086] = ROW(345), 0, // movntpd movntps
    [1088] = ROW(346), 0, // movntss vmovd vstmxcsr
    [1090] = LIST(BY_MODE, 1086), LIST(BY_MODE, 1086), LIST(BY_MODE, 1088), LIST(BY_MODE, 990), // movntpd movntps movntsd movntss
    [1094] = ROW(285), ROW(285), ROW(350), ROW(350), // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi
    [1098] = LIST(BY_SIZE, 1094), ROW(270), // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi
    [1100] = ROW(45), ROW(351), // cvtss2si cvttss2si vcvtss2si vcvttss2si
    [1102] = ROW(118), ROW(351), // cvtsd2si cvttsd2si vcvtsd2si vcvttsd2si
    [1104] = LIST(BY_MODE, 1098), LIST(BY_MODE, 1098), LIST(BY_MODE, 1100), LIST(BY_MODE, 1102), // cvtpd2pi cvtps2pi cvtsd2si cvtss2si cvttpd2pi cvttps2pi cvttsd2si cvttss2si
    [1108] = ROW(352), ROW(352), ROW(353), ROW(353), // comisd comiss ucomisd ucomiss
    [1112] = LIST(BY_SIZE, 1108), ROW(354), // comisd comiss ucomisd ucomiss
    [1114] = LIST(BY_MODE, 1112), LIST(BY_MODE, 1112), 0, 0, // comisd comiss ucomisd ucomiss
    [1118] = ROW(356), ROW(357), ROW(358), ROW(357), // cmovno cmovo
    [1122] = LIST(BY_SIZE, 1118), ROW(359), // cmovno cmovo
    [1124] = ROW(360), ROW(361), ROW(362), ROW(361), // cmovb cmovnb
    [1128] = LIST(BY_SIZE, 1124), ROW(363), // cmovb cmovnb
    [1130] = ROW(364), ROW(365), ROW(366), ROW(365), // cmovnz cmovz
    [1134] = LIST(BY_SIZE, 1130), ROW(367), // cmovnz cmovz
    [1136] = ROW(368), ROW(369), ROW(370), ROW(369), // cmovbe cmovnbe
    [1140] = LIST(BY_SIZE, 1136), ROW(371), // cmovbe cmovnbe
    [1142] = ROW(372), ROW(373), ROW(374), ROW(373), // cmovns cmovs
    [1146] = LIST(BY_SIZE, 1142), ROW(375), // cmovns cmovs
    [1148] = ROW(376), ROW(377), ROW(378), ROW(377), // cmovnp cmovp
    [1152] = LIST(BY_SIZE, 1148), ROW(379), // cmovnp cmovp
    [1154] = ROW(380), ROW(381), ROW(382), ROW(381), // cmovl cmovnl
    [1158] = LIST(BY_SIZE, 1154), ROW(383), // cmovl cmovnl
    [1160] = ROW(384), ROW(385), ROW(386), ROW(385), // cmovle cmovnle
    [1164] = LIST(BY_SIZE, 1160), ROW(387), // cmovle cmovnle
    [1166] = 0, ROW(120), // movmskpd movmskps vmovmskpd vmovmskps vpmovmskb
    [1168] = LIST(BY_MODE, 1166), LIST(BY_MODE, 1166), 0, 0, // movmskpd movmskps vmovmskpd vmovmskps
    [1172] = ROW(342), ROW(338), // addpd addps addsubps cvtdq2ps cvtpd2dq cvtps2dq cvttps2dq divpd and 13 more
    [1174] = ROW(343), ROW(338), // addss cvtss2sd divss maxss minss mulss sqrtss subss
    [1176] = ROW(344), ROW(338), // addsd cvtsd2ss divsd maxsd minsd mulsd sqrtsd subsd
    [1178] = LIST(BY_MODE, 1172), LIST(BY_MODE, 1172), LIST(BY_MODE, 1174), LIST(BY_MODE, 1176), // addpd addps addsd addss divpd divps divsd divss and 20 more
    [1182] = ROW(342), ROW(342), 0, 0, // rcpps rsqrtps sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2 sha256rnds2
    [1186] = LIST(BY_SIZE, 1182), LIST(BY_SIZE, 980), // rcpps rsqrtps
    [1188] = LIST(BY_MODE, 1186), LIST(BY_MODE, 1186), LIST(BY_MODE, 962), 0, // rcpps rcpss rsqrtps rsqrtss
    [1192] = ROW(344), ROW(344), ROW(342), ROW(342), // cvtpd2ps cvtps2pd
    [1196] = LIST(BY_SIZE, 1192), ROW(338), // cvtpd2ps cvtps2pd
    [1198] = LIST(BY_MODE, 1196), LIST(BY_MODE, 1196), LIST(BY_MODE, 1174), LIST(BY_MODE, 1176), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [1202] = LIST(BY_MODE, 1172), LIST(BY_MODE, 1172), LIST(BY_MODE, 1172), 0, // cvtdq2ps cvtps2dq cvttps2dq
    [1206] = ROW(269), ROW(269), ROW(342), ROW(342), // punpcklbw punpckldq punpcklwd
    [1210] = ROW(270), ROW(270), ROW(341), ROW(341), // movdqa movq pabsb pabsd pabsw packssdw packsswb packuswb and 64 more
    [1214] = LIST(BY_SIZE, 1206), LIST(BY_SIZE, 1210), // punpcklbw punpckldq punpcklwd
    [1216] = LIST(BY_MODE, 1214), LIST(BY_MODE, 1214), 0, 0, // punpcklbw punpckldq punpcklwd
    [1220] = ROW(285), ROW(285), ROW(342), ROW(342), // movdqa movq pabsb pabsd pabsw packssdw packsswb packuswb and 61 more
    [1224] = LIST(BY_SIZE, 1220), LIST(BY_SIZE, 1210), // movdqa movq pabsb pabsd pabsw packssdw packsswb packuswb and 61 more
    [1226] = LIST(BY_MODE, 1224), LIST(BY_MODE, 1224), 0, 0, // pabsb pabsd pabsw packssdw packsswb packuswb paddb paddd and 59 more
    [1230] = 0, 0, ROW(342), ROW(342), // addsubpd aesdec aesdeclast aesenc aesenclast aesimc blendvpd blendvps and 22 more
    [1234] = 0, 0, ROW(341), ROW(341), // blendvpd blendvps movq packusdw pblendvb pcmpeqq pcmpgtq phminposuw and 24 more
    [1238] = LIST(BY_SIZE, 1230), LIST(BY_SIZE, 1234), // blendvpd blendvps packusdw pblendvb pcmpeqq pcmpgtq phminposuw pmaxsb and 11 more
    [1240] = LIST(BY_MODE, 1238), LIST(BY_MODE, 1238), 0, 0, // blendvpd blendvps packusdw pblendvb pcmpeqq pcmpgtq phminposuw pmaxsb and 11 more
    [1244] = ROW(269), ROW(285), ROW(343), ROW(344), // movd movq
    [1248] = ROW(388), ROW(388), ROW(389), ROW(389), // movd movq
    [1252] = LIST(BY_SIZE, 1244), LIST(BY_SIZE, 1248), // movd movq
    [1254] = LIST(BY_MODE, 1252), LIST(BY_MODE, 1252), 0, 0, // movd movq
    [1258] = LIST(BY_MODE, 1224), LIST(BY_MODE, 1224), LIST(BY_MODE, 960), 0, // movdqa movdqu movq
    [1262] = ROW(390), ROW(390), ROW(391), ROW(391), // palignr pshufd pshufw
    [1266] = ROW(392), ROW(392), ROW(393), ROW(393), // palignr pshufd pshufw pslld psllq psllw psrad psraw and 3 more
    [1270] = LIST(BY_SIZE, 1262), LIST(BY_SIZE, 1266), // palignr pshufd pshufw
    [1272] = ROW(391), ROW(393), // pshufhw pshuflw shufpd shufps
    [1274] = LIST(BY_MODE, 1270), LIST(BY_MODE, 1270), LIST(BY_MODE, 1272), LIST(BY_MODE, 1272), // pshufd pshufhw pshuflw pshufw
    [1278] = 0, 0, LIST(BY_SIZE, 1266), 0, LIST(BY_SIZE, 1266), 0, LIST(BY_SIZE, 1266), 0, // pslld psllw psrad psraw psrld psrlw
    [1286] = 0, LIST(BY_REG, 1278), // pslld psllw psrad psraw psrld psrlw
    [1288] = LIST(BY_MODE, 1286), LIST(BY_MODE, 1286), 0, 0, // pslld psllw psrad psraw psrld psrlw
    [1292] = 0, 0, ROW(393), ROW(393), // blendpd blendps insertps mpsadbw pblendw pslldq psrldq
    [1296] = 0, 0, LIST(BY_SIZE, 1266), LIST(BY_SIZE, 1292), 0, 0, LIST(BY_SIZE, 1266), LIST(BY_SIZE, 1292), // pslldq psllq psrldq psrlq
    [1304] = 0, LIST(BY_REG, 1296), // pslldq psllq psrldq psrlq
    [1306] = LIST(BY_MODE, 1304), LIST(BY_MODE, 1304), 0, 0, // pslldq psllq psrldq psrlq
    [1310] = ROW(132), ROW(132), 0, 0, // emms
    [1314] = LIST(BY_SIZE, 1310), LIST(BY_SIZE, 1310), 0, 0, // emms
    [1318] = 0, 0, ROW(394), ROW(394), // extrq
    [1322] = LIST(BY_SIZE, 1318), 0, 0, 0, 0, 0, 0, 0, // extrq
    [1330] = 0, LIST(BY_REG, 1322), // extrq
    [1332] = 0, ROW(394), // insertq
    [1334] = LIST(BY_MODE, 1330), LIST(BY_MODE, 1330), 0, LIST(BY_MODE, 1332), // extrq insertq
    [1338] = 0, 0, ROW(338), ROW(338), // addsubpd aesdec aesdeclast aesenc aesenclast aesimc cvttpd2dq extrq and 3 more
    [1342] = 0, LIST(BY_SIZE, 1338), // extrq
    [1344] = 0, ROW(338), // insertq
    [1346] = LIST(BY_MODE, 1342), LIST(BY_MODE, 1342), 0, LIST(BY_MODE, 1344), // extrq insertq
    [1350] = LIST(BY_SIZE, 1230), LIST(BY_SIZE, 1338), // addsubpd aesdec aesdeclast aesenc aesenclast aesimc cvttpd2dq gf2p8mulb and 2 more
    [1352] = LIST(BY_MODE, 1350), LIST(BY_MODE, 1350), 0, LIST(BY_MODE, 1172), // addsubpd addsubps haddpd haddps hsubpd hsubps
    [1356] = ROW(271), ROW(286), ROW(346), ROW(347), // movd movq
    [1360] = ROW(395), ROW(395), ROW(396), ROW(396), // movd movq
    [1364] = LIST(BY_SIZE, 1356), LIST(BY_SIZE, 1360), // movd movq
    [1366] = LIST(BY_MODE, 1364), LIST(BY_MODE, 1364), LIST(BY_MODE, 964), 0, // movd movq
    [1370] = ROW(286), ROW(286), ROW(345), ROW(345), // movdqa movntdq movntq movq
    [1374] = LIST(BY_SIZE, 1370), LIST(BY_SIZE, 1210), // movdqa movq
    [1376] = LIST(BY_MODE, 1374), LIST(BY_MODE, 1374), LIST(BY_MODE, 970), 0, // movdqa movdqu movq
    [1380] = ROW(397), ROW(397), 0, ROW(397), // jno jo
    [1384] = ROW(398), ROW(398), 0, ROW(398), // jb jnb
    [1388] = ROW(399), ROW(399), 0, ROW(399), // jnz jz
    [1392] = ROW(400), ROW(400), 0, ROW(400), // jbe jnbe
    [1396] = ROW(401), ROW(401), 0, ROW(401), // jns js
    [1400] = ROW(402), ROW(402), 0, ROW(402), // jnp jp
    [1404] = ROW(403), ROW(403), 0, ROW(403), // jl jnl
    [1408] = ROW(404), ROW(404), 0, ROW(404), // jle jnle
    [1412] = ROW(405), ROW(406), // setno seto
    [1414] = ROW(407), ROW(408), // setb setnb
    [1416] = ROW(409), ROW(410), // setnz setz
    [1418] = ROW(411), ROW(412), // setbe setnbe
    [1420] = ROW(413), ROW(414), // setns sets
    [1422] = ROW(415), ROW(416), // setnp setp
    [1424] = ROW(417), ROW(418), // setl setnl
    [1426] = ROW(419), ROW(420), // setle setnle
    [1428] = ROW(422), ROW(423), ROW(424), ROW(423), // bt
    [1432] = LIST(BY_SIZE, 1428), ROW(425), // bt
    [1434] = ROW(426), ROW(427), ROW(428), ROW(427), // shld shrd
    [1438] = ROW(429), ROW(430), ROW(431), ROW(430), // shld shrd
    [1442] = LIST(BY_SIZE, 1434), LIST(BY_SIZE, 1438), // shld shrd
    [1444] = ROW(432), ROW(433), ROW(434), ROW(433), // shld shrd
    [1448] = LIST(BY_SIZE, 1444), ROW(435), // shld shrd
    [1450] = ROW(436), ROW(437), ROW(438), ROW(437), // btc btr bts
    [1454] = LIST(BY_SIZE, 1450), ROW(439), // btc btr bts
    [1456] = ROW(440), ROW(440), 0, 0, // fxsave fxsave64
    [1460] = ROW(441), ROW(441), 0, 0, // fxrstor fxrstor64
    [1464] = ROW(343), ROW(343), 0, 0, // ldmxcsr
    [1468] = ROW(346), ROW(346), 0, 0, // stmxcsr
    [1472] = ROW(442), ROW(442), 0, 0, // xsave xsave64
    [1476] = ROW(443), ROW(443), 0, 0, // xrstor xrstor64
    [1480] = ROW(442), ROW(442), ROW(338), ROW(338), // clwb xsaveopt xsaveopt64
    [1484] = LIST(BY_SIZE, 1456), LIST(BY_SIZE, 1460), LIST(BY_SIZE, 1464), LIST(BY_SIZE, 1468), LIST(BY_SIZE, 1472), LIST(BY_SIZE, 1476), LIST(BY_SIZE, 1480), ROW(338), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 7 more
    [1492] = 0, 0, 0, 0, 0, LIST(BY_SIZE, 980), LIST(BY_SIZE, 980), LIST(BY_SIZE, 980), // lfence mfence sfence
    [1500] = LIST(BY_REG, 1484), LIST(BY_REG, 1492), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [1502] = LIST(BY_MODE, 1500), LIST(BY_MODE, 1500), 0, 0, // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [1506] = ROW(444), ROW(445), ROW(446), ROW(445), // imul
    [1510] = LIST(BY_SIZE, 1506), ROW(447), // imul
    [1512] = ROW(448), ROW(449), // cmpxchg
    [1514] = ROW(450), ROW(451), ROW(452), ROW(451), // cmpxchg
    [1518] = LIST(BY_SIZE, 1514), ROW(453), // cmpxchg
    [1520] = ROW(454), ROW(454), ROW(455), ROW(454), // movsx movzx
    [1524] = ROW(456), ROW(456), ROW(457), ROW(456), // movsx movzx
    [1528] = LIST(BY_SIZE, 1520), LIST(BY_SIZE, 1524), // movsx movzx
    [1530] = ROW(458), ROW(458), ROW(119), ROW(458), // movsx movzx
    [1534] = LIST(BY_SIZE, 1530), LIST(BY_SIZE, 72), // movsx movzx
    [1536] = ROW(459), ROW(460), ROW(11), ROW(460), // popcnt
    [1540] = ROW(461), ROW(461), ROW(12), ROW(461), // popcnt
    [1544] = LIST(BY_SIZE, 1536), LIST(BY_SIZE, 1540), // popcnt
    [1546] = 0, 0, LIST(BY_MODE, 1544), 0, // popcnt
    [1550] = ROW(462), ROW(463), ROW(464), ROW(463), // bt
    [1554] = ROW(465), ROW(466), ROW(467), ROW(466), // btc btr bts
    [1558] = 0, 0, 0, 0, LIST(BY_SIZE, 1550), LIST(BY_SIZE, 1554), LIST(BY_SIZE, 1554), LIST(BY_SIZE, 1554), // bt btc btr bts
    [1566] = 0, 0, 0, 0, ROW(468), ROW(469), ROW(469), ROW(469), // bt btc btr bts
    [1574] = LIST(BY_REG, 1558), LIST(BY_REG, 1566), // bt btc btr bts
    [1576] = ROW(470), ROW(471), ROW(472), ROW(471), // bsf bsr
    [1580] = LIST(BY_SIZE, 1576), ROW(473), // bsf bsr
    [1582] = ROW(474), ROW(475), ROW(476), ROW(475), // lzcnt tzcnt
    [1586] = ROW(477), ROW(477), ROW(478), ROW(477), // lzcnt tzcnt
    [1590] = LIST(BY_SIZE, 1582), LIST(BY_SIZE, 1586), // lzcnt tzcnt
    [1592] = LIST(BY_MODE, 1580), LIST(BY_MODE, 1580), LIST(BY_MODE, 1590), LIST(BY_MODE, 1580), // bsf bsr lzcnt tzcnt
    [1596] = ROW(479), ROW(480), // xadd
    [1598] = ROW(481), ROW(482), ROW(483), ROW(482), // xadd
    [1602] = LIST(BY_SIZE, 1598), ROW(484), // xadd
    [1604] = ROW(391), ROW(485), // cmppd cmpps
    [1606] = ROW(486), ROW(485), // cmpss
    [1608] = ROW(487), ROW(485), // cmpsd
    [1610] = LIST(BY_MODE, 1604), LIST(BY_MODE, 1604), LIST(BY_MODE, 1606), LIST(BY_MODE, 1608), // cmppd cmpps cmpsd cmpss
    [1614] = ROW(111), ROW(112), 0, 0, // movnti
    [1618] = LIST(BY_SIZE, 1614), 0, // movnti
    [1620] = LIST(BY_MODE, 1618), LIST(BY_MODE, 1618), 0, 0, // movnti
    [1624] = ROW(488), ROW(488), ROW(489), ROW(489), // pinsrw
    [1628] = ROW(490), ROW(490), ROW(491), ROW(491), // pinsrw
    [1632] = LIST(BY_SIZE, 1624), LIST(BY_SIZE, 1628), // pinsrw
    [1634] = LIST(BY_MODE, 1632), LIST(BY_MODE, 1632), 0, 0, // pinsrw
    [1638] = ROW(492), ROW(492), ROW(493), ROW(493), // pextrw
    [1642] = 0, LIST(BY_SIZE, 1638), // pextrw
    [1644] = LIST(BY_MODE, 1642), LIST(BY_MODE, 1642), 0, 0, // pextrw
    [1648] = LIST(BY_MODE, 1272), LIST(BY_MODE, 1272), 0, 0, // shufpd shufps
    [1652] = ROW(494), ROW(495), ROW(494), ROW(495), // cmpxchg16b cmpxchg8b
    [1656] = ROW(496), ROW(496), 0, 0, // xsavec xsavec64
    [1660] = 0, LIST(BY_SIZE, 1652), 0, 0, LIST(BY_SIZE, 1656), 0, 0, 0, // cmpxchg16b cmpxchg8b xsavec xsavec64
    [1668] = ROW(497), ROW(497), ROW(498), ROW(497), // rdrand rdseed
    [1672] = 0, 0, 0, 0, 0, 0, LIST(BY_SIZE, 1668), LIST(BY_SIZE, 1668), // rdrand rdseed
    [1680] = LIST(BY_REG, 1660), LIST(BY_REG, 1672), // cmpxchg16b cmpxchg8b rdrand rdseed xsavec xsavec64
    [1682] = 0, LIST(BY_SIZE, 1652), 0, 0, 0, 0, 0, 0, // cmpxchg16b cmpxchg8b
    [1690] = 0, 0, 0, 0, 0, 0, 0, ROW(499), // rdpid
    [1698] = LIST(BY_REG, 1682), LIST(BY_REG, 1690), // cmpxchg16b cmpxchg8b rdpid
    [1700] = LIST(BY_REG, 1682), 0, // cmpxchg16b cmpxchg8b
    [1702] = LIST(BY_MODE, 1680), LIST(BY_MODE, 1680), LIST(BY_MODE, 1698), LIST(BY_MODE, 1700), // cmpxchg16b cmpxchg8b rdpid rdrand rdseed xsavec xsavec64
    [1706] = 0, 0, ROW(347), ROW(347), // movq
    [1710] = LIST(BY_SIZE, 1706), LIST(BY_SIZE, 1234), // movq
    [1712] = 0, ROW(270), // movdq2q movq2dq
    [1714] = LIST(BY_MODE, 1710), LIST(BY_MODE, 1710), LIST(BY_MODE, 1712), LIST(BY_MODE, 1712), // movdq2q movq movq2dq
    [1718] = ROW(501), ROW(501), ROW(120), ROW(120), // pmovmskb
    [1722] = 0, LIST(BY_SIZE, 1718), // pmovmskb
    [1724] = LIST(BY_MODE, 1722), LIST(BY_MODE, 1722), 0, 0, // pmovmskb
    [1728] = LIST(BY_MODE, 1350), LIST(BY_MODE, 1350), LIST(BY_MODE, 964), LIST(BY_MODE, 1172), // cvtdq2pd cvtpd2dq cvttpd2dq
    [1732] = LIST(BY_SIZE, 1370), 0, // movntdq movntq
    [1734] = LIST(BY_MODE, 1732), LIST(BY_MODE, 1732), 0, 0, // movntdq movntq
    [1738] = ROW(342), 0, // lddqu vaesimc vphminposuw
    [1740] = 0, 0, 0, LIST(BY_MODE, 1738), // lddqu
    [1744] = ROW(502), ROW(502), ROW(503), ROW(503), // maskmovdqu maskmovq
    [1748] = 0, LIST(BY_SIZE, 1744), // maskmovdqu maskmovq
    [1750] = LIST(BY_MODE, 1748), LIST(BY_MODE, 1748), 0, 0, // maskmovdqu maskmovq
    [1754] = 0, 0, ROW(504), ROW(504), // ptest
    [1758] = 0, 0, ROW(505), ROW(505), // ptest
    [1762] = LIST(BY_SIZE, 1754), LIST(BY_SIZE, 1758), // ptest
    [1764] = LIST(BY_MODE, 1762), LIST(BY_MODE, 1762), 0, 0, // ptest
    [1768] = 0, 0, ROW(344), ROW(344), // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1772] = LIST(BY_SIZE, 1768), LIST(BY_SIZE, 1234), // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1774] = LIST(BY_MODE, 1772), LIST(BY_MODE, 1772), 0, 0, // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1778] = 0, 0, ROW(343), ROW(343), // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1782] = LIST(BY_SIZE, 1778), LIST(BY_SIZE, 1234), // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1784] = LIST(BY_MODE, 1782), LIST(BY_MODE, 1782), 0, 0, // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1788] = 0, 0, ROW(506), ROW(506), // pmovsxbq pmovzxbq
    [1792] = LIST(BY_SIZE, 1788), LIST(BY_SIZE, 1234), // pmovsxbq pmovzxbq
    [1794] = LIST(BY_MODE, 1792), LIST(BY_MODE, 1792), 0, 0, // pmovsxbq pmovzxbq
    [1798] = LIST(BY_SIZE, 1230), 0, // movntdqa
    [1800] = LIST(BY_MODE, 1798), LIST(BY_MODE, 1798), 0, 0, // movntdqa
    [1804] = LIST(BY_SIZE, 1182), LIST(BY_SIZE, 914), // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2 sha256rnds2
    [1806] = LIST(BY_MODE, 1804), LIST(BY_MODE, 1804), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2 sha256rnds2
    [1810] = LIST(BY_MODE, 1350), LIST(BY_MODE, 1350), 0, 0, // aesdec aesdeclast aesenc aesenclast aesimc gf2p8mulb
    [1814] = LIST(BY_SIZE, 246), 0, // movbe
    [1816] = ROW(455), ROW(457), // crc32
    [1818] = LIST(BY_MODE, 1814), LIST(BY_MODE, 1814), 0, LIST(BY_MODE, 1816), // crc32 movbe
    [1822] = LIST(BY_SIZE, 234), 0, // movbe
    [1824] = ROW(46), ROW(507), ROW(119), ROW(507), // crc32
    [1828] = LIST(BY_SIZE, 1824), ROW(48), // crc32
    [1830] = LIST(BY_MODE, 1822), LIST(BY_MODE, 1822), 0, LIST(BY_MODE, 1828), // crc32 movbe
    [1834] = 0, 0, ROW(508), ROW(509), // adcx
    [1838] = 0, 0, ROW(510), ROW(510), // adcx
    [1842] = LIST(BY_SIZE, 1834), LIST(BY_SIZE, 1838), // adcx
    [1844] = ROW(511), ROW(512), ROW(511), ROW(512), // adox
    [1848] = LIST(BY_SIZE, 1844), ROW(513), // adox
    [1850] = LIST(BY_MODE, 1842), LIST(BY_MODE, 1842), LIST(BY_MODE, 1848), 0, // adcx adox
    [1854] = 0, 0, ROW(391), ROW(391), // aeskeygenassist blendpd blendps dppd dpps gf2p8affineinvqb gf2p8affineqb mpsadbw and 4 more
    [1858] = 0, 0, ROW(485), ROW(485), // aeskeygenassist dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq roundpd roundps and 2 more
    [1862] = LIST(BY_SIZE, 1854), LIST(BY_SIZE, 1858), // aeskeygenassist dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq roundpd roundps
    [1864] = LIST(BY_MODE, 1862), LIST(BY_MODE, 1862), 0, 0, // aeskeygenassist dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq roundpd roundps
    [1868] = 0, 0, ROW(486), ROW(486), // insertps roundss
    [1872] = LIST(BY_SIZE, 1868), LIST(BY_SIZE, 1858), // roundss
    [1874] = LIST(BY_MODE, 1872), LIST(BY_MODE, 1872), 0, 0, // roundss
    [1878] = 0, 0, ROW(487), ROW(487), // roundsd
    [1882] = LIST(BY_SIZE, 1878), LIST(BY_SIZE, 1858), // roundsd
    [1884] = LIST(BY_MODE, 1882), LIST(BY_MODE, 1882), 0, 0, // roundsd
    [1888] = LIST(BY_SIZE, 1854), LIST(BY_SIZE, 1292), // blendpd blendps mpsadbw pblendw
    [1890] = LIST(BY_MODE, 1888), LIST(BY_MODE, 1888), 0, 0, // blendpd blendps mpsadbw pblendw
    [1894] = LIST(BY_MODE, 1270), LIST(BY_MODE, 1270), 0, 0, // palignr
    [1898] = 0, 0, ROW(514), ROW(514), // pextrb
    [1902] = 0, 0, ROW(515), ROW(515), // extractps pextrb pextrd pextrq pextrw
    [1906] = LIST(BY_SIZE, 1898), LIST(BY_SIZE, 1902), // pextrb
    [1908] = LIST(BY_MODE, 1906), LIST(BY_MODE, 1906), 0, 0, // pextrb
    [1912] = 0, 0, ROW(516), ROW(516), // pextrw
    [1916] = LIST(BY_SIZE, 1912), LIST(BY_SIZE, 1902), // pextrw
    [1918] = LIST(BY_MODE, 1916), LIST(BY_MODE, 1916), 0, 0, // pextrw
    [1922] = 0, 0, ROW(517), ROW(518), // pextrd pextrq
    [1926] = LIST(BY_SIZE, 1922), LIST(BY_SIZE, 1902), // pextrd pextrq
    [1928] = LIST(BY_MODE, 1926), LIST(BY_MODE, 1926), 0, 0, // pextrd pextrq
    [1932] = 0, 0, ROW(517), ROW(517), // extractps
    [1936] = LIST(BY_SIZE, 1932), LIST(BY_SIZE, 1902), // extractps
    [1938] = LIST(BY_MODE, 1936), LIST(BY_MODE, 1936), 0, 0, // extractps
    [1942] = 0, 0, ROW(519), ROW(519), // pinsrb
    [1946] = 0, 0, ROW(491), ROW(491), // pinsrb pinsrd pinsrq
    [1950] = LIST(BY_SIZE, 1942), LIST(BY_SIZE, 1946), // pinsrb
    [1952] = LIST(BY_MODE, 1950), LIST(BY_MODE, 1950), 0, 0, // pinsrb
    [1956] = LIST(BY_SIZE, 1868), LIST(BY_SIZE, 1292), // insertps
    [1958] = LIST(BY_MODE, 1956), LIST(BY_MODE, 1956), 0, 0, // insertps
    [1962] = 0, 0, ROW(486), ROW(487), // pinsrd pinsrq
    [1966] = LIST(BY_SIZE, 1962), LIST(BY_SIZE, 1946), // pinsrd pinsrq
    [1968] = LIST(BY_MODE, 1966), LIST(BY_MODE, 1966), 0, 0, // pinsrd pinsrq
    [1972] = 0, 0, ROW(520), ROW(520), // pcmpestrm
    [1976] = 0, 0, ROW(521), ROW(521), // pcmpestrm
    [1980] = LIST(BY_SIZE, 1972), LIST(BY_SIZE, 1976), // pcmpestrm
    [1982] = LIST(BY_MODE, 1980), LIST(BY_MODE, 1980), 0, 0, // pcmpestrm
    [1986] = 0, 0, ROW(522), ROW(522), // pcmpestri
    [1990] = 0, 0, ROW(523), ROW(523), // pcmpestri
    [1994] = LIST(BY_SIZE, 1986), LIST(BY_SIZE, 1990), // pcmpestri
    [1996] = LIST(BY_MODE, 1994), LIST(BY_MODE, 1994), 0, 0, // pcmpestri
    [2000] = 0, 0, ROW(524), ROW(524), // pcmpistrm
    [2004] = 0, 0, ROW(525), ROW(525), // pcmpistrm
    [2008] = LIST(BY_SIZE, 2000), LIST(BY_SIZE, 2004), // pcmpistrm
    [2010] = LIST(BY_MODE, 2008), LIST(BY_MODE, 2008), 0, 0, // pcmpistrm
    [2014] = 0, 0, ROW(526), ROW(526), // pcmpistri
    [2018] = 0, 0, ROW(527), ROW(527), // pcmpistri
    [2022] = LIST(BY_SIZE, 2014), LIST(BY_SIZE, 2018), // pcmpistri
    [2024] = LIST(BY_MODE, 2022), LIST(BY_MODE, 2022), 0, 0, // pcmpistri
    [2028] = ROW(391), ROW(391), 0, 0, // sha1rnds4
    [2032] = ROW(485), ROW(485), 0, 0, // sha1rnds4
    [2036] = LIST(BY_SIZE, 2028), LIST(BY_SIZE, 2032), // sha1rnds4
    [2038] = LIST(BY_MODE, 2036), LIST(BY_MODE, 2036), 0, 0, // sha1rnds4
    [2042] = ROW(342), ROW(528), // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vlddqu vmovapd and 15 more
    [2044] = LIST(BY_LENGTH, 2042), ROW(341), // vmovapd vmovaps vmovdqa vmovdqu vmovshdup vmovsldup vmovupd vmovups and 5 more
    [2046] = ROW(343), ROW(529), // vmovss
    [2048] = ROW(344), ROW(529), // vmovsd
    [2050] = LIST(BY_MODE, 2044), LIST(BY_MODE, 2044), LIST(BY_MODE, 2046), LIST(BY_MODE, 2048), // vmovsd vmovss vmovupd vmovups
    [2054] = ROW(345), ROW(530), // vmovapd vmovaps vmovdqa vmovdqu vmovntdq vmovntpd vmovntps vmovupd and 1 more
    [2056] = LIST(BY_LENGTH, 2054), ROW(341), // vmovapd vmovaps vmovdqa vmovdqu vmovupd vmovups
    [2058] = ROW(346), ROW(529), // vmovss
    [2060] = ROW(347), ROW(529), // vmovsd
    [2062] = LIST(BY_MODE, 2056), LIST(BY_MODE, 2056), LIST(BY_MODE, 2058), LIST(BY_MODE, 2060), // vmovsd vmovss vmovupd vmovups
    [2066] = ROW(531), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2068] = ROW(529), 0, // vmovhlps vmovlhps vpermilpd vpermilps vpsravd
    [2070] = LIST(BY_LENGTH, 2066), LIST(BY_LENGTH, 2068), // vmovhlps vmovhps vmovlhps vmovlps
    [2072] = LIST(BY_LENGTH, 2066), 0, // vmovhpd vmovlpd
    [2074] = ROW(344), ROW(528), // vmovddup
    [2076] = LIST(BY_LENGTH, 2074), ROW(341), // vmovddup
    [2078] = LIST(BY_MODE, 2070), LIST(BY_MODE, 2072), LIST(BY_MODE, 2044), LIST(BY_MODE, 2076), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [2082] = LIST(BY_LENGTH, 990), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2084] = LIST(BY_MODE, 2082), LIST(BY_MODE, 2082), 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2088] = ROW(532), ROW(533), // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 152 more
    [2090] = LIST(BY_LENGTH, 2088), ROW(529), // vandnpd vandnps vandpd vandps vorpd vorps vpackssdw vpacksswb and 82 more
    [2092] = LIST(BY_MODE, 2090), LIST(BY_MODE, 2090), 0, 0, // vandnpd vandnps vandpd vandps vorpd vorps vunpckhpd vunpckhps and 4 more
    [2096] = LIST(BY_MODE, 2070), LIST(BY_MODE, 2072), LIST(BY_MODE, 2044), 0, // vmovhpd vmovhps vmovlhps vmovshdup
    [2100] = LIST(BY_MODE, 2044), LIST(BY_MODE, 2044), 0, 0, // vmovapd vmovaps
    [2104] = LIST(BY_MODE, 2056), LIST(BY_MODE, 2056), 0, 0, // vmovapd vmovaps
    [2108] = ROW(534), ROW(531), // vcvtsi2sd vcvtsi2ss vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss and 18 more
    [2110] = LIST(BY_WIDTH, 2108), ROW(535), // vcvtsi2sd vcvtsi2ss
    [2112] = 0, 0, LIST(BY_MODE, 2110), LIST(BY_MODE, 2110), // vcvtsi2sd vcvtsi2ss
    [2116] = LIST(BY_LENGTH, 2054), 0, // vmovntdq vmovntpd vmovntps
    [2118] = LIST(BY_MODE, 2116), LIST(BY_MODE, 2116), 0, 0, // vmovntpd vmovntps
    [2122] = 0, 0, LIST(BY_MODE, 1100), LIST(BY_MODE, 1102), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [2126] = ROW(352), ROW(354), // vcomiss vucomiss
    [2128] = ROW(353), ROW(354), // vcomisd vucomisd
    [2130] = LIST(BY_MODE, 2126), LIST(BY_MODE, 2128), 0, 0, // vcomisd vcomiss vucomisd vucomiss
    [2134] = 0, ROW(536), // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 19 more
    [2136] = 0, LIST(BY_LENGTH, 2134), // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 18 more
    [2138] = LIST(BY_MODE, 2136), LIST(BY_MODE, 2136), 0, 0, // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 16 more
    [2142] = ROW(537), 0, // kmovb kmovd kmovq kmovw knotb knotd knotq knotw
    [2144] = 0, LIST(BY_LENGTH, 2142), // knotb knotd knotq knotw
    [2146] = LIST(BY_MODE, 2144), LIST(BY_MODE, 2144), 0, 0, // knotb knotd knotq knotw
    [2150] = LIST(BY_LENGTH, 2134), 0, // kunpckbw
    [2152] = 0, LIST(BY_WIDTH, 2150), // kunpckbw
    [2154] = LIST(BY_MODE, 2136), LIST(BY_MODE, 2152), 0, 0, // kunpckbw kunpckdq kunpckwd
    [2158] = LIST(BY_LENGTH, 2042), ROW(338), // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vsqrtpd vsqrtps
    [2160] = ROW(534), ROW(538), // vaddss vcvtss2sd vdivss vmaxss vminss vmulss vsqrtss vsubss
    [2162] = ROW(531), ROW(538), // vaddsd vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd vsubsd
    [2164] = LIST(BY_MODE, 2158), LIST(BY_MODE, 2158), LIST(BY_MODE, 2160), LIST(BY_MODE, 2162), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [2168] = ROW(534), ROW(529), // vrcpss vrsqrtss
    [2170] = LIST(BY_MODE, 2044), 0, LIST(BY_MODE, 2168), 0, // vrcpps vrcpss vrsqrtps vrsqrtss
    [2174] = LIST(BY_LENGTH, 2088), ROW(538), // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 50 more
    [2176] = LIST(BY_MODE, 2174), LIST(BY_MODE, 2174), LIST(BY_MODE, 2160), LIST(BY_MODE, 2162), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [2180] = ROW(344), ROW(342), // vcvtdq2pd vcvtph2ps vcvtps2pd vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq and 1 more
    [2182] = LIST(BY_LENGTH, 2180), ROW(338), // vcvtps2pd
    [2184] = LIST(BY_MODE, 2182), LIST(BY_MODE, 2158), LIST(BY_MODE, 2160), LIST(BY_MODE, 2162), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [2188] = LIST(BY_MODE, 2158), LIST(BY_MODE, 2158), LIST(BY_MODE, 2158), 0, // vcvtdq2ps vcvtps2dq vcvttps2dq
    [2192] = 0, LIST(BY_MODE, 2090), 0, 0, // vpackssdw vpacksswb vpackusdw vpackuswb vpaddb vpaddd vpaddq vpaddsb and 70 more
    [2196] = ROW(343), 0, // vbroadcastss vldmxcsr vmovd vpbroadcastd
    [2198] = ROW(344), 0, // vmovq vpbroadcastq
    [2200] = LIST(BY_LENGTH, 2196), LIST(BY_LENGTH, 2198), // vmovd vmovq
    [2202] = ROW(389), 0, // vmovd vmovq
    [2204] = LIST(BY_WIDTH, 2200), LIST(BY_LENGTH, 2202), // vmovd vmovq
    [2206] = 0, LIST(BY_MODE, 2204), 0, 0, // vmovd vmovq
    [2210] = 0, LIST(BY_MODE, 2044), LIST(BY_MODE, 2044), 0, // vmovdqa vmovdqu
    [2214] = ROW(391), ROW(539), // vpermilpd vpermilps vpshufd vpshufhw vpshuflw vroundpd vroundps
    [2216] = LIST(BY_LENGTH, 2214), ROW(393), // vpshufd vpshufhw vpshuflw
    [2218] = 0, LIST(BY_MODE, 2216), LIST(BY_MODE, 2216), LIST(BY_MODE, 2216), // vpshufd vpshufhw vpshuflw
    [2222] = 0, 0, ROW(540), 0, ROW(540), 0, ROW(540), 0, // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2230] = 0, LIST(BY_REG, 2222), // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2232] = 0, LIST(BY_MODE, 2230), 0, 0, // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2236] = 0, 0, ROW(540), ROW(540), 0, 0, ROW(540), ROW(540), // vpslldq vpsllq vpsrldq vpsrlq
    [2244] = 0, LIST(BY_REG, 2236), // vpslldq vpsllq vpsrldq vpsrlq
    [2246] = 0, LIST(BY_MODE, 2244), 0, 0, // vpslldq vpsllq vpsrldq vpsrlq
    [2250] = ROW(323), 0, 0, 0, // vzeroall vzeroupper
    [2254] = 0, LIST(BY_MODE, 2174), 0, LIST(BY_MODE, 2174), // vaddsubpd vaddsubps vhaddpd vhaddps vhsubpd vhsubps
    [2258] = LIST(BY_LENGTH, 1088), LIST(BY_LENGTH, 990), // vmovd vmovq
    [2260] = ROW(396), 0, // vmovd vmovq
    [2262] = LIST(BY_WIDTH, 2258), LIST(BY_LENGTH, 2260), // vmovd vmovq
    [2264] = LIST(BY_LENGTH, 2198), LIST(BY_LENGTH, 958), // vmovq
    [2266] = 0, LIST(BY_MODE, 2262), LIST(BY_MODE, 2264), 0, // vmovd vmovq
    [2270] = 0, LIST(BY_MODE, 2056), LIST(BY_MODE, 2056), 0, // vmovdqa vmovdqu
    [2274] = ROW(541), 0, // kmovw
    [2276] = ROW(542), 0, // kmovq
    [2278] = LIST(BY_LENGTH, 2274), LIST(BY_LENGTH, 2276), // kmovq kmovw
    [2280] = LIST(BY_WIDTH, 2278), LIST(BY_LENGTH, 2142), // kmovq kmovw
    [2282] = ROW(543), 0, // kmovb
    [2284] = ROW(544), 0, // kmovd
    [2286] = LIST(BY_LENGTH, 2282), LIST(BY_LENGTH, 2284), // kmovb kmovd
    [2288] = LIST(BY_WIDTH, 2286), LIST(BY_LENGTH, 2142), // kmovb kmovd
    [2290] = LIST(BY_MODE, 2280), LIST(BY_MODE, 2288), 0, 0, // kmovb kmovd kmovq kmovw
    [2294] = ROW(545), 0, // kmovw
    [2296] = ROW(546), 0, // kmovq
    [2298] = LIST(BY_LENGTH, 2294), LIST(BY_LENGTH, 2296), // kmovq kmovw
    [2300] = LIST(BY_WIDTH, 2298), 0, // kmovq kmovw
    [2302] = ROW(547), 0, // kmovb
    [2304] = ROW(548), 0, // kmovd
    [2306] = LIST(BY_LENGTH, 2302), LIST(BY_LENGTH, 2304), // kmovb kmovd
    [2308] = LIST(BY_WIDTH, 2306), 0, // kmovb kmovd
    [2310] = LIST(BY_MODE, 2300), LIST(BY_MODE, 2308), 0, 0, // kmovb kmovd kmovq kmovw
    [2314] = ROW(549), 0, // kmovb kmovd kmovq kmovw
    [2316] = LIST(BY_LENGTH, 2314), 0, // kmovb kmovw
    [2318] = 0, LIST(BY_WIDTH, 2316), // kmovb kmovw
    [2320] = 0, LIST(BY_LENGTH, 2314), // kmovd kmovq
    [2322] = LIST(BY_MODE, 2318), LIST(BY_MODE, 2318), 0, LIST(BY_MODE, 2320), // kmovb kmovd kmovq kmovw
    [2326] = ROW(550), 0, // kmovb kmovd kmovq kmovw
    [2328] = LIST(BY_LENGTH, 2326), 0, // kmovb kmovw
    [2330] = 0, LIST(BY_WIDTH, 2328), // kmovb kmovw
    [2332] = 0, LIST(BY_LENGTH, 2326), // kmovd kmovq
    [2334] = LIST(BY_MODE, 2330), LIST(BY_MODE, 2330), 0, LIST(BY_MODE, 2332), // kmovb kmovd kmovq kmovw
    [2338] = ROW(551), 0, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2340] = 0, LIST(BY_LENGTH, 2338), // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2342] = LIST(BY_MODE, 2340), LIST(BY_MODE, 2340), 0, 0, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2346] = 0, 0, LIST(BY_LENGTH, 2196), LIST(BY_LENGTH, 1088), 0, 0, 0, 0, // vldmxcsr vstmxcsr
    [2354] = LIST(BY_REG, 2346), 0, // vldmxcsr vstmxcsr
    [2356] = LIST(BY_MODE, 2354), 0, 0, 0, // vldmxcsr vstmxcsr
    [2360] = ROW(552), ROW(553), // vblendpd vblendps vblendvpd vblendvps vcmppd vcmpps vdpps vfmaddpd and 21 more
    [2362] = LIST(BY_LENGTH, 2360), ROW(554), // vcmppd vcmpps vdpps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd and 8 more
    [2364] = ROW(555), ROW(554), // vcmpss vfmaddss vfmsubss vfnmaddss vfnmsubss vroundss
    [2366] = ROW(556), ROW(554), // vcmpsd vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd vroundsd
    [2368] = LIST(BY_MODE, 2362), LIST(BY_MODE, 2362), LIST(BY_MODE, 2364), LIST(BY_MODE, 2366), // vcmppd vcmpps vcmpsd vcmpss
    [2372] = ROW(557), 0, // vpinsrw
    [2374] = ROW(558), 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [2376] = LIST(BY_LENGTH, 2372), LIST(BY_LENGTH, 2374), // vpinsrw
    [2378] = 0, LIST(BY_MODE, 2376), 0, 0, // vpinsrw
    [2382] = ROW(493), 0, // vpextrw
    [2384] = 0, LIST(BY_LENGTH, 2382), // vpextrw
    [2386] = 0, LIST(BY_MODE, 2384), 0, 0, // vpextrw
    [2390] = LIST(BY_LENGTH, 2360), ROW(540), // vblendpd vblendps vmpsadbw vpalignr vpblendw vshufpd vshufps
    [2392] = LIST(BY_MODE, 2390), LIST(BY_MODE, 2390), 0, 0, // vshufpd vshufps
    [2396] = ROW(532), ROW(529), // vpslld vpsllq vpsllw vpsrad vpsraw vpsrld vpsrlq vpsrlw
    [2398] = 0, LIST(BY_MODE, 2396), 0, 0, // vpslld vpsllq vpsllw vpsrad vpsraw vpsrld vpsrlq vpsrlw
    [2402] = LIST(BY_LENGTH, 990), LIST(BY_LENGTH, 958), // vmovq
    [2404] = 0, LIST(BY_MODE, 2402), 0, 0, // vmovq
    [2408] = 0, LIST(BY_MODE, 1166), 0, 0, // vpmovmskb
    [2412] = LIST(BY_LENGTH, 2180), ROW(341), // vcvtdq2pd vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [2414] = 0, LIST(BY_MODE, 2158), LIST(BY_MODE, 2412), LIST(BY_MODE, 2158), // vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [2418] = 0, LIST(BY_MODE, 2116), 0, 0, // vmovntdq
    [2422] = LIST(BY_LENGTH, 2042), 0, // vlddqu vmovntdqa
    [2424] = 0, 0, 0, LIST(BY_MODE, 2422), // vlddqu
    [2428] = ROW(503), 0, // vmaskmovdqu
    [2430] = 0, LIST(BY_LENGTH, 2428), // vmaskmovdqu
    [2432] = 0, LIST(BY_MODE, 2430), 0, 0, // vmaskmovdqu
    [2436] = LIST(BY_LENGTH, 2088), 0, // vgf2p8mulb vmaskmovpd vmaskmovps vpdpbusd vpdpbusds vpdpwssd vpdpwssds vpermilpd and 4 more
    [2438] = LIST(BY_WIDTH, 2436), LIST(BY_WIDTH, 2068), // vpermilpd vpermilps vpsravd
    [2440] = 0, LIST(BY_MODE, 2438), 0, 0, // vpermilpd vpermilps vpsravd
    [2444] = ROW(504), ROW(559), // vptest vtestpd vtestps
    [2446] = LIST(BY_LENGTH, 2444), 0, // vtestpd vtestps
    [2448] = ROW(505), 0, // vtestpd vtestps
    [2450] = LIST(BY_WIDTH, 2446), LIST(BY_WIDTH, 2448), // vtestpd vtestps
    [2452] = 0, LIST(BY_MODE, 2450), 0, 0, // vtestpd vtestps
    [2456] = LIST(BY_LENGTH, 2180), 0, // vcvtph2ps
    [2458] = ROW(338), 0, // vaesimc vcvtph2ps
    [2460] = LIST(BY_WIDTH, 2456), LIST(BY_WIDTH, 2458), // vcvtph2ps
    [2462] = 0, LIST(BY_MODE, 2460), 0, 0, // vcvtph2ps
    [2466] = 0, ROW(533), // vpermd vpermps
    [2468] = LIST(BY_LENGTH, 2466), 0, // vpermd vpermps
    [2470] = 0, ROW(529), // vpermd vpermps
    [2472] = LIST(BY_LENGTH, 2470), 0, // vpermd vpermps
    [2474] = LIST(BY_WIDTH, 2468), LIST(BY_WIDTH, 2472), // vpermd vpermps
    [2476] = 0, LIST(BY_MODE, 2474), 0, 0, // vpermd vpermps
    [2480] = LIST(BY_LENGTH, 2444), ROW(505), // vptest
    [2482] = 0, LIST(BY_MODE, 2480), 0, 0, // vptest
    [2486] = LIST(BY_WIDTH, 2196), LIST(BY_WIDTH, 958), // vbroadcastss vpbroadcastd
    [2488] = 0, LIST(BY_MODE, 2486), 0, 0, // vbroadcastss vpbroadcastd
    [2492] = 0, ROW(344), // vbroadcastsd
    [2494] = LIST(BY_LENGTH, 2492), 0, // vbroadcastsd
    [2496] = 0, ROW(341), // vbroadcastsd
    [2498] = LIST(BY_LENGTH, 2496), 0, // vbroadcastsd
    [2500] = LIST(BY_WIDTH, 2494), LIST(BY_WIDTH, 2498), // vbroadcastsd
    [2502] = 0, LIST(BY_MODE, 2500), 0, 0, // vbroadcastsd
    [2506] = 0, ROW(342), // vbroadcastf128 vbroadcasti128
    [2508] = LIST(BY_LENGTH, 2506), 0, // vbroadcastf128 vbroadcasti128
    [2510] = LIST(BY_WIDTH, 2508), 0, // vbroadcastf128 vbroadcasti128
    [2512] = 0, LIST(BY_MODE, 2510), 0, 0, // vbroadcastf128 vbroadcasti128
    [2516] = 0, LIST(BY_MODE, 2044), 0, 0, // vpabsb vpabsd vpabsw
    [2520] = 0, LIST(BY_MODE, 2412), 0, 0, // vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [2524] = ROW(343), ROW(344), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2526] = LIST(BY_LENGTH, 2524), ROW(341), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2528] = 0, LIST(BY_MODE, 2526), 0, 0, // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2532] = ROW(506), ROW(343), // vpmovsxbq vpmovzxbq
    [2534] = LIST(BY_LENGTH, 2532), ROW(341), // vpmovsxbq vpmovzxbq
    [2536] = 0, LIST(BY_MODE, 2534), 0, 0, // vpmovsxbq vpmovzxbq
    [2540] = 0, LIST(BY_MODE, 2422), 0, 0, // vmovntdqa
    [2544] = LIST(BY_WIDTH, 2436), 0, // vmaskmovpd vmaskmovps
    [2546] = 0, LIST(BY_MODE, 2544), 0, 0, // vmaskmovpd vmaskmovps
    [2550] = ROW(560), ROW(561), // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [2552] = LIST(BY_LENGTH, 2550), 0, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [2554] = LIST(BY_WIDTH, 2552), 0, // vmaskmovpd vmaskmovps
    [2556] = 0, LIST(BY_MODE, 2554), 0, 0, // vmaskmovpd vmaskmovps
    [2560] = LIST(BY_LENGTH, 1738), LIST(BY_LENGTH, 958), // vphminposuw
    [2562] = 0, LIST(BY_MODE, 2560), 0, 0, // vphminposuw
    [2566] = ROW(538), 0, // vgf2p8mulb vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2568] = LIST(BY_WIDTH, 2436), LIST(BY_WIDTH, 2566), // vgf2p8mulb vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2570] = 0, LIST(BY_MODE, 2568), 0, 0, // vgf2p8mulb vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2574] = LIST(BY_WIDTH, 2198), LIST(BY_WIDTH, 958), // vpbroadcastq
    [2576] = 0, LIST(BY_MODE, 2574), 0, 0, // vpbroadcastq
    [2580] = ROW(562), 0, // vpbroadcastb
    [2582] = LIST(BY_WIDTH, 2580), LIST(BY_WIDTH, 958), // vpbroadcastb
    [2584] = 0, LIST(BY_MODE, 2582), 0, 0, // vpbroadcastb
    [2588] = ROW(506), 0, // vpbroadcastw
    [2590] = LIST(BY_WIDTH, 2588), LIST(BY_WIDTH, 958), // vpbroadcastw
    [2592] = 0, LIST(BY_MODE, 2590), 0, 0, // vpbroadcastw
    [2596] = 0, LIST(BY_MODE, 2436), 0, 0, // vpmaskmovd vpmaskmovq
    [2600] = 0, LIST(BY_MODE, 2552), 0, 0, // vpmaskmovd vpmaskmovq
    [2604] = ROW(563), ROW(564), // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2606] = LIST(BY_WIDTH, 2604), 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2608] = 0, LIST(BY_MODE, 2606), 0, 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2612] = 0, LIST(BY_MODE, 2174), 0, 0, // vaesdec vaesdeclast vaesenc vaesenclast vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps and 32 more
    [2616] = LIST(BY_WIDTH, 2108), ROW(538), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2618] = 0, LIST(BY_MODE, 2616), 0, 0, // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2622] = LIST(BY_LENGTH, 1738), LIST(BY_LENGTH, 2458), // vaesimc
    [2624] = 0, LIST(BY_MODE, 2622), 0, 0, // vaesimc
    [2628] = ROW(565), 0, // andn bzhi
    [2630] = ROW(566), 0, // andn bzhi
    [2632] = LIST(BY_LENGTH, 2628), LIST(BY_LENGTH, 2630), // andn bzhi
    [2634] = ROW(567), 0, // andn bzhi
    [2636] = LIST(BY_WIDTH, 2632), LIST(BY_LENGTH, 2634), // andn bzhi
    [2638] = LIST(BY_MODE, 2636), 0, 0, 0, // andn
    [2642] = ROW(568), 0, // blsi blsmsk blsr
    [2644] = ROW(569), 0, // blsi blsmsk blsr
    [2646] = LIST(BY_LENGTH, 2642), LIST(BY_LENGTH, 2644), // blsi blsmsk blsr
    [2648] = 0, LIST(BY_WIDTH, 2646), LIST(BY_WIDTH, 2646), LIST(BY_WIDTH, 2646), 0, 0, 0, 0, // blsi blsmsk blsr
    [2656] = ROW(570), 0, // blsi blsmsk blsr
    [2658] = 0, LIST(BY_LENGTH, 2656), LIST(BY_LENGTH, 2656), LIST(BY_LENGTH, 2656), 0, 0, 0, 0, // blsi blsmsk blsr
    [2666] = LIST(BY_REG, 2648), LIST(BY_REG, 2658), // blsi blsmsk blsr
    [2668] = LIST(BY_MODE, 2666), 0, 0, 0, // blsi blsmsk blsr
    [2672] = ROW(571), 0, // pdep pext sarx shlx shrx
    [2674] = ROW(572), 0, // pdep pext sarx shlx shrx
    [2676] = LIST(BY_LENGTH, 2672), LIST(BY_LENGTH, 2674), // pdep pext sarx shlx shrx
    [2678] = ROW(573), 0, // pdep pext sarx shlx shrx
    [2680] = LIST(BY_WIDTH, 2676), LIST(BY_LENGTH, 2678), // pdep pext sarx shlx shrx
    [2682] = LIST(BY_MODE, 2636), 0, LIST(BY_MODE, 2680), LIST(BY_MODE, 2680), // bzhi pdep pext
    [2686] = ROW(574), 0, // mulx
    [2688] = ROW(575), 0, // mulx
    [2690] = LIST(BY_LENGTH, 2686), LIST(BY_LENGTH, 2688), // mulx
    [2692] = ROW(576), 0, // mulx
    [2694] = LIST(BY_WIDTH, 2690), LIST(BY_LENGTH, 2692), // mulx
    [2696] = 0, 0, 0, LIST(BY_MODE, 2694), // mulx
    [2700] = ROW(577), 0, // bextr
    [2702] = ROW(578), 0, // bextr
    [2704] = LIST(BY_LENGTH, 2700), LIST(BY_LENGTH, 2702), // bextr
    [2706] = ROW(579), 0, // bextr
    [2708] = LIST(BY_WIDTH, 2704), LIST(BY_LENGTH, 2706), // bextr
    [2710] = LIST(BY_MODE, 2708), LIST(BY_MODE, 2680), LIST(BY_MODE, 2680), LIST(BY_MODE, 2680), // bextr sarx shlx shrx
    [2714] = 0, ROW(539), // vpermpd vpermq
    [2716] = 0, LIST(BY_LENGTH, 2714), // vpermpd vpermq
    [2718] = 0, ROW(393), // vextractf128 vextracti128 vpermpd vpermq
    [2720] = 0, LIST(BY_LENGTH, 2718), // vpermpd vpermq
    [2722] = LIST(BY_WIDTH, 2716), LIST(BY_WIDTH, 2720), // vpermpd vpermq
    [2724] = 0, LIST(BY_MODE, 2722), 0, 0, // vpermpd vpermq
    [2728] = LIST(BY_LENGTH, 2360), 0, // vblendvpd vblendvps vpblendd vpblendvb
    [2730] = ROW(540), 0, // vblendvpd vblendvps vinsertps vpblendd vpblendvb
    [2732] = LIST(BY_WIDTH, 2728), LIST(BY_WIDTH, 2730), // vblendvpd vblendvps vpblendd vpblendvb
    [2734] = 0, LIST(BY_MODE, 2732), 0, 0, // vblendvpd vblendvps vpblendd vpblendvb
    [2738] = LIST(BY_LENGTH, 2214), 0, // vpermilpd vpermilps
    [2740] = ROW(393), 0, // vpermilpd vpermilps
    [2742] = LIST(BY_WIDTH, 2738), LIST(BY_WIDTH, 2740), // vpermilpd vpermilps
    [2744] = 0, LIST(BY_MODE, 2742), 0, 0, // vpermilpd vpermilps
    [2748] = 0, ROW(553), // vperm2f128 vperm2i128
    [2750] = LIST(BY_LENGTH, 2748), 0, // vperm2f128 vperm2i128
    [2752] = 0, ROW(540), // vinsertf128 vinserti128 vperm2f128 vperm2i128
    [2754] = LIST(BY_LENGTH, 2752), 0, // vinsertf128 vinserti128 vperm2f128 vperm2i128
    [2756] = LIST(BY_WIDTH, 2750), LIST(BY_WIDTH, 2754), // vperm2f128 vperm2i128
    [2758] = 0, LIST(BY_MODE, 2756), 0, 0, // vperm2f128 vperm2i128
    [2762] = LIST(BY_LENGTH, 2214), ROW(485), // vroundpd vroundps
    [2764] = 0, LIST(BY_MODE, 2762), 0, 0, // vroundpd vroundps
    [2768] = 0, LIST(BY_MODE, 2364), 0, 0, // vfmaddss vfmsubss vfnmaddss vfnmsubss vroundss
    [2772] = 0, LIST(BY_MODE, 2366), 0, 0, // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd vroundsd
    [2776] = 0, LIST(BY_MODE, 2390), 0, 0, // vblendpd vblendps vmpsadbw vpalignr vpblendw
    [2780] = ROW(514), 0, // vpextrb
    [2782] = ROW(515), 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [2784] = LIST(BY_LENGTH, 2780), LIST(BY_LENGTH, 2782), // vpextrb
    [2786] = 0, LIST(BY_MODE, 2784), 0, 0, // vpextrb
    [2790] = ROW(516), 0, // vpextrw
    [2792] = LIST(BY_LENGTH, 2790), LIST(BY_LENGTH, 2782), // vpextrw
    [2794] = 0, LIST(BY_MODE, 2792), 0, 0, // vpextrw
    [2798] = ROW(517), 0, // vextractps vpextrd
    [2800] = ROW(518), 0, // vpextrq
    [2802] = LIST(BY_LENGTH, 2798), LIST(BY_LENGTH, 2800), // vpextrd vpextrq
    [2804] = LIST(BY_WIDTH, 2802), LIST(BY_LENGTH, 2782), // vpextrd vpextrq
    [2806] = 0, LIST(BY_MODE, 2804), 0, 0, // vpextrd vpextrq
    [2810] = LIST(BY_LENGTH, 2798), LIST(BY_LENGTH, 2782), // vextractps
    [2812] = 0, LIST(BY_MODE, 2810), 0, 0, // vextractps
    [2816] = 0, ROW(552), // vinsertf128 vinserti128
    [2818] = LIST(BY_LENGTH, 2816), 0, // vinsertf128 vinserti128
    [2820] = LIST(BY_WIDTH, 2818), LIST(BY_WIDTH, 2754), // vinsertf128 vinserti128
    [2822] = 0, LIST(BY_MODE, 2820), 0, 0, // vinsertf128 vinserti128
    [2826] = 0, ROW(580), // vextractf128 vextracti128
    [2828] = LIST(BY_LENGTH, 2826), 0, // vextractf128 vextracti128
    [2830] = LIST(BY_LENGTH, 2718), 0, // vextractf128 vextracti128
    [2832] = LIST(BY_WIDTH, 2828), LIST(BY_WIDTH, 2830), // vextractf128 vextracti128
    [2834] = 0, LIST(BY_MODE, 2832), 0, 0, // vextractf128 vextracti128
    [2838] = ROW(518), ROW(580), // vcvtps2ph
    [2840] = LIST(BY_LENGTH, 2838), 0, // vcvtps2ph
    [2842] = ROW(485), 0, // vaeskeygenassist vcvtps2ph
    [2844] = LIST(BY_WIDTH, 2840), LIST(BY_WIDTH, 2842), // vcvtps2ph
    [2846] = 0, LIST(BY_MODE, 2844), 0, 0, // vcvtps2ph
    [2850] = ROW(581), 0, // vpinsrb
    [2852] = LIST(BY_LENGTH, 2850), LIST(BY_LENGTH, 2374), // vpinsrb
    [2854] = 0, LIST(BY_MODE, 2852), 0, 0, // vpinsrb
    [2858] = ROW(555), 0, // vinsertps vpinsrd
    [2860] = LIST(BY_LENGTH, 2858), LIST(BY_LENGTH, 2730), // vinsertps
    [2862] = 0, LIST(BY_MODE, 2860), 0, 0, // vinsertps
    [2866] = ROW(556), 0, // vpinsrq
    [2868] = LIST(BY_LENGTH, 2858), LIST(BY_LENGTH, 2866), // vpinsrd vpinsrq
    [2870] = LIST(BY_WIDTH, 2868), LIST(BY_LENGTH, 2374), // vpinsrd vpinsrq
    [2872] = 0, LIST(BY_MODE, 2870), 0, 0, // vpinsrd vpinsrq
    [2876] = ROW(582), 0, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [2878] = 0, LIST(BY_LENGTH, 2876), // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [2880] = 0, LIST(BY_MODE, 2878), 0, 0, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [2884] = 0, LIST(BY_MODE, 2362), 0, 0, // vdpps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps vfmsubpd and 6 more
    [2888] = ROW(552), 0, // vdppd
    [2890] = ROW(554), 0, // vdppd
    [2892] = LIST(BY_LENGTH, 2888), LIST(BY_LENGTH, 2890), // vdppd
    [2894] = 0, LIST(BY_MODE, 2892), 0, 0, // vdppd
    [2898] = ROW(520), 0, // vpcmpestrm
    [2900] = ROW(521), 0, // vpcmpestrm
    [2902] = LIST(BY_LENGTH, 2898), LIST(BY_LENGTH, 2900), // vpcmpestrm
    [2904] = 0, LIST(BY_MODE, 2902), 0, 0, // vpcmpestrm
    [2908] = ROW(522), 0, // vpcmpestri
    [2910] = ROW(523), 0, // vpcmpestri
    [2912] = LIST(BY_LENGTH, 2908), LIST(BY_LENGTH, 2910), // vpcmpestri
    [2914] = 0, LIST(BY_MODE, 2912), 0, 0, // vpcmpestri
    [2918] = ROW(524), 0, // vpcmpistrm
    [2920] = ROW(525), 0, // vpcmpistrm
    [2922] = LIST(BY_LENGTH, 2918), LIST(BY_LENGTH, 2920), // vpcmpistrm
    [2924] = 0, LIST(BY_MODE, 2922), 0, 0, // vpcmpistrm
    [2928] = ROW(526), 0, // vpcmpistri
    [2930] = ROW(527), 0, // vpcmpistri
    [2932] = LIST(BY_LENGTH, 2928), LIST(BY_LENGTH, 2930), // vpcmpistri
    [2934] = 0, LIST(BY_MODE, 2932), 0, 0, // vpcmpistri
    [2938] = 0, LIST(BY_LENGTH, 2360), // vgf2p8affineinvqb vgf2p8affineqb
    [2940] = 0, ROW(554), // vgf2p8affineinvqb vgf2p8affineqb
    [2942] = LIST(BY_WIDTH, 2938), LIST(BY_WIDTH, 2940), // vgf2p8affineinvqb vgf2p8affineqb
    [2944] = 0, LIST(BY_MODE, 2942), 0, 0, // vgf2p8affineinvqb vgf2p8affineqb
    [2948] = ROW(391), 0, // vaeskeygenassist
    [2950] = LIST(BY_LENGTH, 2948), LIST(BY_LENGTH, 2842), // vaeskeygenassist
    [2952] = 0, LIST(BY_MODE, 2950), 0, 0, // vaeskeygenassist
    [2956] = ROW(583), 0, // rorx
    [2958] = ROW(584), 0, // rorx
    [2960] = LIST(BY_LENGTH, 2956), LIST(BY_LENGTH, 2958), // rorx
    [2962] = ROW(585), 0, // rorx
    [2964] = LIST(BY_WIDTH, 2960), LIST(BY_LENGTH, 2962), // rorx
    [2966] = 0, 0, 0, LIST(BY_MODE, 2964), // rorx
    [2970] = ROW(586), ROW(587), ROW(588), 0, // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 61 more
    [2974] = LIST(BY_LENGTH, 2970), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 9 more
    [2976] = LIST(BY_BROADCAST, 2974), 0, // vmovaps vmovntdqa vmovshdup vmovsldup vmovups
    [2978] = ROW(537), ROW(537), ROW(537), 0, // vbroadcasti32x2 vbroadcastss vcompresspd vcompressps vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 137 more
    [2982] = LIST(BY_LENGTH, 2978), 0, // vbroadcasti32x2 vbroadcastss vcompresspd vcompressps vcvtneps2bf16 vexpandpd vexpandps vmovapd and 82 more
    [2984] = LIST(BY_BROADCAST, 2982), 0, // vbroadcastss vcvtneps2bf16 vmovaps vmovshdup vmovsldup vmovups vpabsd vpbroadcastb and 25 more
    [2986] = LIST(BY_WIDTH, 2976), LIST(BY_WIDTH, 2984), // vmovaps vmovshdup vmovsldup vmovups
    [2988] = 0, LIST(BY_BROADCAST, 2974), // vmovapd vmovupd
    [2990] = 0, LIST(BY_BROADCAST, 2982), // vmovapd vmovddup vmovupd vpabsq vpbroadcastmb2q vpmovb2m vpmovd2m vpmovm2b and 5 more
    [2992] = LIST(BY_WIDTH, 2988), LIST(BY_WIDTH, 2990), // vmovapd vmovupd
    [2994] = ROW(589), ROW(589), ROW(589), 0, // vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtps2dq vcvtps2pd vcvtps2phx and 20 more
    [2998] = LIST(BY_LENGTH, 2994), 0, // vbroadcastss vmovss vpbroadcastd
    [3000] = LIST(BY_BROADCAST, 2998), 0, // vbroadcastss vmovss vpbroadcastd
    [3002] = ROW(536), ROW(536), ROW(536), 0, // vaddpd vaddph vaddps vaddsd vaddsh vaddss vaesdec vaesdeclast and 318 more
    [3006] = LIST(BY_LENGTH, 3002), 0, // vaesdec vaesdeclast vaesenc vaesenclast vandnpd vandnps vandpd vandps and 162 more
    [3008] = LIST(BY_BROADCAST, 3006), 0, // vandnps vandps vcvtne2ps2bf16 vdpbf16ps vgf2p8mulb vmovsh vmovss vorps and 21 more
    [3010] = LIST(BY_WIDTH, 3000), LIST(BY_WIDTH, 3008), // vmovss
    [3012] = ROW(590), ROW(590), ROW(590), 0, // vbroadcasti32x2 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq vcvtpd2uqq vcvtqq2pd and 19 more
    [3016] = LIST(BY_LENGTH, 3012), 0, // vbroadcasti32x2 vmovsd vpbroadcastq
    [3018] = 0, LIST(BY_BROADCAST, 3016), // vmovsd
    [3020] = 0, LIST(BY_BROADCAST, 3006), // vandnpd vandpd vmovsd vorpd vpaddq vpcmpeqq vpcmpgtq vpermilpd and 18 more
    [3022] = LIST(BY_WIDTH, 3018), LIST(BY_WIDTH, 3020), // vmovsd
    [3024] = LIST(BY_MODE, 2986), LIST(BY_MODE, 2992), LIST(BY_MODE, 3010), LIST(BY_MODE, 3022), // vmovsd vmovss vmovupd vmovups
    [3028] = ROW(591), ROW(592), ROW(593), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [3032] = LIST(BY_LENGTH, 3028), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [3034] = LIST(BY_BROADCAST, 3032), 0, // vmovaps vmovntdq vmovntps vmovups
    [3036] = LIST(BY_WIDTH, 3034), LIST(BY_WIDTH, 2984), // vmovaps vmovups
    [3038] = 0, LIST(BY_BROADCAST, 3032), // vmovapd vmovntpd vmovupd
    [3040] = LIST(BY_WIDTH, 3038), LIST(BY_WIDTH, 2990), // vmovapd vmovupd
    [3042] = ROW(594), ROW(594), ROW(594), 0, // vmovss
    [3046] = LIST(BY_LENGTH, 3042), 0, // vmovss
    [3048] = LIST(BY_BROADCAST, 3046), 0, // vmovss
    [3050] = LIST(BY_WIDTH, 3048), LIST(BY_WIDTH, 3008), // vmovss
    [3052] = ROW(595), ROW(595), ROW(595), 0, // vmovsd
    [3056] = LIST(BY_LENGTH, 3052), 0, // vmovsd
    [3058] = 0, LIST(BY_BROADCAST, 3056), // vmovsd
    [3060] = LIST(BY_WIDTH, 3058), LIST(BY_WIDTH, 3020), // vmovsd
    [3062] = LIST(BY_MODE, 3036), LIST(BY_MODE, 3040), LIST(BY_MODE, 3050), LIST(BY_MODE, 3060), // vmovsd vmovss vmovupd vmovups
    [3066] = ROW(596), 0, 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3070] = LIST(BY_LENGTH, 3066), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3072] = LIST(BY_BROADCAST, 3070), 0, // vmovhps vmovlps
    [3074] = ROW(536), 0, 0, 0, // vmovhlps vmovlhps
    [3078] = LIST(BY_LENGTH, 3074), 0, // vmovhlps vmovlhps
    [3080] = LIST(BY_BROADCAST, 3078), 0, // vmovhlps vmovlhps
    [3082] = LIST(BY_WIDTH, 3072), LIST(BY_WIDTH, 3080), // vmovhlps vmovhps vmovlhps vmovlps
    [3084] = 0, LIST(BY_BROADCAST, 3070), // vmovhpd vmovlpd
    [3086] = LIST(BY_WIDTH, 3084), 0, // vmovhpd vmovlpd
    [3088] = ROW(590), ROW(587), ROW(588), 0, // vmovddup
    [3092] = LIST(BY_LENGTH, 3088), 0, // vmovddup
    [3094] = 0, LIST(BY_BROADCAST, 3092), // vmovddup
    [3096] = LIST(BY_WIDTH, 3094), LIST(BY_WIDTH, 2990), // vmovddup
    [3098] = LIST(BY_MODE, 3082), LIST(BY_MODE, 3086), LIST(BY_MODE, 2986), LIST(BY_MODE, 3096), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [3102] = ROW(595), 0, 0, 0, // vmovhpd vmovhps vmovlpd vmovlps vmovq
    [3106] = LIST(BY_LENGTH, 3102), 0, // vmovhpd vmovhps vmovlpd vmovlps vmovq
    [3108] = LIST(BY_BROADCAST, 3106), 0, // vmovhps vmovlps
    [3110] = LIST(BY_WIDTH, 3108), 0, // vmovhps vmovlps
    [3112] = 0, LIST(BY_BROADCAST, 3106), // vmovhpd vmovlpd vmovq
    [3114] = LIST(BY_WIDTH, 3112), 0, // vmovhpd vmovlpd
    [3116] = LIST(BY_MODE, 3110), LIST(BY_MODE, 3114), 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3120] = ROW(597), ROW(598), ROW(599), 0, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 223 more
    [3124] = ROW(600), ROW(600), ROW(600), 0, // vaddps vaddss vandnps vandps vblendmps vcvtne2ps2bf16 vcvtsi2sd vcvtsi2sh and 104 more
    [3128] = LIST(BY_LENGTH, 3120), LIST(BY_LENGTH, 3124), // vaddps vandnps vandps vblendmps vcvtne2ps2bf16 vdivps vdpbf16ps vfcmaddcph and 67 more
    [3130] = LIST(BY_BROADCAST, 3128), 0, // vaddps vandnps vandps vcvtne2ps2bf16 vdivps vdpbf16ps vfcmaddcph vfcmulcph and 23 more
    [3132] = LIST(BY_WIDTH, 3130), LIST(BY_WIDTH, 3008), // vandnps vandps vcvtne2ps2bf16 vdpbf16ps vorps vpackssdw vpackusdw vpaddd and 13 more
    [3134] = ROW(596), ROW(596), ROW(596), 0, // vaddpd vaddsd vandnpd vandpd vblendmpd vcvtsd2sh vcvtsd2ss vcvtsi2sd and 93 more
    [3138] = LIST(BY_LENGTH, 3120), LIST(BY_LENGTH, 3134), // vaddpd vandnpd vandpd vblendmpd vdivpd vfmadd132pd vfmadd213pd vfmadd231pd and 60 more
    [3140] = 0, LIST(BY_BROADCAST, 3138), // vaddpd vandnpd vandpd vdivpd vmaxpd vminpd vmulpd vorpd and 16 more
    [3142] = LIST(BY_WIDTH, 3140), LIST(BY_WIDTH, 3020), // vandnpd vandpd vorpd vpaddq vpcmpeqq vpcmpgtq vpermilpd vpmadd52huq and 10 more
    [3144] = LIST(BY_MODE, 3132), LIST(BY_MODE, 3142), 0, 0, // vandnpd vandnps vandpd vandps vorpd vorps vunpckhpd vunpckhps and 4 more
    [3148] = LIST(BY_MODE, 3082), LIST(BY_MODE, 3086), LIST(BY_MODE, 2986), 0, // vmovhpd vmovhps vmovlhps vmovshdup
    [3152] = LIST(BY_MODE, 2986), LIST(BY_MODE, 2992), 0, 0, // vmovapd vmovaps
    [3156] = LIST(BY_MODE, 3036), LIST(BY_MODE, 3040), 0, 0, // vmovapd vmovaps
    [3160] = LIST(BY_LENGTH, 3124), 0, // vaddss vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtss2sd vcvtss2sh vcvtusi2sd vcvtusi2sh and 29 more
    [3162] = LIST(BY_LENGTH, 3134), 0, // vaddsd vcvtsd2sh vcvtsd2ss vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh and 25 more
    [3164] = LIST(BY_BROADCAST, 3160), LIST(BY_BROADCAST, 3162), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss vfmadd132sd vfmadd132ss and 34 more
    [3166] = ROW(601), ROW(601), ROW(601), 0, // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3170] = LIST(BY_LENGTH, 3166), ROW(601), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3172] = LIST(BY_WIDTH, 3164), LIST(BY_BROADCAST, 3170), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3174] = 0, 0, LIST(BY_MODE, 3172), LIST(BY_MODE, 3172), // vcvtsi2sd vcvtsi2ss
    [3178] = LIST(BY_WIDTH, 3034), 0, // vmovntdq vmovntps
    [3180] = LIST(BY_WIDTH, 3038), 0, // vmovntpd
    [3182] = LIST(BY_MODE, 3178), LIST(BY_MODE, 3180), 0, 0, // vmovntpd vmovntps
    [3186] = ROW(602), ROW(602), ROW(602), 0, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3190] = LIST(BY_LENGTH, 3186), 0, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3192] = ROW(550), ROW(550), ROW(550), 0, // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [3196] = LIST(BY_LENGTH, 3192), ROW(550), // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [3198] = LIST(BY_BROADCAST, 3190), LIST(BY_BROADCAST, 3196), // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3200] = ROW(603), ROW(603), ROW(603), 0, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3204] = LIST(BY_LENGTH, 3200), 0, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3206] = LIST(BY_BROADCAST, 3204), LIST(BY_BROADCAST, 3196), // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3208] = 0, 0, LIST(BY_MODE, 3198), LIST(BY_MODE, 3206), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [3212] = ROW(604), ROW(604), ROW(604), 0, // vcomiss vucomiss
    [3216] = LIST(BY_LENGTH, 3212), 0, // vcomiss vucomiss
    [3218] = LIST(BY_BROADCAST, 3216), 0, // vcomiss vucomiss
    [3220] = ROW(551), ROW(551), ROW(551), 0, // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [3224] = LIST(BY_LENGTH, 3220), ROW(551), // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [3226] = LIST(BY_BROADCAST, 3224), 0, // vcomish vcomiss vucomish vucomiss
    [3228] = LIST(BY_WIDTH, 3218), LIST(BY_WIDTH, 3226), // vcomiss vucomiss
    [3230] = ROW(605), ROW(605), ROW(605), 0, // vcomisd vucomisd
    [3234] = LIST(BY_LENGTH, 3230), 0, // vcomisd vucomisd
    [3236] = 0, LIST(BY_BROADCAST, 3234), // vcomisd vucomisd
    [3238] = 0, LIST(BY_BROADCAST, 3224), // vcomisd vucomisd
    [3240] = LIST(BY_WIDTH, 3236), LIST(BY_WIDTH, 3238), // vcomisd vucomisd
    [3242] = LIST(BY_MODE, 3228), LIST(BY_MODE, 3240), 0, 0, // vcomisd vcomiss vucomisd vucomiss
    [3246] = LIST(BY_LENGTH, 2970), LIST(BY_LENGTH, 2994), // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtps2dq vcvtps2phx vcvtps2udq vcvttps2dq vcvttps2udq and 10 more
    [3248] = LIST(BY_BROADCAST, 3246), 0, // vcvtneps2bf16 vcvtps2dq vcvtps2phx vcvttps2dq vpabsd vsqrtps
    [3250] = LIST(BY_LENGTH, 2978), ROW(537), // vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 47 more
    [3252] = LIST(BY_BROADCAST, 3250), 0, // vcvtph2dq vcvtph2pd vcvtph2ps vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw and 16 more
    [3254] = LIST(BY_WIDTH, 3248), LIST(BY_WIDTH, 3252), // vcvtps2dq vcvtps2phx vcvttps2dq vsqrtps
    [3256] = LIST(BY_LENGTH, 2970), LIST(BY_LENGTH, 3012), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq vcvtpd2uqq vcvtqq2pd vcvtqq2ph and 16 more
    [3258] = 0, LIST(BY_BROADCAST, 3256), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vpabsq vsqrtpd
    [3260] = 0, LIST(BY_BROADCAST, 3250), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vsqrtpd
    [3262] = LIST(BY_WIDTH, 3258), LIST(BY_WIDTH, 3260), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vsqrtpd
    [3264] = LIST(BY_BROADCAST, 3160), 0, // vaddss vcvtss2sd vcvtss2sh vdivss vfcmaddcsh vfcmulcsh vfmaddcsh vfmulcsh and 5 more
    [3266] = LIST(BY_LENGTH, 3002), ROW(536), // vaddpd vaddph vaddps vaddsd vaddsh vaddss vcvtsd2sh vcvtsd2ss and 148 more
    [3268] = LIST(BY_BROADCAST, 3266), 0, // vaddph vaddps vaddsh vaddss vcvtsh2sd vcvtsh2ss vcvtss2sd vcvtss2sh and 63 more
    [3270] = LIST(BY_WIDTH, 3264), LIST(BY_WIDTH, 3268), // vaddss vcvtss2sd vcvtss2sh vdivss vfcmaddcsh vfcmulcsh vfmaddcsh vfmulcsh and 5 more
    [3272] = 0, LIST(BY_BROADCAST, 3162), // vaddsd vcvtsd2sh vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd and 1 more
    [3274] = 0, LIST(BY_BROADCAST, 3266), // vaddpd vaddsd vcvtsd2sh vcvtsd2ss vdivpd vdivsd vmaxpd vmaxsd and 7 more
    [3276] = LIST(BY_WIDTH, 3272), LIST(BY_WIDTH, 3274), // vaddsd vcvtsd2sh vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd and 1 more
    [3278] = LIST(BY_MODE, 3254), LIST(BY_MODE, 3262), LIST(BY_MODE, 3270), LIST(BY_MODE, 3276), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [3282] = LIST(BY_WIDTH, 3130), LIST(BY_WIDTH, 3268), // vaddps vdivps vfcmaddcph vfcmulcph vfmaddcph vfmulcph vmaxps vminps and 2 more
    [3284] = LIST(BY_WIDTH, 3140), LIST(BY_WIDTH, 3274), // vaddpd vdivpd vmaxpd vminpd vmulpd vsubpd
    [3286] = LIST(BY_MODE, 3282), LIST(BY_MODE, 3284), LIST(BY_MODE, 3270), LIST(BY_MODE, 3276), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [3290] = ROW(590), ROW(586), ROW(587), 0, // vcvtdq2pd vcvtph2dq vcvtph2ps vcvtph2psx vcvtph2udq vcvtps2pd vcvtps2qq vcvtps2uqq and 11 more
    [3294] = LIST(BY_LENGTH, 3290), LIST(BY_LENGTH, 2994), // vcvtdq2pd vcvtps2pd vcvtps2qq vcvtps2uqq vcvttps2qq vcvttps2uqq vcvtudq2pd
    [3296] = LIST(BY_BROADCAST, 3294), 0, // vcvtps2pd
    [3298] = LIST(BY_WIDTH, 3296), LIST(BY_WIDTH, 3252), // vcvtps2pd
    [3300] = LIST(BY_MODE, 3298), LIST(BY_MODE, 3262), LIST(BY_MODE, 3270), LIST(BY_MODE, 3276), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [3304] = LIST(BY_BROADCAST, 3246), LIST(BY_BROADCAST, 3256), // vcvtdq2ph vcvtdq2ps vcvtpd2udq vcvtps2udq vcvtqq2ph vcvtqq2ps vcvttpd2udq vcvttps2udq and 16 more
    [3306] = LIST(BY_WIDTH, 3304), LIST(BY_BROADCAST, 3250), // vcvtdq2ph vcvtdq2ps vcvtpd2udq vcvtps2udq vcvtqq2ph vcvtqq2ps vcvttpd2udq vcvttps2udq and 6 more
    [3308] = LIST(BY_MODE, 3306), LIST(BY_MODE, 3254), LIST(BY_MODE, 3254), 0, // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [3312] = LIST(BY_LENGTH, 3120), 0, // vaesdec vaesdeclast vaesenc vaesenclast vgf2p8mulb vpacksswb vpackuswb vpaddb and 55 more
    [3314] = LIST(BY_BROADCAST, 3312), LIST(BY_BROADCAST, 3006), // vaesdec vaesdeclast vaesenc vaesenclast vpacksswb vpackuswb vpaddb vpaddsb and 48 more
    [3316] = 0, LIST(BY_MODE, 3314), 0, 0, // vaesdec vaesdeclast vaesenc vaesenclast vpacksswb vpackuswb vpaddb vpaddsb and 42 more
    [3320] = 0, LIST(BY_MODE, 3132), 0, 0, // vpackssdw vpackusdw vpaddd vpcmpeqd vpcmpgtd vpdpbusd vpdpbusds vpermilps and 3 more
    [3324] = 0, LIST(BY_MODE, 3142), 0, 0, // vpaddq vpcmpgtq vpermilpd vpmadd52huq vpmadd52luq vpmultishiftqb vpmuludq vpsubq and 2 more
    [3328] = ROW(589), 0, 0, 0, // vmovd
    [3332] = LIST(BY_LENGTH, 3328), 0, // vmovd
    [3334] = ROW(590), 0, 0, 0, // vmovq
    [3338] = LIST(BY_LENGTH, 3334), 0, // vmovq
    [3340] = LIST(BY_BROADCAST, 3332), LIST(BY_BROADCAST, 3338), // vmovd vmovq
    [3342] = ROW(549), 0, 0, 0, // vmovd vmovq vmovw
    [3346] = LIST(BY_LENGTH, 3342), 0, // vmovd vmovq vmovw
    [3348] = LIST(BY_WIDTH, 3340), LIST(BY_BROADCAST, 3346), // vmovd vmovq
    [3350] = 0, LIST(BY_MODE, 3348), 0, 0, // vmovd vmovq
    [3354] = LIST(BY_BROADCAST, 2974), LIST(BY_BROADCAST, 2982), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 vpabsb vpabsw and 2 more
    [3356] = 0, LIST(BY_MODE, 3354), LIST(BY_MODE, 3354), LIST(BY_MODE, 3354), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3360] = ROW(606), ROW(607), ROW(608), 0, // vfpclasspd vfpclassph vfpclassps vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps and 9 more
    [3364] = ROW(609), ROW(609), ROW(609), 0, // vfpclassps vfpclassss vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [3368] = LIST(BY_LENGTH, 3360), LIST(BY_LENGTH, 3364), // vfpclassps vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [3370] = LIST(BY_BROADCAST, 3368), 0, // vpermilps vpshufd vrndscaleps
    [3372] = ROW(582), ROW(582), ROW(582), 0, // vcvtps2ph vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss vgetmantpd and 13 more
    [3376] = LIST(BY_LENGTH, 3372), 0, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss vpermilpd vpermilps and 3 more
    [3378] = LIST(BY_BROADCAST, 3376), 0, // vfpclassph vfpclasssh vpermilps vpshufd
    [3380] = LIST(BY_WIDTH, 3370), LIST(BY_WIDTH, 3378), // vpermilps vpshufd
    [3382] = LIST(BY_LENGTH, 3360), 0, // vpshufhw vpshuflw
    [3384] = LIST(BY_BROADCAST, 3382), LIST(BY_BROADCAST, 3376), // vpshufhw vpshuflw
    [3386] = 0, LIST(BY_MODE, 3380), LIST(BY_MODE, 3384), LIST(BY_MODE, 3384), // vpshufd vpshufhw vpshuflw
    [3390] = ROW(610), ROW(611), ROW(612), 0, // valignd valignq vcmppd vcmpph vcmpps vdbpsadbw vfixupimmpd vfixupimmps and 39 more
    [3394] = LIST(BY_LENGTH, 3390), 0, // vdbpsadbw vpalignr vpclmulqdq vpcmpb vpcmpub vpcmpuw vpcmpw vpshldw and 6 more
    [3396] = 0, 0, LIST(BY_BROADCAST, 3394), 0, LIST(BY_BROADCAST, 3394), 0, LIST(BY_BROADCAST, 3394), 0, // vpsllw vpsraw vpsrlw
    [3404] = ROW(613), ROW(613), ROW(613), 0, // valignd valignq vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss and 55 more
    [3408] = LIST(BY_LENGTH, 3404), 0, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpcmpb and 32 more
    [3410] = 0, 0, LIST(BY_BROADCAST, 3408), 0, LIST(BY_BROADCAST, 3408), 0, LIST(BY_BROADCAST, 3408), 0, // vpsllw vpsraw vpsrlw
    [3418] = LIST(BY_REG, 3396), LIST(BY_REG, 3410), // vpsllw vpsraw vpsrlw
    [3420] = 0, LIST(BY_MODE, 3418), 0, 0, // vpsllw vpsraw vpsrlw
    [3424] = ROW(614), ROW(614), ROW(614), 0, // valignd vcmpps vcmpss vfixupimmps vfixupimmss vgetmantss vpcmpd vpcmpud and 13 more
    [3428] = LIST(BY_LENGTH, 3390), LIST(BY_LENGTH, 3424), // valignd vcmpps vfixupimmps vpcmpd vpcmpud vprold vprord vpshldd and 7 more
    [3430] = ROW(615), ROW(615), ROW(615), 0, // valignq vcmppd vcmpsd vfixupimmpd vfixupimmsd vgetmantsd vgf2p8affineinvqb vgf2p8affineqb and 15 more
    [3434] = LIST(BY_LENGTH, 3390), LIST(BY_LENGTH, 3430), // valignq vcmppd vfixupimmpd vgf2p8affineinvqb vgf2p8affineqb vpcmpq vpcmpuq vprolq and 9 more
    [3436] = LIST(BY_BROADCAST, 3428), LIST(BY_BROADCAST, 3434), // valignd valignq vfixupimmpd vfixupimmps vpcmpd vpcmpq vpcmpud vpcmpuq and 14 more
    [3438] = LIST(BY_BROADCAST, 3428), 0, // vcmpps vpslld vpsrld vshufps
    [3440] = LIST(BY_WIDTH, 3436), LIST(BY_WIDTH, 3436), LIST(BY_WIDTH, 3438), 0, LIST(BY_WIDTH, 3436), 0, LIST(BY_WIDTH, 3438), 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3448] = LIST(BY_BROADCAST, 3408), 0, // vdbpsadbw vpslld vpsrld vshufps
    [3450] = LIST(BY_BROADCAST, 3408), LIST(BY_BROADCAST, 3408), LIST(BY_WIDTH, 3448), 0, LIST(BY_BROADCAST, 3408), 0, LIST(BY_WIDTH, 3448), 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3458] = LIST(BY_REG, 3440), LIST(BY_REG, 3450), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3460] = 0, LIST(BY_MODE, 3458), 0, 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3464] = 0, LIST(BY_BROADCAST, 3434), // vcmppd vgf2p8affineinvqb vgf2p8affineqb vpsllq vpsrlq vshufpd
    [3466] = 0, 0, LIST(BY_WIDTH, 3464), LIST(BY_BROADCAST, 3394), 0, 0, LIST(BY_WIDTH, 3464), LIST(BY_BROADCAST, 3394), // vpslldq vpsllq vpsrldq vpsrlq
    [3474] = 0, LIST(BY_BROADCAST, 3408), // vgf2p8affineinvqb vgf2p8affineqb vpshldw vpshrdw vpsllq vpsrlq vshufpd
    [3476] = 0, 0, LIST(BY_WIDTH, 3474), LIST(BY_BROADCAST, 3408), 0, 0, LIST(BY_WIDTH, 3474), LIST(BY_BROADCAST, 3408), // vpslldq vpsllq vpsrldq vpsrlq
    [3484] = LIST(BY_REG, 3466), LIST(BY_REG, 3476), // vpslldq vpsllq vpsrldq vpsrlq
    [3486] = 0, LIST(BY_MODE, 3484), 0, 0, // vpslldq vpsllq vpsrldq vpsrlq
    [3490] = LIST(BY_BROADCAST, 3294), LIST(BY_BROADCAST, 3256), // vcvtdq2pd vcvtpd2qq vcvtpd2uqq vcvtps2qq vcvtps2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq and 4 more
    [3492] = LIST(BY_WIDTH, 3490), LIST(BY_BROADCAST, 3250), // vcvtdq2pd vcvtpd2qq vcvtpd2uqq vcvtps2qq vcvtps2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq and 4 more
    [3494] = LIST(BY_MODE, 3306), LIST(BY_MODE, 3492), LIST(BY_MODE, 3198), LIST(BY_MODE, 3206), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi vcvttpd2udq vcvttpd2uqq and 4 more
    [3498] = 0, LIST(BY_MODE, 3492), LIST(BY_MODE, 3492), LIST(BY_MODE, 3306), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [3502] = 0, LIST(BY_MODE, 3492), LIST(BY_MODE, 3172), LIST(BY_MODE, 3172), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [3506] = ROW(594), 0, 0, 0, // vmovd
    [3510] = LIST(BY_LENGTH, 3506), 0, // vmovd
    [3512] = LIST(BY_BROADCAST, 3510), LIST(BY_BROADCAST, 3106), // vmovd vmovq
    [3514] = ROW(616), 0, 0, 0, // vmovd vmovq vmovw
    [3518] = LIST(BY_LENGTH, 3514), 0, // vmovd vmovq vmovw
    [3520] = LIST(BY_WIDTH, 3512), LIST(BY_BROADCAST, 3518), // vmovd vmovq
    [3522] = 0, LIST(BY_BROADCAST, 3338), // vmovq
    [3524] = ROW(537), 0, 0, 0, // vmovq
    [3528] = LIST(BY_LENGTH, 3524), 0, // vmovq
    [3530] = 0, LIST(BY_BROADCAST, 3528), // vmovq
    [3532] = LIST(BY_WIDTH, 3522), LIST(BY_WIDTH, 3530), // vmovq
    [3534] = 0, LIST(BY_MODE, 3520), LIST(BY_MODE, 3532), 0, // vmovd vmovq
    [3538] = LIST(BY_BROADCAST, 3032), LIST(BY_BROADCAST, 2982), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3540] = 0, LIST(BY_MODE, 3538), LIST(BY_MODE, 3538), LIST(BY_MODE, 3538), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3544] = LIST(BY_LENGTH, 3404), ROW(613), // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss vfixupimmpd vfixupimmps and 15 more
    [3546] = LIST(BY_BROADCAST, 3544), 0, // vcmpph vcmpps vcmpsh vcmpss vgetmantsh vreducesh vrndscalesh vrndscaless
    [3548] = LIST(BY_WIDTH, 3438), LIST(BY_WIDTH, 3546), // vcmpps
    [3550] = 0, LIST(BY_BROADCAST, 3544), // vcmppd vcmpsd vrndscalesd
    [3552] = LIST(BY_WIDTH, 3464), LIST(BY_WIDTH, 3550), // vcmppd
    [3554] = LIST(BY_LENGTH, 3424), 0, // vcmpss vfixupimmss vgetmantss vrangess vreducess vrndscaless
    [3556] = LIST(BY_BROADCAST, 3554), 0, // vcmpss vrndscaless
    [3558] = LIST(BY_WIDTH, 3556), LIST(BY_WIDTH, 3546), // vcmpss vrndscaless
    [3560] = LIST(BY_LENGTH, 3430), 0, // vcmpsd vfixupimmsd vgetmantsd vrangesd vreducesd vrndscalesd
    [3562] = 0, LIST(BY_BROADCAST, 3560), // vcmpsd vrndscalesd
    [3564] = LIST(BY_WIDTH, 3562), LIST(BY_WIDTH, 3550), // vcmpsd vrndscalesd
    [3566] = LIST(BY_MODE, 3548), LIST(BY_MODE, 3552), LIST(BY_MODE, 3558), LIST(BY_MODE, 3564), // vcmppd vcmpps vcmpsd vcmpss
    [3570] = ROW(617), 0, 0, 0, // vpinsrw
    [3574] = LIST(BY_LENGTH, 3570), 0, // vpinsrw
    [3576] = ROW(618), 0, 0, 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [3580] = LIST(BY_LENGTH, 3576), 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [3582] = LIST(BY_BROADCAST, 3574), LIST(BY_BROADCAST, 3580), // vpinsrw
    [3584] = 0, LIST(BY_MODE, 3582), 0, 0, // vpinsrw
    [3588] = ROW(619), 0, 0, 0, // vpextrw
    [3592] = LIST(BY_LENGTH, 3588), 0, // vpextrw
    [3594] = 0, LIST(BY_BROADCAST, 3592), // vpextrw
    [3596] = 0, LIST(BY_MODE, 3594), 0, 0, // vpextrw
    [3600] = LIST(BY_WIDTH, 3438), LIST(BY_WIDTH, 3448), // vshufps
    [3602] = LIST(BY_WIDTH, 3464), LIST(BY_WIDTH, 3474), // vgf2p8affineinvqb vgf2p8affineqb vshufpd
    [3604] = LIST(BY_MODE, 3600), LIST(BY_MODE, 3602), 0, 0, // vshufpd vshufps
    [3608] = ROW(597), ROW(597), ROW(597), 0, // v4fmaddss v4fnmaddss vpslld vpsllq vpsllw vpsrad vpsraq vpsraw and 3 more
    [3612] = LIST(BY_LENGTH, 3608), 0, // v4fmaddss v4fnmaddss vpslld vpsllq vpsllw vpsrad vpsraq vpsraw and 3 more
    [3614] = LIST(BY_BROADCAST, 3612), LIST(BY_BROADCAST, 3006), // vpsllw vpsrad vpsraq vpsraw vpsrlw
    [3616] = 0, LIST(BY_MODE, 3614), 0, 0, // vpsllw vpsrad vpsraq vpsraw vpsrlw
    [3620] = LIST(BY_BROADCAST, 3612), 0, // v4fmaddss v4fnmaddss vpslld vpsrld
    [3622] = LIST(BY_WIDTH, 3620), LIST(BY_WIDTH, 3008), // vpslld vpsrld
    [3624] = 0, LIST(BY_MODE, 3622), 0, 0, // vpslld vpsrld
    [3628] = 0, LIST(BY_BROADCAST, 3612), // vpsllq vpsrlq
    [3630] = LIST(BY_WIDTH, 3628), LIST(BY_WIDTH, 3020), // vpsllq vpsrlq
    [3632] = 0, LIST(BY_MODE, 3630), 0, 0, // vpsllq vpsrlq
    [3636] = LIST(BY_WIDTH, 3112), LIST(BY_WIDTH, 3530), // vmovq
    [3638] = 0, LIST(BY_MODE, 3636), 0, 0, // vmovq
    [3642] = LIST(BY_BROADCAST, 3128), LIST(BY_BROADCAST, 3138), // vblendmpd vblendmps vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps and 80 more
    [3644] = LIST(BY_WIDTH, 3642), LIST(BY_BROADCAST, 3006), // vblendmpd vblendmps vp2intersectd vp2intersectq vpandd vpandnd vpandnq vpandq and 42 more
    [3646] = 0, LIST(BY_MODE, 3644), 0, 0, // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 30 more
    [3650] = 0, LIST(BY_MODE, 3262), LIST(BY_MODE, 3492), LIST(BY_MODE, 3262), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [3654] = 0, LIST(BY_MODE, 3178), 0, 0, // vmovntdq
    [3658] = 0, LIST(BY_BROADCAST, 3312), // vpshldvw vpshrdvw vpsllvw vpsravw vpsrlvw
    [3660] = LIST(BY_WIDTH, 3658), LIST(BY_WIDTH, 3020), // vpshldvw vpshrdvw vpsllvw vpsravw vpsrlvw
    [3662] = ROW(595), ROW(591), ROW(592), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3666] = LIST(BY_LENGTH, 3662), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3668] = LIST(BY_BROADCAST, 3666), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3670] = LIST(BY_WIDTH, 3668), LIST(BY_WIDTH, 2984), // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3672] = 0, LIST(BY_MODE, 3660), LIST(BY_MODE, 3670), 0, // vpmovuswb vpsrlvw
    [3676] = ROW(594), ROW(595), ROW(591), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [3680] = LIST(BY_LENGTH, 3676), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [3682] = LIST(BY_BROADCAST, 3680), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [3684] = LIST(BY_WIDTH, 3682), LIST(BY_WIDTH, 2984), // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [3686] = 0, LIST(BY_MODE, 3660), LIST(BY_MODE, 3684), 0, // vpmovusdb vpsravw
    [3690] = ROW(620), ROW(594), ROW(595), 0, // vpmovqb vpmovsqb vpmovusqb
    [3694] = LIST(BY_LENGTH, 3690), 0, // vpmovqb vpmovsqb vpmovusqb
    [3696] = LIST(BY_BROADCAST, 3694), 0, // vpmovqb vpmovsqb vpmovusqb
    [3698] = LIST(BY_WIDTH, 3696), LIST(BY_WIDTH, 2984), // vpmovqb vpmovsqb vpmovusqb
    [3700] = 0, LIST(BY_MODE, 3660), LIST(BY_MODE, 3698), 0, // vpmovusqb vpsllvw
    [3704] = LIST(BY_LENGTH, 3290), 0, // vcvtph2ps vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [3706] = LIST(BY_BROADCAST, 3704), 0, // vcvtph2ps vpmovsxdq vpmovzxdq
    [3708] = LIST(BY_WIDTH, 3706), LIST(BY_WIDTH, 3252), // vcvtph2ps
    [3710] = 0, LIST(BY_MODE, 3708), LIST(BY_MODE, 3670), 0, // vcvtph2ps vpmovusdw
    [3714] = 0, LIST(BY_MODE, 3644), LIST(BY_MODE, 3684), 0, // vpmovusqw vprorvd vprorvq
    [3718] = 0, LIST(BY_MODE, 3644), LIST(BY_MODE, 3670), 0, // vpmovusqd vprolvd vprolvq
    [3722] = 0, ROW(598), ROW(599), 0, // vpermd vpermpd vpermps vpermq
    [3726] = 0, ROW(600), ROW(600), 0, // vpermd vpermps
    [3730] = LIST(BY_LENGTH, 3722), LIST(BY_LENGTH, 3726), // vpermd vpermps
    [3732] = 0, ROW(596), ROW(596), 0, // vpermpd vpermq
    [3736] = LIST(BY_LENGTH, 3722), LIST(BY_LENGTH, 3732), // vpermpd vpermq
    [3738] = LIST(BY_BROADCAST, 3730), LIST(BY_BROADCAST, 3736), // vpermd vpermpd vpermps vpermq
    [3740] = 0, ROW(536), ROW(536), 0, // vpermd vpermpd vpermps vpermq
    [3744] = LIST(BY_LENGTH, 3740), 0, // vpermd vpermpd vpermps vpermq
    [3746] = LIST(BY_WIDTH, 3738), LIST(BY_BROADCAST, 3744), // vpermd vpermpd vpermps vpermq
    [3748] = 0, LIST(BY_MODE, 3746), 0, 0, // vpermd vpermpd vpermps vpermq
    [3752] = LIST(BY_WIDTH, 3000), LIST(BY_WIDTH, 2984), // vbroadcastss vpbroadcastd
    [3754] = 0, LIST(BY_MODE, 3752), 0, 0, // vbroadcastss vpbroadcastd
    [3758] = 0, ROW(590), ROW(590), 0, // vbroadcastf32x2 vbroadcastsd
    [3762] = LIST(BY_LENGTH, 3758), 0, // vbroadcastf32x2 vbroadcastsd
    [3764] = 0, ROW(537), ROW(537), 0, // vbroadcastf32x2 vbroadcastsd
    [3768] = LIST(BY_LENGTH, 3764), 0, // vbroadcastf32x2 vbroadcastsd
    [3770] = LIST(BY_BROADCAST, 3762), LIST(BY_BROADCAST, 3768), // vbroadcastf32x2 vbroadcastsd
    [3772] = 0, LIST(BY_MODE, 3770), 0, 0, // vbroadcastf32x2 vbroadcastsd
    [3776] = 0, ROW(586), ROW(586), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [3780] = LIST(BY_LENGTH, 3776), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [3782] = LIST(BY_BROADCAST, 3780), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [3784] = 0, LIST(BY_MODE, 3782), 0, 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [3788] = 0, 0, ROW(587), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [3792] = LIST(BY_LENGTH, 3788), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [3794] = LIST(BY_BROADCAST, 3792), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [3796] = 0, LIST(BY_MODE, 3794), 0, 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [3800] = 0, LIST(BY_MODE, 3354), 0, 0, // vpabsb vpabsw vpopcntb vpopcntw
    [3804] = LIST(BY_WIDTH, 3248), LIST(BY_WIDTH, 2984), // vcvtneps2bf16 vpabsd
    [3806] = 0, LIST(BY_MODE, 3804), 0, 0, // vpabsd
    [3810] = LIST(BY_WIDTH, 3258), LIST(BY_WIDTH, 2990), // vpabsq
    [3812] = 0, LIST(BY_MODE, 3810), 0, 0, // vpabsq
    [3816] = LIST(BY_BROADCAST, 3704), LIST(BY_BROADCAST, 2982), // vpmovsxbw vpmovsxwd vpmovzxbw vpmovzxwd
    [3818] = 0, LIST(BY_MODE, 3816), LIST(BY_MODE, 3670), 0, // vpmovdw vpmovsdw vpmovswb vpmovsxbw vpmovsxwd vpmovwb vpmovzxbw vpmovzxwd
    [3822] = ROW(589), ROW(590), ROW(586), 0, // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq vpmovsxbd vpmovsxwq vpmovzxbd and 1 more
    [3826] = LIST(BY_LENGTH, 3822), 0, // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [3828] = LIST(BY_BROADCAST, 3826), LIST(BY_BROADCAST, 2982), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [3830] = 0, LIST(BY_MODE, 3828), LIST(BY_MODE, 3684), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [3834] = ROW(621), ROW(589), ROW(590), 0, // vpmovsxbq vpmovzxbq
    [3838] = LIST(BY_LENGTH, 3834), 0, // vpmovsxbq vpmovzxbq
    [3840] = LIST(BY_BROADCAST, 3838), LIST(BY_BROADCAST, 2982), // vpmovsxbq vpmovzxbq
    [3842] = 0, LIST(BY_MODE, 3840), LIST(BY_MODE, 3698), 0, // vpmovqb vpmovsqb vpmovsxbq vpmovzxbq
    [3846] = LIST(BY_WIDTH, 3706), LIST(BY_WIDTH, 2984), // vpmovsxdq vpmovzxdq
    [3848] = 0, LIST(BY_MODE, 3846), LIST(BY_MODE, 3670), 0, // vpmovqd vpmovsqd vpmovsxdq vpmovzxdq
    [3852] = 0, LIST(BY_MODE, 3314), LIST(BY_MODE, 3314), 0, // vptestmb vptestmw vptestnmb vptestnmw
    [3856] = 0, LIST(BY_MODE, 3644), LIST(BY_MODE, 3644), 0, // vptestmd vptestmq vptestnmd vptestnmq
    [3860] = 0, LIST(BY_MODE, 3142), LIST(BY_MODE, 2990), 0, // vpcmpeqq vpmovb2m vpmovm2b vpmovm2w vpmovw2m vpmuldq
    [3864] = LIST(BY_WIDTH, 2976), 0, // vmovntdqa
    [3866] = 0, LIST(BY_WIDTH, 2990), // vpbroadcastmb2q
    [3868] = 0, LIST(BY_MODE, 3864), LIST(BY_MODE, 3866), 0, // vmovntdqa vpbroadcastmb2q
    [3872] = LIST(BY_WIDTH, 3642), LIST(BY_BROADCAST, 3266), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 30 more
    [3874] = 0, LIST(BY_MODE, 3872), 0, 0, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 26 more
    [3878] = LIST(BY_WIDTH, 3164), LIST(BY_BROADCAST, 3266), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 24 more
    [3880] = 0, LIST(BY_MODE, 3878), 0, 0, // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub231sd vfmsub231ss and 20 more
    [3884] = 0, LIST(BY_MODE, 3314), LIST(BY_MODE, 2990), 0, // vpminsb vpmovm2d vpmovm2q
    [3888] = 0, LIST(BY_MODE, 3644), LIST(BY_MODE, 2990), 0, // vpminsd vpminsq vpmovd2m vpmovq2m
    [3892] = 0, LIST(BY_WIDTH, 2984), // vpbroadcastmw2d
    [3894] = 0, LIST(BY_MODE, 3314), LIST(BY_MODE, 3892), 0, // vpbroadcastmw2d vpminuw
    [3898] = 0, LIST(BY_MODE, 3306), 0, 0, // vgetexppd vgetexpps
    [3902] = LIST(BY_WIDTH, 3304), LIST(BY_BROADCAST, 2982), // vpconflictd vpconflictq vplzcntd vplzcntq vpopcntd vpopcntq vrcp14pd vrcp14ps and 2 more
    [3904] = 0, LIST(BY_MODE, 3902), 0, 0, // vpconflictd vpconflictq vplzcntd vplzcntq vpopcntd vpopcntq vrcp14pd vrcp14ps and 2 more
    [3908] = LIST(BY_WIDTH, 3164), LIST(BY_BROADCAST, 3006), // vrcp14sd vrcp14ss vrsqrt14sd vrsqrt14ss
    [3910] = 0, LIST(BY_MODE, 3908), 0, 0, // vrcp14sd vrcp14ss vrsqrt14sd vrsqrt14ss
    [3914] = 0, 0, ROW(597), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [3918] = LIST(BY_LENGTH, 3914), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [3920] = LIST(BY_BROADCAST, 3918), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [3922] = LIST(BY_WIDTH, 3920), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [3924] = 0, LIST(BY_MODE, 3132), LIST(BY_MODE, 3132), LIST(BY_MODE, 3922), // vdpbf16ps vp4dpwssd vpdpwssd
    [3928] = 0, LIST(BY_MODE, 3132), 0, LIST(BY_MODE, 3922), // vp4dpwssds vpdpwssds
    [3932] = LIST(BY_BROADCAST, 3016), LIST(BY_BROADCAST, 2982), // vbroadcasti32x2 vpbroadcastq
    [3934] = 0, LIST(BY_MODE, 3932), 0, 0, // vbroadcasti32x2 vpbroadcastq
    [3938] = ROW(622), ROW(623), ROW(624), 0, // vpexpandb
    [3942] = LIST(BY_LENGTH, 3938), 0, // vpexpandb
    [3944] = ROW(625), ROW(626), ROW(627), 0, // vpexpandw
    [3948] = LIST(BY_LENGTH, 3944), 0, // vpexpandw
    [3950] = LIST(BY_BROADCAST, 3942), LIST(BY_BROADCAST, 3948), // vpexpandb vpexpandw
    [3952] = LIST(BY_WIDTH, 3950), LIST(BY_BROADCAST, 2982), // vpexpandb vpexpandw
    [3954] = 0, LIST(BY_MODE, 3952), 0, 0, // vpexpandb vpexpandw
    [3958] = ROW(628), ROW(629), ROW(630), 0, // vpcompressb
    [3962] = LIST(BY_LENGTH, 3958), 0, // vpcompressb
    [3964] = ROW(631), ROW(632), ROW(633), 0, // vpcompressw
    [3968] = LIST(BY_LENGTH, 3964), 0, // vpcompressw
    [3970] = LIST(BY_BROADCAST, 3962), LIST(BY_BROADCAST, 3968), // vpcompressb vpcompressw
    [3972] = LIST(BY_WIDTH, 3970), LIST(BY_BROADCAST, 2982), // vpcompressb vpcompressw
    [3974] = 0, LIST(BY_MODE, 3972), 0, 0, // vpcompressb vpcompressw
    [3978] = 0, 0, 0, LIST(BY_MODE, 3644), // vp2intersectd vp2intersectq
    [3982] = 0, LIST(BY_MODE, 3660), 0, 0, // vpshldvw
    [3986] = 0, LIST(BY_MODE, 3660), LIST(BY_MODE, 3804), LIST(BY_MODE, 3132), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [3990] = ROW(543), ROW(543), ROW(543), 0, // vpbroadcastb
    [3994] = LIST(BY_LENGTH, 3990), 0, // vpbroadcastb
    [3996] = LIST(BY_BROADCAST, 3994), 0, // vpbroadcastb
    [3998] = LIST(BY_WIDTH, 3996), LIST(BY_WIDTH, 2984), // vpbroadcastb
    [4000] = 0, LIST(BY_MODE, 3998), 0, 0, // vpbroadcastb
    [4004] = ROW(621), ROW(621), ROW(621), 0, // vcvtph2dq vcvtph2pd vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw vcvtph2w and 14 more
    [4008] = LIST(BY_LENGTH, 4004), 0, // vmovsh vpbroadcastw
    [4010] = LIST(BY_BROADCAST, 4008), 0, // vmovsh vpbroadcastw
    [4012] = LIST(BY_WIDTH, 4010), LIST(BY_WIDTH, 2984), // vpbroadcastw
    [4014] = 0, LIST(BY_MODE, 4012), 0, 0, // vpbroadcastw
    [4018] = ROW(549), ROW(549), ROW(549), 0, // vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [4022] = LIST(BY_LENGTH, 4018), 0, // vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [4024] = LIST(BY_BROADCAST, 4022), 0, // vpbroadcastb vpbroadcastw
    [4026] = 0, LIST(BY_WIDTH, 4024), // vpbroadcastb vpbroadcastw
    [4028] = 0, LIST(BY_MODE, 4026), 0, 0, // vpbroadcastb vpbroadcastw
    [4032] = 0, LIST(BY_BROADCAST, 4022), // vpbroadcastd vpbroadcastq
    [4034] = 0, LIST(BY_MODE, 4032), 0, 0, // vpbroadcastd vpbroadcastq
    [4038] = ROW(634), ROW(635), ROW(636), 0, // vexpandps vpexpandd
    [4042] = LIST(BY_LENGTH, 4038), 0, // vexpandps vpexpandd
    [4044] = ROW(637), ROW(638), ROW(639), 0, // vexpandpd vpexpandq
    [4048] = LIST(BY_LENGTH, 4044), 0, // vexpandpd vpexpandq
    [4050] = LIST(BY_BROADCAST, 4042), LIST(BY_BROADCAST, 4048), // vexpandpd vexpandps vpexpandd vpexpandq
    [4052] = LIST(BY_WIDTH, 4050), LIST(BY_BROADCAST, 2982), // vexpandpd vexpandps vpexpandd vpexpandq
    [4054] = 0, LIST(BY_MODE, 4052), 0, 0, // vexpandpd vexpandps vpexpandd vpexpandq
    [4058] = ROW(640), ROW(641), ROW(642), 0, // vcompressps vpcompressd
    [4062] = LIST(BY_LENGTH, 4058), 0, // vcompressps vpcompressd
    [4064] = ROW(643), ROW(644), ROW(645), 0, // vcompresspd vpcompressq
    [4068] = LIST(BY_LENGTH, 4064), 0, // vcompresspd vpcompressq
    [4070] = LIST(BY_BROADCAST, 4062), LIST(BY_BROADCAST, 4068), // vcompresspd vcompressps vpcompressd vpcompressq
    [4072] = LIST(BY_WIDTH, 4070), LIST(BY_BROADCAST, 2982), // vcompresspd vcompressps vpcompressd vpcompressq
    [4074] = 0, LIST(BY_MODE, 4072), 0, 0, // vcompresspd vcompressps vpcompressd vpcompressq
    [4078] = LIST(BY_BROADCAST, 3312), 0, // vgf2p8mulb vpshufbitqmb
    [4080] = LIST(BY_WIDTH, 4078), LIST(BY_WIDTH, 3008), // vgf2p8mulb vpshufbitqmb
    [4082] = 0, LIST(BY_MODE, 4080), 0, 0, // vgf2p8mulb vpshufbitqmb
    [4086] = ROW(646), ROW(646), ROW(646), 0, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [4090] = LIST(BY_LENGTH, 4086), 0, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [4092] = ROW(647), ROW(647), ROW(647), 0, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [4096] = LIST(BY_LENGTH, 4092), 0, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [4098] = LIST(BY_BROADCAST, 4090), LIST(BY_BROADCAST, 4096), // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4100] = LIST(BY_WIDTH, 4098), 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4102] = 0, LIST(BY_MODE, 4100), 0, 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4106] = 0, LIST(BY_MODE, 3872), 0, LIST(BY_MODE, 3922), // v4fmaddps v4fnmaddps vfmsub132pd vfmsub132ps vfmsub213pd vfmsub213ps
    [4110] = LIST(BY_WIDTH, 3620), 0, // v4fmaddss v4fnmaddss
    [4112] = 0, LIST(BY_MODE, 3878), 0, LIST(BY_MODE, 4110), // v4fmaddss v4fnmaddss vfmsub132sd vfmsub132ss vfmsub213sd vfmsub213ss
    [4116] = ROW(648), ROW(648), ROW(648), 0, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [4120] = LIST(BY_LENGTH, 4116), 0, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [4122] = ROW(649), ROW(649), ROW(649), 0, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [4126] = LIST(BY_LENGTH, 4122), 0, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [4128] = LIST(BY_BROADCAST, 4120), LIST(BY_BROADCAST, 4126), // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4130] = LIST(BY_WIDTH, 4128), 0, // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4132] = 0, LIST(BY_MODE, 4130), 0, 0, // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4136] = 0, 0, ROW(650), 0, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [4140] = LIST(BY_LENGTH, 4136), 0, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [4142] = 0, 0, ROW(651), 0, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [4146] = LIST(BY_LENGTH, 4142), 0, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [4148] = LIST(BY_BROADCAST, 4140), LIST(BY_BROADCAST, 4146), // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4150] = 0, LIST(BY_WIDTH, 4148), LIST(BY_WIDTH, 4148), 0, 0, LIST(BY_WIDTH, 4148), LIST(BY_WIDTH, 4148), 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4158] = LIST(BY_REG, 4150), 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4160] = 0, LIST(BY_MODE, 4158), 0, 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4164] = 0, 0, ROW(588), 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4168] = 0, 0, ROW(589), 0, // vexp2ps vrcp28ps vrsqrt28ps
    [4172] = LIST(BY_LENGTH, 4164), LIST(BY_LENGTH, 4168), // vexp2ps vrcp28ps vrsqrt28ps
    [4174] = 0, 0, ROW(590), 0, // vexp2pd vrcp28pd vrsqrt28pd
    [4178] = LIST(BY_LENGTH, 4164), LIST(BY_LENGTH, 4174), // vexp2pd vrcp28pd vrsqrt28pd
    [4180] = LIST(BY_BROADCAST, 4172), LIST(BY_BROADCAST, 4178), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4182] = 0, 0, ROW(537), 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4186] = LIST(BY_LENGTH, 4182), ROW(537), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4188] = LIST(BY_WIDTH, 4180), LIST(BY_BROADCAST, 4186), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4190] = 0, LIST(BY_MODE, 4188), 0, 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4194] = 0, ROW(607), ROW(608), 0, // vpermpd vpermq
    [4198] = 0, ROW(652), ROW(652), 0, // vpermpd vpermq
    [4202] = LIST(BY_LENGTH, 4194), LIST(BY_LENGTH, 4198), // vpermpd vpermq
    [4204] = 0, LIST(BY_BROADCAST, 4202), // vpermpd vpermq
    [4206] = 0, ROW(582), ROW(582), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2 vpermpd vpermq
    [4210] = LIST(BY_LENGTH, 4206), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2 vpermpd vpermq
    [4212] = 0, LIST(BY_BROADCAST, 4210), // vpermpd vpermq
    [4214] = LIST(BY_WIDTH, 4204), LIST(BY_WIDTH, 4212), // vpermpd vpermq
    [4216] = 0, LIST(BY_MODE, 4214), 0, 0, // vpermpd vpermq
    [4220] = LIST(BY_WIDTH, 3436), LIST(BY_BROADCAST, 3408), // valignd valignq vpcmpd vpcmpq vpcmpud vpcmpuq vpshldd vpshldq and 4 more
    [4222] = 0, LIST(BY_MODE, 4220), 0, 0, // valignd valignq vpcmpd vpcmpq vpcmpud vpcmpuq vpshldd vpshldq and 4 more
    [4226] = 0, LIST(BY_MODE, 3380), 0, 0, // vpermilps
    [4230] = ROW(652), ROW(652), ROW(652), 0, // vfpclasspd vfpclasssd vgetmantpd vpermilpd vreducepd vrndscalepd
    [4234] = LIST(BY_LENGTH, 3360), LIST(BY_LENGTH, 4230), // vfpclasspd vgetmantpd vpermilpd vreducepd vrndscalepd
    [4236] = 0, LIST(BY_BROADCAST, 4234), // vpermilpd vrndscalepd
    [4238] = 0, LIST(BY_BROADCAST, 3376), // vpermilpd
    [4240] = LIST(BY_WIDTH, 4236), LIST(BY_WIDTH, 4238), // vpermilpd
    [4242] = 0, LIST(BY_MODE, 4240), 0, 0, // vpermilpd
    [4246] = ROW(653), ROW(653), ROW(653), 0, // vfpclassph vfpclasssh vgetmantph vreduceph vrndscaleph
    [4250] = LIST(BY_LENGTH, 3360), LIST(BY_LENGTH, 4246), // vfpclassph vgetmantph vreduceph vrndscaleph
    [4252] = LIST(BY_BROADCAST, 4250), 0, // vfpclassph vgetmantph vreduceph vrndscaleph
    [4254] = LIST(BY_LENGTH, 3372), ROW(582), // vcvtps2ph vgetmantpd vgetmantph vgetmantps vreducepd vreduceph vreduceps vrndscalepd and 2 more
    [4256] = LIST(BY_BROADCAST, 4254), 0, // vcvtps2ph vgetmantph vreduceph vrndscaleph vrndscaleps
    [4258] = LIST(BY_WIDTH, 4252), LIST(BY_WIDTH, 4256), // vgetmantph vreduceph vrndscaleph
    [4260] = LIST(BY_WIDTH, 3370), LIST(BY_WIDTH, 4256), // vrndscaleps
    [4262] = LIST(BY_MODE, 4258), LIST(BY_MODE, 4260), 0, 0, // vrndscaleph vrndscaleps
    [4266] = 0, LIST(BY_BROADCAST, 4254), // vrndscalepd
    [4268] = LIST(BY_WIDTH, 4236), LIST(BY_WIDTH, 4266), // vrndscalepd
    [4270] = 0, LIST(BY_MODE, 4268), 0, 0, // vrndscalepd
    [4274] = ROW(617), ROW(617), ROW(617), 0, // vcmpph vcmpsh vgetmantsh vreducesh vrndscalesh
    [4278] = LIST(BY_LENGTH, 4274), 0, // vcmpsh vgetmantsh vreducesh vrndscalesh
    [4280] = LIST(BY_BROADCAST, 4278), 0, // vcmpsh vgetmantsh vreducesh vrndscalesh
    [4282] = LIST(BY_WIDTH, 4280), LIST(BY_WIDTH, 3546), // vcmpsh vgetmantsh vreducesh vrndscalesh
    [4284] = LIST(BY_MODE, 4282), LIST(BY_MODE, 3558), 0, 0, // vrndscalesh vrndscaless
    [4288] = 0, LIST(BY_MODE, 3564), 0, 0, // vrndscalesd
    [4292] = LIST(BY_BROADCAST, 3394), LIST(BY_BROADCAST, 3408), // vpalignr vpclmulqdq vpcmpb vpcmpub vpcmpuw vpcmpw
    [4294] = 0, LIST(BY_MODE, 4292), 0, 0, // vpalignr vpclmulqdq vpcmpb vpcmpub vpcmpuw vpcmpw
    [4298] = ROW(654), 0, 0, 0, // vpextrb
    [4302] = LIST(BY_LENGTH, 4298), 0, // vpextrb
    [4304] = ROW(655), 0, 0, 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [4308] = LIST(BY_LENGTH, 4304), 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [4310] = LIST(BY_BROADCAST, 4302), LIST(BY_BROADCAST, 4308), // vpextrb
    [4312] = 0, LIST(BY_MODE, 4310), 0, 0, // vpextrb
    [4316] = ROW(656), 0, 0, 0, // vpextrw
    [4320] = LIST(BY_LENGTH, 4316), 0, // vpextrw
    [4322] = LIST(BY_BROADCAST, 4320), LIST(BY_BROADCAST, 4308), // vpextrw
    [4324] = 0, LIST(BY_MODE, 4322), 0, 0, // vpextrw
    [4328] = ROW(657), 0, 0, 0, // vextractps vpextrd
    [4332] = LIST(BY_LENGTH, 4328), 0, // vextractps vpextrd
    [4334] = ROW(658), 0, 0, 0, // vpextrq
    [4338] = LIST(BY_LENGTH, 4334), 0, // vpextrq
    [4340] = LIST(BY_BROADCAST, 4332), LIST(BY_BROADCAST, 4338), // vpextrd vpextrq
    [4342] = LIST(BY_WIDTH, 4340), LIST(BY_BROADCAST, 4308), // vpextrd vpextrq
    [4344] = 0, LIST(BY_MODE, 4342), 0, 0, // vpextrd vpextrq
    [4348] = LIST(BY_BROADCAST, 4332), LIST(BY_BROADCAST, 4308), // vextractps
    [4350] = 0, LIST(BY_MODE, 4348), 0, 0, // vextractps
    [4354] = 0, ROW(610), ROW(610), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4358] = LIST(BY_LENGTH, 4354), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4360] = 0, ROW(613), ROW(613), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2 vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4364] = LIST(BY_LENGTH, 4360), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2 vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4366] = LIST(BY_BROADCAST, 4358), LIST(BY_BROADCAST, 4364), // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4368] = 0, LIST(BY_MODE, 4366), 0, 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4372] = 0, ROW(659), ROW(659), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4376] = LIST(BY_LENGTH, 4372), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4378] = LIST(BY_BROADCAST, 4376), LIST(BY_BROADCAST, 4210), // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4380] = 0, LIST(BY_MODE, 4378), 0, 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4384] = 0, 0, ROW(611), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4388] = LIST(BY_LENGTH, 4384), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4390] = 0, 0, ROW(613), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4394] = LIST(BY_LENGTH, 4390), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4396] = LIST(BY_BROADCAST, 4388), LIST(BY_BROADCAST, 4394), // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4398] = 0, LIST(BY_MODE, 4396), 0, 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4402] = 0, 0, ROW(660), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4406] = LIST(BY_LENGTH, 4402), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4408] = 0, 0, ROW(582), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4412] = LIST(BY_LENGTH, 4408), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4414] = LIST(BY_BROADCAST, 4406), LIST(BY_BROADCAST, 4412), // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4416] = 0, LIST(BY_MODE, 4414), 0, 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4420] = ROW(658), ROW(659), ROW(660), 0, // vcvtps2ph
    [4424] = LIST(BY_LENGTH, 4420), 0, // vcvtps2ph
    [4426] = LIST(BY_BROADCAST, 4424), 0, // vcvtps2ph
    [4428] = LIST(BY_WIDTH, 4426), LIST(BY_WIDTH, 4256), // vcvtps2ph
    [4430] = 0, LIST(BY_MODE, 4428), 0, 0, // vcvtps2ph
    [4434] = ROW(661), 0, 0, 0, // vpinsrb
    [4438] = LIST(BY_LENGTH, 4434), 0, // vpinsrb
    [4440] = LIST(BY_BROADCAST, 4438), LIST(BY_BROADCAST, 3580), // vpinsrb
    [4442] = 0, LIST(BY_MODE, 4440), 0, 0, // vpinsrb
    [4446] = ROW(614), 0, 0, 0, // vinsertps vpinsrd
    [4450] = LIST(BY_LENGTH, 4446), 0, // vinsertps vpinsrd
    [4452] = LIST(BY_BROADCAST, 4450), 0, // vinsertps
    [4454] = ROW(613), 0, 0, 0, // vinsertps
    [4458] = LIST(BY_LENGTH, 4454), 0, // vinsertps
    [4460] = LIST(BY_BROADCAST, 4458), 0, // vinsertps
    [4462] = LIST(BY_WIDTH, 4452), LIST(BY_WIDTH, 4460), // vinsertps
    [4464] = 0, LIST(BY_MODE, 4462), 0, 0, // vinsertps
    [4468] = ROW(615), 0, 0, 0, // vpinsrq
    [4472] = LIST(BY_LENGTH, 4468), 0, // vpinsrq
    [4474] = LIST(BY_BROADCAST, 4450), LIST(BY_BROADCAST, 4472), // vpinsrd vpinsrq
    [4476] = LIST(BY_WIDTH, 4474), LIST(BY_BROADCAST, 3580), // vpinsrd vpinsrq
    [4478] = 0, LIST(BY_MODE, 4476), 0, 0, // vpinsrd vpinsrq
    [4482] = 0, ROW(611), ROW(612), 0, // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4486] = 0, ROW(614), ROW(614), 0, // vshuff32x4 vshufi32x4
    [4490] = LIST(BY_LENGTH, 4482), LIST(BY_LENGTH, 4486), // vshuff32x4 vshufi32x4
    [4492] = 0, ROW(615), ROW(615), 0, // vshuff64x2 vshufi64x2
    [4496] = LIST(BY_LENGTH, 4482), LIST(BY_LENGTH, 4492), // vshuff64x2 vshufi64x2
    [4498] = LIST(BY_BROADCAST, 4490), LIST(BY_BROADCAST, 4496), // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4500] = LIST(BY_WIDTH, 4498), LIST(BY_BROADCAST, 4364), // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4502] = 0, LIST(BY_MODE, 4500), 0, 0, // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4506] = LIST(BY_BROADCAST, 3368), LIST(BY_BROADCAST, 4234), // vfpclasspd vfpclassps vgetmantpd vgetmantps vreducepd vreduceps
    [4508] = LIST(BY_WIDTH, 4506), LIST(BY_BROADCAST, 4254), // vgetmantpd vgetmantps vreducepd vreduceps
    [4510] = LIST(BY_MODE, 4258), LIST(BY_MODE, 4508), 0, 0, // vgetmantpd vgetmantph vgetmantps vreducepd vreduceph vreduceps
    [4514] = LIST(BY_BROADCAST, 3554), LIST(BY_BROADCAST, 3560), // vfixupimmsd vfixupimmss vgetmantsd vgetmantss vrangesd vrangess vreducesd vreducess
    [4516] = LIST(BY_WIDTH, 4514), LIST(BY_BROADCAST, 3544), // vfixupimmsd vfixupimmss vgetmantsd vgetmantss vrangesd vrangess vreducesd vreducess
    [4518] = LIST(BY_MODE, 4282), LIST(BY_MODE, 4516), 0, 0, // vgetmantsd vgetmantsh vgetmantss vreducesd vreducesh vreducess
    [4522] = LIST(BY_BROADCAST, 3394), 0, // vdbpsadbw
    [4524] = LIST(BY_WIDTH, 4522), LIST(BY_WIDTH, 3448), // vdbpsadbw
    [4526] = 0, LIST(BY_MODE, 4524), 0, 0, // vdbpsadbw
    [4530] = LIST(BY_WIDTH, 3436), LIST(BY_BROADCAST, 3544), // vfixupimmpd vfixupimmps vrangepd vrangeps
    [4532] = 0, LIST(BY_MODE, 4530), 0, 0, // vfixupimmpd vfixupimmps vrangepd vrangeps
    [4536] = 0, LIST(BY_MODE, 4516), 0, 0, // vfixupimmsd vfixupimmss vrangesd vrangess
    [4540] = LIST(BY_WIDTH, 4252), LIST(BY_WIDTH, 3378), // vfpclassph
    [4542] = LIST(BY_WIDTH, 4506), LIST(BY_BROADCAST, 3376), // vfpclasspd vfpclassps
    [4544] = LIST(BY_MODE, 4540), LIST(BY_MODE, 4542), 0, 0, // vfpclasspd vfpclassph vfpclassps
    [4548] = LIST(BY_LENGTH, 4246), 0, // vfpclasssh
    [4550] = LIST(BY_BROADCAST, 4548), 0, // vfpclasssh
    [4552] = LIST(BY_WIDTH, 4550), LIST(BY_WIDTH, 3378), // vfpclasssh
    [4554] = LIST(BY_LENGTH, 3364), 0, // vfpclassss
    [4556] = LIST(BY_LENGTH, 4230), 0, // vfpclasssd
    [4558] = LIST(BY_BROADCAST, 4554), LIST(BY_BROADCAST, 4556), // vfpclasssd vfpclassss
    [4560] = LIST(BY_WIDTH, 4558), LIST(BY_BROADCAST, 3376), // vfpclasssd vfpclassss
    [4562] = LIST(BY_MODE, 4552), LIST(BY_MODE, 4560), 0, 0, // vfpclasssd vfpclasssh vfpclassss
    [4566] = 0, LIST(BY_BROADCAST, 3394), // vpshldw vpshrdw
    [4568] = LIST(BY_WIDTH, 4566), LIST(BY_WIDTH, 3474), // vpshldw vpshrdw
    [4570] = 0, LIST(BY_MODE, 4568), 0, 0, // vpshldw vpshrdw
    [4574] = LIST(BY_LENGTH, 3390), LIST(BY_LENGTH, 4274), // vcmpph
    [4576] = LIST(BY_BROADCAST, 4574), 0, // vcmpph
    [4578] = LIST(BY_WIDTH, 4576), LIST(BY_WIDTH, 3546), // vcmpph
    [4580] = LIST(BY_MODE, 4578), 0, LIST(BY_MODE, 4282), 0, // vcmpph vcmpsh
    [4584] = 0, LIST(BY_MODE, 3602), 0, 0, // vgf2p8affineinvqb vgf2p8affineqb
    [4588] = LIST(BY_WIDTH, 4010), LIST(BY_WIDTH, 3008), // vmovsh
    [4590] = 0, 0, LIST(BY_MODE, 4588), 0, // vmovsh
    [4594] = ROW(620), ROW(620), ROW(620), 0, // vmovsh
    [4598] = LIST(BY_LENGTH, 4594), 0, // vmovsh
    [4600] = LIST(BY_BROADCAST, 4598), 0, // vmovsh
    [4602] = LIST(BY_WIDTH, 4600), LIST(BY_WIDTH, 3008), // vmovsh
    [4604] = 0, 0, LIST(BY_MODE, 4602), 0, // vmovsh
    [4608] = LIST(BY_MODE, 3270), LIST(BY_MODE, 3254), 0, 0, // vcvtps2phx vcvtss2sh
    [4612] = 0, 0, LIST(BY_MODE, 3172), 0, // vcvtsi2sh
    [4616] = ROW(662), ROW(662), ROW(662), 0, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [4620] = LIST(BY_LENGTH, 4616), 0, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [4622] = LIST(BY_BROADCAST, 4620), LIST(BY_BROADCAST, 3196), // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [4624] = 0, 0, LIST(BY_MODE, 4622), 0, // vcvtsh2si vcvttsh2si
    [4628] = ROW(663), ROW(663), ROW(663), 0, // vcomish vucomish
    [4632] = LIST(BY_LENGTH, 4628), 0, // vcomish vucomish
    [4634] = LIST(BY_BROADCAST, 4632), 0, // vcomish vucomish
    [4636] = LIST(BY_WIDTH, 4634), LIST(BY_WIDTH, 3226), // vcomish vucomish
    [4638] = LIST(BY_MODE, 4636), 0, 0, 0, // vcomish vucomish
    [4642] = LIST(BY_LENGTH, 2970), LIST(BY_LENGTH, 4004), // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vrcpph and 2 more
    [4644] = LIST(BY_BROADCAST, 4642), 0, // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vrcpph and 2 more
    [4646] = LIST(BY_WIDTH, 4644), LIST(BY_WIDTH, 3252), // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vsqrtph
    [4648] = ROW(664), ROW(664), ROW(664), 0, // vaddph vaddsh vcvtsh2sd vcvtsh2ss vdivph vdivsh vfmadd132ph vfmadd132sh and 42 more
    [4652] = LIST(BY_LENGTH, 4648), 0, // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh and 17 more
    [4654] = LIST(BY_BROADCAST, 4652), 0, // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh and 17 more
    [4656] = LIST(BY_WIDTH, 4654), LIST(BY_WIDTH, 3268), // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh and 15 more
    [4658] = LIST(BY_MODE, 4646), 0, LIST(BY_MODE, 4656), 0, // vsqrtph vsqrtsh
    [4662] = LIST(BY_LENGTH, 3120), LIST(BY_LENGTH, 4648), // vaddph vdivph vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph and 17 more
    [4664] = LIST(BY_BROADCAST, 4662), 0, // vaddph vdivph vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph and 17 more
    [4666] = LIST(BY_WIDTH, 4664), LIST(BY_WIDTH, 3268), // vaddph vdivph vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph and 17 more
    [4668] = LIST(BY_MODE, 4666), 0, LIST(BY_MODE, 4656), 0, // vaddph vaddsh vdivph vdivsh vmaxph vmaxsh vminph vminsh and 4 more
    [4672] = LIST(BY_LENGTH, 3822), LIST(BY_LENGTH, 4004), // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [4674] = LIST(BY_BROADCAST, 4672), 0, // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [4676] = LIST(BY_WIDTH, 4674), LIST(BY_WIDTH, 3252), // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [4678] = LIST(BY_MODE, 4676), LIST(BY_MODE, 3262), LIST(BY_MODE, 4656), LIST(BY_MODE, 3276), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [4682] = LIST(BY_LENGTH, 3290), LIST(BY_LENGTH, 4004), // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [4684] = LIST(BY_BROADCAST, 4682), 0, // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [4686] = LIST(BY_WIDTH, 4684), LIST(BY_WIDTH, 3252), // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [4688] = LIST(BY_MODE, 3306), LIST(BY_MODE, 4686), LIST(BY_MODE, 4686), 0, // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [4692] = ROW(621), 0, 0, 0, // vmovw
    [4696] = LIST(BY_LENGTH, 4692), 0, // vmovw
    [4698] = LIST(BY_BROADCAST, 4696), LIST(BY_BROADCAST, 3346), // vmovw
    [4700] = 0, LIST(BY_MODE, 4698), 0, 0, // vmovw
    [4704] = LIST(BY_MODE, 4686), LIST(BY_MODE, 4676), LIST(BY_MODE, 4622), 0, // vcvtph2udq vcvtph2uqq vcvtsh2usi vcvttph2udq vcvttph2uqq vcvttsh2usi
    [4708] = 0, LIST(BY_MODE, 4676), 0, LIST(BY_MODE, 3306), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [4712] = 0, LIST(BY_MODE, 4676), LIST(BY_MODE, 3172), 0, // vcvtph2qq vcvtusi2sh
    [4716] = LIST(BY_MODE, 4646), LIST(BY_MODE, 4646), 0, 0, // vcvttph2uw vcvttph2w
    [4720] = ROW(620), 0, 0, 0, // vmovw
    [4724] = LIST(BY_LENGTH, 4720), 0, // vmovw
    [4726] = LIST(BY_BROADCAST, 4724), LIST(BY_BROADCAST, 3518), // vmovw
    [4728] = 0, LIST(BY_MODE, 4726), 0, 0, // vmovw
    [4732] = LIST(BY_MODE, 4656), LIST(BY_MODE, 4686), 0, 0, // vcvtph2psx vcvtsh2ss
    [4736] = 0, LIST(BY_MODE, 4666), 0, 0, // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 11 more
    [4740] = 0, LIST(BY_MODE, 4656), 0, 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 6 more
    [4744] = 0, LIST(BY_MODE, 4646), 0, 0, // vgetexpph
    [4748] = LIST(BY_WIDTH, 4644), LIST(BY_WIDTH, 2984), // vrcpph vrsqrtph
    [4750] = 0, LIST(BY_MODE, 4748), 0, 0, // vrcpph vrsqrtph
    [4754] = LIST(BY_WIDTH, 4654), LIST(BY_WIDTH, 3008), // vrcpsh vrsqrtsh
    [4756] = 0, LIST(BY_MODE, 4754), 0, 0, // vrcpsh vrsqrtsh
    [4760] = 0, 0, LIST(BY_MODE, 3282), LIST(BY_MODE, 3282), // vfcmaddcph vfcmulcph vfmaddcph vfmulcph
    [4764] = 0, 0, LIST(BY_MODE, 3270), LIST(BY_MODE, 3270), // vfcmaddcsh vfcmulcsh vfmaddcsh vfmulcsh
};

static const Row rows[] = {
    [0] = { .flow = FLOW_UNKNOWN, },
    [1] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // add and or sub xor
    [2] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // add and or sub xor
    [3] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // add and or sub xor
    [4] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // add and or sub xor
    [5] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // add and or sub xor
    [6] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // add and or sub xor
    [7] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 1, }, // add and or sub xor
    [8] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // add and or sub xor
    [9] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 4, }, // add and or sub xor
    [10] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 8, }, // add and or sub xor
    [11] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 2, }, // add and or popcnt sub xor
    [12] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // add and or popcnt sub xor
    [13] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // add and or sub xor
    [14] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 4, }, // add and or sub xor
    [15] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 2, }, // add and or sub xor
    [16] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // adc sbb
    [17] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // adc sbb
    [18] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // adc sbb
    [19] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // adc sbb
    [20] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // adc sbb
    [21] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // adc sbb
    [22] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 1, }, // adc sbb
    [23] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // adc sbb
    [24] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, }, // adc sbb
    [25] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, }, // adc sbb
    [26] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 2, }, // adc sbb
    [27] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // adc sbb
    [28] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 1, }, // adc sbb
    [29] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // adc sbb
    [30] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 2, }, // adc sbb
    [31] = { .traits = HAS_MODRM|CANCELS_ITSELF, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // sub xor
    [32] = { .traits = HAS_MODRM|CANCELS_ITSELF, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // sub xor
    [33] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 1, }, // cmp test
    [34] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmp test
    [35] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 4, }, // cmp test
    [36] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 8, }, // cmp test
    [37] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 2, }, // cmp test
    [38] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmp test
    [39] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // cmp test
    [40] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 4, }, // cmp test
    [41] = { .traits = SIGNED_IMMEDIATE, .read = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 2, }, // cmp test
    [42] = { .traits = MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_WRITE, }, // push
    [43] = { .traits = MAY_FAULT, .rm = USE_WRITE|USE_KILL, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_READ, }, // pop
    [44] = { .traits = MAY_FAULT, .rm = USE_READ|USE_WRITE, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_READ, }, // pop
    [45] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = ACCESS_READ, .access_size = 4, }, // cvtss2si cvttss2si mov movbe movsxd vcvtss2si vcvttss2si
    [46] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = ACCESS_READ, .access_size = 4, }, // crc32 movsxd
    [47] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, }, // mov movsx movsxd movzx
    [48] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, }, // crc32 mov movsx movsxd movzx
    [49] = { .traits = SIGNED_IMMEDIATE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_WRITE, .immediate_size = 4, }, // push
    [50] = { .traits = SIGNED_IMMEDIATE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_WRITE, .immediate_size = 2, }, // push
    [51] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, .immediate_size = 4, }, // imul
    [52] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, .immediate_size = 4, }, // imul
    [53] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 2, .immediate_size = 2, }, // imul
    [54] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 4, }, // imul
    [55] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 2, }, // imul
    [56] = { .traits = SIGNED_IMMEDIATE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_WRITE, .immediate_size = 1, }, // push
    [57] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, .immediate_size = 1, }, // imul
    [58] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, .immediate_size = 1, }, // imul
    [59] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 2, .immediate_size = 1, }, // imul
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
    [70] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, .immediate_size = 1, }, // add and or sub xor
    [71] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, .immediate_size = 1, }, // adc sbb
    [72] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 1, .immediate_size = 1, }, // cmp test
    [73] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // add and or sub xor
    [74] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 1, }, // adc sbb
    [75] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // cmp test
    [76] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, .immediate_size = 4, }, // add and or sub xor
    [77] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, .immediate_size = 4, }, // add and or sub xor
    [78] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, .immediate_size = 2, }, // add and or sub xor
    [79] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, .immediate_size = 4, }, // adc sbb
    [80] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, .immediate_size = 4, }, // adc sbb
    [81] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, .immediate_size = 2, }, // adc sbb
    [82] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 4, .immediate_size = 4, }, // cmp test
    [83] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 8, .immediate_size = 4, }, // cmp test
    [84] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 2, .immediate_size = 2, }, // cmp test
    [85] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 4, }, // add and or sub xor
    [86] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 2, }, // add and or sub xor
    [87] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // adc sbb
    [88] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 2, }, // adc sbb
    [89] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 4, }, // cmp test
    [90] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 2, }, // cmp test
    [91] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, .immediate_size = 1, }, // add and or sub xor
    [92] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, .immediate_size = 1, }, // add and or sub xor
    [93] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, .immediate_size = 1, }, // add and or sub xor
    [94] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, .immediate_size = 1, }, // adc sbb
    [95] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, .immediate_size = 1, }, // adc sbb
    [96] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT|LOCKABLE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, .immediate_size = 1, }, // adc sbb
    [97] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 4, .immediate_size = 1, }, // cmp
    [98] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 8, .immediate_size = 1, }, // cmp
    [99] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 2, .immediate_size = 1, }, // cmp
    [100] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // add and or sub xor
    [101] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = ALL_FLAGS, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 1, }, // adc sbb
    [102] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // cmp
    [103] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE|USE_BYTE, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // xchg
    [104] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, }, // xchg
    [105] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // xchg
    [106] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // xchg
    [107] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // xchg
    [108] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_WRITE, }, // xchg
    [109] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_BYTE, .access = ACCESS_WRITE, .access_size = 1, }, // mov
    [110] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, }, // mov
    [111] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .access = ACCESS_WRITE, .access_size = 4, }, // mov movbe movnti
    [112] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .access = ACCESS_WRITE, .access_size = 8, }, // mov movbe movnti
    [113] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .access = ACCESS_WRITE, .access_size = 2, }, // mov movbe
    [114] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_WRITE|USE_KILL, }, // mov
    [115] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, }, // mov
    [116] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE|USE_BYTE, .access = ACCESS_READ, .access_size = 1, }, // mov
    [117] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_BYTE, }, // mov
    [118] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = ACCESS_READ, .access_size = 8, }, // cvtsd2si cvttsd2si mov movbe vcvtsd2si vcvttsd2si
    [119] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = ACCESS_READ, .access_size = 2, }, // crc32 mov movbe movsx movzx
    [120] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, }, // lea movmskpd movmskps pmovmskb vmovmskpd vmovmskps vpmovmskb
    [121] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, }, // lea
    [122] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = ACCESS_WRITE, .implicit_access = ACCESS_READ, .access_size = 8, }, // pop
    [123] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = ACCESS_WRITE, .implicit_access = ACCESS_READ, .access_size = 2, }, // pop
    [124] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_READ, }, // pop
    [125] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_WRITE, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_READ, }, // pop
    [126] = { .traits = IGNORES_ADDRESS, }, // nop
    [127] = { .rm = USE_READ|USE_WRITE, .read = 1<<RAX, .written = 1<<RAX, }, // xchg
    [128] = { .form = FORM_PAUSE, }, // pause
    [129] = { .read = 1<<RAX, .written = 1<<RAX, }, // cbw cdqe cwde
    [130] = { .read = 1<<RAX, .written = 1<<RDX, .killed = 1<<RDX, }, // cdq cqo
    [131] = { .read = 1<<RAX|1<<RDX, .written = 1<<RDX, }, // cwd
    [132] = { .traits = MAY_FAULT, .states = STATE_X87, }, // emms fwait
    [133] = { .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_read = ALL_FLAGS, .implicit_access = ACCESS_WRITE, }, // pushf pushfq
    [134] = { .form = FORM_POP_FLAGS, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = ACCESS_READ, }, // popf popfq
    [135] = { .read = 1<<RAX, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, }, // sahf
    [136] = { .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, }, // lahf
    [137] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .access = ACCESS_READ, .access_size = 1, }, // mov
    [138] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .written = 1<<RAX, .killed = 1<<RAX, .access = ACCESS_READ, .access_size = 4, }, // mov
    [139] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .written = 1<<RAX, .killed = 1<<RAX, .access = ACCESS_READ, .access_size = 8, }, // mov
    [140] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .access = ACCESS_READ, .access_size = 2, }, // mov
    [141] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = ACCESS_WRITE, .access_size = 1, }, // mov
    [142] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = ACCESS_WRITE, .access_size = 4, }, // mov
    [143] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = ACCESS_WRITE, .access_size = 8, }, // mov
    [144] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = ACCESS_WRITE, .access_size = 2, }, // mov
    [145] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // movsb
    [146] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // movsb
    [147] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // movsd
    [148] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // movsq
    [149] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // movsw
    [150] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // movsd
    [151] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // movsq
    [152] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // movsw
    [153] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 1, }, // cmpsb
    [154] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 1, }, // cmpsb
    [155] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 1, }, // cmpsb
    [156] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 4, }, // cmpsd
    [157] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 8, }, // cmpsq
    [158] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 2, }, // cmpsw
    [159] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 4, }, // cmpsd
    [160] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 8, }, // cmpsq
    [161] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 2, }, // cmpsw
    [162] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 4, }, // cmpsd
    [163] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 8, }, // cmpsq
    [164] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 2, }, // cmpsw
    [165] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = ACCESS_WRITE, .access_size = 1, }, // stosb
    [166] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = ACCESS_WRITE, .access_size = 1, }, // stosb
    [167] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = ACCESS_WRITE, .access_size = 4, }, // stosd
    [168] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = ACCESS_WRITE, .access_size = 8, }, // stosq
    [169] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = ACCESS_WRITE, .access_size = 2, }, // stosw
    [170] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = ACCESS_WRITE, .access_size = 4, }, // stosd
    [171] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = ACCESS_WRITE, .access_size = 8, }, // stosq
    [172] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = ACCESS_WRITE, .access_size = 2, }, // stosw
    [173] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RSI, .written = 1<<RAX|1<<RSI, .implicit_access = ACCESS_READ, .access_size = 1, }, // lodsb
    [174] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = ACCESS_READ, .access_size = 1, }, // lodsb
    [175] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI, .written = 1<<RAX|1<<RSI, .killed = 1<<RAX, .implicit_access = ACCESS_READ, .access_size = 4, }, // lodsd
    [176] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI, .written = 1<<RAX|1<<RSI, .killed = 1<<RAX, .implicit_access = ACCESS_READ, .access_size = 8, }, // lodsq
    [177] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RSI, .written = 1<<RAX|1<<RSI, .implicit_access = ACCESS_READ, .access_size = 2, }, // lodsw
    [178] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = ACCESS_READ, .access_size = 4, }, // lodsd
    [179] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = ACCESS_READ, .access_size = 8, }, // lodsq
    [180] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = ACCESS_READ, .access_size = 2, }, // lodsw
    [181] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 1, }, // scasb
    [182] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 1, }, // scasb
    [183] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 1, }, // scasb
    [184] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 4, }, // scasd
    [185] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 8, }, // scasq
    [186] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 2, }, // scasw
    [187] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 4, }, // scasd
    [188] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 8, }, // scasq
    [189] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 2, }, // scasw
    [190] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 4, }, // scasd
    [191] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 8, }, // scasq
    [192] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = ACCESS_READ, .access_size = 2, }, // scasw
    [193] = { .traits = SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .immediate_size = 1, }, // mov
    [194] = { .traits = SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 4, }, // mov
    [195] = { .traits = SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 8, }, // mov
    [196] = { .traits = SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .immediate_size = 2, }, // mov
    [197] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // rol ror
    [198] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // rcl rcr
    [199] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // sar shl shr
    [200] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 8, }, // rol ror
    [201] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 8, }, // rcl rcr
    [202] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 8, }, // sar shl shr
    [203] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // rol ror
    [204] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // rol ror
    [205] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // rol ror
    [206] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // rcl rcr
    [207] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // rcl rcr
    [208] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // rcl rcr
    [209] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // sar shl shr
    [210] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // sar shl shr
    [211] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // sar shl shr
    [212] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 32, }, // rol ror
    [213] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 64, }, // rol ror
    [214] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 16, }, // rol ror
    [215] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 32, }, // rcl rcr
    [216] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 64, }, // rcl rcr
    [217] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 16, }, // rcl rcr
    [218] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 32, }, // sar shl shr
    [219] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 64, }, // sar shl shr
    [220] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 16, }, // sar shl shr
    [221] = { .flow = FLOW_RETURN, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_READ, .immediate_size = 2, }, // ret
    [222] = { .flow = FLOW_RETURN, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_READ, }, // ret
    [223] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 1, .immediate_size = 1, }, // mov
    [224] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .immediate_size = 1, }, // mov
    [225] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 4, .immediate_size = 4, }, // mov
    [226] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 8, .immediate_size = 4, }, // mov
    [227] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 2, .immediate_size = 2, }, // mov
    [228] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 4, }, // mov
    [229] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .immediate_size = 2, }, // mov
    [230] = { .traits = MAY_FAULT, .read = 1<<RSP|1<<RBP, .written = 1<<RSP|1<<RBP, .implicit_access = ACCESS_READ|ACCESS_WRITE, .immediate_size = 2, .second_immediate_size = 1, }, // enter
    [231] = { .traits = MAY_FAULT, .read = 1<<RSP|1<<RBP, .written = 1<<RSP|1<<RBP, .implicit_access = ACCESS_READ, }, // leave
    [232] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // rol ror
    [233] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // rcl rcr
    [234] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // sar shl shr
    [235] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // rol ror
    [236] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [237] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // neg sar shl shr
    [238] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // rol ror
    [239] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // rol ror
    [240] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // rol ror
    [241] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // rcl rcr
    [242] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // rcl rcr
    [243] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // rcl rcr
    [244] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // sar shl shr
    [245] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // sar shl shr
    [246] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // sar shl shr
    [247] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // rol ror
    [248] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [249] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // neg sar shl shr
    [250] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // rol ror
    [251] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // rcl rcr
    [252] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // sar shl shr
    [253] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rol ror
    [254] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [255] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // sar shl shr
    [256] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // rol ror
    [257] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // rol ror
    [258] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // rol ror
    [259] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // rcl rcr
    [260] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // rcl rcr
    [261] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // rcl rcr
    [262] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // sar shl shr
    [263] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // sar shl shr
    [264] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // sar shl shr
    [265] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rol ror
    [266] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [267] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // sar shl shr
    [268] = { .traits = MAY_FAULT, .read = 1<<RAX|1<<RBX, .written = 1<<RAX, .implicit_access = ACCESS_READ, }, // xlat
    [269] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 4, .states = STATE_X87, }, // fadd fcom fcomp fdiv fdivr fiadd ficom ficomp and 14 more
    [270] = { .traits = HAS_MODRM|MAY_FAULT, .states = STATE_X87, }, // cvtpd2pi cvtpi2pd cvtpi2ps cvtps2pi cvttpd2pi cvttps2pi f2xm1 fabs and 129 more
    [271] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 4, .states = STATE_X87, }, // fist fistp fisttp fst fstp movd
    [272] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 28, .states = STATE_X87, }, // fldenv
    [273] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 14, .states = STATE_X87, }, // fldenv
    [274] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 2, .states = STATE_X87, }, // fiadd ficom ficomp fidiv fidivr fild fimul fisub and 2 more
    [275] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 28, .states = STATE_X87, }, // fnstenv
    [276] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 14, .states = STATE_X87, }, // fnstenv
    [277] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 2, .states = STATE_X87, }, // fist fistp fisttp fnstcw fnstsw
    [278] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .states = STATE_X87, }, // fcmovb fcmovnb
    [279] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO, .states = STATE_X87, }, // fcmove fcmovne
    [280] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY|FLAG_ZERO, .states = STATE_X87, }, // fcmovbe fcmovnbe
    [281] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_PARITY, .states = STATE_X87, }, // fcmovnu fcmovu
    [282] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 10, .states = STATE_X87, }, // fbld fld
    [283] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 10, .states = STATE_X87, }, // fbstp fstp
    [284] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .states = STATE_X87, }, // fcomi fcomip fucomi fucomip
    [285] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 8, .states = STATE_X87, }, // cvtps2pi cvttps2pi fadd fcom fcomp fdiv fdivr fild and 72 more
    [286] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 8, .states = STATE_X87, }, // fistp fisttp fst fstp movntq movq
    [287] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 108, .states = STATE_X87, }, // frstor
    [288] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 94, .states = STATE_X87, }, // frstor
    [289] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 108, .states = STATE_X87, }, // fnsave
    [290] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 94, .states = STATE_X87, }, // fnsave
    [291] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .states = STATE_X87, }, // fnstsw
    [292] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .written = 1<<RCX, .flags_read = FLAG_ZERO, .immediate_size = 1, }, // loope loopne
    [293] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .written = 1<<RCX, .immediate_size = 1, }, // loop
    [294] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .immediate_size = 1, }, // jrcxz
    [295] = { .flow = FLOW_CALL, .traits = SIGNED_IMMEDIATE|RELATIVE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_WRITE, .immediate_size = 4, }, // call
    [296] = { .flow = FLOW_JUMP, .traits = SIGNED_IMMEDIATE|RELATIVE, .immediate_size = 4, }, // jmp
    [297] = { .flow = FLOW_JUMP, .traits = SIGNED_IMMEDIATE|RELATIVE, .immediate_size = 1, }, // jmp
    [298] = { .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, }, // cmc
    [299] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // not
    [300] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // neg
    [301] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 1, }, // imul mul
    [302] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .access = ACCESS_READ, .access_size = 1, }, // div idiv
    [303] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, }, // not
    [304] = { .traits = HAS_MODRM, .rm = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [305] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, }, // div idiv
    [306] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // not
    [307] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // not
    [308] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // not
    [309] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // neg
    [310] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // neg
    [311] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // neg
    [312] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, }, // imul mul
    [313] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, }, // imul mul
    [314] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 2, }, // imul mul
    [315] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = ACCESS_READ, .access_size = 4, }, // div idiv
    [316] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = ACCESS_READ, .access_size = 8, }, // div idiv
    [317] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = ACCESS_READ, .access_size = 2, }, // div idiv
    [318] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, }, // not rdsspd rdsspq
    [319] = { .traits = HAS_MODRM, .rm = USE_READ, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [320] = { .traits = HAS_MODRM, .rm = USE_READ, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [321] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, }, // div idiv
    [322] = { .flags_written = FLAG_CARRY, .flags_killed = FLAG_CARRY, }, // clc stc
    [323] = { }, // cld std vzeroall vzeroupper
    [324] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // dec inc
    [325] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // dec inc
    [326] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // dec inc
    [327] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // dec inc
    [328] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // dec inc
    [329] = { .flow = FLOW_INDIRECT_CALL, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = ACCESS_READ, .implicit_access = ACCESS_WRITE, .access_size = 8, }, // call
    [330] = { .flow = FLOW_INDIRECT_JUMP, .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 8, }, // jmp
    [331] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = ACCESS_READ, .implicit_access = ACCESS_WRITE, .access_size = 8, }, // push
    [332] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = ACCESS_READ, .implicit_access = ACCESS_WRITE, .access_size = 2, }, // push
    [333] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // dec inc
    [334] = { .flow = FLOW_INDIRECT_CALL, .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_WRITE, }, // call
    [335] = { .flow = FLOW_INDIRECT_JUMP, .traits = HAS_MODRM, .rm = USE_READ, }, // jmp
    [336] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = ACCESS_WRITE, }, // push
    [337] = { .form = FORM_XGETBV, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .written = 1<<RAX|1<<RDX, .killed = 1<<RAX|1<<RDX, }, // xgetbv
    [338] = { .traits = HAS_MODRM|MAY_FAULT, }, // addpd addps addsd addss addsubpd addsubps aesdec aesdeclast and 64 more
    [339] = { .form = FORM_CLOCK, .traits = HAS_MODRM|MAY_FAULT, .written = 1<<RAX|1<<RCX|1<<RDX, .killed = 1<<RAX|1<<RCX|1<<RDX, }, // rdtscp
    [340] = { .flow = FLOW_SYSCALL, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX|1<<RSP|1<<RBP|1<<RSI|1<<RDI|1<<R8|1<<R9|1<<R10|1<<R11|1<<R12|1<<R13|1<<R14|1<<R15, .written = 1<<RAX|1<<RCX|1<<RDX|1<<RBX|1<<RSP|1<<RBP|1<<RSI|1<<RDI|1<<R8|1<<R9|1<<R10|1<<R11|1<<R12|1<<R13|1<<R14|1<<R15, .flags_read = ALL_FLAGS, .flags_written = ALL_FLAGS, }, // syscall
    [341] = { .traits = HAS_MODRM, }, // andnpd andnps andpd andps blendvpd blendvps cldemote cvtdq2pd and 172 more
    [342] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 16, }, // addpd addps addsubpd addsubps aesdec aesdeclast aesenc aesenclast and 179 more
    [343] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 4, }, // addss cvtsi2sd cvtsi2ss cvtss2sd divss ldmxcsr maxss minss and 22 more
    [344] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 8, }, // addsd cvtdq2pd cvtpi2pd cvtpi2ps cvtps2pd cvtsd2ss cvtsi2sd cvtsi2ss and 37 more
    [345] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 16, }, // movapd movaps movdqa movdqu movntdq movntpd movntps movupd and 10 more
    [346] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 4, }, // movd movntss movss stmxcsr vmovd vmovss vstmxcsr
    [347] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 8, }, // movhpd movhps movlpd movlps movntsd movq movsd vmovhpd and 5 more
    [348] = { .traits = HAS_MODRM|IGNORES_ADDRESS, }, // nop
    [349] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, }, // cvtsi2sd cvtsi2ss
    [350] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 16, .states = STATE_X87, }, // cvtpd2pi cvttpd2pi
    [351] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, }, // cvtsd2si cvtss2si cvttsd2si cvttss2si vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [352] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 4, }, // comiss ucomiss vcomiss vucomiss
    [353] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 8, }, // comisd ucomisd vcomisd vucomisd
    [354] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // comisd comiss ucomisd ucomiss vcomisd vcomiss vucomisd vucomiss
    [355] = { .form = FORM_CLOCK, .written = 1<<RAX|1<<RDX, .killed = 1<<RAX|1<<RDX, }, // rdtsc
    [356] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, }, // cmovno cmovo
    [357] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, }, // cmovno cmovo
    [358] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 2, }, // cmovno cmovo
    [359] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_OVERFLOW, }, // cmovno cmovo
    [360] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = ACCESS_READ, .access_size = 4, }, // cmovb cmovnb
    [361] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = ACCESS_READ, .access_size = 8, }, // cmovb cmovnb
    [362] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = ACCESS_READ, .access_size = 2, }, // cmovb cmovnb
    [363] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, }, // cmovb cmovnb
    [364] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = ACCESS_READ, .access_size = 4, }, // cmovnz cmovz
    [365] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = ACCESS_READ, .access_size = 8, }, // cmovnz cmovz
    [366] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = ACCESS_READ, .access_size = 2, }, // cmovnz cmovz
    [367] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_ZERO, }, // cmovnz cmovz
    [368] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = ACCESS_READ, .access_size = 4, }, // cmovbe cmovnbe
    [369] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = ACCESS_READ, .access_size = 8, }, // cmovbe cmovnbe
    [370] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = ACCESS_READ, .access_size = 2, }, // cmovbe cmovnbe
    [371] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY|FLAG_ZERO, }, // cmovbe cmovnbe
    [372] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = ACCESS_READ, .access_size = 4, }, // cmovns cmovs
    [373] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = ACCESS_READ, .access_size = 8, }, // cmovns cmovs
    [374] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = ACCESS_READ, .access_size = 2, }, // cmovns cmovs
    [375] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_SIGN, }, // cmovns cmovs
    [376] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = ACCESS_READ, .access_size = 4, }, // cmovnp cmovp
    [377] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = ACCESS_READ, .access_size = 8, }, // cmovnp cmovp
    [378] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = ACCESS_READ, .access_size = 2, }, // cmovnp cmovp
    [379] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_PARITY, }, // cmovnp cmovp
    [380] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, }, // cmovl cmovnl
    [381] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, }, // cmovl cmovnl
    [382] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 2, }, // cmovl cmovnl
    [383] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, }, // cmovl cmovnl
    [384] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, }, // cmovle cmovnle
    [385] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, }, // cmovle cmovnle
    [386] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 2, }, // cmovle cmovnle
    [387] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // cmovle cmovnle
    [388] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .states = STATE_X87, }, // movd movq
    [389] = { .traits = HAS_MODRM, .rm = USE_READ, }, // movd movq vmovd vmovq
    [390] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 8, .immediate_size = 1, .states = STATE_X87, }, // palignr pshufw
    [391] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 16, .immediate_size = 1, }, // aeskeygenassist blendpd blendps cmppd cmpps dppd dpps gf2p8affineinvqb and 21 more
    [392] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, .states = STATE_X87, }, // palignr pshufw pslld psllq psllw psrad psraw psrld and 2 more
    [393] = { .traits = HAS_MODRM, .immediate_size = 1, }, // blendpd blendps insertps mpsadbw palignr pblendw pshufd pshufhw and 22 more
    [394] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, .second_immediate_size = 1, }, // extrq insertq
    [395] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .states = STATE_X87, }, // movd movq
    [396] = { .traits = HAS_MODRM, .rm = USE_WRITE|USE_KILL, }, // movd movq vmovd vmovq
    [397] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_OVERFLOW, .immediate_size = 4, }, // jno jo
    [398] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY, .immediate_size = 4, }, // jb jnb
    [399] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO, .immediate_size = 4, }, // jnz jz
    [400] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY|FLAG_ZERO, .immediate_size = 4, }, // jbe jnbe
    [401] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN, .immediate_size = 4, }, // jns js
    [402] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_PARITY, .immediate_size = 4, }, // jnp jp
    [403] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // jl jnl
    [404] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // jle jnle
    [405] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_OVERFLOW, .access = ACCESS_WRITE, .access_size = 1, }, // setno seto
    [406] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_OVERFLOW, }, // setno seto
    [407] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .access = ACCESS_WRITE, .access_size = 1, }, // setb setnb
    [408] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, }, // setb setnb
    [409] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO, .access = ACCESS_WRITE, .access_size = 1, }, // setnz setz
    [410] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_ZERO, }, // setnz setz
    [411] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = ACCESS_WRITE, .access_size = 1, }, // setbe setnbe
    [412] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY|FLAG_ZERO, }, // setbe setnbe
    [413] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_SIGN, .access = ACCESS_WRITE, .access_size = 1, }, // setns sets
    [414] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_SIGN, }, // setns sets
    [415] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_PARITY, .access = ACCESS_WRITE, .access_size = 1, }, // setnp setp
    [416] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_PARITY, }, // setnp setp
    [417] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_WRITE, .access_size = 1, }, // setl setnl
    [418] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, }, // setl setnl
    [419] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_WRITE, .access_size = 1, }, // setle setnle
    [420] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // setle setnle
    [421] = { .form = FORM_CPUID, .read = 1<<RAX|1<<RCX, .written = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .killed = 1<<RDX|1<<RBX, }, // cpuid
    [422] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ, .access_size = 4, }, // bt
    [423] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ, .access_size = 8, }, // bt
    [424] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ, .access_size = 2, }, // bt
    [425] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // bt
    [426] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // shld shrd
    [427] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // shld shrd
    [428] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // shld shrd
    [429] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 32, }, // shld shrd
    [430] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 64, }, // shld shrd
    [431] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 16, }, // shld shrd
    [432] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // shld shrd
    [433] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // shld shrd
    [434] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // shld shrd
    [435] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // shld shrd
    [436] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // btc btr bts
    [437] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // btc btr bts
    [438] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // btc btr bts
    [439] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // btc btr bts
    [440] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 512, .states = STATE_X87, }, // fxsave fxsave64
    [441] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 512, .states = STATE_X87, }, // fxrstor fxrstor64
    [442] = { .form = FORM_SAVE_STATE, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .access = ACCESS_READ|ACCESS_WRITE, .states = STATE_X87, }, // xsave xsave64 xsaveopt xsaveopt64
    [443] = { .form = FORM_LOAD_STATE, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .access = ACCESS_READ, .states = STATE_X87, }, // xrstor xrstor64
    [444] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, }, // imul
    [445] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, }, // imul
    [446] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 2, }, // imul
    [447] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul
    [448] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // cmpxchg
    [449] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmpxchg
    [450] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // cmpxchg
    [451] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // cmpxchg
    [452] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // cmpxchg
    [453] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmpxchg
    [454] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = ACCESS_READ, .access_size = 1, }, // movsx movzx
    [455] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = ACCESS_READ, .access_size = 1, }, // crc32 movsx movzx
    [456] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ|USE_BYTE, }, // movsx movzx
    [457] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_BYTE, }, // crc32 movsx movzx
    [458] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = ACCESS_READ, .access_size = 2, }, // movsx movzx
    [459] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 4, }, // popcnt
    [460] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 8, }, // popcnt
    [461] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // popcnt
    [462] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ, .access_size = 4, .immediate_size = 1, }, // bt
    [463] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ, .access_size = 8, .immediate_size = 1, }, // bt
    [464] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ, .access_size = 2, .immediate_size = 1, }, // bt
    [465] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, .immediate_size = 1, }, // btc btr bts
    [466] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, .immediate_size = 1, }, // btc btr bts
    [467] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, .immediate_size = 1, }, // btc btr bts
    [468] = { .traits = HAS_MODRM, .rm = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, }, // bt
    [469] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, }, // btc btr bts
    [470] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = ACCESS_READ, .access_size = 4, }, // bsf bsr
    [471] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = ACCESS_READ, .access_size = 8, }, // bsf bsr
    [472] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = ACCESS_READ, .access_size = 2, }, // bsf bsr
    [473] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, }, // bsf bsr
    [474] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = ACCESS_READ, .access_size = 4, }, // lzcnt tzcnt
    [475] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = ACCESS_READ, .access_size = 8, }, // lzcnt tzcnt
    [476] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = ACCESS_READ, .access_size = 2, }, // lzcnt tzcnt
    [477] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, }, // lzcnt tzcnt
    [478] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, }, // lzcnt tzcnt
    [479] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 1, }, // xadd
    [480] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // xadd
    [481] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 4, }, // xadd
    [482] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // xadd
    [483] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 2, }, // xadd
    [484] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // xadd
    [485] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, }, // aeskeygenassist cmppd cmpps cmpsd cmpss dppd dpps gf2p8affineinvqb and 11 more
    [486] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 4, .immediate_size = 1, }, // cmpss insertps pinsrd roundss
    [487] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 8, .immediate_size = 1, }, // cmpsd pinsrq roundsd
    [488] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 2, .immediate_size = 1, .states = STATE_X87, }, // pinsrw
    [489] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 2, .immediate_size = 1, }, // pinsrw
    [490] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .immediate_size = 1, .states = STATE_X87, }, // pinsrw
    [491] = { .traits = HAS_MODRM, .rm = USE_READ, .immediate_size = 1, }, // pinsrb pinsrd pinsrq pinsrw
    [492] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .immediate_size = 1, .states = STATE_X87, }, // pextrw
    [493] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .immediate_size = 1, }, // pextrw vpextrw
    [494] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .written = 1<<RAX|1<<RDX, .flags_written = FLAG_ZERO, .flags_killed = FLAG_ZERO, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 8, }, // cmpxchg8b
    [495] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .written = 1<<RAX|1<<RDX, .flags_written = FLAG_ZERO, .flags_killed = FLAG_ZERO, .access = ACCESS_READ|ACCESS_WRITE, .access_size = 16, }, // cmpxchg16b
    [496] = { .form = FORM_SAVE_STATE, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .access = ACCESS_WRITE, .states = STATE_X87, }, // xsavec xsavec64
    [497] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // rdrand rdseed
    [498] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // rdrand rdseed
    [499] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, }, // rdpid
    [500] = { .rm = USE_READ|USE_WRITE, }, // bswap
    [501] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .states = STATE_X87, }, // pmovmskb
    [502] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RDI, .implicit_access = ACCESS_WRITE, .states = STATE_X87, }, // maskmovq
    [503] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RDI, .implicit_access = ACCESS_WRITE, }, // maskmovdqu vmaskmovdqu
    [504] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 16, }, // ptest vptest vtestpd vtestps
    [505] = { .traits = HAS_MODRM, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // ptest vptest vtestpd vtestps
    [506] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 2, }, // pmovsxbq pmovzxbq vpbroadcastw vpmovsxbq vpmovzxbq
    [507] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = ACCESS_READ, .access_size = 8, }, // crc32
    [508] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, .access = ACCESS_READ, .access_size = 4, }, // adcx
    [509] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, .access = ACCESS_READ, .access_size = 8, }, // adcx
    [510] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, }, // adcx
    [511] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, }, // adox
    [512] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, }, // adox
    [513] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, }, // adox
    [514] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 1, .immediate_size = 1, }, // pextrb vpextrb
    [515] = { .traits = HAS_MODRM, .rm = USE_WRITE|USE_KILL, .immediate_size = 1, }, // extractps pextrb pextrd pextrq pextrw vextractps vpextrb vpextrd and 2 more
    [516] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 2, .immediate_size = 1, }, // pextrw vpextrw
    [517] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 4, .immediate_size = 1, }, // extractps pextrd vextractps vpextrd
    [518] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 8, .immediate_size = 1, }, // pextrq vcvtps2ph vpextrq
    [519] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 1, .immediate_size = 1, }, // pinsrb
    [520] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 16, .immediate_size = 1, }, // pcmpestrm vpcmpestrm
    [521] = { .traits = HAS_MODRM, .read = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpestrm vpcmpestrm
    [522] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 16, .immediate_size = 1, }, // pcmpestri vpcmpestri
    [523] = { .traits = HAS_MODRM, .read = 1<<RAX|1<<RDX, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpestri vpcmpestri
    [524] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 16, .immediate_size = 1, }, // pcmpistrm vpcmpistrm
    [525] = { .traits = HAS_MODRM, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpistrm vpcmpistrm
    [526] = { .traits = HAS_MODRM|MAY_FAULT, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 16, .immediate_size = 1, }, // pcmpistri vpcmpistri
    [527] = { .traits = HAS_MODRM, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpistri vpcmpistri
    [528] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 32, }, // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vlddqu vmovapd and 16 more
    [529] = { .traits = HAS_MODRM|TAKES_VVVV, }, // vandnpd vandnps vandpd vandps vmovhlps vmovlhps vmovsd vmovss and 101 more
    [530] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 32, }, // vmovapd vmovaps vmovdqa vmovdqu vmovntdq vmovntpd vmovntps vmovupd and 1 more
    [531] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 8, }, // vaddsd vcvtsd2ss vcvtsi2sd vcvtsi2ss vdivsd vfmadd132sd vfmadd213sd vfmadd231sd and 18 more
    [532] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 16, }, // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 160 more
    [533] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 32, }, // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 154 more
    [534] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 4, }, // vaddss vcvtsi2sd vcvtsi2ss vcvtss2sd vdivss vfmadd132ss vfmadd213ss vfmadd231ss and 16 more
    [535] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .rm = USE_READ, }, // vcvtsi2sd vcvtsi2ss
    [536] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .states = STATE_AVX512, }, // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 351 more
    [537] = { .traits = HAS_MODRM|MAY_FAULT, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw knotb knotd knotq knotw and 154 more
    [538] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, }, // vaddpd vaddps vaddsd vaddss vaddsubpd vaddsubps vaesdec vaesdeclast and 95 more
    [539] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 32, .immediate_size = 1, }, // vpermilpd vpermilps vpermpd vpermq vpshufd vpshufhw vpshuflw vroundpd and 1 more
    [540] = { .traits = HAS_MODRM|TAKES_VVVV, .immediate_size = 1, }, // vblendpd vblendps vblendvpd vblendvps vinsertf128 vinserti128 vinsertps vmpsadbw and 18 more
    [541] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 2, .states = STATE_AVX512, }, // kmovw
    [542] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 8, .states = STATE_AVX512, }, // kmovq
    [543] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 1, .states = STATE_AVX512, }, // kmovb vpbroadcastb
    [544] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 4, .states = STATE_AVX512, }, // kmovd
    [545] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 2, .states = STATE_AVX512, }, // kmovw
    [546] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 8, .states = STATE_AVX512, }, // kmovq
    [547] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 1, .states = STATE_AVX512, }, // kmovb
    [548] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 4, .states = STATE_AVX512, }, // kmovd
    [549] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw vmovd vmovq vmovw vpbroadcastb and 3 more
    [550] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi and 8 more
    [551] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .states = STATE_AVX512, }, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw and 6 more
    [552] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 16, .immediate_size = 1, }, // vblendpd vblendps vblendvpd vblendvps vcmppd vcmpps vdppd vdpps and 24 more
    [553] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 32, .immediate_size = 1, }, // vblendpd vblendps vblendvpd vblendvps vcmppd vcmpps vdpps vfmaddpd and 23 more
    [554] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .immediate_size = 1, }, // vcmppd vcmpps vcmpsd vcmpss vdppd vdpps vfmaddpd vfmaddps and 23 more
    [555] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 4, .immediate_size = 1, }, // vcmpss vfmaddss vfmsubss vfnmaddss vfnmsubss vinsertps vpinsrd vroundss
    [556] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 8, .immediate_size = 1, }, // vcmpsd vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd vpinsrq vroundsd
    [557] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 2, .immediate_size = 1, }, // vpinsrw
    [558] = { .traits = HAS_MODRM|TAKES_VVVV, .rm = USE_READ, .immediate_size = 1, }, // vpinsrb vpinsrd vpinsrq vpinsrw
    [559] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 32, }, // vptest vtestpd vtestps
    [560] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_WRITE, .access_size = 16, }, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [561] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_WRITE, .access_size = 32, }, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [562] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 1, }, // vpbroadcastb
    [563] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|VECTOR_INDEX, .access = ACCESS_READ, .access_size = 4, }, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [564] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|VECTOR_INDEX, .access = ACCESS_READ, .access_size = 8, }, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [565] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, }, // andn bzhi
    [566] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, }, // andn bzhi
    [567] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // andn bzhi
    [568] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 4, }, // blsi blsmsk blsr
    [569] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = ACCESS_READ, .access_size = 8, }, // blsi blsmsk blsr
    [570] = { .traits = HAS_MODRM|TAKES_VVVV, .rm = USE_READ, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // blsi blsmsk blsr
    [571] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .access = ACCESS_READ, .access_size = 4, }, // pdep pext sarx shlx shrx
    [572] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .access = ACCESS_READ, .access_size = 8, }, // pdep pext sarx shlx shrx
    [573] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, }, // pdep pext sarx shlx shrx
    [574] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, .access = ACCESS_READ, .access_size = 4, }, // mulx
    [575] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, .access = ACCESS_READ, .access_size = 8, }, // mulx
    [576] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, }, // mulx
    [577] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = ACCESS_READ, .access_size = 4, }, // bextr
    [578] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = ACCESS_READ, .access_size = 8, }, // bextr
    [579] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, }, // bextr
    [580] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 16, .immediate_size = 1, }, // vcvtps2ph vextractf128 vextracti128
    [581] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 1, .immediate_size = 1, }, // vpinsrb
    [582] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, .states = STATE_AVX512, }, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw and 31 more
    [583] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = ACCESS_READ, .access_size = 4, .immediate_size = 1, }, // rorx
    [584] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = ACCESS_READ, .access_size = 8, .immediate_size = 1, }, // rorx
    [585] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .immediate_size = 1, }, // rorx
    [586] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2 vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 93 more
    [587] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4 vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 85 more
    [588] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 68 more
    [589] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtph2pd vcvtph2qq vcvtph2uqq and 35 more
    [590] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vbroadcastf32x2 vbroadcasti32x2 vbroadcastsd vcvtdq2pd vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq and 56 more
    [591] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 20 more
    [592] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 14 more
    [593] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [594] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vmovd vmovss vpmovdb vpmovqb vpmovqw vpmovsdb vpmovsqb vpmovsqw and 3 more
    [595] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vmovhpd vmovhps vmovlpd vmovlps vmovq vmovsd vpmovdb vpmovdw and 16 more
    [596] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vaddpd vaddsd vandnpd vandpd vblendmpd vcvtsd2sh vcvtsd2ss vcvtsi2sd and 99 more
    [597] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // v4fmaddps v4fmaddss v4fnmaddps v4fnmaddss vaddpd vaddph vaddps vaesdec and 238 more
    [598] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 227 more
    [599] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 227 more
    [600] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vaddps vaddss vandnps vandps vblendmps vcvtne2ps2bf16 vcvtsi2sd vcvtsi2sh and 106 more
    [601] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .rm = USE_READ, .states = STATE_AVX512, }, // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [602] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = ACCESS_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [603] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = ACCESS_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [604] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vcomiss vucomiss
    [605] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vcomisd vucomisd
    [606] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps and 9 more
    [607] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps and 11 more
    [608] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps and 11 more
    [609] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclassps vfpclassss vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [610] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vcmppd vcmpph vcmpps vdbpsadbw vfixupimmpd vfixupimmps and 43 more
    [611] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vcmppd vcmpph vcmpps vdbpsadbw vfixupimmpd vfixupimmps and 47 more
    [612] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vcmppd vcmpph vcmpps vdbpsadbw vfixupimmpd vfixupimmps and 43 more
    [613] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss and 68 more
    [614] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // valignd vcmpps vcmpss vfixupimmps vfixupimmss vgetmantss vinsertps vpcmpd and 17 more
    [615] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // valignq vcmppd vcmpsd vfixupimmpd vfixupimmsd vgetmantsd vgf2p8affineinvqb vgf2p8affineqb and 18 more
    [616] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .states = STATE_AVX512, }, // vmovd vmovq vmovw
    [617] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vcmpph vcmpsh vgetmantsh vpinsrw vreducesh vrndscalesh
    [618] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .rm = USE_READ, .immediate_size = 1, .states = STATE_AVX512, }, // vpinsrb vpinsrd vpinsrq vpinsrw
    [619] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrw
    [620] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vmovsh vmovw vpmovqb vpmovsqb vpmovusqb
    [621] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcvtph2dq vcvtph2pd vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw vcvtph2w and 17 more
    [622] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 16, .states = STATE_AVX512, }, // vpexpandb
    [623] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 32, .states = STATE_AVX512, }, // vpexpandb
    [624] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 64, .states = STATE_AVX512, }, // vpexpandb
    [625] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 16, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [626] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 32, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [627] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 64, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [628] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 16, .states = STATE_AVX512, }, // vpcompressb
    [629] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 32, .states = STATE_AVX512, }, // vpcompressb
    [630] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 64, .states = STATE_AVX512, }, // vpcompressb
    [631] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 16, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [632] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 32, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [633] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 64, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [634] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 16, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [635] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 32, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [636] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 64, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [637] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 16, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [638] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 32, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [639] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 64, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [640] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 16, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [641] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 32, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [642] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 64, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [643] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 16, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [644] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 32, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [645] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 64, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [646] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX, .access = ACCESS_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [647] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX, .access = ACCESS_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [648] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX, .access = ACCESS_WRITE, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [649] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX, .access = ACCESS_WRITE, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [650] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX, .displacement_shift = 2, .states = STATE_AVX512, }, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [651] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX, .displacement_shift = 3, .states = STATE_AVX512, }, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [652] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclasssd vgetmantpd vpermilpd vpermpd vpermq vreducepd vrndscalepd
    [653] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclassph vfpclasssh vgetmantph vreduceph vrndscaleph
    [654] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrb
    [655] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .immediate_size = 1, .states = STATE_AVX512, }, // vextractps vpextrb vpextrd vpextrq vpextrw
    [656] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrw
    [657] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vextractps vpextrd
    [658] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vpextrq
    [659] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [660] = { .traits = HAS_MODRM|MAY_FAULT, .access = ACCESS_WRITE, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [661] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpinsrb
    [662] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = ACCESS_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [663] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = ACCESS_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcomish vucomish
    [664] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .access = ACCESS_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vaddph vaddsh vcvtsh2sd vcvtsh2ss vdivph vdivsh vfmadd132ph vfmadd132sh and 42 more
};
