use kingme_drinks::Variations;

/// The options for the variations that change the game or its tally.
#[derive(clap::Args)]
pub struct VariationArgs {
    /// Kings are not topped up; the opponent takes two sips instead
    #[arg(long)]
    costly_crown: bool,

    /// Kings fly; men still jump forward only
    #[arg(long)]
    flying_kings: bool,

    /// Share the glasses that are left at the end
    #[arg(long)]
    split_the_rest: bool,
}

impl VariationArgs {
    pub fn variations(&self) -> Variations {
        let VariationArgs { costly_crown, flying_kings, split_the_rest } = *self;
        Variations { costly_crown, flying_kings, split_the_rest }
    }
}
