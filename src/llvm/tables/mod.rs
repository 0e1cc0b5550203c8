//! Facts about LLVM, as data. The parser, the checks and the editor features all read them.

pub mod attributes;
pub mod c_library;
pub mod conventions;
pub mod debug_info;
pub mod debug_links;
pub mod dwarf;
pub mod dwarf_meanings;
pub mod habits;
pub mod intrinsics;
pub mod keywords;
pub mod manual;
pub mod node_kinds;
pub mod opcodes;
pub mod pointees;
pub mod protocols;
pub mod relaxations;
pub mod releases;
pub mod restrictions;
pub mod retired;
pub mod string_attributes;
pub mod target_types;
pub mod upgrades;
