//! The list of monsters, which is fetched when it is first opened, and the choice of one as the target.

use std::rc::Rc;

use critlab_engine::dnd::{Monster, Name, Target};
use critlab_page::browser::{Fetched, use_fetched};
use critlab_page::widgets::{Editor, Icon, Item, Picker, action_button};
use critlab_present::{Language, say};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The id of its button's message.
    pub label: &'static str,
    pub language: Language,
    pub items: Callback<Rc<Vec<Monster>>, Vec<Item>>,
}

pub fn target_picker(target: &Editor<Target>) -> Html {
    let (language, editor) = (target.language(), target.clone());
    let items = move |monsters: Rc<Vec<Monster>>| {
        let items = monsters.iter().filter_map(|monster| {
            let target = Target { name: Name::fitted(&full_name(monster, language)), ..monster.target()? };
            item(monster, editor.change(move |old, ()| *old = old.replaced_by(target.clone())), language)
        });
        items.collect::<Vec<_>>()
    };
    html! { <MonsterPicker label="monster-pick" {language} {items} /> }
}

#[component]
pub fn MonsterPicker(Props { label, language, items }: &Props) -> Html {
    let (language, items_of) = (*language, items.clone());
    let is_wanted = use_state_eq(|| false);
    let fetched =
        use_fetched("monsters.json", *is_wanted, |text| serde_json::from_str::<Vec<Monster>>(&text).ok());
    let (monsters, note, retry) = match fetched {
        Fetched::Pending => (Rc::default(), say!(language, "loading"), None),
        Fetched::Missing(trouble, retry) => (Rc::default(), trouble.explain(language), Some(retry)),
        Fetched::Ready(monsters) => (monsters, say!(language, "monster-pick.credit"), None),
    };
    let on_open = move |()| is_wanted.set(true);
    let items = move |()| {
        let mut items: Vec<Item> = items_of.emit(monsters.clone());
        items.sort_by(|one, other| one.name.cmp(&other.name));
        items
    };
    html! {
        <Picker label={say!(language, *label)} picture={Icon::Search} {language} {items} {on_open}>
            <p class="help" role="status">
                { note }{ " " }
                <a href="./NOTICE.md" target="_blank" rel="noopener">{ say!(language, "monster-pick.notice") }</a>
            </p>
            if retry.is_some() { { action_button(Icon::Redo, say!(language, "retry"), retry) } }
        </Picker>
    }
}

fn name(monster: &Monster, language: Language) -> &str {
    if language == Language::Russian { &monster.russian_name } else { &monster.name }
}

pub fn full_name(monster: &Monster, language: Language) -> String {
    format!("{} ({})", name(monster, language), monster.edition)
}

pub fn item(monster: &Monster, pick: Callback<()>, language: Language) -> Option<Item> {
    let target = monster.target()?;
    let detail = say!(
        language,
        "monster-pick.detail",
        edition = monster.edition,
        challenge = monster.challenge.as_str(),
        ac = target.ac.get(),
        hp = target.hp.get(),
    );
    let aliases = format!("{} {}", monster.name, monster.russian_name);
    Some(Item { name: name(monster, language).to_owned(), detail, aliases, pick, ..Item::default() })
}
