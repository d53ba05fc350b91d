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
    [MAP_0F][0x14] = LIST(BY_PREFIX, 998), // unpcklpd unpcklps
    [MAP_0F][0x15] = LIST(BY_PREFIX, 998), // unpckhpd unpckhps
    [MAP_0F][0x16] = LIST(BY_PREFIX, 1002), // movhpd movhps movlhps movshdup
    [MAP_0F][0x17] = LIST(BY_PREFIX, 992), // movhpd movhps
    [MAP_0F][0x18] = LIST(BY_MODE, 1014), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [MAP_0F][0x19] = ROW(352), // nop
    [MAP_0F][0x1a] = LIST(BY_PREFIX, 1022), // nop
    [MAP_0F][0x1b] = LIST(BY_PREFIX, 1028), // nop
    [MAP_0F][0x1c] = LIST(BY_PREFIX, 1046), // cldemote nop
    [MAP_0F][0x1d] = ROW(352), // nop
    [MAP_0F][0x1e] = LIST(BY_PREFIX, 1068), // endbr32 endbr64 nop rdsspd rdsspq
    [MAP_0F][0x1f] = ROW(352), // nop
    [MAP_0F][0x28] = LIST(BY_PREFIX, 1072), // movapd movaps
    [MAP_0F][0x29] = LIST(BY_PREFIX, 1076), // movapd movaps
    [MAP_0F][0x2a] = LIST(BY_PREFIX, 1088), // cvtpi2pd cvtpi2ps cvtsi2sd cvtsi2ss
    [MAP_0F][0x2b] = LIST(BY_PREFIX, 1096), // movntpd movntps movntsd movntss
    [MAP_0F][0x2c] = LIST(BY_PREFIX, 1110), // cvttpd2pi cvttps2pi cvttsd2si cvttss2si
    [MAP_0F][0x2d] = LIST(BY_PREFIX, 1110), // cvtpd2pi cvtps2pi cvtsd2si cvtss2si
    [MAP_0F][0x2e] = LIST(BY_PREFIX, 1120), // ucomisd ucomiss
    [MAP_0F][0x2f] = LIST(BY_PREFIX, 1120), // comisd comiss
    [MAP_0F][0x31] = ROW(363), // rdtsc
    [MAP_0F][0x40] = LIST(BY_MODE, 1128), // cmovo
    [MAP_0F][0x41] = LIST(BY_MODE, 1128), // cmovno
    [MAP_0F][0x42] = LIST(BY_MODE, 1134), // cmovb
    [MAP_0F][0x43] = LIST(BY_MODE, 1134), // cmovnb
    [MAP_0F][0x44] = LIST(BY_MODE, 1140), // cmovz
    [MAP_0F][0x45] = LIST(BY_MODE, 1140), // cmovnz
    [MAP_0F][0x46] = LIST(BY_MODE, 1146), // cmovbe
    [MAP_0F][0x47] = LIST(BY_MODE, 1146), // cmovnbe
    [MAP_0F][0x48] = LIST(BY_MODE, 1152), // cmovs
    [MAP_0F][0x49] = LIST(BY_MODE, 1152), // cmovns
    [MAP_0F][0x4a] = LIST(BY_MODE, 1158), // cmovp
    [MAP_0F][0x4b] = LIST(BY_MODE, 1158), // cmovnp
    [MAP_0F][0x4c] = LIST(BY_MODE, 1164), // cmovl
    [MAP_0F][0x4d] = LIST(BY_MODE, 1164), // cmovnl
    [MAP_0F][0x4e] = LIST(BY_MODE, 1170), // cmovle
    [MAP_0F][0x4f] = LIST(BY_MODE, 1170), // cmovnle
    [MAP_0F][0x50] = LIST(BY_PREFIX, 1174), // movmskpd movmskps
    [MAP_0F][0x51] = LIST(BY_PREFIX, 1184), // sqrtpd sqrtps sqrtsd sqrtss
    [MAP_0F][0x52] = LIST(BY_PREFIX, 1194), // rsqrtps rsqrtss
    [MAP_0F][0x53] = LIST(BY_PREFIX, 1194), // rcpps rcpss
    [MAP_0F][0x54] = LIST(BY_PREFIX, 998), // andpd andps
    [MAP_0F][0x55] = LIST(BY_PREFIX, 998), // andnpd andnps
    [MAP_0F][0x56] = LIST(BY_PREFIX, 998), // orpd orps
    [MAP_0F][0x57] = LIST(BY_PREFIX, 998), // xorpd xorps
    [MAP_0F][0x58] = LIST(BY_PREFIX, 1204), // addpd addps addsd addss
    [MAP_0F][0x59] = LIST(BY_PREFIX, 1204), // mulpd mulps mulsd mulss
    [MAP_0F][0x5a] = LIST(BY_PREFIX, 1214), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [MAP_0F][0x5b] = LIST(BY_PREFIX, 1218), // cvtdq2ps cvtps2dq cvttps2dq
    [MAP_0F][0x5c] = LIST(BY_PREFIX, 1204), // subpd subps subsd subss
    [MAP_0F][0x5d] = LIST(BY_PREFIX, 1204), // minpd minps minsd minss
    [MAP_0F][0x5e] = LIST(BY_PREFIX, 1204), // divpd divps divsd divss
    [MAP_0F][0x5f] = LIST(BY_PREFIX, 1204), // maxpd maxps maxsd maxss
    [MAP_0F][0x60] = LIST(BY_PREFIX, 1232), // punpcklbw
    [MAP_0F][0x61] = LIST(BY_PREFIX, 1232), // punpcklwd
    [MAP_0F][0x62] = LIST(BY_PREFIX, 1232), // punpckldq
    [MAP_0F][0x63] = LIST(BY_PREFIX, 1242), // packsswb
    [MAP_0F][0x64] = LIST(BY_PREFIX, 1242), // pcmpgtb
    [MAP_0F][0x65] = LIST(BY_PREFIX, 1242), // pcmpgtw
    [MAP_0F][0x66] = LIST(BY_PREFIX, 1242), // pcmpgtd
    [MAP_0F][0x67] = LIST(BY_PREFIX, 1242), // packuswb
    [MAP_0F][0x68] = LIST(BY_PREFIX, 1242), // punpckhbw
    [MAP_0F][0x69] = LIST(BY_PREFIX, 1242), // punpckhwd
    [MAP_0F][0x6a] = LIST(BY_PREFIX, 1242), // punpckhdq
    [MAP_0F][0x6b] = LIST(BY_PREFIX, 1242), // packssdw
    [MAP_0F][0x6c] = LIST(BY_PREFIX, 1256), // punpcklqdq
    [MAP_0F][0x6d] = LIST(BY_PREFIX, 1256), // punpckhqdq
    [MAP_0F][0x6e] = LIST(BY_PREFIX, 1270), // movd movq
    [MAP_0F][0x6f] = LIST(BY_PREFIX, 1284), // movdqa movdqu movq
    [MAP_0F][0x70] = LIST(BY_PREFIX, 1300), // pshufd pshufhw pshuflw pshufw
    [MAP_0F][0x71] = LIST(BY_PREFIX, 1318), // psllw psraw psrlw
    [MAP_0F][0x72] = LIST(BY_PREFIX, 1318), // pslld psrad psrld
    [MAP_0F][0x73] = LIST(BY_PREFIX, 1336), // pslldq psllq psrldq psrlq
    [MAP_0F][0x74] = LIST(BY_PREFIX, 1242), // pcmpeqb
    [MAP_0F][0x75] = LIST(BY_PREFIX, 1242), // pcmpeqw
    [MAP_0F][0x76] = LIST(BY_PREFIX, 1242), // pcmpeqd
    [MAP_0F][0x77] = LIST(BY_PREFIX, 1344), // emms
    [MAP_0F][0x78] = LIST(BY_PREFIX, 1364), // extrq insertq
    [MAP_0F][0x79] = LIST(BY_PREFIX, 1376), // extrq insertq
    [MAP_0F][0x7c] = LIST(BY_PREFIX, 1386), // haddpd haddps
    [MAP_0F][0x7d] = LIST(BY_PREFIX, 1386), // hsubpd hsubps
    [MAP_0F][0x7e] = LIST(BY_PREFIX, 1400), // movd movq
    [MAP_0F][0x7f] = LIST(BY_PREFIX, 1414), // movdqa movdqu movq
    [MAP_0F][0x80] = LIST(BY_SIZE, 1418), // jo
    [MAP_0F][0x81] = LIST(BY_SIZE, 1418), // jno
    [MAP_0F][0x82] = LIST(BY_SIZE, 1422), // jb
    [MAP_0F][0x83] = LIST(BY_SIZE, 1422), // jnb
    [MAP_0F][0x84] = LIST(BY_SIZE, 1426), // jz
    [MAP_0F][0x85] = LIST(BY_SIZE, 1426), // jnz
    [MAP_0F][0x86] = LIST(BY_SIZE, 1430), // jbe
    [MAP_0F][0x87] = LIST(BY_SIZE, 1430), // jnbe
    [MAP_0F][0x88] = LIST(BY_SIZE, 1434), // js
    [MAP_0F][0x89] = LIST(BY_SIZE, 1434), // jns
    [MAP_0F][0x8a] = LIST(BY_SIZE, 1438), // jp
    [MAP_0F][0x8b] = LIST(BY_SIZE, 1438), // jnp
    [MAP_0F][0x8c] = LIST(BY_SIZE, 1442), // jl
    [MAP_0F][0x8d] = LIST(BY_SIZE, 1442), // jnl
    [MAP_0F][0x8e] = LIST(BY_SIZE, 1446), // jle
    [MAP_0F][0x8f] = LIST(BY_SIZE, 1446), // jnle
    [MAP_0F][0x90] = LIST(BY_MODE, 1450), // seto
    [MAP_0F][0x91] = LIST(BY_MODE, 1450), // setno
    [MAP_0F][0x92] = LIST(BY_MODE, 1452), // setb
    [MAP_0F][0x93] = LIST(BY_MODE, 1452), // setnb
    [MAP_0F][0x94] = LIST(BY_MODE, 1454), // setz
    [MAP_0F][0x95] = LIST(BY_MODE, 1454), // setnz
    [MAP_0F][0x96] = LIST(BY_MODE, 1456), // setbe
    [MAP_0F][0x97] = LIST(BY_MODE, 1456), // setnbe
    [MAP_0F][0x98] = LIST(BY_MODE, 1458), // sets
    [MAP_0F][0x99] = LIST(BY_MODE, 1458), // setns
    [MAP_0F][0x9a] = LIST(BY_MODE, 1460), // setp
    [MAP_0F][0x9b] = LIST(BY_MODE, 1460), // setnp
    [MAP_0F][0x9c] = LIST(BY_MODE, 1462), // setl
    [MAP_0F][0x9d] = LIST(BY_MODE, 1462), // setnl
    [MAP_0F][0x9e] = LIST(BY_MODE, 1464), // setle
    [MAP_0F][0x9f] = LIST(BY_MODE, 1464), // setnle
    [MAP_0F][0xa2] = ROW(434), // cpuid
    [MAP_0F][0xa3] = LIST(BY_MODE, 1470), // bt
    [MAP_0F][0xa4] = LIST(BY_MODE, 1480), // shld
    [MAP_0F][0xa5] = LIST(BY_MODE, 1486), // shld
    [MAP_0F][0xab] = LIST(BY_MODE, 1492), // bts
    [MAP_0F][0xac] = LIST(BY_MODE, 1480), // shrd
    [MAP_0F][0xad] = LIST(BY_MODE, 1486), // shrd
    [MAP_0F][0xae] = LIST(BY_PREFIX, 1544), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [MAP_0F][0xaf] = LIST(BY_MODE, 1552), // imul
    [MAP_0F][0xb0] = LIST(BY_MODE, 1554), // cmpxchg
    [MAP_0F][0xb1] = LIST(BY_MODE, 1560), // cmpxchg
    [MAP_0F][0xb3] = LIST(BY_MODE, 1492), // btr
    [MAP_0F][0xb6] = LIST(BY_MODE, 1570), // movzx
    [MAP_0F][0xb7] = LIST(BY_MODE, 1576), // movzx
    [MAP_0F][0xb8] = LIST(BY_PREFIX, 1588), // popcnt
    [MAP_0F][0xba] = LIST(BY_MODE, 1616), // bt btc btr bts
    [MAP_0F][0xbb] = LIST(BY_MODE, 1492), // btc
    [MAP_0F][0xbc] = LIST(BY_PREFIX, 1634), // bsf tzcnt
    [MAP_0F][0xbd] = LIST(BY_PREFIX, 1634), // bsr lzcnt
    [MAP_0F][0xbe] = LIST(BY_MODE, 1570), // movsx
    [MAP_0F][0xbf] = LIST(BY_MODE, 1576), // movsx
    [MAP_0F][0xc0] = LIST(BY_MODE, 1638), // xadd
    [MAP_0F][0xc1] = LIST(BY_MODE, 1644), // xadd
    [MAP_0F][0xc2] = LIST(BY_PREFIX, 1652), // cmppd cmpps cmpsd cmpss
    [MAP_0F][0xc3] = LIST(BY_PREFIX, 1662), // movnti
    [MAP_0F][0xc4] = LIST(BY_PREFIX, 1676), // pinsrw
    [MAP_0F][0xc5] = LIST(BY_PREFIX, 1686), // pextrw
    [MAP_0F][0xc6] = LIST(BY_PREFIX, 1692), // shufpd shufps
    [MAP_0F][0xc7] = LIST(BY_PREFIX, 1746), // cmpxchg16b cmpxchg8b rdpid rdrand rdseed xsavec xsavec64
    [MAP_0F][0xc8] = ROW(517), // bswap
    [MAP_0F][0xc9] = ROW(517), // bswap
    [MAP_0F][0xca] = ROW(517), // bswap
    [MAP_0F][0xcb] = ROW(517), // bswap
    [MAP_0F][0xcc] = ROW(517), // bswap
    [MAP_0F][0xcd] = ROW(517), // bswap
    [MAP_0F][0xce] = ROW(517), // bswap
    [MAP_0F][0xcf] = ROW(517), // bswap
    [MAP_0F][0xd0] = LIST(BY_PREFIX, 1386), // addsubpd addsubps
    [MAP_0F][0xd1] = LIST(BY_PREFIX, 1242), // psrlw
    [MAP_0F][0xd2] = LIST(BY_PREFIX, 1242), // psrld
    [MAP_0F][0xd3] = LIST(BY_PREFIX, 1242), // psrlq
    [MAP_0F][0xd4] = LIST(BY_PREFIX, 1242), // paddq
    [MAP_0F][0xd5] = LIST(BY_PREFIX, 1242), // pmullw
    [MAP_0F][0xd6] = LIST(BY_PREFIX, 1764), // movdq2q movq movq2dq
    [MAP_0F][0xd7] = LIST(BY_PREFIX, 1774), // pmovmskb
    [MAP_0F][0xd8] = LIST(BY_PREFIX, 1242), // psubusb
    [MAP_0F][0xd9] = LIST(BY_PREFIX, 1242), // psubusw
    [MAP_0F][0xda] = LIST(BY_PREFIX, 1242), // pminub
    [MAP_0F][0xdb] = LIST(BY_PREFIX, 1242), // pand
    [MAP_0F][0xdc] = LIST(BY_PREFIX, 1242), // paddusb
    [MAP_0F][0xdd] = LIST(BY_PREFIX, 1242), // paddusw
    [MAP_0F][0xde] = LIST(BY_PREFIX, 1242), // pmaxub
    [MAP_0F][0xdf] = LIST(BY_PREFIX, 1242), // pandn
    [MAP_0F][0xe0] = LIST(BY_PREFIX, 1242), // pavgb
    [MAP_0F][0xe1] = LIST(BY_PREFIX, 1242), // psraw
    [MAP_0F][0xe2] = LIST(BY_PREFIX, 1242), // psrad
    [MAP_0F][0xe3] = LIST(BY_PREFIX, 1242), // pavgw
    [MAP_0F][0xe4] = LIST(BY_PREFIX, 1242), // pmulhuw
    [MAP_0F][0xe5] = LIST(BY_PREFIX, 1242), // pmulhw
    [MAP_0F][0xe6] = LIST(BY_PREFIX, 1784), // cvtdq2pd cvtpd2dq cvttpd2dq
    [MAP_0F][0xe7] = LIST(BY_PREFIX, 1790), // movntdq movntq
    [MAP_0F][0xe8] = LIST(BY_PREFIX, 1242), // psubsb
    [MAP_0F][0xe9] = LIST(BY_PREFIX, 1242), // psubsw
    [MAP_0F][0xea] = LIST(BY_PREFIX, 1242), // pminsw
    [MAP_0F][0xeb] = LIST(BY_PREFIX, 1242), // por
    [MAP_0F][0xec] = LIST(BY_PREFIX, 1242), // paddsb
    [MAP_0F][0xed] = LIST(BY_PREFIX, 1242), // paddsw
    [MAP_0F][0xee] = LIST(BY_PREFIX, 1242), // pmaxsw
    [MAP_0F][0xef] = LIST(BY_PREFIX, 1242), // pxor
    [MAP_0F][0xf0] = LIST(BY_PREFIX, 1796), // lddqu
    [MAP_0F][0xf1] = LIST(BY_PREFIX, 1242), // psllw
    [MAP_0F][0xf2] = LIST(BY_PREFIX, 1242), // pslld
    [MAP_0F][0xf3] = LIST(BY_PREFIX, 1242), // psllq
    [MAP_0F][0xf4] = LIST(BY_PREFIX, 1242), // pmuludq
    [MAP_0F][0xf5] = LIST(BY_PREFIX, 1242), // pmaddwd
    [MAP_0F][0xf6] = LIST(BY_PREFIX, 1242), // psadbw
    [MAP_0F][0xf7] = LIST(BY_PREFIX, 1806), // maskmovdqu maskmovq
    [MAP_0F][0xf8] = LIST(BY_PREFIX, 1242), // psubb
    [MAP_0F][0xf9] = LIST(BY_PREFIX, 1242), // psubw
    [MAP_0F][0xfa] = LIST(BY_PREFIX, 1242), // psubd
    [MAP_0F][0xfb] = LIST(BY_PREFIX, 1242), // psubq
    [MAP_0F][0xfc] = LIST(BY_PREFIX, 1242), // paddb
    [MAP_0F][0xfd] = LIST(BY_PREFIX, 1242), // paddw
    [MAP_0F][0xfe] = LIST(BY_PREFIX, 1242), // paddd
    [MAP_0F38][0x00] = LIST(BY_PREFIX, 1242), // pshufb
    [MAP_0F38][0x01] = LIST(BY_PREFIX, 1242), // phaddw
    [MAP_0F38][0x02] = LIST(BY_PREFIX, 1242), // phaddd
    [MAP_0F38][0x03] = LIST(BY_PREFIX, 1242), // phaddsw
    [MAP_0F38][0x04] = LIST(BY_PREFIX, 1242), // pmaddubsw
    [MAP_0F38][0x05] = LIST(BY_PREFIX, 1242), // phsubw
    [MAP_0F38][0x06] = LIST(BY_PREFIX, 1242), // phsubd
    [MAP_0F38][0x07] = LIST(BY_PREFIX, 1242), // phsubsw
    [MAP_0F38][0x08] = LIST(BY_PREFIX, 1242), // psignb
    [MAP_0F38][0x09] = LIST(BY_PREFIX, 1242), // psignw
    [MAP_0F38][0x0a] = LIST(BY_PREFIX, 1242), // psignd
    [MAP_0F38][0x0b] = LIST(BY_PREFIX, 1242), // pmulhrsw
    [MAP_0F38][0x10] = LIST(BY_PREFIX, 1820), // pblendvb
    [MAP_0F38][0x14] = LIST(BY_PREFIX, 1820), // blendvps
    [MAP_0F38][0x15] = LIST(BY_PREFIX, 1820), // blendvpd
    [MAP_0F38][0x17] = LIST(BY_PREFIX, 1834), // ptest
    [MAP_0F38][0x1c] = LIST(BY_PREFIX, 1838), // pabsb
    [MAP_0F38][0x1d] = LIST(BY_PREFIX, 1838), // pabsw
    [MAP_0F38][0x1e] = LIST(BY_PREFIX, 1838), // pabsd
    [MAP_0F38][0x20] = LIST(BY_PREFIX, 1852), // pmovsxbw
    [MAP_0F38][0x21] = LIST(BY_PREFIX, 1862), // pmovsxbd
    [MAP_0F38][0x22] = LIST(BY_PREFIX, 1872), // pmovsxbq
    [MAP_0F38][0x23] = LIST(BY_PREFIX, 1852), // pmovsxwd
    [MAP_0F38][0x24] = LIST(BY_PREFIX, 1862), // pmovsxwq
    [MAP_0F38][0x25] = LIST(BY_PREFIX, 1852), // pmovsxdq
    [MAP_0F38][0x28] = LIST(BY_PREFIX, 1256), // pmuldq
    [MAP_0F38][0x29] = LIST(BY_PREFIX, 1256), // pcmpeqq
    [MAP_0F38][0x2a] = LIST(BY_PREFIX, 1878), // movntdqa
    [MAP_0F38][0x2b] = LIST(BY_PREFIX, 1256), // packusdw
    [MAP_0F38][0x30] = LIST(BY_PREFIX, 1852), // pmovzxbw
    [MAP_0F38][0x31] = LIST(BY_PREFIX, 1862), // pmovzxbd
    [MAP_0F38][0x32] = LIST(BY_PREFIX, 1872), // pmovzxbq
    [MAP_0F38][0x33] = LIST(BY_PREFIX, 1852), // pmovzxwd
    [MAP_0F38][0x34] = LIST(BY_PREFIX, 1862), // pmovzxwq
    [MAP_0F38][0x35] = LIST(BY_PREFIX, 1852), // pmovzxdq
    [MAP_0F38][0x37] = LIST(BY_PREFIX, 1256), // pcmpgtq
    [MAP_0F38][0x38] = LIST(BY_PREFIX, 1256), // pminsb
    [MAP_0F38][0x39] = LIST(BY_PREFIX, 1256), // pminsd
    [MAP_0F38][0x3a] = LIST(BY_PREFIX, 1256), // pminuw
    [MAP_0F38][0x3b] = LIST(BY_PREFIX, 1256), // pminud
    [MAP_0F38][0x3c] = LIST(BY_PREFIX, 1256), // pmaxsb
    [MAP_0F38][0x3d] = LIST(BY_PREFIX, 1256), // pmaxsd
    [MAP_0F38][0x3e] = LIST(BY_PREFIX, 1256), // pmaxuw
    [MAP_0F38][0x3f] = LIST(BY_PREFIX, 1256), // pmaxud
    [MAP_0F38][0x40] = LIST(BY_PREFIX, 1256), // pmulld
    [MAP_0F38][0x41] = LIST(BY_PREFIX, 1884), // phminposuw
    [MAP_0F38][0xc8] = LIST(BY_PREFIX, 1898), // sha1nexte
    [MAP_0F38][0xc9] = LIST(BY_PREFIX, 1898), // sha1msg1
    [MAP_0F38][0xca] = LIST(BY_PREFIX, 1898), // sha1msg2
    [MAP_0F38][0xcb] = LIST(BY_PREFIX, 1912), // sha256rnds2
    [MAP_0F38][0xcc] = LIST(BY_PREFIX, 1898), // sha256msg1
    [MAP_0F38][0xcd] = LIST(BY_PREFIX, 1898), // sha256msg2
    [MAP_0F38][0xcf] = LIST(BY_PREFIX, 1916), // gf2p8mulb
    [MAP_0F38][0xdb] = LIST(BY_PREFIX, 1920), // aesimc
    [MAP_0F38][0xdc] = LIST(BY_PREFIX, 1916), // aesenc
    [MAP_0F38][0xdd] = LIST(BY_PREFIX, 1916), // aesenclast
    [MAP_0F38][0xde] = LIST(BY_PREFIX, 1916), // aesdec
    [MAP_0F38][0xdf] = LIST(BY_PREFIX, 1916), // aesdeclast
    [MAP_0F38][0xf0] = LIST(BY_PREFIX, 1928), // crc32 movbe
    [MAP_0F38][0xf1] = LIST(BY_PREFIX, 1940), // crc32 movbe
    [MAP_0F38][0xf6] = LIST(BY_PREFIX, 1960), // adcx adox
    [MAP_0F3A][0x08] = LIST(BY_PREFIX, 1974), // roundps
    [MAP_0F3A][0x09] = LIST(BY_PREFIX, 1974), // roundpd
    [MAP_0F3A][0x0a] = LIST(BY_PREFIX, 1984), // roundss
    [MAP_0F3A][0x0b] = LIST(BY_PREFIX, 1994), // roundsd
    [MAP_0F3A][0x0c] = LIST(BY_PREFIX, 2008), // blendps
    [MAP_0F3A][0x0d] = LIST(BY_PREFIX, 2008), // blendpd
    [MAP_0F3A][0x0e] = LIST(BY_PREFIX, 2008), // pblendw
    [MAP_0F3A][0x0f] = LIST(BY_PREFIX, 2022), // palignr
    [MAP_0F3A][0x14] = LIST(BY_PREFIX, 2036), // pextrb
    [MAP_0F3A][0x15] = LIST(BY_PREFIX, 2046), // pextrw
    [MAP_0F3A][0x16] = LIST(BY_PREFIX, 2056), // pextrd pextrq
    [MAP_0F3A][0x17] = LIST(BY_PREFIX, 2066), // extractps
    [MAP_0F3A][0x20] = LIST(BY_PREFIX, 2080), // pinsrb
    [MAP_0F3A][0x21] = LIST(BY_PREFIX, 2090), // insertps
    [MAP_0F3A][0x22] = LIST(BY_PREFIX, 2100), // pinsrd pinsrq
    [MAP_0F3A][0x40] = LIST(BY_PREFIX, 2110), // dpps
    [MAP_0F3A][0x41] = LIST(BY_PREFIX, 2110), // dppd
    [MAP_0F3A][0x42] = LIST(BY_PREFIX, 2008), // mpsadbw
    [MAP_0F3A][0x44] = LIST(BY_PREFIX, 2110), // pclmulqdq
    [MAP_0F3A][0x60] = LIST(BY_PREFIX, 2124), // pcmpestrm
    [MAP_0F3A][0x61] = LIST(BY_PREFIX, 2138), // pcmpestri
    [MAP_0F3A][0x62] = LIST(BY_PREFIX, 2152), // pcmpistrm
    [MAP_0F3A][0x63] = LIST(BY_PREFIX, 2166), // pcmpistri
    [MAP_0F3A][0xcc] = LIST(BY_PREFIX, 2180), // sha1rnds4
    [MAP_0F3A][0xce] = LIST(BY_PREFIX, 2110), // gf2p8affineqb
    [MAP_0F3A][0xcf] = LIST(BY_PREFIX, 2110), // gf2p8affineinvqb
    [MAP_0F3A][0xdf] = LIST(BY_PREFIX, 1974), // aeskeygenassist
    [MAP_VEX_0F][0x10] = LIST(BY_PREFIX, 2192), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x11] = LIST(BY_PREFIX, 2204), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x12] = LIST(BY_PREFIX, 2220), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_VEX_0F][0x13] = LIST(BY_PREFIX, 2226), // vmovlpd vmovlps
    [MAP_VEX_0F][0x14] = LIST(BY_PREFIX, 2234), // vunpcklpd vunpcklps
    [MAP_VEX_0F][0x15] = LIST(BY_PREFIX, 2234), // vunpckhpd vunpckhps
    [MAP_VEX_0F][0x16] = LIST(BY_PREFIX, 2238), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_VEX_0F][0x17] = LIST(BY_PREFIX, 2226), // vmovhpd vmovhps
    [MAP_VEX_0F][0x28] = LIST(BY_PREFIX, 2242), // vmovapd vmovaps
    [MAP_VEX_0F][0x29] = LIST(BY_PREFIX, 2246), // vmovapd vmovaps
    [MAP_VEX_0F][0x2a] = LIST(BY_PREFIX, 2254), // vcvtsi2sd vcvtsi2ss
    [MAP_VEX_0F][0x2b] = LIST(BY_PREFIX, 2260), // vmovntpd vmovntps
    [MAP_VEX_0F][0x2c] = LIST(BY_PREFIX, 2264), // vcvttsd2si vcvttss2si
    [MAP_VEX_0F][0x2d] = LIST(BY_PREFIX, 2264), // vcvtsd2si vcvtss2si
    [MAP_VEX_0F][0x2e] = LIST(BY_PREFIX, 2272), // vucomisd vucomiss
    [MAP_VEX_0F][0x2f] = LIST(BY_PREFIX, 2272), // vcomisd vcomiss
    [MAP_VEX_0F][0x41] = LIST(BY_PREFIX, 2280), // kandb kandd kandq kandw
    [MAP_VEX_0F][0x42] = LIST(BY_PREFIX, 2280), // kandnb kandnd kandnq kandnw
    [MAP_VEX_0F][0x44] = LIST(BY_PREFIX, 2288), // knotb knotd knotq knotw
    [MAP_VEX_0F][0x45] = LIST(BY_PREFIX, 2280), // korb kord korq korw
    [MAP_VEX_0F][0x46] = LIST(BY_PREFIX, 2280), // kxnorb kxnord kxnorq kxnorw
    [MAP_VEX_0F][0x47] = LIST(BY_PREFIX, 2280), // kxorb kxord kxorq kxorw
    [MAP_VEX_0F][0x4a] = LIST(BY_PREFIX, 2280), // kaddb kaddd kaddq kaddw
    [MAP_VEX_0F][0x4b] = LIST(BY_PREFIX, 2296), // kunpckbw kunpckdq kunpckwd
    [MAP_VEX_0F][0x50] = LIST(BY_PREFIX, 1174), // vmovmskpd vmovmskps
    [MAP_VEX_0F][0x51] = LIST(BY_PREFIX, 2306), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_VEX_0F][0x52] = LIST(BY_PREFIX, 2312), // vrsqrtps vrsqrtss
    [MAP_VEX_0F][0x53] = LIST(BY_PREFIX, 2312), // vrcpps vrcpss
    [MAP_VEX_0F][0x54] = LIST(BY_PREFIX, 2234), // vandpd vandps
    [MAP_VEX_0F][0x55] = LIST(BY_PREFIX, 2234), // vandnpd vandnps
    [MAP_VEX_0F][0x56] = LIST(BY_PREFIX, 2234), // vorpd vorps
    [MAP_VEX_0F][0x57] = LIST(BY_PREFIX, 2234), // vxorpd vxorps
    [MAP_VEX_0F][0x58] = LIST(BY_PREFIX, 2318), // vaddpd vaddps vaddsd vaddss
    [MAP_VEX_0F][0x59] = LIST(BY_PREFIX, 2318), // vmulpd vmulps vmulsd vmulss
    [MAP_VEX_0F][0x5a] = LIST(BY_PREFIX, 2326), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_VEX_0F][0x5b] = LIST(BY_PREFIX, 2330), // vcvtdq2ps vcvtps2dq vcvttps2dq
    [MAP_VEX_0F][0x5c] = LIST(BY_PREFIX, 2318), // vsubpd vsubps vsubsd vsubss
    [MAP_VEX_0F][0x5d] = LIST(BY_PREFIX, 2318), // vminpd vminps vminsd vminss
    [MAP_VEX_0F][0x5e] = LIST(BY_PREFIX, 2318), // vdivpd vdivps vdivsd vdivss
    [MAP_VEX_0F][0x5f] = LIST(BY_PREFIX, 2318), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_VEX_0F][0x60] = LIST(BY_PREFIX, 2334), // vpunpcklbw
    [MAP_VEX_0F][0x61] = LIST(BY_PREFIX, 2334), // vpunpcklwd
    [MAP_VEX_0F][0x62] = LIST(BY_PREFIX, 2334), // vpunpckldq
    [MAP_VEX_0F][0x63] = LIST(BY_PREFIX, 2334), // vpacksswb
    [MAP_VEX_0F][0x64] = LIST(BY_PREFIX, 2334), // vpcmpgtb
    [MAP_VEX_0F][0x65] = LIST(BY_PREFIX, 2334), // vpcmpgtw
    [MAP_VEX_0F][0x66] = LIST(BY_PREFIX, 2334), // vpcmpgtd
    [MAP_VEX_0F][0x67] = LIST(BY_PREFIX, 2334), // vpackuswb
    [MAP_VEX_0F][0x68] = LIST(BY_PREFIX, 2334), // vpunpckhbw
    [MAP_VEX_0F][0x69] = LIST(BY_PREFIX, 2334), // vpunpckhwd
    [MAP_VEX_0F][0x6a] = LIST(BY_PREFIX, 2334), // vpunpckhdq
    [MAP_VEX_0F][0x6b] = LIST(BY_PREFIX, 2334), // vpackssdw
    [MAP_VEX_0F][0x6c] = LIST(BY_PREFIX, 2334), // vpunpcklqdq
    [MAP_VEX_0F][0x6d] = LIST(BY_PREFIX, 2334), // vpunpckhqdq
    [MAP_VEX_0F][0x6e] = LIST(BY_PREFIX, 2348), // vmovd vmovq
    [MAP_VEX_0F][0x6f] = LIST(BY_PREFIX, 2352), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x70] = LIST(BY_PREFIX, 2360), // vpshufd vpshufhw vpshuflw
    [MAP_VEX_0F][0x71] = LIST(BY_PREFIX, 2374), // vpsllw vpsraw vpsrlw
    [MAP_VEX_0F][0x72] = LIST(BY_PREFIX, 2374), // vpslld vpsrad vpsrld
    [MAP_VEX_0F][0x73] = LIST(BY_PREFIX, 2388), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_VEX_0F][0x74] = LIST(BY_PREFIX, 2334), // vpcmpeqb
    [MAP_VEX_0F][0x75] = LIST(BY_PREFIX, 2334), // vpcmpeqw
    [MAP_VEX_0F][0x76] = LIST(BY_PREFIX, 2334), // vpcmpeqd
    [MAP_VEX_0F][0x77] = LIST(BY_PREFIX, 2394), // vzeroall vzeroupper
    [MAP_VEX_0F][0x7c] = LIST(BY_PREFIX, 2398), // vhaddpd vhaddps
    [MAP_VEX_0F][0x7d] = LIST(BY_PREFIX, 2398), // vhsubpd vhsubps
    [MAP_VEX_0F][0x7e] = LIST(BY_PREFIX, 2412), // vmovd vmovq
    [MAP_VEX_0F][0x7f] = LIST(BY_PREFIX, 2416), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x90] = LIST(BY_PREFIX, 2436), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x91] = LIST(BY_PREFIX, 2456), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x92] = LIST(BY_PREFIX, 2468), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x93] = LIST(BY_PREFIX, 2480), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x98] = LIST(BY_PREFIX, 2488), // kortestb kortestd kortestq kortestw
    [MAP_VEX_0F][0x99] = LIST(BY_PREFIX, 2488), // ktestb ktestd ktestq ktestw
    [MAP_VEX_0F][0xae] = LIST(BY_PREFIX, 2506), // vldmxcsr vstmxcsr
    [MAP_VEX_0F][0xc2] = LIST(BY_PREFIX, 2518), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_VEX_0F][0xc4] = LIST(BY_PREFIX, 2528), // vpinsrw
    [MAP_VEX_0F][0xc5] = LIST(BY_PREFIX, 2536), // vpextrw
    [MAP_VEX_0F][0xc6] = LIST(BY_PREFIX, 2542), // vshufpd vshufps
    [MAP_VEX_0F][0xd0] = LIST(BY_PREFIX, 2398), // vaddsubpd vaddsubps
    [MAP_VEX_0F][0xd1] = LIST(BY_PREFIX, 2548), // vpsrlw
    [MAP_VEX_0F][0xd2] = LIST(BY_PREFIX, 2548), // vpsrld
    [MAP_VEX_0F][0xd3] = LIST(BY_PREFIX, 2548), // vpsrlq
    [MAP_VEX_0F][0xd4] = LIST(BY_PREFIX, 2334), // vpaddq
    [MAP_VEX_0F][0xd5] = LIST(BY_PREFIX, 2334), // vpmullw
    [MAP_VEX_0F][0xd6] = LIST(BY_PREFIX, 2556), // vmovq
    [MAP_VEX_0F][0xd7] = LIST(BY_PREFIX, 2560), // vpmovmskb
    [MAP_VEX_0F][0xd8] = LIST(BY_PREFIX, 2334), // vpsubusb
    [MAP_VEX_0F][0xd9] = LIST(BY_PREFIX, 2334), // vpsubusw
    [MAP_VEX_0F][0xda] = LIST(BY_PREFIX, 2334), // vpminub
    [MAP_VEX_0F][0xdb] = LIST(BY_PREFIX, 2334), // vpand
    [MAP_VEX_0F][0xdc] = LIST(BY_PREFIX, 2334), // vpaddusb
    [MAP_VEX_0F][0xdd] = LIST(BY_PREFIX, 2334), // vpaddusw
    [MAP_VEX_0F][0xde] = LIST(BY_PREFIX, 2334), // vpmaxub
    [MAP_VEX_0F][0xdf] = LIST(BY_PREFIX, 2334), // vpandn
    [MAP_VEX_0F][0xe0] = LIST(BY_PREFIX, 2334), // vpavgb
    [MAP_VEX_0F][0xe1] = LIST(BY_PREFIX, 2548), // vpsraw
    [MAP_VEX_0F][0xe2] = LIST(BY_PREFIX, 2548), // vpsrad
    [MAP_VEX_0F][0xe3] = LIST(BY_PREFIX, 2334), // vpavgw
    [MAP_VEX_0F][0xe4] = LIST(BY_PREFIX, 2334), // vpmulhuw
    [MAP_VEX_0F][0xe5] = LIST(BY_PREFIX, 2334), // vpmulhw
    [MAP_VEX_0F][0xe6] = LIST(BY_PREFIX, 2566), // vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [MAP_VEX_0F][0xe7] = LIST(BY_PREFIX, 2570), // vmovntdq
    [MAP_VEX_0F][0xe8] = LIST(BY_PREFIX, 2334), // vpsubsb
    [MAP_VEX_0F][0xe9] = LIST(BY_PREFIX, 2334), // vpsubsw
    [MAP_VEX_0F][0xea] = LIST(BY_PREFIX, 2334), // vpminsw
    [MAP_VEX_0F][0xeb] = LIST(BY_PREFIX, 2334), // vpor
    [MAP_VEX_0F][0xec] = LIST(BY_PREFIX, 2334), // vpaddsb
    [MAP_VEX_0F][0xed] = LIST(BY_PREFIX, 2334), // vpaddsw
    [MAP_VEX_0F][0xee] = LIST(BY_PREFIX, 2334), // vpmaxsw
    [MAP_VEX_0F][0xef] = LIST(BY_PREFIX, 2334), // vpxor
    [MAP_VEX_0F][0xf0] = LIST(BY_PREFIX, 2576), // vlddqu
    [MAP_VEX_0F][0xf1] = LIST(BY_PREFIX, 2548), // vpsllw
    [MAP_VEX_0F][0xf2] = LIST(BY_PREFIX, 2548), // vpslld
    [MAP_VEX_0F][0xf3] = LIST(BY_PREFIX, 2548), // vpsllq
    [MAP_VEX_0F][0xf4] = LIST(BY_PREFIX, 2334), // vpmuludq
    [MAP_VEX_0F][0xf5] = LIST(BY_PREFIX, 2334), // vpmaddwd
    [MAP_VEX_0F][0xf6] = LIST(BY_PREFIX, 2334), // vpsadbw
    [MAP_VEX_0F][0xf7] = LIST(BY_PREFIX, 2584), // vmaskmovdqu
    [MAP_VEX_0F][0xf8] = LIST(BY_PREFIX, 2334), // vpsubb
    [MAP_VEX_0F][0xf9] = LIST(BY_PREFIX, 2334), // vpsubw
    [MAP_VEX_0F][0xfa] = LIST(BY_PREFIX, 2334), // vpsubd
    [MAP_VEX_0F][0xfb] = LIST(BY_PREFIX, 2334), // vpsubq
    [MAP_VEX_0F][0xfc] = LIST(BY_PREFIX, 2334), // vpaddb
    [MAP_VEX_0F][0xfd] = LIST(BY_PREFIX, 2334), // vpaddw
    [MAP_VEX_0F][0xfe] = LIST(BY_PREFIX, 2334), // vpaddd
    [MAP_VEX_0F38][0x00] = LIST(BY_PREFIX, 2334), // vpshufb
    [MAP_VEX_0F38][0x01] = LIST(BY_PREFIX, 2334), // vphaddw
    [MAP_VEX_0F38][0x02] = LIST(BY_PREFIX, 2334), // vphaddd
    [MAP_VEX_0F38][0x03] = LIST(BY_PREFIX, 2334), // vphaddsw
    [MAP_VEX_0F38][0x04] = LIST(BY_PREFIX, 2334), // vpmaddubsw
    [MAP_VEX_0F38][0x05] = LIST(BY_PREFIX, 2334), // vphsubw
    [MAP_VEX_0F38][0x06] = LIST(BY_PREFIX, 2334), // vphsubd
    [MAP_VEX_0F38][0x07] = LIST(BY_PREFIX, 2334), // vphsubsw
    [MAP_VEX_0F38][0x08] = LIST(BY_PREFIX, 2334), // vpsignb
    [MAP_VEX_0F38][0x09] = LIST(BY_PREFIX, 2334), // vpsignw
    [MAP_VEX_0F38][0x0a] = LIST(BY_PREFIX, 2334), // vpsignd
    [MAP_VEX_0F38][0x0b] = LIST(BY_PREFIX, 2334), // vpmulhrsw
    [MAP_VEX_0F38][0x0c] = LIST(BY_PREFIX, 2592), // vpermilps
    [MAP_VEX_0F38][0x0d] = LIST(BY_PREFIX, 2592), // vpermilpd
    [MAP_VEX_0F38][0x0e] = LIST(BY_PREFIX, 2604), // vtestps
    [MAP_VEX_0F38][0x0f] = LIST(BY_PREFIX, 2604), // vtestpd
    [MAP_VEX_0F38][0x13] = LIST(BY_PREFIX, 2614), // vcvtph2ps
    [MAP_VEX_0F38][0x16] = LIST(BY_PREFIX, 2628), // vpermps
    [MAP_VEX_0F38][0x17] = LIST(BY_PREFIX, 2634), // vptest
    [MAP_VEX_0F38][0x18] = LIST(BY_PREFIX, 2640), // vbroadcastss
    [MAP_VEX_0F38][0x19] = LIST(BY_PREFIX, 2654), // vbroadcastsd
    [MAP_VEX_0F38][0x1a] = LIST(BY_PREFIX, 2664), // vbroadcastf128
    [MAP_VEX_0F38][0x1c] = LIST(BY_PREFIX, 2668), // vpabsb
    [MAP_VEX_0F38][0x1d] = LIST(BY_PREFIX, 2668), // vpabsw
    [MAP_VEX_0F38][0x1e] = LIST(BY_PREFIX, 2668), // vpabsd
    [MAP_VEX_0F38][0x20] = LIST(BY_PREFIX, 2672), // vpmovsxbw
    [MAP_VEX_0F38][0x21] = LIST(BY_PREFIX, 2680), // vpmovsxbd
    [MAP_VEX_0F38][0x22] = LIST(BY_PREFIX, 2688), // vpmovsxbq
    [MAP_VEX_0F38][0x23] = LIST(BY_PREFIX, 2672), // vpmovsxwd
    [MAP_VEX_0F38][0x24] = LIST(BY_PREFIX, 2680), // vpmovsxwq
    [MAP_VEX_0F38][0x25] = LIST(BY_PREFIX, 2672), // vpmovsxdq
    [MAP_VEX_0F38][0x28] = LIST(BY_PREFIX, 2334), // vpmuldq
    [MAP_VEX_0F38][0x29] = LIST(BY_PREFIX, 2334), // vpcmpeqq
    [MAP_VEX_0F38][0x2a] = LIST(BY_PREFIX, 2692), // vmovntdqa
    [MAP_VEX_0F38][0x2b] = LIST(BY_PREFIX, 2334), // vpackusdw
    [MAP_VEX_0F38][0x2c] = LIST(BY_PREFIX, 2698), // vmaskmovps
    [MAP_VEX_0F38][0x2d] = LIST(BY_PREFIX, 2698), // vmaskmovpd
    [MAP_VEX_0F38][0x2e] = LIST(BY_PREFIX, 2708), // vmaskmovps
    [MAP_VEX_0F38][0x2f] = LIST(BY_PREFIX, 2708), // vmaskmovpd
    [MAP_VEX_0F38][0x30] = LIST(BY_PREFIX, 2672), // vpmovzxbw
    [MAP_VEX_0F38][0x31] = LIST(BY_PREFIX, 2680), // vpmovzxbd
    [MAP_VEX_0F38][0x32] = LIST(BY_PREFIX, 2688), // vpmovzxbq
    [MAP_VEX_0F38][0x33] = LIST(BY_PREFIX, 2672), // vpmovzxwd
    [MAP_VEX_0F38][0x34] = LIST(BY_PREFIX, 2680), // vpmovzxwq
    [MAP_VEX_0F38][0x35] = LIST(BY_PREFIX, 2672), // vpmovzxdq
    [MAP_VEX_0F38][0x36] = LIST(BY_PREFIX, 2628), // vpermd
    [MAP_VEX_0F38][0x37] = LIST(BY_PREFIX, 2334), // vpcmpgtq
    [MAP_VEX_0F38][0x38] = LIST(BY_PREFIX, 2334), // vpminsb
    [MAP_VEX_0F38][0x39] = LIST(BY_PREFIX, 2334), // vpminsd
    [MAP_VEX_0F38][0x3a] = LIST(BY_PREFIX, 2334), // vpminuw
    [MAP_VEX_0F38][0x3b] = LIST(BY_PREFIX, 2334), // vpminud
    [MAP_VEX_0F38][0x3c] = LIST(BY_PREFIX, 2334), // vpmaxsb
    [MAP_VEX_0F38][0x3d] = LIST(BY_PREFIX, 2334), // vpmaxsd
    [MAP_VEX_0F38][0x3e] = LIST(BY_PREFIX, 2334), // vpmaxuw
    [MAP_VEX_0F38][0x3f] = LIST(BY_PREFIX, 2334), // vpmaxud
    [MAP_VEX_0F38][0x40] = LIST(BY_PREFIX, 2334), // vpmulld
    [MAP_VEX_0F38][0x41] = LIST(BY_PREFIX, 2714), // vphminposuw
    [MAP_VEX_0F38][0x45] = LIST(BY_PREFIX, 2334), // vpsrlvd vpsrlvq
    [MAP_VEX_0F38][0x46] = LIST(BY_PREFIX, 2592), // vpsravd
    [MAP_VEX_0F38][0x47] = LIST(BY_PREFIX, 2334), // vpsllvd vpsllvq
    [MAP_VEX_0F38][0x50] = LIST(BY_PREFIX, 2726), // vpdpbusd
    [MAP_VEX_0F38][0x51] = LIST(BY_PREFIX, 2726), // vpdpbusds
    [MAP_VEX_0F38][0x52] = LIST(BY_PREFIX, 2726), // vpdpwssd
    [MAP_VEX_0F38][0x53] = LIST(BY_PREFIX, 2726), // vpdpwssds
    [MAP_VEX_0F38][0x58] = LIST(BY_PREFIX, 2640), // vpbroadcastd
    [MAP_VEX_0F38][0x59] = LIST(BY_PREFIX, 2732), // vpbroadcastq
    [MAP_VEX_0F38][0x5a] = LIST(BY_PREFIX, 2664), // vbroadcasti128
    [MAP_VEX_0F38][0x78] = LIST(BY_PREFIX, 2740), // vpbroadcastb
    [MAP_VEX_0F38][0x79] = LIST(BY_PREFIX, 2748), // vpbroadcastw
    [MAP_VEX_0F38][0x8c] = LIST(BY_PREFIX, 2752), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x8e] = LIST(BY_PREFIX, 2756), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x90] = LIST(BY_PREFIX, 2764), // vpgatherdd vpgatherdq
    [MAP_VEX_0F38][0x91] = LIST(BY_PREFIX, 2764), // vpgatherqd vpgatherqq
    [MAP_VEX_0F38][0x92] = LIST(BY_PREFIX, 2764), // vgatherdpd vgatherdps
    [MAP_VEX_0F38][0x93] = LIST(BY_PREFIX, 2764), // vgatherqpd vgatherqps
    [MAP_VEX_0F38][0x96] = LIST(BY_PREFIX, 2770), // vfmaddsub132pd vfmaddsub132ps
    [MAP_VEX_0F38][0x97] = LIST(BY_PREFIX, 2770), // vfmsubadd132pd vfmsubadd132ps
    [MAP_VEX_0F38][0x98] = LIST(BY_PREFIX, 2770), // vfmadd132pd vfmadd132ps
    [MAP_VEX_0F38][0x99] = LIST(BY_PREFIX, 2778), // vfmadd132sd vfmadd132ss
    [MAP_VEX_0F38][0x9a] = LIST(BY_PREFIX, 2770), // vfmsub132pd vfmsub132ps
    [MAP_VEX_0F38][0x9b] = LIST(BY_PREFIX, 2778), // vfmsub132sd vfmsub132ss
    [MAP_VEX_0F38][0x9c] = LIST(BY_PREFIX, 2770), // vfnmadd132pd vfnmadd132ps
    [MAP_VEX_0F38][0x9d] = LIST(BY_PREFIX, 2778), // vfnmadd132sd vfnmadd132ss
    [MAP_VEX_0F38][0x9e] = LIST(BY_PREFIX, 2770), // vfnmsub132pd vfnmsub132ps
    [MAP_VEX_0F38][0x9f] = LIST(BY_PREFIX, 2778), // vfnmsub132sd vfnmsub132ss
    [MAP_VEX_0F38][0xa6] = LIST(BY_PREFIX, 2770), // vfmaddsub213pd vfmaddsub213ps
    [MAP_VEX_0F38][0xa7] = LIST(BY_PREFIX, 2770), // vfmsubadd213pd vfmsubadd213ps
    [MAP_VEX_0F38][0xa8] = LIST(BY_PREFIX, 2770), // vfmadd213pd vfmadd213ps
    [MAP_VEX_0F38][0xa9] = LIST(BY_PREFIX, 2778), // vfmadd213sd vfmadd213ss
    [MAP_VEX_0F38][0xaa] = LIST(BY_PREFIX, 2770), // vfmsub213pd vfmsub213ps
    [MAP_VEX_0F38][0xab] = LIST(BY_PREFIX, 2778), // vfmsub213sd vfmsub213ss
    [MAP_VEX_0F38][0xac] = LIST(BY_PREFIX, 2770), // vfnmadd213pd vfnmadd213ps
    [MAP_VEX_0F38][0xad] = LIST(BY_PREFIX, 2778), // vfnmadd213sd vfnmadd213ss
    [MAP_VEX_0F38][0xae] = LIST(BY_PREFIX, 2770), // vfnmsub213pd vfnmsub213ps
    [MAP_VEX_0F38][0xaf] = LIST(BY_PREFIX, 2778), // vfnmsub213sd vfnmsub213ss
    [MAP_VEX_0F38][0xb6] = LIST(BY_PREFIX, 2770), // vfmaddsub231pd vfmaddsub231ps
    [MAP_VEX_0F38][0xb7] = LIST(BY_PREFIX, 2770), // vfmsubadd231pd vfmsubadd231ps
    [MAP_VEX_0F38][0xb8] = LIST(BY_PREFIX, 2770), // vfmadd231pd vfmadd231ps
    [MAP_VEX_0F38][0xb9] = LIST(BY_PREFIX, 2778), // vfmadd231sd vfmadd231ss
    [MAP_VEX_0F38][0xba] = LIST(BY_PREFIX, 2770), // vfmsub231pd vfmsub231ps
    [MAP_VEX_0F38][0xbb] = LIST(BY_PREFIX, 2778), // vfmsub231sd vfmsub231ss
    [MAP_VEX_0F38][0xbc] = LIST(BY_PREFIX, 2770), // vfnmadd231pd vfnmadd231ps
    [MAP_VEX_0F38][0xbd] = LIST(BY_PREFIX, 2778), // vfnmadd231sd vfnmadd231ss
    [MAP_VEX_0F38][0xbe] = LIST(BY_PREFIX, 2770), // vfnmsub231pd vfnmsub231ps
    [MAP_VEX_0F38][0xbf] = LIST(BY_PREFIX, 2778), // vfnmsub231sd vfnmsub231ss
    [MAP_VEX_0F38][0xcf] = LIST(BY_PREFIX, 2786), // vgf2p8mulb
    [MAP_VEX_0F38][0xdb] = LIST(BY_PREFIX, 2792), // vaesimc
    [MAP_VEX_0F38][0xdc] = LIST(BY_PREFIX, 2796), // vaesenc
    [MAP_VEX_0F38][0xdd] = LIST(BY_PREFIX, 2796), // vaesenclast
    [MAP_VEX_0F38][0xde] = LIST(BY_PREFIX, 2796), // vaesdec
    [MAP_VEX_0F38][0xdf] = LIST(BY_PREFIX, 2796), // vaesdeclast
    [MAP_VEX_0F38][0xf2] = LIST(BY_PREFIX, 2810), // andn
    [MAP_VEX_0F38][0xf3] = LIST(BY_PREFIX, 2840), // blsi blsmsk blsr
    [MAP_VEX_0F38][0xf5] = LIST(BY_PREFIX, 2854), // bzhi pdep pext
    [MAP_VEX_0F38][0xf6] = LIST(BY_PREFIX, 2868), // mulx
    [MAP_VEX_0F38][0xf7] = LIST(BY_PREFIX, 2882), // bextr sarx shlx shrx
    [MAP_VEX_0F3A][0x00] = LIST(BY_PREFIX, 2896), // vpermq
    [MAP_VEX_0F3A][0x01] = LIST(BY_PREFIX, 2896), // vpermpd
    [MAP_VEX_0F3A][0x02] = LIST(BY_PREFIX, 2906), // vpblendd
    [MAP_VEX_0F3A][0x04] = LIST(BY_PREFIX, 2916), // vpermilps
    [MAP_VEX_0F3A][0x05] = LIST(BY_PREFIX, 2916), // vpermilpd
    [MAP_VEX_0F3A][0x06] = LIST(BY_PREFIX, 2930), // vperm2f128
    [MAP_VEX_0F3A][0x08] = LIST(BY_PREFIX, 2936), // vroundps
    [MAP_VEX_0F3A][0x09] = LIST(BY_PREFIX, 2936), // vroundpd
    [MAP_VEX_0F3A][0x0a] = LIST(BY_PREFIX, 2940), // vroundss
    [MAP_VEX_0F3A][0x0b] = LIST(BY_PREFIX, 2944), // vroundsd
    [MAP_VEX_0F3A][0x0c] = LIST(BY_PREFIX, 2948), // vblendps
    [MAP_VEX_0F3A][0x0d] = LIST(BY_PREFIX, 2948), // vblendpd
    [MAP_VEX_0F3A][0x0e] = LIST(BY_PREFIX, 2948), // vpblendw
    [MAP_VEX_0F3A][0x0f] = LIST(BY_PREFIX, 2948), // vpalignr
    [MAP_VEX_0F3A][0x14] = LIST(BY_PREFIX, 2958), // vpextrb
    [MAP_VEX_0F3A][0x15] = LIST(BY_PREFIX, 2966), // vpextrw
    [MAP_VEX_0F3A][0x16] = LIST(BY_PREFIX, 2978), // vpextrd vpextrq
    [MAP_VEX_0F3A][0x17] = LIST(BY_PREFIX, 2984), // vextractps
    [MAP_VEX_0F3A][0x18] = LIST(BY_PREFIX, 2994), // vinsertf128
    [MAP_VEX_0F3A][0x19] = LIST(BY_PREFIX, 3008), // vextractf128
    [MAP_VEX_0F3A][0x1d] = LIST(BY_PREFIX, 3020), // vcvtps2ph
    [MAP_VEX_0F3A][0x20] = LIST(BY_PREFIX, 3028), // vpinsrb
    [MAP_VEX_0F3A][0x21] = LIST(BY_PREFIX, 3036), // vinsertps
    [MAP_VEX_0F3A][0x22] = LIST(BY_PREFIX, 3046), // vpinsrd vpinsrq
    [MAP_VEX_0F3A][0x30] = LIST(BY_PREFIX, 3054), // kshiftrb kshiftrw
    [MAP_VEX_0F3A][0x31] = LIST(BY_PREFIX, 3054), // kshiftrd kshiftrq
    [MAP_VEX_0F3A][0x32] = LIST(BY_PREFIX, 3054), // kshiftlb kshiftlw
    [MAP_VEX_0F3A][0x33] = LIST(BY_PREFIX, 3054), // kshiftld kshiftlq
    [MAP_VEX_0F3A][0x38] = LIST(BY_PREFIX, 2994), // vinserti128
    [MAP_VEX_0F3A][0x39] = LIST(BY_PREFIX, 3008), // vextracti128
    [MAP_VEX_0F3A][0x40] = LIST(BY_PREFIX, 3058), // vdpps
    [MAP_VEX_0F3A][0x41] = LIST(BY_PREFIX, 3068), // vdppd
    [MAP_VEX_0F3A][0x42] = LIST(BY_PREFIX, 2948), // vmpsadbw
    [MAP_VEX_0F3A][0x44] = LIST(BY_PREFIX, 3058), // vpclmulqdq
    [MAP_VEX_0F3A][0x46] = LIST(BY_PREFIX, 2930), // vperm2i128
    [MAP_VEX_0F3A][0x4a] = LIST(BY_PREFIX, 3080), // vblendvps
    [MAP_VEX_0F3A][0x4b] = LIST(BY_PREFIX, 3080), // vblendvpd
    [MAP_VEX_0F3A][0x4c] = LIST(BY_PREFIX, 3080), // vpblendvb
    [MAP_VEX_0F3A][0x5c] = LIST(BY_PREFIX, 3086), // vfmaddsubps
    [MAP_VEX_0F3A][0x5d] = LIST(BY_PREFIX, 3086), // vfmaddsubpd
    [MAP_VEX_0F3A][0x5e] = LIST(BY_PREFIX, 3086), // vfmsubaddps
    [MAP_VEX_0F3A][0x5f] = LIST(BY_PREFIX, 3086), // vfmsubaddpd
    [MAP_VEX_0F3A][0x60] = LIST(BY_PREFIX, 3096), // vpcmpestrm
    [MAP_VEX_0F3A][0x61] = LIST(BY_PREFIX, 3106), // vpcmpestri
    [MAP_VEX_0F3A][0x62] = LIST(BY_PREFIX, 3116), // vpcmpistrm
    [MAP_VEX_0F3A][0x63] = LIST(BY_PREFIX, 3126), // vpcmpistri
    [MAP_VEX_0F3A][0x68] = LIST(BY_PREFIX, 3086), // vfmaddps
    [MAP_VEX_0F3A][0x69] = LIST(BY_PREFIX, 3086), // vfmaddpd
    [MAP_VEX_0F3A][0x6a] = LIST(BY_PREFIX, 3132), // vfmaddss
    [MAP_VEX_0F3A][0x6b] = LIST(BY_PREFIX, 3138), // vfmaddsd
    [MAP_VEX_0F3A][0x6c] = LIST(BY_PREFIX, 3086), // vfmsubps
    [MAP_VEX_0F3A][0x6d] = LIST(BY_PREFIX, 3086), // vfmsubpd
    [MAP_VEX_0F3A][0x6e] = LIST(BY_PREFIX, 3132), // vfmsubss
    [MAP_VEX_0F3A][0x6f] = LIST(BY_PREFIX, 3138), // vfmsubsd
    [MAP_VEX_0F3A][0x78] = LIST(BY_PREFIX, 3086), // vfnmaddps
    [MAP_VEX_0F3A][0x79] = LIST(BY_PREFIX, 3086), // vfnmaddpd
    [MAP_VEX_0F3A][0x7a] = LIST(BY_PREFIX, 3132), // vfnmaddss
    [MAP_VEX_0F3A][0x7b] = LIST(BY_PREFIX, 3138), // vfnmaddsd
    [MAP_VEX_0F3A][0x7c] = LIST(BY_PREFIX, 3086), // vfnmsubps
    [MAP_VEX_0F3A][0x7d] = LIST(BY_PREFIX, 3086), // vfnmsubpd
    [MAP_VEX_0F3A][0x7e] = LIST(BY_PREFIX, 3132), // vfnmsubss
    [MAP_VEX_0F3A][0x7f] = LIST(BY_PREFIX, 3138), // vfnmsubsd
    [MAP_VEX_0F3A][0xce] = LIST(BY_PREFIX, 3148), // vgf2p8affineqb
    [MAP_VEX_0F3A][0xcf] = LIST(BY_PREFIX, 3148), // vgf2p8affineinvqb
    [MAP_VEX_0F3A][0xdf] = LIST(BY_PREFIX, 3158), // vaeskeygenassist
    [MAP_VEX_0F3A][0xf0] = LIST(BY_PREFIX, 3172), // rorx
    [MAP_EVEX_0F][0x10] = LIST(BY_PREFIX, 3230), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x11] = LIST(BY_PREFIX, 3288), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x12] = LIST(BY_PREFIX, 3324), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_EVEX_0F][0x13] = LIST(BY_PREFIX, 3342), // vmovlpd vmovlps
    [MAP_EVEX_0F][0x14] = LIST(BY_PREFIX, 3370), // vunpcklpd vunpcklps
    [MAP_EVEX_0F][0x15] = LIST(BY_PREFIX, 3370), // vunpckhpd vunpckhps
    [MAP_EVEX_0F][0x16] = LIST(BY_PREFIX, 3374), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_EVEX_0F][0x17] = LIST(BY_PREFIX, 3342), // vmovhpd vmovhps
    [MAP_EVEX_0F][0x28] = LIST(BY_PREFIX, 3378), // vmovapd vmovaps
    [MAP_EVEX_0F][0x29] = LIST(BY_PREFIX, 3382), // vmovapd vmovaps
    [MAP_EVEX_0F][0x2a] = LIST(BY_PREFIX, 3400), // vcvtsi2sd vcvtsi2ss
    [MAP_EVEX_0F][0x2b] = LIST(BY_PREFIX, 3408), // vmovntpd vmovntps
    [MAP_EVEX_0F][0x2c] = LIST(BY_PREFIX, 3434), // vcvttsd2si vcvttss2si
    [MAP_EVEX_0F][0x2d] = LIST(BY_PREFIX, 3434), // vcvtsd2si vcvtss2si
    [MAP_EVEX_0F][0x2e] = LIST(BY_PREFIX, 3468), // vucomisd vucomiss
    [MAP_EVEX_0F][0x2f] = LIST(BY_PREFIX, 3468), // vcomisd vcomiss
    [MAP_EVEX_0F][0x51] = LIST(BY_PREFIX, 3504), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_EVEX_0F][0x54] = LIST(BY_PREFIX, 3370), // vandpd vandps
    [MAP_EVEX_0F][0x55] = LIST(BY_PREFIX, 3370), // vandnpd vandnps
    [MAP_EVEX_0F][0x56] = LIST(BY_PREFIX, 3370), // vorpd vorps
    [MAP_EVEX_0F][0x57] = LIST(BY_PREFIX, 3370), // vxorpd vxorps
    [MAP_EVEX_0F][0x58] = LIST(BY_PREFIX, 3512), // vaddpd vaddps vaddsd vaddss
    [MAP_EVEX_0F][0x59] = LIST(BY_PREFIX, 3512), // vmulpd vmulps vmulsd vmulss
    [MAP_EVEX_0F][0x5a] = LIST(BY_PREFIX, 3526), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_EVEX_0F][0x5b] = LIST(BY_PREFIX, 3534), // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [MAP_EVEX_0F][0x5c] = LIST(BY_PREFIX, 3512), // vsubpd vsubps vsubsd vsubss
    [MAP_EVEX_0F][0x5d] = LIST(BY_PREFIX, 3512), // vminpd vminps vminsd vminss
    [MAP_EVEX_0F][0x5e] = LIST(BY_PREFIX, 3512), // vdivpd vdivps vdivsd vdivss
    [MAP_EVEX_0F][0x5f] = LIST(BY_PREFIX, 3512), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_EVEX_0F][0x60] = LIST(BY_PREFIX, 3542), // vpunpcklbw
    [MAP_EVEX_0F][0x61] = LIST(BY_PREFIX, 3542), // vpunpcklwd
    [MAP_EVEX_0F][0x62] = LIST(BY_PREFIX, 3546), // vpunpckldq
    [MAP_EVEX_0F][0x63] = LIST(BY_PREFIX, 3542), // vpacksswb
    [MAP_EVEX_0F][0x64] = LIST(BY_PREFIX, 3564), // vpcmpgtb
    [MAP_EVEX_0F][0x65] = LIST(BY_PREFIX, 3564), // vpcmpgtw
    [MAP_EVEX_0F][0x66] = LIST(BY_PREFIX, 3580), // vpcmpgtd
    [MAP_EVEX_0F][0x67] = LIST(BY_PREFIX, 3542), // vpackuswb
    [MAP_EVEX_0F][0x68] = LIST(BY_PREFIX, 3542), // vpunpckhbw
    [MAP_EVEX_0F][0x69] = LIST(BY_PREFIX, 3542), // vpunpckhwd
    [MAP_EVEX_0F][0x6a] = LIST(BY_PREFIX, 3546), // vpunpckhdq
    [MAP_EVEX_0F][0x6b] = LIST(BY_PREFIX, 3546), // vpackssdw
    [MAP_EVEX_0F][0x6c] = LIST(BY_PREFIX, 3584), // vpunpcklqdq
    [MAP_EVEX_0F][0x6d] = LIST(BY_PREFIX, 3584), // vpunpckhqdq
    [MAP_EVEX_0F][0x6e] = LIST(BY_PREFIX, 3610), // vmovd vmovq
    [MAP_EVEX_0F][0x6f] = LIST(BY_PREFIX, 3616), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0x70] = LIST(BY_PREFIX, 3646), // vpshufd vpshufhw vpshuflw
    [MAP_EVEX_0F][0x71] = LIST(BY_PREFIX, 3680), // vpsllw vpsraw vpsrlw
    [MAP_EVEX_0F][0x72] = LIST(BY_PREFIX, 3720), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [MAP_EVEX_0F][0x73] = LIST(BY_PREFIX, 3746), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_EVEX_0F][0x74] = LIST(BY_PREFIX, 3564), // vpcmpeqb
    [MAP_EVEX_0F][0x75] = LIST(BY_PREFIX, 3564), // vpcmpeqw
    [MAP_EVEX_0F][0x76] = LIST(BY_PREFIX, 3580), // vpcmpeqd
    [MAP_EVEX_0F][0x78] = LIST(BY_PREFIX, 3754), // vcvttpd2udq vcvttpd2uqq vcvttps2udq vcvttps2uqq vcvttsd2usi vcvttss2usi
    [MAP_EVEX_0F][0x79] = LIST(BY_PREFIX, 3754), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi
    [MAP_EVEX_0F][0x7a] = LIST(BY_PREFIX, 3758), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [MAP_EVEX_0F][0x7b] = LIST(BY_PREFIX, 3762), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [MAP_EVEX_0F][0x7e] = LIST(BY_PREFIX, 3794), // vmovd vmovq
    [MAP_EVEX_0F][0x7f] = LIST(BY_PREFIX, 3800), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0xc2] = LIST(BY_PREFIX, 3850), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_EVEX_0F][0xc4] = LIST(BY_PREFIX, 3868), // vpinsrw
    [MAP_EVEX_0F][0xc5] = LIST(BY_PREFIX, 3880), // vpextrw
    [MAP_EVEX_0F][0xc6] = LIST(BY_PREFIX, 3918), // vshufpd vshufps
    [MAP_EVEX_0F][0xd1] = LIST(BY_PREFIX, 3930), // vpsrlw
    [MAP_EVEX_0F][0xd2] = LIST(BY_PREFIX, 3938), // vpsrld
    [MAP_EVEX_0F][0xd3] = LIST(BY_PREFIX, 3946), // vpsrlq
    [MAP_EVEX_0F][0xd4] = LIST(BY_PREFIX, 3584), // vpaddq
    [MAP_EVEX_0F][0xd5] = LIST(BY_PREFIX, 3542), // vpmullw
    [MAP_EVEX_0F][0xd6] = LIST(BY_PREFIX, 3960), // vmovq
    [MAP_EVEX_0F][0xd8] = LIST(BY_PREFIX, 3542), // vpsubusb
    [MAP_EVEX_0F][0xd9] = LIST(BY_PREFIX, 3542), // vpsubusw
    [MAP_EVEX_0F][0xda] = LIST(BY_PREFIX, 3542), // vpminub
    [MAP_EVEX_0F][0xdb] = LIST(BY_PREFIX, 3968), // vpandd vpandq
    [MAP_EVEX_0F][0xdc] = LIST(BY_PREFIX, 3542), // vpaddusb
    [MAP_EVEX_0F][0xdd] = LIST(BY_PREFIX, 3542), // vpaddusw
    [MAP_EVEX_0F][0xde] = LIST(BY_PREFIX, 3542), // vpmaxub
    [MAP_EVEX_0F][0xdf] = LIST(BY_PREFIX, 3968), // vpandnd vpandnq
    [MAP_EVEX_0F][0xe0] = LIST(BY_PREFIX, 3542), // vpavgb
    [MAP_EVEX_0F][0xe1] = LIST(BY_PREFIX, 3930), // vpsraw
    [MAP_EVEX_0F][0xe2] = LIST(BY_PREFIX, 3930), // vpsrad vpsraq
    [MAP_EVEX_0F][0xe3] = LIST(BY_PREFIX, 3542), // vpavgw
    [MAP_EVEX_0F][0xe4] = LIST(BY_PREFIX, 3542), // vpmulhuw
    [MAP_EVEX_0F][0xe5] = LIST(BY_PREFIX, 3542), // vpmulhw
    [MAP_EVEX_0F][0xe6] = LIST(BY_PREFIX, 3972), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [MAP_EVEX_0F][0xe7] = LIST(BY_PREFIX, 3976), // vmovntdq
    [MAP_EVEX_0F][0xe8] = LIST(BY_PREFIX, 3542), // vpsubsb
    [MAP_EVEX_0F][0xe9] = LIST(BY_PREFIX, 3542), // vpsubsw
    [MAP_EVEX_0F][0xea] = LIST(BY_PREFIX, 3542), // vpminsw
    [MAP_EVEX_0F][0xeb] = LIST(BY_PREFIX, 3968), // vpord vporq
    [MAP_EVEX_0F][0xec] = LIST(BY_PREFIX, 3542), // vpaddsb
    [MAP_EVEX_0F][0xed] = LIST(BY_PREFIX, 3542), // vpaddsw
    [MAP_EVEX_0F][0xee] = LIST(BY_PREFIX, 3542), // vpmaxsw
    [MAP_EVEX_0F][0xef] = LIST(BY_PREFIX, 3968), // vpxord vpxorq
    [MAP_EVEX_0F][0xf1] = LIST(BY_PREFIX, 3930), // vpsllw
    [MAP_EVEX_0F][0xf2] = LIST(BY_PREFIX, 3938), // vpslld
    [MAP_EVEX_0F][0xf3] = LIST(BY_PREFIX, 3946), // vpsllq
    [MAP_EVEX_0F][0xf4] = LIST(BY_PREFIX, 3584), // vpmuludq
    [MAP_EVEX_0F][0xf5] = LIST(BY_PREFIX, 3542), // vpmaddwd
    [MAP_EVEX_0F][0xf6] = LIST(BY_PREFIX, 3542), // vpsadbw
    [MAP_EVEX_0F][0xf8] = LIST(BY_PREFIX, 3542), // vpsubb
    [MAP_EVEX_0F][0xf9] = LIST(BY_PREFIX, 3542), // vpsubw
    [MAP_EVEX_0F][0xfa] = LIST(BY_PREFIX, 3546), // vpsubd
    [MAP_EVEX_0F][0xfb] = LIST(BY_PREFIX, 3584), // vpsubq
    [MAP_EVEX_0F][0xfc] = LIST(BY_PREFIX, 3542), // vpaddb
    [MAP_EVEX_0F][0xfd] = LIST(BY_PREFIX, 3542), // vpaddw
    [MAP_EVEX_0F][0xfe] = LIST(BY_PREFIX, 3546), // vpaddd
    [MAP_EVEX_0F38][0x00] = LIST(BY_PREFIX, 3542), // vpshufb
    [MAP_EVEX_0F38][0x04] = LIST(BY_PREFIX, 3542), // vpmaddubsw
    [MAP_EVEX_0F38][0x0b] = LIST(BY_PREFIX, 3542), // vpmulhrsw
    [MAP_EVEX_0F38][0x0c] = LIST(BY_PREFIX, 3546), // vpermilps
    [MAP_EVEX_0F38][0x0d] = LIST(BY_PREFIX, 3584), // vpermilpd
    [MAP_EVEX_0F38][0x10] = LIST(BY_PREFIX, 3994), // vpmovuswb vpsrlvw
    [MAP_EVEX_0F38][0x11] = LIST(BY_PREFIX, 4008), // vpmovusdb vpsravw
    [MAP_EVEX_0F38][0x12] = LIST(BY_PREFIX, 4022), // vpmovusqb vpsllvw
    [MAP_EVEX_0F38][0x13] = LIST(BY_PREFIX, 4032), // vcvtph2ps vpmovusdw
    [MAP_EVEX_0F38][0x14] = LIST(BY_PREFIX, 4036), // vpmovusqw vprorvd vprorvq
    [MAP_EVEX_0F38][0x15] = LIST(BY_PREFIX, 4040), // vpmovusqd vprolvd vprolvq
    [MAP_EVEX_0F38][0x16] = LIST(BY_PREFIX, 4070), // vpermpd vpermps
    [MAP_EVEX_0F38][0x18] = LIST(BY_PREFIX, 4076), // vbroadcastss
    [MAP_EVEX_0F38][0x19] = LIST(BY_PREFIX, 4094), // vbroadcastf32x2 vbroadcastsd
    [MAP_EVEX_0F38][0x1a] = LIST(BY_PREFIX, 4106), // vbroadcastf32x4 vbroadcastf64x2
    [MAP_EVEX_0F38][0x1b] = LIST(BY_PREFIX, 4118), // vbroadcastf32x8 vbroadcastf64x4
    [MAP_EVEX_0F38][0x1c] = LIST(BY_PREFIX, 4122), // vpabsb
    [MAP_EVEX_0F38][0x1d] = LIST(BY_PREFIX, 4122), // vpabsw
    [MAP_EVEX_0F38][0x1e] = LIST(BY_PREFIX, 4128), // vpabsd
    [MAP_EVEX_0F38][0x1f] = LIST(BY_PREFIX, 4134), // vpabsq
    [MAP_EVEX_0F38][0x20] = LIST(BY_PREFIX, 4140), // vpmovswb vpmovsxbw
    [MAP_EVEX_0F38][0x21] = LIST(BY_PREFIX, 4152), // vpmovsdb vpmovsxbd
    [MAP_EVEX_0F38][0x22] = LIST(BY_PREFIX, 4164), // vpmovsqb vpmovsxbq
    [MAP_EVEX_0F38][0x23] = LIST(BY_PREFIX, 4140), // vpmovsdw vpmovsxwd
    [MAP_EVEX_0F38][0x24] = LIST(BY_PREFIX, 4152), // vpmovsqw vpmovsxwq
    [MAP_EVEX_0F38][0x25] = LIST(BY_PREFIX, 4170), // vpmovsqd vpmovsxdq
    [MAP_EVEX_0F38][0x26] = LIST(BY_PREFIX, 4174), // vptestmb vptestmw vptestnmb vptestnmw
    [MAP_EVEX_0F38][0x27] = LIST(BY_PREFIX, 4188), // vptestmd vptestmq vptestnmd vptestnmq
    [MAP_EVEX_0F38][0x28] = LIST(BY_PREFIX, 4200), // vpmovm2b vpmovm2w vpmuldq
    [MAP_EVEX_0F38][0x29] = LIST(BY_PREFIX, 4218), // vpcmpeqq vpmovb2m vpmovw2m
    [MAP_EVEX_0F38][0x2a] = LIST(BY_PREFIX, 4226), // vmovntdqa vpbroadcastmb2q
    [MAP_EVEX_0F38][0x2b] = LIST(BY_PREFIX, 3546), // vpackusdw
    [MAP_EVEX_0F38][0x2c] = LIST(BY_PREFIX, 4232), // vscalefpd vscalefps
    [MAP_EVEX_0F38][0x2d] = LIST(BY_PREFIX, 4238), // vscalefsd vscalefss
    [MAP_EVEX_0F38][0x30] = LIST(BY_PREFIX, 4140), // vpmovwb vpmovzxbw
    [MAP_EVEX_0F38][0x31] = LIST(BY_PREFIX, 4152), // vpmovdb vpmovzxbd
    [MAP_EVEX_0F38][0x32] = LIST(BY_PREFIX, 4164), // vpmovqb vpmovzxbq
    [MAP_EVEX_0F38][0x33] = LIST(BY_PREFIX, 4140), // vpmovdw vpmovzxwd
    [MAP_EVEX_0F38][0x34] = LIST(BY_PREFIX, 4152), // vpmovqw vpmovzxwq
    [MAP_EVEX_0F38][0x35] = LIST(BY_PREFIX, 4170), // vpmovqd vpmovzxdq
    [MAP_EVEX_0F38][0x36] = LIST(BY_PREFIX, 4070), // vpermd vpermq
    [MAP_EVEX_0F38][0x37] = LIST(BY_PREFIX, 4242), // vpcmpgtq
    [MAP_EVEX_0F38][0x38] = LIST(BY_PREFIX, 4246), // vpminsb vpmovm2d vpmovm2q
    [MAP_EVEX_0F38][0x39] = LIST(BY_PREFIX, 4250), // vpminsd vpminsq vpmovd2m vpmovq2m
    [MAP_EVEX_0F38][0x3a] = LIST(BY_PREFIX, 4258), // vpbroadcastmw2d vpminuw
    [MAP_EVEX_0F38][0x3b] = LIST(BY_PREFIX, 3968), // vpminud vpminuq
    [MAP_EVEX_0F38][0x3c] = LIST(BY_PREFIX, 3542), // vpmaxsb
    [MAP_EVEX_0F38][0x3d] = LIST(BY_PREFIX, 3968), // vpmaxsd vpmaxsq
    [MAP_EVEX_0F38][0x3e] = LIST(BY_PREFIX, 3542), // vpmaxuw
    [MAP_EVEX_0F38][0x3f] = LIST(BY_PREFIX, 3968), // vpmaxud vpmaxuq
    [MAP_EVEX_0F38][0x40] = LIST(BY_PREFIX, 3968), // vpmulld vpmullq
    [MAP_EVEX_0F38][0x42] = LIST(BY_PREFIX, 4262), // vgetexppd vgetexpps
    [MAP_EVEX_0F38][0x43] = LIST(BY_PREFIX, 4238), // vgetexpsd vgetexpss
    [MAP_EVEX_0F38][0x44] = LIST(BY_PREFIX, 4268), // vplzcntd vplzcntq
    [MAP_EVEX_0F38][0x45] = LIST(BY_PREFIX, 3968), // vpsrlvd vpsrlvq
    [MAP_EVEX_0F38][0x46] = LIST(BY_PREFIX, 3968), // vpsravd vpsravq
    [MAP_EVEX_0F38][0x47] = LIST(BY_PREFIX, 3968), // vpsllvd vpsllvq
    [MAP_EVEX_0F38][0x4c] = LIST(BY_PREFIX, 4268), // vrcp14pd vrcp14ps
    [MAP_EVEX_0F38][0x4d] = LIST(BY_PREFIX, 4274), // vrcp14sd vrcp14ss
    [MAP_EVEX_0F38][0x4e] = LIST(BY_PREFIX, 4268), // vrsqrt14pd vrsqrt14ps
    [MAP_EVEX_0F38][0x4f] = LIST(BY_PREFIX, 4274), // vrsqrt14sd vrsqrt14ss
    [MAP_EVEX_0F38][0x50] = LIST(BY_PREFIX, 4300), // vpdpbusd
    [MAP_EVEX_0F38][0x51] = LIST(BY_PREFIX, 4300), // vpdpbusds
    [MAP_EVEX_0F38][0x52] = LIST(BY_PREFIX, 4314), // vdpbf16ps vp4dpwssd vpdpwssd
    [MAP_EVEX_0F38][0x53] = LIST(BY_PREFIX, 4318), // vp4dpwssds vpdpwssds
    [MAP_EVEX_0F38][0x54] = LIST(BY_PREFIX, 4122), // vpopcntb vpopcntw
    [MAP_EVEX_0F38][0x55] = LIST(BY_PREFIX, 4268), // vpopcntd vpopcntq
    [MAP_EVEX_0F38][0x58] = LIST(BY_PREFIX, 4076), // vpbroadcastd
    [MAP_EVEX_0F38][0x59] = LIST(BY_PREFIX, 4324), // vbroadcasti32x2 vpbroadcastq
    [MAP_EVEX_0F38][0x5a] = LIST(BY_PREFIX, 4106), // vbroadcasti32x4 vbroadcasti64x2
    [MAP_EVEX_0F38][0x5b] = LIST(BY_PREFIX, 4118), // vbroadcasti32x8 vbroadcasti64x4
    [MAP_EVEX_0F38][0x62] = LIST(BY_PREFIX, 4344), // vpexpandb vpexpandw
    [MAP_EVEX_0F38][0x63] = LIST(BY_PREFIX, 4364), // vpcompressb vpcompressw
    [MAP_EVEX_0F38][0x64] = LIST(BY_PREFIX, 3968), // vpblendmd vpblendmq
    [MAP_EVEX_0F38][0x65] = LIST(BY_PREFIX, 3968), // vblendmpd vblendmps
    [MAP_EVEX_0F38][0x66] = LIST(BY_PREFIX, 3542), // vpblendmb vpblendmw
    [MAP_EVEX_0F38][0x68] = LIST(BY_PREFIX, 4368), // vp2intersectd vp2intersectq
    [MAP_EVEX_0F38][0x70] = LIST(BY_PREFIX, 4380), // vpshldvw
    [MAP_EVEX_0F38][0x71] = LIST(BY_PREFIX, 4394), // vpshldvd vpshldvq
    [MAP_EVEX_0F38][0x72] = LIST(BY_PREFIX, 4398), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [MAP_EVEX_0F38][0x73] = LIST(BY_PREFIX, 4394), // vpshrdvd vpshrdvq
    [MAP_EVEX_0F38][0x75] = LIST(BY_PREFIX, 4404), // vpermi2b vpermi2w
    [MAP_EVEX_0F38][0x76] = LIST(BY_PREFIX, 4394), // vpermi2d vpermi2q
    [MAP_EVEX_0F38][0x77] = LIST(BY_PREFIX, 4394), // vpermi2pd vpermi2ps
    [MAP_EVEX_0F38][0x78] = LIST(BY_PREFIX, 4418), // vpbroadcastb
    [MAP_EVEX_0F38][0x79] = LIST(BY_PREFIX, 4432), // vpbroadcastw
    [MAP_EVEX_0F38][0x7a] = LIST(BY_PREFIX, 4446), // vpbroadcastb
    [MAP_EVEX_0F38][0x7b] = LIST(BY_PREFIX, 4446), // vpbroadcastw
    [MAP_EVEX_0F38][0x7c] = LIST(BY_PREFIX, 4452), // vpbroadcastd vpbroadcastq
    [MAP_EVEX_0F38][0x7d] = LIST(BY_PREFIX, 4404), // vpermt2b vpermt2w
    [MAP_EVEX_0F38][0x7e] = LIST(BY_PREFIX, 4394), // vpermt2d vpermt2q
    [MAP_EVEX_0F38][0x7f] = LIST(BY_PREFIX, 4394), // vpermt2pd vpermt2ps
    [MAP_EVEX_0F38][0x83] = LIST(BY_PREFIX, 3584), // vpmultishiftqb
    [MAP_EVEX_0F38][0x88] = LIST(BY_PREFIX, 4472), // vexpandpd vexpandps
    [MAP_EVEX_0F38][0x89] = LIST(BY_PREFIX, 4472), // vpexpandd vpexpandq
    [MAP_EVEX_0F38][0x8a] = LIST(BY_PREFIX, 4492), // vcompresspd vcompressps
    [MAP_EVEX_0F38][0x8b] = LIST(BY_PREFIX, 4492), // vpcompressd vpcompressq
    [MAP_EVEX_0F38][0x8d] = LIST(BY_PREFIX, 3542), // vpermb vpermw
    [MAP_EVEX_0F38][0x8f] = LIST(BY_PREFIX, 4500), // vpshufbitqmb
    [MAP_EVEX_0F38][0x90] = LIST(BY_PREFIX, 4520), // vpgatherdd vpgatherdq
    [MAP_EVEX_0F38][0x91] = LIST(BY_PREFIX, 4520), // vpgatherqd vpgatherqq
    [MAP_EVEX_0F38][0x92] = LIST(BY_PREFIX, 4520), // vgatherdpd vgatherdps
    [MAP_EVEX_0F38][0x93] = LIST(BY_PREFIX, 4520), // vgatherqpd vgatherqps
    [MAP_EVEX_0F38][0x96] = LIST(BY_PREFIX, 4528), // vfmaddsub132pd vfmaddsub132ps
    [MAP_EVEX_0F38][0x97] = LIST(BY_PREFIX, 4528), // vfmsubadd132pd vfmsubadd132ps
    [MAP_EVEX_0F38][0x98] = LIST(BY_PREFIX, 4528), // vfmadd132pd vfmadd132ps
    [MAP_EVEX_0F38][0x99] = LIST(BY_PREFIX, 4540), // vfmadd132sd vfmadd132ss
    [MAP_EVEX_0F38][0x9a] = LIST(BY_PREFIX, 4544), // v4fmaddps vfmsub132pd vfmsub132ps
    [MAP_EVEX_0F38][0x9b] = LIST(BY_PREFIX, 4558), // v4fmaddss vfmsub132sd vfmsub132ss
    [MAP_EVEX_0F38][0x9c] = LIST(BY_PREFIX, 4528), // vfnmadd132pd vfnmadd132ps
    [MAP_EVEX_0F38][0x9d] = LIST(BY_PREFIX, 4540), // vfnmadd132sd vfnmadd132ss
    [MAP_EVEX_0F38][0x9e] = LIST(BY_PREFIX, 4528), // vfnmsub132pd vfnmsub132ps
    [MAP_EVEX_0F38][0x9f] = LIST(BY_PREFIX, 4540), // vfnmsub132sd vfnmsub132ss
    [MAP_EVEX_0F38][0xa0] = LIST(BY_PREFIX, 4578), // vpscatterdd vpscatterdq
    [MAP_EVEX_0F38][0xa1] = LIST(BY_PREFIX, 4578), // vpscatterqd vpscatterqq
    [MAP_EVEX_0F38][0xa2] = LIST(BY_PREFIX, 4578), // vscatterdpd vscatterdps
    [MAP_EVEX_0F38][0xa3] = LIST(BY_PREFIX, 4578), // vscatterqpd vscatterqps
    [MAP_EVEX_0F38][0xa6] = LIST(BY_PREFIX, 4528), // vfmaddsub213pd vfmaddsub213ps
    [MAP_EVEX_0F38][0xa7] = LIST(BY_PREFIX, 4528), // vfmsubadd213pd vfmsubadd213ps
    [MAP_EVEX_0F38][0xa8] = LIST(BY_PREFIX, 4528), // vfmadd213pd vfmadd213ps
    [MAP_EVEX_0F38][0xa9] = LIST(BY_PREFIX, 4540), // vfmadd213sd vfmadd213ss
    [MAP_EVEX_0F38][0xaa] = LIST(BY_PREFIX, 4544), // v4fnmaddps vfmsub213pd vfmsub213ps
    [MAP_EVEX_0F38][0xab] = LIST(BY_PREFIX, 4558), // v4fnmaddss vfmsub213sd vfmsub213ss
    [MAP_EVEX_0F38][0xac] = LIST(BY_PREFIX, 4528), // vfnmadd213pd vfnmadd213ps
    [MAP_EVEX_0F38][0xad] = LIST(BY_PREFIX, 4540), // vfnmadd213sd vfnmadd213ss
    [MAP_EVEX_0F38][0xae] = LIST(BY_PREFIX, 4528), // vfnmsub213pd vfnmsub213ps
    [MAP_EVEX_0F38][0xaf] = LIST(BY_PREFIX, 4540), // vfnmsub213sd vfnmsub213ss
    [MAP_EVEX_0F38][0xb4] = LIST(BY_PREFIX, 4586), // vpmadd52luq
    [MAP_EVEX_0F38][0xb5] = LIST(BY_PREFIX, 4586), // vpmadd52huq
    [MAP_EVEX_0F38][0xb6] = LIST(BY_PREFIX, 4528), // vfmaddsub231pd vfmaddsub231ps
    [MAP_EVEX_0F38][0xb7] = LIST(BY_PREFIX, 4528), // vfmsubadd231pd vfmsubadd231ps
    [MAP_EVEX_0F38][0xb8] = LIST(BY_PREFIX, 4528), // vfmadd231pd vfmadd231ps
    [MAP_EVEX_0F38][0xb9] = LIST(BY_PREFIX, 4540), // vfmadd231sd vfmadd231ss
    [MAP_EVEX_0F38][0xba] = LIST(BY_PREFIX, 4528), // vfmsub231pd vfmsub231ps
    [MAP_EVEX_0F38][0xbb] = LIST(BY_PREFIX, 4540), // vfmsub231sd vfmsub231ss
    [MAP_EVEX_0F38][0xbc] = LIST(BY_PREFIX, 4528), // vfnmadd231pd vfnmadd231ps
    [MAP_EVEX_0F38][0xbd] = LIST(BY_PREFIX, 4540), // vfnmadd231sd vfnmadd231ss
    [MAP_EVEX_0F38][0xbe] = LIST(BY_PREFIX, 4528), // vfnmsub231pd vfnmsub231ps
    [MAP_EVEX_0F38][0xbf] = LIST(BY_PREFIX, 4540), // vfnmsub231sd vfnmsub231ss
    [MAP_EVEX_0F38][0xc4] = LIST(BY_PREFIX, 4268), // vpconflictd vpconflictq
    [MAP_EVEX_0F38][0xc6] = LIST(BY_PREFIX, 4614), // vgatherpf0dpd vgatherpf0dps vgatherpf1dpd vgatherpf1dps vscatterpf0dpd vscatterpf0dps vscatterpf1dpd vscatterpf1dps
    [MAP_EVEX_0F38][0xc7] = LIST(BY_PREFIX, 4614), // vgatherpf0qpd vgatherpf0qps vgatherpf1qpd vgatherpf1qps vscatterpf0qpd vscatterpf0qps vscatterpf1qpd vscatterpf1qps
    [MAP_EVEX_0F38][0xc8] = LIST(BY_PREFIX, 4644), // vexp2pd vexp2ps
    [MAP_EVEX_0F38][0xca] = LIST(BY_PREFIX, 4644), // vrcp28pd vrcp28ps
    [MAP_EVEX_0F38][0xcb] = LIST(BY_PREFIX, 4238), // vrcp28sd vrcp28ss
    [MAP_EVEX_0F38][0xcc] = LIST(BY_PREFIX, 4644), // vrsqrt28pd vrsqrt28ps
    [MAP_EVEX_0F38][0xcd] = LIST(BY_PREFIX, 4238), // vrsqrt28sd vrsqrt28ss
    [MAP_EVEX_0F38][0xcf] = LIST(BY_PREFIX, 4652), // vgf2p8mulb
    [MAP_EVEX_0F38][0xdc] = LIST(BY_PREFIX, 3542), // vaesenc
    [MAP_EVEX_0F38][0xdd] = LIST(BY_PREFIX, 3542), // vaesenclast
    [MAP_EVEX_0F38][0xde] = LIST(BY_PREFIX, 3542), // vaesdec
    [MAP_EVEX_0F38][0xdf] = LIST(BY_PREFIX, 3542), // vaesdeclast
    [MAP_EVEX_0F3A][0x00] = LIST(BY_PREFIX, 4678), // vpermq
    [MAP_EVEX_0F3A][0x01] = LIST(BY_PREFIX, 4678), // vpermpd
    [MAP_EVEX_0F3A][0x03] = LIST(BY_PREFIX, 4686), // valignd valignq
    [MAP_EVEX_0F3A][0x04] = LIST(BY_PREFIX, 4690), // vpermilps
    [MAP_EVEX_0F3A][0x05] = LIST(BY_PREFIX, 4706), // vpermilpd
    [MAP_EVEX_0F3A][0x08] = LIST(BY_PREFIX, 4726), // vrndscaleph vrndscaleps
    [MAP_EVEX_0F3A][0x09] = LIST(BY_PREFIX, 4734), // vrndscalepd
    [MAP_EVEX_0F3A][0x0a] = LIST(BY_PREFIX, 4758), // vrndscalesh vrndscaless
    [MAP_EVEX_0F3A][0x0b] = LIST(BY_PREFIX, 4770), // vrndscalesd
    [MAP_EVEX_0F3A][0x0f] = LIST(BY_PREFIX, 4778), // vpalignr
    [MAP_EVEX_0F3A][0x14] = LIST(BY_PREFIX, 4796), // vpextrb
    [MAP_EVEX_0F3A][0x15] = LIST(BY_PREFIX, 4808), // vpextrw
    [MAP_EVEX_0F3A][0x16] = LIST(BY_PREFIX, 4828), // vpextrd vpextrq
    [MAP_EVEX_0F3A][0x17] = LIST(BY_PREFIX, 4834), // vextractps
    [MAP_EVEX_0F3A][0x18] = LIST(BY_PREFIX, 4852), // vinsertf32x4 vinsertf64x2
    [MAP_EVEX_0F3A][0x19] = LIST(BY_PREFIX, 4870), // vextractf32x4 vextractf64x2
    [MAP_EVEX_0F3A][0x1a] = LIST(BY_PREFIX, 4888), // vinsertf32x8 vinsertf64x4
    [MAP_EVEX_0F3A][0x1b] = LIST(BY_PREFIX, 4906), // vextractf32x8 vextractf64x4
    [MAP_EVEX_0F3A][0x1d] = LIST(BY_PREFIX, 4928), // vcvtps2ph
    [MAP_EVEX_0F3A][0x1e] = LIST(BY_PREFIX, 4938), // vpcmpud vpcmpuq
    [MAP_EVEX_0F3A][0x1f] = LIST(BY_PREFIX, 4938), // vpcmpd vpcmpq
    [MAP_EVEX_0F3A][0x20] = LIST(BY_PREFIX, 4950), // vpinsrb
    [MAP_EVEX_0F3A][0x21] = LIST(BY_PREFIX, 4972), // vinsertps
    [MAP_EVEX_0F3A][0x22] = LIST(BY_PREFIX, 4986), // vpinsrd vpinsrq
    [MAP_EVEX_0F3A][0x23] = LIST(BY_PREFIX, 5010), // vshuff32x4 vshuff64x2
    [MAP_EVEX_0F3A][0x25] = LIST(BY_PREFIX, 5040), // vpternlogd vpternlogq
    [MAP_EVEX_0F3A][0x26] = LIST(BY_PREFIX, 5048), // vgetmantpd vgetmantph vgetmantps
    [MAP_EVEX_0F3A][0x27] = LIST(BY_PREFIX, 5056), // vgetmantsd vgetmantsh vgetmantss
    [MAP_EVEX_0F3A][0x38] = LIST(BY_PREFIX, 4852), // vinserti32x4 vinserti64x2
    [MAP_EVEX_0F3A][0x39] = LIST(BY_PREFIX, 4870), // vextracti32x4 vextracti64x2
    [MAP_EVEX_0F3A][0x3a] = LIST(BY_PREFIX, 4888), // vinserti32x8 vinserti64x4
    [MAP_EVEX_0F3A][0x3b] = LIST(BY_PREFIX, 4906), // vextracti32x8 vextracti64x4
    [MAP_EVEX_0F3A][0x3e] = LIST(BY_PREFIX, 5064), // vpcmpub vpcmpuw
    [MAP_EVEX_0F3A][0x3f] = LIST(BY_PREFIX, 5064), // vpcmpb vpcmpw
    [MAP_EVEX_0F3A][0x42] = LIST(BY_PREFIX, 5072), // vdbpsadbw
    [MAP_EVEX_0F3A][0x43] = LIST(BY_PREFIX, 5010), // vshufi32x4 vshufi64x2
    [MAP_EVEX_0F3A][0x44] = LIST(BY_PREFIX, 4778), // vpclmulqdq
    [MAP_EVEX_0F3A][0x50] = LIST(BY_PREFIX, 5078), // vrangepd vrangeps
    [MAP_EVEX_0F3A][0x51] = LIST(BY_PREFIX, 5082), // vrangesd vrangess
    [MAP_EVEX_0F3A][0x54] = LIST(BY_PREFIX, 5090), // vfixupimmpd vfixupimmps
    [MAP_EVEX_0F3A][0x55] = LIST(BY_PREFIX, 5102), // vfixupimmsd vfixupimmss
    [MAP_EVEX_0F3A][0x56] = LIST(BY_PREFIX, 5048), // vreducepd vreduceph vreduceps
    [MAP_EVEX_0F3A][0x57] = LIST(BY_PREFIX, 5056), // vreducesd vreducesh vreducess
    [MAP_EVEX_0F3A][0x66] = LIST(BY_PREFIX, 5144), // vfpclasspd vfpclassph vfpclassps
    [MAP_EVEX_0F3A][0x67] = LIST(BY_PREFIX, 5162), // vfpclasssd vfpclasssh vfpclassss
    [MAP_EVEX_0F3A][0x70] = LIST(BY_PREFIX, 5170), // vpshldw
    [MAP_EVEX_0F3A][0x71] = LIST(BY_PREFIX, 4686), // vpshldd vpshldq
    [MAP_EVEX_0F3A][0x72] = LIST(BY_PREFIX, 5170), // vpshrdw
    [MAP_EVEX_0F3A][0x73] = LIST(BY_PREFIX, 4686), // vpshrdd vpshrdq
    [MAP_EVEX_0F3A][0xc2] = LIST(BY_PREFIX, 5190), // vcmpph vcmpsh
    [MAP_EVEX_0F3A][0xce] = LIST(BY_PREFIX, 5194), // vgf2p8affineqb
    [MAP_EVEX_0F3A][0xcf] = LIST(BY_PREFIX, 5194), // vgf2p8affineinvqb
    [MAP_EVEX_5][0x10] = LIST(BY_PREFIX, 5200), // vmovsh
    [MAP_EVEX_5][0x11] = LIST(BY_PREFIX, 5214), // vmovsh
    [MAP_EVEX_5][0x1d] = LIST(BY_PREFIX, 5218), // vcvtps2phx vcvtss2sh
    [MAP_EVEX_5][0x2a] = LIST(BY_PREFIX, 5222), // vcvtsi2sh
    [MAP_EVEX_5][0x2c] = LIST(BY_PREFIX, 5234), // vcvttsh2si
    [MAP_EVEX_5][0x2d] = LIST(BY_PREFIX, 5234), // vcvtsh2si
    [MAP_EVEX_5][0x2e] = LIST(BY_PREFIX, 5248), // vucomish
    [MAP_EVEX_5][0x2f] = LIST(BY_PREFIX, 5248), // vcomish
    [MAP_EVEX_5][0x51] = LIST(BY_PREFIX, 5268), // vsqrtph vsqrtsh
    [MAP_EVEX_5][0x58] = LIST(BY_PREFIX, 5278), // vaddph vaddsh
    [MAP_EVEX_5][0x59] = LIST(BY_PREFIX, 5278), // vmulph vmulsh
    [MAP_EVEX_5][0x5a] = LIST(BY_PREFIX, 5288), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [MAP_EVEX_5][0x5b] = LIST(BY_PREFIX, 5298), // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [MAP_EVEX_5][0x5c] = LIST(BY_PREFIX, 5278), // vsubph vsubsh
    [MAP_EVEX_5][0x5d] = LIST(BY_PREFIX, 5278), // vminph vminsh
    [MAP_EVEX_5][0x5e] = LIST(BY_PREFIX, 5278), // vdivph vdivsh
    [MAP_EVEX_5][0x5f] = LIST(BY_PREFIX, 5278), // vmaxph vmaxsh
    [MAP_EVEX_5][0x6e] = LIST(BY_PREFIX, 5310), // vmovw
    [MAP_EVEX_5][0x78] = LIST(BY_PREFIX, 5314), // vcvttph2udq vcvttph2uqq vcvttsh2usi
    [MAP_EVEX_5][0x79] = LIST(BY_PREFIX, 5314), // vcvtph2udq vcvtph2uqq vcvtsh2usi
    [MAP_EVEX_5][0x7a] = LIST(BY_PREFIX, 5318), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [MAP_EVEX_5][0x7b] = LIST(BY_PREFIX, 5322), // vcvtph2qq vcvtusi2sh
    [MAP_EVEX_5][0x7c] = LIST(BY_PREFIX, 5326), // vcvttph2uw vcvttph2w
    [MAP_EVEX_5][0x7d] = LIST(BY_MODE, 5256), // vcvtph2uw vcvtph2w vcvtuw2ph vcvtw2ph
    [MAP_EVEX_5][0x7e] = LIST(BY_PREFIX, 5338), // vmovw
    [MAP_EVEX_6][0x13] = LIST(BY_PREFIX, 5342), // vcvtph2psx vcvtsh2ss
    [MAP_EVEX_6][0x2c] = LIST(BY_PREFIX, 5346), // vscalefph
    [MAP_EVEX_6][0x2d] = LIST(BY_PREFIX, 5350), // vscalefsh
    [MAP_EVEX_6][0x42] = LIST(BY_PREFIX, 5354), // vgetexpph
    [MAP_EVEX_6][0x43] = LIST(BY_PREFIX, 5350), // vgetexpsh
    [MAP_EVEX_6][0x4c] = LIST(BY_PREFIX, 5360), // vrcpph
    [MAP_EVEX_6][0x4d] = LIST(BY_PREFIX, 5366), // vrcpsh
    [MAP_EVEX_6][0x4e] = LIST(BY_PREFIX, 5360), // vrsqrtph
    [MAP_EVEX_6][0x4f] = LIST(BY_PREFIX, 5366), // vrsqrtsh
    [MAP_EVEX_6][0x56] = LIST(BY_PREFIX, 5374), // vfcmaddcph vfmaddcph
    [MAP_EVEX_6][0x57] = LIST(BY_PREFIX, 5382), // vfcmaddcsh vfmaddcsh
    [MAP_EVEX_6][0x96] = LIST(BY_PREFIX, 5396), // vfmaddsub132ph
    [MAP_EVEX_6][0x97] = LIST(BY_PREFIX, 5396), // vfmsubadd132ph
    [MAP_EVEX_6][0x98] = LIST(BY_PREFIX, 5396), // vfmadd132ph
    [MAP_EVEX_6][0x99] = LIST(BY_PREFIX, 5406), // vfmadd132sh
    [MAP_EVEX_6][0x9a] = LIST(BY_PREFIX, 5396), // vfmsub132ph
    [MAP_EVEX_6][0x9b] = LIST(BY_PREFIX, 5406), // vfmsub132sh
    [MAP_EVEX_6][0x9c] = LIST(BY_PREFIX, 5396), // vfnmadd132ph
    [MAP_EVEX_6][0x9d] = LIST(BY_PREFIX, 5406), // vfnmadd132sh
    [MAP_EVEX_6][0x9e] = LIST(BY_PREFIX, 5396), // vfnmsub132ph
    [MAP_EVEX_6][0x9f] = LIST(BY_PREFIX, 5406), // vfnmsub132sh
    [MAP_EVEX_6][0xa6] = LIST(BY_PREFIX, 5396), // vfmaddsub213ph
    [MAP_EVEX_6][0xa7] = LIST(BY_PREFIX, 5396), // vfmsubadd213ph
    [MAP_EVEX_6][0xa8] = LIST(BY_PREFIX, 5396), // vfmadd213ph
    [MAP_EVEX_6][0xa9] = LIST(BY_PREFIX, 5406), // vfmadd213sh
    [MAP_EVEX_6][0xaa] = LIST(BY_PREFIX, 5396), // vfmsub213ph
    [MAP_EVEX_6][0xab] = LIST(BY_PREFIX, 5406), // vfmsub213sh
    [MAP_EVEX_6][0xac] = LIST(BY_PREFIX, 5396), // vfnmadd213ph
    [MAP_EVEX_6][0xad] = LIST(BY_PREFIX, 5406), // vfnmadd213sh
    [MAP_EVEX_6][0xae] = LIST(BY_PREFIX, 5396), // vfnmsub213ph
    [MAP_EVEX_6][0xaf] = LIST(BY_PREFIX, 5406), // vfnmsub213sh
    [MAP_EVEX_6][0xb6] = LIST(BY_PREFIX, 5396), // vfmaddsub231ph
    [MAP_EVEX_6][0xb7] = LIST(BY_PREFIX, 5396), // vfmsubadd231ph
    [MAP_EVEX_6][0xb8] = LIST(BY_PREFIX, 5396), // vfmadd231ph
    [MAP_EVEX_6][0xb9] = LIST(BY_PREFIX, 5406), // vfmadd231sh
    [MAP_EVEX_6][0xba] = LIST(BY_PREFIX, 5396), // vfmsub231ph
    [MAP_EVEX_6][0xbb] = LIST(BY_PREFIX, 5406), // vfmsub231sh
    [MAP_EVEX_6][0xbc] = LIST(BY_PREFIX, 5396), // vfnmadd231ph
    [MAP_EVEX_6][0xbd] = LIST(BY_PREFIX, 5406), // vfnmadd231sh
    [MAP_EVEX_6][0xbe] = LIST(BY_PREFIX, 5396), // vfnmsub231ph
    [MAP_EVEX_6][0xbf] = LIST(BY_PREFIX, 5406), // vfnmsub231sh
    [MAP_EVEX_6][0xd6] = LIST(BY_PREFIX, 5410), // vfcmulcph vfmulcph
    [MAP_EVEX_6][0xd7] = LIST(BY_PREFIX, 5414), // vfcmulcsh vfmulcsh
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
    [914] = ROW(338), ROW(338), 0, 0, // serialize
    [918] = LIST(BY_SIZE, 914), 0, 0, 0, 0, 0, 0, 0, // serialize
    [926] = 0, ROW(339), 0, 0, 0, 0, 0, 0, // rdtscp
    [934] = 0, 0, LIST(BY_RM, 906), 0, 0, LIST(BY_RM, 918), 0, LIST(BY_RM, 926), // rdtscp serialize xgetbv
    [942] = 0, LIST(BY_REG, 934), // rdtscp serialize xgetbv
    [944] = 0, 0, 0, 0, 0, 0, 0, LIST(BY_RM, 926), // rdtscp
    [952] = 0, LIST(BY_REG, 944), // rdtscp
    [954] = LIST(BY_MODE, 942), LIST(BY_MODE, 942), LIST(BY_MODE, 952), LIST(BY_MODE, 952), // rdtscp serialize xgetbv
    [958] = ROW(341), 0, // prefetch prefetchw prefetchwt1
    [960] = ROW(342), ROW(343), // movapd movaps movdqu movshdup movsldup movupd movups
    [962] = ROW(344), ROW(343), // movss rcpss rsqrtss
    [964] = ROW(345), ROW(343), // cvtdq2pd movddup movq movsd
    [966] = LIST(BY_MODE, 960), LIST(BY_MODE, 960), LIST(BY_MODE, 962), LIST(BY_MODE, 964), // movsd movss movupd movups
    [970] = ROW(346), ROW(347), // movapd movaps movdqu movupd movups
    [972] = ROW(348), ROW(347), // movss
    [974] = ROW(349), ROW(347), // movsd
    [976] = LIST(BY_MODE, 970), LIST(BY_MODE, 970), LIST(BY_MODE, 972), LIST(BY_MODE, 974), // movsd movss movupd movups
    [980] = ROW(343), ROW(343), 0, 0, // movhlps movlhps rcpps rsqrtps
    [984] = ROW(345), LIST(BY_SIZE, 980), // movhlps movhpd movhps movlhps movlpd movlps
    [986] = LIST(BY_MODE, 984), LIST(BY_MODE, 984), LIST(BY_MODE, 960), LIST(BY_MODE, 964), // movddup movhlps movlpd movlps movsldup
    [990] = ROW(349), 0, // movhpd movhps movlpd movlps movntsd vmovhpd vmovhps vmovlpd and 2 more
    [992] = LIST(BY_MODE, 990), LIST(BY_MODE, 990), 0, 0, // movhpd movhps movlpd movlps
    [996] = ROW(350), ROW(351), // andnpd andnps andpd andps orpd orps unpckhpd unpckhps and 4 more
    [998] = LIST(BY_MODE, 996), LIST(BY_MODE, 996), 0, 0, // andnpd andnps andpd andps orpd orps unpckhpd unpckhps and 4 more
    [1002] = LIST(BY_MODE, 984), LIST(BY_MODE, 984), LIST(BY_MODE, 960), 0, // movhpd movhps movlhps movshdup
    [1006] = ROW(341), ROW(341), ROW(341), ROW(341), ROW(352), ROW(352), ROW(352), ROW(352), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [1014] = LIST(BY_REG, 1006), ROW(352), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [1016] = ROW(352), ROW(352), 0, 0, // nop
    [1020] = 0, LIST(BY_SIZE, 1016), // nop
    [1022] = LIST(BY_MODE, 1020), LIST(BY_MODE, 1020), 0, 0, // nop
    [1026] = 0, ROW(352), // nop
    [1028] = LIST(BY_MODE, 1020), LIST(BY_MODE, 1020), LIST(BY_MODE, 1026), 0, // nop
    [1032] = ROW(341), ROW(341), ROW(352), ROW(352), // cldemote nop
    [1036] = LIST(BY_SIZE, 1032), ROW(352), ROW(352), ROW(352), ROW(352), ROW(352), ROW(352), ROW(352), // cldemote nop
    [1044] = LIST(BY_REG, 1036), ROW(352), // cldemote nop
    [1046] = LIST(BY_MODE, 1044), LIST(BY_MODE, 1044), ROW(352), ROW(352), // cldemote nop
    [1050] = ROW(352), ROW(352), ROW(341), ROW(341), ROW(352), ROW(352), ROW(352), ROW(352), // endbr32 endbr64 nop
    [1058] = ROW(352), ROW(318), ROW(352), ROW(352), ROW(352), ROW(352), ROW(352), LIST(BY_RM, 1050), // endbr32 endbr64 nop rdsspd rdsspq
    [1066] = ROW(352), LIST(BY_REG, 1058), // endbr32 endbr64 nop rdsspd rdsspq
    [1068] = ROW(352), ROW(352), LIST(BY_MODE, 1066), ROW(352), // endbr32 endbr64 nop rdsspd rdsspq
    [1072] = LIST(BY_MODE, 960), LIST(BY_MODE, 960), 0, 0, // movapd movaps
    [1076] = LIST(BY_MODE, 970), LIST(BY_MODE, 970), 0, 0, // movapd movaps
    [1080] = ROW(345), ROW(353), // cvtpi2pd cvtpi2ps
    [1082] = ROW(354), ROW(355), ROW(354), ROW(355), // cvtsi2sd cvtsi2ss
    [1086] = LIST(BY_SIZE, 1082), ROW(356), // cvtsi2sd cvtsi2ss
    [1088] = LIST(BY_MODE, 1080), LIST(BY_MODE, 1080), LIST(BY_MODE, 1086), LIST(BY_MODE, 1086), // cvtpi2pd cvtpi2ps cvtsi2sd cvtsi2ss
    [1092] = ROW(346), 0, // movntpd movntps
    [1094] = ROW(348), 0, // movntss vmovd
    [1096] = LIST(BY_MODE, 1092), LIST(BY_MODE, 1092), LIST(BY_MODE, 1094), LIST(BY_MODE, 990), // movntpd movntps movntsd movntss
    [1100] = ROW(285), ROW(285), ROW(357), ROW(357), // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi
    [1104] = LIST(BY_SIZE, 1100), ROW(358), // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi
    [1106] = ROW(45), ROW(359), // cvtss2si cvttss2si vcvtss2si vcvttss2si
    [1108] = ROW(118), ROW(359), // cvtsd2si cvttsd2si vcvtsd2si vcvttsd2si
    [1110] = LIST(BY_MODE, 1104), LIST(BY_MODE, 1104), LIST(BY_MODE, 1106), LIST(BY_MODE, 1108), // cvtpd2pi cvtps2pi cvtsd2si cvtss2si cvttpd2pi cvttps2pi cvttsd2si cvttss2si
    [1114] = ROW(360), ROW(360), ROW(361), ROW(361), // comisd comiss ucomisd ucomiss
    [1118] = LIST(BY_SIZE, 1114), ROW(362), // comisd comiss ucomisd ucomiss
    [1120] = LIST(BY_MODE, 1118), LIST(BY_MODE, 1118), 0, 0, // comisd comiss ucomisd ucomiss
    [1124] = ROW(364), ROW(365), ROW(366), ROW(365), // cmovno cmovo
    [1128] = LIST(BY_SIZE, 1124), ROW(367), // cmovno cmovo
    [1130] = ROW(368), ROW(369), ROW(370), ROW(369), // cmovb cmovnb
    [1134] = LIST(BY_SIZE, 1130), ROW(371), // cmovb cmovnb
    [1136] = ROW(372), ROW(373), ROW(374), ROW(373), // cmovnz cmovz
    [1140] = LIST(BY_SIZE, 1136), ROW(375), // cmovnz cmovz
    [1142] = ROW(376), ROW(377), ROW(378), ROW(377), // cmovbe cmovnbe
    [1146] = LIST(BY_SIZE, 1142), ROW(379), // cmovbe cmovnbe
    [1148] = ROW(380), ROW(381), ROW(382), ROW(381), // cmovns cmovs
    [1152] = LIST(BY_SIZE, 1148), ROW(383), // cmovns cmovs
    [1154] = ROW(384), ROW(385), ROW(386), ROW(385), // cmovnp cmovp
    [1158] = LIST(BY_SIZE, 1154), ROW(387), // cmovnp cmovp
    [1160] = ROW(388), ROW(389), ROW(390), ROW(389), // cmovl cmovnl
    [1164] = LIST(BY_SIZE, 1160), ROW(391), // cmovl cmovnl
    [1166] = ROW(392), ROW(393), ROW(394), ROW(393), // cmovle cmovnle
    [1170] = LIST(BY_SIZE, 1166), ROW(395), // cmovle cmovnle
    [1172] = 0, ROW(396), // movmskpd movmskps vmovmskpd vmovmskps vpmovmskb
    [1174] = LIST(BY_MODE, 1172), LIST(BY_MODE, 1172), 0, 0, // movmskpd movmskps vmovmskpd vmovmskps
    [1178] = ROW(342), ROW(397), // cvtdq2ps cvtpd2dq cvtps2dq cvttps2dq sqrtpd sqrtps
    [1180] = ROW(344), ROW(397), // cvtss2sd sqrtss
    [1182] = ROW(345), ROW(397), // cvtsd2ss sqrtsd
    [1184] = LIST(BY_MODE, 1178), LIST(BY_MODE, 1178), LIST(BY_MODE, 1180), LIST(BY_MODE, 1182), // sqrtpd sqrtps sqrtsd sqrtss
    [1188] = ROW(342), ROW(342), 0, 0, // rcpps rsqrtps
    [1192] = LIST(BY_SIZE, 1188), LIST(BY_SIZE, 980), // rcpps rsqrtps
    [1194] = LIST(BY_MODE, 1192), LIST(BY_MODE, 1192), LIST(BY_MODE, 962), 0, // rcpps rcpss rsqrtps rsqrtss
    [1198] = ROW(350), ROW(398), // addpd addps addsubps divpd divps haddps hsubps maxpd and 7 more
    [1200] = ROW(354), ROW(398), // addss divss maxss minss mulss subss
    [1202] = ROW(355), ROW(398), // addsd divsd maxsd minsd mulsd subsd
    [1204] = LIST(BY_MODE, 1198), LIST(BY_MODE, 1198), LIST(BY_MODE, 1200), LIST(BY_MODE, 1202), // addpd addps addsd addss divpd divps divsd divss and 16 more
    [1208] = ROW(345), ROW(345), ROW(342), ROW(342), // cvtpd2ps cvtps2pd
    [1212] = LIST(BY_SIZE, 1208), ROW(397), // cvtpd2ps cvtps2pd
    [1214] = LIST(BY_MODE, 1212), LIST(BY_MODE, 1212), LIST(BY_MODE, 1180), LIST(BY_MODE, 1182), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [1218] = LIST(BY_MODE, 1178), LIST(BY_MODE, 1178), LIST(BY_MODE, 1178), 0, // cvtdq2ps cvtps2dq cvttps2dq
    [1222] = ROW(269), ROW(269), ROW(350), ROW(350), // punpcklbw punpckldq punpcklwd
    [1226] = ROW(270), ROW(270), ROW(351), ROW(351), // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 59 more
    [1230] = LIST(BY_SIZE, 1222), LIST(BY_SIZE, 1226), // punpcklbw punpckldq punpcklwd
    [1232] = LIST(BY_MODE, 1230), LIST(BY_MODE, 1230), 0, 0, // punpcklbw punpckldq punpcklwd
    [1236] = ROW(285), ROW(285), ROW(350), ROW(350), // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 56 more
    [1240] = LIST(BY_SIZE, 1236), LIST(BY_SIZE, 1226), // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 56 more
    [1242] = LIST(BY_MODE, 1240), LIST(BY_MODE, 1240), 0, 0, // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 56 more
    [1246] = 0, 0, ROW(350), ROW(350), // addsubpd aesdec aesdeclast aesenc aesenclast gf2p8mulb haddpd hsubpd and 15 more
    [1250] = 0, 0, ROW(351), ROW(351), // packusdw pcmpeqq pcmpgtq pmaxsb pmaxsd pmaxud pmaxuw pminsb and 7 more
    [1254] = LIST(BY_SIZE, 1246), LIST(BY_SIZE, 1250), // packusdw pcmpeqq pcmpgtq pmaxsb pmaxsd pmaxud pmaxuw pminsb and 7 more
    [1256] = LIST(BY_MODE, 1254), LIST(BY_MODE, 1254), 0, 0, // packusdw pcmpeqq pcmpgtq pmaxsb pmaxsd pmaxud pmaxuw pminsb and 7 more
    [1260] = ROW(269), ROW(285), ROW(344), ROW(345), // movd movq
    [1264] = ROW(399), ROW(399), ROW(400), ROW(400), // movd movq
    [1268] = LIST(BY_SIZE, 1260), LIST(BY_SIZE, 1264), // movd movq
    [1270] = LIST(BY_MODE, 1268), LIST(BY_MODE, 1268), 0, 0, // movd movq
    [1274] = ROW(285), ROW(285), ROW(342), ROW(342), // movdqa movq pabsb pabsd pabsw
    [1278] = ROW(270), ROW(270), ROW(343), ROW(343), // movdqa movq pabsb pabsd pabsw
    [1282] = LIST(BY_SIZE, 1274), LIST(BY_SIZE, 1278), // movdqa movq pabsb pabsd pabsw
    [1284] = LIST(BY_MODE, 1282), LIST(BY_MODE, 1282), LIST(BY_MODE, 960), 0, // movdqa movdqu movq
    [1288] = ROW(401), ROW(401), ROW(402), ROW(402), // pshufd pshufw
    [1292] = ROW(403), ROW(403), ROW(404), ROW(404), // pshufd pshufw
    [1296] = LIST(BY_SIZE, 1288), LIST(BY_SIZE, 1292), // pshufd pshufw
    [1298] = ROW(402), ROW(404), // pshufhw pshuflw
    [1300] = LIST(BY_MODE, 1296), LIST(BY_MODE, 1296), LIST(BY_MODE, 1298), LIST(BY_MODE, 1298), // pshufd pshufhw pshuflw pshufw
    [1304] = ROW(403), ROW(403), ROW(405), ROW(405), // pslld psllq psllw psrad psraw psrld psrlq psrlw
    [1308] = 0, 0, LIST(BY_SIZE, 1304), 0, LIST(BY_SIZE, 1304), 0, LIST(BY_SIZE, 1304), 0, // pslld psllw psrad psraw psrld psrlw
    [1316] = 0, LIST(BY_REG, 1308), // pslld psllw psrad psraw psrld psrlw
    [1318] = LIST(BY_MODE, 1316), LIST(BY_MODE, 1316), 0, 0, // pslld psllw psrad psraw psrld psrlw
    [1322] = 0, 0, ROW(405), ROW(405), // pslldq psrldq
    [1326] = 0, 0, LIST(BY_SIZE, 1304), LIST(BY_SIZE, 1322), 0, 0, LIST(BY_SIZE, 1304), LIST(BY_SIZE, 1322), // pslldq psllq psrldq psrlq
    [1334] = 0, LIST(BY_REG, 1326), // pslldq psllq psrldq psrlq
    [1336] = LIST(BY_MODE, 1334), LIST(BY_MODE, 1334), 0, 0, // pslldq psllq psrldq psrlq
    [1340] = ROW(132), ROW(132), 0, 0, // emms
    [1344] = LIST(BY_SIZE, 1340), LIST(BY_SIZE, 1340), 0, 0, // emms
    [1348] = 0, 0, ROW(406), ROW(406), // extrq
    [1352] = LIST(BY_SIZE, 1348), 0, 0, 0, 0, 0, 0, 0, // extrq
    [1360] = 0, LIST(BY_REG, 1352), // extrq
    [1362] = 0, ROW(407), // insertq
    [1364] = LIST(BY_MODE, 1360), LIST(BY_MODE, 1360), 0, LIST(BY_MODE, 1362), // extrq insertq
    [1368] = 0, 0, ROW(397), ROW(397), // aesimc cvttpd2dq extrq
    [1372] = 0, LIST(BY_SIZE, 1368), // extrq
    [1374] = 0, ROW(397), // insertq
    [1376] = LIST(BY_MODE, 1372), LIST(BY_MODE, 1372), 0, LIST(BY_MODE, 1374), // extrq insertq
    [1380] = 0, 0, ROW(398), ROW(398), // addsubpd aesdec aesdeclast aesenc aesenclast gf2p8mulb haddpd hsubpd
    [1384] = LIST(BY_SIZE, 1246), LIST(BY_SIZE, 1380), // addsubpd aesdec aesdeclast aesenc aesenclast gf2p8mulb haddpd hsubpd
    [1386] = LIST(BY_MODE, 1384), LIST(BY_MODE, 1384), 0, LIST(BY_MODE, 1198), // addsubpd addsubps haddpd haddps hsubpd hsubps
    [1390] = ROW(271), ROW(286), ROW(348), ROW(349), // movd movq
    [1394] = ROW(408), ROW(408), ROW(409), ROW(409), // movd movq
    [1398] = LIST(BY_SIZE, 1390), LIST(BY_SIZE, 1394), // movd movq
    [1400] = LIST(BY_MODE, 1398), LIST(BY_MODE, 1398), LIST(BY_MODE, 964), 0, // movd movq
    [1404] = ROW(286), ROW(286), ROW(346), ROW(346), // movdqa movntdq movntq movq
    [1408] = ROW(270), ROW(270), ROW(347), ROW(347), // movdqa movq
    [1412] = LIST(BY_SIZE, 1404), LIST(BY_SIZE, 1408), // movdqa movq
    [1414] = LIST(BY_MODE, 1412), LIST(BY_MODE, 1412), LIST(BY_MODE, 970), 0, // movdqa movdqu movq
    [1418] = ROW(410), ROW(410), 0, ROW(410), // jno jo
    [1422] = ROW(411), ROW(411), 0, ROW(411), // jb jnb
    [1426] = ROW(412), ROW(412), 0, ROW(412), // jnz jz
    [1430] = ROW(413), ROW(413), 0, ROW(413), // jbe jnbe
    [1434] = ROW(414), ROW(414), 0, ROW(414), // jns js
    [1438] = ROW(415), ROW(415), 0, ROW(415), // jnp jp
    [1442] = ROW(416), ROW(416), 0, ROW(416), // jl jnl
    [1446] = ROW(417), ROW(417), 0, ROW(417), // jle jnle
    [1450] = ROW(418), ROW(419), // setno seto
    [1452] = ROW(420), ROW(421), // setb setnb
    [1454] = ROW(422), ROW(423), // setnz setz
    [1456] = ROW(424), ROW(425), // setbe setnbe
    [1458] = ROW(426), ROW(427), // setns sets
    [1460] = ROW(428), ROW(429), // setnp setp
    [1462] = ROW(430), ROW(431), // setl setnl
    [1464] = ROW(432), ROW(433), // setle setnle
    [1466] = ROW(435), ROW(436), ROW(437), ROW(436), // bt
    [1470] = LIST(BY_SIZE, 1466), ROW(438), // bt
    [1472] = ROW(439), ROW(440), ROW(441), ROW(440), // shld shrd
    [1476] = ROW(442), ROW(443), ROW(444), ROW(443), // shld shrd
    [1480] = LIST(BY_SIZE, 1472), LIST(BY_SIZE, 1476), // shld shrd
    [1482] = ROW(445), ROW(446), ROW(447), ROW(446), // shld shrd
    [1486] = LIST(BY_SIZE, 1482), ROW(448), // shld shrd
    [1488] = ROW(449), ROW(450), ROW(451), ROW(450), // btc btr bts
    [1492] = LIST(BY_SIZE, 1488), ROW(452), // btc btr bts
    [1494] = ROW(453), ROW(453), 0, 0, // fxsave fxsave64
    [1498] = ROW(454), ROW(454), 0, 0, // fxrstor fxrstor64
    [1502] = ROW(455), ROW(455), 0, 0, // ldmxcsr
    [1506] = ROW(456), ROW(456), 0, 0, // stmxcsr
    [1510] = ROW(457), ROW(457), 0, 0, // xsave xsave64
    [1514] = ROW(458), ROW(458), 0, 0, // xrstor xrstor64
    [1518] = ROW(457), ROW(457), ROW(338), ROW(338), // clwb xsaveopt xsaveopt64
    [1522] = LIST(BY_SIZE, 1494), LIST(BY_SIZE, 1498), LIST(BY_SIZE, 1502), LIST(BY_SIZE, 1506), LIST(BY_SIZE, 1510), LIST(BY_SIZE, 1514), LIST(BY_SIZE, 1518), ROW(338), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 7 more
    [1530] = ROW(341), ROW(341), 0, 0, // lfence mfence sfence
    [1534] = 0, 0, 0, 0, 0, LIST(BY_SIZE, 1530), LIST(BY_SIZE, 1530), LIST(BY_SIZE, 1530), // lfence mfence sfence
    [1542] = LIST(BY_REG, 1522), LIST(BY_REG, 1534), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [1544] = LIST(BY_MODE, 1542), LIST(BY_MODE, 1542), 0, 0, // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [1548] = ROW(459), ROW(460), ROW(461), ROW(460), // imul
    [1552] = LIST(BY_SIZE, 1548), ROW(462), // imul
    [1554] = ROW(463), ROW(464), // cmpxchg
    [1556] = ROW(465), ROW(466), ROW(467), ROW(466), // cmpxchg
    [1560] = LIST(BY_SIZE, 1556), ROW(468), // cmpxchg
    [1562] = ROW(469), ROW(469), ROW(470), ROW(469), // movsx movzx
    [1566] = ROW(471), ROW(471), ROW(472), ROW(471), // movsx movzx
    [1570] = LIST(BY_SIZE, 1562), LIST(BY_SIZE, 1566), // movsx movzx
    [1572] = ROW(473), ROW(473), ROW(119), ROW(473), // movsx movzx
    [1576] = LIST(BY_SIZE, 1572), LIST(BY_SIZE, 72), // movsx movzx
    [1578] = ROW(474), ROW(475), ROW(11), ROW(475), // popcnt
    [1582] = ROW(476), ROW(476), ROW(12), ROW(476), // popcnt
    [1586] = LIST(BY_SIZE, 1578), LIST(BY_SIZE, 1582), // popcnt
    [1588] = 0, 0, LIST(BY_MODE, 1586), 0, // popcnt
    [1592] = ROW(477), ROW(478), ROW(479), ROW(478), // bt
    [1596] = ROW(480), ROW(481), ROW(482), ROW(481), // btc btr bts
    [1600] = 0, 0, 0, 0, LIST(BY_SIZE, 1592), LIST(BY_SIZE, 1596), LIST(BY_SIZE, 1596), LIST(BY_SIZE, 1596), // bt btc btr bts
    [1608] = 0, 0, 0, 0, ROW(483), ROW(484), ROW(484), ROW(484), // bt btc btr bts
    [1616] = LIST(BY_REG, 1600), LIST(BY_REG, 1608), // bt btc btr bts
    [1618] = ROW(485), ROW(486), ROW(487), ROW(486), // bsf bsr
    [1622] = LIST(BY_SIZE, 1618), ROW(488), // bsf bsr
    [1624] = ROW(489), ROW(490), ROW(491), ROW(490), // lzcnt tzcnt
    [1628] = ROW(492), ROW(492), ROW(493), ROW(492), // lzcnt tzcnt
    [1632] = LIST(BY_SIZE, 1624), LIST(BY_SIZE, 1628), // lzcnt tzcnt
    [1634] = LIST(BY_MODE, 1622), LIST(BY_MODE, 1622), LIST(BY_MODE, 1632), LIST(BY_MODE, 1622), // bsf bsr lzcnt tzcnt
    [1638] = ROW(494), ROW(495), // xadd
    [1640] = ROW(496), ROW(497), ROW(498), ROW(497), // xadd
    [1644] = LIST(BY_SIZE, 1640), ROW(499), // xadd
    [1646] = ROW(500), ROW(501), // cmppd cmpps
    [1648] = ROW(502), ROW(501), // cmpss
    [1650] = ROW(503), ROW(501), // cmpsd
    [1652] = LIST(BY_MODE, 1646), LIST(BY_MODE, 1646), LIST(BY_MODE, 1648), LIST(BY_MODE, 1650), // cmppd cmpps cmpsd cmpss
    [1656] = ROW(111), ROW(112), 0, 0, // movnti
    [1660] = LIST(BY_SIZE, 1656), 0, // movnti
    [1662] = LIST(BY_MODE, 1660), LIST(BY_MODE, 1660), 0, 0, // movnti
    [1666] = ROW(504), ROW(504), ROW(505), ROW(505), // pinsrw
    [1670] = ROW(506), ROW(506), ROW(507), ROW(507), // pinsrw
    [1674] = LIST(BY_SIZE, 1666), LIST(BY_SIZE, 1670), // pinsrw
    [1676] = LIST(BY_MODE, 1674), LIST(BY_MODE, 1674), 0, 0, // pinsrw
    [1680] = ROW(508), ROW(508), ROW(509), ROW(509), // pextrw
    [1684] = 0, LIST(BY_SIZE, 1680), // pextrw
    [1686] = LIST(BY_MODE, 1684), LIST(BY_MODE, 1684), 0, 0, // pextrw
    [1690] = ROW(500), ROW(510), // shufpd shufps
    [1692] = LIST(BY_MODE, 1690), LIST(BY_MODE, 1690), 0, 0, // shufpd shufps
    [1696] = ROW(511), ROW(512), ROW(511), ROW(512), // cmpxchg16b cmpxchg8b
    [1700] = ROW(513), ROW(513), 0, 0, // xsavec xsavec64
    [1704] = 0, LIST(BY_SIZE, 1696), 0, 0, LIST(BY_SIZE, 1700), 0, 0, 0, // cmpxchg16b cmpxchg8b xsavec xsavec64
    [1712] = ROW(514), ROW(514), ROW(515), ROW(514), // rdrand rdseed
    [1716] = 0, 0, 0, 0, 0, 0, LIST(BY_SIZE, 1712), LIST(BY_SIZE, 1712), // rdrand rdseed
    [1724] = LIST(BY_REG, 1704), LIST(BY_REG, 1716), // cmpxchg16b cmpxchg8b rdrand rdseed xsavec xsavec64
    [1726] = 0, LIST(BY_SIZE, 1696), 0, 0, 0, 0, 0, 0, // cmpxchg16b cmpxchg8b
    [1734] = 0, 0, 0, 0, 0, 0, 0, ROW(516), // rdpid
    [1742] = LIST(BY_REG, 1726), LIST(BY_REG, 1734), // cmpxchg16b cmpxchg8b rdpid
    [1744] = LIST(BY_REG, 1726), 0, // cmpxchg16b cmpxchg8b
    [1746] = LIST(BY_MODE, 1724), LIST(BY_MODE, 1724), LIST(BY_MODE, 1742), LIST(BY_MODE, 1744), // cmpxchg16b cmpxchg8b rdpid rdrand rdseed xsavec xsavec64
    [1750] = 0, 0, ROW(349), ROW(349), // movq
    [1754] = 0, 0, ROW(347), ROW(347), // movq
    [1758] = LIST(BY_SIZE, 1750), LIST(BY_SIZE, 1754), // movq
    [1760] = 0, ROW(353), // movq2dq
    [1762] = 0, ROW(358), // movdq2q
    [1764] = LIST(BY_MODE, 1758), LIST(BY_MODE, 1758), LIST(BY_MODE, 1760), LIST(BY_MODE, 1762), // movdq2q movq movq2dq
    [1768] = ROW(518), ROW(518), ROW(396), ROW(396), // pmovmskb
    [1772] = 0, LIST(BY_SIZE, 1768), // pmovmskb
    [1774] = LIST(BY_MODE, 1772), LIST(BY_MODE, 1772), 0, 0, // pmovmskb
    [1778] = 0, 0, ROW(342), ROW(342), // aesimc cvttpd2dq movntdqa phminposuw
    [1782] = LIST(BY_SIZE, 1778), LIST(BY_SIZE, 1368), // aesimc cvttpd2dq
    [1784] = LIST(BY_MODE, 1782), LIST(BY_MODE, 1782), LIST(BY_MODE, 964), LIST(BY_MODE, 1178), // cvtdq2pd cvtpd2dq cvttpd2dq
    [1788] = LIST(BY_SIZE, 1404), 0, // movntdq movntq
    [1790] = LIST(BY_MODE, 1788), LIST(BY_MODE, 1788), 0, 0, // movntdq movntq
    [1794] = ROW(342), 0, // lddqu vaesimc vphminposuw
    [1796] = 0, 0, 0, LIST(BY_MODE, 1794), // lddqu
    [1800] = ROW(519), ROW(519), ROW(520), ROW(520), // maskmovdqu maskmovq
    [1804] = 0, LIST(BY_SIZE, 1800), // maskmovdqu maskmovq
    [1806] = LIST(BY_MODE, 1804), LIST(BY_MODE, 1804), 0, 0, // maskmovdqu maskmovq
    [1810] = 0, 0, ROW(521), ROW(521), // blendvpd blendvps pblendvb
    [1814] = 0, 0, ROW(522), ROW(522), // blendvpd blendvps pblendvb
    [1818] = LIST(BY_SIZE, 1810), LIST(BY_SIZE, 1814), // blendvpd blendvps pblendvb
    [1820] = LIST(BY_MODE, 1818), LIST(BY_MODE, 1818), 0, 0, // blendvpd blendvps pblendvb
    [1824] = 0, 0, ROW(523), ROW(523), // ptest
    [1828] = 0, 0, ROW(524), ROW(524), // ptest
    [1832] = LIST(BY_SIZE, 1824), LIST(BY_SIZE, 1828), // ptest
    [1834] = LIST(BY_MODE, 1832), LIST(BY_MODE, 1832), 0, 0, // ptest
    [1838] = LIST(BY_MODE, 1282), LIST(BY_MODE, 1282), 0, 0, // pabsb pabsd pabsw
    [1842] = 0, 0, ROW(345), ROW(345), // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1846] = 0, 0, ROW(343), ROW(343), // phminposuw pmovsxbd pmovsxbq pmovsxbw pmovsxdq pmovsxwd pmovsxwq pmovzxbd and 5 more
    [1850] = LIST(BY_SIZE, 1842), LIST(BY_SIZE, 1846), // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1852] = LIST(BY_MODE, 1850), LIST(BY_MODE, 1850), 0, 0, // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1856] = 0, 0, ROW(344), ROW(344), // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1860] = LIST(BY_SIZE, 1856), LIST(BY_SIZE, 1846), // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1862] = LIST(BY_MODE, 1860), LIST(BY_MODE, 1860), 0, 0, // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1866] = 0, 0, ROW(525), ROW(525), // pmovsxbq pmovzxbq
    [1870] = LIST(BY_SIZE, 1866), LIST(BY_SIZE, 1846), // pmovsxbq pmovzxbq
    [1872] = LIST(BY_MODE, 1870), LIST(BY_MODE, 1870), 0, 0, // pmovsxbq pmovzxbq
    [1876] = LIST(BY_SIZE, 1778), 0, // movntdqa
    [1878] = LIST(BY_MODE, 1876), LIST(BY_MODE, 1876), 0, 0, // movntdqa
    [1882] = LIST(BY_SIZE, 1778), LIST(BY_SIZE, 1846), // phminposuw
    [1884] = LIST(BY_MODE, 1882), LIST(BY_MODE, 1882), 0, 0, // phminposuw
    [1888] = ROW(350), ROW(350), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1892] = ROW(398), ROW(398), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1896] = LIST(BY_SIZE, 1888), LIST(BY_SIZE, 1892), // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1898] = LIST(BY_MODE, 1896), LIST(BY_MODE, 1896), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1902] = ROW(521), ROW(521), 0, 0, // sha256rnds2
    [1906] = ROW(526), ROW(526), 0, 0, // sha256rnds2
    [1910] = LIST(BY_SIZE, 1902), LIST(BY_SIZE, 1906), // sha256rnds2
    [1912] = LIST(BY_MODE, 1910), LIST(BY_MODE, 1910), 0, 0, // sha256rnds2
    [1916] = LIST(BY_MODE, 1384), LIST(BY_MODE, 1384), 0, 0, // aesdec aesdeclast aesenc aesenclast gf2p8mulb
    [1920] = LIST(BY_MODE, 1782), LIST(BY_MODE, 1782), 0, 0, // aesimc
    [1924] = LIST(BY_SIZE, 246), 0, // movbe
    [1926] = ROW(470), ROW(472), // crc32
    [1928] = LIST(BY_MODE, 1924), LIST(BY_MODE, 1924), 0, LIST(BY_MODE, 1926), // crc32 movbe
    [1932] = LIST(BY_SIZE, 234), 0, // movbe
    [1934] = ROW(46), ROW(527), ROW(119), ROW(527), // crc32
    [1938] = LIST(BY_SIZE, 1934), ROW(48), // crc32
    [1940] = LIST(BY_MODE, 1932), LIST(BY_MODE, 1932), 0, LIST(BY_MODE, 1938), // crc32 movbe
    [1944] = 0, 0, ROW(528), ROW(529), // adcx
    [1948] = 0, 0, ROW(530), ROW(530), // adcx
    [1952] = LIST(BY_SIZE, 1944), LIST(BY_SIZE, 1948), // adcx
    [1954] = ROW(531), ROW(532), ROW(531), ROW(532), // adox
    [1958] = LIST(BY_SIZE, 1954), ROW(533), // adox
    [1960] = LIST(BY_MODE, 1952), LIST(BY_MODE, 1952), LIST(BY_MODE, 1958), 0, // adcx adox
    [1964] = 0, 0, ROW(402), ROW(402), // aeskeygenassist roundpd roundps
    [1968] = 0, 0, ROW(534), ROW(534), // aeskeygenassist roundpd roundps roundsd roundss
    [1972] = LIST(BY_SIZE, 1964), LIST(BY_SIZE, 1968), // aeskeygenassist roundpd roundps
    [1974] = LIST(BY_MODE, 1972), LIST(BY_MODE, 1972), 0, 0, // aeskeygenassist roundpd roundps
    [1978] = 0, 0, ROW(535), ROW(535), // roundss
    [1982] = LIST(BY_SIZE, 1978), LIST(BY_SIZE, 1968), // roundss
    [1984] = LIST(BY_MODE, 1982), LIST(BY_MODE, 1982), 0, 0, // roundss
    [1988] = 0, 0, ROW(536), ROW(536), // roundsd
    [1992] = LIST(BY_SIZE, 1988), LIST(BY_SIZE, 1968), // roundsd
    [1994] = LIST(BY_MODE, 1992), LIST(BY_MODE, 1992), 0, 0, // roundsd
    [1998] = 0, 0, ROW(500), ROW(500), // blendpd blendps dppd dpps gf2p8affineinvqb gf2p8affineqb mpsadbw pblendw and 1 more
    [2002] = 0, 0, ROW(510), ROW(510), // blendpd blendps insertps mpsadbw pblendw
    [2006] = LIST(BY_SIZE, 1998), LIST(BY_SIZE, 2002), // blendpd blendps mpsadbw pblendw
    [2008] = LIST(BY_MODE, 2006), LIST(BY_MODE, 2006), 0, 0, // blendpd blendps mpsadbw pblendw
    [2012] = ROW(401), ROW(401), ROW(500), ROW(500), // palignr
    [2016] = ROW(403), ROW(403), ROW(510), ROW(510), // palignr
    [2020] = LIST(BY_SIZE, 2012), LIST(BY_SIZE, 2016), // palignr
    [2022] = LIST(BY_MODE, 2020), LIST(BY_MODE, 2020), 0, 0, // palignr
    [2026] = 0, 0, ROW(537), ROW(537), // pextrb
    [2030] = 0, 0, ROW(538), ROW(538), // extractps pextrb pextrd pextrq pextrw
    [2034] = LIST(BY_SIZE, 2026), LIST(BY_SIZE, 2030), // pextrb
    [2036] = LIST(BY_MODE, 2034), LIST(BY_MODE, 2034), 0, 0, // pextrb
    [2040] = 0, 0, ROW(539), ROW(539), // pextrw
    [2044] = LIST(BY_SIZE, 2040), LIST(BY_SIZE, 2030), // pextrw
    [2046] = LIST(BY_MODE, 2044), LIST(BY_MODE, 2044), 0, 0, // pextrw
    [2050] = 0, 0, ROW(540), ROW(541), // pextrd pextrq
    [2054] = LIST(BY_SIZE, 2050), LIST(BY_SIZE, 2030), // pextrd pextrq
    [2056] = LIST(BY_MODE, 2054), LIST(BY_MODE, 2054), 0, 0, // pextrd pextrq
    [2060] = 0, 0, ROW(540), ROW(540), // extractps
    [2064] = LIST(BY_SIZE, 2060), LIST(BY_SIZE, 2030), // extractps
    [2066] = LIST(BY_MODE, 2064), LIST(BY_MODE, 2064), 0, 0, // extractps
    [2070] = 0, 0, ROW(542), ROW(542), // pinsrb
    [2074] = 0, 0, ROW(507), ROW(507), // pinsrb pinsrd pinsrq
    [2078] = LIST(BY_SIZE, 2070), LIST(BY_SIZE, 2074), // pinsrb
    [2080] = LIST(BY_MODE, 2078), LIST(BY_MODE, 2078), 0, 0, // pinsrb
    [2084] = 0, 0, ROW(502), ROW(502), // insertps
    [2088] = LIST(BY_SIZE, 2084), LIST(BY_SIZE, 2002), // insertps
    [2090] = LIST(BY_MODE, 2088), LIST(BY_MODE, 2088), 0, 0, // insertps
    [2094] = 0, 0, ROW(502), ROW(503), // pinsrd pinsrq
    [2098] = LIST(BY_SIZE, 2094), LIST(BY_SIZE, 2074), // pinsrd pinsrq
    [2100] = LIST(BY_MODE, 2098), LIST(BY_MODE, 2098), 0, 0, // pinsrd pinsrq
    [2104] = 0, 0, ROW(501), ROW(501), // dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq
    [2108] = LIST(BY_SIZE, 1998), LIST(BY_SIZE, 2104), // dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq
    [2110] = LIST(BY_MODE, 2108), LIST(BY_MODE, 2108), 0, 0, // dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq
    [2114] = 0, 0, ROW(543), ROW(543), // pcmpestrm
    [2118] = 0, 0, ROW(544), ROW(544), // pcmpestrm
    [2122] = LIST(BY_SIZE, 2114), LIST(BY_SIZE, 2118), // pcmpestrm
    [2124] = LIST(BY_MODE, 2122), LIST(BY_MODE, 2122), 0, 0, // pcmpestrm
    [2128] = 0, 0, ROW(545), ROW(545), // pcmpestri
    [2132] = 0, 0, ROW(546), ROW(546), // pcmpestri
    [2136] = LIST(BY_SIZE, 2128), LIST(BY_SIZE, 2132), // pcmpestri
    [2138] = LIST(BY_MODE, 2136), LIST(BY_MODE, 2136), 0, 0, // pcmpestri
    [2142] = 0, 0, ROW(547), ROW(547), // pcmpistrm
    [2146] = 0, 0, ROW(548), ROW(548), // pcmpistrm
    [2150] = LIST(BY_SIZE, 2142), LIST(BY_SIZE, 2146), // pcmpistrm
    [2152] = LIST(BY_MODE, 2150), LIST(BY_MODE, 2150), 0, 0, // pcmpistrm
    [2156] = 0, 0, ROW(549), ROW(549), // pcmpistri
    [2160] = 0, 0, ROW(550), ROW(550), // pcmpistri
    [2164] = LIST(BY_SIZE, 2156), LIST(BY_SIZE, 2160), // pcmpistri
    [2166] = LIST(BY_MODE, 2164), LIST(BY_MODE, 2164), 0, 0, // pcmpistri
    [2170] = ROW(500), ROW(500), 0, 0, // sha1rnds4
    [2174] = ROW(501), ROW(501), 0, 0, // sha1rnds4
    [2178] = LIST(BY_SIZE, 2170), LIST(BY_SIZE, 2174), // sha1rnds4
    [2180] = LIST(BY_MODE, 2178), LIST(BY_MODE, 2178), 0, 0, // sha1rnds4
    [2184] = ROW(342), ROW(551), // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vlddqu vmovapd and 15 more
    [2186] = LIST(BY_LENGTH, 2184), ROW(343), // vmovapd vmovaps vmovdqa vmovdqu vmovshdup vmovsldup vmovupd vmovups and 5 more
    [2188] = ROW(344), ROW(552), // vmovss
    [2190] = ROW(345), ROW(552), // vmovsd
    [2192] = LIST(BY_MODE, 2186), LIST(BY_MODE, 2186), LIST(BY_MODE, 2188), LIST(BY_MODE, 2190), // vmovsd vmovss vmovupd vmovups
    [2196] = ROW(346), ROW(553), // vmovapd vmovaps vmovdqa vmovdqu vmovntdq vmovntpd vmovntps vmovupd and 1 more
    [2198] = LIST(BY_LENGTH, 2196), ROW(347), // vmovapd vmovaps vmovdqa vmovdqu vmovupd vmovups
    [2200] = ROW(348), ROW(554), // vmovss
    [2202] = ROW(349), ROW(554), // vmovsd
    [2204] = LIST(BY_MODE, 2198), LIST(BY_MODE, 2198), LIST(BY_MODE, 2200), LIST(BY_MODE, 2202), // vmovsd vmovss vmovupd vmovups
    [2208] = ROW(555), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2210] = ROW(552), 0, // vmovhlps vmovlhps vpermilpd vpermilps vpsravd
    [2212] = LIST(BY_LENGTH, 2208), LIST(BY_LENGTH, 2210), // vmovhlps vmovhps vmovlhps vmovlps
    [2214] = LIST(BY_LENGTH, 2208), 0, // vmovhpd vmovlpd
    [2216] = ROW(345), ROW(551), // vmovddup
    [2218] = LIST(BY_LENGTH, 2216), ROW(343), // vmovddup
    [2220] = LIST(BY_MODE, 2212), LIST(BY_MODE, 2214), LIST(BY_MODE, 2186), LIST(BY_MODE, 2218), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [2224] = LIST(BY_LENGTH, 990), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2226] = LIST(BY_MODE, 2224), LIST(BY_MODE, 2224), 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2230] = ROW(556), ROW(557), // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 112 more
    [2232] = LIST(BY_LENGTH, 2230), ROW(552), // vandnpd vandnps vandpd vandps vorpd vorps vpackssdw vpacksswb and 82 more
    [2234] = LIST(BY_MODE, 2232), LIST(BY_MODE, 2232), 0, 0, // vandnpd vandnps vandpd vandps vorpd vorps vunpckhpd vunpckhps and 4 more
    [2238] = LIST(BY_MODE, 2212), LIST(BY_MODE, 2214), LIST(BY_MODE, 2186), 0, // vmovhpd vmovhps vmovlhps vmovshdup
    [2242] = LIST(BY_MODE, 2186), LIST(BY_MODE, 2186), 0, 0, // vmovapd vmovaps
    [2246] = LIST(BY_MODE, 2198), LIST(BY_MODE, 2198), 0, 0, // vmovapd vmovaps
    [2250] = ROW(558), ROW(555), // vcvtsi2sd vcvtsi2ss
    [2252] = LIST(BY_WIDTH, 2250), ROW(559), // vcvtsi2sd vcvtsi2ss
    [2254] = 0, 0, LIST(BY_MODE, 2252), LIST(BY_MODE, 2252), // vcvtsi2sd vcvtsi2ss
    [2258] = LIST(BY_LENGTH, 2196), 0, // vmovntdq vmovntpd vmovntps
    [2260] = LIST(BY_MODE, 2258), LIST(BY_MODE, 2258), 0, 0, // vmovntpd vmovntps
    [2264] = 0, 0, LIST(BY_MODE, 1106), LIST(BY_MODE, 1108), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [2268] = ROW(360), ROW(362), // vcomiss vucomiss
    [2270] = ROW(361), ROW(362), // vcomisd vucomisd
    [2272] = LIST(BY_MODE, 2268), LIST(BY_MODE, 2270), 0, 0, // vcomisd vcomiss vucomisd vucomiss
    [2276] = 0, ROW(560), // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 19 more
    [2278] = 0, LIST(BY_LENGTH, 2276), // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 18 more
    [2280] = LIST(BY_MODE, 2278), LIST(BY_MODE, 2278), 0, 0, // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 16 more
    [2284] = ROW(561), 0, // kmovb kmovd kmovq kmovw knotb knotd knotq knotw
    [2286] = 0, LIST(BY_LENGTH, 2284), // knotb knotd knotq knotw
    [2288] = LIST(BY_MODE, 2286), LIST(BY_MODE, 2286), 0, 0, // knotb knotd knotq knotw
    [2292] = LIST(BY_LENGTH, 2276), 0, // kunpckbw
    [2294] = 0, LIST(BY_WIDTH, 2292), // kunpckbw
    [2296] = LIST(BY_MODE, 2278), LIST(BY_MODE, 2294), 0, 0, // kunpckbw kunpckdq kunpckwd
    [2300] = LIST(BY_LENGTH, 2184), ROW(397), // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vsqrtpd vsqrtps
    [2302] = ROW(558), ROW(562), // vaddss vcvtss2sd vdivss vmaxss vminss vmulss vsqrtss vsubss
    [2304] = ROW(555), ROW(562), // vaddsd vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd vsubsd
    [2306] = LIST(BY_MODE, 2300), LIST(BY_MODE, 2300), LIST(BY_MODE, 2302), LIST(BY_MODE, 2304), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [2310] = ROW(558), ROW(552), // vrcpss vrsqrtss
    [2312] = LIST(BY_MODE, 2186), 0, LIST(BY_MODE, 2310), 0, // vrcpps vrcpss vrsqrtps vrsqrtss
    [2316] = LIST(BY_LENGTH, 2230), ROW(562), // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 14 more
    [2318] = LIST(BY_MODE, 2316), LIST(BY_MODE, 2316), LIST(BY_MODE, 2302), LIST(BY_MODE, 2304), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [2322] = ROW(345), ROW(342), // vcvtdq2pd vcvtph2ps vcvtps2pd vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq and 1 more
    [2324] = LIST(BY_LENGTH, 2322), ROW(397), // vcvtps2pd
    [2326] = LIST(BY_MODE, 2324), LIST(BY_MODE, 2300), LIST(BY_MODE, 2302), LIST(BY_MODE, 2304), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [2330] = LIST(BY_MODE, 2300), LIST(BY_MODE, 2300), LIST(BY_MODE, 2300), 0, // vcvtdq2ps vcvtps2dq vcvttps2dq
    [2334] = 0, LIST(BY_MODE, 2232), 0, 0, // vpackssdw vpacksswb vpackusdw vpackuswb vpaddb vpaddd vpaddq vpaddsb and 70 more
    [2338] = ROW(344), 0, // vbroadcastss vmovd vpbroadcastd
    [2340] = ROW(345), 0, // vmovq vpbroadcastq
    [2342] = LIST(BY_LENGTH, 2338), LIST(BY_LENGTH, 2340), // vmovd vmovq
    [2344] = ROW(400), 0, // vmovd vmovq
    [2346] = LIST(BY_WIDTH, 2342), LIST(BY_LENGTH, 2344), // vmovd vmovq
    [2348] = 0, LIST(BY_MODE, 2346), 0, 0, // vmovd vmovq
    [2352] = 0, LIST(BY_MODE, 2186), LIST(BY_MODE, 2186), 0, // vmovdqa vmovdqu
    [2356] = ROW(402), ROW(563), // vpermilpd vpermilps vpshufd vpshufhw vpshuflw vroundpd vroundps
    [2358] = LIST(BY_LENGTH, 2356), ROW(404), // vpshufd vpshufhw vpshuflw
    [2360] = 0, LIST(BY_MODE, 2358), LIST(BY_MODE, 2358), LIST(BY_MODE, 2358), // vpshufd vpshufhw vpshuflw
    [2364] = 0, 0, ROW(564), 0, ROW(564), 0, ROW(564), 0, // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2372] = 0, LIST(BY_REG, 2364), // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2374] = 0, LIST(BY_MODE, 2372), 0, 0, // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2378] = 0, 0, ROW(564), ROW(564), 0, 0, ROW(564), ROW(564), // vpslldq vpsllq vpsrldq vpsrlq
    [2386] = 0, LIST(BY_REG, 2378), // vpslldq vpsllq vpsrldq vpsrlq
    [2388] = 0, LIST(BY_MODE, 2386), 0, 0, // vpslldq vpsllq vpsrldq vpsrlq
    [2392] = ROW(565), ROW(566), // vzeroall vzeroupper
    [2394] = LIST(BY_LENGTH, 2392), 0, 0, 0, // vzeroall vzeroupper
    [2398] = 0, LIST(BY_MODE, 2316), 0, LIST(BY_MODE, 2316), // vaddsubpd vaddsubps vhaddpd vhaddps vhsubpd vhsubps
    [2402] = LIST(BY_LENGTH, 1094), LIST(BY_LENGTH, 990), // vmovd vmovq
    [2404] = ROW(409), 0, // vmovd vmovq
    [2406] = LIST(BY_WIDTH, 2402), LIST(BY_LENGTH, 2404), // vmovd vmovq
    [2408] = ROW(343), 0, // vbroadcastss vmovq vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw vphminposuw
    [2410] = LIST(BY_LENGTH, 2340), LIST(BY_LENGTH, 2408), // vmovq
    [2412] = 0, LIST(BY_MODE, 2406), LIST(BY_MODE, 2410), 0, // vmovd vmovq
    [2416] = 0, LIST(BY_MODE, 2198), LIST(BY_MODE, 2198), 0, // vmovdqa vmovdqu
    [2420] = ROW(567), 0, // kmovw
    [2422] = ROW(568), 0, // kmovq
    [2424] = LIST(BY_LENGTH, 2420), LIST(BY_LENGTH, 2422), // kmovq kmovw
    [2426] = LIST(BY_WIDTH, 2424), LIST(BY_LENGTH, 2284), // kmovq kmovw
    [2428] = ROW(569), 0, // kmovb
    [2430] = ROW(570), 0, // kmovd
    [2432] = LIST(BY_LENGTH, 2428), LIST(BY_LENGTH, 2430), // kmovb kmovd
    [2434] = LIST(BY_WIDTH, 2432), LIST(BY_LENGTH, 2284), // kmovb kmovd
    [2436] = LIST(BY_MODE, 2426), LIST(BY_MODE, 2434), 0, 0, // kmovb kmovd kmovq kmovw
    [2440] = ROW(571), 0, // kmovw
    [2442] = ROW(572), 0, // kmovq
    [2444] = LIST(BY_LENGTH, 2440), LIST(BY_LENGTH, 2442), // kmovq kmovw
    [2446] = LIST(BY_WIDTH, 2444), 0, // kmovq kmovw
    [2448] = ROW(573), 0, // kmovb
    [2450] = ROW(574), 0, // kmovd
    [2452] = LIST(BY_LENGTH, 2448), LIST(BY_LENGTH, 2450), // kmovb kmovd
    [2454] = LIST(BY_WIDTH, 2452), 0, // kmovb kmovd
    [2456] = LIST(BY_MODE, 2446), LIST(BY_MODE, 2454), 0, 0, // kmovb kmovd kmovq kmovw
    [2460] = ROW(575), 0, // kmovb kmovd kmovq kmovw
    [2462] = LIST(BY_LENGTH, 2460), 0, // kmovb kmovw
    [2464] = 0, LIST(BY_WIDTH, 2462), // kmovb kmovw
    [2466] = 0, LIST(BY_LENGTH, 2460), // kmovd kmovq
    [2468] = LIST(BY_MODE, 2464), LIST(BY_MODE, 2464), 0, LIST(BY_MODE, 2466), // kmovb kmovd kmovq kmovw
    [2472] = ROW(576), 0, // kmovb kmovd kmovq kmovw
    [2474] = LIST(BY_LENGTH, 2472), 0, // kmovb kmovw
    [2476] = 0, LIST(BY_WIDTH, 2474), // kmovb kmovw
    [2478] = 0, LIST(BY_LENGTH, 2472), // kmovd kmovq
    [2480] = LIST(BY_MODE, 2476), LIST(BY_MODE, 2476), 0, LIST(BY_MODE, 2478), // kmovb kmovd kmovq kmovw
    [2484] = ROW(577), 0, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2486] = 0, LIST(BY_LENGTH, 2484), // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2488] = LIST(BY_MODE, 2486), LIST(BY_MODE, 2486), 0, 0, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2492] = ROW(455), 0, // vldmxcsr
    [2494] = ROW(456), 0, // vstmxcsr
    [2496] = 0, 0, LIST(BY_LENGTH, 2492), LIST(BY_LENGTH, 2494), 0, 0, 0, 0, // vldmxcsr vstmxcsr
    [2504] = LIST(BY_REG, 2496), 0, // vldmxcsr vstmxcsr
    [2506] = LIST(BY_MODE, 2504), 0, 0, 0, // vldmxcsr vstmxcsr
    [2510] = ROW(578), ROW(579), // vblendpd vblendps vcmppd vcmpps vdpps vgf2p8affineinvqb vgf2p8affineqb vmpsadbw and 6 more
    [2512] = LIST(BY_LENGTH, 2510), ROW(580), // vcmppd vcmpps vdpps vpclmulqdq
    [2514] = ROW(581), ROW(580), // vcmpss vroundss
    [2516] = ROW(582), ROW(580), // vcmpsd vroundsd
    [2518] = LIST(BY_MODE, 2512), LIST(BY_MODE, 2512), LIST(BY_MODE, 2514), LIST(BY_MODE, 2516), // vcmppd vcmpps vcmpsd vcmpss
    [2522] = ROW(583), 0, // vpinsrw
    [2524] = ROW(584), 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [2526] = LIST(BY_LENGTH, 2522), LIST(BY_LENGTH, 2524), // vpinsrw
    [2528] = 0, LIST(BY_MODE, 2526), 0, 0, // vpinsrw
    [2532] = ROW(509), 0, // vpextrw
    [2534] = 0, LIST(BY_LENGTH, 2532), // vpextrw
    [2536] = 0, LIST(BY_MODE, 2534), 0, 0, // vpextrw
    [2540] = LIST(BY_LENGTH, 2510), ROW(585), // vblendpd vblendps vmpsadbw vpalignr vpblendw vshufpd vshufps
    [2542] = LIST(BY_MODE, 2540), LIST(BY_MODE, 2540), 0, 0, // vshufpd vshufps
    [2546] = ROW(556), ROW(552), // vpslld vpsllq vpsllw vpsrad vpsraw vpsrld vpsrlq vpsrlw
    [2548] = 0, LIST(BY_MODE, 2546), 0, 0, // vpslld vpsllq vpsllw vpsrad vpsraw vpsrld vpsrlq vpsrlw
    [2552] = ROW(347), 0, // vmovq
    [2554] = LIST(BY_LENGTH, 990), LIST(BY_LENGTH, 2552), // vmovq
    [2556] = 0, LIST(BY_MODE, 2554), 0, 0, // vmovq
    [2560] = 0, LIST(BY_MODE, 1172), 0, 0, // vpmovmskb
    [2564] = LIST(BY_LENGTH, 2322), ROW(343), // vcvtdq2pd vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [2566] = 0, LIST(BY_MODE, 2300), LIST(BY_MODE, 2564), LIST(BY_MODE, 2300), // vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [2570] = 0, LIST(BY_MODE, 2258), 0, 0, // vmovntdq
    [2574] = LIST(BY_LENGTH, 2184), 0, // vlddqu vmovntdqa
    [2576] = 0, 0, 0, LIST(BY_MODE, 2574), // vlddqu
    [2580] = ROW(520), 0, // vmaskmovdqu
    [2582] = 0, LIST(BY_LENGTH, 2580), // vmaskmovdqu
    [2584] = 0, LIST(BY_MODE, 2582), 0, 0, // vmaskmovdqu
    [2588] = LIST(BY_LENGTH, 2230), 0, // vgf2p8mulb vmaskmovpd vmaskmovps vpermilpd vpermilps vpmaskmovd vpmaskmovq vpsravd
    [2590] = LIST(BY_WIDTH, 2588), LIST(BY_WIDTH, 2210), // vpermilpd vpermilps vpsravd
    [2592] = 0, LIST(BY_MODE, 2590), 0, 0, // vpermilpd vpermilps vpsravd
    [2596] = ROW(523), ROW(586), // vptest vtestpd vtestps
    [2598] = LIST(BY_LENGTH, 2596), 0, // vtestpd vtestps
    [2600] = ROW(524), 0, // vtestpd vtestps
    [2602] = LIST(BY_WIDTH, 2598), LIST(BY_WIDTH, 2600), // vtestpd vtestps
    [2604] = 0, LIST(BY_MODE, 2602), 0, 0, // vtestpd vtestps
    [2608] = LIST(BY_LENGTH, 2322), 0, // vcvtph2ps
    [2610] = ROW(397), 0, // vaesimc vcvtph2ps
    [2612] = LIST(BY_WIDTH, 2608), LIST(BY_WIDTH, 2610), // vcvtph2ps
    [2614] = 0, LIST(BY_MODE, 2612), 0, 0, // vcvtph2ps
    [2618] = 0, ROW(557), // vpermd vpermps
    [2620] = LIST(BY_LENGTH, 2618), 0, // vpermd vpermps
    [2622] = 0, ROW(552), // vpermd vpermps
    [2624] = LIST(BY_LENGTH, 2622), 0, // vpermd vpermps
    [2626] = LIST(BY_WIDTH, 2620), LIST(BY_WIDTH, 2624), // vpermd vpermps
    [2628] = 0, LIST(BY_MODE, 2626), 0, 0, // vpermd vpermps
    [2632] = LIST(BY_LENGTH, 2596), ROW(524), // vptest
    [2634] = 0, LIST(BY_MODE, 2632), 0, 0, // vptest
    [2638] = LIST(BY_WIDTH, 2338), LIST(BY_WIDTH, 2408), // vbroadcastss vpbroadcastd
    [2640] = 0, LIST(BY_MODE, 2638), 0, 0, // vbroadcastss vpbroadcastd
    [2644] = 0, ROW(345), // vbroadcastsd
    [2646] = LIST(BY_LENGTH, 2644), 0, // vbroadcastsd
    [2648] = 0, ROW(343), // vbroadcastsd
    [2650] = LIST(BY_LENGTH, 2648), 0, // vbroadcastsd
    [2652] = LIST(BY_WIDTH, 2646), LIST(BY_WIDTH, 2650), // vbroadcastsd
    [2654] = 0, LIST(BY_MODE, 2652), 0, 0, // vbroadcastsd
    [2658] = 0, ROW(342), // vbroadcastf128 vbroadcasti128
    [2660] = LIST(BY_LENGTH, 2658), 0, // vbroadcastf128 vbroadcasti128
    [2662] = LIST(BY_WIDTH, 2660), 0, // vbroadcastf128 vbroadcasti128
    [2664] = 0, LIST(BY_MODE, 2662), 0, 0, // vbroadcastf128 vbroadcasti128
    [2668] = 0, LIST(BY_MODE, 2186), 0, 0, // vpabsb vpabsd vpabsw
    [2672] = 0, LIST(BY_MODE, 2564), 0, 0, // vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [2676] = ROW(344), ROW(345), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2678] = LIST(BY_LENGTH, 2676), ROW(343), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2680] = 0, LIST(BY_MODE, 2678), 0, 0, // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2684] = ROW(525), ROW(344), // vpmovsxbq vpmovzxbq
    [2686] = LIST(BY_LENGTH, 2684), ROW(343), // vpmovsxbq vpmovzxbq
    [2688] = 0, LIST(BY_MODE, 2686), 0, 0, // vpmovsxbq vpmovzxbq
    [2692] = 0, LIST(BY_MODE, 2574), 0, 0, // vmovntdqa
    [2696] = LIST(BY_WIDTH, 2588), 0, // vmaskmovpd vmaskmovps
    [2698] = 0, LIST(BY_MODE, 2696), 0, 0, // vmaskmovpd vmaskmovps
    [2702] = ROW(587), ROW(588), // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [2704] = LIST(BY_LENGTH, 2702), 0, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [2706] = LIST(BY_WIDTH, 2704), 0, // vmaskmovpd vmaskmovps
    [2708] = 0, LIST(BY_MODE, 2706), 0, 0, // vmaskmovpd vmaskmovps
    [2712] = LIST(BY_LENGTH, 1794), LIST(BY_LENGTH, 2408), // vphminposuw
    [2714] = 0, LIST(BY_MODE, 2712), 0, 0, // vphminposuw
    [2718] = ROW(589), ROW(590), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 32 more
    [2720] = LIST(BY_LENGTH, 2718), 0, // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2722] = ROW(591), 0, // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2724] = LIST(BY_WIDTH, 2720), LIST(BY_WIDTH, 2722), // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2726] = 0, LIST(BY_MODE, 2724), 0, 0, // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2730] = LIST(BY_WIDTH, 2340), LIST(BY_WIDTH, 2408), // vpbroadcastq
    [2732] = 0, LIST(BY_MODE, 2730), 0, 0, // vpbroadcastq
    [2736] = ROW(592), 0, // vpbroadcastb
    [2738] = LIST(BY_WIDTH, 2736), LIST(BY_WIDTH, 2408), // vpbroadcastb
    [2740] = 0, LIST(BY_MODE, 2738), 0, 0, // vpbroadcastb
    [2744] = ROW(525), 0, // vpbroadcastw
    [2746] = LIST(BY_WIDTH, 2744), LIST(BY_WIDTH, 2408), // vpbroadcastw
    [2748] = 0, LIST(BY_MODE, 2746), 0, 0, // vpbroadcastw
    [2752] = 0, LIST(BY_MODE, 2588), 0, 0, // vpmaskmovd vpmaskmovq
    [2756] = 0, LIST(BY_MODE, 2704), 0, 0, // vpmaskmovd vpmaskmovq
    [2760] = ROW(593), ROW(594), // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2762] = LIST(BY_WIDTH, 2760), 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2764] = 0, LIST(BY_MODE, 2762), 0, 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2768] = LIST(BY_LENGTH, 2718), ROW(591), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [2770] = 0, LIST(BY_MODE, 2768), 0, 0, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [2774] = ROW(595), ROW(596), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2776] = LIST(BY_WIDTH, 2774), ROW(591), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2778] = 0, LIST(BY_MODE, 2776), 0, 0, // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2782] = ROW(562), 0, // vgf2p8mulb
    [2784] = LIST(BY_WIDTH, 2588), LIST(BY_WIDTH, 2782), // vgf2p8mulb
    [2786] = 0, LIST(BY_MODE, 2784), 0, 0, // vgf2p8mulb
    [2790] = LIST(BY_LENGTH, 1794), LIST(BY_LENGTH, 2610), // vaesimc
    [2792] = 0, LIST(BY_MODE, 2790), 0, 0, // vaesimc
    [2796] = 0, LIST(BY_MODE, 2316), 0, 0, // vaesdec vaesdeclast vaesenc vaesenclast
    [2800] = ROW(597), 0, // andn bzhi
    [2802] = ROW(598), 0, // andn bzhi
    [2804] = LIST(BY_LENGTH, 2800), LIST(BY_LENGTH, 2802), // andn bzhi
    [2806] = ROW(599), 0, // andn bzhi
    [2808] = LIST(BY_WIDTH, 2804), LIST(BY_LENGTH, 2806), // andn bzhi
    [2810] = LIST(BY_MODE, 2808), 0, 0, 0, // andn
    [2814] = ROW(600), 0, // blsi blsmsk blsr
    [2816] = ROW(601), 0, // blsi blsmsk blsr
    [2818] = LIST(BY_LENGTH, 2814), LIST(BY_LENGTH, 2816), // blsi blsmsk blsr
    [2820] = 0, LIST(BY_WIDTH, 2818), LIST(BY_WIDTH, 2818), LIST(BY_WIDTH, 2818), 0, 0, 0, 0, // blsi blsmsk blsr
    [2828] = ROW(602), 0, // blsi blsmsk blsr
    [2830] = 0, LIST(BY_LENGTH, 2828), LIST(BY_LENGTH, 2828), LIST(BY_LENGTH, 2828), 0, 0, 0, 0, // blsi blsmsk blsr
    [2838] = LIST(BY_REG, 2820), LIST(BY_REG, 2830), // blsi blsmsk blsr
    [2840] = LIST(BY_MODE, 2838), 0, 0, 0, // blsi blsmsk blsr
    [2844] = ROW(603), 0, // pdep pext sarx shlx shrx
    [2846] = ROW(604), 0, // pdep pext sarx shlx shrx
    [2848] = LIST(BY_LENGTH, 2844), LIST(BY_LENGTH, 2846), // pdep pext sarx shlx shrx
    [2850] = ROW(605), 0, // pdep pext sarx shlx shrx
    [2852] = LIST(BY_WIDTH, 2848), LIST(BY_LENGTH, 2850), // pdep pext sarx shlx shrx
    [2854] = LIST(BY_MODE, 2808), 0, LIST(BY_MODE, 2852), LIST(BY_MODE, 2852), // bzhi pdep pext
    [2858] = ROW(606), 0, // mulx
    [2860] = ROW(607), 0, // mulx
    [2862] = LIST(BY_LENGTH, 2858), LIST(BY_LENGTH, 2860), // mulx
    [2864] = ROW(608), 0, // mulx
    [2866] = LIST(BY_WIDTH, 2862), LIST(BY_LENGTH, 2864), // mulx
    [2868] = 0, 0, 0, LIST(BY_MODE, 2866), // mulx
    [2872] = ROW(609), 0, // bextr
    [2874] = ROW(610), 0, // bextr
    [2876] = LIST(BY_LENGTH, 2872), LIST(BY_LENGTH, 2874), // bextr
    [2878] = ROW(611), 0, // bextr
    [2880] = LIST(BY_WIDTH, 2876), LIST(BY_LENGTH, 2878), // bextr
    [2882] = LIST(BY_MODE, 2880), LIST(BY_MODE, 2852), LIST(BY_MODE, 2852), LIST(BY_MODE, 2852), // bextr sarx shlx shrx
    [2886] = 0, ROW(563), // vpermpd vpermq
    [2888] = 0, LIST(BY_LENGTH, 2886), // vpermpd vpermq
    [2890] = 0, ROW(404), // vpermpd vpermq
    [2892] = 0, LIST(BY_LENGTH, 2890), // vpermpd vpermq
    [2894] = LIST(BY_WIDTH, 2888), LIST(BY_WIDTH, 2892), // vpermpd vpermq
    [2896] = 0, LIST(BY_MODE, 2894), 0, 0, // vpermpd vpermq
    [2900] = LIST(BY_LENGTH, 2510), 0, // vpblendd
    [2902] = ROW(585), 0, // vinsertps vpblendd
    [2904] = LIST(BY_WIDTH, 2900), LIST(BY_WIDTH, 2902), // vpblendd
    [2906] = 0, LIST(BY_MODE, 2904), 0, 0, // vpblendd
    [2910] = LIST(BY_LENGTH, 2356), 0, // vpermilpd vpermilps
    [2912] = ROW(404), 0, // vpermilpd vpermilps
    [2914] = LIST(BY_WIDTH, 2910), LIST(BY_WIDTH, 2912), // vpermilpd vpermilps
    [2916] = 0, LIST(BY_MODE, 2914), 0, 0, // vpermilpd vpermilps
    [2920] = 0, ROW(579), // vperm2f128 vperm2i128
    [2922] = LIST(BY_LENGTH, 2920), 0, // vperm2f128 vperm2i128
    [2924] = 0, ROW(585), // vinsertf128 vinserti128 vperm2f128 vperm2i128
    [2926] = LIST(BY_LENGTH, 2924), 0, // vinsertf128 vinserti128 vperm2f128 vperm2i128
    [2928] = LIST(BY_WIDTH, 2922), LIST(BY_WIDTH, 2926), // vperm2f128 vperm2i128
    [2930] = 0, LIST(BY_MODE, 2928), 0, 0, // vperm2f128 vperm2i128
    [2934] = LIST(BY_LENGTH, 2356), ROW(534), // vroundpd vroundps
    [2936] = 0, LIST(BY_MODE, 2934), 0, 0, // vroundpd vroundps
    [2940] = 0, LIST(BY_MODE, 2514), 0, 0, // vroundss
    [2944] = 0, LIST(BY_MODE, 2516), 0, 0, // vroundsd
    [2948] = 0, LIST(BY_MODE, 2540), 0, 0, // vblendpd vblendps vmpsadbw vpalignr vpblendw
    [2952] = ROW(537), 0, // vpextrb
    [2954] = ROW(538), 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [2956] = LIST(BY_LENGTH, 2952), LIST(BY_LENGTH, 2954), // vpextrb
    [2958] = 0, LIST(BY_MODE, 2956), 0, 0, // vpextrb
    [2962] = ROW(539), 0, // vpextrw
    [2964] = LIST(BY_LENGTH, 2962), LIST(BY_LENGTH, 2954), // vpextrw
    [2966] = 0, LIST(BY_MODE, 2964), 0, 0, // vpextrw
    [2970] = ROW(540), 0, // vextractps vpextrd
    [2972] = ROW(541), 0, // vpextrq
    [2974] = LIST(BY_LENGTH, 2970), LIST(BY_LENGTH, 2972), // vpextrd vpextrq
    [2976] = LIST(BY_WIDTH, 2974), LIST(BY_LENGTH, 2954), // vpextrd vpextrq
    [2978] = 0, LIST(BY_MODE, 2976), 0, 0, // vpextrd vpextrq
    [2982] = LIST(BY_LENGTH, 2970), LIST(BY_LENGTH, 2954), // vextractps
    [2984] = 0, LIST(BY_MODE, 2982), 0, 0, // vextractps
    [2988] = 0, ROW(578), // vinsertf128 vinserti128
    [2990] = LIST(BY_LENGTH, 2988), 0, // vinsertf128 vinserti128
    [2992] = LIST(BY_WIDTH, 2990), LIST(BY_WIDTH, 2926), // vinsertf128 vinserti128
    [2994] = 0, LIST(BY_MODE, 2992), 0, 0, // vinsertf128 vinserti128
    [2998] = 0, ROW(612), // vextractf128 vextracti128
    [3000] = LIST(BY_LENGTH, 2998), 0, // vextractf128 vextracti128
    [3002] = 0, ROW(613), // vextractf128 vextracti128
    [3004] = LIST(BY_LENGTH, 3002), 0, // vextractf128 vextracti128
    [3006] = LIST(BY_WIDTH, 3000), LIST(BY_WIDTH, 3004), // vextractf128 vextracti128
    [3008] = 0, LIST(BY_MODE, 3006), 0, 0, // vextractf128 vextracti128
    [3012] = ROW(541), ROW(612), // vcvtps2ph
    [3014] = LIST(BY_LENGTH, 3012), 0, // vcvtps2ph
    [3016] = ROW(614), 0, // vcvtps2ph
    [3018] = LIST(BY_WIDTH, 3014), LIST(BY_WIDTH, 3016), // vcvtps2ph
    [3020] = 0, LIST(BY_MODE, 3018), 0, 0, // vcvtps2ph
    [3024] = ROW(615), 0, // vpinsrb
    [3026] = LIST(BY_LENGTH, 3024), LIST(BY_LENGTH, 2524), // vpinsrb
    [3028] = 0, LIST(BY_MODE, 3026), 0, 0, // vpinsrb
    [3032] = ROW(581), 0, // vinsertps vpinsrd
    [3034] = LIST(BY_LENGTH, 3032), LIST(BY_LENGTH, 2902), // vinsertps
    [3036] = 0, LIST(BY_MODE, 3034), 0, 0, // vinsertps
    [3040] = ROW(582), 0, // vpinsrq
    [3042] = LIST(BY_LENGTH, 3032), LIST(BY_LENGTH, 3040), // vpinsrd vpinsrq
    [3044] = LIST(BY_WIDTH, 3042), LIST(BY_LENGTH, 2524), // vpinsrd vpinsrq
    [3046] = 0, LIST(BY_MODE, 3044), 0, 0, // vpinsrd vpinsrq
    [3050] = ROW(616), 0, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [3052] = 0, LIST(BY_LENGTH, 3050), // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [3054] = 0, LIST(BY_MODE, 3052), 0, 0, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [3058] = 0, LIST(BY_MODE, 2512), 0, 0, // vdpps vpclmulqdq
    [3062] = ROW(578), 0, // vdppd
    [3064] = ROW(580), 0, // vdppd
    [3066] = LIST(BY_LENGTH, 3062), LIST(BY_LENGTH, 3064), // vdppd
    [3068] = 0, LIST(BY_MODE, 3066), 0, 0, // vdppd
    [3072] = ROW(617), ROW(618), // vblendvpd vblendvps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 7 more
    [3074] = LIST(BY_LENGTH, 3072), 0, // vblendvpd vblendvps vpblendvb
    [3076] = ROW(619), 0, // vblendvpd vblendvps vpblendvb
    [3078] = LIST(BY_WIDTH, 3074), LIST(BY_WIDTH, 3076), // vblendvpd vblendvps vpblendvb
    [3080] = 0, LIST(BY_MODE, 3078), 0, 0, // vblendvpd vblendvps vpblendvb
    [3084] = LIST(BY_LENGTH, 3072), ROW(620), // vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps vfmsubpd vfmsubps and 4 more
    [3086] = 0, LIST(BY_MODE, 3084), 0, 0, // vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps vfmsubpd vfmsubps and 4 more
    [3090] = ROW(543), 0, // vpcmpestrm
    [3092] = ROW(544), 0, // vpcmpestrm
    [3094] = LIST(BY_LENGTH, 3090), LIST(BY_LENGTH, 3092), // vpcmpestrm
    [3096] = 0, LIST(BY_MODE, 3094), 0, 0, // vpcmpestrm
    [3100] = ROW(545), 0, // vpcmpestri
    [3102] = ROW(546), 0, // vpcmpestri
    [3104] = LIST(BY_LENGTH, 3100), LIST(BY_LENGTH, 3102), // vpcmpestri
    [3106] = 0, LIST(BY_MODE, 3104), 0, 0, // vpcmpestri
    [3110] = ROW(547), 0, // vpcmpistrm
    [3112] = ROW(548), 0, // vpcmpistrm
    [3114] = LIST(BY_LENGTH, 3110), LIST(BY_LENGTH, 3112), // vpcmpistrm
    [3116] = 0, LIST(BY_MODE, 3114), 0, 0, // vpcmpistrm
    [3120] = ROW(549), 0, // vpcmpistri
    [3122] = ROW(550), 0, // vpcmpistri
    [3124] = LIST(BY_LENGTH, 3120), LIST(BY_LENGTH, 3122), // vpcmpistri
    [3126] = 0, LIST(BY_MODE, 3124), 0, 0, // vpcmpistri
    [3130] = ROW(621), ROW(620), // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [3132] = 0, LIST(BY_MODE, 3130), 0, 0, // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [3136] = ROW(622), ROW(620), // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [3138] = 0, LIST(BY_MODE, 3136), 0, 0, // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [3142] = 0, LIST(BY_LENGTH, 2510), // vgf2p8affineinvqb vgf2p8affineqb
    [3144] = 0, ROW(580), // vgf2p8affineinvqb vgf2p8affineqb
    [3146] = LIST(BY_WIDTH, 3142), LIST(BY_WIDTH, 3144), // vgf2p8affineinvqb vgf2p8affineqb
    [3148] = 0, LIST(BY_MODE, 3146), 0, 0, // vgf2p8affineinvqb vgf2p8affineqb
    [3152] = ROW(402), 0, // vaeskeygenassist
    [3154] = ROW(534), 0, // vaeskeygenassist
    [3156] = LIST(BY_LENGTH, 3152), LIST(BY_LENGTH, 3154), // vaeskeygenassist
    [3158] = 0, LIST(BY_MODE, 3156), 0, 0, // vaeskeygenassist
    [3162] = ROW(623), 0, // rorx
    [3164] = ROW(624), 0, // rorx
    [3166] = LIST(BY_LENGTH, 3162), LIST(BY_LENGTH, 3164), // rorx
    [3168] = ROW(625), 0, // rorx
    [3170] = LIST(BY_WIDTH, 3166), LIST(BY_LENGTH, 3168), // rorx
    [3172] = 0, 0, 0, LIST(BY_MODE, 3170), // rorx
    [3176] = ROW(626), ROW(627), ROW(628), 0, // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 61 more
    [3180] = LIST(BY_LENGTH, 3176), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 9 more
    [3182] = LIST(BY_BROADCAST, 3180), 0, // vmovaps vmovntdqa vmovshdup vmovsldup vmovups
    [3184] = ROW(629), ROW(629), ROW(629), 0, // vbroadcasti32x2 vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph and 103 more
    [3188] = LIST(BY_LENGTH, 3184), 0, // vbroadcasti32x2 vbroadcastss vcvtneps2bf16 vexpandpd vexpandps vmovapd vmovaps vmovddup and 48 more
    [3190] = LIST(BY_BROADCAST, 3188), 0, // vbroadcastss vcvtneps2bf16 vmovaps vmovshdup vmovsldup vmovups vpabsd vpbroadcastb and 6 more
    [3192] = LIST(BY_WIDTH, 3182), LIST(BY_WIDTH, 3190), // vmovaps vmovshdup vmovsldup vmovups
    [3194] = 0, LIST(BY_BROADCAST, 3180), // vmovapd vmovupd
    [3196] = 0, LIST(BY_BROADCAST, 3188), // vmovapd vmovddup vmovupd vpabsq
    [3198] = LIST(BY_WIDTH, 3194), LIST(BY_WIDTH, 3196), // vmovapd vmovupd
    [3200] = ROW(630), ROW(630), ROW(630), 0, // vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtps2dq vcvtps2pd vcvtps2phx and 20 more
    [3204] = LIST(BY_LENGTH, 3200), 0, // vbroadcastss vmovss vpbroadcastd
    [3206] = LIST(BY_BROADCAST, 3204), 0, // vbroadcastss vmovss vpbroadcastd
    [3208] = ROW(631), ROW(631), ROW(631), 0, // vaddpd vaddph vaddps vaddsd vaddsh vaddss vaesdec vaesdeclast and 180 more
    [3212] = LIST(BY_LENGTH, 3208), 0, // vaesdec vaesdeclast vaesenc vaesenclast vandnpd vandnps vandpd vandps and 118 more
    [3214] = LIST(BY_BROADCAST, 3212), 0, // vandnps vandps vcvtne2ps2bf16 vgf2p8mulb vmovsh vmovss vorps vpackssdw and 13 more
    [3216] = LIST(BY_WIDTH, 3206), LIST(BY_WIDTH, 3214), // vmovss
    [3218] = ROW(632), ROW(632), ROW(632), 0, // vbroadcasti32x2 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq vcvtpd2uqq vcvtqq2pd and 19 more
    [3222] = LIST(BY_LENGTH, 3218), 0, // vbroadcasti32x2 vmovsd vpbroadcastq
    [3224] = 0, LIST(BY_BROADCAST, 3222), // vmovsd
    [3226] = 0, LIST(BY_BROADCAST, 3212), // vandnpd vandpd vmovsd vorpd vpaddq vpermilpd vpmuldq vpmultishiftqb and 12 more
    [3228] = LIST(BY_WIDTH, 3224), LIST(BY_WIDTH, 3226), // vmovsd
    [3230] = LIST(BY_MODE, 3192), LIST(BY_MODE, 3198), LIST(BY_MODE, 3216), LIST(BY_MODE, 3228), // vmovsd vmovss vmovupd vmovups
    [3234] = ROW(633), ROW(634), ROW(635), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [3238] = LIST(BY_LENGTH, 3234), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [3240] = LIST(BY_BROADCAST, 3238), 0, // vmovaps vmovntdq vmovntps vmovups
    [3242] = ROW(636), ROW(636), ROW(636), 0, // vcompresspd vcompressps vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 and 26 more
    [3246] = LIST(BY_LENGTH, 3242), 0, // vcompresspd vcompressps vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 and 26 more
    [3248] = LIST(BY_BROADCAST, 3246), 0, // vmovaps vmovups vpmovdb vpmovdw vpmovqb vpmovqd vpmovqw vpmovsdb and 12 more
    [3250] = LIST(BY_WIDTH, 3240), LIST(BY_WIDTH, 3248), // vmovaps vmovups
    [3252] = 0, LIST(BY_BROADCAST, 3238), // vmovapd vmovntpd vmovupd
    [3254] = 0, LIST(BY_BROADCAST, 3246), // vmovapd vmovupd
    [3256] = LIST(BY_WIDTH, 3252), LIST(BY_WIDTH, 3254), // vmovapd vmovupd
    [3258] = ROW(637), ROW(637), ROW(637), 0, // vmovss
    [3262] = LIST(BY_LENGTH, 3258), 0, // vmovss
    [3264] = LIST(BY_BROADCAST, 3262), 0, // vmovss
    [3266] = ROW(638), ROW(638), ROW(638), 0, // vmovsd vmovsh vmovss
    [3270] = LIST(BY_LENGTH, 3266), 0, // vmovsd vmovsh vmovss
    [3272] = LIST(BY_BROADCAST, 3270), 0, // vmovsh vmovss
    [3274] = LIST(BY_WIDTH, 3264), LIST(BY_WIDTH, 3272), // vmovss
    [3276] = ROW(639), ROW(639), ROW(639), 0, // vmovsd
    [3280] = LIST(BY_LENGTH, 3276), 0, // vmovsd
    [3282] = 0, LIST(BY_BROADCAST, 3280), // vmovsd
    [3284] = 0, LIST(BY_BROADCAST, 3270), // vmovsd
    [3286] = LIST(BY_WIDTH, 3282), LIST(BY_WIDTH, 3284), // vmovsd
    [3288] = LIST(BY_MODE, 3250), LIST(BY_MODE, 3256), LIST(BY_MODE, 3274), LIST(BY_MODE, 3286), // vmovsd vmovss vmovupd vmovups
    [3292] = ROW(640), 0, 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3296] = LIST(BY_LENGTH, 3292), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3298] = LIST(BY_BROADCAST, 3296), 0, // vmovhps vmovlps
    [3300] = ROW(631), 0, 0, 0, // vmovhlps vmovlhps
    [3304] = LIST(BY_LENGTH, 3300), 0, // vmovhlps vmovlhps
    [3306] = LIST(BY_BROADCAST, 3304), 0, // vmovhlps vmovlhps
    [3308] = LIST(BY_WIDTH, 3298), LIST(BY_WIDTH, 3306), // vmovhlps vmovhps vmovlhps vmovlps
    [3310] = 0, LIST(BY_BROADCAST, 3296), // vmovhpd vmovlpd
    [3312] = LIST(BY_WIDTH, 3310), 0, // vmovhpd vmovlpd
    [3314] = ROW(632), ROW(627), ROW(628), 0, // vmovddup
    [3318] = LIST(BY_LENGTH, 3314), 0, // vmovddup
    [3320] = 0, LIST(BY_BROADCAST, 3318), // vmovddup
    [3322] = LIST(BY_WIDTH, 3320), LIST(BY_WIDTH, 3196), // vmovddup
    [3324] = LIST(BY_MODE, 3308), LIST(BY_MODE, 3312), LIST(BY_MODE, 3192), LIST(BY_MODE, 3322), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [3328] = ROW(639), 0, 0, 0, // vmovhpd vmovhps vmovlpd vmovlps vmovq
    [3332] = LIST(BY_LENGTH, 3328), 0, // vmovhpd vmovhps vmovlpd vmovlps vmovq
    [3334] = LIST(BY_BROADCAST, 3332), 0, // vmovhps vmovlps
    [3336] = LIST(BY_WIDTH, 3334), 0, // vmovhps vmovlps
    [3338] = 0, LIST(BY_BROADCAST, 3332), // vmovhpd vmovlpd vmovq
    [3340] = LIST(BY_WIDTH, 3338), 0, // vmovhpd vmovlpd
    [3342] = LIST(BY_MODE, 3336), LIST(BY_MODE, 3340), 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3346] = ROW(641), ROW(642), ROW(643), 0, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 123 more
    [3350] = ROW(644), ROW(644), ROW(644), 0, // vaddps vaddss vandnps vandps vblendmps vcvtne2ps2bf16 vcvtsi2sd vcvtsi2sh and 54 more
    [3354] = LIST(BY_LENGTH, 3346), LIST(BY_LENGTH, 3350), // vaddps vandnps vandps vblendmps vcvtne2ps2bf16 vdivps vfcmulcph vfmulcph and 31 more
    [3356] = LIST(BY_BROADCAST, 3354), 0, // vaddps vandnps vandps vcvtne2ps2bf16 vdivps vfcmulcph vfmulcph vmaxps and 14 more
    [3358] = LIST(BY_WIDTH, 3356), LIST(BY_WIDTH, 3214), // vandnps vandps vcvtne2ps2bf16 vorps vpackssdw vpackusdw vpaddd vpermilps and 6 more
    [3360] = ROW(640), ROW(640), ROW(640), 0, // vaddpd vaddsd vandnpd vandpd vblendmpd vcvtsd2sh vcvtsd2ss vcvtsi2sd and 50 more
    [3364] = LIST(BY_LENGTH, 3346), LIST(BY_LENGTH, 3360), // vaddpd vandnpd vandpd vblendmpd vdivpd vmaxpd vminpd vmulpd and 29 more
    [3366] = 0, LIST(BY_BROADCAST, 3364), // vaddpd vandnpd vandpd vdivpd vmaxpd vminpd vmulpd vorpd and 12 more
    [3368] = LIST(BY_WIDTH, 3366), LIST(BY_WIDTH, 3226), // vandnpd vandpd vorpd vpaddq vpermilpd vpmuldq vpmultishiftqb vpmuludq and 6 more
    [3370] = LIST(BY_MODE, 3358), LIST(BY_MODE, 3368), 0, 0, // vandnpd vandnps vandpd vandps vorpd vorps vunpckhpd vunpckhps and 4 more
    [3374] = LIST(BY_MODE, 3308), LIST(BY_MODE, 3312), LIST(BY_MODE, 3192), 0, // vmovhpd vmovhps vmovlhps vmovshdup
    [3378] = LIST(BY_MODE, 3192), LIST(BY_MODE, 3198), 0, 0, // vmovapd vmovaps
    [3382] = LIST(BY_MODE, 3250), LIST(BY_MODE, 3256), 0, 0, // vmovapd vmovaps
    [3386] = LIST(BY_LENGTH, 3350), 0, // vaddss vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtss2sd vcvtss2sh vcvtusi2sd vcvtusi2sh and 15 more
    [3388] = LIST(BY_LENGTH, 3360), 0, // vaddsd vcvtsd2sh vcvtsd2ss vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh and 13 more
    [3390] = LIST(BY_BROADCAST, 3386), LIST(BY_BROADCAST, 3388), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss vgetexpsd vgetexpss and 10 more
    [3392] = ROW(645), ROW(645), ROW(645), 0, // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3396] = LIST(BY_LENGTH, 3392), ROW(645), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3398] = LIST(BY_WIDTH, 3390), LIST(BY_BROADCAST, 3396), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3400] = 0, 0, LIST(BY_MODE, 3398), LIST(BY_MODE, 3398), // vcvtsi2sd vcvtsi2ss
    [3404] = LIST(BY_WIDTH, 3240), 0, // vmovntdq vmovntps
    [3406] = LIST(BY_WIDTH, 3252), 0, // vmovntpd
    [3408] = LIST(BY_MODE, 3404), LIST(BY_MODE, 3406), 0, 0, // vmovntpd vmovntps
    [3412] = ROW(646), ROW(646), ROW(646), 0, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3416] = LIST(BY_LENGTH, 3412), 0, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3418] = ROW(647), ROW(647), ROW(647), 0, // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [3422] = LIST(BY_LENGTH, 3418), ROW(647), // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [3424] = LIST(BY_BROADCAST, 3416), LIST(BY_BROADCAST, 3422), // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3426] = ROW(648), ROW(648), ROW(648), 0, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3430] = LIST(BY_LENGTH, 3426), 0, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3432] = LIST(BY_BROADCAST, 3430), LIST(BY_BROADCAST, 3422), // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3434] = 0, 0, LIST(BY_MODE, 3424), LIST(BY_MODE, 3432), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [3438] = ROW(649), ROW(649), ROW(649), 0, // vcomiss vucomiss
    [3442] = LIST(BY_LENGTH, 3438), 0, // vcomiss vucomiss
    [3444] = LIST(BY_BROADCAST, 3442), 0, // vcomiss vucomiss
    [3446] = ROW(650), ROW(650), ROW(650), 0, // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [3450] = LIST(BY_LENGTH, 3446), ROW(650), // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [3452] = LIST(BY_BROADCAST, 3450), 0, // vcomish vcomiss vucomish vucomiss
    [3454] = LIST(BY_WIDTH, 3444), LIST(BY_WIDTH, 3452), // vcomiss vucomiss
    [3456] = ROW(651), ROW(651), ROW(651), 0, // vcomisd vucomisd
    [3460] = LIST(BY_LENGTH, 3456), 0, // vcomisd vucomisd
    [3462] = 0, LIST(BY_BROADCAST, 3460), // vcomisd vucomisd
    [3464] = 0, LIST(BY_BROADCAST, 3450), // vcomisd vucomisd
    [3466] = LIST(BY_WIDTH, 3462), LIST(BY_WIDTH, 3464), // vcomisd vucomisd
    [3468] = LIST(BY_MODE, 3454), LIST(BY_MODE, 3466), 0, 0, // vcomisd vcomiss vucomisd vucomiss
    [3472] = LIST(BY_LENGTH, 3176), LIST(BY_LENGTH, 3200), // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtps2dq vcvtps2phx vcvtps2udq vcvttps2dq vcvttps2udq and 10 more
    [3474] = LIST(BY_BROADCAST, 3472), 0, // vcvtneps2bf16 vcvtps2dq vcvtps2phx vcvttps2dq vpabsd vsqrtps
    [3476] = LIST(BY_LENGTH, 3184), ROW(629), // vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 47 more
    [3478] = LIST(BY_BROADCAST, 3476), 0, // vcvtph2dq vcvtph2pd vcvtph2ps vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw and 16 more
    [3480] = LIST(BY_WIDTH, 3474), LIST(BY_WIDTH, 3478), // vcvtps2dq vcvtps2phx vcvttps2dq vsqrtps
    [3482] = LIST(BY_LENGTH, 3176), LIST(BY_LENGTH, 3218), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq vcvtpd2uqq vcvtqq2pd vcvtqq2ph and 16 more
    [3484] = 0, LIST(BY_BROADCAST, 3482), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vpabsq vsqrtpd
    [3486] = 0, LIST(BY_BROADCAST, 3476), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vsqrtpd
    [3488] = LIST(BY_WIDTH, 3484), LIST(BY_WIDTH, 3486), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vsqrtpd
    [3490] = LIST(BY_BROADCAST, 3386), 0, // vaddss vcvtss2sd vcvtss2sh vdivss vfcmulcsh vfmulcsh vmaxss vminss and 3 more
    [3492] = LIST(BY_LENGTH, 3208), ROW(631), // vaddpd vaddph vaddps vaddsd vaddsh vaddss vcvtsd2sh vcvtsd2ss and 54 more
    [3494] = LIST(BY_BROADCAST, 3492), 0, // vaddph vaddps vaddsh vaddss vcvtsh2sd vcvtsh2ss vcvtss2sd vcvtss2sh and 29 more
    [3496] = LIST(BY_WIDTH, 3490), LIST(BY_WIDTH, 3494), // vaddss vcvtss2sd vcvtss2sh vdivss vfcmulcsh vfmulcsh vmaxss vminss and 3 more
    [3498] = 0, LIST(BY_BROADCAST, 3388), // vaddsd vcvtsd2sh vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd and 1 more
    [3500] = 0, LIST(BY_BROADCAST, 3492), // vaddpd vaddsd vcvtsd2sh vcvtsd2ss vdivpd vdivsd vmaxpd vmaxsd and 7 more
    [3502] = LIST(BY_WIDTH, 3498), LIST(BY_WIDTH, 3500), // vaddsd vcvtsd2sh vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd and 1 more
    [3504] = LIST(BY_MODE, 3480), LIST(BY_MODE, 3488), LIST(BY_MODE, 3496), LIST(BY_MODE, 3502), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [3508] = LIST(BY_WIDTH, 3356), LIST(BY_WIDTH, 3494), // vaddps vdivps vfcmulcph vfmulcph vmaxps vminps vmulps vsubps
    [3510] = LIST(BY_WIDTH, 3366), LIST(BY_WIDTH, 3500), // vaddpd vdivpd vmaxpd vminpd vmulpd vsubpd
    [3512] = LIST(BY_MODE, 3508), LIST(BY_MODE, 3510), LIST(BY_MODE, 3496), LIST(BY_MODE, 3502), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [3516] = ROW(632), ROW(626), ROW(627), 0, // vcvtdq2pd vcvtph2dq vcvtph2ps vcvtph2psx vcvtph2udq vcvtps2pd vcvtps2qq vcvtps2uqq and 11 more
    [3520] = LIST(BY_LENGTH, 3516), LIST(BY_LENGTH, 3200), // vcvtdq2pd vcvtps2pd vcvtps2qq vcvtps2uqq vcvttps2qq vcvttps2uqq vcvtudq2pd
    [3522] = LIST(BY_BROADCAST, 3520), 0, // vcvtps2pd
    [3524] = LIST(BY_WIDTH, 3522), LIST(BY_WIDTH, 3478), // vcvtps2pd
    [3526] = LIST(BY_MODE, 3524), LIST(BY_MODE, 3488), LIST(BY_MODE, 3496), LIST(BY_MODE, 3502), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [3530] = LIST(BY_BROADCAST, 3472), LIST(BY_BROADCAST, 3482), // vcvtdq2ph vcvtdq2ps vcvtpd2udq vcvtps2udq vcvtqq2ph vcvtqq2ps vcvttpd2udq vcvttps2udq and 16 more
    [3532] = LIST(BY_WIDTH, 3530), LIST(BY_BROADCAST, 3476), // vcvtdq2ph vcvtdq2ps vcvtpd2udq vcvtps2udq vcvtqq2ph vcvtqq2ps vcvttpd2udq vcvttps2udq and 6 more
    [3534] = LIST(BY_MODE, 3532), LIST(BY_MODE, 3480), LIST(BY_MODE, 3480), 0, // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [3538] = LIST(BY_LENGTH, 3346), 0, // vaesdec vaesdeclast vaesenc vaesenclast vgf2p8mulb vpacksswb vpackuswb vpaddb and 40 more
    [3540] = LIST(BY_BROADCAST, 3538), LIST(BY_BROADCAST, 3212), // vaesdec vaesdeclast vaesenc vaesenclast vpacksswb vpackuswb vpaddb vpaddsb and 36 more
    [3542] = 0, LIST(BY_MODE, 3540), 0, 0, // vaesdec vaesdeclast vaesenc vaesenclast vpacksswb vpackuswb vpaddb vpaddsb and 34 more
    [3546] = 0, LIST(BY_MODE, 3358), 0, 0, // vpackssdw vpackusdw vpaddd vpermilps vpsubd vpunpckhdq vpunpckldq
    [3550] = ROW(652), ROW(653), ROW(654), 0, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [3554] = LIST(BY_LENGTH, 3550), 0, // vpcmpeqb vpcmpeqw vpcmpgtb vpcmpgtw vpshufbitqmb vptestmb vptestmw vptestnmb and 1 more
    [3556] = ROW(655), ROW(655), ROW(655), 0, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [3560] = LIST(BY_LENGTH, 3556), 0, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [3562] = LIST(BY_BROADCAST, 3554), LIST(BY_BROADCAST, 3560), // vpcmpeqb vpcmpeqw vpcmpgtb vpcmpgtw vptestmb vptestmw vptestnmb vptestnmw
    [3564] = 0, LIST(BY_MODE, 3562), 0, 0, // vpcmpeqb vpcmpeqw vpcmpgtb vpcmpgtw
    [3568] = ROW(656), ROW(656), ROW(656), 0, // vp2intersectd vpcmpeqd vpcmpgtd vptestmd vptestnmd
    [3572] = LIST(BY_LENGTH, 3550), LIST(BY_LENGTH, 3568), // vp2intersectd vpcmpeqd vpcmpgtd vptestmd vptestnmd
    [3574] = LIST(BY_BROADCAST, 3572), 0, // vpcmpeqd vpcmpgtd
    [3576] = LIST(BY_BROADCAST, 3560), 0, // vpcmpeqd vpcmpgtd vpshufbitqmb
    [3578] = LIST(BY_WIDTH, 3574), LIST(BY_WIDTH, 3576), // vpcmpeqd vpcmpgtd
    [3580] = 0, LIST(BY_MODE, 3578), 0, 0, // vpcmpeqd vpcmpgtd
    [3584] = 0, LIST(BY_MODE, 3368), 0, 0, // vpaddq vpermilpd vpmultishiftqb vpmuludq vpsubq vpunpckhqdq vpunpcklqdq
    [3588] = ROW(630), 0, 0, 0, // vmovd
    [3592] = LIST(BY_LENGTH, 3588), 0, // vmovd
    [3594] = ROW(632), 0, 0, 0, // vmovq
    [3598] = LIST(BY_LENGTH, 3594), 0, // vmovq
    [3600] = LIST(BY_BROADCAST, 3592), LIST(BY_BROADCAST, 3598), // vmovd vmovq
    [3602] = ROW(657), 0, 0, 0, // vmovd vmovq vmovw
    [3606] = LIST(BY_LENGTH, 3602), 0, // vmovd vmovq vmovw
    [3608] = LIST(BY_WIDTH, 3600), LIST(BY_BROADCAST, 3606), // vmovd vmovq
    [3610] = 0, LIST(BY_MODE, 3608), 0, 0, // vmovd vmovq
    [3614] = LIST(BY_BROADCAST, 3180), LIST(BY_BROADCAST, 3188), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 vpabsb vpabsw and 2 more
    [3616] = 0, LIST(BY_MODE, 3614), LIST(BY_MODE, 3614), LIST(BY_MODE, 3614), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3620] = ROW(658), ROW(659), ROW(660), 0, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpshufd vpshufhw vpshuflw and 6 more
    [3624] = ROW(661), ROW(661), ROW(661), 0, // vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [3628] = LIST(BY_LENGTH, 3620), LIST(BY_LENGTH, 3624), // vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [3630] = LIST(BY_BROADCAST, 3628), 0, // vpermilps vpshufd vrndscaleps
    [3632] = ROW(662), ROW(662), ROW(662), 0, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpshufd vpshufhw vpshuflw and 6 more
    [3636] = LIST(BY_LENGTH, 3632), 0, // vpermilpd vpermilps vpshufd vpshufhw vpshuflw
    [3638] = LIST(BY_BROADCAST, 3636), 0, // vpermilps vpshufd
    [3640] = LIST(BY_WIDTH, 3630), LIST(BY_WIDTH, 3638), // vpermilps vpshufd
    [3642] = LIST(BY_LENGTH, 3620), 0, // vpshufhw vpshuflw
    [3644] = LIST(BY_BROADCAST, 3642), LIST(BY_BROADCAST, 3636), // vpshufhw vpshuflw
    [3646] = 0, LIST(BY_MODE, 3640), LIST(BY_MODE, 3644), LIST(BY_MODE, 3644), // vpshufd vpshufhw vpshuflw
    [3650] = ROW(663), ROW(664), ROW(665), 0, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [3654] = LIST(BY_LENGTH, 3650), 0, // vpslldq vpsllw vpsraw vpsrldq vpsrlw
    [3656] = 0, 0, LIST(BY_BROADCAST, 3654), 0, LIST(BY_BROADCAST, 3654), 0, LIST(BY_BROADCAST, 3654), 0, // vpsllw vpsraw vpsrlw
    [3664] = ROW(666), ROW(666), ROW(666), 0, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [3668] = LIST(BY_LENGTH, 3664), 0, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [3670] = 0, 0, LIST(BY_BROADCAST, 3668), 0, LIST(BY_BROADCAST, 3668), 0, LIST(BY_BROADCAST, 3668), 0, // vpsllw vpsraw vpsrlw
    [3678] = LIST(BY_REG, 3656), LIST(BY_REG, 3670), // vpsllw vpsraw vpsrlw
    [3680] = 0, LIST(BY_MODE, 3678), 0, 0, // vpsllw vpsraw vpsrlw
    [3684] = ROW(667), ROW(667), ROW(667), 0, // vprold vprord vpslld vpsrad vpsrld
    [3688] = LIST(BY_LENGTH, 3650), LIST(BY_LENGTH, 3684), // vprold vprord vpslld vpsrad vpsrld
    [3690] = ROW(668), ROW(668), ROW(668), 0, // vprolq vprorq vpsllq vpsraq vpsrlq
    [3694] = LIST(BY_LENGTH, 3650), LIST(BY_LENGTH, 3690), // vprolq vprorq vpsllq vpsraq vpsrlq
    [3696] = LIST(BY_BROADCAST, 3688), LIST(BY_BROADCAST, 3694), // vprold vprolq vprord vprorq vpsrad vpsraq
    [3698] = LIST(BY_BROADCAST, 3688), 0, // vpslld vpsrld
    [3700] = LIST(BY_WIDTH, 3696), LIST(BY_WIDTH, 3696), LIST(BY_WIDTH, 3698), 0, LIST(BY_WIDTH, 3696), 0, LIST(BY_WIDTH, 3698), 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3708] = LIST(BY_BROADCAST, 3668), 0, // vpslld vpsrld
    [3710] = LIST(BY_BROADCAST, 3668), LIST(BY_BROADCAST, 3668), LIST(BY_WIDTH, 3708), 0, LIST(BY_BROADCAST, 3668), 0, LIST(BY_WIDTH, 3708), 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3718] = LIST(BY_REG, 3700), LIST(BY_REG, 3710), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3720] = 0, LIST(BY_MODE, 3718), 0, 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3724] = 0, LIST(BY_BROADCAST, 3694), // vpsllq vpsrlq
    [3726] = 0, 0, LIST(BY_WIDTH, 3724), LIST(BY_BROADCAST, 3654), 0, 0, LIST(BY_WIDTH, 3724), LIST(BY_BROADCAST, 3654), // vpslldq vpsllq vpsrldq vpsrlq
    [3734] = 0, LIST(BY_BROADCAST, 3668), // vpsllq vpsrlq
    [3736] = 0, 0, LIST(BY_WIDTH, 3734), LIST(BY_BROADCAST, 3668), 0, 0, LIST(BY_WIDTH, 3734), LIST(BY_BROADCAST, 3668), // vpslldq vpsllq vpsrldq vpsrlq
    [3744] = LIST(BY_REG, 3726), LIST(BY_REG, 3736), // vpslldq vpsllq vpsrldq vpsrlq
    [3746] = 0, LIST(BY_MODE, 3744), 0, 0, // vpslldq vpsllq vpsrldq vpsrlq
    [3750] = LIST(BY_BROADCAST, 3520), LIST(BY_BROADCAST, 3482), // vcvtdq2pd vcvtpd2qq vcvtpd2uqq vcvtps2qq vcvtps2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq and 4 more
    [3752] = LIST(BY_WIDTH, 3750), LIST(BY_BROADCAST, 3476), // vcvtdq2pd vcvtpd2qq vcvtpd2uqq vcvtps2qq vcvtps2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq and 4 more
    [3754] = LIST(BY_MODE, 3532), LIST(BY_MODE, 3752), LIST(BY_MODE, 3424), LIST(BY_MODE, 3432), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi vcvttpd2udq vcvttpd2uqq and 4 more
    [3758] = 0, LIST(BY_MODE, 3752), LIST(BY_MODE, 3752), LIST(BY_MODE, 3532), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [3762] = 0, LIST(BY_MODE, 3752), LIST(BY_MODE, 3398), LIST(BY_MODE, 3398), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [3766] = ROW(637), 0, 0, 0, // vmovd
    [3770] = LIST(BY_LENGTH, 3766), 0, // vmovd
    [3772] = LIST(BY_BROADCAST, 3770), LIST(BY_BROADCAST, 3332), // vmovd vmovq
    [3774] = ROW(669), 0, 0, 0, // vmovd vmovq vmovw
    [3778] = LIST(BY_LENGTH, 3774), 0, // vmovd vmovq vmovw
    [3780] = LIST(BY_WIDTH, 3772), LIST(BY_BROADCAST, 3778), // vmovd vmovq
    [3782] = 0, LIST(BY_BROADCAST, 3598), // vmovq
    [3784] = ROW(629), 0, 0, 0, // vmovq
    [3788] = LIST(BY_LENGTH, 3784), 0, // vmovq
    [3790] = 0, LIST(BY_BROADCAST, 3788), // vmovq
    [3792] = LIST(BY_WIDTH, 3782), LIST(BY_WIDTH, 3790), // vmovq
    [3794] = 0, LIST(BY_MODE, 3780), LIST(BY_MODE, 3792), 0, // vmovd vmovq
    [3798] = LIST(BY_BROADCAST, 3238), LIST(BY_BROADCAST, 3246), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3800] = 0, LIST(BY_MODE, 3798), LIST(BY_MODE, 3798), LIST(BY_MODE, 3798), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3804] = ROW(670), ROW(671), ROW(672), 0, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [3808] = ROW(673), ROW(673), ROW(673), 0, // vcmpps vcmpss vpcmpd vpcmpud
    [3812] = LIST(BY_LENGTH, 3804), LIST(BY_LENGTH, 3808), // vcmpps vpcmpd vpcmpud
    [3814] = LIST(BY_BROADCAST, 3812), 0, // vcmpps
    [3816] = ROW(674), ROW(674), ROW(674), 0, // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss vpcmpb vpcmpd and 6 more
    [3820] = LIST(BY_LENGTH, 3816), ROW(674), // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss
    [3822] = LIST(BY_BROADCAST, 3820), 0, // vcmpph vcmpps vcmpsh vcmpss
    [3824] = LIST(BY_WIDTH, 3814), LIST(BY_WIDTH, 3822), // vcmpps
    [3826] = ROW(675), ROW(675), ROW(675), 0, // vcmppd vcmpsd vpcmpq vpcmpuq
    [3830] = LIST(BY_LENGTH, 3804), LIST(BY_LENGTH, 3826), // vcmppd vpcmpq vpcmpuq
    [3832] = 0, LIST(BY_BROADCAST, 3830), // vcmppd
    [3834] = 0, LIST(BY_BROADCAST, 3820), // vcmppd vcmpsd
    [3836] = LIST(BY_WIDTH, 3832), LIST(BY_WIDTH, 3834), // vcmppd
    [3838] = LIST(BY_LENGTH, 3808), 0, // vcmpss
    [3840] = LIST(BY_BROADCAST, 3838), 0, // vcmpss
    [3842] = LIST(BY_WIDTH, 3840), LIST(BY_WIDTH, 3822), // vcmpss
    [3844] = LIST(BY_LENGTH, 3826), 0, // vcmpsd
    [3846] = 0, LIST(BY_BROADCAST, 3844), // vcmpsd
    [3848] = LIST(BY_WIDTH, 3846), LIST(BY_WIDTH, 3834), // vcmpsd
    [3850] = LIST(BY_MODE, 3824), LIST(BY_MODE, 3836), LIST(BY_MODE, 3842), LIST(BY_MODE, 3848), // vcmppd vcmpps vcmpsd vcmpss
    [3854] = ROW(676), 0, 0, 0, // vpinsrw
    [3858] = LIST(BY_LENGTH, 3854), 0, // vpinsrw
    [3860] = ROW(677), 0, 0, 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [3864] = LIST(BY_LENGTH, 3860), 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [3866] = LIST(BY_BROADCAST, 3858), LIST(BY_BROADCAST, 3864), // vpinsrw
    [3868] = 0, LIST(BY_MODE, 3866), 0, 0, // vpinsrw
    [3872] = ROW(678), 0, 0, 0, // vpextrw
    [3876] = LIST(BY_LENGTH, 3872), 0, // vpextrw
    [3878] = 0, LIST(BY_BROADCAST, 3876), // vpextrw
    [3880] = 0, LIST(BY_MODE, 3878), 0, 0, // vpextrw
    [3884] = ROW(679), ROW(680), ROW(681), 0, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpshldd and 9 more
    [3888] = ROW(682), ROW(682), ROW(682), 0, // valignd vgetmantss vpshldd vpshrdd vrangeps vrangess vreducess vrndscaless and 1 more
    [3892] = LIST(BY_LENGTH, 3884), LIST(BY_LENGTH, 3888), // valignd vpshldd vpshrdd vrangeps vshufps
    [3894] = LIST(BY_BROADCAST, 3892), 0, // vshufps
    [3896] = ROW(683), ROW(683), ROW(683), 0, // valignd valignq vdbpsadbw vgetmantsd vgetmantsh vgetmantss vgf2p8affineinvqb vgf2p8affineqb and 20 more
    [3900] = LIST(BY_LENGTH, 3896), 0, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpshldd and 7 more
    [3902] = LIST(BY_BROADCAST, 3900), 0, // vdbpsadbw vshufps
    [3904] = LIST(BY_WIDTH, 3894), LIST(BY_WIDTH, 3902), // vshufps
    [3906] = ROW(684), ROW(684), ROW(684), 0, // valignq vgetmantsd vgf2p8affineinvqb vgf2p8affineqb vpshldq vpshrdq vrangepd vrangesd and 3 more
    [3910] = LIST(BY_LENGTH, 3884), LIST(BY_LENGTH, 3906), // valignq vgf2p8affineinvqb vgf2p8affineqb vpshldq vpshrdq vrangepd vshufpd
    [3912] = 0, LIST(BY_BROADCAST, 3910), // vgf2p8affineinvqb vgf2p8affineqb vshufpd
    [3914] = 0, LIST(BY_BROADCAST, 3900), // vgf2p8affineinvqb vgf2p8affineqb vpshldw vpshrdw vshufpd
    [3916] = LIST(BY_WIDTH, 3912), LIST(BY_WIDTH, 3914), // vgf2p8affineinvqb vgf2p8affineqb vshufpd
    [3918] = LIST(BY_MODE, 3904), LIST(BY_MODE, 3916), 0, 0, // vshufpd vshufps
    [3922] = ROW(641), ROW(641), ROW(641), 0, // vpslld vpsllq vpsllw vpsrad vpsraq vpsraw vpsrld vpsrlq and 1 more
    [3926] = LIST(BY_LENGTH, 3922), 0, // vpslld vpsllq vpsllw vpsrad vpsraq vpsraw vpsrld vpsrlq and 1 more
    [3928] = LIST(BY_BROADCAST, 3926), LIST(BY_BROADCAST, 3212), // vpsllw vpsrad vpsraq vpsraw vpsrlw
    [3930] = 0, LIST(BY_MODE, 3928), 0, 0, // vpsllw vpsrad vpsraq vpsraw vpsrlw
    [3934] = LIST(BY_BROADCAST, 3926), 0, // vpslld vpsrld
    [3936] = LIST(BY_WIDTH, 3934), LIST(BY_WIDTH, 3214), // vpslld vpsrld
    [3938] = 0, LIST(BY_MODE, 3936), 0, 0, // vpslld vpsrld
    [3942] = 0, LIST(BY_BROADCAST, 3926), // vpsllq vpsrlq
    [3944] = LIST(BY_WIDTH, 3942), LIST(BY_WIDTH, 3226), // vpsllq vpsrlq
    [3946] = 0, LIST(BY_MODE, 3944), 0, 0, // vpsllq vpsrlq
    [3950] = ROW(636), 0, 0, 0, // vmovq
    [3954] = LIST(BY_LENGTH, 3950), 0, // vmovq
    [3956] = 0, LIST(BY_BROADCAST, 3954), // vmovq
    [3958] = LIST(BY_WIDTH, 3338), LIST(BY_WIDTH, 3956), // vmovq
    [3960] = 0, LIST(BY_MODE, 3958), 0, 0, // vmovq
    [3964] = LIST(BY_BROADCAST, 3354), LIST(BY_BROADCAST, 3364), // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 26 more
    [3966] = LIST(BY_WIDTH, 3964), LIST(BY_BROADCAST, 3212), // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 24 more
    [3968] = 0, LIST(BY_MODE, 3966), 0, 0, // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 18 more
    [3972] = 0, LIST(BY_MODE, 3488), LIST(BY_MODE, 3752), LIST(BY_MODE, 3488), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [3976] = 0, LIST(BY_MODE, 3404), 0, 0, // vmovntdq
    [3980] = 0, LIST(BY_BROADCAST, 3538), // vpsllvw vpsravw vpsrlvw
    [3982] = LIST(BY_WIDTH, 3980), LIST(BY_WIDTH, 3226), // vpsllvw vpsravw vpsrlvw
    [3984] = ROW(639), ROW(633), ROW(634), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3988] = LIST(BY_LENGTH, 3984), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3990] = LIST(BY_BROADCAST, 3988), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3992] = LIST(BY_WIDTH, 3990), LIST(BY_WIDTH, 3248), // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3994] = 0, LIST(BY_MODE, 3982), LIST(BY_MODE, 3992), 0, // vpmovuswb vpsrlvw
    [3998] = ROW(637), ROW(639), ROW(633), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4002] = LIST(BY_LENGTH, 3998), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4004] = LIST(BY_BROADCAST, 4002), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4006] = LIST(BY_WIDTH, 4004), LIST(BY_WIDTH, 3248), // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4008] = 0, LIST(BY_MODE, 3982), LIST(BY_MODE, 4006), 0, // vpmovusdb vpsravw
    [4012] = ROW(685), ROW(637), ROW(639), 0, // vpmovqb vpmovsqb vpmovusqb
    [4016] = LIST(BY_LENGTH, 4012), 0, // vpmovqb vpmovsqb vpmovusqb
    [4018] = LIST(BY_BROADCAST, 4016), 0, // vpmovqb vpmovsqb vpmovusqb
    [4020] = LIST(BY_WIDTH, 4018), LIST(BY_WIDTH, 3248), // vpmovqb vpmovsqb vpmovusqb
    [4022] = 0, LIST(BY_MODE, 3982), LIST(BY_MODE, 4020), 0, // vpmovusqb vpsllvw
    [4026] = LIST(BY_LENGTH, 3516), 0, // vcvtph2ps vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [4028] = LIST(BY_BROADCAST, 4026), 0, // vcvtph2ps vpmovsxdq vpmovzxdq
    [4030] = LIST(BY_WIDTH, 4028), LIST(BY_WIDTH, 3478), // vcvtph2ps
    [4032] = 0, LIST(BY_MODE, 4030), LIST(BY_MODE, 3992), 0, // vcvtph2ps vpmovusdw
    [4036] = 0, LIST(BY_MODE, 3966), LIST(BY_MODE, 4006), 0, // vpmovusqw vprorvd vprorvq
    [4040] = 0, LIST(BY_MODE, 3966), LIST(BY_MODE, 3992), 0, // vpmovusqd vprolvd vprolvq
    [4044] = 0, ROW(642), ROW(643), 0, // vpermd vpermpd vpermps vpermq
    [4048] = 0, ROW(644), ROW(644), 0, // vpermd vpermps
    [4052] = LIST(BY_LENGTH, 4044), LIST(BY_LENGTH, 4048), // vpermd vpermps
    [4054] = 0, ROW(640), ROW(640), 0, // vpermpd vpermq
    [4058] = LIST(BY_LENGTH, 4044), LIST(BY_LENGTH, 4054), // vpermpd vpermq
    [4060] = LIST(BY_BROADCAST, 4052), LIST(BY_BROADCAST, 4058), // vpermd vpermpd vpermps vpermq
    [4062] = 0, ROW(631), ROW(631), 0, // vpermd vpermpd vpermps vpermq
    [4066] = LIST(BY_LENGTH, 4062), 0, // vpermd vpermpd vpermps vpermq
    [4068] = LIST(BY_WIDTH, 4060), LIST(BY_BROADCAST, 4066), // vpermd vpermpd vpermps vpermq
    [4070] = 0, LIST(BY_MODE, 4068), 0, 0, // vpermd vpermpd vpermps vpermq
    [4074] = LIST(BY_WIDTH, 3206), LIST(BY_WIDTH, 3190), // vbroadcastss vpbroadcastd
    [4076] = 0, LIST(BY_MODE, 4074), 0, 0, // vbroadcastss vpbroadcastd
    [4080] = 0, ROW(632), ROW(632), 0, // vbroadcastf32x2 vbroadcastsd
    [4084] = LIST(BY_LENGTH, 4080), 0, // vbroadcastf32x2 vbroadcastsd
    [4086] = 0, ROW(629), ROW(629), 0, // vbroadcastf32x2 vbroadcastsd
    [4090] = LIST(BY_LENGTH, 4086), 0, // vbroadcastf32x2 vbroadcastsd
    [4092] = LIST(BY_BROADCAST, 4084), LIST(BY_BROADCAST, 4090), // vbroadcastf32x2 vbroadcastsd
    [4094] = 0, LIST(BY_MODE, 4092), 0, 0, // vbroadcastf32x2 vbroadcastsd
    [4098] = 0, ROW(626), ROW(626), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4102] = LIST(BY_LENGTH, 4098), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4104] = LIST(BY_BROADCAST, 4102), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4106] = 0, LIST(BY_MODE, 4104), 0, 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4110] = 0, 0, ROW(627), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4114] = LIST(BY_LENGTH, 4110), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4116] = LIST(BY_BROADCAST, 4114), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4118] = 0, LIST(BY_MODE, 4116), 0, 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4122] = 0, LIST(BY_MODE, 3614), 0, 0, // vpabsb vpabsw vpopcntb vpopcntw
    [4126] = LIST(BY_WIDTH, 3474), LIST(BY_WIDTH, 3190), // vcvtneps2bf16 vpabsd
    [4128] = 0, LIST(BY_MODE, 4126), 0, 0, // vpabsd
    [4132] = LIST(BY_WIDTH, 3484), LIST(BY_WIDTH, 3196), // vpabsq
    [4134] = 0, LIST(BY_MODE, 4132), 0, 0, // vpabsq
    [4138] = LIST(BY_BROADCAST, 4026), LIST(BY_BROADCAST, 3188), // vpmovsxbw vpmovsxwd vpmovzxbw vpmovzxwd
    [4140] = 0, LIST(BY_MODE, 4138), LIST(BY_MODE, 3992), 0, // vpmovdw vpmovsdw vpmovswb vpmovsxbw vpmovsxwd vpmovwb vpmovzxbw vpmovzxwd
    [4144] = ROW(630), ROW(632), ROW(626), 0, // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq vpmovsxbd vpmovsxwq vpmovzxbd and 1 more
    [4148] = LIST(BY_LENGTH, 4144), 0, // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [4150] = LIST(BY_BROADCAST, 4148), LIST(BY_BROADCAST, 3188), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [4152] = 0, LIST(BY_MODE, 4150), LIST(BY_MODE, 4006), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [4156] = ROW(686), ROW(630), ROW(632), 0, // vpmovsxbq vpmovzxbq
    [4160] = LIST(BY_LENGTH, 4156), 0, // vpmovsxbq vpmovzxbq
    [4162] = LIST(BY_BROADCAST, 4160), LIST(BY_BROADCAST, 3188), // vpmovsxbq vpmovzxbq
    [4164] = 0, LIST(BY_MODE, 4162), LIST(BY_MODE, 4020), 0, // vpmovqb vpmovsqb vpmovsxbq vpmovzxbq
    [4168] = LIST(BY_WIDTH, 4028), LIST(BY_WIDTH, 3190), // vpmovsxdq vpmovzxdq
    [4170] = 0, LIST(BY_MODE, 4168), LIST(BY_MODE, 3992), 0, // vpmovqd vpmovsqd vpmovsxdq vpmovzxdq
    [4174] = 0, LIST(BY_MODE, 3562), LIST(BY_MODE, 3562), 0, // vptestmb vptestmw vptestnmb vptestnmw
    [4178] = ROW(687), ROW(687), ROW(687), 0, // vp2intersectq vpcmpeqq vpcmpgtq vptestmq vptestnmq
    [4182] = LIST(BY_LENGTH, 3550), LIST(BY_LENGTH, 4178), // vp2intersectq vpcmpeqq vpcmpgtq vptestmq vptestnmq
    [4184] = LIST(BY_BROADCAST, 3572), LIST(BY_BROADCAST, 4182), // vp2intersectd vp2intersectq vptestmd vptestmq vptestnmd vptestnmq
    [4186] = LIST(BY_WIDTH, 4184), LIST(BY_BROADCAST, 3560), // vp2intersectd vp2intersectq vptestmd vptestmq vptestnmd vptestnmq
    [4188] = 0, LIST(BY_MODE, 4186), LIST(BY_MODE, 4186), 0, // vptestmd vptestmq vptestnmd vptestnmq
    [4192] = ROW(688), ROW(688), ROW(688), 0, // vpbroadcastmb2q vpbroadcastmw2d vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [4196] = LIST(BY_LENGTH, 4192), 0, // vpbroadcastmb2q vpbroadcastmw2d vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [4198] = 0, LIST(BY_BROADCAST, 4196), // vpbroadcastmb2q vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [4200] = 0, LIST(BY_MODE, 3368), LIST(BY_MODE, 4198), 0, // vpmovm2b vpmovm2w vpmuldq
    [4204] = 0, LIST(BY_BROADCAST, 4182), // vpcmpeqq vpcmpgtq
    [4206] = 0, LIST(BY_BROADCAST, 3560), // vpcmpeqq vpcmpgtq
    [4208] = LIST(BY_WIDTH, 4204), LIST(BY_WIDTH, 4206), // vpcmpeqq vpcmpgtq
    [4210] = ROW(689), ROW(689), ROW(689), 0, // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [4214] = LIST(BY_LENGTH, 4210), 0, // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [4216] = 0, LIST(BY_BROADCAST, 4214), // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [4218] = 0, LIST(BY_MODE, 4208), LIST(BY_MODE, 4216), 0, // vpcmpeqq vpmovb2m vpmovw2m
    [4222] = LIST(BY_WIDTH, 3182), 0, // vmovntdqa
    [4224] = 0, LIST(BY_WIDTH, 4198), // vpbroadcastmb2q
    [4226] = 0, LIST(BY_MODE, 4222), LIST(BY_MODE, 4224), 0, // vmovntdqa vpbroadcastmb2q
    [4230] = LIST(BY_WIDTH, 3964), LIST(BY_BROADCAST, 3492), // vscalefpd vscalefps
    [4232] = 0, LIST(BY_MODE, 4230), 0, 0, // vscalefpd vscalefps
    [4236] = LIST(BY_WIDTH, 3390), LIST(BY_BROADCAST, 3492), // vgetexpsd vgetexpss vrcp28sd vrcp28ss vrsqrt28sd vrsqrt28ss vscalefsd vscalefss
    [4238] = 0, LIST(BY_MODE, 4236), 0, 0, // vgetexpsd vgetexpss vrcp28sd vrcp28ss vrsqrt28sd vrsqrt28ss vscalefsd vscalefss
    [4242] = 0, LIST(BY_MODE, 4208), 0, 0, // vpcmpgtq
    [4246] = 0, LIST(BY_MODE, 3540), LIST(BY_MODE, 4198), 0, // vpminsb vpmovm2d vpmovm2q
    [4250] = 0, LIST(BY_MODE, 3966), LIST(BY_MODE, 4216), 0, // vpminsd vpminsq vpmovd2m vpmovq2m
    [4254] = LIST(BY_BROADCAST, 4196), 0, // vpbroadcastmw2d
    [4256] = 0, LIST(BY_WIDTH, 4254), // vpbroadcastmw2d
    [4258] = 0, LIST(BY_MODE, 3540), LIST(BY_MODE, 4256), 0, // vpbroadcastmw2d vpminuw
    [4262] = 0, LIST(BY_MODE, 3532), 0, 0, // vgetexppd vgetexpps
    [4266] = LIST(BY_WIDTH, 3530), LIST(BY_BROADCAST, 3188), // vpconflictd vpconflictq vplzcntd vplzcntq vpopcntd vpopcntq vrcp14pd vrcp14ps and 2 more
    [4268] = 0, LIST(BY_MODE, 4266), 0, 0, // vpconflictd vpconflictq vplzcntd vplzcntq vpopcntd vpopcntq vrcp14pd vrcp14ps and 2 more
    [4272] = LIST(BY_WIDTH, 3390), LIST(BY_BROADCAST, 3212), // vrcp14sd vrcp14ss vrsqrt14sd vrsqrt14ss
    [4274] = 0, LIST(BY_MODE, 4272), 0, 0, // vrcp14sd vrcp14ss vrsqrt14sd vrsqrt14ss
    [4278] = ROW(690), ROW(691), ROW(692), 0, // vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph vfmadd132ps vfmadd213pd vfmadd213ph vfmadd213ps and 73 more
    [4282] = ROW(693), ROW(693), ROW(693), 0, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132ps vfmadd132ss vfmadd213ps vfmadd213ss vfmadd231ps and 37 more
    [4286] = LIST(BY_LENGTH, 4278), LIST(BY_LENGTH, 4282), // vdpbf16ps vfcmaddcph vfmadd132ps vfmadd213ps vfmadd231ps vfmaddcph vfmaddsub132ps vfmaddsub213ps and 23 more
    [4288] = LIST(BY_BROADCAST, 4286), 0, // vdpbf16ps vfcmaddcph vfmaddcph vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [4290] = ROW(694), ROW(694), ROW(694), 0, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132pd vfmadd132ph vfmadd132ps vfmadd132sd vfmadd132sh and 111 more
    [4294] = LIST(BY_LENGTH, 4290), 0, // vdpbf16ps vpdpbusd vpdpbusds vpdpwssd vpdpwssds vpermi2b vpermi2d vpermi2pd and 17 more
    [4296] = LIST(BY_BROADCAST, 4294), 0, // vdpbf16ps vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [4298] = LIST(BY_WIDTH, 4288), LIST(BY_WIDTH, 4296), // vdpbf16ps vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [4300] = 0, LIST(BY_MODE, 4298), 0, 0, // vpdpbusd vpdpbusds
    [4304] = 0, 0, ROW(690), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4308] = LIST(BY_LENGTH, 4304), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4310] = LIST(BY_BROADCAST, 4308), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4312] = LIST(BY_WIDTH, 4310), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4314] = 0, LIST(BY_MODE, 4298), LIST(BY_MODE, 4298), LIST(BY_MODE, 4312), // vdpbf16ps vp4dpwssd vpdpwssd
    [4318] = 0, LIST(BY_MODE, 4298), 0, LIST(BY_MODE, 4312), // vp4dpwssds vpdpwssds
    [4322] = LIST(BY_BROADCAST, 3222), LIST(BY_BROADCAST, 3188), // vbroadcasti32x2 vpbroadcastq
    [4324] = 0, LIST(BY_MODE, 4322), 0, 0, // vbroadcasti32x2 vpbroadcastq
    [4328] = ROW(695), ROW(696), ROW(697), 0, // vpexpandb
    [4332] = LIST(BY_LENGTH, 4328), 0, // vpexpandb
    [4334] = ROW(698), ROW(699), ROW(700), 0, // vpexpandw
    [4338] = LIST(BY_LENGTH, 4334), 0, // vpexpandw
    [4340] = LIST(BY_BROADCAST, 4332), LIST(BY_BROADCAST, 4338), // vpexpandb vpexpandw
    [4342] = LIST(BY_WIDTH, 4340), LIST(BY_BROADCAST, 3188), // vpexpandb vpexpandw
    [4344] = 0, LIST(BY_MODE, 4342), 0, 0, // vpexpandb vpexpandw
    [4348] = ROW(701), ROW(702), ROW(703), 0, // vpcompressb
    [4352] = LIST(BY_LENGTH, 4348), 0, // vpcompressb
    [4354] = ROW(704), ROW(705), ROW(706), 0, // vpcompressw
    [4358] = LIST(BY_LENGTH, 4354), 0, // vpcompressw
    [4360] = LIST(BY_BROADCAST, 4352), LIST(BY_BROADCAST, 4358), // vpcompressb vpcompressw
    [4362] = LIST(BY_WIDTH, 4360), LIST(BY_BROADCAST, 3246), // vpcompressb vpcompressw
    [4364] = 0, LIST(BY_MODE, 4362), 0, 0, // vpcompressb vpcompressw
    [4368] = 0, 0, 0, LIST(BY_MODE, 4186), // vp2intersectd vp2intersectq
    [4372] = LIST(BY_LENGTH, 4278), 0, // vpermi2b vpermi2w vpermt2b vpermt2w vpshldvw vpshrdvw
    [4374] = 0, LIST(BY_BROADCAST, 4372), // vpshldvw vpshrdvw
    [4376] = 0, LIST(BY_BROADCAST, 4294), // vpmadd52huq vpmadd52luq vpshldvw vpshrdvw
    [4378] = LIST(BY_WIDTH, 4374), LIST(BY_WIDTH, 4376), // vpshldvw vpshrdvw
    [4380] = 0, LIST(BY_MODE, 4378), 0, 0, // vpshldvw
    [4384] = ROW(707), ROW(707), ROW(707), 0, // vfmadd132pd vfmadd132sd vfmadd213pd vfmadd213sd vfmadd231pd vfmadd231sd vfmaddsub132pd vfmaddsub213pd and 30 more
    [4388] = LIST(BY_LENGTH, 4278), LIST(BY_LENGTH, 4384), // vfmadd132pd vfmadd213pd vfmadd231pd vfmaddsub132pd vfmaddsub213pd vfmaddsub231pd vfmsub132pd vfmsub213pd and 18 more
    [4390] = LIST(BY_BROADCAST, 4286), LIST(BY_BROADCAST, 4388), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 40 more
    [4392] = LIST(BY_WIDTH, 4390), LIST(BY_BROADCAST, 4294), // vpermi2d vpermi2pd vpermi2ps vpermi2q vpermt2d vpermt2pd vpermt2ps vpermt2q and 4 more
    [4394] = 0, LIST(BY_MODE, 4392), 0, 0, // vpermi2d vpermi2pd vpermi2ps vpermi2q vpermt2d vpermt2pd vpermt2ps vpermt2q and 4 more
    [4398] = 0, LIST(BY_MODE, 4378), LIST(BY_MODE, 4126), LIST(BY_MODE, 3358), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [4402] = LIST(BY_BROADCAST, 4372), LIST(BY_BROADCAST, 4294), // vpermi2b vpermi2w vpermt2b vpermt2w
    [4404] = 0, LIST(BY_MODE, 4402), 0, 0, // vpermi2b vpermi2w vpermt2b vpermt2w
    [4408] = ROW(708), ROW(708), ROW(708), 0, // vpbroadcastb
    [4412] = LIST(BY_LENGTH, 4408), 0, // vpbroadcastb
    [4414] = LIST(BY_BROADCAST, 4412), 0, // vpbroadcastb
    [4416] = LIST(BY_WIDTH, 4414), LIST(BY_WIDTH, 3190), // vpbroadcastb
    [4418] = 0, LIST(BY_MODE, 4416), 0, 0, // vpbroadcastb
    [4422] = ROW(686), ROW(686), ROW(686), 0, // vcvtph2dq vcvtph2pd vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw vcvtph2w and 14 more
    [4426] = LIST(BY_LENGTH, 4422), 0, // vmovsh vpbroadcastw
    [4428] = LIST(BY_BROADCAST, 4426), 0, // vmovsh vpbroadcastw
    [4430] = LIST(BY_WIDTH, 4428), LIST(BY_WIDTH, 3190), // vpbroadcastw
    [4432] = 0, LIST(BY_MODE, 4430), 0, 0, // vpbroadcastw
    [4436] = ROW(657), ROW(657), ROW(657), 0, // vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [4440] = LIST(BY_LENGTH, 4436), 0, // vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [4442] = LIST(BY_BROADCAST, 4440), 0, // vpbroadcastb vpbroadcastw
    [4444] = 0, LIST(BY_WIDTH, 4442), // vpbroadcastb vpbroadcastw
    [4446] = 0, LIST(BY_MODE, 4444), 0, 0, // vpbroadcastb vpbroadcastw
    [4450] = 0, LIST(BY_BROADCAST, 4440), // vpbroadcastd vpbroadcastq
    [4452] = 0, LIST(BY_MODE, 4450), 0, 0, // vpbroadcastd vpbroadcastq
    [4456] = ROW(709), ROW(710), ROW(711), 0, // vexpandps vpexpandd
    [4460] = LIST(BY_LENGTH, 4456), 0, // vexpandps vpexpandd
    [4462] = ROW(712), ROW(713), ROW(714), 0, // vexpandpd vpexpandq
    [4466] = LIST(BY_LENGTH, 4462), 0, // vexpandpd vpexpandq
    [4468] = LIST(BY_BROADCAST, 4460), LIST(BY_BROADCAST, 4466), // vexpandpd vexpandps vpexpandd vpexpandq
    [4470] = LIST(BY_WIDTH, 4468), LIST(BY_BROADCAST, 3188), // vexpandpd vexpandps vpexpandd vpexpandq
    [4472] = 0, LIST(BY_MODE, 4470), 0, 0, // vexpandpd vexpandps vpexpandd vpexpandq
    [4476] = ROW(715), ROW(716), ROW(717), 0, // vcompressps vpcompressd
    [4480] = LIST(BY_LENGTH, 4476), 0, // vcompressps vpcompressd
    [4482] = ROW(718), ROW(719), ROW(720), 0, // vcompresspd vpcompressq
    [4486] = LIST(BY_LENGTH, 4482), 0, // vcompresspd vpcompressq
    [4488] = LIST(BY_BROADCAST, 4480), LIST(BY_BROADCAST, 4486), // vcompresspd vcompressps vpcompressd vpcompressq
    [4490] = LIST(BY_WIDTH, 4488), LIST(BY_BROADCAST, 3246), // vcompresspd vcompressps vpcompressd vpcompressq
    [4492] = 0, LIST(BY_MODE, 4490), 0, 0, // vcompresspd vcompressps vpcompressd vpcompressq
    [4496] = LIST(BY_BROADCAST, 3554), 0, // vpshufbitqmb
    [4498] = LIST(BY_WIDTH, 4496), LIST(BY_WIDTH, 3576), // vpshufbitqmb
    [4500] = 0, LIST(BY_MODE, 4498), 0, 0, // vpshufbitqmb
    [4504] = ROW(721), ROW(721), ROW(721), 0, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [4508] = LIST(BY_LENGTH, 4504), 0, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [4510] = ROW(722), ROW(722), ROW(722), 0, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [4514] = LIST(BY_LENGTH, 4510), 0, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [4516] = LIST(BY_BROADCAST, 4508), LIST(BY_BROADCAST, 4514), // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4518] = LIST(BY_WIDTH, 4516), 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4520] = 0, LIST(BY_MODE, 4518), 0, 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4524] = LIST(BY_LENGTH, 4290), ROW(694), // vfcmaddcph vfcmaddcsh vfmadd132pd vfmadd132ph vfmadd132ps vfmadd132sd vfmadd132sh vfmadd132ss and 86 more
    [4526] = LIST(BY_WIDTH, 4390), LIST(BY_BROADCAST, 4524), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [4528] = 0, LIST(BY_MODE, 4526), 0, 0, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 24 more
    [4532] = LIST(BY_LENGTH, 4282), 0, // vfcmaddcsh vfmadd132ss vfmadd213ss vfmadd231ss vfmaddcsh vfmsub132ss vfmsub213ss vfmsub231ss and 6 more
    [4534] = LIST(BY_LENGTH, 4384), 0, // vfmadd132sd vfmadd213sd vfmadd231sd vfmsub132sd vfmsub213sd vfmsub231sd vfnmadd132sd vfnmadd213sd and 4 more
    [4536] = LIST(BY_BROADCAST, 4532), LIST(BY_BROADCAST, 4534), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [4538] = LIST(BY_WIDTH, 4536), LIST(BY_BROADCAST, 4524), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [4540] = 0, LIST(BY_MODE, 4538), 0, 0, // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub231sd vfmsub231ss and 12 more
    [4544] = 0, LIST(BY_MODE, 4526), 0, LIST(BY_MODE, 4312), // v4fmaddps v4fnmaddps vfmsub132pd vfmsub132ps vfmsub213pd vfmsub213ps
    [4548] = ROW(690), ROW(690), ROW(690), 0, // v4fmaddss v4fnmaddss
    [4552] = LIST(BY_LENGTH, 4548), 0, // v4fmaddss v4fnmaddss
    [4554] = LIST(BY_BROADCAST, 4552), 0, // v4fmaddss v4fnmaddss
    [4556] = LIST(BY_WIDTH, 4554), 0, // v4fmaddss v4fnmaddss
    [4558] = 0, LIST(BY_MODE, 4538), 0, LIST(BY_MODE, 4556), // v4fmaddss v4fnmaddss vfmsub132sd vfmsub132ss vfmsub213sd vfmsub213ss
    [4562] = ROW(723), ROW(723), ROW(723), 0, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [4566] = LIST(BY_LENGTH, 4562), 0, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [4568] = ROW(724), ROW(724), ROW(724), 0, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [4572] = LIST(BY_LENGTH, 4568), 0, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [4574] = LIST(BY_BROADCAST, 4566), LIST(BY_BROADCAST, 4572), // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4576] = LIST(BY_WIDTH, 4574), 0, // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4578] = 0, LIST(BY_MODE, 4576), 0, 0, // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4582] = 0, LIST(BY_BROADCAST, 4388), // vpmadd52huq vpmadd52luq
    [4584] = LIST(BY_WIDTH, 4582), LIST(BY_WIDTH, 4376), // vpmadd52huq vpmadd52luq
    [4586] = 0, LIST(BY_MODE, 4584), 0, 0, // vpmadd52huq vpmadd52luq
    [4590] = 0, 0, ROW(725), 0, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [4594] = LIST(BY_LENGTH, 4590), 0, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [4596] = 0, 0, ROW(726), 0, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [4600] = LIST(BY_LENGTH, 4596), 0, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [4602] = LIST(BY_BROADCAST, 4594), LIST(BY_BROADCAST, 4600), // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4604] = 0, LIST(BY_WIDTH, 4602), LIST(BY_WIDTH, 4602), 0, 0, LIST(BY_WIDTH, 4602), LIST(BY_WIDTH, 4602), 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4612] = LIST(BY_REG, 4604), 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4614] = 0, LIST(BY_MODE, 4612), 0, 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4618] = 0, 0, ROW(628), 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4622] = 0, 0, ROW(630), 0, // vexp2ps vrcp28ps vrsqrt28ps
    [4626] = LIST(BY_LENGTH, 4618), LIST(BY_LENGTH, 4622), // vexp2ps vrcp28ps vrsqrt28ps
    [4628] = 0, 0, ROW(632), 0, // vexp2pd vrcp28pd vrsqrt28pd
    [4632] = LIST(BY_LENGTH, 4618), LIST(BY_LENGTH, 4628), // vexp2pd vrcp28pd vrsqrt28pd
    [4634] = LIST(BY_BROADCAST, 4626), LIST(BY_BROADCAST, 4632), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4636] = 0, 0, ROW(629), 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4640] = LIST(BY_LENGTH, 4636), ROW(629), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4642] = LIST(BY_WIDTH, 4634), LIST(BY_BROADCAST, 4640), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4644] = 0, LIST(BY_MODE, 4642), 0, 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4648] = LIST(BY_BROADCAST, 3538), 0, // vgf2p8mulb
    [4650] = LIST(BY_WIDTH, 4648), LIST(BY_WIDTH, 3214), // vgf2p8mulb
    [4652] = 0, LIST(BY_MODE, 4650), 0, 0, // vgf2p8mulb
    [4656] = 0, ROW(659), ROW(660), 0, // vpermpd vpermq
    [4660] = 0, ROW(727), ROW(727), 0, // vpermpd vpermq
    [4664] = LIST(BY_LENGTH, 4656), LIST(BY_LENGTH, 4660), // vpermpd vpermq
    [4666] = 0, LIST(BY_BROADCAST, 4664), // vpermpd vpermq
    [4668] = 0, ROW(662), ROW(662), 0, // vpermpd vpermq
    [4672] = LIST(BY_LENGTH, 4668), 0, // vpermpd vpermq
    [4674] = 0, LIST(BY_BROADCAST, 4672), // vpermpd vpermq
    [4676] = LIST(BY_WIDTH, 4666), LIST(BY_WIDTH, 4674), // vpermpd vpermq
    [4678] = 0, LIST(BY_MODE, 4676), 0, 0, // vpermpd vpermq
    [4682] = LIST(BY_BROADCAST, 3892), LIST(BY_BROADCAST, 3910), // valignd valignq vpshldd vpshldq vpshrdd vpshrdq vrangepd vrangeps
    [4684] = LIST(BY_WIDTH, 4682), LIST(BY_BROADCAST, 3900), // valignd valignq vpshldd vpshldq vpshrdd vpshrdq
    [4686] = 0, LIST(BY_MODE, 4684), 0, 0, // valignd valignq vpshldd vpshldq vpshrdd vpshrdq
    [4690] = 0, LIST(BY_MODE, 3640), 0, 0, // vpermilps
    [4694] = ROW(727), ROW(727), ROW(727), 0, // vgetmantpd vpermilpd vreducepd vrndscalepd
    [4698] = LIST(BY_LENGTH, 3620), LIST(BY_LENGTH, 4694), // vgetmantpd vpermilpd vreducepd vrndscalepd
    [4700] = 0, LIST(BY_BROADCAST, 4698), // vpermilpd vrndscalepd
    [4702] = 0, LIST(BY_BROADCAST, 3636), // vpermilpd
    [4704] = LIST(BY_WIDTH, 4700), LIST(BY_WIDTH, 4702), // vpermilpd
    [4706] = 0, LIST(BY_MODE, 4704), 0, 0, // vpermilpd
    [4710] = ROW(728), ROW(728), ROW(728), 0, // vgetmantph vreduceph vrndscaleph
    [4714] = LIST(BY_LENGTH, 3620), LIST(BY_LENGTH, 4710), // vgetmantph vreduceph vrndscaleph
    [4716] = LIST(BY_BROADCAST, 4714), 0, // vgetmantph vreduceph vrndscaleph
    [4718] = LIST(BY_LENGTH, 3632), ROW(662), // vgetmantpd vgetmantph vgetmantps vreducepd vreduceph vreduceps vrndscalepd vrndscaleph and 1 more
    [4720] = LIST(BY_BROADCAST, 4718), 0, // vgetmantph vreduceph vrndscaleph vrndscaleps
    [4722] = LIST(BY_WIDTH, 4716), LIST(BY_WIDTH, 4720), // vgetmantph vreduceph vrndscaleph
    [4724] = LIST(BY_WIDTH, 3630), LIST(BY_WIDTH, 4720), // vrndscaleps
    [4726] = LIST(BY_MODE, 4722), LIST(BY_MODE, 4724), 0, 0, // vrndscaleph vrndscaleps
    [4730] = 0, LIST(BY_BROADCAST, 4718), // vrndscalepd
    [4732] = LIST(BY_WIDTH, 4700), LIST(BY_WIDTH, 4730), // vrndscalepd
    [4734] = 0, LIST(BY_MODE, 4732), 0, 0, // vrndscalepd
    [4738] = ROW(676), ROW(676), ROW(676), 0, // vgetmantsh vreducesh vrndscalesh
    [4742] = LIST(BY_LENGTH, 4738), 0, // vgetmantsh vreducesh vrndscalesh
    [4744] = LIST(BY_BROADCAST, 4742), 0, // vgetmantsh vreducesh vrndscalesh
    [4746] = LIST(BY_LENGTH, 3896), ROW(683), // vgetmantsd vgetmantsh vgetmantss vrangepd vrangeps vrangesd vrangess vreducesd and 5 more
    [4748] = LIST(BY_BROADCAST, 4746), 0, // vgetmantsh vreducesh vrndscalesh vrndscaless
    [4750] = LIST(BY_WIDTH, 4744), LIST(BY_WIDTH, 4748), // vgetmantsh vreducesh vrndscalesh
    [4752] = LIST(BY_LENGTH, 3888), 0, // vgetmantss vrangess vreducess vrndscaless
    [4754] = LIST(BY_BROADCAST, 4752), 0, // vrndscaless
    [4756] = LIST(BY_WIDTH, 4754), LIST(BY_WIDTH, 4748), // vrndscaless
    [4758] = LIST(BY_MODE, 4750), LIST(BY_MODE, 4756), 0, 0, // vrndscalesh vrndscaless
    [4762] = LIST(BY_LENGTH, 3906), 0, // vgetmantsd vrangesd vreducesd vrndscalesd
    [4764] = 0, LIST(BY_BROADCAST, 4762), // vrndscalesd
    [4766] = 0, LIST(BY_BROADCAST, 4746), // vrndscalesd
    [4768] = LIST(BY_WIDTH, 4764), LIST(BY_WIDTH, 4766), // vrndscalesd
    [4770] = 0, LIST(BY_MODE, 4768), 0, 0, // vrndscalesd
    [4774] = LIST(BY_LENGTH, 3884), 0, // vdbpsadbw vpalignr vpclmulqdq vpshldw vpshrdw
    [4776] = LIST(BY_BROADCAST, 4774), LIST(BY_BROADCAST, 3900), // vpalignr vpclmulqdq
    [4778] = 0, LIST(BY_MODE, 4776), 0, 0, // vpalignr vpclmulqdq
    [4782] = ROW(729), 0, 0, 0, // vpextrb
    [4786] = LIST(BY_LENGTH, 4782), 0, // vpextrb
    [4788] = ROW(730), 0, 0, 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [4792] = LIST(BY_LENGTH, 4788), 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [4794] = LIST(BY_BROADCAST, 4786), LIST(BY_BROADCAST, 4792), // vpextrb
    [4796] = 0, LIST(BY_MODE, 4794), 0, 0, // vpextrb
    [4800] = ROW(731), 0, 0, 0, // vpextrw
    [4804] = LIST(BY_LENGTH, 4800), 0, // vpextrw
    [4806] = LIST(BY_BROADCAST, 4804), LIST(BY_BROADCAST, 4792), // vpextrw
    [4808] = 0, LIST(BY_MODE, 4806), 0, 0, // vpextrw
    [4812] = ROW(732), 0, 0, 0, // vextractps vpextrd
    [4816] = LIST(BY_LENGTH, 4812), 0, // vextractps vpextrd
    [4818] = ROW(733), 0, 0, 0, // vpextrq
    [4822] = LIST(BY_LENGTH, 4818), 0, // vpextrq
    [4824] = LIST(BY_BROADCAST, 4816), LIST(BY_BROADCAST, 4822), // vpextrd vpextrq
    [4826] = LIST(BY_WIDTH, 4824), LIST(BY_BROADCAST, 4792), // vpextrd vpextrq
    [4828] = 0, LIST(BY_MODE, 4826), 0, 0, // vpextrd vpextrq
    [4832] = LIST(BY_BROADCAST, 4816), LIST(BY_BROADCAST, 4792), // vextractps
    [4834] = 0, LIST(BY_MODE, 4832), 0, 0, // vextractps
    [4838] = 0, ROW(679), ROW(679), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4842] = LIST(BY_LENGTH, 4838), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4844] = 0, ROW(683), ROW(683), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2 vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4848] = LIST(BY_LENGTH, 4844), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2 vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4850] = LIST(BY_BROADCAST, 4842), LIST(BY_BROADCAST, 4848), // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4852] = 0, LIST(BY_MODE, 4850), 0, 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4856] = 0, ROW(734), ROW(734), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4860] = LIST(BY_LENGTH, 4856), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4862] = 0, ROW(735), ROW(735), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4866] = LIST(BY_LENGTH, 4862), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4868] = LIST(BY_BROADCAST, 4860), LIST(BY_BROADCAST, 4866), // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4870] = 0, LIST(BY_MODE, 4868), 0, 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4874] = 0, 0, ROW(680), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4878] = LIST(BY_LENGTH, 4874), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4880] = 0, 0, ROW(683), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4884] = LIST(BY_LENGTH, 4880), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4886] = LIST(BY_BROADCAST, 4878), LIST(BY_BROADCAST, 4884), // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4888] = 0, LIST(BY_MODE, 4886), 0, 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4892] = 0, 0, ROW(736), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4896] = LIST(BY_LENGTH, 4892), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4898] = 0, 0, ROW(735), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4902] = LIST(BY_LENGTH, 4898), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4904] = LIST(BY_BROADCAST, 4896), LIST(BY_BROADCAST, 4902), // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4906] = 0, LIST(BY_MODE, 4904), 0, 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4910] = ROW(733), ROW(734), ROW(736), 0, // vcvtps2ph
    [4914] = LIST(BY_LENGTH, 4910), 0, // vcvtps2ph
    [4916] = LIST(BY_BROADCAST, 4914), 0, // vcvtps2ph
    [4918] = ROW(735), ROW(735), ROW(735), 0, // vcvtps2ph
    [4922] = LIST(BY_LENGTH, 4918), ROW(735), // vcvtps2ph
    [4924] = LIST(BY_BROADCAST, 4922), 0, // vcvtps2ph
    [4926] = LIST(BY_WIDTH, 4916), LIST(BY_WIDTH, 4924), // vcvtps2ph
    [4928] = 0, LIST(BY_MODE, 4926), 0, 0, // vcvtps2ph
    [4932] = LIST(BY_BROADCAST, 3812), LIST(BY_BROADCAST, 3830), // vpcmpd vpcmpq vpcmpud vpcmpuq
    [4934] = LIST(BY_LENGTH, 3816), 0, // vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud vpcmpuq vpcmpuw vpcmpw
    [4936] = LIST(BY_WIDTH, 4932), LIST(BY_BROADCAST, 4934), // vpcmpd vpcmpq vpcmpud vpcmpuq
    [4938] = 0, LIST(BY_MODE, 4936), 0, 0, // vpcmpd vpcmpq vpcmpud vpcmpuq
    [4942] = ROW(737), 0, 0, 0, // vpinsrb
    [4946] = LIST(BY_LENGTH, 4942), 0, // vpinsrb
    [4948] = LIST(BY_BROADCAST, 4946), LIST(BY_BROADCAST, 3864), // vpinsrb
    [4950] = 0, LIST(BY_MODE, 4948), 0, 0, // vpinsrb
    [4954] = ROW(682), 0, 0, 0, // vinsertps vpinsrd
    [4958] = LIST(BY_LENGTH, 4954), 0, // vinsertps vpinsrd
    [4960] = LIST(BY_BROADCAST, 4958), 0, // vinsertps
    [4962] = ROW(683), 0, 0, 0, // vinsertps
    [4966] = LIST(BY_LENGTH, 4962), 0, // vinsertps
    [4968] = LIST(BY_BROADCAST, 4966), 0, // vinsertps
    [4970] = LIST(BY_WIDTH, 4960), LIST(BY_WIDTH, 4968), // vinsertps
    [4972] = 0, LIST(BY_MODE, 4970), 0, 0, // vinsertps
    [4976] = ROW(684), 0, 0, 0, // vpinsrq
    [4980] = LIST(BY_LENGTH, 4976), 0, // vpinsrq
    [4982] = LIST(BY_BROADCAST, 4958), LIST(BY_BROADCAST, 4980), // vpinsrd vpinsrq
    [4984] = LIST(BY_WIDTH, 4982), LIST(BY_BROADCAST, 3864), // vpinsrd vpinsrq
    [4986] = 0, LIST(BY_MODE, 4984), 0, 0, // vpinsrd vpinsrq
    [4990] = 0, ROW(680), ROW(681), 0, // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4994] = 0, ROW(682), ROW(682), 0, // vshuff32x4 vshufi32x4
    [4998] = LIST(BY_LENGTH, 4990), LIST(BY_LENGTH, 4994), // vshuff32x4 vshufi32x4
    [5000] = 0, ROW(684), ROW(684), 0, // vshuff64x2 vshufi64x2
    [5004] = LIST(BY_LENGTH, 4990), LIST(BY_LENGTH, 5000), // vshuff64x2 vshufi64x2
    [5006] = LIST(BY_BROADCAST, 4998), LIST(BY_BROADCAST, 5004), // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5008] = LIST(BY_WIDTH, 5006), LIST(BY_BROADCAST, 4848), // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5010] = 0, LIST(BY_MODE, 5008), 0, 0, // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5014] = ROW(738), ROW(739), ROW(740), 0, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [5018] = ROW(741), ROW(741), ROW(741), 0, // vfixupimmps vfixupimmss vpternlogd
    [5022] = LIST(BY_LENGTH, 5014), LIST(BY_LENGTH, 5018), // vfixupimmps vpternlogd
    [5024] = ROW(742), ROW(742), ROW(742), 0, // vfixupimmpd vfixupimmsd vpternlogq
    [5028] = LIST(BY_LENGTH, 5014), LIST(BY_LENGTH, 5024), // vfixupimmpd vpternlogq
    [5030] = LIST(BY_BROADCAST, 5022), LIST(BY_BROADCAST, 5028), // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [5032] = ROW(743), ROW(743), ROW(743), 0, // vfixupimmpd vfixupimmps vfixupimmsd vfixupimmss vpternlogd vpternlogq
    [5036] = LIST(BY_LENGTH, 5032), 0, // vpternlogd vpternlogq
    [5038] = LIST(BY_WIDTH, 5030), LIST(BY_BROADCAST, 5036), // vpternlogd vpternlogq
    [5040] = 0, LIST(BY_MODE, 5038), 0, 0, // vpternlogd vpternlogq
    [5044] = LIST(BY_BROADCAST, 3628), LIST(BY_BROADCAST, 4698), // vgetmantpd vgetmantps vreducepd vreduceps
    [5046] = LIST(BY_WIDTH, 5044), LIST(BY_BROADCAST, 4718), // vgetmantpd vgetmantps vreducepd vreduceps
    [5048] = LIST(BY_MODE, 4722), LIST(BY_MODE, 5046), 0, 0, // vgetmantpd vgetmantph vgetmantps vreducepd vreduceph vreduceps
    [5052] = LIST(BY_BROADCAST, 4752), LIST(BY_BROADCAST, 4762), // vgetmantsd vgetmantss vrangesd vrangess vreducesd vreducess
    [5054] = LIST(BY_WIDTH, 5052), LIST(BY_BROADCAST, 4746), // vgetmantsd vgetmantss vrangesd vrangess vreducesd vreducess
    [5056] = LIST(BY_MODE, 4750), LIST(BY_MODE, 5054), 0, 0, // vgetmantsd vgetmantsh vgetmantss vreducesd vreducesh vreducess
    [5060] = LIST(BY_LENGTH, 3804), 0, // vpcmpb vpcmpub vpcmpuw vpcmpw
    [5062] = LIST(BY_BROADCAST, 5060), LIST(BY_BROADCAST, 4934), // vpcmpb vpcmpub vpcmpuw vpcmpw
    [5064] = 0, LIST(BY_MODE, 5062), 0, 0, // vpcmpb vpcmpub vpcmpuw vpcmpw
    [5068] = LIST(BY_BROADCAST, 4774), 0, // vdbpsadbw
    [5070] = LIST(BY_WIDTH, 5068), LIST(BY_WIDTH, 3902), // vdbpsadbw
    [5072] = 0, LIST(BY_MODE, 5070), 0, 0, // vdbpsadbw
    [5076] = LIST(BY_WIDTH, 4682), LIST(BY_BROADCAST, 4746), // vrangepd vrangeps
    [5078] = 0, LIST(BY_MODE, 5076), 0, 0, // vrangepd vrangeps
    [5082] = 0, LIST(BY_MODE, 5054), 0, 0, // vrangesd vrangess
    [5086] = LIST(BY_LENGTH, 5032), ROW(743), // vfixupimmpd vfixupimmps vfixupimmsd vfixupimmss
    [5088] = LIST(BY_WIDTH, 5030), LIST(BY_BROADCAST, 5086), // vfixupimmpd vfixupimmps
    [5090] = 0, LIST(BY_MODE, 5088), 0, 0, // vfixupimmpd vfixupimmps
    [5094] = LIST(BY_LENGTH, 5018), 0, // vfixupimmss
    [5096] = LIST(BY_LENGTH, 5024), 0, // vfixupimmsd
    [5098] = LIST(BY_BROADCAST, 5094), LIST(BY_BROADCAST, 5096), // vfixupimmsd vfixupimmss
    [5100] = LIST(BY_WIDTH, 5098), LIST(BY_BROADCAST, 5086), // vfixupimmsd vfixupimmss
    [5102] = 0, LIST(BY_MODE, 5100), 0, 0, // vfixupimmsd vfixupimmss
    [5106] = ROW(744), ROW(745), ROW(746), 0, // vfpclasspd vfpclassph vfpclassps
    [5110] = ROW(747), ROW(747), ROW(747), 0, // vfpclassph vfpclasssh
    [5114] = LIST(BY_LENGTH, 5106), LIST(BY_LENGTH, 5110), // vfpclassph
    [5116] = LIST(BY_BROADCAST, 5114), 0, // vfpclassph
    [5118] = ROW(748), ROW(748), ROW(748), 0, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss
    [5122] = LIST(BY_LENGTH, 5118), 0, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss
    [5124] = LIST(BY_BROADCAST, 5122), 0, // vfpclassph vfpclasssh
    [5126] = LIST(BY_WIDTH, 5116), LIST(BY_WIDTH, 5124), // vfpclassph
    [5128] = ROW(749), ROW(749), ROW(749), 0, // vfpclassps vfpclassss
    [5132] = LIST(BY_LENGTH, 5106), LIST(BY_LENGTH, 5128), // vfpclassps
    [5134] = ROW(750), ROW(750), ROW(750), 0, // vfpclasspd vfpclasssd
    [5138] = LIST(BY_LENGTH, 5106), LIST(BY_LENGTH, 5134), // vfpclasspd
    [5140] = LIST(BY_BROADCAST, 5132), LIST(BY_BROADCAST, 5138), // vfpclasspd vfpclassps
    [5142] = LIST(BY_WIDTH, 5140), LIST(BY_BROADCAST, 5122), // vfpclasspd vfpclassps
    [5144] = LIST(BY_MODE, 5126), LIST(BY_MODE, 5142), 0, 0, // vfpclasspd vfpclassph vfpclassps
    [5148] = LIST(BY_LENGTH, 5110), 0, // vfpclasssh
    [5150] = LIST(BY_BROADCAST, 5148), 0, // vfpclasssh
    [5152] = LIST(BY_WIDTH, 5150), LIST(BY_WIDTH, 5124), // vfpclasssh
    [5154] = LIST(BY_LENGTH, 5128), 0, // vfpclassss
    [5156] = LIST(BY_LENGTH, 5134), 0, // vfpclasssd
    [5158] = LIST(BY_BROADCAST, 5154), LIST(BY_BROADCAST, 5156), // vfpclasssd vfpclassss
    [5160] = LIST(BY_WIDTH, 5158), LIST(BY_BROADCAST, 5122), // vfpclasssd vfpclassss
    [5162] = LIST(BY_MODE, 5152), LIST(BY_MODE, 5160), 0, 0, // vfpclasssd vfpclasssh vfpclassss
    [5166] = 0, LIST(BY_BROADCAST, 4774), // vpshldw vpshrdw
    [5168] = LIST(BY_WIDTH, 5166), LIST(BY_WIDTH, 3914), // vpshldw vpshrdw
    [5170] = 0, LIST(BY_MODE, 5168), 0, 0, // vpshldw vpshrdw
    [5174] = ROW(751), ROW(751), ROW(751), 0, // vcmpph vcmpsh
    [5178] = LIST(BY_LENGTH, 3804), LIST(BY_LENGTH, 5174), // vcmpph
    [5180] = LIST(BY_BROADCAST, 5178), 0, // vcmpph
    [5182] = LIST(BY_WIDTH, 5180), LIST(BY_WIDTH, 3822), // vcmpph
    [5184] = LIST(BY_LENGTH, 5174), 0, // vcmpsh
    [5186] = LIST(BY_BROADCAST, 5184), 0, // vcmpsh
    [5188] = LIST(BY_WIDTH, 5186), LIST(BY_WIDTH, 3822), // vcmpsh
    [5190] = LIST(BY_MODE, 5182), 0, LIST(BY_MODE, 5188), 0, // vcmpph vcmpsh
    [5194] = 0, LIST(BY_MODE, 3916), 0, 0, // vgf2p8affineinvqb vgf2p8affineqb
    [5198] = LIST(BY_WIDTH, 4428), LIST(BY_WIDTH, 3214), // vmovsh
    [5200] = 0, 0, LIST(BY_MODE, 5198), 0, // vmovsh
    [5204] = ROW(685), ROW(685), ROW(685), 0, // vmovsh
    [5208] = LIST(BY_LENGTH, 5204), 0, // vmovsh
    [5210] = LIST(BY_BROADCAST, 5208), 0, // vmovsh
    [5212] = LIST(BY_WIDTH, 5210), LIST(BY_WIDTH, 3272), // vmovsh
    [5214] = 0, 0, LIST(BY_MODE, 5212), 0, // vmovsh
    [5218] = LIST(BY_MODE, 3496), LIST(BY_MODE, 3480), 0, 0, // vcvtps2phx vcvtss2sh
    [5222] = 0, 0, LIST(BY_MODE, 3398), 0, // vcvtsi2sh
    [5226] = ROW(752), ROW(752), ROW(752), 0, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [5230] = LIST(BY_LENGTH, 5226), 0, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [5232] = LIST(BY_BROADCAST, 5230), LIST(BY_BROADCAST, 3422), // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [5234] = 0, 0, LIST(BY_MODE, 5232), 0, // vcvtsh2si vcvttsh2si
    [5238] = ROW(753), ROW(753), ROW(753), 0, // vcomish vucomish
    [5242] = LIST(BY_LENGTH, 5238), 0, // vcomish vucomish
    [5244] = LIST(BY_BROADCAST, 5242), 0, // vcomish vucomish
    [5246] = LIST(BY_WIDTH, 5244), LIST(BY_WIDTH, 3452), // vcomish vucomish
    [5248] = LIST(BY_MODE, 5246), 0, 0, 0, // vcomish vucomish
    [5252] = LIST(BY_LENGTH, 3176), LIST(BY_LENGTH, 4422), // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vrcpph and 2 more
    [5254] = LIST(BY_BROADCAST, 5252), 0, // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vrcpph and 2 more
    [5256] = LIST(BY_WIDTH, 5254), LIST(BY_WIDTH, 3478), // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vsqrtph
    [5258] = ROW(754), ROW(754), ROW(754), 0, // vaddph vaddsh vcvtsh2sd vcvtsh2ss vdivph vdivsh vgetexpsh vmaxph and 12 more
    [5262] = LIST(BY_LENGTH, 5258), 0, // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vgetexpsh vmaxsh vminsh vmulsh and 5 more
    [5264] = LIST(BY_BROADCAST, 5262), 0, // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vgetexpsh vmaxsh vminsh vmulsh and 5 more
    [5266] = LIST(BY_WIDTH, 5264), LIST(BY_WIDTH, 3494), // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vgetexpsh vmaxsh vminsh vmulsh and 3 more
    [5268] = LIST(BY_MODE, 5256), 0, LIST(BY_MODE, 5266), 0, // vsqrtph vsqrtsh
    [5272] = LIST(BY_LENGTH, 3346), LIST(BY_LENGTH, 5258), // vaddph vdivph vmaxph vminph vmulph vscalefph vsubph
    [5274] = LIST(BY_BROADCAST, 5272), 0, // vaddph vdivph vmaxph vminph vmulph vscalefph vsubph
    [5276] = LIST(BY_WIDTH, 5274), LIST(BY_WIDTH, 3494), // vaddph vdivph vmaxph vminph vmulph vscalefph vsubph
    [5278] = LIST(BY_MODE, 5276), 0, LIST(BY_MODE, 5266), 0, // vaddph vaddsh vdivph vdivsh vmaxph vmaxsh vminph vminsh and 4 more
    [5282] = LIST(BY_LENGTH, 4144), LIST(BY_LENGTH, 4422), // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [5284] = LIST(BY_BROADCAST, 5282), 0, // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [5286] = LIST(BY_WIDTH, 5284), LIST(BY_WIDTH, 3478), // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [5288] = LIST(BY_MODE, 5286), LIST(BY_MODE, 3488), LIST(BY_MODE, 5266), LIST(BY_MODE, 3502), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [5292] = LIST(BY_LENGTH, 3516), LIST(BY_LENGTH, 4422), // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [5294] = LIST(BY_BROADCAST, 5292), 0, // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [5296] = LIST(BY_WIDTH, 5294), LIST(BY_WIDTH, 3478), // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [5298] = LIST(BY_MODE, 3532), LIST(BY_MODE, 5296), LIST(BY_MODE, 5296), 0, // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [5302] = ROW(686), 0, 0, 0, // vmovw
    [5306] = LIST(BY_LENGTH, 5302), 0, // vmovw
    [5308] = LIST(BY_BROADCAST, 5306), LIST(BY_BROADCAST, 3606), // vmovw
    [5310] = 0, LIST(BY_MODE, 5308), 0, 0, // vmovw
    [5314] = LIST(BY_MODE, 5296), LIST(BY_MODE, 5286), LIST(BY_MODE, 5232), 0, // vcvtph2udq vcvtph2uqq vcvtsh2usi vcvttph2udq vcvttph2uqq vcvttsh2usi
    [5318] = 0, LIST(BY_MODE, 5286), 0, LIST(BY_MODE, 3532), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [5322] = 0, LIST(BY_MODE, 5286), LIST(BY_MODE, 3398), 0, // vcvtph2qq vcvtusi2sh
    [5326] = LIST(BY_MODE, 5256), LIST(BY_MODE, 5256), 0, 0, // vcvttph2uw vcvttph2w
    [5330] = ROW(685), 0, 0, 0, // vmovw
    [5334] = LIST(BY_LENGTH, 5330), 0, // vmovw
    [5336] = LIST(BY_BROADCAST, 5334), LIST(BY_BROADCAST, 3778), // vmovw
    [5338] = 0, LIST(BY_MODE, 5336), 0, 0, // vmovw
    [5342] = LIST(BY_MODE, 5266), LIST(BY_MODE, 5296), 0, 0, // vcvtph2psx vcvtsh2ss
    [5346] = 0, LIST(BY_MODE, 5276), 0, 0, // vscalefph
    [5350] = 0, LIST(BY_MODE, 5266), 0, 0, // vgetexpsh vscalefsh
    [5354] = 0, LIST(BY_MODE, 5256), 0, 0, // vgetexpph
    [5358] = LIST(BY_WIDTH, 5254), LIST(BY_WIDTH, 3190), // vrcpph vrsqrtph
    [5360] = 0, LIST(BY_MODE, 5358), 0, 0, // vrcpph vrsqrtph
    [5364] = LIST(BY_WIDTH, 5264), LIST(BY_WIDTH, 3214), // vrcpsh vrsqrtsh
    [5366] = 0, LIST(BY_MODE, 5364), 0, 0, // vrcpsh vrsqrtsh
    [5370] = LIST(BY_BROADCAST, 4524), 0, // vfcmaddcph vfcmaddcsh vfmadd132ph vfmadd132sh vfmadd213ph vfmadd213sh vfmadd231ph vfmadd231sh and 26 more
    [5372] = LIST(BY_WIDTH, 4288), LIST(BY_WIDTH, 5370), // vfcmaddcph vfmaddcph
    [5374] = 0, 0, LIST(BY_MODE, 5372), LIST(BY_MODE, 5372), // vfcmaddcph vfmaddcph
    [5378] = LIST(BY_BROADCAST, 4532), 0, // vfcmaddcsh vfmaddcsh
    [5380] = LIST(BY_WIDTH, 5378), LIST(BY_WIDTH, 5370), // vfcmaddcsh vfmaddcsh
    [5382] = 0, 0, LIST(BY_MODE, 5380), LIST(BY_MODE, 5380), // vfcmaddcsh vfmaddcsh
    [5386] = ROW(755), ROW(755), ROW(755), 0, // vfmadd132ph vfmadd132sh vfmadd213ph vfmadd213sh vfmadd231ph vfmadd231sh vfmaddsub132ph vfmaddsub213ph and 22 more
    [5390] = LIST(BY_LENGTH, 4278), LIST(BY_LENGTH, 5386), // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5392] = LIST(BY_BROADCAST, 5390), 0, // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5394] = LIST(BY_WIDTH, 5392), LIST(BY_WIDTH, 5370), // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5396] = 0, LIST(BY_MODE, 5394), 0, 0, // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5400] = LIST(BY_LENGTH, 5386), 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5402] = LIST(BY_BROADCAST, 5400), 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5404] = LIST(BY_WIDTH, 5402), LIST(BY_WIDTH, 5370), // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5406] = 0, LIST(BY_MODE, 5404), 0, 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5410] = 0, 0, LIST(BY_MODE, 3508), LIST(BY_MODE, 3508), // vfcmulcph vfmulcph
    [5414] = 0, 0, LIST(BY_MODE, 3496), LIST(BY_MODE, 3496), // vfcmulcsh vfmulcsh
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
    [134] = { .form = FORM_POP_FLAGS, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, }, // popf popfq
    [135] = { .read = 1<<RAX, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, }, // sahf
    [136] = { .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, }, // lahf
    [137] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .access = MEMORY_READ, .access_size = 1, }, // mov
    [138] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .written = 1<<RAX, .killed = 1<<RAX, .access = MEMORY_READ, .access_size = 4, }, // mov
    [139] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .written = 1<<RAX, .killed = 1<<RAX, .access = MEMORY_READ, .access_size = 8, }, // mov
    [140] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .access = MEMORY_READ, .access_size = 2, }, // mov
    [141] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 1, }, // mov
    [142] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 4, }, // mov
    [143] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 8, }, // mov
    [144] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 2, }, // mov
    [145] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // movsb
    [146] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // movsb
    [147] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // movsd
    [148] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // movsq
    [149] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // movsw
    [150] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // movsd
    [151] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // movsq
    [152] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // movsw
    [153] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // cmpsb
    [154] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // cmpsb
    [155] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // cmpsb
    [156] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // cmpsd
    [157] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // cmpsq
    [158] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // cmpsw
    [159] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // cmpsd
    [160] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // cmpsq
    [161] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // cmpsw
    [162] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // cmpsd
    [163] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // cmpsq
    [164] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // cmpsw
    [165] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 1, }, // stosb
    [166] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 1, }, // stosb
    [167] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 4, }, // stosd
    [168] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // stosq
    [169] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // stosw
    [170] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 4, }, // stosd
    [171] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // stosq
    [172] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // stosw
    [173] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RSI, .written = 1<<RAX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 1, }, // lodsb
    [174] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 1, }, // lodsb
    [175] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI, .written = 1<<RAX|1<<RSI, .killed = 1<<RAX, .implicit_access = MEMORY_READ, .access_size = 4, }, // lodsd
    [176] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI, .written = 1<<RAX|1<<RSI, .killed = 1<<RAX, .implicit_access = MEMORY_READ, .access_size = 8, }, // lodsq
    [177] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RSI, .written = 1<<RAX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 2, }, // lodsw
    [178] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 4, }, // lodsd
    [179] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 8, }, // lodsq
    [180] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 2, }, // lodsw
    [181] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // scasb
    [182] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // scasb
    [183] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // scasb
    [184] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // scasd
    [185] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // scasq
    [186] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // scasw
    [187] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // scasd
    [188] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // scasq
    [189] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // scasw
    [190] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // scasd
    [191] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // scasq
    [192] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // scasw
    [193] = { .traits = SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .immediate_size = 1, }, // mov
    [194] = { .traits = SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 4, }, // mov
    [195] = { .traits = SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 8, }, // mov
    [196] = { .traits = SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .immediate_size = 2, }, // mov
    [197] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // rol ror
    [198] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // rcl rcr
    [199] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // sar shl shr
    [200] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 8, }, // rol ror
    [201] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 8, }, // rcl rcr
    [202] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 8, }, // sar shl shr
    [203] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // rol ror
    [204] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // rol ror
    [205] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // rol ror
    [206] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // rcl rcr
    [207] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // rcl rcr
    [208] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // rcl rcr
    [209] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // sar shl shr
    [210] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // sar shl shr
    [211] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // sar shl shr
    [212] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 32, }, // rol ror
    [213] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 64, }, // rol ror
    [214] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 16, }, // rol ror
    [215] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 32, }, // rcl rcr
    [216] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 64, }, // rcl rcr
    [217] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 16, }, // rcl rcr
    [218] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 32, }, // sar shl shr
    [219] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 64, }, // sar shl shr
    [220] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 16, }, // sar shl shr
    [221] = { .flow = FLOW_RETURN, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, .immediate_size = 2, }, // ret
    [222] = { .flow = FLOW_RETURN, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, }, // ret
    [223] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 1, .immediate_size = 1, }, // mov
    [224] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .immediate_size = 1, }, // mov
    [225] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, .immediate_size = 4, }, // mov
    [226] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 8, .immediate_size = 4, }, // mov
    [227] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 2, .immediate_size = 2, }, // mov
    [228] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 4, }, // mov
    [229] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .immediate_size = 2, }, // mov
    [230] = { .traits = MAY_FAULT, .read = 1<<RSP|1<<RBP, .written = 1<<RSP|1<<RBP, .implicit_access = MEMORY_READ|MEMORY_WRITE, .immediate_size = 2, .second_immediate_size = 1, }, // enter
    [231] = { .traits = MAY_FAULT, .read = 1<<RSP|1<<RBP, .written = 1<<RSP|1<<RBP, .implicit_access = MEMORY_READ, }, // leave
    [232] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rol ror
    [233] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rcl rcr
    [234] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // sar shl shr
    [235] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // rol ror
    [236] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [237] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // neg sar shl shr
    [238] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rol ror
    [239] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rol ror
    [240] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rol ror
    [241] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rcl rcr
    [242] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rcl rcr
    [243] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rcl rcr
    [244] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // sar shl shr
    [245] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // sar shl shr
    [246] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // sar shl shr
    [247] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // rol ror
    [248] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [249] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // neg sar shl shr
    [250] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rol ror
    [251] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rcl rcr
    [252] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // sar shl shr
    [253] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rol ror
    [254] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [255] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // sar shl shr
    [256] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rol ror
    [257] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rol ror
    [258] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rol ror
    [259] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rcl rcr
    [260] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rcl rcr
    [261] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rcl rcr
    [262] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // sar shl shr
    [263] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // sar shl shr
    [264] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // sar shl shr
    [265] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rol ror
    [266] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [267] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // sar shl shr
    [268] = { .traits = MAY_FAULT, .read = 1<<RAX|1<<RBX, .written = 1<<RAX, .implicit_access = MEMORY_READ, }, // xlat
    [269] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, .states = STATE_X87, }, // fadd fcom fcomp fdiv fdivr fiadd ficom ficomp and 14 more
    [270] = { .traits = HAS_MODRM|MAY_FAULT, .states = STATE_X87, }, // f2xm1 fabs fadd faddp fchs fcom fcomp fcompp and 121 more
    [271] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, .states = STATE_X87, }, // fist fistp fisttp fst fstp movd
    [272] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 28, .states = STATE_X87, }, // fldenv
    [273] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 14, .states = STATE_X87, }, // fldenv
    [274] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .states = STATE_X87, }, // fiadd ficom ficomp fidiv fidivr fild fimul fisub and 2 more
    [275] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 28, .states = STATE_X87, }, // fnstenv
    [276] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 14, .states = STATE_X87, }, // fnstenv
    [277] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 2, .states = STATE_X87, }, // fist fistp fisttp fnstcw fnstsw
    [278] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .states = STATE_X87, }, // fcmovb fcmovnb
    [279] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO, .states = STATE_X87, }, // fcmove fcmovne
    [280] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY|FLAG_ZERO, .states = STATE_X87, }, // fcmovbe fcmovnbe
    [281] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_PARITY, .states = STATE_X87, }, // fcmovnu fcmovu
    [282] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 10, .states = STATE_X87, }, // fbld fld
    [283] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 10, .states = STATE_X87, }, // fbstp fstp
    [284] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .states = STATE_X87, }, // fcomi fcomip fucomi fucomip
    [285] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .states = STATE_X87, }, // cvtps2pi cvttps2pi fadd fcom fcomp fdiv fdivr fild and 72 more
    [286] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 8, .states = STATE_X87, }, // fistp fisttp fst fstp movntq movq
    [287] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 108, .states = STATE_X87, }, // frstor
    [288] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 94, .states = STATE_X87, }, // frstor
    [289] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 108, .states = STATE_X87, }, // fnsave
    [290] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 94, .states = STATE_X87, }, // fnsave
    [291] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .states = STATE_X87, }, // fnstsw
    [292] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .written = 1<<RCX, .flags_read = FLAG_ZERO, .immediate_size = 1, }, // loope loopne
    [293] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .written = 1<<RCX, .immediate_size = 1, }, // loop
    [294] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .immediate_size = 1, }, // jrcxz
    [295] = { .flow = FLOW_CALL, .traits = SIGNED_IMMEDIATE|RELATIVE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, .immediate_size = 4, }, // call
    [296] = { .flow = FLOW_JUMP, .traits = SIGNED_IMMEDIATE|RELATIVE, .immediate_size = 4, }, // jmp
    [297] = { .flow = FLOW_JUMP, .traits = SIGNED_IMMEDIATE|RELATIVE, .immediate_size = 1, }, // jmp
    [298] = { .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, }, // cmc
    [299] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // not
    [300] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // neg
    [301] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 1, }, // imul mul
    [302] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 1, }, // div idiv
    [303] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, }, // not
    [304] = { .traits = HAS_MODRM, .rm = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [305] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, }, // div idiv
    [306] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // not
    [307] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // not
    [308] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // not
    [309] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // neg
    [310] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // neg
    [311] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // neg
    [312] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // imul mul
    [313] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // imul mul
    [314] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // imul mul
    [315] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // div idiv
    [316] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // div idiv
    [317] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, }, // div idiv
    [318] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, }, // not rdsspd rdsspq
    [319] = { .traits = HAS_MODRM, .rm = USE_READ, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [320] = { .traits = HAS_MODRM, .rm = USE_READ, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [321] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, }, // div idiv
    [322] = { .flags_written = FLAG_CARRY, .flags_killed = FLAG_CARRY, }, // clc stc
    [323] = { }, // cld std
    [324] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // dec inc
    [325] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // dec inc
    [326] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // dec inc
    [327] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // dec inc
    [328] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // dec inc
    [329] = { .flow = FLOW_INDIRECT_CALL, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_READ, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // call
    [330] = { .flow = FLOW_INDIRECT_JUMP, .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, }, // jmp
    [331] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_READ, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // push
    [332] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_READ, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // push
    [333] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // dec inc
    [334] = { .flow = FLOW_INDIRECT_CALL, .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, }, // call
    [335] = { .flow = FLOW_INDIRECT_JUMP, .traits = HAS_MODRM, .rm = USE_READ, }, // jmp
    [336] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, }, // push
    [337] = { .form = FORM_XGETBV, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .written = 1<<RAX|1<<RDX, .killed = 1<<RAX|1<<RDX, }, // xgetbv
    [338] = { .traits = HAS_MODRM|MAY_FAULT, }, // clflush clflushopt clwb serialize
    [339] = { .form = FORM_CLOCK, .traits = HAS_MODRM|MAY_FAULT, .written = 1<<RAX|1<<RCX|1<<RDX, .killed = 1<<RAX|1<<RCX|1<<RDX, }, // rdtscp
    [340] = { .flow = FLOW_SYSCALL, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX|1<<RSP|1<<RBP|1<<RSI|1<<RDI|1<<R8|1<<R9|1<<R10|1<<R11|1<<R12|1<<R13|1<<R14|1<<R15, .written = 1<<RAX|1<<RCX|1<<RDX|1<<RBX|1<<RSP|1<<RBP|1<<RSI|1<<RDI|1<<R8|1<<R9|1<<R10|1<<R11|1<<R12|1<<R13|1<<R14|1<<R15, .flags_read = ALL_FLAGS, .flags_written = ALL_FLAGS, }, // syscall
    [341] = { .traits = HAS_MODRM, }, // cldemote endbr32 endbr64 lfence mfence prefetch prefetchnta prefetcht0 and 5 more
    [342] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // aesimc cvtdq2ps cvtpd2dq cvtpd2ps cvtps2dq cvttpd2dq cvttps2dq lddqu and 53 more
    [343] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // cvtdq2pd movapd movaps movddup movdqa movdqu movhlps movlhps and 62 more
    [344] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // cvtss2sd movd movss pmovsxbd pmovsxwq pmovzxbd pmovzxwq rcpss and 12 more
    [345] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // cvtdq2pd cvtpi2pd cvtpi2ps cvtps2pd cvtsd2ss movddup movhpd movhps and 29 more
    [346] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, }, // movapd movaps movdqa movdqu movntdq movntpd movntps movupd and 10 more
    [347] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, }, // movapd movaps movdqa movdqu movq movsd movss movupd and 8 more
    [348] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, }, // movd movntss movss vmovd vmovss
    [349] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, }, // movhpd movhps movlpd movlps movntsd movq movsd vmovhpd and 5 more
    [350] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // addpd addps addsubpd addsubps aesdec aesdeclast aesenc aesenclast and 114 more
    [351] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // andnpd andnps andpd andps orpd orps packssdw packsswb and 86 more
    [352] = { .traits = HAS_MODRM|IGNORES_ADDRESS, }, // nop
    [353] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .states = STATE_X87, }, // cvtpi2pd cvtpi2ps movq2dq
    [354] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // addss cvtsi2sd cvtsi2ss divss maxss minss mulss subss
    [355] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // addsd cvtsi2sd cvtsi2ss divsd maxsd minsd mulsd subsd
    [356] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ, }, // cvtsi2sd cvtsi2ss
    [357] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 16, .states = STATE_X87, }, // cvtpd2pi cvttpd2pi
    [358] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_READ_VECTOR, .states = STATE_X87, }, // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi movdq2q
    [359] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, }, // cvtsd2si cvtss2si cvttsd2si cvttss2si vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [360] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // comiss ucomiss vcomiss vucomiss
    [361] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // comisd ucomisd vcomisd vucomisd
    [362] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // comisd comiss ucomisd ucomiss vcomisd vcomiss vucomisd vucomiss
    [363] = { .form = FORM_CLOCK, .written = 1<<RAX|1<<RDX, .killed = 1<<RAX|1<<RDX, }, // rdtsc
    [364] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // cmovno cmovo
    [365] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // cmovno cmovo
    [366] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // cmovno cmovo
    [367] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_OVERFLOW, }, // cmovno cmovo
    [368] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, }, // cmovb cmovnb
    [369] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, }, // cmovb cmovnb
    [370] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = MEMORY_READ, .access_size = 2, }, // cmovb cmovnb
    [371] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, }, // cmovb cmovnb
    [372] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // cmovnz cmovz
    [373] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // cmovnz cmovz
    [374] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // cmovnz cmovz
    [375] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_ZERO, }, // cmovnz cmovz
    [376] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // cmovbe cmovnbe
    [377] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // cmovbe cmovnbe
    [378] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // cmovbe cmovnbe
    [379] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY|FLAG_ZERO, }, // cmovbe cmovnbe
    [380] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = MEMORY_READ, .access_size = 4, }, // cmovns cmovs
    [381] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = MEMORY_READ, .access_size = 8, }, // cmovns cmovs
    [382] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = MEMORY_READ, .access_size = 2, }, // cmovns cmovs
    [383] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_SIGN, }, // cmovns cmovs
    [384] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = MEMORY_READ, .access_size = 4, }, // cmovnp cmovp
    [385] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = MEMORY_READ, .access_size = 8, }, // cmovnp cmovp
    [386] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = MEMORY_READ, .access_size = 2, }, // cmovnp cmovp
    [387] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_PARITY, }, // cmovnp cmovp
    [388] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // cmovl cmovnl
    [389] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // cmovl cmovnl
    [390] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // cmovl cmovnl
    [391] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, }, // cmovl cmovnl
    [392] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // cmovle cmovnle
    [393] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // cmovle cmovnle
    [394] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // cmovle cmovnle
    [395] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // cmovle cmovnle
    [396] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, }, // movmskpd movmskps pmovmskb vmovmskpd vmovmskps vpmovmskb
    [397] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // aesimc cvtdq2ps cvtpd2dq cvtpd2ps cvtps2dq cvtps2pd cvtsd2ss cvtss2sd and 19 more
    [398] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // addpd addps addsd addss addsubpd addsubps aesdec aesdeclast and 32 more
    [399] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .states = STATE_X87, }, // movd movq
    [400] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, }, // movd movq vmovd vmovq
    [401] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, .states = STATE_X87, }, // palignr pshufw
    [402] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // aeskeygenassist pshufd pshufhw pshuflw roundpd roundps vaeskeygenassist vpermilpd and 6 more
    [403] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, .states = STATE_X87, }, // palignr pshufw pslld psllq psllw psrad psraw psrld and 2 more
    [404] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // pshufd pshufhw pshuflw vpermilpd vpermilps vpermpd vpermq vpshufd and 2 more
    [405] = { .traits = HAS_MODRM|USES_VECTORS, .rm = USE_READ_VECTOR|USE_WRITE_VECTOR, .immediate_size = 1, }, // pslld pslldq psllq psllw psrad psraw psrld psrldq and 2 more
    [406] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_WRITE_VECTOR, .immediate_size = 1, .second_immediate_size = 1, }, // extrq
    [407] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, .second_immediate_size = 1, }, // insertq
    [408] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .states = STATE_X87, }, // movd movq
    [409] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, }, // movd movq vmovd vmovq
    [410] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_OVERFLOW, .immediate_size = 4, }, // jno jo
    [411] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY, .immediate_size = 4, }, // jb jnb
    [412] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO, .immediate_size = 4, }, // jnz jz
    [413] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY|FLAG_ZERO, .immediate_size = 4, }, // jbe jnbe
    [414] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN, .immediate_size = 4, }, // jns js
    [415] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_PARITY, .immediate_size = 4, }, // jnp jp
    [416] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // jl jnl
    [417] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // jle jnle
    [418] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_OVERFLOW, .access = MEMORY_WRITE, .access_size = 1, }, // setno seto
    [419] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_OVERFLOW, }, // setno seto
    [420] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .access = MEMORY_WRITE, .access_size = 1, }, // setb setnb
    [421] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, }, // setb setnb
    [422] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO, .access = MEMORY_WRITE, .access_size = 1, }, // setnz setz
    [423] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_ZERO, }, // setnz setz
    [424] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_WRITE, .access_size = 1, }, // setbe setnbe
    [425] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY|FLAG_ZERO, }, // setbe setnbe
    [426] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_SIGN, .access = MEMORY_WRITE, .access_size = 1, }, // setns sets
    [427] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_SIGN, }, // setns sets
    [428] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_PARITY, .access = MEMORY_WRITE, .access_size = 1, }, // setnp setp
    [429] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_PARITY, }, // setnp setp
    [430] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_WRITE, .access_size = 1, }, // setl setnl
    [431] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, }, // setl setnl
    [432] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_WRITE, .access_size = 1, }, // setle setnle
    [433] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // setle setnle
    [434] = { .form = FORM_CPUID, .read = 1<<RAX|1<<RCX, .written = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .killed = 1<<RDX|1<<RBX, }, // cpuid
    [435] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, }, // bt
    [436] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, }, // bt
    [437] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 2, }, // bt
    [438] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // bt
    [439] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // shld shrd
    [440] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // shld shrd
    [441] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // shld shrd
    [442] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 32, }, // shld shrd
    [443] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 64, }, // shld shrd
    [444] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 16, }, // shld shrd
    [445] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // shld shrd
    [446] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // shld shrd
    [447] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // shld shrd
    [448] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // shld shrd
    [449] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // btc btr bts
    [450] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // btc btr bts
    [451] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // btc btr bts
    [452] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // btc btr bts
    [453] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .vectors_read = 65535, .access = MEMORY_WRITE, .access_size = 512, .states = STATE_X87, }, // fxsave fxsave64
    [454] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .vectors_written = 65535, .access = MEMORY_READ, .access_size = 512, .states = STATE_X87, }, // fxrstor fxrstor64
    [455] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, }, // ldmxcsr vldmxcsr
    [456] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, }, // stmxcsr vstmxcsr
    [457] = { .form = FORM_SAVE_STATE, .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .read = 1<<RAX|1<<RDX, .vectors_read = 65535, .access = MEMORY_READ|MEMORY_WRITE, .states = STATE_X87, }, // xsave xsave64 xsaveopt xsaveopt64
    [458] = { .form = FORM_LOAD_STATE, .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .read = 1<<RAX|1<<RDX, .vectors_read = 65535, .vectors_written = 65535, .access = MEMORY_READ, .states = STATE_X87, }, // xrstor xrstor64
    [459] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // imul
    [460] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // imul
    [461] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // imul
    [462] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul
    [463] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // cmpxchg
    [464] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmpxchg
    [465] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // cmpxchg
    [466] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // cmpxchg
    [467] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // cmpxchg
    [468] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmpxchg
    [469] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 1, }, // movsx movzx
    [470] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ, .access_size = 1, }, // crc32 movsx movzx
    [471] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ|USE_BYTE, }, // movsx movzx
    [472] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_BYTE, }, // crc32 movsx movzx
    [473] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 2, }, // movsx movzx
    [474] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // popcnt
    [475] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // popcnt
    [476] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // popcnt
    [477] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // bt
    [478] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // bt
    [479] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // bt
    [480] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, }, // btc btr bts
    [481] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, }, // btc btr bts
    [482] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, }, // btc btr bts
    [483] = { .traits = HAS_MODRM, .rm = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, }, // bt
    [484] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, }, // btc btr bts
    [485] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // bsf bsr
    [486] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // bsf bsr
    [487] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // bsf bsr
    [488] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, }, // bsf bsr
    [489] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // lzcnt tzcnt
    [490] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // lzcnt tzcnt
    [491] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // lzcnt tzcnt
    [492] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, }, // lzcnt tzcnt
    [493] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, }, // lzcnt tzcnt
    [494] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // xadd
    [495] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // xadd
    [496] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // xadd
    [497] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // xadd
    [498] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // xadd
    [499] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // xadd
    [500] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // blendpd blendps cmppd cmpps dppd dpps gf2p8affineinvqb gf2p8affineqb and 7 more
    [501] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // cmppd cmpps cmpsd cmpss dppd dpps gf2p8affineinvqb gf2p8affineqb and 2 more
    [502] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // cmpss insertps pinsrd
    [503] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // cmpsd pinsrq
    [504] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, .states = STATE_X87, }, // pinsrw
    [505] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // pinsrw
    [506] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .immediate_size = 1, .states = STATE_X87, }, // pinsrw
    [507] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ, .immediate_size = 1, }, // pinsrb pinsrd pinsrq pinsrw
    [508] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .immediate_size = 1, .states = STATE_X87, }, // pextrw
    [509] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // pextrw vpextrw
    [510] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // blendpd blendps insertps mpsadbw palignr pblendw shufpd shufps
    [511] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .written = 1<<RAX|1<<RDX, .flags_written = FLAG_ZERO, .flags_killed = FLAG_ZERO, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // cmpxchg8b
    [512] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .written = 1<<RAX|1<<RDX, .flags_written = FLAG_ZERO, .flags_killed = FLAG_ZERO, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 16, }, // cmpxchg16b
    [513] = { .form = FORM_SAVE_STATE, .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .read = 1<<RAX|1<<RDX, .vectors_read = 65535, .access = MEMORY_WRITE, .states = STATE_X87, }, // xsavec xsavec64
    [514] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // rdrand rdseed
    [515] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // rdrand rdseed
    [516] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, }, // rdpid
    [517] = { .rm = USE_READ|USE_WRITE, }, // bswap
    [518] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .states = STATE_X87, }, // pmovmskb
    [519] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RDI, .implicit_access = MEMORY_WRITE, .states = STATE_X87, }, // maskmovq
    [520] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .read = 1<<RDI, .implicit_access = MEMORY_WRITE, }, // maskmovdqu vmaskmovdqu
    [521] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vectors_read = 1, .access = MEMORY_READ, .access_size = 16, }, // blendvpd blendvps pblendvb sha256rnds2
    [522] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vectors_read = 1, }, // blendvpd blendvps pblendvb
    [523] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, }, // ptest vptest vtestpd vtestps
    [524] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // ptest vptest vtestpd vtestps
    [525] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, }, // pmovsxbq pmovzxbq vpbroadcastw vpmovsxbq vpmovzxbq
    [526] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vectors_read = 1, }, // sha256rnds2
    [527] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ, .access_size = 8, }, // crc32
    [528] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, }, // adcx
    [529] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, }, // adcx
    [530] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, }, // adcx
    [531] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // adox
    [532] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // adox
    [533] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, }, // adox
    [534] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // aeskeygenassist roundpd roundps roundsd roundss vaeskeygenassist vroundpd vroundps
    [535] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // roundss
    [536] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // roundsd
    [537] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 1, .immediate_size = 1, }, // pextrb vpextrb
    [538] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, .immediate_size = 1, }, // extractps pextrb pextrd pextrq pextrw vextractps vpextrb vpextrd and 2 more
    [539] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 2, .immediate_size = 1, }, // pextrw vpextrw
    [540] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .immediate_size = 1, }, // extractps pextrd vextractps vpextrd
    [541] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .immediate_size = 1, }, // pextrq vcvtps2ph vpextrq
    [542] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, }, // pinsrb
    [543] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpestrm vpcmpestrm
    [544] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpestrm vpcmpestrm
    [545] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpestri vpcmpestri
    [546] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpestri vpcmpestri
    [547] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpistrm vpcmpistrm
    [548] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpistrm vpcmpistrm
    [549] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpistri vpcmpistri
    [550] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpistri vpcmpistri
    [551] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, }, // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vlddqu vmovapd and 16 more
    [552] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, }, // vandnpd vandnps vandpd vandps vmovhlps vmovlhps vmovsd vmovss and 101 more
    [553] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, }, // vmovapd vmovaps vmovdqa vmovdqu vmovntdq vmovntpd vmovntps vmovupd and 1 more
    [554] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, }, // vmovsd vmovss
    [555] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // vaddsd vcvtsd2ss vcvtsi2sd vcvtsi2ss vdivsd vmaxsd vminsd vmovhpd and 6 more
    [556] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 120 more
    [557] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, }, // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 114 more
    [558] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // vaddss vcvtsi2sd vcvtsi2ss vcvtss2sd vdivss vmaxss vminss vmulss and 4 more
    [559] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, }, // vcvtsi2sd vcvtsi2ss
    [560] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .states = STATE_AVX512, }, // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 19 more
    [561] = { .traits = HAS_MODRM|MAY_FAULT, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw knotb knotd knotq knotw
    [562] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, }, // vaddpd vaddps vaddsd vaddss vaddsubpd vaddsubps vaesdec vaesdeclast and 31 more
    [563] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .immediate_size = 1, }, // vpermilpd vpermilps vpermpd vpermq vpshufd vpshufhw vpshuflw vroundpd and 1 more
    [564] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_WRITE_VECTOR, .immediate_size = 1, }, // vpslld vpslldq vpsllq vpsllw vpsrad vpsraw vpsrld vpsrldq and 2 more
    [565] = { .form = FORM_ZERO_UPPER, }, // vzeroupper
    [566] = { .traits = USES_VECTORS, .vectors_written = 65535, }, // vzeroall
    [567] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .states = STATE_AVX512, }, // kmovw
    [568] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .states = STATE_AVX512, }, // kmovq
    [569] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 1, .states = STATE_AVX512, }, // kmovb
    [570] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, .states = STATE_AVX512, }, // kmovd
    [571] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 2, .states = STATE_AVX512, }, // kmovw
    [572] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 8, .states = STATE_AVX512, }, // kmovq
    [573] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 1, .states = STATE_AVX512, }, // kmovb
    [574] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, .states = STATE_AVX512, }, // kmovd
    [575] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw
    [576] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw
    [577] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .states = STATE_AVX512, }, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [578] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // vblendpd vblendps vcmppd vcmpps vdppd vdpps vgf2p8affineinvqb vgf2p8affineqb and 9 more
    [579] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .immediate_size = 1, }, // vblendpd vblendps vcmppd vcmpps vdpps vgf2p8affineinvqb vgf2p8affineqb vmpsadbw and 8 more
    [580] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vcmppd vcmpps vcmpsd vcmpss vdppd vdpps vgf2p8affineinvqb vgf2p8affineqb and 3 more
    [581] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // vcmpss vinsertps vpinsrd vroundss
    [582] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // vcmpsd vpinsrq vroundsd
    [583] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // vpinsrw
    [584] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vpinsrb vpinsrd vpinsrq vpinsrw
    [585] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vblendpd vblendps vinsertf128 vinserti128 vinsertps vmpsadbw vpalignr vpblendd and 5 more
    [586] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 32, }, // vptest vtestpd vtestps
    [587] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, }, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [588] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, }, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [589] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 32 more
    [590] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, }, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 32 more
    [591] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, }, // vfmadd132pd vfmadd132ps vfmadd132sd vfmadd132ss vfmadd213pd vfmadd213ps vfmadd213sd vfmadd213ss and 56 more
    [592] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 1, }, // vpbroadcastb
    [593] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [594] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [595] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // vfmadd132ss vfmadd213ss vfmadd231ss vfmsub132ss vfmsub213ss vfmsub231ss vfnmadd132ss vfnmadd213ss and 4 more
    [596] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // vfmadd132sd vfmadd213sd vfmadd231sd vfmsub132sd vfmsub213sd vfmsub231sd vfnmadd132sd vfnmadd213sd and 4 more
    [597] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // andn bzhi
    [598] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // andn bzhi
    [599] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // andn bzhi
    [600] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // blsi blsmsk blsr
    [601] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // blsi blsmsk blsr
    [602] = { .traits = HAS_MODRM|TAKES_VVVV, .rm = USE_READ, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // blsi blsmsk blsr
    [603] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .access = MEMORY_READ, .access_size = 4, }, // pdep pext sarx shlx shrx
    [604] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .access = MEMORY_READ, .access_size = 8, }, // pdep pext sarx shlx shrx
    [605] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, }, // pdep pext sarx shlx shrx
    [606] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, .access = MEMORY_READ, .access_size = 4, }, // mulx
    [607] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, .access = MEMORY_READ, .access_size = 8, }, // mulx
    [608] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, }, // mulx
    [609] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // bextr
    [610] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // bextr
    [611] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, }, // bextr
    [612] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .immediate_size = 1, }, // vcvtps2ph vextractf128 vextracti128
    [613] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .immediate_size = 1, }, // vextractf128 vextracti128
    [614] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .immediate_size = 1, }, // vcvtps2ph
    [615] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, }, // vpinsrb
    [616] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, .states = STATE_AVX512, }, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [617] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // vblendvpd vblendvps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 7 more
    [618] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .immediate_size = 1, }, // vblendvpd vblendvps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 7 more
    [619] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vblendvpd vblendvps vpblendvb
    [620] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vfmaddpd vfmaddps vfmaddsd vfmaddss vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 12 more
    [621] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [622] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [623] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // rorx
    [624] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // rorx
    [625] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .immediate_size = 1, }, // rorx
    [626] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2 vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 93 more
    [627] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4 vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 85 more
    [628] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 68 more
    [629] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .states = STATE_AVX512, }, // vbroadcastf32x2 vbroadcasti32x2 vbroadcastsd vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 112 more
    [630] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtph2pd vcvtph2qq vcvtph2uqq and 35 more
    [631] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaddsd vaddsh vaddss vaesdec vaesdeclast and 186 more
    [632] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vbroadcastf32x2 vbroadcasti32x2 vbroadcastsd vcvtdq2pd vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq and 56 more
    [633] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 20 more
    [634] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 14 more
    [635] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [636] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .states = STATE_AVX512, }, // vcompresspd vcompressps vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 and 27 more
    [637] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vmovd vmovss vpmovdb vpmovqb vpmovqw vpmovsdb vpmovsqb vpmovsqw and 3 more
    [638] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vmovsd vmovsh vmovss
    [639] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vmovhpd vmovhps vmovlpd vmovlps vmovq vmovsd vpmovdb vpmovdw and 16 more
    [640] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vaddpd vaddsd vandnpd vandpd vblendmpd vcvtsd2sh vcvtsd2ss vcvtsi2sd and 56 more
    [641] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 132 more
    [642] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 127 more
    [643] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 127 more
    [644] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vaddps vaddss vandnps vandps vblendmps vcvtne2ps2bf16 vcvtsi2sd vcvtsi2sh and 56 more
    [645] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [646] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [647] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, .states = STATE_AVX512, }, // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [648] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [649] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vcomiss vucomiss
    [650] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .states = STATE_AVX512, }, // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [651] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vcomisd vucomisd
    [652] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [653] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [654] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [655] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [656] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vp2intersectd vpcmpeqd vpcmpgtd vptestmd vptestnmd
    [657] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .states = STATE_AVX512, }, // vmovd vmovq vmovw vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [658] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpshufd vpshufhw vpshuflw and 6 more
    [659] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpermpd vpermq vpshufd and 8 more
    [660] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpermpd vpermq vpshufd and 8 more
    [661] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [662] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpermpd vpermq vpshufd and 8 more
    [663] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [664] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [665] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [666] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_WRITE_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [667] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprord vpslld vpsrad vpsrld
    [668] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vprolq vprorq vpsllq vpsraq vpsrlq
    [669] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, .states = STATE_AVX512, }, // vmovd vmovq vmovw
    [670] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [671] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [672] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [673] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vcmpps vcmpss vpcmpd vpcmpud
    [674] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss vpcmpb vpcmpd and 6 more
    [675] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpsd vpcmpq vpcmpuq
    [676] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantsh vpinsrw vreducesh vrndscalesh
    [677] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vpinsrb vpinsrd vpinsrq vpinsrw
    [678] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrw
    [679] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vinsertf32x4 vinsertf64x2 vinserti32x4 and 13 more
    [680] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vinsertf32x8 vinsertf64x4 vinserti32x8 and 17 more
    [681] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpshldd and 13 more
    [682] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // valignd vgetmantss vinsertps vpinsrd vpshldd vpshrdd vrangeps vrangess and 5 more
    [683] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgetmantsd vgetmantsh vgetmantss vgf2p8affineinvqb vgf2p8affineqb and 33 more
    [684] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // valignq vgetmantsd vgf2p8affineinvqb vgf2p8affineqb vpinsrq vpshldq vpshrdq vrangepd and 6 more
    [685] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vmovsh vmovw vpmovqb vpmovsqb vpmovusqb
    [686] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcvtph2dq vcvtph2pd vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw vcvtph2w and 17 more
    [687] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vp2intersectq vpcmpeqq vpcmpgtq vptestmq vptestnmq
    [688] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .states = STATE_AVX512, }, // vpbroadcastmb2q vpbroadcastmw2d vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [689] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_READ_VECTOR, .states = STATE_AVX512, }, // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [690] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // v4fmaddps v4fmaddss v4fnmaddps v4fnmaddss vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph and 79 more
    [691] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph vfmadd132ps vfmadd213pd vfmadd213ph vfmadd213ps and 73 more
    [692] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph vfmadd132ps vfmadd213pd vfmadd213ph vfmadd213ps and 73 more
    [693] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132ps vfmadd132ss vfmadd213ps vfmadd213ss vfmadd231ps and 37 more
    [694] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132pd vfmadd132ph vfmadd132ps vfmadd132sd vfmadd132sh and 111 more
    [695] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .states = STATE_AVX512, }, // vpexpandb
    [696] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .states = STATE_AVX512, }, // vpexpandb
    [697] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .states = STATE_AVX512, }, // vpexpandb
    [698] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [699] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [700] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [701] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .states = STATE_AVX512, }, // vpcompressb
    [702] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .states = STATE_AVX512, }, // vpcompressb
    [703] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .states = STATE_AVX512, }, // vpcompressb
    [704] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [705] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [706] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [707] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vfmadd132pd vfmadd132sd vfmadd213pd vfmadd213sd vfmadd231pd vfmadd231sd vfmaddsub132pd vfmaddsub213pd and 30 more
    [708] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 1, .states = STATE_AVX512, }, // vpbroadcastb
    [709] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [710] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [711] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [712] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [713] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [714] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [715] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [716] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [717] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [718] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [719] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [720] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [721] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [722] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [723] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [724] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [725] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .displacement_shift = 2, .states = STATE_AVX512, }, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [726] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .displacement_shift = 3, .states = STATE_AVX512, }, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [727] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vpermilpd vpermpd vpermq vreducepd vrndscalepd
    [728] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantph vreduceph vrndscaleph
    [729] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrb
    [730] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, .immediate_size = 1, .states = STATE_AVX512, }, // vextractps vpextrb vpextrd vpextrq vpextrw
    [731] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrw
    [732] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vextractps vpextrd
    [733] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vpextrq
    [734] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [735] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x4 vextractf32x8 vextractf64x2 vextractf64x4 vextracti32x4 vextracti32x8 vextracti64x2 and 1 more
    [736] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [737] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpinsrb
    [738] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [739] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [740] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [741] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmps vfixupimmss vpternlogd
    [742] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmsd vpternlogq
    [743] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vfixupimmsd vfixupimmss vpternlogd vpternlogq
    [744] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps
    [745] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps
    [746] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps
    [747] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclassph vfpclasssh
    [748] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss
    [749] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclassps vfpclassss
    [750] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclasssd
    [751] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vcmpph vcmpsh
    [752] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [753] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcomish vucomish
    [754] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vaddph vaddsh vcvtsh2sd vcvtsh2ss vdivph vdivsh vgetexpsh vmaxph and 12 more
    [755] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vfmadd132ph vfmadd132sh vfmadd213ph vfmadd213sh vfmadd231ph vfmadd231sh vfmaddsub132ph vfmaddsub213ph and 22 more
};
