//! Pairs of texts for each reduction, and all of them on whole modules, judged by phiscope itself and by LLVM.

mod blocks;
mod branches;
mod everywhere;
mod instructions;
mod keep;
mod pairs;
mod promote;
mod strip;
