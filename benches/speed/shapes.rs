//! Texts of any size, in the shapes that are hardest to keep linear.

pub struct Shape {
    pub name: &'static str,
    pub extension: &'static str,
    pub make: fn(usize) -> String,
}

pub const VALID: &[Shape] = &[
    llvm("each function uses one wide struct", wide_struct),
    llvm("a chain of named types", nested_types),
    bril("variables meet at a wide join", wide_join),
    bril("variables meet at nested joins", nested_joins),
];

/// `--fix --unsafe-fixes` mends each of these wholly.
pub const MENDABLE: &[Shape] = &[
    llvm("every function", broken_functions),
    llvm("every phi of one function", broken_phis),
    llvm("every callee misspelt", misspelt_callees),
    llvm("every function pasted", pasted_functions),
    llvm("every case of one switch", escaping_cases),
    llvm("every function lacks one node", shared_missing_node),
    llvm("every tail call of one function", bad_tail_calls),
    llvm("a chain of definitions reversed", reversed_chain),
    llvm("dead code after every `ret`", stale_dead_code),
];

pub const BROKEN: &[Shape] =
    &[llvm("no comment is closed", unclosed_comments), bril("unset variables meet at a wide join", unset_at_join)];

const fn llvm(name: &'static str, make: fn(usize) -> String) -> Shape {
    Shape { name, extension: "ll", make }
}

const fn bril(name: &'static str, make: fn(usize) -> String) -> Shape {
    Shape { name, extension: "bril", make }
}

fn each(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect()
}

fn wide_struct(count: usize) -> String {
    let parts = each(count, |n| format!("%part{n} = type {{ i8, i16 }}\n"));
    let fields = each(count, |n| format!("%part{n}, "));
    let user = |n| {
        format!(
            "define void @f{n}() {{\n  %all = alloca %all\n  %at = getelementptr %all, ptr %all, i32 0, i32 {n}\n  \
             store i8 0, ptr %at\n  ret void\n}}\n"
        )
    };
    format!("{parts}%all = type {{ {fields}i8 }}\n{}", each(count, user))
}

fn nested_types(count: usize) -> String {
    let chain = each(count, |n| format!("%level{} = type {{ i8, %level{n} }}\n", n + 1));
    format!("%level0 = type {{ i8 }}\n{chain}{}", each(count, |n| format!("@g{n} = global %level{n} poison\n")))
}

fn wide_join(count: usize) -> String {
    let arms = each(count, |n| format!(".arm{n}:\n  x{n}: int = add x{n} x{n};\n  br c .end .arm{};\n", n + 1));
    with_variables(count, &format!("{arms}.arm{count}:\n.end:\n"))
}

fn nested_joins(count: usize) -> String {
    let openings = each(count, |n| format!("  br c .in{n} .out{n};\n.in{n}:\n  x{n}: int = add x{n} x{n};\n"));
    with_variables(count, &(openings + &each(count, |n| format!(".out{}:\n", count - 1 - n))))
}

/// A Bril function that sets its variables, runs `middle`, and prints them.
fn with_variables(count: usize, middle: &str) -> String {
    let sets = each(count, |n| format!("  x{n}: int = const {n};\n"));
    format!("@main(c: bool) {{\n{sets}{middle}{}}}\n", each(count, |n| format!("  print x{n};\n")))
}

/// Loops whose phi lacks the back edge.
pub fn broken_functions(count: usize) -> String {
    let body =
        "entry:\n  br label %loop\nloop:\n  %i = phi i32 [ 0, %entry ]\n  %0 = add i32 %i, 1\n  br label %loop\n";
    each(count, |n| format!("define void @f{n}() {{\n{body}}}\n"))
}

/// A chain of diamonds whose phis each lack one arm.
fn broken_phis(count: usize) -> String {
    let diamond = |n: usize| {
        let next = n + 1;
        format!(
            "  br i1 %c, label %left{n}, label %right{n}\nleft{n}:\n  %a{n} = add i32 %v{n}, 1\n  br label %join{n}\n\
             right{n}:\n  br label %join{n}\njoin{n}:\n  %v{next} = phi i32 [ %v{n}, %right{n} ]\n"
        )
    };
    format!("define i32 @f(i1 %c, i32 %v0) {{\n{}  ret i32 %v{count}\n}}\n", each(count, diamond))
}

/// Functions that each call a declared one with two letters of its name swapped.
fn misspelt_callees(count: usize) -> String {
    let declaration = |n: usize| format!("declare void @function{n}()\n");
    let caller = |n: usize| format!("define void @f{n}() {{\n  call void @fucntion{n}()\n  ret void\n}}\n");
    each(count, declaration) + &each(count, caller)
}

/// Functions whose type, callee, global, attribute group and metadata were left behind.
fn pasted_functions(count: usize) -> String {
    let function = |n: usize| {
        format!(
            "define void @f{n}() #{n} {{\n  %a = alloca %type{n}\n  call void @callee{n}(ptr @text{n}), !dbg !{n}\n  \
             ret void\n}}\n"
        )
    };
    each(count, function)
}

/// A switch whose cases each define a value that is used where they all meet.
fn escaping_cases(count: usize) -> String {
    format!(
        "define void @f(i32 %n, ptr %p) {{\n  switch i32 %n, label %join [\n{}  ]\n{}join:\n{}  ret void\n}}\n",
        each(count, |n| format!("    i32 {n}, label %case{n}\n")),
        each(count, |n| format!("case{n}:\n  %v{n} = add i32 %n, {n}\n  br label %join\n")),
        each(count, |n| format!("  store i32 %v{n}, ptr %p\n")),
    )
}

fn shared_missing_node(count: usize) -> String {
    each(count, |n| format!("define void @f{n}() {{\n  ret void, !note !0\n}}\n"))
}

/// Each passes an argument that its caller does not take.
fn bad_tail_calls(count: usize) -> String {
    format!(
        "declare void @g(i8)\ndefine void @f(i32 %n) {{\n  switch i32 %n, label %case0 [\n{}  ]\n{}}}\n",
        each(count, |n| format!("    i32 {n}, label %case{n}\n")),
        each(count, |n| format!("case{n}:\n  musttail call void @g(i8 0)\n  ret void\n")),
    )
}

fn reversed_chain(count: usize) -> String {
    let chain = each(count, |n| format!("  %v{n} = add i32 %v{}, 1\n", n + 1));
    format!("define i32 @f(i32 %v{count}) {{\n{chain}  ret i32 %v0\n}}\n")
}

/// The block that each `ret` opens takes a number, which the values below do not allow for.
fn stale_dead_code(count: usize) -> String {
    let lines = each(count, |n| format!("  %{n} = add i32 %n, 1\n  ret void\n"));
    format!("define void @f(i32 %n) {{\nentry:\n{lines}}}\n")
}

fn unclosed_comments(count: usize) -> String {
    each(count, |n| format!("define void @f{n}() {{ /* unused\n  ret void\n}}\n"))
}

fn unset_at_join(count: usize) -> String {
    let arms = each(count, |n| format!(".arm{n}:\n  x{n}: int = const 1;\n  br c .end .arm{};\n", n + 1));
    format!("@main(c: bool) {{\n{arms}.arm{count}:\n.end:\n{}}}\n", each(count, |n| format!("  print x{n};\n")))
}
