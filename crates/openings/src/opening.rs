//! An opening's code and names.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// It has both names, since one state goes to everyone at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Opening {
    /// The code in the Encyclopaedia of Chess Openings, from `A00` to `E99`.
    pub eco: String,
    /// "Family" or "Family: Variation".
    pub en: String,
    pub pt: String,
}
