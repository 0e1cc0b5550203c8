//! The names that LLVM knows or gives, and the places where its IR has a type.

use crate::lit::follow::Mention;

/// Passes and code generators know these functions of the C library by name, also with `f` or `l` at the end.
const LIBRARY: &str = "abort abs acos acosh aligned_alloc asin asinh atan atan2 atanh atexit atof atoi atol atoll bcmp bcopy \
    bzero cabs calloc cbrt ceil copysign cos cosh cospi erf exit exp exp10 exp2 expm1 fabs fclose fdim ffs ffsll fgets floor fls \
    fma fmax fmin fmod fopen fprintf fputc fputs fread free frexp fwrite getc getchar getenv hypot ilogb isascii isdigit labs \
    ldexp llabs llrint llround log log10 log1p log2 logb longjmp lrint lround malloc memalign memccpy memchr memcmp memcpy \
    memmove mempcpy memrchr memset memset_pattern16 modf nan nearbyint nextafter posix_memalign pow printf putc putchar puts \
    qsort read realloc remainder remquo rint round roundeven scalbn scanf setjmp sin sincos sinh sinpi snprintf sprintf sqrt \
    sscanf stpcpy stpncpy strcasecmp strcat strchr strcmp strcpy strcspn strdup strlcat strlcpy strlen strncat strncmp \
    strncpy strndup strnlen strpbrk strrchr strspn strstr strtod strtol strtoll strtoul strtoull tan tanh tgamma toascii \
    trunc valloc vsnprintf vsprintf wcslen write";

/// Whether a tool may treat a function by its name: one of the C library, or one that a language reserves.
pub fn means_something(name: &str) -> bool {
    let stems = [Some(name), name.strip_suffix(['f', 'l'])];
    let is_reserved = ["llvm.", "__", "_Zn", "_Zd", "_ZSt", "_except", "_Unwind", "_Cxx", "\"??", "objc_", "omp_"]
        .iter()
        .any(|start| name.starts_with(start));
    is_reserved || LIBRARY.split(' ').any(|known| stems.contains(&Some(known)))
}

/// How the names begin that passes and code generators give of their own accord.
const OF_PASSES: &str = ".Lfunc_begin .Lfunc_end Lfunc_begin Lfunc_end \
    bc.merge bc.resume bin.rdx broadcast.splat cmp.n common.ret diff.check found.conflict ind.end \
    index.next indvars.iv lcmp.mod lsr.iv middle.block min.iters n.mod.vf n.rnd.up n.vec or.cond pred.load pred.store \
    rdx.shuf scalar.ph spec.select step.add switch.gep switch.load switch.lookup switch.tableidx unroll_iter vec.epilog \
    vec.ind vec.phi vector.body vector.memcheck vector.ph vector.scevcheck wide.load wide.trip.count";

/// Whether a word only happens to begin with the name, as the vectoriser's `%n.vec` does with `%n`.
pub fn is_made_by_pass(mention: &Mention<'_>) -> bool {
    let is_machine_block =
        mention.name == "bb" && mention.tail.strip_prefix('.').is_some_and(|rest| rest.parse::<u32>().is_ok());
    let is_longer =
        |start: &str| start.len() > mention.head.len() + mention.name.len() && mention.word.starts_with(start);
    is_machine_block || OF_PASSES.split(' ').any(is_longer)
}

/// Whether `%name` stands where IR has a type, and not a value.
pub fn stands_for_type(mention: &Mention<'_>) -> bool {
    const BEFORE_TYPE: [&str; 12] =
        ["alloca", "load", "getelementptr", "inbounds", "volatile", "phi", "to", "x", "byval(", "sret(", "byref(", "{"];
    let after = mention.after.trim_start();
    let before = mention.before.trim_end_matches('%').trim_end();
    let starts_operand = after.starts_with(['*', '%', '@', '{', '<']) || after.starts_with("[[");
    let next_word = after.split(' ').next().unwrap_or_default().trim_end_matches(',');
    let is_constant = ["undef", "poison", "zeroinitializer"].contains(&next_word);
    let is_awaited =
        before.rsplit(' ').next().is_some_and(|word| BEFORE_TYPE.contains(&word)) || before.contains("= type");
    after.starts_with("= type") || (starts_operand && !after.starts_with("{{")) || is_constant || is_awaited
}
