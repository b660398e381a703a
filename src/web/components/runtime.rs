//! In the verdict's place, until a language's runtime is ready: the offer to download it, and its progress.

use engine::language::Language;
use yew::prelude::*;

use crate::state::runtime::Readiness;
use crate::state::{Action, State};
use crate::web::runtime::get_ready;
use crate::web::store::Store;
use crate::web::task::Task;

#[hook]
pub fn use_runtime(store: &Store) {
    let failures = if store.wanted_runtime().is_some() { store.retries } else { 0 };
    let handle = store.handle.clone();
    use_effect_with((store.wanted_runtime(), store.may_download(), failures), move |&(language, may_download, _)| {
        let task = language.map(|language| Task::spawn(get_ready(language, may_download, handle)));
        move || drop(task)
    });
}

/// The verdict's class and words. They leave the progress to the bar, or a screen reader would never be done.
pub fn waiting_words(language: Language, readiness: &Readiness) -> Option<(&'static str, String)> {
    let name = language.about().name;
    Some(match readiness {
        Readiness::Ready => return None,
        Readiness::Offered { bytes } => ("idle", format!("Running {name} takes a download of {}.", megabytes(*bytes))),
        Readiness::Downloading { bytes, .. } => ("open", format!("Downloading {name}, {}…", megabytes(*bytes))),
        Readiness::Unknown | Readiness::Starting => ("open", format!("Starting {name}…")),
        Readiness::Failed(message) => ("invalid", message.clone()),
    })
}

/// A button's label, and what it does.
pub fn remedy(state: &State) -> Option<(&'static str, Action)> {
    match state.readiness() {
        Readiness::Offered { .. } => Some(("Download", Action::AllowDownload(true))),
        Readiness::Downloading { .. } => Some(("Cancel", Action::AllowDownload(false))),
        Readiness::Failed(_) => Some(("Try again", Action::Retry)),
        Readiness::Unknown | Readiness::Starting | Readiness::Ready => None,
    }
}

pub fn progress(readiness: &Readiness) -> Html {
    html! {
        if let Readiness::Downloading { arrived, bytes } = readiness {
            <progress aria-label="Downloaded" value={arrived.to_string()} max={bytes.to_string()} />
        }
    }
}

fn megabytes(bytes: u32) -> String {
    let tenths = (bytes + 50_000) / 100_000;
    format!("{}.{} MB", tenths / 10, tenths % 10)
}
