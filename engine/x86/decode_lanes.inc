// Do not edit: scripts/make-decode-table writes this from what Zydis knows.
// decode_table.h explains the format.

static const Choice first_choices[MAP_COUNT][256] = {
    [MAP_0F][0x10] = LIST(BY_PREFIX, 8), // movsd movss movupd movups
    [MAP_0F][0x11] = LIST(BY_PREFIX, 20), // movsd movss movupd movups
    [MAP_0F][0x12] = LIST(BY_PREFIX, 30), // movddup movhlps movlpd movlps movsldup
    [MAP_0F][0x13] = LIST(BY_SIZE, 34), // movlpd movlps
    [MAP_0F][0x14] = LIST(BY_SIZE, 38), // unpcklpd unpcklps
    [MAP_0F][0x15] = LIST(BY_SIZE, 42), // unpckhpd unpckhps
    [MAP_0F][0x16] = LIST(BY_PREFIX, 52), // movhpd movhps movlhps movshdup
    [MAP_0F][0x17] = LIST(BY_SIZE, 56), // movhpd movhps
    [MAP_0F][0x28] = LIST(BY_SIZE, 0), // movapd movaps
    [MAP_0F][0x29] = LIST(BY_SIZE, 12), // movapd movaps
    [MAP_0F][0x2a] = LIST(BY_PREFIX, 80), // cvtsi2sd cvtsi2ss
    [MAP_0F][0x2b] = LIST(BY_PREFIX, 84), // movntpd movntps movntsd movntss
    [MAP_0F][0x2c] = LIST(BY_PREFIX, 96), // cvttsd2si cvttss2si
    [MAP_0F][0x2d] = LIST(BY_PREFIX, 96), // cvtsd2si cvtss2si
    [MAP_0F][0x2e] = LIST(BY_SIZE, 100), // ucomisd ucomiss
    [MAP_0F][0x2f] = LIST(BY_SIZE, 100), // comisd comiss
    [MAP_0F][0x50] = LIST(BY_SIZE, 104), // movmskpd movmskps
    [MAP_0F][0x51] = LIST(BY_PREFIX, 112), // sqrtpd sqrtps sqrtsd sqrtss
    [MAP_0F][0x52] = LIST(BY_PREFIX, 116), // rsqrtps rsqrtss
    [MAP_0F][0x53] = LIST(BY_PREFIX, 116), // rcpps rcpss
    [MAP_0F][0x54] = LIST(BY_SIZE, 120), // andpd andps
    [MAP_0F][0x55] = LIST(BY_SIZE, 124), // andnpd andnps
    [MAP_0F][0x56] = LIST(BY_SIZE, 128), // orpd orps
    [MAP_0F][0x57] = LIST(BY_SIZE, 132), // xorpd xorps
    [MAP_0F][0x58] = LIST(BY_PREFIX, 140), // addpd addps addsd addss
    [MAP_0F][0x59] = LIST(BY_PREFIX, 140), // mulpd mulps mulsd mulss
    [MAP_0F][0x5a] = LIST(BY_PREFIX, 148), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [MAP_0F][0x5b] = ROW(67), // cvtdq2ps cvtps2dq cvttps2dq
    [MAP_0F][0x5c] = LIST(BY_PREFIX, 140), // subpd subps subsd subss
    [MAP_0F][0x5d] = LIST(BY_PREFIX, 140), // minpd minps minsd minss
    [MAP_0F][0x5e] = LIST(BY_PREFIX, 140), // divpd divps divsd divss
    [MAP_0F][0x5f] = LIST(BY_PREFIX, 140), // maxpd maxps maxsd maxss
    [MAP_0F][0x60] = LIST(BY_SIZE, 152), // punpcklbw
    [MAP_0F][0x61] = LIST(BY_SIZE, 156), // punpcklwd
    [MAP_0F][0x62] = LIST(BY_SIZE, 160), // punpckldq
    [MAP_0F][0x63] = LIST(BY_SIZE, 164), // packsswb
    [MAP_0F][0x64] = LIST(BY_SIZE, 168), // pcmpgtb
    [MAP_0F][0x65] = LIST(BY_SIZE, 172), // pcmpgtw
    [MAP_0F][0x66] = LIST(BY_SIZE, 176), // pcmpgtd
    [MAP_0F][0x67] = LIST(BY_SIZE, 164), // packuswb
    [MAP_0F][0x68] = LIST(BY_SIZE, 180), // punpckhbw
    [MAP_0F][0x69] = LIST(BY_SIZE, 184), // punpckhwd
    [MAP_0F][0x6a] = LIST(BY_SIZE, 188), // punpckhdq
    [MAP_0F][0x6b] = LIST(BY_SIZE, 192), // packssdw
    [MAP_0F][0x6c] = ROW(21), // punpcklqdq
    [MAP_0F][0x6d] = ROW(23), // punpckhqdq
    [MAP_0F][0x6e] = LIST(BY_MODE, 204), // movd movq
    [MAP_0F][0x6f] = LIST(BY_PREFIX, 210), // movdqa movdqu
    [MAP_0F][0x70] = LIST(BY_PREFIX, 218), // pshufd pshufhw pshuflw
    [MAP_0F][0x71] = LIST(BY_REG, 234), // psllw psraw psrlw
    [MAP_0F][0x72] = LIST(BY_REG, 254), // pslld psrad psrld
    [MAP_0F][0x73] = LIST(BY_REG, 270), // pslldq psllq psrldq psrlq
    [MAP_0F][0x74] = LIST(BY_SIZE, 278), // pcmpeqb
    [MAP_0F][0x75] = LIST(BY_SIZE, 282), // pcmpeqw
    [MAP_0F][0x76] = LIST(BY_SIZE, 286), // pcmpeqd
    [MAP_0F][0x78] = LIST(BY_PREFIX, 290), // extrq insertq
    [MAP_0F][0x79] = LIST(BY_PREFIX, 294), // extrq insertq
    [MAP_0F][0x7e] = LIST(BY_PREFIX, 308), // movd movq
    [MAP_0F][0x7f] = LIST(BY_PREFIX, 316), // movdqa movdqu
    [MAP_0F][0xc2] = LIST(BY_PREFIX, 324), // cmppd cmpps cmpsd cmpss
    [MAP_0F][0xc4] = LIST(BY_MODE, 336), // pinsrw
    [MAP_0F][0xc5] = LIST(BY_SIZE, 338), // pextrw
    [MAP_0F][0xc6] = LIST(BY_SIZE, 342), // shufpd shufps
    [MAP_0F][0xd1] = LIST(BY_SIZE, 346), // psrlw
    [MAP_0F][0xd2] = LIST(BY_SIZE, 350), // psrld
    [MAP_0F][0xd3] = LIST(BY_SIZE, 354), // psrlq
    [MAP_0F][0xd4] = LIST(BY_SIZE, 358), // paddq
    [MAP_0F][0xd5] = LIST(BY_SIZE, 362), // pmullw
    [MAP_0F][0xd6] = LIST(BY_PREFIX, 366), // movq
    [MAP_0F][0xd7] = LIST(BY_SIZE, 370), // pmovmskb
    [MAP_0F][0xd8] = LIST(BY_SIZE, 374), // psubusb
    [MAP_0F][0xd9] = LIST(BY_SIZE, 362), // psubusw
    [MAP_0F][0xda] = LIST(BY_SIZE, 378), // pminub
    [MAP_0F][0xdb] = LIST(BY_SIZE, 382), // pand
    [MAP_0F][0xdc] = LIST(BY_SIZE, 374), // paddusb
    [MAP_0F][0xdd] = LIST(BY_SIZE, 362), // paddusw
    [MAP_0F][0xde] = LIST(BY_SIZE, 386), // pmaxub
    [MAP_0F][0xdf] = LIST(BY_SIZE, 390), // pandn
    [MAP_0F][0xe0] = LIST(BY_SIZE, 374), // pavgb
    [MAP_0F][0xe1] = LIST(BY_SIZE, 394), // psraw
    [MAP_0F][0xe2] = LIST(BY_SIZE, 398), // psrad
    [MAP_0F][0xe3] = LIST(BY_SIZE, 362), // pavgw
    [MAP_0F][0xe4] = LIST(BY_SIZE, 362), // pmulhuw
    [MAP_0F][0xe5] = LIST(BY_SIZE, 362), // pmulhw
    [MAP_0F][0xe6] = LIST(BY_PREFIX, 402), // cvtdq2pd cvtpd2dq cvttpd2dq
    [MAP_0F][0xe7] = LIST(BY_SIZE, 312), // movntdq
    [MAP_0F][0xe8] = LIST(BY_SIZE, 374), // psubsb
    [MAP_0F][0xe9] = LIST(BY_SIZE, 362), // psubsw
    [MAP_0F][0xea] = LIST(BY_SIZE, 406), // pminsw
    [MAP_0F][0xeb] = LIST(BY_SIZE, 410), // por
    [MAP_0F][0xec] = LIST(BY_SIZE, 374), // paddsb
    [MAP_0F][0xed] = LIST(BY_SIZE, 362), // paddsw
    [MAP_0F][0xee] = LIST(BY_SIZE, 414), // pmaxsw
    [MAP_0F][0xef] = LIST(BY_SIZE, 418), // pxor
    [MAP_0F][0xf0] = ROW(1), // lddqu
    [MAP_0F][0xf1] = LIST(BY_SIZE, 422), // psllw
    [MAP_0F][0xf2] = LIST(BY_SIZE, 426), // pslld
    [MAP_0F][0xf3] = LIST(BY_SIZE, 430), // psllq
    [MAP_0F][0xf4] = LIST(BY_SIZE, 434), // pmuludq
    [MAP_0F][0xf5] = LIST(BY_SIZE, 438), // pmaddwd
    [MAP_0F][0xf6] = LIST(BY_SIZE, 442), // psadbw
    [MAP_0F][0xf8] = LIST(BY_SIZE, 374), // psubb
    [MAP_0F][0xf9] = LIST(BY_SIZE, 362), // psubw
    [MAP_0F][0xfa] = LIST(BY_SIZE, 446), // psubd
    [MAP_0F][0xfb] = LIST(BY_SIZE, 358), // psubq
    [MAP_0F][0xfc] = LIST(BY_SIZE, 374), // paddb
    [MAP_0F][0xfd] = LIST(BY_SIZE, 362), // paddw
    [MAP_0F][0xfe] = LIST(BY_SIZE, 446), // paddd
    [MAP_0F38][0x00] = LIST(BY_SIZE, 450), // pshufb
    [MAP_0F38][0x04] = LIST(BY_SIZE, 454), // pmaddubsw
    [MAP_0F38][0x0b] = LIST(BY_SIZE, 458), // pmulhrsw
    [MAP_0F38][0x1c] = LIST(BY_SIZE, 462), // pabsb
    [MAP_0F38][0x1d] = LIST(BY_SIZE, 466), // pabsw
    [MAP_0F38][0x1e] = LIST(BY_SIZE, 470), // pabsd
    [MAP_0F38][0x20] = ROW(133), // pmovsxbw
    [MAP_0F38][0x21] = ROW(134), // pmovsxbd
    [MAP_0F38][0x22] = ROW(135), // pmovsxbq
    [MAP_0F38][0x23] = ROW(136), // pmovsxwd
    [MAP_0F38][0x24] = ROW(137), // pmovsxwq
    [MAP_0F38][0x25] = ROW(138), // pmovsxdq
    [MAP_0F38][0x28] = ROW(125), // pmuldq
    [MAP_0F38][0x29] = ROW(139), // pcmpeqq
    [MAP_0F38][0x2a] = ROW(1), // movntdqa
    [MAP_0F38][0x2b] = ROW(76), // packusdw
    [MAP_0F38][0x30] = ROW(140), // pmovzxbw
    [MAP_0F38][0x31] = ROW(141), // pmovzxbd
    [MAP_0F38][0x32] = ROW(142), // pmovzxbq
    [MAP_0F38][0x33] = ROW(143), // pmovzxwd
    [MAP_0F38][0x34] = ROW(144), // pmovzxwq
    [MAP_0F38][0x35] = ROW(145), // pmovzxdq
    [MAP_0F38][0x37] = ROW(146), // pcmpgtq
    [MAP_0F38][0x38] = ROW(147), // pminsb
    [MAP_0F38][0x39] = ROW(148), // pminsd
    [MAP_0F38][0x3a] = ROW(149), // pminuw
    [MAP_0F38][0x3b] = ROW(150), // pminud
    [MAP_0F38][0x3c] = ROW(151), // pmaxsb
    [MAP_0F38][0x3d] = ROW(152), // pmaxsd
    [MAP_0F38][0x3e] = ROW(153), // pmaxuw
    [MAP_0F38][0x3f] = ROW(154), // pmaxud
    [MAP_0F38][0x40] = ROW(61), // pmulld
    [MAP_0F38][0xc8] = ROW(155), // sha1nexte
    [MAP_0F38][0xc9] = ROW(156), // sha1msg1
    [MAP_0F38][0xca] = ROW(157), // sha1msg2
    [MAP_0F38][0xcb] = ROW(158), // sha256rnds2
    [MAP_0F38][0xcc] = ROW(159), // sha256msg1
    [MAP_0F38][0xcd] = ROW(160), // sha256msg2
    [MAP_0F38][0xcf] = ROW(161), // gf2p8mulb
    [MAP_0F38][0xdc] = ROW(162), // aesenc
    [MAP_0F38][0xdd] = ROW(162), // aesenclast
    [MAP_0F38][0xde] = ROW(162), // aesdec
    [MAP_0F38][0xdf] = ROW(162), // aesdeclast
    [MAP_0F3A][0x08] = ROW(163), // roundps
    [MAP_0F3A][0x09] = ROW(164), // roundpd
    [MAP_0F3A][0x0a] = ROW(165), // roundss
    [MAP_0F3A][0x0b] = ROW(166), // roundsd
    [MAP_0F3A][0x0f] = LIST(BY_SIZE, 474), // palignr
    [MAP_0F3A][0x14] = LIST(BY_MODE, 478), // pextrb
    [MAP_0F3A][0x15] = LIST(BY_MODE, 480), // pextrw
    [MAP_0F3A][0x16] = LIST(BY_MODE, 490), // pextrd pextrq
    [MAP_0F3A][0x17] = LIST(BY_MODE, 492), // extractps
    [MAP_0F3A][0x20] = LIST(BY_MODE, 494), // pinsrb
    [MAP_0F3A][0x21] = ROW(178), // insertps
    [MAP_0F3A][0x22] = LIST(BY_MODE, 504), // pinsrd pinsrq
    [MAP_0F3A][0x44] = ROW(183), // pclmulqdq
    [MAP_0F3A][0xcc] = ROW(184), // sha1rnds4
    [MAP_0F3A][0xce] = ROW(185), // gf2p8affineqb
    [MAP_0F3A][0xcf] = ROW(185), // gf2p8affineinvqb
    [MAP_VEX_0F][0x10] = LIST(BY_PREFIX, 510), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x11] = LIST(BY_PREFIX, 518), // vmovsd vmovss vmovupd vmovups
    [MAP_VEX_0F][0x12] = LIST(BY_PREFIX, 524), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_VEX_0F][0x13] = LIST(BY_PREFIX, 528), // vmovlpd vmovlps
    [MAP_VEX_0F][0x14] = LIST(BY_PREFIX, 532), // vunpcklpd vunpcklps
    [MAP_VEX_0F][0x15] = LIST(BY_PREFIX, 536), // vunpckhpd vunpckhps
    [MAP_VEX_0F][0x16] = LIST(BY_PREFIX, 540), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_VEX_0F][0x17] = LIST(BY_PREFIX, 544), // vmovhpd vmovhps
    [MAP_VEX_0F][0x28] = LIST(BY_PREFIX, 548), // vmovapd vmovaps
    [MAP_VEX_0F][0x29] = LIST(BY_PREFIX, 552), // vmovapd vmovaps
    [MAP_VEX_0F][0x2a] = LIST(BY_PREFIX, 568), // vcvtsi2sd vcvtsi2ss
    [MAP_VEX_0F][0x2b] = LIST(BY_PREFIX, 552), // vmovntpd vmovntps
    [MAP_VEX_0F][0x2c] = LIST(BY_PREFIX, 576), // vcvttsd2si vcvttss2si
    [MAP_VEX_0F][0x2d] = LIST(BY_PREFIX, 576), // vcvtsd2si vcvtss2si
    [MAP_VEX_0F][0x2e] = LIST(BY_PREFIX, 580), // vucomisd vucomiss
    [MAP_VEX_0F][0x2f] = LIST(BY_PREFIX, 580), // vcomisd vcomiss
    [MAP_VEX_0F][0x41] = LIST(BY_PREFIX, 588), // kandb kandd kandq kandw
    [MAP_VEX_0F][0x42] = LIST(BY_PREFIX, 596), // kandnb kandnd kandnq kandnw
    [MAP_VEX_0F][0x44] = LIST(BY_PREFIX, 604), // knotb knotd knotq knotw
    [MAP_VEX_0F][0x45] = LIST(BY_PREFIX, 612), // korb kord korq korw
    [MAP_VEX_0F][0x46] = LIST(BY_PREFIX, 620), // kxnorb kxnord kxnorq kxnorw
    [MAP_VEX_0F][0x47] = LIST(BY_PREFIX, 628), // kxorb kxord kxorq kxorw
    [MAP_VEX_0F][0x4a] = LIST(BY_PREFIX, 636), // kaddb kaddd kaddq kaddw
    [MAP_VEX_0F][0x4b] = LIST(BY_PREFIX, 642), // kunpckbw kunpckdq kunpckwd
    [MAP_VEX_0F][0x50] = LIST(BY_PREFIX, 646), // vmovmskpd vmovmskps
    [MAP_VEX_0F][0x51] = LIST(BY_PREFIX, 650), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_VEX_0F][0x52] = LIST(BY_PREFIX, 654), // vrsqrtps vrsqrtss
    [MAP_VEX_0F][0x53] = LIST(BY_PREFIX, 654), // vrcpps vrcpss
    [MAP_VEX_0F][0x54] = LIST(BY_PREFIX, 658), // vandpd vandps
    [MAP_VEX_0F][0x55] = LIST(BY_PREFIX, 662), // vandnpd vandnps
    [MAP_VEX_0F][0x56] = LIST(BY_PREFIX, 666), // vorpd vorps
    [MAP_VEX_0F][0x57] = LIST(BY_PREFIX, 670), // vxorpd vxorps
    [MAP_VEX_0F][0x58] = LIST(BY_PREFIX, 674), // vaddpd vaddps vaddsd vaddss
    [MAP_VEX_0F][0x59] = LIST(BY_PREFIX, 674), // vmulpd vmulps vmulsd vmulss
    [MAP_VEX_0F][0x5a] = LIST(BY_PREFIX, 678), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_VEX_0F][0x5b] = ROW(67), // vcvtdq2ps vcvtps2dq vcvttps2dq
    [MAP_VEX_0F][0x5c] = LIST(BY_PREFIX, 674), // vsubpd vsubps vsubsd vsubss
    [MAP_VEX_0F][0x5d] = LIST(BY_PREFIX, 674), // vminpd vminps vminsd vminss
    [MAP_VEX_0F][0x5e] = LIST(BY_PREFIX, 674), // vdivpd vdivps vdivsd vdivss
    [MAP_VEX_0F][0x5f] = LIST(BY_PREFIX, 674), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_VEX_0F][0x60] = ROW(253), // vpunpcklbw
    [MAP_VEX_0F][0x61] = ROW(254), // vpunpcklwd
    [MAP_VEX_0F][0x62] = ROW(193), // vpunpckldq
    [MAP_VEX_0F][0x63] = ROW(255), // vpacksswb
    [MAP_VEX_0F][0x64] = ROW(256), // vpcmpgtb
    [MAP_VEX_0F][0x65] = ROW(257), // vpcmpgtw
    [MAP_VEX_0F][0x66] = ROW(258), // vpcmpgtd
    [MAP_VEX_0F][0x67] = ROW(255), // vpackuswb
    [MAP_VEX_0F][0x68] = ROW(259), // vpunpckhbw
    [MAP_VEX_0F][0x69] = ROW(260), // vpunpckhwd
    [MAP_VEX_0F][0x6a] = ROW(195), // vpunpckhdq
    [MAP_VEX_0F][0x6b] = ROW(261), // vpackssdw
    [MAP_VEX_0F][0x6c] = ROW(194), // vpunpcklqdq
    [MAP_VEX_0F][0x6d] = ROW(196), // vpunpckhqdq
    [MAP_VEX_0F][0x6e] = LIST(BY_MODE, 686), // vmovd vmovq
    [MAP_VEX_0F][0x6f] = ROW(1), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x70] = LIST(BY_PREFIX, 688), // vpshufd vpshufhw vpshuflw
    [MAP_VEX_0F][0x71] = LIST(BY_REG, 692), // vpsllw vpsraw vpsrlw
    [MAP_VEX_0F][0x72] = LIST(BY_REG, 700), // vpslld vpsrad vpsrld
    [MAP_VEX_0F][0x73] = LIST(BY_REG, 708), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_VEX_0F][0x74] = ROW(272), // vpcmpeqb
    [MAP_VEX_0F][0x75] = ROW(273), // vpcmpeqw
    [MAP_VEX_0F][0x76] = ROW(274), // vpcmpeqd
    [MAP_VEX_0F][0x7e] = LIST(BY_PREFIX, 722), // vmovd vmovq
    [MAP_VEX_0F][0x7f] = ROW(7), // vmovdqa vmovdqu
    [MAP_VEX_0F][0x90] = LIST(BY_PREFIX, 738), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x91] = LIST(BY_PREFIX, 746), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x92] = LIST(BY_PREFIX, 752), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x93] = LIST(BY_PREFIX, 758), // kmovb kmovd kmovq kmovw
    [MAP_VEX_0F][0x98] = LIST(BY_PREFIX, 766), // kortestb kortestd kortestq kortestw
    [MAP_VEX_0F][0x99] = LIST(BY_PREFIX, 774), // ktestb ktestd ktestq ktestw
    [MAP_VEX_0F][0xc2] = LIST(BY_PREFIX, 778), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_VEX_0F][0xc4] = LIST(BY_MODE, 782), // vpinsrw
    [MAP_VEX_0F][0xc5] = ROW(107), // vpextrw
    [MAP_VEX_0F][0xc6] = LIST(BY_PREFIX, 784), // vshufpd vshufps
    [MAP_VEX_0F][0xd1] = ROW(311), // vpsrlw
    [MAP_VEX_0F][0xd2] = ROW(312), // vpsrld
    [MAP_VEX_0F][0xd3] = ROW(313), // vpsrlq
    [MAP_VEX_0F][0xd4] = ROW(250), // vpaddq
    [MAP_VEX_0F][0xd5] = ROW(314), // vpmullw
    [MAP_VEX_0F][0xd6] = ROW(11), // vmovq
    [MAP_VEX_0F][0xd7] = ROW(114), // vpmovmskb
    [MAP_VEX_0F][0xd8] = ROW(315), // vpsubusb
    [MAP_VEX_0F][0xd9] = ROW(314), // vpsubusw
    [MAP_VEX_0F][0xda] = ROW(316), // vpminub
    [MAP_VEX_0F][0xdb] = ROW(242), // vpand
    [MAP_VEX_0F][0xdc] = ROW(315), // vpaddusb
    [MAP_VEX_0F][0xdd] = ROW(314), // vpaddusw
    [MAP_VEX_0F][0xde] = ROW(317), // vpmaxub
    [MAP_VEX_0F][0xdf] = ROW(244), // vpandn
    [MAP_VEX_0F][0xe0] = ROW(315), // vpavgb
    [MAP_VEX_0F][0xe1] = ROW(318), // vpsraw
    [MAP_VEX_0F][0xe2] = ROW(319), // vpsrad
    [MAP_VEX_0F][0xe3] = ROW(314), // vpavgw
    [MAP_VEX_0F][0xe4] = ROW(314), // vpmulhuw
    [MAP_VEX_0F][0xe5] = ROW(314), // vpmulhw
    [MAP_VEX_0F][0xe6] = LIST(BY_PREFIX, 402), // vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [MAP_VEX_0F][0xe7] = ROW(7), // vmovntdq
    [MAP_VEX_0F][0xe8] = ROW(315), // vpsubsb
    [MAP_VEX_0F][0xe9] = ROW(314), // vpsubsw
    [MAP_VEX_0F][0xea] = ROW(320), // vpminsw
    [MAP_VEX_0F][0xeb] = ROW(246), // vpor
    [MAP_VEX_0F][0xec] = ROW(315), // vpaddsb
    [MAP_VEX_0F][0xed] = ROW(314), // vpaddsw
    [MAP_VEX_0F][0xee] = ROW(321), // vpmaxsw
    [MAP_VEX_0F][0xef] = ROW(248), // vpxor
    [MAP_VEX_0F][0xf0] = ROW(1), // vlddqu
    [MAP_VEX_0F][0xf1] = ROW(322), // vpsllw
    [MAP_VEX_0F][0xf2] = ROW(323), // vpslld
    [MAP_VEX_0F][0xf3] = ROW(324), // vpsllq
    [MAP_VEX_0F][0xf4] = ROW(325), // vpmuludq
    [MAP_VEX_0F][0xf5] = ROW(326), // vpmaddwd
    [MAP_VEX_0F][0xf6] = ROW(327), // vpsadbw
    [MAP_VEX_0F][0xf8] = ROW(315), // vpsubb
    [MAP_VEX_0F][0xf9] = ROW(314), // vpsubw
    [MAP_VEX_0F][0xfa] = ROW(249), // vpsubd
    [MAP_VEX_0F][0xfb] = ROW(250), // vpsubq
    [MAP_VEX_0F][0xfc] = ROW(315), // vpaddb
    [MAP_VEX_0F][0xfd] = ROW(314), // vpaddw
    [MAP_VEX_0F][0xfe] = ROW(249), // vpaddd
    [MAP_VEX_0F38][0x00] = ROW(328), // vpshufb
    [MAP_VEX_0F38][0x04] = ROW(329), // vpmaddubsw
    [MAP_VEX_0F38][0x0b] = ROW(330), // vpmulhrsw
    [MAP_VEX_0F38][0x0c] = ROW(331), // vpermilps
    [MAP_VEX_0F38][0x0d] = ROW(332), // vpermilpd
    [MAP_VEX_0F38][0x13] = ROW(333), // vcvtph2ps
    [MAP_VEX_0F38][0x16] = ROW(334), // vpermps
    [MAP_VEX_0F38][0x18] = ROW(335), // vbroadcastss
    [MAP_VEX_0F38][0x19] = ROW(336), // vbroadcastsd
    [MAP_VEX_0F38][0x1a] = ROW(337), // vbroadcastf128
    [MAP_VEX_0F38][0x1c] = ROW(131), // vpabsb
    [MAP_VEX_0F38][0x1d] = ROW(132), // vpabsw
    [MAP_VEX_0F38][0x1e] = ROW(51), // vpabsd
    [MAP_VEX_0F38][0x20] = ROW(133), // vpmovsxbw
    [MAP_VEX_0F38][0x21] = ROW(134), // vpmovsxbd
    [MAP_VEX_0F38][0x22] = ROW(135), // vpmovsxbq
    [MAP_VEX_0F38][0x23] = ROW(136), // vpmovsxwd
    [MAP_VEX_0F38][0x24] = ROW(137), // vpmovsxwq
    [MAP_VEX_0F38][0x25] = ROW(138), // vpmovsxdq
    [MAP_VEX_0F38][0x28] = ROW(325), // vpmuldq
    [MAP_VEX_0F38][0x29] = ROW(338), // vpcmpeqq
    [MAP_VEX_0F38][0x2a] = ROW(1), // vmovntdqa
    [MAP_VEX_0F38][0x2b] = ROW(261), // vpackusdw
    [MAP_VEX_0F38][0x2c] = ROW(339), // vmaskmovps
    [MAP_VEX_0F38][0x2d] = ROW(340), // vmaskmovpd
    [MAP_VEX_0F38][0x2e] = ROW(341), // vmaskmovps
    [MAP_VEX_0F38][0x2f] = ROW(342), // vmaskmovpd
    [MAP_VEX_0F38][0x30] = ROW(140), // vpmovzxbw
    [MAP_VEX_0F38][0x31] = ROW(141), // vpmovzxbd
    [MAP_VEX_0F38][0x32] = ROW(142), // vpmovzxbq
    [MAP_VEX_0F38][0x33] = ROW(143), // vpmovzxwd
    [MAP_VEX_0F38][0x34] = ROW(144), // vpmovzxwq
    [MAP_VEX_0F38][0x35] = ROW(145), // vpmovzxdq
    [MAP_VEX_0F38][0x36] = ROW(334), // vpermd
    [MAP_VEX_0F38][0x37] = ROW(343), // vpcmpgtq
    [MAP_VEX_0F38][0x38] = ROW(344), // vpminsb
    [MAP_VEX_0F38][0x39] = ROW(345), // vpminsd
    [MAP_VEX_0F38][0x3a] = ROW(346), // vpminuw
    [MAP_VEX_0F38][0x3b] = ROW(347), // vpminud
    [MAP_VEX_0F38][0x3c] = ROW(348), // vpmaxsb
    [MAP_VEX_0F38][0x3d] = ROW(349), // vpmaxsd
    [MAP_VEX_0F38][0x3e] = ROW(350), // vpmaxuw
    [MAP_VEX_0F38][0x3f] = ROW(351), // vpmaxud
    [MAP_VEX_0F38][0x40] = ROW(249), // vpmulld
    [MAP_VEX_0F38][0x45] = LIST(BY_WIDTH, 788), // vpsrlvd vpsrlvq
    [MAP_VEX_0F38][0x46] = ROW(354), // vpsravd
    [MAP_VEX_0F38][0x47] = LIST(BY_WIDTH, 790), // vpsllvd vpsllvq
    [MAP_VEX_0F38][0x50] = ROW(357), // vpdpbusd
    [MAP_VEX_0F38][0x51] = ROW(357), // vpdpbusds
    [MAP_VEX_0F38][0x52] = ROW(358), // vpdpwssd
    [MAP_VEX_0F38][0x53] = ROW(358), // vpdpwssds
    [MAP_VEX_0F38][0x58] = ROW(335), // vpbroadcastd
    [MAP_VEX_0F38][0x59] = ROW(336), // vpbroadcastq
    [MAP_VEX_0F38][0x5a] = ROW(337), // vbroadcasti128
    [MAP_VEX_0F38][0x78] = ROW(359), // vpbroadcastb
    [MAP_VEX_0F38][0x79] = ROW(360), // vpbroadcastw
    [MAP_VEX_0F38][0x8c] = LIST(BY_WIDTH, 792), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x8e] = LIST(BY_WIDTH, 794), // vpmaskmovd vpmaskmovq
    [MAP_VEX_0F38][0x90] = LIST(BY_WIDTH, 796), // vpgatherdd vpgatherdq
    [MAP_VEX_0F38][0x91] = LIST(BY_WIDTH, 798), // vpgatherqd vpgatherqq
    [MAP_VEX_0F38][0x92] = LIST(BY_WIDTH, 796), // vgatherdpd vgatherdps
    [MAP_VEX_0F38][0x93] = LIST(BY_WIDTH, 798), // vgatherqpd vgatherqps
    [MAP_VEX_0F38][0x96] = LIST(BY_WIDTH, 800), // vfmaddsub132pd vfmaddsub132ps
    [MAP_VEX_0F38][0x97] = LIST(BY_WIDTH, 800), // vfmsubadd132pd vfmsubadd132ps
    [MAP_VEX_0F38][0x98] = LIST(BY_WIDTH, 800), // vfmadd132pd vfmadd132ps
    [MAP_VEX_0F38][0x99] = LIST(BY_WIDTH, 802), // vfmadd132sd vfmadd132ss
    [MAP_VEX_0F38][0x9a] = LIST(BY_WIDTH, 800), // vfmsub132pd vfmsub132ps
    [MAP_VEX_0F38][0x9b] = LIST(BY_WIDTH, 802), // vfmsub132sd vfmsub132ss
    [MAP_VEX_0F38][0x9c] = LIST(BY_WIDTH, 800), // vfnmadd132pd vfnmadd132ps
    [MAP_VEX_0F38][0x9d] = LIST(BY_WIDTH, 802), // vfnmadd132sd vfnmadd132ss
    [MAP_VEX_0F38][0x9e] = LIST(BY_WIDTH, 800), // vfnmsub132pd vfnmsub132ps
    [MAP_VEX_0F38][0x9f] = LIST(BY_WIDTH, 802), // vfnmsub132sd vfnmsub132ss
    [MAP_VEX_0F38][0xa6] = LIST(BY_WIDTH, 800), // vfmaddsub213pd vfmaddsub213ps
    [MAP_VEX_0F38][0xa7] = LIST(BY_WIDTH, 800), // vfmsubadd213pd vfmsubadd213ps
    [MAP_VEX_0F38][0xa8] = LIST(BY_WIDTH, 800), // vfmadd213pd vfmadd213ps
    [MAP_VEX_0F38][0xa9] = LIST(BY_WIDTH, 802), // vfmadd213sd vfmadd213ss
    [MAP_VEX_0F38][0xaa] = LIST(BY_WIDTH, 800), // vfmsub213pd vfmsub213ps
    [MAP_VEX_0F38][0xab] = LIST(BY_WIDTH, 802), // vfmsub213sd vfmsub213ss
    [MAP_VEX_0F38][0xac] = LIST(BY_WIDTH, 800), // vfnmadd213pd vfnmadd213ps
    [MAP_VEX_0F38][0xad] = LIST(BY_WIDTH, 802), // vfnmadd213sd vfnmadd213ss
    [MAP_VEX_0F38][0xae] = LIST(BY_WIDTH, 800), // vfnmsub213pd vfnmsub213ps
    [MAP_VEX_0F38][0xaf] = LIST(BY_WIDTH, 802), // vfnmsub213sd vfnmsub213ss
    [MAP_VEX_0F38][0xb6] = LIST(BY_WIDTH, 800), // vfmaddsub231pd vfmaddsub231ps
    [MAP_VEX_0F38][0xb7] = LIST(BY_WIDTH, 800), // vfmsubadd231pd vfmsubadd231ps
    [MAP_VEX_0F38][0xb8] = LIST(BY_WIDTH, 800), // vfmadd231pd vfmadd231ps
    [MAP_VEX_0F38][0xb9] = LIST(BY_WIDTH, 802), // vfmadd231sd vfmadd231ss
    [MAP_VEX_0F38][0xba] = LIST(BY_WIDTH, 800), // vfmsub231pd vfmsub231ps
    [MAP_VEX_0F38][0xbb] = LIST(BY_WIDTH, 802), // vfmsub231sd vfmsub231ss
    [MAP_VEX_0F38][0xbc] = LIST(BY_WIDTH, 800), // vfnmadd231pd vfnmadd231ps
    [MAP_VEX_0F38][0xbd] = LIST(BY_WIDTH, 802), // vfnmadd231sd vfnmadd231ss
    [MAP_VEX_0F38][0xbe] = LIST(BY_WIDTH, 800), // vfnmsub231pd vfnmsub231ps
    [MAP_VEX_0F38][0xbf] = LIST(BY_WIDTH, 802), // vfnmsub231sd vfnmsub231ss
    [MAP_VEX_0F38][0xcf] = ROW(369), // vgf2p8mulb
    [MAP_VEX_0F38][0xdc] = LIST(BY_LENGTH, 804), // vaesenc
    [MAP_VEX_0F38][0xdd] = LIST(BY_LENGTH, 804), // vaesenclast
    [MAP_VEX_0F38][0xde] = LIST(BY_LENGTH, 804), // vaesdec
    [MAP_VEX_0F38][0xdf] = LIST(BY_LENGTH, 804), // vaesdeclast
    [MAP_VEX_0F3A][0x00] = ROW(372), // vpermq
    [MAP_VEX_0F3A][0x01] = ROW(372), // vpermpd
    [MAP_VEX_0F3A][0x04] = ROW(79), // vpermilps
    [MAP_VEX_0F3A][0x05] = ROW(373), // vpermilpd
    [MAP_VEX_0F3A][0x08] = ROW(163), // vroundps
    [MAP_VEX_0F3A][0x09] = ROW(164), // vroundpd
    [MAP_VEX_0F3A][0x0a] = ROW(374), // vroundss
    [MAP_VEX_0F3A][0x0b] = ROW(375), // vroundsd
    [MAP_VEX_0F3A][0x0f] = ROW(376), // vpalignr
    [MAP_VEX_0F3A][0x14] = LIST(BY_MODE, 478), // vpextrb
    [MAP_VEX_0F3A][0x15] = LIST(BY_MODE, 480), // vpextrw
    [MAP_VEX_0F3A][0x16] = LIST(BY_MODE, 810), // vpextrd vpextrq
    [MAP_VEX_0F3A][0x17] = LIST(BY_MODE, 492), // vextractps
    [MAP_VEX_0F3A][0x18] = ROW(377), // vinsertf128
    [MAP_VEX_0F3A][0x19] = ROW(378), // vextractf128
    [MAP_VEX_0F3A][0x1d] = ROW(379), // vcvtps2ph
    [MAP_VEX_0F3A][0x20] = LIST(BY_MODE, 812), // vpinsrb
    [MAP_VEX_0F3A][0x21] = ROW(382), // vinsertps
    [MAP_VEX_0F3A][0x22] = LIST(BY_MODE, 818), // vpinsrd vpinsrq
    [MAP_VEX_0F3A][0x30] = LIST(BY_WIDTH, 820), // kshiftrb kshiftrw
    [MAP_VEX_0F3A][0x31] = LIST(BY_WIDTH, 822), // kshiftrd kshiftrq
    [MAP_VEX_0F3A][0x32] = LIST(BY_WIDTH, 824), // kshiftlb kshiftlw
    [MAP_VEX_0F3A][0x33] = LIST(BY_WIDTH, 826), // kshiftld kshiftlq
    [MAP_VEX_0F3A][0x38] = ROW(377), // vinserti128
    [MAP_VEX_0F3A][0x39] = ROW(378), // vextracti128
    [MAP_VEX_0F3A][0x44] = LIST(BY_LENGTH, 828), // vpclmulqdq
    [MAP_VEX_0F3A][0x5c] = LIST(BY_WIDTH, 830), // vfmaddsubps
    [MAP_VEX_0F3A][0x5d] = LIST(BY_WIDTH, 832), // vfmaddsubpd
    [MAP_VEX_0F3A][0x5e] = LIST(BY_WIDTH, 830), // vfmsubaddps
    [MAP_VEX_0F3A][0x5f] = LIST(BY_WIDTH, 832), // vfmsubaddpd
    [MAP_VEX_0F3A][0x68] = LIST(BY_WIDTH, 830), // vfmaddps
    [MAP_VEX_0F3A][0x69] = LIST(BY_WIDTH, 832), // vfmaddpd
    [MAP_VEX_0F3A][0x6a] = LIST(BY_WIDTH, 834), // vfmaddss
    [MAP_VEX_0F3A][0x6b] = LIST(BY_WIDTH, 836), // vfmaddsd
    [MAP_VEX_0F3A][0x6c] = LIST(BY_WIDTH, 830), // vfmsubps
    [MAP_VEX_0F3A][0x6d] = LIST(BY_WIDTH, 832), // vfmsubpd
    [MAP_VEX_0F3A][0x6e] = LIST(BY_WIDTH, 834), // vfmsubss
    [MAP_VEX_0F3A][0x6f] = LIST(BY_WIDTH, 836), // vfmsubsd
    [MAP_VEX_0F3A][0x78] = LIST(BY_WIDTH, 830), // vfnmaddps
    [MAP_VEX_0F3A][0x79] = LIST(BY_WIDTH, 832), // vfnmaddpd
    [MAP_VEX_0F3A][0x7a] = LIST(BY_WIDTH, 834), // vfnmaddss
    [MAP_VEX_0F3A][0x7b] = LIST(BY_WIDTH, 836), // vfnmaddsd
    [MAP_VEX_0F3A][0x7c] = LIST(BY_WIDTH, 830), // vfnmsubps
    [MAP_VEX_0F3A][0x7d] = LIST(BY_WIDTH, 832), // vfnmsubpd
    [MAP_VEX_0F3A][0x7e] = LIST(BY_WIDTH, 834), // vfnmsubss
    [MAP_VEX_0F3A][0x7f] = LIST(BY_WIDTH, 836), // vfnmsubsd
    [MAP_VEX_0F3A][0xce] = ROW(405), // vgf2p8affineqb
    [MAP_VEX_0F3A][0xcf] = ROW(405), // vgf2p8affineinvqb
    [MAP_EVEX_0F][0x10] = LIST(BY_PREFIX, 842), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x11] = LIST(BY_PREFIX, 850), // vmovsd vmovss vmovupd vmovups
    [MAP_EVEX_0F][0x12] = LIST(BY_PREFIX, 856), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [MAP_EVEX_0F][0x13] = LIST(BY_PREFIX, 860), // vmovlpd vmovlps
    [MAP_EVEX_0F][0x14] = LIST(BY_PREFIX, 864), // vunpcklpd vunpcklps
    [MAP_EVEX_0F][0x15] = LIST(BY_PREFIX, 868), // vunpckhpd vunpckhps
    [MAP_EVEX_0F][0x16] = LIST(BY_PREFIX, 872), // vmovhpd vmovhps vmovlhps vmovshdup
    [MAP_EVEX_0F][0x17] = LIST(BY_PREFIX, 876), // vmovhpd vmovhps
    [MAP_EVEX_0F][0x28] = LIST(BY_PREFIX, 880), // vmovapd vmovaps
    [MAP_EVEX_0F][0x29] = LIST(BY_PREFIX, 884), // vmovapd vmovaps
    [MAP_EVEX_0F][0x2a] = LIST(BY_PREFIX, 900), // vcvtsi2sd vcvtsi2ss
    [MAP_EVEX_0F][0x2b] = LIST(BY_PREFIX, 904), // vmovntpd vmovntps
    [MAP_EVEX_0F][0x2c] = LIST(BY_PREFIX, 912), // vcvttsd2si vcvttss2si
    [MAP_EVEX_0F][0x2d] = LIST(BY_PREFIX, 912), // vcvtsd2si vcvtss2si
    [MAP_EVEX_0F][0x2e] = LIST(BY_PREFIX, 916), // vucomisd vucomiss
    [MAP_EVEX_0F][0x2f] = LIST(BY_PREFIX, 916), // vcomisd vcomiss
    [MAP_EVEX_0F][0x51] = LIST(BY_PREFIX, 920), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [MAP_EVEX_0F][0x54] = LIST(BY_PREFIX, 924), // vandpd vandps
    [MAP_EVEX_0F][0x55] = LIST(BY_PREFIX, 928), // vandnpd vandnps
    [MAP_EVEX_0F][0x56] = LIST(BY_PREFIX, 932), // vorpd vorps
    [MAP_EVEX_0F][0x57] = LIST(BY_PREFIX, 936), // vxorpd vxorps
    [MAP_EVEX_0F][0x58] = LIST(BY_PREFIX, 940), // vaddpd vaddps vaddsd vaddss
    [MAP_EVEX_0F][0x59] = LIST(BY_PREFIX, 940), // vmulpd vmulps vmulsd vmulss
    [MAP_EVEX_0F][0x5a] = LIST(BY_PREFIX, 944), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [MAP_EVEX_0F][0x5b] = LIST(BY_PREFIX, 950), // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [MAP_EVEX_0F][0x5c] = LIST(BY_PREFIX, 940), // vsubpd vsubps vsubsd vsubss
    [MAP_EVEX_0F][0x5d] = LIST(BY_PREFIX, 940), // vminpd vminps vminsd vminss
    [MAP_EVEX_0F][0x5e] = LIST(BY_PREFIX, 940), // vdivpd vdivps vdivsd vdivss
    [MAP_EVEX_0F][0x5f] = LIST(BY_PREFIX, 940), // vmaxpd vmaxps vmaxsd vmaxss
    [MAP_EVEX_0F][0x60] = ROW(471), // vpunpcklbw
    [MAP_EVEX_0F][0x61] = ROW(472), // vpunpcklwd
    [MAP_EVEX_0F][0x62] = ROW(425), // vpunpckldq
    [MAP_EVEX_0F][0x63] = ROW(473), // vpacksswb
    [MAP_EVEX_0F][0x64] = ROW(474), // vpcmpgtb
    [MAP_EVEX_0F][0x65] = ROW(475), // vpcmpgtw
    [MAP_EVEX_0F][0x66] = ROW(476), // vpcmpgtd
    [MAP_EVEX_0F][0x67] = ROW(473), // vpackuswb
    [MAP_EVEX_0F][0x68] = ROW(477), // vpunpckhbw
    [MAP_EVEX_0F][0x69] = ROW(478), // vpunpckhwd
    [MAP_EVEX_0F][0x6a] = ROW(427), // vpunpckhdq
    [MAP_EVEX_0F][0x6b] = ROW(479), // vpackssdw
    [MAP_EVEX_0F][0x6c] = ROW(426), // vpunpcklqdq
    [MAP_EVEX_0F][0x6d] = ROW(428), // vpunpckhqdq
    [MAP_EVEX_0F][0x6e] = LIST(BY_MODE, 958), // vmovd vmovq
    [MAP_EVEX_0F][0x6f] = LIST(BY_PREFIX, 964), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0x70] = LIST(BY_PREFIX, 968), // vpshufd vpshufhw vpshuflw
    [MAP_EVEX_0F][0x71] = LIST(BY_REG, 972), // vpsllw vpsraw vpsrlw
    [MAP_EVEX_0F][0x72] = LIST(BY_REG, 986), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [MAP_EVEX_0F][0x73] = LIST(BY_REG, 994), // vpslldq vpsllq vpsrldq vpsrlq
    [MAP_EVEX_0F][0x74] = ROW(504), // vpcmpeqb
    [MAP_EVEX_0F][0x75] = ROW(505), // vpcmpeqw
    [MAP_EVEX_0F][0x76] = ROW(506), // vpcmpeqd
    [MAP_EVEX_0F][0x78] = LIST(BY_PREFIX, 1004), // vcvttpd2udq vcvttpd2uqq vcvttps2udq vcvttps2uqq vcvttsd2usi vcvttss2usi
    [MAP_EVEX_0F][0x79] = LIST(BY_PREFIX, 1004), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi
    [MAP_EVEX_0F][0x7a] = LIST(BY_PREFIX, 1008), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [MAP_EVEX_0F][0x7b] = LIST(BY_PREFIX, 1012), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [MAP_EVEX_0F][0x7e] = LIST(BY_PREFIX, 1022), // vmovd vmovq
    [MAP_EVEX_0F][0x7f] = LIST(BY_PREFIX, 1030), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [MAP_EVEX_0F][0xc2] = LIST(BY_PREFIX, 1034), // vcmppd vcmpps vcmpsd vcmpss
    [MAP_EVEX_0F][0xc4] = LIST(BY_MODE, 1038), // vpinsrw
    [MAP_EVEX_0F][0xc5] = ROW(518), // vpextrw
    [MAP_EVEX_0F][0xc6] = LIST(BY_PREFIX, 1040), // vshufpd vshufps
    [MAP_EVEX_0F][0xd1] = ROW(521), // vpsrlw
    [MAP_EVEX_0F][0xd2] = ROW(522), // vpsrld
    [MAP_EVEX_0F][0xd3] = ROW(523), // vpsrlq
    [MAP_EVEX_0F][0xd4] = ROW(463), // vpaddq
    [MAP_EVEX_0F][0xd5] = ROW(524), // vpmullw
    [MAP_EVEX_0F][0xd6] = ROW(38), // vmovq
    [MAP_EVEX_0F][0xd8] = ROW(525), // vpsubusb
    [MAP_EVEX_0F][0xd9] = ROW(524), // vpsubusw
    [MAP_EVEX_0F][0xda] = ROW(526), // vpminub
    [MAP_EVEX_0F][0xdb] = LIST(BY_WIDTH, 1044), // vpandd vpandq
    [MAP_EVEX_0F][0xdc] = ROW(525), // vpaddusb
    [MAP_EVEX_0F][0xdd] = ROW(524), // vpaddusw
    [MAP_EVEX_0F][0xde] = ROW(527), // vpmaxub
    [MAP_EVEX_0F][0xdf] = LIST(BY_WIDTH, 1046), // vpandnd vpandnq
    [MAP_EVEX_0F][0xe0] = ROW(525), // vpavgb
    [MAP_EVEX_0F][0xe1] = ROW(528), // vpsraw
    [MAP_EVEX_0F][0xe2] = LIST(BY_WIDTH, 1048), // vpsrad vpsraq
    [MAP_EVEX_0F][0xe3] = ROW(524), // vpavgw
    [MAP_EVEX_0F][0xe4] = ROW(524), // vpmulhuw
    [MAP_EVEX_0F][0xe5] = ROW(524), // vpmulhw
    [MAP_EVEX_0F][0xe6] = LIST(BY_PREFIX, 1050), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [MAP_EVEX_0F][0xe7] = ROW(442), // vmovntdq
    [MAP_EVEX_0F][0xe8] = ROW(525), // vpsubsb
    [MAP_EVEX_0F][0xe9] = ROW(524), // vpsubsw
    [MAP_EVEX_0F][0xea] = ROW(531), // vpminsw
    [MAP_EVEX_0F][0xeb] = LIST(BY_WIDTH, 1054), // vpord vporq
    [MAP_EVEX_0F][0xec] = ROW(525), // vpaddsb
    [MAP_EVEX_0F][0xed] = ROW(524), // vpaddsw
    [MAP_EVEX_0F][0xee] = ROW(532), // vpmaxsw
    [MAP_EVEX_0F][0xef] = LIST(BY_WIDTH, 1056), // vpxord vpxorq
    [MAP_EVEX_0F][0xf1] = ROW(533), // vpsllw
    [MAP_EVEX_0F][0xf2] = ROW(534), // vpslld
    [MAP_EVEX_0F][0xf3] = ROW(535), // vpsllq
    [MAP_EVEX_0F][0xf4] = ROW(536), // vpmuludq
    [MAP_EVEX_0F][0xf5] = ROW(537), // vpmaddwd
    [MAP_EVEX_0F][0xf6] = ROW(538), // vpsadbw
    [MAP_EVEX_0F][0xf8] = ROW(525), // vpsubb
    [MAP_EVEX_0F][0xf9] = ROW(524), // vpsubw
    [MAP_EVEX_0F][0xfa] = ROW(462), // vpsubd
    [MAP_EVEX_0F][0xfb] = ROW(463), // vpsubq
    [MAP_EVEX_0F][0xfc] = ROW(525), // vpaddb
    [MAP_EVEX_0F][0xfd] = ROW(524), // vpaddw
    [MAP_EVEX_0F][0xfe] = ROW(462), // vpaddd
    [MAP_EVEX_0F38][0x00] = ROW(539), // vpshufb
    [MAP_EVEX_0F38][0x04] = ROW(540), // vpmaddubsw
    [MAP_EVEX_0F38][0x0b] = ROW(541), // vpmulhrsw
    [MAP_EVEX_0F38][0x0c] = ROW(542), // vpermilps
    [MAP_EVEX_0F38][0x0d] = ROW(543), // vpermilpd
    [MAP_EVEX_0F38][0x10] = LIST(BY_PREFIX, 1060), // vpmovuswb vpsrlvw
    [MAP_EVEX_0F38][0x11] = LIST(BY_PREFIX, 1066), // vpmovusdb vpsravw
    [MAP_EVEX_0F38][0x12] = LIST(BY_PREFIX, 1072), // vpmovusqb vpsllvw
    [MAP_EVEX_0F38][0x13] = LIST(BY_PREFIX, 1078), // vcvtph2ps vpmovusdw
    [MAP_EVEX_0F38][0x14] = LIST(BY_PREFIX, 1086), // vpmovusqw vprorvd vprorvq
    [MAP_EVEX_0F38][0x15] = LIST(BY_PREFIX, 1094), // vpmovusqd vprolvd vprolvq
    [MAP_EVEX_0F38][0x16] = LIST(BY_WIDTH, 1098), // vpermpd vpermps
    [MAP_EVEX_0F38][0x18] = ROW(566), // vbroadcastss
    [MAP_EVEX_0F38][0x19] = LIST(BY_WIDTH, 1100), // vbroadcastf32x2 vbroadcastsd
    [MAP_EVEX_0F38][0x1a] = LIST(BY_WIDTH, 1102), // vbroadcastf32x4 vbroadcastf64x2
    [MAP_EVEX_0F38][0x1b] = LIST(BY_WIDTH, 1104), // vbroadcastf32x8 vbroadcastf64x4
    [MAP_EVEX_0F38][0x1c] = ROW(573), // vpabsb
    [MAP_EVEX_0F38][0x1d] = ROW(574), // vpabsw
    [MAP_EVEX_0F38][0x1e] = ROW(575), // vpabsd
    [MAP_EVEX_0F38][0x1f] = ROW(576), // vpabsq
    [MAP_EVEX_0F38][0x20] = LIST(BY_PREFIX, 1106), // vpmovswb vpmovsxbw
    [MAP_EVEX_0F38][0x21] = LIST(BY_PREFIX, 1110), // vpmovsdb vpmovsxbd
    [MAP_EVEX_0F38][0x22] = LIST(BY_PREFIX, 1114), // vpmovsqb vpmovsxbq
    [MAP_EVEX_0F38][0x23] = LIST(BY_PREFIX, 1118), // vpmovsdw vpmovsxwd
    [MAP_EVEX_0F38][0x24] = LIST(BY_PREFIX, 1122), // vpmovsqw vpmovsxwq
    [MAP_EVEX_0F38][0x25] = LIST(BY_PREFIX, 1126), // vpmovsqd vpmovsxdq
    [MAP_EVEX_0F38][0x26] = LIST(BY_PREFIX, 1134), // vptestmb vptestmw vptestnmb vptestnmw
    [MAP_EVEX_0F38][0x27] = LIST(BY_PREFIX, 1142), // vptestmd vptestmq vptestnmd vptestnmq
    [MAP_EVEX_0F38][0x28] = LIST(BY_PREFIX, 1148), // vpmovm2b vpmovm2w vpmuldq
    [MAP_EVEX_0F38][0x29] = LIST(BY_PREFIX, 1154), // vpcmpeqq vpmovb2m vpmovw2m
    [MAP_EVEX_0F38][0x2a] = LIST(BY_PREFIX, 1158), // vmovntdqa vpbroadcastmb2q
    [MAP_EVEX_0F38][0x2b] = ROW(479), // vpackusdw
    [MAP_EVEX_0F38][0x2c] = LIST(BY_WIDTH, 1162), // vscalefpd vscalefps
    [MAP_EVEX_0F38][0x2d] = LIST(BY_WIDTH, 1164), // vscalefsd vscalefss
    [MAP_EVEX_0F38][0x30] = LIST(BY_PREFIX, 1168), // vpmovwb vpmovzxbw
    [MAP_EVEX_0F38][0x31] = LIST(BY_PREFIX, 1174), // vpmovdb vpmovzxbd
    [MAP_EVEX_0F38][0x32] = LIST(BY_PREFIX, 1180), // vpmovqb vpmovzxbq
    [MAP_EVEX_0F38][0x33] = LIST(BY_PREFIX, 1186), // vpmovdw vpmovzxwd
    [MAP_EVEX_0F38][0x34] = LIST(BY_PREFIX, 1192), // vpmovqw vpmovzxwq
    [MAP_EVEX_0F38][0x35] = LIST(BY_PREFIX, 1198), // vpmovqd vpmovzxdq
    [MAP_EVEX_0F38][0x36] = LIST(BY_WIDTH, 1098), // vpermd vpermq
    [MAP_EVEX_0F38][0x37] = ROW(620), // vpcmpgtq
    [MAP_EVEX_0F38][0x38] = LIST(BY_PREFIX, 1204), // vpminsb vpmovm2d vpmovm2q
    [MAP_EVEX_0F38][0x39] = LIST(BY_PREFIX, 1212), // vpminsd vpminsq vpmovd2m vpmovq2m
    [MAP_EVEX_0F38][0x3a] = LIST(BY_PREFIX, 1216), // vpbroadcastmw2d vpminuw
    [MAP_EVEX_0F38][0x3b] = LIST(BY_WIDTH, 1220), // vpminud vpminuq
    [MAP_EVEX_0F38][0x3c] = ROW(632), // vpmaxsb
    [MAP_EVEX_0F38][0x3d] = LIST(BY_WIDTH, 1222), // vpmaxsd vpmaxsq
    [MAP_EVEX_0F38][0x3e] = ROW(635), // vpmaxuw
    [MAP_EVEX_0F38][0x3f] = LIST(BY_WIDTH, 1224), // vpmaxud vpmaxuq
    [MAP_EVEX_0F38][0x40] = LIST(BY_WIDTH, 1226), // vpmulld vpmullq
    [MAP_EVEX_0F38][0x42] = LIST(BY_WIDTH, 1228), // vgetexppd vgetexpps
    [MAP_EVEX_0F38][0x43] = LIST(BY_WIDTH, 1230), // vgetexpsd vgetexpss
    [MAP_EVEX_0F38][0x44] = LIST(BY_WIDTH, 1228), // vplzcntd vplzcntq
    [MAP_EVEX_0F38][0x45] = LIST(BY_WIDTH, 1232), // vpsrlvd vpsrlvq
    [MAP_EVEX_0F38][0x46] = LIST(BY_WIDTH, 1234), // vpsravd vpsravq
    [MAP_EVEX_0F38][0x47] = LIST(BY_WIDTH, 1236), // vpsllvd vpsllvq
    [MAP_EVEX_0F38][0x4c] = LIST(BY_WIDTH, 1228), // vrcp14pd vrcp14ps
    [MAP_EVEX_0F38][0x4d] = LIST(BY_WIDTH, 1230), // vrcp14sd vrcp14ss
    [MAP_EVEX_0F38][0x4e] = LIST(BY_WIDTH, 1228), // vrsqrt14pd vrsqrt14ps
    [MAP_EVEX_0F38][0x4f] = LIST(BY_WIDTH, 1230), // vrsqrt14sd vrsqrt14ss
    [MAP_EVEX_0F38][0x50] = LIST(BY_MODE, 1238), // vpdpbusd
    [MAP_EVEX_0F38][0x51] = LIST(BY_MODE, 1238), // vpdpbusds
    [MAP_EVEX_0F38][0x52] = LIST(BY_PREFIX, 1242), // vdpbf16ps vpdpwssd
    [MAP_EVEX_0F38][0x53] = LIST(BY_PREFIX, 1246), // vpdpwssds
    [MAP_EVEX_0F38][0x54] = LIST(BY_WIDTH, 1250), // vpopcntb vpopcntw
    [MAP_EVEX_0F38][0x55] = LIST(BY_WIDTH, 1228), // vpopcntd vpopcntq
    [MAP_EVEX_0F38][0x58] = ROW(566), // vpbroadcastd
    [MAP_EVEX_0F38][0x59] = LIST(BY_WIDTH, 1100), // vbroadcasti32x2 vpbroadcastq
    [MAP_EVEX_0F38][0x5a] = LIST(BY_WIDTH, 1102), // vbroadcasti32x4 vbroadcasti64x2
    [MAP_EVEX_0F38][0x5b] = LIST(BY_WIDTH, 1104), // vbroadcasti32x8 vbroadcasti64x4
    [MAP_EVEX_0F38][0x62] = LIST(BY_WIDTH, 1252), // vpexpandb vpexpandw
    [MAP_EVEX_0F38][0x63] = LIST(BY_WIDTH, 1254), // vpcompressb vpcompressw
    [MAP_EVEX_0F38][0x64] = LIST(BY_WIDTH, 1256), // vpblendmd vpblendmq
    [MAP_EVEX_0F38][0x65] = LIST(BY_WIDTH, 1256), // vblendmpd vblendmps
    [MAP_EVEX_0F38][0x66] = LIST(BY_WIDTH, 1258), // vpblendmb vpblendmw
    [MAP_EVEX_0F38][0x68] = LIST(BY_WIDTH, 1260), // vp2intersectd vp2intersectq
    [MAP_EVEX_0F38][0x70] = ROW(659), // vpshldvw
    [MAP_EVEX_0F38][0x71] = LIST(BY_WIDTH, 1262), // vpshldvd vpshldvq
    [MAP_EVEX_0F38][0x72] = LIST(BY_PREFIX, 1264), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [MAP_EVEX_0F38][0x73] = LIST(BY_WIDTH, 1268), // vpshrdvd vpshrdvq
    [MAP_EVEX_0F38][0x75] = LIST(BY_WIDTH, 1270), // vpermi2b vpermi2w
    [MAP_EVEX_0F38][0x76] = LIST(BY_WIDTH, 1272), // vpermi2d vpermi2q
    [MAP_EVEX_0F38][0x77] = LIST(BY_WIDTH, 1272), // vpermi2pd vpermi2ps
    [MAP_EVEX_0F38][0x78] = ROW(671), // vpbroadcastb
    [MAP_EVEX_0F38][0x79] = ROW(672), // vpbroadcastw
    [MAP_EVEX_0F38][0x7a] = ROW(673), // vpbroadcastb
    [MAP_EVEX_0F38][0x7b] = ROW(674), // vpbroadcastw
    [MAP_EVEX_0F38][0x7c] = LIST(BY_WIDTH, 1274), // vpbroadcastd vpbroadcastq
    [MAP_EVEX_0F38][0x7d] = LIST(BY_WIDTH, 1276), // vpermt2b vpermt2w
    [MAP_EVEX_0F38][0x7e] = LIST(BY_WIDTH, 1278), // vpermt2d vpermt2q
    [MAP_EVEX_0F38][0x7f] = LIST(BY_WIDTH, 1278), // vpermt2pd vpermt2ps
    [MAP_EVEX_0F38][0x83] = ROW(681), // vpmultishiftqb
    [MAP_EVEX_0F38][0x88] = LIST(BY_WIDTH, 1280), // vexpandpd vexpandps
    [MAP_EVEX_0F38][0x89] = LIST(BY_WIDTH, 1280), // vpexpandd vpexpandq
    [MAP_EVEX_0F38][0x8a] = LIST(BY_WIDTH, 1282), // vcompresspd vcompressps
    [MAP_EVEX_0F38][0x8b] = LIST(BY_WIDTH, 1282), // vpcompressd vpcompressq
    [MAP_EVEX_0F38][0x8d] = LIST(BY_WIDTH, 1284), // vpermb vpermw
    [MAP_EVEX_0F38][0x8f] = ROW(688), // vpshufbitqmb
    [MAP_EVEX_0F38][0x90] = LIST(BY_WIDTH, 1286), // vpgatherdd vpgatherdq
    [MAP_EVEX_0F38][0x91] = LIST(BY_WIDTH, 1288), // vpgatherqd vpgatherqq
    [MAP_EVEX_0F38][0x92] = LIST(BY_WIDTH, 1286), // vgatherdpd vgatherdps
    [MAP_EVEX_0F38][0x93] = LIST(BY_WIDTH, 1288), // vgatherqpd vgatherqps
    [MAP_EVEX_0F38][0x96] = LIST(BY_WIDTH, 1290), // vfmaddsub132pd vfmaddsub132ps
    [MAP_EVEX_0F38][0x97] = LIST(BY_WIDTH, 1290), // vfmsubadd132pd vfmsubadd132ps
    [MAP_EVEX_0F38][0x98] = LIST(BY_WIDTH, 1290), // vfmadd132pd vfmadd132ps
    [MAP_EVEX_0F38][0x99] = LIST(BY_WIDTH, 1292), // vfmadd132sd vfmadd132ss
    [MAP_EVEX_0F38][0x9a] = LIST(BY_PREFIX, 1294), // vfmsub132pd vfmsub132ps
    [MAP_EVEX_0F38][0x9b] = LIST(BY_PREFIX, 1298), // vfmsub132sd vfmsub132ss
    [MAP_EVEX_0F38][0x9c] = LIST(BY_WIDTH, 1290), // vfnmadd132pd vfnmadd132ps
    [MAP_EVEX_0F38][0x9d] = LIST(BY_WIDTH, 1292), // vfnmadd132sd vfnmadd132ss
    [MAP_EVEX_0F38][0x9e] = LIST(BY_WIDTH, 1290), // vfnmsub132pd vfnmsub132ps
    [MAP_EVEX_0F38][0x9f] = LIST(BY_WIDTH, 1292), // vfnmsub132sd vfnmsub132ss
    [MAP_EVEX_0F38][0xa0] = LIST(BY_WIDTH, 1302), // vpscatterdd vpscatterdq
    [MAP_EVEX_0F38][0xa1] = LIST(BY_WIDTH, 1304), // vpscatterqd vpscatterqq
    [MAP_EVEX_0F38][0xa2] = LIST(BY_WIDTH, 1302), // vscatterdpd vscatterdps
    [MAP_EVEX_0F38][0xa3] = LIST(BY_WIDTH, 1304), // vscatterqpd vscatterqps
    [MAP_EVEX_0F38][0xa6] = LIST(BY_WIDTH, 1290), // vfmaddsub213pd vfmaddsub213ps
    [MAP_EVEX_0F38][0xa7] = LIST(BY_WIDTH, 1290), // vfmsubadd213pd vfmsubadd213ps
    [MAP_EVEX_0F38][0xa8] = LIST(BY_WIDTH, 1290), // vfmadd213pd vfmadd213ps
    [MAP_EVEX_0F38][0xa9] = LIST(BY_WIDTH, 1292), // vfmadd213sd vfmadd213ss
    [MAP_EVEX_0F38][0xaa] = LIST(BY_PREFIX, 1294), // vfmsub213pd vfmsub213ps
    [MAP_EVEX_0F38][0xab] = LIST(BY_PREFIX, 1298), // vfmsub213sd vfmsub213ss
    [MAP_EVEX_0F38][0xac] = LIST(BY_WIDTH, 1290), // vfnmadd213pd vfnmadd213ps
    [MAP_EVEX_0F38][0xad] = LIST(BY_WIDTH, 1292), // vfnmadd213sd vfnmadd213ss
    [MAP_EVEX_0F38][0xae] = LIST(BY_WIDTH, 1290), // vfnmsub213pd vfnmsub213ps
    [MAP_EVEX_0F38][0xaf] = LIST(BY_WIDTH, 1292), // vfnmsub213sd vfnmsub213ss
    [MAP_EVEX_0F38][0xb4] = ROW(701), // vpmadd52luq
    [MAP_EVEX_0F38][0xb5] = ROW(701), // vpmadd52huq
    [MAP_EVEX_0F38][0xb6] = LIST(BY_WIDTH, 1290), // vfmaddsub231pd vfmaddsub231ps
    [MAP_EVEX_0F38][0xb7] = LIST(BY_WIDTH, 1290), // vfmsubadd231pd vfmsubadd231ps
    [MAP_EVEX_0F38][0xb8] = LIST(BY_WIDTH, 1290), // vfmadd231pd vfmadd231ps
    [MAP_EVEX_0F38][0xb9] = LIST(BY_WIDTH, 1292), // vfmadd231sd vfmadd231ss
    [MAP_EVEX_0F38][0xba] = LIST(BY_WIDTH, 1290), // vfmsub231pd vfmsub231ps
    [MAP_EVEX_0F38][0xbb] = LIST(BY_WIDTH, 1292), // vfmsub231sd vfmsub231ss
    [MAP_EVEX_0F38][0xbc] = LIST(BY_WIDTH, 1290), // vfnmadd231pd vfnmadd231ps
    [MAP_EVEX_0F38][0xbd] = LIST(BY_WIDTH, 1292), // vfnmadd231sd vfnmadd231ss
    [MAP_EVEX_0F38][0xbe] = LIST(BY_WIDTH, 1290), // vfnmsub231pd vfnmsub231ps
    [MAP_EVEX_0F38][0xbf] = LIST(BY_WIDTH, 1292), // vfnmsub231sd vfnmsub231ss
    [MAP_EVEX_0F38][0xc4] = LIST(BY_WIDTH, 1306), // vpconflictd vpconflictq
    [MAP_EVEX_0F38][0xc8] = LIST(BY_WIDTH, 1228), // vexp2pd vexp2ps
    [MAP_EVEX_0F38][0xca] = LIST(BY_WIDTH, 1228), // vrcp28pd vrcp28ps
    [MAP_EVEX_0F38][0xcb] = LIST(BY_WIDTH, 1230), // vrcp28sd vrcp28ss
    [MAP_EVEX_0F38][0xcc] = LIST(BY_WIDTH, 1228), // vrsqrt28pd vrsqrt28ps
    [MAP_EVEX_0F38][0xcd] = LIST(BY_WIDTH, 1230), // vrsqrt28sd vrsqrt28ss
    [MAP_EVEX_0F38][0xcf] = ROW(704), // vgf2p8mulb
    [MAP_EVEX_0F38][0xdc] = ROW(705), // vaesenc
    [MAP_EVEX_0F38][0xdd] = ROW(705), // vaesenclast
    [MAP_EVEX_0F38][0xde] = ROW(705), // vaesdec
    [MAP_EVEX_0F38][0xdf] = ROW(705), // vaesdeclast
    [MAP_EVEX_0F3A][0x00] = ROW(706), // vpermq
    [MAP_EVEX_0F3A][0x01] = ROW(706), // vpermpd
    [MAP_EVEX_0F3A][0x03] = LIST(BY_WIDTH, 1308), // valignd valignq
    [MAP_EVEX_0F3A][0x04] = ROW(486), // vpermilps
    [MAP_EVEX_0F3A][0x05] = ROW(709), // vpermilpd
    [MAP_EVEX_0F3A][0x08] = LIST(BY_PREFIX, 1310), // vrndscaleph vrndscaleps
    [MAP_EVEX_0F3A][0x09] = ROW(712), // vrndscalepd
    [MAP_EVEX_0F3A][0x0a] = LIST(BY_PREFIX, 1314), // vrndscalesh vrndscaless
    [MAP_EVEX_0F3A][0x0b] = ROW(715), // vrndscalesd
    [MAP_EVEX_0F3A][0x0f] = ROW(716), // vpalignr
    [MAP_EVEX_0F3A][0x14] = LIST(BY_MODE, 1318), // vpextrb
    [MAP_EVEX_0F3A][0x15] = LIST(BY_MODE, 1320), // vpextrw
    [MAP_EVEX_0F3A][0x16] = LIST(BY_MODE, 1326), // vpextrd vpextrq
    [MAP_EVEX_0F3A][0x17] = LIST(BY_MODE, 1328), // vextractps
    [MAP_EVEX_0F3A][0x18] = LIST(BY_WIDTH, 1330), // vinsertf32x4 vinsertf64x2
    [MAP_EVEX_0F3A][0x19] = LIST(BY_WIDTH, 1332), // vextractf32x4 vextractf64x2
    [MAP_EVEX_0F3A][0x1a] = LIST(BY_WIDTH, 1334), // vinsertf32x8 vinsertf64x4
    [MAP_EVEX_0F3A][0x1b] = LIST(BY_WIDTH, 1336), // vextractf32x8 vextractf64x4
    [MAP_EVEX_0F3A][0x1d] = ROW(733), // vcvtps2ph
    [MAP_EVEX_0F3A][0x1e] = LIST(BY_WIDTH, 1338), // vpcmpud vpcmpuq
    [MAP_EVEX_0F3A][0x1f] = LIST(BY_WIDTH, 1340), // vpcmpd vpcmpq
    [MAP_EVEX_0F3A][0x20] = LIST(BY_MODE, 1342), // vpinsrb
    [MAP_EVEX_0F3A][0x21] = ROW(740), // vinsertps
    [MAP_EVEX_0F3A][0x22] = LIST(BY_MODE, 1348), // vpinsrd vpinsrq
    [MAP_EVEX_0F3A][0x23] = LIST(BY_WIDTH, 1350), // vshuff32x4 vshuff64x2
    [MAP_EVEX_0F3A][0x25] = LIST(BY_WIDTH, 1352), // vpternlogd vpternlogq
    [MAP_EVEX_0F3A][0x26] = LIST(BY_PREFIX, 1356), // vgetmantpd vgetmantph vgetmantps
    [MAP_EVEX_0F3A][0x27] = LIST(BY_PREFIX, 1362), // vgetmantsd vgetmantsh vgetmantss
    [MAP_EVEX_0F3A][0x38] = LIST(BY_WIDTH, 1330), // vinserti32x4 vinserti64x2
    [MAP_EVEX_0F3A][0x39] = LIST(BY_WIDTH, 1332), // vextracti32x4 vextracti64x2
    [MAP_EVEX_0F3A][0x3a] = LIST(BY_WIDTH, 1334), // vinserti32x8 vinserti64x4
    [MAP_EVEX_0F3A][0x3b] = LIST(BY_WIDTH, 1336), // vextracti32x8 vextracti64x4
    [MAP_EVEX_0F3A][0x3e] = LIST(BY_WIDTH, 1366), // vpcmpub vpcmpuw
    [MAP_EVEX_0F3A][0x3f] = LIST(BY_WIDTH, 1368), // vpcmpb vpcmpw
    [MAP_EVEX_0F3A][0x42] = ROW(753), // vdbpsadbw
    [MAP_EVEX_0F3A][0x43] = LIST(BY_WIDTH, 1350), // vshufi32x4 vshufi64x2
    [MAP_EVEX_0F3A][0x44] = ROW(754), // vpclmulqdq
    [MAP_EVEX_0F3A][0x50] = LIST(BY_WIDTH, 1370), // vrangepd vrangeps
    [MAP_EVEX_0F3A][0x51] = LIST(BY_WIDTH, 1372), // vrangesd vrangess
    [MAP_EVEX_0F3A][0x54] = LIST(BY_WIDTH, 1374), // vfixupimmpd vfixupimmps
    [MAP_EVEX_0F3A][0x55] = LIST(BY_WIDTH, 1376), // vfixupimmsd vfixupimmss
    [MAP_EVEX_0F3A][0x56] = LIST(BY_PREFIX, 1356), // vreducepd vreduceph vreduceps
    [MAP_EVEX_0F3A][0x57] = LIST(BY_PREFIX, 1362), // vreducesd vreducesh vreducess
    [MAP_EVEX_0F3A][0x66] = LIST(BY_PREFIX, 1380), // vfpclasspd vfpclassph vfpclassps
    [MAP_EVEX_0F3A][0x67] = LIST(BY_PREFIX, 1386), // vfpclasssd vfpclasssh vfpclassss
    [MAP_EVEX_0F3A][0x70] = ROW(769), // vpshldw
    [MAP_EVEX_0F3A][0x71] = LIST(BY_WIDTH, 1390), // vpshldd vpshldq
    [MAP_EVEX_0F3A][0x72] = ROW(772), // vpshrdw
    [MAP_EVEX_0F3A][0x73] = LIST(BY_WIDTH, 1392), // vpshrdd vpshrdq
    [MAP_EVEX_0F3A][0xc2] = LIST(BY_PREFIX, 1394), // vcmpph vcmpsh
    [MAP_EVEX_0F3A][0xce] = ROW(405), // vgf2p8affineqb
    [MAP_EVEX_0F3A][0xcf] = ROW(405), // vgf2p8affineinvqb
    [MAP_EVEX_5][0x10] = LIST(BY_MODE, 1398), // vmovsh
    [MAP_EVEX_5][0x11] = LIST(BY_MODE, 1400), // vmovsh
    [MAP_EVEX_5][0x1d] = LIST(BY_PREFIX, 1402), // vcvtps2phx vcvtss2sh
    [MAP_EVEX_5][0x2a] = LIST(BY_MODE, 1410), // vcvtsi2sh
    [MAP_EVEX_5][0x2c] = LIST(BY_WIDTH, 1412), // vcvttsh2si
    [MAP_EVEX_5][0x2d] = LIST(BY_WIDTH, 1412), // vcvtsh2si
    [MAP_EVEX_5][0x2e] = ROW(788), // vucomish
    [MAP_EVEX_5][0x2f] = ROW(788), // vcomish
    [MAP_EVEX_5][0x51] = LIST(BY_PREFIX, 1414), // vsqrtph vsqrtsh
    [MAP_EVEX_5][0x58] = LIST(BY_PREFIX, 1418), // vaddph vaddsh
    [MAP_EVEX_5][0x59] = LIST(BY_PREFIX, 1418), // vmulph vmulsh
    [MAP_EVEX_5][0x5a] = LIST(BY_PREFIX, 1422), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [MAP_EVEX_5][0x5b] = LIST(BY_PREFIX, 1428), // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [MAP_EVEX_5][0x5c] = LIST(BY_PREFIX, 1418), // vsubph vsubsh
    [MAP_EVEX_5][0x5d] = LIST(BY_PREFIX, 1418), // vminph vminsh
    [MAP_EVEX_5][0x5e] = LIST(BY_PREFIX, 1418), // vdivph vdivsh
    [MAP_EVEX_5][0x5f] = LIST(BY_PREFIX, 1418), // vmaxph vmaxsh
    [MAP_EVEX_5][0x6e] = LIST(BY_MODE, 1432), // vmovw
    [MAP_EVEX_5][0x78] = LIST(BY_PREFIX, 1434), // vcvttph2udq vcvttph2uqq vcvttsh2usi
    [MAP_EVEX_5][0x79] = LIST(BY_PREFIX, 1434), // vcvtph2udq vcvtph2uqq vcvtsh2usi
    [MAP_EVEX_5][0x7a] = LIST(BY_PREFIX, 1438), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [MAP_EVEX_5][0x7b] = LIST(BY_PREFIX, 1442), // vcvtph2qq vcvtusi2sh
    [MAP_EVEX_5][0x7c] = ROW(798), // vcvttph2uw vcvttph2w
    [MAP_EVEX_5][0x7d] = ROW(798), // vcvtph2uw vcvtph2w vcvtuw2ph vcvtw2ph
    [MAP_EVEX_5][0x7e] = LIST(BY_MODE, 1446), // vmovw
    [MAP_EVEX_6][0x13] = LIST(BY_PREFIX, 1448), // vcvtph2psx vcvtsh2ss
    [MAP_EVEX_6][0x2c] = ROW(541), // vscalefph
    [MAP_EVEX_6][0x2d] = ROW(802), // vscalefsh
    [MAP_EVEX_6][0x42] = ROW(574), // vgetexpph
    [MAP_EVEX_6][0x43] = ROW(803), // vgetexpsh
    [MAP_EVEX_6][0x4c] = ROW(574), // vrcpph
    [MAP_EVEX_6][0x4d] = ROW(803), // vrcpsh
    [MAP_EVEX_6][0x4e] = ROW(574), // vrsqrtph
    [MAP_EVEX_6][0x4f] = ROW(803), // vrsqrtsh
    [MAP_EVEX_6][0x56] = LIST(BY_PREFIX, 1452), // vfcmaddcph vfmaddcph
    [MAP_EVEX_6][0x57] = LIST(BY_PREFIX, 1456), // vfcmaddcsh vfmaddcsh
    [MAP_EVEX_6][0x96] = ROW(806), // vfmaddsub132ph
    [MAP_EVEX_6][0x97] = ROW(806), // vfmsubadd132ph
    [MAP_EVEX_6][0x98] = ROW(806), // vfmadd132ph
    [MAP_EVEX_6][0x99] = ROW(807), // vfmadd132sh
    [MAP_EVEX_6][0x9a] = ROW(806), // vfmsub132ph
    [MAP_EVEX_6][0x9b] = ROW(807), // vfmsub132sh
    [MAP_EVEX_6][0x9c] = ROW(806), // vfnmadd132ph
    [MAP_EVEX_6][0x9d] = ROW(807), // vfnmadd132sh
    [MAP_EVEX_6][0x9e] = ROW(806), // vfnmsub132ph
    [MAP_EVEX_6][0x9f] = ROW(807), // vfnmsub132sh
    [MAP_EVEX_6][0xa6] = ROW(806), // vfmaddsub213ph
    [MAP_EVEX_6][0xa7] = ROW(806), // vfmsubadd213ph
    [MAP_EVEX_6][0xa8] = ROW(806), // vfmadd213ph
    [MAP_EVEX_6][0xa9] = ROW(807), // vfmadd213sh
    [MAP_EVEX_6][0xaa] = ROW(806), // vfmsub213ph
    [MAP_EVEX_6][0xab] = ROW(807), // vfmsub213sh
    [MAP_EVEX_6][0xac] = ROW(806), // vfnmadd213ph
    [MAP_EVEX_6][0xad] = ROW(807), // vfnmadd213sh
    [MAP_EVEX_6][0xae] = ROW(806), // vfnmsub213ph
    [MAP_EVEX_6][0xaf] = ROW(807), // vfnmsub213sh
    [MAP_EVEX_6][0xb6] = ROW(806), // vfmaddsub231ph
    [MAP_EVEX_6][0xb7] = ROW(806), // vfmsubadd231ph
    [MAP_EVEX_6][0xb8] = ROW(806), // vfmadd231ph
    [MAP_EVEX_6][0xb9] = ROW(807), // vfmadd231sh
    [MAP_EVEX_6][0xba] = ROW(806), // vfmsub231ph
    [MAP_EVEX_6][0xbb] = ROW(807), // vfmsub231sh
    [MAP_EVEX_6][0xbc] = ROW(806), // vfnmadd231ph
    [MAP_EVEX_6][0xbd] = ROW(807), // vfnmadd231sh
    [MAP_EVEX_6][0xbe] = ROW(806), // vfnmsub231ph
    [MAP_EVEX_6][0xbf] = ROW(807), // vfnmsub231sh
    [MAP_EVEX_6][0xd6] = ROW(598), // vfcmulcph vfmulcph
    [MAP_EVEX_6][0xd7] = ROW(600), // vfcmulcsh vfmulcsh
};

static const Choice choices[] = {
    [0] = ROW(1), ROW(1), ROW(2), ROW(2), // movapd movaps movupd movups
    [4] = ROW(3), ROW(4), // movss
    [6] = ROW(5), ROW(6), // movsd
    [8] = LIST(BY_SIZE, 0), LIST(BY_SIZE, 0), LIST(BY_MODE, 4), LIST(BY_MODE, 6), // movsd movss movupd movups
    [12] = ROW(7), ROW(7), ROW(8), ROW(8), // movapd movaps movntpd movntps movupd movups
    [16] = ROW(9), ROW(10), // movss
    [18] = ROW(11), ROW(12), // movsd
    [20] = LIST(BY_SIZE, 12), LIST(BY_SIZE, 12), LIST(BY_MODE, 16), LIST(BY_MODE, 18), // movsd movss movupd movups
    [24] = ROW(13), ROW(13), ROW(14), ROW(14), // movlpd movlps
    [28] = LIST(BY_SIZE, 24), ROW(15), // movhlps movlpd movlps
    [30] = LIST(BY_MODE, 28), LIST(BY_MODE, 28), ROW(16), ROW(17), // movddup movhlps movlpd movlps movsldup
    [34] = ROW(18), ROW(18), ROW(19), ROW(19), // movlpd movlps
    [38] = ROW(20), ROW(20), ROW(21), ROW(21), // unpcklpd unpcklps
    [42] = ROW(22), ROW(22), ROW(23), ROW(23), // unpckhpd unpckhps
    [46] = ROW(24), ROW(24), ROW(25), ROW(25), // movhpd movhps
    [50] = LIST(BY_SIZE, 46), ROW(24), // movhpd movhps movlhps
    [52] = LIST(BY_MODE, 50), LIST(BY_MODE, 50), ROW(26), LIST(BY_MODE, 50), // movhpd movhps movlhps movshdup
    [56] = ROW(27), ROW(27), ROW(28), ROW(28), // movhpd movhps
    [60] = ROW(29), ROW(30), ROW(29), ROW(30), // cvtsi2ss
    [64] = ROW(31), ROW(32), ROW(31), ROW(32), // cvtsi2ss
    [68] = LIST(BY_SIZE, 60), LIST(BY_SIZE, 64), // cvtsi2ss
    [70] = ROW(33), ROW(34), ROW(33), ROW(34), // cvtsi2sd
    [74] = ROW(35), ROW(36), ROW(35), ROW(36), // cvtsi2sd
    [78] = LIST(BY_SIZE, 70), LIST(BY_SIZE, 74), // cvtsi2sd
    [80] = 0, 0, LIST(BY_MODE, 68), LIST(BY_MODE, 78), // cvtsi2sd cvtsi2ss
    [84] = LIST(BY_SIZE, 12), LIST(BY_SIZE, 12), ROW(37), ROW(38), // movntpd movntps movntsd movntss
    [88] = ROW(39), ROW(40), ROW(39), ROW(40), // cvtss2si cvttss2si
    [92] = ROW(41), ROW(42), ROW(41), ROW(42), // cvtsd2si cvttsd2si
    [96] = 0, 0, LIST(BY_SIZE, 88), LIST(BY_SIZE, 92), // cvtsd2si cvtss2si cvttsd2si cvttss2si
    [100] = ROW(43), ROW(43), ROW(44), ROW(44), // comisd comiss ucomisd ucomiss
    [104] = ROW(45), ROW(45), ROW(46), ROW(46), // movmskpd movmskps
    [108] = ROW(47), ROW(47), ROW(48), ROW(48), // sqrtpd sqrtps
    [112] = LIST(BY_SIZE, 108), LIST(BY_SIZE, 108), ROW(49), ROW(50), // sqrtpd sqrtps sqrtsd sqrtss
    [116] = ROW(51), ROW(51), ROW(52), ROW(51), // rcpps rcpss rsqrtps rsqrtss
    [120] = ROW(53), ROW(53), ROW(54), ROW(54), // andpd andps
    [124] = ROW(55), ROW(55), ROW(56), ROW(56), // andnpd andnps
    [128] = ROW(57), ROW(57), ROW(58), ROW(58), // orpd orps
    [132] = ROW(59), ROW(59), ROW(60), ROW(60), // xorpd xorps
    [136] = ROW(61), ROW(61), ROW(62), ROW(62), // addpd addps divpd divps maxpd maxps minpd minps and 4 more
    [140] = LIST(BY_SIZE, 136), LIST(BY_SIZE, 136), ROW(63), ROW(64), // addpd addps addsd addss divpd divps divsd divss and 16 more
    [144] = ROW(65), ROW(65), ROW(66), ROW(66), // cvtpd2ps cvtps2pd
    [148] = LIST(BY_SIZE, 144), LIST(BY_SIZE, 144), ROW(33), ROW(30), // cvtpd2ps cvtps2pd cvtsd2ss cvtss2sd
    [152] = 0, 0, ROW(68), ROW(68), // punpcklbw
    [156] = 0, 0, ROW(69), ROW(69), // punpcklwd
    [160] = 0, 0, ROW(20), ROW(20), // punpckldq
    [164] = 0, 0, ROW(70), ROW(70), // packsswb packuswb
    [168] = 0, 0, ROW(71), ROW(71), // pcmpgtb
    [172] = 0, 0, ROW(72), ROW(72), // pcmpgtw
    [176] = 0, 0, ROW(73), ROW(73), // pcmpgtd
    [180] = 0, 0, ROW(74), ROW(74), // punpckhbw
    [184] = 0, 0, ROW(75), ROW(75), // punpckhwd
    [188] = 0, 0, ROW(22), ROW(22), // punpckhdq
    [192] = 0, 0, ROW(76), ROW(76), // packssdw
    [196] = 0, 0, ROW(3), ROW(5), // movd movq
    [200] = 0, 0, ROW(77), ROW(78), // movd movq
    [204] = LIST(BY_SIZE, 196), LIST(BY_SIZE, 200), // movd movq
    [206] = 0, 0, ROW(1), ROW(1), // movdqa
    [210] = LIST(BY_SIZE, 206), LIST(BY_SIZE, 206), ROW(1), LIST(BY_SIZE, 206), // movdqa movdqu
    [214] = 0, 0, ROW(79), ROW(79), // pshufd
    [218] = LIST(BY_SIZE, 214), LIST(BY_SIZE, 214), ROW(80), ROW(81), // pshufd pshufhw pshuflw
    [222] = 0, 0, ROW(82), ROW(82), // psrlw
    [226] = 0, 0, ROW(83), ROW(83), // psraw
    [230] = 0, 0, ROW(84), ROW(84), // psllw
    [234] = LIST(BY_SIZE, 222), LIST(BY_SIZE, 222), LIST(BY_SIZE, 222), LIST(BY_SIZE, 222), LIST(BY_SIZE, 226), LIST(BY_SIZE, 222), LIST(BY_SIZE, 230), LIST(BY_SIZE, 222), // psllw psraw psrlw
    [242] = 0, 0, ROW(85), ROW(85), // psrld
    [246] = 0, 0, ROW(86), ROW(86), // psrad
    [250] = 0, 0, ROW(87), ROW(87), // pslld
    [254] = LIST(BY_SIZE, 242), LIST(BY_SIZE, 242), LIST(BY_SIZE, 242), LIST(BY_SIZE, 242), LIST(BY_SIZE, 246), LIST(BY_SIZE, 242), LIST(BY_SIZE, 250), LIST(BY_SIZE, 242), // pslld psrad psrld
    [262] = 0, 0, ROW(88), ROW(88), // psrlq
    [266] = 0, 0, ROW(90), ROW(90), // psllq
    [270] = LIST(BY_SIZE, 262), LIST(BY_SIZE, 262), LIST(BY_SIZE, 262), ROW(89), LIST(BY_SIZE, 262), LIST(BY_SIZE, 262), LIST(BY_SIZE, 266), ROW(91), // pslldq psllq psrldq psrlq
    [278] = 0, 0, ROW(92), ROW(92), // pcmpeqb
    [282] = 0, 0, ROW(93), ROW(93), // pcmpeqw
    [286] = 0, 0, ROW(94), ROW(94), // pcmpeqd
    [290] = ROW(95), ROW(95), ROW(95), ROW(96), // extrq insertq
    [294] = ROW(97), ROW(97), ROW(97), ROW(98), // extrq insertq
    [298] = 0, 0, ROW(9), ROW(11), // movd movq
    [302] = 0, 0, ROW(99), ROW(100), // movd movq
    [306] = LIST(BY_SIZE, 298), LIST(BY_SIZE, 302), // movd movq
    [308] = LIST(BY_MODE, 306), LIST(BY_MODE, 306), ROW(5), LIST(BY_MODE, 306), // movd movq
    [312] = 0, 0, ROW(7), ROW(7), // movdqa movntdq
    [316] = LIST(BY_SIZE, 312), LIST(BY_SIZE, 312), ROW(7), LIST(BY_SIZE, 312), // movdqa movdqu
    [320] = ROW(101), ROW(101), ROW(102), ROW(102), // cmppd cmpps
    [324] = LIST(BY_SIZE, 320), LIST(BY_SIZE, 320), ROW(103), ROW(104), // cmppd cmpps cmpsd cmpss
    [328] = 0, 0, ROW(105), ROW(105), // pinsrw
    [332] = 0, 0, ROW(106), ROW(106), // pinsrw
    [336] = LIST(BY_SIZE, 328), LIST(BY_SIZE, 332), // pinsrw
    [338] = 0, 0, ROW(107), ROW(107), // pextrw
    [342] = ROW(108), ROW(108), ROW(109), ROW(109), // shufpd shufps
    [346] = 0, 0, ROW(110), ROW(110), // psrlw
    [350] = 0, 0, ROW(111), ROW(111), // psrld
    [354] = 0, 0, ROW(112), ROW(112), // psrlq
    [358] = 0, 0, ROW(62), ROW(62), // paddq psubq
    [362] = 0, 0, ROW(113), ROW(113), // paddsw paddusw paddw pavgw pmulhuw pmulhw pmullw psubsw and 2 more
    [366] = ROW(11), ROW(11), 0, 0, // movq
    [370] = 0, 0, ROW(114), ROW(114), // pmovmskb
    [374] = 0, 0, ROW(115), ROW(115), // paddb paddsb paddusb pavgb psubb psubsb psubusb
    [378] = 0, 0, ROW(116), ROW(116), // pminub
    [382] = 0, 0, ROW(54), ROW(54), // pand
    [386] = 0, 0, ROW(117), ROW(117), // pmaxub
    [390] = 0, 0, ROW(56), ROW(56), // pandn
    [394] = 0, 0, ROW(118), ROW(118), // psraw
    [398] = 0, 0, ROW(119), ROW(119), // psrad
    [402] = ROW(66), ROW(66), ROW(65), ROW(66), // cvtdq2pd cvtpd2dq cvttpd2dq vcvtdq2pd vcvtpd2dq vcvttpd2dq
    [406] = 0, 0, ROW(120), ROW(120), // pminsw
    [410] = 0, 0, ROW(58), ROW(58), // por
    [414] = 0, 0, ROW(121), ROW(121), // pmaxsw
    [418] = 0, 0, ROW(60), ROW(60), // pxor
    [422] = 0, 0, ROW(122), ROW(122), // psllw
    [426] = 0, 0, ROW(123), ROW(123), // pslld
    [430] = 0, 0, ROW(124), ROW(124), // psllq
    [434] = 0, 0, ROW(125), ROW(125), // pmuludq
    [438] = 0, 0, ROW(126), ROW(126), // pmaddwd
    [442] = 0, 0, ROW(127), ROW(127), // psadbw
    [446] = 0, 0, ROW(61), ROW(61), // paddd psubd
    [450] = 0, 0, ROW(128), ROW(128), // pshufb
    [454] = 0, 0, ROW(129), ROW(129), // pmaddubsw
    [458] = 0, 0, ROW(130), ROW(130), // pmulhrsw
    [462] = 0, 0, ROW(131), ROW(131), // pabsb
    [466] = 0, 0, ROW(132), ROW(132), // pabsw
    [470] = 0, 0, ROW(51), ROW(51), // pabsd
    [474] = 0, 0, ROW(167), ROW(167), // palignr
    [478] = ROW(168), ROW(169), // pextrb vpextrb
    [480] = ROW(170), ROW(171), // pextrw vpextrw
    [482] = ROW(172), ROW(172), ROW(172), ROW(173), // pextrd pextrq
    [486] = ROW(174), ROW(174), ROW(174), ROW(175), // pextrd pextrq
    [490] = LIST(BY_SIZE, 482), LIST(BY_SIZE, 486), // pextrd pextrq
    [492] = ROW(172), ROW(174), // extractps vextractps
    [494] = ROW(176), ROW(177), // pinsrb
    [496] = ROW(179), ROW(179), ROW(179), ROW(180), // pinsrd pinsrq
    [500] = ROW(181), ROW(181), ROW(181), ROW(182), // pinsrd pinsrq
    [504] = LIST(BY_SIZE, 496), LIST(BY_SIZE, 500), // pinsrd pinsrq
    [506] = ROW(3), ROW(186), // vmovss
    [508] = ROW(5), ROW(187), // vmovsd
    [510] = ROW(1), ROW(2), LIST(BY_MODE, 506), LIST(BY_MODE, 508), // vmovsd vmovss vmovupd vmovups
    [514] = ROW(9), ROW(188), // vmovss
    [516] = ROW(11), ROW(189), // vmovsd
    [518] = ROW(7), ROW(8), LIST(BY_MODE, 514), LIST(BY_MODE, 516), // vmovsd vmovss vmovupd vmovups
    [522] = ROW(190), ROW(191), // vmovhlps vmovlps
    [524] = LIST(BY_MODE, 522), ROW(192), ROW(16), ROW(17), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [528] = ROW(18), ROW(19), ROW(18), ROW(18), // vmovlpd vmovlps
    [532] = ROW(193), ROW(194), ROW(193), ROW(193), // vunpcklpd vunpcklps
    [536] = ROW(195), ROW(196), ROW(195), ROW(195), // vunpckhpd vunpckhps
    [540] = ROW(197), ROW(198), ROW(26), ROW(197), // vmovhpd vmovhps vmovlhps vmovshdup
    [544] = ROW(27), ROW(28), ROW(27), ROW(27), // vmovhpd vmovhps
    [548] = ROW(1), ROW(2), ROW(1), ROW(1), // vmovapd vmovaps
    [552] = ROW(7), ROW(8), ROW(7), ROW(7), // vmovapd vmovaps vmovntpd vmovntps
    [556] = ROW(199), ROW(200), // vcvtsi2ss
    [558] = ROW(201), ROW(202), // vcvtsi2ss
    [560] = LIST(BY_WIDTH, 556), LIST(BY_WIDTH, 558), // vcvtsi2ss
    [562] = ROW(203), ROW(204), // vcvtsi2sd
    [564] = ROW(205), ROW(206), // vcvtsi2sd
    [566] = LIST(BY_WIDTH, 562), LIST(BY_WIDTH, 564), // vcvtsi2sd
    [568] = LIST(BY_MODE, 560), LIST(BY_MODE, 560), LIST(BY_MODE, 560), LIST(BY_MODE, 566), // vcvtsi2sd vcvtsi2ss
    [572] = ROW(39), ROW(40), // vcvtss2si vcvttss2si
    [574] = ROW(41), ROW(42), // vcvtsd2si vcvttsd2si
    [576] = LIST(BY_WIDTH, 572), LIST(BY_WIDTH, 572), LIST(BY_WIDTH, 572), LIST(BY_WIDTH, 574), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [580] = ROW(43), ROW(44), ROW(43), ROW(43), // vcomisd vcomiss vucomisd vucomiss
    [584] = ROW(207), ROW(208), // kandq kandw
    [586] = ROW(209), ROW(210), // kandb kandd
    [588] = LIST(BY_WIDTH, 584), LIST(BY_WIDTH, 586), LIST(BY_WIDTH, 584), LIST(BY_WIDTH, 584), // kandb kandd kandq kandw
    [592] = ROW(211), ROW(212), // kandnq kandnw
    [594] = ROW(213), ROW(214), // kandnb kandnd
    [596] = LIST(BY_WIDTH, 592), LIST(BY_WIDTH, 594), LIST(BY_WIDTH, 592), LIST(BY_WIDTH, 592), // kandnb kandnd kandnq kandnw
    [600] = ROW(215), ROW(216), // knotq knotw
    [602] = ROW(217), ROW(218), // knotb knotd
    [604] = LIST(BY_WIDTH, 600), LIST(BY_WIDTH, 602), LIST(BY_WIDTH, 600), LIST(BY_WIDTH, 600), // knotb knotd knotq knotw
    [608] = ROW(219), ROW(220), // korq korw
    [610] = ROW(221), ROW(222), // korb kord
    [612] = LIST(BY_WIDTH, 608), LIST(BY_WIDTH, 610), LIST(BY_WIDTH, 608), LIST(BY_WIDTH, 608), // korb kord korq korw
    [616] = ROW(223), ROW(224), // kxnorq kxnorw
    [618] = ROW(225), ROW(226), // kxnorb kxnord
    [620] = LIST(BY_WIDTH, 616), LIST(BY_WIDTH, 618), LIST(BY_WIDTH, 616), LIST(BY_WIDTH, 616), // kxnorb kxnord kxnorq kxnorw
    [624] = ROW(227), ROW(228), // kxorq kxorw
    [626] = ROW(229), ROW(230), // kxorb kxord
    [628] = LIST(BY_WIDTH, 624), LIST(BY_WIDTH, 626), LIST(BY_WIDTH, 624), LIST(BY_WIDTH, 624), // kxorb kxord kxorq kxorw
    [632] = ROW(231), ROW(232), // kaddq kaddw
    [634] = ROW(233), ROW(234), // kaddb kaddd
    [636] = LIST(BY_WIDTH, 632), LIST(BY_WIDTH, 634), LIST(BY_WIDTH, 632), LIST(BY_WIDTH, 632), // kaddb kaddd kaddq kaddw
    [640] = ROW(235), ROW(236), // kunpckdq kunpckwd
    [642] = LIST(BY_WIDTH, 640), ROW(237), LIST(BY_WIDTH, 640), LIST(BY_WIDTH, 640), // kunpckbw kunpckdq kunpckwd
    [646] = ROW(45), ROW(46), ROW(45), ROW(45), // vmovmskpd vmovmskps
    [650] = ROW(47), ROW(48), ROW(238), ROW(239), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [654] = ROW(51), ROW(51), ROW(240), ROW(51), // vrcpps vrcpss vrsqrtps vrsqrtss
    [658] = ROW(241), ROW(242), ROW(241), ROW(241), // vandpd vandps
    [662] = ROW(243), ROW(244), ROW(243), ROW(243), // vandnpd vandnps
    [666] = ROW(245), ROW(246), ROW(245), ROW(245), // vorpd vorps
    [670] = ROW(247), ROW(248), ROW(247), ROW(247), // vxorpd vxorps
    [674] = ROW(249), ROW(250), ROW(251), ROW(252), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [678] = ROW(65), ROW(66), ROW(203), ROW(200), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [682] = ROW(3), ROW(5), // vmovd vmovq
    [684] = ROW(77), ROW(78), // vmovd vmovq
    [686] = LIST(BY_WIDTH, 682), LIST(BY_WIDTH, 684), // vmovd vmovq
    [688] = ROW(79), ROW(79), ROW(80), ROW(81), // vpshufd vpshufhw vpshuflw
    [692] = ROW(262), ROW(262), ROW(262), ROW(262), ROW(263), ROW(262), ROW(264), ROW(262), // vpsllw vpsraw vpsrlw
    [700] = ROW(265), ROW(265), ROW(265), ROW(265), ROW(266), ROW(265), ROW(267), ROW(265), // vpslld vpsrad vpsrld
    [708] = ROW(268), ROW(268), ROW(268), ROW(269), ROW(268), ROW(268), ROW(270), ROW(271), // vpslldq vpsllq vpsrldq vpsrlq
    [716] = ROW(9), ROW(11), // vmovd vmovq
    [718] = ROW(99), ROW(100), // vmovd vmovq
    [720] = LIST(BY_WIDTH, 716), LIST(BY_WIDTH, 718), // vmovd vmovq
    [722] = LIST(BY_MODE, 720), LIST(BY_MODE, 720), ROW(5), LIST(BY_MODE, 720), // vmovd vmovq
    [726] = ROW(275), ROW(276), // kmovq kmovw
    [728] = ROW(277), ROW(278), // kmovq kmovw
    [730] = LIST(BY_WIDTH, 726), LIST(BY_WIDTH, 728), // kmovq kmovw
    [732] = ROW(279), ROW(280), // kmovb kmovd
    [734] = ROW(281), ROW(282), // kmovb kmovd
    [736] = LIST(BY_WIDTH, 732), LIST(BY_WIDTH, 734), // kmovb kmovd
    [738] = LIST(BY_MODE, 730), LIST(BY_MODE, 736), LIST(BY_MODE, 730), LIST(BY_MODE, 730), // kmovb kmovd kmovq kmovw
    [742] = ROW(283), ROW(284), // kmovq kmovw
    [744] = ROW(285), ROW(286), // kmovb kmovd
    [746] = LIST(BY_WIDTH, 742), LIST(BY_WIDTH, 744), LIST(BY_WIDTH, 742), LIST(BY_WIDTH, 742), // kmovb kmovd kmovq kmovw
    [750] = ROW(289), ROW(290), // kmovd kmovq
    [752] = ROW(287), ROW(288), ROW(287), LIST(BY_WIDTH, 750), // kmovb kmovd kmovq kmovw
    [756] = ROW(293), ROW(294), // kmovd kmovq
    [758] = ROW(291), ROW(292), ROW(291), LIST(BY_WIDTH, 756), // kmovb kmovd kmovq kmovw
    [762] = ROW(295), ROW(296), // kortestq kortestw
    [764] = ROW(297), ROW(298), // kortestb kortestd
    [766] = LIST(BY_WIDTH, 762), LIST(BY_WIDTH, 764), LIST(BY_WIDTH, 762), LIST(BY_WIDTH, 762), // kortestb kortestd kortestq kortestw
    [770] = ROW(299), ROW(300), // ktestq ktestw
    [772] = ROW(301), ROW(302), // ktestb ktestd
    [774] = LIST(BY_WIDTH, 770), LIST(BY_WIDTH, 772), LIST(BY_WIDTH, 770), LIST(BY_WIDTH, 770), // ktestb ktestd ktestq ktestw
    [778] = ROW(303), ROW(304), ROW(305), ROW(306), // vcmppd vcmpps vcmpsd vcmpss
    [782] = ROW(307), ROW(308), // vpinsrw
    [784] = ROW(309), ROW(310), ROW(309), ROW(309), // vshufpd vshufps
    [788] = ROW(352), ROW(353), // vpsrlvd vpsrlvq
    [790] = ROW(355), ROW(356), // vpsllvd vpsllvq
    [792] = ROW(339), ROW(340), // vpmaskmovd vpmaskmovq
    [794] = ROW(341), ROW(342), // vpmaskmovd vpmaskmovq
    [796] = ROW(361), ROW(362), // vgatherdpd vgatherdps vpgatherdd vpgatherdq
    [798] = ROW(363), ROW(364), // vgatherqpd vgatherqps vpgatherqd vpgatherqq
    [800] = ROW(365), ROW(366), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [802] = ROW(367), ROW(368), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [804] = ROW(370), ROW(371), // vaesdec vaesdeclast vaesenc vaesenclast
    [806] = ROW(172), ROW(173), // vpextrd vpextrq
    [808] = ROW(174), ROW(175), // vpextrd vpextrq
    [810] = LIST(BY_WIDTH, 806), LIST(BY_WIDTH, 808), // vpextrd vpextrq
    [812] = ROW(380), ROW(381), // vpinsrb
    [814] = ROW(383), ROW(384), // vpinsrd vpinsrq
    [816] = ROW(385), ROW(386), // vpinsrd vpinsrq
    [818] = LIST(BY_WIDTH, 814), LIST(BY_WIDTH, 816), // vpinsrd vpinsrq
    [820] = ROW(387), ROW(388), // kshiftrb kshiftrw
    [822] = ROW(389), ROW(390), // kshiftrd kshiftrq
    [824] = ROW(391), ROW(392), // kshiftlb kshiftlw
    [826] = ROW(393), ROW(394), // kshiftld kshiftlq
    [828] = ROW(395), ROW(396), // vpclmulqdq
    [830] = ROW(397), ROW(398), // vfmaddps vfmaddsubps vfmsubaddps vfmsubps vfnmaddps vfnmsubps
    [832] = ROW(399), ROW(400), // vfmaddpd vfmaddsubpd vfmsubaddpd vfmsubpd vfnmaddpd vfnmsubpd
    [834] = ROW(401), ROW(402), // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [836] = ROW(403), ROW(404), // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [838] = ROW(408), ROW(409), // vmovss
    [840] = ROW(410), ROW(411), // vmovsd
    [842] = ROW(406), ROW(407), LIST(BY_MODE, 838), LIST(BY_MODE, 840), // vmovsd vmovss vmovupd vmovups
    [846] = ROW(414), ROW(415), // vmovss
    [848] = ROW(416), ROW(417), // vmovsd
    [850] = ROW(412), ROW(413), LIST(BY_MODE, 846), LIST(BY_MODE, 848), // vmovsd vmovss vmovupd vmovups
    [854] = ROW(418), ROW(419), // vmovhlps vmovlps
    [856] = LIST(BY_MODE, 854), ROW(420), ROW(421), ROW(422), // vmovddup vmovhlps vmovlpd vmovlps vmovsldup
    [860] = ROW(423), ROW(424), ROW(423), ROW(423), // vmovlpd vmovlps
    [864] = ROW(425), ROW(426), ROW(425), ROW(425), // vunpcklpd vunpcklps
    [868] = ROW(427), ROW(428), ROW(427), ROW(427), // vunpckhpd vunpckhps
    [872] = ROW(429), ROW(430), ROW(431), ROW(429), // vmovhpd vmovhps vmovlhps vmovshdup
    [876] = ROW(432), ROW(433), ROW(432), ROW(432), // vmovhpd vmovhps
    [880] = ROW(406), ROW(407), ROW(406), ROW(406), // vmovapd vmovaps
    [884] = ROW(412), ROW(413), ROW(412), ROW(412), // vmovapd vmovaps
    [888] = ROW(434), ROW(435), // vcvtsi2ss vcvtusi2ss
    [890] = ROW(436), ROW(437), // vcvtsi2ss vcvtusi2ss
    [892] = LIST(BY_WIDTH, 888), LIST(BY_WIDTH, 890), // vcvtsi2ss vcvtusi2ss
    [894] = ROW(438), ROW(439), // vcvtsi2sd vcvtusi2sd
    [896] = ROW(440), ROW(441), // vcvtsi2sd vcvtusi2sd
    [898] = LIST(BY_WIDTH, 894), LIST(BY_WIDTH, 896), // vcvtsi2sd vcvtusi2sd
    [900] = LIST(BY_MODE, 892), LIST(BY_MODE, 892), LIST(BY_MODE, 892), LIST(BY_MODE, 898), // vcvtsi2sd vcvtsi2ss
    [904] = ROW(442), ROW(443), ROW(442), ROW(442), // vmovntpd vmovntps
    [908] = ROW(444), ROW(445), // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [910] = ROW(446), ROW(447), // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [912] = LIST(BY_WIDTH, 908), LIST(BY_WIDTH, 908), LIST(BY_WIDTH, 908), LIST(BY_WIDTH, 910), // vcvtsd2si vcvtss2si vcvttsd2si vcvttss2si
    [916] = ROW(448), ROW(449), ROW(448), ROW(448), // vcomisd vcomiss vucomisd vucomiss
    [920] = ROW(450), ROW(451), ROW(452), ROW(453), // vsqrtpd vsqrtps vsqrtsd vsqrtss
    [924] = ROW(454), ROW(455), ROW(454), ROW(454), // vandpd vandps
    [928] = ROW(456), ROW(457), ROW(456), ROW(456), // vandnpd vandnps
    [932] = ROW(458), ROW(459), ROW(458), ROW(458), // vorpd vorps
    [936] = ROW(460), ROW(461), ROW(460), ROW(460), // vxorpd vxorps
    [940] = ROW(462), ROW(463), ROW(464), ROW(465), // vaddpd vaddps vaddsd vaddss vdivpd vdivps vdivsd vdivss and 16 more
    [944] = ROW(466), ROW(467), ROW(468), ROW(469), // vcvtpd2ps vcvtps2pd vcvtsd2ss vcvtss2sd
    [948] = ROW(470), ROW(467), // vcvtdq2ps vcvtpd2udq vcvtps2udq vcvtqq2ps vcvttpd2udq vcvttps2udq vcvtudq2ps vcvtuqq2ps
    [950] = LIST(BY_WIDTH, 948), ROW(470), ROW(470), LIST(BY_WIDTH, 948), // vcvtdq2ps vcvtps2dq vcvtqq2ps vcvttps2dq
    [954] = ROW(480), ROW(481), // vmovd vmovq
    [956] = ROW(482), ROW(483), // vmovd vmovq
    [958] = LIST(BY_WIDTH, 954), LIST(BY_WIDTH, 956), // vmovd vmovq
    [960] = ROW(406), ROW(407), // vmovdqa32 vmovdqa64 vmovdqu32 vmovdqu64
    [962] = ROW(484), ROW(485), // vmovdqu16 vmovdqu8
    [964] = LIST(BY_WIDTH, 960), LIST(BY_WIDTH, 960), LIST(BY_WIDTH, 960), LIST(BY_WIDTH, 962), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [968] = ROW(486), ROW(486), ROW(487), ROW(488), // vpshufd vpshufhw vpshuflw
    [972] = ROW(489), ROW(489), ROW(489), ROW(489), ROW(490), ROW(489), ROW(491), ROW(489), // vpsllw vpsraw vpsrlw
    [980] = ROW(492), ROW(493), // vprord vprorq
    [982] = ROW(494), ROW(495), // vprold vprolq
    [984] = ROW(497), ROW(498), // vpsrad vpsraq
    [986] = LIST(BY_WIDTH, 980), LIST(BY_WIDTH, 982), ROW(496), LIST(BY_WIDTH, 980), LIST(BY_WIDTH, 984), LIST(BY_WIDTH, 980), ROW(499), LIST(BY_WIDTH, 980), // vprold vprolq vprord vprorq vpslld vpsrad vpsraq vpsrld
    [994] = ROW(500), ROW(500), ROW(500), ROW(501), ROW(500), ROW(500), ROW(502), ROW(503), // vpslldq vpsllq vpsrldq vpsrlq
    [1002] = ROW(466), ROW(507), // vcvtdq2pd vcvtpd2qq vcvtpd2uqq vcvtps2qq vcvtps2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq and 4 more
    [1004] = LIST(BY_WIDTH, 948), LIST(BY_WIDTH, 1002), LIST(BY_WIDTH, 908), LIST(BY_WIDTH, 910), // vcvtpd2udq vcvtpd2uqq vcvtps2udq vcvtps2uqq vcvtsd2usi vcvtss2usi vcvttpd2udq vcvttpd2uqq and 4 more
    [1008] = LIST(BY_WIDTH, 1002), LIST(BY_WIDTH, 1002), LIST(BY_WIDTH, 1002), LIST(BY_WIDTH, 948), // vcvttpd2qq vcvttps2qq vcvtudq2pd vcvtudq2ps vcvtuqq2pd vcvtuqq2ps
    [1012] = LIST(BY_WIDTH, 1002), LIST(BY_WIDTH, 1002), LIST(BY_MODE, 892), LIST(BY_MODE, 898), // vcvtpd2qq vcvtps2qq vcvtusi2sd vcvtusi2ss
    [1016] = ROW(37), ROW(38), // vmovd vmovq
    [1018] = ROW(508), ROW(509), // vmovd vmovq
    [1020] = LIST(BY_WIDTH, 1016), LIST(BY_WIDTH, 1018), // vmovd vmovq
    [1022] = LIST(BY_MODE, 1020), LIST(BY_MODE, 1020), ROW(481), LIST(BY_MODE, 1020), // vmovd vmovq
    [1026] = ROW(412), ROW(413), // vmovdqa32 vmovdqa64 vmovdqu32 vmovdqu64
    [1028] = ROW(510), ROW(511), // vmovdqu16 vmovdqu8
    [1030] = LIST(BY_WIDTH, 1026), LIST(BY_WIDTH, 1026), LIST(BY_WIDTH, 1026), LIST(BY_WIDTH, 1028), // vmovdqa32 vmovdqa64 vmovdqu16 vmovdqu32 vmovdqu64 vmovdqu8
    [1034] = ROW(512), ROW(513), ROW(514), ROW(515), // vcmppd vcmpps vcmpsd vcmpss
    [1038] = ROW(516), ROW(517), // vpinsrw
    [1040] = ROW(519), ROW(520), ROW(519), ROW(519), // vshufpd vshufps
    [1044] = ROW(454), ROW(455), // vpandd vpandq
    [1046] = ROW(456), ROW(457), // vpandnd vpandnq
    [1048] = ROW(529), ROW(530), // vpsrad vpsraq
    [1050] = ROW(467), ROW(467), LIST(BY_WIDTH, 1002), ROW(467), // vcvtdq2pd vcvtpd2dq vcvtqq2pd vcvttpd2dq
    [1054] = ROW(458), ROW(459), // vpord vporq
    [1056] = ROW(460), ROW(461), // vpxord vpxorq
    [1058] = ROW(545), ROW(546), // vpmovswb vpmovuswb
    [1060] = ROW(544), ROW(544), LIST(BY_MODE, 1058), ROW(544), // vpmovuswb vpsrlvw
    [1064] = ROW(548), ROW(549), // vpmovsdb vpmovusdb
    [1066] = ROW(547), ROW(547), LIST(BY_MODE, 1064), ROW(547), // vpmovusdb vpsravw
    [1070] = ROW(551), ROW(552), // vpmovsqb vpmovusqb
    [1072] = ROW(550), ROW(550), LIST(BY_MODE, 1070), ROW(550), // vpmovusqb vpsllvw
    [1076] = ROW(554), ROW(555), // vpmovsdw vpmovusdw
    [1078] = ROW(553), ROW(553), LIST(BY_MODE, 1076), ROW(553), // vcvtph2ps vpmovusdw
    [1082] = ROW(556), ROW(557), // vprorvd vprorvq
    [1084] = ROW(558), ROW(559), // vpmovsqw vpmovusqw
    [1086] = LIST(BY_WIDTH, 1082), LIST(BY_WIDTH, 1082), LIST(BY_MODE, 1084), LIST(BY_WIDTH, 1082), // vpmovusqw vprorvd vprorvq
    [1090] = ROW(560), ROW(561), // vprolvd vprolvq
    [1092] = ROW(562), ROW(563), // vpmovsqd vpmovusqd
    [1094] = LIST(BY_WIDTH, 1090), LIST(BY_WIDTH, 1090), LIST(BY_MODE, 1092), LIST(BY_WIDTH, 1090), // vpmovusqd vprolvd vprolvq
    [1098] = ROW(564), ROW(565), // vpermd vpermpd vpermps vpermq
    [1100] = ROW(567), ROW(568), // vbroadcastf32x2 vbroadcasti32x2 vbroadcastsd vpbroadcastq
    [1102] = ROW(569), ROW(570), // vbroadcastf32x4 vbroadcastf64x2 vbroadcasti32x4 vbroadcasti64x2
    [1104] = ROW(571), ROW(572), // vbroadcastf32x8 vbroadcastf64x4 vbroadcasti32x8 vbroadcasti64x4
    [1106] = ROW(577), ROW(577), LIST(BY_MODE, 1058), ROW(577), // vpmovswb vpmovsxbw
    [1110] = ROW(578), ROW(578), LIST(BY_MODE, 1064), ROW(578), // vpmovsdb vpmovsxbd
    [1114] = ROW(579), ROW(579), LIST(BY_MODE, 1070), ROW(579), // vpmovsqb vpmovsxbq
    [1118] = ROW(580), ROW(580), LIST(BY_MODE, 1076), ROW(580), // vpmovsdw vpmovsxwd
    [1122] = ROW(581), ROW(581), LIST(BY_MODE, 1084), ROW(581), // vpmovsqw vpmovsxwq
    [1126] = ROW(582), ROW(582), LIST(BY_MODE, 1092), ROW(582), // vpmovsqd vpmovsxdq
    [1130] = ROW(583), ROW(584), // vptestmb vptestmw
    [1132] = ROW(585), ROW(586), // vptestnmb vptestnmw
    [1134] = LIST(BY_WIDTH, 1130), LIST(BY_WIDTH, 1130), LIST(BY_WIDTH, 1132), LIST(BY_WIDTH, 1130), // vptestmb vptestmw vptestnmb vptestnmw
    [1138] = ROW(587), ROW(588), // vptestmd vptestmq
    [1140] = ROW(589), ROW(590), // vptestnmd vptestnmq
    [1142] = LIST(BY_WIDTH, 1138), LIST(BY_WIDTH, 1138), LIST(BY_WIDTH, 1140), LIST(BY_WIDTH, 1138), // vptestmd vptestmq vptestnmd vptestnmq
    [1146] = ROW(591), ROW(592), // vpmovm2b vpmovm2w
    [1148] = ROW(536), ROW(536), LIST(BY_WIDTH, 1146), ROW(536), // vpmovm2b vpmovm2w vpmuldq
    [1152] = ROW(594), ROW(595), // vpmovb2m vpmovw2m
    [1154] = ROW(593), ROW(593), LIST(BY_WIDTH, 1152), ROW(593), // vpcmpeqq vpmovb2m vpmovw2m
    [1158] = ROW(596), ROW(596), ROW(597), ROW(596), // vmovntdqa vpbroadcastmb2q
    [1162] = ROW(598), ROW(599), // vscalefpd vscalefps
    [1164] = ROW(600), ROW(601), // vscalefsd vscalefss
    [1166] = ROW(603), ROW(604), // vpmovwb
    [1168] = ROW(602), ROW(602), LIST(BY_MODE, 1166), ROW(602), // vpmovwb vpmovzxbw
    [1172] = ROW(606), ROW(607), // vpmovdb
    [1174] = ROW(605), ROW(605), LIST(BY_MODE, 1172), ROW(605), // vpmovdb vpmovzxbd
    [1178] = ROW(609), ROW(610), // vpmovqb
    [1180] = ROW(608), ROW(608), LIST(BY_MODE, 1178), ROW(608), // vpmovqb vpmovzxbq
    [1184] = ROW(612), ROW(613), // vpmovdw
    [1186] = ROW(611), ROW(611), LIST(BY_MODE, 1184), ROW(611), // vpmovdw vpmovzxwd
    [1190] = ROW(615), ROW(616), // vpmovqw
    [1192] = ROW(614), ROW(614), LIST(BY_MODE, 1190), ROW(614), // vpmovqw vpmovzxwq
    [1196] = ROW(618), ROW(619), // vpmovqd
    [1198] = ROW(617), ROW(617), LIST(BY_MODE, 1196), ROW(617), // vpmovqd vpmovzxdq
    [1202] = ROW(622), ROW(623), // vpmovm2d vpmovm2q
    [1204] = ROW(621), ROW(621), LIST(BY_WIDTH, 1202), ROW(621), // vpminsb vpmovm2d vpmovm2q
    [1208] = ROW(624), ROW(625), // vpminsd vpminsq
    [1210] = ROW(626), ROW(627), // vpmovd2m vpmovq2m
    [1212] = LIST(BY_WIDTH, 1208), LIST(BY_WIDTH, 1208), LIST(BY_WIDTH, 1210), LIST(BY_WIDTH, 1208), // vpminsd vpminsq vpmovd2m vpmovq2m
    [1216] = ROW(628), ROW(628), ROW(629), ROW(628), // vpbroadcastmw2d vpminuw
    [1220] = ROW(630), ROW(631), // vpminud vpminuq
    [1222] = ROW(633), ROW(634), // vpmaxsd vpmaxsq
    [1224] = ROW(636), ROW(637), // vpmaxud vpmaxuq
    [1226] = ROW(462), ROW(463), // vpmulld vpmullq
    [1228] = ROW(575), ROW(576), // vexp2pd vexp2ps vgetexppd vgetexpps vplzcntd vplzcntq vpopcntd vpopcntq and 8 more
    [1230] = ROW(638), ROW(639), // vgetexpsd vgetexpss vrcp14sd vrcp14ss vrcp28sd vrcp28ss vrsqrt14sd vrsqrt14ss and 2 more
    [1232] = ROW(640), ROW(641), // vpsrlvd vpsrlvq
    [1234] = ROW(642), ROW(643), // vpsravd vpsravq
    [1236] = ROW(644), ROW(645), // vpsllvd vpsllvq
    [1238] = ROW(646), ROW(647), // vpdpbusd vpdpbusds
    [1240] = ROW(646), ROW(648), // vpdpwssd vpdpwssds
    [1242] = LIST(BY_MODE, 1240), LIST(BY_MODE, 1240), ROW(646), 0, // vdpbf16ps vpdpwssd
    [1246] = LIST(BY_MODE, 1240), LIST(BY_MODE, 1240), LIST(BY_MODE, 1240), 0, // vpdpwssds
    [1250] = ROW(573), ROW(574), // vpopcntb vpopcntw
    [1252] = ROW(649), ROW(650), // vpexpandb vpexpandw
    [1254] = ROW(651), ROW(652), // vpcompressb vpcompressw
    [1256] = ROW(653), ROW(654), // vblendmpd vblendmps vpblendmd vpblendmq
    [1258] = ROW(655), ROW(656), // vpblendmb vpblendmw
    [1260] = ROW(657), ROW(658), // vp2intersectd vp2intersectq
    [1262] = ROW(660), ROW(661), // vpshldvd vpshldvq
    [1264] = ROW(662), ROW(662), ROW(663), ROW(664), // vcvtne2ps2bf16 vcvtneps2bf16 vpshrdvw
    [1268] = ROW(665), ROW(666), // vpshrdvd vpshrdvq
    [1270] = ROW(667), ROW(668), // vpermi2b vpermi2w
    [1272] = ROW(669), ROW(670), // vpermi2d vpermi2pd vpermi2ps vpermi2q
    [1274] = ROW(675), ROW(676), // vpbroadcastd vpbroadcastq
    [1276] = ROW(677), ROW(678), // vpermt2b vpermt2w
    [1278] = ROW(679), ROW(680), // vpermt2d vpermt2pd vpermt2ps vpermt2q
    [1280] = ROW(682), ROW(683), // vexpandpd vexpandps vpexpandd vpexpandq
    [1282] = ROW(684), ROW(685), // vcompresspd vcompressps vpcompressd vpcompressq
    [1284] = ROW(686), ROW(687), // vpermb vpermw
    [1286] = ROW(689), ROW(690), // vgatherdpd vgatherdps vpgatherdd vpgatherdq
    [1288] = ROW(691), ROW(692), // vgatherqpd vgatherqps vpgatherqd vpgatherqq
    [1290] = ROW(693), ROW(694), // vfmadd132pd vfmadd132ps vfmadd213pd vfmadd213ps vfmadd231pd vfmadd231ps vfmaddsub132pd vfmaddsub132ps and 28 more
    [1292] = ROW(695), ROW(696), // vfmadd132sd vfmadd132ss vfmadd213sd vfmadd213ss vfmadd231sd vfmadd231ss vfmsub132sd vfmsub132ss and 16 more
    [1294] = LIST(BY_WIDTH, 1290), LIST(BY_WIDTH, 1290), LIST(BY_WIDTH, 1290), 0, // vfmsub132pd vfmsub132ps vfmsub213pd vfmsub213ps
    [1298] = LIST(BY_WIDTH, 1292), LIST(BY_WIDTH, 1292), LIST(BY_WIDTH, 1292), 0, // vfmsub132sd vfmsub132ss vfmsub213sd vfmsub213ss
    [1302] = ROW(697), ROW(698), // vpscatterdd vpscatterdq vscatterdpd vscatterdps
    [1304] = ROW(699), ROW(700), // vpscatterqd vpscatterqq vscatterqpd vscatterqps
    [1306] = ROW(702), ROW(703), // vpconflictd vpconflictq
    [1308] = ROW(707), ROW(708), // valignd valignq
    [1310] = ROW(710), ROW(711), ROW(710), ROW(710), // vrndscaleph vrndscaleps
    [1314] = ROW(713), ROW(714), ROW(713), ROW(713), // vrndscalesh vrndscaless
    [1318] = ROW(717), ROW(718), // vpextrb
    [1320] = ROW(719), ROW(720), // vpextrw
    [1322] = ROW(721), ROW(722), // vpextrd vpextrq
    [1324] = ROW(723), ROW(724), // vpextrd vpextrq
    [1326] = LIST(BY_WIDTH, 1322), LIST(BY_WIDTH, 1324), // vpextrd vpextrq
    [1328] = ROW(721), ROW(723), // vextractps
    [1330] = ROW(725), ROW(726), // vinsertf32x4 vinsertf64x2 vinserti32x4 vinserti64x2
    [1332] = ROW(727), ROW(728), // vextractf32x4 vextractf64x2 vextracti32x4 vextracti64x2
    [1334] = ROW(729), ROW(730), // vinsertf32x8 vinsertf64x4 vinserti32x8 vinserti64x4
    [1336] = ROW(731), ROW(732), // vextractf32x8 vextractf64x4 vextracti32x8 vextracti64x4
    [1338] = ROW(734), ROW(735), // vpcmpud vpcmpuq
    [1340] = ROW(736), ROW(737), // vpcmpd vpcmpq
    [1342] = ROW(738), ROW(739), // vpinsrb
    [1344] = ROW(741), ROW(742), // vpinsrd vpinsrq
    [1346] = ROW(743), ROW(744), // vpinsrd vpinsrq
    [1348] = LIST(BY_WIDTH, 1344), LIST(BY_WIDTH, 1346), // vpinsrd vpinsrq
    [1350] = ROW(745), ROW(746), // vshuff32x4 vshuff64x2 vshufi32x4 vshufi64x2
    [1352] = ROW(747), ROW(748), // vpternlogd vpternlogq
    [1354] = ROW(711), ROW(712), // vgetmantpd vgetmantps vreducepd vreduceps
    [1356] = ROW(710), LIST(BY_WIDTH, 1354), ROW(710), ROW(710), // vgetmantpd vgetmantph vgetmantps vreducepd vreduceph vreduceps
    [1360] = ROW(714), ROW(715), // vgetmantsd vgetmantss vreducesd vreducess
    [1362] = ROW(713), LIST(BY_WIDTH, 1360), ROW(713), ROW(713), // vgetmantsd vgetmantsh vgetmantss vreducesd vreducesh vreducess
    [1366] = ROW(749), ROW(750), // vpcmpub vpcmpuw
    [1368] = ROW(751), ROW(752), // vpcmpb vpcmpw
    [1370] = ROW(755), ROW(756), // vrangepd vrangeps
    [1372] = ROW(757), ROW(758), // vrangesd vrangess
    [1374] = ROW(759), ROW(760), // vfixupimmpd vfixupimmps
    [1376] = ROW(761), ROW(762), // vfixupimmsd vfixupimmss
    [1378] = ROW(764), ROW(765), // vfpclasspd vfpclassps
    [1380] = ROW(763), LIST(BY_WIDTH, 1378), ROW(763), ROW(763), // vfpclasspd vfpclassph vfpclassps
    [1384] = ROW(767), ROW(768), // vfpclasssd vfpclassss
    [1386] = ROW(766), LIST(BY_WIDTH, 1384), ROW(766), ROW(766), // vfpclasssd vfpclasssh vfpclassss
    [1390] = ROW(770), ROW(771), // vpshldd vpshldq
    [1392] = ROW(773), ROW(774), // vpshrdd vpshrdq
    [1394] = ROW(775), ROW(775), ROW(776), ROW(775), // vcmpph vcmpsh
    [1398] = ROW(777), ROW(778), // vmovsh
    [1400] = ROW(779), ROW(780), // vmovsh
    [1402] = ROW(781), ROW(663), ROW(781), ROW(781), // vcvtps2phx vcvtss2sh
    [1406] = ROW(782), ROW(783), // vcvtsi2sh vcvtusi2sh
    [1408] = ROW(784), ROW(785), // vcvtsi2sh vcvtusi2sh
    [1410] = LIST(BY_WIDTH, 1406), LIST(BY_WIDTH, 1408), // vcvtsi2sh vcvtusi2sh
    [1412] = ROW(786), ROW(787), // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [1414] = ROW(789), ROW(789), ROW(790), ROW(789), // vsqrtph vsqrtsh
    [1418] = ROW(524), ROW(524), ROW(791), ROW(524), // vaddph vaddsh vdivph vdivsh vmaxph vmaxsh vminph vminsh and 4 more
    [1422] = ROW(792), ROW(793), ROW(794), ROW(795), // vcvtpd2ph vcvtph2pd vcvtsd2sh vcvtsh2sd
    [1426] = ROW(663), ROW(793), // vcvtdq2ph vcvtqq2ph vcvtudq2ph vcvtuqq2ph
    [1428] = LIST(BY_WIDTH, 1426), ROW(553), ROW(553), LIST(BY_WIDTH, 1426), // vcvtdq2ph vcvtph2dq vcvtqq2ph vcvttph2dq
    [1432] = ROW(796), ROW(797), // vmovw
    [1434] = ROW(553), ROW(792), LIST(BY_WIDTH, 1412), ROW(553), // vcvtph2udq vcvtph2uqq vcvtsh2usi vcvttph2udq vcvttph2uqq vcvttsh2usi
    [1438] = ROW(792), ROW(792), ROW(792), LIST(BY_WIDTH, 1426), // vcvttph2qq vcvtudq2ph vcvtuqq2ph
    [1442] = ROW(792), ROW(792), LIST(BY_MODE, 1410), ROW(792), // vcvtph2qq vcvtusi2sh
    [1446] = ROW(799), ROW(800), // vmovw
    [1448] = ROW(801), ROW(553), ROW(801), ROW(801), // vcvtph2psx vcvtsh2ss
    [1452] = ROW(693), ROW(693), ROW(693), ROW(646), // vfcmaddcph vfmaddcph
    [1456] = ROW(804), ROW(804), ROW(804), ROW(805), // vfcmaddcsh vfmaddcsh
};

static const LaneRow rows[] = {
    [0] = { .operation = LANES_UNKNOWN, },
    [1] = { .operation = LANES_COPY, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // lddqu movaps movdqa movdqu movntdqa movups vlddqu vmovaps and 4 more
    [2] = { .operation = LANES_COPY, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // movapd movupd vmovapd vmovupd
    [3] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // movd movss vmovd vmovss
    [4] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // movss
    [5] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // movq movsd vmovq vmovsd
    [6] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // movsd
    [7] = { .operation = LANES_COPY, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // movaps movdqa movdqu movntdq movntps movups vmovaps vmovdqa and 4 more
    [8] = { .operation = LANES_COPY, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // movapd movntpd movupd vmovapd vmovntpd vmovupd
    [9] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // movd movss vmovd vmovss
    [10] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .upper = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // movss
    [11] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // movq movsd vmovq vmovsd
    [12] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .upper = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // movsd
    [13] = { .operation = LANES_INSERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_stride = 4, }, // movlps
    [14] = { .operation = LANES_INSERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // movlpd
    [15] = { .operation = LANES_HIGH_TO_LOW, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // movhlps
    [16] = { .operation = LANES_SHUFFLE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 160, }, // movsldup vmovsldup
    [17] = { .operation = LANES_SHUFFLE_PAIRS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // movddup vmovddup
    [18] = { .operation = LANES_EXTRACT, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_count = 2, }, // movlps vmovlps
    [19] = { .operation = LANES_EXTRACT, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // movlpd vmovlpd
    [20] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // punpckldq unpcklps
    [21] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // punpcklqdq unpcklpd
    [22] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // punpckhdq unpckhps
    [23] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 1, }, // punpckhqdq unpckhpd
    [24] = { .operation = LANES_INSERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_stride = 4, .constant = 1, }, // movhps movlhps
    [25] = { .operation = LANES_INSERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 1, }, // movhpd
    [26] = { .operation = LANES_SHUFFLE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 245, }, // movshdup vmovshdup
    [27] = { .operation = LANES_EXTRACT, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_count = 2, .constant = 1, }, // movhps vmovhps
    [28] = { .operation = LANES_EXTRACT, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 1, }, // movhpd vmovhpd
    [29] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // cvtsi2ss
    [30] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_count = 1, }, // cvtsd2ss cvtsi2ss
    [31] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // cvtsi2ss
    [32] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_count = 1, }, // cvtsi2ss
    [33] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_count = 1, }, // cvtsi2sd cvtss2sd
    [34] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // cvtsi2sd
    [35] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_count = 1, }, // cvtsi2sd
    [36] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // cvtsi2sd
    [37] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // movntss vmovd
    [38] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // movntsd vmovq
    [39] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // cvtss2si cvttss2si vcvtss2si vcvttss2si
    [40] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_count = 1, }, // cvtss2si cvttss2si vcvtss2si vcvttss2si
    [41] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_count = 1, }, // cvtsd2si cvttsd2si vcvtsd2si vcvttsd2si
    [42] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // cvtsd2si cvttsd2si vcvtsd2si vcvttsd2si
    [43] = { .operation = LANES_COMPARE_INTO_FLAGS, .traits = LANES_ARE_SCALAR, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // comiss ucomiss vcomiss vucomiss
    [44] = { .operation = LANES_COMPARE_INTO_FLAGS, .traits = LANES_ARE_SCALAR, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // comisd ucomisd vcomisd vucomisd
    [45] = { .operation = LANES_SIGNS, .traits = LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // movmskps vmovmskps
    [46] = { .operation = LANES_SIGNS, .traits = LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // movmskpd vmovmskpd
    [47] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // sqrtps vsqrtps
    [48] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // sqrtpd vsqrtpd
    [49] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // sqrtss
    [50] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // sqrtsd
    [51] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // pabsd rcpps rsqrtps vpabsd vrcpps vrsqrtps
    [52] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // rcpss rsqrtss
    [53] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 192, }, // andps
    [54] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 192, }, // andpd pand
    [55] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 12, }, // andnps
    [56] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 12, }, // andnpd pandn
    [57] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 252, }, // orps
    [58] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 252, }, // orpd por
    [59] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 60, }, // xorps
    [60] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 60, }, // pxor xorpd
    [61] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // addps divps maxps minps mulps paddd pmulld psubd and 1 more
    [62] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // addpd divpd maxpd minpd mulpd paddq psubq subpd
    [63] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // addss divss maxss minss mulss subss
    [64] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // addsd divsd maxsd minsd mulsd subsd
    [65] = { .operation = LANES_CONVERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // cvtdq2pd cvtps2pd vcvtdq2pd vcvtps2pd
    [66] = { .operation = LANES_CONVERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 8, }, // cvtpd2dq cvtpd2ps cvttpd2dq vcvtpd2dq vcvtpd2ps vcvttpd2dq
    [67] = { .operation = LANES_CONVERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // cvtdq2ps cvtps2dq cvttps2dq vcvtdq2ps vcvtps2dq vcvttps2dq
    [68] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // punpcklbw
    [69] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // punpcklwd
    [70] = { .operation = LANES_PACK, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 2, .part_size = 1, .lane_stride = 1, }, // packsswb packuswb
    [71] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 6, }, // pcmpgtb
    [72] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 6, }, // pcmpgtw
    [73] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 6, }, // pcmpgtd
    [74] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // punpckhbw
    [75] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // punpckhwd
    [76] = { .operation = LANES_PACK, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 2, }, // packssdw packusdw
    [77] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // movd vmovd
    [78] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // movq vmovq
    [79] = { .operation = LANES_SHUFFLE, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // pshufd vpermilps vpshufd
    [80] = { .operation = LANES_SHUFFLE_WORDS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .second_constant = 1, }, // pshufhw vpshufhw
    [81] = { .operation = LANES_SHUFFLE_WORDS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // pshuflw vpshuflw
    [82] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // psrlw
    [83] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // psraw
    [84] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // psllw
    [85] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // psrld
    [86] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // psrad
    [87] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // pslld
    [88] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // psrlq
    [89] = { .operation = LANES_SHIFT_BLOCKS_RIGHT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // psrldq
    [90] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // psllq
    [91] = { .operation = LANES_SHIFT_BLOCKS_LEFT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // pslldq
    [92] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // pcmpeqb
    [93] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // pcmpeqw
    [94] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // pcmpeqd
    [95] = { .operation = LANES_EXTRACT_FIELD, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // extrq
    [96] = { .operation = LANES_INSERT_FIELD, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // insertq
    [97] = { .operation = LANES_EXTRACT_FIELD, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // extrq
    [98] = { .operation = LANES_INSERT_FIELD, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // insertq
    [99] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // movd vmovd
    [100] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // movq vmovq
    [101] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // cmpps
    [102] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // cmppd
    [103] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // cmpss
    [104] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // cmpsd
    [105] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // pinsrw
    [106] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // pinsrw
    [107] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // pextrw vpextrw
    [108] = { .operation = LANES_SHUFFLE, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // shufps
    [109] = { .operation = LANES_SHUFFLE_PAIRS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // shufpd
    [110] = { .operation = LANES_SHIFT_RIGHT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 2, }, // psrlw
    [111] = { .operation = LANES_SHIFT_RIGHT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 4, }, // psrld
    [112] = { .operation = LANES_SHIFT_RIGHT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // psrlq
    [113] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // paddsw paddusw paddw pavgw pmulhuw pmulhw pmullw psubsw and 2 more
    [114] = { .operation = LANES_SIGNS, .traits = LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // pmovmskb vpmovmskb
    [115] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // paddb paddsb paddusb pavgb psubb psubsb psubusb
    [116] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // pminub
    [117] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // pmaxub
    [118] = { .operation = LANES_SHIFT_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 2, }, // psraw
    [119] = { .operation = LANES_SHIFT_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 4, }, // psrad
    [120] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // pminsw
    [121] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // pmaxsw
    [122] = { .operation = LANES_SHIFT_LEFT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 2, }, // psllw
    [123] = { .operation = LANES_SHIFT_LEFT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 4, }, // pslld
    [124] = { .operation = LANES_SHIFT_LEFT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // psllq
    [125] = { .operation = LANES_MULTIPLY_LOW_HALVES, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // pmuldq pmuludq
    [126] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // pmaddwd
    [127] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 8, .lane_stride = 2, }, // psadbw
    [128] = { .operation = LANES_PERMUTE_BLOCKS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // pshufb
    [129] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 2, .lane_stride = 2, }, // pmaddubsw
    [130] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // pmulhrsw
    [131] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // pabsb vpabsb
    [132] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // pabsw vpabsw
    [133] = { .operation = LANES_SIGN_EXTEND, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 2, .lane_stride = 2, }, // pmovsxbw vpmovsxbw
    [134] = { .operation = LANES_SIGN_EXTEND, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 1, .part_size = 4, .lane_stride = 4, }, // pmovsxbd vpmovsxbd
    [135] = { .operation = LANES_SIGN_EXTEND, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 1, .part_size = 8, .lane_stride = 8, }, // pmovsxbq vpmovsxbq
    [136] = { .operation = LANES_SIGN_EXTEND, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // pmovsxwd vpmovsxwd
    [137] = { .operation = LANES_SIGN_EXTEND, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 2, .part_size = 8, .lane_stride = 8, }, // pmovsxwq vpmovsxwq
    [138] = { .operation = LANES_SIGN_EXTEND, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // pmovsxdq vpmovsxdq
    [139] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // pcmpeqq
    [140] = { .operation = LANES_RESIZE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 2, .lane_stride = 2, }, // pmovzxbw vpmovzxbw
    [141] = { .operation = LANES_RESIZE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 1, .part_size = 4, .lane_stride = 4, }, // pmovzxbd vpmovzxbd
    [142] = { .operation = LANES_RESIZE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 1, .part_size = 8, .lane_stride = 8, }, // pmovzxbq vpmovzxbq
    [143] = { .operation = LANES_RESIZE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // pmovzxwd vpmovzxwd
    [144] = { .operation = LANES_RESIZE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 2, .part_size = 8, .lane_stride = 8, }, // pmovzxwq vpmovzxwq
    [145] = { .operation = LANES_RESIZE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // pmovzxdq vpmovzxdq
    [146] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 6, }, // pcmpgtq
    [147] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // pminsb
    [148] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // pminsd
    [149] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // pminuw
    [150] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // pminud
    [151] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // pmaxsb
    [152] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // pmaxsd
    [153] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // pmaxuw
    [154] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // pmaxud
    [155] = { .operation = LANES_HASH, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // sha1nexte
    [156] = { .operation = LANES_HASH, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // sha1msg1
    [157] = { .operation = LANES_HASH, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 2, }, // sha1msg2
    [158] = { .operation = LANES_HASH, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .sources[2] = {FIELD_XMM0, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 1, .part_size = 4, .lane_stride = 4, .constant = 3, }, // sha256rnds2
    [159] = { .operation = LANES_HASH, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 4, }, // sha256msg1
    [160] = { .operation = LANES_HASH, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 5, }, // sha256msg2
    [161] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // gf2p8mulb
    [162] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 16, .lane_stride = 4, }, // aesdec aesdeclast aesenc aesenclast
    [163] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // roundps vroundps
    [164] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // roundpd vroundpd
    [165] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // roundss
    [166] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // roundsd
    [167] = { .operation = LANES_ALIGN_BLOCKS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // palignr
    [168] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // pextrb vpextrb
    [169] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // pextrb vpextrb
    [170] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // pextrw vpextrw
    [171] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // pextrw vpextrw
    [172] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // extractps pextrd vextractps vpextrd
    [173] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // pextrq vpextrq
    [174] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // extractps pextrd vextractps vpextrd
    [175] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // pextrq vpextrq
    [176] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // pinsrb
    [177] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // pinsrb
    [178] = { .operation = LANES_INSERT_FLOAT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // insertps
    [179] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // pinsrd
    [180] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // pinsrq
    [181] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // pinsrd
    [182] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // pinsrq
    [183] = { .operation = LANES_MULTIPLY_CARRYLESS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // pclmulqdq
    [184] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 16, .lane_stride = 4, }, // sha1rnds4
    [185] = { .operation = LANES_TRANSFORM_BYTES, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 8, .part_size = 1, .lane_stride = 1, }, // gf2p8affineinvqb gf2p8affineqb
    [186] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vmovss
    [187] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovsd
    [188] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vmovss
    [189] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovsd
    [190] = { .operation = LANES_INSERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_stride = 4, }, // vmovlps
    [191] = { .operation = LANES_HIGH_TO_LOW, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vmovhlps
    [192] = { .operation = LANES_INSERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vmovlpd
    [193] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpunpckldq vunpcklps
    [194] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpunpcklqdq vunpcklpd
    [195] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // vpunpckhdq vunpckhps
    [196] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 1, }, // vpunpckhqdq vunpckhpd
    [197] = { .operation = LANES_INSERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_stride = 4, .constant = 1, }, // vmovhps vmovlhps
    [198] = { .operation = LANES_INSERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 1, }, // vmovhpd
    [199] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vcvtsi2ss
    [200] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_count = 1, }, // vcvtsd2ss vcvtsi2ss
    [201] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vcvtsi2ss
    [202] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_count = 1, }, // vcvtsi2ss
    [203] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_count = 1, }, // vcvtsi2sd vcvtss2sd
    [204] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vcvtsi2sd
    [205] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_count = 1, }, // vcvtsi2sd
    [206] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vcvtsi2sd
    [207] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, .constant = 192, }, // kandw
    [208] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 192, }, // kandq
    [209] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, .constant = 192, }, // kandb
    [210] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, .constant = 192, }, // kandd
    [211] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, .constant = 12, }, // kandnw
    [212] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 12, }, // kandnq
    [213] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, .constant = 12, }, // kandnb
    [214] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, .constant = 12, }, // kandnd
    [215] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, .constant = 15, }, // knotw
    [216] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 15, }, // knotq
    [217] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, .constant = 15, }, // knotb
    [218] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, .constant = 15, }, // knotd
    [219] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, .constant = 252, }, // korw
    [220] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 252, }, // korq
    [221] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, .constant = 252, }, // korb
    [222] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, .constant = 252, }, // kord
    [223] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, .constant = 195, }, // kxnorw
    [224] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 195, }, // kxnorq
    [225] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, .constant = 195, }, // kxnorb
    [226] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, .constant = 195, }, // kxnord
    [227] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, .constant = 60, }, // kxorw
    [228] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 60, }, // kxorq
    [229] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, .constant = 60, }, // kxorb
    [230] = { .operation = LANES_LOGIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, .constant = 60, }, // kxord
    [231] = { .operation = LANES_ADD_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // kaddw
    [232] = { .operation = LANES_ADD_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // kaddq
    [233] = { .operation = LANES_ADD_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // kaddb
    [234] = { .operation = LANES_ADD_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // kaddd
    [235] = { .operation = LANES_JOIN_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // kunpckwd
    [236] = { .operation = LANES_JOIN_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // kunpckdq
    [237] = { .operation = LANES_JOIN_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // kunpckbw
    [238] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vsqrtss
    [239] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vsqrtsd
    [240] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vrcpss vrsqrtss
    [241] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 192, }, // vandps
    [242] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 192, }, // vandpd vpand
    [243] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 12, }, // vandnps
    [244] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 12, }, // vandnpd vpandn
    [245] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 252, }, // vorps
    [246] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 252, }, // vorpd vpor
    [247] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 60, }, // vxorps
    [248] = { .operation = LANES_LOGIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 60, }, // vpxor vxorpd
    [249] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vaddps vdivps vmaxps vminps vmulps vpaddd vpmulld vpsubd and 1 more
    [250] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vaddpd vdivpd vmaxpd vminpd vmulpd vpaddq vpsubq vsubpd
    [251] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vaddss vdivss vmaxss vminss vmulss vsubss
    [252] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vaddsd vdivsd vmaxsd vminsd vmulsd vsubsd
    [253] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpunpcklbw
    [254] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpunpcklwd
    [255] = { .operation = LANES_PACK, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 2, .part_size = 1, .lane_stride = 1, }, // vpacksswb vpackuswb
    [256] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 6, }, // vpcmpgtb
    [257] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 6, }, // vpcmpgtw
    [258] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 6, }, // vpcmpgtd
    [259] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // vpunpckhbw
    [260] = { .operation = LANES_INTERLEAVE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // vpunpckhwd
    [261] = { .operation = LANES_PACK, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 2, }, // vpackssdw vpackusdw
    [262] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsrlw
    [263] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsraw
    [264] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsllw
    [265] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsrld
    [266] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsrad
    [267] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpslld
    [268] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsrlq
    [269] = { .operation = LANES_SHIFT_BLOCKS_RIGHT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpsrldq
    [270] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsllq
    [271] = { .operation = LANES_SHIFT_BLOCKS_LEFT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpslldq
    [272] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpcmpeqb
    [273] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpcmpeqw
    [274] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpcmpeqd
    [275] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // kmovw
    [276] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // kmovq
    [277] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // kmovw
    [278] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // kmovq
    [279] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // kmovb
    [280] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // kmovd
    [281] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // kmovb
    [282] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // kmovd
    [283] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // kmovw
    [284] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // kmovq
    [285] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // kmovb
    [286] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // kmovd
    [287] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // kmovw
    [288] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // kmovb
    [289] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // kmovd
    [290] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // kmovq
    [291] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // kmovw
    [292] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // kmovb
    [293] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // kmovd
    [294] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // kmovq
    [295] = { .operation = LANES_TEST_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, .constant = 252, .second_constant = 3, }, // kortestw
    [296] = { .operation = LANES_TEST_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 252, .second_constant = 3, }, // kortestq
    [297] = { .operation = LANES_TEST_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, .constant = 252, .second_constant = 3, }, // kortestb
    [298] = { .operation = LANES_TEST_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, .constant = 252, .second_constant = 3, }, // kortestd
    [299] = { .operation = LANES_TEST_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, .constant = 192, .second_constant = 12, }, // ktestw
    [300] = { .operation = LANES_TEST_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 192, .second_constant = 12, }, // ktestq
    [301] = { .operation = LANES_TEST_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, .constant = 192, .second_constant = 12, }, // ktestb
    [302] = { .operation = LANES_TEST_MASKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_MASK}, .sources[1] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, .constant = 192, .second_constant = 12, }, // ktestd
    [303] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vcmpps
    [304] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vcmppd
    [305] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vcmpss
    [306] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vcmpsd
    [307] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpinsrw
    [308] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpinsrw
    [309] = { .operation = LANES_SHUFFLE, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vshufps
    [310] = { .operation = LANES_SHUFFLE_PAIRS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vshufpd
    [311] = { .operation = LANES_SHIFT_RIGHT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 2, }, // vpsrlw
    [312] = { .operation = LANES_SHIFT_RIGHT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 4, }, // vpsrld
    [313] = { .operation = LANES_SHIFT_RIGHT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsrlq
    [314] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpaddsw vpaddusw vpaddw vpavgw vpmulhuw vpmulhw vpmullw vpsubsw and 2 more
    [315] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpaddb vpaddsb vpaddusb vpavgb vpsubb vpsubsb vpsubusb
    [316] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpminub
    [317] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpmaxub
    [318] = { .operation = LANES_SHIFT_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 2, }, // vpsraw
    [319] = { .operation = LANES_SHIFT_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 4, }, // vpsrad
    [320] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // vpminsw
    [321] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // vpmaxsw
    [322] = { .operation = LANES_SHIFT_LEFT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 2, }, // vpsllw
    [323] = { .operation = LANES_SHIFT_LEFT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 4, }, // vpslld
    [324] = { .operation = LANES_SHIFT_LEFT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsllq
    [325] = { .operation = LANES_MULTIPLY_LOW_HALVES, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpmuldq vpmuludq
    [326] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // vpmaddwd
    [327] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 8, .lane_stride = 2, }, // vpsadbw
    [328] = { .operation = LANES_PERMUTE_BLOCKS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpshufb
    [329] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 2, .lane_stride = 2, }, // vpmaddubsw
    [330] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpmulhrsw
    [331] = { .operation = LANES_PERMUTE_BLOCKS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpermilps
    [332] = { .operation = LANES_PERMUTE_BLOCKS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpermilpd
    [333] = { .operation = LANES_CONVERT, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // vcvtph2ps
    [334] = { .operation = LANES_PERMUTE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpermd vpermps
    [335] = { .operation = LANES_BROADCAST, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vbroadcastss vpbroadcastd
    [336] = { .operation = LANES_BROADCAST, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vbroadcastsd vpbroadcastq
    [337] = { .operation = LANES_BROADCAST, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 16, .lane_stride = 8, }, // vbroadcastf128 vbroadcasti128
    [338] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpcmpeqq
    [339] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ZERO_UNSELECTED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .mask = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vmaskmovps vpmaskmovd
    [340] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ZERO_UNSELECTED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .mask = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vmaskmovpd vpmaskmovq
    [341] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ZERO_UNSELECTED, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .mask = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vmaskmovps vpmaskmovd
    [342] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ZERO_UNSELECTED, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .mask = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vmaskmovpd vpmaskmovq
    [343] = { .operation = LANES_COMPARE_SIGNED, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 6, }, // vpcmpgtq
    [344] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // vpminsb
    [345] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // vpminsd
    [346] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpminuw
    [347] = { .operation = LANES_MINIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpminud
    [348] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // vpmaxsb
    [349] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // vpmaxsd
    [350] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpmaxuw
    [351] = { .operation = LANES_MAXIMUM, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpmaxud
    [352] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_HAVE_OWN_COUNTS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsrlvd
    [353] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_HAVE_OWN_COUNTS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsrlvq
    [354] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_HAVE_OWN_COUNTS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsravd
    [355] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_HAVE_OWN_COUNTS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsllvd
    [356] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_HAVE_OWN_COUNTS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsllvq
    [357] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 1, .part_size = 4, .lane_stride = 4, }, // vpdpbusd vpdpbusds
    [358] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // vpdpwssd vpdpwssds
    [359] = { .operation = LANES_BROADCAST, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpbroadcastb
    [360] = { .operation = LANES_BROADCAST, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpbroadcastw
    [361] = { .operation = LANES_GATHER, .traits = LANES_SUPPRESS_FAULTS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .mask = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vgatherdps vpgatherdd
    [362] = { .operation = LANES_GATHER, .traits = LANES_SUPPRESS_FAULTS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .mask = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // vgatherdpd vpgatherdq
    [363] = { .operation = LANES_GATHER, .traits = LANES_SUPPRESS_FAULTS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .mask = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 8, }, // vgatherqps vpgatherqd
    [364] = { .operation = LANES_GATHER, .traits = LANES_SUPPRESS_FAULTS, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .mask = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vgatherqpd vpgatherqq
    [365] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vfmadd132ps vfmadd213ps vfmadd231ps vfmaddsub132ps vfmaddsub213ps vfmaddsub231ps vfmsub132ps vfmsub213ps and 10 more
    [366] = { .operation = LANES_BASIC_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vfmadd132pd vfmadd213pd vfmadd231pd vfmaddsub132pd vfmaddsub213pd vfmaddsub231pd vfmsub132pd vfmsub213pd and 10 more
    [367] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vfmadd132ss vfmadd213ss vfmadd231ss vfmsub132ss vfmsub213ss vfmsub231ss vfnmadd132ss vfnmadd213ss and 4 more
    [368] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vfmadd132sd vfmadd213sd vfmadd231sd vfmsub132sd vfmsub213sd vfmsub231sd vfnmadd132sd vfnmadd213sd and 4 more
    [369] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vgf2p8mulb
    [370] = { .operation = LANES_OTHER_ARITHMETIC, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 16, .lane_stride = 4, }, // vaesdec vaesdeclast vaesenc vaesenclast
    [371] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 16, .lane_stride = 8, }, // vaesdec vaesdeclast vaesenc vaesenclast
    [372] = { .operation = LANES_SHUFFLE, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpermpd vpermq
    [373] = { .operation = LANES_SHUFFLE_PAIRS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpermilpd
    [374] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vroundss
    [375] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vroundsd
    [376] = { .operation = LANES_ALIGN_BLOCKS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpalignr
    [377] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 16, .lane_stride = 8, }, // vinsertf128 vinserti128
    [378] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 16, .lane_count = 2, }, // vextractf128 vextracti128
    [379] = { .operation = LANES_CONVERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 4, }, // vcvtps2ph
    [380] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpinsrb
    [381] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpinsrb
    [382] = { .operation = LANES_INSERT_FLOAT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vinsertps
    [383] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpinsrd
    [384] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpinsrq
    [385] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpinsrd
    [386] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpinsrq
    [387] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // kshiftrb
    [388] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // kshiftrw
    [389] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // kshiftrd
    [390] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // kshiftrq
    [391] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // kshiftlb
    [392] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // kshiftlw
    [393] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // kshiftld
    [394] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // kshiftlq
    [395] = { .operation = LANES_MULTIPLY_CARRYLESS, .traits = LANES_TAKE_IMMEDIATE, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpclmulqdq
    [396] = { .operation = LANES_MULTIPLY_CARRYLESS, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpclmulqdq
    [397] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .sources[2] = {FIELD_IMMEDIATE, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vfmaddps vfmaddsubps vfmsubaddps vfmsubps vfnmaddps vfnmsubps
    [398] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_IMMEDIATE, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vfmaddps vfmaddsubps vfmsubaddps vfmsubps vfnmaddps vfnmsubps
    [399] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .sources[2] = {FIELD_IMMEDIATE, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vfmaddpd vfmaddsubpd vfmsubaddpd vfmsubpd vfnmaddpd vfnmsubpd
    [400] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_IMMEDIATE, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vfmaddpd vfmaddsubpd vfmsubaddpd vfmsubpd vfnmaddpd vfnmsubpd
    [401] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .sources[2] = {FIELD_IMMEDIATE, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [402] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_IMMEDIATE, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vfmaddss vfmsubss vfnmaddss vfnmsubss
    [403] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .sources[2] = {FIELD_IMMEDIATE, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [404] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_IMMEDIATE, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vfmaddsd vfmsubsd vfnmaddsd vfnmsubsd
    [405] = { .operation = LANES_TRANSFORM_BYTES, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 8, .part_size = 1, .lane_stride = 1, }, // vgf2p8affineinvqb vgf2p8affineqb
    [406] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vmovaps vmovdqa32 vmovdqu32 vmovups
    [407] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vmovapd vmovdqa64 vmovdqu64 vmovupd
    [408] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vmovss
    [409] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vmovss
    [410] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovsd
    [411] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovsd
    [412] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vmovaps vmovdqa32 vmovdqu32 vmovups
    [413] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vmovapd vmovdqa64 vmovdqu64 vmovupd
    [414] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vmovss
    [415] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vmovss
    [416] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovsd
    [417] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovsd
    [418] = { .operation = LANES_INSERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_stride = 4, }, // vmovlps
    [419] = { .operation = LANES_HIGH_TO_LOW, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vmovhlps
    [420] = { .operation = LANES_INSERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vmovlpd
    [421] = { .operation = LANES_SHUFFLE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 160, }, // vmovsldup
    [422] = { .operation = LANES_SHUFFLE_PAIRS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vmovddup
    [423] = { .operation = LANES_EXTRACT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_count = 2, }, // vmovlps
    [424] = { .operation = LANES_EXTRACT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovlpd
    [425] = { .operation = LANES_INTERLEAVE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpunpckldq vunpcklps
    [426] = { .operation = LANES_INTERLEAVE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpunpcklqdq vunpcklpd
    [427] = { .operation = LANES_INTERLEAVE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // vpunpckhdq vunpckhps
    [428] = { .operation = LANES_INTERLEAVE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 1, }, // vpunpckhqdq vunpckhpd
    [429] = { .operation = LANES_INSERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_stride = 4, .constant = 1, }, // vmovhps vmovlhps
    [430] = { .operation = LANES_INSERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 1, }, // vmovhpd
    [431] = { .operation = LANES_SHUFFLE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 245, }, // vmovshdup
    [432] = { .operation = LANES_EXTRACT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_count = 2, .constant = 1, }, // vmovhps
    [433] = { .operation = LANES_EXTRACT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, .constant = 1, }, // vmovhpd
    [434] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vcvtsi2ss vcvtusi2ss
    [435] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_count = 1, }, // vcvtsi2ss vcvtusi2ss
    [436] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vcvtsi2ss vcvtusi2ss
    [437] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_count = 1, }, // vcvtsi2ss vcvtusi2ss
    [438] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_count = 1, }, // vcvtsi2sd vcvtusi2sd
    [439] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vcvtsi2sd vcvtusi2sd
    [440] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_count = 1, }, // vcvtsi2sd vcvtusi2sd
    [441] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vcvtsi2sd vcvtusi2sd
    [442] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vmovntdq vmovntps
    [443] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vmovntpd
    [444] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [445] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_count = 1, }, // vcvtss2si vcvtss2usi vcvttss2si vcvttss2usi
    [446] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_count = 1, }, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [447] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vcvtsd2si vcvtsd2usi vcvttsd2si vcvttsd2usi
    [448] = { .operation = LANES_COMPARE_INTO_FLAGS, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vcomiss vucomiss
    [449] = { .operation = LANES_COMPARE_INTO_FLAGS, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vcomisd vucomisd
    [450] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vsqrtps
    [451] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vsqrtpd
    [452] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vsqrtss
    [453] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vsqrtsd
    [454] = { .operation = LANES_LOGIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 192, }, // vandps vpandd
    [455] = { .operation = LANES_LOGIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 192, }, // vandpd vpandq
    [456] = { .operation = LANES_LOGIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 12, }, // vandnps vpandnd
    [457] = { .operation = LANES_LOGIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 12, }, // vandnpd vpandnq
    [458] = { .operation = LANES_LOGIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 252, }, // vorps vpord
    [459] = { .operation = LANES_LOGIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 252, }, // vorpd vporq
    [460] = { .operation = LANES_LOGIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 60, }, // vpxord vxorps
    [461] = { .operation = LANES_LOGIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 60, }, // vpxorq vxorpd
    [462] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vaddps vdivps vmaxps vminps vmulps vpaddd vpmulld vpsubd and 1 more
    [463] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vaddpd vdivpd vmaxpd vminpd vmulpd vpaddq vpmullq vpsubq and 1 more
    [464] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vaddss vdivss vmaxss vminss vmulss vsubss
    [465] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vaddsd vdivsd vmaxsd vminsd vmulsd vsubsd
    [466] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // vcvtdq2pd vcvtps2pd vcvtps2qq vcvtps2uqq vcvttps2qq vcvttps2uqq vcvtudq2pd
    [467] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 8, }, // vcvtpd2dq vcvtpd2ps vcvtpd2udq vcvtqq2ps vcvttpd2dq vcvttpd2udq vcvtuqq2ps
    [468] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_count = 1, }, // vcvtss2sd
    [469] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_count = 1, }, // vcvtsd2ss
    [470] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vcvtdq2ps vcvtps2dq vcvtps2udq vcvttps2dq vcvttps2udq vcvtudq2ps
    [471] = { .operation = LANES_INTERLEAVE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpunpcklbw
    [472] = { .operation = LANES_INTERLEAVE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpunpcklwd
    [473] = { .operation = LANES_PACK, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 2, .part_size = 1, .lane_stride = 1, }, // vpacksswb vpackuswb
    [474] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 6, }, // vpcmpgtb
    [475] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 6, }, // vpcmpgtw
    [476] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 6, }, // vpcmpgtd
    [477] = { .operation = LANES_INTERLEAVE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // vpunpckhbw
    [478] = { .operation = LANES_INTERLEAVE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // vpunpckhwd
    [479] = { .operation = LANES_PACK, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 2, }, // vpackssdw vpackusdw
    [480] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vmovd
    [481] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovq
    [482] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vmovd
    [483] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovq
    [484] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vmovdqu8
    [485] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vmovdqu16
    [486] = { .operation = LANES_SHUFFLE, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpermilps vpshufd
    [487] = { .operation = LANES_SHUFFLE_WORDS, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .second_constant = 1, }, // vpshufhw
    [488] = { .operation = LANES_SHUFFLE_WORDS, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpshuflw
    [489] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsrlw
    [490] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsraw
    [491] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsllw
    [492] = { .operation = LANES_ROTATE_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vprord
    [493] = { .operation = LANES_ROTATE_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vprorq
    [494] = { .operation = LANES_ROTATE_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vprold
    [495] = { .operation = LANES_ROTATE_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vprolq
    [496] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsrld
    [497] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsrad
    [498] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsraq
    [499] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpslld
    [500] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsrlq
    [501] = { .operation = LANES_SHIFT_BLOCKS_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpsrldq
    [502] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsllq
    [503] = { .operation = LANES_SHIFT_BLOCKS_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_VVVV, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpslldq
    [504] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpcmpeqb
    [505] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpcmpeqw
    [506] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpcmpeqd
    [507] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vcvtpd2qq vcvtpd2uqq vcvtqq2pd vcvttpd2qq vcvttpd2uqq vcvtuqq2pd
    [508] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vmovd
    [509] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vmovq
    [510] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vmovdqu8
    [511] = { .operation = LANES_COPY, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vmovdqu16
    [512] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vcmpps
    [513] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vcmppd
    [514] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vcmpss
    [515] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vcmpsd
    [516] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpinsrw
    [517] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpinsrw
    [518] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vpextrw
    [519] = { .operation = LANES_SHUFFLE, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vshufps
    [520] = { .operation = LANES_SHUFFLE_PAIRS, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vshufpd
    [521] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsrlw
    [522] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsrld
    [523] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsrlq
    [524] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vaddph vdivph vmaxph vminph vmulph vpaddsw vpaddusw vpaddw and 8 more
    [525] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpaddb vpaddsb vpaddusb vpavgb vpsubb vpsubsb vpsubusb
    [526] = { .operation = LANES_MINIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpminub
    [527] = { .operation = LANES_MAXIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpmaxub
    [528] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsraw
    [529] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsrad
    [530] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsraq
    [531] = { .operation = LANES_MINIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // vpminsw
    [532] = { .operation = LANES_MAXIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // vpmaxsw
    [533] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsllw
    [534] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpslld
    [535] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsllq
    [536] = { .operation = LANES_MULTIPLY_LOW_HALVES, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpmuldq vpmuludq
    [537] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // vpmaddwd
    [538] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 8, .lane_stride = 2, }, // vpsadbw
    [539] = { .operation = LANES_PERMUTE_BLOCKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpshufb
    [540] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpmaddubsw
    [541] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpmulhrsw vscalefph
    [542] = { .operation = LANES_PERMUTE_BLOCKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpermilps
    [543] = { .operation = LANES_PERMUTE_BLOCKS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpermilpd
    [544] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsrlvw
    [545] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 2, .part_size = 1, .lane_stride = 2, }, // vpmovswb vpmovuswb
    [546] = { .operation = LANES_CONVERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 2, .part_size = 1, .lane_stride = 2, }, // vpmovswb vpmovuswb
    [547] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsravw
    [548] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 4, .part_size = 1, .lane_stride = 4, }, // vpmovsdb vpmovusdb
    [549] = { .operation = LANES_CONVERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 4, .part_size = 1, .lane_stride = 4, }, // vpmovsdb vpmovusdb
    [550] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpsllvw
    [551] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 8, .part_size = 1, .lane_stride = 8, }, // vpmovsqb vpmovusqb
    [552] = { .operation = LANES_CONVERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 8, .part_size = 1, .lane_stride = 8, }, // vpmovsqb vpmovusqb
    [553] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // vcvtph2dq vcvtph2ps vcvtph2psx vcvtph2udq vcvttph2dq vcvttph2udq
    [554] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 4, }, // vpmovsdw vpmovusdw
    [555] = { .operation = LANES_CONVERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 4, }, // vpmovsdw vpmovusdw
    [556] = { .operation = LANES_ROTATE_RIGHT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vprorvd
    [557] = { .operation = LANES_ROTATE_RIGHT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vprorvq
    [558] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 8, }, // vpmovsqw vpmovusqw
    [559] = { .operation = LANES_CONVERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 8, }, // vpmovsqw vpmovusqw
    [560] = { .operation = LANES_ROTATE_LEFT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vprolvd
    [561] = { .operation = LANES_ROTATE_LEFT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vprolvq
    [562] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 8, }, // vpmovsqd vpmovusqd
    [563] = { .operation = LANES_CONVERT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 8, }, // vpmovsqd vpmovusqd
    [564] = { .operation = LANES_PERMUTE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpermd vpermps
    [565] = { .operation = LANES_PERMUTE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpermpd vpermq
    [566] = { .operation = LANES_BROADCAST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vbroadcastss vpbroadcastd
    [567] = { .operation = LANES_BROADCAST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 8, .lane_stride = 4, }, // vbroadcastf32x2 vbroadcasti32x2
    [568] = { .operation = LANES_BROADCAST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vbroadcastsd vpbroadcastq
    [569] = { .operation = LANES_BROADCAST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 16, .lane_stride = 4, }, // vbroadcastf32x4 vbroadcasti32x4
    [570] = { .operation = LANES_BROADCAST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 16, .lane_stride = 8, }, // vbroadcastf64x2 vbroadcasti64x2
    [571] = { .operation = LANES_BROADCAST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 32, .lane_stride = 4, }, // vbroadcastf32x8 vbroadcasti32x8
    [572] = { .operation = LANES_BROADCAST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 32, .lane_stride = 8, }, // vbroadcastf64x4 vbroadcasti64x4
    [573] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpabsb vpopcntb
    [574] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vgetexpph vpabsw vpopcntw vrcpph vrsqrtph
    [575] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vexp2ps vgetexpps vpabsd vplzcntd vpopcntd vrcp14ps vrcp28ps vrsqrt14ps and 1 more
    [576] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vexp2pd vgetexppd vpabsq vplzcntq vpopcntq vrcp14pd vrcp28pd vrsqrt14pd and 1 more
    [577] = { .operation = LANES_SIGN_EXTEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 2, .lane_stride = 2, }, // vpmovsxbw
    [578] = { .operation = LANES_SIGN_EXTEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 1, .part_size = 4, .lane_stride = 4, }, // vpmovsxbd
    [579] = { .operation = LANES_SIGN_EXTEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 1, .part_size = 8, .lane_stride = 8, }, // vpmovsxbq
    [580] = { .operation = LANES_SIGN_EXTEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // vpmovsxwd
    [581] = { .operation = LANES_SIGN_EXTEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 2, .part_size = 8, .lane_stride = 8, }, // vpmovsxwq
    [582] = { .operation = LANES_SIGN_EXTEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // vpmovsxdq
    [583] = { .operation = LANES_TEST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 192, }, // vptestmb
    [584] = { .operation = LANES_TEST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 192, }, // vptestmw
    [585] = { .operation = LANES_TEST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 192, .second_constant = 1, }, // vptestnmb
    [586] = { .operation = LANES_TEST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 192, .second_constant = 1, }, // vptestnmw
    [587] = { .operation = LANES_TEST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 192, }, // vptestmd
    [588] = { .operation = LANES_TEST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 192, }, // vptestmq
    [589] = { .operation = LANES_TEST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 192, .second_constant = 1, }, // vptestnmd
    [590] = { .operation = LANES_TEST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 192, .second_constant = 1, }, // vptestnmq
    [591] = { .operation = LANES_SPREAD_MASK, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 1, .source_lane_size = 8, .part_size = 1, .lane_stride = 1, }, // vpmovm2b
    [592] = { .operation = LANES_SPREAD_MASK, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 2, }, // vpmovm2w
    [593] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpcmpeqq
    [594] = { .operation = LANES_SIGNS, .traits = LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpmovb2m
    [595] = { .operation = LANES_SIGNS, .traits = LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpmovw2m
    [596] = { .operation = LANES_COPY, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vmovntdqa
    [597] = { .operation = LANES_BROADCAST_MASK, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 1, .lane_stride = 8, }, // vpbroadcastmb2q
    [598] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vfcmulcph vfmulcph vscalefps
    [599] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vscalefpd
    [600] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vfcmulcsh vfmulcsh vscalefss
    [601] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vscalefsd
    [602] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 2, .lane_stride = 2, }, // vpmovzxbw
    [603] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 2, .part_size = 1, .lane_stride = 2, }, // vpmovwb
    [604] = { .operation = LANES_RESIZE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 2, .part_size = 1, .lane_stride = 2, }, // vpmovwb
    [605] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 1, .part_size = 4, .lane_stride = 4, }, // vpmovzxbd
    [606] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 4, .part_size = 1, .lane_stride = 4, }, // vpmovdb
    [607] = { .operation = LANES_RESIZE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 4, .part_size = 1, .lane_stride = 4, }, // vpmovdb
    [608] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 1, .part_size = 8, .lane_stride = 8, }, // vpmovzxbq
    [609] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 8, .part_size = 1, .lane_stride = 8, }, // vpmovqb
    [610] = { .operation = LANES_RESIZE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 8, .part_size = 1, .lane_stride = 8, }, // vpmovqb
    [611] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // vpmovzxwd
    [612] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 4, }, // vpmovdw
    [613] = { .operation = LANES_RESIZE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 4, }, // vpmovdw
    [614] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 2, .part_size = 8, .lane_stride = 8, }, // vpmovzxwq
    [615] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 8, }, // vpmovqw
    [616] = { .operation = LANES_RESIZE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 8, }, // vpmovqw
    [617] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // vpmovzxdq
    [618] = { .operation = LANES_RESIZE, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 8, }, // vpmovqd
    [619] = { .operation = LANES_RESIZE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 8, }, // vpmovqd
    [620] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 6, }, // vpcmpgtq
    [621] = { .operation = LANES_MINIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // vpminsb
    [622] = { .operation = LANES_SPREAD_MASK, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 4, }, // vpmovm2d
    [623] = { .operation = LANES_SPREAD_MASK, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpmovm2q
    [624] = { .operation = LANES_MINIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // vpminsd
    [625] = { .operation = LANES_MINIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 1, }, // vpminsq
    [626] = { .operation = LANES_SIGNS, .traits = LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpmovd2m
    [627] = { .operation = LANES_SIGNS, .traits = LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpmovq2m
    [628] = { .operation = LANES_MINIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpminuw
    [629] = { .operation = LANES_BROADCAST_MASK, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_MASK}, .lane_size = 4, .source_lane_size = 8, .part_size = 2, .lane_stride = 4, }, // vpbroadcastmw2d
    [630] = { .operation = LANES_MINIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpminud
    [631] = { .operation = LANES_MINIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpminuq
    [632] = { .operation = LANES_MAXIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // vpmaxsb
    [633] = { .operation = LANES_MAXIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // vpmaxsd
    [634] = { .operation = LANES_MAXIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 1, }, // vpmaxsq
    [635] = { .operation = LANES_MAXIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpmaxuw
    [636] = { .operation = LANES_MAXIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpmaxud
    [637] = { .operation = LANES_MAXIMUM, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpmaxuq
    [638] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vgetexpss vrcp14ss vrcp28ss vrsqrt14ss vrsqrt28ss
    [639] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vgetexpsd vrcp14sd vrcp28sd vrsqrt14sd vrsqrt28sd
    [640] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsrlvd
    [641] = { .operation = LANES_SHIFT_RIGHT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsrlvq
    [642] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsravd
    [643] = { .operation = LANES_SHIFT_SIGNED, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsravq
    [644] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpsllvd
    [645] = { .operation = LANES_SHIFT_LEFT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpsllvq
    [646] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vdpbf16ps vfcmaddcph vpdpbusd vpdpbusds vpdpwssd vpdpwssds
    [647] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 1, .part_size = 4, .lane_stride = 4, }, // vpdpbusd vpdpbusds
    [648] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_stride = 4, }, // vpdpwssd vpdpwssds
    [649] = { .operation = LANES_EXPAND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpexpandb
    [650] = { .operation = LANES_EXPAND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpexpandw
    [651] = { .operation = LANES_COMPRESS, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpcompressb
    [652] = { .operation = LANES_COMPRESS, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpcompressw
    [653] = { .operation = LANES_BLEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vblendmps vpblendmd
    [654] = { .operation = LANES_BLEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vblendmpd vpblendmq
    [655] = { .operation = LANES_BLEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpblendmb
    [656] = { .operation = LANES_BLEND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpblendmw
    [657] = { .operation = LANES_INTERSECT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vp2intersectd
    [658] = { .operation = LANES_INTERSECT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vp2intersectq
    [659] = { .operation = LANES_FUNNEL_LEFT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpshldvw
    [660] = { .operation = LANES_FUNNEL_LEFT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpshldvd
    [661] = { .operation = LANES_FUNNEL_LEFT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpshldvq
    [662] = { .operation = LANES_FUNNEL_RIGHT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpshrdvw
    [663] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 4, }, // vcvtdq2ph vcvtneps2bf16 vcvtps2phx vcvtudq2ph
    [664] = { .operation = LANES_PACK_WHOLE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 2, }, // vcvtne2ps2bf16
    [665] = { .operation = LANES_FUNNEL_RIGHT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpshrdvd
    [666] = { .operation = LANES_FUNNEL_RIGHT, .traits = LANES_HAVE_OWN_COUNTS|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpshrdvq
    [667] = { .operation = LANES_PERMUTE_TWO, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpermi2b
    [668] = { .operation = LANES_PERMUTE_TWO, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpermi2w
    [669] = { .operation = LANES_PERMUTE_TWO, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpermi2d vpermi2ps
    [670] = { .operation = LANES_PERMUTE_TWO, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpermi2pd vpermi2q
    [671] = { .operation = LANES_BROADCAST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpbroadcastb
    [672] = { .operation = LANES_BROADCAST, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpbroadcastw
    [673] = { .operation = LANES_BROADCAST, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpbroadcastb
    [674] = { .operation = LANES_BROADCAST, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpbroadcastw
    [675] = { .operation = LANES_BROADCAST, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpbroadcastd
    [676] = { .operation = LANES_BROADCAST, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpbroadcastq
    [677] = { .operation = LANES_PERMUTE_TWO, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, .constant = 1, }, // vpermt2b
    [678] = { .operation = LANES_PERMUTE_TWO, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, .constant = 1, }, // vpermt2w
    [679] = { .operation = LANES_PERMUTE_TWO, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, .constant = 1, }, // vpermt2d vpermt2ps
    [680] = { .operation = LANES_PERMUTE_TWO, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, .constant = 1, }, // vpermt2pd vpermt2q
    [681] = { .operation = LANES_SELECT_BYTES_OF_BITS, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 8, .part_size = 1, .lane_stride = 1, }, // vpmultishiftqb
    [682] = { .operation = LANES_EXPAND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vexpandps vpexpandd
    [683] = { .operation = LANES_EXPAND, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vexpandpd vpexpandq
    [684] = { .operation = LANES_COMPRESS, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vcompressps vpcompressd
    [685] = { .operation = LANES_COMPRESS, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vcompresspd vpcompressq
    [686] = { .operation = LANES_PERMUTE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpermb
    [687] = { .operation = LANES_PERMUTE, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpermw
    [688] = { .operation = LANES_SELECT_BITS, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpshufbitqmb
    [689] = { .operation = LANES_GATHER, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vgatherdps vpgatherdd
    [690] = { .operation = LANES_GATHER, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // vgatherdpd vpgatherdq
    [691] = { .operation = LANES_GATHER, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 8, }, // vgatherqps vpgatherqd
    [692] = { .operation = LANES_GATHER, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vgatherqpd vpgatherqq
    [693] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vfmadd132ps vfmadd213ps vfmadd231ps vfmaddcph vfmaddsub132ps vfmaddsub213ps vfmaddsub231ps vfmsub132ps and 11 more
    [694] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vfmadd132pd vfmadd213pd vfmadd231pd vfmaddsub132pd vfmaddsub213pd vfmaddsub231pd vfmsub132pd vfmsub213pd and 10 more
    [695] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vfmadd132ss vfmadd213ss vfmadd231ss vfmsub132ss vfmsub213ss vfmsub231ss vfnmadd132ss vfnmadd213ss and 4 more
    [696] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vfmadd132sd vfmadd213sd vfmadd231sd vfmsub132sd vfmsub213sd vfmsub231sd vfnmadd132sd vfnmadd213sd and 4 more
    [697] = { .operation = LANES_SCATTER, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .sources[1] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpscatterdd vscatterdps
    [698] = { .operation = LANES_SCATTER, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .sources[1] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 4, .part_size = 8, .lane_stride = 8, }, // vpscatterdq vscatterdpd
    [699] = { .operation = LANES_SCATTER, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .sources[1] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 8, .part_size = 4, .lane_stride = 8, }, // vpscatterqd vscatterqps
    [700] = { .operation = LANES_SCATTER, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_INDEX, BANK_VECTOR}, .sources[1] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpscatterqq vscatterqpd
    [701] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpmadd52huq vpmadd52luq
    [702] = { .operation = LANES_CONFLICT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpconflictd
    [703] = { .operation = LANES_CONFLICT, .traits = LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpconflictq
    [704] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vgf2p8mulb
    [705] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 16, .lane_stride = 8, }, // vaesdec vaesdeclast vaesenc vaesenclast
    [706] = { .operation = LANES_SHUFFLE, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpermpd vpermq
    [707] = { .operation = LANES_ALIGN, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // valignd
    [708] = { .operation = LANES_ALIGN, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // valignq
    [709] = { .operation = LANES_SHUFFLE_PAIRS, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpermilpd
    [710] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vgetmantph vreduceph vrndscaleph
    [711] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vgetmantps vreduceps vrndscaleps
    [712] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vgetmantpd vreducepd vrndscalepd
    [713] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vgetmantsh vreducesh vrndscalesh
    [714] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vgetmantss vreducess vrndscaless
    [715] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vgetmantsd vreducesd vrndscalesd
    [716] = { .operation = LANES_ALIGN_BLOCKS, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpalignr
    [717] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // vpextrb
    [718] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_count = 1, }, // vpextrb
    [719] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vpextrw
    [720] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vpextrw
    [721] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vextractps vpextrd
    [722] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vpextrq
    [723] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vextractps vpextrd
    [724] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vpextrq
    [725] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 16, .lane_stride = 4, }, // vinsertf32x4 vinserti32x4
    [726] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 16, .lane_stride = 8, }, // vinsertf64x2 vinserti64x2
    [727] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 16, .lane_count = 4, }, // vextractf32x4 vextracti32x4
    [728] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 16, .lane_count = 2, }, // vextractf64x2 vextracti64x2
    [729] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 32, .lane_stride = 4, }, // vinsertf32x8 vinserti32x8
    [730] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 32, .lane_stride = 8, }, // vinsertf64x4 vinserti64x4
    [731] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 32, .lane_count = 8, }, // vextractf32x8 vextracti32x8
    [732] = { .operation = LANES_EXTRACT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 32, .lane_count = 4, }, // vextractf64x4 vextracti64x4
    [733] = { .operation = LANES_CONVERT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_stride = 4, }, // vcvtps2ph
    [734] = { .operation = LANES_COMPARE_UNSIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpcmpud
    [735] = { .operation = LANES_COMPARE_UNSIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpcmpuq
    [736] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpcmpd
    [737] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpcmpq
    [738] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpinsrb
    [739] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpinsrb
    [740] = { .operation = LANES_INSERT_FLOAT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vinsertps
    [741] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpinsrd
    [742] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpinsrq
    [743] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpinsrd
    [744] = { .operation = LANES_INSERT, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_GENERAL}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpinsrq
    [745] = { .operation = LANES_SHUFFLE, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 16, .lane_stride = 4, }, // vshuff32x4 vshufi32x4
    [746] = { .operation = LANES_SHUFFLE, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 16, .lane_stride = 8, }, // vshuff64x2 vshufi64x2
    [747] = { .operation = LANES_LOGIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpternlogd
    [748] = { .operation = LANES_LOGIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpternlogq
    [749] = { .operation = LANES_COMPARE_UNSIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpcmpub
    [750] = { .operation = LANES_COMPARE_UNSIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpcmpuw
    [751] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 1, .source_lane_size = 1, .part_size = 1, .lane_stride = 1, }, // vpcmpb
    [752] = { .operation = LANES_COMPARE_SIGNED, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpcmpw
    [753] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 1, .part_size = 16, .lane_stride = 2, }, // vdbpsadbw
    [754] = { .operation = LANES_MULTIPLY_CARRYLESS, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpclmulqdq
    [755] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vrangeps
    [756] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vrangepd
    [757] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vrangess
    [758] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vrangesd
    [759] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vfixupimmps
    [760] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vfixupimmpd
    [761] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vfixupimmss
    [762] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vfixupimmsd
    [763] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vfpclassph
    [764] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vfpclassps
    [765] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vfpclasspd
    [766] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vfpclasssh
    [767] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vfpclassss
    [768] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_count = 1, }, // vfpclasssd
    [769] = { .operation = LANES_FUNNEL_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpshldw
    [770] = { .operation = LANES_FUNNEL_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpshldd
    [771] = { .operation = LANES_FUNNEL_LEFT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpshldq
    [772] = { .operation = LANES_FUNNEL_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vpshrdw
    [773] = { .operation = LANES_FUNNEL_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_stride = 4, }, // vpshrdd
    [774] = { .operation = LANES_FUNNEL_RIGHT, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 8, .part_size = 8, .lane_stride = 8, }, // vpshrdq
    [775] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vcmpph
    [776] = { .operation = LANES_COMPARE_FLOATS, .traits = LANES_ARE_SCALAR|LANES_TAKE_IMMEDIATE|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2|LANES_GIVE_BITS, .destination = {FIELD_REG, BANK_MASK}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vcmpsh
    [777] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vmovsh
    [778] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vmovsh
    [779] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vmovsh
    [780] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vmovsh
    [781] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_count = 1, }, // vcvtss2sh
    [782] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_count = 1, }, // vcvtsi2sh vcvtusi2sh
    [783] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_count = 1, }, // vcvtsi2sh vcvtusi2sh
    [784] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 4, .part_size = 2, .lane_count = 1, }, // vcvtsi2sh vcvtusi2sh
    [785] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_count = 1, }, // vcvtsi2sh vcvtusi2sh
    [786] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_count = 1, }, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [787] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_GENERAL}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 2, .part_size = 8, .lane_count = 1, }, // vcvtsh2si vcvtsh2usi vcvttsh2si vcvttsh2usi
    [788] = { .operation = LANES_COMPARE_INTO_FLAGS, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {NO_FIELD, BANK_FLAGS}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vcomish vucomish
    [789] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vsqrtph
    [790] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vsqrtsh
    [791] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vaddsh vdivsh vmaxsh vminsh vmulsh vsubsh
    [792] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 2, .part_size = 8, .lane_stride = 8, }, // vcvtph2pd vcvtph2qq vcvtph2uqq vcvttph2qq vcvttph2uqq
    [793] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_stride = 8, }, // vcvtpd2ph vcvtqq2ph vcvtuqq2ph
    [794] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 8, .source_lane_size = 2, .part_size = 8, .lane_count = 1, }, // vcvtsh2sd
    [795] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 8, .part_size = 2, .lane_count = 1, }, // vcvtsd2sh
    [796] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vmovw
    [797] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_GENERAL}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vmovw
    [798] = { .operation = LANES_CONVERT, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vcvtph2uw vcvtph2w vcvttph2uw vcvttph2w vcvtuw2ph vcvtw2ph
    [799] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vmovw
    [800] = { .operation = LANES_COPY, .traits = LANES_ARE_SCALAR|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_RM, BANK_GENERAL}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vmovw
    [801] = { .operation = LANES_CONVERT, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 2, .part_size = 4, .lane_count = 1, }, // vcvtsh2ss
    [802] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_VVVV, BANK_VECTOR}, .sources[1] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vscalefsh
    [803] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vgetexpsh vrcpsh vrsqrtsh
    [804] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vfmaddcsh
    [805] = { .operation = LANES_OTHER_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_VVVV, BANK_VECTOR}, .lane_size = 4, .source_lane_size = 4, .part_size = 4, .lane_count = 1, }, // vfcmaddcsh
    [806] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_stride = 2, }, // vfmadd132ph vfmadd213ph vfmadd231ph vfmaddsub132ph vfmaddsub213ph vfmaddsub231ph vfmsub132ph vfmsub213ph and 10 more
    [807] = { .operation = LANES_BASIC_ARITHMETIC, .traits = LANES_ARE_SCALAR|LANES_SUPPRESS_FAULTS|LANES_ARE_BEYOND_AVX2, .destination = {FIELD_REG, BANK_VECTOR}, .sources[0] = {FIELD_REG, BANK_VECTOR}, .sources[1] = {FIELD_VVVV, BANK_VECTOR}, .sources[2] = {FIELD_RM, BANK_VECTOR}, .upper = {FIELD_REG, BANK_VECTOR}, .lane_size = 2, .source_lane_size = 2, .part_size = 2, .lane_count = 1, }, // vfmadd132sh vfmadd213sh vfmadd231sh vfmsub132sh vfmsub213sh vfmsub231sh vfnmadd132sh vfnmadd213sh and 4 more
};
