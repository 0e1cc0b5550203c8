//! How a check gives up at its first error.

use crate::ir::{Code, Diagnostic};
use crate::text::Span;

/// The error is boxed so that success, the usual outcome, is small.
pub type Checked<T = ()> = Result<T, Box<Diagnostic>>;

#[cold]
pub fn fail<T>(code: Code, span: Span, message: impl Into<String>) -> Checked<T> {
    Err(Diagnostic::new(code, span, message).into())
}

/// Returns an error unless a condition holds. The message is formatted only then.
macro_rules! demand {
    ($holds:expr, $code:ident, $span:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return $crate::llvm::rules::verdict::fail($crate::ir::Code::$code, $span, format!($($message)+));
        }
    };
}
