//! The turns that are laid out tile by tile, and the plain ones after them.

use critlab_engine::field::{InputError, Whole};
use critlab_engine::mana::{Battle, Tiles};
use critlab_page::widgets::{Binding, Editor, Icon, Range, action_button, icon_button, removable, slider};
use critlab_present::say;
use yew::prelude::*;

pub fn controls(battle: &Editor<Battle>) -> Html {
    let (language, turns) = (battle.language(), battle.part(|it| &mut it.turns));
    let laid_out = (0..turns.value.len()).map(|place| {
        let name = say!(language, "battle-turn", number = place + 1);
        removable(name, Html::default(), turns.remover(place), tiles(&turns.item(place)), language)
    });
    let next = turns.value.last().cloned().unwrap_or_else(|| Tiles::hits(battle.value.tiles.get()));
    let add = turns.inserter(turns.value.len(), next);
    let least = turns.value.len().max(1) as i32;
    let length =
        battle.derived(Whole::nearest(battle.value.turn_count() as i32), |it, length| it.length = length);
    let length = Binding::checked(length, move |length| match length.get() >= least {
        true => Ok(()),
        false => Err(InputError::OutOfRange { min: least, max: Battle::MAX_TURNS as i32 }),
    });
    let is_quick = turns.value.is_empty();
    html! {
        <div class="group">
            <>{ for laid_out }</>
            { slider(if is_quick { "battle-tiles" } else { "battle-later-tiles" }, battle.part(|it| &mut it.tiles), Range::whole(0, 12)) }
            { slider("battle-length", length, Range::whole(least, least.max(30))) }
            <div class="actions">
                { action_button(Icon::Plus, say!(language, "battle-turn.add", number = turns.value.len() + 1), add) }
            </div>
            if !is_quick { <p class="help">{ say!(language, "tile-ghost.help") }</p> }
        </div>
    }
}

/// A press turns a hit into a ghost and back.
fn tiles(turn: &Editor<Tiles>) -> Html {
    let (language, count) = (turn.language(), turn.value.len());
    let buttons = turn.value.iter().enumerate().map(|(place, &is_ghost)| {
        let flip = turn.change(move |turn, _| *turn = Tiles::of(turn.iter().enumerate().map(|(at, &is_ghost)| is_ghost != (at == place))));
        html! {
            <button type="button" class="tile" aria-pressed={is_ghost.to_string()} onclick={flip}
                aria-label={say!(language, "tile-ghost.toggle", number = place + 1)}>{ if is_ghost { "×2" } else { "" } }</button>
        }
    });
    let add = |is_ghost: bool| {
        (count < Tiles::MOST)
            .then(|| turn.change(move |turn, ()| *turn = Tiles::of(turn.iter().copied().chain([is_ghost]))))
    };
    let take_back = (count > 0)
        .then(|| turn.change(move |turn, ()| *turn = Tiles::of(turn[..count - 1].iter().copied())));
    html! {
        <>
            <div class="actions">{ for buttons }</div>
            <div class="actions">
                { action_button(Icon::Plus, say!(language, "tile-hit"), add(false)) }
                { action_button(Icon::Plus, say!(language, "tile-ghost"), add(true)) }
                { icon_button(Icon::Undo, say!(language, "tile-remove"), take_back) }
            </div>
        </>
    }
}
