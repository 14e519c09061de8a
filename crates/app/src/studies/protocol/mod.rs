//! Positions, studies, reviews and libraries.

mod analysis;
mod edit;
mod library;
mod review;
mod state;

pub(crate) use analysis::{AnalysisRequest, AnalysisView};
pub(crate) use edit::{Details, Edit, EditRequest, NewStudy};
pub(crate) use library::{
    Deleted, Fault, Found, ImportReport, LibraryEntry, LibraryPage, LibrarySearch, Restored,
    ResultChoice, Undo,
};
pub(crate) use review::{JudgedMove, ReviewState};
pub(crate) use state::{Heading, StudyState};
