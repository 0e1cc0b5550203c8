//! Editor features for LLVM IR.

impl crate::ir::assist::Assist for super::Llvm {}
