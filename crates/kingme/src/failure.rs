//! How a command that cannot do its work says so.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use kingme_rules::text::excerpt;

/// Names the cause on standard error. A reader that has left, as `head` does, is no failure.
pub fn report(error: &anyhow::Error) -> ExitCode {
    if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // If standard error is closed too, the status is all that is left to say.
    let _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::FAILURE
}

/// Clap quotes arguments as they came, and a terminal would obey the control characters in them.
pub fn fit_to_print(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue]
    {
        let Some(ContextValue::String(text)) = error.get(kind) else { continue };
        let quoted = excerpt(text);
        if quoted != *text {
            error.insert(kind, ContextValue::String(quoted));
            // The tips quote the argument again.
            error.remove(ContextKind::Suggested);
        }
    }
    error
}
