//! The battle's events. Each shows only the fields that its preset has.

use critlab_engine::field::{Choice, Spelled, Whole};
use critlab_engine::mana::{Battle, Event, Mechanism, Preset};
use critlab_page::widgets::{
    Binding, Editor, Hint, Item, Picker, number_field, removable, select, select_among,
};
use critlab_present::say;
use yew::prelude::*;

pub fn controls(battle: &Editor<Battle>) -> Html {
    let (language, events) = (battle.language(), &battle.part(|it| &mut it.events));
    let cards = events.value.iter().enumerate().map(|(place, event)| {
        let (name, id) = (language.term("event", event.id), event.id.id());
        let help = move |()| html! { <>{ say!(language, format!("event-{id}.help")) }{ " " }{ say!(language, "event-fields") }</> };
        let content = html! {
            <>
                { fields(&events.item(place)) }
                if event.id.picks_one_hero() && battle.value.assume.heroes.get() > 1 {
                    <p class="help">{ say!(language, "event-random", heroes = battle.value.assume.heroes.get()) }</p>
                }
                if let Some(cause) = battle.value.why_idle(place) {
                    <p class="warning">{ say!(language, format!("event-idle.{}", cause.id())) }</p>
                }
            </>
        };
        let hint = html! { <Hint name={name.clone()} {language} content={help} /> };
        removable(name, hint, events.remover(place), content, language)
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
    let (value, mechanism) = (&event.value, event.value.id.mechanism());
    let members = event.derived(value.members, Event::set_members);
    let counts = (1..=3).map(|count| (Whole::nearest(count), count.to_string()));
    let size_label = if mechanism.moves_mana() { "event-size" } else { "event-percent" };
    let sized = |size: i32| {
        let size = event.derived(Whole::nearest(size), |it, size| it.value = Some(size));
        // The log writes what an enemy does with a minus, and players type it so.
        Binding::new(size, move |text| match Whole::<{ i32::MIN + 1 }, -1>::parse(text) {
            Ok(loss) if mechanism.is_hostile() => Whole::parse(&(-loss.get()).to_string()),
            _ => Whole::parse(text),
        })
    };
    html! {
        <div class="grid">
            { number_field("event-turn", event.part(|it| &mut it.turn)) }
            if let Some(size) = value.size() { { number_field(size_label, sized(size)) } }
            if mechanism.moves_mana() { { select("unit", "unit", &event.derived(value.measure(), |it, unit| it.unit = Some(unit))) } }
            if let Some(turns) = value.duration() {
                { number_field("event-turns", event.derived(Whole::nearest(turns), |it, turns| it.turns = Some(turns))) }
            }
            if value.id.depends_on_members() { { select_among("event-members", counts.collect(), &members) } }
            if value.chance.is_some() || (mechanism != Mechanism::Cast && !value.id.opens_turn()) {
                { number_field("event-chance", event.derived(Whole::nearest(value.percent_chance()), |it, chance| it.chance = Some(chance))) }
            }
            if value.every.is_some() || !(value.id.follows_cast() || value.id.opens_turn()) {
                { number_field("event-every", event.derived(Whole::nearest(value.period()), |it, every| it.every = Some(every))) }
            }
        </div>
    }
}
