//! Stage 4: writes a formula as expressions that the rules allow.

mod awkward;
mod forms;
mod natural;

pub use awkward::{least_awkward_form, least_awkwardness};
pub use forms::Forms;
pub use natural::{natural_form, write_natural};
