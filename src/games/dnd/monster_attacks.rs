//! Fills a fight's options in from a monster.

use std::rc::Rc;

use critlab_engine::dnd::{FightOption, Monster, Name};
use critlab_engine::field::List;
use critlab_page::widgets::Editor;
use critlab_present::say;
use yew::prelude::*;

use crate::turn::monsters::{MonsterPicker, full_name, item};

/// The monster's attacks take the place of the options.
pub fn attack_picker(options: Editor<List<FightOption, 1, 6>>) -> Html {
    let language = options.language();
    let items = move |monsters: Rc<Vec<Monster>>| {
        let items = monsters.iter().filter_map(|monster| {
            let (mut attacks, name) = (List::fitted(monster.attacks())?, full_name(monster, language));
            for option in attacks.iter_mut() {
                let name = if monster.is_partial {
                    say!(language, "fight-monster.partial", name = name.as_str())
                } else {
                    name.clone()
                };
                option.name = Name::fitted(&if option.has_setup {
                    say!(language, "fight-monster.opener", name = name)
                } else {
                    name
                });
            }
            item(monster, options.change(move |old, ()| *old = attacks.clone()), language)
        });
        items.collect::<Vec<_>>()
    };
    html! { <MonsterPicker label="fight-monster" {language} {items} /> }
}
