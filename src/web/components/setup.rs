//! The inputs, the header and the footer.

use std::rc::Rc;

use engine::challenge::ChallengeId;
use engine::setup::Setup;
use yew::prelude::*;

use super::controls::{button, disclosure, note, side_field};
use crate::state::Action;
use crate::web::browser::focus;
use crate::web::store::Store;

/// A link can hold thousands, and each has a field.
const MAX_SHOWN_INPUTS: usize = 100;

#[component]
pub fn SetupPanel(store: &Store) -> Html {
    let (setup, challenge) = (&store.entry().setup, store.editor.challenge());
    let is_open = use_state(|| false);
    // What a link has added bears on the verdict, so it does not start out hidden.
    use_effect_with(**setup != Setup::default(), {
        let is_open = is_open.setter();
        move |&is_changed| {
            if is_changed {
                is_open.set(true);
            }
        }
    });
    let panel = use_node_ref();
    let toggle = {
        let is_open = is_open.clone();
        Callback::from(move |_| is_open.set(!*is_open))
    };
    let inputs = setup.inputs(&challenge.inputs);
    let is_own = store.entry().challenge == ChallengeId::Own;
    let takes_input = !inputs.is_empty() || is_own;
    let input = |(index, text): (usize, &String)| {
        let panel = panel.clone();
        let remove = amending(store, true, move |setup, _| {
            setup.inputs.remove(index);
            focus(&panel);
        });
        html! {
            <div class="bar">
                { side_field(format!("Input {}", index + 1), text, amending(store, true, move |setup, text| setup.inputs[index] = text)) }
                if inputs.len() > 1 || is_own {
                    { button("Remove", remove) }
                }
            </div>
        }
    };
    html! {
        <div class="bar setup">
            { disclosure(if takes_input { "Inputs, header and footer" } else { "Header and footer" }, *is_open, toggle) }
            if *is_open {
                <fieldset ref={panel.clone()} class="panel" tabindex="-1" disabled={store.hosting.readonly}>
                    if takes_input {
                        { for inputs.iter().take(MAX_SHOWN_INPUTS).enumerate().map(input) }
                        <div class="bar">
                            { button("Add an input", amending(store, true, |setup, _| setup.inputs.push(String::new()))) }
                            if !setup.inputs.is_empty() {
                                { button("Use the samples", amending(store, false, |setup, _| setup.inputs.clear())) }
                            }
                        </div>
                    }
                    { side_field("Header", &setup.header, amending(store, false, |setup, text| setup.header = text)) }
                    { side_field("Footer", &setup.footer, amending(store, false, |setup, text| setup.footer = text)) }
                    { note("These stand on their own lines around each program, so that a function can be an answer. They are not scored.") }
                </fieldset>
            }
        </div>
    }
}

/// A handler that changes the setup. One that `edits_inputs` starts from the samples.
fn amending<Value>(store: &Store, edits_inputs: bool, change: impl Fn(&mut Setup, Value) + 'static) -> Callback<Value> {
    let (entry, challenge) = (store.entry().clone(), store.editor.challenge().clone());
    store.on(move |value| {
        let mut entry = entry.clone();
        let setup = Rc::make_mut(&mut entry.setup);
        if edits_inputs {
            setup.inputs = setup.inputs(&challenge.inputs).to_vec();
        }
        change(setup, value);
        // An own challenge's inputs are its samples.
        if edits_inputs && entry.challenge == ChallengeId::Own {
            Rc::make_mut(entry.rules.get_or_insert_default()).inputs = std::mem::take(&mut setup.inputs);
        }
        Action::Amend(entry)
    })
}
