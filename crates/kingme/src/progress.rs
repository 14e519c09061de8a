use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, if that is a terminal, for a count of some `unit` in the plural.
pub fn bar(unit: &str) -> anyhow::Result<ProgressBar> {
    let template = format!("{{bar:20}} {{pos}}/{{len}} {unit}, {{eta}} left{{wide_msg}}");
    Ok(ProgressBar::no_length().with_style(ProgressStyle::with_template(&template)?))
}
