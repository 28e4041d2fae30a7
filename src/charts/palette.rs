//! The colours of charts. Surfaces, text and accents repeat those of `static/styles/base.css`.

use critlab_present::Tone;
use plotters::style::RGBColor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

/// After Okabe and Ito's colours, which colour-blind readers tell apart; light, then dark.
const RIVALS: [[u32; 2]; 6] = [
    [0x0072b2, 0x56b4e9],
    [0xd55e00, 0xff9a52],
    [0x008a64, 0x3ccf9f],
    [0xb4508f, 0xe69ac8],
    [0x8f7400, 0xe8d95a],
    [0x444b57, 0xc3c9d4],
];

const ACCENTS: [(&str, [u32; 2]); 3] =
    [("dnd", [0xb92d35, 0xff8b8b]), ("genshin", [0x0b7580, 0x4fd0d8]), ("mana", [0x5b46c9, 0xab9dff])];

const DASHES: [&[f64]; 6] =
    [&[], &[8.0, 5.0], &[1.0, 5.0], &[10.0, 5.0, 1.0, 5.0], &[15.0, 6.0], &[4.0, 5.0]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub theme: Theme,
    /// The game's own colour, light and then dark.
    pub accent: [u32; 2],
}

impl Theme {
    pub fn id(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    pub fn other(self) -> Self {
        if self == Self::Light { Self::Dark } else { Self::Light }
    }
}

impl Palette {
    pub fn of_game(game: &str, theme: Theme) -> Self {
        Self { theme, accent: ACCENTS.iter().find(|(id, _)| *id == game).unwrap_or(&ACCENTS[0]).1 }
    }

    fn pick(self, [light, dark]: [u32; 2]) -> RGBColor {
        let [_, red, green, blue] = if self.theme == Theme::Light { light } else { dark }.to_be_bytes();
        RGBColor(red, green, blue)
    }

    pub fn surface(self) -> RGBColor {
        self.pick([0xffffff, 0x1b1e25])
    }

    pub fn text(self) -> RGBColor {
        self.pick([0x1b1f27, 0xe9ebf0])
    }

    pub fn muted(self) -> RGBColor {
        self.pick([0x5c6473, 0xa0a7b5])
    }

    pub fn grid(self) -> RGBColor {
        self.pick([0xe8eaee, 0x2c313b])
    }

    pub fn colour(self, tone: Tone) -> RGBColor {
        self.pick(match tone {
            Tone::Rival(index) => RIVALS[index % RIVALS.len()],
            Tone::Reference(_) => [0x858d9c, 0x7f8797],
            Tone::Accent => self.accent,
            Tone::Own(colours) => colours,
        })
    }
}

pub fn dashes(tone: Tone) -> &'static [f64] {
    match tone {
        Tone::Accent | Tone::Own(_) => &[],
        Tone::Rival(index) => DASHES[index % DASHES.len()],
        Tone::Reference(index) => DASHES[1 + index % (DASHES.len() - 1)],
    }
}

pub fn line_width(tone: Tone) -> f64 {
    match tone {
        Tone::Accent => 3.0,
        Tone::Rival(_) | Tone::Own(_) => 2.5,
        Tone::Reference(_) => 1.5,
    }
}
