//! The search, behind a small facade: give [`Engine::search`] a root and limits, and get the best lines back.

mod deepening;
mod engine;
mod history;
mod limits;
mod moves;
mod node;
mod picker;
mod quiescence;
mod report;
mod root;
mod see;
mod table;
mod value;
mod window;
mod worker;

pub use engine::Engine;
pub use limits::{Control, Limits, Technique};
pub use report::{Line, Report};
pub use root::Root;
