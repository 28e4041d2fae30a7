//! Fills the target in from a monster. The list is fetched when it is first opened.

use std::rc::Rc;

use critlab_engine::dnd::{Monster, Name, Target};
use critlab_page::browser::{Fetched, use_fetched};
use critlab_page::widgets::{Editor, Icon, Item, Picker, action_button};
use critlab_present::{Language, say};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub target: Editor<Target>,
}

#[component]
pub fn MonsterPicker(Props { target }: &Props) -> Html {
    let language = target.language();
    let is_wanted = use_state_eq(|| false);
    let fetched =
        use_fetched("monsters.json", *is_wanted, |text| serde_json::from_str::<Vec<Monster>>(&text).ok());
    let (monsters, note, retry) = match fetched {
        Fetched::Pending => (Rc::default(), say!(language, "loading"), None),
        Fetched::Missing(trouble, retry) => (Rc::default(), trouble.explain(language), Some(retry)),
        Fetched::Ready(monsters) => (monsters, say!(language, "monster-pick.credit"), None),
    };
    let on_open = move |()| is_wanted.set(true);
    let target = target.clone();
    let items = move |()| {
        let mut items: Vec<Item> = monsters.iter().filter_map(|monster| item(monster, &target)).collect();
        items.sort_by(|one, other| one.name.cmp(&other.name));
        items
    };
    html! {
        <Picker label={say!(language, "monster-pick")} picture={Icon::Search} {language} {items} {on_open}>
            <p class="help" role="status">
                { note }{ " " }
                <a href="./NOTICE.md" target="_blank" rel="noopener">{ say!(language, "monster-pick.notice") }</a>
            </p>
            if retry.is_some() { { action_button(Icon::Redo, say!(language, "retry"), retry) } }
        </Picker>
    }
}

fn item(monster: &Monster, editor: &Editor<Target>) -> Option<Item> {
    let language = editor.language();
    let name = if language == Language::Russian { &monster.russian_name } else { &monster.name };
    let target = Target { name: Name::fitted(&format!("{name} ({})", monster.edition)), ..monster.target()? };
    let detail = say!(
        language,
        "monster-pick.detail",
        edition = monster.edition,
        challenge = monster.challenge.as_str(),
        ac = target.ac.get(),
        hp = target.hp.get(),
    );
    let aliases = format!("{} {}", monster.name, monster.russian_name);
    let pick = editor.change(move |old, ()| *old = old.replaced_by(target.clone()));
    Some(Item { name: name.clone(), detail, aliases, pick, ..Item::default() })
}
