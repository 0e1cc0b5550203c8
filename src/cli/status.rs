//! How a command ends.

/// How a command ended. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Clean = 0,
    /// An error remains, or something would change.
    Found = 1,
    /// The command could not do all of its job.
    Failed = 2,
}

impl Status {
    pub fn found_if(found: bool) -> Status {
        if found { Status::Found } else { Status::Clean }
    }
}

/// Why a command, or its work on one file, could not be done. It is safe to print.
pub type Failure = String;
