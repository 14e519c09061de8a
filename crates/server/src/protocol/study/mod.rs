//! Positions, studies, reviews and libraries.

mod analysis;
mod edit;
mod library;
mod position;
mod review;
mod state;

pub(crate) use analysis::{AnalysisRequest, AnalysisView};
pub(crate) use edit::{Details, Edit, EditRequest, NewStudy};
pub(crate) use library::{
    Deleted, Fault, ImportReport, LibraryEntry, LibraryPage, LibrarySearch, ResultChoice,
};
pub(crate) use position::{Play, PositionView};
pub(crate) use review::{JudgedMove, ReviewState};
pub(crate) use state::{Heading, StudyState};
