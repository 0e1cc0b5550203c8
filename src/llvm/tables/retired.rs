//! The intrinsics that are gone, but that LLVM still reads. Their calls become other calls, instructions, or nothing.

/// A family, and what its retired names go on with.
#[rustfmt::skip]
const RETIRED: &[(&str, &[&str])] = &[
    ("llvm.", &["dbg.addr", "stackprotectorcheck"]),
    ("llvm.aarch64.", &["rbit", "thread.pointer"]),
    ("llvm.aarch64.neon.", &["bfcvt", "bfm", "frintn", "rbit"]),
    ("llvm.aarch64.sve.", &[
        "bfdot.lane", "bfmlalb.lane", "bfmlalt.lane", "bfmmla", "fcvt.bf16f32", "fcvtnt.bf16f32", "ld2", "ld3", "ld4",
        "rev.nxv", "tuple.",
    ]),
    ("llvm.amdgcn.", &[
        "alignbit", "atomic.cond.sub", "atomic.csub", "atomic.dec", "atomic.inc", "ds.fadd", "ds.fmax", "ds.fmin",
        "flat.atomic.f", "global.atomic.csub", "global.atomic.f", "ldexp.",
    ]),
    ("llvm.arm.", &["mve.vrintn", "rbit", "thread.pointer"]),
    ("llvm.arm.neon.", &["bfm", "vclz.", "vcnt.", "vqadd", "vqsub", "vrint"]),
    ("llvm.nvvm.", &[
        "abs.", "atomic.load.", "bar.sync", "barrier", "bitcast.", "brev", "clz.", "ex2.approx.", "fabs.", "h2f",
        "ldg.global.", "max.", "min.", "popc.", "ptr.", "rotate.", "swap.lo.hi.b64", "tanh.approx.f32",
    ]),
    ("llvm.riscv.", &["clmul.", "sha256", "sm3p", "sm4"]),
    ("llvm.wasm.", &["dot.i8x16.i7x16.", "fma.", "fms.", "laneselect."]),
    ("llvm.x86.", &[
        "addcarry.u", "addcarryx.u", "fma.vf", "fma4.vfmadd.s", "seh.recoverfp", "sse42.crc32.64.8", "sse4a.movnt.",
        "ssse3.pabs.", "subborrow.u", "vcvtph2ps.", "xop.vpcmov", "xop.vpcom", "xop.vprot",
    ]),
    ("llvm.x86.sse.", &["add.ss", "cvtsi", "div.ss", "mul.ss", "sqrt.", "storeu.", "sub.ss"]),
    ("llvm.x86.sse2.", &[
        "add.sd", "cvtdq2p", "cvtps2pd", "cvtsi", "cvtss2sd", "div.sd", "mul.sd", "padd", "pavg", "pcmp", "pmax",
        "pmin", "pmulu.dq", "pshuf", "psll.dq", "psrl.dq", "psub", "sqrt.", "store", "sub.sd",
    ]),
    ("llvm.x86.sse41.", &["blendp", "movntdqa", "pblendw", "pmax", "pmin", "pmov", "pmuldq"]),
    ("llvm.x86.avx.", &[
        "blend.p", "cvt.ps2.pd.256", "cvtdq2.p", "movnt.", "sqrt.p", "storeu.", "vbroadcast", "vextractf128.",
        "vinsertf128.", "vperm2f128.", "vpermil.",
    ]),
    ("llvm.x86.avx2.", &[
        "movntdqa", "pabs.", "padd", "pavg", "pblendd.", "pblendw", "pbroadcast", "pcmp", "pmax", "pmin", "pmovsx",
        "pmovzx", "pmul.dq", "pmulu.dq", "psll.dq", "psrl.dq", "psub", "vbroadcast", "vextracti128", "vinserti128",
        "vperm2i128",
    ]),
    ("llvm.x86.avx512.", &[
        "broadcastm", "cmp.p", "cvtb2mask.", "cvtd2mask.", "cvtmask2", "cvtq2mask.", "cvtusi2sd", "cvtw2mask.", "k",
        "movntdqa", "padds.", "pbroadcast", "pmul.dq.512", "pmulu.dq.512", "prol", "pror", "psll.dq", "psrl.dq",
        "psubs.", "ptest", "storent.", "vbroadcast.s", "vpshld.", "vpshrd.",
    ]),
    ("llvm.x86.avx512.mask.", &[
        "add.p", "and.", "andn.", "broadcast.s", "broadcastf", "broadcasti", "cmp.", "compress.", "conflict.",
        "cvtdq2p", "cvtpd2dq.256", "cvtpd2ps.256", "cvtps2pd.", "cvtqq2p", "cvttpd2dq.256", "cvttps2dq.", "cvtudq2p",
        "cvtuqq2p", "dbpsadbw.", "div.p", "expand.", "fpclass.p", "insert", "load.", "loadu.", "lzcnt.", "max.p",
        "min.p", "movddup", "move.s", "movshdup", "movsldup", "mul.p", "or.", "pabs.", "pack", "padd", "palignr.",
        "pand", "pavg", "pbroadcast", "pcmp", "perm.d", "permvar.", "pmadd", "pmax", "pmin", "pmov.qd.", "pmov.wb.",
        "pmovsx", "pmovzx", "pmul", "por.", "prol", "pror", "pshuf", "psll", "psra", "psrl", "psub", "pternlog.",
        "punpck", "pxor.", "shuf.", "sqrt.p", "store", "sub.p", "ucmp.", "unpck", "valign.", "vcvtph2ps.", "vextract",
        "vfm", "vfnm", "vpdp", "vperm", "vpmadd52", "vpsh", "xor.",
    ]),
    ("llvm.x86.avx512.mask3.", &["vfm", "vfnm"]),
    ("llvm.x86.avx512.maskz.", &["pternlog.", "vfmadd", "vpdp", "vpermt2var.", "vpmadd52", "vpsh"]),
];

/// What an old form of x86 hands on to whatever takes its place.
#[derive(Clone, Copy)]
pub struct Forwarded {
    /// All its vectors, so they must be those of a register.
    pub vectors: bool,
    /// The argument at this position, as an `immarg`.
    pub immediate: Option<usize>,
}

const VECTORS: Forwarded = Forwarded { vectors: true, immediate: None };
/// With the default rounding, these become plain arithmetic on any vector.
const ROUNDING: Forwarded = Forwarded { vectors: false, immediate: Some(4) };

const fn with_immediate(position: usize) -> Forwarded {
    Forwarded { vectors: true, immediate: Some(position) }
}

/// By the [`masked_operation`].
#[rustfmt::skip]
const MASKED: &[(&str, Forwarded)] = &[
    ("cmp.p", with_immediate(2)), ("dbpsadbw.", with_immediate(2)), ("fpclass.p", with_immediate(1)),
    ("pternlog.", with_immediate(3)),
    ("conflict.", VECTORS), ("max.p", VECTORS), ("min.p", VECTORS), ("packss", VECTORS), ("packus", VECTORS),
    ("pavg", VECTORS), ("permvar.", VECTORS), ("pmaddubs.w.", VECTORS), ("pmaddw.d.", VECTORS),
    ("pmul.hr.sw.", VECTORS), ("pmulh.w.", VECTORS), ("pmulhu.w.", VECTORS), ("pmultishift.qb.", VECTORS),
    ("pshuf.b.", VECTORS), ("psll", VECTORS), ("psra", VECTORS), ("psrl", VECTORS), ("vpdp", VECTORS),
    ("vpermi2var.", VECTORS), ("vpermilvar.", VECTORS), ("vpermt2var.", VECTORS), ("vpmadd52", VECTORS),
    ("vpshufbitqmb.", VECTORS),
    ("add.p", ROUNDING), ("div.p", ROUNDING), ("mul.p", ROUNDING), ("sub.p", ROUNDING), ("vfmadd.", ROUNDING),
    ("vfmaddsub.", ROUNDING), ("vfmsub.", ROUNDING), ("vfmsubadd.", ROUNDING), ("vfnmadd.", ROUNDING),
    ("vfnmsub.", ROUNDING),
];

/// Whether a name that is not in the table of intrinsics may be a retired one.
pub fn includes(name: &str) -> bool {
    let continues = |rest: &str, starts: &[&str]| starts.iter().any(|start| rest.starts_with(start));
    RETIRED.iter().any(|(family, starts)| name.strip_prefix(family).is_some_and(|rest| continues(rest, starts)))
}

/// What the name of a masked form goes on with after `mask.`, `maskz.` or `mask3.`.
pub fn masked_operation(name: &str) -> Option<&str> {
    Some(name.strip_prefix("llvm.x86.avx512.mask")?.split_once('.')?.1)
}

pub fn forwarded(name: &str) -> Option<Forwarded> {
    if name.starts_with("llvm.x86.") && (name.contains(".psll.dq") || name.contains(".psrl.dq")) {
        return Some(VECTORS);
    }
    let operation = masked_operation(name)?;
    MASKED.iter().find(|(start, _)| operation.starts_with(start)).map(|&(_, forwarded)| forwarded)
}
