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
    [MAP_PLAIN][0x9c] = LIST(BY_SIZE, 294), // pushf pushfq
    [MAP_PLAIN][0x9d] = LIST(BY_SIZE, 298), // popf popfq
    [MAP_PLAIN][0x9e] = ROW(137), // sahf
    [MAP_PLAIN][0x9f] = ROW(138), // lahf
    [MAP_PLAIN][0xa0] = ROW(139), // mov
    [MAP_PLAIN][0xa1] = LIST(BY_SIZE, 302), // mov
    [MAP_PLAIN][0xa2] = ROW(143), // mov
    [MAP_PLAIN][0xa3] = LIST(BY_SIZE, 306), // mov
    [MAP_PLAIN][0xa4] = LIST(BY_PREFIX, 310), // movsb
    [MAP_PLAIN][0xa5] = LIST(BY_PREFIX, 322), // movsd movsq movsw
    [MAP_PLAIN][0xa6] = LIST(BY_PREFIX, 326), // cmpsb
    [MAP_PLAIN][0xa7] = LIST(BY_PREFIX, 342), // cmpsd cmpsq cmpsw
    [MAP_PLAIN][0xa8] = ROW(39), // test
    [MAP_PLAIN][0xa9] = LIST(BY_SIZE, 60), // test
    [MAP_PLAIN][0xaa] = LIST(BY_PREFIX, 346), // stosb
    [MAP_PLAIN][0xab] = LIST(BY_PREFIX, 358), // stosd stosq stosw
    [MAP_PLAIN][0xac] = LIST(BY_PREFIX, 362), // lodsb
    [MAP_PLAIN][0xad] = LIST(BY_PREFIX, 374), // lodsd lodsq lodsw
    [MAP_PLAIN][0xae] = LIST(BY_PREFIX, 378), // scasb
    [MAP_PLAIN][0xaf] = LIST(BY_PREFIX, 394), // scasd scasq scasw
    [MAP_PLAIN][0xb0] = ROW(195), // mov
    [MAP_PLAIN][0xb1] = ROW(195), // mov
    [MAP_PLAIN][0xb2] = ROW(195), // mov
    [MAP_PLAIN][0xb3] = ROW(195), // mov
    [MAP_PLAIN][0xb4] = ROW(195), // mov
    [MAP_PLAIN][0xb5] = ROW(195), // mov
    [MAP_PLAIN][0xb6] = ROW(195), // mov
    [MAP_PLAIN][0xb7] = ROW(195), // mov
    [MAP_PLAIN][0xb8] = LIST(BY_SIZE, 398), // mov
    [MAP_PLAIN][0xb9] = LIST(BY_SIZE, 398), // mov
    [MAP_PLAIN][0xba] = LIST(BY_SIZE, 398), // mov
    [MAP_PLAIN][0xbb] = LIST(BY_SIZE, 398), // mov
    [MAP_PLAIN][0xbc] = LIST(BY_SIZE, 398), // mov
    [MAP_PLAIN][0xbd] = LIST(BY_SIZE, 398), // mov
    [MAP_PLAIN][0xbe] = LIST(BY_SIZE, 398), // mov
    [MAP_PLAIN][0xbf] = LIST(BY_SIZE, 398), // mov
    [MAP_PLAIN][0xc0] = LIST(BY_MODE, 418), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xc1] = LIST(BY_MODE, 460), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xc2] = LIST(BY_SIZE, 462), // ret
    [MAP_PLAIN][0xc3] = LIST(BY_SIZE, 466), // ret
    [MAP_PLAIN][0xc6] = LIST(BY_MODE, 486), // mov
    [MAP_PLAIN][0xc7] = LIST(BY_MODE, 512), // mov
    [MAP_PLAIN][0xc8] = ROW(232), // enter
    [MAP_PLAIN][0xc9] = ROW(233), // leave
    [MAP_PLAIN][0xd0] = LIST(BY_MODE, 530), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd1] = LIST(BY_MODE, 560), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd2] = LIST(BY_MODE, 578), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd3] = LIST(BY_MODE, 608), // rcl rcr rol ror sar shl shr
    [MAP_PLAIN][0xd7] = ROW(270), // xlat
    [MAP_PLAIN][0xd8] = LIST(BY_MODE, 610), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [MAP_PLAIN][0xd9] = LIST(BY_MODE, 660), // f2xm1 fabs fchs fcos fdecstp fincstp fld fld1 and 29 more
    [MAP_PLAIN][0xda] = LIST(BY_MODE, 678), // fcmovb fcmovbe fcmove fcmovu fiadd ficom ficomp fidiv and 5 more
    [MAP_PLAIN][0xdb] = LIST(BY_MODE, 704), // fcmovnb fcmovnbe fcmovne fcmovnu fcomi fdisi8087_nop feni8087_nop fild and 9 more
    [MAP_PLAIN][0xdc] = LIST(BY_MODE, 706), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [MAP_PLAIN][0xdd] = LIST(BY_MODE, 732), // ffree fisttp fld fnsave fnstsw frstor fst fstp and 3 more
    [MAP_PLAIN][0xde] = LIST(BY_MODE, 742), // faddp fcomp fcompp fdivp fdivrp fiadd ficom ficomp and 8 more
    [MAP_PLAIN][0xdf] = LIST(BY_MODE, 768), // fbld fbstp fcomip ffreep fild fist fistp fisttp and 4 more
    [MAP_PLAIN][0xe0] = LIST(BY_SIZE, 770), // loopne
    [MAP_PLAIN][0xe1] = LIST(BY_SIZE, 770), // loope
    [MAP_PLAIN][0xe2] = LIST(BY_SIZE, 774), // loop
    [MAP_PLAIN][0xe3] = LIST(BY_SIZE, 778), // jrcxz
    [MAP_PLAIN][0xe8] = LIST(BY_SIZE, 782), // call
    [MAP_PLAIN][0xe9] = LIST(BY_SIZE, 786), // jmp
    [MAP_PLAIN][0xeb] = LIST(BY_SIZE, 790), // jmp
    [MAP_PLAIN][0xf5] = ROW(300), // cmc
    [MAP_PLAIN][0xf6] = LIST(BY_MODE, 810), // div idiv imul mul neg not test
    [MAP_PLAIN][0xf7] = LIST(BY_MODE, 848), // div idiv imul mul neg not test
    [MAP_PLAIN][0xf8] = ROW(324), // clc
    [MAP_PLAIN][0xf9] = ROW(324), // stc
    [MAP_PLAIN][0xfc] = ROW(325), // cld
    [MAP_PLAIN][0xfd] = ROW(325), // std
    [MAP_PLAIN][0xfe] = LIST(BY_MODE, 866), // dec inc
    [MAP_PLAIN][0xff] = LIST(BY_MODE, 908), // call dec inc jmp push
    [MAP_0F][0x01] = LIST(BY_PREFIX, 962), // rdtscp serialize xgetbv
    [MAP_0F][0x05] = ROW(342), // syscall
    [MAP_0F][0x0d] = LIST(BY_MODE, 966), // prefetch prefetchw prefetchwt1
    [MAP_0F][0x10] = LIST(BY_PREFIX, 974), // movsd movss movupd movups
    [MAP_0F][0x11] = LIST(BY_PREFIX, 984), // movsd movss movupd movups
    [MAP_0F][0x12] = LIST(BY_PREFIX, 994), // movddup movhlps movlpd movlps movsldup
    [MAP_0F][0x13] = LIST(BY_PREFIX, 1000), // movlpd movlps
    [MAP_0F][0x14] = LIST(BY_PREFIX, 1006), // unpcklpd unpcklps
    [MAP_0F][0x15] = LIST(BY_PREFIX, 1006), // unpckhpd unpckhps
    [MAP_0F][0x16] = LIST(BY_PREFIX, 1010), // movhpd movhps movlhps movshdup
    [MAP_0F][0x17] = LIST(BY_PREFIX, 1000), // movhpd movhps
    [MAP_0F][0x18] = LIST(BY_MODE, 1022), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [MAP_0F][0x19] = ROW(354), // nop
    [MAP_0F][0x1a] = LIST(BY_PREFIX, 1030), // nop
    [MAP_0F][0x1b] = LIST(BY_PREFIX, 1036), // nop
    [MAP_0F][0x1c] = LIST(BY_PREFIX, 1054), // cldemote nop
    [MAP_0F][0x1d] = ROW(354), // nop
    [MAP_0F][0x1e] = LIST(BY_PREFIX, 1076), // endbr32 endbr64 nop rdsspd rdsspq
    [MAP_0F][0x1f] = ROW(354), // nop
    [MAP_0F][0x28] = LIST(BY_PREFIX, 1080), // movapd movaps
    [MAP_0F][0x29] = LIST(BY_PREFIX, 1084), // movapd movaps
    [MAP_0F][0x2a] = LIST(BY_PREFIX, 1096), // cvtpi2pd cvtpi2ps cvtsi2sd cvtsi2ss
    [MAP_0F][0x2b] = LIST(BY_PREFIX, 1104), // movntpd movntps movntsd movntss
    [MAP_0F][0x2c] = LIST(BY_PREFIX, 1118), // cvttpd2pi cvttps2pi cvttsd2si cvttss2si
    [MAP_0F][0x2d] = LIST(BY_PREFIX, 1118), // cvtpd2pi cvtps2pi cvtsd2si cvtss2si
    [MAP_0F][0x2e] = LIST(BY_PREFIX, 1128), // ucomisd ucomiss
    [MAP_0F][0x2f] = LIST(BY_PREFIX, 1128), // comisd comiss
    [MAP_0F][0x31] = ROW(365), // rdtsc
    [MAP_0F][0x40] = LIST(BY_MODE, 1136), // cmovo
    [MAP_0F][0x41] = LIST(BY_MODE, 1136), // cmovno
    [MAP_0F][0x42] = LIST(BY_MODE, 1142), // cmovb
    [MAP_0F][0x43] = LIST(BY_MODE, 1142), // cmovnb
    [MAP_0F][0x44] = LIST(BY_MODE, 1148), // cmovz
    [MAP_0F][0x45] = LIST(BY_MODE, 1148), // cmovnz
    [MAP_0F][0x46] = LIST(BY_MODE, 1154), // cmovbe
    [MAP_0F][0x47] = LIST(BY_MODE, 1154), // cmovnbe
    [MAP_0F][0x48] = LIST(BY_MODE, 1160), // cmovs
    [MAP_0F][0x49] = LIST(BY_MODE, 1160), // cmovns
    [MAP_0F][0x4a] = LIST(BY_MODE, 1166), // cmovp
    [MAP_0F][0x4b] = LIST(BY_MODE, 1166), // cmovnp
    [MAP_0F][0x4c] = LIST(BY_MODE, 1172), // cmovl
    [MAP_0F][0x4d] = LIST(BY_MODE, 1172), // cmovnl
    [MAP_0F][0x4e] = LIST(BY_MODE, 1178), // cmovle
    [MAP_0F][0x4f] = LIST(BY_MODE, 1178), // cmovnle
    [MAP_0F][0x50] = LIST(BY_PREFIX, 1182), // movmskpd movmskps
    [MAP_0F][0x51] = LIST(BY_PREFIX, 1192), // sqrtpd sqrtps sqrtsd sqrtss
    [MAP_0F][0x52] = LIST(BY_PREFIX, 1202), // rsqrtps rsqrtss
    [MAP_0F][0x53] = LIST(BY_PREFIX, 1202), // rcpps rcpss
    [MAP_0F][0x54] = LIST(BY_PREFIX, 1006), // andpd andps
    [MAP_0F][0x55] = LIST(BY_PREFIX, 1006), // andnpd andnps
    [MAP_0F][0x56] = LIST(BY_PREFIX, 1006), // orpd orps
    [MAP_0F][0x57] = LIST(BY_PREFIX, 1006), // xorpd xorps
    [MAP_0F][0x58] = LIST(BY_PREFIX, 1212), // addpd addps addsd addss
    [MAP_0F][0x59] = LIST(BY_PREFIX, 1212), // mulpd mulps mulsd mulss
    [MAP_0F][0x5a] = LIST(BY_PREFIX, 1222), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [MAP_0F][0x5b] = LIST(BY_PREFIX, 1226), // cvtdq2ps cvtps2dq cvttps2dq
    [MAP_0F][0x5c] = LIST(BY_PREFIX, 1212), // subpd subps subsd subss
    [MAP_0F][0x5d] = LIST(BY_PREFIX, 1212), // minpd minps minsd minss
    [MAP_0F][0x5e] = LIST(BY_PREFIX, 1212), // divpd divps divsd divss
    [MAP_0F][0x5f] = LIST(BY_PREFIX, 1212), // maxpd maxps maxsd maxss
    [MAP_0F][0x60] = LIST(BY_PREFIX, 1240), // punpcklbw
    [MAP_0F][0x61] = LIST(BY_PREFIX, 1240), // punpcklwd
    [MAP_0F][0x62] = LIST(BY_PREFIX, 1240), // punpckldq
    [MAP_0F][0x63] = LIST(BY_PREFIX, 1250), // packsswb
    [MAP_0F][0x64] = LIST(BY_PREFIX, 1250), // pcmpgtb
    [MAP_0F][0x65] = LIST(BY_PREFIX, 1250), // pcmpgtw
    [MAP_0F][0x66] = LIST(BY_PREFIX, 1250), // pcmpgtd
    [MAP_0F][0x67] = LIST(BY_PREFIX, 1250), // packuswb
    [MAP_0F][0x68] = LIST(BY_PREFIX, 1250), // punpckhbw
    [MAP_0F][0x69] = LIST(BY_PREFIX, 1250), // punpckhwd
    [MAP_0F][0x6a] = LIST(BY_PREFIX, 1250), // punpckhdq
    [MAP_0F][0x6b] = LIST(BY_PREFIX, 1250), // packssdw
    [MAP_0F][0x6c] = LIST(BY_PREFIX, 1264), // punpcklqdq
    [MAP_0F][0x6d] = LIST(BY_PREFIX, 1264), // punpckhqdq
    [MAP_0F][0x6e] = LIST(BY_PREFIX, 1278), // movd movq
    [MAP_0F][0x6f] = LIST(BY_PREFIX, 1292), // movdqa movdqu movq
    [MAP_0F][0x70] = LIST(BY_PREFIX, 1308), // pshufd pshufhw pshuflw pshufw
    [MAP_0F][0x71] = LIST(BY_PREFIX, 1326), // psllw psraw psrlw
    [MAP_0F][0x72] = LIST(BY_PREFIX, 1326), // pslld psrad psrld
    [MAP_0F][0x73] = LIST(BY_PREFIX, 1344), // pslldq psllq psrldq psrlq
    [MAP_0F][0x74] = LIST(BY_PREFIX, 1250), // pcmpeqb
    [MAP_0F][0x75] = LIST(BY_PREFIX, 1250), // pcmpeqw
    [MAP_0F][0x76] = LIST(BY_PREFIX, 1250), // pcmpeqd
    [MAP_0F][0x77] = LIST(BY_PREFIX, 1352), // emms
    [MAP_0F][0x78] = LIST(BY_PREFIX, 1372), // extrq insertq
    [MAP_0F][0x79] = LIST(BY_PREFIX, 1384), // extrq insertq
    [MAP_0F][0x7c] = LIST(BY_PREFIX, 1394), // haddpd haddps
    [MAP_0F][0x7d] = LIST(BY_PREFIX, 1394), // hsubpd hsubps
    [MAP_0F][0x7e] = LIST(BY_PREFIX, 1408), // movd movq
    [MAP_0F][0x7f] = LIST(BY_PREFIX, 1422), // movdqa movdqu movq
    [MAP_0F][0x80] = LIST(BY_SIZE, 1426), // jo
    [MAP_0F][0x81] = LIST(BY_SIZE, 1426), // jno
    [MAP_0F][0x82] = LIST(BY_SIZE, 1430), // jb
    [MAP_0F][0x83] = LIST(BY_SIZE, 1430), // jnb
    [MAP_0F][0x84] = LIST(BY_SIZE, 1434), // jz
    [MAP_0F][0x85] = LIST(BY_SIZE, 1434), // jnz
    [MAP_0F][0x86] = LIST(BY_SIZE, 1438), // jbe
    [MAP_0F][0x87] = LIST(BY_SIZE, 1438), // jnbe
    [MAP_0F][0x88] = LIST(BY_SIZE, 1442), // js
    [MAP_0F][0x89] = LIST(BY_SIZE, 1442), // jns
    [MAP_0F][0x8a] = LIST(BY_SIZE, 1446), // jp
    [MAP_0F][0x8b] = LIST(BY_SIZE, 1446), // jnp
    [MAP_0F][0x8c] = LIST(BY_SIZE, 1450), // jl
    [MAP_0F][0x8d] = LIST(BY_SIZE, 1450), // jnl
    [MAP_0F][0x8e] = LIST(BY_SIZE, 1454), // jle
    [MAP_0F][0x8f] = LIST(BY_SIZE, 1454), // jnle
    [MAP_0F][0x90] = LIST(BY_MODE, 1458), // seto
    [MAP_0F][0x91] = LIST(BY_MODE, 1458), // setno
    [MAP_0F][0x92] = LIST(BY_MODE, 1460), // setb
    [MAP_0F][0x93] = LIST(BY_MODE, 1460), // setnb
    [MAP_0F][0x94] = LIST(BY_MODE, 1462), // setz
    [MAP_0F][0x95] = LIST(BY_MODE, 1462), // setnz
    [MAP_0F][0x96] = LIST(BY_MODE, 1464), // setbe
    [MAP_0F][0x97] = LIST(BY_MODE, 1464), // setnbe
    [MAP_0F][0x98] = LIST(BY_MODE, 1466), // sets
    [MAP_0F][0x99] = LIST(BY_MODE, 1466), // setns
    [MAP_0F][0x9a] = LIST(BY_MODE, 1468), // setp
    [MAP_0F][0x9b] = LIST(BY_MODE, 1468), // setnp
    [MAP_0F][0x9c] = LIST(BY_MODE, 1470), // setl
    [MAP_0F][0x9d] = LIST(BY_MODE, 1470), // setnl
    [MAP_0F][0x9e] = LIST(BY_MODE, 1472), // setle
    [MAP_0F][0x9f] = LIST(BY_MODE, 1472), // setnle
    [MAP_0F][0xa2] = ROW(436), // cpuid
    [MAP_0F][0xa3] = LIST(BY_MODE, 1478), // bt
    [MAP_0F][0xa4] = LIST(BY_MODE, 1488), // shld
    [MAP_0F][0xa5] = LIST(BY_MODE, 1494), // shld
    [MAP_0F][0xab] = LIST(BY_MODE, 1500), // bts
    [MAP_0F][0xac] = LIST(BY_MODE, 1488), // shrd
    [MAP_0F][0xad] = LIST(BY_MODE, 1494), // shrd
    [MAP_0F][0xae] = LIST(BY_PREFIX, 1552), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [MAP_0F][0xaf] = LIST(BY_MODE, 1560), // imul
    [MAP_0F][0xb0] = LIST(BY_MODE, 1562), // cmpxchg
    [MAP_0F][0xb1] = LIST(BY_MODE, 1568), // cmpxchg
    [MAP_0F][0xb3] = LIST(BY_MODE, 1500), // btr
    [MAP_0F][0xb6] = LIST(BY_MODE, 1578), // movzx
    [MAP_0F][0xb7] = LIST(BY_MODE, 1584), // movzx
    [MAP_0F][0xb8] = LIST(BY_PREFIX, 1596), // popcnt
    [MAP_0F][0xba] = LIST(BY_MODE, 1624), // bt btc btr bts
    [MAP_0F][0xbb] = LIST(BY_MODE, 1500), // btc
    [MAP_0F][0xbc] = LIST(BY_PREFIX, 1642), // bsf tzcnt
    [MAP_0F][0xbd] = LIST(BY_PREFIX, 1642), // bsr lzcnt
    [MAP_0F][0xbe] = LIST(BY_MODE, 1578), // movsx
    [MAP_0F][0xbf] = LIST(BY_MODE, 1584), // movsx
    [MAP_0F][0xc0] = LIST(BY_MODE, 1646), // xadd
    [MAP_0F][0xc1] = LIST(BY_MODE, 1652), // xadd
    [MAP_0F][0xc2] = LIST(BY_PREFIX, 1660), // cmppd cmpps cmpsd cmpss
    [MAP_0F][0xc3] = LIST(BY_PREFIX, 1670), // movnti
    [MAP_0F][0xc4] = LIST(BY_PREFIX, 1684), // pinsrw
    [MAP_0F][0xc5] = LIST(BY_PREFIX, 1694), // pextrw
    [MAP_0F][0xc6] = LIST(BY_PREFIX, 1700), // shufpd shufps
    [MAP_0F][0xc7] = LIST(BY_PREFIX, 1754), // cmpxchg16b cmpxchg8b rdpid rdrand rdseed xsavec xsavec64
    [MAP_0F][0xc8] = ROW(519), // bswap
    [MAP_0F][0xc9] = ROW(519), // bswap
    [MAP_0F][0xca] = ROW(519), // bswap
    [MAP_0F][0xcb] = ROW(519), // bswap
    [MAP_0F][0xcc] = ROW(519), // bswap
    [MAP_0F][0xcd] = ROW(519), // bswap
    [MAP_0F][0xce] = ROW(519), // bswap
    [MAP_0F][0xcf] = ROW(519), // bswap
    [MAP_0F][0xd0] = LIST(BY_PREFIX, 1394), // addsubpd addsubps
    [MAP_0F][0xd1] = LIST(BY_PREFIX, 1250), // psrlw
    [MAP_0F][0xd2] = LIST(BY_PREFIX, 1250), // psrld
    [MAP_0F][0xd3] = LIST(BY_PREFIX, 1250), // psrlq
    [MAP_0F][0xd4] = LIST(BY_PREFIX, 1250), // paddq
    [MAP_0F][0xd5] = LIST(BY_PREFIX, 1250), // pmullw
    [MAP_0F][0xd6] = LIST(BY_PREFIX, 1772), // movdq2q movq movq2dq
    [MAP_0F][0xd7] = LIST(BY_PREFIX, 1782), // pmovmskb
    [MAP_0F][0xd8] = LIST(BY_PREFIX, 1250), // psubusb
    [MAP_0F][0xd9] = LIST(BY_PREFIX, 1250), // psubusw
    [MAP_0F][0xda] = LIST(BY_PREFIX, 1250), // pminub
    [MAP_0F][0xdb] = LIST(BY_PREFIX, 1250), // pand
    [MAP_0F][0xdc] = LIST(BY_PREFIX, 1250), // paddusb
    [MAP_0F][0xdd] = LIST(BY_PREFIX, 1250), // paddusw
    [MAP_0F][0xde] = LIST(BY_PREFIX, 1250), // pmaxub
    [MAP_0F][0xdf] = LIST(BY_PREFIX, 1250), // pandn
    [MAP_0F][0xe0] = LIST(BY_PREFIX, 1250), // pavgb
    [MAP_0F][0xe1] = LIST(BY_PREFIX, 1250), // psraw
    [MAP_0F][0xe2] = LIST(BY_PREFIX, 1250), // psrad
    [MAP_0F][0xe3] = LIST(BY_PREFIX, 1250), // pavgw
    [MAP_0F][0xe4] = LIST(BY_PREFIX, 1250), // pmulhuw
    [MAP_0F][0xe5] = LIST(BY_PREFIX, 1250), // pmulhw
    [MAP_0F][0xe6] = LIST(BY_PREFIX, 1792), // cvtdq2pd cvtpd2dq cvttpd2dq
    [MAP_0F][0xe7] = LIST(BY_PREFIX, 1798), // movntdq movntq
    [MAP_0F][0xe8] = LIST(BY_PREFIX, 1250), // psubsb
    [MAP_0F][0xe9] = LIST(BY_PREFIX, 1250), // psubsw
    [MAP_0F][0xea] = LIST(BY_PREFIX, 1250), // pminsw
    [MAP_0F][0xeb] = LIST(BY_PREFIX, 1250), // por
    [MAP_0F][0xec] = LIST(BY_PREFIX, 1250), // paddsb
    [MAP_0F][0xed] = LIST(BY_PREFIX, 1250), // paddsw
    [MAP_0F][0xee] = LIST(BY_PREFIX, 1250), // pmaxsw
    [MAP_0F][0xef] = LIST(BY_PREFIX, 1250), // pxor
    [MAP_0F][0xf0] = LIST(BY_PREFIX, 1804), // lddqu
    [MAP_0F][0xf1] = LIST(BY_PREFIX, 1250), // psllw
    [MAP_0F][0xf2] = LIST(BY_PREFIX, 1250), // pslld
    [MAP_0F][0xf3] = LIST(BY_PREFIX, 1250), // psllq
    [MAP_0F][0xf4] = LIST(BY_PREFIX, 1250), // pmuludq
    [MAP_0F][0xf5] = LIST(BY_PREFIX, 1250), // pmaddwd
    [MAP_0F][0xf6] = LIST(BY_PREFIX, 1250), // psadbw
    [MAP_0F][0xf7] = LIST(BY_PREFIX, 1814), // maskmovdqu maskmovq
    [MAP_0F][0xf8] = LIST(BY_PREFIX, 1250), // psubb
    [MAP_0F][0xf9] = LIST(BY_PREFIX, 1250), // psubw
    [MAP_0F][0xfa] = LIST(BY_PREFIX, 1250), // psubd
    [MAP_0F][0xfb] = LIST(BY_PREFIX, 1250), // psubq
    [MAP_0F][0xfc] = LIST(BY_PREFIX, 1250), // paddb
    [MAP_0F][0xfd] = LIST(BY_PREFIX, 1250), // paddw
    [MAP_0F][0xfe] = LIST(BY_PREFIX, 1250), // paddd
    [MAP_0F38][0x00] = LIST(BY_PREFIX, 1250), // pshufb
    [MAP_0F38][0x01] = LIST(BY_PREFIX, 1250), // phaddw
    [MAP_0F38][0x02] = LIST(BY_PREFIX, 1250), // phaddd
    [MAP_0F38][0x03] = LIST(BY_PREFIX, 1250), // phaddsw
    [MAP_0F38][0x04] = LIST(BY_PREFIX, 1250), // pmaddubsw
    [MAP_0F38][0x05] = LIST(BY_PREFIX, 1250), // phsubw
    [MAP_0F38][0x06] = LIST(BY_PREFIX, 1250), // phsubd
    [MAP_0F38][0x07] = LIST(BY_PREFIX, 1250), // phsubsw
    [MAP_0F38][0x08] = LIST(BY_PREFIX, 1250), // psignb
    [MAP_0F38][0x09] = LIST(BY_PREFIX, 1250), // psignw
    [MAP_0F38][0x0a] = LIST(BY_PREFIX, 1250), // psignd
    [MAP_0F38][0x0b] = LIST(BY_PREFIX, 1250), // pmulhrsw
    [MAP_0F38][0x10] = LIST(BY_PREFIX, 1828), // pblendvb
    [MAP_0F38][0x14] = LIST(BY_PREFIX, 1828), // blendvps
    [MAP_0F38][0x15] = LIST(BY_PREFIX, 1828), // blendvpd
    [MAP_0F38][0x17] = LIST(BY_PREFIX, 1842), // ptest
    [MAP_0F38][0x1c] = LIST(BY_PREFIX, 1846), // pabsb
    [MAP_0F38][0x1d] = LIST(BY_PREFIX, 1846), // pabsw
    [MAP_0F38][0x1e] = LIST(BY_PREFIX, 1846), // pabsd
    [MAP_0F38][0x20] = LIST(BY_PREFIX, 1860), // pmovsxbw
    [MAP_0F38][0x21] = LIST(BY_PREFIX, 1870), // pmovsxbd
    [MAP_0F38][0x22] = LIST(BY_PREFIX, 1880), // pmovsxbq
    [MAP_0F38][0x23] = LIST(BY_PREFIX, 1860), // pmovsxwd
    [MAP_0F38][0x24] = LIST(BY_PREFIX, 1870), // pmovsxwq
    [MAP_0F38][0x25] = LIST(BY_PREFIX, 1860), // pmovsxdq
    [MAP_0F38][0x28] = LIST(BY_PREFIX, 1264), // pmuldq
    [MAP_0F38][0x29] = LIST(BY_PREFIX, 1264), // pcmpeqq
    [MAP_0F38][0x2a] = LIST(BY_PREFIX, 1886), // movntdqa
    [MAP_0F38][0x2b] = LIST(BY_PREFIX, 1264), // packusdw
    [MAP_0F38][0x30] = LIST(BY_PREFIX, 1860), // pmovzxbw
    [MAP_0F38][0x31] = LIST(BY_PREFIX, 1870), // pmovzxbd
    [MAP_0F38][0x32] = LIST(BY_PREFIX, 1880), // pmovzxbq
    [MAP_0F38][0x33] = LIST(BY_PREFIX, 1860), // pmovzxwd
    [MAP_0F38][0x34] = LIST(BY_PREFIX, 1870), // pmovzxwq
    [MAP_0F38][0x35] = LIST(BY_PREFIX, 1860), // pmovzxdq
    [MAP_0F38][0x37] = LIST(BY_PREFIX, 1264), // pcmpgtq
    [MAP_0F38][0x38] = LIST(BY_PREFIX, 1264), // pminsb
    [MAP_0F38][0x39] = LIST(BY_PREFIX, 1264), // pminsd
    [MAP_0F38][0x3a] = LIST(BY_PREFIX, 1264), // pminuw
    [MAP_0F38][0x3b] = LIST(BY_PREFIX, 1264), // pminud
    [MAP_0F38][0x3c] = LIST(BY_PREFIX, 1264), // pmaxsb
    [MAP_0F38][0x3d] = LIST(BY_PREFIX, 1264), // pmaxsd
    [MAP_0F38][0x3e] = LIST(BY_PREFIX, 1264), // pmaxuw
    [MAP_0F38][0x3f] = LIST(BY_PREFIX, 1264), // pmaxud
    [MAP_0F38][0x40] = LIST(BY_PREFIX, 1264), // pmulld
    [MAP_0F38][0x41] = LIST(BY_PREFIX, 1892), // phminposuw
    [MAP_0F38][0xc8] = LIST(BY_PREFIX, 1906), // sha1nexte
    [MAP_0F38][0xc9] = LIST(BY_PREFIX, 1906), // sha1msg1
    [MAP_0F38][0xca] = LIST(BY_PREFIX, 1906), // sha1msg2
    [MAP_0F38][0xcb] = LIST(BY_PREFIX, 1920), // sha256rnds2
    [MAP_0F38][0xcc] = LIST(BY_PREFIX, 1906), // sha256msg1
    [MAP_0F38][0xcd] = LIST(BY_PREFIX, 1906), // sha256msg2
    [MAP_0F38][0xcf] = LIST(BY_PREFIX, 1924), // gf2p8mulb
    [MAP_0F38][0xdb] = LIST(BY_PREFIX, 1928), // aesimc
    [MAP_0F38][0xdc] = LIST(BY_PREFIX, 1924), // aesenc
    [MAP_0F38][0xdd] = LIST(BY_PREFIX, 1924), // aesenclast
    [MAP_0F38][0xde] = LIST(BY_PREFIX, 1924), // aesdec
    [MAP_0F38][0xdf] = LIST(BY_PREFIX, 1924), // aesdeclast
    [MAP_0F38][0xf0] = LIST(BY_PREFIX, 1936), // crc32 movbe
    [MAP_0F38][0xf1] = LIST(BY_PREFIX, 1948), // crc32 movbe
    [MAP_0F38][0xf6] = LIST(BY_PREFIX, 1968), // adcx adox
    [MAP_0F3A][0x08] = LIST(BY_PREFIX, 1982), // roundps
    [MAP_0F3A][0x09] = LIST(BY_PREFIX, 1982), // roundpd
    [MAP_0F3A][0x0a] = LIST(BY_PREFIX, 1992), // roundss
    [MAP_0F3A][0x0b] = LIST(BY_PREFIX, 2002), // roundsd
    [MAP_0F3A][0x0c] = LIST(BY_PREFIX, 2016), // blendps
    [MAP_0F3A][0x0d] = LIST(BY_PREFIX, 2016), // blendpd
    [MAP_0F3A][0x0e] = LIST(BY_PREFIX, 2016), // pblendw
    [MAP_0F3A][0x0f] = LIST(BY_PREFIX, 2030), // palignr
    [MAP_0F3A][0x14] = LIST(BY_PREFIX, 2044), // pextrb
    [MAP_0F3A][0x15] = LIST(BY_PREFIX, 2054), // pextrw
    [MAP_0F3A][0x16] = LIST(BY_PREFIX, 2064), // pextrd pextrq
    [MAP_0F3A][0x17] = LIST(BY_PREFIX, 2074), // extractps
    [MAP_0F3A][0x20] = LIST(BY_PREFIX, 2088), // pinsrb
    [MAP_0F3A][0x21] = LIST(BY_PREFIX, 2098), // insertps
    [MAP_0F3A][0x22] = LIST(BY_PREFIX, 2108), // pinsrd pinsrq
    [MAP_0F3A][0x40] = LIST(BY_PREFIX, 2118), // dpps
    [MAP_0F3A][0x41] = LIST(BY_PREFIX, 2118), // dppd
    [MAP_0F3A][0x42] = LIST(BY_PREFIX, 2016), // mpsadbw
    [MAP_0F3A][0x44] = LIST(BY_PREFIX, 2118), // pclmulqdq
    [MAP_0F3A][0x60] = LIST(BY_PREFIX, 2132), // pcmpestrm
    [MAP_0F3A][0x61] = LIST(BY_PREFIX, 2146), // pcmpestri
    [MAP_0F3A][0x62] = LIST(BY_PREFIX, 2160), // pcmpistrm
    [MAP_0F3A][0x63] = LIST(BY_PREFIX, 2174), // pcmpistri
    [MAP_0F3A][0xcc] = LIST(BY_PREFIX, 2188), // sha1rnds4
    [MAP_0F3A][0xce] = LIST(BY_PREFIX, 2118), // gf2p8affineqb
    [MAP_0F3A][0xcf] = LIST(BY_PREFIX, 2118), // gf2p8affineinvqb
    [MAP_0F3A][0xdf] = LIST(BY_PREFIX, 1982), // aeskeygenassist
    [MAP_VEX_0F][0x10] = LIST(BY_PREFIX, 2200), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x11] = LIST(BY_PREFIX, 2212), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x12] = LIST(BY_PREFIX, 2228), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_VEX_0F][0x13] = LIST(BY_PREFIX, 2234), // vmovlpd vmovlps
    [MAP_VEX_0F][0x14] = LIST(BY_PREFIX, 2242), // vunpcklpd vunpcklps
    [MAP_VEX_0F][0x15] = LIST(BY_PREFIX, 2242), // vunpckhpd vunpckhps
    [MAP_VEX_0F][0x16] = LIST(BY_PREFIX, 2246), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_VEX_0F][0x17] = LIST(BY_PREFIX, 2234), // vmovhpd vmovhps
    [MAP_VEX_0F][0x28] = LIST(BY_PREFIX, 2250), // vmovapd vmovaps
    [MAP_VEX_0F][0x29] = LIST(BY_PREFIX, 2254), // vmovapd vmovaps
    [MAP_VEX_0F][0x2a] = LIST(BY_PREFIX, 2262), // vcvtsi2sd vcvtsi2ss
    [MAP_VEX_0F][0x2b] = LIST(BY_PREFIX, 2268), // vmovntpd vmovntps
    [MAP_VEX_0F][0x2c] = LIST(BY_PREFIX, 2272), // vcvttsd2si vcvttss2si
    [MAP_VEX_0F][0x2d] = LIST(BY_PREFIX, 2272), // vcvtsd2si vcvtss2si
    [MAP_VEX_0F][0x2e] = LIST(BY_PREFIX, 2280), // vucomisd vucomiss
    [MAP_VEX_0F][0x2f] = LIST(BY_PREFIX, 2280), // vcomisd vcomiss
    [MAP_VEX_0F][0x41] = LIST(BY_PREFIX, 2288), // kandb kandd kandq kandw
    [MAP_VEX_0F][0x42] = LIST(BY_PREFIX, 2288), // kandnb kandnd kandnq kandnw
    [MAP_VEX_0F][0x44] = LIST(BY_PREFIX, 2296), // knotb knotd knotq knotw
    [MAP_VEX_0F][0x45] = LIST(BY_PREFIX, 2288), // korb kord korq korw
    [MAP_VEX_0F][0x46] = LIST(BY_PREFIX, 2288), // kxnorb kxnord kxnorq kxnorw
    [MAP_VEX_0F][0x47] = LIST(BY_PREFIX, 2288), // kxorb kxord kxorq kxorw
    [MAP_VEX_0F][0x4a] = LIST(BY_PREFIX, 2288), // kaddb kaddd kaddq kaddw
    [MAP_VEX_0F][0x4b] = LIST(BY_PREFIX, 2304), // kunpckbw kunpckdq kunpckwd
    [MAP_VEX_0F][0x50] = LIST(BY_PREFIX, 1182), // vmovmskpd vmovmskps
    [MAP_VEX_0F][0x51] = LIST(BY_PREFIX, 2314), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_VEX_0F][0x52] = LIST(BY_PREFIX, 2320), // vrsqrtps vrsqrtss
    [MAP_VEX_0F][0x53] = LIST(BY_PREFIX, 2320), // vrcpps vrcpss
    [MAP_VEX_0F][0x54] = LIST(BY_PREFIX, 2242), // vandpd vandps
    [MAP_VEX_0F][0x55] = LIST(BY_PREFIX, 2242), // vandnpd vandnps
    [MAP_VEX_0F][0x56] = LIST(BY_PREFIX, 2242), // vorpd vorps
    [MAP_VEX_0F][0x57] = LIST(BY_PREFIX, 2242), // vxorpd vxorps
    [MAP_VEX_0F][0x58] = LIST(BY_PREFIX, 2326), // vaddpd vaddps vaddsd vaddss
    [MAP_VEX_0F][0x59] = LIST(BY_PREFIX, 2326), // vmulpd vmulps vmulsd vmulss
    [MAP_VEX_0F][0x5a] = LIST(BY_PREFIX, 2334), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_VEX_0F][0x5b] = LIST(BY_PREFIX, 2338), // vcvtdq2ps vcvtps2dq vcvttps2dq
    [MAP_VEX_0F][0x5c] = LIST(BY_PREFIX, 2326), // vsubpd vsubps vsubsd vsubss
    [MAP_VEX_0F][0x5d] = LIST(BY_PREFIX, 2326), // vminpd vminps vminsd vminss
    [MAP_VEX_0F][0x5e] = LIST(BY_PREFIX, 2326), // vdivpd vdivps vdivsd vdivss
    [MAP_VEX_0F][0x5f] = LIST(BY_PREFIX, 2326), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_VEX_0F][0x60] = LIST(BY_PREFIX, 2342), // vpunpcklbw
    [MAP_VEX_0F][0x61] = LIST(BY_PREFIX, 2342), // vpunpcklwd
    [MAP_VEX_0F][0x62] = LIST(BY_PREFIX, 2342), // vpunpckldq
    [MAP_VEX_0F][0x63] = LIST(BY_PREFIX, 2342), // vpacksswb
    [MAP_VEX_0F][0x64] = LIST(BY_PREFIX, 2342), // vpcmpgtb
    [MAP_VEX_0F][0x65] = LIST(BY_PREFIX, 2342), // vpcmpgtw
    [MAP_VEX_0F][0x66] = LIST(BY_PREFIX, 2342), // vpcmpgtd
    [MAP_VEX_0F][0x67] = LIST(BY_PREFIX, 2342), // vpackuswb
    [MAP_VEX_0F][0x68] = LIST(BY_PREFIX, 2342), // vpunpckhbw
    [MAP_VEX_0F][0x69] = LIST(BY_PREFIX, 2342), // vpunpckhwd
    [MAP_VEX_0F][0x6a] = LIST(BY_PREFIX, 2342), // vpunpckhdq
    [MAP_VEX_0F][0x6b] = LIST(BY_PREFIX, 2342), // vpackssdw
    [MAP_VEX_0F][0x6c] = LIST(BY_PREFIX, 2342), // vpunpcklqdq
    [MAP_VEX_0F][0x6d] = LIST(BY_PREFIX, 2342), // vpunpckhqdq
    [MAP_VEX_0F][0x6e] = LIST(BY_PREFIX, 2356), // vmovd vmovq
    [MAP_VEX_0F][0x6f] = LIST(BY_PREFIX, 2360), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x70] = LIST(BY_PREFIX, 2368), // vpshufd vpshufhw vpshuflw
    [MAP_VEX_0F][0x71] = LIST(BY_PREFIX, 2382), // vpsllw vpsraw vpsrlw
    [MAP_VEX_0F][0x72] = LIST(BY_PREFIX, 2382), // vpslld vpsrad vpsrld
    [MAP_VEX_0F][0x73] = LIST(BY_PREFIX, 2396), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_VEX_0F][0x74] = LIST(BY_PREFIX, 2342), // vpcmpeqb
    [MAP_VEX_0F][0x75] = LIST(BY_PREFIX, 2342), // vpcmpeqw
    [MAP_VEX_0F][0x76] = LIST(BY_PREFIX, 2342), // vpcmpeqd
    [MAP_VEX_0F][0x77] = LIST(BY_PREFIX, 2402), // vzeroall vzeroupper
    [MAP_VEX_0F][0x7c] = LIST(BY_PREFIX, 2406), // vhaddpd vhaddps
    [MAP_VEX_0F][0x7d] = LIST(BY_PREFIX, 2406), // vhsubpd vhsubps
    [MAP_VEX_0F][0x7e] = LIST(BY_PREFIX, 2420), // vmovd vmovq
    [MAP_VEX_0F][0x7f] = LIST(BY_PREFIX, 2424), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x90] = LIST(BY_PREFIX, 2444), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x91] = LIST(BY_PREFIX, 2464), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x92] = LIST(BY_PREFIX, 2476), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x93] = LIST(BY_PREFIX, 2488), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x98] = LIST(BY_PREFIX, 2496), // kortestb kortestd kortestq kortestw
    [MAP_VEX_0F][0x99] = LIST(BY_PREFIX, 2496), // ktestb ktestd ktestq ktestw
    [MAP_VEX_0F][0xae] = LIST(BY_PREFIX, 2514), // vldmxcsr vstmxcsr
    [MAP_VEX_0F][0xc2] = LIST(BY_PREFIX, 2526), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_VEX_0F][0xc4] = LIST(BY_PREFIX, 2536), // vpinsrw
    [MAP_VEX_0F][0xc5] = LIST(BY_PREFIX, 2544), // vpextrw
    [MAP_VEX_0F][0xc6] = LIST(BY_PREFIX, 2550), // vshufpd vshufps
    [MAP_VEX_0F][0xd0] = LIST(BY_PREFIX, 2406), // vaddsubpd vaddsubps
    [MAP_VEX_0F][0xd1] = LIST(BY_PREFIX, 2556), // vpsrlw
    [MAP_VEX_0F][0xd2] = LIST(BY_PREFIX, 2556), // vpsrld
    [MAP_VEX_0F][0xd3] = LIST(BY_PREFIX, 2556), // vpsrlq
    [MAP_VEX_0F][0xd4] = LIST(BY_PREFIX, 2342), // vpaddq
    [MAP_VEX_0F][0xd5] = LIST(BY_PREFIX, 2342), // vpmullw
    [MAP_VEX_0F][0xd6] = LIST(BY_PREFIX, 2564), // vmovq
    [MAP_VEX_0F][0xd7] = LIST(BY_PREFIX, 2568), // vpmovmskb
    [MAP_VEX_0F][0xd8] = LIST(BY_PREFIX, 2342), // vpsubusb
    [MAP_VEX_0F][0xd9] = LIST(BY_PREFIX, 2342), // vpsubusw
    [MAP_VEX_0F][0xda] = LIST(BY_PREFIX, 2342), // vpminub
    [MAP_VEX_0F][0xdb] = LIST(BY_PREFIX, 2342), // vpand
    [MAP_VEX_0F][0xdc] = LIST(BY_PREFIX, 2342), // vpaddusb
    [MAP_VEX_0F][0xdd] = LIST(BY_PREFIX, 2342), // vpaddusw
    [MAP_VEX_0F][0xde] = LIST(BY_PREFIX, 2342), // vpmaxub
    [MAP_VEX_0F][0xdf] = LIST(BY_PREFIX, 2342), // vpandn
    [MAP_VEX_0F][0xe0] = LIST(BY_PREFIX, 2342), // vpavgb
    [MAP_VEX_0F][0xe1] = LIST(BY_PREFIX, 2556), // vpsraw
    [MAP_VEX_0F][0xe2] = LIST(BY_PREFIX, 2556), // vpsrad
    [MAP_VEX_0F][0xe3] = LIST(BY_PREFIX, 2342), // vpavgw
    [MAP_VEX_0F][0xe4] = LIST(BY_PREFIX, 2342), // vpmulhuw
    [MAP_VEX_0F][0xe5] = LIST(BY_PREFIX, 2342), // vpmulhw
    [MAP_VEX_0F][0xe6] = LIST(BY_PREFIX, 2574), // vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [MAP_VEX_0F][0xe7] = LIST(BY_PREFIX, 2578), // vmovntdq
    [MAP_VEX_0F][0xe8] = LIST(BY_PREFIX, 2342), // vpsubsb
    [MAP_VEX_0F][0xe9] = LIST(BY_PREFIX, 2342), // vpsubsw
    [MAP_VEX_0F][0xea] = LIST(BY_PREFIX, 2342), // vpminsw
    [MAP_VEX_0F][0xeb] = LIST(BY_PREFIX, 2342), // vpor
    [MAP_VEX_0F][0xec] = LIST(BY_PREFIX, 2342), // vpaddsb
    [MAP_VEX_0F][0xed] = LIST(BY_PREFIX, 2342), // vpaddsw
    [MAP_VEX_0F][0xee] = LIST(BY_PREFIX, 2342), // vpmaxsw
    [MAP_VEX_0F][0xef] = LIST(BY_PREFIX, 2342), // vpxor
    [MAP_VEX_0F][0xf0] = LIST(BY_PREFIX, 2584), // vlddqu
    [MAP_VEX_0F][0xf1] = LIST(BY_PREFIX, 2556), // vpsllw
    [MAP_VEX_0F][0xf2] = LIST(BY_PREFIX, 2556), // vpslld
    [MAP_VEX_0F][0xf3] = LIST(BY_PREFIX, 2556), // vpsllq
    [MAP_VEX_0F][0xf4] = LIST(BY_PREFIX, 2342), // vpmuludq
    [MAP_VEX_0F][0xf5] = LIST(BY_PREFIX, 2342), // vpmaddwd
    [MAP_VEX_0F][0xf6] = LIST(BY_PREFIX, 2342), // vpsadbw
    [MAP_VEX_0F][0xf7] = LIST(BY_PREFIX, 2592), // vmaskmovdqu
    [MAP_VEX_0F][0xf8] = LIST(BY_PREFIX, 2342), // vpsubb
    [MAP_VEX_0F][0xf9] = LIST(BY_PREFIX, 2342), // vpsubw
    [MAP_VEX_0F][0xfa] = LIST(BY_PREFIX, 2342), // vpsubd
    [MAP_VEX_0F][0xfb] = LIST(BY_PREFIX, 2342), // vpsubq
    [MAP_VEX_0F][0xfc] = LIST(BY_PREFIX, 2342), // vpaddb
    [MAP_VEX_0F][0xfd] = LIST(BY_PREFIX, 2342), // vpaddw
    [MAP_VEX_0F][0xfe] = LIST(BY_PREFIX, 2342), // vpaddd
    [MAP_VEX_0F38][0x00] = LIST(BY_PREFIX, 2342), // vpshufb
    [MAP_VEX_0F38][0x01] = LIST(BY_PREFIX, 2342), // vphaddw
    [MAP_VEX_0F38][0x02] = LIST(BY_PREFIX, 2342), // vphaddd
    [MAP_VEX_0F38][0x03] = LIST(BY_PREFIX, 2342), // vphaddsw
    [MAP_VEX_0F38][0x04] = LIST(BY_PREFIX, 2342), // vpmaddubsw
    [MAP_VEX_0F38][0x05] = LIST(BY_PREFIX, 2342), // vphsubw
    [MAP_VEX_0F38][0x06] = LIST(BY_PREFIX, 2342), // vphsubd
    [MAP_VEX_0F38][0x07] = LIST(BY_PREFIX, 2342), // vphsubsw
    [MAP_VEX_0F38][0x08] = LIST(BY_PREFIX, 2342), // vpsignb
    [MAP_VEX_0F38][0x09] = LIST(BY_PREFIX, 2342), // vpsignw
    [MAP_VEX_0F38][0x0a] = LIST(BY_PREFIX, 2342), // vpsignd
    [MAP_VEX_0F38][0x0b] = LIST(BY_PREFIX, 2342), // vpmulhrsw
    [MAP_VEX_0F38][0x0c] = LIST(BY_PREFIX, 2600), // vpermilps
    [MAP_VEX_0F38][0x0d] = LIST(BY_PREFIX, 2600), // vpermilpd
    [MAP_VEX_0F38][0x0e] = LIST(BY_PREFIX, 2612), // vtestps
    [MAP_VEX_0F38][0x0f] = LIST(BY_PREFIX, 2612), // vtestpd
    [MAP_VEX_0F38][0x13] = LIST(BY_PREFIX, 2622), // vcvtph2ps
    [MAP_VEX_0F38][0x16] = LIST(BY_PREFIX, 2636), // vpermps
    [MAP_VEX_0F38][0x17] = LIST(BY_PREFIX, 2642), // vptest
    [MAP_VEX_0F38][0x18] = LIST(BY_PREFIX, 2648), // vbroadcastss
    [MAP_VEX_0F38][0x19] = LIST(BY_PREFIX, 2662), // vbroadcastsd
    [MAP_VEX_0F38][0x1a] = LIST(BY_PREFIX, 2672), // vbroadcastf128
    [MAP_VEX_0F38][0x1c] = LIST(BY_PREFIX, 2676), // vpabsb
    [MAP_VEX_0F38][0x1d] = LIST(BY_PREFIX, 2676), // vpabsw
    [MAP_VEX_0F38][0x1e] = LIST(BY_PREFIX, 2676), // vpabsd
    [MAP_VEX_0F38][0x20] = LIST(BY_PREFIX, 2680), // vpmovsxbw
    [MAP_VEX_0F38][0x21] = LIST(BY_PREFIX, 2688), // vpmovsxbd
    [MAP_VEX_0F38][0x22] = LIST(BY_PREFIX, 2696), // vpmovsxbq
    [MAP_VEX_0F38][0x23] = LIST(BY_PREFIX, 2680), // vpmovsxwd
    [MAP_VEX_0F38][0x24] = LIST(BY_PREFIX, 2688), // vpmovsxwq
    [MAP_VEX_0F38][0x25] = LIST(BY_PREFIX, 2680), // vpmovsxdq
    [MAP_VEX_0F38][0x28] = LIST(BY_PREFIX, 2342), // vpmuldq
    [MAP_VEX_0F38][0x29] = LIST(BY_PREFIX, 2342), // vpcmpeqq
    [MAP_VEX_0F38][0x2a] = LIST(BY_PREFIX, 2700), // vmovntdqa
    [MAP_VEX_0F38][0x2b] = LIST(BY_PREFIX, 2342), // vpackusdw
    [MAP_VEX_0F38][0x2c] = LIST(BY_PREFIX, 2706), // vmaskmovps
    [MAP_VEX_0F38][0x2d] = LIST(BY_PREFIX, 2706), // vmaskmovpd
    [MAP_VEX_0F38][0x2e] = LIST(BY_PREFIX, 2716), // vmaskmovps
    [MAP_VEX_0F38][0x2f] = LIST(BY_PREFIX, 2716), // vmaskmovpd
    [MAP_VEX_0F38][0x30] = LIST(BY_PREFIX, 2680), // vpmovzxbw
    [MAP_VEX_0F38][0x31] = LIST(BY_PREFIX, 2688), // vpmovzxbd
    [MAP_VEX_0F38][0x32] = LIST(BY_PREFIX, 2696), // vpmovzxbq
    [MAP_VEX_0F38][0x33] = LIST(BY_PREFIX, 2680), // vpmovzxwd
    [MAP_VEX_0F38][0x34] = LIST(BY_PREFIX, 2688), // vpmovzxwq
    [MAP_VEX_0F38][0x35] = LIST(BY_PREFIX, 2680), // vpmovzxdq
    [MAP_VEX_0F38][0x36] = LIST(BY_PREFIX, 2636), // vpermd
    [MAP_VEX_0F38][0x37] = LIST(BY_PREFIX, 2342), // vpcmpgtq
    [MAP_VEX_0F38][0x38] = LIST(BY_PREFIX, 2342), // vpminsb
    [MAP_VEX_0F38][0x39] = LIST(BY_PREFIX, 2342), // vpminsd
    [MAP_VEX_0F38][0x3a] = LIST(BY_PREFIX, 2342), // vpminuw
    [MAP_VEX_0F38][0x3b] = LIST(BY_PREFIX, 2342), // vpminud
    [MAP_VEX_0F38][0x3c] = LIST(BY_PREFIX, 2342), // vpmaxsb
    [MAP_VEX_0F38][0x3d] = LIST(BY_PREFIX, 2342), // vpmaxsd
    [MAP_VEX_0F38][0x3e] = LIST(BY_PREFIX, 2342), // vpmaxuw
    [MAP_VEX_0F38][0x3f] = LIST(BY_PREFIX, 2342), // vpmaxud
    [MAP_VEX_0F38][0x40] = LIST(BY_PREFIX, 2342), // vpmulld
    [MAP_VEX_0F38][0x41] = LIST(BY_PREFIX, 2722), // vphminposuw
    [MAP_VEX_0F38][0x45] = LIST(BY_PREFIX, 2342), // vpsrlvd vpsrlvq
    [MAP_VEX_0F38][0x46] = LIST(BY_PREFIX, 2600), // vpsravd
    [MAP_VEX_0F38][0x47] = LIST(BY_PREFIX, 2342), // vpsllvd vpsllvq
    [MAP_VEX_0F38][0x50] = LIST(BY_PREFIX, 2734), // vpdpbusd
    [MAP_VEX_0F38][0x51] = LIST(BY_PREFIX, 2734), // vpdpbusds
    [MAP_VEX_0F38][0x52] = LIST(BY_PREFIX, 2734), // vpdpwssd
    [MAP_VEX_0F38][0x53] = LIST(BY_PREFIX, 2734), // vpdpwssds
    [MAP_VEX_0F38][0x58] = LIST(BY_PREFIX, 2648), // vpbroadcastd
    [MAP_VEX_0F38][0x59] = LIST(BY_PREFIX, 2740), // vpbroadcastq
    [MAP_VEX_0F38][0x5a] = LIST(BY_PREFIX, 2672), // vbroadcasti128
    [MAP_VEX_0F38][0x78] = LIST(BY_PREFIX, 2748), // vpbroadcastb
    [MAP_VEX_0F38][0x79] = LIST(BY_PREFIX, 2756), // vpbroadcastw
    [MAP_VEX_0F38][0x8c] = LIST(BY_PREFIX, 2760), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x8e] = LIST(BY_PREFIX, 2764), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x90] = LIST(BY_PREFIX, 2772), // vpgatherdd vpgatherdq
    [MAP_VEX_0F38][0x91] = LIST(BY_PREFIX, 2772), // vpgatherqd vpgatherqq
    [MAP_VEX_0F38][0x92] = LIST(BY_PREFIX, 2772), // vgatherdpd vgatherdps
    [MAP_VEX_0F38][0x93] = LIST(BY_PREFIX, 2772), // vgatherqpd vgatherqps
    [MAP_VEX_0F38][0x96] = LIST(BY_PREFIX, 2778), // vfmaddsub132pd vfmaddsub132ps
    [MAP_VEX_0F38][0x97] = LIST(BY_PREFIX, 2778), // vfmsubadd132pd vfmsubadd132ps
    [MAP_VEX_0F38][0x98] = LIST(BY_PREFIX, 2778), // vfmadd132pd vfmadd132ps
    [MAP_VEX_0F38][0x99] = LIST(BY_PREFIX, 2786), // vfmadd132sd vfmadd132ss
    [MAP_VEX_0F38][0x9a] = LIST(BY_PREFIX, 2778), // vfmsub132pd vfmsub132ps
    [MAP_VEX_0F38][0x9b] = LIST(BY_PREFIX, 2786), // vfmsub132sd vfmsub132ss
    [MAP_VEX_0F38][0x9c] = LIST(BY_PREFIX, 2778), // vfnmadd132pd vfnmadd132ps
    [MAP_VEX_0F38][0x9d] = LIST(BY_PREFIX, 2786), // vfnmadd132sd vfnmadd132ss
    [MAP_VEX_0F38][0x9e] = LIST(BY_PREFIX, 2778), // vfnmsub132pd vfnmsub132ps
    [MAP_VEX_0F38][0x9f] = LIST(BY_PREFIX, 2786), // vfnmsub132sd vfnmsub132ss
    [MAP_VEX_0F38][0xa6] = LIST(BY_PREFIX, 2778), // vfmaddsub213pd vfmaddsub213ps
    [MAP_VEX_0F38][0xa7] = LIST(BY_PREFIX, 2778), // vfmsubadd213pd vfmsubadd213ps
    [MAP_VEX_0F38][0xa8] = LIST(BY_PREFIX, 2778), // vfmadd213pd vfmadd213ps
    [MAP_VEX_0F38][0xa9] = LIST(BY_PREFIX, 2786), // vfmadd213sd vfmadd213ss
    [MAP_VEX_0F38][0xaa] = LIST(BY_PREFIX, 2778), // vfmsub213pd vfmsub213ps
    [MAP_VEX_0F38][0xab] = LIST(BY_PREFIX, 2786), // vfmsub213sd vfmsub213ss
    [MAP_VEX_0F38][0xac] = LIST(BY_PREFIX, 2778), // vfnmadd213pd vfnmadd213ps
    [MAP_VEX_0F38][0xad] = LIST(BY_PREFIX, 2786), // vfnmadd213sd vfnmadd213ss
    [MAP_VEX_0F38][0xae] = LIST(BY_PREFIX, 2778), // vfnmsub213pd vfnmsub213ps
    [MAP_VEX_0F38][0xaf] = LIST(BY_PREFIX, 2786), // vfnmsub213sd vfnmsub213ss
    [MAP_VEX_0F38][0xb6] = LIST(BY_PREFIX, 2778), // vfmaddsub231pd vfmaddsub231ps
    [MAP_VEX_0F38][0xb7] = LIST(BY_PREFIX, 2778), // vfmsubadd231pd vfmsubadd231ps
    [MAP_VEX_0F38][0xb8] = LIST(BY_PREFIX, 2778), // vfmadd231pd vfmadd231ps
    [MAP_VEX_0F38][0xb9] = LIST(BY_PREFIX, 2786), // vfmadd231sd vfmadd231ss
    [MAP_VEX_0F38][0xba] = LIST(BY_PREFIX, 2778), // vfmsub231pd vfmsub231ps
    [MAP_VEX_0F38][0xbb] = LIST(BY_PREFIX, 2786), // vfmsub231sd vfmsub231ss
    [MAP_VEX_0F38][0xbc] = LIST(BY_PREFIX, 2778), // vfnmadd231pd vfnmadd231ps
    [MAP_VEX_0F38][0xbd] = LIST(BY_PREFIX, 2786), // vfnmadd231sd vfnmadd231ss
    [MAP_VEX_0F38][0xbe] = LIST(BY_PREFIX, 2778), // vfnmsub231pd vfnmsub231ps
    [MAP_VEX_0F38][0xbf] = LIST(BY_PREFIX, 2786), // vfnmsub231sd vfnmsub231ss
    [MAP_VEX_0F38][0xcf] = LIST(BY_PREFIX, 2794), // vgf2p8mulb
    [MAP_VEX_0F38][0xdb] = LIST(BY_PREFIX, 2800), // vaesimc
    [MAP_VEX_0F38][0xdc] = LIST(BY_PREFIX, 2804), // vaesenc
    [MAP_VEX_0F38][0xdd] = LIST(BY_PREFIX, 2804), // vaesenclast
    [MAP_VEX_0F38][0xde] = LIST(BY_PREFIX, 2804), // vaesdec
    [MAP_VEX_0F38][0xdf] = LIST(BY_PREFIX, 2804), // vaesdeclast
    [MAP_VEX_0F38][0xf2] = LIST(BY_PREFIX, 2818), // andn
    [MAP_VEX_0F38][0xf3] = LIST(BY_PREFIX, 2848), // blsi blsmsk blsr
    [MAP_VEX_0F38][0xf5] = LIST(BY_PREFIX, 2862), // bzhi pdep pext
    [MAP_VEX_0F38][0xf6] = LIST(BY_PREFIX, 2876), // mulx
    [MAP_VEX_0F38][0xf7] = LIST(BY_PREFIX, 2890), // bextr sarx shlx shrx
    [MAP_VEX_0F3A][0x00] = LIST(BY_PREFIX, 2904), // vpermq
    [MAP_VEX_0F3A][0x01] = LIST(BY_PREFIX, 2904), // vpermpd
    [MAP_VEX_0F3A][0x02] = LIST(BY_PREFIX, 2914), // vpblendd
    [MAP_VEX_0F3A][0x04] = LIST(BY_PREFIX, 2924), // vpermilps
    [MAP_VEX_0F3A][0x05] = LIST(BY_PREFIX, 2924), // vpermilpd
    [MAP_VEX_0F3A][0x06] = LIST(BY_PREFIX, 2938), // vperm2f128
    [MAP_VEX_0F3A][0x08] = LIST(BY_PREFIX, 2944), // vroundps
    [MAP_VEX_0F3A][0x09] = LIST(BY_PREFIX, 2944), // vroundpd
    [MAP_VEX_0F3A][0x0a] = LIST(BY_PREFIX, 2948), // vroundss
    [MAP_VEX_0F3A][0x0b] = LIST(BY_PREFIX, 2952), // vroundsd
    [MAP_VEX_0F3A][0x0c] = LIST(BY_PREFIX, 2956), // vblendps
    [MAP_VEX_0F3A][0x0d] = LIST(BY_PREFIX, 2956), // vblendpd
    [MAP_VEX_0F3A][0x0e] = LIST(BY_PREFIX, 2956), // vpblendw
    [MAP_VEX_0F3A][0x0f] = LIST(BY_PREFIX, 2956), // vpalignr
    [MAP_VEX_0F3A][0x14] = LIST(BY_PREFIX, 2966), // vpextrb
    [MAP_VEX_0F3A][0x15] = LIST(BY_PREFIX, 2974), // vpextrw
    [MAP_VEX_0F3A][0x16] = LIST(BY_PREFIX, 2986), // vpextrd vpextrq
    [MAP_VEX_0F3A][0x17] = LIST(BY_PREFIX, 2992), // vextractps
    [MAP_VEX_0F3A][0x18] = LIST(BY_PREFIX, 3002), // vinsertf128
    [MAP_VEX_0F3A][0x19] = LIST(BY_PREFIX, 3016), // vextractf128
    [MAP_VEX_0F3A][0x1d] = LIST(BY_PREFIX, 3028), // vcvtps2ph
    [MAP_VEX_0F3A][0x20] = LIST(BY_PREFIX, 3036), // vpinsrb
    [MAP_VEX_0F3A][0x21] = LIST(BY_PREFIX, 3044), // vinsertps
    [MAP_VEX_0F3A][0x22] = LIST(BY_PREFIX, 3054), // vpinsrd vpinsrq
    [MAP_VEX_0F3A][0x30] = LIST(BY_PREFIX, 3062), // kshiftrb kshiftrw
    [MAP_VEX_0F3A][0x31] = LIST(BY_PREFIX, 3062), // kshiftrd kshiftrq
    [MAP_VEX_0F3A][0x32] = LIST(BY_PREFIX, 3062), // kshiftlb kshiftlw
    [MAP_VEX_0F3A][0x33] = LIST(BY_PREFIX, 3062), // kshiftld kshiftlq
    [MAP_VEX_0F3A][0x38] = LIST(BY_PREFIX, 3002), // vinserti128
    [MAP_VEX_0F3A][0x39] = LIST(BY_PREFIX, 3016), // vextracti128
    [MAP_VEX_0F3A][0x40] = LIST(BY_PREFIX, 3066), // vdpps
    [MAP_VEX_0F3A][0x41] = LIST(BY_PREFIX, 3076), // vdppd
    [MAP_VEX_0F3A][0x42] = LIST(BY_PREFIX, 2956), // vmpsadbw
    [MAP_VEX_0F3A][0x44] = LIST(BY_PREFIX, 3066), // vpclmulqdq
    [MAP_VEX_0F3A][0x46] = LIST(BY_PREFIX, 2938), // vperm2i128
    [MAP_VEX_0F3A][0x4a] = LIST(BY_PREFIX, 3088), // vblendvps
    [MAP_VEX_0F3A][0x4b] = LIST(BY_PREFIX, 3088), // vblendvpd
    [MAP_VEX_0F3A][0x4c] = LIST(BY_PREFIX, 3088), // vpblendvb
    [MAP_VEX_0F3A][0x5c] = LIST(BY_PREFIX, 3094), // vfmaddsubps
    [MAP_VEX_0F3A][0x5d] = LIST(BY_PREFIX, 3094), // vfmaddsubpd
    [MAP_VEX_0F3A][0x5e] = LIST(BY_PREFIX, 3094), // vfmsubaddps
    [MAP_VEX_0F3A][0x5f] = LIST(BY_PREFIX, 3094), // vfmsubaddpd
    [MAP_VEX_0F3A][0x60] = LIST(BY_PREFIX, 3104), // vpcmpestrm
    [MAP_VEX_0F3A][0x61] = LIST(BY_PREFIX, 3114), // vpcmpestri
    [MAP_VEX_0F3A][0x62] = LIST(BY_PREFIX, 3124), // vpcmpistrm
    [MAP_VEX_0F3A][0x63] = LIST(BY_PREFIX, 3134), // vpcmpistri
    [MAP_VEX_0F3A][0x68] = LIST(BY_PREFIX, 3094), // vfmaddps
    [MAP_VEX_0F3A][0x69] = LIST(BY_PREFIX, 3094), // vfmaddpd
    [MAP_VEX_0F3A][0x6a] = LIST(BY_PREFIX, 3140), // vfmaddss
    [MAP_VEX_0F3A][0x6b] = LIST(BY_PREFIX, 3146), // vfmaddsd
    [MAP_VEX_0F3A][0x6c] = LIST(BY_PREFIX, 3094), // vfmsubps
    [MAP_VEX_0F3A][0x6d] = LIST(BY_PREFIX, 3094), // vfmsubpd
    [MAP_VEX_0F3A][0x6e] = LIST(BY_PREFIX, 3140), // vfmsubss
    [MAP_VEX_0F3A][0x6f] = LIST(BY_PREFIX, 3146), // vfmsubsd
    [MAP_VEX_0F3A][0x78] = LIST(BY_PREFIX, 3094), // vfnmaddps
    [MAP_VEX_0F3A][0x79] = LIST(BY_PREFIX, 3094), // vfnmaddpd
    [MAP_VEX_0F3A][0x7a] = LIST(BY_PREFIX, 3140), // vfnmaddss
    [MAP_VEX_0F3A][0x7b] = LIST(BY_PREFIX, 3146), // vfnmaddsd
    [MAP_VEX_0F3A][0x7c] = LIST(BY_PREFIX, 3094), // vfnmsubps
    [MAP_VEX_0F3A][0x7d] = LIST(BY_PREFIX, 3094), // vfnmsubpd
    [MAP_VEX_0F3A][0x7e] = LIST(BY_PREFIX, 3140), // vfnmsubss
    [MAP_VEX_0F3A][0x7f] = LIST(BY_PREFIX, 3146), // vfnmsubsd
    [MAP_VEX_0F3A][0xce] = LIST(BY_PREFIX, 3156), // vgf2p8affineqb
    [MAP_VEX_0F3A][0xcf] = LIST(BY_PREFIX, 3156), // vgf2p8affineinvqb
    [MAP_VEX_0F3A][0xdf] = LIST(BY_PREFIX, 3166), // vaeskeygenassist
    [MAP_VEX_0F3A][0xf0] = LIST(BY_PREFIX, 3180), // rorx
    [MAP_EVEX_0F][0x10] = LIST(BY_PREFIX, 3238), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x11] = LIST(BY_PREFIX, 3296), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x12] = LIST(BY_PREFIX, 3332), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_EVEX_0F][0x13] = LIST(BY_PREFIX, 3350), // vmovlpd vmovlps
    [MAP_EVEX_0F][0x14] = LIST(BY_PREFIX, 3378), // vunpcklpd vunpcklps
    [MAP_EVEX_0F][0x15] = LIST(BY_PREFIX, 3378), // vunpckhpd vunpckhps
    [MAP_EVEX_0F][0x16] = LIST(BY_PREFIX, 3382), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_EVEX_0F][0x17] = LIST(BY_PREFIX, 3350), // vmovhpd vmovhps
    [MAP_EVEX_0F][0x28] = LIST(BY_PREFIX, 3386), // vmovapd vmovaps
    [MAP_EVEX_0F][0x29] = LIST(BY_PREFIX, 3390), // vmovapd vmovaps
    [MAP_EVEX_0F][0x2a] = LIST(BY_PREFIX, 3408), // vcvtsi2sd vcvtsi2ss
    [MAP_EVEX_0F][0x2b] = LIST(BY_PREFIX, 3416), // vmovntpd vmovntps
    [MAP_EVEX_0F][0x2c] = LIST(BY_PREFIX, 3442), // vcvttsd2si vcvttss2si
    [MAP_EVEX_0F][0x2d] = LIST(BY_PREFIX, 3442), // vcvtsd2si vcvtss2si
    [MAP_EVEX_0F][0x2e] = LIST(BY_PREFIX, 3476), // vucomisd vucomiss
    [MAP_EVEX_0F][0x2f] = LIST(BY_PREFIX, 3476), // vcomisd vcomiss
    [MAP_EVEX_0F][0x51] = LIST(BY_PREFIX, 3512), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_EVEX_0F][0x54] = LIST(BY_PREFIX, 3378), // vandpd vandps
    [MAP_EVEX_0F][0x55] = LIST(BY_PREFIX, 3378), // vandnpd vandnps
    [MAP_EVEX_0F][0x56] = LIST(BY_PREFIX, 3378), // vorpd vorps
    [MAP_EVEX_0F][0x57] = LIST(BY_PREFIX, 3378), // vxorpd vxorps
    [MAP_EVEX_0F][0x58] = LIST(BY_PREFIX, 3520), // vaddpd vaddps vaddsd vaddss
    [MAP_EVEX_0F][0x59] = LIST(BY_PREFIX, 3520), // vmulpd vmulps vmulsd vmulss
    [MAP_EVEX_0F][0x5a] = LIST(BY_PREFIX, 3534), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_EVEX_0F][0x5b] = LIST(BY_PREFIX, 3542), // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [MAP_EVEX_0F][0x5c] = LIST(BY_PREFIX, 3520), // vsubpd vsubps vsubsd vsubss
    [MAP_EVEX_0F][0x5d] = LIST(BY_PREFIX, 3520), // vminpd vminps vminsd vminss
    [MAP_EVEX_0F][0x5e] = LIST(BY_PREFIX, 3520), // vdivpd vdivps vdivsd vdivss
    [MAP_EVEX_0F][0x5f] = LIST(BY_PREFIX, 3520), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_EVEX_0F][0x60] = LIST(BY_PREFIX, 3550), // vpunpcklbw
    [MAP_EVEX_0F][0x61] = LIST(BY_PREFIX, 3550), // vpunpcklwd
    [MAP_EVEX_0F][0x62] = LIST(BY_PREFIX, 3554), // vpunpckldq
    [MAP_EVEX_0F][0x63] = LIST(BY_PREFIX, 3550), // vpacksswb
    [MAP_EVEX_0F][0x64] = LIST(BY_PREFIX, 3572), // vpcmpgtb
    [MAP_EVEX_0F][0x65] = LIST(BY_PREFIX, 3572), // vpcmpgtw
    [MAP_EVEX_0F][0x66] = LIST(BY_PREFIX, 3588), // vpcmpgtd
    [MAP_EVEX_0F][0x67] = LIST(BY_PREFIX, 3550), // vpackuswb
    [MAP_EVEX_0F][0x68] = LIST(BY_PREFIX, 3550), // vpunpckhbw
    [MAP_EVEX_0F][0x69] = LIST(BY_PREFIX, 3550), // vpunpckhwd
    [MAP_EVEX_0F][0x6a] = LIST(BY_PREFIX, 3554), // vpunpckhdq
    [MAP_EVEX_0F][0x6b] = LIST(BY_PREFIX, 3554), // vpackssdw
    [MAP_EVEX_0F][0x6c] = LIST(BY_PREFIX, 3592), // vpunpcklqdq
    [MAP_EVEX_0F][0x6d] = LIST(BY_PREFIX, 3592), // vpunpckhqdq
    [MAP_EVEX_0F][0x6e] = LIST(BY_PREFIX, 3618), // vmovd vmovq
    [MAP_EVEX_0F][0x6f] = LIST(BY_PREFIX, 3624), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0x70] = LIST(BY_PREFIX, 3654), // vpshufd vpshufhw vpshuflw
    [MAP_EVEX_0F][0x71] = LIST(BY_PREFIX, 3688), // vpsllw vpsraw vpsrlw
    [MAP_EVEX_0F][0x72] = LIST(BY_PREFIX, 3728), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [MAP_EVEX_0F][0x73] = LIST(BY_PREFIX, 3754), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_EVEX_0F][0x74] = LIST(BY_PREFIX, 3572), // vpcmpeqb
    [MAP_EVEX_0F][0x75] = LIST(BY_PREFIX, 3572), // vpcmpeqw
    [MAP_EVEX_0F][0x76] = LIST(BY_PREFIX, 3588), // vpcmpeqd
    [MAP_EVEX_0F][0x78] = LIST(BY_PREFIX, 3762), // vcvttpd2udq vcvttpd2uqq vcvttps2udq vcvttps2uqq vcvttsd2usi vcvttss2usi
    [MAP_EVEX_0F][0x79] = LIST(BY_PREFIX, 3762), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi
    [MAP_EVEX_0F][0x7a] = LIST(BY_PREFIX, 3766), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [MAP_EVEX_0F][0x7b] = LIST(BY_PREFIX, 3770), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [MAP_EVEX_0F][0x7e] = LIST(BY_PREFIX, 3802), // vmovd vmovq
    [MAP_EVEX_0F][0x7f] = LIST(BY_PREFIX, 3808), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0xc2] = LIST(BY_PREFIX, 3858), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_EVEX_0F][0xc4] = LIST(BY_PREFIX, 3876), // vpinsrw
    [MAP_EVEX_0F][0xc5] = LIST(BY_PREFIX, 3888), // vpextrw
    [MAP_EVEX_0F][0xc6] = LIST(BY_PREFIX, 3926), // vshufpd vshufps
    [MAP_EVEX_0F][0xd1] = LIST(BY_PREFIX, 3938), // vpsrlw
    [MAP_EVEX_0F][0xd2] = LIST(BY_PREFIX, 3946), // vpsrld
    [MAP_EVEX_0F][0xd3] = LIST(BY_PREFIX, 3954), // vpsrlq
    [MAP_EVEX_0F][0xd4] = LIST(BY_PREFIX, 3592), // vpaddq
    [MAP_EVEX_0F][0xd5] = LIST(BY_PREFIX, 3550), // vpmullw
    [MAP_EVEX_0F][0xd6] = LIST(BY_PREFIX, 3968), // vmovq
    [MAP_EVEX_0F][0xd8] = LIST(BY_PREFIX, 3550), // vpsubusb
    [MAP_EVEX_0F][0xd9] = LIST(BY_PREFIX, 3550), // vpsubusw
    [MAP_EVEX_0F][0xda] = LIST(BY_PREFIX, 3550), // vpminub
    [MAP_EVEX_0F][0xdb] = LIST(BY_PREFIX, 3976), // vpandd vpandq
    [MAP_EVEX_0F][0xdc] = LIST(BY_PREFIX, 3550), // vpaddusb
    [MAP_EVEX_0F][0xdd] = LIST(BY_PREFIX, 3550), // vpaddusw
    [MAP_EVEX_0F][0xde] = LIST(BY_PREFIX, 3550), // vpmaxub
    [MAP_EVEX_0F][0xdf] = LIST(BY_PREFIX, 3976), // vpandnd vpandnq
    [MAP_EVEX_0F][0xe0] = LIST(BY_PREFIX, 3550), // vpavgb
    [MAP_EVEX_0F][0xe1] = LIST(BY_PREFIX, 3938), // vpsraw
    [MAP_EVEX_0F][0xe2] = LIST(BY_PREFIX, 3938), // vpsrad vpsraq
    [MAP_EVEX_0F][0xe3] = LIST(BY_PREFIX, 3550), // vpavgw
    [MAP_EVEX_0F][0xe4] = LIST(BY_PREFIX, 3550), // vpmulhuw
    [MAP_EVEX_0F][0xe5] = LIST(BY_PREFIX, 3550), // vpmulhw
    [MAP_EVEX_0F][0xe6] = LIST(BY_PREFIX, 3980), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [MAP_EVEX_0F][0xe7] = LIST(BY_PREFIX, 3984), // vmovntdq
    [MAP_EVEX_0F][0xe8] = LIST(BY_PREFIX, 3550), // vpsubsb
    [MAP_EVEX_0F][0xe9] = LIST(BY_PREFIX, 3550), // vpsubsw
    [MAP_EVEX_0F][0xea] = LIST(BY_PREFIX, 3550), // vpminsw
    [MAP_EVEX_0F][0xeb] = LIST(BY_PREFIX, 3976), // vpord vporq
    [MAP_EVEX_0F][0xec] = LIST(BY_PREFIX, 3550), // vpaddsb
    [MAP_EVEX_0F][0xed] = LIST(BY_PREFIX, 3550), // vpaddsw
    [MAP_EVEX_0F][0xee] = LIST(BY_PREFIX, 3550), // vpmaxsw
    [MAP_EVEX_0F][0xef] = LIST(BY_PREFIX, 3976), // vpxord vpxorq
    [MAP_EVEX_0F][0xf1] = LIST(BY_PREFIX, 3938), // vpsllw
    [MAP_EVEX_0F][0xf2] = LIST(BY_PREFIX, 3946), // vpslld
    [MAP_EVEX_0F][0xf3] = LIST(BY_PREFIX, 3954), // vpsllq
    [MAP_EVEX_0F][0xf4] = LIST(BY_PREFIX, 3592), // vpmuludq
    [MAP_EVEX_0F][0xf5] = LIST(BY_PREFIX, 3550), // vpmaddwd
    [MAP_EVEX_0F][0xf6] = LIST(BY_PREFIX, 3550), // vpsadbw
    [MAP_EVEX_0F][0xf8] = LIST(BY_PREFIX, 3550), // vpsubb
    [MAP_EVEX_0F][0xf9] = LIST(BY_PREFIX, 3550), // vpsubw
    [MAP_EVEX_0F][0xfa] = LIST(BY_PREFIX, 3554), // vpsubd
    [MAP_EVEX_0F][0xfb] = LIST(BY_PREFIX, 3592), // vpsubq
    [MAP_EVEX_0F][0xfc] = LIST(BY_PREFIX, 3550), // vpaddb
    [MAP_EVEX_0F][0xfd] = LIST(BY_PREFIX, 3550), // vpaddw
    [MAP_EVEX_0F][0xfe] = LIST(BY_PREFIX, 3554), // vpaddd
    [MAP_EVEX_0F38][0x00] = LIST(BY_PREFIX, 3550), // vpshufb
    [MAP_EVEX_0F38][0x04] = LIST(BY_PREFIX, 3550), // vpmaddubsw
    [MAP_EVEX_0F38][0x0b] = LIST(BY_PREFIX, 3550), // vpmulhrsw
    [MAP_EVEX_0F38][0x0c] = LIST(BY_PREFIX, 3554), // vpermilps
    [MAP_EVEX_0F38][0x0d] = LIST(BY_PREFIX, 3592), // vpermilpd
    [MAP_EVEX_0F38][0x10] = LIST(BY_PREFIX, 4002), // vpmovuswb vpsrlvw
    [MAP_EVEX_0F38][0x11] = LIST(BY_PREFIX, 4016), // vpmovusdb vpsravw
    [MAP_EVEX_0F38][0x12] = LIST(BY_PREFIX, 4030), // vpmovusqb vpsllvw
    [MAP_EVEX_0F38][0x13] = LIST(BY_PREFIX, 4040), // vcvtph2ps vpmovusdw
    [MAP_EVEX_0F38][0x14] = LIST(BY_PREFIX, 4044), // vpmovusqw vprorvd vprorvq
    [MAP_EVEX_0F38][0x15] = LIST(BY_PREFIX, 4048), // vpmovusqd vprolvd vprolvq
    [MAP_EVEX_0F38][0x16] = LIST(BY_PREFIX, 4078), // vpermpd vpermps
    [MAP_EVEX_0F38][0x18] = LIST(BY_PREFIX, 4084), // vbroadcastss
    [MAP_EVEX_0F38][0x19] = LIST(BY_PREFIX, 4102), // vbroadcastf32x2 vbroadcastsd
    [MAP_EVEX_0F38][0x1a] = LIST(BY_PREFIX, 4114), // vbroadcastf32x4 vbroadcastf64x2
    [MAP_EVEX_0F38][0x1b] = LIST(BY_PREFIX, 4126), // vbroadcastf32x8 vbroadcastf64x4
    [MAP_EVEX_0F38][0x1c] = LIST(BY_PREFIX, 4130), // vpabsb
    [MAP_EVEX_0F38][0x1d] = LIST(BY_PREFIX, 4130), // vpabsw
    [MAP_EVEX_0F38][0x1e] = LIST(BY_PREFIX, 4136), // vpabsd
    [MAP_EVEX_0F38][0x1f] = LIST(BY_PREFIX, 4142), // vpabsq
    [MAP_EVEX_0F38][0x20] = LIST(BY_PREFIX, 4148), // vpmovswb vpmovsxbw
    [MAP_EVEX_0F38][0x21] = LIST(BY_PREFIX, 4160), // vpmovsdb vpmovsxbd
    [MAP_EVEX_0F38][0x22] = LIST(BY_PREFIX, 4172), // vpmovsqb vpmovsxbq
    [MAP_EVEX_0F38][0x23] = LIST(BY_PREFIX, 4148), // vpmovsdw vpmovsxwd
    [MAP_EVEX_0F38][0x24] = LIST(BY_PREFIX, 4160), // vpmovsqw vpmovsxwq
    [MAP_EVEX_0F38][0x25] = LIST(BY_PREFIX, 4178), // vpmovsqd vpmovsxdq
    [MAP_EVEX_0F38][0x26] = LIST(BY_PREFIX, 4182), // vptestmb vptestmw vptestnmb vptestnmw
    [MAP_EVEX_0F38][0x27] = LIST(BY_PREFIX, 4196), // vptestmd vptestmq vptestnmd vptestnmq
    [MAP_EVEX_0F38][0x28] = LIST(BY_PREFIX, 4208), // vpmovm2b vpmovm2w vpmuldq
    [MAP_EVEX_0F38][0x29] = LIST(BY_PREFIX, 4226), // vpcmpeqq vpmovb2m vpmovw2m
    [MAP_EVEX_0F38][0x2a] = LIST(BY_PREFIX, 4234), // vmovntdqa vpbroadcastmb2q
    [MAP_EVEX_0F38][0x2b] = LIST(BY_PREFIX, 3554), // vpackusdw
    [MAP_EVEX_0F38][0x2c] = LIST(BY_PREFIX, 4240), // vscalefpd vscalefps
    [MAP_EVEX_0F38][0x2d] = LIST(BY_PREFIX, 4246), // vscalefsd vscalefss
    [MAP_EVEX_0F38][0x30] = LIST(BY_PREFIX, 4148), // vpmovwb vpmovzxbw
    [MAP_EVEX_0F38][0x31] = LIST(BY_PREFIX, 4160), // vpmovdb vpmovzxbd
    [MAP_EVEX_0F38][0x32] = LIST(BY_PREFIX, 4172), // vpmovqb vpmovzxbq
    [MAP_EVEX_0F38][0x33] = LIST(BY_PREFIX, 4148), // vpmovdw vpmovzxwd
    [MAP_EVEX_0F38][0x34] = LIST(BY_PREFIX, 4160), // vpmovqw vpmovzxwq
    [MAP_EVEX_0F38][0x35] = LIST(BY_PREFIX, 4178), // vpmovqd vpmovzxdq
    [MAP_EVEX_0F38][0x36] = LIST(BY_PREFIX, 4078), // vpermd vpermq
    [MAP_EVEX_0F38][0x37] = LIST(BY_PREFIX, 4250), // vpcmpgtq
    [MAP_EVEX_0F38][0x38] = LIST(BY_PREFIX, 4254), // vpminsb vpmovm2d vpmovm2q
    [MAP_EVEX_0F38][0x39] = LIST(BY_PREFIX, 4258), // vpminsd vpminsq vpmovd2m vpmovq2m
    [MAP_EVEX_0F38][0x3a] = LIST(BY_PREFIX, 4266), // vpbroadcastmw2d vpminuw
    [MAP_EVEX_0F38][0x3b] = LIST(BY_PREFIX, 3976), // vpminud vpminuq
    [MAP_EVEX_0F38][0x3c] = LIST(BY_PREFIX, 3550), // vpmaxsb
    [MAP_EVEX_0F38][0x3d] = LIST(BY_PREFIX, 3976), // vpmaxsd vpmaxsq
    [MAP_EVEX_0F38][0x3e] = LIST(BY_PREFIX, 3550), // vpmaxuw
    [MAP_EVEX_0F38][0x3f] = LIST(BY_PREFIX, 3976), // vpmaxud vpmaxuq
    [MAP_EVEX_0F38][0x40] = LIST(BY_PREFIX, 3976), // vpmulld vpmullq
    [MAP_EVEX_0F38][0x42] = LIST(BY_PREFIX, 4270), // vgetexppd vgetexpps
    [MAP_EVEX_0F38][0x43] = LIST(BY_PREFIX, 4246), // vgetexpsd vgetexpss
    [MAP_EVEX_0F38][0x44] = LIST(BY_PREFIX, 4276), // vplzcntd vplzcntq
    [MAP_EVEX_0F38][0x45] = LIST(BY_PREFIX, 3976), // vpsrlvd vpsrlvq
    [MAP_EVEX_0F38][0x46] = LIST(BY_PREFIX, 3976), // vpsravd vpsravq
    [MAP_EVEX_0F38][0x47] = LIST(BY_PREFIX, 3976), // vpsllvd vpsllvq
    [MAP_EVEX_0F38][0x4c] = LIST(BY_PREFIX, 4276), // vrcp14pd vrcp14ps
    [MAP_EVEX_0F38][0x4d] = LIST(BY_PREFIX, 4282), // vrcp14sd vrcp14ss
    [MAP_EVEX_0F38][0x4e] = LIST(BY_PREFIX, 4276), // vrsqrt14pd vrsqrt14ps
    [MAP_EVEX_0F38][0x4f] = LIST(BY_PREFIX, 4282), // vrsqrt14sd vrsqrt14ss
    [MAP_EVEX_0F38][0x50] = LIST(BY_PREFIX, 4308), // vpdpbusd
    [MAP_EVEX_0F38][0x51] = LIST(BY_PREFIX, 4308), // vpdpbusds
    [MAP_EVEX_0F38][0x52] = LIST(BY_PREFIX, 4322), // vdpbf16ps vp4dpwssd vpdpwssd
    [MAP_EVEX_0F38][0x53] = LIST(BY_PREFIX, 4326), // vp4dpwssds vpdpwssds
    [MAP_EVEX_0F38][0x54] = LIST(BY_PREFIX, 4130), // vpopcntb vpopcntw
    [MAP_EVEX_0F38][0x55] = LIST(BY_PREFIX, 4276), // vpopcntd vpopcntq
    [MAP_EVEX_0F38][0x58] = LIST(BY_PREFIX, 4084), // vpbroadcastd
    [MAP_EVEX_0F38][0x59] = LIST(BY_PREFIX, 4332), // vbroadcasti32x2 vpbroadcastq
    [MAP_EVEX_0F38][0x5a] = LIST(BY_PREFIX, 4114), // vbroadcasti32x4 vbroadcasti64x2
    [MAP_EVEX_0F38][0x5b] = LIST(BY_PREFIX, 4126), // vbroadcasti32x8 vbroadcasti64x4
    [MAP_EVEX_0F38][0x62] = LIST(BY_PREFIX, 4352), // vpexpandb vpexpandw
    [MAP_EVEX_0F38][0x63] = LIST(BY_PREFIX, 4372), // vpcompressb vpcompressw
    [MAP_EVEX_0F38][0x64] = LIST(BY_PREFIX, 3976), // vpblendmd vpblendmq
    [MAP_EVEX_0F38][0x65] = LIST(BY_PREFIX, 3976), // vblendmpd vblendmps
    [MAP_EVEX_0F38][0x66] = LIST(BY_PREFIX, 3550), // vpblendmb vpblendmw
    [MAP_EVEX_0F38][0x68] = LIST(BY_PREFIX, 4376), // vp2intersectd vp2intersectq
    [MAP_EVEX_0F38][0x70] = LIST(BY_PREFIX, 4388), // vpshldvw
    [MAP_EVEX_0F38][0x71] = LIST(BY_PREFIX, 4402), // vpshldvd vpshldvq
    [MAP_EVEX_0F38][0x72] = LIST(BY_PREFIX, 4406), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [MAP_EVEX_0F38][0x73] = LIST(BY_PREFIX, 4402), // vpshrdvd vpshrdvq
    [MAP_EVEX_0F38][0x75] = LIST(BY_PREFIX, 4412), // vpermi2b vpermi2w
    [MAP_EVEX_0F38][0x76] = LIST(BY_PREFIX, 4402), // vpermi2d vpermi2q
    [MAP_EVEX_0F38][0x77] = LIST(BY_PREFIX, 4402), // vpermi2pd vpermi2ps
    [MAP_EVEX_0F38][0x78] = LIST(BY_PREFIX, 4426), // vpbroadcastb
    [MAP_EVEX_0F38][0x79] = LIST(BY_PREFIX, 4440), // vpbroadcastw
    [MAP_EVEX_0F38][0x7a] = LIST(BY_PREFIX, 4454), // vpbroadcastb
    [MAP_EVEX_0F38][0x7b] = LIST(BY_PREFIX, 4454), // vpbroadcastw
    [MAP_EVEX_0F38][0x7c] = LIST(BY_PREFIX, 4460), // vpbroadcastd vpbroadcastq
    [MAP_EVEX_0F38][0x7d] = LIST(BY_PREFIX, 4412), // vpermt2b vpermt2w
    [MAP_EVEX_0F38][0x7e] = LIST(BY_PREFIX, 4402), // vpermt2d vpermt2q
    [MAP_EVEX_0F38][0x7f] = LIST(BY_PREFIX, 4402), // vpermt2pd vpermt2ps
    [MAP_EVEX_0F38][0x83] = LIST(BY_PREFIX, 3592), // vpmultishiftqb
    [MAP_EVEX_0F38][0x88] = LIST(BY_PREFIX, 4480), // vexpandpd vexpandps
    [MAP_EVEX_0F38][0x89] = LIST(BY_PREFIX, 4480), // vpexpandd vpexpandq
    [MAP_EVEX_0F38][0x8a] = LIST(BY_PREFIX, 4500), // vcompresspd vcompressps
    [MAP_EVEX_0F38][0x8b] = LIST(BY_PREFIX, 4500), // vpcompressd vpcompressq
    [MAP_EVEX_0F38][0x8d] = LIST(BY_PREFIX, 3550), // vpermb vpermw
    [MAP_EVEX_0F38][0x8f] = LIST(BY_PREFIX, 4508), // vpshufbitqmb
    [MAP_EVEX_0F38][0x90] = LIST(BY_PREFIX, 4528), // vpgatherdd vpgatherdq
    [MAP_EVEX_0F38][0x91] = LIST(BY_PREFIX, 4528), // vpgatherqd vpgatherqq
    [MAP_EVEX_0F38][0x92] = LIST(BY_PREFIX, 4528), // vgatherdpd vgatherdps
    [MAP_EVEX_0F38][0x93] = LIST(BY_PREFIX, 4528), // vgatherqpd vgatherqps
    [MAP_EVEX_0F38][0x96] = LIST(BY_PREFIX, 4536), // vfmaddsub132pd vfmaddsub132ps
    [MAP_EVEX_0F38][0x97] = LIST(BY_PREFIX, 4536), // vfmsubadd132pd vfmsubadd132ps
    [MAP_EVEX_0F38][0x98] = LIST(BY_PREFIX, 4536), // vfmadd132pd vfmadd132ps
    [MAP_EVEX_0F38][0x99] = LIST(BY_PREFIX, 4548), // vfmadd132sd vfmadd132ss
    [MAP_EVEX_0F38][0x9a] = LIST(BY_PREFIX, 4552), // v4fmaddps vfmsub132pd vfmsub132ps
    [MAP_EVEX_0F38][0x9b] = LIST(BY_PREFIX, 4566), // v4fmaddss vfmsub132sd vfmsub132ss
    [MAP_EVEX_0F38][0x9c] = LIST(BY_PREFIX, 4536), // vfnmadd132pd vfnmadd132ps
    [MAP_EVEX_0F38][0x9d] = LIST(BY_PREFIX, 4548), // vfnmadd132sd vfnmadd132ss
    [MAP_EVEX_0F38][0x9e] = LIST(BY_PREFIX, 4536), // vfnmsub132pd vfnmsub132ps
    [MAP_EVEX_0F38][0x9f] = LIST(BY_PREFIX, 4548), // vfnmsub132sd vfnmsub132ss
    [MAP_EVEX_0F38][0xa0] = LIST(BY_PREFIX, 4586), // vpscatterdd vpscatterdq
    [MAP_EVEX_0F38][0xa1] = LIST(BY_PREFIX, 4586), // vpscatterqd vpscatterqq
    [MAP_EVEX_0F38][0xa2] = LIST(BY_PREFIX, 4586), // vscatterdpd vscatterdps
    [MAP_EVEX_0F38][0xa3] = LIST(BY_PREFIX, 4586), // vscatterqpd vscatterqps
    [MAP_EVEX_0F38][0xa6] = LIST(BY_PREFIX, 4536), // vfmaddsub213pd vfmaddsub213ps
    [MAP_EVEX_0F38][0xa7] = LIST(BY_PREFIX, 4536), // vfmsubadd213pd vfmsubadd213ps
    [MAP_EVEX_0F38][0xa8] = LIST(BY_PREFIX, 4536), // vfmadd213pd vfmadd213ps
    [MAP_EVEX_0F38][0xa9] = LIST(BY_PREFIX, 4548), // vfmadd213sd vfmadd213ss
    [MAP_EVEX_0F38][0xaa] = LIST(BY_PREFIX, 4552), // v4fnmaddps vfmsub213pd vfmsub213ps
    [MAP_EVEX_0F38][0xab] = LIST(BY_PREFIX, 4566), // v4fnmaddss vfmsub213sd vfmsub213ss
    [MAP_EVEX_0F38][0xac] = LIST(BY_PREFIX, 4536), // vfnmadd213pd vfnmadd213ps
    [MAP_EVEX_0F38][0xad] = LIST(BY_PREFIX, 4548), // vfnmadd213sd vfnmadd213ss
    [MAP_EVEX_0F38][0xae] = LIST(BY_PREFIX, 4536), // vfnmsub213pd vfnmsub213ps
    [MAP_EVEX_0F38][0xaf] = LIST(BY_PREFIX, 4548), // vfnmsub213sd vfnmsub213ss
    [MAP_EVEX_0F38][0xb4] = LIST(BY_PREFIX, 4594), // vpmadd52luq
    [MAP_EVEX_0F38][0xb5] = LIST(BY_PREFIX, 4594), // vpmadd52huq
    [MAP_EVEX_0F38][0xb6] = LIST(BY_PREFIX, 4536), // vfmaddsub231pd vfmaddsub231ps
    [MAP_EVEX_0F38][0xb7] = LIST(BY_PREFIX, 4536), // vfmsubadd231pd vfmsubadd231ps
    [MAP_EVEX_0F38][0xb8] = LIST(BY_PREFIX, 4536), // vfmadd231pd vfmadd231ps
    [MAP_EVEX_0F38][0xb9] = LIST(BY_PREFIX, 4548), // vfmadd231sd vfmadd231ss
    [MAP_EVEX_0F38][0xba] = LIST(BY_PREFIX, 4536), // vfmsub231pd vfmsub231ps
    [MAP_EVEX_0F38][0xbb] = LIST(BY_PREFIX, 4548), // vfmsub231sd vfmsub231ss
    [MAP_EVEX_0F38][0xbc] = LIST(BY_PREFIX, 4536), // vfnmadd231pd vfnmadd231ps
    [MAP_EVEX_0F38][0xbd] = LIST(BY_PREFIX, 4548), // vfnmadd231sd vfnmadd231ss
    [MAP_EVEX_0F38][0xbe] = LIST(BY_PREFIX, 4536), // vfnmsub231pd vfnmsub231ps
    [MAP_EVEX_0F38][0xbf] = LIST(BY_PREFIX, 4548), // vfnmsub231sd vfnmsub231ss
    [MAP_EVEX_0F38][0xc4] = LIST(BY_PREFIX, 4276), // vpconflictd vpconflictq
    [MAP_EVEX_0F38][0xc6] = LIST(BY_PREFIX, 4622), // vgatherpf0dpd vgatherpf0dps vgatherpf1dpd vgatherpf1dps vscatterpf0dpd vscatterpf0dps vscatterpf1dpd vscatterpf1dps
    [MAP_EVEX_0F38][0xc7] = LIST(BY_PREFIX, 4622), // vgatherpf0qpd vgatherpf0qps vgatherpf1qpd vgatherpf1qps vscatterpf0qpd vscatterpf0qps vscatterpf1qpd vscatterpf1qps
    [MAP_EVEX_0F38][0xc8] = LIST(BY_PREFIX, 4652), // vexp2pd vexp2ps
    [MAP_EVEX_0F38][0xca] = LIST(BY_PREFIX, 4652), // vrcp28pd vrcp28ps
    [MAP_EVEX_0F38][0xcb] = LIST(BY_PREFIX, 4246), // vrcp28sd vrcp28ss
    [MAP_EVEX_0F38][0xcc] = LIST(BY_PREFIX, 4652), // vrsqrt28pd vrsqrt28ps
    [MAP_EVEX_0F38][0xcd] = LIST(BY_PREFIX, 4246), // vrsqrt28sd vrsqrt28ss
    [MAP_EVEX_0F38][0xcf] = LIST(BY_PREFIX, 4660), // vgf2p8mulb
    [MAP_EVEX_0F38][0xdc] = LIST(BY_PREFIX, 3550), // vaesenc
    [MAP_EVEX_0F38][0xdd] = LIST(BY_PREFIX, 3550), // vaesenclast
    [MAP_EVEX_0F38][0xde] = LIST(BY_PREFIX, 3550), // vaesdec
    [MAP_EVEX_0F38][0xdf] = LIST(BY_PREFIX, 3550), // vaesdeclast
    [MAP_EVEX_0F3A][0x00] = LIST(BY_PREFIX, 4686), // vpermq
    [MAP_EVEX_0F3A][0x01] = LIST(BY_PREFIX, 4686), // vpermpd
    [MAP_EVEX_0F3A][0x03] = LIST(BY_PREFIX, 4694), // valignd valignq
    [MAP_EVEX_0F3A][0x04] = LIST(BY_PREFIX, 4698), // vpermilps
    [MAP_EVEX_0F3A][0x05] = LIST(BY_PREFIX, 4714), // vpermilpd
    [MAP_EVEX_0F3A][0x08] = LIST(BY_PREFIX, 4734), // vrndscaleph vrndscaleps
    [MAP_EVEX_0F3A][0x09] = LIST(BY_PREFIX, 4742), // vrndscalepd
    [MAP_EVEX_0F3A][0x0a] = LIST(BY_PREFIX, 4766), // vrndscalesh vrndscaless
    [MAP_EVEX_0F3A][0x0b] = LIST(BY_PREFIX, 4778), // vrndscalesd
    [MAP_EVEX_0F3A][0x0f] = LIST(BY_PREFIX, 4786), // vpalignr
    [MAP_EVEX_0F3A][0x14] = LIST(BY_PREFIX, 4804), // vpextrb
    [MAP_EVEX_0F3A][0x15] = LIST(BY_PREFIX, 4816), // vpextrw
    [MAP_EVEX_0F3A][0x16] = LIST(BY_PREFIX, 4836), // vpextrd vpextrq
    [MAP_EVEX_0F3A][0x17] = LIST(BY_PREFIX, 4842), // vextractps
    [MAP_EVEX_0F3A][0x18] = LIST(BY_PREFIX, 4860), // vinsertf32x4 vinsertf64x2
    [MAP_EVEX_0F3A][0x19] = LIST(BY_PREFIX, 4878), // vextractf32x4 vextractf64x2
    [MAP_EVEX_0F3A][0x1a] = LIST(BY_PREFIX, 4896), // vinsertf32x8 vinsertf64x4
    [MAP_EVEX_0F3A][0x1b] = LIST(BY_PREFIX, 4914), // vextractf32x8 vextractf64x4
    [MAP_EVEX_0F3A][0x1d] = LIST(BY_PREFIX, 4936), // vcvtps2ph
    [MAP_EVEX_0F3A][0x1e] = LIST(BY_PREFIX, 4946), // vpcmpud vpcmpuq
    [MAP_EVEX_0F3A][0x1f] = LIST(BY_PREFIX, 4946), // vpcmpd vpcmpq
    [MAP_EVEX_0F3A][0x20] = LIST(BY_PREFIX, 4958), // vpinsrb
    [MAP_EVEX_0F3A][0x21] = LIST(BY_PREFIX, 4980), // vinsertps
    [MAP_EVEX_0F3A][0x22] = LIST(BY_PREFIX, 4994), // vpinsrd vpinsrq
    [MAP_EVEX_0F3A][0x23] = LIST(BY_PREFIX, 5018), // vshuff32x4 vshuff64x2
    [MAP_EVEX_0F3A][0x25] = LIST(BY_PREFIX, 5048), // vpternlogd vpternlogq
    [MAP_EVEX_0F3A][0x26] = LIST(BY_PREFIX, 5056), // vgetmantpd vgetmantph vgetmantps
    [MAP_EVEX_0F3A][0x27] = LIST(BY_PREFIX, 5064), // vgetmantsd vgetmantsh vgetmantss
    [MAP_EVEX_0F3A][0x38] = LIST(BY_PREFIX, 4860), // vinserti32x4 vinserti64x2
    [MAP_EVEX_0F3A][0x39] = LIST(BY_PREFIX, 4878), // vextracti32x4 vextracti64x2
    [MAP_EVEX_0F3A][0x3a] = LIST(BY_PREFIX, 4896), // vinserti32x8 vinserti64x4
    [MAP_EVEX_0F3A][0x3b] = LIST(BY_PREFIX, 4914), // vextracti32x8 vextracti64x4
    [MAP_EVEX_0F3A][0x3e] = LIST(BY_PREFIX, 5072), // vpcmpub vpcmpuw
    [MAP_EVEX_0F3A][0x3f] = LIST(BY_PREFIX, 5072), // vpcmpb vpcmpw
    [MAP_EVEX_0F3A][0x42] = LIST(BY_PREFIX, 5080), // vdbpsadbw
    [MAP_EVEX_0F3A][0x43] = LIST(BY_PREFIX, 5018), // vshufi32x4 vshufi64x2
    [MAP_EVEX_0F3A][0x44] = LIST(BY_PREFIX, 4786), // vpclmulqdq
    [MAP_EVEX_0F3A][0x50] = LIST(BY_PREFIX, 5086), // vrangepd vrangeps
    [MAP_EVEX_0F3A][0x51] = LIST(BY_PREFIX, 5090), // vrangesd vrangess
    [MAP_EVEX_0F3A][0x54] = LIST(BY_PREFIX, 5098), // vfixupimmpd vfixupimmps
    [MAP_EVEX_0F3A][0x55] = LIST(BY_PREFIX, 5110), // vfixupimmsd vfixupimmss
    [MAP_EVEX_0F3A][0x56] = LIST(BY_PREFIX, 5056), // vreducepd vreduceph vreduceps
    [MAP_EVEX_0F3A][0x57] = LIST(BY_PREFIX, 5064), // vreducesd vreducesh vreducess
    [MAP_EVEX_0F3A][0x66] = LIST(BY_PREFIX, 5152), // vfpclasspd vfpclassph vfpclassps
    [MAP_EVEX_0F3A][0x67] = LIST(BY_PREFIX, 5170), // vfpclasssd vfpclasssh vfpclassss
    [MAP_EVEX_0F3A][0x70] = LIST(BY_PREFIX, 5178), // vpshldw
    [MAP_EVEX_0F3A][0x71] = LIST(BY_PREFIX, 4694), // vpshldd vpshldq
    [MAP_EVEX_0F3A][0x72] = LIST(BY_PREFIX, 5178), // vpshrdw
    [MAP_EVEX_0F3A][0x73] = LIST(BY_PREFIX, 4694), // vpshrdd vpshrdq
    [MAP_EVEX_0F3A][0xc2] = LIST(BY_PREFIX, 5198), // vcmpph vcmpsh
    [MAP_EVEX_0F3A][0xce] = LIST(BY_PREFIX, 5202), // vgf2p8affineqb
    [MAP_EVEX_0F3A][0xcf] = LIST(BY_PREFIX, 5202), // vgf2p8affineinvqb
    [MAP_EVEX_5][0x10] = LIST(BY_PREFIX, 5208), // vmovsh
    [MAP_EVEX_5][0x11] = LIST(BY_PREFIX, 5222), // vmovsh
    [MAP_EVEX_5][0x1d] = LIST(BY_PREFIX, 5226), // vcvtps2phx vcvtss2sh
    [MAP_EVEX_5][0x2a] = LIST(BY_PREFIX, 5230), // vcvtsi2sh
    [MAP_EVEX_5][0x2c] = LIST(BY_PREFIX, 5242), // vcvttsh2si
    [MAP_EVEX_5][0x2d] = LIST(BY_PREFIX, 5242), // vcvtsh2si
    [MAP_EVEX_5][0x2e] = LIST(BY_PREFIX, 5256), // vucomish
    [MAP_EVEX_5][0x2f] = LIST(BY_PREFIX, 5256), // vcomish
    [MAP_EVEX_5][0x51] = LIST(BY_PREFIX, 5276), // vsqrtph vsqrtsh
    [MAP_EVEX_5][0x58] = LIST(BY_PREFIX, 5286), // vaddph vaddsh
    [MAP_EVEX_5][0x59] = LIST(BY_PREFIX, 5286), // vmulph vmulsh
    [MAP_EVEX_5][0x5a] = LIST(BY_PREFIX, 5296), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [MAP_EVEX_5][0x5b] = LIST(BY_PREFIX, 5306), // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [MAP_EVEX_5][0x5c] = LIST(BY_PREFIX, 5286), // vsubph vsubsh
    [MAP_EVEX_5][0x5d] = LIST(BY_PREFIX, 5286), // vminph vminsh
    [MAP_EVEX_5][0x5e] = LIST(BY_PREFIX, 5286), // vdivph vdivsh
    [MAP_EVEX_5][0x5f] = LIST(BY_PREFIX, 5286), // vmaxph vmaxsh
    [MAP_EVEX_5][0x6e] = LIST(BY_PREFIX, 5318), // vmovw
    [MAP_EVEX_5][0x78] = LIST(BY_PREFIX, 5322), // vcvttph2udq vcvttph2uqq vcvttsh2usi
    [MAP_EVEX_5][0x79] = LIST(BY_PREFIX, 5322), // vcvtph2udq vcvtph2uqq vcvtsh2usi
    [MAP_EVEX_5][0x7a] = LIST(BY_PREFIX, 5326), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [MAP_EVEX_5][0x7b] = LIST(BY_PREFIX, 5330), // vcvtph2qq vcvtusi2sh
    [MAP_EVEX_5][0x7c] = LIST(BY_PREFIX, 5334), // vcvttph2uw vcvttph2w
    [MAP_EVEX_5][0x7d] = LIST(BY_MODE, 5264), // vcvtph2uw vcvtph2w vcvtuw2ph vcvtw2ph
    [MAP_EVEX_5][0x7e] = LIST(BY_PREFIX, 5346), // vmovw
    [MAP_EVEX_6][0x13] = LIST(BY_PREFIX, 5350), // vcvtph2psx vcvtsh2ss
    [MAP_EVEX_6][0x2c] = LIST(BY_PREFIX, 5354), // vscalefph
    [MAP_EVEX_6][0x2d] = LIST(BY_PREFIX, 5358), // vscalefsh
    [MAP_EVEX_6][0x42] = LIST(BY_PREFIX, 5362), // vgetexpph
    [MAP_EVEX_6][0x43] = LIST(BY_PREFIX, 5358), // vgetexpsh
    [MAP_EVEX_6][0x4c] = LIST(BY_PREFIX, 5368), // vrcpph
    [MAP_EVEX_6][0x4d] = LIST(BY_PREFIX, 5374), // vrcpsh
    [MAP_EVEX_6][0x4e] = LIST(BY_PREFIX, 5368), // vrsqrtph
    [MAP_EVEX_6][0x4f] = LIST(BY_PREFIX, 5374), // vrsqrtsh
    [MAP_EVEX_6][0x56] = LIST(BY_PREFIX, 5382), // vfcmaddcph vfmaddcph
    [MAP_EVEX_6][0x57] = LIST(BY_PREFIX, 5390), // vfcmaddcsh vfmaddcsh
    [MAP_EVEX_6][0x96] = LIST(BY_PREFIX, 5404), // vfmaddsub132ph
    [MAP_EVEX_6][0x97] = LIST(BY_PREFIX, 5404), // vfmsubadd132ph
    [MAP_EVEX_6][0x98] = LIST(BY_PREFIX, 5404), // vfmadd132ph
    [MAP_EVEX_6][0x99] = LIST(BY_PREFIX, 5414), // vfmadd132sh
    [MAP_EVEX_6][0x9a] = LIST(BY_PREFIX, 5404), // vfmsub132ph
    [MAP_EVEX_6][0x9b] = LIST(BY_PREFIX, 5414), // vfmsub132sh
    [MAP_EVEX_6][0x9c] = LIST(BY_PREFIX, 5404), // vfnmadd132ph
    [MAP_EVEX_6][0x9d] = LIST(BY_PREFIX, 5414), // vfnmadd132sh
    [MAP_EVEX_6][0x9e] = LIST(BY_PREFIX, 5404), // vfnmsub132ph
    [MAP_EVEX_6][0x9f] = LIST(BY_PREFIX, 5414), // vfnmsub132sh
    [MAP_EVEX_6][0xa6] = LIST(BY_PREFIX, 5404), // vfmaddsub213ph
    [MAP_EVEX_6][0xa7] = LIST(BY_PREFIX, 5404), // vfmsubadd213ph
    [MAP_EVEX_6][0xa8] = LIST(BY_PREFIX, 5404), // vfmadd213ph
    [MAP_EVEX_6][0xa9] = LIST(BY_PREFIX, 5414), // vfmadd213sh
    [MAP_EVEX_6][0xaa] = LIST(BY_PREFIX, 5404), // vfmsub213ph
    [MAP_EVEX_6][0xab] = LIST(BY_PREFIX, 5414), // vfmsub213sh
    [MAP_EVEX_6][0xac] = LIST(BY_PREFIX, 5404), // vfnmadd213ph
    [MAP_EVEX_6][0xad] = LIST(BY_PREFIX, 5414), // vfnmadd213sh
    [MAP_EVEX_6][0xae] = LIST(BY_PREFIX, 5404), // vfnmsub213ph
    [MAP_EVEX_6][0xaf] = LIST(BY_PREFIX, 5414), // vfnmsub213sh
    [MAP_EVEX_6][0xb6] = LIST(BY_PREFIX, 5404), // vfmaddsub231ph
    [MAP_EVEX_6][0xb7] = LIST(BY_PREFIX, 5404), // vfmsubadd231ph
    [MAP_EVEX_6][0xb8] = LIST(BY_PREFIX, 5404), // vfmadd231ph
    [MAP_EVEX_6][0xb9] = LIST(BY_PREFIX, 5414), // vfmadd231sh
    [MAP_EVEX_6][0xba] = LIST(BY_PREFIX, 5404), // vfmsub231ph
    [MAP_EVEX_6][0xbb] = LIST(BY_PREFIX, 5414), // vfmsub231sh
    [MAP_EVEX_6][0xbc] = LIST(BY_PREFIX, 5404), // vfnmadd231ph
    [MAP_EVEX_6][0xbd] = LIST(BY_PREFIX, 5414), // vfnmadd231sh
    [MAP_EVEX_6][0xbe] = LIST(BY_PREFIX, 5404), // vfnmsub231ph
    [MAP_EVEX_6][0xbf] = LIST(BY_PREFIX, 5414), // vfnmsub231sh
    [MAP_EVEX_6][0xd6] = LIST(BY_PREFIX, 5418), // vfcmulcph vfmulcph
    [MAP_EVEX_6][0xd7] = LIST(BY_PREFIX, 5422), // vfcmulcsh vfmulcsh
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
    [294] = ROW(133), ROW(133), ROW(134), ROW(133), // pushf pushfq
    [298] = ROW(135), ROW(135), ROW(136), ROW(135), // popf popfq
    [302] = ROW(140), ROW(141), ROW(142), ROW(141), // mov
    [306] = ROW(144), ROW(145), ROW(146), ROW(145), // mov
    [310] = ROW(147), ROW(147), ROW(148), ROW(148), // movsb
    [314] = ROW(149), ROW(150), ROW(151), ROW(150), // movsd movsq movsw
    [318] = ROW(152), ROW(153), ROW(154), ROW(153), // movsd movsq movsw
    [322] = LIST(BY_SIZE, 314), LIST(BY_SIZE, 314), LIST(BY_SIZE, 318), LIST(BY_SIZE, 318), // movsd movsq movsw
    [326] = ROW(155), ROW(155), ROW(156), ROW(157), // cmpsb
    [330] = ROW(158), ROW(159), ROW(160), ROW(159), // cmpsd cmpsq cmpsw
    [334] = ROW(161), ROW(162), ROW(163), ROW(162), // cmpsd cmpsq cmpsw
    [338] = ROW(164), ROW(165), ROW(166), ROW(165), // cmpsd cmpsq cmpsw
    [342] = LIST(BY_SIZE, 330), LIST(BY_SIZE, 330), LIST(BY_SIZE, 334), LIST(BY_SIZE, 338), // cmpsd cmpsq cmpsw
    [346] = ROW(167), ROW(167), ROW(168), ROW(168), // stosb
    [350] = ROW(169), ROW(170), ROW(171), ROW(170), // stosd stosq stosw
    [354] = ROW(172), ROW(173), ROW(174), ROW(173), // stosd stosq stosw
    [358] = LIST(BY_SIZE, 350), LIST(BY_SIZE, 350), LIST(BY_SIZE, 354), LIST(BY_SIZE, 354), // stosd stosq stosw
    [362] = ROW(175), ROW(175), ROW(176), ROW(176), // lodsb
    [366] = ROW(177), ROW(178), ROW(179), ROW(178), // lodsd lodsq lodsw
    [370] = ROW(180), ROW(181), ROW(182), ROW(181), // lodsd lodsq lodsw
    [374] = LIST(BY_SIZE, 366), LIST(BY_SIZE, 366), LIST(BY_SIZE, 370), LIST(BY_SIZE, 370), // lodsd lodsq lodsw
    [378] = ROW(183), ROW(183), ROW(184), ROW(185), // scasb
    [382] = ROW(186), ROW(187), ROW(188), ROW(187), // scasd scasq scasw
    [386] = ROW(189), ROW(190), ROW(191), ROW(190), // scasd scasq scasw
    [390] = ROW(192), ROW(193), ROW(194), ROW(193), // scasd scasq scasw
    [394] = LIST(BY_SIZE, 382), LIST(BY_SIZE, 382), LIST(BY_SIZE, 386), LIST(BY_SIZE, 390), // scasd scasq scasw
    [398] = ROW(196), ROW(197), ROW(198), ROW(197), // mov
    [402] = ROW(199), ROW(199), ROW(200), ROW(200), ROW(201), ROW(201), ROW(201), ROW(201), // rcl rcr rol ror sar shl shr
    [410] = ROW(202), ROW(202), ROW(203), ROW(203), ROW(204), ROW(204), ROW(204), ROW(204), // rcl rcr rol ror sar shl shr
    [418] = LIST(BY_REG, 402), LIST(BY_REG, 410), // rcl rcr rol ror sar shl shr
    [420] = ROW(205), ROW(206), ROW(207), ROW(206), // rol ror
    [424] = ROW(208), ROW(209), ROW(210), ROW(209), // rcl rcr
    [428] = ROW(211), ROW(212), ROW(213), ROW(212), // sar shl shr
    [432] = LIST(BY_SIZE, 420), LIST(BY_SIZE, 420), LIST(BY_SIZE, 424), LIST(BY_SIZE, 424), LIST(BY_SIZE, 428), LIST(BY_SIZE, 428), LIST(BY_SIZE, 428), LIST(BY_SIZE, 428), // rcl rcr rol ror sar shl shr
    [440] = ROW(214), ROW(215), ROW(216), ROW(215), // rol ror
    [444] = ROW(217), ROW(218), ROW(219), ROW(218), // rcl rcr
    [448] = ROW(220), ROW(221), ROW(222), ROW(221), // sar shl shr
    [452] = LIST(BY_SIZE, 440), LIST(BY_SIZE, 440), LIST(BY_SIZE, 444), LIST(BY_SIZE, 444), LIST(BY_SIZE, 448), LIST(BY_SIZE, 448), LIST(BY_SIZE, 448), LIST(BY_SIZE, 448), // rcl rcr rol ror sar shl shr
    [460] = LIST(BY_REG, 432), LIST(BY_REG, 452), // rcl rcr rol ror sar shl shr
    [462] = ROW(223), ROW(223), 0, ROW(223), // ret
    [466] = ROW(224), ROW(224), 0, ROW(224), // ret
    [470] = ROW(225), 0, 0, 0, 0, 0, 0, 0, // mov
    [478] = ROW(226), 0, 0, 0, 0, 0, 0, 0, // mov
    [486] = LIST(BY_REG, 470), LIST(BY_REG, 478), // mov
    [488] = ROW(227), ROW(228), ROW(229), ROW(228), // mov
    [492] = LIST(BY_SIZE, 488), 0, 0, 0, 0, 0, 0, 0, // mov
    [500] = ROW(230), ROW(230), ROW(231), ROW(230), // mov
    [504] = LIST(BY_SIZE, 500), 0, 0, 0, 0, 0, 0, 0, // mov
    [512] = LIST(BY_REG, 492), LIST(BY_REG, 504), // mov
    [514] = ROW(234), ROW(234), ROW(235), ROW(235), ROW(236), ROW(236), ROW(236), ROW(236), // rcl rcr rol ror sar shl shr
    [522] = ROW(237), ROW(237), ROW(238), ROW(238), ROW(239), ROW(239), ROW(239), ROW(239), // rcl rcr rol ror sar shl shr
    [530] = LIST(BY_REG, 514), LIST(BY_REG, 522), // rcl rcr rol ror sar shl shr
    [532] = ROW(240), ROW(241), ROW(242), ROW(241), // rol ror
    [536] = ROW(243), ROW(244), ROW(245), ROW(244), // rcl rcr
    [540] = ROW(246), ROW(247), ROW(248), ROW(247), // sar shl shr
    [544] = LIST(BY_SIZE, 532), LIST(BY_SIZE, 532), LIST(BY_SIZE, 536), LIST(BY_SIZE, 536), LIST(BY_SIZE, 540), LIST(BY_SIZE, 540), LIST(BY_SIZE, 540), LIST(BY_SIZE, 540), // rcl rcr rol ror sar shl shr
    [552] = ROW(249), ROW(249), ROW(250), ROW(250), ROW(251), ROW(251), ROW(251), ROW(251), // rcl rcr rol ror sar shl shr
    [560] = LIST(BY_REG, 544), LIST(BY_REG, 552), // rcl rcr rol ror sar shl shr
    [562] = ROW(252), ROW(252), ROW(253), ROW(253), ROW(254), ROW(254), ROW(254), ROW(254), // rcl rcr rol ror sar shl shr
    [570] = ROW(255), ROW(255), ROW(256), ROW(256), ROW(257), ROW(257), ROW(257), ROW(257), // rcl rcr rol ror sar shl shr
    [578] = LIST(BY_REG, 562), LIST(BY_REG, 570), // rcl rcr rol ror sar shl shr
    [580] = ROW(258), ROW(259), ROW(260), ROW(259), // rol ror
    [584] = ROW(261), ROW(262), ROW(263), ROW(262), // rcl rcr
    [588] = ROW(264), ROW(265), ROW(266), ROW(265), // sar shl shr
    [592] = LIST(BY_SIZE, 580), LIST(BY_SIZE, 580), LIST(BY_SIZE, 584), LIST(BY_SIZE, 584), LIST(BY_SIZE, 588), LIST(BY_SIZE, 588), LIST(BY_SIZE, 588), LIST(BY_SIZE, 588), // rcl rcr rol ror sar shl shr
    [600] = ROW(267), ROW(267), ROW(268), ROW(268), ROW(269), ROW(269), ROW(269), ROW(269), // rcl rcr rol ror sar shl shr
    [608] = LIST(BY_REG, 592), LIST(BY_REG, 600), // rcl rcr rol ror sar shl shr
    [610] = ROW(271), ROW(272), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [612] = ROW(274), ROW(274), ROW(275), ROW(274), // fldenv
    [616] = ROW(277), ROW(277), ROW(278), ROW(277), // fnstenv
    [620] = ROW(271), 0, ROW(273), ROW(273), LIST(BY_SIZE, 612), ROW(276), LIST(BY_SIZE, 616), ROW(279), // fld fldcw fldenv fnstcw fnstenv fst fstp
    [628] = ROW(272), 0, 0, 0, 0, 0, 0, 0, // fnop
    [636] = ROW(272), ROW(272), 0, 0, ROW(272), ROW(272), 0, 0, // fabs fchs ftst fxam
    [644] = ROW(272), ROW(272), ROW(272), ROW(272), ROW(272), ROW(272), ROW(272), 0, // fld1 fldl2e fldl2t fldlg2 fldln2 fldpi fldz
    [652] = ROW(272), ROW(272), LIST(BY_RM, 628), ROW(272), LIST(BY_RM, 636), LIST(BY_RM, 644), ROW(272), ROW(272), // f2xm1 fabs fchs fcos fdecstp fincstp fld fld1 and 23 more
    [660] = LIST(BY_REG, 620), LIST(BY_REG, 652), // f2xm1 fabs fchs fcos fdecstp fincstp fld fld1 and 29 more
    [662] = 0, ROW(272), 0, 0, 0, 0, 0, 0, // fcompp fucompp
    [670] = ROW(280), ROW(281), ROW(282), ROW(283), 0, LIST(BY_RM, 662), 0, 0, // fcmovb fcmovbe fcmove fcmovu fucompp
    [678] = ROW(271), LIST(BY_REG, 670), // fcmovb fcmovbe fcmove fcmovu fiadd ficom ficomp fidiv and 5 more
    [680] = ROW(271), ROW(273), ROW(273), ROW(273), 0, ROW(284), 0, ROW(285), // fild fist fistp fisttp fld fstp
    [688] = ROW(272), ROW(272), ROW(272), ROW(272), ROW(272), 0, 0, 0, // fdisi8087_nop feni8087_nop fnclex fninit fsetpm287_nop
    [696] = ROW(280), ROW(281), ROW(282), ROW(283), LIST(BY_RM, 688), ROW(286), ROW(286), 0, // fcmovnb fcmovnbe fcmovne fcmovnu fcomi fdisi8087_nop feni8087_nop fnclex and 3 more
    [704] = LIST(BY_REG, 680), LIST(BY_REG, 696), // fcmovnb fcmovnbe fcmovne fcmovnu fcomi fdisi8087_nop feni8087_nop fild and 9 more
    [706] = ROW(287), ROW(272), // fadd fcom fcomp fdiv fdivr fmul fsub fsubr
    [708] = ROW(289), ROW(289), ROW(290), ROW(289), // frstor
    [712] = ROW(291), ROW(291), ROW(292), ROW(291), // fnsave
    [716] = ROW(287), ROW(288), ROW(288), ROW(288), LIST(BY_SIZE, 708), 0, LIST(BY_SIZE, 712), ROW(279), // fisttp fld fnsave fnstsw frstor fst fstp
    [724] = ROW(272), ROW(272), ROW(272), ROW(272), ROW(272), ROW(272), 0, 0, // ffree fst fstp fucom fucomp fxch
    [732] = LIST(BY_REG, 716), LIST(BY_REG, 724), // ffree fisttp fld fnsave fnstsw frstor fst fstp and 3 more
    [734] = ROW(272), ROW(272), ROW(272), LIST(BY_RM, 662), ROW(272), ROW(272), ROW(272), ROW(272), // faddp fcomp fcompp fdivp fdivrp fmulp fsubp fsubrp
    [742] = ROW(276), LIST(BY_REG, 734), // faddp fcomp fcompp fdivp fdivrp fiadd ficom ficomp and 8 more
    [744] = ROW(276), ROW(279), ROW(279), ROW(279), ROW(284), ROW(287), ROW(285), ROW(288), // fbld fbstp fild fist fistp fisttp
    [752] = ROW(293), 0, 0, 0, 0, 0, 0, 0, // fnstsw
    [760] = ROW(272), ROW(272), ROW(272), ROW(272), LIST(BY_RM, 752), ROW(286), ROW(286), 0, // fcomip ffreep fnstsw fstp fucomip fxch
    [768] = LIST(BY_REG, 744), LIST(BY_REG, 760), // fbld fbstp fcomip ffreep fild fist fistp fisttp and 4 more
    [770] = ROW(294), ROW(294), 0, ROW(294), // loope loopne
    [774] = ROW(295), ROW(295), 0, ROW(295), // loop
    [778] = ROW(296), ROW(296), 0, ROW(296), // jrcxz
    [782] = ROW(297), ROW(297), 0, ROW(297), // call
    [786] = ROW(298), ROW(298), 0, ROW(298), // jmp
    [790] = ROW(299), ROW(299), 0, ROW(299), // jmp
    [794] = ROW(72), ROW(72), ROW(301), ROW(302), ROW(303), ROW(303), ROW(304), ROW(304), // div idiv imul mul neg not test
    [802] = ROW(75), ROW(75), ROW(305), ROW(239), ROW(306), ROW(306), ROW(307), ROW(307), // div idiv imul mul neg not test
    [810] = LIST(BY_REG, 794), LIST(BY_REG, 802), // div idiv imul mul neg not test
    [812] = ROW(308), ROW(309), ROW(310), ROW(309), // not
    [816] = ROW(311), ROW(312), ROW(313), ROW(312), // neg
    [820] = ROW(314), ROW(315), ROW(316), ROW(315), // imul mul
    [824] = ROW(317), ROW(318), ROW(319), ROW(318), // div idiv
    [828] = LIST(BY_SIZE, 160), LIST(BY_SIZE, 160), LIST(BY_SIZE, 812), LIST(BY_SIZE, 816), LIST(BY_SIZE, 820), LIST(BY_SIZE, 820), LIST(BY_SIZE, 824), LIST(BY_SIZE, 824), // div idiv imul mul neg not test
    [836] = ROW(321), ROW(321), ROW(322), ROW(321), // imul mul
    [840] = LIST(BY_SIZE, 180), LIST(BY_SIZE, 180), ROW(320), ROW(251), LIST(BY_SIZE, 836), LIST(BY_SIZE, 836), ROW(323), ROW(323), // div idiv imul mul neg not test
    [848] = LIST(BY_REG, 828), LIST(BY_REG, 840), // div idiv imul mul neg not test
    [850] = ROW(326), ROW(326), 0, 0, 0, 0, 0, 0, // dec inc
    [858] = ROW(327), ROW(327), 0, 0, 0, 0, 0, 0, // dec inc
    [866] = LIST(BY_REG, 850), LIST(BY_REG, 858), // dec inc
    [868] = ROW(328), ROW(329), ROW(330), ROW(329), // dec inc
    [872] = ROW(331), ROW(331), 0, ROW(331), // call
    [876] = ROW(332), ROW(332), 0, ROW(332), // jmp
    [880] = ROW(333), ROW(333), ROW(334), ROW(333), // push
    [884] = LIST(BY_SIZE, 868), LIST(BY_SIZE, 868), LIST(BY_SIZE, 872), 0, LIST(BY_SIZE, 876), 0, LIST(BY_SIZE, 880), 0, // call dec inc jmp push
    [892] = ROW(336), ROW(336), 0, ROW(336), // call
    [896] = ROW(337), ROW(337), 0, ROW(337), // jmp
    [900] = ROW(335), ROW(335), LIST(BY_SIZE, 892), 0, LIST(BY_SIZE, 896), 0, ROW(338), 0, // call dec inc jmp push
    [908] = LIST(BY_REG, 884), LIST(BY_REG, 900), // call dec inc jmp push
    [910] = ROW(339), ROW(339), 0, 0, // xgetbv
    [914] = LIST(BY_SIZE, 910), 0, 0, 0, 0, 0, 0, 0, // xgetbv
    [922] = ROW(340), ROW(340), 0, 0, // serialize
    [926] = LIST(BY_SIZE, 922), 0, 0, 0, 0, 0, 0, 0, // serialize
    [934] = 0, ROW(341), 0, 0, 0, 0, 0, 0, // rdtscp
    [942] = 0, 0, LIST(BY_RM, 914), 0, 0, LIST(BY_RM, 926), 0, LIST(BY_RM, 934), // rdtscp serialize xgetbv
    [950] = 0, LIST(BY_REG, 942), // rdtscp serialize xgetbv
    [952] = 0, 0, 0, 0, 0, 0, 0, LIST(BY_RM, 934), // rdtscp
    [960] = 0, LIST(BY_REG, 952), // rdtscp
    [962] = LIST(BY_MODE, 950), LIST(BY_MODE, 950), LIST(BY_MODE, 960), LIST(BY_MODE, 960), // rdtscp serialize xgetbv
    [966] = ROW(343), 0, // prefetch prefetchw prefetchwt1
    [968] = ROW(344), ROW(345), // movapd movaps movdqu movshdup movsldup movupd movups
    [970] = ROW(346), ROW(345), // movss rcpss rsqrtss
    [972] = ROW(347), ROW(345), // cvtdq2pd movddup movq movsd
    [974] = LIST(BY_MODE, 968), LIST(BY_MODE, 968), LIST(BY_MODE, 970), LIST(BY_MODE, 972), // movsd movss movupd movups
    [978] = ROW(348), ROW(349), // movapd movaps movdqu movupd movups
    [980] = ROW(350), ROW(349), // movss
    [982] = ROW(351), ROW(349), // movsd
    [984] = LIST(BY_MODE, 978), LIST(BY_MODE, 978), LIST(BY_MODE, 980), LIST(BY_MODE, 982), // movsd movss movupd movups
    [988] = ROW(345), ROW(345), 0, 0, // movhlps movlhps rcpps rsqrtps
    [992] = ROW(347), LIST(BY_SIZE, 988), // movhlps movhpd movhps movlhps movlpd movlps
    [994] = LIST(BY_MODE, 992), LIST(BY_MODE, 992), LIST(BY_MODE, 968), LIST(BY_MODE, 972), // movddup movhlps movlpd movlps movsldup
    [998] = ROW(351), 0, // movhpd movhps movlpd movlps movntsd vmovhpd vmovhps vmovlpd and 2 more
    [1000] = LIST(BY_MODE, 998), LIST(BY_MODE, 998), 0, 0, // movhpd movhps movlpd movlps
    [1004] = ROW(352), ROW(353), // andnpd andnps andpd andps orpd orps unpckhpd unpckhps and 4 more
    [1006] = LIST(BY_MODE, 1004), LIST(BY_MODE, 1004), 0, 0, // andnpd andnps andpd andps orpd orps unpckhpd unpckhps and 4 more
    [1010] = LIST(BY_MODE, 992), LIST(BY_MODE, 992), LIST(BY_MODE, 968), 0, // movhpd movhps movlhps movshdup
    [1014] = ROW(343), ROW(343), ROW(343), ROW(343), ROW(354), ROW(354), ROW(354), ROW(354), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [1022] = LIST(BY_REG, 1014), ROW(354), // nop prefetchnta prefetcht0 prefetcht1 prefetcht2
    [1024] = ROW(354), ROW(354), 0, 0, // nop
    [1028] = 0, LIST(BY_SIZE, 1024), // nop
    [1030] = LIST(BY_MODE, 1028), LIST(BY_MODE, 1028), 0, 0, // nop
    [1034] = 0, ROW(354), // nop
    [1036] = LIST(BY_MODE, 1028), LIST(BY_MODE, 1028), LIST(BY_MODE, 1034), 0, // nop
    [1040] = ROW(343), ROW(343), ROW(354), ROW(354), // cldemote nop
    [1044] = LIST(BY_SIZE, 1040), ROW(354), ROW(354), ROW(354), ROW(354), ROW(354), ROW(354), ROW(354), // cldemote nop
    [1052] = LIST(BY_REG, 1044), ROW(354), // cldemote nop
    [1054] = LIST(BY_MODE, 1052), LIST(BY_MODE, 1052), ROW(354), ROW(354), // cldemote nop
    [1058] = ROW(354), ROW(354), ROW(343), ROW(343), ROW(354), ROW(354), ROW(354), ROW(354), // endbr32 endbr64 nop
    [1066] = ROW(354), ROW(320), ROW(354), ROW(354), ROW(354), ROW(354), ROW(354), LIST(BY_RM, 1058), // endbr32 endbr64 nop rdsspd rdsspq
    [1074] = ROW(354), LIST(BY_REG, 1066), // endbr32 endbr64 nop rdsspd rdsspq
    [1076] = ROW(354), ROW(354), LIST(BY_MODE, 1074), ROW(354), // endbr32 endbr64 nop rdsspd rdsspq
    [1080] = LIST(BY_MODE, 968), LIST(BY_MODE, 968), 0, 0, // movapd movaps
    [1084] = LIST(BY_MODE, 978), LIST(BY_MODE, 978), 0, 0, // movapd movaps
    [1088] = ROW(347), ROW(355), // cvtpi2pd cvtpi2ps
    [1090] = ROW(356), ROW(357), ROW(356), ROW(357), // cvtsi2sd cvtsi2ss
    [1094] = LIST(BY_SIZE, 1090), ROW(358), // cvtsi2sd cvtsi2ss
    [1096] = LIST(BY_MODE, 1088), LIST(BY_MODE, 1088), LIST(BY_MODE, 1094), LIST(BY_MODE, 1094), // cvtpi2pd cvtpi2ps cvtsi2sd cvtsi2ss
    [1100] = ROW(348), 0, // movntpd movntps
    [1102] = ROW(350), 0, // movntss vmovd
    [1104] = LIST(BY_MODE, 1100), LIST(BY_MODE, 1100), LIST(BY_MODE, 1102), LIST(BY_MODE, 998), // movntpd movntps movntsd movntss
    [1108] = ROW(287), ROW(287), ROW(359), ROW(359), // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi
    [1112] = LIST(BY_SIZE, 1108), ROW(360), // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi
    [1114] = ROW(45), ROW(361), // cvtss2si cvttss2si vcvtss2si vcvttss2si
    [1116] = ROW(118), ROW(361), // cvtsd2si cvttsd2si vcvtsd2si vcvttsd2si
    [1118] = LIST(BY_MODE, 1112), LIST(BY_MODE, 1112), LIST(BY_MODE, 1114), LIST(BY_MODE, 1116), // cvtpd2pi cvtps2pi cvtsd2si cvtss2si cvttpd2pi cvttps2pi cvttsd2si cvttss2si
    [1122] = ROW(362), ROW(362), ROW(363), ROW(363), // comisd comiss ucomisd ucomiss
    [1126] = LIST(BY_SIZE, 1122), ROW(364), // comisd comiss ucomisd ucomiss
    [1128] = LIST(BY_MODE, 1126), LIST(BY_MODE, 1126), 0, 0, // comisd comiss ucomisd ucomiss
    [1132] = ROW(366), ROW(367), ROW(368), ROW(367), // cmovno cmovo
    [1136] = LIST(BY_SIZE, 1132), ROW(369), // cmovno cmovo
    [1138] = ROW(370), ROW(371), ROW(372), ROW(371), // cmovb cmovnb
    [1142] = LIST(BY_SIZE, 1138), ROW(373), // cmovb cmovnb
    [1144] = ROW(374), ROW(375), ROW(376), ROW(375), // cmovnz cmovz
    [1148] = LIST(BY_SIZE, 1144), ROW(377), // cmovnz cmovz
    [1150] = ROW(378), ROW(379), ROW(380), ROW(379), // cmovbe cmovnbe
    [1154] = LIST(BY_SIZE, 1150), ROW(381), // cmovbe cmovnbe
    [1156] = ROW(382), ROW(383), ROW(384), ROW(383), // cmovns cmovs
    [1160] = LIST(BY_SIZE, 1156), ROW(385), // cmovns cmovs
    [1162] = ROW(386), ROW(387), ROW(388), ROW(387), // cmovnp cmovp
    [1166] = LIST(BY_SIZE, 1162), ROW(389), // cmovnp cmovp
    [1168] = ROW(390), ROW(391), ROW(392), ROW(391), // cmovl cmovnl
    [1172] = LIST(BY_SIZE, 1168), ROW(393), // cmovl cmovnl
    [1174] = ROW(394), ROW(395), ROW(396), ROW(395), // cmovle cmovnle
    [1178] = LIST(BY_SIZE, 1174), ROW(397), // cmovle cmovnle
    [1180] = 0, ROW(398), // movmskpd movmskps vmovmskpd vmovmskps vpmovmskb
    [1182] = LIST(BY_MODE, 1180), LIST(BY_MODE, 1180), 0, 0, // movmskpd movmskps vmovmskpd vmovmskps
    [1186] = ROW(344), ROW(399), // cvtdq2ps cvtpd2dq cvtps2dq cvttps2dq sqrtpd sqrtps
    [1188] = ROW(346), ROW(399), // cvtss2sd sqrtss
    [1190] = ROW(347), ROW(399), // cvtsd2ss sqrtsd
    [1192] = LIST(BY_MODE, 1186), LIST(BY_MODE, 1186), LIST(BY_MODE, 1188), LIST(BY_MODE, 1190), // sqrtpd sqrtps sqrtsd sqrtss
    [1196] = ROW(344), ROW(344), 0, 0, // rcpps rsqrtps
    [1200] = LIST(BY_SIZE, 1196), LIST(BY_SIZE, 988), // rcpps rsqrtps
    [1202] = LIST(BY_MODE, 1200), LIST(BY_MODE, 1200), LIST(BY_MODE, 970), 0, // rcpps rcpss rsqrtps rsqrtss
    [1206] = ROW(352), ROW(400), // addpd addps addsubps divpd divps haddps hsubps maxpd and 7 more
    [1208] = ROW(356), ROW(400), // addss divss maxss minss mulss subss
    [1210] = ROW(357), ROW(400), // addsd divsd maxsd minsd mulsd subsd
    [1212] = LIST(BY_MODE, 1206), LIST(BY_MODE, 1206), LIST(BY_MODE, 1208), LIST(BY_MODE, 1210), // addpd addps addsd addss divpd divps divsd divss and 16 more
    [1216] = ROW(347), ROW(347), ROW(344), ROW(344), // cvtpd2ps cvtps2pd
    [1220] = LIST(BY_SIZE, 1216), ROW(399), // cvtpd2ps cvtps2pd
    [1222] = LIST(BY_MODE, 1220), LIST(BY_MODE, 1220), LIST(BY_MODE, 1188), LIST(BY_MODE, 1190), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [1226] = LIST(BY_MODE, 1186), LIST(BY_MODE, 1186), LIST(BY_MODE, 1186), 0, // cvtdq2ps cvtps2dq cvttps2dq
    [1230] = ROW(271), ROW(271), ROW(352), ROW(352), // punpcklbw punpckldq punpcklwd
    [1234] = ROW(272), ROW(272), ROW(353), ROW(353), // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 59 more
    [1238] = LIST(BY_SIZE, 1230), LIST(BY_SIZE, 1234), // punpcklbw punpckldq punpcklwd
    [1240] = LIST(BY_MODE, 1238), LIST(BY_MODE, 1238), 0, 0, // punpcklbw punpckldq punpcklwd
    [1244] = ROW(287), ROW(287), ROW(352), ROW(352), // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 56 more
    [1248] = LIST(BY_SIZE, 1244), LIST(BY_SIZE, 1234), // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 56 more
    [1250] = LIST(BY_MODE, 1248), LIST(BY_MODE, 1248), 0, 0, // packssdw packsswb packuswb paddb paddd paddq paddsb paddsw and 56 more
    [1254] = 0, 0, ROW(352), ROW(352), // addsubpd aesdec aesdeclast aesenc aesenclast gf2p8mulb haddpd hsubpd and 15 more
    [1258] = 0, 0, ROW(353), ROW(353), // packusdw pcmpeqq pcmpgtq pmaxsb pmaxsd pmaxud pmaxuw pminsb and 7 more
    [1262] = LIST(BY_SIZE, 1254), LIST(BY_SIZE, 1258), // packusdw pcmpeqq pcmpgtq pmaxsb pmaxsd pmaxud pmaxuw pminsb and 7 more
    [1264] = LIST(BY_MODE, 1262), LIST(BY_MODE, 1262), 0, 0, // packusdw pcmpeqq pcmpgtq pmaxsb pmaxsd pmaxud pmaxuw pminsb and 7 more
    [1268] = ROW(271), ROW(287), ROW(346), ROW(347), // movd movq
    [1272] = ROW(401), ROW(401), ROW(402), ROW(402), // movd movq
    [1276] = LIST(BY_SIZE, 1268), LIST(BY_SIZE, 1272), // movd movq
    [1278] = LIST(BY_MODE, 1276), LIST(BY_MODE, 1276), 0, 0, // movd movq
    [1282] = ROW(287), ROW(287), ROW(344), ROW(344), // movdqa movq pabsb pabsd pabsw
    [1286] = ROW(272), ROW(272), ROW(345), ROW(345), // movdqa movq pabsb pabsd pabsw
    [1290] = LIST(BY_SIZE, 1282), LIST(BY_SIZE, 1286), // movdqa movq pabsb pabsd pabsw
    [1292] = LIST(BY_MODE, 1290), LIST(BY_MODE, 1290), LIST(BY_MODE, 968), 0, // movdqa movdqu movq
    [1296] = ROW(403), ROW(403), ROW(404), ROW(404), // pshufd pshufw
    [1300] = ROW(405), ROW(405), ROW(406), ROW(406), // pshufd pshufw
    [1304] = LIST(BY_SIZE, 1296), LIST(BY_SIZE, 1300), // pshufd pshufw
    [1306] = ROW(404), ROW(406), // pshufhw pshuflw
    [1308] = LIST(BY_MODE, 1304), LIST(BY_MODE, 1304), LIST(BY_MODE, 1306), LIST(BY_MODE, 1306), // pshufd pshufhw pshuflw pshufw
    [1312] = ROW(405), ROW(405), ROW(407), ROW(407), // pslld psllq psllw psrad psraw psrld psrlq psrlw
    [1316] = 0, 0, LIST(BY_SIZE, 1312), 0, LIST(BY_SIZE, 1312), 0, LIST(BY_SIZE, 1312), 0, // pslld psllw psrad psraw psrld psrlw
    [1324] = 0, LIST(BY_REG, 1316), // pslld psllw psrad psraw psrld psrlw
    [1326] = LIST(BY_MODE, 1324), LIST(BY_MODE, 1324), 0, 0, // pslld psllw psrad psraw psrld psrlw
    [1330] = 0, 0, ROW(407), ROW(407), // pslldq psrldq
    [1334] = 0, 0, LIST(BY_SIZE, 1312), LIST(BY_SIZE, 1330), 0, 0, LIST(BY_SIZE, 1312), LIST(BY_SIZE, 1330), // pslldq psllq psrldq psrlq
    [1342] = 0, LIST(BY_REG, 1334), // pslldq psllq psrldq psrlq
    [1344] = LIST(BY_MODE, 1342), LIST(BY_MODE, 1342), 0, 0, // pslldq psllq psrldq psrlq
    [1348] = ROW(132), ROW(132), 0, 0, // emms
    [1352] = LIST(BY_SIZE, 1348), LIST(BY_SIZE, 1348), 0, 0, // emms
    [1356] = 0, 0, ROW(408), ROW(408), // extrq
    [1360] = LIST(BY_SIZE, 1356), 0, 0, 0, 0, 0, 0, 0, // extrq
    [1368] = 0, LIST(BY_REG, 1360), // extrq
    [1370] = 0, ROW(409), // insertq
    [1372] = LIST(BY_MODE, 1368), LIST(BY_MODE, 1368), 0, LIST(BY_MODE, 1370), // extrq insertq
    [1376] = 0, 0, ROW(399), ROW(399), // aesimc cvttpd2dq extrq
    [1380] = 0, LIST(BY_SIZE, 1376), // extrq
    [1382] = 0, ROW(399), // insertq
    [1384] = LIST(BY_MODE, 1380), LIST(BY_MODE, 1380), 0, LIST(BY_MODE, 1382), // extrq insertq
    [1388] = 0, 0, ROW(400), ROW(400), // addsubpd aesdec aesdeclast aesenc aesenclast gf2p8mulb haddpd hsubpd
    [1392] = LIST(BY_SIZE, 1254), LIST(BY_SIZE, 1388), // addsubpd aesdec aesdeclast aesenc aesenclast gf2p8mulb haddpd hsubpd
    [1394] = LIST(BY_MODE, 1392), LIST(BY_MODE, 1392), 0, LIST(BY_MODE, 1206), // addsubpd addsubps haddpd haddps hsubpd hsubps
    [1398] = ROW(273), ROW(288), ROW(350), ROW(351), // movd movq
    [1402] = ROW(410), ROW(410), ROW(411), ROW(411), // movd movq
    [1406] = LIST(BY_SIZE, 1398), LIST(BY_SIZE, 1402), // movd movq
    [1408] = LIST(BY_MODE, 1406), LIST(BY_MODE, 1406), LIST(BY_MODE, 972), 0, // movd movq
    [1412] = ROW(288), ROW(288), ROW(348), ROW(348), // movdqa movntdq movntq movq
    [1416] = ROW(272), ROW(272), ROW(349), ROW(349), // movdqa movq
    [1420] = LIST(BY_SIZE, 1412), LIST(BY_SIZE, 1416), // movdqa movq
    [1422] = LIST(BY_MODE, 1420), LIST(BY_MODE, 1420), LIST(BY_MODE, 978), 0, // movdqa movdqu movq
    [1426] = ROW(412), ROW(412), 0, ROW(412), // jno jo
    [1430] = ROW(413), ROW(413), 0, ROW(413), // jb jnb
    [1434] = ROW(414), ROW(414), 0, ROW(414), // jnz jz
    [1438] = ROW(415), ROW(415), 0, ROW(415), // jbe jnbe
    [1442] = ROW(416), ROW(416), 0, ROW(416), // jns js
    [1446] = ROW(417), ROW(417), 0, ROW(417), // jnp jp
    [1450] = ROW(418), ROW(418), 0, ROW(418), // jl jnl
    [1454] = ROW(419), ROW(419), 0, ROW(419), // jle jnle
    [1458] = ROW(420), ROW(421), // setno seto
    [1460] = ROW(422), ROW(423), // setb setnb
    [1462] = ROW(424), ROW(425), // setnz setz
    [1464] = ROW(426), ROW(427), // setbe setnbe
    [1466] = ROW(428), ROW(429), // setns sets
    [1468] = ROW(430), ROW(431), // setnp setp
    [1470] = ROW(432), ROW(433), // setl setnl
    [1472] = ROW(434), ROW(435), // setle setnle
    [1474] = ROW(437), ROW(438), ROW(439), ROW(438), // bt
    [1478] = LIST(BY_SIZE, 1474), ROW(440), // bt
    [1480] = ROW(441), ROW(442), ROW(443), ROW(442), // shld shrd
    [1484] = ROW(444), ROW(445), ROW(446), ROW(445), // shld shrd
    [1488] = LIST(BY_SIZE, 1480), LIST(BY_SIZE, 1484), // shld shrd
    [1490] = ROW(447), ROW(448), ROW(449), ROW(448), // shld shrd
    [1494] = LIST(BY_SIZE, 1490), ROW(450), // shld shrd
    [1496] = ROW(451), ROW(452), ROW(453), ROW(452), // btc btr bts
    [1500] = LIST(BY_SIZE, 1496), ROW(454), // btc btr bts
    [1502] = ROW(455), ROW(455), 0, 0, // fxsave fxsave64
    [1506] = ROW(456), ROW(456), 0, 0, // fxrstor fxrstor64
    [1510] = ROW(457), ROW(457), 0, 0, // ldmxcsr
    [1514] = ROW(458), ROW(458), 0, 0, // stmxcsr
    [1518] = ROW(459), ROW(459), 0, 0, // xsave xsave64
    [1522] = ROW(460), ROW(460), 0, 0, // xrstor xrstor64
    [1526] = ROW(459), ROW(459), ROW(340), ROW(340), // clwb xsaveopt xsaveopt64
    [1530] = LIST(BY_SIZE, 1502), LIST(BY_SIZE, 1506), LIST(BY_SIZE, 1510), LIST(BY_SIZE, 1514), LIST(BY_SIZE, 1518), LIST(BY_SIZE, 1522), LIST(BY_SIZE, 1526), ROW(340), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 7 more
    [1538] = ROW(343), ROW(343), 0, 0, // lfence mfence sfence
    [1542] = 0, 0, 0, 0, 0, LIST(BY_SIZE, 1538), LIST(BY_SIZE, 1538), LIST(BY_SIZE, 1538), // lfence mfence sfence
    [1550] = LIST(BY_REG, 1530), LIST(BY_REG, 1542), // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [1552] = LIST(BY_MODE, 1550), LIST(BY_MODE, 1550), 0, 0, // clflush clflushopt clwb fxrstor fxrstor64 fxsave fxsave64 ldmxcsr and 10 more
    [1556] = ROW(461), ROW(462), ROW(463), ROW(462), // imul
    [1560] = LIST(BY_SIZE, 1556), ROW(464), // imul
    [1562] = ROW(465), ROW(466), // cmpxchg
    [1564] = ROW(467), ROW(468), ROW(469), ROW(468), // cmpxchg
    [1568] = LIST(BY_SIZE, 1564), ROW(470), // cmpxchg
    [1570] = ROW(471), ROW(471), ROW(472), ROW(471), // movsx movzx
    [1574] = ROW(473), ROW(473), ROW(474), ROW(473), // movsx movzx
    [1578] = LIST(BY_SIZE, 1570), LIST(BY_SIZE, 1574), // movsx movzx
    [1580] = ROW(475), ROW(475), ROW(119), ROW(475), // movsx movzx
    [1584] = LIST(BY_SIZE, 1580), LIST(BY_SIZE, 72), // movsx movzx
    [1586] = ROW(476), ROW(477), ROW(11), ROW(477), // popcnt
    [1590] = ROW(478), ROW(478), ROW(12), ROW(478), // popcnt
    [1594] = LIST(BY_SIZE, 1586), LIST(BY_SIZE, 1590), // popcnt
    [1596] = 0, 0, LIST(BY_MODE, 1594), 0, // popcnt
    [1600] = ROW(479), ROW(480), ROW(481), ROW(480), // bt
    [1604] = ROW(482), ROW(483), ROW(484), ROW(483), // btc btr bts
    [1608] = 0, 0, 0, 0, LIST(BY_SIZE, 1600), LIST(BY_SIZE, 1604), LIST(BY_SIZE, 1604), LIST(BY_SIZE, 1604), // bt btc btr bts
    [1616] = 0, 0, 0, 0, ROW(485), ROW(486), ROW(486), ROW(486), // bt btc btr bts
    [1624] = LIST(BY_REG, 1608), LIST(BY_REG, 1616), // bt btc btr bts
    [1626] = ROW(487), ROW(488), ROW(489), ROW(488), // bsf bsr
    [1630] = LIST(BY_SIZE, 1626), ROW(490), // bsf bsr
    [1632] = ROW(491), ROW(492), ROW(493), ROW(492), // lzcnt tzcnt
    [1636] = ROW(494), ROW(494), ROW(495), ROW(494), // lzcnt tzcnt
    [1640] = LIST(BY_SIZE, 1632), LIST(BY_SIZE, 1636), // lzcnt tzcnt
    [1642] = LIST(BY_MODE, 1630), LIST(BY_MODE, 1630), LIST(BY_MODE, 1640), LIST(BY_MODE, 1630), // bsf bsr lzcnt tzcnt
    [1646] = ROW(496), ROW(497), // xadd
    [1648] = ROW(498), ROW(499), ROW(500), ROW(499), // xadd
    [1652] = LIST(BY_SIZE, 1648), ROW(501), // xadd
    [1654] = ROW(502), ROW(503), // cmppd cmpps
    [1656] = ROW(504), ROW(503), // cmpss
    [1658] = ROW(505), ROW(503), // cmpsd
    [1660] = LIST(BY_MODE, 1654), LIST(BY_MODE, 1654), LIST(BY_MODE, 1656), LIST(BY_MODE, 1658), // cmppd cmpps cmpsd cmpss
    [1664] = ROW(111), ROW(112), 0, 0, // movnti
    [1668] = LIST(BY_SIZE, 1664), 0, // movnti
    [1670] = LIST(BY_MODE, 1668), LIST(BY_MODE, 1668), 0, 0, // movnti
    [1674] = ROW(506), ROW(506), ROW(507), ROW(507), // pinsrw
    [1678] = ROW(508), ROW(508), ROW(509), ROW(509), // pinsrw
    [1682] = LIST(BY_SIZE, 1674), LIST(BY_SIZE, 1678), // pinsrw
    [1684] = LIST(BY_MODE, 1682), LIST(BY_MODE, 1682), 0, 0, // pinsrw
    [1688] = ROW(510), ROW(510), ROW(511), ROW(511), // pextrw
    [1692] = 0, LIST(BY_SIZE, 1688), // pextrw
    [1694] = LIST(BY_MODE, 1692), LIST(BY_MODE, 1692), 0, 0, // pextrw
    [1698] = ROW(502), ROW(512), // shufpd shufps
    [1700] = LIST(BY_MODE, 1698), LIST(BY_MODE, 1698), 0, 0, // shufpd shufps
    [1704] = ROW(513), ROW(514), ROW(513), ROW(514), // cmpxchg16b cmpxchg8b
    [1708] = ROW(515), ROW(515), 0, 0, // xsavec xsavec64
    [1712] = 0, LIST(BY_SIZE, 1704), 0, 0, LIST(BY_SIZE, 1708), 0, 0, 0, // cmpxchg16b cmpxchg8b xsavec xsavec64
    [1720] = ROW(516), ROW(516), ROW(517), ROW(516), // rdrand rdseed
    [1724] = 0, 0, 0, 0, 0, 0, LIST(BY_SIZE, 1720), LIST(BY_SIZE, 1720), // rdrand rdseed
    [1732] = LIST(BY_REG, 1712), LIST(BY_REG, 1724), // cmpxchg16b cmpxchg8b rdrand rdseed xsavec xsavec64
    [1734] = 0, LIST(BY_SIZE, 1704), 0, 0, 0, 0, 0, 0, // cmpxchg16b cmpxchg8b
    [1742] = 0, 0, 0, 0, 0, 0, 0, ROW(518), // rdpid
    [1750] = LIST(BY_REG, 1734), LIST(BY_REG, 1742), // cmpxchg16b cmpxchg8b rdpid
    [1752] = LIST(BY_REG, 1734), 0, // cmpxchg16b cmpxchg8b
    [1754] = LIST(BY_MODE, 1732), LIST(BY_MODE, 1732), LIST(BY_MODE, 1750), LIST(BY_MODE, 1752), // cmpxchg16b cmpxchg8b rdpid rdrand rdseed xsavec xsavec64
    [1758] = 0, 0, ROW(351), ROW(351), // movq
    [1762] = 0, 0, ROW(349), ROW(349), // movq
    [1766] = LIST(BY_SIZE, 1758), LIST(BY_SIZE, 1762), // movq
    [1768] = 0, ROW(355), // movq2dq
    [1770] = 0, ROW(360), // movdq2q
    [1772] = LIST(BY_MODE, 1766), LIST(BY_MODE, 1766), LIST(BY_MODE, 1768), LIST(BY_MODE, 1770), // movdq2q movq movq2dq
    [1776] = ROW(520), ROW(520), ROW(398), ROW(398), // pmovmskb
    [1780] = 0, LIST(BY_SIZE, 1776), // pmovmskb
    [1782] = LIST(BY_MODE, 1780), LIST(BY_MODE, 1780), 0, 0, // pmovmskb
    [1786] = 0, 0, ROW(344), ROW(344), // aesimc cvttpd2dq movntdqa phminposuw
    [1790] = LIST(BY_SIZE, 1786), LIST(BY_SIZE, 1376), // aesimc cvttpd2dq
    [1792] = LIST(BY_MODE, 1790), LIST(BY_MODE, 1790), LIST(BY_MODE, 972), LIST(BY_MODE, 1186), // cvtdq2pd cvtpd2dq cvttpd2dq
    [1796] = LIST(BY_SIZE, 1412), 0, // movntdq movntq
    [1798] = LIST(BY_MODE, 1796), LIST(BY_MODE, 1796), 0, 0, // movntdq movntq
    [1802] = ROW(344), 0, // lddqu vaesimc vphminposuw
    [1804] = 0, 0, 0, LIST(BY_MODE, 1802), // lddqu
    [1808] = ROW(521), ROW(521), ROW(522), ROW(522), // maskmovdqu maskmovq
    [1812] = 0, LIST(BY_SIZE, 1808), // maskmovdqu maskmovq
    [1814] = LIST(BY_MODE, 1812), LIST(BY_MODE, 1812), 0, 0, // maskmovdqu maskmovq
    [1818] = 0, 0, ROW(523), ROW(523), // blendvpd blendvps pblendvb
    [1822] = 0, 0, ROW(524), ROW(524), // blendvpd blendvps pblendvb
    [1826] = LIST(BY_SIZE, 1818), LIST(BY_SIZE, 1822), // blendvpd blendvps pblendvb
    [1828] = LIST(BY_MODE, 1826), LIST(BY_MODE, 1826), 0, 0, // blendvpd blendvps pblendvb
    [1832] = 0, 0, ROW(525), ROW(525), // ptest
    [1836] = 0, 0, ROW(526), ROW(526), // ptest
    [1840] = LIST(BY_SIZE, 1832), LIST(BY_SIZE, 1836), // ptest
    [1842] = LIST(BY_MODE, 1840), LIST(BY_MODE, 1840), 0, 0, // ptest
    [1846] = LIST(BY_MODE, 1290), LIST(BY_MODE, 1290), 0, 0, // pabsb pabsd pabsw
    [1850] = 0, 0, ROW(347), ROW(347), // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1854] = 0, 0, ROW(345), ROW(345), // phminposuw pmovsxbd pmovsxbq pmovsxbw pmovsxdq pmovsxwd pmovsxwq pmovzxbd and 5 more
    [1858] = LIST(BY_SIZE, 1850), LIST(BY_SIZE, 1854), // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1860] = LIST(BY_MODE, 1858), LIST(BY_MODE, 1858), 0, 0, // pmovsxbw pmovsxdq pmovsxwd pmovzxbw pmovzxdq pmovzxwd
    [1864] = 0, 0, ROW(346), ROW(346), // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1868] = LIST(BY_SIZE, 1864), LIST(BY_SIZE, 1854), // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1870] = LIST(BY_MODE, 1868), LIST(BY_MODE, 1868), 0, 0, // pmovsxbd pmovsxwq pmovzxbd pmovzxwq
    [1874] = 0, 0, ROW(527), ROW(527), // pmovsxbq pmovzxbq
    [1878] = LIST(BY_SIZE, 1874), LIST(BY_SIZE, 1854), // pmovsxbq pmovzxbq
    [1880] = LIST(BY_MODE, 1878), LIST(BY_MODE, 1878), 0, 0, // pmovsxbq pmovzxbq
    [1884] = LIST(BY_SIZE, 1786), 0, // movntdqa
    [1886] = LIST(BY_MODE, 1884), LIST(BY_MODE, 1884), 0, 0, // movntdqa
    [1890] = LIST(BY_SIZE, 1786), LIST(BY_SIZE, 1854), // phminposuw
    [1892] = LIST(BY_MODE, 1890), LIST(BY_MODE, 1890), 0, 0, // phminposuw
    [1896] = ROW(352), ROW(352), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1900] = ROW(400), ROW(400), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1904] = LIST(BY_SIZE, 1896), LIST(BY_SIZE, 1900), // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1906] = LIST(BY_MODE, 1904), LIST(BY_MODE, 1904), 0, 0, // sha1msg1 sha1msg2 sha1nexte sha256msg1 sha256msg2
    [1910] = ROW(523), ROW(523), 0, 0, // sha256rnds2
    [1914] = ROW(528), ROW(528), 0, 0, // sha256rnds2
    [1918] = LIST(BY_SIZE, 1910), LIST(BY_SIZE, 1914), // sha256rnds2
    [1920] = LIST(BY_MODE, 1918), LIST(BY_MODE, 1918), 0, 0, // sha256rnds2
    [1924] = LIST(BY_MODE, 1392), LIST(BY_MODE, 1392), 0, 0, // aesdec aesdeclast aesenc aesenclast gf2p8mulb
    [1928] = LIST(BY_MODE, 1790), LIST(BY_MODE, 1790), 0, 0, // aesimc
    [1932] = LIST(BY_SIZE, 246), 0, // movbe
    [1934] = ROW(472), ROW(474), // crc32
    [1936] = LIST(BY_MODE, 1932), LIST(BY_MODE, 1932), 0, LIST(BY_MODE, 1934), // crc32 movbe
    [1940] = LIST(BY_SIZE, 234), 0, // movbe
    [1942] = ROW(46), ROW(529), ROW(119), ROW(529), // crc32
    [1946] = LIST(BY_SIZE, 1942), ROW(48), // crc32
    [1948] = LIST(BY_MODE, 1940), LIST(BY_MODE, 1940), 0, LIST(BY_MODE, 1946), // crc32 movbe
    [1952] = 0, 0, ROW(530), ROW(531), // adcx
    [1956] = 0, 0, ROW(532), ROW(532), // adcx
    [1960] = LIST(BY_SIZE, 1952), LIST(BY_SIZE, 1956), // adcx
    [1962] = ROW(533), ROW(534), ROW(533), ROW(534), // adox
    [1966] = LIST(BY_SIZE, 1962), ROW(535), // adox
    [1968] = LIST(BY_MODE, 1960), LIST(BY_MODE, 1960), LIST(BY_MODE, 1966), 0, // adcx adox
    [1972] = 0, 0, ROW(404), ROW(404), // aeskeygenassist roundpd roundps
    [1976] = 0, 0, ROW(536), ROW(536), // aeskeygenassist roundpd roundps roundsd roundss
    [1980] = LIST(BY_SIZE, 1972), LIST(BY_SIZE, 1976), // aeskeygenassist roundpd roundps
    [1982] = LIST(BY_MODE, 1980), LIST(BY_MODE, 1980), 0, 0, // aeskeygenassist roundpd roundps
    [1986] = 0, 0, ROW(537), ROW(537), // roundss
    [1990] = LIST(BY_SIZE, 1986), LIST(BY_SIZE, 1976), // roundss
    [1992] = LIST(BY_MODE, 1990), LIST(BY_MODE, 1990), 0, 0, // roundss
    [1996] = 0, 0, ROW(538), ROW(538), // roundsd
    [2000] = LIST(BY_SIZE, 1996), LIST(BY_SIZE, 1976), // roundsd
    [2002] = LIST(BY_MODE, 2000), LIST(BY_MODE, 2000), 0, 0, // roundsd
    [2006] = 0, 0, ROW(502), ROW(502), // blendpd blendps dppd dpps gf2p8affineinvqb gf2p8affineqb mpsadbw pblendw and 1 more
    [2010] = 0, 0, ROW(512), ROW(512), // blendpd blendps insertps mpsadbw pblendw
    [2014] = LIST(BY_SIZE, 2006), LIST(BY_SIZE, 2010), // blendpd blendps mpsadbw pblendw
    [2016] = LIST(BY_MODE, 2014), LIST(BY_MODE, 2014), 0, 0, // blendpd blendps mpsadbw pblendw
    [2020] = ROW(403), ROW(403), ROW(502), ROW(502), // palignr
    [2024] = ROW(405), ROW(405), ROW(512), ROW(512), // palignr
    [2028] = LIST(BY_SIZE, 2020), LIST(BY_SIZE, 2024), // palignr
    [2030] = LIST(BY_MODE, 2028), LIST(BY_MODE, 2028), 0, 0, // palignr
    [2034] = 0, 0, ROW(539), ROW(539), // pextrb
    [2038] = 0, 0, ROW(540), ROW(540), // extractps pextrb pextrd pextrq pextrw
    [2042] = LIST(BY_SIZE, 2034), LIST(BY_SIZE, 2038), // pextrb
    [2044] = LIST(BY_MODE, 2042), LIST(BY_MODE, 2042), 0, 0, // pextrb
    [2048] = 0, 0, ROW(541), ROW(541), // pextrw
    [2052] = LIST(BY_SIZE, 2048), LIST(BY_SIZE, 2038), // pextrw
    [2054] = LIST(BY_MODE, 2052), LIST(BY_MODE, 2052), 0, 0, // pextrw
    [2058] = 0, 0, ROW(542), ROW(543), // pextrd pextrq
    [2062] = LIST(BY_SIZE, 2058), LIST(BY_SIZE, 2038), // pextrd pextrq
    [2064] = LIST(BY_MODE, 2062), LIST(BY_MODE, 2062), 0, 0, // pextrd pextrq
    [2068] = 0, 0, ROW(542), ROW(542), // extractps
    [2072] = LIST(BY_SIZE, 2068), LIST(BY_SIZE, 2038), // extractps
    [2074] = LIST(BY_MODE, 2072), LIST(BY_MODE, 2072), 0, 0, // extractps
    [2078] = 0, 0, ROW(544), ROW(544), // pinsrb
    [2082] = 0, 0, ROW(509), ROW(509), // pinsrb pinsrd pinsrq
    [2086] = LIST(BY_SIZE, 2078), LIST(BY_SIZE, 2082), // pinsrb
    [2088] = LIST(BY_MODE, 2086), LIST(BY_MODE, 2086), 0, 0, // pinsrb
    [2092] = 0, 0, ROW(504), ROW(504), // insertps
    [2096] = LIST(BY_SIZE, 2092), LIST(BY_SIZE, 2010), // insertps
    [2098] = LIST(BY_MODE, 2096), LIST(BY_MODE, 2096), 0, 0, // insertps
    [2102] = 0, 0, ROW(504), ROW(505), // pinsrd pinsrq
    [2106] = LIST(BY_SIZE, 2102), LIST(BY_SIZE, 2082), // pinsrd pinsrq
    [2108] = LIST(BY_MODE, 2106), LIST(BY_MODE, 2106), 0, 0, // pinsrd pinsrq
    [2112] = 0, 0, ROW(503), ROW(503), // dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq
    [2116] = LIST(BY_SIZE, 2006), LIST(BY_SIZE, 2112), // dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq
    [2118] = LIST(BY_MODE, 2116), LIST(BY_MODE, 2116), 0, 0, // dppd dpps gf2p8affineinvqb gf2p8affineqb pclmulqdq
    [2122] = 0, 0, ROW(545), ROW(545), // pcmpestrm
    [2126] = 0, 0, ROW(546), ROW(546), // pcmpestrm
    [2130] = LIST(BY_SIZE, 2122), LIST(BY_SIZE, 2126), // pcmpestrm
    [2132] = LIST(BY_MODE, 2130), LIST(BY_MODE, 2130), 0, 0, // pcmpestrm
    [2136] = 0, 0, ROW(547), ROW(547), // pcmpestri
    [2140] = 0, 0, ROW(548), ROW(548), // pcmpestri
    [2144] = LIST(BY_SIZE, 2136), LIST(BY_SIZE, 2140), // pcmpestri
    [2146] = LIST(BY_MODE, 2144), LIST(BY_MODE, 2144), 0, 0, // pcmpestri
    [2150] = 0, 0, ROW(549), ROW(549), // pcmpistrm
    [2154] = 0, 0, ROW(550), ROW(550), // pcmpistrm
    [2158] = LIST(BY_SIZE, 2150), LIST(BY_SIZE, 2154), // pcmpistrm
    [2160] = LIST(BY_MODE, 2158), LIST(BY_MODE, 2158), 0, 0, // pcmpistrm
    [2164] = 0, 0, ROW(551), ROW(551), // pcmpistri
    [2168] = 0, 0, ROW(552), ROW(552), // pcmpistri
    [2172] = LIST(BY_SIZE, 2164), LIST(BY_SIZE, 2168), // pcmpistri
    [2174] = LIST(BY_MODE, 2172), LIST(BY_MODE, 2172), 0, 0, // pcmpistri
    [2178] = ROW(502), ROW(502), 0, 0, // sha1rnds4
    [2182] = ROW(503), ROW(503), 0, 0, // sha1rnds4
    [2186] = LIST(BY_SIZE, 2178), LIST(BY_SIZE, 2182), // sha1rnds4
    [2188] = LIST(BY_MODE, 2186), LIST(BY_MODE, 2186), 0, 0, // sha1rnds4
    [2192] = ROW(344), ROW(553), // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vlddqu vmovapd and 15 more
    [2194] = LIST(BY_LENGTH, 2192), ROW(345), // vmovapd vmovaps vmovdqa vmovdqu vmovshdup vmovsldup vmovupd vmovups and 5 more
    [2196] = ROW(346), ROW(554), // vmovss
    [2198] = ROW(347), ROW(554), // vmovsd
    [2200] = LIST(BY_MODE, 2194), LIST(BY_MODE, 2194), LIST(BY_MODE, 2196), LIST(BY_MODE, 2198), // vmovsd vmovss vmovupd vmovups
    [2204] = ROW(348), ROW(555), // vmovapd vmovaps vmovdqa vmovdqu vmovntdq vmovntpd vmovntps vmovupd and 1 more
    [2206] = LIST(BY_LENGTH, 2204), ROW(349), // vmovapd vmovaps vmovdqa vmovdqu vmovupd vmovups
    [2208] = ROW(350), ROW(556), // vmovss
    [2210] = ROW(351), ROW(556), // vmovsd
    [2212] = LIST(BY_MODE, 2206), LIST(BY_MODE, 2206), LIST(BY_MODE, 2208), LIST(BY_MODE, 2210), // vmovsd vmovss vmovupd vmovups
    [2216] = ROW(557), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2218] = ROW(554), 0, // vmovhlps vmovlhps vpermilpd vpermilps vpsravd
    [2220] = LIST(BY_LENGTH, 2216), LIST(BY_LENGTH, 2218), // vmovhlps vmovhps vmovlhps vmovlps
    [2222] = LIST(BY_LENGTH, 2216), 0, // vmovhpd vmovlpd
    [2224] = ROW(347), ROW(553), // vmovddup
    [2226] = LIST(BY_LENGTH, 2224), ROW(345), // vmovddup
    [2228] = LIST(BY_MODE, 2220), LIST(BY_MODE, 2222), LIST(BY_MODE, 2194), LIST(BY_MODE, 2226), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [2232] = LIST(BY_LENGTH, 998), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2234] = LIST(BY_MODE, 2232), LIST(BY_MODE, 2232), 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [2238] = ROW(558), ROW(559), // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 112 more
    [2240] = LIST(BY_LENGTH, 2238), ROW(554), // vandnpd vandnps vandpd vandps vorpd vorps vpackssdw vpacksswb and 82 more
    [2242] = LIST(BY_MODE, 2240), LIST(BY_MODE, 2240), 0, 0, // vandnpd vandnps vandpd vandps vorpd vorps vunpckhpd vunpckhps and 4 more
    [2246] = LIST(BY_MODE, 2220), LIST(BY_MODE, 2222), LIST(BY_MODE, 2194), 0, // vmovhpd vmovhps vmovlhps vmovshdup
    [2250] = LIST(BY_MODE, 2194), LIST(BY_MODE, 2194), 0, 0, // vmovapd vmovaps
    [2254] = LIST(BY_MODE, 2206), LIST(BY_MODE, 2206), 0, 0, // vmovapd vmovaps
    [2258] = ROW(560), ROW(557), // vcvtsi2sd vcvtsi2ss
    [2260] = LIST(BY_WIDTH, 2258), ROW(561), // vcvtsi2sd vcvtsi2ss
    [2262] = 0, 0, LIST(BY_MODE, 2260), LIST(BY_MODE, 2260), // vcvtsi2sd vcvtsi2ss
    [2266] = LIST(BY_LENGTH, 2204), 0, // vmovntdq vmovntpd vmovntps
    [2268] = LIST(BY_MODE, 2266), LIST(BY_MODE, 2266), 0, 0, // vmovntpd vmovntps
    [2272] = 0, 0, LIST(BY_MODE, 1114), LIST(BY_MODE, 1116), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [2276] = ROW(362), ROW(364), // vcomiss vucomiss
    [2278] = ROW(363), ROW(364), // vcomisd vucomisd
    [2280] = LIST(BY_MODE, 2276), LIST(BY_MODE, 2278), 0, 0, // vcomisd vcomiss vucomisd vucomiss
    [2284] = 0, ROW(562), // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 19 more
    [2286] = 0, LIST(BY_LENGTH, 2284), // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 18 more
    [2288] = LIST(BY_MODE, 2286), LIST(BY_MODE, 2286), 0, 0, // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 16 more
    [2292] = ROW(563), 0, // kmovb kmovd kmovq kmovw knotb knotd knotq knotw
    [2294] = 0, LIST(BY_LENGTH, 2292), // knotb knotd knotq knotw
    [2296] = LIST(BY_MODE, 2294), LIST(BY_MODE, 2294), 0, 0, // knotb knotd knotq knotw
    [2300] = LIST(BY_LENGTH, 2284), 0, // kunpckbw
    [2302] = 0, LIST(BY_WIDTH, 2300), // kunpckbw
    [2304] = LIST(BY_MODE, 2286), LIST(BY_MODE, 2302), 0, 0, // kunpckbw kunpckdq kunpckwd
    [2308] = LIST(BY_LENGTH, 2192), ROW(399), // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vsqrtpd vsqrtps
    [2310] = ROW(560), ROW(564), // vaddss vcvtss2sd vdivss vmaxss vminss vmulss vsqrtss vsubss
    [2312] = ROW(557), ROW(564), // vaddsd vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd vsubsd
    [2314] = LIST(BY_MODE, 2308), LIST(BY_MODE, 2308), LIST(BY_MODE, 2310), LIST(BY_MODE, 2312), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [2318] = ROW(560), ROW(554), // vrcpss vrsqrtss
    [2320] = LIST(BY_MODE, 2194), 0, LIST(BY_MODE, 2318), 0, // vrcpps vrcpss vrsqrtps vrsqrtss
    [2324] = LIST(BY_LENGTH, 2238), ROW(564), // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 14 more
    [2326] = LIST(BY_MODE, 2324), LIST(BY_MODE, 2324), LIST(BY_MODE, 2310), LIST(BY_MODE, 2312), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [2330] = ROW(347), ROW(344), // vcvtdq2pd vcvtph2ps vcvtps2pd vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq and 1 more
    [2332] = LIST(BY_LENGTH, 2330), ROW(399), // vcvtps2pd
    [2334] = LIST(BY_MODE, 2332), LIST(BY_MODE, 2308), LIST(BY_MODE, 2310), LIST(BY_MODE, 2312), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [2338] = LIST(BY_MODE, 2308), LIST(BY_MODE, 2308), LIST(BY_MODE, 2308), 0, // vcvtdq2ps vcvtps2dq vcvttps2dq
    [2342] = 0, LIST(BY_MODE, 2240), 0, 0, // vpackssdw vpacksswb vpackusdw vpackuswb vpaddb vpaddd vpaddq vpaddsb and 70 more
    [2346] = ROW(346), 0, // vbroadcastss vmovd vpbroadcastd
    [2348] = ROW(347), 0, // vmovq vpbroadcastq
    [2350] = LIST(BY_LENGTH, 2346), LIST(BY_LENGTH, 2348), // vmovd vmovq
    [2352] = ROW(402), 0, // vmovd vmovq
    [2354] = LIST(BY_WIDTH, 2350), LIST(BY_LENGTH, 2352), // vmovd vmovq
    [2356] = 0, LIST(BY_MODE, 2354), 0, 0, // vmovd vmovq
    [2360] = 0, LIST(BY_MODE, 2194), LIST(BY_MODE, 2194), 0, // vmovdqa vmovdqu
    [2364] = ROW(404), ROW(565), // vpermilpd vpermilps vpshufd vpshufhw vpshuflw vroundpd vroundps
    [2366] = LIST(BY_LENGTH, 2364), ROW(406), // vpshufd vpshufhw vpshuflw
    [2368] = 0, LIST(BY_MODE, 2366), LIST(BY_MODE, 2366), LIST(BY_MODE, 2366), // vpshufd vpshufhw vpshuflw
    [2372] = 0, 0, ROW(566), 0, ROW(566), 0, ROW(566), 0, // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2380] = 0, LIST(BY_REG, 2372), // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2382] = 0, LIST(BY_MODE, 2380), 0, 0, // vpslld vpsllw vpsrad vpsraw vpsrld vpsrlw
    [2386] = 0, 0, ROW(566), ROW(566), 0, 0, ROW(566), ROW(566), // vpslldq vpsllq vpsrldq vpsrlq
    [2394] = 0, LIST(BY_REG, 2386), // vpslldq vpsllq vpsrldq vpsrlq
    [2396] = 0, LIST(BY_MODE, 2394), 0, 0, // vpslldq vpsllq vpsrldq vpsrlq
    [2400] = ROW(567), ROW(568), // vzeroall vzeroupper
    [2402] = LIST(BY_LENGTH, 2400), 0, 0, 0, // vzeroall vzeroupper
    [2406] = 0, LIST(BY_MODE, 2324), 0, LIST(BY_MODE, 2324), // vaddsubpd vaddsubps vhaddpd vhaddps vhsubpd vhsubps
    [2410] = LIST(BY_LENGTH, 1102), LIST(BY_LENGTH, 998), // vmovd vmovq
    [2412] = ROW(411), 0, // vmovd vmovq
    [2414] = LIST(BY_WIDTH, 2410), LIST(BY_LENGTH, 2412), // vmovd vmovq
    [2416] = ROW(345), 0, // vbroadcastss vmovq vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw vphminposuw
    [2418] = LIST(BY_LENGTH, 2348), LIST(BY_LENGTH, 2416), // vmovq
    [2420] = 0, LIST(BY_MODE, 2414), LIST(BY_MODE, 2418), 0, // vmovd vmovq
    [2424] = 0, LIST(BY_MODE, 2206), LIST(BY_MODE, 2206), 0, // vmovdqa vmovdqu
    [2428] = ROW(569), 0, // kmovw
    [2430] = ROW(570), 0, // kmovq
    [2432] = LIST(BY_LENGTH, 2428), LIST(BY_LENGTH, 2430), // kmovq kmovw
    [2434] = LIST(BY_WIDTH, 2432), LIST(BY_LENGTH, 2292), // kmovq kmovw
    [2436] = ROW(571), 0, // kmovb
    [2438] = ROW(572), 0, // kmovd
    [2440] = LIST(BY_LENGTH, 2436), LIST(BY_LENGTH, 2438), // kmovb kmovd
    [2442] = LIST(BY_WIDTH, 2440), LIST(BY_LENGTH, 2292), // kmovb kmovd
    [2444] = LIST(BY_MODE, 2434), LIST(BY_MODE, 2442), 0, 0, // kmovb kmovd kmovq kmovw
    [2448] = ROW(573), 0, // kmovw
    [2450] = ROW(574), 0, // kmovq
    [2452] = LIST(BY_LENGTH, 2448), LIST(BY_LENGTH, 2450), // kmovq kmovw
    [2454] = LIST(BY_WIDTH, 2452), 0, // kmovq kmovw
    [2456] = ROW(575), 0, // kmovb
    [2458] = ROW(576), 0, // kmovd
    [2460] = LIST(BY_LENGTH, 2456), LIST(BY_LENGTH, 2458), // kmovb kmovd
    [2462] = LIST(BY_WIDTH, 2460), 0, // kmovb kmovd
    [2464] = LIST(BY_MODE, 2454), LIST(BY_MODE, 2462), 0, 0, // kmovb kmovd kmovq kmovw
    [2468] = ROW(577), 0, // kmovb kmovd kmovq kmovw
    [2470] = LIST(BY_LENGTH, 2468), 0, // kmovb kmovw
    [2472] = 0, LIST(BY_WIDTH, 2470), // kmovb kmovw
    [2474] = 0, LIST(BY_LENGTH, 2468), // kmovd kmovq
    [2476] = LIST(BY_MODE, 2472), LIST(BY_MODE, 2472), 0, LIST(BY_MODE, 2474), // kmovb kmovd kmovq kmovw
    [2480] = ROW(578), 0, // kmovb kmovd kmovq kmovw
    [2482] = LIST(BY_LENGTH, 2480), 0, // kmovb kmovw
    [2484] = 0, LIST(BY_WIDTH, 2482), // kmovb kmovw
    [2486] = 0, LIST(BY_LENGTH, 2480), // kmovd kmovq
    [2488] = LIST(BY_MODE, 2484), LIST(BY_MODE, 2484), 0, LIST(BY_MODE, 2486), // kmovb kmovd kmovq kmovw
    [2492] = ROW(579), 0, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2494] = 0, LIST(BY_LENGTH, 2492), // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2496] = LIST(BY_MODE, 2494), LIST(BY_MODE, 2494), 0, 0, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [2500] = ROW(457), 0, // vldmxcsr
    [2502] = ROW(458), 0, // vstmxcsr
    [2504] = 0, 0, LIST(BY_LENGTH, 2500), LIST(BY_LENGTH, 2502), 0, 0, 0, 0, // vldmxcsr vstmxcsr
    [2512] = LIST(BY_REG, 2504), 0, // vldmxcsr vstmxcsr
    [2514] = LIST(BY_MODE, 2512), 0, 0, 0, // vldmxcsr vstmxcsr
    [2518] = ROW(580), ROW(581), // vblendpd vblendps vcmppd vcmpps vdpps vgf2p8affineinvqb vgf2p8affineqb vmpsadbw and 6 more
    [2520] = LIST(BY_LENGTH, 2518), ROW(582), // vcmppd vcmpps vdpps vpclmulqdq
    [2522] = ROW(583), ROW(582), // vcmpss vroundss
    [2524] = ROW(584), ROW(582), // vcmpsd vroundsd
    [2526] = LIST(BY_MODE, 2520), LIST(BY_MODE, 2520), LIST(BY_MODE, 2522), LIST(BY_MODE, 2524), // vcmppd vcmpps vcmpsd vcmpss
    [2530] = ROW(585), 0, // vpinsrw
    [2532] = ROW(586), 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [2534] = LIST(BY_LENGTH, 2530), LIST(BY_LENGTH, 2532), // vpinsrw
    [2536] = 0, LIST(BY_MODE, 2534), 0, 0, // vpinsrw
    [2540] = ROW(511), 0, // vpextrw
    [2542] = 0, LIST(BY_LENGTH, 2540), // vpextrw
    [2544] = 0, LIST(BY_MODE, 2542), 0, 0, // vpextrw
    [2548] = LIST(BY_LENGTH, 2518), ROW(587), // vblendpd vblendps vmpsadbw vpalignr vpblendw vshufpd vshufps
    [2550] = LIST(BY_MODE, 2548), LIST(BY_MODE, 2548), 0, 0, // vshufpd vshufps
    [2554] = ROW(558), ROW(554), // vpslld vpsllq vpsllw vpsrad vpsraw vpsrld vpsrlq vpsrlw
    [2556] = 0, LIST(BY_MODE, 2554), 0, 0, // vpslld vpsllq vpsllw vpsrad vpsraw vpsrld vpsrlq vpsrlw
    [2560] = ROW(349), 0, // vmovq
    [2562] = LIST(BY_LENGTH, 998), LIST(BY_LENGTH, 2560), // vmovq
    [2564] = 0, LIST(BY_MODE, 2562), 0, 0, // vmovq
    [2568] = 0, LIST(BY_MODE, 1180), 0, 0, // vpmovmskb
    [2572] = LIST(BY_LENGTH, 2330), ROW(345), // vcvtdq2pd vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [2574] = 0, LIST(BY_MODE, 2308), LIST(BY_MODE, 2572), LIST(BY_MODE, 2308), // vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [2578] = 0, LIST(BY_MODE, 2266), 0, 0, // vmovntdq
    [2582] = LIST(BY_LENGTH, 2192), 0, // vlddqu vmovntdqa
    [2584] = 0, 0, 0, LIST(BY_MODE, 2582), // vlddqu
    [2588] = ROW(522), 0, // vmaskmovdqu
    [2590] = 0, LIST(BY_LENGTH, 2588), // vmaskmovdqu
    [2592] = 0, LIST(BY_MODE, 2590), 0, 0, // vmaskmovdqu
    [2596] = LIST(BY_LENGTH, 2238), 0, // vgf2p8mulb vmaskmovpd vmaskmovps vpermilpd vpermilps vpmaskmovd vpmaskmovq vpsravd
    [2598] = LIST(BY_WIDTH, 2596), LIST(BY_WIDTH, 2218), // vpermilpd vpermilps vpsravd
    [2600] = 0, LIST(BY_MODE, 2598), 0, 0, // vpermilpd vpermilps vpsravd
    [2604] = ROW(525), ROW(588), // vptest vtestpd vtestps
    [2606] = LIST(BY_LENGTH, 2604), 0, // vtestpd vtestps
    [2608] = ROW(526), 0, // vtestpd vtestps
    [2610] = LIST(BY_WIDTH, 2606), LIST(BY_WIDTH, 2608), // vtestpd vtestps
    [2612] = 0, LIST(BY_MODE, 2610), 0, 0, // vtestpd vtestps
    [2616] = LIST(BY_LENGTH, 2330), 0, // vcvtph2ps
    [2618] = ROW(399), 0, // vaesimc vcvtph2ps
    [2620] = LIST(BY_WIDTH, 2616), LIST(BY_WIDTH, 2618), // vcvtph2ps
    [2622] = 0, LIST(BY_MODE, 2620), 0, 0, // vcvtph2ps
    [2626] = 0, ROW(559), // vpermd vpermps
    [2628] = LIST(BY_LENGTH, 2626), 0, // vpermd vpermps
    [2630] = 0, ROW(554), // vpermd vpermps
    [2632] = LIST(BY_LENGTH, 2630), 0, // vpermd vpermps
    [2634] = LIST(BY_WIDTH, 2628), LIST(BY_WIDTH, 2632), // vpermd vpermps
    [2636] = 0, LIST(BY_MODE, 2634), 0, 0, // vpermd vpermps
    [2640] = LIST(BY_LENGTH, 2604), ROW(526), // vptest
    [2642] = 0, LIST(BY_MODE, 2640), 0, 0, // vptest
    [2646] = LIST(BY_WIDTH, 2346), LIST(BY_WIDTH, 2416), // vbroadcastss vpbroadcastd
    [2648] = 0, LIST(BY_MODE, 2646), 0, 0, // vbroadcastss vpbroadcastd
    [2652] = 0, ROW(347), // vbroadcastsd
    [2654] = LIST(BY_LENGTH, 2652), 0, // vbroadcastsd
    [2656] = 0, ROW(345), // vbroadcastsd
    [2658] = LIST(BY_LENGTH, 2656), 0, // vbroadcastsd
    [2660] = LIST(BY_WIDTH, 2654), LIST(BY_WIDTH, 2658), // vbroadcastsd
    [2662] = 0, LIST(BY_MODE, 2660), 0, 0, // vbroadcastsd
    [2666] = 0, ROW(344), // vbroadcastf128 vbroadcasti128
    [2668] = LIST(BY_LENGTH, 2666), 0, // vbroadcastf128 vbroadcasti128
    [2670] = LIST(BY_WIDTH, 2668), 0, // vbroadcastf128 vbroadcasti128
    [2672] = 0, LIST(BY_MODE, 2670), 0, 0, // vbroadcastf128 vbroadcasti128
    [2676] = 0, LIST(BY_MODE, 2194), 0, 0, // vpabsb vpabsd vpabsw
    [2680] = 0, LIST(BY_MODE, 2572), 0, 0, // vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [2684] = ROW(346), ROW(347), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2686] = LIST(BY_LENGTH, 2684), ROW(345), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2688] = 0, LIST(BY_MODE, 2686), 0, 0, // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [2692] = ROW(527), ROW(346), // vpmovsxbq vpmovzxbq
    [2694] = LIST(BY_LENGTH, 2692), ROW(345), // vpmovsxbq vpmovzxbq
    [2696] = 0, LIST(BY_MODE, 2694), 0, 0, // vpmovsxbq vpmovzxbq
    [2700] = 0, LIST(BY_MODE, 2582), 0, 0, // vmovntdqa
    [2704] = LIST(BY_WIDTH, 2596), 0, // vmaskmovpd vmaskmovps
    [2706] = 0, LIST(BY_MODE, 2704), 0, 0, // vmaskmovpd vmaskmovps
    [2710] = ROW(589), ROW(590), // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [2712] = LIST(BY_LENGTH, 2710), 0, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [2714] = LIST(BY_WIDTH, 2712), 0, // vmaskmovpd vmaskmovps
    [2716] = 0, LIST(BY_MODE, 2714), 0, 0, // vmaskmovpd vmaskmovps
    [2720] = LIST(BY_LENGTH, 1802), LIST(BY_LENGTH, 2416), // vphminposuw
    [2722] = 0, LIST(BY_MODE, 2720), 0, 0, // vphminposuw
    [2726] = ROW(591), ROW(592), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 32 more
    [2728] = LIST(BY_LENGTH, 2726), 0, // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2730] = ROW(593), 0, // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2732] = LIST(BY_WIDTH, 2728), LIST(BY_WIDTH, 2730), // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2734] = 0, LIST(BY_MODE, 2732), 0, 0, // vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [2738] = LIST(BY_WIDTH, 2348), LIST(BY_WIDTH, 2416), // vpbroadcastq
    [2740] = 0, LIST(BY_MODE, 2738), 0, 0, // vpbroadcastq
    [2744] = ROW(594), 0, // vpbroadcastb
    [2746] = LIST(BY_WIDTH, 2744), LIST(BY_WIDTH, 2416), // vpbroadcastb
    [2748] = 0, LIST(BY_MODE, 2746), 0, 0, // vpbroadcastb
    [2752] = ROW(527), 0, // vpbroadcastw
    [2754] = LIST(BY_WIDTH, 2752), LIST(BY_WIDTH, 2416), // vpbroadcastw
    [2756] = 0, LIST(BY_MODE, 2754), 0, 0, // vpbroadcastw
    [2760] = 0, LIST(BY_MODE, 2596), 0, 0, // vpmaskmovd vpmaskmovq
    [2764] = 0, LIST(BY_MODE, 2712), 0, 0, // vpmaskmovd vpmaskmovq
    [2768] = ROW(595), ROW(596), // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2770] = LIST(BY_WIDTH, 2768), 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2772] = 0, LIST(BY_MODE, 2770), 0, 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [2776] = LIST(BY_LENGTH, 2726), ROW(593), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [2778] = 0, LIST(BY_MODE, 2776), 0, 0, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [2782] = ROW(597), ROW(598), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2784] = LIST(BY_WIDTH, 2782), ROW(593), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2786] = 0, LIST(BY_MODE, 2784), 0, 0, // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [2790] = ROW(564), 0, // vgf2p8mulb
    [2792] = LIST(BY_WIDTH, 2596), LIST(BY_WIDTH, 2790), // vgf2p8mulb
    [2794] = 0, LIST(BY_MODE, 2792), 0, 0, // vgf2p8mulb
    [2798] = LIST(BY_LENGTH, 1802), LIST(BY_LENGTH, 2618), // vaesimc
    [2800] = 0, LIST(BY_MODE, 2798), 0, 0, // vaesimc
    [2804] = 0, LIST(BY_MODE, 2324), 0, 0, // vaesdec vaesdeclast vaesenc vaesenclast
    [2808] = ROW(599), 0, // andn bzhi
    [2810] = ROW(600), 0, // andn bzhi
    [2812] = LIST(BY_LENGTH, 2808), LIST(BY_LENGTH, 2810), // andn bzhi
    [2814] = ROW(601), 0, // andn bzhi
    [2816] = LIST(BY_WIDTH, 2812), LIST(BY_LENGTH, 2814), // andn bzhi
    [2818] = LIST(BY_MODE, 2816), 0, 0, 0, // andn
    [2822] = ROW(602), 0, // blsi blsmsk blsr
    [2824] = ROW(603), 0, // blsi blsmsk blsr
    [2826] = LIST(BY_LENGTH, 2822), LIST(BY_LENGTH, 2824), // blsi blsmsk blsr
    [2828] = 0, LIST(BY_WIDTH, 2826), LIST(BY_WIDTH, 2826), LIST(BY_WIDTH, 2826), 0, 0, 0, 0, // blsi blsmsk blsr
    [2836] = ROW(604), 0, // blsi blsmsk blsr
    [2838] = 0, LIST(BY_LENGTH, 2836), LIST(BY_LENGTH, 2836), LIST(BY_LENGTH, 2836), 0, 0, 0, 0, // blsi blsmsk blsr
    [2846] = LIST(BY_REG, 2828), LIST(BY_REG, 2838), // blsi blsmsk blsr
    [2848] = LIST(BY_MODE, 2846), 0, 0, 0, // blsi blsmsk blsr
    [2852] = ROW(605), 0, // pdep pext sarx shlx shrx
    [2854] = ROW(606), 0, // pdep pext sarx shlx shrx
    [2856] = LIST(BY_LENGTH, 2852), LIST(BY_LENGTH, 2854), // pdep pext sarx shlx shrx
    [2858] = ROW(607), 0, // pdep pext sarx shlx shrx
    [2860] = LIST(BY_WIDTH, 2856), LIST(BY_LENGTH, 2858), // pdep pext sarx shlx shrx
    [2862] = LIST(BY_MODE, 2816), 0, LIST(BY_MODE, 2860), LIST(BY_MODE, 2860), // bzhi pdep pext
    [2866] = ROW(608), 0, // mulx
    [2868] = ROW(609), 0, // mulx
    [2870] = LIST(BY_LENGTH, 2866), LIST(BY_LENGTH, 2868), // mulx
    [2872] = ROW(610), 0, // mulx
    [2874] = LIST(BY_WIDTH, 2870), LIST(BY_LENGTH, 2872), // mulx
    [2876] = 0, 0, 0, LIST(BY_MODE, 2874), // mulx
    [2880] = ROW(611), 0, // bextr
    [2882] = ROW(612), 0, // bextr
    [2884] = LIST(BY_LENGTH, 2880), LIST(BY_LENGTH, 2882), // bextr
    [2886] = ROW(613), 0, // bextr
    [2888] = LIST(BY_WIDTH, 2884), LIST(BY_LENGTH, 2886), // bextr
    [2890] = LIST(BY_MODE, 2888), LIST(BY_MODE, 2860), LIST(BY_MODE, 2860), LIST(BY_MODE, 2860), // bextr sarx shlx shrx
    [2894] = 0, ROW(565), // vpermpd vpermq
    [2896] = 0, LIST(BY_LENGTH, 2894), // vpermpd vpermq
    [2898] = 0, ROW(406), // vpermpd vpermq
    [2900] = 0, LIST(BY_LENGTH, 2898), // vpermpd vpermq
    [2902] = LIST(BY_WIDTH, 2896), LIST(BY_WIDTH, 2900), // vpermpd vpermq
    [2904] = 0, LIST(BY_MODE, 2902), 0, 0, // vpermpd vpermq
    [2908] = LIST(BY_LENGTH, 2518), 0, // vpblendd
    [2910] = ROW(587), 0, // vinsertps vpblendd
    [2912] = LIST(BY_WIDTH, 2908), LIST(BY_WIDTH, 2910), // vpblendd
    [2914] = 0, LIST(BY_MODE, 2912), 0, 0, // vpblendd
    [2918] = LIST(BY_LENGTH, 2364), 0, // vpermilpd vpermilps
    [2920] = ROW(406), 0, // vpermilpd vpermilps
    [2922] = LIST(BY_WIDTH, 2918), LIST(BY_WIDTH, 2920), // vpermilpd vpermilps
    [2924] = 0, LIST(BY_MODE, 2922), 0, 0, // vpermilpd vpermilps
    [2928] = 0, ROW(581), // vperm2f128 vperm2i128
    [2930] = LIST(BY_LENGTH, 2928), 0, // vperm2f128 vperm2i128
    [2932] = 0, ROW(587), // vinsertf128 vinserti128 vperm2f128 vperm2i128
    [2934] = LIST(BY_LENGTH, 2932), 0, // vinsertf128 vinserti128 vperm2f128 vperm2i128
    [2936] = LIST(BY_WIDTH, 2930), LIST(BY_WIDTH, 2934), // vperm2f128 vperm2i128
    [2938] = 0, LIST(BY_MODE, 2936), 0, 0, // vperm2f128 vperm2i128
    [2942] = LIST(BY_LENGTH, 2364), ROW(536), // vroundpd vroundps
    [2944] = 0, LIST(BY_MODE, 2942), 0, 0, // vroundpd vroundps
    [2948] = 0, LIST(BY_MODE, 2522), 0, 0, // vroundss
    [2952] = 0, LIST(BY_MODE, 2524), 0, 0, // vroundsd
    [2956] = 0, LIST(BY_MODE, 2548), 0, 0, // vblendpd vblendps vmpsadbw vpalignr vpblendw
    [2960] = ROW(539), 0, // vpextrb
    [2962] = ROW(540), 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [2964] = LIST(BY_LENGTH, 2960), LIST(BY_LENGTH, 2962), // vpextrb
    [2966] = 0, LIST(BY_MODE, 2964), 0, 0, // vpextrb
    [2970] = ROW(541), 0, // vpextrw
    [2972] = LIST(BY_LENGTH, 2970), LIST(BY_LENGTH, 2962), // vpextrw
    [2974] = 0, LIST(BY_MODE, 2972), 0, 0, // vpextrw
    [2978] = ROW(542), 0, // vextractps vpextrd
    [2980] = ROW(543), 0, // vpextrq
    [2982] = LIST(BY_LENGTH, 2978), LIST(BY_LENGTH, 2980), // vpextrd vpextrq
    [2984] = LIST(BY_WIDTH, 2982), LIST(BY_LENGTH, 2962), // vpextrd vpextrq
    [2986] = 0, LIST(BY_MODE, 2984), 0, 0, // vpextrd vpextrq
    [2990] = LIST(BY_LENGTH, 2978), LIST(BY_LENGTH, 2962), // vextractps
    [2992] = 0, LIST(BY_MODE, 2990), 0, 0, // vextractps
    [2996] = 0, ROW(580), // vinsertf128 vinserti128
    [2998] = LIST(BY_LENGTH, 2996), 0, // vinsertf128 vinserti128
    [3000] = LIST(BY_WIDTH, 2998), LIST(BY_WIDTH, 2934), // vinsertf128 vinserti128
    [3002] = 0, LIST(BY_MODE, 3000), 0, 0, // vinsertf128 vinserti128
    [3006] = 0, ROW(614), // vextractf128 vextracti128
    [3008] = LIST(BY_LENGTH, 3006), 0, // vextractf128 vextracti128
    [3010] = 0, ROW(615), // vextractf128 vextracti128
    [3012] = LIST(BY_LENGTH, 3010), 0, // vextractf128 vextracti128
    [3014] = LIST(BY_WIDTH, 3008), LIST(BY_WIDTH, 3012), // vextractf128 vextracti128
    [3016] = 0, LIST(BY_MODE, 3014), 0, 0, // vextractf128 vextracti128
    [3020] = ROW(543), ROW(614), // vcvtps2ph
    [3022] = LIST(BY_LENGTH, 3020), 0, // vcvtps2ph
    [3024] = ROW(616), 0, // vcvtps2ph
    [3026] = LIST(BY_WIDTH, 3022), LIST(BY_WIDTH, 3024), // vcvtps2ph
    [3028] = 0, LIST(BY_MODE, 3026), 0, 0, // vcvtps2ph
    [3032] = ROW(617), 0, // vpinsrb
    [3034] = LIST(BY_LENGTH, 3032), LIST(BY_LENGTH, 2532), // vpinsrb
    [3036] = 0, LIST(BY_MODE, 3034), 0, 0, // vpinsrb
    [3040] = ROW(583), 0, // vinsertps vpinsrd
    [3042] = LIST(BY_LENGTH, 3040), LIST(BY_LENGTH, 2910), // vinsertps
    [3044] = 0, LIST(BY_MODE, 3042), 0, 0, // vinsertps
    [3048] = ROW(584), 0, // vpinsrq
    [3050] = LIST(BY_LENGTH, 3040), LIST(BY_LENGTH, 3048), // vpinsrd vpinsrq
    [3052] = LIST(BY_WIDTH, 3050), LIST(BY_LENGTH, 2532), // vpinsrd vpinsrq
    [3054] = 0, LIST(BY_MODE, 3052), 0, 0, // vpinsrd vpinsrq
    [3058] = ROW(618), 0, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [3060] = 0, LIST(BY_LENGTH, 3058), // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [3062] = 0, LIST(BY_MODE, 3060), 0, 0, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [3066] = 0, LIST(BY_MODE, 2520), 0, 0, // vdpps vpclmulqdq
    [3070] = ROW(580), 0, // vdppd
    [3072] = ROW(582), 0, // vdppd
    [3074] = LIST(BY_LENGTH, 3070), LIST(BY_LENGTH, 3072), // vdppd
    [3076] = 0, LIST(BY_MODE, 3074), 0, 0, // vdppd
    [3080] = ROW(619), ROW(620), // vblendvpd vblendvps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 7 more
    [3082] = LIST(BY_LENGTH, 3080), 0, // vblendvpd vblendvps vpblendvb
    [3084] = ROW(621), 0, // vblendvpd vblendvps vpblendvb
    [3086] = LIST(BY_WIDTH, 3082), LIST(BY_WIDTH, 3084), // vblendvpd vblendvps vpblendvb
    [3088] = 0, LIST(BY_MODE, 3086), 0, 0, // vblendvpd vblendvps vpblendvb
    [3092] = LIST(BY_LENGTH, 3080), ROW(622), // vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps vfmsubpd vfmsubps and 4 more
    [3094] = 0, LIST(BY_MODE, 3092), 0, 0, // vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps vfmsubpd vfmsubps and 4 more
    [3098] = ROW(545), 0, // vpcmpestrm
    [3100] = ROW(546), 0, // vpcmpestrm
    [3102] = LIST(BY_LENGTH, 3098), LIST(BY_LENGTH, 3100), // vpcmpestrm
    [3104] = 0, LIST(BY_MODE, 3102), 0, 0, // vpcmpestrm
    [3108] = ROW(547), 0, // vpcmpestri
    [3110] = ROW(548), 0, // vpcmpestri
    [3112] = LIST(BY_LENGTH, 3108), LIST(BY_LENGTH, 3110), // vpcmpestri
    [3114] = 0, LIST(BY_MODE, 3112), 0, 0, // vpcmpestri
    [3118] = ROW(549), 0, // vpcmpistrm
    [3120] = ROW(550), 0, // vpcmpistrm
    [3122] = LIST(BY_LENGTH, 3118), LIST(BY_LENGTH, 3120), // vpcmpistrm
    [3124] = 0, LIST(BY_MODE, 3122), 0, 0, // vpcmpistrm
    [3128] = ROW(551), 0, // vpcmpistri
    [3130] = ROW(552), 0, // vpcmpistri
    [3132] = LIST(BY_LENGTH, 3128), LIST(BY_LENGTH, 3130), // vpcmpistri
    [3134] = 0, LIST(BY_MODE, 3132), 0, 0, // vpcmpistri
    [3138] = ROW(623), ROW(622), // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [3140] = 0, LIST(BY_MODE, 3138), 0, 0, // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [3144] = ROW(624), ROW(622), // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [3146] = 0, LIST(BY_MODE, 3144), 0, 0, // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [3150] = 0, LIST(BY_LENGTH, 2518), // vgf2p8affineinvqb vgf2p8affineqb
    [3152] = 0, ROW(582), // vgf2p8affineinvqb vgf2p8affineqb
    [3154] = LIST(BY_WIDTH, 3150), LIST(BY_WIDTH, 3152), // vgf2p8affineinvqb vgf2p8affineqb
    [3156] = 0, LIST(BY_MODE, 3154), 0, 0, // vgf2p8affineinvqb vgf2p8affineqb
    [3160] = ROW(404), 0, // vaeskeygenassist
    [3162] = ROW(536), 0, // vaeskeygenassist
    [3164] = LIST(BY_LENGTH, 3160), LIST(BY_LENGTH, 3162), // vaeskeygenassist
    [3166] = 0, LIST(BY_MODE, 3164), 0, 0, // vaeskeygenassist
    [3170] = ROW(625), 0, // rorx
    [3172] = ROW(626), 0, // rorx
    [3174] = LIST(BY_LENGTH, 3170), LIST(BY_LENGTH, 3172), // rorx
    [3176] = ROW(627), 0, // rorx
    [3178] = LIST(BY_WIDTH, 3174), LIST(BY_LENGTH, 3176), // rorx
    [3180] = 0, 0, 0, LIST(BY_MODE, 3178), // rorx
    [3184] = ROW(628), ROW(629), ROW(630), 0, // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 61 more
    [3188] = LIST(BY_LENGTH, 3184), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 9 more
    [3190] = LIST(BY_BROADCAST, 3188), 0, // vmovaps vmovntdqa vmovshdup vmovsldup vmovups
    [3192] = ROW(631), ROW(631), ROW(631), 0, // vbroadcasti32x2 vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph and 103 more
    [3196] = LIST(BY_LENGTH, 3192), 0, // vbroadcasti32x2 vbroadcastss vcvtneps2bf16 vexpandpd vexpandps vmovapd vmovaps vmovddup and 48 more
    [3198] = LIST(BY_BROADCAST, 3196), 0, // vbroadcastss vcvtneps2bf16 vmovaps vmovshdup vmovsldup vmovups vpabsd vpbroadcastb and 6 more
    [3200] = LIST(BY_WIDTH, 3190), LIST(BY_WIDTH, 3198), // vmovaps vmovshdup vmovsldup vmovups
    [3202] = 0, LIST(BY_BROADCAST, 3188), // vmovapd vmovupd
    [3204] = 0, LIST(BY_BROADCAST, 3196), // vmovapd vmovddup vmovupd vpabsq
    [3206] = LIST(BY_WIDTH, 3202), LIST(BY_WIDTH, 3204), // vmovapd vmovupd
    [3208] = ROW(632), ROW(632), ROW(632), 0, // vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtps2dq vcvtps2pd vcvtps2phx and 20 more
    [3212] = LIST(BY_LENGTH, 3208), 0, // vbroadcastss vmovss vpbroadcastd
    [3214] = LIST(BY_BROADCAST, 3212), 0, // vbroadcastss vmovss vpbroadcastd
    [3216] = ROW(633), ROW(633), ROW(633), 0, // vaddpd vaddph vaddps vaddsd vaddsh vaddss vaesdec vaesdeclast and 180 more
    [3220] = LIST(BY_LENGTH, 3216), 0, // vaesdec vaesdeclast vaesenc vaesenclast vandnpd vandnps vandpd vandps and 118 more
    [3222] = LIST(BY_BROADCAST, 3220), 0, // vandnps vandps vcvtne2ps2bf16 vgf2p8mulb vmovsh vmovss vorps vpackssdw and 13 more
    [3224] = LIST(BY_WIDTH, 3214), LIST(BY_WIDTH, 3222), // vmovss
    [3226] = ROW(634), ROW(634), ROW(634), 0, // vbroadcasti32x2 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq vcvtpd2uqq vcvtqq2pd and 19 more
    [3230] = LIST(BY_LENGTH, 3226), 0, // vbroadcasti32x2 vmovsd vpbroadcastq
    [3232] = 0, LIST(BY_BROADCAST, 3230), // vmovsd
    [3234] = 0, LIST(BY_BROADCAST, 3220), // vandnpd vandpd vmovsd vorpd vpaddq vpermilpd vpmuldq vpmultishiftqb and 12 more
    [3236] = LIST(BY_WIDTH, 3232), LIST(BY_WIDTH, 3234), // vmovsd
    [3238] = LIST(BY_MODE, 3200), LIST(BY_MODE, 3206), LIST(BY_MODE, 3224), LIST(BY_MODE, 3236), // vmovsd vmovss vmovupd vmovups
    [3242] = ROW(635), ROW(636), ROW(637), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [3246] = LIST(BY_LENGTH, 3242), 0, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [3248] = LIST(BY_BROADCAST, 3246), 0, // vmovaps vmovntdq vmovntps vmovups
    [3250] = ROW(638), ROW(638), ROW(638), 0, // vcompresspd vcompressps vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 and 26 more
    [3254] = LIST(BY_LENGTH, 3250), 0, // vcompresspd vcompressps vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 and 26 more
    [3256] = LIST(BY_BROADCAST, 3254), 0, // vmovaps vmovups vpmovdb vpmovdw vpmovqb vpmovqd vpmovqw vpmovsdb and 12 more
    [3258] = LIST(BY_WIDTH, 3248), LIST(BY_WIDTH, 3256), // vmovaps vmovups
    [3260] = 0, LIST(BY_BROADCAST, 3246), // vmovapd vmovntpd vmovupd
    [3262] = 0, LIST(BY_BROADCAST, 3254), // vmovapd vmovupd
    [3264] = LIST(BY_WIDTH, 3260), LIST(BY_WIDTH, 3262), // vmovapd vmovupd
    [3266] = ROW(639), ROW(639), ROW(639), 0, // vmovss
    [3270] = LIST(BY_LENGTH, 3266), 0, // vmovss
    [3272] = LIST(BY_BROADCAST, 3270), 0, // vmovss
    [3274] = ROW(640), ROW(640), ROW(640), 0, // vmovsd vmovsh vmovss
    [3278] = LIST(BY_LENGTH, 3274), 0, // vmovsd vmovsh vmovss
    [3280] = LIST(BY_BROADCAST, 3278), 0, // vmovsh vmovss
    [3282] = LIST(BY_WIDTH, 3272), LIST(BY_WIDTH, 3280), // vmovss
    [3284] = ROW(641), ROW(641), ROW(641), 0, // vmovsd
    [3288] = LIST(BY_LENGTH, 3284), 0, // vmovsd
    [3290] = 0, LIST(BY_BROADCAST, 3288), // vmovsd
    [3292] = 0, LIST(BY_BROADCAST, 3278), // vmovsd
    [3294] = LIST(BY_WIDTH, 3290), LIST(BY_WIDTH, 3292), // vmovsd
    [3296] = LIST(BY_MODE, 3258), LIST(BY_MODE, 3264), LIST(BY_MODE, 3282), LIST(BY_MODE, 3294), // vmovsd vmovss vmovupd vmovups
    [3300] = ROW(642), 0, 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3304] = LIST(BY_LENGTH, 3300), 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3306] = LIST(BY_BROADCAST, 3304), 0, // vmovhps vmovlps
    [3308] = ROW(633), 0, 0, 0, // vmovhlps vmovlhps
    [3312] = LIST(BY_LENGTH, 3308), 0, // vmovhlps vmovlhps
    [3314] = LIST(BY_BROADCAST, 3312), 0, // vmovhlps vmovlhps
    [3316] = LIST(BY_WIDTH, 3306), LIST(BY_WIDTH, 3314), // vmovhlps vmovhps vmovlhps vmovlps
    [3318] = 0, LIST(BY_BROADCAST, 3304), // vmovhpd vmovlpd
    [3320] = LIST(BY_WIDTH, 3318), 0, // vmovhpd vmovlpd
    [3322] = ROW(634), ROW(629), ROW(630), 0, // vmovddup
    [3326] = LIST(BY_LENGTH, 3322), 0, // vmovddup
    [3328] = 0, LIST(BY_BROADCAST, 3326), // vmovddup
    [3330] = LIST(BY_WIDTH, 3328), LIST(BY_WIDTH, 3204), // vmovddup
    [3332] = LIST(BY_MODE, 3316), LIST(BY_MODE, 3320), LIST(BY_MODE, 3200), LIST(BY_MODE, 3330), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [3336] = ROW(641), 0, 0, 0, // vmovhpd vmovhps vmovlpd vmovlps vmovq
    [3340] = LIST(BY_LENGTH, 3336), 0, // vmovhpd vmovhps vmovlpd vmovlps vmovq
    [3342] = LIST(BY_BROADCAST, 3340), 0, // vmovhps vmovlps
    [3344] = LIST(BY_WIDTH, 3342), 0, // vmovhps vmovlps
    [3346] = 0, LIST(BY_BROADCAST, 3340), // vmovhpd vmovlpd vmovq
    [3348] = LIST(BY_WIDTH, 3346), 0, // vmovhpd vmovlpd
    [3350] = LIST(BY_MODE, 3344), LIST(BY_MODE, 3348), 0, 0, // vmovhpd vmovhps vmovlpd vmovlps
    [3354] = ROW(643), ROW(644), ROW(645), 0, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 123 more
    [3358] = ROW(646), ROW(646), ROW(646), 0, // vaddps vaddss vandnps vandps vblendmps vcvtne2ps2bf16 vcvtsi2sd vcvtsi2sh and 54 more
    [3362] = LIST(BY_LENGTH, 3354), LIST(BY_LENGTH, 3358), // vaddps vandnps vandps vblendmps vcvtne2ps2bf16 vdivps vfcmulcph vfmulcph and 31 more
    [3364] = LIST(BY_BROADCAST, 3362), 0, // vaddps vandnps vandps vcvtne2ps2bf16 vdivps vfcmulcph vfmulcph vmaxps and 14 more
    [3366] = LIST(BY_WIDTH, 3364), LIST(BY_WIDTH, 3222), // vandnps vandps vcvtne2ps2bf16 vorps vpackssdw vpackusdw vpaddd vpermilps and 6 more
    [3368] = ROW(642), ROW(642), ROW(642), 0, // vaddpd vaddsd vandnpd vandpd vblendmpd vcvtsd2sh vcvtsd2ss vcvtsi2sd and 50 more
    [3372] = LIST(BY_LENGTH, 3354), LIST(BY_LENGTH, 3368), // vaddpd vandnpd vandpd vblendmpd vdivpd vmaxpd vminpd vmulpd and 29 more
    [3374] = 0, LIST(BY_BROADCAST, 3372), // vaddpd vandnpd vandpd vdivpd vmaxpd vminpd vmulpd vorpd and 12 more
    [3376] = LIST(BY_WIDTH, 3374), LIST(BY_WIDTH, 3234), // vandnpd vandpd vorpd vpaddq vpermilpd vpmuldq vpmultishiftqb vpmuludq and 6 more
    [3378] = LIST(BY_MODE, 3366), LIST(BY_MODE, 3376), 0, 0, // vandnpd vandnps vandpd vandps vorpd vorps vunpckhpd vunpckhps and 4 more
    [3382] = LIST(BY_MODE, 3316), LIST(BY_MODE, 3320), LIST(BY_MODE, 3200), 0, // vmovhpd vmovhps vmovlhps vmovshdup
    [3386] = LIST(BY_MODE, 3200), LIST(BY_MODE, 3206), 0, 0, // vmovapd vmovaps
    [3390] = LIST(BY_MODE, 3258), LIST(BY_MODE, 3264), 0, 0, // vmovapd vmovaps
    [3394] = LIST(BY_LENGTH, 3358), 0, // vaddss vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtss2sd vcvtss2sh vcvtusi2sd vcvtusi2sh and 15 more
    [3396] = LIST(BY_LENGTH, 3368), 0, // vaddsd vcvtsd2sh vcvtsd2ss vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh and 13 more
    [3398] = LIST(BY_BROADCAST, 3394), LIST(BY_BROADCAST, 3396), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss vgetexpsd vgetexpss and 10 more
    [3400] = ROW(647), ROW(647), ROW(647), 0, // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3404] = LIST(BY_LENGTH, 3400), ROW(647), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3406] = LIST(BY_WIDTH, 3398), LIST(BY_BROADCAST, 3404), // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [3408] = 0, 0, LIST(BY_MODE, 3406), LIST(BY_MODE, 3406), // vcvtsi2sd vcvtsi2ss
    [3412] = LIST(BY_WIDTH, 3248), 0, // vmovntdq vmovntps
    [3414] = LIST(BY_WIDTH, 3260), 0, // vmovntpd
    [3416] = LIST(BY_MODE, 3412), LIST(BY_MODE, 3414), 0, 0, // vmovntpd vmovntps
    [3420] = ROW(648), ROW(648), ROW(648), 0, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3424] = LIST(BY_LENGTH, 3420), 0, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3426] = ROW(649), ROW(649), ROW(649), 0, // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [3430] = LIST(BY_LENGTH, 3426), ROW(649), // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [3432] = LIST(BY_BROADCAST, 3424), LIST(BY_BROADCAST, 3430), // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [3434] = ROW(650), ROW(650), ROW(650), 0, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3438] = LIST(BY_LENGTH, 3434), 0, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3440] = LIST(BY_BROADCAST, 3438), LIST(BY_BROADCAST, 3430), // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [3442] = 0, 0, LIST(BY_MODE, 3432), LIST(BY_MODE, 3440), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [3446] = ROW(651), ROW(651), ROW(651), 0, // vcomiss vucomiss
    [3450] = LIST(BY_LENGTH, 3446), 0, // vcomiss vucomiss
    [3452] = LIST(BY_BROADCAST, 3450), 0, // vcomiss vucomiss
    [3454] = ROW(652), ROW(652), ROW(652), 0, // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [3458] = LIST(BY_LENGTH, 3454), ROW(652), // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [3460] = LIST(BY_BROADCAST, 3458), 0, // vcomish vcomiss vucomish vucomiss
    [3462] = LIST(BY_WIDTH, 3452), LIST(BY_WIDTH, 3460), // vcomiss vucomiss
    [3464] = ROW(653), ROW(653), ROW(653), 0, // vcomisd vucomisd
    [3468] = LIST(BY_LENGTH, 3464), 0, // vcomisd vucomisd
    [3470] = 0, LIST(BY_BROADCAST, 3468), // vcomisd vucomisd
    [3472] = 0, LIST(BY_BROADCAST, 3458), // vcomisd vucomisd
    [3474] = LIST(BY_WIDTH, 3470), LIST(BY_WIDTH, 3472), // vcomisd vucomisd
    [3476] = LIST(BY_MODE, 3462), LIST(BY_MODE, 3474), 0, 0, // vcomisd vcomiss vucomisd vucomiss
    [3480] = LIST(BY_LENGTH, 3184), LIST(BY_LENGTH, 3208), // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtps2dq vcvtps2phx vcvtps2udq vcvttps2dq vcvttps2udq and 10 more
    [3482] = LIST(BY_BROADCAST, 3480), 0, // vcvtneps2bf16 vcvtps2dq vcvtps2phx vcvttps2dq vpabsd vsqrtps
    [3484] = LIST(BY_LENGTH, 3192), ROW(631), // vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 47 more
    [3486] = LIST(BY_BROADCAST, 3484), 0, // vcvtph2dq vcvtph2pd vcvtph2ps vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw and 16 more
    [3488] = LIST(BY_WIDTH, 3482), LIST(BY_WIDTH, 3486), // vcvtps2dq vcvtps2phx vcvttps2dq vsqrtps
    [3490] = LIST(BY_LENGTH, 3184), LIST(BY_LENGTH, 3226), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq vcvtpd2uqq vcvtqq2pd vcvtqq2ph and 16 more
    [3492] = 0, LIST(BY_BROADCAST, 3490), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vpabsq vsqrtpd
    [3494] = 0, LIST(BY_BROADCAST, 3484), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vsqrtpd
    [3496] = LIST(BY_WIDTH, 3492), LIST(BY_WIDTH, 3494), // vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvttpd2dq vsqrtpd
    [3498] = LIST(BY_BROADCAST, 3394), 0, // vaddss vcvtss2sd vcvtss2sh vdivss vfcmulcsh vfmulcsh vmaxss vminss and 3 more
    [3500] = LIST(BY_LENGTH, 3216), ROW(633), // vaddpd vaddph vaddps vaddsd vaddsh vaddss vcvtsd2sh vcvtsd2ss and 54 more
    [3502] = LIST(BY_BROADCAST, 3500), 0, // vaddph vaddps vaddsh vaddss vcvtsh2sd vcvtsh2ss vcvtss2sd vcvtss2sh and 29 more
    [3504] = LIST(BY_WIDTH, 3498), LIST(BY_WIDTH, 3502), // vaddss vcvtss2sd vcvtss2sh vdivss vfcmulcsh vfmulcsh vmaxss vminss and 3 more
    [3506] = 0, LIST(BY_BROADCAST, 3396), // vaddsd vcvtsd2sh vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd and 1 more
    [3508] = 0, LIST(BY_BROADCAST, 3500), // vaddpd vaddsd vcvtsd2sh vcvtsd2ss vdivpd vdivsd vmaxpd vmaxsd and 7 more
    [3510] = LIST(BY_WIDTH, 3506), LIST(BY_WIDTH, 3508), // vaddsd vcvtsd2sh vcvtsd2ss vdivsd vmaxsd vminsd vmulsd vsqrtsd and 1 more
    [3512] = LIST(BY_MODE, 3488), LIST(BY_MODE, 3496), LIST(BY_MODE, 3504), LIST(BY_MODE, 3510), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [3516] = LIST(BY_WIDTH, 3364), LIST(BY_WIDTH, 3502), // vaddps vdivps vfcmulcph vfmulcph vmaxps vminps vmulps vsubps
    [3518] = LIST(BY_WIDTH, 3374), LIST(BY_WIDTH, 3508), // vaddpd vdivpd vmaxpd vminpd vmulpd vsubpd
    [3520] = LIST(BY_MODE, 3516), LIST(BY_MODE, 3518), LIST(BY_MODE, 3504), LIST(BY_MODE, 3510), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [3524] = ROW(634), ROW(628), ROW(629), 0, // vcvtdq2pd vcvtph2dq vcvtph2ps vcvtph2psx vcvtph2udq vcvtps2pd vcvtps2qq vcvtps2uqq and 11 more
    [3528] = LIST(BY_LENGTH, 3524), LIST(BY_LENGTH, 3208), // vcvtdq2pd vcvtps2pd vcvtps2qq vcvtps2uqq vcvttps2qq vcvttps2uqq vcvtudq2pd
    [3530] = LIST(BY_BROADCAST, 3528), 0, // vcvtps2pd
    [3532] = LIST(BY_WIDTH, 3530), LIST(BY_WIDTH, 3486), // vcvtps2pd
    [3534] = LIST(BY_MODE, 3532), LIST(BY_MODE, 3496), LIST(BY_MODE, 3504), LIST(BY_MODE, 3510), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [3538] = LIST(BY_BROADCAST, 3480), LIST(BY_BROADCAST, 3490), // vcvtdq2ph vcvtdq2ps vcvtpd2udq vcvtps2udq vcvtqq2ph vcvtqq2ps vcvttpd2udq vcvttps2udq and 16 more
    [3540] = LIST(BY_WIDTH, 3538), LIST(BY_BROADCAST, 3484), // vcvtdq2ph vcvtdq2ps vcvtpd2udq vcvtps2udq vcvtqq2ph vcvtqq2ps vcvttpd2udq vcvttps2udq and 6 more
    [3542] = LIST(BY_MODE, 3540), LIST(BY_MODE, 3488), LIST(BY_MODE, 3488), 0, // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [3546] = LIST(BY_LENGTH, 3354), 0, // vaesdec vaesdeclast vaesenc vaesenclast vgf2p8mulb vpacksswb vpackuswb vpaddb and 40 more
    [3548] = LIST(BY_BROADCAST, 3546), LIST(BY_BROADCAST, 3220), // vaesdec vaesdeclast vaesenc vaesenclast vpacksswb vpackuswb vpaddb vpaddsb and 36 more
    [3550] = 0, LIST(BY_MODE, 3548), 0, 0, // vaesdec vaesdeclast vaesenc vaesenclast vpacksswb vpackuswb vpaddb vpaddsb and 34 more
    [3554] = 0, LIST(BY_MODE, 3366), 0, 0, // vpackssdw vpackusdw vpaddd vpermilps vpsubd vpunpckhdq vpunpckldq
    [3558] = ROW(654), ROW(655), ROW(656), 0, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [3562] = LIST(BY_LENGTH, 3558), 0, // vpcmpeqb vpcmpeqw vpcmpgtb vpcmpgtw vpshufbitqmb vptestmb vptestmw vptestnmb and 1 more
    [3564] = ROW(657), ROW(657), ROW(657), 0, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [3568] = LIST(BY_LENGTH, 3564), 0, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [3570] = LIST(BY_BROADCAST, 3562), LIST(BY_BROADCAST, 3568), // vpcmpeqb vpcmpeqw vpcmpgtb vpcmpgtw vptestmb vptestmw vptestnmb vptestnmw
    [3572] = 0, LIST(BY_MODE, 3570), 0, 0, // vpcmpeqb vpcmpeqw vpcmpgtb vpcmpgtw
    [3576] = ROW(658), ROW(658), ROW(658), 0, // vp2intersectd vpcmpeqd vpcmpgtd vptestmd vptestnmd
    [3580] = LIST(BY_LENGTH, 3558), LIST(BY_LENGTH, 3576), // vp2intersectd vpcmpeqd vpcmpgtd vptestmd vptestnmd
    [3582] = LIST(BY_BROADCAST, 3580), 0, // vpcmpeqd vpcmpgtd
    [3584] = LIST(BY_BROADCAST, 3568), 0, // vpcmpeqd vpcmpgtd vpshufbitqmb
    [3586] = LIST(BY_WIDTH, 3582), LIST(BY_WIDTH, 3584), // vpcmpeqd vpcmpgtd
    [3588] = 0, LIST(BY_MODE, 3586), 0, 0, // vpcmpeqd vpcmpgtd
    [3592] = 0, LIST(BY_MODE, 3376), 0, 0, // vpaddq vpermilpd vpmultishiftqb vpmuludq vpsubq vpunpckhqdq vpunpcklqdq
    [3596] = ROW(632), 0, 0, 0, // vmovd
    [3600] = LIST(BY_LENGTH, 3596), 0, // vmovd
    [3602] = ROW(634), 0, 0, 0, // vmovq
    [3606] = LIST(BY_LENGTH, 3602), 0, // vmovq
    [3608] = LIST(BY_BROADCAST, 3600), LIST(BY_BROADCAST, 3606), // vmovd vmovq
    [3610] = ROW(659), 0, 0, 0, // vmovd vmovq vmovw
    [3614] = LIST(BY_LENGTH, 3610), 0, // vmovd vmovq vmovw
    [3616] = LIST(BY_WIDTH, 3608), LIST(BY_BROADCAST, 3614), // vmovd vmovq
    [3618] = 0, LIST(BY_MODE, 3616), 0, 0, // vmovd vmovq
    [3622] = LIST(BY_BROADCAST, 3188), LIST(BY_BROADCAST, 3196), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 vpabsb vpabsw and 2 more
    [3624] = 0, LIST(BY_MODE, 3622), LIST(BY_MODE, 3622), LIST(BY_MODE, 3622), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3628] = ROW(660), ROW(661), ROW(662), 0, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpshufd vpshufhw vpshuflw and 6 more
    [3632] = ROW(663), ROW(663), ROW(663), 0, // vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [3636] = LIST(BY_LENGTH, 3628), LIST(BY_LENGTH, 3632), // vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [3638] = LIST(BY_BROADCAST, 3636), 0, // vpermilps vpshufd vrndscaleps
    [3640] = ROW(664), ROW(664), ROW(664), 0, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpshufd vpshufhw vpshuflw and 6 more
    [3644] = LIST(BY_LENGTH, 3640), 0, // vpermilpd vpermilps vpshufd vpshufhw vpshuflw
    [3646] = LIST(BY_BROADCAST, 3644), 0, // vpermilps vpshufd
    [3648] = LIST(BY_WIDTH, 3638), LIST(BY_WIDTH, 3646), // vpermilps vpshufd
    [3650] = LIST(BY_LENGTH, 3628), 0, // vpshufhw vpshuflw
    [3652] = LIST(BY_BROADCAST, 3650), LIST(BY_BROADCAST, 3644), // vpshufhw vpshuflw
    [3654] = 0, LIST(BY_MODE, 3648), LIST(BY_MODE, 3652), LIST(BY_MODE, 3652), // vpshufd vpshufhw vpshuflw
    [3658] = ROW(665), ROW(666), ROW(667), 0, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [3662] = LIST(BY_LENGTH, 3658), 0, // vpslldq vpsllw vpsraw vpsrldq vpsrlw
    [3664] = 0, 0, LIST(BY_BROADCAST, 3662), 0, LIST(BY_BROADCAST, 3662), 0, LIST(BY_BROADCAST, 3662), 0, // vpsllw vpsraw vpsrlw
    [3672] = ROW(668), ROW(668), ROW(668), 0, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [3676] = LIST(BY_LENGTH, 3672), 0, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [3678] = 0, 0, LIST(BY_BROADCAST, 3676), 0, LIST(BY_BROADCAST, 3676), 0, LIST(BY_BROADCAST, 3676), 0, // vpsllw vpsraw vpsrlw
    [3686] = LIST(BY_REG, 3664), LIST(BY_REG, 3678), // vpsllw vpsraw vpsrlw
    [3688] = 0, LIST(BY_MODE, 3686), 0, 0, // vpsllw vpsraw vpsrlw
    [3692] = ROW(669), ROW(669), ROW(669), 0, // vprold vprord vpslld vpsrad vpsrld
    [3696] = LIST(BY_LENGTH, 3658), LIST(BY_LENGTH, 3692), // vprold vprord vpslld vpsrad vpsrld
    [3698] = ROW(670), ROW(670), ROW(670), 0, // vprolq vprorq vpsllq vpsraq vpsrlq
    [3702] = LIST(BY_LENGTH, 3658), LIST(BY_LENGTH, 3698), // vprolq vprorq vpsllq vpsraq vpsrlq
    [3704] = LIST(BY_BROADCAST, 3696), LIST(BY_BROADCAST, 3702), // vprold vprolq vprord vprorq vpsrad vpsraq
    [3706] = LIST(BY_BROADCAST, 3696), 0, // vpslld vpsrld
    [3708] = LIST(BY_WIDTH, 3704), LIST(BY_WIDTH, 3704), LIST(BY_WIDTH, 3706), 0, LIST(BY_WIDTH, 3704), 0, LIST(BY_WIDTH, 3706), 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3716] = LIST(BY_BROADCAST, 3676), 0, // vpslld vpsrld
    [3718] = LIST(BY_BROADCAST, 3676), LIST(BY_BROADCAST, 3676), LIST(BY_WIDTH, 3716), 0, LIST(BY_BROADCAST, 3676), 0, LIST(BY_WIDTH, 3716), 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3726] = LIST(BY_REG, 3708), LIST(BY_REG, 3718), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3728] = 0, LIST(BY_MODE, 3726), 0, 0, // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [3732] = 0, LIST(BY_BROADCAST, 3702), // vpsllq vpsrlq
    [3734] = 0, 0, LIST(BY_WIDTH, 3732), LIST(BY_BROADCAST, 3662), 0, 0, LIST(BY_WIDTH, 3732), LIST(BY_BROADCAST, 3662), // vpslldq vpsllq vpsrldq vpsrlq
    [3742] = 0, LIST(BY_BROADCAST, 3676), // vpsllq vpsrlq
    [3744] = 0, 0, LIST(BY_WIDTH, 3742), LIST(BY_BROADCAST, 3676), 0, 0, LIST(BY_WIDTH, 3742), LIST(BY_BROADCAST, 3676), // vpslldq vpsllq vpsrldq vpsrlq
    [3752] = LIST(BY_REG, 3734), LIST(BY_REG, 3744), // vpslldq vpsllq vpsrldq vpsrlq
    [3754] = 0, LIST(BY_MODE, 3752), 0, 0, // vpslldq vpsllq vpsrldq vpsrlq
    [3758] = LIST(BY_BROADCAST, 3528), LIST(BY_BROADCAST, 3490), // vcvtdq2pd vcvtpd2qq vcvtpd2uqq vcvtps2qq vcvtps2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq and 4 more
    [3760] = LIST(BY_WIDTH, 3758), LIST(BY_BROADCAST, 3484), // vcvtdq2pd vcvtpd2qq vcvtpd2uqq vcvtps2qq vcvtps2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq and 4 more
    [3762] = LIST(BY_MODE, 3540), LIST(BY_MODE, 3760), LIST(BY_MODE, 3432), LIST(BY_MODE, 3440), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi vcvttpd2udq vcvttpd2uqq and 4 more
    [3766] = 0, LIST(BY_MODE, 3760), LIST(BY_MODE, 3760), LIST(BY_MODE, 3540), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [3770] = 0, LIST(BY_MODE, 3760), LIST(BY_MODE, 3406), LIST(BY_MODE, 3406), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [3774] = ROW(639), 0, 0, 0, // vmovd
    [3778] = LIST(BY_LENGTH, 3774), 0, // vmovd
    [3780] = LIST(BY_BROADCAST, 3778), LIST(BY_BROADCAST, 3340), // vmovd vmovq
    [3782] = ROW(671), 0, 0, 0, // vmovd vmovq vmovw
    [3786] = LIST(BY_LENGTH, 3782), 0, // vmovd vmovq vmovw
    [3788] = LIST(BY_WIDTH, 3780), LIST(BY_BROADCAST, 3786), // vmovd vmovq
    [3790] = 0, LIST(BY_BROADCAST, 3606), // vmovq
    [3792] = ROW(631), 0, 0, 0, // vmovq
    [3796] = LIST(BY_LENGTH, 3792), 0, // vmovq
    [3798] = 0, LIST(BY_BROADCAST, 3796), // vmovq
    [3800] = LIST(BY_WIDTH, 3790), LIST(BY_WIDTH, 3798), // vmovq
    [3802] = 0, LIST(BY_MODE, 3788), LIST(BY_MODE, 3800), 0, // vmovd vmovq
    [3806] = LIST(BY_BROADCAST, 3246), LIST(BY_BROADCAST, 3254), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3808] = 0, LIST(BY_MODE, 3806), LIST(BY_MODE, 3806), LIST(BY_MODE, 3806), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [3812] = ROW(672), ROW(673), ROW(674), 0, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [3816] = ROW(675), ROW(675), ROW(675), 0, // vcmpps vcmpss vpcmpd vpcmpud
    [3820] = LIST(BY_LENGTH, 3812), LIST(BY_LENGTH, 3816), // vcmpps vpcmpd vpcmpud
    [3822] = LIST(BY_BROADCAST, 3820), 0, // vcmpps
    [3824] = ROW(676), ROW(676), ROW(676), 0, // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss vpcmpb vpcmpd and 6 more
    [3828] = LIST(BY_LENGTH, 3824), ROW(676), // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss
    [3830] = LIST(BY_BROADCAST, 3828), 0, // vcmpph vcmpps vcmpsh vcmpss
    [3832] = LIST(BY_WIDTH, 3822), LIST(BY_WIDTH, 3830), // vcmpps
    [3834] = ROW(677), ROW(677), ROW(677), 0, // vcmppd vcmpsd vpcmpq vpcmpuq
    [3838] = LIST(BY_LENGTH, 3812), LIST(BY_LENGTH, 3834), // vcmppd vpcmpq vpcmpuq
    [3840] = 0, LIST(BY_BROADCAST, 3838), // vcmppd
    [3842] = 0, LIST(BY_BROADCAST, 3828), // vcmppd vcmpsd
    [3844] = LIST(BY_WIDTH, 3840), LIST(BY_WIDTH, 3842), // vcmppd
    [3846] = LIST(BY_LENGTH, 3816), 0, // vcmpss
    [3848] = LIST(BY_BROADCAST, 3846), 0, // vcmpss
    [3850] = LIST(BY_WIDTH, 3848), LIST(BY_WIDTH, 3830), // vcmpss
    [3852] = LIST(BY_LENGTH, 3834), 0, // vcmpsd
    [3854] = 0, LIST(BY_BROADCAST, 3852), // vcmpsd
    [3856] = LIST(BY_WIDTH, 3854), LIST(BY_WIDTH, 3842), // vcmpsd
    [3858] = LIST(BY_MODE, 3832), LIST(BY_MODE, 3844), LIST(BY_MODE, 3850), LIST(BY_MODE, 3856), // vcmppd vcmpps vcmpsd vcmpss
    [3862] = ROW(678), 0, 0, 0, // vpinsrw
    [3866] = LIST(BY_LENGTH, 3862), 0, // vpinsrw
    [3868] = ROW(679), 0, 0, 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [3872] = LIST(BY_LENGTH, 3868), 0, // vpinsrb vpinsrd vpinsrq vpinsrw
    [3874] = LIST(BY_BROADCAST, 3866), LIST(BY_BROADCAST, 3872), // vpinsrw
    [3876] = 0, LIST(BY_MODE, 3874), 0, 0, // vpinsrw
    [3880] = ROW(680), 0, 0, 0, // vpextrw
    [3884] = LIST(BY_LENGTH, 3880), 0, // vpextrw
    [3886] = 0, LIST(BY_BROADCAST, 3884), // vpextrw
    [3888] = 0, LIST(BY_MODE, 3886), 0, 0, // vpextrw
    [3892] = ROW(681), ROW(682), ROW(683), 0, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpshldd and 9 more
    [3896] = ROW(684), ROW(684), ROW(684), 0, // valignd vgetmantss vpshldd vpshrdd vrangeps vrangess vreducess vrndscaless and 1 more
    [3900] = LIST(BY_LENGTH, 3892), LIST(BY_LENGTH, 3896), // valignd vpshldd vpshrdd vrangeps vshufps
    [3902] = LIST(BY_BROADCAST, 3900), 0, // vshufps
    [3904] = ROW(685), ROW(685), ROW(685), 0, // valignd valignq vdbpsadbw vgetmantsd vgetmantsh vgetmantss vgf2p8affineinvqb vgf2p8affineqb and 20 more
    [3908] = LIST(BY_LENGTH, 3904), 0, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpshldd and 7 more
    [3910] = LIST(BY_BROADCAST, 3908), 0, // vdbpsadbw vshufps
    [3912] = LIST(BY_WIDTH, 3902), LIST(BY_WIDTH, 3910), // vshufps
    [3914] = ROW(686), ROW(686), ROW(686), 0, // valignq vgetmantsd vgf2p8affineinvqb vgf2p8affineqb vpshldq vpshrdq vrangepd vrangesd and 3 more
    [3918] = LIST(BY_LENGTH, 3892), LIST(BY_LENGTH, 3914), // valignq vgf2p8affineinvqb vgf2p8affineqb vpshldq vpshrdq vrangepd vshufpd
    [3920] = 0, LIST(BY_BROADCAST, 3918), // vgf2p8affineinvqb vgf2p8affineqb vshufpd
    [3922] = 0, LIST(BY_BROADCAST, 3908), // vgf2p8affineinvqb vgf2p8affineqb vpshldw vpshrdw vshufpd
    [3924] = LIST(BY_WIDTH, 3920), LIST(BY_WIDTH, 3922), // vgf2p8affineinvqb vgf2p8affineqb vshufpd
    [3926] = LIST(BY_MODE, 3912), LIST(BY_MODE, 3924), 0, 0, // vshufpd vshufps
    [3930] = ROW(643), ROW(643), ROW(643), 0, // vpslld vpsllq vpsllw vpsrad vpsraq vpsraw vpsrld vpsrlq and 1 more
    [3934] = LIST(BY_LENGTH, 3930), 0, // vpslld vpsllq vpsllw vpsrad vpsraq vpsraw vpsrld vpsrlq and 1 more
    [3936] = LIST(BY_BROADCAST, 3934), LIST(BY_BROADCAST, 3220), // vpsllw vpsrad vpsraq vpsraw vpsrlw
    [3938] = 0, LIST(BY_MODE, 3936), 0, 0, // vpsllw vpsrad vpsraq vpsraw vpsrlw
    [3942] = LIST(BY_BROADCAST, 3934), 0, // vpslld vpsrld
    [3944] = LIST(BY_WIDTH, 3942), LIST(BY_WIDTH, 3222), // vpslld vpsrld
    [3946] = 0, LIST(BY_MODE, 3944), 0, 0, // vpslld vpsrld
    [3950] = 0, LIST(BY_BROADCAST, 3934), // vpsllq vpsrlq
    [3952] = LIST(BY_WIDTH, 3950), LIST(BY_WIDTH, 3234), // vpsllq vpsrlq
    [3954] = 0, LIST(BY_MODE, 3952), 0, 0, // vpsllq vpsrlq
    [3958] = ROW(638), 0, 0, 0, // vmovq
    [3962] = LIST(BY_LENGTH, 3958), 0, // vmovq
    [3964] = 0, LIST(BY_BROADCAST, 3962), // vmovq
    [3966] = LIST(BY_WIDTH, 3346), LIST(BY_WIDTH, 3964), // vmovq
    [3968] = 0, LIST(BY_MODE, 3966), 0, 0, // vmovq
    [3972] = LIST(BY_BROADCAST, 3362), LIST(BY_BROADCAST, 3372), // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 26 more
    [3974] = LIST(BY_WIDTH, 3972), LIST(BY_BROADCAST, 3220), // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 24 more
    [3976] = 0, LIST(BY_MODE, 3974), 0, 0, // vblendmpd vblendmps vpandd vpandnd vpandnq vpandq vpblendmd vpblendmq and 18 more
    [3980] = 0, LIST(BY_MODE, 3496), LIST(BY_MODE, 3760), LIST(BY_MODE, 3496), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [3984] = 0, LIST(BY_MODE, 3412), 0, 0, // vmovntdq
    [3988] = 0, LIST(BY_BROADCAST, 3546), // vpsllvw vpsravw vpsrlvw
    [3990] = LIST(BY_WIDTH, 3988), LIST(BY_WIDTH, 3234), // vpsllvw vpsravw vpsrlvw
    [3992] = ROW(641), ROW(635), ROW(636), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3996] = LIST(BY_LENGTH, 3992), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [3998] = LIST(BY_BROADCAST, 3996), 0, // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [4000] = LIST(BY_WIDTH, 3998), LIST(BY_WIDTH, 3256), // vpmovdw vpmovqd vpmovsdw vpmovsqd vpmovswb vpmovusdw vpmovusqd vpmovuswb and 1 more
    [4002] = 0, LIST(BY_MODE, 3990), LIST(BY_MODE, 4000), 0, // vpmovuswb vpsrlvw
    [4006] = ROW(639), ROW(641), ROW(635), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4010] = LIST(BY_LENGTH, 4006), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4012] = LIST(BY_BROADCAST, 4010), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4014] = LIST(BY_WIDTH, 4012), LIST(BY_WIDTH, 3256), // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovusdb vpmovusqw
    [4016] = 0, LIST(BY_MODE, 3990), LIST(BY_MODE, 4014), 0, // vpmovusdb vpsravw
    [4020] = ROW(687), ROW(639), ROW(641), 0, // vpmovqb vpmovsqb vpmovusqb
    [4024] = LIST(BY_LENGTH, 4020), 0, // vpmovqb vpmovsqb vpmovusqb
    [4026] = LIST(BY_BROADCAST, 4024), 0, // vpmovqb vpmovsqb vpmovusqb
    [4028] = LIST(BY_WIDTH, 4026), LIST(BY_WIDTH, 3256), // vpmovqb vpmovsqb vpmovusqb
    [4030] = 0, LIST(BY_MODE, 3990), LIST(BY_MODE, 4028), 0, // vpmovusqb vpsllvw
    [4034] = LIST(BY_LENGTH, 3524), 0, // vcvtph2ps vpmovsxbw vpmovsxdq vpmovsxwd vpmovzxbw vpmovzxdq vpmovzxwd
    [4036] = LIST(BY_BROADCAST, 4034), 0, // vcvtph2ps vpmovsxdq vpmovzxdq
    [4038] = LIST(BY_WIDTH, 4036), LIST(BY_WIDTH, 3486), // vcvtph2ps
    [4040] = 0, LIST(BY_MODE, 4038), LIST(BY_MODE, 4000), 0, // vcvtph2ps vpmovusdw
    [4044] = 0, LIST(BY_MODE, 3974), LIST(BY_MODE, 4014), 0, // vpmovusqw vprorvd vprorvq
    [4048] = 0, LIST(BY_MODE, 3974), LIST(BY_MODE, 4000), 0, // vpmovusqd vprolvd vprolvq
    [4052] = 0, ROW(644), ROW(645), 0, // vpermd vpermpd vpermps vpermq
    [4056] = 0, ROW(646), ROW(646), 0, // vpermd vpermps
    [4060] = LIST(BY_LENGTH, 4052), LIST(BY_LENGTH, 4056), // vpermd vpermps
    [4062] = 0, ROW(642), ROW(642), 0, // vpermpd vpermq
    [4066] = LIST(BY_LENGTH, 4052), LIST(BY_LENGTH, 4062), // vpermpd vpermq
    [4068] = LIST(BY_BROADCAST, 4060), LIST(BY_BROADCAST, 4066), // vpermd vpermpd vpermps vpermq
    [4070] = 0, ROW(633), ROW(633), 0, // vpermd vpermpd vpermps vpermq
    [4074] = LIST(BY_LENGTH, 4070), 0, // vpermd vpermpd vpermps vpermq
    [4076] = LIST(BY_WIDTH, 4068), LIST(BY_BROADCAST, 4074), // vpermd vpermpd vpermps vpermq
    [4078] = 0, LIST(BY_MODE, 4076), 0, 0, // vpermd vpermpd vpermps vpermq
    [4082] = LIST(BY_WIDTH, 3214), LIST(BY_WIDTH, 3198), // vbroadcastss vpbroadcastd
    [4084] = 0, LIST(BY_MODE, 4082), 0, 0, // vbroadcastss vpbroadcastd
    [4088] = 0, ROW(634), ROW(634), 0, // vbroadcastf32x2 vbroadcastsd
    [4092] = LIST(BY_LENGTH, 4088), 0, // vbroadcastf32x2 vbroadcastsd
    [4094] = 0, ROW(631), ROW(631), 0, // vbroadcastf32x2 vbroadcastsd
    [4098] = LIST(BY_LENGTH, 4094), 0, // vbroadcastf32x2 vbroadcastsd
    [4100] = LIST(BY_BROADCAST, 4092), LIST(BY_BROADCAST, 4098), // vbroadcastf32x2 vbroadcastsd
    [4102] = 0, LIST(BY_MODE, 4100), 0, 0, // vbroadcastf32x2 vbroadcastsd
    [4106] = 0, ROW(628), ROW(628), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4110] = LIST(BY_LENGTH, 4106), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4112] = LIST(BY_BROADCAST, 4110), 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4114] = 0, LIST(BY_MODE, 4112), 0, 0, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [4118] = 0, 0, ROW(629), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4122] = LIST(BY_LENGTH, 4118), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4124] = LIST(BY_BROADCAST, 4122), 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4126] = 0, LIST(BY_MODE, 4124), 0, 0, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [4130] = 0, LIST(BY_MODE, 3622), 0, 0, // vpabsb vpabsw vpopcntb vpopcntw
    [4134] = LIST(BY_WIDTH, 3482), LIST(BY_WIDTH, 3198), // vcvtneps2bf16 vpabsd
    [4136] = 0, LIST(BY_MODE, 4134), 0, 0, // vpabsd
    [4140] = LIST(BY_WIDTH, 3492), LIST(BY_WIDTH, 3204), // vpabsq
    [4142] = 0, LIST(BY_MODE, 4140), 0, 0, // vpabsq
    [4146] = LIST(BY_BROADCAST, 4034), LIST(BY_BROADCAST, 3196), // vpmovsxbw vpmovsxwd vpmovzxbw vpmovzxwd
    [4148] = 0, LIST(BY_MODE, 4146), LIST(BY_MODE, 4000), 0, // vpmovdw vpmovsdw vpmovswb vpmovsxbw vpmovsxwd vpmovwb vpmovzxbw vpmovzxwd
    [4152] = ROW(632), ROW(634), ROW(628), 0, // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq vpmovsxbd vpmovsxwq vpmovzxbd and 1 more
    [4156] = LIST(BY_LENGTH, 4152), 0, // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [4158] = LIST(BY_BROADCAST, 4156), LIST(BY_BROADCAST, 3196), // vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [4160] = 0, LIST(BY_MODE, 4158), LIST(BY_MODE, 4014), 0, // vpmovdb vpmovqw vpmovsdb vpmovsqw vpmovsxbd vpmovsxwq vpmovzxbd vpmovzxwq
    [4164] = ROW(688), ROW(632), ROW(634), 0, // vpmovsxbq vpmovzxbq
    [4168] = LIST(BY_LENGTH, 4164), 0, // vpmovsxbq vpmovzxbq
    [4170] = LIST(BY_BROADCAST, 4168), LIST(BY_BROADCAST, 3196), // vpmovsxbq vpmovzxbq
    [4172] = 0, LIST(BY_MODE, 4170), LIST(BY_MODE, 4028), 0, // vpmovqb vpmovsqb vpmovsxbq vpmovzxbq
    [4176] = LIST(BY_WIDTH, 4036), LIST(BY_WIDTH, 3198), // vpmovsxdq vpmovzxdq
    [4178] = 0, LIST(BY_MODE, 4176), LIST(BY_MODE, 4000), 0, // vpmovqd vpmovsqd vpmovsxdq vpmovzxdq
    [4182] = 0, LIST(BY_MODE, 3570), LIST(BY_MODE, 3570), 0, // vptestmb vptestmw vptestnmb vptestnmw
    [4186] = ROW(689), ROW(689), ROW(689), 0, // vp2intersectq vpcmpeqq vpcmpgtq vptestmq vptestnmq
    [4190] = LIST(BY_LENGTH, 3558), LIST(BY_LENGTH, 4186), // vp2intersectq vpcmpeqq vpcmpgtq vptestmq vptestnmq
    [4192] = LIST(BY_BROADCAST, 3580), LIST(BY_BROADCAST, 4190), // vp2intersectd vp2intersectq vptestmd vptestmq vptestnmd vptestnmq
    [4194] = LIST(BY_WIDTH, 4192), LIST(BY_BROADCAST, 3568), // vp2intersectd vp2intersectq vptestmd vptestmq vptestnmd vptestnmq
    [4196] = 0, LIST(BY_MODE, 4194), LIST(BY_MODE, 4194), 0, // vptestmd vptestmq vptestnmd vptestnmq
    [4200] = ROW(690), ROW(690), ROW(690), 0, // vpbroadcastmb2q vpbroadcastmw2d vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [4204] = LIST(BY_LENGTH, 4200), 0, // vpbroadcastmb2q vpbroadcastmw2d vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [4206] = 0, LIST(BY_BROADCAST, 4204), // vpbroadcastmb2q vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [4208] = 0, LIST(BY_MODE, 3376), LIST(BY_MODE, 4206), 0, // vpmovm2b vpmovm2w vpmuldq
    [4212] = 0, LIST(BY_BROADCAST, 4190), // vpcmpeqq vpcmpgtq
    [4214] = 0, LIST(BY_BROADCAST, 3568), // vpcmpeqq vpcmpgtq
    [4216] = LIST(BY_WIDTH, 4212), LIST(BY_WIDTH, 4214), // vpcmpeqq vpcmpgtq
    [4218] = ROW(691), ROW(691), ROW(691), 0, // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [4222] = LIST(BY_LENGTH, 4218), 0, // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [4224] = 0, LIST(BY_BROADCAST, 4222), // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [4226] = 0, LIST(BY_MODE, 4216), LIST(BY_MODE, 4224), 0, // vpcmpeqq vpmovb2m vpmovw2m
    [4230] = LIST(BY_WIDTH, 3190), 0, // vmovntdqa
    [4232] = 0, LIST(BY_WIDTH, 4206), // vpbroadcastmb2q
    [4234] = 0, LIST(BY_MODE, 4230), LIST(BY_MODE, 4232), 0, // vmovntdqa vpbroadcastmb2q
    [4238] = LIST(BY_WIDTH, 3972), LIST(BY_BROADCAST, 3500), // vscalefpd vscalefps
    [4240] = 0, LIST(BY_MODE, 4238), 0, 0, // vscalefpd vscalefps
    [4244] = LIST(BY_WIDTH, 3398), LIST(BY_BROADCAST, 3500), // vgetexpsd vgetexpss vrcp28sd vrcp28ss vrsqrt28sd vrsqrt28ss vscalefsd vscalefss
    [4246] = 0, LIST(BY_MODE, 4244), 0, 0, // vgetexpsd vgetexpss vrcp28sd vrcp28ss vrsqrt28sd vrsqrt28ss vscalefsd vscalefss
    [4250] = 0, LIST(BY_MODE, 4216), 0, 0, // vpcmpgtq
    [4254] = 0, LIST(BY_MODE, 3548), LIST(BY_MODE, 4206), 0, // vpminsb vpmovm2d vpmovm2q
    [4258] = 0, LIST(BY_MODE, 3974), LIST(BY_MODE, 4224), 0, // vpminsd vpminsq vpmovd2m vpmovq2m
    [4262] = LIST(BY_BROADCAST, 4204), 0, // vpbroadcastmw2d
    [4264] = 0, LIST(BY_WIDTH, 4262), // vpbroadcastmw2d
    [4266] = 0, LIST(BY_MODE, 3548), LIST(BY_MODE, 4264), 0, // vpbroadcastmw2d vpminuw
    [4270] = 0, LIST(BY_MODE, 3540), 0, 0, // vgetexppd vgetexpps
    [4274] = LIST(BY_WIDTH, 3538), LIST(BY_BROADCAST, 3196), // vpconflictd vpconflictq vplzcntd vplzcntq vpopcntd vpopcntq vrcp14pd vrcp14ps and 2 more
    [4276] = 0, LIST(BY_MODE, 4274), 0, 0, // vpconflictd vpconflictq vplzcntd vplzcntq vpopcntd vpopcntq vrcp14pd vrcp14ps and 2 more
    [4280] = LIST(BY_WIDTH, 3398), LIST(BY_BROADCAST, 3220), // vrcp14sd vrcp14ss vrsqrt14sd vrsqrt14ss
    [4282] = 0, LIST(BY_MODE, 4280), 0, 0, // vrcp14sd vrcp14ss vrsqrt14sd vrsqrt14ss
    [4286] = ROW(692), ROW(693), ROW(694), 0, // vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph vfmadd132ps vfmadd213pd vfmadd213ph vfmadd213ps and 73 more
    [4290] = ROW(695), ROW(695), ROW(695), 0, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132ps vfmadd132ss vfmadd213ps vfmadd213ss vfmadd231ps and 37 more
    [4294] = LIST(BY_LENGTH, 4286), LIST(BY_LENGTH, 4290), // vdpbf16ps vfcmaddcph vfmadd132ps vfmadd213ps vfmadd231ps vfmaddcph vfmaddsub132ps vfmaddsub213ps and 23 more
    [4296] = LIST(BY_BROADCAST, 4294), 0, // vdpbf16ps vfcmaddcph vfmaddcph vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [4298] = ROW(696), ROW(696), ROW(696), 0, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132pd vfmadd132ph vfmadd132ps vfmadd132sd vfmadd132sh and 111 more
    [4302] = LIST(BY_LENGTH, 4298), 0, // vdpbf16ps vpdpbusd vpdpbusds vpdpwssd vpdpwssds vpermi2b vpermi2d vpermi2pd and 17 more
    [4304] = LIST(BY_BROADCAST, 4302), 0, // vdpbf16ps vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [4306] = LIST(BY_WIDTH, 4296), LIST(BY_WIDTH, 4304), // vdpbf16ps vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [4308] = 0, LIST(BY_MODE, 4306), 0, 0, // vpdpbusd vpdpbusds
    [4312] = 0, 0, ROW(692), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4316] = LIST(BY_LENGTH, 4312), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4318] = LIST(BY_BROADCAST, 4316), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4320] = LIST(BY_WIDTH, 4318), 0, // v4fmaddps v4fnmaddps vp4dpwssd vp4dpwssds
    [4322] = 0, LIST(BY_MODE, 4306), LIST(BY_MODE, 4306), LIST(BY_MODE, 4320), // vdpbf16ps vp4dpwssd vpdpwssd
    [4326] = 0, LIST(BY_MODE, 4306), 0, LIST(BY_MODE, 4320), // vp4dpwssds vpdpwssds
    [4330] = LIST(BY_BROADCAST, 3230), LIST(BY_BROADCAST, 3196), // vbroadcasti32x2 vpbroadcastq
    [4332] = 0, LIST(BY_MODE, 4330), 0, 0, // vbroadcasti32x2 vpbroadcastq
    [4336] = ROW(697), ROW(698), ROW(699), 0, // vpexpandb
    [4340] = LIST(BY_LENGTH, 4336), 0, // vpexpandb
    [4342] = ROW(700), ROW(701), ROW(702), 0, // vpexpandw
    [4346] = LIST(BY_LENGTH, 4342), 0, // vpexpandw
    [4348] = LIST(BY_BROADCAST, 4340), LIST(BY_BROADCAST, 4346), // vpexpandb vpexpandw
    [4350] = LIST(BY_WIDTH, 4348), LIST(BY_BROADCAST, 3196), // vpexpandb vpexpandw
    [4352] = 0, LIST(BY_MODE, 4350), 0, 0, // vpexpandb vpexpandw
    [4356] = ROW(703), ROW(704), ROW(705), 0, // vpcompressb
    [4360] = LIST(BY_LENGTH, 4356), 0, // vpcompressb
    [4362] = ROW(706), ROW(707), ROW(708), 0, // vpcompressw
    [4366] = LIST(BY_LENGTH, 4362), 0, // vpcompressw
    [4368] = LIST(BY_BROADCAST, 4360), LIST(BY_BROADCAST, 4366), // vpcompressb vpcompressw
    [4370] = LIST(BY_WIDTH, 4368), LIST(BY_BROADCAST, 3254), // vpcompressb vpcompressw
    [4372] = 0, LIST(BY_MODE, 4370), 0, 0, // vpcompressb vpcompressw
    [4376] = 0, 0, 0, LIST(BY_MODE, 4194), // vp2intersectd vp2intersectq
    [4380] = LIST(BY_LENGTH, 4286), 0, // vpermi2b vpermi2w vpermt2b vpermt2w vpshldvw vpshrdvw
    [4382] = 0, LIST(BY_BROADCAST, 4380), // vpshldvw vpshrdvw
    [4384] = 0, LIST(BY_BROADCAST, 4302), // vpmadd52huq vpmadd52luq vpshldvw vpshrdvw
    [4386] = LIST(BY_WIDTH, 4382), LIST(BY_WIDTH, 4384), // vpshldvw vpshrdvw
    [4388] = 0, LIST(BY_MODE, 4386), 0, 0, // vpshldvw
    [4392] = ROW(709), ROW(709), ROW(709), 0, // vfmadd132pd vfmadd132sd vfmadd213pd vfmadd213sd vfmadd231pd vfmadd231sd vfmaddsub132pd vfmaddsub213pd and 30 more
    [4396] = LIST(BY_LENGTH, 4286), LIST(BY_LENGTH, 4392), // vfmadd132pd vfmadd213pd vfmadd231pd vfmaddsub132pd vfmaddsub213pd vfmaddsub231pd vfmsub132pd vfmsub213pd and 18 more
    [4398] = LIST(BY_BROADCAST, 4294), LIST(BY_BROADCAST, 4396), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 40 more
    [4400] = LIST(BY_WIDTH, 4398), LIST(BY_BROADCAST, 4302), // vpermi2d vpermi2pd vpermi2ps vpermi2q vpermt2d vpermt2pd vpermt2ps vpermt2q and 4 more
    [4402] = 0, LIST(BY_MODE, 4400), 0, 0, // vpermi2d vpermi2pd vpermi2ps vpermi2q vpermt2d vpermt2pd vpermt2ps vpermt2q and 4 more
    [4406] = 0, LIST(BY_MODE, 4386), LIST(BY_MODE, 4134), LIST(BY_MODE, 3366), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [4410] = LIST(BY_BROADCAST, 4380), LIST(BY_BROADCAST, 4302), // vpermi2b vpermi2w vpermt2b vpermt2w
    [4412] = 0, LIST(BY_MODE, 4410), 0, 0, // vpermi2b vpermi2w vpermt2b vpermt2w
    [4416] = ROW(710), ROW(710), ROW(710), 0, // vpbroadcastb
    [4420] = LIST(BY_LENGTH, 4416), 0, // vpbroadcastb
    [4422] = LIST(BY_BROADCAST, 4420), 0, // vpbroadcastb
    [4424] = LIST(BY_WIDTH, 4422), LIST(BY_WIDTH, 3198), // vpbroadcastb
    [4426] = 0, LIST(BY_MODE, 4424), 0, 0, // vpbroadcastb
    [4430] = ROW(688), ROW(688), ROW(688), 0, // vcvtph2dq vcvtph2pd vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw vcvtph2w and 14 more
    [4434] = LIST(BY_LENGTH, 4430), 0, // vmovsh vpbroadcastw
    [4436] = LIST(BY_BROADCAST, 4434), 0, // vmovsh vpbroadcastw
    [4438] = LIST(BY_WIDTH, 4436), LIST(BY_WIDTH, 3198), // vpbroadcastw
    [4440] = 0, LIST(BY_MODE, 4438), 0, 0, // vpbroadcastw
    [4444] = ROW(659), ROW(659), ROW(659), 0, // vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [4448] = LIST(BY_LENGTH, 4444), 0, // vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [4450] = LIST(BY_BROADCAST, 4448), 0, // vpbroadcastb vpbroadcastw
    [4452] = 0, LIST(BY_WIDTH, 4450), // vpbroadcastb vpbroadcastw
    [4454] = 0, LIST(BY_MODE, 4452), 0, 0, // vpbroadcastb vpbroadcastw
    [4458] = 0, LIST(BY_BROADCAST, 4448), // vpbroadcastd vpbroadcastq
    [4460] = 0, LIST(BY_MODE, 4458), 0, 0, // vpbroadcastd vpbroadcastq
    [4464] = ROW(711), ROW(712), ROW(713), 0, // vexpandps vpexpandd
    [4468] = LIST(BY_LENGTH, 4464), 0, // vexpandps vpexpandd
    [4470] = ROW(714), ROW(715), ROW(716), 0, // vexpandpd vpexpandq
    [4474] = LIST(BY_LENGTH, 4470), 0, // vexpandpd vpexpandq
    [4476] = LIST(BY_BROADCAST, 4468), LIST(BY_BROADCAST, 4474), // vexpandpd vexpandps vpexpandd vpexpandq
    [4478] = LIST(BY_WIDTH, 4476), LIST(BY_BROADCAST, 3196), // vexpandpd vexpandps vpexpandd vpexpandq
    [4480] = 0, LIST(BY_MODE, 4478), 0, 0, // vexpandpd vexpandps vpexpandd vpexpandq
    [4484] = ROW(717), ROW(718), ROW(719), 0, // vcompressps vpcompressd
    [4488] = LIST(BY_LENGTH, 4484), 0, // vcompressps vpcompressd
    [4490] = ROW(720), ROW(721), ROW(722), 0, // vcompresspd vpcompressq
    [4494] = LIST(BY_LENGTH, 4490), 0, // vcompresspd vpcompressq
    [4496] = LIST(BY_BROADCAST, 4488), LIST(BY_BROADCAST, 4494), // vcompresspd vcompressps vpcompressd vpcompressq
    [4498] = LIST(BY_WIDTH, 4496), LIST(BY_BROADCAST, 3254), // vcompresspd vcompressps vpcompressd vpcompressq
    [4500] = 0, LIST(BY_MODE, 4498), 0, 0, // vcompresspd vcompressps vpcompressd vpcompressq
    [4504] = LIST(BY_BROADCAST, 3562), 0, // vpshufbitqmb
    [4506] = LIST(BY_WIDTH, 4504), LIST(BY_WIDTH, 3584), // vpshufbitqmb
    [4508] = 0, LIST(BY_MODE, 4506), 0, 0, // vpshufbitqmb
    [4512] = ROW(723), ROW(723), ROW(723), 0, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [4516] = LIST(BY_LENGTH, 4512), 0, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [4518] = ROW(724), ROW(724), ROW(724), 0, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [4522] = LIST(BY_LENGTH, 4518), 0, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [4524] = LIST(BY_BROADCAST, 4516), LIST(BY_BROADCAST, 4522), // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4526] = LIST(BY_WIDTH, 4524), 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4528] = 0, LIST(BY_MODE, 4526), 0, 0, // vgatherdpd vgatherdps vgatherqpd vgatherqps vpgatherdd vpgatherdq vpgatherqd vpgatherqq
    [4532] = LIST(BY_LENGTH, 4298), ROW(696), // vfcmaddcph vfcmaddcsh vfmadd132pd vfmadd132ph vfmadd132ps vfmadd132sd vfmadd132sh vfmadd132ss and 86 more
    [4534] = LIST(BY_WIDTH, 4398), LIST(BY_BROADCAST, 4532), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [4536] = 0, LIST(BY_MODE, 4534), 0, 0, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 24 more
    [4540] = LIST(BY_LENGTH, 4290), 0, // vfcmaddcsh vfmadd132ss vfmadd213ss vfmadd231ss vfmaddcsh vfmsub132ss vfmsub213ss vfmsub231ss and 6 more
    [4542] = LIST(BY_LENGTH, 4392), 0, // vfmadd132sd vfmadd213sd vfmadd231sd vfmsub132sd vfmsub213sd vfmsub231sd vfnmadd132sd vfnmadd213sd and 4 more
    [4544] = LIST(BY_BROADCAST, 4540), LIST(BY_BROADCAST, 4542), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [4546] = LIST(BY_WIDTH, 4544), LIST(BY_BROADCAST, 4532), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [4548] = 0, LIST(BY_MODE, 4546), 0, 0, // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub231sd vfmsub231ss and 12 more
    [4552] = 0, LIST(BY_MODE, 4534), 0, LIST(BY_MODE, 4320), // v4fmaddps v4fnmaddps vfmsub132pd vfmsub132ps vfmsub213pd vfmsub213ps
    [4556] = ROW(692), ROW(692), ROW(692), 0, // v4fmaddss v4fnmaddss
    [4560] = LIST(BY_LENGTH, 4556), 0, // v4fmaddss v4fnmaddss
    [4562] = LIST(BY_BROADCAST, 4560), 0, // v4fmaddss v4fnmaddss
    [4564] = LIST(BY_WIDTH, 4562), 0, // v4fmaddss v4fnmaddss
    [4566] = 0, LIST(BY_MODE, 4546), 0, LIST(BY_MODE, 4564), // v4fmaddss v4fnmaddss vfmsub132sd vfmsub132ss vfmsub213sd vfmsub213ss
    [4570] = ROW(725), ROW(725), ROW(725), 0, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [4574] = LIST(BY_LENGTH, 4570), 0, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [4576] = ROW(726), ROW(726), ROW(726), 0, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [4580] = LIST(BY_LENGTH, 4576), 0, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [4582] = LIST(BY_BROADCAST, 4574), LIST(BY_BROADCAST, 4580), // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4584] = LIST(BY_WIDTH, 4582), 0, // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4586] = 0, LIST(BY_MODE, 4584), 0, 0, // vpscatterdd vpscatterdq vpscatterqd vpscatterqq vscatterdpd vscatterdps vscatterqpd vscatterqps
    [4590] = 0, LIST(BY_BROADCAST, 4396), // vpmadd52huq vpmadd52luq
    [4592] = LIST(BY_WIDTH, 4590), LIST(BY_WIDTH, 4384), // vpmadd52huq vpmadd52luq
    [4594] = 0, LIST(BY_MODE, 4592), 0, 0, // vpmadd52huq vpmadd52luq
    [4598] = 0, 0, ROW(727), 0, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [4602] = LIST(BY_LENGTH, 4598), 0, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [4604] = 0, 0, ROW(728), 0, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [4608] = LIST(BY_LENGTH, 4604), 0, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [4610] = LIST(BY_BROADCAST, 4602), LIST(BY_BROADCAST, 4608), // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4612] = 0, LIST(BY_WIDTH, 4610), LIST(BY_WIDTH, 4610), 0, 0, LIST(BY_WIDTH, 4610), LIST(BY_WIDTH, 4610), 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4620] = LIST(BY_REG, 4612), 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4622] = 0, LIST(BY_MODE, 4620), 0, 0, // vgatherpf0dpd vgatherpf0dps vgatherpf0qpd vgatherpf0qps vgatherpf1dpd vgatherpf1dps vgatherpf1qpd vgatherpf1qps and 8 more
    [4626] = 0, 0, ROW(630), 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4630] = 0, 0, ROW(632), 0, // vexp2ps vrcp28ps vrsqrt28ps
    [4634] = LIST(BY_LENGTH, 4626), LIST(BY_LENGTH, 4630), // vexp2ps vrcp28ps vrsqrt28ps
    [4636] = 0, 0, ROW(634), 0, // vexp2pd vrcp28pd vrsqrt28pd
    [4640] = LIST(BY_LENGTH, 4626), LIST(BY_LENGTH, 4636), // vexp2pd vrcp28pd vrsqrt28pd
    [4642] = LIST(BY_BROADCAST, 4634), LIST(BY_BROADCAST, 4640), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4644] = 0, 0, ROW(631), 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4648] = LIST(BY_LENGTH, 4644), ROW(631), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4650] = LIST(BY_WIDTH, 4642), LIST(BY_BROADCAST, 4648), // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4652] = 0, LIST(BY_MODE, 4650), 0, 0, // vexp2pd vexp2ps vrcp28pd vrcp28ps vrsqrt28pd vrsqrt28ps
    [4656] = LIST(BY_BROADCAST, 3546), 0, // vgf2p8mulb
    [4658] = LIST(BY_WIDTH, 4656), LIST(BY_WIDTH, 3222), // vgf2p8mulb
    [4660] = 0, LIST(BY_MODE, 4658), 0, 0, // vgf2p8mulb
    [4664] = 0, ROW(661), ROW(662), 0, // vpermpd vpermq
    [4668] = 0, ROW(729), ROW(729), 0, // vpermpd vpermq
    [4672] = LIST(BY_LENGTH, 4664), LIST(BY_LENGTH, 4668), // vpermpd vpermq
    [4674] = 0, LIST(BY_BROADCAST, 4672), // vpermpd vpermq
    [4676] = 0, ROW(664), ROW(664), 0, // vpermpd vpermq
    [4680] = LIST(BY_LENGTH, 4676), 0, // vpermpd vpermq
    [4682] = 0, LIST(BY_BROADCAST, 4680), // vpermpd vpermq
    [4684] = LIST(BY_WIDTH, 4674), LIST(BY_WIDTH, 4682), // vpermpd vpermq
    [4686] = 0, LIST(BY_MODE, 4684), 0, 0, // vpermpd vpermq
    [4690] = LIST(BY_BROADCAST, 3900), LIST(BY_BROADCAST, 3918), // valignd valignq vpshldd vpshldq vpshrdd vpshrdq vrangepd vrangeps
    [4692] = LIST(BY_WIDTH, 4690), LIST(BY_BROADCAST, 3908), // valignd valignq vpshldd vpshldq vpshrdd vpshrdq
    [4694] = 0, LIST(BY_MODE, 4692), 0, 0, // valignd valignq vpshldd vpshldq vpshrdd vpshrdq
    [4698] = 0, LIST(BY_MODE, 3648), 0, 0, // vpermilps
    [4702] = ROW(729), ROW(729), ROW(729), 0, // vgetmantpd vpermilpd vreducepd vrndscalepd
    [4706] = LIST(BY_LENGTH, 3628), LIST(BY_LENGTH, 4702), // vgetmantpd vpermilpd vreducepd vrndscalepd
    [4708] = 0, LIST(BY_BROADCAST, 4706), // vpermilpd vrndscalepd
    [4710] = 0, LIST(BY_BROADCAST, 3644), // vpermilpd
    [4712] = LIST(BY_WIDTH, 4708), LIST(BY_WIDTH, 4710), // vpermilpd
    [4714] = 0, LIST(BY_MODE, 4712), 0, 0, // vpermilpd
    [4718] = ROW(730), ROW(730), ROW(730), 0, // vgetmantph vreduceph vrndscaleph
    [4722] = LIST(BY_LENGTH, 3628), LIST(BY_LENGTH, 4718), // vgetmantph vreduceph vrndscaleph
    [4724] = LIST(BY_BROADCAST, 4722), 0, // vgetmantph vreduceph vrndscaleph
    [4726] = LIST(BY_LENGTH, 3640), ROW(664), // vgetmantpd vgetmantph vgetmantps vreducepd vreduceph vreduceps vrndscalepd vrndscaleph and 1 more
    [4728] = LIST(BY_BROADCAST, 4726), 0, // vgetmantph vreduceph vrndscaleph vrndscaleps
    [4730] = LIST(BY_WIDTH, 4724), LIST(BY_WIDTH, 4728), // vgetmantph vreduceph vrndscaleph
    [4732] = LIST(BY_WIDTH, 3638), LIST(BY_WIDTH, 4728), // vrndscaleps
    [4734] = LIST(BY_MODE, 4730), LIST(BY_MODE, 4732), 0, 0, // vrndscaleph vrndscaleps
    [4738] = 0, LIST(BY_BROADCAST, 4726), // vrndscalepd
    [4740] = LIST(BY_WIDTH, 4708), LIST(BY_WIDTH, 4738), // vrndscalepd
    [4742] = 0, LIST(BY_MODE, 4740), 0, 0, // vrndscalepd
    [4746] = ROW(678), ROW(678), ROW(678), 0, // vgetmantsh vreducesh vrndscalesh
    [4750] = LIST(BY_LENGTH, 4746), 0, // vgetmantsh vreducesh vrndscalesh
    [4752] = LIST(BY_BROADCAST, 4750), 0, // vgetmantsh vreducesh vrndscalesh
    [4754] = LIST(BY_LENGTH, 3904), ROW(685), // vgetmantsd vgetmantsh vgetmantss vrangepd vrangeps vrangesd vrangess vreducesd and 5 more
    [4756] = LIST(BY_BROADCAST, 4754), 0, // vgetmantsh vreducesh vrndscalesh vrndscaless
    [4758] = LIST(BY_WIDTH, 4752), LIST(BY_WIDTH, 4756), // vgetmantsh vreducesh vrndscalesh
    [4760] = LIST(BY_LENGTH, 3896), 0, // vgetmantss vrangess vreducess vrndscaless
    [4762] = LIST(BY_BROADCAST, 4760), 0, // vrndscaless
    [4764] = LIST(BY_WIDTH, 4762), LIST(BY_WIDTH, 4756), // vrndscaless
    [4766] = LIST(BY_MODE, 4758), LIST(BY_MODE, 4764), 0, 0, // vrndscalesh vrndscaless
    [4770] = LIST(BY_LENGTH, 3914), 0, // vgetmantsd vrangesd vreducesd vrndscalesd
    [4772] = 0, LIST(BY_BROADCAST, 4770), // vrndscalesd
    [4774] = 0, LIST(BY_BROADCAST, 4754), // vrndscalesd
    [4776] = LIST(BY_WIDTH, 4772), LIST(BY_WIDTH, 4774), // vrndscalesd
    [4778] = 0, LIST(BY_MODE, 4776), 0, 0, // vrndscalesd
    [4782] = LIST(BY_LENGTH, 3892), 0, // vdbpsadbw vpalignr vpclmulqdq vpshldw vpshrdw
    [4784] = LIST(BY_BROADCAST, 4782), LIST(BY_BROADCAST, 3908), // vpalignr vpclmulqdq
    [4786] = 0, LIST(BY_MODE, 4784), 0, 0, // vpalignr vpclmulqdq
    [4790] = ROW(731), 0, 0, 0, // vpextrb
    [4794] = LIST(BY_LENGTH, 4790), 0, // vpextrb
    [4796] = ROW(732), 0, 0, 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [4800] = LIST(BY_LENGTH, 4796), 0, // vextractps vpextrb vpextrd vpextrq vpextrw
    [4802] = LIST(BY_BROADCAST, 4794), LIST(BY_BROADCAST, 4800), // vpextrb
    [4804] = 0, LIST(BY_MODE, 4802), 0, 0, // vpextrb
    [4808] = ROW(733), 0, 0, 0, // vpextrw
    [4812] = LIST(BY_LENGTH, 4808), 0, // vpextrw
    [4814] = LIST(BY_BROADCAST, 4812), LIST(BY_BROADCAST, 4800), // vpextrw
    [4816] = 0, LIST(BY_MODE, 4814), 0, 0, // vpextrw
    [4820] = ROW(734), 0, 0, 0, // vextractps vpextrd
    [4824] = LIST(BY_LENGTH, 4820), 0, // vextractps vpextrd
    [4826] = ROW(735), 0, 0, 0, // vpextrq
    [4830] = LIST(BY_LENGTH, 4826), 0, // vpextrq
    [4832] = LIST(BY_BROADCAST, 4824), LIST(BY_BROADCAST, 4830), // vpextrd vpextrq
    [4834] = LIST(BY_WIDTH, 4832), LIST(BY_BROADCAST, 4800), // vpextrd vpextrq
    [4836] = 0, LIST(BY_MODE, 4834), 0, 0, // vpextrd vpextrq
    [4840] = LIST(BY_BROADCAST, 4824), LIST(BY_BROADCAST, 4800), // vextractps
    [4842] = 0, LIST(BY_MODE, 4840), 0, 0, // vextractps
    [4846] = 0, ROW(681), ROW(681), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4850] = LIST(BY_LENGTH, 4846), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4852] = 0, ROW(685), ROW(685), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2 vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4856] = LIST(BY_LENGTH, 4852), 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2 vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [4858] = LIST(BY_BROADCAST, 4850), LIST(BY_BROADCAST, 4856), // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4860] = 0, LIST(BY_MODE, 4858), 0, 0, // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [4864] = 0, ROW(736), ROW(736), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4868] = LIST(BY_LENGTH, 4864), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4870] = 0, ROW(737), ROW(737), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4874] = LIST(BY_LENGTH, 4870), 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4876] = LIST(BY_BROADCAST, 4868), LIST(BY_BROADCAST, 4874), // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4878] = 0, LIST(BY_MODE, 4876), 0, 0, // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [4882] = 0, 0, ROW(682), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4886] = LIST(BY_LENGTH, 4882), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4888] = 0, 0, ROW(685), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4892] = LIST(BY_LENGTH, 4888), 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4894] = LIST(BY_BROADCAST, 4886), LIST(BY_BROADCAST, 4892), // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4896] = 0, LIST(BY_MODE, 4894), 0, 0, // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [4900] = 0, 0, ROW(738), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4904] = LIST(BY_LENGTH, 4900), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4906] = 0, 0, ROW(737), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4910] = LIST(BY_LENGTH, 4906), 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4912] = LIST(BY_BROADCAST, 4904), LIST(BY_BROADCAST, 4910), // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4914] = 0, LIST(BY_MODE, 4912), 0, 0, // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [4918] = ROW(735), ROW(736), ROW(738), 0, // vcvtps2ph
    [4922] = LIST(BY_LENGTH, 4918), 0, // vcvtps2ph
    [4924] = LIST(BY_BROADCAST, 4922), 0, // vcvtps2ph
    [4926] = ROW(737), ROW(737), ROW(737), 0, // vcvtps2ph
    [4930] = LIST(BY_LENGTH, 4926), ROW(737), // vcvtps2ph
    [4932] = LIST(BY_BROADCAST, 4930), 0, // vcvtps2ph
    [4934] = LIST(BY_WIDTH, 4924), LIST(BY_WIDTH, 4932), // vcvtps2ph
    [4936] = 0, LIST(BY_MODE, 4934), 0, 0, // vcvtps2ph
    [4940] = LIST(BY_BROADCAST, 3820), LIST(BY_BROADCAST, 3838), // vpcmpd vpcmpq vpcmpud vpcmpuq
    [4942] = LIST(BY_LENGTH, 3824), 0, // vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud vpcmpuq vpcmpuw vpcmpw
    [4944] = LIST(BY_WIDTH, 4940), LIST(BY_BROADCAST, 4942), // vpcmpd vpcmpq vpcmpud vpcmpuq
    [4946] = 0, LIST(BY_MODE, 4944), 0, 0, // vpcmpd vpcmpq vpcmpud vpcmpuq
    [4950] = ROW(739), 0, 0, 0, // vpinsrb
    [4954] = LIST(BY_LENGTH, 4950), 0, // vpinsrb
    [4956] = LIST(BY_BROADCAST, 4954), LIST(BY_BROADCAST, 3872), // vpinsrb
    [4958] = 0, LIST(BY_MODE, 4956), 0, 0, // vpinsrb
    [4962] = ROW(684), 0, 0, 0, // vinsertps vpinsrd
    [4966] = LIST(BY_LENGTH, 4962), 0, // vinsertps vpinsrd
    [4968] = LIST(BY_BROADCAST, 4966), 0, // vinsertps
    [4970] = ROW(685), 0, 0, 0, // vinsertps
    [4974] = LIST(BY_LENGTH, 4970), 0, // vinsertps
    [4976] = LIST(BY_BROADCAST, 4974), 0, // vinsertps
    [4978] = LIST(BY_WIDTH, 4968), LIST(BY_WIDTH, 4976), // vinsertps
    [4980] = 0, LIST(BY_MODE, 4978), 0, 0, // vinsertps
    [4984] = ROW(686), 0, 0, 0, // vpinsrq
    [4988] = LIST(BY_LENGTH, 4984), 0, // vpinsrq
    [4990] = LIST(BY_BROADCAST, 4966), LIST(BY_BROADCAST, 4988), // vpinsrd vpinsrq
    [4992] = LIST(BY_WIDTH, 4990), LIST(BY_BROADCAST, 3872), // vpinsrd vpinsrq
    [4994] = 0, LIST(BY_MODE, 4992), 0, 0, // vpinsrd vpinsrq
    [4998] = 0, ROW(682), ROW(683), 0, // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5002] = 0, ROW(684), ROW(684), 0, // vshuff32x4 vshufi32x4
    [5006] = LIST(BY_LENGTH, 4998), LIST(BY_LENGTH, 5002), // vshuff32x4 vshufi32x4
    [5008] = 0, ROW(686), ROW(686), 0, // vshuff64x2 vshufi64x2
    [5012] = LIST(BY_LENGTH, 4998), LIST(BY_LENGTH, 5008), // vshuff64x2 vshufi64x2
    [5014] = LIST(BY_BROADCAST, 5006), LIST(BY_BROADCAST, 5012), // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5016] = LIST(BY_WIDTH, 5014), LIST(BY_BROADCAST, 4856), // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5018] = 0, LIST(BY_MODE, 5016), 0, 0, // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [5022] = ROW(740), ROW(741), ROW(742), 0, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [5026] = ROW(743), ROW(743), ROW(743), 0, // vfixupimmps vfixupimmss vpternlogd
    [5030] = LIST(BY_LENGTH, 5022), LIST(BY_LENGTH, 5026), // vfixupimmps vpternlogd
    [5032] = ROW(744), ROW(744), ROW(744), 0, // vfixupimmpd vfixupimmsd vpternlogq
    [5036] = LIST(BY_LENGTH, 5022), LIST(BY_LENGTH, 5032), // vfixupimmpd vpternlogq
    [5038] = LIST(BY_BROADCAST, 5030), LIST(BY_BROADCAST, 5036), // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [5040] = ROW(745), ROW(745), ROW(745), 0, // vfixupimmpd vfixupimmps vfixupimmsd vfixupimmss vpternlogd vpternlogq
    [5044] = LIST(BY_LENGTH, 5040), 0, // vpternlogd vpternlogq
    [5046] = LIST(BY_WIDTH, 5038), LIST(BY_BROADCAST, 5044), // vpternlogd vpternlogq
    [5048] = 0, LIST(BY_MODE, 5046), 0, 0, // vpternlogd vpternlogq
    [5052] = LIST(BY_BROADCAST, 3636), LIST(BY_BROADCAST, 4706), // vgetmantpd vgetmantps vreducepd vreduceps
    [5054] = LIST(BY_WIDTH, 5052), LIST(BY_BROADCAST, 4726), // vgetmantpd vgetmantps vreducepd vreduceps
    [5056] = LIST(BY_MODE, 4730), LIST(BY_MODE, 5054), 0, 0, // vgetmantpd vgetmantph vgetmantps vreducepd vreduceph vreduceps
    [5060] = LIST(BY_BROADCAST, 4760), LIST(BY_BROADCAST, 4770), // vgetmantsd vgetmantss vrangesd vrangess vreducesd vreducess
    [5062] = LIST(BY_WIDTH, 5060), LIST(BY_BROADCAST, 4754), // vgetmantsd vgetmantss vrangesd vrangess vreducesd vreducess
    [5064] = LIST(BY_MODE, 4758), LIST(BY_MODE, 5062), 0, 0, // vgetmantsd vgetmantsh vgetmantss vreducesd vreducesh vreducess
    [5068] = LIST(BY_LENGTH, 3812), 0, // vpcmpb vpcmpub vpcmpuw vpcmpw
    [5070] = LIST(BY_BROADCAST, 5068), LIST(BY_BROADCAST, 4942), // vpcmpb vpcmpub vpcmpuw vpcmpw
    [5072] = 0, LIST(BY_MODE, 5070), 0, 0, // vpcmpb vpcmpub vpcmpuw vpcmpw
    [5076] = LIST(BY_BROADCAST, 4782), 0, // vdbpsadbw
    [5078] = LIST(BY_WIDTH, 5076), LIST(BY_WIDTH, 3910), // vdbpsadbw
    [5080] = 0, LIST(BY_MODE, 5078), 0, 0, // vdbpsadbw
    [5084] = LIST(BY_WIDTH, 4690), LIST(BY_BROADCAST, 4754), // vrangepd vrangeps
    [5086] = 0, LIST(BY_MODE, 5084), 0, 0, // vrangepd vrangeps
    [5090] = 0, LIST(BY_MODE, 5062), 0, 0, // vrangesd vrangess
    [5094] = LIST(BY_LENGTH, 5040), ROW(745), // vfixupimmpd vfixupimmps vfixupimmsd vfixupimmss
    [5096] = LIST(BY_WIDTH, 5038), LIST(BY_BROADCAST, 5094), // vfixupimmpd vfixupimmps
    [5098] = 0, LIST(BY_MODE, 5096), 0, 0, // vfixupimmpd vfixupimmps
    [5102] = LIST(BY_LENGTH, 5026), 0, // vfixupimmss
    [5104] = LIST(BY_LENGTH, 5032), 0, // vfixupimmsd
    [5106] = LIST(BY_BROADCAST, 5102), LIST(BY_BROADCAST, 5104), // vfixupimmsd vfixupimmss
    [5108] = LIST(BY_WIDTH, 5106), LIST(BY_BROADCAST, 5094), // vfixupimmsd vfixupimmss
    [5110] = 0, LIST(BY_MODE, 5108), 0, 0, // vfixupimmsd vfixupimmss
    [5114] = ROW(746), ROW(747), ROW(748), 0, // vfpclasspd vfpclassph vfpclassps
    [5118] = ROW(749), ROW(749), ROW(749), 0, // vfpclassph vfpclasssh
    [5122] = LIST(BY_LENGTH, 5114), LIST(BY_LENGTH, 5118), // vfpclassph
    [5124] = LIST(BY_BROADCAST, 5122), 0, // vfpclassph
    [5126] = ROW(750), ROW(750), ROW(750), 0, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss
    [5130] = LIST(BY_LENGTH, 5126), 0, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss
    [5132] = LIST(BY_BROADCAST, 5130), 0, // vfpclassph vfpclasssh
    [5134] = LIST(BY_WIDTH, 5124), LIST(BY_WIDTH, 5132), // vfpclassph
    [5136] = ROW(751), ROW(751), ROW(751), 0, // vfpclassps vfpclassss
    [5140] = LIST(BY_LENGTH, 5114), LIST(BY_LENGTH, 5136), // vfpclassps
    [5142] = ROW(752), ROW(752), ROW(752), 0, // vfpclasspd vfpclasssd
    [5146] = LIST(BY_LENGTH, 5114), LIST(BY_LENGTH, 5142), // vfpclasspd
    [5148] = LIST(BY_BROADCAST, 5140), LIST(BY_BROADCAST, 5146), // vfpclasspd vfpclassps
    [5150] = LIST(BY_WIDTH, 5148), LIST(BY_BROADCAST, 5130), // vfpclasspd vfpclassps
    [5152] = LIST(BY_MODE, 5134), LIST(BY_MODE, 5150), 0, 0, // vfpclasspd vfpclassph vfpclassps
    [5156] = LIST(BY_LENGTH, 5118), 0, // vfpclasssh
    [5158] = LIST(BY_BROADCAST, 5156), 0, // vfpclasssh
    [5160] = LIST(BY_WIDTH, 5158), LIST(BY_WIDTH, 5132), // vfpclasssh
    [5162] = LIST(BY_LENGTH, 5136), 0, // vfpclassss
    [5164] = LIST(BY_LENGTH, 5142), 0, // vfpclasssd
    [5166] = LIST(BY_BROADCAST, 5162), LIST(BY_BROADCAST, 5164), // vfpclasssd vfpclassss
    [5168] = LIST(BY_WIDTH, 5166), LIST(BY_BROADCAST, 5130), // vfpclasssd vfpclassss
    [5170] = LIST(BY_MODE, 5160), LIST(BY_MODE, 5168), 0, 0, // vfpclasssd vfpclasssh vfpclassss
    [5174] = 0, LIST(BY_BROADCAST, 4782), // vpshldw vpshrdw
    [5176] = LIST(BY_WIDTH, 5174), LIST(BY_WIDTH, 3922), // vpshldw vpshrdw
    [5178] = 0, LIST(BY_MODE, 5176), 0, 0, // vpshldw vpshrdw
    [5182] = ROW(753), ROW(753), ROW(753), 0, // vcmpph vcmpsh
    [5186] = LIST(BY_LENGTH, 3812), LIST(BY_LENGTH, 5182), // vcmpph
    [5188] = LIST(BY_BROADCAST, 5186), 0, // vcmpph
    [5190] = LIST(BY_WIDTH, 5188), LIST(BY_WIDTH, 3830), // vcmpph
    [5192] = LIST(BY_LENGTH, 5182), 0, // vcmpsh
    [5194] = LIST(BY_BROADCAST, 5192), 0, // vcmpsh
    [5196] = LIST(BY_WIDTH, 5194), LIST(BY_WIDTH, 3830), // vcmpsh
    [5198] = LIST(BY_MODE, 5190), 0, LIST(BY_MODE, 5196), 0, // vcmpph vcmpsh
    [5202] = 0, LIST(BY_MODE, 3924), 0, 0, // vgf2p8affineinvqb vgf2p8affineqb
    [5206] = LIST(BY_WIDTH, 4436), LIST(BY_WIDTH, 3222), // vmovsh
    [5208] = 0, 0, LIST(BY_MODE, 5206), 0, // vmovsh
    [5212] = ROW(687), ROW(687), ROW(687), 0, // vmovsh
    [5216] = LIST(BY_LENGTH, 5212), 0, // vmovsh
    [5218] = LIST(BY_BROADCAST, 5216), 0, // vmovsh
    [5220] = LIST(BY_WIDTH, 5218), LIST(BY_WIDTH, 3280), // vmovsh
    [5222] = 0, 0, LIST(BY_MODE, 5220), 0, // vmovsh
    [5226] = LIST(BY_MODE, 3504), LIST(BY_MODE, 3488), 0, 0, // vcvtps2phx vcvtss2sh
    [5230] = 0, 0, LIST(BY_MODE, 3406), 0, // vcvtsi2sh
    [5234] = ROW(754), ROW(754), ROW(754), 0, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [5238] = LIST(BY_LENGTH, 5234), 0, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [5240] = LIST(BY_BROADCAST, 5238), LIST(BY_BROADCAST, 3430), // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [5242] = 0, 0, LIST(BY_MODE, 5240), 0, // vcvtsh2si vcvttsh2si
    [5246] = ROW(755), ROW(755), ROW(755), 0, // vcomish vucomish
    [5250] = LIST(BY_LENGTH, 5246), 0, // vcomish vucomish
    [5252] = LIST(BY_BROADCAST, 5250), 0, // vcomish vucomish
    [5254] = LIST(BY_WIDTH, 5252), LIST(BY_WIDTH, 3460), // vcomish vucomish
    [5256] = LIST(BY_MODE, 5254), 0, 0, 0, // vcomish vucomish
    [5260] = LIST(BY_LENGTH, 3184), LIST(BY_LENGTH, 4430), // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vrcpph and 2 more
    [5262] = LIST(BY_BROADCAST, 5260), 0, // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vrcpph and 2 more
    [5264] = LIST(BY_WIDTH, 5262), LIST(BY_WIDTH, 3486), // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph vgetexpph vsqrtph
    [5266] = ROW(756), ROW(756), ROW(756), 0, // vaddph vaddsh vcvtsh2sd vcvtsh2ss vdivph vdivsh vgetexpsh vmaxph and 12 more
    [5270] = LIST(BY_LENGTH, 5266), 0, // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vgetexpsh vmaxsh vminsh vmulsh and 5 more
    [5272] = LIST(BY_BROADCAST, 5270), 0, // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vgetexpsh vmaxsh vminsh vmulsh and 5 more
    [5274] = LIST(BY_WIDTH, 5272), LIST(BY_WIDTH, 3502), // vaddsh vcvtsh2sd vcvtsh2ss vdivsh vgetexpsh vmaxsh vminsh vmulsh and 3 more
    [5276] = LIST(BY_MODE, 5264), 0, LIST(BY_MODE, 5274), 0, // vsqrtph vsqrtsh
    [5280] = LIST(BY_LENGTH, 3354), LIST(BY_LENGTH, 5266), // vaddph vdivph vmaxph vminph vmulph vscalefph vsubph
    [5282] = LIST(BY_BROADCAST, 5280), 0, // vaddph vdivph vmaxph vminph vmulph vscalefph vsubph
    [5284] = LIST(BY_WIDTH, 5282), LIST(BY_WIDTH, 3502), // vaddph vdivph vmaxph vminph vmulph vscalefph vsubph
    [5286] = LIST(BY_MODE, 5284), 0, LIST(BY_MODE, 5274), 0, // vaddph vaddsh vdivph vdivsh vmaxph vmaxsh vminph vminsh and 4 more
    [5290] = LIST(BY_LENGTH, 4152), LIST(BY_LENGTH, 4430), // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [5292] = LIST(BY_BROADCAST, 5290), 0, // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [5294] = LIST(BY_WIDTH, 5292), LIST(BY_WIDTH, 3486), // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [5296] = LIST(BY_MODE, 5294), LIST(BY_MODE, 3496), LIST(BY_MODE, 5274), LIST(BY_MODE, 3510), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [5300] = LIST(BY_LENGTH, 3524), LIST(BY_LENGTH, 4430), // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [5302] = LIST(BY_BROADCAST, 5300), 0, // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [5304] = LIST(BY_WIDTH, 5302), LIST(BY_WIDTH, 3486), // vcvtph2dq vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [5306] = LIST(BY_MODE, 3540), LIST(BY_MODE, 5304), LIST(BY_MODE, 5304), 0, // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [5310] = ROW(688), 0, 0, 0, // vmovw
    [5314] = LIST(BY_LENGTH, 5310), 0, // vmovw
    [5316] = LIST(BY_BROADCAST, 5314), LIST(BY_BROADCAST, 3614), // vmovw
    [5318] = 0, LIST(BY_MODE, 5316), 0, 0, // vmovw
    [5322] = LIST(BY_MODE, 5304), LIST(BY_MODE, 5294), LIST(BY_MODE, 5240), 0, // vcvtph2udq vcvtph2uqq vcvtsh2usi vcvttph2udq vcvttph2uqq vcvttsh2usi
    [5326] = 0, LIST(BY_MODE, 5294), 0, LIST(BY_MODE, 3540), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [5330] = 0, LIST(BY_MODE, 5294), LIST(BY_MODE, 3406), 0, // vcvtph2qq vcvtusi2sh
    [5334] = LIST(BY_MODE, 5264), LIST(BY_MODE, 5264), 0, 0, // vcvttph2uw vcvttph2w
    [5338] = ROW(687), 0, 0, 0, // vmovw
    [5342] = LIST(BY_LENGTH, 5338), 0, // vmovw
    [5344] = LIST(BY_BROADCAST, 5342), LIST(BY_BROADCAST, 3786), // vmovw
    [5346] = 0, LIST(BY_MODE, 5344), 0, 0, // vmovw
    [5350] = LIST(BY_MODE, 5274), LIST(BY_MODE, 5304), 0, 0, // vcvtph2psx vcvtsh2ss
    [5354] = 0, LIST(BY_MODE, 5284), 0, 0, // vscalefph
    [5358] = 0, LIST(BY_MODE, 5274), 0, 0, // vgetexpsh vscalefsh
    [5362] = 0, LIST(BY_MODE, 5264), 0, 0, // vgetexpph
    [5366] = LIST(BY_WIDTH, 5262), LIST(BY_WIDTH, 3198), // vrcpph vrsqrtph
    [5368] = 0, LIST(BY_MODE, 5366), 0, 0, // vrcpph vrsqrtph
    [5372] = LIST(BY_WIDTH, 5272), LIST(BY_WIDTH, 3222), // vrcpsh vrsqrtsh
    [5374] = 0, LIST(BY_MODE, 5372), 0, 0, // vrcpsh vrsqrtsh
    [5378] = LIST(BY_BROADCAST, 4532), 0, // vfcmaddcph vfcmaddcsh vfmadd132ph vfmadd132sh vfmadd213ph vfmadd213sh vfmadd231ph vfmadd231sh and 26 more
    [5380] = LIST(BY_WIDTH, 4296), LIST(BY_WIDTH, 5378), // vfcmaddcph vfmaddcph
    [5382] = 0, 0, LIST(BY_MODE, 5380), LIST(BY_MODE, 5380), // vfcmaddcph vfmaddcph
    [5386] = LIST(BY_BROADCAST, 4540), 0, // vfcmaddcsh vfmaddcsh
    [5388] = LIST(BY_WIDTH, 5386), LIST(BY_WIDTH, 5378), // vfcmaddcsh vfmaddcsh
    [5390] = 0, 0, LIST(BY_MODE, 5388), LIST(BY_MODE, 5388), // vfcmaddcsh vfmaddcsh
    [5394] = ROW(757), ROW(757), ROW(757), 0, // vfmadd132ph vfmadd132sh vfmadd213ph vfmadd213sh vfmadd231ph vfmadd231sh vfmaddsub132ph vfmaddsub213ph and 22 more
    [5398] = LIST(BY_LENGTH, 4286), LIST(BY_LENGTH, 5394), // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5400] = LIST(BY_BROADCAST, 5398), 0, // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5402] = LIST(BY_WIDTH, 5400), LIST(BY_WIDTH, 5378), // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5404] = 0, LIST(BY_MODE, 5402), 0, 0, // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [5408] = LIST(BY_LENGTH, 5394), 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5410] = LIST(BY_BROADCAST, 5408), 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5412] = LIST(BY_WIDTH, 5410), LIST(BY_WIDTH, 5378), // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5414] = 0, LIST(BY_MODE, 5412), 0, 0, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
    [5418] = 0, 0, LIST(BY_MODE, 3516), LIST(BY_MODE, 3516), // vfcmulcph vfmulcph
    [5422] = 0, 0, LIST(BY_MODE, 3504), LIST(BY_MODE, 3504), // vfcmulcsh vfmulcsh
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
    [133] = { .form = FORM_PUSH_FLAGS, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_read = ALL_FLAGS, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // pushfq
    [134] = { .form = FORM_PUSH_FLAGS, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_read = ALL_FLAGS, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // pushf
    [135] = { .form = FORM_POP_FLAGS, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // popfq
    [136] = { .form = FORM_POP_FLAGS, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // popf
    [137] = { .read = 1<<RAX, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, }, // sahf
    [138] = { .read = 1<<RAX, .written = 1<<RAX, .flags_read = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN, }, // lahf
    [139] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .access = MEMORY_READ, .access_size = 1, }, // mov
    [140] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .written = 1<<RAX, .killed = 1<<RAX, .access = MEMORY_READ, .access_size = 4, }, // mov
    [141] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .written = 1<<RAX, .killed = 1<<RAX, .access = MEMORY_READ, .access_size = 8, }, // mov
    [142] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .access = MEMORY_READ, .access_size = 2, }, // mov
    [143] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 1, }, // mov
    [144] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 4, }, // mov
    [145] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 8, }, // mov
    [146] = { .form = FORM_WIDE_ADDRESS, .traits = MAY_FAULT, .read = 1<<RAX, .access = MEMORY_WRITE, .access_size = 2, }, // mov
    [147] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // movsb
    [148] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // movsb
    [149] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // movsd
    [150] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // movsq
    [151] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // movsw
    [152] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // movsd
    [153] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // movsq
    [154] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .implicit_access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // movsw
    [155] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // cmpsb
    [156] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // cmpsb
    [157] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // cmpsb
    [158] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // cmpsd
    [159] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // cmpsq
    [160] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI|1<<RDI, .written = 1<<RSI|1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // cmpsw
    [161] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // cmpsd
    [162] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // cmpsq
    [163] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // cmpsw
    [164] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // cmpsd
    [165] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // cmpsq
    [166] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RCX|1<<RSI|1<<RDI, .written = 1<<RCX|1<<RSI|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // cmpsw
    [167] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 1, }, // stosb
    [168] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 1, }, // stosb
    [169] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 4, }, // stosd
    [170] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // stosq
    [171] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // stosw
    [172] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 4, }, // stosd
    [173] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // stosq
    [174] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // stosw
    [175] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RSI, .written = 1<<RAX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 1, }, // lodsb
    [176] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 1, }, // lodsb
    [177] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI, .written = 1<<RAX|1<<RSI, .killed = 1<<RAX, .implicit_access = MEMORY_READ, .access_size = 4, }, // lodsd
    [178] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RSI, .written = 1<<RAX|1<<RSI, .killed = 1<<RAX, .implicit_access = MEMORY_READ, .access_size = 8, }, // lodsq
    [179] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RSI, .written = 1<<RAX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 2, }, // lodsw
    [180] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 4, }, // lodsd
    [181] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 8, }, // lodsq
    [182] = { .form = FORM_STRING, .repeat = REPEAT_ALWAYS, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RSI, .written = 1<<RAX|1<<RCX|1<<RSI, .implicit_access = MEMORY_READ, .access_size = 2, }, // lodsw
    [183] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // scasb
    [184] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // scasb
    [185] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 1, }, // scasb
    [186] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // scasd
    [187] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // scasq
    [188] = { .form = FORM_STRING, .traits = MAY_FAULT, .read = 1<<RAX|1<<RDI, .written = 1<<RDI, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // scasw
    [189] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // scasd
    [190] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // scasq
    [191] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_EQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // scasw
    [192] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 4, }, // scasd
    [193] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 8, }, // scasq
    [194] = { .form = FORM_STRING, .repeat = REPEAT_WHILE_UNEQUAL, .traits = MAY_FAULT, .read = 1<<RAX|1<<RCX|1<<RDI, .written = 1<<RCX|1<<RDI, .flags_read = FLAG_ZERO, .flags_written = ALL_FLAGS, .implicit_access = MEMORY_READ, .access_size = 2, }, // scasw
    [195] = { .traits = SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .immediate_size = 1, }, // mov
    [196] = { .traits = SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 4, }, // mov
    [197] = { .traits = SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 8, }, // mov
    [198] = { .traits = SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .immediate_size = 2, }, // mov
    [199] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // rol ror
    [200] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // rcl rcr
    [201] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .shifted_bits = 8, }, // sar shl shr
    [202] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 8, }, // rol ror
    [203] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 8, }, // rcl rcr
    [204] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 8, }, // sar shl shr
    [205] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // rol ror
    [206] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // rol ror
    [207] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // rol ror
    [208] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // rcl rcr
    [209] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // rcl rcr
    [210] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // rcl rcr
    [211] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // sar shl shr
    [212] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // sar shl shr
    [213] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // sar shl shr
    [214] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 32, }, // rol ror
    [215] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 64, }, // rol ror
    [216] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, .shifted_bits = 16, }, // rol ror
    [217] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 32, }, // rcl rcr
    [218] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 64, }, // rcl rcr
    [219] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .immediate_size = 1, .shifted_bits = 16, }, // rcl rcr
    [220] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 32, }, // sar shl shr
    [221] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 64, }, // sar shl shr
    [222] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, .shifted_bits = 16, }, // sar shl shr
    [223] = { .flow = FLOW_RETURN, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, .immediate_size = 2, }, // ret
    [224] = { .flow = FLOW_RETURN, .traits = MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_READ, }, // ret
    [225] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 1, .immediate_size = 1, }, // mov
    [226] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE|USE_BYTE, .immediate_size = 1, }, // mov
    [227] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, .immediate_size = 4, }, // mov
    [228] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 8, .immediate_size = 4, }, // mov
    [229] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 2, .immediate_size = 2, }, // mov
    [230] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_WRITE|USE_KILL, .immediate_size = 4, }, // mov
    [231] = { .traits = HAS_MODRM|SIGNED_IMMEDIATE, .rm = USE_READ|USE_WRITE, .immediate_size = 2, }, // mov
    [232] = { .traits = MAY_FAULT, .read = 1<<RSP|1<<RBP, .written = 1<<RSP|1<<RBP, .implicit_access = MEMORY_READ|MEMORY_WRITE, .immediate_size = 2, .second_immediate_size = 1, }, // enter
    [233] = { .traits = MAY_FAULT, .read = 1<<RSP|1<<RBP, .written = 1<<RSP|1<<RBP, .implicit_access = MEMORY_READ, }, // leave
    [234] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rol ror
    [235] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rcl rcr
    [236] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // sar shl shr
    [237] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // rol ror
    [238] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [239] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // neg sar shl shr
    [240] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rol ror
    [241] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rol ror
    [242] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rol ror
    [243] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rcl rcr
    [244] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rcl rcr
    [245] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rcl rcr
    [246] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // sar shl shr
    [247] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // sar shl shr
    [248] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // sar shl shr
    [249] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // rol ror
    [250] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [251] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // neg sar shl shr
    [252] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rol ror
    [253] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // rcl rcr
    [254] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // sar shl shr
    [255] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rol ror
    [256] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [257] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // sar shl shr
    [258] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rol ror
    [259] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rol ror
    [260] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rol ror
    [261] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // rcl rcr
    [262] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // rcl rcr
    [263] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // rcl rcr
    [264] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // sar shl shr
    [265] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // sar shl shr
    [266] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // sar shl shr
    [267] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rol ror
    [268] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY|FLAG_OVERFLOW, }, // rcl rcr
    [269] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // sar shl shr
    [270] = { .traits = MAY_FAULT, .read = 1<<RAX|1<<RBX, .written = 1<<RAX, .implicit_access = MEMORY_READ, }, // xlat
    [271] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, .states = STATE_X87, }, // fadd fcom fcomp fdiv fdivr fiadd ficom ficomp and 14 more
    [272] = { .traits = HAS_MODRM|MAY_FAULT, .states = STATE_X87, }, // f2xm1 fabs fadd faddp fchs fcom fcomp fcompp and 121 more
    [273] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, .states = STATE_X87, }, // fist fistp fisttp fst fstp movd
    [274] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 28, .states = STATE_X87, }, // fldenv
    [275] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 14, .states = STATE_X87, }, // fldenv
    [276] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .states = STATE_X87, }, // fiadd ficom ficomp fidiv fidivr fild fimul fisub and 2 more
    [277] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 28, .states = STATE_X87, }, // fnstenv
    [278] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 14, .states = STATE_X87, }, // fnstenv
    [279] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 2, .states = STATE_X87, }, // fist fistp fisttp fnstcw fnstsw
    [280] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .states = STATE_X87, }, // fcmovb fcmovnb
    [281] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO, .states = STATE_X87, }, // fcmove fcmovne
    [282] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY|FLAG_ZERO, .states = STATE_X87, }, // fcmovbe fcmovnbe
    [283] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_PARITY, .states = STATE_X87, }, // fcmovnu fcmovu
    [284] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 10, .states = STATE_X87, }, // fbld fld
    [285] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 10, .states = STATE_X87, }, // fbstp fstp
    [286] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .states = STATE_X87, }, // fcomi fcomip fucomi fucomip
    [287] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .states = STATE_X87, }, // cvtps2pi cvttps2pi fadd fcom fcomp fdiv fdivr fild and 72 more
    [288] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 8, .states = STATE_X87, }, // fistp fisttp fst fstp movntq movq
    [289] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 108, .states = STATE_X87, }, // frstor
    [290] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 94, .states = STATE_X87, }, // frstor
    [291] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 108, .states = STATE_X87, }, // fnsave
    [292] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 94, .states = STATE_X87, }, // fnsave
    [293] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .states = STATE_X87, }, // fnstsw
    [294] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .written = 1<<RCX, .flags_read = FLAG_ZERO, .immediate_size = 1, }, // loope loopne
    [295] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .written = 1<<RCX, .immediate_size = 1, }, // loop
    [296] = { .flow = FLOW_COUNTED_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .read = 1<<RCX, .immediate_size = 1, }, // jrcxz
    [297] = { .flow = FLOW_CALL, .traits = SIGNED_IMMEDIATE|RELATIVE|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, .immediate_size = 4, }, // call
    [298] = { .flow = FLOW_JUMP, .traits = SIGNED_IMMEDIATE|RELATIVE, .immediate_size = 4, }, // jmp
    [299] = { .flow = FLOW_JUMP, .traits = SIGNED_IMMEDIATE|RELATIVE, .immediate_size = 1, }, // jmp
    [300] = { .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, }, // cmc
    [301] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // not
    [302] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // neg
    [303] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 1, }, // imul mul
    [304] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 1, }, // div idiv
    [305] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, }, // not
    [306] = { .traits = HAS_MODRM, .rm = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [307] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, }, // div idiv
    [308] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // not
    [309] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // not
    [310] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // not
    [311] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // neg
    [312] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // neg
    [313] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // neg
    [314] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // imul mul
    [315] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // imul mul
    [316] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // imul mul
    [317] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // div idiv
    [318] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // div idiv
    [319] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, }, // div idiv
    [320] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, }, // not rdsspd rdsspq
    [321] = { .traits = HAS_MODRM, .rm = USE_READ, .read = 1<<RAX, .written = 1<<RAX|1<<RDX, .killed = 1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [322] = { .traits = HAS_MODRM, .rm = USE_READ, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul mul
    [323] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RAX|1<<RDX, .written = 1<<RAX|1<<RDX, .flags_written = ALL_FLAGS, }, // div idiv
    [324] = { .flags_written = FLAG_CARRY, .flags_killed = FLAG_CARRY, }, // clc stc
    [325] = { }, // cld std
    [326] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // dec inc
    [327] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // dec inc
    [328] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // dec inc
    [329] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // dec inc
    [330] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // dec inc
    [331] = { .flow = FLOW_INDIRECT_CALL, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_READ, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // call
    [332] = { .flow = FLOW_INDIRECT_JUMP, .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, }, // jmp
    [333] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_READ, .implicit_access = MEMORY_WRITE, .access_size = 8, }, // push
    [334] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RSP, .written = 1<<RSP, .access = MEMORY_READ, .implicit_access = MEMORY_WRITE, .access_size = 2, }, // push
    [335] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_PARITY|FLAG_ADJUST|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // dec inc
    [336] = { .flow = FLOW_INDIRECT_CALL, .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, }, // call
    [337] = { .flow = FLOW_INDIRECT_JUMP, .traits = HAS_MODRM, .rm = USE_READ, }, // jmp
    [338] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .read = 1<<RSP, .written = 1<<RSP, .implicit_access = MEMORY_WRITE, }, // push
    [339] = { .form = FORM_XGETBV, .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RCX, .written = 1<<RAX|1<<RDX, .killed = 1<<RAX|1<<RDX, }, // xgetbv
    [340] = { .traits = HAS_MODRM|MAY_FAULT, }, // clflush clflushopt clwb serialize
    [341] = { .form = FORM_CLOCK, .traits = HAS_MODRM|MAY_FAULT, .written = 1<<RAX|1<<RCX|1<<RDX, .killed = 1<<RAX|1<<RCX|1<<RDX, }, // rdtscp
    [342] = { .flow = FLOW_SYSCALL, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX|1<<RSP|1<<RBP|1<<RSI|1<<RDI|1<<R8|1<<R9|1<<R10|1<<R11|1<<R12|1<<R13|1<<R14|1<<R15, .written = 1<<RAX|1<<RCX|1<<RDX|1<<RBX|1<<RSP|1<<RBP|1<<RSI|1<<RDI|1<<R8|1<<R9|1<<R10|1<<R11|1<<R12|1<<R13|1<<R14|1<<R15, .flags_read = ALL_FLAGS, .flags_written = ALL_FLAGS, }, // syscall
    [343] = { .traits = HAS_MODRM, }, // cldemote endbr32 endbr64 lfence mfence prefetch prefetchnta prefetcht0 and 5 more
    [344] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // aesimc cvtdq2ps cvtpd2dq cvtpd2ps cvtps2dq cvttpd2dq cvttps2dq lddqu and 53 more
    [345] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // cvtdq2pd movapd movaps movddup movdqa movdqu movhlps movlhps and 62 more
    [346] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // cvtss2sd movd movss pmovsxbd pmovsxwq pmovzxbd pmovzxwq rcpss and 12 more
    [347] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // cvtdq2pd cvtpi2pd cvtpi2ps cvtps2pd cvtsd2ss movddup movhpd movhps and 29 more
    [348] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, }, // movapd movaps movdqa movdqu movntdq movntpd movntps movupd and 10 more
    [349] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, }, // movapd movaps movdqa movdqu movq movsd movss movupd and 8 more
    [350] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, }, // movd movntss movss vmovd vmovss
    [351] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, }, // movhpd movhps movlpd movlps movntsd movq movsd vmovhpd and 5 more
    [352] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // addpd addps addsubpd addsubps aesdec aesdeclast aesenc aesenclast and 114 more
    [353] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // andnpd andnps andpd andps orpd orps packssdw packsswb and 86 more
    [354] = { .traits = HAS_MODRM|IGNORES_ADDRESS, }, // nop
    [355] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .states = STATE_X87, }, // cvtpi2pd cvtpi2ps movq2dq
    [356] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // addss cvtsi2sd cvtsi2ss divss maxss minss mulss subss
    [357] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // addsd cvtsi2sd cvtsi2ss divsd maxsd minsd mulsd subsd
    [358] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ, }, // cvtsi2sd cvtsi2ss
    [359] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 16, .states = STATE_X87, }, // cvtpd2pi cvttpd2pi
    [360] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_READ_VECTOR, .states = STATE_X87, }, // cvtpd2pi cvtps2pi cvttpd2pi cvttps2pi movdq2q
    [361] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, }, // cvtsd2si cvtss2si cvttsd2si cvttss2si vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [362] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // comiss ucomiss vcomiss vucomiss
    [363] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // comisd ucomisd vcomisd vucomisd
    [364] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // comisd comiss ucomisd ucomiss vcomisd vcomiss vucomisd vucomiss
    [365] = { .form = FORM_CLOCK, .written = 1<<RAX|1<<RDX, .killed = 1<<RAX|1<<RDX, }, // rdtsc
    [366] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // cmovno cmovo
    [367] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // cmovno cmovo
    [368] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // cmovno cmovo
    [369] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_OVERFLOW, }, // cmovno cmovo
    [370] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, }, // cmovb cmovnb
    [371] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, }, // cmovb cmovnb
    [372] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .access = MEMORY_READ, .access_size = 2, }, // cmovb cmovnb
    [373] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, }, // cmovb cmovnb
    [374] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // cmovnz cmovz
    [375] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // cmovnz cmovz
    [376] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // cmovnz cmovz
    [377] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_ZERO, }, // cmovnz cmovz
    [378] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // cmovbe cmovnbe
    [379] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // cmovbe cmovnbe
    [380] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // cmovbe cmovnbe
    [381] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY|FLAG_ZERO, }, // cmovbe cmovnbe
    [382] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = MEMORY_READ, .access_size = 4, }, // cmovns cmovs
    [383] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = MEMORY_READ, .access_size = 8, }, // cmovns cmovs
    [384] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN, .access = MEMORY_READ, .access_size = 2, }, // cmovns cmovs
    [385] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_SIGN, }, // cmovns cmovs
    [386] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = MEMORY_READ, .access_size = 4, }, // cmovnp cmovp
    [387] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = MEMORY_READ, .access_size = 8, }, // cmovnp cmovp
    [388] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_PARITY, .access = MEMORY_READ, .access_size = 2, }, // cmovnp cmovp
    [389] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_PARITY, }, // cmovnp cmovp
    [390] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // cmovl cmovnl
    [391] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // cmovl cmovnl
    [392] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // cmovl cmovnl
    [393] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, }, // cmovl cmovnl
    [394] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // cmovle cmovnle
    [395] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // cmovle cmovnle
    [396] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // cmovle cmovnle
    [397] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // cmovle cmovnle
    [398] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, }, // movmskpd movmskps pmovmskb vmovmskpd vmovmskps vpmovmskb
    [399] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // aesimc cvtdq2ps cvtpd2dq cvtpd2ps cvtps2dq cvtps2pd cvtsd2ss cvtss2sd and 19 more
    [400] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, }, // addpd addps addsd addss addsubpd addsubps aesdec aesdeclast and 32 more
    [401] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .states = STATE_X87, }, // movd movq
    [402] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, }, // movd movq vmovd vmovq
    [403] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, .states = STATE_X87, }, // palignr pshufw
    [404] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // aeskeygenassist pshufd pshufhw pshuflw roundpd roundps vaeskeygenassist vpermilpd and 6 more
    [405] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, .states = STATE_X87, }, // palignr pshufw pslld psllq psllw psrad psraw psrld and 2 more
    [406] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // pshufd pshufhw pshuflw vpermilpd vpermilps vpermpd vpermq vpshufd and 2 more
    [407] = { .traits = HAS_MODRM|USES_VECTORS, .rm = USE_READ_VECTOR|USE_WRITE_VECTOR, .immediate_size = 1, }, // pslld pslldq psllq psllw psrad psraw psrld psrldq and 2 more
    [408] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_WRITE_VECTOR, .immediate_size = 1, .second_immediate_size = 1, }, // extrq
    [409] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, .second_immediate_size = 1, }, // insertq
    [410] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .states = STATE_X87, }, // movd movq
    [411] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, }, // movd movq vmovd vmovq
    [412] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_OVERFLOW, .immediate_size = 4, }, // jno jo
    [413] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY, .immediate_size = 4, }, // jb jnb
    [414] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO, .immediate_size = 4, }, // jnz jz
    [415] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_CARRY|FLAG_ZERO, .immediate_size = 4, }, // jbe jnbe
    [416] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN, .immediate_size = 4, }, // jns js
    [417] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_PARITY, .immediate_size = 4, }, // jnp jp
    [418] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // jl jnl
    [419] = { .flow = FLOW_BRANCH, .traits = SIGNED_IMMEDIATE|RELATIVE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .immediate_size = 4, }, // jle jnle
    [420] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_OVERFLOW, .access = MEMORY_WRITE, .access_size = 1, }, // setno seto
    [421] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_OVERFLOW, }, // setno seto
    [422] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY, .access = MEMORY_WRITE, .access_size = 1, }, // setb setnb
    [423] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY, }, // setb setnb
    [424] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO, .access = MEMORY_WRITE, .access_size = 1, }, // setnz setz
    [425] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_ZERO, }, // setnz setz
    [426] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_WRITE, .access_size = 1, }, // setbe setnbe
    [427] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_CARRY|FLAG_ZERO, }, // setbe setnbe
    [428] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_SIGN, .access = MEMORY_WRITE, .access_size = 1, }, // setns sets
    [429] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_SIGN, }, // setns sets
    [430] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_PARITY, .access = MEMORY_WRITE, .access_size = 1, }, // setnp setp
    [431] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_PARITY, }, // setnp setp
    [432] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_WRITE, .access_size = 1, }, // setl setnl
    [433] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_SIGN|FLAG_OVERFLOW, }, // setl setnl
    [434] = { .traits = HAS_MODRM|MAY_FAULT, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_WRITE, .access_size = 1, }, // setle setnle
    [435] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_read = FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // setle setnle
    [436] = { .form = FORM_CPUID, .read = 1<<RAX|1<<RCX, .written = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .killed = 1<<RDX|1<<RBX, }, // cpuid
    [437] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, }, // bt
    [438] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, }, // bt
    [439] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 2, }, // bt
    [440] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // bt
    [441] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, .shifted_bits = 32, }, // shld shrd
    [442] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, .shifted_bits = 64, }, // shld shrd
    [443] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, .shifted_bits = 16, }, // shld shrd
    [444] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 32, }, // shld shrd
    [445] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 64, }, // shld shrd
    [446] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_PARITY|FLAG_ZERO|FLAG_SIGN, .immediate_size = 1, .shifted_bits = 16, }, // shld shrd
    [447] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // shld shrd
    [448] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // shld shrd
    [449] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ, .read = 1<<RCX, .flags_written = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // shld shrd
    [450] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .read = 1<<RCX, .flags_written = ALL_FLAGS, }, // shld shrd
    [451] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // btc btr bts
    [452] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // btc btr bts
    [453] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // btc btr bts
    [454] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, }, // btc btr bts
    [455] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .vectors_read = 65535, .access = MEMORY_WRITE, .access_size = 512, .states = STATE_X87, }, // fxsave fxsave64
    [456] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .vectors_written = 65535, .access = MEMORY_READ, .access_size = 512, .states = STATE_X87, }, // fxrstor fxrstor64
    [457] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, }, // ldmxcsr vldmxcsr
    [458] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, }, // stmxcsr vstmxcsr
    [459] = { .form = FORM_SAVE_STATE, .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .read = 1<<RAX|1<<RDX, .vectors_read = 65535, .access = MEMORY_READ|MEMORY_WRITE, .states = STATE_X87, }, // xsave xsave64 xsaveopt xsaveopt64
    [460] = { .form = FORM_LOAD_STATE, .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .read = 1<<RAX|1<<RDX, .vectors_read = 65535, .vectors_written = 65535, .access = MEMORY_READ, .states = STATE_X87, }, // xrstor xrstor64
    [461] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // imul
    [462] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // imul
    [463] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 2, }, // imul
    [464] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_OVERFLOW, }, // imul
    [465] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // cmpxchg
    [466] = { .traits = HAS_MODRM, .reg = USE_READ|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmpxchg
    [467] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // cmpxchg
    [468] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // cmpxchg
    [469] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // cmpxchg
    [470] = { .traits = HAS_MODRM, .reg = USE_READ, .rm = USE_READ|USE_WRITE, .read = 1<<RAX, .written = 1<<RAX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // cmpxchg
    [471] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 1, }, // movsx movzx
    [472] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ, .access_size = 1, }, // crc32 movsx movzx
    [473] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ|USE_BYTE, }, // movsx movzx
    [474] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_BYTE, }, // crc32 movsx movzx
    [475] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 2, }, // movsx movzx
    [476] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, }, // popcnt
    [477] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, }, // popcnt
    [478] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // popcnt
    [479] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // bt
    [480] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // bt
    [481] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // bt
    [482] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, .immediate_size = 1, }, // btc btr bts
    [483] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, .immediate_size = 1, }, // btc btr bts
    [484] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, .immediate_size = 1, }, // btc btr bts
    [485] = { .traits = HAS_MODRM, .rm = USE_READ, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, }, // bt
    [486] = { .traits = HAS_MODRM, .rm = USE_READ|USE_WRITE, .flags_written = FLAG_CARRY|FLAG_PARITY|FLAG_ADJUST|FLAG_SIGN|FLAG_OVERFLOW, .flags_killed = FLAG_CARRY, .immediate_size = 1, }, // btc btr bts
    [487] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // bsf bsr
    [488] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // bsf bsr
    [489] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // bsf bsr
    [490] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, }, // bsf bsr
    [491] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // lzcnt tzcnt
    [492] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // lzcnt tzcnt
    [493] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, .access = MEMORY_READ, .access_size = 2, }, // lzcnt tzcnt
    [494] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, }, // lzcnt tzcnt
    [495] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO, }, // lzcnt tzcnt
    [496] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 1, }, // xadd
    [497] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE|USE_BYTE, .rm = USE_READ|USE_WRITE|USE_BYTE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // xadd
    [498] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 4, }, // xadd
    [499] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // xadd
    [500] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .reg = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 2, }, // xadd
    [501] = { .traits = HAS_MODRM, .reg = USE_READ|USE_WRITE, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // xadd
    [502] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // blendpd blendps cmppd cmpps dppd dpps gf2p8affineinvqb gf2p8affineqb and 7 more
    [503] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // cmppd cmpps cmpsd cmpss dppd dpps gf2p8affineinvqb gf2p8affineqb and 2 more
    [504] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // cmpss insertps pinsrd
    [505] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // cmpsd pinsrq
    [506] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, .states = STATE_X87, }, // pinsrw
    [507] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // pinsrw
    [508] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .immediate_size = 1, .states = STATE_X87, }, // pinsrw
    [509] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ, .immediate_size = 1, }, // pinsrb pinsrd pinsrq pinsrw
    [510] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .immediate_size = 1, .states = STATE_X87, }, // pextrw
    [511] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // pextrw vpextrw
    [512] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // blendpd blendps insertps mpsadbw palignr pblendw shufpd shufps
    [513] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .written = 1<<RAX|1<<RDX, .flags_written = FLAG_ZERO, .flags_killed = FLAG_ZERO, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 8, }, // cmpxchg8b
    [514] = { .traits = HAS_MODRM|MAY_FAULT|LOCKABLE, .read = 1<<RAX|1<<RCX|1<<RDX|1<<RBX, .written = 1<<RAX|1<<RDX, .flags_written = FLAG_ZERO, .flags_killed = FLAG_ZERO, .access = MEMORY_READ|MEMORY_WRITE, .access_size = 16, }, // cmpxchg16b
    [515] = { .form = FORM_SAVE_STATE, .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .read = 1<<RAX|1<<RDX, .vectors_read = 65535, .access = MEMORY_WRITE, .states = STATE_X87, }, // xsavec xsavec64
    [516] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // rdrand rdseed
    [517] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ|USE_WRITE, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // rdrand rdseed
    [518] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_WRITE|USE_KILL, }, // rdpid
    [519] = { .rm = USE_READ|USE_WRITE, }, // bswap
    [520] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .states = STATE_X87, }, // pmovmskb
    [521] = { .traits = HAS_MODRM|MAY_FAULT, .read = 1<<RDI, .implicit_access = MEMORY_WRITE, .states = STATE_X87, }, // maskmovq
    [522] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .read = 1<<RDI, .implicit_access = MEMORY_WRITE, }, // maskmovdqu vmaskmovdqu
    [523] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vectors_read = 1, .access = MEMORY_READ, .access_size = 16, }, // blendvpd blendvps pblendvb sha256rnds2
    [524] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vectors_read = 1, }, // blendvpd blendvps pblendvb
    [525] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, }, // ptest vptest vtestpd vtestps
    [526] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, }, // ptest vptest vtestpd vtestps
    [527] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, }, // pmovsxbq pmovzxbq vpbroadcastw vpmovsxbq vpmovzxbq
    [528] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vectors_read = 1, }, // sha256rnds2
    [529] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .access = MEMORY_READ, .access_size = 8, }, // crc32
    [530] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, .access = MEMORY_READ, .access_size = 4, }, // adcx
    [531] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, .access = MEMORY_READ, .access_size = 8, }, // adcx
    [532] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_CARRY, .flags_written = FLAG_CARRY, }, // adcx
    [533] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // adox
    [534] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // adox
    [535] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_READ|USE_WRITE, .rm = USE_READ, .flags_read = FLAG_OVERFLOW, .flags_written = FLAG_OVERFLOW, }, // adox
    [536] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, }, // aeskeygenassist roundpd roundps roundsd roundss vaeskeygenassist vroundpd vroundps
    [537] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // roundss
    [538] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // roundsd
    [539] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 1, .immediate_size = 1, }, // pextrb vpextrb
    [540] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, .immediate_size = 1, }, // extractps pextrb pextrd pextrq pextrw vextractps vpextrb vpextrd and 2 more
    [541] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 2, .immediate_size = 1, }, // pextrw vpextrw
    [542] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .immediate_size = 1, }, // extractps pextrd vextractps vpextrd
    [543] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .immediate_size = 1, }, // pextrq vcvtps2ph vpextrq
    [544] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, }, // pinsrb
    [545] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpestrm vpcmpestrm
    [546] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpestrm vpcmpestrm
    [547] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpestri vpcmpestri
    [548] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .read = 1<<RAX|1<<RDX, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpestri vpcmpestri
    [549] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpistrm vpcmpistrm
    [550] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .vectors_written = 1, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpistrm vpcmpistrm
    [551] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // pcmpistri vpcmpistri
    [552] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .written = 1<<RCX, .killed = 1<<RCX, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .immediate_size = 1, }, // pcmpistri vpcmpistri
    [553] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, }, // vcvtdq2ps vcvtpd2dq vcvtpd2ps vcvtps2dq vcvttpd2dq vcvttps2dq vlddqu vmovapd and 16 more
    [554] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, }, // vandnpd vandnps vandpd vandps vmovhlps vmovlhps vmovsd vmovss and 101 more
    [555] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, }, // vmovapd vmovaps vmovdqa vmovdqu vmovntdq vmovntpd vmovntps vmovupd and 1 more
    [556] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, }, // vmovsd vmovss
    [557] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // vaddsd vcvtsd2ss vcvtsi2sd vcvtsi2ss vdivsd vmaxsd vminsd vmovhpd and 6 more
    [558] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 120 more
    [559] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, }, // vaddpd vaddps vaddsubpd vaddsubps vaesdec vaesdeclast vaesenc vaesenclast and 114 more
    [560] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // vaddss vcvtsi2sd vcvtsi2ss vcvtss2sd vdivss vmaxss vminss vmulss and 4 more
    [561] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, }, // vcvtsi2sd vcvtsi2ss
    [562] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .states = STATE_AVX512, }, // kaddb kaddd kaddq kaddw kandb kandd kandnb kandnd and 19 more
    [563] = { .traits = HAS_MODRM|MAY_FAULT, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw knotb knotd knotq knotw
    [564] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, }, // vaddpd vaddps vaddsd vaddss vaddsubpd vaddsubps vaesdec vaesdeclast and 31 more
    [565] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .immediate_size = 1, }, // vpermilpd vpermilps vpermpd vpermq vpshufd vpshufhw vpshuflw vroundpd and 1 more
    [566] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_WRITE_VECTOR, .immediate_size = 1, }, // vpslld vpslldq vpsllq vpsllw vpsrad vpsraw vpsrld vpsrldq and 2 more
    [567] = { .form = FORM_ZERO_UPPER, }, // vzeroupper
    [568] = { .traits = USES_VECTORS, .vectors_written = 65535, }, // vzeroall
    [569] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .states = STATE_AVX512, }, // kmovw
    [570] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .states = STATE_AVX512, }, // kmovq
    [571] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 1, .states = STATE_AVX512, }, // kmovb
    [572] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, .states = STATE_AVX512, }, // kmovd
    [573] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 2, .states = STATE_AVX512, }, // kmovw
    [574] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 8, .states = STATE_AVX512, }, // kmovq
    [575] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 1, .states = STATE_AVX512, }, // kmovb
    [576] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_WRITE, .access_size = 4, .states = STATE_AVX512, }, // kmovd
    [577] = { .traits = HAS_MODRM|MAY_FAULT, .rm = USE_READ, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw
    [578] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .states = STATE_AVX512, }, // kmovb kmovd kmovq kmovw
    [579] = { .traits = HAS_MODRM|MAY_FAULT, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .states = STATE_AVX512, }, // kortestb kortestd kortestq kortestw ktestb ktestd ktestq ktestw
    [580] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // vblendpd vblendps vcmppd vcmpps vdppd vdpps vgf2p8affineinvqb vgf2p8affineqb and 9 more
    [581] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .immediate_size = 1, }, // vblendpd vblendps vcmppd vcmpps vdpps vgf2p8affineinvqb vgf2p8affineqb vmpsadbw and 8 more
    [582] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vcmppd vcmpps vcmpsd vcmpss vdppd vdpps vgf2p8affineinvqb vgf2p8affineqb and 3 more
    [583] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // vcmpss vinsertps vpinsrd vroundss
    [584] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // vcmpsd vpinsrq vroundsd
    [585] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .immediate_size = 1, }, // vpinsrw
    [586] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vpinsrb vpinsrd vpinsrq vpinsrw
    [587] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vblendpd vblendps vinsertf128 vinserti128 vinsertps vmpsadbw vpalignr vpblendd and 5 more
    [588] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 32, }, // vptest vtestpd vtestps
    [589] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, }, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [590] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, }, // vmaskmovpd vmaskmovps vpmaskmovd vpmaskmovq
    [591] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, }, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 32 more
    [592] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, }, // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 32 more
    [593] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, }, // vfmadd132pd vfmadd132ps vfmadd132sd vfmadd132ss vfmadd213pd vfmadd213ps vfmadd213sd vfmadd213ss and 56 more
    [594] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 1, }, // vpbroadcastb
    [595] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [596] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [597] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, }, // vfmadd132ss vfmadd213ss vfmadd231ss vfmsub132ss vfmsub213ss vfmsub231ss vfnmadd132ss vfnmadd213ss and 4 more
    [598] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, }, // vfmadd132sd vfmadd213sd vfmadd231sd vfmsub132sd vfmsub213sd vfmsub231sd vfnmadd132sd vfnmadd213sd and 4 more
    [599] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // andn bzhi
    [600] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // andn bzhi
    [601] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // andn bzhi
    [602] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 4, }, // blsi blsmsk blsr
    [603] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, .access = MEMORY_READ, .access_size = 8, }, // blsi blsmsk blsr
    [604] = { .traits = HAS_MODRM|TAKES_VVVV, .rm = USE_READ, .vvvv = USE_WRITE|USE_KILL, .flags_written = ALL_FLAGS, .flags_killed = FLAG_CARRY|FLAG_ZERO|FLAG_SIGN|FLAG_OVERFLOW, }, // blsi blsmsk blsr
    [605] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .access = MEMORY_READ, .access_size = 4, }, // pdep pext sarx shlx shrx
    [606] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .access = MEMORY_READ, .access_size = 8, }, // pdep pext sarx shlx shrx
    [607] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, }, // pdep pext sarx shlx shrx
    [608] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, .access = MEMORY_READ, .access_size = 4, }, // mulx
    [609] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, .access = MEMORY_READ, .access_size = 8, }, // mulx
    [610] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_WRITE|USE_KILL, .read = 1<<RDX, }, // mulx
    [611] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 4, }, // bextr
    [612] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, .access = MEMORY_READ, .access_size = 8, }, // bextr
    [613] = { .traits = HAS_MODRM|TAKES_VVVV, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .vvvv = USE_READ, .flags_written = ALL_FLAGS, .flags_killed = FLAG_ZERO, }, // bextr
    [614] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .immediate_size = 1, }, // vcvtps2ph vextractf128 vextracti128
    [615] = { .traits = HAS_MODRM|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .immediate_size = 1, }, // vextractf128 vextracti128
    [616] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .immediate_size = 1, }, // vcvtps2ph
    [617] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, }, // vpinsrb
    [618] = { .traits = HAS_MODRM|MAY_FAULT, .immediate_size = 1, .states = STATE_AVX512, }, // kshiftlb kshiftld kshiftlq kshiftlw kshiftrb kshiftrd kshiftrq kshiftrw
    [619] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .immediate_size = 1, }, // vblendvpd vblendvps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 7 more
    [620] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .immediate_size = 1, }, // vblendvpd vblendvps vfmaddpd vfmaddps vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 7 more
    [621] = { .traits = HAS_MODRM|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vblendvpd vblendvps vpblendvb
    [622] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, }, // vfmaddpd vfmaddps vfmaddsd vfmaddss vfmaddsubpd vfmaddsubps vfmsubaddpd vfmsubaddps and 12 more
    [623] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [624] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS|VECTOR_IN_IMMEDIATE, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [625] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 4, .immediate_size = 1, }, // rorx
    [626] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 8, .immediate_size = 1, }, // rorx
    [627] = { .traits = HAS_MODRM, .reg = USE_WRITE|USE_KILL, .rm = USE_READ, .immediate_size = 1, }, // rorx
    [628] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2 vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 93 more
    [629] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4 vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 85 more
    [630] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq vcvtpd2udq and 68 more
    [631] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .states = STATE_AVX512, }, // vbroadcastf32x2 vbroadcasti32x2 vbroadcastsd vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 and 112 more
    [632] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vbroadcastss vcvtdq2pd vcvtdq2ph vcvtdq2ps vcvtneps2bf16 vcvtph2pd vcvtph2qq vcvtph2uqq and 35 more
    [633] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaddsd vaddsh vaddss vaesdec vaesdeclast and 186 more
    [634] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vbroadcastf32x2 vbroadcasti32x2 vbroadcastsd vcvtdq2pd vcvtpd2dq vcvtpd2ph vcvtpd2ps vcvtpd2qq and 56 more
    [635] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 20 more
    [636] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 14 more
    [637] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8 and 5 more
    [638] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .states = STATE_AVX512, }, // vcompresspd vcompressps vmovapd vmovaps vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 and 27 more
    [639] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vmovd vmovss vpmovdb vpmovqb vpmovqw vpmovsdb vpmovsqb vpmovsqw and 3 more
    [640] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vmovsd vmovsh vmovss
    [641] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vmovhpd vmovhps vmovlpd vmovlps vmovq vmovsd vpmovdb vpmovdw and 16 more
    [642] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vaddpd vaddsd vandnpd vandpd vblendmpd vcvtsd2sh vcvtsd2ss vcvtsi2sd and 56 more
    [643] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 132 more
    [644] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 127 more
    [645] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vaddpd vaddph vaddps vaesdec vaesdeclast vaesenc vaesenclast vandnpd and 127 more
    [646] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vaddps vaddss vandnps vandps vblendmps vcvtne2ps2bf16 vcvtsi2sd vcvtsi2sh and 56 more
    [647] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vcvtsi2sd vcvtsi2sh vcvtsi2ss vcvtusi2sd vcvtusi2sh vcvtusi2ss
    [648] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [649] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, .states = STATE_AVX512, }, // vcvtsd2si vcvtsd2usi vcvtsh2si vcvtsh2usi vcvtss2si vcvtss2usi vcvttsd2si vcvttsd2usi and 4 more
    [650] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [651] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vcomiss vucomiss
    [652] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .states = STATE_AVX512, }, // vcomisd vcomish vcomiss vucomisd vucomish vucomiss
    [653] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vcomisd vucomisd
    [654] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [655] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [656] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [657] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vp2intersectd vp2intersectq vpcmpeqb vpcmpeqd vpcmpeqq vpcmpeqw vpcmpgtb vpcmpgtd and 11 more
    [658] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vp2intersectd vpcmpeqd vpcmpgtd vptestmd vptestnmd
    [659] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .states = STATE_AVX512, }, // vmovd vmovq vmovw vpbroadcastb vpbroadcastd vpbroadcastq vpbroadcastw
    [660] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpshufd vpshufhw vpshuflw and 6 more
    [661] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpermpd vpermq vpshufd and 8 more
    [662] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpermpd vpermq vpshufd and 8 more
    [663] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantps vpermilps vpshufd vreduceps vrndscaleps
    [664] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vgetmantph vgetmantps vpermilpd vpermilps vpermpd vpermq vpshufd and 8 more
    [665] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [666] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [667] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [668] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_WRITE_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprolq vprord vprorq vpslld vpslldq vpsllq vpsllw and 7 more
    [669] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vprold vprord vpslld vpsrad vpsrld
    [670] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vprolq vprorq vpsllq vpsraq vpsrlq
    [671] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, .states = STATE_AVX512, }, // vmovd vmovq vmovw
    [672] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [673] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [674] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vpcmpb vpcmpd vpcmpq vpcmpub vpcmpud and 3 more
    [675] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vcmpps vcmpss vpcmpd vpcmpud
    [676] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpph vcmpps vcmpsd vcmpsh vcmpss vpcmpb vpcmpd and 6 more
    [677] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vcmppd vcmpsd vpcmpq vpcmpuq
    [678] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantsh vpinsrw vreducesh vrndscalesh
    [679] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vpinsrb vpinsrd vpinsrq vpinsrw
    [680] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE|USE_KILL, .rm = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrw
    [681] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vinsertf32x4 vinsertf64x2 vinserti32x4 and 13 more
    [682] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vinsertf32x8 vinsertf64x4 vinserti32x8 and 17 more
    [683] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgf2p8affineinvqb vgf2p8affineqb vpalignr vpclmulqdq vpshldd and 13 more
    [684] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // valignd vgetmantss vinsertps vpinsrd vpshldd vpshrdd vrangeps vrangess and 5 more
    [685] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // valignd valignq vdbpsadbw vgetmantsd vgetmantsh vgetmantss vgf2p8affineinvqb vgf2p8affineqb and 33 more
    [686] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // valignq vgetmantsd vgf2p8affineinvqb vgf2p8affineqb vpinsrq vpshldq vpshrdq vrangepd and 6 more
    [687] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vmovsh vmovw vpmovqb vpmovsqb vpmovusqb
    [688] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcvtph2dq vcvtph2pd vcvtph2psx vcvtph2qq vcvtph2udq vcvtph2uqq vcvtph2uw vcvtph2w and 17 more
    [689] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vp2intersectq vpcmpeqq vpcmpgtq vptestmq vptestnmq
    [690] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .states = STATE_AVX512, }, // vpbroadcastmb2q vpbroadcastmw2d vpmovm2b vpmovm2d vpmovm2q vpmovm2w
    [691] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_READ_VECTOR, .states = STATE_AVX512, }, // vpmovb2m vpmovd2m vpmovq2m vpmovw2m
    [692] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .states = STATE_AVX512, }, // v4fmaddps v4fmaddss v4fnmaddps v4fnmaddss vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph and 79 more
    [693] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph vfmadd132ps vfmadd213pd vfmadd213ph vfmadd213ps and 73 more
    [694] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfmadd132pd vfmadd132ph vfmadd132ps vfmadd213pd vfmadd213ph vfmadd213ps and 73 more
    [695] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132ps vfmadd132ss vfmadd213ps vfmadd213ss vfmadd231ps and 37 more
    [696] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .states = STATE_AVX512, }, // vdpbf16ps vfcmaddcph vfcmaddcsh vfmadd132pd vfmadd132ph vfmadd132ps vfmadd132sd vfmadd132sh and 111 more
    [697] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .states = STATE_AVX512, }, // vpexpandb
    [698] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .states = STATE_AVX512, }, // vpexpandb
    [699] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .states = STATE_AVX512, }, // vpexpandb
    [700] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [701] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [702] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 1, .states = STATE_AVX512, }, // vpexpandw
    [703] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .states = STATE_AVX512, }, // vpcompressb
    [704] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .states = STATE_AVX512, }, // vpcompressb
    [705] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .states = STATE_AVX512, }, // vpcompressb
    [706] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [707] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [708] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 1, .states = STATE_AVX512, }, // vpcompressw
    [709] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vfmadd132pd vfmadd132sd vfmadd213pd vfmadd213sd vfmadd231pd vfmadd231sd vfmaddsub132pd vfmaddsub213pd and 30 more
    [710] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 1, .states = STATE_AVX512, }, // vpbroadcastb
    [711] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [712] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [713] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 2, .states = STATE_AVX512, }, // vexpandps vpexpandd
    [714] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [715] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [716] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 3, .states = STATE_AVX512, }, // vexpandpd vpexpandq
    [717] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [718] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [719] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 2, .states = STATE_AVX512, }, // vcompressps vpcompressd
    [720] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [721] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [722] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 64, .displacement_shift = 3, .states = STATE_AVX512, }, // vcompresspd vpcompressq
    [723] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vgatherdps vgatherqps vpgatherdd vpgatherqd
    [724] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vgatherdpd vgatherqpd vpgatherdq vpgatherqq
    [725] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .displacement_shift = 2, .states = STATE_AVX512, }, // vpscatterdd vpscatterqd vscatterdps vscatterqps
    [726] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .displacement_shift = 3, .states = STATE_AVX512, }, // vpscatterdq vpscatterqq vscatterdpd vscatterqpd
    [727] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .displacement_shift = 2, .states = STATE_AVX512, }, // vgatherpf0dps vgatherpf0qps vgatherpf1dps vgatherpf1qps vscatterpf0dps vscatterpf0qps vscatterpf1dps vscatterpf1qps
    [728] = { .traits = HAS_MODRM|MAY_FAULT|VECTOR_INDEX|USES_VECTORS, .displacement_shift = 3, .states = STATE_AVX512, }, // vgatherpf0dpd vgatherpf0qpd vgatherpf1dpd vgatherpf1qpd vscatterpf0dpd vscatterpf0qpd vscatterpf1dpd vscatterpf1qpd
    [729] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantpd vpermilpd vpermpd vpermq vreducepd vrndscalepd
    [730] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_WRITE_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vgetmantph vreduceph vrndscaleph
    [731] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrb
    [732] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE|USE_KILL, .immediate_size = 1, .states = STATE_AVX512, }, // vextractps vpextrb vpextrd vpextrq vpextrw
    [733] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpextrw
    [734] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vextractps vpextrd
    [735] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vpextrq
    [736] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [737] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .rm = USE_WRITE_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x4 vextractf32x8 vextractf64x2 vextractf64x4 vextracti32x4 vextracti32x8 vextracti64x2 and 1 more
    [738] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .access = MEMORY_WRITE, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vcvtps2ph vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [739] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vpinsrb
    [740] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [741] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [742] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vpternlogd vpternlogq
    [743] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmps vfixupimmss vpternlogd
    [744] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmsd vpternlogq
    [745] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .rm = USE_READ_VECTOR, .vvvv = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vfixupimmpd vfixupimmps vfixupimmsd vfixupimmss vpternlogd vpternlogq
    [746] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 16, .displacement_shift = 4, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps
    [747] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 32, .displacement_shift = 5, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps
    [748] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 64, .displacement_shift = 6, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps
    [749] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclassph vfpclasssh
    [750] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .rm = USE_READ_VECTOR, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclassph vfpclassps vfpclasssd vfpclasssh vfpclassss
    [751] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 4, .displacement_shift = 2, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclassps vfpclassss
    [752] = { .traits = HAS_MODRM|MAY_FAULT, .access = MEMORY_READ, .access_size = 8, .displacement_shift = 3, .immediate_size = 1, .states = STATE_AVX512, }, // vfpclasspd vfpclasssd
    [753] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .immediate_size = 1, .states = STATE_AVX512, }, // vcmpph vcmpsh
    [754] = { .traits = HAS_MODRM|MAY_FAULT, .reg = USE_WRITE|USE_KILL, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [755] = { .traits = HAS_MODRM|MAY_FAULT|USES_VECTORS, .reg = USE_READ_VECTOR, .flags_written = ALL_FLAGS, .flags_killed = ALL_FLAGS, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vcomish vucomish
    [756] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vaddph vaddsh vcvtsh2sd vcvtsh2ss vdivph vdivsh vgetexpsh vmaxph and 12 more
    [757] = { .traits = HAS_MODRM|MAY_FAULT|TAKES_VVVV|USES_VECTORS, .reg = USE_READ_VECTOR|USE_WRITE_VECTOR, .vvvv = USE_READ_VECTOR, .access = MEMORY_READ, .access_size = 2, .displacement_shift = 1, .states = STATE_AVX512, }, // vfmadd132ph vfmadd132sh vfmadd213ph vfmadd213sh vfmadd231ph vfmadd231sh vfmaddsub132ph vfmaddsub213ph and 22 more
};
