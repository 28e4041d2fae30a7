//! The battle's events. Each shows only the fields that its preset has.

use critlab_engine::field::{Choice, List, Whole};
use critlab_engine::mana::{Event, Mechanism, Preset};
use critlab_page::widgets::{Editor, Item, Picker, number_field, removable, select, select_among};
use critlab_present::say;
use yew::prelude::*;

pub fn controls(events: &Editor<List<Event, 0, 20>>) -> Html {
    let language = events.language();
    let cards = events.value.iter().enumerate().map(|(place, event)| {
        let content = fields(&events.part(move |events| &mut events[place]));
        removable(
            language.term("event", event.id),
            events.change(move |events, ()| events.remove(place)),
            content,
            language,
        )
    });
    let items = {
        let events = events.clone();
        move |()| {
            let items = Preset::all().into_iter().map(|id| Item {
                name: language.term("event", id),
                detail: say!(language, format!("event-{}.help", id.id())),
                group: say!(
                    language,
                    if id.mechanism().is_hostile() { "event-add.enemy" } else { "event-add.ally" }
                ),
                pick: events.change(move |events, ()| events.push(Event { id, ..Event::default() })),
                ..Item::default()
            });
            items.collect()
        }
    };
    html! {
        <div class="group">
            <>{ for cards }</>
            if events.value.can_grow() {
                <Picker label={say!(language, "event-add")} {language} {items} />
            } else {
                <p class="help">{ say!(language, "fault-too-many", limit = events.value.len()) }</p>
            }
        </div>
    }
}

fn fields(event: &Editor<Event>) -> Html {
    let (language, value, mechanism) = (event.language(), &event.value, event.value.id.mechanism());
    let members =
        event.derived(value.members, |it, members| (it.members, it.turns, it.chance) = (members, None, None));
    let counts = (1..=3).map(|count| (Whole::nearest(count), count.to_string()));
    let size_label = if mechanism.moves_mana() { "event-size" } else { "event-percent" };
    html! {
        <>
            <p class="help">{ say!(language, format!("event-{}.help", value.id.id())) }</p>
            <div class="grid">
                { number_field("event-turn", event.part(|it| &mut it.turn)) }
                if let Some(size) = value.size() {
                    { number_field(size_label, event.derived(Whole::nearest(size), |it, size| it.value = Some(size))) }
                }
                if mechanism.moves_mana() { { select("unit", "unit", &event.derived(value.measure(), |it, unit| it.unit = Some(unit))) } }
                if let Some(turns) = value.duration() {
                    { number_field("event-turns", event.derived(Whole::nearest(turns), |it, turns| it.turns = Some(turns))) }
                }
                if value.id.depends_on_members() { { select_among("event-members", counts.collect(), &members) } }
                if mechanism != Mechanism::Cast {
                    { number_field("event-chance", event.derived(Whole::nearest(value.percent_chance()), |it, chance| it.chance = Some(chance))) }
                }
                { number_field("event-every", event.derived(Whole::nearest(value.period()), |it, every| it.every = Some(every))) }
            </div>
        </>
    }
}
