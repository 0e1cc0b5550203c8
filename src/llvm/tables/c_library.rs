//! What functions of the C library do with the addresses that they are given.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Print,
    Scan,
}

/// Arguments are named by their positions.
#[derive(Clone, Copy, Debug)]
pub struct CFunction {
    /// Those that it reads up to a NUL, besides its format.
    pub strings: &'static [usize],
    /// The one through which it always writes.
    pub written: Option<usize>,
    /// Its format, which the variable arguments follow.
    pub format: Option<(Family, usize)>,
}

const fn reads(strings: &'static [usize]) -> CFunction {
    CFunction { strings, written: None, format: None }
}

const fn formats(family: Family, position: usize) -> CFunction {
    CFunction { format: Some((family, position)), ..reads(&[]) }
}

pub fn function(name: &str) -> Option<CFunction> {
    use Family::{Print, Scan};
    // glibc's headers rename some functions for each edition of C.
    let name = name.strip_prefix("__isoc99_").or(name.strip_prefix("__isoc23_")).unwrap_or(name);
    Some(match name {
        "printf" => formats(Print, 0),
        "fprintf" | "dprintf" | "asprintf" | "__printf_chk" => formats(Print, 1),
        "snprintf" | "__fprintf_chk" => formats(Print, 2),
        "__sprintf_chk" => formats(Print, 3),
        "__snprintf_chk" => formats(Print, 4),
        "sprintf" => CFunction { written: Some(0), ..formats(Print, 1) },
        "scanf" => formats(Scan, 0),
        "fscanf" => formats(Scan, 1),
        "sscanf" => CFunction { strings: &[0], ..formats(Scan, 1) },
        "strcpy" | "stpcpy" | "strcat" => CFunction { written: Some(0), ..reads(&[1]) },
        "gets" | "fgets" => CFunction { written: Some(0), ..reads(&[]) },
        "puts" | "fputs" | "perror" | "strlen" | "strdup" | "strrchr" | "getenv" | "system" | "atoi" | "atol"
        | "atoll" | "atof" | "strtol" | "strtoll" | "strtoul" | "strtoull" | "strtod" | "strtof" | "remove"
        | "unlink" | "chdir" | "vprintf" | "vscanf" => reads(&[0]),
        "strcmp" | "strcoll" | "strcasecmp" | "strstr" | "fopen" | "popen" | "rename" | "setenv" | "vsscanf" => {
            reads(&[0, 1])
        }
        "strspn" | "strcspn" | "strpbrk" | "strtok" | "vfprintf" | "vsprintf" | "vfscanf" => reads(&[1]),
        "vsnprintf" => reads(&[2]),
        _ => return None,
    })
}
