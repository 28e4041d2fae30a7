//! The player's named teams. The open one follows every change.

use critlab_engine::field::Text;
use critlab_engine::mana::{Desk, Kept, Squad};
use critlab_page::browser::{focus_new_field, storage};
use critlab_page::widgets::{Editor, Icon, action_button, name_field, remove_button};
use critlab_present::mana::lineup_name;
use critlab_present::say;
use yew::prelude::*;

pub fn controls(desk: &Editor<Desk>) -> Html {
    let (language, teams) = (desk.language(), &desk.value.roster.teams);
    if desk.value.roster.heroes.is_empty() && teams.is_empty() {
        return Html::default();
    }
    let chips = teams.iter().map(|team| {
        let (is_open, chosen) = (desk.value.team.as_ref() == Some(&team.id), team.clone());
        html! {
            <button type="button" class="chip" aria-pressed={is_open.to_string()} onclick={desk.change(move |desk, _| desk.open(&chosen))}>
                { lineup_name(&team.value.setting, language) }
            </button>
        }
    });
    let is_named = desk.value.team.is_some();
    let add = teams.can_grow().then(|| {
        desk.change(move |desk, ()| {
            let mut squad = if is_named { Squad::default() } else { desk.squad.clone() };
            let is_free =
                |name: &Text<40>| desk.roster.teams.iter().all(|team| team.value.setting.name != *name);
            let numbered = (desk.roster.teams.len() + 1..)
                .map(|number| Text::fitted(&say!(language, "roster-teams.number", number = number)));
            let own = Some(squad.setting.name.clone()).filter(|name| !name.as_str().is_empty());
            squad.setting.name = own.into_iter().chain(numbered).find(is_free).unwrap_or_default();
            let team = Kept { id: storage::new_id(), value: squad };
            desk.roster.teams.push(team.clone());
            desk.open(&team);
            focus_new_field(".team-name input");
        })
    });
    let remove = desk.change(|desk, ()| {
        let open = desk.team.take();
        desk.roster.teams.retain(|team| Some(&team.id) != open.as_ref());
        desk.squad.setting.name = Text::default();
    });
    html! {
        <div class="group" role="group" aria-label={say!(language, "roster-teams")}>
            <div class="actions teams">
                <>{ for chips }</>
                { action_button(Icon::Plus, say!(language, if is_named { "roster-teams.new" } else { "roster-teams.save" }), add) }
            </div>
            if is_named {
                <div class="team-name">
                    { name_field("lineup-name", desk.part(|it| &mut it.squad.setting.name), say!(language, "lineup-name.unnamed")) }
                    { remove_button(say!(language, "remove", name = lineup_name(&desk.value.squad.setting, language)), Some(remove)) }
                </div>
            }
        </div>
    }
}
