//! The search for blocks: setting one up, watching it, and taking what it finds.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Date;
use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::controls::{button, verbatim};
use super::text_field::selection;
use crate::state::inspection::Pane;
use crate::state::{Action, State};
use crate::web::browser::{focus, random_seed};
use crate::web::lane::Failure;
use crate::web::searcher::Searcher;
use crate::web::store::{Handle, Store};
use crate::web::task::Task;
use engine::language::Language;
use formats::content::Entry;
use protocol::progress::{Phase, Progress};
use protocol::query::Query;
use protocol::space::{MAX_FREE_CELLS, Space, check_searchable};
use protocol::template::{FREE, blank_template, default_alphabet};

const MAX_BLANK_SIDE: usize = MAX_FREE_CELLS.isqrt();

/// What outlasts a visit to another pane.
#[derive(Default)]
struct Session {
    /// An alphabet of the person's own, with the language that it was typed for.
    alphabet: Option<(Language, String)>,
    progress: Option<Progress>,
    /// What the search was started from. A find takes its place.
    template: Option<Entry>,
    task: Option<Task>,
}

/// The session, which is rendered again on each change.
#[derive(Clone)]
struct Shared(Rc<RefCell<Session>>, UseForceUpdateHandle);

impl Shared {
    fn change(&self, change: impl FnOnce(&mut Session)) {
        change(&mut self.0.borrow_mut());
        self.1.force_update();
    }

    fn on<Event>(&self, change: impl Fn(&mut Session, Event) + 'static) -> Callback<Event> {
        let shared = self.clone();
        Callback::from(move |event| shared.change(|session| change(session, event)))
    }
}

impl Session {
    fn end(&mut self, phase: Phase) {
        self.task = None;
        if let Some(progress) = &mut self.progress {
            progress.phase = phase;
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub textarea: NodeRef,
    pub is_searching: UseStateSetter<bool>,
}

#[component]
pub fn Search(Props { store, textarea, is_searching }: &Props) -> Html {
    let shared = Shared(use_mut_ref(Session::default), use_force_update());
    use_effect_with((), {
        let session = shared.0.clone();
        move |()| move || session.borrow_mut().task = None
    });
    let session = shared.0.borrow();
    use_effect_with(session.task.is_some(), {
        let is_searching = is_searching.clone();
        move |&is_running| is_searching.set(is_running)
    });
    if store.pane != Pane::Search {
        return Html::default();
    }
    html! {
        <div class="panel">
            if let Err(reason) = check_searchable(store.editor.challenge()) {
                <p>{ reason }</p>
                { for session.task.is_some().then(|| stop_button(&shared)) }
            } else {
                <TemplateBar handle={store.handle.clone()} textarea={textarea.clone()} is_on_grid={store.editor.challenge().is_on_grid()} />
                { set_up(store, &shared, &session) }
            }
            if let (Some(progress), Some(template)) = (&session.progress, &session.template) {
                if !has_the_same_rules(template, store.entry()) {
                    <p class="problem">{ "This search was made under other rules. Loading a find brings them back." }</p>
                }
                { results(&store.handle, progress, template) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TemplateProps {
    handle: Handle,
    textarea: NodeRef,
    is_on_grid: bool,
}

#[component]
fn TemplateBar(TemplateProps { handle, textarea, is_on_grid }: &TemplateProps) -> Html {
    let (width, height, textarea) = (use_node_ref(), use_node_ref(), textarea.clone());
    let side = |menu: &NodeRef, label: &'static str, usual| {
        let option = |length: usize| html! { <option selected={length == usual}>{ length }</option> };
        html! { <select ref={menu} aria-label={label}>{ for (1..=MAX_BLANK_SIDE).map(option) }</select> }
    };
    let menus = [side(&width, "Width", 4), html! { "×" }, side(&height, "Height", if *is_on_grid { 2 } else { 1 })];
    let length = |menu: &NodeRef| menu.cast::<HtmlSelectElement>()?.value().parse().ok();
    let blank = handle.on(move |_| Some(Action::ReplaceBlock(blank_template(length(&width)?, length(&height)?))));
    html! {
        <>
            <div class="bar">
                <p class="note">{ "The search fills each □." }</p>
                { button("Insert □", handle.on(move |_| mark_free(&textarea))) }
            </div>
            <div class="bar">{ for menus }{ button("Use a blank", blank) }</div>
        </>
    }
}

/// Turns the selected cells into free ones, or types one at the caret.
fn mark_free(textarea: &NodeRef) -> Option<Action> {
    let field: HtmlTextAreaElement = textarea.cast()?;
    let selection = selection(&field);
    let selected =
        String::from(js_sys::JsString::from(field.value()).slice(selection.start as u32, selection.end as u32));
    let marked: String = selected.chars().map(|cell| if cell == '\n' { cell } else { FREE }).collect();
    focus(textarea);
    Some(Action::Splice(selection, if marked.is_empty() { FREE.to_string() } else { marked }))
}

fn has_the_same_rules(template: &Entry, entry: &Entry) -> bool {
    (template.challenge, &template.rules, &template.setup) == (entry.challenge, &entry.rules, &entry.setup)
}

fn stop_button(shared: &Shared) -> Html {
    button("Stop", shared.on(|session, _| session.end(Phase::Stopped)))
}

fn set_up(state: &State, shared: &Shared, session: &Session) -> Html {
    let stop = stop_button(shared);
    let Some(case) = state.editor.case() else {
        return html! { <><p>{ "Pick a language to search in." }</p>{ for session.task.is_some().then_some(stop) }</> };
    };
    let language = case.language;
    let typed = session.alphabet.as_ref().filter(|(typed_for, _)| *typed_for == language);
    let alphabet = typed.map_or_else(|| default_alphabet(&case), |(_, alphabet)| alphabet.clone());
    let oninput = shared.on(move |session, event: InputEvent| {
        session.alphabet = Some((language, event.target_unchecked_into::<HtmlInputElement>().value()));
    });
    let field = verbatim(html! { <input class="code" value={alphabet.clone()} {oninput} /> });

    let query = Some(case).filter(|case| case.block.contains(FREE)).map(|case| Query { alphabet, ..Query::new(case) });
    let plan = query.ok_or("The block has no □ yet.".to_owned()).and_then(Space::new);
    let outlook = plan.as_ref().map_or_else(String::clone, Space::outlook);
    let action = match plan {
        _ if session.task.is_some() => stop,
        Ok(space) => {
            let (runner, template) = (shared.clone(), state.entry().clone());
            let onclick = shared.on(move |session, _| {
                session.progress = Some(Progress::new(&space));
                session.template = Some(template.clone());
                session.task = Some(Task::spawn(carry_out(space.clone(), runner.clone())));
            });
            html! { <button class="primary" {onclick}>{ "Start" }</button> }
        }
        Err(_) => html! { <button disabled=true>{ "Start" }</button> },
    };
    html! {
        <>
            <label class="named">{ "Alphabet" }{ field }</label>
            <div class="bar"><p class="note">{ outlook }</p>{ action }</div>
        </>
    }
}

async fn carry_out(space: Space, shared: Shared) {
    let phase =
        gather(&space, &shared).await.map_or_else(|failure| Phase::Failed(failure.to_string()), |()| Phase::Done);
    shared.change(|session| session.end(phase));
}

async fn gather(space: &Space, shared: &Shared) -> Result<(), Failure> {
    let (mut searcher, start) = (Searcher::new(space, random_seed()), Date::now());
    while let Some(report) = searcher.next().await? {
        shared.change(|session| {
            if let Some(progress) = &mut session.progress {
                progress.add(report, (Date::now() - start) / 1000.0);
            }
        });
    }
    Ok(())
}

fn results(handle: &Handle, progress: &Progress, template: &Entry) -> Html {
    let offer = |block: &str| {
        let find = Entry { text: block.into(), ..template.clone() };
        let onclick = handle.on(move |_| Action::LoadFind(find.clone()));
        html! { <button class="code find" title="Load into the editor" translate="no" {onclick}>{ block }</button> }
    };
    html! {
        <>
            <progress aria-label="Searched" value={((progress.fraction().unwrap_or(0.0) * 1000.0) as u32).to_string()} max="1000" />
            <p class="note pace">{ progress.pace() }</p>
            <p role="status" aria-busy={(progress.phase == Phase::Running).then_some("true")}>{ progress.conclusion() }</p>
            if !progress.finds.is_empty() {
                <div class="bar" role="group" aria-label="Found blocks">{ for progress.finds.iter().map(|find| offer(find)) }</div>
            } else if let Some(miss) = &progress.best {
                <div class="bar" role="group" aria-label="Nearest miss">
                    { offer(&miss.block) }
                    <p class="note">{ progress.standing() }</p>
                </div>
            }
        </>
    }
}
